import { describe, expect, test } from 'vitest';
import { DAY } from '../../../src-main/shared/units.ts';
import { parseTitleStatus } from '../../../src-main/modules/events/model/title-status.ts';
import { listTownEventIds } from '../../../src-main/modules/events/queries/records.ts';
import { refreshEvents } from '../../../src-main/modules/events/queries/views.ts';
import { CHOIR, CONCERT, MARKET } from '../../support/town.ts';
import { formatLocal, createVettingFixture, parseLocal } from '../../support/vetting.ts';

const CHOIR_NIGHT = { ...CHOIR, UID: 'night', RRULE: undefined, DTSTART: '20260311T190000' };

const createWhen = (start: string, end?: string) => ({
  start: parseLocal(start),
  end: end ? parseLocal(end) : null,
  allDay: false,
});
const formatSpan = ({ start, end }) => `${formatLocal(start)}–${end ? formatLocal(end).slice(6) : ''}`;

/** Creates an app in which source `a` lists `entries`, and applies `verdict`, if given, to the first event. */
async function createAppWithEntries(entries: object[], verdict?: 'approve' | 'reject') {
  const app = createVettingFixture();
  await app.importCalendar('a', ...(entries as Record<string, string>[]));
  if (verdict) await app.setVerdict(verdict, 1);
  return app;
}

describe('merging', () => {
  test('an edited copy of an approved event is only suggested, and a manual merge keeps its edits', async () => {
    const app = await createAppWithEntries([CONCERT]);
    await app.setVerdict('approve', 1);
    const copy = { ...CONCERT, SUMMARY: 'Musikabend', LOCATION: 'Halle' };
    await app.importCalendar('b', copy);
    const typed = { price: '12 €', description: 'Eigener Text' };
    await app.editEvent(2, { set: { title: 'Konzert', location: 'Stadthalle', ...typed } });
    await app.importCalendar('b', copy);
    expect(await app.getDetail(2)).toMatchObject({
      id: 2,
      state: 'pending',
      facts: typed,
      suggestions: [{ id: 1 }],
    });
    expect(app.listPublished()).toMatchObject([{ price: null, description: null }]);
    await app.mergeEvent(2, 1);
    expect(app.listPublished()).toMatchObject([{ eventId: 1, ...typed }]);
  });

  test.each(['approve', 'reject'] as const)(
    'a hand-entered match survives the verdict %s',
    async (verdict) => {
      const app = await createAppWithEntries([CONCERT], verdict);
      const typed = { title: 'Konzert', location: 'Stadthalle', price: '8 €' };
      expect(await app.createEvent({ ...typed, dates: [createWhen('03-20 20:00')] })).toMatchObject({
        ids: [2],
      });
      expect(await app.getDetail(2)).toMatchObject({
        state: 'pending',
        facts: typed,
        suggestions: [{ id: 1 }],
      });
      await app.mergeEvent(2, 1);
      expect((await app.getDetail(1)).facts).toMatchObject(typed);
    },
  );

  test.each(['unattended', 'series', 'single'])('edits stay on their date in a merge (%s)', async (mode) => {
    const app = await createAppWithEntries([CHOIR]);
    const night = { ...CHOIR_NIGHT, LOCATION: 'Dom' };
    await app.importCalendar('b', night);
    await app.editEvent(2, { set: { price: '5 €', when: createWhen('03-11 19:00', '03-11 22:00') } });
    if (mode === 'unattended') await app.importCalendar('b', CHOIR_NIGHT);
    else await (mode === 'series' ? app.mergeEvent(2, 1) : app.mergeEvent(1, 2));
    expect(app.listEvents()).toHaveLength(1);
    await app.setVerdict('approve', 1);
    expect(app.listPublished().map((date) => [formatSpan(date), date.price])).toEqual([
      ['03-04 19:00–', null],
      ['03-11 19:00–22:00', '5 €'],
      ['03-18 19:00–', null],
      ['03-25 19:00–', null],
    ]);
  });

  test('a run merged into its approved premiere keeps all dates, and the premiere its key', async () => {
    const app = await createAppWithEntries([CONCERT], 'approve');
    await app.editEvent(1, { set: { title: 'Premiere' } });
    await app.importCalendar('b', { ...CONCERT, RRULE: 'FREQ=DAILY;COUNT=6' });
    await app.mergeEvent(2, 1);
    expect([app.listEvents()[0].state, app.listPublished().length]).toEqual(['changed', 1]);
    await app.setVerdict('approve', 1);
    expect(app.listPublished().map(({ key, title }) => `${key} ${title}`)).toEqual([
      ' Premiere',
      ...[21, 22, 23, 24, 25].map((day) => `2026-03-${day} Konzert`),
    ]);
  });

  test('listings with one title, start and URL merge without a location', async () => {
    const entry = { ...CONCERT, LOCATION: undefined, URL: 'http://tickets.localhost/1' };
    const app = await createAppWithEntries([entry]);
    await app.importCalendar('b', { ...entry, URL: `${entry.URL}?utm_source=b` });
    await app.importCalendar('c', { ...entry, URL: 'http://tickets.localhost/2' });
    expect(app.listEvents().map(({ sources }) => sources)).toEqual([['a', 'b'], ['c']]);
  });

  test('a date that one source drops and the other moves is published as moved', async () => {
    const app = await createAppWithEntries([CONCERT]);
    await app.importCalendar('b', CONCERT);
    await app.importCalendar('a', MARKET);
    await app.importCalendar('b', { ...CONCERT, DTSTART: '20260327T200000' });
    await app.setVerdict('approve', 1);
    expect(app.listPublishedStarts()).toEqual(['03-27 20:00']);
  });
});

