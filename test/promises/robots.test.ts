import { expect, test } from 'vitest';
import { MINUTE, SECOND } from '../../src-main/shared/units.ts';
import { createTestApp } from '../support/app.ts';
import { renderRss, createEntry } from '../support/feeds.ts';
import {
  createArticlePage,
  fetchRecord,
  formatRequestLog,
  openInReader,
  listPathsWithPrefix,
  renderSitemap,
} from '../support/pages.ts';
import { createRedirect, type Route } from '../support/publisher.ts';

const DISALLOW_ALL = 'User-agent: *\nDisallow: /';

async function createAppWithRobots(robots: Route) {
  const app = createTestApp();
  const feed = renderRss([createEntry('One'), createEntry('Two')]);
  const site = await app.startPublisher('paper.localhost', {
    '/feed': feed,
    '/robots.txt': robots,
    '*': createArticlePage('A page'),
  });
  app.addSource(site.url('/feed'), { pages: 'all' });
  const listPageIdentities = () => [
    ...new Set(
      formatRequestLog(site)
        .filter((line) => line.includes('/news/'))
        .map((line) => line.split(' ')[0]),
    ),
  ];
  return { desk: app, site, listPageIdentities };
}

test.each([
  ['User-agent: CopytasterBot\nDisallow: /', ['person']],
  ['User-agent: Copytaster\nDisallow: /', ['bot']],
  [DISALLOW_ALL, []],
  [`${DISALLOW_ALL}\nUser-agent: Copytaster\nAllow: /`, ['person']],
  [`${DISALLOW_ALL}\nUser-agent: CopytasterBot\nDisallow:`, ['bot']],
])('P13: under %j the feed is read, and pages by %j', async (robots, expected) => {
  const { desk: app, listPageIdentities } = await createAppWithRobots(robots);
  await app.crawl();
  await openInReader(app, 'One');
  expect(listPageIdentities()).toEqual(expected);
});

test('P13: robots.txt applies to the URL of a sitemap or document source', async () => {
  const app = createTestApp();
  const site = await app.startPublisher('paper.localhost', {
    '/robots.txt': DISALLOW_ALL,
    '/map': renderSitemap([]),
    '/doc': createArticlePage('Doc'),
  });
  const ids = [
    app.addSource(site.url('/map'), { kind: 'sitemap' }),
    app.addSource(site.url('/doc'), { kind: 'document' }),
  ];
  await app.crawl();
  expect(site.listPaths()).toEqual(['/robots.txt']);
  expect(ids.map((id) => app.getSource(id).problem?.code)).toEqual(['robotsDisallow', 'robotsDisallow']);
});

test('P14: each identity fetches robots.txt once, and the bot obeys its Crawl-delay', async () => {
  const { desk: app, site } = await createAppWithRobots('User-agent: *\nCrawl-delay: 4');
  await app.crawl();
  const [, robots, first, second] = site.requests;
  await Promise.all([openInReader(app, 'One'), openInReader(app, 'Two')]);
  expect(formatRequestLog(site).filter((line) => line.endsWith('.txt'))).toEqual([
    'bot /robots.txt',
    'person /robots.txt',
  ]);
  expect(first!.startedAt - robots!.endedAt!).toBeGreaterThanOrEqual(4 * SECOND);
  expect(second!.startedAt - first!.endedAt!).toBeGreaterThanOrEqual(4 * SECOND);
});

test('P14: a new Disallow applies to an article that is still cached', async () => {
  const { desk: app, site } = await createAppWithRobots('');
  await app.crawl();
  await openInReader(app, 'One');
  site.routes['/robots.txt'] = DISALLOW_ALL;
  app.clock.advance(8 * MINUTE);
  expect((await openInReader(app, 'Two')).article).not.toBeNull();
  app.clock.advance(2 * MINUTE);
  expect(await openInReader(app, 'Two')).toMatchObject({
    article: null,
    problem: { code: 'robotsDisallow' },
  });
});

test('P14: a disallowed page is refused once, and fetched when robots.txt allows it', async () => {
  const { desk: app, site } = await createAppWithRobots(DISALLOW_ALL);
  await app.crawl();
  await app.crawl(10 * MINUTE);
  expect((await fetchRecord(app, 'One')).bot).toBe('barred');
  expect(app.listLedger().filter(({ rule }) => rule === 'P13')).toHaveLength(2);
  site.routes['/robots.txt'] = '';
  await app.crawl(11 * MINUTE);
  expect(listPathsWithPrefix(site, '/news/')).toHaveLength(2);
});

test('P15: while robots.txt is unreachable, the bot defers pages and interactive requests proceed', async () => {
  const { desk: app, site, listPageIdentities } = await createAppWithRobots({ status: 500 });
  await app.crawl();
  await openInReader(app, 'One');
  expect(listPageIdentities()).toEqual(['person']);
  site.routes['/robots.txt'] = { status: 403 };
  await app.crawl(11 * MINUTE);
  expect(formatRequestLog(site).filter((line) => line.startsWith('bot /news/'))).toHaveLength(2);
});

test('P15: a Disallow fetched earlier through a redirect still applies while robots.txt is unreachable', async () => {
  const { desk: app, site, listPageIdentities } = await createAppWithRobots(createRedirect('/rules.txt'));
  site.routes['/rules.txt'] = DISALLOW_ALL;
  await app.crawl();
  await openInReader(app, 'One');
  site.routes['/robots.txt'] = { status: 502 };
  await app.crawl(11 * MINUTE);
  expect((await openInReader(app, 'One')).problem?.code).toBe('robotsDisallow');
  expect(listPageIdentities()).toEqual([]);
});
