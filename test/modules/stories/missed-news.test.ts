import { expect, test } from 'vitest';
import { listSourceWarnings } from '../../../src-main/modules/health/service.ts';
import { applyStoryVerdict } from '../../../src-main/modules/stories/service.ts';
import { removeSource } from '../../../src-main/modules/sources/service.ts';
import { areCopies } from '../../../src-main/modules/grouping/copies.ts';
import { computeSignature } from '../../../src-main/modules/stories/model/signature.ts';
import { decodeSignature } from '../../../src-main/modules/grouping/tokenized-text.ts';
import { DAY, HOUR, MINUTE } from '../../../src-main/shared/units.ts';
import { getStoryCounts } from '../../../src-main/modules/stories/queries/counts.ts';
import { createTestApp } from '../../support/app.ts';
import { renderRss, createEntry } from '../../support/feeds.ts';
import { renderSitemap, renderSitemapIndex } from '../../support/pages.ts';

/** Creates a site that responds with 429 after `requestLimit` requests in an hour, and always at `failingPath`. */
async function createRateLimitedSite(feedCount: number, requestLimit: number, failingPath = '') {
  const app = createTestApp();
  const servedPaths: string[] = [];
  let requestCount = 0;
  const site = await app.startPublisher('paper.localhost', {
    '*': ({ url = '' }) => {
      if (++requestCount > requestLimit || url === failingPath) return { status: 429 };
      servedPaths.push(url);
      return renderRss([createEntry(`Story ${url}`)]);
    },
  });
  for (let index = 0; index < feedCount; index++) app.addSource(site.url(`/${index}`), { pages: 'none' });
  const crawlHours = async (hourCount: number) => {
    for (let hour = 0; hour < hourCount; hour++) {
      requestCount = 0;
      await app.crawl(site.requests.length === 0 ? 0 : HOUR + MINUTE);
    }
  };
  return { desk: app, servedPaths, crawlHours };
}

test.each([
  [60, 20, 3],
  [4, 3, 2],
])(
  '%i feeds under a limit of %i requests are all read in every %i runs',
  async (feedCount, limit, runCount) => {
    const { servedPaths, crawlHours } = await createRateLimitedSite(feedCount, limit);
    for (let cycle = 0; cycle < 2; cycle++) {
      const start = servedPaths.length;
      await crawlHours(runCount);
      expect(new Set(servedPaths.slice(start)).size).toBe(feedCount);
    }
  },
);

test('a feed that always returns 429 does not block its site, and is reported as overdue', async () => {
  const { desk: app, servedPaths, crawlHours } = await createRateLimitedSite(3, 100, '/0');
  await crawlHours(1);
  expect(listSourceWarnings(app)).toEqual([]);
  await crawlHours(4);
  expect(servedPaths).toEqual(['/1', '/2', '/1', '/2']);
  expect(listSourceWarnings(app)).toMatchObject([{ sourceId: 1, kind: 'overdue', lastSuccessAt: null }]);
});

test('the children of an index whose lastmod never changes are rechecked daily', async () => {
  const app = createTestApp();
  const now = app.clock.now();
  const site = await app.startPublisher('paper.localhost', {
    '/robots.txt': '',
    '/index.xml': renderSitemapIndex([
      { path: '/posts.xml', date: now - 900 * DAY + HOUR },
      { path: '/pages.xml', date: now - 100 * DAY + HOUR },
    ]),
    '/pages.xml': renderSitemap([{ path: '/about' }]),
    '/posts.xml': renderSitemap([{ path: '/news/old', date: now }]),
  });
  app.addSource(site.url('/index.xml'), { kind: 'sitemap', pages: 'none' });
  await app.crawl();
  site.routes['/posts.xml'] = renderSitemap([
    { path: '/news/new', date: now + HOUR },
    { path: '/news/old', date: now },
  ]);
  for (let run = 0; run < 4; run++) await app.crawl(6 * HOUR);
  expect(app.listStories()[0]).toMatchObject({ url: site.url('/news/new'), state: 'inbox' });
  expect(site.listPaths().filter((path) => path === '/posts.xml')).toHaveLength(2);
});

test('an old child that is first read when its index goes stale adds no stories', async () => {
  const app = createTestApp();
  const now = app.clock.now();
  const site = await app.startPublisher('paper.localhost', {
    '/robots.txt': '',
    '/index.xml': renderSitemapIndex([
      { path: '/posts.xml', date: now },
      { path: '/pages.xml', date: now - 100 * DAY },
    ]),
    '/pages.xml': renderSitemap([{ path: '/about' }]),
    '/posts.xml': renderSitemap([{ path: '/news/old', date: now }]),
  });
  app.addSource(site.url('/index.xml'), { kind: 'sitemap', pages: 'none' });
  await app.crawl();
  await app.crawl(8 * DAY);
  expect(site.listPaths()).toContain('/pages.xml');
  expect(app.listStories()).toMatchObject([{ url: site.url('/news/old') }]);
});

