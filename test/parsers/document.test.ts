import { describe, expect, it } from 'vitest';
import { computeDifference } from '../../src-main/parsers/document/difference.ts';
import { parseDocument } from '../../src-main/parsers/document/index.ts';
import { classifyLines } from '../../src-main/parsers/document/noise.ts';
import { renderPdf } from '../../scripts/demo/pdf.ts';
import { createTestApp } from '../support/app.ts';
import { expectFuzzPasses } from '../support/fuzz.ts';

const parseContent = (content, contentType: string | null = null) =>
  parseDocument({
    bytes: Buffer.from(content),
    url: 'https://town.example/agenda',
    contentType,
    timeZone: 'UTC',
  });

const filterContentLines = (lines: string[]) =>
  classifyLines(lines).flatMap(({ kind, text }) => (kind === 'content' ? [text] : []));

it.each([
  'views-row',
  'social-care',
  'weather-warning',
  'menu',
  'sidebar',
  'footer',
  'planning-consent',
  'hidden',
  'counter',
])('the class name %s drops no text from the main content', async (className) => {
  const content = `<h1>Council</h1><p>Notices of the borough council, as they are issued.</p>
      <div class="${className}"><a href="/1">Road closed</a></div>`;
  for (const html of [`<html><main>${content}</main>`, `<html>${content}`])
    expect((await parseContent(html, 'text/html')).text).toContain('Road closed');
});

it.each([
  ['a <nav> in <main>', '<main><h1>Press</h1><nav><a href="/1">Road closed</a></nav></main>'],
  [
    'text beside a <main> that is only a banner',
    `<main>Town</main><p>${'Notice. '.repeat(20)}<p>Road closed`,
  ],
])('watches %s', async (_, html) => {
  expect((await parseContent(html, 'text/html')).text).toContain('Road closed');
});

it('labels each ignored line, and keeps the rest of a line that has a counter', async () => {
  const { lines } = await parseContent(`<html><nav><a href="/">Home</a></nav><main><h1>Council</h1>
    <aside>Flood warning</aside><p>Minutes (12 views)</p><p>Visitors: 9,100</p><p>Loans: 300</p>
    <p>Updated 9 January</p></main><footer>Visitors: 77</footer>`);
  expect(lines.map(({ kind, text }) => `${kind}: ${text}`)).toEqual([
    'content: Council',
    'content: Flood warning',
    'content: Minutes',
    'counter: 12 views',
    'content: Visitors: 9,100',
    'content: Loans: 300',
    'clock: Updated 9 January',
    'navigation: Home',
    'counter: Visitors: 77',
  ]);
});

it('keeps a page’s lists of links and its tables, and drops what surrounds them', async () => {
  const { title, text } = await parseContent(`<title>Council</title><header><a href="/">Town hall</a></header>
    <nav><a href="/a">Bins</a></nav><h1>Council</h1><span id="clock">14:02:59</span>
    <ul><li><a href="/1.pdf">Minutes of 4 May</a></li></ul><table><tr><td>1</td><td>Budget</td></tr></table>
    <aside>Weather: fine</aside><footer>Imprint</footer>`);
  expect({ title, text }).toEqual({ title: 'Council', text: 'Council\nMinutes of 4 May\n1 Budget' });
});

describe('a PDF', () => {
  const pdf = renderPdf([['Amtsblatt für März', '1. Haushalt (Entwurf)'], ['2. Brücke']]);

  it('is extracted as lines', async () => {
    expect(await parseContent(pdf)).toMatchObject({
      title: 'Amtsblatt für März',
      text: 'Amtsblatt für März\n1. Haushalt (Entwurf)\n2. Brücke',
    });
  });

  it('is a scan when it has no text', async () => {
    expect(await parseContent(renderPdf([[], ['2']]))).toMatchObject({ barrier: 'scan', text: '' });
  });

  it('yields a value or a ProblemError for fuzzed input', async () => {
    await expect(parseContent('%PDF-1.4 and no more')).rejects.toThrow('pdfDamaged');
    // Runs in a worker, as in the app: PDF.js leaves unhandled rejections, which would fail the test run.
    const { workers } = createTestApp();
    const input = { url: null, contentType: null, timeZone: 'UTC' };
    const html = '<title>Council</title><main><p>Visitors: 12<p>Minutes of 4 May</main>';
    let intactTextCount = 0;
    await expectFuzzPasses(
      [pdf, html],
      async (bytes) => {
        const { text, lines, barrier } = await workers.run('parseDocument', { ...input, bytes });
        expect(lines.map((line) => line.text)).toEqual(
          expect.arrayContaining(text.split('\n').filter(Boolean)),
        );
        if (text.includes('Minutes of 4 May')) intactTextCount++;
        return (text === '') === (barrier !== null);
      },
      120,
    );
    expect(intactTextCount).toBeGreaterThan(5);
  });
});

