import { expect, test } from 'vitest';
import { fetchThumbnails } from '../../src-main/modules/articles/thumbnails.ts';
import { blockUrl } from '../../src-main/modules/publishers/takedowns/service.ts';
import { editSource } from '../../src-main/modules/sources/create-source.ts';
import { DAY, HOUR, MINUTE } from '../../src-main/shared/units.ts';
import { getSource } from '../../src-main/modules/sources/queries/sources.ts';
import { createTestApp, type TestApp } from '../support/app.ts';
import { renderRss, createEntry } from '../support/feeds.ts';
import {
  createArticlePage,
  fetchRecord,
  formatRequestLog,
  PAYWALL_JSON_LD,
  openInReader,
  listPathsWithPrefix,
  databaseContains,
  getStoryByTitle,
} from '../support/pages.ts';
import { createRedirect } from '../support/publisher.ts';

const createImagelessStory = (name: string, overrides = {}) =>
  createEntry(name, { image: undefined, ...overrides });
const createStoriesByAge = (app: TestApp, count: number) =>
  Array.from({ length: count }, (_, age) =>
    createImagelessStory(`Age ${age}`, { date: app.clock.now() - age * HOUR }),
  );
const listPathsByAge = (from: number, to: number) =>
  Array.from({ length: to - from }, (_, index) => `/news/age-${from + index}`);

async function createAppWithFeed(entries, routes = {}, sourceOptions = {}) {
  const app = createTestApp();
  const feed = renderRss(typeof entries === 'function' ? entries(app) : entries);
  const site = await app.startPublisher('paper.localhost', {
    '/feed': feed,
    '*': createArticlePage('A page'),
    '/robots.txt': '',
    ...routes,
  });
  return { desk: app, site, id: app.addSource(site.url('/feed'), sourceOptions) };
}

test('P3, P6: only listed pages are fetched, not their links or images', async () => {
  const entries = [
    createImagelessStory('One'),
    createImagelessStory('Photo', { link: '/photo.JPG' }),
    createImagelessStory('Sent on'),
  ];
  const { desk: app, site } = await createAppWithFeed(
    entries,
    { '/news/sent-on': createRedirect('/large.png') },
    { pages: 'all' },
  );
  await app.crawl();
  await openInReader(app, 'Photo');
  await openInReader(app, 'Sent on');
  const { article } = await openInReader(app, 'One');

  expect(new Set(site.listPaths())).toEqual(new Set(['/feed', '/robots.txt', '/news/one', '/news/sent-on']));
  expect(getStoryByTitle(app, 'One').image).toBe(site.url('/lead.jpg'));
  expect(article?.html).not.toContain('<img');
});

test('P6: an image URL on a private host is never passed to the renderer', async () => {
  const head = '<meta property="og:image" content="http://192.168.0.9/a.jpg">';
  const { desk: app } = await createAppWithFeed([createImagelessStory('One')], {
    '/news/one': createArticlePage('One', { head }),
  });
  await app.crawl();
  expect(getStoryByTitle(app, 'One').image).toBeNull();
  expect((await openInReader(app, 'One')).article?.image).toBeNull();
});

test.each([
  ['thumbnails', ['/news/bare'], false, 'has-picture'],
  ['all', ['/news/bare', '/news/pictured'], true, { outcome: 'text', rule: 'P4' }],
  ['none', [], false, 'pages-off'],
])('P4: with pages set to %s, the bot reads %j', async (pages, paths, isTextStored, bot) => {
  const { desk: app, site } = await createAppWithFeed(
    [createImagelessStory('Bare'), createEntry('Pictured')],
    {},
    { pages },
  );
  await app.crawl();
  await fetchThumbnails(
    app,
    app.listStories().map(({ id }) => id),
  );

  expect(listPathsWithPrefix(site, '/news/').sort()).toEqual(paths);
  expect(site.listPaths().includes('/robots.txt')).toBe(paths.length > 0);
  expect(databaseContains(app, 'bodytext')).toBe(isTextStored);
  expect(await fetchRecord(app, 'Pictured')).toMatchObject({ bot, person: null });
});

