import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../../src-main/shared/units.ts';
import { renderEventPage } from '../../support/calendars.ts';
import { renderCalendar, CHOIR, CONCERT, MARKET, createTownFixture } from '../../support/town.ts';

async function createTownWithEvents(...listed) {
  const town = createTownFixture();
  const site = await town.addCalendar('verein', listed);
  await town.crawl();
  return { town, site };
}

const getTitles = ({ events }) => events.map(({ title }) => title);

test('lists a series and an exhibition once, by next date, page by page', async () => {
  const exhibition = { UID: 'x', SUMMARY: 'Ausstellung', DTSTART: '20260101', DTEND: '20260601' };
  const { town } = await createTownWithEvents(CONCERT, CHOIR, MARKET, exhibition);
  const first = await town.fetchEventList({ limit: '2' });
  expect(getTitles(first)).toEqual(['Ausstellung', 'Chor']);
  expect(await town.fetchEventList({ after: first.next })).toMatchObject({
    events: [{ title: 'Konzert' }, { title: 'Markt' }],
    next: null,
  });
  expect(getTitles(await town.fetchEventList({ q: 'STADTH' }))).toEqual(['Konzert']);

  const query = { from: String(Date.UTC(2026, 2, 10)), to: String(Date.UTC(2026, 2, 21)) };
  const events = await (await town.api.towns[':id'].dates.$get({ ...town.param(1), query })).json();
  expect(getTitles({ events })).toEqual(['Ausstellung', 'Chor', 'Chor', 'Konzert']);

  town.clock.advance(19 * DAY);
  expect(getTitles(await town.fetchEventList())).toEqual(['Ausstellung', 'Markt', 'Chor']);
  expect(getTitles(await town.fetchEventList({ queue: 'past' }))).toEqual(['Konzert']);
});

test('a bulk verdict is undone in one step, and a snooze expires automatically', async () => {
  const { town } = await createTownWithEvents(CONCERT, MARKET, CHOIR);
  const getCounts = async () => (await (await town.api.towns.$get()).json())[0].counts;
  const approval = await town.setVerdict('approve', 1, 2);
  await town.setVerdict('snooze', 3);
  expect(await getCounts()).toMatchObject({ review: 0, approved: 2, snoozed: 1, all: 3 });
  await town.undo(approval);
  town.clock.advance(DAY);
  expect(await getCounts()).toMatchObject({ review: 3, approved: 0, snoozed: 0 });
});

test('undo works in reverse order, and refuses to skip a later action', async () => {
  const { town } = await createTownWithEvents(CONCERT);
  const approval = await town.setVerdict('approve', 1);
  const edit = await town.editEvent(1, { set: { price: '5 €' } });
  expect(await town.undo(approval)).toMatchObject({ problem: { code: 'undoConflict' } });
  await town.undo(edit);
  await town.undo(approval);
  expect(town.listEvents()).toMatchObject([{ state: 'pending', price: null }]);
});

test('a verdict with one unknown id changes no event', async () => {
  const { town } = await createTownWithEvents(CONCERT);
  expect(await town.setVerdict('approve', 1, 99)).toEqual({
    problem: { code: 'eventUnknown', params: { id: 99 } },
  });
  expect(town.getStates()).toEqual({ Konzert: 'pending' });
});

test('an edit or verdict with a stale version gets a conflict, and each action records its user', async () => {
  const { town } = await createTownWithEvents(CONCERT);
  town.db.run(`update users set name = 'Ada' where id = 1`);
  const { version } = await town.getDetail(1);
  await town.editEvent(1, { set: { title: 'Frühjahrskonzert' } });
  const staleEdit = await town.api.events[':id'].$patch({
    ...town.param(1),
    json: { version, set: { title: 'Anders' } },
  });
  const staleVerdict = await town.api.events.verdict.$post({
    json: { ids: [1], verdict: 'approve', versions: { 1: version } },
  });
  for (const response of [staleEdit, staleVerdict])
    expect(await response.json()).toMatchObject({ problem: { code: 'eventConflict' } });
  await town.setVerdict('approve', 1);
  expect(await town.getDetail(1)).toMatchObject({
    title: 'Frühjahrskonzert',
    sourceFacts: { title: 'Konzert' },
    origins: { title: { kind: 'editor', by: 'Ada' }, location: { kind: 'source', name: 'verein' } },
    decided: { by: 'Ada' },
  });
});

