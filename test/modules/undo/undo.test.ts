import { expect, test } from 'vitest';
import { takeDownItem } from '../../../src-main/modules/publishers/takedowns/service.ts';
import { createUndoJobs } from '../../../src-main/modules/undo/jobs.ts';
import { DAY, HOUR } from '../../../src-main/shared/units.ts';
import { getStoryCounts } from '../../../src-main/modules/stories/queries/counts.ts';
import { listExclusions } from '../../../src-main/crawler/queries/exclusions.ts';
import { getRequest } from '../../../src-main/modules/publishers/requests/queries.ts';
import type { TestApp } from '../../support/app.ts';
import { createEntry } from '../../support/feeds.ts';
import { toIdParam, createUserClient, createAnnotationFixture } from '../../support/annotations.ts';
import { createPressRelease } from '../../support/feed-fixture.ts';

const getJson = async (request: Promise<Response>) => (await request).json();
const postUndo = (api: TestApp['api'], action: { undo: number }) =>
  getJson(api.undo.$post({ json: { undo: action.undo } }));

async function createFixture() {
  const fixture = await createAnnotationFixture(['courier', 'echo']);
  await fixture.publishEntries(
    'courier',
    createPressRelease('Harbour bridge to close for six weeks'),
    createEntry('Library'),
  );
  const { app, getStoryId: idOf, publishEntries: publish } = fixture;
  return {
    ...fixture,
    api: app.api,
    editor: createUserClient(app, 'Ben', 'editor'),
    id: idOf('Harbour bridge to close for six weeks'),
    otherId: idOf('Library'),
    getStory: (id: number) => getJson(app.api.stories[':id{[0-9]+}'].$get(toIdParam(id))),
    /** The copy is dated earlier, so it becomes the row of the group. */
    publishCopy: () => publish('echo', { ...createPressRelease(), date: app.clock.now() - HOUR }),
  };
}

test('undo reports a conflict and keeps a colleague’s later verdict and note', async () => {
  const { api, editor, id, setVerdict: decide, getStory } = await createFixture();
  const action = await decide(id, 'spiked');
  await editor.stories.verdicts.$post({ json: { ids: [id], state: 'kept', note: 'Front page' } });
  const response = await api.undo.$post({ json: action });
  expect([response.status, await response.json()]).toEqual([409, { problem: { code: 'undoConflict' } }]);
  expect(await getStory(id)).toMatchObject({ state: 'kept', verdict: { by: 'Ben', note: 'Front page' } });
});

test('a bulk undo skips the stories that another user has changed, and reports a partial result', async () => {
  const { api, editor, id, otherId, getStory } = await createFixture();
  const action = await getJson(api.stories.verdicts.$post({ json: { ids: [id, otherId], state: 'spiked' } }));
  await editor.stories.verdicts.$post({ json: { ids: [id], state: 'kept' } });
  expect(await postUndo(api, action)).toEqual({ kind: 'verdict', isPartial: true });
  expect([(await getStory(id)).state, (await getStory(otherId)).state]).toEqual(['kept', 'inbox']);
});

test('a verdict’s note survives the import of a copy, and undo reverts the whole group', async () => {
  const {
    app,
    api,
    id,
    setVerdict: decide,
    publishCopy,
    listRows: rows,
    getStory,
    createBriefing: briefing,
  } = await createFixture();
  const action = await decide(id, 'kept', 'Ring the mayor');
  await publishCopy();
  const [row] = await rows('kept');
  expect(row.id).not.toBe(id);
  expect((await getStory(row.id)).verdict.note).toBe('Ring the mayor');
  expect(await (await briefing()).text()).toContain('Ring the mayor');
  await postUndo(api, action);
  expect(app.listStories().map(({ state, verdict }) => [state, verdict])).toEqual(
    Array(3).fill(['inbox', null]),
  );
  expect(getStoryCounts(app.db)).toMatchObject({ inbox: 2, kept: 0 });
});

test('undoing a verdict on an archived story moves a later copy to the inbox', async () => {
  const { app, api, id, setVerdict: decide, publishCopy, getStory } = await createFixture();
  app.db.run("update queue set state = 'archive' where story_id = ?", id);
  const action = await decide(id, 'spiked');
  await publishCopy();
  await postUndo(api, action);
  expect(await getStory(id)).toMatchObject({ state: 'inbox', copies: 1 });
});

test('a note written for an earlier verdict stays on the story and out of the briefing', async () => {
  const { id, setVerdict: decide, getStory, createBriefing: briefing } = await createFixture();
  await decide(id, 'spiked', 'Not for us');
  await decide(id, 'kept');
  expect((await getStory(id)).verdict).toMatchObject({ note: 'Not for us', noteVerdict: null });
  expect(await (await briefing()).text()).not.toContain('Not for us');
});

test('a verdict’s note can be deleted, from the search index too, and restored', async () => {
  const { app, api, id, setVerdict: decide, publishCopy, getStory } = await createFixture();
  await decide(id, 'kept', 'Ring the mayor');
  await publishCopy();
  const getMatchCount = () =>
    app.db.value("select count(*) from story_search where story_search match 'mayor'");
  const action = await getJson(api.stories[':id']['verdict-note'].$delete(toIdParam(id)));
  expect([await getStory(id), getMatchCount()]).toMatchObject([
    { state: 'kept', verdict: { note: null } },
    0,
  ]);
  await postUndo(api, action);
  expect([(await getStory(id)).verdict.note, getMatchCount()]).toEqual(['Ring the mayor', 2]);
});

