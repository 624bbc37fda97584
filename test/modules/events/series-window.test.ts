import { expect, test } from 'vitest';
import { DAY } from '../../../src-main/shared/units.ts';
import { CHOIR } from '../../support/town.ts';
import { createVettingFixture } from '../../support/vetting.ts';

const ENDLESS = { ...CHOIR, DTSTART: '20260301T190000', RRULE: 'FREQ=DAILY' };

async function createApprovedSeries() {
  const app = createVettingFixture();
  await app.importCalendar('a', ENDLESS);
  return { app, approval: await app.setVerdict('approve', 1) };
}

test('an edit and an approval can be undone after an import extended the series', async () => {
  const { app, approval } = await createApprovedSeries();
  const edit = await app.editEvent(1, { set: { price: '5 €' } });
  const dateCount = app.listPublished().length;
  // One date ends, and the import appends one.
  app.clock.advance(0.8 * DAY);
  await app.importCalendar('a', ENDLESS);
  await app.undo(edit);
  expect(app.listPublished().map(({ price }) => price)).toEqual(Array(dateCount).fill(null));
  expect(app.getStates()).toEqual({ Chor: 'approved' });
  await app.undo(approval);
  expect(app.getStates()).toEqual({ Chor: 'pending' });
});

test('undoing a rejection publishes the current window of the series', async () => {
  const { app } = await createApprovedSeries();
  app.clock.advance(100 * DAY);
  await app.importCalendar('a', ENDLESS);
  const dateCount = app.listPublished().length;
  const rejection = await app.setVerdict('reject', 1);
  app.clock.advance(0.8 * DAY);
  await app.importCalendar('a', ENDLESS);
  await app.undo(rejection);
  expect([app.getStates(), app.listPublished().length]).toEqual([{ Chor: 'approved' }, dateCount]);
});

test('an undo conflicts with a later approval of a changed series', async () => {
  const { app, approval } = await createApprovedSeries();
  await app.importCalendar('a', { ...ENDLESS, DTSTART: '20260301T200000' });
  await app.setVerdict('approve', 1);
  expect(await app.undo(approval)).toMatchObject({ problem: { code: 'undoConflict' } });
});

test.each([{ SUMMARY: 'Gala' }, { DTSTART: '20270310T150000' }])(
  'a date that enters the window with %j needs a review',
  async (override) => {
    const { app } = await createApprovedSeries();
    app.clock.advance(14 * DAY);
    const start = '20270310T190000';
    await app.importCalendar('a', ENDLESS, {
      ...CHOIR,
      RRULE: undefined,
      'RECURRENCE-ID': start,
      DTSTART: start,
      ...override,
    });
    const keys = app.listPublished().map(({ key }) => key);
    expect([keys.includes('2027-03-10'), keys.includes('2027-03-11')]).toEqual([false, true]);
    expect(app.getStates()).toEqual({ Chor: 'changed' });
  },
);

test('a source cancels a published date by EXDATE even if it added that date after the approval', async () => {
  const app = createVettingFixture();
  await app.importCalendar('a', CHOIR);
  await app.importCalendar('b', { ...CHOIR, RRULE: 'FREQ=WEEKLY;COUNT=2' });
  await app.setVerdict('approve', 1);
  await app.importCalendar('b', CHOIR);
  await app.importCalendar('b', { ...CHOIR, EXDATE: '20260318T190000' });
  expect(app.listPublished().map(({ status }) => status)).toEqual([
    'scheduled',
    'scheduled',
    'cancelled',
    'scheduled',
  ]);
});
