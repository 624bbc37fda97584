import { setTimeout as delay } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { pauseSource, resumeSource } from '../../src-main/modules/sources/service.ts';
import { previewSource } from '../../src-main/modules/preview/service.ts';
import { MAX_IN_FLIGHT_BYTES, MAX_UNKNOWN_SIZE_DOWNLOADS } from '../../src-main/crawler/bandwidth-limiter.ts';
import { DAY, MEGABYTE } from '../../src-main/shared/units.ts';
import { getResponseSize } from '../../src-main/crawler/queries/ledger.ts';
import { saveLimit } from '../../src-main/crawler/queries/policy.ts';
import { createTestApp } from '../support/app.ts';
import { renderRss, createEntry } from '../support/feeds.ts';

const SMALL_FEED = renderRss([createEntry('One')]);
const LARGE_FEED = SMALL_FEED.padEnd(9 * MEGABYTE);
const MAX_CONCURRENT_LARGE = Math.floor(MAX_IN_FLIGHT_BYTES / LARGE_FEED.length);

/**
 * Adds `count` feeds on separate sites whose responses can be blocked: after the headers, or before them if `isSilent`.
 */
async function createBlockingFeeds(count: number, body: string, { isSilent = false } = {}) {
  const app = createTestApp();
  let responseReleased = Promise.resolve();
  const server = await app.startPublisher('papers.localhost', {
    '/feed': (_, response) => {
      if (!isSilent) response.flushHeaders();
      void responseReleased.then(() => response.end(body));
    },
  });
  const other = await app.startPublisher('other.localhost', { '/feed': renderRss([createEntry('At once')]) });
  const ids = Array.from({ length: count }, (_, index) =>
    app.addSource(server.url('/feed').replace('papers', `paper${index}`), { pages: 'none' }),
  );

  /** Crawls, and checks that `expected` requests are in flight before any response completes. */
  const expectConcurrentRequests = async (expected: number, runWhileBlocked = async () => {}) => {
    const { promise, resolve } = Promise.withResolvers<void>();
    responseReleased = promise;
    server.requests.length = 0;
    const crawl = app.crawl(DAY);
    await vi.waitFor(() => expect(server.requests.length).toBeGreaterThanOrEqual(expected), 15_000);
    await delay(100);
    expect(server.requests).toHaveLength(expected);
    await runWhileBlocked();
    resolve();
    expect(await crawl).toMatchObject({ done: count, failed: 0 });
  };
  return { desk: app, server, other, ids, expectConcurrentRequests };
}

test('feeds of unknown size have limited concurrency, and feeds known to be small are all requested at once', async () => {
  const count = MAX_UNKNOWN_SIZE_DOWNLOADS.later + 20;
  const { desk: app, other, expectConcurrentRequests } = await createBlockingFeeds(count, SMALL_FEED);
  await expectConcurrentRequests(MAX_UNKNOWN_SIZE_DOWNLOADS.atFirst, async () => {
    const preview = await previewSource(app, { url: other.url('/feed') });
    expect(preview.items, 'A person does not wait for the bot').toMatchObject([{ title: 'At once' }]);
  });
  await expectConcurrentRequests(count);
});

test('feeds known to be large have limited concurrency, and do not block a small one', async () => {
  const {
    desk: app,
    other,
    expectConcurrentRequests,
  } = await createBlockingFeeds(MAX_CONCURRENT_LARGE + 1, LARGE_FEED);
  await expectConcurrentRequests(MAX_CONCURRENT_LARGE + 1);
  await expectConcurrentRequests(MAX_CONCURRENT_LARGE, async () => {
    app.addSource(other.url('/feed'), { pages: 'none' });
    expect(await app.crawler.crawl()).toMatchObject({ done: 1, newItems: 1 });
  });
});

test('requests with no response headers release their bandwidth reservation long before their timeout', async () => {
  const { expectConcurrentRequests } = await createBlockingFeeds(MAX_CONCURRENT_LARGE + 1, LARGE_FEED, {
    isSilent: true,
  });
  await expectConcurrentRequests(MAX_CONCURRENT_LARGE + 1);
  await expectConcurrentRequests(MAX_CONCURRENT_LARGE + 1);
});

test('a source paused while it is queued is not requested, and is not marked as failing', async () => {
  const {
    desk: app,
    server,
    ids,
    expectConcurrentRequests,
  } = await createBlockingFeeds(MAX_CONCURRENT_LARGE + 1, LARGE_FEED);
  await expectConcurrentRequests(MAX_CONCURRENT_LARGE + 1);
  await expectConcurrentRequests(MAX_CONCURRENT_LARGE, async () => {
    for (const id of ids) pauseSource(app, id);
  });
  expect(server.requests).toHaveLength(MAX_CONCURRENT_LARGE);
  expect(app.listLedger().filter(({ outcome }) => outcome === 'refused')).toHaveLength(1);
  for (const id of ids) resumeSource(app, id);
  expect(ids.map((id) => app.getSource(id).state)).toEqual(ids.map(() => 'active'));
});

test('the size estimate of a timed-out response exceeds the bytes received', async () => {
  const app = createTestApp();
  saveLimit(app.db, 'feed.timeout', 2000);
  const paper = await app.startPublisher('paper.localhost', {
    '/feed': (_, response) => void response.write(SMALL_FEED.padEnd(100_000)),
  });
  const id = app.addSource(paper.url('/feed'), { pages: 'none' });
  await app.crawl();
  expect(app.getSource(id).problem?.code).toBe('endless');
  expect(getResponseSize(app.db, paper.url('/feed'))).toBe(400_000);
});

test('a downloaded response counts as in flight until it is stored', async () => {
  const {
    desk: app,
    server,
    expectConcurrentRequests,
  } = await createBlockingFeeds(MAX_CONCURRENT_LARGE + 1, LARGE_FEED);
  await expectConcurrentRequests(MAX_CONCURRENT_LARGE + 1);
  const { promise: parserReleased, resolve: releaseParser } = Promise.withResolvers<void>();
  const runTask = app.workers.run.bind(app.workers);
  const parser = vi
    .spyOn(app.workers, 'run')
    .mockImplementation((...args) => parserReleased.then(() => runTask(...args)));
  server.requests.length = 0;
  const crawl = app.crawl(DAY);
  const countParsedFeeds = () => parser.mock.calls.filter(([name]) => name === 'parseFeedBatch').length;
  await expect.poll(countParsedFeeds, { timeout: 15_000 }).toBeGreaterThanOrEqual(MAX_CONCURRENT_LARGE);
  await delay(100);
  expect(server.requests).toHaveLength(MAX_CONCURRENT_LARGE);
  releaseParser();
  expect(await crawl).toMatchObject({ done: MAX_CONCURRENT_LARGE + 1, failed: 0 });
});
