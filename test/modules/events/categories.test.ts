import { describe, expect, test } from 'vitest';
import { listCategories } from '../../../src-main/modules/events/categories/queries.ts';
import { importLegacyCategories } from '../../../src-main/modules/events/categories/upgrade.ts';
import { listTownEventIds } from '../../../src-main/modules/events/queries/records.ts';
import { takeDownEvent } from '../../../src-main/modules/events/queries/removal.ts';
import { refreshEvents } from '../../../src-main/modules/events/queries/views.ts';
import { getAgendaSourceStatus } from '../../../src-main/modules/events/towns/service.ts';
import { editSource } from '../../../src-main/modules/sources/create-source.ts';
import { saveSettings } from '../../../src-main/platform/database/settings.ts';
import { LANGUAGES } from '../../../src-main/shared/language.ts';
import { createCategoryFixture, createEntry } from '../../support/categories.ts';

async function createApp(...entries: Record<string, string | undefined>[]) {
  const app = createCategoryFixture();
  await app.importCalendar('a', ...entries);
  return app;
}

describe('the list', () => {
  test('has under 20 distinct default names in each language, and follows the language setting', async () => {
    const app = await createApp(createEntry('Konzert'));
    for (const language of LANGUAGES)
      expect(new Set(listCategories(app.db, language).map(({ name }) => name)).size).toBe(19);
    await app.setVerdict('approve', 1);
    saveSettings(app.db, { 'desk.language': 'fr' });
    await app.jobs.catchUp();
    expect(app.listEvents()).toMatchObject([{ state: 'approved', category: 'Musique' }]);
  });

  test('a rename keeps the slug, and a merge moves edits, defaults and approvals until it is undone', async () => {
    const app = await createApp(createEntry('Konzert'), createEntry('Nova'), createEntry('Ypsilon'));
    editSource(app, 1, { agenda: { defaultCategory: 'Music' } });
    await app.setCategory('Nova', 'musik');
    await app.setVerdict('approve', 1, 2, 3);
    await app.renameCategory(app.getCategoryId('music'), 'Gigs');
    await app.api.categories.$post({ json: { name: 'Music' } });
    expect(listCategories(app.db).filter(({ slug }) => slug.startsWith('music'))).toMatchObject([
      { slug: 'music', name: 'Gigs' },
      { slug: 'music-2', name: 'Music' },
    ]);
    const expectCategory = (category: string | null) => {
      expect(app.listEvents()).toMatchObject(Array(3).fill({ state: 'approved', category }));
      expect(app.listPublished()).toMatchObject(Array(3).fill({ category }));
      expect(getAgendaSourceStatus(app, 1).defaultCategory).toBe(category);
    };
    expectCategory('Gigs');
    const merge = await app.removeCategory(app.getCategoryId('music'), app.getCategoryId('film'));
    expectCategory('Film');
    const deletion = await app.removeCategory(app.getCategoryId('film'), null);
    expectCategory(null);
    await app.undo(deletion);
    await app.undo(merge);
    expectCategory('Gigs');
  });

  test('an added category attracts unapproved events by title and label, and can be moved to the top', async () => {
    const app = await createApp(createEntry('Seniors lunch'), createEntry('Nova', { CATEGORIES: 'Senior' }));
    const { id } = await (await app.api.categories.$post({ json: { name: 'Seniors' } })).json();
    expect(app.getCategories()).toEqual({ 'Seniors lunch': 'Seniors', Nova: 'Seniors' });
    await app.api.categories.order.$post({ json: { ids: [id] } });
    expect(listCategories(app.db).slice(0, 2)).toMatchObject([{ name: 'Seniors' }, { name: 'Music' }]);
  });

  test('rejects an empty or duplicate name, a merge into itself, and an undo that would duplicate a name', async () => {
    const app = await createApp();
    expect(await app.renameCategory(1, ' ')).toMatchObject({ problem: { code: 'categoryBadName' } });
    expect(await app.renameCategory(1, 'cinéma')).toMatchObject({ problem: { code: 'categoryExists' } });
    expect(await app.removeCategory(1, 1)).toMatchObject({ problem: { code: 'categoryMergeTarget' } });
    const deletion = await app.removeCategory(1, null);
    await app.renameCategory(2, 'Music');
    expect(await app.undo(deletion)).toMatchObject({ problem: { code: 'undoConflict' } });
  });
});

describe('source labels', () => {
  const ENTRIES = [
    createEntry('Nova', { CATEGORIES: 'Featured,Adults', 'CATEGORIES;LANGUAGE=en': 'Live Music' }),
    createEntry('Ypsilon', { CATEGORIES: 'Featured' }),
    createEntry('Chess night', { CATEGORIES: 'Community' }),
  ];

  test('all of them count, and a vague one yields to the title', async () => {
    const app = await createApp(...ENTRIES);
    expect(app.getCategories()).toEqual({ Nova: 'Music', Ypsilon: null, 'Chess night': 'Games & quizzes' });
    const mappings = await (await app.api.categories.labels.$get()).json();
    expect(mappings).toHaveLength(4);
    expect(mappings[0]).toEqual({
      label: 'Featured',
      sourceNames: ['a'],
      eventCount: 2,
      categoryId: null,
      isManual: false,
    });
  });

  test('a new mapping or new labels change only unapproved events', async () => {
    const app = await createApp(...ENTRIES);
    await app.setVerdict('approve', app.getEventId('Nova'));
    const mapping = await app.mapLabel('featured', app.getCategoryId('film'));
    expect(app.getCategories()).toMatchObject({ Nova: 'Music', Ypsilon: 'Film' });
    await app.importCalendar('a', createEntry('Nova', { CATEGORIES: 'Sport' }), ...ENTRIES.slice(1));
    expect(app.getStates().Nova).toBe('approved');
    expect(app.getPublishedCategories()).toEqual({ Nova: 'Music' });
    await app.undo(mapping);
    expect(app.getCategories().Ypsilon).toBeNull();
  });
});

