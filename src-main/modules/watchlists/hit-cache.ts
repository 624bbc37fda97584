import { toSearch, type Watchlist } from '../search/model/search.ts';
import { findChangedRanges, getChangedDaysVersion } from '../stories/queries/changed-days.ts';
import { memoizeByTopic } from '../../platform/database/changes.ts';
import type { Db } from '../../platform/database/connection.ts';
import { findHits, type Hit } from '../search/queries/hits.ts';
import { resolveSourceFilter } from '../stories/queries/match-expression.ts';
import { toHitRequest } from '../search/queries/search-request.ts';

export const MAX_COUNTED_HITS = 500;
/** One more than is counted, to tell whether the count is capped. */
const HIT_LIMIT = MAX_COUNTED_HITS + 1;

interface CacheEntry {
  /** The serialized request and its source ids. */
  key: string;
  /** `getChangedDaysVersion` from before `hits` were queried. */
  version: number;
  hits: Hit[];
}

const createCache = (): Map<number, CacheEntry> => new Map();

/**
 * Returns the newest `HIT_LIMIT` hits of the query behind the watchlist's list. Results are cached per connection,
 * and the query is repeated only over id ranges that changed. `beforeQuery` is awaited before each bounded step.
 */
export async function findNewestHits(
  db: Db,
  watchlist: Watchlist,
  beforeQuery: () => Promise<void>,
): Promise<Hit[]> {
  // A restore bumps every topic, which drops the cache.
  const cache = memoizeByTopic(db, 'settings', createCache);
  const request = toHitRequest(db, toSearch(watchlist));
  const key = JSON.stringify([request, resolveSourceFilter(db, request)]);
  const version = getChangedDaysVersion(db);
  const entry = cache.get(watchlist.id);
  const previous = entry?.key === key ? entry : undefined;
  if (previous?.version === version) return previous.hits;

  // Ids below `coveredFrom` were never queried.
  const coveredFrom = previous ? (previous.hits[HIT_LIMIT - 1]?.id ?? 0) : Number.MAX_SAFE_INTEGER;
  const staleRanges = (previous ? findChangedRanges(db, previous.version) : [])
    .map(({ lowest, before }) => ({ lowest: Math.max(lowest, coveredFrom), before }))
    .concat({ lowest: 0, before: coveredFrom })
    .filter(({ lowest, before }) => lowest < before);
  const hits: Hit[] = [];
  let remaining = previous?.hits ?? [];
  for (const range of staleRanges) {
    hits.push(...remaining.filter(({ id }) => id >= range.before));
    remaining = remaining.filter(({ id }) => id < range.lowest);
    for (let before: number | null = range.before; before !== null && hits.length < HIT_LIMIT;) {
      await beforeQuery();
      const page = findHits(db, {
        ...request,
        ...range,
        before,
        limit: HIT_LIMIT - hits.length,
        inSteps: true,
      });
      hits.push(...page.hits);
      before = page.next;
    }
  }
  const newest = hits.concat(remaining).slice(0, HIT_LIMIT);
  cache.set(watchlist.id, { key, version, hits: newest });
  return newest;
}
