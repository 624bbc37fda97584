import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { listInspectedEvents } from '../../../src-main/parsers/events/inspect.ts';
import { parseEventPageMetadata } from '../../../src-main/parsers/events/page/page-metadata.ts';
import { parseEventPage } from '../../../src-main/parsers/events/page/index.ts';
import { renderEventPage } from '../../support/calendars.ts';
import { expectFuzzPasses } from '../../support/fuzz.ts';

const createInput = (html) => ({
  bytes: Buffer.from(html),
  url: 'https://example.org/agenda/',
  contentType: null,
  timeZone: 'Europe/Paris',
});
const inspectPage = async (html) => (await listInspectedEvents(createInput(html), 'page', {})).events;
const parseSingleEvent = async (fields) =>
  (await inspectPage(renderEventPage([{ name: 'Bal', startDate: '2026-07-14T21:00', ...fields }])))[0];

test.each([
  [{ startDate: '2026-7-4T9:05+2:00' }, { start: '2026-07-04T07:05:00Z', end: null }],
  [{ startDate: '2026-07-14 21:00:00.000Z' }, { start: '2026-07-14T21:00:00Z' }],
  [{ startDate: '14 juillet 2026 à 21h' }, { start: '2026-07-14T19:00:00Z' }],
  [
    { startDate: '2026-07-14', endDate: '2026-07-16' },
    { start: '2026-07-14', end: '2026-07-17', allDay: true },
  ],
  [{ endDate: '2026-07-14' }, { end: null }],
  [{ endDate: '2026-07-16' }, { end: '2026-07-16T22:00:00Z' }],
  [{ duration: 'PT90M' }, { end: '2026-07-14T20:30:00Z' }],
  [{ eventStatus: 'https://schema.org/EventRescheduled' }, { status: 'scheduled' }],
  [{ eventStatus: { '@id': 'schema:EventPostponed' } }, { status: 'postponed' }],
  [{ offers: { price: '', priceCurrency: 'EUR' } }, { price: null }],
  [{ offers: [{ price: 12.5, priceCurrency: 'EUR' }, { price: '8' }] }, { price: '8–12.50 €' }],
  [
    { offers: { price: 'Prix libre', url: '/billets' } },
    { price: 'Prix libre', url: 'https://example.org/billets' },
  ],
  [{ url: 'javascript:alert(1)' }, { url: null }],
  [{ description: '&lt;p&gt;L&#8217;été&lt;/p&gt;\\n' }, { description: 'L’été' }],
  [
    {
      location: [
        { '@type': 'VirtualLocation' },
        {
          name: 'Halle',
          address: { streetAddress: '1 rue Haute', postalCode: 21000, addressLocality: 'Dijon' },
        },
      ],
    },
    { location: 'Halle, 1 rue Haute, 21000 Dijon' },
  ],
])('reads %j', async (fields, expected) => {
  expect(await parseSingleEvent(fields)).toMatchObject(expected);
});

test('finds Event subtypes in a graph, resolves locations by reference, and lets sub-events inherit them', async () => {
  const festival = { '@type': 'Festival', name: 'Fête', startDate: '2026-07-14', location: { '@id': '#p' } };
  const subEvent = { '@type': 'DanceEvent', name: 'Bal', startDate: '2026-07-14T21:00' };
  const graph = [
    { ...festival, subEvent },
    { '@type': 'EventVenue', '@id': '#p', name: 'Halle' },
  ];
  expect(await inspectPage(renderEventPage([{ '@type': 'WebPage', '@graph': graph }]))).toMatchObject([
    { title: 'Fête', location: 'Halle' },
    { title: 'Bal', location: 'Halle' },
  ]);
});

