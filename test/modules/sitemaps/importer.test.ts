import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { previewSource } from '../../../src-main/modules/preview/service.ts';
import { DAY, HOUR, MINUTE } from '../../../src-main/shared/units.ts';
import { createTestApp } from '../../support/app.ts';
import { renderRss, createEntry } from '../../support/feeds.ts';
import {
  createArticlePage,
  formatRequestLog,
  listPathsWithPrefix,
  renderSitemap,
  renderSitemapIndex,
  databaseContains,
} from '../../support/pages.ts';

const RUN_INTERVAL_MS = 30 * MINUTE;

async function createAppWithSitemap(sourceOptions = {}) {
  const app = createTestApp();
  const site = await app.startPublisher('paper.localhost', {
    '/robots.txt': '',
    '*': (request) => createArticlePage(`Page ${request.url}`),
  });
  const id = app.addSource(site.url('/map.xml'), { kind: 'sitemap', ...sourceOptions });
  const listStoryPaths = () => app.listStories().map(({ url }) => new URL(url!).pathname);
  return { desk: app, site, id, listStoryPaths, now: app.clock.now() };
}

const createEntriesByAge = (count: number, newest: number, step: number) =>
  Array.from({ length: count }, (_, age) => ({ path: `/news/${age}`, date: newest - age * step }));

test('the first fetch imports the newest 50 entries, and later fetches only new ones', async () => {
  const { desk: app, site, now } = await createAppWithSitemap();
  const entries = createEntriesByAge(3000, now, DAY);
  site.routes['/map.xml'] = { body: gzipSync(renderSitemap(entries.toReversed())) };
  await app.crawl();
  const edited = { path: '/news/2000', date: now + MINUTE };
  site.routes['/map.xml'] = renderSitemap([
    edited,
    ...entries,
    { path: '/news/late', date: now - 900 * DAY },
  ]);
  await app.crawl(RUN_INTERVAL_MS);
  await app.crawl(RUN_INTERVAL_MS);

  expect(listPathsWithPrefix(site, '/news/')).toEqual([
    ...entries.slice(0, 50).map(({ path }) => path),
    '/news/late',
  ]);
  expect(app.listStories()[0]).toMatchObject({ title: 'Page /news/0', summary: 'In short: Page /news/0.' });
  expect(app.listStories().at(-1)).toMatchObject({ title: 'Page /news/late', state: 'inbox' });
  expect(databaseContains(app, 'bodytext')).toBe(true);
});

test('50 pages of the selected sections are fetched per run, and the rest in the next run', async () => {
  const { desk: app, site, now } = await createAppWithSitemap({ sections: ['News/'] });
  site.routes['/map.xml'] = renderSitemap([
    { path: '/sport/a', date: now },
    { path: '/newsletter', date: now },
    ...createEntriesByAge(60, now, MINUTE),
  ]);
  await app.crawl();
  expect(listPathsWithPrefix(site, '/news/')).toHaveLength(50);
  await app.crawl(RUN_INTERVAL_MS);
  expect(listPathsWithPrefix(site, '/news/')).toHaveLength(60);
  expect(app.listStories()).toHaveLength(60);
});

test('in an undated list, only unseen URLs are new, even after an empty response', async () => {
  const { desk: app, site, listStoryPaths } = await createAppWithSitemap({ pages: 'none' });
  const lines = Array.from({ length: 200 }, (_, lineIndex) => site.url(`/news/${lineIndex}`));
  for (const body of [lines.join('\n'), '<urlset></urlset>', [...lines, site.url('/news/new')].join('\n')]) {
    site.routes['/map.xml'] = body;
    await app.crawl(RUN_INTERVAL_MS);
  }
  expect(listStoryPaths()).toHaveLength(51);
  expect(listStoryPaths()[0]).toBe('/news/new');
});

test('a rewritten headline is the same story', async () => {
  const { desk: app, site, now } = await createAppWithSitemap({ pages: 'none' });
  for (const title of ['Bridge to close', 'Bridge to stay open', 'Bridge to stay open']) {
    site.routes['/map.xml'] = renderSitemap([{ path: '/news/bridge', title, date: now }]);
    await app.crawl(RUN_INTERVAL_MS);
  }
  expect(app.listTitles()).toEqual(['Bridge to stay open']);
});

test('a story already imported from a feed is not duplicated, and its page text is fetched', async () => {
  const app = createTestApp();
  const link = '/news/the-old-bridge-closes';
  const site = await app.startPublisher('paper.localhost', {
    '/feed': renderRss([createEntry('Bridge', { link })]),
    '/map.xml': renderSitemap([{ path: link }]),
    [link]: createArticlePage('Bridge closes'),
  });
  app.addSource(site.url('/feed'));
  await app.crawl();
  app.addSource(site.url('/map.xml'), { kind: 'sitemap' });
  await app.crawl();
  expect([app.listTitles(), databaseContains(app, 'bodytext')]).toEqual([['Bridge'], true]);
});