describe('edits', () => {
  const MOVED_DATE = {
    ...CHOIR_NIGHT,
    UID: 'choir',
    'RECURRENCE-ID': '20260304T190000',
    DTSTART: '20260304T150000',
  };

  test("a series' edited end does not undo a start that the source moves", async () => {
    const app = await createAppWithEntries([CHOIR]);
    await app.editEvent(1, { set: { when: createWhen('03-04 19:00', '03-04 21:00') } });
    await app.setVerdict('approve', 1);
    await app.importCalendar('a', CHOIR, MOVED_DATE);
    await app.setVerdict('approve', 1);
    expect(app.listPublished().slice(0, 2).map(formatSpan)).toEqual([
      '03-04 15:00–21:00',
      '03-11 19:00–21:00',
    ]);
  });

  test('an added end does not pin the day', async () => {
    const app = await createAppWithEntries([CONCERT]);
    await app.editEvent(1, { set: { when: createWhen('03-20 20:00', '03-20 22:00') } });
    await app.importCalendar('a', { ...CONCERT, DTSTART: '20260327T200000' });
    await app.setVerdict('approve', 1);
    expect(app.listPublished().map(formatSpan)).toEqual(['03-27 20:00–22:00']);
  });

  test('a time edited on a changed event is published as it was typed', async () => {
    const app = await createAppWithEntries([CONCERT], 'approve');
    await app.importCalendar('a', { ...CONCERT, DTSTART: '20260327T200000' });
    await app.editEvent(1, { set: { when: createWhen('03-27 19:00') } });
    expect(app.listPublishedStarts()).toEqual(['03-27 19:00']);
  });

  test('an edit that hides a newer value warns until the event is approved', async () => {
    const app = await createAppWithEntries([CONCERT]);
    await app.editEvent(1, { set: { location: 'Großer Saal' } });
    expect(app.listEvents()[0].warnings).toEqual([]);
    await app.importCalendar('a', { ...CONCERT, LOCATION: 'Aula' });
    expect(await app.getDetail(1)).toMatchObject({
      warnings: ['edit-outdated'],
      outdatedEdits: [{ field: 'location', source: 'Aula', edited: 'Großer Saal' }],
    });
    await app.setVerdict('approve', 1);
    expect(app.listEvents()[0].warnings).toEqual([]);
  });

  test("reverting one date restores the source's new start despite the series' edited start", async () => {
    const app = await createAppWithEntries([CHOIR], 'approve');
    await app.editEvent(1, { set: { when: createWhen('03-04 18:00') } });
    await app.importCalendar('a', CHOIR, MOVED_DATE);
    expect(await app.getDetail(1)).toMatchObject({
      warnings: ['edit-outdated'],
      changes: [{ after: createWhen('03-04 15:00'), edited: createWhen('03-04 18:00') }],
    });
    await app.editEvent(1, { dateKey: '2026-03-04', revert: ['when'] });
    await app.setVerdict('approve', 1);
    expect(app.listPublishedStarts().slice(0, 2)).toEqual(['03-04 15:00', '03-11 18:00']);
  });

  test('the whole series is shown and edited at its usual time, and an exception keeps its own', async () => {
    const app = await createAppWithEntries([CHOIR, MOVED_DATE], 'approve');
    expect((await app.getDetail(1)).facts.when).toEqual(createWhen('03-11 19:00'));
    await app.editEvent(1, { set: { when: createWhen('03-11 19:30') } });
    expect(app.listPublishedStarts()).toEqual(['03-04 15:00', '03-11 19:30', '03-18 19:30', '03-25 19:30']);
  });

  test("a series' only remaining date can be moved", async () => {
    const app = await createAppWithEntries([{ ...CHOIR, DTSTART: '20260211T190000' }], 'approve');
    await app.editEvent(1, { set: { when: createWhen('03-06 19:00') } });
    expect(app.listPublishedStarts()).toEqual(['03-06 19:00']);
  });

  test('an edit stays with its showing when the source adds an earlier one that day', async () => {
    const app = await createAppWithEntries([CHOIR]);
    await app.editEvent(1, { dateKey: '2026-03-11', set: { price: '5 €' } });
    await app.importCalendar('a', { ...CHOIR, RDATE: '20260311T150000' });
    await app.setVerdict('approve', 1);
    expect(
      app
        .listPublished()
        .filter(({ price }) => price)
        .map(formatSpan),
    ).toEqual(['03-11 19:00–']);
  });

  test('a room after a known venue is kept, and a removed venue can be restored', async () => {
    const app = await createAppWithEntries([CONCERT], 'approve');
    const json = { name: 'Stadthalle', address: 'Hauptstraße 1', aliases: [] };
    const venue = await (await app.api.towns[':id'].venues.$post({ ...app.param(1), json })).json();
    await app.undo(await (await app.api.venues[':id'].$delete(app.param(venue.id))).json());
    expect(app.listEvents()[0].location).toBe('Stadthalle, Hauptstraße 1');
    await app.editEvent(1, { set: { location: 'Stadthalle, Hauptstraße 1, Kleiner Saal' } });
    expect(app.listPublished()).toMatchObject([{ location: 'Stadthalle, Hauptstraße 1, Kleiner Saal' }]);
  });

  test('declining one date leaves the series approved, and declining all rejects it', async () => {
    const app = await createAppWithEntries([CHOIR], 'approve');
    const declineDays = (...days: string[]) =>
      app.api.events.verdict.$post({
        json: { ids: [1], verdict: 'reject', dateKeys: { 1: days.map((day) => `2026-03-${day}`) } },
      });
    await declineDays('11', '18');
    expect(app.listPublishedStarts()).toEqual(['03-04 19:00', '03-25 19:00']);
    await declineDays('04', '25');
    expect(app.getStates()).toEqual({ Chor: 'rejected' });
  });
});

