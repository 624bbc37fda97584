import { expect, test } from 'vitest';
import { excludeScope, liftExclusion } from '../../../src-main/modules/publishers/exclusions/service.ts';
import { pauseSource, removeSource, restoreSource } from '../../../src-main/modules/sources/service.ts';
import { DAY, HOUR, MINUTE } from '../../../src-main/shared/units.ts';
import { getStoryCounts } from '../../../src-main/modules/stories/queries/counts.ts';
import { listAllStoryIds } from '../../../src-main/modules/stories/queries/lists.ts';
import { createAppWithArchive } from '../../support/archive.ts';
import { createTestApp } from '../../support/app.ts';
import { renderRss, createEntry } from '../../support/feeds.ts';
import { fetchHitCounts } from '../../support/hit-counts.ts';

test('restoring a large source keeps the stories of an excluded section hidden', async () => {
  const app = createTestApp();
  const site = await app.startPublisher('wire.localhost', { '/feed': renderRss([]) });
  const id = app.addSource(site.url('/feed'), { pages: 'none' });
  await app.crawl();
  const createLink = (index: number) =>
    `http://www.paper.localhost/${index % 3 === 0 ? 'sport' : 'news'}/${index}`;
  site.routes['/feed'] = renderRss(
    Array.from({ length: 1200 }, (_, index) => createEntry(`S${index}`, { link: createLink(index) })),
  );
  await app.crawl(HOUR);

  excludeScope(app, app.user, 'paper.localhost/sport');
  removeSource(app, id);
  restoreSource(app, id);
  expect(app.listStories().filter(({ url }) => url?.includes('/sport/'))).toEqual([]);
  expect(getStoryCounts(app.db)).toMatchObject({ inbox: 800, sources: { [id]: 800 } });
  liftExclusion(app, 'paper.localhost/sport');
  expect(getStoryCounts(app.db).inbox).toBe(1200);
});

test('the source name list matches the full source list, and is unchanged by a routine fetch', async () => {
  const app = createTestApp();
  const site = await app.startPublisher('paper.localhost', {
    '/read': renderRss([createEntry('A')]),
    '/paused': renderRss([]),
  });
  for (const path of ['/read', '/missing'])
    app.addSource(site.url(path), { folder: 'Region', pages: 'none' });
  pauseSource(app, app.addSource(site.url('/paused')));
  await app.crawl();

  const names = await (await app.api.sources.names.$get()).json();
  expect(names.sources.map(({ state }) => state)).toEqual(['active', 'failing', 'paused']);
  expect(await (await app.api.sources.$get()).json()).toMatchObject(names);
  await app.crawl(HOUR);
  expect(await (await app.api.sources.names.$get()).json()).toEqual(names);
});

test('a rare phrase of common words is searched incrementally, without duplicates, and counted completely', async () => {
  const expectedAges = [0, 19_999, 20_000, 20_001, 20_999];
  const app = createAppWithArchive(21_000, (age) => ({
    summary: expectedAges.includes(age) ? 'to be or not' : 'not or be to',
  }));
  const q = '"to be or not"';
  const fetchSearchPage = async (query = {}) =>
    (await app.api.search.$get({ query: { q, ...query } })).json();
  const first = await fetchSearchPage();
  const rest = await fetchSearchPage({ before: String(first.next) });
  expect([first, rest].map(({ stories }) => stories.map(({ title }) => Number(title)))).toEqual([
    expectedAges.slice(0, 2),
    expectedAges.slice(2),
  ]);
  expect(rest.next).toBeNull();
  const progress: unknown[] = [];
  const counts = await fetchHitCounts(app, q, (partialCounts) => progress.push(partialCounts));
  expect([...progress, counts]).toMatchObject([
    { total: 2, isCounting: true, capped: false },
    { total: 5, isCounting: false, capped: false },
  ]);
});

test('a hit count is capped even if a later step reaches the limit', async () => {
  const app = createAppWithArchive(24_000, (age) => ({
    summary: age >= 18_000 ? 'to be or not' : 'not or be to',
  }));
  expect(await fetchHitCounts(app, '"to be or not"')).toMatchObject({
    total: 5000,
    isCounting: false,
    capped: true,
  });
});

test('a limited list by publication date is a prefix of the full list, regardless of insertion order', () => {
  const dates = new Map([
    [3, -900 * DAY],
    [1500, DAY],
    [1900, -MINUTE / 2],
  ]);
  const app = createAppWithArchive(2000, (age, now) => ({
    summary: age % 2 === 0 ? 'even' : 'odd',
    published: now + (dates.get(age) ?? -age * MINUTE),
  }));
  for (const match of [undefined, 'even', 'odd']) {
    for (const limit of [0, 1, 5, 3000])
      expect(listAllStoryIds(app.db, limit, match)).toEqual(
        listAllStoryIds(app.db, -1, match).slice(0, limit),
      );
  }
  expect(
    app
      .listStories()
      .slice(0, 3)
      .map(({ title }) => title),
  ).toEqual(['1500', '0', '1900']);
});
