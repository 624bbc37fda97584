import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../src-main/shared/units.ts';
import { findPageText } from '../../../src-main/modules/articles/queries/pages.ts';
import { createTestApp } from '../../support/app.ts';
import { renderRss, type Entry } from '../../support/feeds.ts';
import {
  createArticlePage,
  fetchRecord,
  openInReader,
  listPathsWithPrefix,
  getStoryByTitle,
} from '../../support/pages.ts';

const createDate = (day: number): number => Date.UTC(2026, 1, day, 6);
const DAYS = [2, 3, 4];
const TOPICS = ['Einbruch im Rathaus', 'Radfahrerin schwer verletzt', 'Scheune brennt nieder'];

/** Imports each of `entries` as a one-entry feed, in order, and returns the number of stored stories. */
async function countStories(entries: Entry[]): Promise<number> {
  const app = createTestApp();
  const site = await app.startPublisher('zeitung.localhost');
  app.addSource(site.url('/feed'), { pages: 'none' });
  for (const entry of entries) {
    site.routes['/feed'] = renderRss([entry]);
    await app.crawl(HOUR);
  }
  return app.listStories().length;
}

test.each<[string, number, (day: number, index: number) => Entry]>([
  [
    'dated editions at a URL with a page id',
    3,
    (day, index) => ({
      link: '/index.php?id=123',
      guid: `b${day}`,
      date: createDate(day),
      title: `Polizeibericht vom ${day}. Februar`,
      summary: TOPICS[index]!,
    }),
  ],
  [
    'dated editions at a URL with a page id and no guid',
    3,
    (day, index) => ({
      link: '/node/87',
      date: createDate(day),
      title: `Faits divers du ${day} février`,
      summary: TOPICS[index]!,
    }),
  ],
  [
    'editions with one title at a URL with a page id',
    3,
    (day, index) => ({
      link: '/?page_id=12',
      guid: `b${day}`,
      date: createDate(day),
      title: 'Polizeibericht',
      summary: TOPICS[index]!,
    }),
  ],
  [
    'headlines with one link and the feed index as guid',
    3,
    (day, index) => ({ link: '/aktuelles', guid: '0', date: createDate(day), title: TOPICS[index]! }),
  ],
  ['undated headlines with one link', 3, (_, index) => ({ link: '/avisos', title: TOPICS[index]! })],
  [
    'undated records with no guid',
    3,
    (day) => ({ link: `/expediente?ref=26-0${day}`, title: 'Licencia de obra' }),
  ],
  [
    'a headline whose date alone moves',
    1,
    (day) => ({
      link: 'https://zeitung.example/haushalt',
      guid: 'https://zeitung.example/haushalt',
      date: createDate(day),
      title: 'Rat beschließt Etat',
    }),
  ],
  [
    'a rewrite under a new `ref` that names a channel',
    1,
    (day) => ({
      link: `/conseil-vote-le-budget?ref=rss${day}`,
      date: createDate(2),
      title: `Le conseil vote le budget${' !'.repeat(day)}`,
    }),
  ],
  [
    'a one-word title that is extended',
    1,
    (day) => ({
      link: '/bilanz.html',
      date: createDate(2),
      title: day === 2 ? 'Bilanz' : 'Bilanz (aktualisiert)',
      summary: 'Ein Jahr im Amt.',
    }),
  ],
])('%s: %i stories', async (_, expected, createEntry) => {
  expect(await countStories(DAYS.map(createEntry))).toBe(expected);
});

test('URLs that differ in a record number have their own page text and reader view', async () => {
  const app = createTestApp();
  const records = ['26-01', '26-02'];
  const site = await app.startPublisher('town.localhost', {
    '/robots.txt': '',
    '/feed': renderRss(records.map((record) => ({ title: record, link: `/view?ref=${record}` }))),
    '*': ({ url = '' }) => createArticlePage('Application', { word: url }),
  });
  app.addSource(site.url('/feed'), { pages: 'all' });
  await app.crawl();
  await app.crawl(HOUR);
  expect(listPathsWithPrefix(site, '/view')).toHaveLength(2);
  for (const record of records) {
    expect(findPageText(app.db, getStoryByTitle(app, record).id)).toContain(record);
    expect(await openInReader(app, record)).toMatchObject({
      article: { text: expect.stringContaining(record) },
    });
  }
});

test('no edition at a reused URL is shown with the page of another', async () => {
  const app = createTestApp();
  const site = await app.startPublisher('police.localhost', { '/robots.txt': '' });
  const publishEdition = (title: string, date: number): void => {
    site.routes['/feed'] = renderRss([{ title, date, guid: title, link: '/report' }]);
    site.routes['/report'] = createArticlePage(title, { word: `${title}text` });
  };
  publishEdition('Burglary', app.clock.now() - DAY);
  app.addSource(site.url('/feed'), { pages: 'all' });
  await app.crawl();
  await app.crawl(7 * MINUTE);
  await openInReader(app, 'Burglary');
  publishEdition('Arson', app.clock.now());
  await app.crawl(7 * MINUTE);

  const { id, image } = getStoryByTitle(app, 'Arson');
  expect([findPageText(app.db, id), image]).toEqual([undefined, null]);
  expect(await fetchRecord(app, 'Arson')).toMatchObject({ bot: 'url-reused', person: null });
  expect(await openInReader(app, 'Arson')).toMatchObject({
    article: { text: expect.stringContaining('Arsontext') },
  });
  expect(await openInReader(app, 'Burglary')).toMatchObject({
    article: null,
    problem: { code: 'pageReplaced' },
  });
});
