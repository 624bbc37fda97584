import { expect, test } from 'vitest';
import { createVettingFixture } from '../../support/vetting.ts';

const READING = { UID: 'r', SUMMARY: 'Lesung', LOCATION: 'Bibliothek', DTSTART: '20260326T190000' };

test.each([
  ['a', 'b'],
  ['b', 'a'],
])('%s drops a pending event and %s moves it past the DST change', async (dropping, moving) => {
  const app = createVettingFixture();
  await app.importCalendar('a', READING);
  await app.importCalendar('b', READING);
  await app.importCalendar(dropping);
  await app.importCalendar(moving, { ...READING, DTSTART: '20260402T190000' });
  await app.setVerdict('approve', app.getEventId('Lesung'));
  expect(app.listPublishedStarts()).toEqual(['04-02 19:00']);
});

test('a title label cancels a series whose rejection was undone', async () => {
  const app = createVettingFixture();
  const series = { ...READING, RRULE: 'FREQ=WEEKLY;COUNT=2' };
  await app.importCalendar('a', series);
  await app.setVerdict('approve', app.getEventId('Lesung'));
  await app.undo(await app.setVerdict('reject', app.getEventId('Lesung')));
  await app.importCalendar('a', { ...series, SUMMARY: 'Lesung [ANNULÉ]' });
  expect(app.listPublished().map(({ status }) => status)).toEqual(['cancelled', 'cancelled']);
});

test('a series that is cancelled and listed under a new UID is not published as cancelled', async () => {
  const app = createVettingFixture();
  const series = { ...READING, RRULE: 'FREQ=WEEKLY;COUNT=2' };
  await app.importCalendar('a', series);
  await app.setVerdict('approve', app.getEventId('Lesung'));
  await app.importCalendar('a', { ...series, STATUS: 'CANCELLED' }, { ...series, UID: 'new' });
  expect(app.listPublished().map(({ status }) => status)).toEqual(['scheduled', 'scheduled']);
});
