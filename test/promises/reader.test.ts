import { expect, test } from 'vitest';
import { previewSource } from '../../src-main/modules/preview/service.ts';
import { DAY, HOUR, MINUTE } from '../../src-main/shared/units.ts';
import { createTestApp } from '../support/app.ts';
import { renderRss, createEntry } from '../support/feeds.ts';
import {
  createArticlePage,
  formatRequestLog,
  openInReader,
  listPathsWithPrefix,
  renderSitemapIndex,
  databaseContains,
} from '../support/pages.ts';
import { createRedirect, type Route } from '../support/publisher.ts';

async function createAppWithPage(page: Route, routes: Record<string, Route> = {}) {
  const app = createTestApp();
  const site = await app.startPublisher('paper.localhost', {
    '/feed': renderRss([createEntry('One')]),
    '/news/one': page,
    ...routes,
  });
  app.addSource(site.url('/feed'));
  await app.crawl();
  return { desk: app, site };
}

test('P9: the article view makes one interactive request, and caches the text for ten minutes in memory only', async () => {
  const { desk: app, site } = await createAppWithPage(createArticlePage('One'));
  const [view] = await Promise.all([openInReader(app, 'One'), openInReader(app, 'One')]);
  app.clock.advance(9 * MINUTE);
  expect(await openInReader(app, 'One')).toEqual(view);
  expect(view.article?.text).toContain('bodytext');
  expect(formatRequestLog(site)).toEqual(['bot /feed', 'person /robots.txt', 'person /news/one']);
  expect(databaseContains(app, 'bodytext')).toBe(false);

  app.clock.advance(MINUTE);
  await openInReader(app, 'One');
  expect(listPathsWithPrefix(site, '/news/')).toHaveLength(2);
});

test('P9: a page with a redirect loop gets two requests, and no retry', async () => {
  const { desk: app, site } = await createAppWithPage(createRedirect('/cookie'), {
    '/cookie': createRedirect('/news/one'),
  });
  expect((await openInReader(app, 'One')).problem?.code).toBe('pageInCircles');
  app.clock.advance(HOUR);
  await openInReader(app, 'One');
  expect(listPathsWithPrefix(site, '/news/')).toHaveLength(2);
});

test('P9: a consent page returns a problem code instead of its text', async () => {
  const consent = '<html><h1>We value your privacy</h1><p>We use cookies.</p><button>Accept all</button>';
  const { desk: app } = await createAppWithPage(createRedirect('/consent'), { '/consent': consent });
  expect(await openInReader(app, 'One')).toMatchObject({ article: null, problem: { code: 'consentPage' } });
});

test('P9: a preview fetches only the entered URL, and discards a page that robots.txt disallows', async () => {
  const { desk: app, site } = await createAppWithPage(createArticlePage('One'), {
    '/robots.txt': 'User-agent: *\nDisallow: /news\nDisallow: /feed',
    '/index.xml': renderSitemapIndex([{ path: '/part.xml' }]),
  });
  await expect(previewSource(app, { url: site.url('/news/one') })).rejects.toThrow('robotsDisallow');
  expect((await previewSource(app, { url: site.url('/feed') })).items).toHaveLength(1);
  expect((await previewSource(app, { url: site.url('/index.xml') })).children).toHaveLength(1);
  expect(site.listPaths()).not.toContain('/part.xml');
});

test('P18: a failed page is not requested again for a user until a day has passed or the app restarts', async () => {
  const { desk: app, site } = await createAppWithPage({ status: 500 });
  const openArticle = async (targetApp = app) => [
    (await openInReader(targetApp, 'One')).problem?.code,
    listPathsWithPrefix(site, '/news/').length,
  ];
  expect(await openArticle()).toEqual(['serverError', 1]);
  app.clock.advance(DAY - MINUTE);
  expect(await openArticle()).toEqual(['serverError', 1]);
  app.clock.advance(MINUTE);
  expect(await openArticle()).toEqual(['serverError', 2]);
  expect(await openArticle(await app.restart())).toEqual(['serverError', 3]);
});

test.each([
  ['a page', createArticlePage('One').body, null],
  ['a picture', Buffer.from([0xff, 0xd8, 0xff, 0xe0, 0, 16, 74, 70, 73, 70]), 'notAPage'],
])('%s with a generic content type is classified by its bytes', async (_, body, code) => {
  const { desk: app } = await createAppWithPage({
    body,
    headers: { 'content-type': 'application/octet-stream' },
  });
  const { article, problem } = await openInReader(app, 'One');
  expect([article !== null, problem?.code ?? null]).toEqual([code === null, code]);
});
