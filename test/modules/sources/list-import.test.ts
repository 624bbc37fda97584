import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { importSources, getKindPatterns } from '../../../src-main/modules/sources/import-export.ts';
import { removeSource } from '../../../src-main/modules/sources/service.ts';
import { parseUrlInput } from '../../../src-main/shared/url.ts';
import { formatScope } from '../../../src-main/crawler/model/exclusion.ts';
import { HOUR } from '../../../src-main/shared/units.ts';
import { parseExclusionList } from '../../../src-main/modules/publishers/exclusions/list-parser.ts';
import { parseSourceList } from '../../../src-main/parsers/source-list/index.ts';
import { findTownSource } from '../../../src-main/modules/events/towns/queries.ts';
import { createTestApp } from '../../support/app.ts';

const parseSourceText = (text: string) => parseSourceList(Buffer.from(text), getKindPatterns());

async function importText(text: string) {
  const lines = await importSources(createTestApp(), Buffer.from(text));
  return lines.map(({ line, outcome, problem }) => [line, problem?.code ?? outcome]);
}

describe('source lists', () => {
  test('reports lines above the first URL, mistyped URLs, comments and a second URL', async () => {
    const lines = [
      'htps//a.localhost/feed',
      'Le Phare, ask Jo',
      'http://b.localhost/feed http://c.localhost/feed Two feeds',
      'http//d.localhost/feed',
      '# http://e.localhost/feed',
      '```',
    ];
    expect(await importText(lines.join('\n'))).toEqual([
      [1, 'notAnAddress'],
      [2, 'notAnAddress'],
      [3, 'added'],
      [3, 'added'],
      [4, 'notAnAddress'],
      [5, 'skipped'],
      [6, 'skipped'],
    ]);
  });

  test('reports title rows, rows without a URL and two URLs in one cell', async () => {
    const csv =
      'Ours;\nName;URL\nLost;\n#1 News;http://a.localhost/\nTwo;http://b.localhost/ http://c.localhost/';
    expect(await importText(csv)).toEqual([
      [1, 'skipped'],
      [3, 'listLineWithoutUrl'],
      [4, 'added'],
      [5, 'added'],
      [5, 'added'],
    ]);
  });

  test('reports an OPML outline without xmlUrl', async () => {
    const opml = `<opml><outline text="Folder">
      <outline type="rss" text="Self-closing"/>
      <outline type="rss" text="With end tag"></outline>
      <outline xmlUrl="http://a.localhost/"/></outline></opml>`;
    expect(await importText(opml)).toEqual([
      [2, 'listLineWithoutUrl'],
      [3, 'listLineWithoutUrl'],
      [4, 'added'],
    ]);
  });

  test('each line is parsed independently of the other lines', async () => {
    const cases: [text: string, entries: [url: string, title: string | null][]][] = [
      ['https://a.test/rss', [['https://a.test/rss', null]]],
      ['https://a.test/0,1518,00.xml', [['https://a.test/0,1518,00.xml', null]]],
      ['https://a.test/rss?ids=1,2', [['https://a.test/rss?ids=1,2', null]]],
      ['Echo, https://b.test/rss', [['https://b.test/rss', 'Echo']]],
      ['Echo;https://b.test/rss', [['https://b.test/rss', 'Echo']]],
      ['https://b.test/rss,Echo', [['https://b.test/rss', 'Echo']]],
      ['Le Phare, Brest https://c.test/rss', [['https://c.test/rss', 'Le Phare, Brest']]],
      ['https://c.test/rss Le Phare, Brest', [['https://c.test/rss', 'Le Phare, Brest']]],
      ['- Echo.de News: www.d.test/feed', [['www.d.test/feed', 'Echo.de News']]],
      [
        'https://e.test/, www.f.test/rss',
        [
          ['https://e.test/', null],
          ['www.f.test/rss', null],
        ],
      ],
      [
        'g.test h.test',
        [
          ['g.test', null],
          ['h.test', null],
        ],
      ],
      ['ask Jo', [['ask Jo', null]]],
      ['ask Jo, or Kim', [['ask Jo, or Kim', null]]],
    ];
    const lists = fc.array(fc.constantFrom(...cases), { minLength: 1, maxLength: 6 });
    const property = fc.property(lists, (lines) => {
      fc.pre(lines.some(([text]) => text.includes('.test')));
      const entries = parseSourceText(lines.map(([text]) => text).join('\n'));
      expect(entries.map(({ line, address, title }) => [line, address, title])).toEqual(
        lines.flatMap(([, expected], index) => expected.map((entry) => [index + 1, ...entry])),
      );
    });
    await fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

test.each([
  'http//a.org/feed',
  'https://http//a.org',
  'https://https://a.org',
  'www,a.org',
  '12.03.2026',
  '1.5',
  'etc.',
])('%s is not a URL', (input) => expect(() => parseUrlInput(input)).toThrow('notAnAddress'));

describe('exclusion lists', () => {
  const parseExclusionText = (text: string) => {
    const { scopes, refused } = parseExclusionList(Buffer.from(text));
    return [
      ...scopes.map((scope) => [formatScope(scope), scope.note]),
      ...refused.map(({ line, problem }) => [line, problem.code]),
    ];
  };

  test.each([
    ['Publisher;Domain;Note\nEcho.de;a.example;see b.example', 'see b.example'],
    ['Sperrliste;;\n;;\nDatum;Bemerkung;Domain\n12.03.2026;Anruf;a.example', 'Anruf'],
    ['Éditeur,Motif,Site web\nLe Phare,courrier,https://www.a.example/', 'courrier'],
    ['Medio\tDominio\tFecha\tNota\nEl Sur\t*.a.example\t12.03.2026\tcarta', 'carta'],
    ['a.example;12.03.2026', '12.03.2026'],
    ['12.03.2026;Echo;a.example', '12.03.2026, Echo'],
    ['a.example asked on 12.03.2026', 'asked on 12.03.2026'],
  ])('%j excludes one domain', (text, note) =>
    expect(parseExclusionText(text)).toEqual([['a.example', note]]),
  );

  test('refuses a date, a first line without a domain and an ambiguous line', () => {
    expect(parseExclusionText('Echo\n12.03.2026\n192.0.2.1\na.example see https://b.example/mail')).toEqual([
      ['192.0.2.1', null],
      [1, 'notAnAddress'],
      [2, 'notAnAddress'],
      [4, 'listLineAmbiguous'],
    ]);
  });
});

test('re-adding a removed source uses only the new options', () => {
  const app = createTestApp();
  const url = 'http://a.localhost/sitemap.xml';
  const previous = { title: 'Old', folder: 'Old', intervalMs: HOUR, sections: ['/old'] };
  const id = app.addSource(url, { kind: 'sitemap', pages: 'none', ...previous });
  removeSource(app, id);
  expect(app.addSource(url, { kind: 'sitemap' })).toBe(id);
  expect(app.getSource(id)).toMatchObject({
    title: 'a.localhost',
    folder: null,
    intervalMs: HOUR / 2,
    sections: [],
    pages: 'all',
  });
});

test('re-adding a removed calendar resets the agenda settings that the input omits', () => {
  const app = createTestApp();
  const url = 'http://a.localhost/events.ics';
  const id = app.addSource(url, {
    kind: 'calendar',
    agenda: { town: 'Neustadt', defaultVenue: 'Hall', localTimes: true },
  });
  removeSource(app, id);
  app.addSource(url, { kind: 'calendar', agenda: { town: 'Neustadt', defaultCategory: 'Music' } });
  expect(findTownSource(app.db, id)).toMatchObject({
    defaultVenue: null,
    defaultCategory: 'Music',
    localTimes: false,
  });
});
