import { describe, expect, test } from 'vitest';
import '../../src-main/modules.ts';
import { parseSourceList } from '../../src-main/parsers/source-list/index.ts';
import { serializeOpml } from '../../src-main/modules/sources/serializers/opml.ts';
import { expectFuzzPasses } from '../support/fuzz.ts';
import { getKindPatterns } from '../../src-main/modules/sources/import-export.ts';

const parseList = (body) => parseSourceList(Buffer.from(body), getKindPatterns());
const summarizeList = (body) =>
  parseList(body)
    .filter(({ isSkipped }) => !isSkipped)
    .map(({ address, title, folder }) => [address, title, folder]);

const SOURCES = [
  ['https://sued.test/feed?a=1,2', 'Süd, Kurier', 'Région'],
  ['https://echo.test/rss', 'Echo.de', null],
];
const createTable = (separator, headings = ['URL', 'Title', 'Folder']) =>
  [headings, ...SOURCES]
    .map((cells) => cells.map((cell) => (cell?.includes(separator) ? `"${cell}"` : cell)).join(separator))
    .join('\r\n');

describe('a spreadsheet gives the same sources', () => {
  test.each([
    ['with commas', createTable(',')],
    ['with semicolons and German headings', createTable(';', ['FEED-ADRESSE', 'NAME', 'ORDNER'])],
    ['with French headings', createTable('|', ['Lien du flux', 'Nom', 'Catégorie'])],
    ['with Spanish headings', createTable(',', ['Dirección', 'Medio', 'Carpeta'])],
    ['with none', createTable(';', [])],
    ['as Unicode text', Buffer.from(`\ufeff${createTable('\t')}`, 'utf16le')],
    ['in Windows-1252', Buffer.from(createTable(';'), 'latin1')],
    ['under title rows', `sep=;\nOur feeds;;\nExported from desk.test;;\n;;\n${createTable(';')}\n;;\n\n`],
    ['from an old Mac', createTable(',').replaceAll('\n', '')],
  ])('%s', (_, body) => expect(summarizeList(body)).toEqual(SOURCES));
});

test('an unknown header row is reported, and the rows under it are read', () =>
  expect(summarizeList(createTable(',', ['Wo', 'Wer', 'Was']))).toEqual([
    ['Wo,Wer,Was', null, null],
    ...SOURCES,
  ]));

test('columns are found by their headings, and every row is accounted for', () => {
  const list =
    'Typ;Name;Website;Feed URL\nsitemap;"Two\nlines";https://a.test;https://a.test/map\n\nfeed;Lost;;\n';
  expect(parseList(list)).toEqual([
    { line: 2, address: 'https://a.test/map', title: 'Two lines', folder: null, kind: 'sitemap' },
    { line: 5, address: '', title: 'Lost', folder: null, kind: 'feed' },
  ]);
});

test('a pasted list', () => {
  const list = `My feeds
    https://a.test/1,2.xml
    # https://off.test/
    - Le Phare (Brest): https://b.test/rss
    2. [Echo](https://c.test/feed)
    www.d.test/feed
    <https://e.test/> https://f.test/
    ask Jo`;
  expect(parseList(list).map(({ line, address, title }) => [line, address, title])).toEqual([
    [1, 'My feeds', null],
    [2, 'https://a.test/1,2.xml', null],
    [3, '# https://off.test/', null],
    [4, 'https://b.test/rss', 'Le Phare (Brest)'],
    [5, 'https://c.test/feed', 'Echo'],
    [6, 'www.d.test/feed', null],
    [7, 'https://e.test/', null],
    [7, 'https://f.test/', null],
    [8, 'ask Jo', null],
  ]);
});

test('broken OPML', () => {
  const opml = `<opml><body><outline text="Politics & law"><OUTLINE title="Courts">
    <outline text="The "Daily" <News>" xmlurl="https://a.test/?a=1&copy=2"></OUTLINE></outline>
    <outline text='Loose' xmlUrl='https://b.test/' category="/Local/North"/>`;
  expect(summarizeList(opml)).toEqual([
    ['https://a.test/?a=1&copy=2', 'The "Daily" <News>', 'Politics & law / Courts'],
    ['https://b.test/', 'Loose', 'Local / North'],
  ]);
});

test('OPML whose feeds have end tags', () => {
  const createOutline = (name) => `<outline xmlUrl="https://${name}.test/"></outline>`;
  const entries = parseList(
    `<opml><outline text="A">${createOutline('a')}${createOutline('b')}</outline>${createOutline('c')}</opml>`,
  );
  expect(entries.map(({ folder }) => folder)).toEqual(['A', 'A', null]);
});

test('serialized OPML round-trips', () => {
  const sources = [
    {
      url: 'https://a.test/?a&b',
      title: '"A" <&>',
      siteUrl: null,
      folder: 'North / Councils',
      kind: 'document',
    },
    { url: 'https://b.test/', title: 'B', siteUrl: 'https://b.test/home', folder: null, kind: 'feed' },
  ];
  expect(parseList(serializeOpml('Desk', sources, 'feed'))).toMatchObject([
    { address: sources[0].url, title: sources[0].title, folder: 'North / Councils', kind: 'document' },
    { address: sources[1].url, title: 'B', folder: null, kind: null },
  ]);
});

test.each([
  ['listEmpty', 'Name;URL\n'],
  ['listIsWorkbook', 'PK\x03\x04xl/workbook.xml'],
  ['listNotText', '%PDF-1.7'],
  ['listOtherFormat', '<!doctype html><a href="https://a.test/">'],
  ['listOpenQuote', 'https://a.test/,"A\nhttps://b.test/,B'],
  ['listTooDeep', '<outline text="a">'.repeat(51)],
  ['listTooLong', '<outline url="a"/>'.repeat(50_001)],
  ['listTooLarge', Buffer.alloc(11 * 2 ** 20)],
])('refuses with %s', (code, body) => expect(() => parseList(body)).toThrow(code));

test('fuzzed input yields sources or a ProblemError', () =>
  expectFuzzPasses(
    [
      createTable(','),
      createTable(';'),
      '- [Echo](https://a.test/feed)\nb.test',
      '<opml><outline text="A"><outline xmlUrl="https://a.test/"/></outline></opml>',
    ],
    (bytes) => parseList(bytes).length > 0,
    2000,
  ));
