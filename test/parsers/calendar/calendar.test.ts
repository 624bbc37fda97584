import * as fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { EVENT_LIMITS } from '../../../src-main/parsers/model/events.ts';
import { parseCalendar } from '../../../src-main/parsers/calendar/index.ts';
import { listInspectedEvents } from '../../../src-main/parsers/events/inspect.ts';
import { renderVcalendar, renderVevent } from '../../support/calendars.ts';
import { expectFuzzPasses } from '../../support/fuzz.ts';

const from = Date.UTC(2026, 2, 1);
const createInput = (text) => ({
  bytes: Buffer.from(text),
  url: 'https://example.org/private-abc/basic?key=1',
  contentType: null,
  timeZone: 'Europe/Berlin',
});
const parseIcs = (text) => parseCalendar(createInput(text), { country: 'DE', from });
const inspectCalendar = async (...parts) =>
  (
    await listInspectedEvents(createInput(renderVcalendar(...parts)), 'calendar', {
      from,
      to: Date.UTC(2026, 4, 1),
    })
  ).events;
const listStarts = async (...parts) => (await inspectCalendar(...parts)).map((event) => event.start);
const createEvent = (...lines) => renderVevent('UID:a', 'SUMMARY:Chor', ...lines);

const ATLANTIC = `BEGIN:VTIMEZONE|TZID:Customized Time Zone
  |BEGIN:STANDARD|DTSTART:16010101T020000|TZOFFSETFROM:+0100|TZOFFSETTO:+0000|RRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH=10|END:STANDARD
  |BEGIN:DAYLIGHT|DTSTART:16010101T010000|TZOFFSETFROM:+0000|TZOFFSETTO:+0100|RRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH=3|END:DAYLIGHT
  |END:VTIMEZONE`.replace(/\s*\|/g, '\r\n');

afterEach(() => vi.unstubAllEnvs());

describe.each(['Asia/Tokyo', 'America/Los_Angeles'])('on a machine in %s', (machineZone) => {
  test.each([
    ['no zone', [], 'DTSTART', '19', '18'],
    ['X-WR-TIMEZONE', ['X-WR-TIMEZONE:Europe/Helsinki'], 'DTSTART', '18', '17'],
    ['an IANA name', [], 'DTSTART;TZID=Europe/Lisbon', '20', '19'],
    ['a Windows name', [], 'DTSTART;TZID=GMT Standard Time', '20', '19'],
    ['an unquoted Windows label', [], 'DTSTART;TZID=(UTC+02:00) Athens, Bucharest', '18', '17'],
    ['an IANA suffix', [], 'DTSTART;TZID=/example.org/1/Europe/Lisbon', '20', '19'],
    ["the file's own zone", [ATLANTIC], 'DTSTART;TZID="Customized Time Zone"', '20', '19'],
    ['an unknown zone', [], 'DTSTART;TZID=Customized Time Zone', '19', '18'],
  ])('a series with %s keeps its hour over summer time', async (_, head, name, winter, summer) => {
    vi.stubEnv('TZ', machineZone);
    expect(
      await listStarts(...head, createEvent(`${name}:20260325T200000`, 'RRULE:FREQ=WEEKLY;COUNT=2')),
    ).toEqual([`2026-03-25T${winter}:00:00Z`, `2026-04-01T${summer}:00:00Z`]);
  });
});

test('combines several RRULEs and RDATEs, minus EXDATEs', async () => {
  const series = createEvent(
    'DTSTART:20260302T100000',
    'RRULE:FREQ=WEEKLY;UNTIL=20260316',
    'RRULE:FREQ=WEEKLY;BYDAY=WE;UNTIL=20260311T090000Z',
    'RDATE;VALUE=PERIOD:20260320T120000Z/PT1H',
    'EXDATE:20260309T090000Z',
    'EXDATE;VALUE=DATE:20260304',
  );
  expect((await listStarts(series)).map((start) => start.slice(5, 13))).toEqual([
    '03-02T09',
    '03-11T09',
    '03-16T09',
    '03-20T12',
  ]);
});

test('a redundant BYHOUR does not change the dates of a daily or weekly rule', async () => {
  const rule = fc.record({
    frequency: fc.constantFrom('DAILY', 'WEEKLY', 'WEEKLY;BYDAY=MO', 'WEEKLY;WKST=SU;BYDAY=SU'),
    interval: fc.integer({ min: 1, max: 4 }),
    end: fc.constantFrom('', ';COUNT=1', ';COUNT=9', ';UNTIL=20260413T080000Z'),
    start: fc.constantFrom('20251229', '20260301', '20260302'),
  });
  await fc.assert(
    fc.asyncProperty(rule, async ({ frequency, interval, end, start }) => {
      const lines = [`DTSTART:${start}T100000`, `RRULE:FREQ=${frequency};INTERVAL=${interval}${end}`];
      expect(await listStarts(createEvent(...lines))).toEqual(
        await listStarts(createEvent(lines[0], `${lines[1]};BYHOUR=10`)),
      );
    }),
    { seed: 4, numRuns: 100 },
  );
});

