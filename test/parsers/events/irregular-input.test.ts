import { describe, expect, test } from 'vitest';
import { removeContacts } from '../../../src-main/parsers/events/contacts.ts';
import { cleanDetails } from '../../../src-main/parsers/events/details.ts';
import { listInspectedEvents } from '../../../src-main/parsers/events/inspect.ts';
import { renderEventPage, renderVcalendar, renderVevent } from '../../support/calendars.ts';

async function parseEvents(bytes: Buffer, kind: 'calendar' | 'page', contentType: string | null = null) {
  const input = { bytes, url: 'https://example.org/a', contentType, timeZone: 'Europe/Berlin' };
  return (await listInspectedEvents(input, kind, { from: Date.UTC(2026, 2), to: Date.UTC(2026, 4) })).events;
}
const START = 'DTSTART:20260320T200000';
const parseCalendar = (...lines: string[]) =>
  parseEvents(Buffer.from(renderVcalendar(renderVevent(...lines))), 'calendar');
const parsePage = (html: string) => parseEvents(Buffer.from(html), 'page');

describe('calendar text', () => {
  test.each([
    ['latin1', 'text/calendar'],
    ['latin1', null],
    ['latin1', 'text/calendar; charset=iso-8859-1'],
    ['utf8', null],
  ] as const)('is decoded from %s with the content type %s', async (encoding, contentType) => {
    const title = 'Fête à la bibliothèque, Größe, año';
    const bytes = Buffer.from(renderVcalendar(renderVevent(START, `SUMMARY:${title}`)), encoding);
    expect(await parseEvents(bytes, 'calendar', contentType)).toMatchObject([{ title }]);
  });

  test.each([
    'SUMMARY;ENCODING=QUOTED-PRINTABLE:Gr=C3=BCne Woche',
    'SUMMARY;CHARSET=ISO-8859-1;ENCODING=quoted-printable:Gr=FCne Wo=\r\nche',
    `SUMMARY;ENCODING=BASE64:${Buffer.from('Grüne Woche').toString('base64')}`,
  ])('is decoded from %j', async (line) => {
    expect(await parseCalendar(line, START)).toMatchObject([{ title: 'Grüne Woche' }]);
  });

  test('after an unescaped line break is kept, but not that of an attendee', async () => {
    const description = 'Rundgang\nEintritt: 5 €\nACHTUNG: Stufen\nhttps://example.org/mehr';
    const events = await parseCalendar(`DESCRIPTION:${description}`, 'attendee: Ada', 'Lovelace', START);
    expect(events).toMatchObject([{ description, start: '2026-03-20T19:00:00Z' }]);
  });
});

test.each([
  ['DTSTART:20260328T000000', 'DTEND:20260330T000000', '2026-03-28', '2026-03-30'],
  ['DTSTART:20260327T230000Z', 'DTEND:20260328T230000Z', '2026-03-28', '2026-03-29'],
  ['DTSTART:20260328T000000', 'DTEND:20260328T235959', '2026-03-28', '2026-03-29'],
  ['DTSTART;TZID=America/Chicago:20260328T000000', 'DURATION:P1D', '2026-03-28', '2026-03-29'],
  ['DTSTART:20260328T000000Z', 'X-MICROSOFT-CDO-ALLDAYEVENT:TRUE', '2026-03-28', '2026-03-29'],
  ['DTSTART:20260327T000000Z', 'DTEND:20260328T000000Z', '2026-03-27T00:00:00Z', '2026-03-28T00:00:00Z'],
  ['DTSTART:20260328T000000', 'DTEND:20260328T180000', '2026-03-27T23:00:00Z', '2026-03-28T17:00:00Z'],
])('%s with %s runs from %s to %s', async (startLine, endLine, start, end) => {
  expect(await parseCalendar(startLine, endLine)).toMatchObject([
    { start, end, allDay: !start.includes('T') },
  ]);
});

test('EXRULE removes dates from a series', async () => {
  const events = await parseCalendar(START, 'RRULE:FREQ=DAILY;COUNT=5', 'EXRULE:FREQ=WEEKLY;BYDAY=SA,SU');
  expect(events.map(({ start }) => start.slice(5, 10))).toEqual(['03-20', '03-23', '03-24']);
});