test('an event in both JSON-LD and microdata is merged into one', async () => {
  const microdata = `<div itemscope itemtype="https://schema.org/MusicEvent"><h1 itemprop="name">Bal</h1>
    <time itemprop="startDate" datetime="2026-07-14T21:00">21 h</time>
    <p itemprop="offers" itemscope itemtype="https://schema.org/Offer"><b itemprop="name">Plein</b><i itemprop="price">5 €</i></p></div>`;
  expect(
    await inspectPage(renderEventPage([{ name: 'Bal – Halle', startDate: '2026-07-14' }], microdata)),
  ).toMatchObject([{ title: 'Bal – Halle', start: '2026-07-14T19:00:00Z', price: '5 €' }]);
});

test('expands a schedule', async () => {
  const eventSchedule = {
    startDate: '2026-03-01',
    endDate: '2026-04-01',
    repeatFrequency: 'P1W',
    byDay: 'https://schema.org/Wednesday',
    startTime: '19:00',
    exceptDate: ['2026-03-11', '2026-03-18T19:00:00+01:00'],
  };
  const events = await inspectPage(renderEventPage([{ name: 'Yoga', eventSchedule }]));
  expect(events.map(({ start }) => start)).toEqual([
    '2026-03-04T18:00:00Z',
    '2026-03-25T18:00:00Z',
    '2026-04-01T17:00:00Z',
  ]);
});

test('reports an event whose date cannot be read, and notices local time stamped as UTC', () => {
  const html = renderEventPage([
    { name: 'A', startDate: 'bientôt' },
    { name: 'B', startDate: '2026-07-14T21:00:00+00:00' },
  ]);
  expect(parseEventPage(createInput(html), { country: 'FR' })).toMatchObject({
    skipped: [{ title: 'A', problem: { code: 'eventBadStart' } }],
    events: [{ oddOffset: true }],
  });
});

test('refuses a page that is nested too deeply, or has too many elements', () => {
  expect(() => parseEventPage(createInput('<div>'.repeat(2000)), { country: null })).toThrow('pageTooDeep');
  expect(() => parseEventPage(createInput('<br>'.repeat(300_001)), { country: null })).toThrow(
    'pageTooComplex',
  );
});

test('fuzzed input yields events or a ProblemError', () => {
  const microdata = `<div itemscope itemtype="https://schema.org/Event"><b itemprop="name name">Fest</b>
    <time itemprop="startDate" datetime="2026-07-15T19:00"></time></div><p>Eintritt: 5 €`;
  const eventSchedule = { startDate: '2026-07-14', byDay: 'MO', repeatFrequency: 'P1W', startTime: '19:00' };
  return expectFuzzPasses(
    [renderEventPage([{ name: 'Chor', eventSchedule, offers: { price: 5 } }], microdata)],
    (bytes) =>
      parseEventPageMetadata(createInput(bytes), {
        country: 'DE',
        token: 'bot',
        robotsTag: undefined,
      }).events.every(({ start }) => Number.isFinite(start)),
  );
});

test('any value in any property is parsed without an error', async () => {
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom('2026-07-14', '9999-12-31T23:59', 'P1W', 'MO', '19:00', -1),
  );
  const createNodeArbitrary = (names) =>
    fc.record(Object.fromEntries(names.split(' ').map((name) => [name, value])), { requiredKeys: [] });
  const event = createNodeArbitrary(
    'name startDate endDate duration location offers url subEvent eventStatus doorTime description',
  );
  const schedule = createNodeArbitrary(
    'startDate endDate startTime repeatFrequency repeatCount byDay byMonth byMonthDay exceptDate scheduleTimezone',
  );
  await fc.assert(
    fc.property(event, schedule, (fields, eventSchedule) => {
      const { events } = parseEventPage(
        createInput(renderEventPage([fields, { ...fields, eventSchedule }])),
        {
          country: null,
        },
      );
      return events.every(({ dates }) => dates.every(({ start }) => Number.isFinite(start)));
    }),
    { seed: 4, numRuns: Number(process.env.FUZZ_RUNS ?? 200) },
  );
});