test('a journalist can read events but cannot set verdicts', async () => {
  const { town } = await createTownWithEvents(CONCERT);
  const api = town.createApiClient({ ...town.user, role: 'journalist' });
  expect((await api.events[':id'].$get(town.param(1))).status).toBe(200);
  expect((await api.events.verdict.$post({ json: { ids: [1], verdict: 'approve' } })).status).toBe(403);
});

test('edits survive a re-import field by field, until they are reverted', async () => {
  const { town, site } = await createTownWithEvents({ ...CONCERT, DESCRIPTION: 'Werbung' });
  await town.editEvent(1, { set: { title: ' Mein  Titel ', description: null } });
  site.setEvents({ ...CONCERT, SUMMARY: 'Konzert!', DESCRIPTION: 'Mehr Werbung', LOCATION: 'Aula' });
  await town.recrawl();
  expect((await town.getDetail(1)).facts).toMatchObject({
    title: 'Mein Titel',
    description: null,
    location: 'Aula',
  });
  await town.editEvent(1, { revert: ['title'] });
  expect((await town.getDetail(1)).facts).toMatchObject({ title: 'Konzert!', description: null });
});

test.each([
  [{ title: ' ' }, 'eventNeedsTitle'],
  [{ url: 'javascript:alert(1)' }, 'notWebAddress'],
  [{ url: 'webcal://example.org/private' }, 'eventCalendarLink'],
  [{ when: { start: 2000, end: 1000, allDay: false } }, 'eventEndsEarly'],
])('refuses the edit %j', async (set, code) => {
  const { town } = await createTownWithEvents(CONCERT);
  expect(await town.editEvent(1, { set })).toMatchObject({ problem: { code } });
});

test('per-date exceptions of a series survive a time change at the source', async () => {
  const { town, site } = await createTownWithEvents({ ...CHOIR, RRULE: 'FREQ=WEEKLY;COUNT=5' });
  await town.editEvent(1, { dateKey: '2026-03-11', skipped: true });
  await town.editEvent(1, { dateKey: '2026-03-18', set: { location: 'Aula', status: 'cancelled' } });
  site.setEvents({ ...CHOIR, RRULE: 'FREQ=WEEKLY;COUNT=5', DTSTART: '20260304T193000' });
  await town.recrawl();
  await town.editEvent(1, { set: { when: { start: Date.UTC(2026, 2, 4, 17), end: null, allDay: false } } });
  await town.setVerdict('approve', 1);
  expect(
    town
      .listPublished()
      .map(
        ({ start, location, status }) =>
          `${new Date(start).toISOString().slice(5, 13)} ${location} ${status}`,
      ),
  ).toEqual([
    '03-04T17 Kirche scheduled',
    '03-18T17 Aula cancelled',
    '03-25T17 Kirche scheduled',
    '04-01T16 Kirche scheduled',
  ]);
});

test('a manually entered event requires approval', async () => {
  const { town } = await createTownWithEvents();
  const noon = Date.UTC(2026, 2, 29, 12);
  const json = {
    title: 'Flohmarkt',
    credit: 'Bürgerverein',
    dates: [{ start: noon, end: null, allDay: true }],
  };
  const { ids } = await (await town.api.towns[':id'].events.$post({ ...town.param(1), json })).json();
  expect(town.listEvents()).toMatchObject([{ state: 'pending', start: '2026-03-29', end: '2026-03-30' }]);
  await town.setVerdict('approve', ...ids);
  expect(town.listPublished()).toMatchObject([
    { title: 'Flohmarkt', credits: [{ name: 'Bürgerverein', url: null }] },
  ]);
});

test.each([
  [{ DTSTART: '20260320' }, ['no-time']],
  [{ LOCATION: undefined }, ['no-place']],
  [{ DTSTART: undefined, 'DTSTART;TZID=America/New_York': '20260320T200000' }, ['odd-offset']],
  [{ DTSTART: '20260320T190000Z' }, []],
  ...[
    'ABGESAGT: Konzert',
    'Konzert fällt leider aus',
    'Concert (annulé)',
    'SUSPENDIDO – Concierto',
    'Gig cancelled',
  ].map((SUMMARY) => [{ SUMMARY }, ['cancelled-in-title']]),
  [{ SUMMARY: 'Abgesagt: Konzert', STATUS: 'CANCELLED' }, []],
  [{ SUMMARY: 'Reporte anual' }, []],
])('warns of %j with %j', async (fields, warnings) => {
  const town = createTownFixture();
  await town.addCalendar('verein', [{ ...CONCERT, ...(fields as object) }], {
    publicPage: 'verein.localhost/termine',
  });
  await town.crawl();
  expect(town.listEvents()[0].warnings).toEqual(warnings);
});