test.each([
  ['15.000', '15000'],
  ['1,250,000', '1250000'],
  ['1.234,50', '1234.50'],
  ['1,234.50', '1234.50'],
  ['1\u202f200', '1200'],
  ['12.5000', '12.50'],
])('the price %s is %s', async (price, expected) => {
  const offers = [{ price: '0', priceCurrency: 'CLP' }, { price }];
  expect(await parsePage(renderEventPage([{ name: 'Bal', startDate: '2026-03-20', offers }]))).toMatchObject([
    { price: `0–${expected} CLP` },
  ]);
});

test('a series is replaced by its listed dates, and a festival stays beside its programme', async () => {
  const parent = { name: 'Jazz', startDate: '2026-03-20T20:00', location: 'Cave' };
  const child = { '@type': 'MusicEvent', name: 'Trio', startDate: '2026-03-20T20:00' };
  const series = { ...parent, '@type': 'EventSeries', '@id': '#jazz' };
  const expected = [{ title: 'Trio', location: 'Cave' }];
  expect(await parsePage(renderEventPage([{ ...series, subEvent: child }]))).toMatchObject(expected);
  expect(
    await parsePage(renderEventPage([series, { ...child, superEvent: { '@id': '#jazz' } }])),
  ).toMatchObject(expected);
  expect(await parsePage(renderEventPage([series]))).toMatchObject([{ title: 'Jazz' }]);
  expect(
    await parsePage(renderEventPage([{ ...parent, '@type': 'Festival', subEvent: child }])),
  ).toHaveLength(2);
});

test('microdata properties are found through itemref', async () => {
  const items = ['Bal', 'Loto'].map(
    (name) =>
      `<p itemscope itemtype="https://schema.org/Event" itemref="date venue"><b itemprop="name">${name}</b></p>`,
  );
  const shared = `<div id="date"><time itemprop="startDate" datetime="2026-03-20"></time></div>
    <div id="venue" itemprop="location" itemscope><b itemprop="name">Halle</b></div>`;
  expect(await parsePage(items.join('') + shared)).toMatchObject([
    { title: 'Bal', start: '2026-03-20', location: 'Halle' },
    { title: 'Loto', start: '2026-03-20', location: 'Halle' },
  ]);
});

test.each([
  ['## Programm\n**Einlass** ab _19 Uhr_\n---\n* Bar', 'Programm\nEinlass ab 19 Uhr\n\n• Bar'],
  ['[Tickets](https://example.org/t) ![](https://example.org/a.png)[](https://example.org)', 'Tickets'],
  ['<p>**Schedule **5\\*</p>', 'Schedule 5*'],
  ['**Title\n\nText.**', 'Title\n\nText.'],
  ['Beginn ~~19 Uhr~~ 20 Uhr', 'Beginn 20 Uhr'],
])('Markdown in %j is removed', (description, expected) => {
  expect(cleanDetails({ description }, 'DE').description).toBe(expected);
});

test.each([
  'Künstler*innen und Besucher*innen',
  '1. Mai: 5 €* (*ermäßigt 3 €)',
  'Hotel*** und Pension***, #kultur, ~20 bis 30~40',
  'https://example.org/~a/_b_/c_d',
])('plain text %j is unchanged', (description) => {
  expect(cleanDetails({ description }, 'DE').description).toBe(description);
});

test.each([
  ['Kurs-Nr. 0241-10305, Info 0241 1030512', 'Kurs-Nr. 0241-10305, Info […]'],
  ['Kursnummer: 026110305', 'Kursnummer: 026110305'],
  ['N° de cours 0123456789', 'N° de cours 0123456789'],
  ['Código del curso: 612345678', 'Código del curso: 612345678'],
  ['Course number 01234567', 'Course number 01234567'],
  ['Fragen zum Kurs: 030 1234567', 'Fragen zum Kurs: […]'],
  ['Fragen zum Kurs: 030/1234567', 'Fragen zum Kurs: […]'],
])('a labelled identifier is no phone number: %s', (text, expected) => {
  expect(removeContacts(text, 'DE')).toBe(expected);
});
