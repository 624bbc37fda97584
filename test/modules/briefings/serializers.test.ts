import { load } from 'cheerio';
import { parse } from 'csv-parse/sync';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../../src-main/shared/language.ts';
import { serializeBriefing } from '../../../src-main/modules/briefings/serializers/index.ts';
import { renderCitation } from '../../../src-main/modules/briefings/serializers/citation.ts';
import { renderMarkdownParagraphs } from '../../../src-main/serializers/markdown.ts';

const TIMESTAMP = Date.parse('2026-03-02T08:00:00Z');
const SPECIAL_CHARACTERS = '=1+1 <img src=x> ![a](b) *c* &amp; "d"';
const story = {
  title: SPECIAL_CHARACTERS,
  outlet: SPECIAL_CHARACTERS,
  author: null,
  publishedAt: null,
  seenAt: TIMESTAMP,
  link: 'https://courier.example/a_(b)',
  summary: SPECIAL_CHARACTERS,
  language: 'en',
  notes: [{ text: SPECIAL_CHARACTERS, by: '', at: TIMESTAMP }],
  tags: [SPECIAL_CHARACTERS],
  copies: [{ outlet: 'Herald', link: 'https://herald.example/' }],
  keptBy: '',
  keptAt: TIMESTAMP,
  changed: false,
};
const setting = { language: 'en', timeZone: 'Europe/Berlin' } as const;
const briefing = {
  ...setting,
  title: 'Morning',
  newsroom: 'Harbour Post',
  by: '',
  at: TIMESTAMP,
  stories: [story],
};
const renderAsText = async (format, language = 'en') =>
  new TextDecoder().decode(await serializeBriefing({ ...briefing, language }, format));

test('HTML output escapes publishers’ and users’ text', async () => {
  const $ = load(await renderAsText('html'));
  expect($('h2 a').text()).toBe(SPECIAL_CHARACTERS);
  expect($('h2 a').attr('href')).toBe(story.link);
  expect($('.note p').last().text()).toBe(SPECIAL_CHARACTERS);
  expect($('img')).toHaveLength(0);
  expect(load(renderCitation(story, SPECIAL_CHARACTERS, 'rich', setting).html)('blockquote').text()).toBe(
    `“${SPECIAL_CHARACTERS}”`,
  );
});

test('Markdown output escapes image, link, list and heading syntax', async () => {
  const markdown = await renderAsText('markdown');
  expect(markdown).toContain(
    String.raw`## [\=1+1 \<img src=x\> !\[a\](b) \*c\* \&amp; "d"](https://courier.example/a_\(b\))`,
  );
  expect(markdown).not.toMatch(/(?<!\\)(<img|!\[)/);
  expect(renderMarkdownParagraphs('# a\r\n- b\n\n    2) c\n---')).toBe('\\# a  \n\\- b\n\n2\\) c  \n\\---');
});

test('CSV output escapes formulas', async () => {
  const [row] = parse(await renderAsText('csv'), { columns: true });
  expect(row).toMatchObject({
    Headline: `'${SPECIAL_CHARACTERS}`,
    Notes: `'${SPECIAL_CHARACTERS}`,
    Published: '',
  });
});

test('the Word file has named styles and working links', async () => {
  const files = unzipSync(await serializeBriefing(briefing, 'docx'));
  const $ = load(strFromU8(files['word/document.xml']), { xml: true });
  const getStyledText = (style: string) => $(`w\\:pStyle[w\\:val=${style}]`).closest('w\\:p').text();
  expect([getStyledText('StoryHeadline'), getStyledText('NoteText')]).toEqual([
    SPECIAL_CHARACTERS,
    SPECIAL_CHARACTERS,
  ]);
  expect(strFromU8(files['word/_rels/document.xml.rels'])).toContain(story.link);
});

test('a story with no date says when it was retrieved, in each language', async () => {
  const texts = await Promise.all(LANGUAGES.map((language) => renderAsText('markdown', language)));
  expect(texts).toEqual(
    [
      'retrieved 2 March 2026',
      'abgerufen am 2. März 2026',
      'consulté le 2 mars 2026',
      'consultado el 2 de marzo de 2026',
    ].map((text) => expect.stringContaining(text)),
  );
});
