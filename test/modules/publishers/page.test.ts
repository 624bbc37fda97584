import { expect, test } from 'vitest';
import { excludeScope } from '../../../src-main/modules/publishers/exclusions/service.ts';
import {
  describePublisher,
  getLedgerPage,
  checkUrlAccess,
} from '../../../src-main/modules/publishers/service.ts';
import { sumTraffic } from '../../../src-main/modules/publishers/model/publisher.ts';
import { HOUR } from '../../../src-main/shared/units.ts';
import { getOrCreateUrlRecord, insertLedgerEntry } from '../../../src-main/crawler/queries/ledger.ts';
import { createTestApp } from '../../support/app.ts';
import { renderRss } from '../../support/feeds.ts';
import { createArticlePage, formatRequestLog } from '../../support/pages.ts';

const SITE = 'courier.localhost';

async function createCrawledApp() {
  const app = createTestApp();
  const site = await app.startPublisher(`www.${SITE}`, {
    '/feed': renderRss([
      { title: 'Open', link: '/open' },
      { title: 'Closed', link: '/private/a' },
    ]),
    '/robots.txt': 'User-agent: CopytasterBot\nDisallow: /private/\nCrawl-delay: 3',
    '/open': createArticlePage('Open'),
  });
  app.addSource(site.url('/feed'), { pages: 'all' });
  await app.crawl();
  return { desk: app, site };
}

test('a publisher’s details match the request log of its server', async () => {
  const { desk: app, site } = await createCrawledApp();
  site.routes['/feed'] = { status: 429, headers: { 'retry-after': '600' } };
  await app.crawl(HOUR);
  const publisher = describePublisher(app, SITE);
  const gaps = site.requests
    .slice(1)
    .map((request, index) => request.startedAt - site.requests[index].endedAt!);

  for (const spans of [publisher.hours, publisher.days]) {
    expect(sumTraffic(spans)).toMatchObject({
      requests: site.requests.length,
      refusals: 1,
      shortestGapMs: Math.min(...gaps),
    });
  }
  expect(publisher).toMatchObject({
    sources: [{ state: 'waiting' }],
    held: { stories: 2, pages: 1, events: 0 },
    pauses: [{ host: site.host }],
    robots: [{ token: 'CopytasterBot', named: true, allowsHome: true, crawlDelayMs: 3000 }],
  });
});

test('testing a URL returns a verdict for each identity, and never requests the page', async () => {
  const { desk: app, site } = await createCrawledApp();
  const getVerdicts = async (path: string) =>
    (await checkUrlAccess(app, site.url(path))).map(({ verdict }) => verdict);
  site.requests.length = 0;
  expect(await getVerdicts('/private/b')).toEqual(['barred', 'allowed']);
  excludeScope(app, app.user, `${SITE}/private`);
  expect(await getVerdicts('/private/b')).toEqual(['excluded', 'excluded']);
  expect(formatRequestLog(site)).toEqual(['person /robots.txt']);
});

test('the ledger is filtered, paginated and exported, even with sparse matches', async () => {
  const { desk: app, site } = await createCrawledApp();
  const entry = {
    at: app.clock.now() + HOUR,
    identity: 'person',
    lane: 'person',
    purpose: 'preview',
    hop: 0,
    sourceId: null,
    outcome: 'ok',
    rule: 'P9',
  } as const;
  app.db.transaction(() => {
    for (let n = 0; n < 7000; n++)
      insertLedgerEntry(app.db, getOrCreateUrlRecord(app.db, site.url('/filler')), entry);
  });
  const listLedgerPaths = async (search: object) =>
    (await getLedgerPage(app, { site: SITE, ...search })).entries.map(({ url }) => new URL(url).pathname);
  expect(await listLedgerPaths({ outcome: 'refused' })).toEqual(['/private/a']);
  expect(await listLedgerPaths({ text: 'ROBOTS' })).toEqual(['/robots.txt']);
  expect(await listLedgerPaths({ identity: 'bot' })).toEqual(await listLedgerPaths({ to: entry.at }));
  expect(await listLedgerPaths({})).toHaveLength(100);

  const csv = await (
    await app.api.publishers[':site'].ledger.export.$get({ param: { site: SITE }, query: {} })
  ).text();
  const lines = csv.trim().split('\r\n');
  expect(lines).toHaveLength(1 + app.listLedger().length);
  expect(lines.at(-1)).toMatch(/^2026-03-02T08:00:00.000Z,bot,feed,feed,http.*\/feed,ok,200,/);
});

test('the list has every site, with the exclusion that covers it or its parts', async () => {
  const { desk: app } = await createCrawledApp();
  excludeScope(app, app.user, `${SITE}/private`);
  excludeScope(app, app.user, 'a-stranger.example');
  expect(await (await app.api.publishers.$get()).json()).toMatchObject([
    { site: SITE, sources: 1, exclusion: null, partsExcluded: 1 },
    { site: 'a-stranger.example', sources: 0, exclusion: { domain: 'a-stranger.example' } },
  ]);
});
