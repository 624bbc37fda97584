import { markChanged } from '../../platform/database/changes.ts';
import { findEventsInScope, refreshEventsInScope } from '../events/queries/removal.ts';
import {
  readRowSnapshots,
  writeRowSnapshot,
  type RowSnapshot,
} from '../../platform/database/row-snapshots.ts';
import {
  hideStoriesInScope,
  showStoriesInScope,
  listStoryIdsInScope,
} from '../stories/queries/visibility.ts';
import type { UndoHandler } from '../../platform/undo/record.ts';

/** Keyed by `domain + section`. */
export const exclusionUndo: UndoHandler<RowSnapshot, string> = {
  kind: 'exclusion',
  role: 'editor',
  partitionKeys: (_db, keys) => [keys],
  readStates: (db, keys) => readRowSnapshots(db, 'exclusions', keys),
  restoreStates({ db }, changes) {
    for (const { key, before, after } of changes) {
      const row = before ?? after;
      const scope = { domain: String(row?.domain), section: String(row?.section) };
      // Content that was read while the exclusion was lifted has not been erased.
      const isErased =
        before?.erased_at &&
        listStoryIdsInScope(db, scope).length === 0 &&
        findEventsInScope(db, scope).ids.length === 0;
      writeRowSnapshot(db, 'exclusions', key, before && (isErased ? before : { ...before, erased_at: null }));
      markChanged(db, 'exclusions', 'sources', 'events');
      (before ? hideStoriesInScope : showStoriesInScope)(db, scope);
      refreshEventsInScope(db, scope);
    }
  },
};

/** Keyed by request id. Covers closing, reopening and deleting; a request with steps is never deleted. */
export const requestUndo: UndoHandler<RowSnapshot> = {
  kind: 'request',
  role: 'editor',
  readStates: (db, ids) => readRowSnapshots(db, 'requests', ids),
  restoreStates({ db }, changes) {
    for (const { key, before } of changes) writeRowSnapshot(db, 'requests', key, before);
    markChanged(db, 'requests');
  },
};
