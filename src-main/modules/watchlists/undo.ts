import {
  readRowSnapshots,
  writeRowSnapshot,
  type RowSnapshot,
} from '../../platform/database/row-snapshots.ts';
import { listUserWatchlists } from './queries/watchlists.ts';
import { type UndoHandler, runUndoable } from '../../platform/undo/record.ts';
import { upsertWatchlist, removeWatchlist } from './service.ts';
import type { AppContext } from '../../app-context.ts';
import type { User } from '../../shared/user.ts';

/** Keyed by watchlist id. Covers deletion. */
export const watchlistUndo: UndoHandler<RowSnapshot> = {
  kind: 'watchlist',
  role: 'journalist',
  readStates: (db, ids) => readRowSnapshots(db, 'watchlists', ids),
  restoreStates(context, changes) {
    for (const { key, before } of changes) {
      writeRowSnapshot(context.db, 'watchlists', key, before);
      const userId = Number(before?.user_id);
      const watchlist = listUserWatchlists(context.db, userId).find(({ id }) => id === key);
      // Saving it again recomputes its hits.
      if (watchlist) upsertWatchlist(context, userId, key, watchlist);
    }
  },
};

/** Returns the undo action id. */
export function removeWatchlistUndoably(context: AppContext, user: User, id: number): number {
  return runUndoable(context, user, watchlistUndo, [id], () => removeWatchlist(context, user.id, id)).undo;
}
