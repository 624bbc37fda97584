import { expect, test } from 'vitest';
import { parseStoryList } from '../../../src-main/parsers/layout/list.ts';
import type { LayoutSelectors } from '../../../src-main/parsers/layout/model.ts';
import { createPageCopy, deriveSelectors } from '../../../src-main/parsers/layout/picker/index.ts';
import { parseProgrammePage } from '../../../src-main/parsers/layout/programme/index.ts';
import { renderSite, SAMPLE_NOW, type SamplePage } from './samples/frame.ts';
import { LIST_SAMPLES } from './samples/lists.ts';
import { PROGRAMME_SAMPLES } from './samples/programmes.ts';
import { LIST_STRUCTURES, PROGRAMME_STRUCTURES } from './samples/structures.ts';

const timeZone = 'Europe/Paris';
const options = { country: 'FR', now: SAMPLE_NOW };
const toInput = ({ html, url }: Pick<SamplePage, 'html' | 'url'>) => ({
  bytes: Buffer.from(html),
  url,
  contentType: null,
  timeZone,
});
const formatInstant = (instant: number | null, length: number) =>
  instant === null ? null : new Date(instant).toLocaleString('sv-SE', { timeZone }).slice(0, length);

const listStories = (page: SamplePage, selectors?: LayoutSelectors) =>
  parseStoryList(toInput(page), { ...options, selectors }).items.map(({ title, published }) => [
    title,
    formatInstant(published, 10),
  ]);

const listEvents = (page: Pick<SamplePage, 'html' | 'url'>, selectors?: LayoutSelectors) =>
  parseProgrammePage(toInput(page), { ...options, selectors }).events.map(({ details, dates: [date] }) => [
    details.title,
    formatInstant(date!.start, date!.allDay ? 10 : 16),
    details.location ?? '',
  ]);

function clickSecondTitle(page: SamplePage, mode: 'stories' | 'events') {
  const runs = createPageCopy(toInput(page), { ...options, mode }).lines.flatMap((line) => line.runs);
  const { offset } = runs.find(({ text }) => text.includes(page.expected[1]![0]!))!;
  return deriveSelectors(toInput(page), { title: offset }, { ...options, mode });
}

test.each(LIST_SAMPLES)(
  '$name: the guess and a click on one title give its stories, and it is no programme',
  (page) => {
    expect(listStories(page)).toEqual(page.expected);
    expect(listStories(page, clickSecondTitle(page, 'stories'))).toEqual(page.expected);
    expect(listEvents(page)).toEqual([]);
  },
);

test.each(PROGRAMME_SAMPLES)('$name: the guess and a click on one title give its events', (page) => {
  expect(listEvents(page)).toEqual(page.expected);
  expect(listEvents(page, clickSecondTitle(page, 'events'))).toEqual(page.expected);
});

test.each(LIST_STRUCTURES)('list structure: $name', ({ html, expected }) => {
  const input = toInput({ html, url: 'https://town.example/' });
  const { items } = parseStoryList(input, options);
  expect(items.map(({ title, published }) => [title, formatInstant(published, 10)])).toEqual(expected);
});

test.each(PROGRAMME_STRUCTURES)('programme structure: $name', ({ html, expected }) => {
  const input = toInput({ html, url: 'https://hall.example/' });
  const { events } = parseProgrammePage(input, { country: 'US', now: SAMPLE_NOW, from: SAMPLE_NOW });
  expect(
    events.map(({ details, dates: [date] }) => [
      details.title,
      formatInstant(date!.start, date!.allDay ? 10 : 16),
    ]),
  ).toEqual(expected);
});

test('the days of a date picker are no programme', () => {
  const days = [13, 14, 15].map((day) => `<li><a href="?day=${day}">${day}. März</a></li>`);
  expect(
    listEvents({ url: 'https://hall.example/', html: `<h1>Programm</h1><ul>${days.join('')}</ul>` }),
  ).toEqual([]);
});

test('a list under a year heading continues into the next year', () => {
  const rows = ['5. November', '3. Dezember', '7. Januar'].map(
    (date, index) => `<li>${date}: Sitzung ${index}</li>`,
  );
  const html = `<h2>Termine 2026</h2><ul>${rows.join('')}</ul>`;
  expect(listEvents({ url: 'https://hall.example/', html }).map(([, start]) => start)).toEqual([
    '2026-11-05',
    '2026-12-03',
    '2027-01-07',
  ]);
});

