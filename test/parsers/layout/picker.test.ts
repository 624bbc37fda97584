import { expect, test } from 'vitest';
import { parseDocument } from '../../../src-main/parsers/document/index.ts';
import { parseStoryList } from '../../../src-main/parsers/layout/list.ts';
import type { LayoutMode, LayoutSelectors } from '../../../src-main/parsers/layout/model.ts';
import {
  createPageCopy,
  deriveSelectors,
  highlightMatches,
} from '../../../src-main/parsers/layout/picker/index.ts';
import { parseProgrammePage } from '../../../src-main/parsers/layout/programme/index.ts';

const options = { country: 'DE', now: Date.UTC(2026, 2, 1) };
const toInput = (body: string) => ({
  bytes: Buffer.from(`<!doctype html><html lang="de"><body>${body}</body></html>`),
  url: 'https://town.example/',
  contentType: 'text/html; charset=utf-8',
  timeZone: 'UTC',
});

/** Clicks the first run that has each of `texts`. */
function clickTexts(body: string, mode: LayoutMode, texts: Record<string, string>, expansionCount?: number) {
  const runs = createPageCopy(toInput(body), { ...options, mode }).lines.flatMap((line) => line.runs);
  const offsets = Object.entries(texts).map(([field, text]) => [
    field,
    runs.find((run) => run.text === text)!.offset,
  ]);
  return deriveSelectors(
    toInput(body),
    { ...Object.fromEntries(offsets), expansionCount },
    { ...options, mode },
  );
}

const listEvents = (body: string, selectors: LayoutSelectors) =>
  parseProgrammePage(toInput(body), { ...options, selectors }).events.map(
    ({ details, dates }) => `${new Date(dates[0]!.start).toISOString().slice(5, 16)} ${details.title}`,
  );

const TITLES = ['Lesung', 'Konzert', 'Tanztee'];
const renderEach = (render: (title: string, day: number) => string) =>
  TITLES.map((title, index) => render(title, 10 + index)).join('');
const EXPECTED_EVENTS = ['03-10T20:00 Lesung', '03-11T20:00 Konzert', '03-12T20:00 Tanztee'];

test.each<[string, (title: string, day: number) => string, string]>([
  [
    'a card whose heading is its category',
    (title, day) =>
      `<div class="e"><h2>Bühne</h2><p>${day}.03. 20 Uhr</p><p>${title}</p><p>Mit Gästen ${day}</p></div>`,
    '11.03. 20 Uhr',
  ],
  [
    'a date split over elements',
    (title, day) => `<li><div><b>${day}</b><i>März</i></div><span>${title}</span><span>20:00</span></li>`,
    '11',
  ],
  [
    'a card whose first date is the presale',
    (title, day) =>
      `<article><p class="sale">01.03.2026</p><h3>${title}</h3><p class="on">${day}.03.2026</p>20:00</article>`,
    '11.03.2026',
  ],
  [
    'table cells',
    (title, day) => `<tr><td>${day}.03.</td><td>20:00</td><td>Saal</td><td>${title}</td></tr>`,
    '11.03.',
  ],
  [
    'a date line before each title',
    (title, day) => `<div class="when">${day}.03. | 20 Uhr | Saal</div><div class="what">${title}</div>`,
    '11.03. | 20 Uhr | Saal',
  ],
  [
    'a date line after each title',
    (title, day) => `<div class="what">${title}</div><div class="when">${day}.03. | 20 Uhr | Saal</div>`,
    '11.03. | 20 Uhr | Saal',
  ],
])('a click on a title and a date reads %s', (_, render, date) => {
  const body = `<div class="programme">${renderEach(render)}</div>`;
  expect(listEvents(body, clickTexts(body, 'events', { title: 'Konzert', date }))).toEqual(EXPECTED_EVENTS);
});

test('a clicked time replaces the one in the description, and a clicked venue filters the list', () => {
  const body = renderEach(
    (title, day) => `<div class="gig"><h3>${title}</h3><p class="day">${day}.03.</p><p class="at">20:00</p>
      <p class="room">${day === 11 ? 'Hof' : 'Saal "A" (oben)'}</p><p>Einlass 20:00, Beginn 21:00</p></div>`,
  );
  const clicks = { title: 'Lesung', date: '10.03.' };
  expect(listEvents(body, clickTexts(body, 'events', clicks))[0]).toBe('03-10T21:00 Lesung');
  const selectors = clickTexts(body, 'events', { ...clicks, time: '20:00', filter: 'Saal "A" (oben)' });
  expect(listEvents(body, selectors)).toEqual([EXPECTED_EVENTS[0], EXPECTED_EVENTS[2]]);
});

test('a filter matches its class at any position in a record', () => {
  const body = renderEach(
    (title, day) =>
      `<li><h3>${title}</h3>${day}.03. 20:00 ${'<i class="tag">Neu</i>'.repeat(12 - day)}<i class="tag">${day === 11 ? 'Hof' : 'Saal'}</i></li>`,
  );
  expect(listEvents(body, clickTexts(body, 'events', { title: 'Lesung', filter: 'Saal' }))).toEqual([
    EXPECTED_EVENTS[0],
    EXPECTED_EVENTS[2],
  ]);
});