test("a source's defaults and local times apply at once, with no new read", async () => {
  const town = createTownFixture();
  const site = await town.startPublisher('krug.localhost', {
    '/': renderEventPage([{ name: 'Quiz', startDate: '2026-03-12T19:30:00Z' }]),
  });
  const id = town.addSource(site.url(), { kind: 'agenda' });
  await town.crawl();
  expect(town.listEvents()).toMatchObject([{ town: 'Agenda', warnings: ['no-place', 'odd-offset'] }]);
  await town.setVerdict('approve', 1);
  await town.api.sources[':id'].$patch({
    ...town.param(id),
    json: { agenda: { localTimes: true, defaultVenue: 'Krug', defaultCategory: 'Spiel' } },
  });
  expect(town.listEvents()).toMatchObject([
    { state: 'approved', start: '2026-03-12T18:30:00Z', location: 'Krug', category: 'Spiel', warnings: [] },
  ]);
  expect((await town.getDetail(1)).origins.location).toMatchObject({ kind: 'default' });
});

test('the preview shows the events and what would be skipped, and stores nothing', async () => {
  const town = createTownFixture();
  const site = await town.startPublisher('verein.localhost', {
    '/c': renderCalendar(CONCERT, CHOIR, { SUMMARY: 'Bald' }, { ...MARKET, DTSTART: '20250101' }),
    '/': '<html><body><a href="/c.ics">Kalender</a></body></html>',
  });
  const fetchPreview = async (path) =>
    (
      await town.api.sources.preview.$post({
        json: { url: site.url(path), agenda: { timeZone: 'Europe/Lisbon' } },
      })
    ).json();
  expect(await fetchPreview('/c')).toMatchObject({
    kind: 'calendar',
    events: {
      events: [
        { title: 'Chor', dateCount: 4, when: { start: Date.UTC(2026, 2, 4, 19) } },
        { title: 'Konzert' },
      ],
      skipped: [{ title: 'Bald', problem: { code: 'eventNoStart' } }],
      past: 1,
    },
  });
  expect((await fetchPreview('/')).offers).toContainEqual({
    url: site.url('/c.ics'),
    title: null,
    kind: 'calendar',
  });
  expect([town.listEvents(), await (await town.api.towns.$get()).json()]).toEqual([[], []]);
});

test("a town defaults to the app's time zone and its country, and its slug is a safe directory name", async () => {
  const { api } = createTownFixture();
  const postTown = async (json) => (await api.towns.$post({ json })).json();
  expect(await postTown({ name: '../Saint-Étienne' })).toMatchObject({
    slug: 'saint-etienne',
    timeZone: 'Europe/Berlin',
    country: 'DE',
  });
  expect(await postTown({ name: 'Saint Etienne', timeZone: 'america/santiago' })).toMatchObject({
    slug: 'saint-etienne-2',
    country: 'CL',
  });
  expect(await postTown({ name: 'saint etienne' })).toMatchObject({ problem: { code: 'townExists' } });
  expect(await postTown({ name: 'X', timeZone: 'Atlantis' })).toMatchObject({
    problem: { code: 'townBadZone' },
  });
  expect(await postTown({ name: 'X', country: 'Germany' })).toMatchObject({
    problem: { code: 'townBadCountry' },
  });
});

test('all-day events keep their days when their town changes zone or their source changes town', async () => {
  const { town, site } = await createTownWithEvents({ ...MARKET, DTSTART: '20260321' });
  await town.setVerdict('approve', 1);
  await town.api.towns[':id'].$patch({ ...town.param(1), json: { timeZone: 'America/Santiago' } });
  await town.api.towns.$post({ json: { name: 'Porto', timeZone: 'Europe/Lisbon' } });
  await town.api.sources[':id'].$patch({ ...town.param(site.id), json: { agenda: { town: 'Porto' } } });
  await town.crawl(6 * HOUR);
  expect(town.listEvents()).toMatchObject([
    { town: 'Porto', state: 'approved', start: '2026-03-21', end: '2026-03-22' },
  ]);
});
