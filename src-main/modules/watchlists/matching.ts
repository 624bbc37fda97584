import { matchesArrivals, type Watchlist } from '../search/model/search.ts';
import { getStoryIdTime } from '../stories/model/story.ts';
import { DAY } from '../../shared/units.ts';
import { markChanged } from '../../platform/database/changes.ts';
import type { Db } from '../../platform/database/connection.ts';
import { findTemporaryMatches, withTemporaryIndex } from '../search/queries/temporary-index.ts';
import { createExpressionBuilder } from './batch-matcher.ts';
import { addSourceFilter, resolveSourceFilter, addTagFilter } from '../stories/queries/match-expression.ts';
import { getSearchSpan } from '../search/queries/search-request.ts';
import { filterUntouched } from '../stories/queries/retention-exempt.ts';
import { addTag, getFilterTagId } from '../annotations/queries/tags.ts';
import { setTriageState } from '../stories/queries/verdicts.ts';
import { addHits, addMatches, filterInboxStories } from './queries/hits.ts';
import { listAllWatchlists } from './queries/watchlists.ts';

/** Older stories raise no alert, however late they are imported. */
const MAX_NEWS_AGE_MS = 2 * DAY;

interface MatchOptions {
  now: number;
  /** If true, hits are counted and rules are applied, but no alert is sent. */
  isBacklog: boolean;
  /** True if the fetch is catching up after downtime. */
  isLate: boolean;
}

/** Returns the matches among `ids` for each of `watchlists`. */
function findMatches(db: Db, watchlists: Watchlist[], ids: number[]): number[][] {
  return withTemporaryIndex(db, ids, () => {
    const buildExpression = createExpressionBuilder(db);
    return watchlists.map((watchlist) => {
      const queryExpression = buildExpression(watchlist);
      if (queryExpression === undefined) return [];
      const expression = addSourceFilter(queryExpression, resolveSourceFilter(db, watchlist));
      const tag = watchlist.filters?.tag;
      return findTemporaryMatches(db, tag ? addTagFilter(expression, getFilterTagId(db, tag)) : expression);
    });
  });
}

/** Yields each watchlist with its matches among `ids`. Tag filters are evaluated last, after rules have added tags. */
function* matchWatchlists(db: Db, watchlists: Watchlist[], ids: number[]): Generator<[Watchlist, number[]]> {
  const { untagged, tagged } = Object.groupBy(watchlists, ({ filters }) =>
    filters?.tag ? 'tagged' : 'untagged',
  );
  for (const batch of [untagged, tagged]) {
    if (!batch) continue;
    const matches = findMatches(db, batch, ids);
    for (const [index, watchlist] of batch.entries()) {
      const span = getSearchSpan(db, watchlist.filters ?? {});
      const isInSpan = (id: number): boolean =>
        !span || (getStoryIdTime(id) >= span.from && getStoryIdTime(id) < span.to);
      yield [watchlist, matches[index]?.filter(isInSpan) ?? []];
    }
  }
}

function applyRules(db: Db, { userId, tag, mute }: Watchlist, ids: number[], now: number): void {
  if (tag) addTag(db, ids, tag, null);
  if (mute)
    setTriageState(db, ids, { state: 'spiked', verdict: { note: null, until: null, userId, at: now } });
}

/**
 * Matches new stories, or stories that gained text, against all users' watchlists. Must be called inside a transaction.
 */
export function runWatchlists(
  db: Db,
  ids: readonly number[],
  { now, isBacklog, isLate }: MatchOptions,
): void {
  const watchlists = ids.length > 0 ? listAllWatchlists(db).filter(matchesArrivals) : [];
  const inboxIds = watchlists.length > 0 ? filterInboxStories(db, ids) : [];
  if (inboxIds.length === 0) return;

  for (const [watchlist, matchedIds] of matchWatchlists(db, watchlists, inboxIds)) {
    const { id: watchlistId, mute } = watchlist;
    // A kept story returns to the inbox after a rewrite, and a mute rule must not override the user's verdict.
    const eligibleIds = mute && matchedIds.length > 0 ? filterUntouched(db, matchedIds) : matchedIds;
    const hits = eligibleIds.length > 0 ? addHits(db, watchlistId, eligibleIds, mute) : [];
    if (hits.length === 0) continue;
    markChanged(db, 'watchlists');
    applyRules(db, watchlist, hits, now);
    if (!mute && !isBacklog) addMatches(db, { watchlistId, at: now, isLate }, hits, now - MAX_NEWS_AGE_MS);
  }
}
