import { getCanonicalIdentity } from '../../../shared/canonical-url.ts';
import type { Item } from '../../../parsers/model/feed.ts';
import { mayHaveColumnUrl, MIN_EDITION_INTERVAL_MS } from '../model/identity.ts';
import { HOUR } from '../../../shared/units.ts';
import type { Db } from '../../../platform/database/connection.ts';
import { hashToKey } from '../../../shared/hash-keys.ts';
import { getFingerprintText } from './fingerprint-text.ts';
import { findMaxTakedownKey, hasTakedownKey } from './tombstone-keys.ts';

// A recurring column reuses one URL, so the takedown of one edition must not block the next. These keys accompany a
// URL's tombstone and describe the edition that was taken down. Without them, the tombstone blocks every entry.
// Backups and restores copy tombstones as bare keys, so the date is encoded in a key: the URL's base key plus the
// hours since 1970. The highest key in that range is the latest edition that was taken down.

const HOUR_RANGE = 2 ** 21;

function getBaseKey(url: string): number {
  const key = hashToKey(`edition date\n${getCanonicalIdentity(url)}`);
  return key - (key % HOUR_RANGE);
}

/** The last key in the date range of `url`. Its tombstone blocks editions of any date. */
export const getAllEditionsKey = (url: string): number => getBaseKey(url) + HOUR_RANGE - 1;

/** Hashes of the guid, title and summary at `url`. Null if `item` lacks one of them. */
function getContentKeys(url: string, { guid, title, summary }: Item): number[] | null {
  const parts = [guid, getFingerprintText(title), getFingerprintText(summary)];
  if (parts.includes(null)) return null;
  return parts.map((part) => hashToKey(`edition\n${getCanonicalIdentity(url)}\n${part}`));
}

/** The keys to insert with the tombstone of `story.url`. */
export function getEditionKeys(story: Item): number[] {
  const { url, published } = story;
  if (url === null) return [];
  const contentKeys = getContentKeys(url, story);
  if (contentKeys === null || published === null || !mayHaveColumnUrl(story)) return [getAllEditionsKey(url)];
  const hours = Math.min(Math.max(Math.ceil(published / HOUR), 0), HOUR_RANGE - 1);
  return [...contentKeys, getBaseKey(url) + hours];
}

/** True if editions at `item.url` were taken down, and `item` is later than all and has another guid, title and summary. */
export function isLaterEdition(db: Db, item: Item): boolean {
  const { url, published } = item;
  if (url === null || published === null) return false;
  const [baseKey, allEditionsKey] = [getBaseKey(url), getAllEditionsKey(url)];
  const latestKey = findMaxTakedownKey(db, baseKey, allEditionsKey);
  if (latestKey === null || latestKey === allEditionsKey) return false;
  if (published - (latestKey - baseKey) * HOUR < MIN_EDITION_INTERVAL_MS) return false;
  const contentKeys = getContentKeys(url, item);
  return contentKeys !== null && !hasTakedownKey(db, contentKeys);
}
