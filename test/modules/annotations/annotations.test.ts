import { expect, test } from 'vitest';
import { parseTagList } from '../../../src-main/modules/annotations/model.ts';
import { DAY } from '../../../src-main/shared/units.ts';
import { deleteStories } from '../../../src-main/modules/stories/queries/stories.ts';
import { addTag } from '../../../src-main/modules/annotations/queries/tags.ts';
import { createEntry } from '../../support/feeds.ts';
import { toIdParam, createUserClient, createAnnotationFixture } from '../../support/annotations.ts';
import { createPressRelease } from '../../support/feed-fixture.ts';

test('notes are shared and attributed; only the author can edit them, and an editor can delete them', async () => {
  const {
    app,
    publishEntries: publish,
    getStoryId: idOf,
    addNote: note,
    getAnnotations: annotations,
  } = await createAnnotationFixture();
  await publish('courier', createEntry('Budget'));
  const [author, other, editor] = [
    createUserClient(app, 'Town desk'),
    createUserClient(app, 'Sports desk'),
    createUserClient(app, 'Night editor', 'editor'),
  ];
  const { id } = await note(idOf('Budget'), ' Ask for the figures ', author);
  const editNoteAs = async (api) =>
    (await api.notes[':id'].$put({ ...toIdParam(id), json: { text: 'Got them' } })).json();
  const deleteNoteAs = async (api) => (await api.notes[':id'].$delete(toIdParam(id))).json();

  expect((await annotations(idOf('Budget'))).notes).toMatchObject([
    { by: 'Town desk', text: 'Ask for the figures', editedAt: null },
  ]);
  for (const refused of [editNoteAs(other), editNoteAs(editor), deleteNoteAs(other)])
    expect(await refused).toEqual({ problem: { code: 'notYourNote' } });
  await editNoteAs(author);
  expect((await annotations(idOf('Budget'))).notes).toMatchObject([
    { text: 'Got them', editedAt: app.clock.now() },
  ]);
  await deleteNoteAs(editor);
  expect(await editNoteAs(author)).toEqual({ problem: { code: 'noteGone' } });
});

test('a search finds a story by its note and its tag, for as long as it has them', async () => {
  const {
    app,
    publishEntries: publish,
    getStoryId: idOf,
    addNote: note,
    setTag: tag,
  } = await createAnnotationFixture();
  await publish('courier', createEntry('Budget'));
  const countHits = async (q: string) =>
    (await (await app.api.search.$get({ query: { q } })).json()).stories.length;
  const { id } = await note(idOf('Budget'), 'Ring Müller');
  await tag([idOf('Budget')], 'finance');
  expect([await countHits('mueller'), await countHits('finance')]).toEqual([1, 1]);
  await app.api.notes[':id'].$delete(toIdParam(id));
  await tag([idOf('Budget')], 'finance', false);
  expect([await countHits('mueller'), await countHits('finance')]).toEqual([0, 0]);
});

test('parsing a tag list removes duplicates', () => {
  expect(parseTagList(' #Rat #Schule; école, ECOLE ,, town  hall, año, ano, C#')).toEqual([
    'Rat',
    'Schule',
    'école',
    'town hall',
    'año',
    'ano',
    'C#',
  ]);
});

test('a tag keeps its first spelling, and undo reverts only the changed stories', async () => {
  const {
    app,
    publishEntries: publish,
    getStoryId: idOf,
    setTag: tag,
    listRows: rows,
  } = await createAnnotationFixture();
  await publish('courier', createEntry('One'), createEntry('Two'));
  const getTagsByTitle = async () =>
    Object.fromEntries((await rows()).map(({ title, marks }) => [title, marks.tags]));
  await tag([idOf('One')], 'Straße');
  const { undo } = await tag([idOf('One'), idOf('Two'), 404], 'strasse');
  expect(await getTagsByTitle()).toEqual({ One: ['Straße'], Two: ['Straße'] });
  await app.api.undo.$post({ json: { undo } });
  expect(await getTagsByTitle()).toEqual({ One: ['Straße'], Two: [] });
  await tag([idOf('One')], 'Straße', false);
  expect(await (await app.api.tags.$get()).json()).toEqual({ tags: [] });
  expect((await tag([idOf('One')], 'x'.repeat(61))).problem.code).toBe('tagTooLong');
});

test('annotations on one copy appear on the whole group until its publisher is excluded', async () => {
  const {
    app,
    publishEntries: publish,
    addNote: note,
    setTag: tag,
    listRows: rows,
  } = await createAnnotationFixture(['courier', 'herald']);
  await publish('courier', createPressRelease());
  await publish('herald', createPressRelease());
  const copy = app.listStories().find(({ source }) => source.title === 'herald').id;
  await note(copy, 'Theirs has the map');
  await tag([copy], 'roads');
  expect(await rows()).toMatchObject([
    { source: { title: 'courier' }, marks: { notes: 1, tags: ['roads'] } },
  ]);
  await app.api.exclusions.$post({ json: { scope: 'herald.localhost' } });
  expect(await rows()).toMatchObject([{ marks: { notes: 0, tags: [] } }]);
  expect((await note(copy, 'More')).problem.code).toBe('notFound');
});

test('removing a source permanently retains kept, annotated and cited stories', async () => {
  const {
    app,
    publishers: outlets,
    publishEntries: publish,
    getStoryId: idOf,
    addNote: note,
    setTag: tag,
    setVerdict: decide,
  } = await createAnnotationFixture();
  await publish(
    'courier',
    ...['Kept', 'Noted', 'Tagged', 'Cited', 'Ruled', 'Untouched'].map((name) => createEntry(name)),
  );
  await decide(idOf('Kept'), 'kept');
  await note(idOf('Noted'), 'Follow up');
  await tag([idOf('Tagged')], 'schools');
  await app.api.stories[':id'].citation.$post({ ...toIdParam(idOf('Cited')), json: { format: 'plain' } });
  addTag(app.db, [idOf('Ruled')], 'schools', null);
  await app.api.sources[':id'].$delete(toIdParam(outlets.courier.id));
  expect(app.listTitles()).toEqual(['Cited', 'Kept', 'Noted', 'Tagged']);

  app.clock.advance(31 * DAY);
  app.jobs.startDue();
  await app.jobs.waitUntilIdle();
  expect(app.listTitles()).toEqual(['Cited', 'Kept', 'Noted', 'Tagged']);
  expect(app.db.value('select count(*) from stories')).toBe(6);
});

test('deleting a story deletes all dependent rows', async () => {
  const {
    app,
    publishEntries: publish,
    getStoryId: idOf,
    addNote: note,
    setTag: tag,
    setVerdict: decide,
    updateLatestEntry: rewrite,
    createBriefing: briefing,
  } = await createAnnotationFixture();
  await publish('courier', createEntry('Budget'));
  const id = idOf('Budget');
  await Promise.all([note(id, 'Mine'), tag([id], 'money'), decide(id, 'kept')]);
  await briefing();
  await rewrite('courier', { title: 'Budget cut' });
  const countRows = () =>
    ['notes', 'taggings', 'versions', 'comebacks', 'handout_stories'].map((table) =>
      app.db.value(`select count(*) from ${table}`),
    );
  expect(countRows()).toEqual([1, 1, 1, 1, 1]);
  deleteStories(app.db, [id]);
  expect(countRows()).toEqual([0, 0, 0, 0, 0]);
});
