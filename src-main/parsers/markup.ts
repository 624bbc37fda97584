import { decodeHTMLAttribute } from 'entities/decode';

// Feeds mix XML with HTML and are often invalid as either. This scanner accepts both, treats anything that is not a tag
// as text, and parses attributes lazily, so most of a feed is skipped by a native `indexOf`. htmlparser2's tokenizer visits
// every character: in its place, a first import of 500 feeds took 19% more CPU time (median of three interleaved runs).

export interface Tag {
  /** Lower-case name, including the namespace prefix. */
  name: string;
  /** The raw attribute text; see `parseAttributes`. */
  attributes: string;
  /** `other` is a comment, a declaration or a processing instruction. */
  type: 'open' | 'close' | 'empty' | 'cdata' | 'other';
  start: number;
  end: number;
}

/**
 * The second alternative matches a tag with an unbalanced quote. Both stop at an unquoted `<`, which keeps the scan
 * linear.
 */
const TAG = /<\/?([a-z_][\w:.-]*)(?=[\s/>])([^<>"']*(?:(?:"[^"]*"|'[^']*')[^<>"']*){0,200}|[^<>]*)>/iy;
const DECLARATION = /<[!?][a-z[][^<>]*>?/iy;
const ATTRIBUTE = /([^\s=/"']+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S*)))?/g;

function parseDelimitedSection(text: string, start: number, type: Tag['type'], terminator: string): Tag {
  const terminatorIndex = text.indexOf(terminator, start + 2);
  return {
    name: '',
    attributes: '',
    type,
    start,
    end: terminatorIndex < 0 ? text.length : terminatorIndex + terminator.length,
  };
}

function parseTag(text: string, start: number): Tag | null {
  TAG.lastIndex = start;
  const match = TAG.exec(text);
  if (match) {
    const attributes = match[2] ?? '';
    const type = text[start + 1] === '/' ? 'close' : attributes.endsWith('/') ? 'empty' : 'open';
    return { name: (match[1] ?? '').toLowerCase(), attributes, type, start, end: TAG.lastIndex };
  }
  if (text.startsWith('<![CDATA[', start)) return parseDelimitedSection(text, start, 'cdata', ']]>');
  if (text.startsWith('<!--', start)) return parseDelimitedSection(text, start, 'other', '-->');
  DECLARATION.lastIndex = start;
  if (!DECLARATION.test(text)) return null;
  return { name: '', attributes: '', type: 'other', start, end: DECLARATION.lastIndex };
}

export function findNextTag(text: string, startOffset: number): Tag | null {
  for (let offset = text.indexOf('<', startOffset); offset >= 0; offset = text.indexOf('<', offset + 1)) {
    const tag = parseTag(text, offset);
    if (tag) return tag;
  }
  return null;
}

export function* iterateTags(text: string): Generator<Tag> {
  for (let tag = findNextTag(text, 0); tag; tag = findNextTag(text, tag.end)) yield tag;
}

export function extractCdata(text: string, tag: Tag): string {
  return text.slice(tag.start + '<![CDATA['.length, tag.end).replace(/]]>$/, '');
}

export function getLocalName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

/** Decodes entities by the HTML attribute rules, which preserve `&copy=1` in a URL. */
export function decodeEntities(text: string): string {
  return text.includes('&') ? decodeHTMLAttribute(text) : text;
}

/** Returns the decoded attribute values by lower-case name. */
export function parseAttributes({ attributes }: Pick<Tag, 'attributes'>): Map<string, string> {
  const values = new Map<string, string>();
  ATTRIBUTE.lastIndex = 0;
  for (let match; (match = ATTRIBUTE.exec(attributes));) {
    values.set((match[1] ?? '').toLowerCase(), decodeEntities(match[2] ?? match[3] ?? match[4] ?? ''));
  }
  return values;
}