test('only the children of an index that may contain new entries are fetched', async () => {
  const { desk: app, site, now, listStoryPaths } = await createAppWithSitemap({ pages: 'none' });
  const createIndex = (localAt: number) =>
    renderSitemapIndex([
      { path: '/part-old.xml', date: now - 400 * DAY },
      { path: '/part-sport.xml', date: now - HOUR },
      { path: '/part-local.xml', date: localAt },
    ]);
  site.routes['/part-sport.xml'] = renderSitemap([{ path: '/sport/a', date: now - HOUR }]);
  site.routes['/part-local.xml'] = renderSitemap([{ path: '/local/a', date: now }]);
  site.routes['/map.xml'] = createIndex(now);
  await app.crawl();
  await app.crawl(RUN_INTERVAL_MS);
  site.routes['/part-local.xml'] = renderSitemap([{ path: '/local/b', date: now + RUN_INTERVAL_MS }]);
  site.routes['/map.xml'] = createIndex(now + RUN_INTERVAL_MS);
  await app.crawl(RUN_INTERVAL_MS);

  expect(listPathsWithPrefix(site, '/part-')).toEqual([
    '/part-local.xml',
    '/part-sport.xml',
    '/part-local.xml',
  ]);
  expect(listStoryPaths()).toEqual(['/local/b', '/local/a', '/sport/a']);
});

test('an undated child is requested conditionally even if its index is unchanged', async () => {
  const { desk: app, site, listStoryPaths } = await createAppWithSitemap({ pages: 'none' });
  site.routes['/map.xml'] = {
    headers: { etag: '"index"' },
    body: renderSitemapIndex([{ path: '/part.xml' }]),
  };
  site.routes['/part.xml'] = { headers: { etag: '"one"' }, body: renderSitemap([{ path: '/news/a' }]) };
  await app.crawl();
  site.routes['/map.xml'] = { status: 304 };
  site.routes['/part.xml'] = renderSitemap([{ path: '/news/a' }, { path: '/news/b' }]);
  await app.crawl(RUN_INTERVAL_MS);
  expect(site.requests.at(-1)?.headers['if-none-match']).toBe('"one"');
  expect(listStoryPaths()).toEqual(['/news/b', '/news/a']);
});

test('a failing child is a warning, and its stories are imported once it recovers', async () => {
  const { desk: app, site, id, now, listStoryPaths } = await createAppWithSitemap({ pages: 'none' });
  site.routes['/map.xml'] = renderSitemapIndex([
    { path: '/a.xml', date: now },
    { path: '/b.xml', date: now },
  ]);
  site.routes['/a.xml'] = renderSitemap([{ path: '/news/a', date: now }]);
  site.routes['/b.xml'] = { status: 500 };
  await app.crawl();
  expect(app.getSource(id)).toMatchObject({ state: 'active', problem: { code: 'sitemapPartMissing' } });
  site.routes['/b.xml'] = renderSitemap([
    { path: '/news/b', date: now },
    { path: '/news/old', date: now - 90 * DAY },
  ]);
  await app.crawl(RUN_INTERVAL_MS);
  expect([listStoryPaths().sort(), app.getSource(id).problem]).toEqual([['/news/a', '/news/b'], null]);
});

test('previewing a home page discovers the sitemaps in robots.txt, and previewing a sitemap lists its sections', async () => {
  const app = createTestApp();
  const site = await app.startPublisher('paper.localhost', {
    '/': createArticlePage('Home'),
    '/robots.txt': 'Sitemap: /all.xml\nSitemap: /news.xml\nSitemap: ftp://paper.localhost/x',
    '/news.xml': renderSitemap([{ path: '/local/a' }, { path: '/local/b' }, { path: '/sport/c' }]),
  });
  const { offers } = await previewSource(app, { url: site.url() });
  expect(offers.map(({ kind, url }) => `${kind} ${url}`)).toEqual([
    `sitemap ${site.url('/news.xml')}`,
    `sitemap ${site.url('/all.xml')}`,
  ]);
  expect(await previewSource(app, { url: site.url('/news.xml') })).toMatchObject({
    kind: 'sitemap',
    sections: [
      { path: '/local', count: 2 },
      { path: '/sport', count: 1 },
    ],
  });
  expect(formatRequestLog(site)).toEqual(['person /', 'person /robots.txt', 'person /news.xml']);
});

test('undated entries are fetched after dated ones', async () => {
  const { desk: app, site, now } = await createAppWithSitemap();
  site.routes['/map.xml'] = renderSitemap([
    { path: '/news/imprint' },
    ...createEntriesByAge(2, now - DAY, HOUR),
  ]);
  await app.crawl();
  expect(listPathsWithPrefix(site, '/news/')).toEqual(['/news/0', '/news/1', '/news/imprint']);
});
