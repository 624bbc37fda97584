import { constants, deflateRawSync, inflateRawSync } from 'node:zlib';
import type { ParserInput } from '../../parsers/model/feed.ts';
import type { Db } from '../../platform/database/connection.ts';
import { MEGABYTE } from '../../shared/units.ts';
import type { Source } from './model/source.ts';

// A source is never fetched outside its schedule (P9), so the picker shows the response of its last read. That stays
// in memory: unlike imported content, it is not cleaned of contacts, takedowns or text that may not be stored.

interface PageCache {
  /** By source id, least recently read first. `input.bytes` is compressed. */
  pages: Map<number, { sourceUrl: string; input: ParserInput }>;
  byteCount: number;
}

const MAX_CACHE_BYTES = 48 * MEGABYTE;
const MAX_PAGE_BYTES = 10 * MEGABYTE;
const caches = new WeakMap<Db, PageCache>();

export function deleteCachedPage(db: Db, sourceId: number): void {
  const cache = caches.get(db);
  if (!cache) return;
  cache.byteCount -= cache.pages.get(sourceId)?.input.bytes.length ?? 0;
  cache.pages.delete(sourceId);
}

export function cacheSourcePage(db: Db, source: Source, input: ParserInput): void {
  deleteCachedPage(db, source.id);
  // An empty entry tells the picker that the source is not a page.
  const isPage = input.bytes.length <= MAX_PAGE_BYTES && !/pdf|json/i.test(input.contentType ?? '');
  const cache: PageCache = caches.get(db) ?? { pages: new Map(), byteCount: 0 };
  caches.set(db, cache);
  // Copied, as zlib returns a view of a larger buffer.
  const bytes = new Uint8Array(deflateRawSync(isPage ? input.bytes : '', { level: constants.Z_BEST_SPEED }));
  cache.pages.set(source.id, { sourceUrl: source.url, input: { ...input, bytes } });
  cache.byteCount += bytes.length;
  for (const sourceId of cache.pages.keys()) {
    if (cache.byteCount <= MAX_CACHE_BYTES) break;
    deleteCachedPage(db, sourceId);
  }
}

export function findCachedPage(db: Db, source: Source): ParserInput | undefined {
  const page = caches.get(db)?.pages.get(source.id);
  return page?.sourceUrl === source.url
    ? { ...page.input, bytes: inflateRawSync(page.input.bytes) }
    : undefined;
}
