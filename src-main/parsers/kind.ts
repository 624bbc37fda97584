import { constants, gunzipSync } from 'node:zlib';
import type { ParserInput, InputKind } from './model/feed.ts';
import { decodeText } from './decode.ts';
import { getLocalName, iterateTags } from './markup.ts';

const SNIFF_BYTES = 16 * 1024;
/** Deflate expands data at most about 1,000 times, so this limit bounds the decompressed size. */
const COMPRESSED_SNIFF_BYTES = 2048;

const KIND_BY_ROOT_ELEMENT = new Map<string, InputKind>([
  ['rss', 'feed'],
  ['feed', 'feed'],
  ['channel', 'feed'],
  ['urlset', 'sitemap'],
  ['sitemapindex', 'sitemap-index'],
  ['html', 'page'],
  ['head', 'page'],
  ['body', 'page'],
]);
const HTML_ELEMENTS = /^(a|article|b|br|div|h[1-6]|link|main|meta|p|script|section|span|table|title)$/;

function getLeadingBytes(bytes: Uint8Array): Uint8Array {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes.subarray(0, SNIFF_BYTES);
  try {
    const compressed = bytes.subarray(0, COMPRESSED_SNIFF_BYTES);
    return gunzipSync(compressed, { finishFlush: constants.Z_SYNC_FLUSH }).subarray(0, SNIFF_BYTES);
  } catch {
    return new Uint8Array();
  }
}

/** The first known root element determines the kind, at any offset, because servers print warnings before feeds. */
function detectMarkupKind(text: string): InputKind | null {
  let kind: InputKind | null = /^<!doctype html/i.test(text) ? 'page' : null;
  for (const tag of iterateTags(text)) {
    const name = getLocalName(tag.name);
    if (name === 'opml') return null;
    const rootKind = KIND_BY_ROOT_ELEMENT.get(name);
    if (rootKind) return rootKind;
    if (HTML_ELEMENTS.test(name)) kind = 'page';
  }
  return kind;
}

/** The first list named `items` or `events` determines the kind. The parser then verifies the entries. */
function detectJsonKind(text: string): InputKind | null {
  const match = /jsonfeed\.org|"(items|events)"\s*:\s*\[/.exec(text);
  return match && (match[1] === 'events' ? 'event-api' : 'feed');
}

/** Detects the input kind from the start of `bytes`. `contentType` is too often wrong, so only its charset is used. */
export function detectInputKind({
  bytes,
  contentType,
}: Pick<ParserInput, 'bytes' | 'contentType'>): InputKind | null {
  const text = decodeText({ bytes: getLeadingBytes(bytes), contentType }, 'xml').trimStart();
  if (/^[^<]{0,1024}%PDF-\d/.test(text)) return 'pdf';
  if (/^[^<]{0,1024}BEGIN:V(CALENDAR|EVENT)/i.test(text)) return 'calendar';
  if (text.startsWith('{')) return detectJsonKind(text);
  if (/^https?:\/\/[^\s<]+[ \t]*(\r|\n|$)/i.test(text)) return 'sitemap';
  return detectMarkupKind(text);
}
