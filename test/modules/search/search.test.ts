import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY, formatIsoInstant } from '../../../src-main/shared/units.ts';
import { addTag } from '../../../src-main/modules/annotations/queries/tags.ts';
import { createCliRunner } from '../../support/cli.ts';
import { fetchHitCounts } from '../../support/hit-counts.ts';
import { createFeedFixture, createPressRelease } from '../../support/feed-fixture.ts';

async function createSearchFixture() {
  const fixture = await createFeedFixture(['echo', 'phare']);
  await fixture.publishEntries('echo', { title: 'Müller', summary: 'Die Große Straße bleibt gesperrt.' });
  await fixture.publishEntries('echo', {
    title: 'Budget',
    summary: 'The town hall passed the climate budget.',
  });
  fixture.app.clock.advance(3 * DAY);
  await fixture.publishEntries('phare', {
    title: 'École',
    summary: 'L’école du cœur de ville, dit M. Mueller.',
  });
  await fixture.publishEntries('phare', { title: 'Hall', summary: 'A hall for the town; la cour reste.' });
  const fetchSearchPage = async (q, extraQuery = {}) =>
    (await fixture.app.api.search.$get({ query: { q, ...extraQuery } })).json();
  const searchTitles = async (q, extraQuery = {}) =>
    (await fetchSearchPage(q, extraQuery)).stories.map(({ title }) => title);
  return { ...fixture, fetchSearchPage, searchTitles };
}

test('supports terms, phrases, OR, negation and prefixes, ignoring case and diacritics', async () => {
  const { searchTitles } = await createSearchFixture();
  const expected = {
    MUELLER: ['École', 'Müller'],
    'müller -ecole': ['Müller'],
    'grosse STRASSE': ['Müller'],
    "l'ecole": ['École'],
    coeur: ['École'],
    'town hall': ['Hall', 'Budget'],
    '"town hall"': ['Budget'],
    '«town hall': ['Budget'],
    'town climate OR cour': ['Hall', 'Budget'],
    '(town climate) ODER ville': ['École', 'Budget'],
    'town NOT "town hall"': ['Hall'],
    '-(town OR ville)': ['Müller'],
    'clim*': ['Budget'],
    clim: [],
    'title:budget': ['Budget'],
    'title:town': [],
    'Titel:(hall OR mueller)': ['Hall', 'Müller'],
    'town -titre:"hall"': ['Budget'],
  };
  for (const [q, titles] of Object.entries(expected)) expect(await searchTitles(q), q).toEqual(titles);
});

test('any input within the limits is a valid query', async () => {
  const { app } = await createSearchFixture();
  const piece = fc.oneof(
    fc.constantFrom(
      '"',
      '(',
      ')',
      '-',
      '*',
      ' ',
      ' OR ',
      ' NOT ',
      'NEAR',
      "'",
      ':',
      '^',
      '\0',
      'ü',
      'town',
      '\ue000',
    ),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  const isAccepted = async (pieces) => (await app.api.search.$get({ query: { q: pieces.join('') } })).ok;
  await fc.assert(fc.asyncProperty(fc.array(piece, { maxLength: 30 }), isAccepted), {
    seed: 1,
    numRuns: 300,
  });
  for (const piece of ['(a) -', 'üü OR ', 'a-', '-ü ', 'ss', 'grüße-übel-öl-bär '])
    expect(await isAccepted(Array(100).fill(piece))).toBe(true);
});

test('filters for source, folder, date and state', async () => {
  const { app, searchTitles, publishers: outlets, getStoryId: idOf } = await createSearchFixture();
  const today = formatIsoInstant(app.clock.now()).slice(0, 10);
  const yesterday = formatIsoInstant(app.clock.now() - DAY).slice(0, 10);
  await app.api.stories.verdicts.$post({ json: { ids: [idOf('Budget')], state: 'kept' } });

  expect(await searchTitles('town', { sourceId: outlets.echo.id })).toEqual(['Budget']);
  expect(await searchTitles('', { folderId: app.getSource(outlets.phare.id).folderId })).toEqual([
    'Hall',
    'École',
  ]);
  expect(await searchTitles('town', { from: today, to: today })).toEqual(['Hall']);
  expect(await searchTitles('town', { to: yesterday })).toEqual(['Budget']);
  expect(await searchTitles('town', { view: 'kept' })).toEqual(['Budget']);
  expect(await searchTitles('town', { view: 'snoozed' })).toEqual([]);

  // A folder with many sources uses a different query plan.
  for (let n = 0; n < 40; n++) app.addSource(outlets.echo.site.url(`/${n}`), { folder: 'echo folder' });
  expect(await searchTitles('town', { folderId: app.getSource(outlets.echo.id).folderId })).toEqual([
    'Budget',
  ]);
});

test('notes and tags are searched, and a row shows the matching passage', async () => {
  const { app, fetchSearchPage, searchTitles, getStoryId: idOf } = await createSearchFixture();
  await app.api.stories.verdicts.$post({
    json: { ids: [idOf('Hall')], state: 'kept', note: 'Ring the mayor' },
  });
  addTag(app.db, [idOf('Müller')], 'Town', app.user.id);

  expect((await fetchSearchPage('mayor')).stories).toMatchObject([
    { title: 'Hall', passage: 'Ring the mayor' },
  ]);
  expect(await searchTitles('town')).toEqual(['Hall', 'Budget', 'Müller']);
  expect(await searchTitles('', { tag: 'town' })).toEqual(['Müller']);
  expect(await searchTitles('', { tag: 'unknown' })).toEqual([]);
});

test('an excluded publisher is omitted from the results', async () => {
  const { app, searchTitles } = await createSearchFixture();
  await app.api.exclusions.$post({ json: { scope: 'phare.localhost' } });
  expect(await searchTitles('town')).toEqual(['Budget']);
});

test('pagination is contiguous, and its snapshot excludes newer stories', async () => {
  const { fetchSearchPage, searchTitles, publishEntries: publish } = await createSearchFixture();
  const { next, asOf } = await fetchSearchPage('town', { limit: 1 });
  await publish('echo', { title: 'Town news' });
  expect(await searchTitles('town', { before: next, asOf })).toEqual(['Budget']);
  expect(await searchTitles('town', { asOf })).toEqual(['Hall', 'Budget']);
});

test('a group is one hit, and hits are counted by day', async () => {
  const { app, publishEntries: publish, searchTitles } = await createSearchFixture();
  await publish('echo', createPressRelease('Town bridge to close'));
  await publish('phare', createPressRelease('Town bridge shuts for weeks'));
  expect(await searchTitles('town')).toEqual(['Town bridge to close', 'Hall', 'Budget']);
  const { total, unit, bars } = await fetchHitCounts(app, 'town');
  expect([total, unit, bars.slice(-4).map(({ count }) => count)]).toEqual([3, 'day', [1, 0, 0, 2]]);
});

test('items --search lists every matching story', async () => {
  const { app } = await createSearchFixture();
  const { runJson: json } = createCliRunner(app.dataDir);
  expect((await json('items', '--search', 'mueller')).map(({ title }) => title)).toEqual(['École', 'Müller']);
  expect(await json('items', '--search', '-town "')).toHaveLength(2);
  expect(await json('items', '--search', '*')).toEqual([]);
});