describe('learning', () => {
  const TITLES = ['Blaue Stunde am See 1', 'Blaue Stunde am See 2', 'Blaue Stunde Spezial', 'Stunde Null'];
  const createEntries = () => TITLES.map((title, index) => createEntry(title, {}, 20 + index));
  const listNames = (app: Awaited<ReturnType<typeof createApp>>) =>
    app.listEvents().map(({ category }) => category);

  test('a correction passes to similar titles and later imports, and an undo unlearns it', async () => {
    const app = await createApp(...createEntries());
    const correction = await app.setCategory(TITLES[0], 'Film');
    await app.importCalendar('b', createEntry('Blaue Stunde am See 9', {}, 28));
    expect(listNames(app)).toEqual(['Film', 'Film', 'Film', null, 'Film']);
    expect((await app.getDetail(2)).origins.category).toEqual({ kind: 'learned' });
    expect(app.listEvents().flatMap(({ warnings }) => warnings)).toEqual([]);
    await app.undo(correction);
    expect(listNames(app)).toEqual([null, null, null, null, null]);
  });

  test('an approved event is unchanged until an editor applies the suggestions', async () => {
    const app = await createApp(...createEntries());
    await app.setVerdict('approve', 2);
    await app.setCategory(TITLES[0], 'Film');
    expect(app.listEvents()[1]).toMatchObject({ state: 'approved', category: null });
    expect(await (await app.api.categories.overview.$get()).json()).toMatchObject({ fillableCount: 1 });
    await app.api.categories.fill.$post();
    expect(app.listPublished()).toMatchObject([{ category: 'Film', detailsChanged: false }]);
  });

  test('a takedown removes the example and what was learnt from it', async () => {
    const app = await createApp(...createEntries());
    await app.setCategory(TITLES[0], 'Film');
    app.db.transaction(() => takeDownEvent(app.db, 1));
    expect(app.db.all('select * from category_examples')).toEqual([]);
    expect(listNames(app)).toEqual([null, null, null]);
  });

  test('a new date inherits the approval and the correction of its repeats', async () => {
    const dates = [20, 21, 22].map((day) => createEntry('Konzert', {}, day));
    const app = await createApp(...dates.slice(0, 2));
    await app.setVerdict('approve', 1);
    await app.setCategory('Konzert', 'Religion');
    await app.importCalendar('a', ...dates);
    expect(app.listPublished()).toMatchObject(Array(3).fill({ category: 'Religion' }));
  });
});

test('free-text categories of an earlier version join the list, and their events are published unchanged', async () => {
  const entries = ['Nova', 'Ypsilon', 'Zeta', 'Konzert'].map((title) => createEntry(title));
  const app = await createApp(...entries);
  await app.setVerdict('approve', 1, 2, 3, 4);
  app.db.transaction(() => {
    // The decisions as format 14 stored them.
    app.db.sqlite.exec(`update events set decision = json_remove(decision, '$.category');
      update events set decision = json_set(decision, '$.seen.details.category', 'Kids Programs') where id = 1;
      update events set decision = json_set(decision, '$.seen.details.category', 'Film') where id = 2;
      update events set decision = json_set(decision, '$.edits', json('{"category":{"userId":1,"at":0,"value":"Brauchtum"}}')) where id = 3`);
    importLegacyCategories(app.db);
    refreshEvents(app.db, listTownEventIds(app.db, 1));
  });
  await app.importCalendar('a', { ...entries[0], CATEGORIES: 'Kids Programs,Music' }, ...entries.slice(1));
  await app.importCalendar('b', createEntry('Omega', { CATEGORIES: 'Kids Programs' }));
  expect(app.getPublishedCategories()).toEqual({
    Nova: 'Kids Programs',
    Ypsilon: 'Film',
    Zeta: 'Brauchtum',
    Konzert: null,
  });
  expect(app.getStates().Nova).toBe('approved');
  expect(app.getCategories().Omega).toBe('Children & family');
  const { categories } = await (await app.api.categories.overview.$get()).json();
  expect(categories.slice(19)).toMatchObject([
    { name: 'Brauchtum', isLegacy: false },
    { name: 'Kids Programs', isLegacy: true, suggestedId: app.getCategoryId('family') },
  ]);
  await app.renameCategory(categories[19].id, 'Tradition');
  expect(app.getPublishedCategories().Zeta).toBe('Tradition');
});

test('a price in the text fills an empty price, but not that of an event approved without it', async () => {
  const entries = [
    createEntry('Nova', { DESCRIPTION: 'Eintritt frei' }),
    createEntry('Ypsilon', { DESCRIPTION: 'Tickets $15', 'X-COST': '$12' }),
  ];
  const app = await createApp(...entries);
  await app.setVerdict('approve', 1, 2);
  expect(app.listPublished()).toMatchObject([{ price: 'Eintritt frei' }, { price: '$12' }]);
  app.db.sqlite.exec(`update events set decision = json_remove(decision, '$.seen.textPrice');
    update event_listings set listing = json_remove(listing, '$.textPrice'), fingerprint = 0`);
  await app.importCalendar('a', ...entries);
  expect(app.listEvents()[0]).toMatchObject({ state: 'approved', price: null });
});
