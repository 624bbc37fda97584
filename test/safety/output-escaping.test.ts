import { parse as parseCsv } from 'csv-parse/sync';
import { DomUtils, parseDocument } from 'htmlparser2';
import ICAL from 'ical.js';
import { expect, test } from 'vitest';
import { parseSourceList } from '../../src-main/parsers/source-list/index.ts';
import { createCliRunner } from '../support/cli.ts';
import { unzip } from '../support/zip.ts';
import { UNSAFE_TEXT, createAppWithUnsafeText, CONTROL_CHARACTERS } from './unsafe-text.ts';

const parseElements = (markup: string, xmlMode = false) =>
  DomUtils.findAll(() => true, parseDocument(markup, { xmlMode }).children);

/** Asserts that `markup` contains the text, and that it created no element, event handler or script URL. */
function expectInert(markup: string, xmlMode = false) {
  expect(markup).toContain('=1+1');
  expect(markup).not.toMatch(CONTROL_CHARACTERS);
  const activeElements = parseElements(markup, xmlMode).filter(
    ({ name, attribs }) =>
      /^(marquee|img)$/.test(name) ||
      (name === 'script' && attribs.type !== 'application/ld+json') ||
      Object.entries(attribs).some(([key, value]) => key.startsWith('on') || value.startsWith('javascript:')),
  );
  expect(activeElements.map(({ name }) => name)).toEqual([]);
}

function expectNoFormula(csv: string, rows: number) {
  expect(csv).not.toMatch(CONTROL_CHARACTERS);
  const table = parseCsv(csv, { bom: true });
  expect(table).toHaveLength(rows + 1);
  expect(table.flat().join()).toContain('=1+1');
  expect(table.flat().filter((cell) => /^[=+\-@\t\r]/.test(cell))).toEqual([]);
}

function expectInertDocx(bytes: ArrayBuffer) {
  const files = unzip(bytes);
  expectInert(files.get('word/document.xml')!, true);
  expect(files.get('word/_rels/document.xml.rels')).not.toContain('javascript:');
}

function expectInertMarkdown(markdown: string) {
  expect(markdown).toContain('=1+1');
  expect(markdown).not.toMatch(CONTROL_CHARACTERS);
  expect(markdown.replace(/\\./g, '')).not.toMatch(/<|\]\(javascript|# END/);
}

test('unsafe text is escaped in every published agenda file and export', async () => {
  const { app, town } = await createAppWithUnsafeText();
  const towns = app.api.towns[':id'];
  const fetchFile = async (name: string) =>
    (await towns.files[':name'].$get({ param: { id: '1', name } })).text();

  const page = await fetchFile('index.html');
  expectInert(page);
  const scripts = parseElements(page).filter(({ name }) => name === 'script');
  expect(scripts.map((script) => JSON.parse(DomUtils.textContent(script)).length)).toEqual([3]);

  const calendar = await fetchFile('agenda.ics');
  expect(calendar).not.toMatch(CONTROL_CHARACTERS);
  const events = new ICAL.Component(ICAL.parse(calendar)).getAllSubcomponents();
  expect(events.map((each) => String(each.getFirstPropertyValue('summary')).slice(0, 4))).toEqual([
    '=1+1',
    '=1+1',
    '=1+1',
  ]);
  expect(calendar).not.toMatch(/^URL.*javascript/m);

  const feed = await fetchFile('feed.xml');
  expectInert(feed, true);
  const items = parseElements(feed, true).filter(({ name }) => name === 'item');
  expect(items).toHaveLength(3);
  // Feed readers parse a description as HTML.
  for (const item of items)
    expectInert(DomUtils.textContent(DomUtils.getElementsByTagName('description', item)));

  expectNoFormula(await fetchFile('agenda.csv'), 3);
  expect(JSON.parse(await fetchFile('events.json')).events).toHaveLength(3);

  const createExport = (format: 'cms' | 'print') =>
    towns.exports.$post({ ...town, json: { from: '2026-03-01', to: '2026-03-31', format } });
  expectInert(await (await createExport('cms')).text());
  expectInertDocx(await (await createExport('print')).arrayBuffer());
});

test('unsafe text is escaped in briefings, citations and the article view', async () => {
  const { app, ids } = await createAppWithUnsafeText();
  expect(ids).toHaveLength(3);
  const createBriefing = (format) =>
    app.api.briefing.$post({ json: { title: 'Morning', format, scope: 'all' } });
  expectInert(await (await createBriefing('html')).text());
  expectInertMarkdown(await (await createBriefing('markdown')).text());
  expectNoFormula(await (await createBriefing('csv')).text(), 3);
  expectInertDocx(await (await createBriefing('docx')).arrayBuffer());

  for (const { id, url } of app.listStories()) {
    const param = { id: String(id) };
    const createCitation = async (format) =>
      (
        await app.api.stories[':id'].citation.$post({ param, json: { format, quotation: UNSAFE_TEXT } })
      ).json();
    const rich = await createCitation('rich');
    expectInert(rich.html!);
    expect(rich.text).not.toMatch(CONTROL_CHARACTERS);
    expectInertMarkdown((await createCitation('markdown')).text);
    if (url) expectInert((await (await app.api.pages[':id'].read.$post({ param })).json()).article!.html!);
  }
});

test('unsafe text is escaped in publisher reports, replies and exported lists', async () => {
  const { app, ids } = await createAppWithUnsafeText();
  const { api } = app;
  expectInert(await (await api.audit.report.$get({ query: { site: 'paper.localhost' } })).text());
  expectInert(await (await api.disclosure.$post({ json: { language: 'en' } })).text());
  expectNoFormula(await (await api.exclusions.export.$get()).text(), 1);
  const { opml } = await (await api.sources.export.$get()).json();
  expectInert(opml, true);
  expect(parseSourceList(Buffer.from(opml))).toHaveLength(4);

  const sender = `${UNSAFE_TEXT} <desk@paper.example>`;
  const json = {
    kind: 'correction',
    target: '',
    sender,
    note: UNSAFE_TEXT,
    receivedAt: app.clock.now(),
  } as const;
  const param = { id: String((await (await api.requests.$post({ json })).json()).id) };
  const { actions, $get } = api.requests[':id'];
  await actions.$post({
    param,
    json: { deed: 'correct', item: { type: 'story', id: ids[0]! }, text: UNSAFE_TEXT },
  });
  await actions.$post({ param, json: { deed: 'close' } });
  const { reply } = await (await $get({ param })).json();
  expect(reply).toMatchObject({ to: 'desk@paper.example', body: expect.stringContaining('<marquee') });
  expect(reply!.body).not.toMatch(CONTROL_CHARACTERS);
});

test('CLI output contains no control characters', async () => {
  const { app } = await createAppWithUnsafeText();
  const { runCommand: run } = createCliRunner(app.dataDir);
  for (const commandText of [
    'items',
    'items --json',
    'events',
    'source export',
    'exclusions export',
    'disclosure',
  ]) {
    const { stdout, stderr } = await run(...commandText.split(' '));
    expect(stdout, commandText).toContain('=1+1');
    expect(stdout + stderr, commandText).not.toMatch(CONTROL_CHARACTERS);
  }
});
