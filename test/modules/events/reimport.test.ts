import { expect, test } from 'vitest';
import { DAY, formatIsoInstant } from '../../../src-main/shared/units.ts';
import { renderEventPage } from '../../support/calendars.ts';
import { renderCalendar, CHOIR, CONCERT, MARKET, createTownFixture } from '../../support/town.ts';

async function createApprovedTown(...listed) {
  const town = createTownFixture();
  const site = await town.addCalendar('verein', listed);
  await town.crawl();
  await town.setVerdict('approve', ...town.listEvents().map(({ id }) => id));
  return { town, site };
}

test('unapproved events are not published, and one verdict covers a series', async () => {
  const town = createTownFixture();
  await town.addCalendar('verein', [CHOIR, CONCERT, { ...MARKET, DTSTART: '20260101T090000' }]);
  await town.crawl();
  expect(town.getStates()).toEqual({ Chor: 'pending', Konzert: 'pending' });
  expect(town.listPublished()).toEqual([]);
  await town.setVerdict('approve', town.getEventId('Chor'));
  expect(town.listPublished().map(({ key }) => key)).toEqual([
    '2026-03-04',
    '2026-03-11',
    '2026-03-18',
    '2026-03-25',
  ]);
});

test('UIDs that change on every export preserve event ids and verdicts, and require no review', async () => {
  const { town, site } = await createApprovedTown(CHOIR, CONCERT, MARKET);
  await town.setVerdict('reject', town.getEventId('Markt'));
  const ids = town
    .listEvents()
    .map(({ id }) => id)
    .sort((a, b) => a - b);
  for (const iteration of [1, 2, 3]) {
    site.setEvents(
      ...[MARKET, CONCERT, CHOIR].map((event, index) => ({ ...event, UID: `${(index + iteration) % 4}` })),
    );
    await town.crawl(3 * DAY);
    expect(town.getStates()).toEqual({ Chor: 'approved', Konzert: 'approved', Markt: 'rejected' });
    expect(
      town
        .listEvents()
        .map(({ id }) => id)
        .sort((a, b) => a - b),
    ).toEqual(ids);
  }
});

test.each([
  ['time', { DTSTART: '20260320T193000' }],
  ['day', { DTSTART: '20260417T200000' }],
  ['place', { LOCATION: 'Aula' }],
  ['title', { SUMMARY: 'ABGESAGT: Konzert' }],
])('a new %s under a new UID is a change to the same event', async (_, change) => {
  const { town, site } = await createApprovedTown(CONCERT);
  site.setEvents({ ...CONCERT, ...change, UID: 'new' });
  await town.recrawl();
  expect(town.listEvents()).toMatchObject([{ id: 1, state: 'changed' }]);
});

test('a dropped event is flagged, neither deleted nor cancelled, until it returns', async () => {
  const { town, site } = await createApprovedTown(CONCERT, MARKET);
  site.setEvents(MARKET);
  await town.recrawl();
  expect((await town.fetchEventList({ queue: 'missing' })).events).toMatchObject([
    { title: 'Konzert', state: 'approved' },
  ]);
  expect(town.listPublished()[0]).toMatchObject({ title: 'Konzert', status: 'scheduled' });
  site.setEvents(CONCERT, MARKET);
  await town.recrawl();
  expect((await town.fetchEventList({ queue: 'missing' })).events).toEqual([]);
});

test.each([
  ['empty', renderCalendar(), 'eventsEmpty'],
  [
    'cut off',
    renderCalendar({ ...CONCERT, DTSTART: '20260322T200000' }, MARKET).slice(0, -60),
    'eventsCutOff',
  ],
  ['a login page', '<html><body>Wi-Fi</body></html>', 'notCalendar'],
  ['failing', { status: 500 }, 'serverError'],
])('a calendar that is suddenly %s warns on the source and changes no event', async (_, response, code) => {
  const { town, site } = await createApprovedTown(CONCERT, MARKET);
  const before = town.listEvents();
  site.routes['/secret/cal.ics'] = response;
  await town.recrawl();
  expect(town.getSource(site.id).problem?.code).toBe(code);
  expect(town.listEvents()).toEqual(before);
});

test('an invalid event is reported but not marked missing, and an event made private is erased', async () => {
  const { town, site } = await createApprovedTown(CONCERT, MARKET, CHOIR);
  site.setEvents({ ...CONCERT, DTSTART: 'soon' }, { ...MARKET, CLASS: 'PRIVATE' }, CHOIR, {
    DTSTART: '20260401',
  });
  await town.recrawl();
  expect(town.listEvents().map(({ title, warnings }) => [title, warnings.includes('missing')])).toEqual([
    ['Chor', false],
    ['Konzert', false],
  ]);
  const [source] = await (await town.api.towns[':id'].sources.$get(town.param(1))).json();
  expect(source.skipped.map(({ problem }) => problem.code)).toEqual([
    'eventBadStart',
    'eventPrivate',
    'eventNoTitle',
  ]);
});

test.each([
  ['an override', [CHOIR, { UID: 'choir', 'RECURRENCE-ID': '20260311T190000', STATUS: 'CANCELLED' }]],
  ['EXDATE', [{ ...CHOIR, EXDATE: '20260311T190000' }]],
])(
  'a date cancelled by %s is published as cancelled at once, and no other date changes',
  async (_, listed) => {
    const { town, site } = await createApprovedTown(CHOIR);
    const expected = town
      .listPublished()
      .map((date) => (date.key === '2026-03-11' ? { ...date, status: 'cancelled' } : date));
    site.setEvents(...listed);
    await town.recrawl();
    expect(town.listPublished()).toEqual(expected);
    expect((await town.getDetail(1)).changes).toMatchObject([
      { field: 'status', dateKey: '2026-03-11', after: 'cancelled' },
    ]);
    await town.setVerdict('approve', 1);
    await town.crawl(DAY);
    expect([town.getStates(), town.listPublished()]).toEqual([{ Chor: 'approved' }, expected]);
  },
);

