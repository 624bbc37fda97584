import { gunzipSync } from 'node:zlib';
import type { Sitemap } from './model/page.ts';
import { DEFAULT_POLICY } from '../crawler/policy.ts';
import { ProblemError } from '../shared/problem.ts';
import type { ParserInput, Item } from './model/feed.ts';
import { MEGABYTE } from '../shared/units.ts';
import { resolveUrl } from './resolve-url.ts';
import { parsePublicationDate } from './dates.ts';
import { decodeText, createDecoder } from './decode.ts';
import { isGzip, trimGzipTrailingBytes } from './gzip.ts';
import { extractCdata, decodeEntities, getLocalName, findNextTag, type Tag } from './markup.ts';
import { toSingleLine, truncateText } from './plain-text.ts';

/** The sitemap protocol allows 50,000 entries, but some publishers exceed that. */
const MAX_ENTRIES = 200_000;
const MAX_TITLE_LENGTH = 500;
const CHUNK_BYTES = 32 * 1024;

/**
 * Maps "parent child" element names to entry fields. Namespace prefixes are ignored, because publishers vary or omit
 * them.
 */
const FIELDS = new Map<string, keyof Entry>([
  ['url loc', 'url'],
  ['url lastmod', 'modified'],
  ['sitemap loc', 'url'],
  ['sitemap lastmod', 'modified'],
  ['news title', 'title'],
  ['news publication_date', 'published'],
  ['image loc', 'image'],
]);
const EXTENSION_ELEMENTS = new Set(['news', 'image', 'video']);

type Entry = Partial<Record<'url' | 'title' | 'published' | 'modified' | 'image', string>>;

function decompressIfGzip(bytes: Uint8Array, maxBytes: number): Uint8Array {
  if (!isGzip(bytes)) return bytes;
  try {
    return gunzipSync(trimGzipTrailingBytes(bytes, maxBytes), { maxOutputLength: maxBytes });
  } catch (error) {
    if (error instanceof RangeError)
      throw new ProblemError('sitemapTooLarge', { limit: maxBytes / MEGABYTE });
    throw new ProblemError('sitemapCutOff');
  }
}

function* parseTextEntries(text: string): Generator<Entry> {
  for (const [url] of text.matchAll(/^[ \t]*https?:\/\/\S+/gim)) yield { url };
}

type Token = [textBefore: string, tag: Tag];

/** Decodes `input.bytes` in chunks, because the full text of a large sitemap would dominate memory use. */
function* tokenizeXml(input: ParserInput): Generator<Token, undefined> {
  const decoder = createDecoder(input, 'xml');
  let xml = '';
  for (let end = 0; end < input.bytes.length;) {
    const chunk = input.bytes.subarray(end, (end += Math.max(CHUNK_BYTES, xml.length)));
    const hasMore = end < input.bytes.length;
    xml += decoder.decode(chunk, { stream: hasMore });
    let offset = 0;
    // A tag that ends at the chunk boundary may be incomplete.
    for (
      let tag;
      (tag = findNextTag(xml, offset)) && !(hasMore && tag.end === xml.length);
      offset = tag.end
    ) {
      yield [xml.slice(offset, tag.start) + (tag.type === 'cdata' ? extractCdata(xml, tag) : ''), tag];
    }
    xml = xml.slice(offset);
  }
}

function* parseXmlEntries(tokens: Iterable<Token>, root: string): Generator<Entry> {
  const entryName = root === 'urlset' ? 'url' : 'sitemap';
  let entry: Entry = {};
  let parent = root;
  let field: keyof Entry | undefined;
  let text = '';

  for (const [textBefore, tag] of tokens) {
    const name = getLocalName(tag.name);
    if (field) {
      text += textBefore;
      if (tag.type !== 'close' || (FIELDS.get(`${parent} ${name}`) !== field && name !== entryName)) continue;
      entry[field] ??= decodeEntities(text);
      field = undefined;
    }
    if (tag.type === 'open') {
      if (name === entryName && parent === root) [entry, parent] = [{}, name];
      else if (EXTENSION_ELEMENTS.has(name)) parent = name;
      else [field, text] = [FIELDS.get(`${parent} ${name}`), ''];
    } else if (tag.type === 'close') {
      if (name === root) return;
      if (EXTENSION_ELEMENTS.has(name)) parent = entryName;
      else if (name === entryName && (parent === entryName || tag.name === name)) {
        yield entry;
        [entry, parent] = [{}, root];
      }
    }
  }
  throw new ProblemError('sitemapCutOff');
}

function parseContent(input: ParserInput): { kind: Sitemap['kind']; entries: Iterable<Entry> } {
  const leadingText = decodeText({ ...input, bytes: input.bytes.subarray(0, CHUNK_BYTES) }, 'xml');
  if (/^\s*https?:\/\//i.test(leadingText))
    return { kind: 'sitemap', entries: parseTextEntries(decodeText(input, 'xml')) };
  const tokens = tokenizeXml(input);
  // Exiting a for-of loop would close `tokens`, which `parseXmlEntries` still needs.
  for (let tag; (tag = tokens.next().value?.[1]);) {
    const root = getLocalName(tag.name);
    if (root !== 'urlset' && root !== 'sitemapindex') continue;
    const entries = tag.type === 'empty' ? [] : parseXmlEntries(tokens, root);
    return { kind: root === 'urlset' ? 'sitemap' : 'sitemap-index', entries };
  }
  throw new ProblemError('notASitemap');
}

function extractTitle({ title }: Entry): string | null {
  // Copies the string through a Buffer, because a sliced string would keep its whole chunk in memory.
  return (title && Buffer.from(truncateText(toSingleLine(title), MAX_TITLE_LENGTH)).toString()) || null;
}

function* toItems(entries: Iterable<Entry>, input: ParserInput): Generator<Item> {
  let entryCount = 0;
  for (const entry of entries) {
    const url = resolveUrl(entry.url, input.url);
    if (!url) continue;
    if (++entryCount > MAX_ENTRIES) throw new ProblemError('sitemapTooManyEntries', { limit: MAX_ENTRIES });
    yield {
      guid: null,
      url,
      title: extractTitle(entry),
      published:
        parsePublicationDate(entry.published, input.timeZone) ??
        parsePublicationDate(entry.modified, input.timeZone),
      summary: null,
      image: resolveUrl(entry.image, input.url),
      author: null,
    };
  }
}

/** Parses a sitemap or a sitemap index: XML or one URL per line, optionally gzip-compressed. */
export function parseSitemap(input: ParserInput, maxBytes = DEFAULT_POLICY.lanes.sitemap.maxBytes): Sitemap {
  const { kind, entries } = parseContent({ ...input, bytes: decompressIfGzip(input.bytes, maxBytes) });
  return { kind, items: toItems(entries, input) };
}