test('undoing the deletion of a colleague’s note restores its author and time', async () => {
  const { app, editor, id, addNote: note, getAnnotations: annotations } = await createFixture();
  const added = await note(id, 'Ask the port');
  const expected = await annotations(id);
  app.clock.advance(HOUR);
  await postUndo(editor, await getJson(editor.notes[':id'].$delete(toIdParam(added.id))));
  expect(await annotations(id)).toEqual(expected);
});

test('undoing a split is a conflict once the story has its own verdict', async () => {
  const { api, editor, id, publishCopy } = await createFixture();
  await publishCopy();
  const action = await getJson(api.groups[':id'].split.$post(toIdParam(id)));
  await editor.stories.verdicts.$post({ json: { ids: [id], state: 'kept' } });
  expect((await postUndo(api, action)).problem.code).toBe('undoConflict');
});

test('undoing a lift restores the exclusion’s author, time, note and erasure', async () => {
  const { app, api, editor } = await createFixture();
  const json = { scope: 'courier.localhost' };
  await editor.exclusions.$post({ json: { ...json, note: 'By letter' } });
  await editor.exclusions.erase.$post({ json });
  const expected = listExclusions(app.db);
  expect(expected).toMatchObject([{ by: 'Ben', erasedAt: expect.any(Number) }]);
  app.clock.advance(HOUR);
  await postUndo(api, await getJson(api.exclusions.lift.$post({ json })));
  expect(listExclusions(app.db)).toEqual(expected);
});

test('an exclusion is undone by an editor only, and a lift’s undo hides the stories again', async () => {
  const { app, api } = await createFixture();
  const json = { scope: 'courier.localhost' };
  const journalist = createUserClient(app, 'Ana');
  const exclusion = await getJson(journalist.exclusions.$post({ json }));
  expect((await postUndo(journalist, exclusion)).problem.code).toBe('notAllowed');
  await postUndo(api, await getJson(api.exclusions.lift.$post({ json })));
  expect(app.listTitles()).toEqual([]);
});

test('undoing a request’s deletion restores its id, author, deadline and closure', async () => {
  const { app, api, editor } = await createFixture();
  const json = {
    kind: 'takedown',
    target: 'x',
    sender: 'a',
    note: '',
    receivedAt: app.clock.now(),
  } as const;
  const { id } = await getJson(editor.requests.$post({ json }));
  await editor.requests[':id'].actions.$post({ ...toIdParam(id), json: { deed: 'close' } });
  const expected = getRequest(app.db, id);
  await postUndo(
    api,
    await getJson(api.requests[':id'].actions.$post({ ...toIdParam(id), json: { deed: 'discard' } })),
  );
  expect(getRequest(app.db, id)).toEqual(expected);
});

test('pausing and removing a source, deleting a watchlist and marking as read are undone in reverse order', async () => {
  const { app, api, publishers: outlets, id, listRows: rows } = await createFixture();
  const source = toIdParam(outlets.courier.id);
  const watchlist = await getJson(api.watchlists.$post({ json: { name: 'Port', query: 'harbour' } }));
  const getState = async () => [
    await rows(),
    await getJson(api.watchlists.$get()),
    app.getSource(outlets.courier.id),
  ];
  const expected = await getState();
  const actions = [
    await getJson(api.stories['read-marks'].$post({ json: { ids: [id], read: true } })),
    await getJson(api.watchlists[':id'].$delete(toIdParam(watchlist.id))),
    await getJson(api.sources[':id'].state.$post({ ...source, json: { action: 'pause' } })),
    await getJson(api.sources[':id'].$delete(source)),
  ];
  expect(await rows()).toEqual([]);
  for (const action of actions.reverse())
    expect(await postUndo(api, action)).toMatchObject({ isPartial: false });
  expect(await getState()).toEqual(expected);
});

test('a takedown deletes the text in undo records', async () => {
  const { app, api, id, setVerdict: decide, addNote: note, setTag: tag } = await createFixture();
  const actions = [await decide(id, 'kept', 'Quoted'), await note(id, 'Quoted'), await tag([id], 'Quoted')];
  await takeDownItem(app, app.user, { type: 'story', id });
  expect(app.db.all('select * from undo_changes')).toEqual([]);
  for (const action of actions) expect((await postUndo(api, action)).problem.code).toBe('undoConflict');
});

test('an undo record survives a restart, is used once, and expires after a day', async () => {
  const { app, id, otherId, setVerdict: decide } = await createFixture();
  const [first, second] = [await decide(id, 'kept'), await decide(otherId, 'kept')];
  const restarted = await app.restart();
  expect(await postUndo(restarted.api, second)).toEqual({ kind: 'verdict', isPartial: false });
  expect((await postUndo(restarted.api, second)).problem.code).toBe('undoExpired');
  restarted.clock.advance(DAY + HOUR);
  for (const job of createUndoJobs(restarted)) await job.run();
  expect((await postUndo(restarted.api, first)).problem.code).toBe('undoExpired');
});
