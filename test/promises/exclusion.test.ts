import { expect, test, vi } from 'vitest';
import { excludeScope, liftExclusion } from '../../src-main/modules/publishers/exclusions/service.ts';
import { previewSource } from '../../src-main/modules/preview/service.ts';
import { DAY, HOUR } from '../../src-main/shared/units.ts';
import { getStoryCounts } from '../../src-main/modules/stories/queries/counts.ts';
import { createTestApp } from '../support/app.ts';
import { renderRss, createEntry } from '../support/feeds.ts';

test('P21: nothing is requested from an excluded domain or its subdomains, by either identity', async () => {
  const first = createTestApp();
  const site = await first.startPublisher('news.paper.localhost', { '*': renderRss([createEntry('One')]) });
  const similarSite = await first.startPublisher('newspaper.localhost', {
    '*': renderRss([createEntry('Two')]),
  });
  const [id] = [site, similarSite].map(({ url }) => first.addSource(url('/feed')));
  excludeScope(first, first.user, 'https://WWW.Paper.localhost/');
  const app = await first.restart();

  await app.crawl(DAY);
  await expect(previewSource(app, { url: site.url('/other') })).rejects.toThrow('excluded');
  await app.api.sources[':id'].check.$post({ param: { id: `${id}` } });
  await app.policyClient.request({ purpose: 'feed-article', url: site.url('/page') });
  await app.policyClient.loadRobots({ purpose: 'reader', url: site.url('/page') });
  expect(() => app.addSource(site.url('/new'))).toThrow('excluded');
  expect([site.listPaths(), similarSite.listPaths()]).toEqual([[], ['/feed']]);
  expect(app.getSource(id!).state).toBe('excluded');
});

test('P21: a queued request is dropped when another process excludes the site', async () => {
  const app = createTestApp();
  const other = createTestApp({ dataDir: app.dataDir, clock: app.clock });
  const site = await app.startPublisher('paper.localhost', { '*': renderRss([createEntry('One')]) });
  for (const path of ['/a', '/b']) app.addSource(site.url(path));
  app.clock.isFrozen = true;
  const running = app.crawl();
  await vi.waitFor(() => expect(app.clock.sleeperCount).toBe(1), 20_000);
  excludeScope(other, other.user, 'paper.localhost');
  app.clock.advance(HOUR);
  await running;
  expect(site.listPaths()).toEqual(['/a']);
});

test("P21: an excluded publisher's stories and images are hidden from every source, and restored when the exclusion is lifted", async () => {
  const app = createTestApp();
  const date = app.clock.now();
  const paper = await app.startPublisher('paper.localhost', {
    '/feed': renderRss([createEntry('Own', { date })]),
  });
  const listed = [
    createEntry('Linked', { date, link: paper.url('/linked') }),
    createEntry('Other', { date, image: paper.url('/photo.jpg') }),
  ];
  const digest = await app.startPublisher('digest.localhost', { '/feed': renderRss(listed) });
  for (const site of [paper, digest]) app.addSource(site.url('/feed'), { pages: 'none' });
  await app.crawl();

  excludeScope(app, app.user, 'paper.localhost');
  digest.routes['/feed'] = renderRss([...listed, createEntry('Later', { link: paper.url('/later') })]);
  await app.crawl(HOUR);
  expect(app.listStories()).toMatchObject([{ title: 'Other', image: null }]);
  expect(getStoryCounts(app.db).inbox).toBe(1);
  expect((await previewSource(app, { url: digest.url('/feed') })).items).toMatchObject([
    { title: 'Other', image: null },
  ]);

  liftExclusion(app, 'paper.localhost');
  expect(app.listTitles()).toEqual(['Later', 'Linked', 'Other', 'Own']);
  expect(getStoryCounts(app.db).inbox).toBe(4);
  expect(paper.listPaths()).toEqual(['/feed']);
});

test('P21: a section matches whole path segments, regardless of case and encoding', async () => {
  const app = createTestApp();
  const paths = ['/sport', '/Sport/a', '/%73port/b', '//sport/c', '/sportswear/d', '/news/sport/e'];
  const site = await app.startPublisher('paper.localhost');
  site.routes['*'] = renderRss(paths.map((path) => createEntry(path, { link: site.url(path), guid: path })));
  app.addSource(site.url('/feed'));
  app.addSource(site.url('/sport/feed'));
  excludeScope(app, app.user, 'paper.localhost/sport/');
  await app.crawl();
  expect(site.listPaths()).toEqual(['/feed']);
  expect(app.listTitles()).toEqual(['/news/sport/e', '/sportswear/d']);
});

test('P23: every story names its source and links to the original, never to a secret URL', async () => {
  const app = createTestApp();
  const entries = [createEntry('Linked'), { title: 'Unlinked' }];
  const site = await app.startPublisher('paper.localhost', {
    '/feed': renderRss(entries, { title: 'The Paper' }),
  });
  app.addSource(site.url('/feed?key=secret'));
  await app.crawl();
  const { stories } = await (await app.api.stories.$get({ query: { view: 'all' } })).json();
  expect(stories.map(({ source, link }) => [source.title, link])).toEqual([
    ['The Paper', site.url('/news/linked')],
    ['The Paper', site.url('/')],
  ]);
});