test('applies a single-date override and a THISANDFUTURE override', async () => {
  const events = await inspectCalendar(
    createEvent('DTSTART:20260316T100000', 'RRULE:FREQ=WEEKLY;COUNT=4'),
    renderVevent('UID:a', 'RECURRENCE-ID:20260316T100000', 'STATUS:CANCELLED'),
    renderVevent(
      'UID:a',
      'RECURRENCE-ID;RANGE=THISANDFUTURE:20260323T090000Z',
      'SUMMARY:Neu',
      'DTSTART:20260324T180000',
    ),
  );
  expect(events.map(({ title, start, status }) => `${title} ${start} ${status}`)).toEqual([
    'Chor 2026-03-16T09:00:00Z cancelled',
    'Neu 2026-03-24T17:00:00Z scheduled',
    'Neu 2026-03-31T16:00:00Z scheduled',
    'Neu 2026-04-07T16:00:00Z scheduled',
  ]);
});

test.each(['RECURRENCE-ID;TZID=Europe/Berlin:20260309T000000', 'RECURRENCE-ID:20260308T230000Z'])(
  'replaces a day of an all-day series by %s',
  async (id) => {
    const series = createEvent('DTSTART;VALUE=DATE:20260302', 'RRULE:FREQ=WEEKLY;COUNT=2');
    expect(await listStarts(series, createEvent(id, 'DTSTART;VALUE=DATE:20260310'))).toEqual([
      '2026-03-02',
      '2026-03-10',
    ]);
  },
);

test('for one UID, a higher SEQUENCE wins, an equal one adds a date, and a different title is a separate event', () => {
  const { events } = parseIcs(
    renderVcalendar(
      createEvent('DTSTART:20260302T100000'),
      createEvent('DTSTART:20260303T100000', 'SEQUENCE:1'),
      createEvent('DTSTART:20260304T100000', 'SEQUENCE:1'),
      renderVevent('UID:a', 'SUMMARY:Markt', 'DTSTART:20260304T100000', 'SEQUENCE:1'),
    ),
  );
  expect(events.map(({ dates }) => dates.map((date) => date.key))).toEqual([
    ['2026-03-03', '2026-03-04'],
    [''],
  ]);
});

test('the override with the higher SEQUENCE wins, whatever the RECURRENCE-ID format', async () => {
  const series = createEvent('DTSTART:20260316T100000', 'RRULE:FREQ=WEEKLY;COUNT=1');
  const later = createEvent('RECURRENCE-ID:20260316T090000Z', 'SEQUENCE:2', 'DTSTART:20260318T120000Z');
  const earlier = createEvent('RECURRENCE-ID:20260316T100000', 'SEQUENCE:1', 'DTSTART:20260317T120000Z');
  expect(await listStarts(series, later, earlier)).toEqual(['2026-03-18T12:00:00Z']);
});

test('keeps overrides whose series is not in the file', async () => {
  const createOverride = (day) =>
    createEvent(`RECURRENCE-ID:202603${day}T100000Z`, `DTSTART:202603${day}T120000Z`);
  expect(await listStarts(createOverride(10), createOverride(17))).toEqual([
    '2026-03-10T12:00:00Z',
    '2026-03-17T12:00:00Z',
  ]);
});

test('keeps quotes, invents no end, and reads HTML as text', async () => {
  const eventText = renderVevent(
    'SUMMARY:"Faust" und "Woyzeck"',
    'DTSTART:20260302T100000',
    'DESCRIPTION:<b>Zwei</b>\\nStücke &amp\\; mehr',
  );
  expect(await inspectCalendar(eventText)).toMatchObject([
    { title: '"Faust" und "Woyzeck"', end: null, description: 'Zwei\nStücke & mehr' },
  ]);
});

test('reads lower case, several calendars, and a fold within a character', () => {
  const folded = Buffer.from(
    renderVcalendar(renderVevent('SUMMARY:B\xc3\r\n \xbchne', 'DTSTART:20260302')),
    'latin1',
  );
  const lower = Buffer.from(renderVcalendar(createEvent('DTSTART:20260303')).toLowerCase());
  expect(parseIcs(Buffer.concat([folded, lower])).events.map(({ details }) => details.title)).toEqual([
    'Bühne',
    'chor',
  ]);
});