describe('source changes', () => {
  test('an entry that is cancelled and listed again under a new UID stays scheduled', async () => {
    const app = await createAppWithEntries([CONCERT], 'approve');
    await app.importCalendar('a', { ...CONCERT, STATUS: 'CANCELLED' }, { ...CONCERT, UID: 'new' });
    expect(app.listPublished()).toMatchObject([{ eventId: 1, status: 'scheduled' }]);
    await app.importCalendar('a', { ...CONCERT, UID: 'new' });
    expect(app.listEvents()).toMatchObject([{ state: 'approved', status: 'scheduled', warnings: [] }]);
  });

  test.each(['190000', '200000'])('a date replaced by EXDATE and a new event at %s is live', async (time) => {
    const app = await createAppWithEntries([CHOIR], 'approve');
    await app.importCalendar(
      'a',
      { ...CHOIR, EXDATE: '20260311T190000' },
      { ...CHOIR_NIGHT, DTSTART: `20260311T${time}` },
    );
    if (app.listEvents().length > 1) await app.mergeEvent(2, 1);
    await app.setVerdict('approve', 1);
    expect(app.listPublished()[1]).toMatchObject({
      status: 'scheduled',
      start: parseLocal(`03-11 ${time.slice(0, 2)}:00`),
    });
  });

  test('a title that gains a label cancels at once, for as long as it has the label', async () => {
    const app = await createAppWithEntries([CONCERT], 'approve');
    await app.importCalendar('a', { ...CONCERT, SUMMARY: 'Abgesagt: Konzert' });
    expect(app.listPublished()).toMatchObject([{ title: 'Konzert', status: 'cancelled' }]);
    await app.setVerdict('approve', 1);
    await app.importCalendar('a', { ...CONCERT, SUMMARY: 'Abgesagt: Konzert', DESCRIPTION: 'Krankheit' });
    expect(app.listEvents()[0].status).toBe('cancelled');
    await app.importCalendar('a', CONCERT);
    expect(app.listEvents()[0]).toMatchObject({ state: 'changed', status: 'scheduled' });
  });

  test.each([
    ['[ANNULÉ] Concert', 'cancelled'],
    ['Konzert fällt leider aus!', 'cancelled'],
    ['SUSPENDIDO – Concierto', 'cancelled'],
    ['Gig (postponed)', 'postponed'],
    ['Konzert (verschoben vom 3. Mai)', 'scheduled'],
    ['Lauftreff (entfällt bei Regen)', 'scheduled'],
    ['Konzert nicht abgesagt', 'scheduled'],
    ['Why the cancelled flight matters', 'scheduled'],
  ])('the title %j states the status %s', (title, status) => {
    expect(parseTitleStatus(title)).toBe(status);
  });

  test.each([
    ['none', MARKET],
    ['1', MARKET],
    ['1', { ...CONCERT, SUMMARY: 'Lesung' }],
  ])('an unrelated event with the reused UID %s inherits no rejection', async (UID, entry) => {
    const app = await createAppWithEntries([{ ...CONCERT, UID }], 'reject');
    await app.importCalendar('a', { ...entry, UID });
    expect(app.getStates()).toEqual({ Konzert: 'rejected', [entry.SUMMARY]: 'pending' });
  });

  test('an event moved to a day that passes stays in Changed while its old date is published', async () => {
    const app = await createAppWithEntries([CONCERT], 'approve');
    await app.importCalendar('a', { ...CONCERT, DTSTART: '20260304T200000' });
    app.clock.advance(5 * DAY);
    expect((await app.fetchEventList({ queue: 'changed' })).events).toMatchObject([{ id: 1 }]);
    await app.setVerdict('approve', 1);
    expect(app.listPublished()).toEqual([]);
  });

  test('a move to another weekday is one change, and publishes no new date unreviewed', async () => {
    const endless = { ...CHOIR, RRULE: 'FREQ=WEEKLY' };
    const app = await createAppWithEntries([endless], 'approve');
    app.clock.advance(14 * DAY);
    const keys = app.listPublished().map(({ key }) => key);
    await app.importCalendar('a', { ...endless, DTSTART: '20260305T190000' });
    expect((await app.getDetail(1)).changes).toMatchObject([
      { before: createWhen('03-18 19:00'), after: createWhen('03-19 19:00') },
    ]);
    expect(app.listPublished().map(({ key }) => key)).toEqual(keys);
  });

  test.each(['approve', 'cancel'])('"no longer at source" ends with the decision to %s', async (decision) => {
    const app = await createAppWithEntries([CONCERT], 'approve');
    await app.importCalendar('a', MARKET);
    expect((await app.fetchEventList({ queue: 'missing' })).events).toHaveLength(1);
    await (decision === 'approve'
      ? app.setVerdict('approve', 1)
      : app.editEvent(1, { set: { status: 'cancelled' } }));
    expect([(await app.fetchEventList({ queue: 'missing' })).events, app.listPublished().length]).toEqual([
      [],
      1,
    ]);
  });

  test('an approval stored before a field existed is not a change', async () => {
    const app = await createAppWithEntries([CONCERT], 'approve');
    app.db.run(
      `update events set decision = json_remove(decision, '$.seen.details.doors', '$.seen.dates[0].end')`,
    );
    app.db.transaction(() => refreshEvents(app.db, listTownEventIds(app.db, 1)));
    expect([app.getStates(), app.listPublished()[0].doors]).toEqual([{ Konzert: 'approved' }, null]);
  });
});
