import type { Db } from '../../../platform/database/connection.ts';
import { takeMatches } from '../../watchlists/queries/hits.ts';
import { listAllWatchlists } from '../../watchlists/queries/watchlists.ts';
import { findDesktopChannel } from '../queries/channels.ts';
import { insertOutboxRows } from '../queries/outbox.ts';
import { listSubscriptions } from '../queries/subscriptions.ts';
import { createOutboxRow, createStoryItem } from './outbox-rows.ts';

/**
 * Moves new watchlist matches to the outbox. Must be called inside a transaction.
 *
 * A match is late if its fetch was catching up after downtime. Pass `includeLate` once the crawl has ended, so that
 * all of them share a message. They raise no desktop notification, because the window shows their count.
 */
export function enqueueWatchlistMatches(db: Db, includeLate: boolean): void {
  const matchesByWatchlist = Map.groupBy(takeMatches(db, includeLate), ({ watchlistId }) => watchlistId);
  if (matchesByWatchlist.size === 0) return;
  const subscriptions = Map.groupBy(listSubscriptions(db, 'watchlist'), ({ subjectId }) => subjectId);
  for (const { id, userId, notify } of listAllWatchlists(db)) {
    const matches = matchesByWatchlist.get(id);
    if (!matches) continue;
    const desktop = notify ? findDesktopChannel(db, userId) : undefined;
    for (const { storyId, at, isLate } of matches) {
      const item = createStoryItem(id, storyId);
      const rows = (subscriptions.get(id) ?? []).map((subscription) => createOutboxRow(subscription, item));
      if (desktop && !isLate)
        rows.push({ ...item, channelId: desktop.id, trigger: 'watchlist', mode: 'alert' });
      insertOutboxRows(db, rows, at);
    }
  }
}
