import { setImmediate } from 'node:timers/promises';
import { deduplicateIds } from '../../shared/ids.ts';
import type { CountedWatchlists } from '../search/model/search.ts';
import { getRowHits } from '../search/queries/hits.ts';
import { getUnmetPrefixLength } from '../search/queries/search-request.ts';
import { prepareQueries } from '../search/vocabulary-service.ts';
import { ProblemError } from '../../shared/problem.ts';
import { filterRead } from './queries/hits.ts';
import { listUserWatchlists } from './queries/watchlists.ts';
import type { AppContext } from '../../app-context.ts';
import { findNewestHits, MAX_COUNTED_HITS } from './hit-cache.ts';

/** Counting yields to the event loop after this long, so that other requests are served. */
const TIME_SLICE_MS = 5;

/** A saved query may exceed a limit later, as the archive grows. Its list says so, and the others are still counted. */
function ignoreRefusedQuery(error: unknown): [] {
  if (error instanceof ProblemError && ['queryTooLong', 'suffixTooCommon'].includes(error.problem.code))
    return [];
  throw error;
}

/** Counts the unread rows in each watchlist's default list. */
export async function listWatchlistsWithCounts(
  context: AppContext,
  userId: number,
): Promise<CountedWatchlists> {
  const { db, signal } = context;
  await prepareQueries(context, ...listUserWatchlists(db, userId).map(({ query }) => query));
  let deadline = performance.now() + TIME_SLICE_MS;
  async function yieldIfDue(): Promise<void> {
    if (performance.now() < deadline) return;
    await setImmediate(undefined, { signal });
    deadline = performance.now() + TIME_SLICE_MS;
  }

  const unreadRows: number[] = [];
  const watchlists: CountedWatchlists['watchlists'] = [];
  for (const watchlist of listUserWatchlists(db, userId)) {
    await yieldIfDue();
    const hits = watchlist.mute
      ? []
      : await findNewestHits(db, watchlist, yieldIfDue).catch(ignoreRefusedQuery);
    const rowHits = getRowHits(hits.slice(0, MAX_COUNTED_HITS));
    const readIds = new Set(
      filterRead(
        db,
        userId,
        rowHits.map(({ id }) => id),
      ),
    );
    const rows = rowHits.filter(({ id }) => !readIds.has(id)).map(({ row }) => row);
    unreadRows.push(...rows);
    watchlists.push({
      ...watchlist,
      minPrefix: getUnmetPrefixLength(db, watchlist.query),
      unread: rows.length,
      capped: hits.length > MAX_COUNTED_HITS,
    });
  }
  return {
    watchlists: watchlists.sort((a, b) => a.name.localeCompare(b.name)),
    unread: deduplicateIds(unreadRows).length,
    capped: watchlists.some(({ capped }) => capped),
  };
}
