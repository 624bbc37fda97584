import { expect, test, vi } from 'vitest';
import { previewSource } from '../../src-main/modules/preview/service.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../src-main/shared/units.ts';
import { createTestApp } from '../support/app.ts';
import { renderRss, createEntry } from '../support/feeds.ts';
import { getRequestGaps, createRedirect } from '../support/publisher.ts';

const feed = renderRss([createEntry('One')]);

test('P10: a second passes between the end of one request to a site and the next, over subdomains and redirects', async () => {
  const app = createTestApp();
  const respondSlowly = () => {
    app.clock.advance(3 * SECOND);
    return feed;
  };
  const www = await app.startPublisher('www.paper.localhost', {
    '/a': respondSlowly,
    '/b': createRedirect('/c'),
    '/c': feed,
  });
  const sport = await app.startPublisher('sport.paper.localhost', { '/d': respondSlowly });
  for (const url of [www.url('/a'), sport.url('/d'), www.url('/b')]) app.addSource(url);
  await app.crawl();

  const gaps = getRequestGaps([...www.requests, ...sport.requests]);
  expect(gaps).toHaveLength(3);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(SECOND);
  expect(Math.max(...gaps)).toBeLessThan(1.1 * SECOND);
});

test('P10: different sites are fetched concurrently, and a feed never causes a request for robots.txt', async () => {
  const app = createTestApp();
  const bothRequested = Promise.withResolvers<string>();
  const response = () => (
    sites.every(({ requests: visits }) => visits.length > 0) && bothRequested.resolve(feed),
    bothRequested.promise
  );
  const sites = [
    await app.startPublisher('one.localhost', { '/feed': response }),
    await app.startPublisher('two.localhost', { '/feed': response }),
  ];
  for (const site of sites) app.addSource(site.url('/feed'));
  expect(await app.crawl()).toMatchObject({ done: 2, failed: 0 });
  expect(sites.map((site) => site.listPaths())).toEqual([['/feed'], ['/feed']]);
});

test('P10: the pause applies across a restart and after an interactive request, which is never delayed', async () => {
  const app = createTestApp();
  const site = await app.startPublisher('paper.localhost', { '*': feed });
  app.addSource(site.url('/a'));
  await app.crawl();
  await previewSource(app, { url: site.url('/b') });
  app.clock.advance(900);
  await previewSource(app, { url: site.url('/b') });
  const restarted = await app.restart();
  restarted.addSource(site.url('/b'));
  await restarted.crawl();
  expect(getRequestGaps(site.requests)).toEqual([0, 900, expect.toSatisfy((gap) => gap >= SECOND)]);
});

test.each([
  ['4', 4],
  ['600', 10],
])('P10: a Crawl-delay of %s, once known, makes the pause %d s in every lane', async (delay, seconds) => {
  const app = createTestApp();
  const site = await app.startPublisher('paper.localhost', {
    '/robots.txt': `User-agent: *\nCrawl-delay: ${delay}`,
    '*': feed,
  });
  await app.policyClient.request({ purpose: 'feed-article', url: site.url('/page') });
  app.addSource(site.url('/feed'));
  await app.crawl();
  expect(site.listPaths()).toEqual(['/robots.txt', '/page', '/feed']);
  expect(getRequestGaps(site.requests).map((gap) => Math.floor(gap / SECOND))).toEqual([seconds, seconds]);
});

test('P10: between requests of two lanes to one site, the longer pause applies in either order', async () => {
  const app = createTestApp();
  const site = await app.startPublisher('town.localhost', { '/robots.txt': { status: 404 }, '*': feed });
  app.addSource(site.url('/a'));
  await app.crawl();
  await app.policyClient.request({ purpose: 'event-page', url: site.url('/concert') });
  app.addSource(site.url('/b'));
  await app.crawl();
  expect(getRequestGaps(site.requests).map((gap) => Math.floor(gap / SECOND))).toEqual([5, 5, 5]);
});