test('P4: 14 pages a run, newest first, and the rest in the next, after a restart and a 304', async () => {
  const { desk: app, site } = await createAppWithFeed((app) => createStoriesByAge(app, 20).reverse());
  site.routes['/feed'] = { headers: { etag: '"1"' }, body: site.routes['/feed'] as string };
  await app.crawl();
  expect(listPathsWithPrefix(site, '/news/')).toEqual(listPathsByAge(0, 14));
  expect((await fetchRecord(app, 'Age 19')).bot).toBe('waiting');

  site.routes['/feed'] = { status: 304 };
  const restarted = await app.restart();
  await restarted.crawl(10 * MINUTE);
  await restarted.crawl(DAY);
  expect(listPathsWithPrefix(site, '/news/')).toEqual(listPathsByAge(0, 20));
});

test('P4: thumbnail lookups share the limit of 14 pages, use the bot identity, and prioritize visible stories', async () => {
  const {
    desk: app,
    site,
    id,
  } = await createAppWithFeed((app) => createStoriesByAge(app, 40), {}, { pages: 'none' });
  await app.crawl();
  editSource(app, id, { pages: 'thumbnails' });
  const ids = app.listStories().map((each) => each.id);
  await Promise.all([fetchThumbnails(app, ids.slice(0, 10)), fetchThumbnails(app, ids.slice(5, 12))]);
  await fetchThumbnails(app, ids.slice(36));
  expect(listPathsWithPrefix(site, '/news/').sort()).toEqual(
    [...listPathsByAge(0, 12), ...listPathsByAge(36, 38)].sort(),
  );
  expect(formatRequestLog(site).filter((line) => line.startsWith('person'))).toEqual([]);

  site.routes['/feed'] = renderRss([createImagelessStory('Newest')]);
  await app.crawl(10 * MINUTE);
  expect(listPathsWithPrefix(site, '/news/').slice(14)).toEqual([...listPathsByAge(38, 40), '/news/newest']);
});

test('P4: a page is fetched only once, across URL variants and sources', async () => {
  const entries = [
    createImagelessStory('One'),
    createImagelessStory('Again', { link: '/news/one?utm_source=rss#top' }),
  ];
  const other = renderRss([
    createImagelessStory('Short link', { link: '/go/1' }),
    createImagelessStory('Other words', { link: '/news/one' }),
  ]);
  const { desk: app, site } = await createAppWithFeed(
    entries,
    { '/other': other, '/go/1': createRedirect('/news/one') },
    { pages: 'all' },
  );
  await app.crawl();
  const restarted = await app.restart();
  restarted.addSource(site.url('/other'), { pages: 'all' });
  await restarted.crawl(200 * DAY);
  expect(listPathsWithPrefix(site, '/news/')).toHaveLength(1);
});

test('P4: a page request that was in flight at shutdown is not repeated', async () => {
  const arrived = Promise.withResolvers<void>();
  const { desk: app, site } = await createAppWithFeed([createImagelessStory('One')], {
    '/news/one': () => arrived.resolve(),
  });
  const crawling = app.crawl().catch(() => undefined);
  await arrived.promise;
  const restarted = await app.restart();
  await crawling;
  await restarted.crawl(HOUR);
  expect(listPathsWithPrefix(site, '/news/')).toEqual(['/news/one']);
});

test('P7: text behind a paywall is neither shown nor stored', async () => {
  const { desk: app } = await createAppWithFeed(
    [createEntry('One')],
    { '/news/one': createArticlePage('One', { head: PAYWALL_JSON_LD }) },
    { pages: 'all' },
  );
  await app.crawl();
  expect(await openInReader(app, 'One')).toEqual({
    article: null,
    paywalled: true,
    problem: { code: 'paywall' },
  });
  expect(databaseContains(app, 'bodytext')).toBe(false);
  expect(await fetchRecord(app, 'One')).toMatchObject({
    bot: { rule: 'P7' },
    person: { outcome: 'paywall' },
  });
});

