import { describe, expect, test } from 'vitest';
import { DAY } from '../../../src-main/shared/units.ts';
import { CHOIR, CONCERT } from '../../support/town.ts';
import { createVettingFixture, formatLocal, parseLocal } from '../../support/vetting.ts';

const MATINEE = { ...CONCERT, DTSTART: '20260320T100000', DTEND: '20260320T120000' };

const createWhen = (start: string, end?: string) => ({
  start: parseLocal(start),
  end: end ? parseLocal(end) : null,
  allDay: false,
});

describe('an edited start', () => {
  test('keeps the end that was saved with it when the source changes the duration', async () => {
    const app = createVettingFixture();
    await app.importCalendar('a', MATINEE);
    await app.setVerdict('approve', 1);
    const when = createWhen('03-20 14:00', '03-20 16:00');
    await app.editEvent(1, { set: { when } });
    await app.importCalendar('a', { ...MATINEE, DTEND: '20260320T110000' });
    expect(await app.getDetail(1)).toMatchObject({
      warnings: ['edit-outdated'],
      changes: [{ edited: when }],
    });
    await app.setVerdict('approve', 1);
    expect(app.listPublished()).toMatchObject([when]);
  });

  test('leaves each date of a series its own duration', async () => {
    const app = createVettingFixture();
    const series = { ...CHOIR, DTEND: '20260304T200000' };
    const longDate = {
      'RECURRENCE-ID': '20260311T190000',
      DTSTART: '20260311T190000',
      DTEND: '20260311T220000',
    };
    await app.importCalendar('a', series, { ...series, RRULE: undefined, ...longDate });
    await app.editEvent(1, { set: { when: createWhen('03-04 18:00', '03-04 19:00') } });
    const { dates } = await app.getDetail(1);
    expect(dates.slice(0, 2).map(({ end }) => formatLocal(end))).toEqual(['03-04 19:00', '03-11 21:00']);
  });

  test('does not suppress the warning when a second source moves the event afterwards', async () => {
    const app = createVettingFixture();
    await app.importCalendar('a', CONCERT);
    await app.importCalendar('b', CONCERT);
    await app.editEvent(1, { set: { when: createWhen('03-20 19:30') } });
    await app.importCalendar('b', { ...CONCERT, DTSTART: '20260327T200000' });
    expect(app.listEvents()[0].warnings).toEqual(['times-differ']);
    await app.editEvent(1, { set: { when: createWhen('03-20 19:00') } });
    expect(app.listEvents()[0].warnings).toEqual([]);
  });

  test('does not remove the event from Changed while the source lists a later date', async () => {
    const app = createVettingFixture();
    await app.importCalendar('a', CONCERT);
    await app.editEvent(1, { set: { when: createWhen('03-04 20:00') } });
    await app.setVerdict('approve', 1);
    await app.importCalendar('a', { ...CONCERT, DTSTART: '20260327T200000' });
    app.clock.advance(5 * DAY);
    expect((await app.fetchEventList({ queue: 'changed' })).events).toMatchObject([{ id: 1 }]);
  });
});

test('a hand-entered event keeps its fields on its date when a series is merged into it', async () => {
  const app = createVettingFixture();
  await app.importCalendar('a', CHOIR);
  await app.createEvent({ title: 'Chorabend', price: '8 €', dates: [createWhen('03-11 19:00')] });
  await app.mergeEvent(1, 2);
  await app.setVerdict('approve', 2);
  expect(app.listPublished().map(({ price }) => price)).toEqual([null, '8 €', null, null]);
});

describe('an edit of a series', () => {
  const listPricedStarts = (app: ReturnType<typeof createVettingFixture>) =>
    app
      .listPublished()
      .filter(({ price }) => price)
      .map(({ start }) => formatLocal(start));
  const CHOIR_STARTS = ['03-04 19:00', '03-11 19:00', '03-18 19:00', '03-25 19:00'];

  test('does not move to an earlier showing that the other side of a merge has', async () => {
    const app = createVettingFixture();
    await app.importCalendar('a', { ...CHOIR, LOCATION: 'Dom', RDATE: '20260311T150000' });
    await app.importCalendar('b', CHOIR);
    await app.editEvent(2, { set: { price: '5 €' } });
    await app.mergeEvent(2, 1);
    await app.setVerdict('approve', 1);
    expect(listPricedStarts(app)).toEqual(CHOIR_STARTS);
  });

  test('does not spread to a merged single event in a second merge', async () => {
    const app = createVettingFixture();
    await app.importCalendar('a', CONCERT);
    await app.importCalendar('b', CHOIR);
    await app.importCalendar('c', { ...CHOIR, LOCATION: 'Dom' });
    await app.editEvent(2, { set: { price: '5 €' } });
    await app.mergeEvent(2, 1);
    await app.mergeEvent(1, 3);
    await app.setVerdict('approve', 3);
    expect(listPricedStarts(app)).toEqual(CHOIR_STARTS);
  });
});
