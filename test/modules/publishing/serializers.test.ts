import { load } from 'cheerio';
import { parse } from 'csv-parse/sync';
import * as fc from 'fast-check';
import { parseRssFeed } from 'feedsmith';
import ICAL from 'ical.js';
import { describe, expect, test } from 'vitest';
import { DEFAULT_LISTING_OPTIONS } from '../../../src-main/modules/publishing/print/model.ts';
import { createListing } from '../../../src-main/modules/publishing/print/serializers/listing.ts';
import { renderCmsHtml } from '../../../src-main/modules/publishing/serializers/cms.ts';
import { createAgendaFormatter } from '../../../src-main/modules/publishing/serializers/agenda-formatter.ts';
import {
  parseLocalInstant,
  createPublishedDate,
  createSampleAgenda,
  serializeAgendaFile,
} from './sample-agenda.ts';

const FAUST = '"Faust" & <b>Gretchen</b>; ein Abend';

function readCalendar(agenda) {
  const calendar = new ICAL.Component(ICAL.parse(serializeAgendaFile(agenda, 'agenda.ics')));
  return calendar.getAllSubcomponents('vevent').map((component) => new ICAL.Event(component));
}

describe('agenda.ics', () => {
  test('is read back by ical.js to the same occurrences', () => {
    const events = readCalendar(createSampleAgenda());
    expect(events.map((event) => [event.summary, String(event.startDate), String(event.endDate)])).toEqual([
      ['Licht und Wasser', '2027-02-01', '2027-06-01'],
      ['Abgesagt: Wochenmarkt', '2027-03-27T07:00:00Z', '2027-03-27T07:00:00Z'],
      [FAUST, '2027-03-27T21:00:00Z', '2027-03-28T02:00:00Z'],
      ['Flohmarkt', '2027-03-28', '2027-03-29'],
      ['Wochenmarkt', '2027-04-03T06:00:00Z', '2027-04-03T11:00:00Z'],
    ]);
    expect(events[1].sequence).toBe(2);
    expect(events[1].component.getFirstPropertyValue('status')).toBe('CANCELLED');
    expect(events[2].component.getFirstPropertyValue('url')).toBe(
      'https://theater.example/faust?a=1,2&b=3;4',
    );
    expect(events[2].description).toContain('Die Angaben haben sich geändert');
    expect(events[2].description).toContain('Quellen: Stadt Lindau – https://stadt.example/termine/3');
  });

  test('has its calendar name before the first event', () => {
    const [head] = serializeAgendaFile(createSampleAgenda({ town: 'Lindau, Insel' }), 'agenda.ics').split(
      'BEGIN:VEVENT',
    );
    expect(head).toContain('X-WR-CALNAME:Termine in Lindau\\, Insel\r\n');
  });

  test('escapes any text within its property', async () => {
    const pieces = fc.constantFrom('\n', '\nEND:VEVENT', ';', ',', '\\', ':', '"', 'é', '🎭', 'word ');
    const texts = fc.array(pieces, { maxLength: 60 }).map((parts) => `a${parts.join('')}z`);
    const roundTripProperty = fc.property(texts, (text) => {
      const dates = [
        createPublishedDate(1, { title: text, location: text, start: parseLocalInstant('2027-04-01T10:00') }),
      ];
      const events = readCalendar(createSampleAgenda({ town: text, dates }));
      expect(events.map((event) => [event.summary, event.location])).toEqual([[text, text]]);
    });
    await fc.assert(roundTripProperty, { seed: 4, numRuns: 40 });
  });
});

describe('the saved copy of index.html', () => {
  const $ = load(serializeAgendaFile(createSampleAgenda(), 'index.html'));
  const texts = (selector) =>
    $(selector)
      .toArray()
      .map((element) => $(element).text().trim());

  test('groups by day, lists a multi-day event once, and an overnight event on its start day', () => {
    expect(texts('h2')).toEqual([
      'Läuft bereits',
      'Samstag, 27. März 2027',
      'Sonntag, 28. März 2027',
      'Samstag, 3. April 2027',
    ]);
    expect(texts('.time')).toEqual(['bis 31. Mai 2027', '08:00', '22:00–04:00', 'Ganztägig', '08:00–13:00']);
    expect(texts('h3')).toContain(FAUST);
    expect(texts('article .meta')).toContain('Quellen: Stadt Lindau, Theater');
  });

  test('has structured data and no script', () => {
    expect($('script:not([type="application/ld+json"]), b')).toHaveLength(0);
    expect(JSON.parse($('script').text()).slice(0, 3)).toMatchObject([
      { startDate: '2027-02-01', endDate: '2027-05-31' },
      { eventStatus: 'https://schema.org/EventCancelled' },
      { name: FAUST, startDate: '2027-03-27T22:00:00+01:00', endDate: '2027-03-28T04:00:00+02:00' },
    ]);
  });

  test.each([
    ['en', 'Cancelled Wochenmarkt'],
    ['fr', 'Annulé Wochenmarkt'],
    ['es', 'Cancelado Wochenmarkt'],
  ])('is localized in %s', (language, heading) => {
    expect(
      load(serializeAgendaFile(createSampleAgenda({ language }), 'index.html'))('.cancelled h3').text(),
    ).toBe(heading);
  });
});

