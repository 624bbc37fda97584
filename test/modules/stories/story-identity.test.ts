import { expect, test } from 'vitest';
import { applyStoryVerdict } from '../../../src-main/modules/stories/service.ts';
import { HOUR } from '../../../src-main/shared/units.ts';
import { getStoryCounts } from '../../../src-main/modules/stories/queries/counts.ts';
import { createTestApp } from '../../support/app.ts';
import { renderRss, type Entry } from '../../support/feeds.ts';

const MONDAY = 'Mon, 02 Mar 2026 06:00:00 GMT';
const TUESDAY = 'Tue, 03 Mar 2026 06:00:00 GMT';
const bridge = {
  guid: 'a1',
  link: '/news/bridge',
  date: MONDAY,
  title: 'Bridge closes for repairs',
  summary: 'The old bridge shuts on Monday for six weeks of work on its piers.',
};
const library = {
  guid: 'b2',
  link: '/news/library',
  date: TUESDAY,
  title: 'Library opens on Sundays',
  summary: 'Readers asked, and councillors agreed.',
};
const omitKeys = (entry: Entry, ...keys: (keyof Entry)[]) => ({
  ...entry,
  ...Object.fromEntries(keys.map((key) => [key, undefined])),
});

/** Imports `editions` in order, spikes the first story after the first edition, and returns the stored stories. */
async function importEditions(editions: Entry[][]) {
  const app = createTestApp();
  const site = await app.startPublisher('paper.localhost');
  app.addSource(site.url('/feed'), { pages: 'none' });
  for (const [index, entries] of editions.entries()) {
    site.routes['/feed'] = renderRss(entries);
    await app.crawl(HOUR);
    if (index === 0)
      applyStoryVerdict(app, app.user, { ids: [app.listStories()[0]!.id], state: 'spiked', note: 'seen' });
  }
  return app.listStories();
}

const SAME_STORY_CASES: [string, Entry, Entry][] = [
  ['its id', bridge, { ...bridge, guid: 'new' }],
  ['its title', bridge, { ...bridge, title: 'Six weeks of detours' }],
  ['its date', bridge, { ...bridge, date: TUESDAY }],
  ['its slug', bridge, { ...bridge, link: '/news/old-bridge' }],
  ['id, title and date', bridge, { ...bridge, guid: 'new', title: 'Detours ahead', date: TUESDAY }],
  [
    'slug, title and date',
    bridge,
    { ...bridge, link: '/news/detours', title: 'Detours ahead', date: TUESDAY },
  ],
  ['id and slug', bridge, { ...bridge, guid: 'new', link: '/news/old-bridge' }],
  [
    'id, slug and a word of the title',
    bridge,
    { ...bridge, guid: 'new', link: '/news/b', title: 'Bridge closes for urgent repairs' },
  ],
  [
    'id and tracking parameters',
    bridge,
    { ...bridge, guid: 'new', link: '/news/bridge/?utm_source=rss#xtor=RSS-1' },
  ],
  [
    'its title, with no id or link',
    omitKeys(bridge, 'guid', 'link'),
    { ...omitKeys(bridge, 'guid', 'link'), title: 'Bridge closes for urgent repairs' },
  ],
  [
    'its date, with no id or link',
    omitKeys(bridge, 'guid', 'link'),
    { ...omitKeys(bridge, 'guid', 'link'), date: TUESDAY },
  ],
];

test.each(SAME_STORY_CASES)(
  'a story that changes %s is stored once, with its verdict',
  async (_, before, after) => {
    expect(await importEditions([[before], [after]])).toMatchObject([
      { title: after.title, state: 'spiked', verdict: { note: 'seen' } },
    ]);
  },
);

