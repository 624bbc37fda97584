import { extractCdata, decodeEntities, getLocalName, findNextTag } from './markup.ts';

const BLOCK_TAGS = new Set(
  `address article aside blockquote caption dd details div dl dt figcaption figure footer h1 h2 h3 h4 h5 h6
   header hr li main nav ol p pre section summary table tr ul`.split(/\s+/),
);
const CELL_TAGS = new Set(['td', 'th']);
const SKIPPED_TAGS = new Set(['script', 'style', 'template', 'svg', 'object', 'audio', 'video', 'head']);

// A single space never matches, so already normalized text is not copied.
const CHARACTERS_TO_NORMALIZE =
  // oxlint-disable-next-line no-control-regex
  /[\0-\x1f\x7f-\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000][\s\0-\x1f\x7f-\x9f]*| [\s\0-\x1f\x7f-\x9f]+|[\xad\u200b\u202d\u202e\ufeff]/g;

/**
 * Fast-path check: testing for a character outside these ranges is three times faster than testing
 * `CHARACTERS_TO_NORMALIZE`.
 */
const SPECIAL_CHARACTER = /[^ -~\xa1-\xac\xae-\u167f\u2010-\u2027]/;

/**
 * Collapses whitespace and control characters to single spaces, and removes soft hyphens, zero-width spaces and
 * direction overrides.
 */
export function toSingleLine(text: string): string {
  if (!SPECIAL_CHARACTER.test(text) && !text.includes('  ')) return text.trim();
  return text
    .replace(CHARACTERS_TO_NORMALIZE, (match) => (/^[\xad\u200b\u202d\u202e\ufeff]$/.test(match) ? '' : ' '))
    .trim();
}

/** Normalizes the whitespace of plain `text`, preserving line breaks and paragraph breaks. */
export function normalizeText(text: string): string {
  const lines = text.split(/\r\n?|\n/).map(toSingleLine);
  return lines
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

/** Publishers truncate summaries by character count, which can leave an incomplete tag at the end of `html`. */
function removeTruncatedTag(html: string): string {
  const tagStart = html.lastIndexOf('<');
  return tagStart >= 0 && /^<[a-z]+\s+[a-z-]+=[^>]*$/i.test(html.slice(tagStart))
    ? html.slice(0, tagStart)
    : html;
}

/**
 * Converts `rawHtml` to plain text, with a blank line between paragraphs and a line break for `<br>`. Stops at the
 * first line end after `maxLength` characters.
 */
export function toPlainText(rawHtml: string, maxLength = Infinity): string {
  const html = removeTruncatedTag(rawHtml);
  let tag = findNextTag(html, 0);
  if (!tag) return normalizeText(decodeEntities(html));

  let text = '';
  let line = '';
  let separator = '';
  let offset = 0;
  let skippedTagName: string | null = null;
  const endLine = (nextSeparator: string): void => {
    const lineText = line && toSingleLine(decodeEntities(line));
    line = '';
    if (lineText) text += text ? separator + lineText : lineText;
    separator = lineText || !separator ? nextSeparator : '\n\n';
  };

  for (; tag && text.length <= maxLength; tag = findNextTag(html, offset)) {
    const name = getLocalName(tag.name);
    if (skippedTagName) {
      if (name === skippedTagName && tag.type === 'close') skippedTagName = null;
    } else {
      line += html.slice(offset, tag.start);
      if (BLOCK_TAGS.has(name)) endLine('\n\n');
      else if (name === 'br') endLine('\n');
      else if (CELL_TAGS.has(name)) line += ' ';
      else if (tag.type === 'cdata') line += extractCdata(html, tag);
      else if (tag.type === 'open' && SKIPPED_TAGS.has(name)) skippedTagName = name;
    }
    offset = tag.end;
  }
  if (!tag && !skippedTagName) line += html.slice(offset);
  endLine('');
  return text;
}

/** Truncates `text` to `maxLength`, including an ellipsis, at a word boundary if there is one near the limit. */
export function truncateText(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  const prefix = text.slice(0, maxLength - 1).replace(/[\ud800-\udbff]$/, '');
  const wordEnd = prefix.lastIndexOf(' ');
  return `${wordEnd > maxLength * 0.8 ? prefix.slice(0, wordEnd) : prefix}…`;
}
