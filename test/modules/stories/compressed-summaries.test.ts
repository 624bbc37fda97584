import { expect, test } from 'vitest';
import { HOUR } from '../../../src-main/shared/units.ts';
import { listStoryTextVersions } from '../../../src-main/modules/versions/queries.ts';
import { createTestApp, type TestApp } from '../../support/app.ts';
import { renderRss, createEntry, type Entry } from '../../support/feeds.ts';

const LONG_SUMMARY = `Der Stadtrat hat die Brücke an der Mühlenstraße für 4,2 Mio. € freigegeben 🚧. ${'Μετά τη συνεδρίαση, «œuvre» y señales. '.repeat(9)}Schlusswort.`;

/** Creates an app that has imported the entries `first`, and returns a function that imports other entries. */
async function createAppAfterFirstFetch(first: Entry[] = [createEntry('Opening')]) {
  const app = createTestApp();
  let entries = first;
  const publisher = await app.startPublisher('paper.localhost', {
    '/feed': () => ({ body: renderRss(entries) }),
  });
  app.addSource(publisher.url('/feed'));
  await app.crawl();
  const importEntries = (next: Entry[]) => {
    entries = next;
    return app.crawl(HOUR);
  };
  return { desk: app, importEntries };
}

const getStoredRow = ({ db }: TestApp, title: string) =>
  db.get<{ id: number; plain: string | null; deflated: Buffer | null }>(
    'select id, summary as plain, deflated_summary as deflated from stories where title = ?',
    title,
  )!;

const getSummary = (app: TestApp, title: string) =>
  app.listStories().find((each) => each.title === title)?.summary;

test('a long summary is compressed, and is displayed and searched unchanged', async () => {
  const { desk: app, importEntries } = await createAppAfterFirstFetch();
  await importEntries([createEntry('Bridge', { summary: LONG_SUMMARY })]);
  const { plain, deflated } = getStoredRow(app, 'Bridge');
  expect(plain).toBeNull();
  expect(deflated?.length).toBeLessThan(Buffer.byteLength(LONG_SUMMARY) * 0.8);
  expect(getSummary(app, 'Bridge')).toBe(LONG_SUMMARY);
  const { stories } = await (await app.api.search.$get({ query: { q: 'muhlenstrasse' } })).json();
  expect(stories).toMatchObject([{ title: 'Bridge', passage: expect.stringContaining('Mühlenstraße') }]);
});

test('a first read stores its backlog as text', async () => {
  const { desk: app } = await createAppAfterFirstFetch([createEntry('Bridge', { summary: LONG_SUMMARY })]);
  expect(getStoredRow(app, 'Bridge')).toMatchObject({ plain: LONG_SUMMARY, deflated: null });
});

test('rewriting a summary between long and short sets only one column, and keeps each version', async () => {
  const { desk: app, importEntries } = await createAppAfterFirstFetch([
    createEntry('Bridge', { summary: LONG_SUMMARY }),
  ]);
  const summaries = [
    `Korrektur vom Abend: ${LONG_SUMMARY}`,
    'Die Meldung wurde zurückgezogen.',
    `Neu gefasst am Morgen: ${LONG_SUMMARY}`,
  ];
  for (const summary of summaries) {
    await importEntries([createEntry('Bridge', { summary })]);
    const { plain, deflated } = getStoredRow(app, 'Bridge');
    expect(getSummary(app, 'Bridge')).toBe(summary);
    expect(plain === null).not.toBe(deflated === null);
  }
  const versions = listStoryTextVersions(app.db, getStoredRow(app, 'Bridge').id);
  expect(versions.map(({ summary }) => summary)).toEqual([LONG_SUMMARY, ...summaries]);
});

test('erasing a publisher leaves no bytes of a deflated summary in the database', async () => {
  const { desk: app, importEntries } = await createAppAfterFirstFetch();
  await importEntries([createEntry('Bridge', { summary: LONG_SUMMARY })]);
  const { deflated } = getStoredRow(app, 'Bridge');
  expect(app.db.sqlite.serialize().includes(deflated!)).toBe(true);
  await app.api.exclusions.erase.$post({ json: { scope: 'paper.localhost' } });
  expect(app.db.sqlite.serialize().includes(deflated!)).toBe(false);
});

test('a corrupt summary reads as null without affecting other stories', async () => {
  const { desk: app, importEntries } = await createAppAfterFirstFetch();
  await importEntries([createEntry('Bridge', { summary: LONG_SUMMARY })]);
  app.db.run("update stories set deflated_summary = x'ffff' where title = 'Bridge'");
  expect(app.listTitles()).toEqual(['Bridge', 'Opening']);
  expect(getSummary(app, 'Bridge')).toBeNull();
});
