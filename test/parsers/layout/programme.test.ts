import { expect, test } from 'vitest';
import { parseEvents } from '../../../src-main/parsers/events/index.ts';
import type { EventsOptions } from '../../../src-main/parsers/model/events.ts';

/** Monday 2 March 2026. */
const NOW = Date.UTC(2026, 2, 2);

function parsePage(html: string, options: Partial<EventsOptions> = {}) {
  const input = {
    bytes: Buffer.from(html),
    url: 'https://venue.test/agenda',
    contentType: null,
    timeZone: 'UTC',
  };
  return parseEvents(input, 'page', { country: 'FR', now: NOW, ...options });
}

function formatInstant(instant: number | null, allDay: boolean) {
  return instant === null ? '' : new Date(instant).toISOString().slice(0, allDay ? 10 : 16);
}

async function listEvents(html: string, options: Partial<EventsOptions> = {}) {
  const { events } = await parsePage(html, options);
  return events.map(
    ({ details, dates: [date] }) => `${formatInstant(date!.start, date!.allDay)} ${details.title}`,
  );
}

function renderCards(...dates: string[]) {
  const cards = dates.map(
    (date, index) => `<article><h3><a href="/e/${index}">Show ${index}</a></h3><p>${date}</p></article>`,
  );
  return `<main>${cards.join('')}</main>`;
}

test.each([
  ['Sa., 14.03.2026, 19.30 Uhr', '2026-03-14T19:30', ''],
  ['14. März, 19–21 Uhr', '2026-03-14T19:00', '2026-03-14T21:00'],
  ['Sa. 14.03 22:00 — So. 15.03 10:00', '2026-03-14T22:00', '2026-03-15T10:00'],
  ['14.–16.03.26', '2026-03-14', '2026-03-17'],
  ['<b>14</b><b>Mrz</b><i>19:00</i><i>Einlass</i><i>20:00</i><i>Beginn</i>', '2026-03-14T20:00', ''],
  ['mercredi 1er avril à 20h30', '2026-04-01T20:30', ''],
  ['mar. 17 mars de 14h à 16h30', '2026-03-17T14:00', '2026-03-17T16:30'],
  ['Du 3 au 12 août 2026', '2026-08-03', '2026-08-13'],
  ['Du vendredi 3 au dimanche 5 avril', '2026-04-03', '2026-04-06'],
  ['du 28 décembre au 3 janvier 2027', '2026-12-28', '2027-01-04'],
  ['Sábado 14 de marzo de 2026, 19:00 hrs', '2026-03-14T19:00', ''],
  ['mié 18 mar · 20.30 h', '2026-03-18T20:30', ''],
  ['Del 30 de abril al 2 de mayo', '2026-04-30', '2026-05-03'],
  ['14/03/2026 a las 21', '2026-03-14T21:00', ''],
  ['Saturday, March 14th, 7-9 p.m.', '2026-03-14T19:00', '2026-03-14T21:00'],
  ['Mar 14 – 16, 2026', '2026-03-14', '2026-03-17'],
  ['14 March, 10pm – 3am', '2026-03-14T22:00', '2026-03-15T03:00'],
  ['<time datetime="2026-03-14T18:00">Next Saturday</time>', '2026-03-14T18:00', ''],
  ['14.03 | 20:00', '2026-03-14T20:00', ''],
  ['<b>Sa</b><b>14</b><b>03</b>', '2026-03-14', '2026-03-15'],
  ['<b>14</b><b>sam.</b><b>mars</b>', '2026-03-14', '2026-03-15'],
  ['<b>17.-03.</b><b>Apr. - Mai</b>', '2026-04-17', '2026-05-04'],
  ['27 février', '2026-02-27', '2026-02-28'],
])('parses the date %s', async (text, expectedStart, expectedEnd) => {
  const { events } = await parsePage(renderCards(text, '20.05.2026', '21.05.2026'));
  const { start, end, allDay } = events[0]!.dates[0]!;
  expect([formatInstant(start, allDay), formatInstant(end, allDay)]).toEqual([expectedStart, expectedEnd]);
  expect(events[0]).toMatchObject({ details: { title: 'Show 0' }, layout: { hasWeekdayConflict: false } });
});

test('parses numeric dates month first on an English page in the United States', async () => {
  const html = renderCards('4/5/2026', '4/6/2026', '4/17/2026');
  expect((await listEvents(html, { country: 'US' }))[0]).toBe('2026-04-05 Show 0');
  expect((await listEvents(`<html lang="es">${html}`, { country: 'US' }))[0]).toBe('2026-05-04 Show 0');
});

test('extracts every field of French cards under month headings', async () => {
  const renderCard = (day: string, title: string, extra = '') =>
    `<div class="carte"><div>${day}</div><span class="categorie">Théâtre</span><h3><a href="/s/${title.length}">${title}</a></h3>${extra}</div>`;
  const html = `<section><h2>Décembre 2026</h2>
    ${renderCard('ven. 4', 'Le Misanthrope', '<p>Ouverture des portes : 19h45</p><p>20h30</p><p class="lieu">Grande salle</p><p>Tarif : 12,50 €</p>')}
    ${renderCard('sam. 12', 'Les <em>Bonnes</em>', '<span>Annulé</span>')}
    <h2>Janvier 2027</h2>${renderCard('sam. 9', 'Cyrano')}${renderCard('Bientôt', 'Phèdre')}</section>`;
  const { events, skipped } = await parsePage(html);
  expect(await listEvents(html)).toEqual([
    '2026-12-04T20:30 Le Misanthrope',
    '2026-12-12 Les Bonnes',
    '2027-01-09 Cyrano',
  ]);
  expect(events[0]!.details).toMatchObject({
    doors: '19:45',
    location: 'Grande salle',
    price: '12,50 €',
    url: 'https://venue.test/s/14',
  });
  expect(events[1]!.dates[0]!.status).toBe('cancelled');
  expect(skipped).toEqual([{ uid: null, title: 'Phèdre', problem: { code: 'eventNoStart' } }]);
});