const renderBox = (heading: string) =>
  `<div class="box"><h2>${heading}</h2><ul>${renderEach((title, day) => `<li><a href="/${heading}/${day}">${heading}: ${title}</a></li>`)}</ul></div>`;

test('a click chooses one of two boxes with the same markup', () => {
  const body = renderBox('Presse') + renderBox('Stellen');
  const selectors = clickTexts(body, 'stories', { title: 'Stellen: Konzert' });
  expect(parseStoryList(toInput(body), { selectors }).items.map(({ title }) => title)).toEqual(
    TITLES.map((title) => `Stellen: ${title}`),
  );
  expect(() => clickTexts('<p>Kein Link</p>', 'stories', { title: 'Kein Link' })).toThrow('pickWithoutEntry');
});

test('a click in another list adds that list', () => {
  const input = toInput(['Presse', 'Stellen', 'Amtliches'].map(renderBox).join(''));
  const pickerOptions = { ...options, mode: 'stories' } as const;
  const runs = createPageCopy(input, pickerOptions).lines.flatMap((line) => line.runs);
  const findOffset = (text: string) => runs.find((run) => run.text === text)!.offset;
  const picks = { title: findOffset('Presse: Konzert'), otherTitles: [findOffset('Amtliches: Lesung')] };
  const { items } = parseStoryList(input, { selectors: deriveSelectors(input, picks, pickerOptions) });
  expect(items.map(({ title }) => title)).toEqual(
    ['Presse', 'Amtliches'].flatMap((heading) => TITLES.map((title) => `${heading}: ${title}`)),
  );
});

test('the copy shows the fragments of a date on one line', () => {
  const body = '<div><div><div>Mo</div><div>15</div><div>Juni</div></div><h3>Lesung</h3><p>Saal</p></div>';
  const { lines } = createPageCopy(toInput(body), { ...options, mode: 'events' });
  expect(lines.map(({ runs }) => runs.map(({ text }) => text))).toEqual([
    ['Mo', '15', 'Juni'],
    ['Lesung'],
    ['Saal'],
  ]);
});

test('a part grows from the clicked block to the whole page', async () => {
  const body =
    '<div><p>Wetter: 12 Grad</p></div><div><h2>Sitzungen</h2><ul><li><b>Rat</b> am Montag</li><li>Ausschuss</li></ul></div>';
  const readPart = async (expansionCount: number) =>
    (
      await parseDocument(toInput(body), clickTexts(body, 'part', { title: 'Rat' }, expansionCount).record)
    ).text.split('\n').length;
  expect(await Promise.all([0, 1, 2, 3, 9].map(readPart))).toEqual([1, 2, 3, 4, 4]);
});

test('the copy has only text, and none for a page behind a paywall', () => {
  const body = `<style>p{background:url(/a.png)}</style><script>run()</script><iframe src="/frame">Frame</iframe>
    <p onclick="run()">Eins <a href="javascript:run()">&lt;img src=/b.png&gt;</a><img src="/c.png" alt="Bild"></p>`;
  const { lines } = createPageCopy(toInput(body), { ...options, mode: 'part' });
  expect(JSON.parse(JSON.stringify(lines))).toEqual([
    {
      startsBlock: false,
      runs: [
        { offset: expect.any(Number), text: 'Eins' },
        { offset: expect.any(Number), text: '<img src=/b.png>', style: 'link' },
      ],
    },
  ]);
  const paywall =
    '<script type="application/ld+json">{"@type":"NewsArticle","isAccessibleForFree":false}</script><p hidden>Text</p>';
  expect(() => createPageCopy(toInput(paywall), { ...options, mode: 'stories' })).toThrow(
    'pageCopyPaywalled',
  );
});

const LONG_LIST = `<ul>${'<li><a href="/a">Eintrag</a></li>'.repeat(10_000)}</ul>`;
const DEEP_LIST = `${'<div>'.repeat(1000)}${LONG_LIST}`;

test.each<[LayoutSelectors, string, string]>([
  [{ record: 'div >' }, 'selectorInvalid', ''],
  [{ record: '' }, 'selectorInvalid', ''],
  [{ record: 'li', title: 'a:unknown' }, 'selectorInvalid', ''],
  [{ record: 'a,'.repeat(6000) }, 'selectorTooLong', ''],
  [{ record: '.none' }, 'selectorNoMatch', '<p>Text</p>'],
  [{ record: 'p', date: '.none' }, 'selectorNoMatch', '<p>Text</p>'],
  [{ record: 'p ~ li ~ li ~ li ~ li' }, 'selectorTooCostly', LONG_LIST],
  [{ record: 'li', title: '~ li' }, 'selectorTooCostly', LONG_LIST],
  [{ record: 'div:has(div:has(p))' }, 'selectorTooCostly', DEEP_LIST],
  [{ record: ':contains(none)' }, 'selectorTooCostly', DEEP_LIST],
])('bad selectors are refused with their cause: case %#', (selectors, code, body) => {
  expect(() => highlightMatches(toInput(body), selectors, { ...options, mode: 'stories' })).toThrow(code);
});
