import { expect, test } from 'vitest';
import { createBackup, restoreFromBackup } from '../../../src-main/modules/backups/service.ts';
import { takeDownEvent } from '../../../src-main/modules/events/queries/removal.ts';
import { createEntry } from '../../support/categories.ts';
import { createRegionFixture } from '../../support/region.ts';

/** Source 1 lists one title at `location`, on two days at first. */
async function createRepeats(location: string) {
  const app = createRegionFixture();
  const days = [20];
  async function addDate() {
    app.clock.advance(1000);
    days.push(20 + days.length);
    await app.importCalendar(1, ...days.map((day) => createEntry('Vorlesen', { LOCATION: location }, day)));
  }
  await addDate();
  const listDates = () => app.db.column(`select state || ' ' || town_id from event_views order by event_id`);
  return { ...app, addDate, listDates };
}

test('a new date does not follow the move of one date', async () => {
  const app = await createRepeats('Roxy');
  await app.moveEvent(2, 2, 'date');
  await app.addDate();
  expect(app.listDates()).toEqual(['pending 0', 'pending 2', 'pending 0']);
});

test('undoing a move takes it back from the dates that inherited it', async () => {
  const app = await createRepeats('Roxy, Neustadt');
  await app.setVerdict('approve', 1);
  const move = await app.moveEvent(1, 2);
  await app.addDate();
  expect(app.listDates()).toEqual(Array(3).fill('approved 2'));
  await app.undo(move);
  await app.addDate();
  expect(app.listDates()).toEqual(Array(4).fill('approved 1'));
});

test('a deleted rule gives new dates no town', async () => {
  const app = await createRepeats('Roxy');
  const rule = await app.addRule({ venue: 'Roxy', action: 'town', targetId: 2 });
  await app.addDate();
  await app.removeRule(rule.id);
  await app.addDate();
  expect(app.listDates()).toEqual([...Array(3).fill('pending 2'), 'pending 0']);
});

test('a rule approves the new dates of an edited and moved row, but only until it is deleted', async () => {
  const app = await createRepeats('Roxy, Neustadt');
  const rule = await app.addRule({ sourceId: 1, action: 'approve' });
  await app.editEvent(1, { set: { price: '5 €' } });
  await app.moveEvent(1, 2);
  await app.addDate();
  await app.removeRule(rule.id);
  await app.addDate();
  expect(app.listDates()).toEqual([...Array(3).fill('approved 2'), 'pending 2']);
  expect(app.listEventDates().map(({ price }) => price)).toEqual(Array(4).fill('5 €'));
});

test('the takedown of a row covers what a venue merged into it and its new dates, also after a restore', async () => {
  const app = await createRepeats('Lesesaal der Stadtbibliothek Nord, Neustadt');
  const copies = [20, 21].map((day) => createEntry('Vorlesen', { LOCATION: 'Bücherei Nord, Neustadt' }, day));
  await app.importCalendar(2, ...copies);
  await app.addRule({ words: 'Vorlesen', action: 'approve' });
  const backup = await createBackup(app, 'manual');
  const { venues } = app.api['event-suggestions'];
  await venues.$post({ json: { suggestions: await (await venues.$get({ query: {} })).json() } });
  expect(app.listDates()).toHaveLength(2);
  app.db.transaction(() => takeDownEvent(app.db, 1));
  await app.addDate();
  await app.importCalendar(2, ...copies);
  expect(app.listDates()).toEqual([]);
  await restoreFromBackup(app, backup.file);
  expect(app.listDates()).toEqual([]);
});