test('an invalid event is skipped and reported without affecting the others', () => {
  const { events, skipped } = parseIcs(
    renderVcalendar(
      renderVevent('SUMMARY:A', 'DTSTART:20260230T100000'),
      renderVevent('SUMMARY:B'),
      renderVevent('SUMMARY:C', 'DTSTART:20260302', 'RRULE:FREQ=SOMETIMES'),
      renderVevent('SUMMARY:Arzt', 'DTSTART:20260302', 'CLASS:PRIVATE'),
      'BEGIN:VEVENT\r\nSUMMARY:No end line\r\nDTSTART:20260302',
      createEvent('DTSTART:20260302', 'DTSTART:20260303'),
    ),
  );
  expect(events.map(({ details }) => details.title)).toEqual(['No end line', 'Chor']);
  expect(skipped.map(({ title, problem }) => [title, problem.code])).toEqual([
    ['A', 'eventBadStart'],
    ['B', 'eventNoStart'],
    [null, 'eventPrivate'],
    ['C', 'eventBadRule'],
  ]);
});

test('reports a truncated file, and drops the incomplete event', () => {
  const text = renderVcalendar(
    createEvent('DTSTART:20260302'),
    renderVevent('DTSTART:20260303', 'SUMMARY:Half a title'),
  );
  expect(parseIcs(text.slice(0, text.indexOf('a title')))).toMatchObject({
    cutOff: true,
    events: { length: 1 },
  });
});

test.each([
  ['DAILY', 366],
  ['HOURLY', EVENT_LIMITS.datesPerSeries],
  ['SECONDLY', EVENT_LIMITS.datesPerSeries],
])('truncates an unbounded %s rule', (frequency, count) => {
  const [series] = parseIcs(
    renderVcalendar(createEvent('DTSTART:19900101T100000', `RRULE:FREQ=${frequency}`)),
  ).events;
  expect(series.dates).toHaveLength(count);
  expect(series.cutAt).toBeGreaterThan(series.dates.at(-1).start);
});

test('refuses rules that exceed the expansion budget of one import, and keeps the other events', () => {
  const dense = Array.from({ length: 30 }, () =>
    renderVevent('DTSTART:20260302T100000', 'RRULE:FREQ=MINUTELY;COUNT=2'),
  );
  const hours = Array.from({ length: 24 }, (_, hour) => hour).join();
  const { events, skipped } = parseIcs(
    renderVcalendar(
      renderVevent('DTSTART:20260302T100000', `RRULE:FREQ=YEARLY;BYHOUR=${hours};BYMINUTE=${hours}`),
      ...dense,
      createEvent('DTSTART:20260302'),
    ),
  );
  expect(events.at(-1).details.title).toBe('Chor');
  expect([...new Set(skipped.map(({ problem }) => problem.code))]).toEqual([
    'eventDenseRule',
    'eventTooManyRules',
  ]);
});

test("never uses the calendar's own URL as a link (P23)", async () => {
  const links = [
    'https://example.org/private-abc/basic?key=1#e',
    'webcal://example.org/x',
    'a.html',
    '/x.ics',
    '/e/1',
  ];
  const events = await inspectCalendar(
    ...links.map((url, index) =>
      renderVevent(
        `SUMMARY:${index}`,
        'DTSTART:20260302',
        `URL:${url}`,
        'DESCRIPTION:Abo: webcal://example.org/private-abc/basic?key=1',
      ),
    ),
  );
  expect(events.map(({ url }) => url)).toEqual([null, null, null, null, 'https://example.org/e/1']);
  expect(events[0].description).toBe('Abo:');
});

test('fuzzed input yields events or a ProblemError', async () => {
  const sample = renderVcalendar(
    ATLANTIC,
    createEvent(
      'DTSTART;TZID=Customized Time Zone:20260302T100000',
      'DURATION:PT1H',
      'RRULE:FREQ=MONTHLY;BYDAY=1MO;UNTIL=20270101T000000Z',
      'EXDATE:20260406T090000Z',
      'RDATE:20260505',
    ),
    createEvent(
      'RECURRENCE-ID;RANGE=THISANDFUTURE:20260504T090000Z',
      'DTSTART;VALUE=DATE:20260505',
      'DTEND:20260507',
    ),
  );
  await expectFuzzPasses([sample], (bytes) =>
    parseIcs(bytes).events.every(({ dates }) => dates.every(({ start }) => Number.isFinite(start))),
  );
});
