import { ProblemError } from '../../shared/problem.ts';
import type { Feed, ParserInput, ListedItem } from '../model/feed.ts';
import { resolveUrl } from '../resolve-url.ts';
import { parsePublicationDate } from '../dates.ts';
import { computeEntryFingerprint } from './fingerprint.ts';
import { findFirstImage } from './images.ts';
import { MAX_DEPTH, MAX_ENTRIES } from './limits.ts';
import { parseAuthor, parseGuid, parseFeedLanguage, extractSummary, extractTitle } from './texts.ts';

type JsonObject = Record<string, unknown>;

const isJsonObject = (value: unknown): value is JsonObject => typeof value === 'object' && value !== null;
const toObjectArray = (value: unknown): JsonObject[] =>
  Array.isArray(value) ? value.filter(isJsonObject) : [];
const toText = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? `${value}` : '';

function isTooDeep(value: unknown, depth: number): boolean {
  return (
    isJsonObject(value) &&
    (depth > MAX_DEPTH || Object.values(value).some((member) => isTooDeep(member, depth + 1)))
  );
}

function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw new ProblemError('feedBrokenJson');
  }
}

function extractAuthor({ authors, author }: JsonObject): string | null {
  return parseAuthor(toText(toObjectArray(authors ?? [author])[0]?.name ?? author));
}

function parseEntry(
  entry: JsonObject,
  fingerprint: number,
  { url: base, timeZone }: ParserInput,
): ListedItem {
  const html = toText(entry.content_html);
  const url =
    resolveUrl(toText(entry.url), base) ??
    resolveUrl(toText(entry.external_url), base) ??
    resolveUrl(toText(entry.id), null);
  const imageAttachment = toObjectArray(entry.attachments).find((member) =>
    toText(member.mime_type).startsWith('image/'),
  );
  const image = toText(entry.image) || toText(entry.banner_image) || toText(imageAttachment?.url);
  return {
    guid: parseGuid(toText(entry.id)),
    url,
    title: extractTitle({ content: toText(entry.title), syntax: 'text' }),
    published:
      parsePublicationDate(toText(entry.date_published), timeZone) ??
      parsePublicationDate(toText(entry.date_modified), timeZone),
    summary: extractSummary([
      { content: toText(entry.summary), syntax: 'text' },
      { content: html, syntax: 'html' },
      { content: toText(entry.content_text), syntax: 'text' },
    ]),
    image: resolveUrl(image, base) ?? findFirstImage(html, url ?? base),
    author: extractAuthor(entry),
    fingerprint,
  };
}

export function parseJsonFeed(
  json: string,
  input: ParserInput,
  knownFingerprints: ReadonlySet<number>,
): Feed {
  const root = parseJson(json);
  if (!isJsonObject(root) || !Array.isArray(root.items)) throw new ProblemError('notAFeed');
  if (!(root.version || root.title)) throw new ProblemError('unsupportedFormat', { format: 'JSON' });
  if (root.items.length > MAX_ENTRIES) throw new ProblemError('feedTooManyEntries', { limit: MAX_ENTRIES });
  if (isTooDeep(root, 1)) throw new ProblemError('feedTooDeep', { limit: MAX_DEPTH });

  const items: ListedItem[] = [];
  const unchanged: number[] = [];
  for (const entry of toObjectArray(root.items)) {
    const fingerprint = computeEntryFingerprint(JSON.stringify(entry));
    if (knownFingerprints.has(fingerprint)) unchanged.push(fingerprint);
    else items.push(parseEntry(entry, fingerprint, input));
  }
  return {
    title: extractTitle({ content: toText(root.title), syntax: 'text' }),
    siteUrl: resolveUrl(toText(root.home_page_url), input.url),
    language: parseFeedLanguage(toText(root.language)),
    ttlMs: null,
    items,
    unchanged,
    cutOff: false,
  };
}
