import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { eraseScope } from '../../../src-main/modules/publishers/erasure/service.ts';
import { listInflections } from '../../../src-main/modules/search/model/inflections.ts';
import { findAllStoryIds } from '../../../src-main/modules/search/service.ts';
import { updateVocabulary } from '../../../src-main/modules/search/vocabulary-service.ts';
import { runWatchlists } from '../../../src-main/modules/watchlists/matching.ts';
import { upsertWatchlist } from '../../../src-main/modules/watchlists/service.ts';
import { createTestApp } from '../../support/app.ts';
import { createStoryInserter } from '../../support/archive.ts';
import { createCliRunner } from '../../support/cli.ts';
import { findFilesContaining } from '../publishers/support.ts';

const TITLES = {
  arrests: 'Zwei Festnahmen nach dem Böllerverbot in der Altstadt',
  arrest: 'Festnahme im Reisebüro: Die Pläne von Thomas Müller',
  waste: 'Der Müll und die Verbotszonen sind schon weg',
  fires: 'Les incendies dans le Var sont maîtrisés',
  elections: 'Las elecciones del domingo, por provincias',
  pot: 'The pot and the jackpot of the plane',
  poet: 'Poets planned to meet with the mayor',
  broadcast: 'Wie die Tagesschau seit Jahren Themen setzt',
  door: 'La porte de la mairie, mais sans clé',
};

function createArchive() {
  const app = createTestApp();
  const insertStory = createStoryInserter(app, 'paper.localhost', 'inbox');
  const names = new Map<number, string>();
  const addStories = () =>
    Object.entries(TITLES).map(([name, title]) => {
      const id = insertStory(app.clock.now(), { guid: name, title });
      names.set(id, name);
      return id;
    });
  const requestSearch = (q: string) => app.api.search.$get({ query: { q } });
  const search = async (q: string) =>
    (await (await requestSearch(q)).json()).stories.map(({ id }) => names.get(id));
  return { app, insertStory, addStories, requestSearch, search };
}

const EXPECTED_HITS = {
  Festnahme: ['arrests', 'arrest'],
  Festnahmen: ['arrests', 'arrest'],
  '"Festnahme"': ['arrest'],
  incendie: ['fires'],
  elección: ['elections'],
  '"elección"': [],
  plan: ['arrest', 'poet'],
  '*verbot': ['arrests'],
  '*verbot*': ['arrests', 'waste'],
  'title:*verbote': ['arrests'],
  '*buero': ['arrest'],
  'festnahme -*verbot': ['arrest'],
  '*nirgends': [],
  poet: ['poet'],
  'poet*': ['poet'],
  '*poet': ['poet'],
  pot: ['pot'],
  schoen: [],
  Müller: ['arrest'],
  '"thomas mueller"': ['arrest'],
  'title:boeller*': ['arrests'],
  Wien: [],
  Seite: [],
  '*haus': [],
  Thema: ['broadcast'],
  port: [],
  mai: [],
  portes: ['door'],
};

test('a word finds its forms in the language of each story, and quotes stay exact', async () => {
  const { addStories, search } = createArchive();
  addStories();
  for (const [q, expected] of Object.entries(EXPECTED_HITS)) expect(await search(q), q).toEqual(expected);
});

test.each([
  ['de', 'haus', 'hauser'],
  ['de', 'lehrerinnen', 'lehrerin'],
  ['de', 'zentren', 'zentrum'],
  ['de', 'bus', 'busse'],
  ['de', 'neue', 'neuer'],
  ['de', 'firma', 'firmen'],
  ['de', 'verletzte', 'verletzter'],
  ['de', 'preis', 'preise'],
  ['fr', 'mort', 'mortes'],
  ['fr', 'hôpitaux', 'hôpital'],
  ['fr', 'blessé', 'blessées'],
  ['es', 'juez', 'jueces'],
  ['es', 'detenidas', 'detenido'],
  ['en', 'cities', 'city'],
  ['en', 'closed', 'closing'],
  ['en', 'banned', 'ban'],
] as const)('in %s, %s and %s find each other', (language, word, form) => {
  expect(listInflections(word, language)).toContain(form);
  expect(listInflections(form, language)).toContain(word);
});

test.each([
  ['de', 'bau', 'bauer'],
  ['de', 'bayern', 'bayer'],
  ['de', 'ware', 'war'],
  ['fr', 'paris', 'pari'],
  ['fr', 'moi', 'mois'],
  ['en', 'new', 'news'],
  ['fr', 'port', 'porte'],
  ['es', 'caso', 'casa'],
  ['en', 'news', 'new'],
  ['en', 'plan', 'planes'],
] as const)('in %s, %s does not find %s', (language, word, other) => {
  expect(listInflections(word, language)).not.toContain(other);
});

test('a watchlist matches exactly the new stories that its query finds in the archive', async () => {
  const { app, addStories } = createArchive();
  const term = fc.constantFrom(...Object.keys(EXPECTED_HITS));
  const query = fc.array(fc.tuple(fc.constantFrom(' ', ' OR ', ' -'), term), { maxLength: 2 });
  const samples = fc.sample(fc.tuple(term, query), { numRuns: 120, seed: 15 });
  const queries = Array.from(samples, (parts) => parts.flat(2).join(''));
  const draft = { name: 'Watch', sourceId: null, folderId: null, notify: false, tag: null, mute: false };
  const watchlistIds = queries.map((each) =>
    upsertWatchlist(app, app.user.id, null, { ...draft, query: each }),
  );
  const storyIds = addStories();
  app.db.transaction(() => runWatchlists(app.db, storyIds, { now: app.clock.now(), isBacklog: false }));
  await updateVocabulary(app);
  for (const [index, each] of queries.entries()) {
    const hitIds = app.db.column(
      'select story_id from watch_hits where watchlist_id = ? order by 1 desc',
      watchlistIds[index],
    );
    expect(hitIds, each).toEqual(findAllStoryIds(app, each));
  }
});

test('a suffix finds a story stored after the last search, and nothing of an erased one stays', async () => {
  const { app, addStories, search } = createArchive();
  addStories();
  expect(await search('*verbot')).toHaveLength(1);
  createStoryInserter(app, 'other.localhost')(app.clock.now(), { guid: 'ban', title: 'Qvtanzverbot' });
  const { stdout } = await createCliRunner(app.dataDir).runCommand('items', '--search', '*verbot');
  expect(stdout).toContain('Qvtanzverbot');
  expect(findFilesContaining(app.dataDir, 'tobrevznatvq')).not.toEqual([]);

  await eraseScope(app, app.user, 'other.localhost');
  expect(await search('*verbot')).toEqual(['arrests']);
  expect(findFilesContaining(app.dataDir, 'tobrevznatvq')).toEqual([]);
});

test('a query past a limit is refused, not cut', async () => {
  const { app, insertStory, requestSearch } = createArchive();
  const listWords = (count: number) => Array.from({ length: count }, (_, index) => `w${index}ung`).join(' ');
  insertStory(app.clock.now(), { guid: 'long', title: 'Words', summary: listWords(2001) });
  const findProblemCode = async (q: string) => (await (await requestSearch(q)).json()).problem?.code;
  expect(await findProblemCode(listWords(100))).toBeUndefined();
  for (const q of [listWords(101), 'a'.repeat(2001), `${'('.repeat(9)}a`])
    expect(await findProblemCode(q)).toBe('queryTooLong');
  expect(await findProblemCode('*ung')).toBe('suffixTooCommon');
  expect(await findProblemCode('*0ung')).toBeUndefined();
});
