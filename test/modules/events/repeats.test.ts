import { describe, expect, test } from 'vitest';
import { resolveItemByUrl, takeDownItem } from '../../../src-main/modules/publishers/takedowns/service.ts';
import { upgradeEvents } from '../../../src-main/modules/events/queries/upgrade.ts';
import { listReportedEvents } from '../../../src-main/modules/events/vetting/report.ts';
import { DAY, HOUR } from '../../../src-main/shared/units.ts';
import { CHOIR, CONCERT } from '../../support/town.ts';
import { createVettingFixture, parseLocal } from '../../support/vetting.ts';

type Fields = Record<string, string | undefined>;

function createDate(day: number, overrides: Fields = {}): Fields {
  const URL = overrides.URL ?? `http://library.localhost/event/${1000 + day}`;
  return {
    UID: `story-${day}`,
    SUMMARY: 'Vorlesen',
    LOCATION: 'Bibliothek Nord',
    DTSTART: `202603${day}T160000`,
    DESCRIPTION: `Ab vier Jahren. Mehr unter ${URL}`,
    URL,
    ...overrides,
  };
}

/** A row of three dates, with the ids 1 to 3. */
async function createLibrary(overrides: Fields = {}) {
  const app = createVettingFixture();
  const dates = [10, 17, 24].map((day) => createDate(day, overrides));
  await app.importCalendar('library', ...dates);
  return {
    ...app,
    dates,
    addDate: (changes: Fields = {}) =>
      app.importCalendar('library', ...dates, createDate(31, { ...overrides, ...changes })),
    listRows: () => app.listEvents().map(({ state, dates: count }) => `${state} ${count}`),
    listPrices: () => app.listPublished().map(({ price }) => price),
    decideDate: async (verdict: 'approve' | 'reject', id: number) =>
      (await app.api.events.verdict.$post({ json: { ids: [id], verdict, scope: 'date' } })).json(),
    getCounts: async () => (await (await app.api.towns.$get()).json()).find(({ id }) => id === 1)!.counts,
  };
}

test('repeats are one row, one count and one decision; another branch or source is another row', async () => {
  const app = await createLibrary();
  await app.importCalendar('library', ...app.dates, createDate(11, { LOCATION: 'Bibliothek Süd' }));
  await app.importCalendar('school', createDate(12));
  expect(app.listRows()).toEqual(['pending 3', 'pending 1', 'pending 1']);
  expect(await app.getCounts()).toMatchObject({ review: 3, all: 3 });
  const firstPage = await app.fetchEventList({ limit: '2' });
  const secondPage = await app.fetchEventList({ after: firstPage.next });
  expect([...firstPage.events, ...secondPage.events].map(({ id }) => id)).toEqual([1, 4, 5]);

  const approval = await app.setVerdict('approve', 1);
  expect(app.listPublished().map(({ eventId }) => eventId)).toEqual([1, 2, 3]);
  await app.undo(approval);
  expect(app.listPublished()).toEqual([]);

  app.clock.advance(12 * DAY);
  expect((await app.fetchEventList()).events).toMatchObject([{ id: 2, dateCount: 2 }]);
  expect(await app.getCounts()).toMatchObject({ review: 1, past: 2 });
});

test('events of different organizers are not repeats', async () => {
  const app = createVettingFixture();
  const clubs = ['Chess Club', 'Choir', 'Choir'];
  await app.importCalendar(
    'campus',
    ...clubs.map((club, index) => createDate(10 + index, { DESCRIPTION: `Cakes!\\nHosted by: ${club}` })),
  );
  expect(app.listEvents().map(({ dates }) => dates)).toEqual([1, 2]);
});

test('an exclusion hides a row, and lifting it restores the row with its exceptions', async () => {
  const app = await createLibrary();
  await app.setVerdict('approve', 1);
  await app.decideDate('reject', 2);
  const exclusion = await (await app.api.exclusions.$post({ json: { scope: 'library.localhost' } })).json();
  expect([app.listRows(), app.listPublished()]).toEqual([[], []]);
  await app.api.undo.$post({ json: { undo: exclusion.undo } });
  expect(app.listRows()).toEqual(['approved 2', 'rejected 1']);
});

test('after an upgrade, dates that were decided one by one keep their decisions and pass them to new dates', async () => {
  const app = await createLibrary();
  app.db.run('update event_views set repeat_key = null');
  await app.setVerdict('approve', 1, 2);
  app.db.run('update event_views set repeat_key = null, matched = 0');
  app.db.run('update events set may_inherit = 0');
  app.db.transaction(() => upgradeEvents(app.db, 14));
  await app.addDate();
  expect(app.listRows()).toEqual(['approved 3', 'pending 1']);
  expect(app.listPublished().map(({ eventId, key }) => `${eventId}${key}`)).toEqual(['1', '2', '4']);
});

