import { expect, test } from 'vitest';
import { MINUTE } from '../../../src-main/shared/units.ts';
import { MAX_VERSIONS } from '../../../src-main/modules/versions/model.ts';
import { getStoryCounts } from '../../../src-main/modules/stories/queries/counts.ts';
import { saveVersion } from '../../../src-main/modules/versions/queries.ts';
import { toIdParam, createAnnotationFixture } from '../../support/annotations.ts';
import { createPressRelease } from '../../support/feed-fixture.ts';

async function createAppWithStory() {
  const fixture = await createAnnotationFixture();
  await fixture.publishEntries('courier', {
    title: 'Two hurt in fire',
    summary: 'A shed burnt down. 2 comments',
  });
  return { ...fixture, id: fixture.getStoryId('Two hurt in fire') };
}

test('each version is stored with the time at which it was first seen', async () => {
  const {
    app,
    id,
    updateLatestEntry: rewrite,
    getVersions: history,
    listRows: rows,
  } = await createAppWithStory();
  const start = app.clock.now();
  await rewrite('courier', { title: 'Three hurt in fire' });
  await rewrite('courier', { summary: 'A barn burnt down.' });

  expect((await history(id)).versions).toEqual([
    { seenAt: start, title: 'Two hurt in fire', summary: 'A shed burnt down. 2 comments' },
    { seenAt: start + 10 * MINUTE, title: 'Three hurt in fire', summary: 'A shed burnt down. 2 comments' },
    { seenAt: start + 20 * MINUTE, title: 'Three hurt in fire', summary: 'A barn burnt down.' },
  ]);
  expect(await rows()).toMatchObject([{ id, marks: { changed: true, cameBack: false } }]);
});

test('a changed counter, markup, image or date creates no version', async () => {
  const {
    app,
    id,
    updateLatestEntry: rewrite,
    getVersions: history,
    setVerdict: decide,
    listRows: rows,
  } = await createAppWithStory();
  await decide(id, 'kept');
  await rewrite('courier', {
    summary: '<p>A <b>shed</b>  burnt down.</p><p>31 comments</p>',
    image: '/new.jpg',
    date: app.clock.now(),
  });

  expect((await history(id)).versions).toHaveLength(1);
  expect(await rows('kept')).toMatchObject([{ id, excerpt: expect.stringContaining('31 comments') }]);
});

test('a changed kept story is requeued as unread, and retains its keep time, note and briefing entry', async () => {
  const {
    app,
    id,
    updateLatestEntry: rewrite,
    getVersions: history,
    setVerdict: decide,
    listRows: rows,
    createBriefing: briefing,
  } = await createAppWithStory();
  const keptAt = app.clock.now();
  await decide(id, 'kept', 'Ask the brigade');
  await app.api.stories.read.$post({ json: { ids: [id], read: true } });
  await rewrite('courier', { title: 'Three hurt in fire' });
  await rewrite('courier', { title: 'Four hurt in fire' });

  expect(await rows()).toMatchObject([{ id, read: false, marks: { cameBack: true } }]);
  expect(getStoryCounts(app.db)).toMatchObject({ inbox: 1, kept: 0 });
  expect((await history(id)).comeback).toMatchObject({
    keptAt,
    rewrites: [{ before: { title: 'Two hurt in fire' }, after: { title: 'Four hurt in fire' } }],
  });
  expect(await (await briefing()).text()).toMatch(/Four hurt.*Changed at its source.*Ask the brigade/s);

  const countRequeued = async () => (await (await app.api.comebacks.count.$get()).json()).count;
  const { undo } = await decide(id, 'kept');
  expect(await countRequeued()).toBe(0);
  await app.api.stories.undo.$post({ json: { undo } });
  expect(await countRequeued()).toBe(1);
});

test.each(['spiked', 'duplicate'])('a story in state %s keeps that state when it changes', async (state) => {
  const { id, updateLatestEntry: rewrite, setVerdict: decide, listRows: rows } = await createAppWithStory();
  await decide(id, state);
  await rewrite('courier', { title: 'Three hurt in fire' });
  expect(await rows('all')).toMatchObject([{ state, marks: { changed: true } }]);
});

test('two alternating headlines requeue a story once each', async () => {
  const { id, updateLatestEntry: rewrite, setVerdict: decide, listRows: rows } = await createAppWithStory();
  const states = [];
  for (const title of ['Fire!', 'Two hurt in fire', 'Fire!', 'Two hurt in fire', 'One dead in fire']) {
    await decide(id, 'kept');
    await rewrite('courier', { title });
    states.push((await rows('all'))[0].state);
  }
  expect(states).toEqual(['inbox', 'inbox', 'kept', 'kept', 'inbox']);
});

test("a kept group is requeued when one copy changes, and names that copy's source", async () => {
  const {
    publishEntries: publish,
    updateLatestEntry: rewrite,
    setVerdict: decide,
    listRows: rows,
    getVersions: history,
  } = await createAnnotationFixture(['courier', 'herald']);
  await publish('courier', createPressRelease());
  await publish('herald', createPressRelease());
  const [{ id }] = await rows();
  await decide(id, 'kept');
  await rewrite('herald', { title: 'Harbour bridge to close for eight weeks' });

  expect(await rows()).toMatchObject([{ id, copies: 1, marks: { cameBack: true } }]);
  expect((await history(id)).comeback.rewrites).toMatchObject([{ source: 'herald' }]);
});

test('a requeued story survives the removal of its source', async () => {
  const {
    app,
    id,
    publishers: outlets,
    updateLatestEntry: rewrite,
    setVerdict: decide,
  } = await createAppWithStory();
  await decide(id, 'kept');
  await rewrite('courier', { title: 'Three hurt in fire' });
  await app.api.sources[':id'].$delete(toIdParam(outlets.courier.id));
  expect(app.listTitles()).toEqual(['Three hurt in fire']);
});

test('beyond MAX_VERSIONS, the first version and the latest ones are retained', async () => {
  const { app, id, getVersions: history } = await createAppWithStory();
  app.db.transaction(() => {
    for (let n = 0; n < 150; n++)
      saveVersion(app.db, id, { title: `Update ${n}`, summary: null }, app.clock.now() + n);
  });
  const titles = (await history(id)).versions.map(({ title }) => title);
  expect(titles).toHaveLength(MAX_VERSIONS + 1);
  expect([...titles.slice(0, 2), titles.at(-2)]).toEqual(['Update 0', 'Update 51', 'Update 149']);
});

test('a requeued story that is kept again and then returned to the inbox is no longer marked as requeued', async () => {
  const {
    id,
    updateLatestEntry: rewrite,
    setVerdict: decide,
    listRows: rows,
    createBriefing: briefing,
  } = await createAppWithStory();
  await decide(id, 'kept');
  await rewrite('courier', { title: 'Three hurt in fire' });
  await decide(id, 'kept');
  await decide(id, 'inbox');
  expect(await rows()).toMatchObject([{ marks: { cameBack: false } }]);
  expect((await briefing()).ok).toBe(false);
});
