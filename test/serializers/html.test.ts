import { load } from 'cheerio';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { serializeCsv } from '../../src-main/serializers/csv.ts';
import {
  html,
  renderJsonLd,
  renderLink,
  renderHtmlPage,
  renderParagraphs,
} from '../../src-main/serializers/html.ts';

const MARKUP = `</script></title><b class='x'>"Tom" & Jerry</b>`;

test('text is escaped in a title, an attribute, a paragraph and JSON-LD', () => {
  const paragraphs = renderParagraphs(`${MARKUP}\n\nsecond`);
  const body = html`<main title="${MARKUP}">${paragraphs}${[null, false]}</main>`;
  const $ = load(
    renderHtmlPage({ language: 'de', title: MARKUP, body, head: renderJsonLd({ name: MARKUP }) }),
  );
  expect($('b')).toHaveLength(0);
  expect($('title').text()).toBe(MARKUP);
  expect($('main').attr('title')).toBe(MARKUP);
  expect($('main').text()).toBe(`${MARKUP}second`);
  expect(JSON.parse($('script').text())).toEqual({ name: MARKUP });
});

test('only web and mailto URLs become links, and credentials are removed', () => {
  expect(String(renderLink('javascript:void 0', 'label'))).toBe('label');
  expect(String(renderLink('https://me:secret@example.org/a'))).toBe(
    '<a href="https://example.org/a" rel="noreferrer">https://example.org/a</a>',
  );
});

test('no CSV cell starts a formula, whichever separator the spreadsheet expects', () => {
  const csv = serializeCsv(['a', 'b', 'c'], [['=1+1', 'x;=2', 'one\ntwo']]);
  expect(parse(csv, { bom: true, delimiter: [',', ';'] })[1]).toEqual(["'=1+1", 'x;=2', 'one\ntwo']);
});