test('P11: the minimum interval applies across Refresh, a restart, and removing and re-adding the source', async () => {
  const app = createTestApp();
  const site = await app.startPublisher('paper.localhost', { '/feed': feed });
  const id = app.addSource(site.url('/feed'));
  const start = app.clock.now();
  await app.crawl();
  app.clock.advance(10 * MINUTE - 1);
  expect(await (await app.api.refresh.$post()).json()).toEqual({ due: 0, nextReadAt: start + 10 * MINUTE });
  await app.api.sources[':id'].$delete({ param: { id: `${id}` } });
  app.addSource(site.url('/feed'));
  await app.api.sources[':id'].state.$post({ param: { id: `${id}` }, json: { action: 'resume' } });
  const restarted = await app.restart();
  await restarted.crawl();
  expect(site.requests).toHaveLength(1);
  await restarted.crawl(1);
  expect(site.requests).toHaveLength(2);
});

test('P11: the policy client enforces the minimum interval when a source is made due by alternating its URL', async () => {
  const app = createTestApp();
  const site = await app.startPublisher('paper.localhost', { '*': feed });
  const id = app.addSource(site.url('/a'));
  for (const path of ['/a', '/b', '/a', '/b']) {
    await app.api.sources[':id'].$patch({ param: { id: `${id}` }, json: { url: site.url(path) } });
    await app.crawl();
  }
  expect(site.listPaths()).toEqual(['/a', '/b']);
  expect(() => app.addSource(site.url('/c'), { intervalMs: MINUTE })).toThrow('intervalTooShort');
});

test('P11: two sources with one URL cause one request, across URL variants and redirects', async () => {
  const app = createTestApp();
  const site = await app.startPublisher('paper.localhost', {
    '/feed': feed,
    '/old': createRedirect('/feed'),
  });
  const urlVariants = [
    site.url('/feed'),
    ` ${site.url('/feed#top').replace('paper', 'PAPER')} `,
    site.url('/x/../feed'),
  ];
  expect(new Set(urlVariants.map((url) => app.addSource(url))).size).toBe(1);
  const old = app.addSource(site.url('/old'));
  await app.crawl();
  expect(site.listPaths()).toEqual(['/feed', '/old']);
  expect(app.getSource(old).problem?.code).toBe('sameAddress');
});

test('P9: "Check now" reads a feed at most once a minute', async () => {
  const app = createTestApp();
  const site = await app.startPublisher('paper.localhost', { '/feed': feed });
  const param = { id: `${app.addSource(site.url('/feed'))}` };
  const responses = [];
  for (const delayMs of [0, MINUTE - 1, 1]) {
    app.clock.advance(delayMs);
    responses.push(await (await app.api.sources[':id'].check.$post({ param })).json());
  }
  expect(responses).toEqual([{ newItems: 1 }, { problem: { code: 'checkedJustNow' } }, { newItems: 0 }]);
  expect(site.requests).toHaveLength(2);
});

test('two processes never crawl with one database concurrently', async () => {
  const first = createTestApp();
  const second = createTestApp({ dataDir: first.dataDir, clock: first.clock });
  const response = Promise.withResolvers<string>();
  const site = await first.startPublisher('paper.localhost', { '/feed': () => response.promise });
  first.addSource(site.url('/feed'));
  const running = first.crawl();
  await vi.waitFor(() => expect(site.requests).toHaveLength(1));

  expect(await second.crawl()).toBeUndefined();
  expect(second.crawler.getStatus().elsewhere).toBe(true);
  response.resolve(feed);
  await running;
  expect(await second.crawl(10 * MINUTE)).toMatchObject({ done: 1 });
  expect(site.requests).toHaveLength(2);
});

test('the scheduler catches up after system sleep with one fetch, and continues after the clock is set back', async () => {
  const app = createTestApp();
  const site = await app.startPublisher('paper.localhost', { '/feed': feed });
  const id = app.addSource(site.url('/feed'));
  const expectRead = () =>
    vi.waitFor(() => expect(app.getSource(id).lastSuccessAt).toBe(app.clock.now()), 20_000);
  app.scheduler.start();
  await expectRead();
  app.clock.advance(9 * HOUR);
  await expectRead();
  app.scheduler.stop();
  expect(site.requests).toHaveLength(2);

  await app.crawl(-30 * DAY);
  expect(site.requests).toHaveLength(2);
  await app.crawl(10 * MINUTE);
  expect(site.requests).toHaveLength(3);
});