test.each([
  [{ head: '<meta name="robots" content="noindex">' }, false],
  [{ head: '<meta name="CopytasterBot" content="nosnippet">' }, false],
  [{ headers: { 'x-robots-tag': 'noarchive' } }, false],
  [{ headers: { 'x-robots-tag': ['otherbot: nofollow', 'noindex'] } }, false],
  [{ headers: { 'x-robots-tag': 'otherbot: noindex' } }, true],
])('P7: with %j, the text is stored: %s, and a user can read it', async (robotsDirective, isStored) => {
  const entries = [createEntry('One', { summary: undefined })];
  const { desk: app } = await createAppWithFeed(
    entries,
    { '/news/one': createArticlePage('One', robotsDirective) },
    { pages: 'all' },
  );
  await app.crawl();
  expect((await openInReader(app, 'One')).article?.text).toContain('bodytext');
  expect(databaseContains(app, 'bodytext')).toBe(isStored);
  expect(getStoryByTitle(app, 'One').summary).toBe(isStored ? 'In short: One.' : null);
});

test('P18: the bot does not retry a failed page, and other pages are unaffected', async () => {
  const { desk: app, site } = await createAppWithFeed(
    (app) => createStoriesByAge(app, 4),
    {
      '/news/age-0': { status: 500 },
      '/news/age-1': { status: 404 },
      '/news/age-2': '<div>'.repeat(5000),
    },
    { pages: 'all' },
  );
  await app.crawl();
  await (await app.restart()).crawl(2 * DAY);
  expect(listPathsWithPrefix(site, '/news/')).toEqual(listPathsByAge(0, 4));
});

test('P16, P18: after a 429 the remaining pages are deferred, not dropped', async () => {
  const { desk: app, site } = await createAppWithFeed((app) => createStoriesByAge(app, 3), {
    '/news/age-0': { status: 429 },
  });
  await app.crawl();
  await app.crawl(30 * MINUTE);
  expect(listPathsWithPrefix(site, '/news/')).toEqual(listPathsByAge(0, 1));
  await app.crawl(HOUR);
  expect(listPathsWithPrefix(site, '/news/')).toEqual(listPathsByAge(0, 3));
});

test('P18: a connection failure does not mark a page as failed', async () => {
  const app = createTestApp();
  const pages = await app.startPublisher('pages.localhost', {
    '/robots.txt': '',
    '*': createArticlePage('A page'),
  });
  const createEntry = (name: string) => createImagelessStory(name, { link: pages.url(`/news/${name}`) });
  const site = await app.startPublisher('paper.localhost', { '/feed': renderRss([createEntry('a')]) });
  const id = app.addSource(site.url('/feed'));
  await app.crawl();
  await openInReader(app, 'a');
  await pages.stop();
  site.routes['/feed'] = renderRss([createEntry('b')]);
  await app.crawler.checkNow(getSource(app.db, id));
  await fetchThumbnails(app, [getStoryByTitle(app, 'b').id]);
  expect((await openInReader(app, 'b')).problem?.code).toBe('connectionRefused');

  await pages.restart();
  expect((await openInReader(app, 'b')).article).not.toBeNull();
  await app.crawl(10 * MINUTE);
  expect(formatRequestLog(pages).filter((line) => line.endsWith('/b'))).toEqual([
    'person /news/b',
    'bot /news/b',
  ]);
});

test('P22: a redirect to a taken-down article is not followed', async () => {
  const { desk: app, site } = await createAppWithFeed(
    [createImagelessStory('Short link', { link: '/go/1' })],
    {
      '/go/1': createRedirect('/news/withdrawn'),
    },
  );
  await blockUrl(app, app.user, site.url('/news/withdrawn'));
  await app.crawl();
  expect((await openInReader(app, 'Short link')).problem?.code).toBe('pageWithdrawn');
  expect(listPathsWithPrefix(site, '/news/')).toEqual([]);
});