test('a verdict is refused if a date has joined the row since it was shown', async () => {
  const app = await createLibrary();
  const { version } = await app.getDetail(1);
  await app.addDate({ DESCRIPTION: 'Ungelesen' });
  const response = await app.api.events.verdict.$post({
    json: { ids: [1], verdict: 'approve', versions: { 1: version } },
  });
  expect(await response.json()).toMatchObject({ problem: { code: 'eventConflict' } });
  const { repeats } = await app.getDetail(1);
  expect(repeats.map(({ details }) => details)).toEqual([
    undefined,
    undefined,
    undefined,
    { description: 'Ungelesen' },
  ]);
});

test('changed and dropped dates are rows of their own, and withdrawing the row withdraws them too', async () => {
  const app = await createLibrary();
  await app.setVerdict('approve', 1);
  await app.importCalendar('library', app.dates[0], createDate(17, { DTSTART: '20260317T170000' }));
  expect(app.listRows()).toEqual(['approved 1', 'changed 1', 'approved 1']);
  await app.setVerdict('approve', 1);
  expect(await app.getCounts()).toMatchObject({ changed: 1, missing: 1 });
  await app.setVerdict('reject', 1);
  expect(app.listPublished()).toEqual([]);
});

describe('a new date', () => {
  test.each([
    ['approve', 'approved 4'],
    ['reject', 'rejected 4'],
  ] as const)('inherits the verdict %s', async (verdict, row) => {
    const app = await createLibrary();
    await app.setVerdict(verdict, 1);
    await app.addDate();
    expect(app.listRows()).toEqual([row]);
    expect(await app.getDetail(4)).toMatchObject({ isInherited: true });
  });

  test.each([
    { DESCRIPTION: 'Heute für Erwachsene' },
    { DTSTART: '20260331T170000' },
    { DTEND: '20260331T180000' },
    { STATUS: 'CANCELLED' },
    { CATEGORIES: 'Konzert' },
    { SUMMARY: 'VORLESEN!' },
    { URL: 'http://other.localhost/event/1031' },
    { URL: 'http://library.localhost/shop' },
  ])('waits for review with %o', async (changes) => {
    const app = await createLibrary();
    await app.setVerdict('approve', 1);
    await app.addDate(changes);
    expect(app.listRows()).toEqual(['approved 3', 'pending 1']);
    expect(app.listPublished()).toHaveLength(3);
  });

  test('inherits no text that the source changed after the approval', async () => {
    const app = await createLibrary();
    await app.setVerdict('approve', 1);
    await app.importCalendar(
      'library',
      ...[10, 17, 24, 31].map((day) => createDate(day, { DESCRIPTION: 'Neu' })),
    );
    expect(app.listRows()).toEqual(['changed 3', 'pending 1']);
  });

  test('inherits the edits of the row, but no exception', async () => {
    const app = await createLibrary();
    await app.editEvent(2, { scope: 'date', set: { price: '1 €' } });
    const start = parseLocal('03-10 15:00');
    await app.editEvent(1, { set: { price: 'frei', when: { start, end: start + HOUR, allDay: false } } });
    await app.setVerdict('approve', 1);
    await app.decideDate('reject', 3);
    await app.addDate();
    expect(app.listPrices()).toEqual(['frei', '1 €', 'frei']);
    expect(app.listPublishedStarts()).toEqual(['03-10 15:00', '03-17 15:00', '03-31 15:00']);
  });

  test('inherits a snooze, and nothing from the approval of one date', async () => {
    const app = await createLibrary();
    await app.decideDate('approve', 1);
    await app.setVerdict('snooze', 2);
    await app.addDate();
    expect((await app.fetchEventList({ queue: 'snoozed' })).events).toMatchObject([{ dateCount: 3 }]);
    expect(app.listPublished()).toHaveLength(1);
  });

  test('loses what it inherited when that is undone', async () => {
    const app = await createLibrary();
    const approval = await app.setVerdict('approve', 1);
    const edit = await app.editEvent(1, { set: { price: 'frei' } });
    await app.addDate();
    await app.undo(edit);
    expect(app.listPrices()).toEqual([null, null, null, null]);
    await app.undo(approval);
    expect(app.listRows()).toEqual(['pending 4']);
  });

  test('inherits from a date that has just ended, but not from last year', async () => {
    const app = await createLibrary();
    await app.setVerdict('approve', 1);
    app.clock.advance(25 * DAY);
    await app.importCalendar('library', createDate(31));
    app.clock.advance(300 * DAY);
    await app.importCalendar('library', createDate(30, { DTSTART: '20270330T160000' }));
    expect(app.listEventDates().slice(3)).toMatchObject([{ state: 'approved' }, { state: 'pending' }]);
  });
});