test('after an edit of the description, a new time requires review, and a new description is shown beside the edit', async () => {
  const { town, site } = await createApprovedTown({ ...CONCERT, DESCRIPTION: 'Alt' });
  await town.editEvent(1, { set: { description: 'Redigiert' } });
  site.setEvents({ ...CONCERT, DESCRIPTION: 'Alt', DTSTART: '20260320T193000' });
  await town.recrawl();
  const [before, after] = [Date.UTC(2026, 2, 20, 19), Date.UTC(2026, 2, 20, 18, 30)];
  expect(await town.getDetail(1)).toMatchObject({
    state: 'changed',
    facts: { description: 'Redigiert' },
    changes: [{ field: 'when', before: { start: before }, after: { start: after }, sourceName: 'verein' }],
  });
  expect(town.listPublished()).toMatchObject([
    { start: before, description: 'Redigiert', detailsChanged: true },
  ]);

  site.setEvents({ ...CONCERT, DESCRIPTION: 'Neu', DTSTART: '20260320T193000' });
  await town.recrawl();
  expect((await town.getDetail(1)).changes[0]).toMatchObject({
    field: 'description',
    before: 'Alt',
    after: 'Neu',
    edited: 'Redigiert',
  });
  await town.setVerdict('approve', 1);
  expect(town.listPublished()).toMatchObject([
    { start: after, description: 'Redigiert', detailsChanged: false },
  ]);
});

test('a link that only gains tracking parameters is no change', async () => {
  const town = createTownFixture();
  const site = await town.addCalendar('verein', []);
  site.setEvents({ ...CONCERT, URL: site.url('/konzert?utm_campaign=1') });
  await town.crawl();
  await town.setVerdict('approve', 1);
  site.setEvents({ ...CONCERT, URL: site.url('/konzert?utm_campaign=2') });
  await town.recrawl();
  expect(town.getStates()).toEqual({ Konzert: 'approved' });
});

test('a change that the source reverts requires no review', async () => {
  const { town, site } = await createApprovedTown(CONCERT);
  site.setEvents({ ...CONCERT, LOCATION: 'Aula' });
  await town.recrawl();
  site.setEvents(CONCERT);
  await town.recrawl();
  expect(town.getStates()).toEqual({ Konzert: 'approved' });
});

test('one title on one day at two library branches is two events', async () => {
  const createBranchEvent = (branch) => ({
    ...CONCERT,
    UID: branch,
    SUMMARY: 'Vorlesen',
    LOCATION: `Bibliothek\\, Zweigstelle ${branch}`,
  });
  const { town } = await createApprovedTown(createBranchEvent('Nord'), createBranchEvent('Süd'));
  expect((await town.fetchEventList()).events).toMatchObject([
    { hasSuggestions: false },
    { hasSuggestions: false },
  ]);
});

test('a date added to an approved series requires review before publication', async () => {
  const { town, site } = await createApprovedTown(CHOIR);
  site.setEvents({ ...CHOIR, RDATE: '20260401T190000' });
  await town.recrawl();
  expect((await town.getDetail(1)).changes).toMatchObject([
    { field: 'when', dateKey: '2026-04-01', before: null },
  ]);
  expect(town.listPublished().map(({ detailsChanged }) => detailsChanged)).toEqual([
    false,
    false,
    false,
    false,
  ]);
});

test.each([200, 304])(
  'an unbounded series is extended over time without review (status %i)',
  async (status) => {
    const endless = { ...CHOIR, RRULE: 'FREQ=WEEKLY' };
    const town = createTownFixture();
    const site = await town.addCalendar('verein', []);
    site.routes['/secret/cal.ics'] = ({ headers }) => ({
      status: headers['if-none-match'] ? status : 200,
      headers: { etag: '"1"' },
      body: renderCalendar(endless),
    });
    await town.crawl();
    await town.setVerdict('approve', 1);
    for (let iteration = 0; iteration < 5; iteration++) await town.crawl(100 * DAY);
    expect(town.listEvents()).toMatchObject([{ state: 'approved', start: '2027-07-21T17:00:00Z' }]);
    expect(formatIsoInstant(town.listPublished().at(-1)!.start)).toBe('2028-07-12T17:00:00Z');
  },
);

test('an agenda page is imported and followed like a calendar', async () => {
  const town = createTownFixture();
  const createQuizEvent = (startDate, overrides = {}) => ({
    name: 'Quiz',
    startDate,
    location: 'Krug',
    ...overrides,
  });
  const site = await town.startPublisher('krug.localhost', {
    '/': renderEventPage([createQuizEvent('2026-03-12T19:30'), createQuizEvent('2026-03-19T19:30')]),
  });
  town.addSource(site.url(), { kind: 'agenda', agenda: { town: 'Neustadt' } });
  await town.crawl();
  await town.setVerdict('approve', 1, 2);
  site.routes['/'] = renderEventPage([
    createQuizEvent('2026-03-19T19:30', { eventStatus: 'EventPostponed' }),
    createQuizEvent('2026-03-26T19:30'),
  ]);
  await town.crawl(12 * DAY);
  expect(town.listEventDates().map(({ state, status }) => `${state} ${status}`)).toEqual([
    'approved scheduled',
    'changed postponed',
    'approved scheduled',
  ]);
  expect(town.listPublished()).toMatchObject([
    { status: 'postponed', url: site.url() },
    { status: 'scheduled' },
  ]);
});
