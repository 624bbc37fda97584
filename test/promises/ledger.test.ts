import { expect, test, vi } from 'vitest';
import { excludeScope } from '../../src-main/modules/publishers/exclusions/service.ts';
import { previewSource } from '../../src-main/modules/preview/service.ts';
import { DAY, HOUR } from '../../src-main/shared/units.ts';
import { createTestApp } from '../support/app.ts';
import { renderRss, createEntry } from '../support/feeds.ts';
import { createRedirect } from '../support/publisher.ts';

const feed = renderRss([createEntry('One')]);

test('P24: the ledger has every request that the publisher received, and every one that the policy client refused', async () => {
  const app = createTestApp();
  const site = await app.startPublisher('paper.localhost', {
    '/old': createRedirect('/feed'),
    '/feed': ({ headers }) =>
      headers['if-none-match'] ? { status: 304 } : { body: feed, headers: { etag: '"1"' } },
  });
  app.addSource(site.url('/old'));
  await app.crawl();
  await app.crawl(HOUR);
  await expect(previewSource(app, { url: site.url('/nothing') })).rejects.toThrow('pageNotFound');
  excludeScope(app, app.user, 'paper.localhost');
  await expect(previewSource(app, { url: site.url('/feed') })).rejects.toThrow('excluded');

  const ledger = app.listLedger();
  expect(
    ledger.map(({ identity, lane, url, outcome, status, bytes, rule }) => [
      identity,
      lane,
      new URL(url).pathname,
      outcome,
      status,
      bytes,
      rule,
    ]),
  ).toEqual([
    ['bot', 'feed', '/old', 'redirect', 302, 0, 'P20'],
    ['bot', 'feed', '/feed', 'ok', 200, feed.length, 'P3'],
    ['bot', 'feed', '/old', 'redirect', 302, 0, 'P20'],
    ['bot', 'feed', '/feed', 'not-modified', 304, 0, 'P12'],
    ['person', 'person', '/nothing', 'error', 404, 0, 'P18'],
    ['person', 'person', '/feed', 'refused', null, 0, 'P21'],
  ]);
  expect(ledger.slice(0, -1).map(({ at }) => at)).toEqual(site.requests.map(({ startedAt }) => startedAt));
});

test('P24: a request is recorded in the ledger before its response arrives', async () => {
  const app = createTestApp();
  const site = await app.startPublisher('paper.localhost', {
    '/feed': () =>
      renderRss([
        createEntry(
          app
            .listLedger()
            .map(({ outcome }) => outcome)
            .join(),
        ),
      ]),
  });
  app.addSource(site.url('/feed'));
  await app.crawl();
  expect(app.listTitles()).toEqual(['interrupted']);
});

test('a URL is stored only while a ledger entry references it', async () => {
  const app = createTestApp();
  const site = await app.startPublisher('paper.localhost', { '/feed': feed, '/once': feed, '/twice': feed });
  const previewPath = (path: string) => previewSource(app, { url: site.url(path) });
  await previewPath('/once');
  await previewPath('/twice');
  app.clock.advance(DAY);
  await previewPath('/twice');
  await previewPath('/feed');
  app.clock.advance(89.5 * DAY);
  app.jobs.startDue();
  await app.jobs.waitUntilIdle();

  const retainedUrls = [site.url('/twice'), site.url('/feed')];
  expect(app.listLedger().map(({ url }) => url)).toEqual(retainedUrls);
  expect(app.db.column('select url from addresses order by id')).toEqual(retainedUrls);
});

test('P24: entries are retained for 90 days', async () => {
  const app = createTestApp();
  const site = await app.startPublisher('paper.localhost', { '/feed': feed });
  app.addSource(site.url('/feed'));
  await app.crawl();
  await app.crawl(DAY);
  app.clock.advance(89.5 * DAY);
  app.jobs.startDue();
  await vi.waitFor(
    () => expect(app.listLedger().map(({ at }) => at)).toEqual([site.requests[1]?.startedAt]),
    20_000,
  );
});