test('a line of a block has only its own link, and a column header names the location', () => {
  const url = 'https://hall.example/';
  const html =
    '<p>13.03. <a href="/a">Nachtfalter</a><br>14.03. Kiezpoeten<br>15.03. <a href="/c">Tanztee</a></p>';
  expect(
    parseProgrammePage(toInput({ url, html }), options).events.map(({ details }) => details.url),
  ).toEqual([`${url}a`, null, `${url}c`]);
  const table = PROGRAMME_STRUCTURES.find(({ name }) => name.startsWith('Spanish table'))!;
  expect(listEvents({ url, html: table.html })[0]?.[2]).toBe('Casa de Cultura');
});

test.each([
  ['de', 'Gestern, 18:05 Uhr', '2026-03-09 18:05'],
  ['de', 'vor einer Stunde', '2026-03-10 11:00'],
  ['de', 'Vorgestern', '2026-03-08 00:00'],
  ['de', '24.12.', '2025-12-24 00:00'],
  ['de', 'hier', null],
  ['fr', 'il y a 2 h', '2026-03-10 10:00'],
  ['fr', 'Aujourd’hui à 9h30', '2026-03-10 09:30'],
  ['fr', 'Politique | 3 févr.', '2026-02-03 00:00'],
  ['fr', 'Samedi 14 mars', null],
  ['fr', '5 min', null],
  ['es', 'Ayer', '2026-03-09 00:00'],
  ['es', 'hace 2 semanas', '2026-02-24 12:00'],
  ['es', '28 de diciembre', '2025-12-28 00:00'],
  ['es', 'Lo que pasó ayer', null],
  ['en', '3h ago', '2026-03-10 09:00'],
  ['en', 'March 3', '2026-03-03 00:00'],
  ['en', '1/4', null],
])('the %s date line %j is %s', (language, text, expected) => {
  const cards = [1, 2, 3].map(
    (id) =>
      `<article><h2><a href="/n/100${id}">Headline of story number ${id}</a></h2><span>${text}</span></article>`,
  );
  const input = toInput({
    html: `<html lang="${language}">${cards.join('')}`,
    url: 'https://paper.example/',
  });
  expect(formatInstant(parseStoryList(input, options).items[0]!.published, 16)).toBe(expected);
});

test('"today" in a record is its date, and "Mañana" beside "Tarde" is not a day', () => {
  const url = 'https://hall.example/';
  const cards = ['Heute, 20 Uhr', 'Morgen 19:00', '14.03. 18 Uhr', '15.03. 18 Uhr'].map(
    (date, index) => `<li><h3>Konzert Nummer ${index}</h3><p>${date}</p></li>`,
  );
  expect(listEvents({ url, html: `<ul>${cards.join('')}</ul>` }).map(([, start]) => start)).toEqual([
    '2026-03-10 20:00',
    '2026-03-11 19:00',
    '2026-03-14 18:00',
    '2026-03-15 18:00',
  ]);
  const days = [14, 15].map(
    (day) =>
      `<h2>${day} de marzo</h2><h4>Mañana</h4><p class="acto">11:00 Taller del ${day}</p><h4>Tarde</h4><p class="acto">18:00 Baile del ${day}</p>`,
  );
  expect(
    listEvents({ url, html: renderSite('es', 'Fiestas', days.join('')) }, { record: '.acto' }).map(
      ([, start]) => start,
    ),
  ).toEqual(['2026-03-14 11:00', '2026-03-14 18:00', '2026-03-15 11:00', '2026-03-15 18:00']);
});

test('links that end with their dates are a programme', () => {
  const links = ['Lesung', 'Konzert', 'Tanztee'].map(
    (title, index) => `<li><a href="/t/${index}">${title} am 1${index}.04.2026</a></li>`,
  );
  expect(listEvents({ url: 'https://hall.example/', html: `<ul>${links.join('')}</ul>` })).toHaveLength(3);
});

test('a front page omits campaign and service links to other hosts, but keeps a story from one', () => {
  const hrefs = [
    ...Array.from({ length: 20 }, (_, index) => `/news/story-${1000 + index}.html`),
    'https://sister.example/news/a-story-from-a-sister-paper',
    'https://academy.example/course/learn-to-code-in-a-week?utm_campaign=spring',
    'https://jobs.paper.example/offers/3817147.html',
  ];
  const html = hrefs
    .map(
      (href, index) => `<article><h2><a href="${href}">Headline of story number ${index}</a></h2></article>`,
    )
    .join('');
  const { items } = parseStoryList(toInput({ html, url: 'https://paper.example/' }));
  expect(items.map(({ url }) => url).slice(19)).toEqual([
    'https://paper.example/news/story-1019.html',
    hrefs[20],
  ]);
});
