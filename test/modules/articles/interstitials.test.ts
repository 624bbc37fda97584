import { expect, test } from 'vitest';
import { DAY } from '../../../src-main/shared/units.ts';
import { createTestApp } from '../../support/app.ts';
import { renderRss, createEntry } from '../../support/feeds.ts';
import {
  createArticlePage,
  fetchRecord,
  openInReader,
  listPathsWithPrefix,
  databaseContains,
} from '../../support/pages.ts';
import { createRedirect, type Route } from '../../support/publisher.ts';

const createPage = (title: string, form: string): string =>
  `<!doctype html><html><head><title>${title}</title><meta property="og:image" content="/interstitialword.png"></head>
   <body><h1>${title}</h1><p>This paragraph has an interstitialword that must never be stored.</p>${form}</body></html>`;
const PORTAL_PAGE = createPage('Hotel Wi-Fi', '<button>Connect</button>');
const INTERSTITIAL_ROUTES = {
  '/subscribe': createPage('Subscribe today', ''),
  '/login': createPage('Welcome back', '<input type="password">'),
};
const CASES: [problemCode: string, route: Route][] = [
  ['paywall', createRedirect('/subscribe')],
  ['loginPage', createRedirect('/login')],
  ['captivePortal', PORTAL_PAGE],
];

async function crawlFeed(route: Route, pages: 'all' | 'thumbnails' | 'none', titles = ['One']) {
  const app = createTestApp();
  const routes: Record<string, Route> = {
    '/feed': renderRss(titles.map((title) => createEntry(title, { image: undefined }))),
    '/news/one': route,
    '/news/two': route,
    ...INTERSTITIAL_ROUTES,
  };
  const site = await app.startPublisher('paper.localhost', routes);
  app.addSource(site.url('/feed'), { pages });
  await app.crawl();
  return { app, site };
}

test.each(CASES)(
  '%s: the article view shows the reason, and the page queue stores nothing',
  async (code, route) => {
    for (const pages of ['all', 'thumbnails'] as const) {
      const { app, site } = await crawlFeed(route, pages);
      expect(listPathsWithPrefix(site, '/news/')).toHaveLength(1);
      expect(await openInReader(app, 'One')).toMatchObject({ article: null, problem: { code } });
      expect(databaseContains(app, 'interstitialword')).toBe(false);
    }
  },
);

test.each([PORTAL_PAGE, { status: 511 }])(
  'the article view does not cache a captive portal (%#)',
  async (route) => {
    const { app, site } = await crawlFeed(route, 'none');
    expect((await openInReader(app, 'One')).problem?.code).toBe('captivePortal');
    expect((await fetchRecord(app, 'One')).person?.outcome).toBe('portal');
    site.routes['/news/one'] = createArticlePage('One');
    expect((await openInReader(app, 'One')).article?.text).toContain('bodytext');
  },
);

test.each([PORTAL_PAGE, { status: 511 }])(
  'a captive portal leaves the remaining pages queued (%#)',
  async (route) => {
    const { site } = await crawlFeed(route, 'all', ['One', 'Two']);
    expect(listPathsWithPrefix(site, '/news/')).toHaveLength(1);
  },
);

test.each(CASES)('%s: a watched document keeps its last text', async (_, route) => {
  const app = createTestApp();
  const site = await app.startPublisher('town.localhost', {
    '/notices': createArticlePage('Notices'),
    ...INTERSTITIAL_ROUTES,
  });
  app.addSource(site.url('/notices'), { kind: 'document' });
  await app.crawl();
  site.routes['/notices'] = route;
  app.clock.advance(DAY);
  await app.crawl();
  expect(listPathsWithPrefix(site, '/notices')).toHaveLength(2);
  expect(app.listStories()).toHaveLength(1);
  expect(databaseContains(app, 'interstitialword')).toBe(false);
});

test.each([
  ['a captive portal counts as unreachable', PORTAL_PAGE, 0],
  ['an ordinary HTML page has no rules', createPage('Home', ''), 1],
])('a robots.txt that is %s', async (_, body, expectedRequestCount) => {
  const app = createTestApp();
  const site = await app.startPublisher('paper.localhost', {
    '/feed': renderRss([createEntry('One')]),
    '/robots.txt': { body, headers: { 'content-type': 'text/html' } },
    '/news/one': createArticlePage('One'),
  });
  app.addSource(site.url('/feed'), { pages: 'all' });
  await app.crawl();
  expect(listPathsWithPrefix(site, '/news/')).toHaveLength(expectedRequestCount);
});
