import { ProblemError } from '../../shared/problem.ts';
import { assertQueryWithinLimits, parseQuery, getQueryTerms } from '../search/model/query.ts';
import {
  matchesArrivals,
  MAX_WATCHLISTS,
  toSearch,
  type Watchlist,
  type WatchlistDraft,
} from '../search/model/search.ts';
import type { Db } from '../../platform/database/connection.ts';
import { findHits, MAX_SCANNED } from '../search/queries/hits.ts';
import { toHitRequest } from '../search/queries/search-request.ts';
import { addHits, deleteHits, findMutingRuleName } from './queries/hits.ts';
import { deleteWatchlist, saveWatchlist, listUserWatchlists } from './queries/watchlists.ts';
import type { AppContext } from '../../app-context.ts';
import { includeGroupMembers } from '../stories/queries/counts.ts';

export function getOwnWatchlist(db: Db, userId: number, id: number): Watchlist {
  const watchlist = listUserWatchlists(db, userId).find((each) => each.id === id);
  if (!watchlist) throw new ProblemError('notFound');
  return watchlist;
}

/**
 * Saves a watchlist, creating it if `id` is null. Stories that already match are counted, but its rules are not applied
 * to them.
 */
export function upsertWatchlist(
  { db }: AppContext,
  userId: number,
  id: number | null,
  draft: WatchlistDraft,
): number {
  assertQueryWithinLimits(draft.query);
  const { tag, from, to } = draft.filters ?? {};
  const isScoped =
    draft.sourceId !== null || draft.folderId !== null || Boolean(tag) || !matchesArrivals(draft);
  if (!isScoped && getQueryTerms(parseQuery(draft.query)).length === 0)
    throw new ProblemError('watchlistNeedsWords');
  if (from && to && from > to) throw new ProblemError('watchlistDatesReversed');
  return db.transaction(() => {
    if (id !== null) deleteHits(db, getOwnWatchlist(db, userId, id).id);
    else if (listUserWatchlists(db, userId).length >= MAX_WATCHLISTS) {
      throw new ProblemError('tooManyWatchlists', { limit: MAX_WATCHLISTS });
    }
    const rules = matchesArrivals(draft)
      ? { notify: draft.notify && !draft.mute }
      : { notify: false, tag: null, mute: false };
    const savedId = saveWatchlist(db, userId, id, { ...draft, ...rules });
    // Recording the current matches exempts them from rules and notifications.
    const request = { ...toHitRequest(db, toSearch(draft)), limit: MAX_SCANNED };
    for (let before: number | null | undefined; before !== null && matchesArrivals(draft);) {
      const { hits, next } = findHits(db, { ...request, before });
      addHits(
        db,
        savedId,
        hits.map((hit) => hit.id),
        false,
      );
      before = next;
    }
    return savedId;
  });
}

export function removeWatchlist({ db }: AppContext, userId: number, id: number): void {
  db.transaction(() => deleteWatchlist(db, getOwnWatchlist(db, userId, id).id));
}

/** The name of the watchlist that muted story `storyId` or another member of its group. */
export function findMutingWatchlistName({ db }: AppContext, storyId: number): string | null {
  return findMutingRuleName(db, includeGroupMembers(db, [storyId])) ?? null;
}