it('refuses an unsupported file with notADocument', async () => {
  await expect(parseContent('PK\x03\x04', 'application/zip')).rejects.toThrow('notADocument');
});

it.each([
  'Visitors: 12,345',
  '1.234 Aufrufe',
  'Besucher heute: 17',
  'You are visitor number 4711.',
  'Vous êtes le 1 234e visiteur',
  'Visitas: 88',
  '12 users online',
  'This page has been viewed 301 times',
  'Page generated in 0.02 s',
  'Stand: 05.01.2026, 14:02 Uhr',
  'Last updated: Monday, 5 January 2026',
  'Dernière mise à jour le 5 janvier 2026',
  'Hoy es lunes, 5 de enero',
  '14:02:59',
  '© 2026 Town of Example',
  '5 minutes ago',
  'Gedruckt am 5.1.2026',
])('"%s" is noise', (line) => {
  expect(filterContentLines([line])).toEqual([]);
});

it.each([
  'Meeting on 5 January 2026 at 18:00',
  'The museum had 4,000 visitors in May.',
  '3. Stand der Planung 2026',
  'Updated budget 2026',
  'Budget: 1,200,000',
  '18:00',
  'Item 4: Site visits',
  'Generated waste rose by 4%',
  'Updated 9 January: meeting cancelled',
  'Stand: 5.1.2026, Sitzung abgesagt',
  'Library users 9,100',
  'Museum visitors: 4,000',
  'Stand 12',
  'Заседание отменено',
  'Printed 500 copies',
  'Today is the last day to object',
  'Copyright hearing postponed',
  'The deadline passed 2 days ago',
])('"%s" is content', (line) => {
  expect(filterContentLines([line])).toEqual([line]);
});

describe('the diff', () => {
  const diffPassages = (before, after) =>
    computeDifference(
      { text: before, readAt: Date.parse('2026-01-05T09:02:00Z') },
      { text: after, readAt: Date.parse('2026-01-06T15:40:00Z') },
      'Europe/Berlin',
    ).passages;

  it('gives each changed passage with the line before it', () => {
    expect(
      diffPassages('Agenda\n1. Budget\n2. Bridge\nEnd', 'Agenda\n1. Budget\n2. School\nEnd\nAnnex'),
    ).toEqual([
      { context: '1. Budget', before: '2. Bridge', after: '2. School' },
      { context: 'End', before: '', after: 'Annex' },
    ]);
  });

  it.each([
    ['Montag, 5. Januar 2026', 'Dienstag, 6. Januar 2026'],
    ['10:02', '16:39'],
    ['Minutes posted 2 hours ago', 'Minutes posted 8 hours ago'],
    ['2026-01-05T09:02:00.120Z', '2026-01-06T15:40:00.550Z'],
    ['one two\nthree', 'one\ntwo three'],
  ])('is empty from %j to %j', (before, after) => {
    expect(diffPassages(`Agenda\n${before}`, `Agenda\n${after}`)).toEqual([]);
  });

  it.each([
    ['Meeting: 5 January 2026, 18:00', 'Meeting: 6 January 2026, 18:00'],
    ['5 January 2026: meeting planned', '6 January 2026: meeting cancelled'],
    ['12 March 2026', '19 March 2026'],
    ['', '6 January 2026: budget adopted'],
  ])('shows %j becoming %j', (before, after) => {
    expect(diffPassages(`Agenda\n${before}`, `Agenda\n${after}`)).toEqual([
      { context: 'Agenda', before, after },
    ]);
  });
});
