import { findSource } from './queries/sources.ts';
import type { UndoHandler } from '../../platform/undo/record.ts';
import { pauseSource, removeSource, restoreSource, resumeSource } from './service.ts';
import { assertMayRemoveOrRestore } from './permissions.ts';
import { countWithdrawnEvents } from './hooks.ts';

/** Keyed by source id. A removed source has no state, so this covers adding and removing as well as pausing. */
export const sourceUndo: UndoHandler<{ paused: boolean }> = {
  kind: 'source',
  role: 'journalist',
  readStates: (db, ids) =>
    new Map(
      ids.flatMap((id) => {
        const source = findSource(db, id);
        return source ? [[id, { paused: source.paused }] as const] : [];
      }),
    ),
  restoreStates(context, changes, user) {
    for (const { key, before, after } of changes) {
      const changesPublication = before ? !after : countWithdrawnEvents(context, key) > 0;
      if (changesPublication) assertMayRemoveOrRestore(context, user, key);
      if (!before) removeSource(context, key);
      else if (!after) restoreSource(context, key);
      else (before.paused ? pauseSource : resumeSource)(context, key);
    }
  },
};