test('feed.xml has one item for a series, which a single cancelled date does not cancel', () => {
  const xml = serializeAgendaFile(createSampleAgenda(), 'feed.xml');
  const { items } = parseRssFeed(xml);
  expect(items.map((item) => item.title)).toEqual(['Licht und Wasser', 'Wochenmarkt', FAUST, 'Flohmarkt']);
  expect(items[1].description).toContain('27. März 2027, 08:00 · Abgesagt');
  expect(xml).not.toContain('\u0000');
});

test('events.json gives all-day events as dates, the end exclusive', () => {
  const { events } = JSON.parse(serializeAgendaFile(createSampleAgenda(), 'events.json'));
  expect(events[3]).toMatchObject({
    start: '2027-03-28',
    end: '2027-03-29',
    sources: [{ name: 'Redaktion' }],
  });
  expect(events[4]).toMatchObject({ id: 2, start: '2027-04-03T06:00:00Z' });
});

test("agenda.csv has local times and inclusive end dates, and escapes publishers' markup for WordPress", () => {
  const rows = parse(serializeAgendaFile(createSampleAgenda(), 'agenda.csv'), { columns: true });
  expect(rows[0]).toMatchObject({
    'Event End Date': '2027-05-31',
    'Event Start Time': '',
    'All Day Event': 'TRUE',
  });
  expect(rows[2]).toMatchObject({
    'Event Start Time': '22:00:00',
    'Event End Date': '2027-03-28',
    'Event End Time': '04:00:00',
    'Event Time Zone': 'Europe/Berlin',
    'Event Cost': '&#61;18 €',
  });
  expect(load(rows[2]['Event Name']).text()).toBe(FAUST);
  expect(rows[2]['Event Description']).not.toMatch(/[[\\\n]/);
  expect(load(rows[2]['Event Description'])('a')).toHaveLength(2);
});

test('the HTML for a CMS is bare headings, paragraphs and links', () => {
  const agenda = createSampleAgenda();
  const formatter = createAgendaFormatter(agenda);
  const { sections } = createListing({
    agenda,
    formatter,
    options: DEFAULT_LISTING_OPTIONS,
    pickedIds: new Set(),
    recurringIds: new Set(),
    townNames: new Map(),
    isRegion: false,
  });
  const $ = load(renderCmsHtml(sections, formatter));
  expect($('h3').eq(2).text()).toBe(FAUST);
  expect($('[class], [style], b')).toHaveLength(0);
});

test.each([
  ['US', '8:00 AM'],
  ['CL', '08:00'],
  [null, '08:00'],
])('an English agenda for country %s writes eight o’clock as %s', (country, expected) => {
  const agenda = createSampleAgenda({ language: 'en', country });
  expect(createAgendaFormatter(agenda).formatHours(agenda.dates[1])?.replace(/\s/, ' ')).toBe(expected);
});

test.each(['-20 % auf alles', '+ de 60 ans', '=1+1', '@home', '+-=1', 'a;=1', '\u202e-1'])(
  'agenda.csv shows %j in WordPress as written, and starts no formula',
  (title) => {
    const agenda = {
      ...createSampleAgenda(),
      dates: [createPublishedDate(1, { ...createSampleAgenda().dates[0], title })],
    };
    const [row] = parse(serializeAgendaFile(agenda, 'agenda.csv'), { columns: true });
    expect(row['Event Name']).not.toMatch(/(?:^|;)['=+@-]/);
    expect(load(row['Event Name']).text()).toBe(title.replace('\u202e', ''));
  },
);

test('agenda.csv keeps a location with no postal address in the description', () => {
  const date = createPublishedDate(1, {
    ...createSampleAgenda().dates[0],
    location: 'Alte Mühle',
    venueName: 'Alte Mühle',
    venueAddress: null,
  });
  const [row] = parse(serializeAgendaFile({ ...createSampleAgenda(), dates: [date] }, 'agenda.csv'), {
    columns: true,
  });
  expect(row['Event Venue Name']).toBe('Alte Mühle');
  expect(row['Event Description']).toContain('Alte Mühle');
});

test('an empty agenda.ics has a component, and no event', () => {
  const calendar = new ICAL.Component(
    ICAL.parse(serializeAgendaFile({ ...createSampleAgenda(), dates: [] }, 'agenda.ics')),
  );
  expect(calendar.getAllSubcomponents().map(({ name }) => name)).toEqual(['vtimezone']);
});