test('two rows merge date by date, and only where their times agree', async () => {
  const app = await createLibrary();
  const copy = (day: number, time: string) =>
    createDate(day, { SUMMARY: 'Bilderbuchkino', DTSTART: `202603${day}T${time}` });
  await app.importCalendar('city', copy(17, '160000'), copy(24, '100000'));
  await app.mergeEvent(4, 1);
  expect(app.listEventDates().map(({ id, sources }) => `${id} ${sources.join()}`)).toEqual([
    '1 library',
    '2 library,city',
    '5 city',
    '3 library',
  ]);
  expect(await app.mergeEvent(5, 1)).toMatchObject({ problem: { code: 'eventMergeNoCommonDate' } });
});

describe.each([
  { pages: 'own', URL: undefined },
  { pages: 'shared', URL: 'http://library.localhost/vorlesen' },
])('takedown, with $pages pages', ({ URL }) => {
  const overrides = URL ? { URL } : {};

  test('of one date spares the others, also after a new import', async () => {
    const app = await createLibrary(overrides);
    await takeDownItem(app, app.user, { type: 'event', id: 2, scope: 'date' });
    await app.addDate();
    await app.addDate();
    expect(app.listEventDates().map(({ start }) => start.slice(8, 10))).toEqual(['10', '24', '31']);
  });

  test('of the row covers every state and later dates, but not another branch', async () => {
    const app = await createLibrary(overrides);
    await app.decideDate('approve', 3);
    await takeDownItem(app, app.user, { type: 'event', id: 1 });
    const branch = createDate(11, { LOCATION: 'Bibliothek Süd' });
    await app.importCalendar('library', ...app.dates, createDate(31, overrides), branch);
    expect(app.listEvents()).toMatchObject([{ location: 'Bibliothek Süd' }]);
  });

  test('by URL covers the dates of that page', async () => {
    const app = await createLibrary(overrides);
    await takeDownItem(app, app.user, resolveItemByUrl(app.db, app.dates[1].URL!)!);
    expect(app.listEventDates()).toHaveLength(URL ? 0 : 2);
  });
});

test('a bulk edit covers rows and series, and is one undo step', async () => {
  const app = await createLibrary();
  await app.importCalendar('hall', CONCERT, CHOIR);
  const ids = app.listEvents().map(({ id }) => id);
  await app.setVerdict('approve', ...ids);
  const editAll = async (set: object) => (await app.api.events.edit.$post({ json: { ids, set } })).json();
  const edit = await editAll({ price: '5 €' });
  expect(app.listPrices()).toEqual(Array(8).fill('5 €'));
  expect(await editAll({ title: ' ' })).toMatchObject({ problem: { code: 'eventNeedsTitle' } });
  await app.undo(edit);
  expect(app.listPrices()).toEqual(Array(8).fill(null));
});

test('filters select whole rows', async () => {
  const app = await createLibrary();
  await app.addDate({ DTSTART: '20260331' });
  await app.importCalendar('hall', CONCERT, { ...CHOIR, LOCATION: undefined });
  await app.importCalendar('city', { ...CONCERT, SUMMARY: 'Konzert im Frühling' });
  await app.editEvent(app.getEventId('Chor'), { set: { category: null } });
  await app.editEvent(1, { set: { category: 'Leseclub' } });
  const listTitles = async (query: object) =>
    (await app.fetchEventList(query)).events.map(({ title }) => title);
  expect(await listTitles({ source: '2' })).toEqual(['Chor', 'Konzert']);
  expect(await listTitles({ warning: 'any' })).toEqual(['Chor', 'Vorlesen']);
  expect(await listTitles({ warning: 'no-place' })).toEqual(['Chor']);
  expect(await listTitles({ warning: 'none', duplicate: 'false' })).toEqual([]);
  expect(await listTitles({ duplicate: 'true' })).toEqual(['Konzert', 'Konzert im Frühling']);
  expect(await listTitles({ category: '', q: 'chor' })).toEqual(['Chor']);
  expect(await listTitles({ category: 'Leseclub' })).toEqual(['Vorlesen']);
  expect(() => listReportedEvents(app, undefined, { category: 'Unbekannt' })).toThrow('categoryUnknown');
  expect(await listTitles({ town: '2' })).toEqual([]);
  expect(listReportedEvents(app, 'pending', { town: 'neustadt', warning: 'no-time' })).toMatchObject([
    { id: 1, dates: 4 },
  ]);
  expect(() => listReportedEvents(app, undefined, { town: 'Altstadt' })).toThrow('townUnknown');
});
