import { expect, test } from 'vitest';
import { createBackup, restoreFromBackup } from '../../../src-main/modules/backups/service.ts';
import { eraseScope } from '../../../src-main/modules/publishers/erasure/service.ts';
import { takeDownItem } from '../../../src-main/modules/publishers/takedowns/service.ts';
import { createAnnotationFixture } from '../../support/annotations.ts';
import { CONCERT, createTownFixture } from '../../support/town.ts';
import { findFilesContaining } from '../publishers/support.ts';

const TITLE = 'Zyxwitness accuses the mayor';

test.each(['takedown', 'erasure'])(
  'undo restores nothing of a story after its %s, or after a restore',
  async (removal) => {
    const {
      app,
      publishEntries: publish,
      getStoryId: idOf,
      setVerdict: decide,
      addNote: note,
      setTag: tag,
    } = await createAnnotationFixture(['courier']);
    await publish('courier', { title: TITLE });
    const id = idOf(TITLE);
    const actions = [
      await decide(id, 'kept', TITLE),
      await decide(id, 'spiked'),
      await note(id, TITLE),
      await tag([id], 'Council'),
    ];
    const backup = await createBackup(app, 'manual');
    const expectNothingRestored = async (code: string) => {
      for (const { undo } of actions)
        expect(await (await app.api.undo.$post({ json: { undo } })).json()).toEqual({ problem: { code } });
      await app.jobs.catchUp();
      expect(app.listTitles()).toEqual([]);
      expect(findFilesContaining(app.dataDir, 'yxwitness')).toEqual([]);
    };
    if (removal === 'takedown') await takeDownItem(app, app.user, { type: 'story', id });
    else await eraseScope(app, app.user, 'courier.localhost');
    await expectNothingRestored('undoConflict');
    await restoreFromBackup(app, backup.file);
    await expectNothingRestored('undoExpired');
  },
);

test.each(['takedown', 'erasure'])('undo restores nothing of an event after its %s', async (removal) => {
  const town = createTownFixture();
  await town.addCalendar('hall', [{ ...CONCERT, SUMMARY: 'Zyxkonzert' }]);
  await town.crawl();
  const id = town.getEventId('Zyxkonzert');
  const actions = [await town.setVerdict('approve', id), await town.setVerdict('reject', id)];
  await createBackup(town, 'manual');
  if (removal === 'takedown') await takeDownItem(town, town.user, { type: 'event', id });
  else await eraseScope(town, town.user, 'hall.localhost');
  for (const { undo } of actions)
    expect(await (await town.api.undo.$post({ json: { undo } })).json()).toEqual({
      problem: { code: 'undoExpired' },
    });
  await town.jobs.catchUp();
  expect(town.getStates()).toEqual({});
  expect(findFilesContaining(town.dataDir, 'yxkonzert')).toEqual([]);
});

test('an action id from before a restore does not undo an action made after it', async () => {
  const {
    app,
    publishEntries: publish,
    getStoryId: idOf,
    setVerdict: decide,
  } = await createAnnotationFixture(['courier']);
  await publish('courier', { title: TITLE });
  const backup = await createBackup(app, 'manual');
  const { undo } = await decide(idOf(TITLE), 'spiked');
  await restoreFromBackup(app, backup.file);
  await decide(idOf(TITLE), 'kept');
  expect(await (await app.api.undo.$post({ json: { undo } })).json()).toEqual({
    problem: { code: 'undoExpired' },
  });
  expect(app.listStories()).toMatchObject([{ state: 'kept' }]);
});