test.each([
  [
    'lists under day headings',
    `<div><h2>Viernes 6 de marzo</h2><ul><li>18:00 Cuentacuentos</li><li>20:30 Tango</li></ul></div>
     <div><h2>Sábado 7 de marzo</h2><ul><li>12:00 Feria del libro</li></ul></div>`,
  ],
  [
    'table rows',
    `<table><tr><th>Fecha</th><th>Hora</th><th>Actividad</th></tr><tr><td>06/03</td><td>18:00</td><td>Cuentacuentos</td></tr>
     <tr><td>06/03</td><td>20:30</td><td>Tango</td></tr><tr><td>07/03</td><td>12:00</td><td>Feria del libro</td></tr></table>`,
  ],
  [
    'headings without wrappers',
    `<div><h3>Cuentacuentos</h3><p>6 de marzo, 18:00</p><h3>Tango</h3><p>6 de marzo, 20:30</p><h3>Feria del libro</h3><p>7 de marzo, 12:00</p></div>`,
  ],
  [
    'dates that precede headings without wrappers',
    `<div><p>6 de marzo</p><h3>Cuentacuentos</h3><p>18:00</p><p>6 de marzo</p><h3>Tango</h3><p>20:30</p><p>7 de marzo</p><h3>Feria del libro</h3><p>12:00</p></div>`,
  ],
  [
    'one-line entries',
    `<ul><li>6 de marzo, 18:00 – Cuentacuentos</li><li>6 de marzo, 20:30 – Tango</li><li>7 de marzo, 12:00 – Feria del libro</li></ul>`,
  ],
])('extracts a Spanish programme from %s', async (_, html) => {
  const expected = [
    '2026-03-06T18:00 Cuentacuentos',
    '2026-03-06T20:30 Tango',
    '2026-03-07T12:00 Feria del libro',
  ];
  expect(await listEvents(html)).toEqual(expected);
  expect(await listEvents(html, { selectors: (await parsePage(html)).layout!.selectors! })).toEqual(expected);
});

test('takes the month from a heading, not from a month picker', async () => {
  const cards = ['Fr 3', 'Sa 4', 'So 5'].map((day) => `<li><b>${day}</b><h3>Konzert</h3></li>`).join('');
  const html = `<h1>Programm April</h1><p><a href="/5">Mai</a><a href="/6">Juni</a></p><ul>${cards}</ul>`;
  expect((await listEvents(html))[0]).toBe('2026-04-03 Konzert');
});

test('flags a contradicting weekday, and skips a nonexistent date', async () => {
  const { events, skipped } = await parsePage(renderCards('So 14.03.', 'So 15.03.', 'Mo 16.03.', '31.04.'));
  expect(events.map(({ layout }) => layout!.hasWeekdayConflict)).toEqual([true, false, false]);
  expect(events[0]!.dates[0]!.start).toBe(Date.UTC(2026, 2, 14));
  expect(skipped).toMatchObject([{ title: 'Show 3', problem: { code: 'eventBadStart' } }]);
});

test('does not move an outdated programme into the current year', async () => {
  const html = renderCards('Fr 14.03.', 'Sa 15.03.', 'So 16.03.');
  expect((await listEvents(html, { isKnownProgramme: true }))[0]).toBe('2025-03-14 Show 0');
});

test.each([
  ['a news list', renderCards('2 mars 2026', '27 février 2026', '20 février 2026')],
  ['a news list without years', renderCards('2 March', '12 January', '20 November', '3 October')],
  [
    'prose',
    '<div><p>Applications close on 3 April.</p><p>The jury meets on 9 April.</p><p>We reply by 2 May.</p></div>',
  ],
  ['one event', '<div><p>3 April</p><ul><li>Ana Ruiz</li><li>Jo Marsh</li><li>Luc Petit</li></ul></div>'],
  ['two dates', renderCards('3 April', '9 April')],
])('does not take %s for a programme', async (_, html) => {
  expect(await parsePage(html)).toMatchObject({
    events: [],
    skipped: [],
    past: 0,
    layout: { selectors: null },
  });
});

test('adds the events that the markup omits, but not an unrelated list', async () => {
  const renderMarkup = (name: string) =>
    `<script type="application/ld+json">${JSON.stringify({ '@type': 'Event', name, startDate: '2026-04-03T20:00' })}</script>`;
  const cards = renderCards('3 April', '9 April', '12 April');
  expect(await listEvents(renderMarkup('Show 0') + cards)).toEqual([
    '2026-04-03T20:00 Show 0',
    '2026-04-09 Show 1',
    '2026-04-12 Show 2',
  ]);
  expect(await listEvents(renderMarkup('Gala') + cards)).toEqual(['2026-04-03T20:00 Gala']);
});

test('uses the given selectors instead of the guess', async () => {
  const html =
    '<div><h2>Jazz</h2><i>Trio</i><b>1 April</b><u>5 April</u><a href="/a">A</a><a class="more" href="/b">B</a></div>';
  const selectors = { record: 'div', title: 'i', date: 'u', link: '.more' };
  expect(await listEvents(html, { selectors })).toEqual(['2026-04-05 Trio']);
  expect((await parsePage(html, { selectors })).events[0]!.details.url).toBe('https://venue.test/b');
  await expect(listEvents(html, { selectors: { record: 'div[' } })).rejects.toThrow('selectorInvalid');
});