test('a story that a first read archived reaches the inbox when an established feed lists it', async () => {
  const app = createTestApp();
  const site = await app.startPublisher('paper.localhost', {
    '/old': renderRss([]),
    '/new': renderRss([createEntry('Ferry'), createEntry('Lido')]),
  });
  const establishedId = app.addSource(site.url('/old'), { pages: 'none' });
  await app.crawl();
  app.addSource(site.url('/new'), { pages: 'none' });
  await app.crawl(MINUTE);
  site.routes['/old'] = renderRss([createEntry('Ferry')]);
  await app.crawl(HOUR);
  expect(app.listStories()).toMatchObject([
    { title: 'Ferry', state: 'inbox', read: false },
    { title: 'Lido', state: 'archive' },
  ]);
  expect(getStoryCounts(app.db)).toMatchObject({ inbox: 1, sources: { [establishedId]: 1 } });
});

test.each([
  ['was removed', 'Ferry sinks in the harbour, two hurt', 2],
  ['dropped the story', 'Ferry sinks in the harbour, two hurt', 2],
  ['still lists the story', 'Ferry sinks in the harbour', 1],
])('another feed rewrites a story whose credited feed %s', async (situation, title, sourceId) => {
  const app = createTestApp();
  const entry = createEntry('Ferry sinks in the harbour');
  const site = await app.startPublisher('paper.localhost', {
    '/a': renderRss([entry]),
    '/b': renderRss([{ ...entry, guid: 'b' }]),
  });
  for (const path of ['/a', '/b']) app.addSource(site.url(path), { pages: 'none' });
  await app.crawl();
  if (situation === 'was removed') removeSource(app, 1);
  if (situation === 'dropped the story') site.routes['/a'] = renderRss([createEntry('Lido')]);
  site.routes['/b'] = renderRss([{ ...entry, guid: 'b', title: `${entry.title}, two hurt` }]);
  await app.crawl(HOUR);
  expect(app.listStories().filter(({ title: each }) => each !== 'Lido')).toMatchObject([
    { title, source: { id: sourceId } },
  ]);
});

test('a mute rule does not spike a kept story that is rewritten', async () => {
  const app = createTestApp();
  const site = await app.startPublisher('paper.localhost', {
    '/feed': renderRss([createEntry('Lottery draw')]),
  });
  app.addSource(site.url('/feed'), { pages: 'none' });
  await app.crawl();
  applyStoryVerdict(app, app.user, { ids: [app.listStories()[0]!.id], state: 'kept' });
  const response = await app.api.watchlists.$post({
    json: { name: 'Lottery', query: 'lottery', mute: true },
  });
  expect(response.status).toBe(200);
  site.routes['/feed'] = renderRss([
    createEntry('Lottery numbers'),
    createEntry('Lottery draw', { title: 'Lottery draw rigged' }),
  ]);
  await app.crawl(HOUR);
  expect(app.listStories()).toMatchObject([
    { title: 'Lottery numbers', state: 'spiked' },
    { title: 'Lottery draw rigged', state: 'inbox' },
  ]);
});

test.each([
  [
    'Silvester 2027: Trotz Böllerverbot knallt es in den Niederlanden – ein Mann stirbt',
    'Ein Toter: Trotz Böllerverbot knallt es in den Niederlanden',
    true,
  ],
  [
    'Kleve: Böllerverbot gilt auch an der Grenze zu den Niederlanden',
    'Bad Bentheim: Böllerverbot gilt auch an der Grenze zu den Niederlanden',
    false,
  ],
  [
    'Linie 5: Böllerverbot in den Zügen in die Niederlande',
    'Linie 7: Böllerverbot in den Zügen in die Niederlande',
    false,
  ],
])('with one summary, “%s” and “%s” are copies: %s', (title, otherTitle, expected) => {
  const summary =
    'Zum ersten Mal sollten die Niederländer ohne Raketen ins neue Jahr kommen. Viele hielten sich nicht daran, und für einen Menschen endete die Nacht tödlich.';
  const [first, second] = [title, otherTitle].map((each) => ({
    ...decodeSignature(computeSignature({ title: each, summary })),
    time: 0,
    site: each,
  }));
  expect(areCopies(first!, second!, false)).toBe(expected);
});