const DIFFERENT_STORY_CASES: [string, Entry, Entry][] = [
  ['an id', bridge, { ...library, guid: bridge.guid }],
  ['the home page as their link', { ...bridge, link: '/' }, { ...library, link: '/' }],
  ['a section as their link', { ...bridge, link: '/notices' }, { ...library, link: '/notices' }],
  [
    'a URL that looks like a slug',
    { ...bridge, link: '/2026/live-from-the-bridge' },
    { ...library, link: '/2026/live-from-the-bridge' },
  ],
  [
    'a link, with no summary',
    omitKeys(bridge, 'summary'),
    { ...omitKeys(library, 'summary'), link: bridge.link },
  ],
  [
    'a link and a date, with no summary or guid',
    { link: '/notices', date: MONDAY, title: 'Road closed' },
    { link: '/notices', date: MONDAY, title: 'Pool reopens' },
  ],
  [
    'a URL and a text template',
    {
      guid: 'r1',
      link: '/police/todays-report',
      date: MONDAY,
      title: 'Police report for 2 March',
      summary: 'Officers attended 12 incidents in the county.',
    },
    {
      guid: 'r2',
      link: '/police/todays-report',
      date: TUESDAY,
      title: 'Police report for 3 March',
      summary: 'Officers attended 15 incidents in the county.',
    },
  ],
  [
    'everything but a record number in `ref`',
    { link: '/planning/view-an-application-online?ref=24-01', title: 'Planning application', date: MONDAY },
    { link: '/planning/view-an-application-online?ref=24-02', title: 'Planning application', date: MONDAY },
  ],
  ['a recurring title', bridge, { ...library, title: bridge.title }],
  ['a recurring title and an id', bridge, { ...library, title: bridge.title, guid: bridge.guid }],
  ['a title and a date', bridge, { ...library, title: bridge.title, date: bridge.date }],
  ['a stock summary and a date', bridge, { ...library, summary: bridge.summary, date: bridge.date }],
  ['a page but for the query', { ...bridge, link: '/show?id=1' }, { ...library, link: '/show?id=2' }],
  ['a page but for the fragment', { ...bridge, link: '/live#1' }, { ...library, link: '/live#2' }],
];

test.each(DIFFERENT_STORY_CASES)(
  'stories that share %s remain distinct, in the same fetch or in consecutive ones',
  async (_, first, second) => {
    expect(
      await importEditions([
        [first, second],
        [second, first],
      ]),
    ).toHaveLength(2);
    expect(await importEditions([[first], [second, first]])).toHaveLength(2);
    expect(await importEditions([[first], [second]])).toHaveLength(2);
  },
);

test('a story that leaves the feed and returns changed, or is listed twice, is stored once', async () => {
  const returned = { ...bridge, link: '/news/bridge-update', title: 'Bridge closes for longer repairs' };
  expect(await importEditions([[bridge, bridge], [library], [returned, library]])).toHaveLength(2);
});

test('guids that are only feed indexes merge no stories', async () => {
  const assignIndexGuids = (...entries: Entry[]) =>
    entries.map((entry, index) => ({ ...entry, guid: `${index}` }));
  const stories = await importEditions([assignIndexGuids(bridge), assignIndexGuids(library, bridge)]);
  expect(stories.map(({ title, state }) => [title, state])).toEqual([
    [library.title, 'inbox'],
    [bridge.title, 'spiked'],
  ]);
});

test('one article in two of a publisher’s feeds is one story, listed under both', async () => {
  const app = createTestApp();
  const site = await app.startPublisher('paper.localhost', {
    '/all': renderRss([bridge]),
    '/local': renderRss([{ ...bridge, guid: 'x', link: '/news/bridge?utm_campaign=local' }]),
  });
  const [all, local] = ['/all', '/local'].map((path) =>
    app.addSource(site.url(path), { pages: 'none', folder: 'Paper' }),
  );
  await app.crawl();
  expect(app.listStories()).toHaveLength(1);
  expect(getStoryCounts(app.db)).toMatchObject({
    inbox: 1,
    sources: { [all!]: 1, [local!]: 1 },
    folders: { 1: 1 },
  });
});

test('a numbered URL that is also the guid identifies one story when all other fields change', async () => {
  const page = { link: 'https://paper.example/news/17', guid: 'https://paper.example/news/17' };
  expect(await importEditions([[{ ...bridge, ...page }], [{ ...library, ...page }]])).toMatchObject([
    { title: library.title, state: 'spiked' },
  ]);
});

test('an entry with no title is not merged with another that links to the same home page', async () => {
  const app = createTestApp();
  const site = await app.startPublisher('paper.localhost', {
    '/notes': '<rss><channel><item><link>/</link><description>A note.</description></item></channel></rss>',
    '/news': '<rss><channel><item><link>/</link><title>Bridge closes</title></item></channel></rss>',
  });
  for (const path of ['/notes', '/news']) app.addSource(site.url(path), { pages: 'none' });
  await app.crawl();
  expect(app.listStories()).toHaveLength(2);
});
