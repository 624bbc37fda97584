import type { AppContext } from '../../app-context.ts';
import type { Db } from '../../platform/database/connection.ts';
import type { User } from '../../shared/user.ts';
import type { Source, SourceEdit, SourceInput } from './model/source.ts';

/** How a module that stores content by source takes part in changes to a source. All methods are synchronous. */
export interface SourceHooks {
  /** Updates derived state, in the transaction that adds, removes or restores a source or edits its URL. */
  refreshContent?(db: Db, sourceId: number): void;
  /** Must call `saveFolder` exactly once. For derived state that depends on both the old and the new folder. */
  wrapFolderChange?(db: Db, sourceId: number, saveFolder: () => void): void;
  /** The number of events that removing the source would withdraw from a publication. */
  countWithdrawnEvents?(context: AppContext, sourceId: number): number;
  /** The `assertMay…` methods throw `notAllowed` if the change needs a higher role than `user` has. */
  assertMayCreate?(db: Db, user: User, input: SourceInput): void;
  assertMayEdit?(db: Db, user: User, source: Source, edit: SourceEdit): void;
  assertMayRemoveOrRestore?(db: Db, user: User, sourceId: number): void;
}

export function refreshSourceContent({ db, sourceHooks }: AppContext, sourceId: number): void {
  for (const hooks of sourceHooks) hooks.refreshContent?.(db, sourceId);
}

export function runFolderChange(
  { db, sourceHooks }: AppContext,
  sourceId: number,
  saveFolder: () => void,
): void {
  const runWrapped = sourceHooks.reduce(
    (runInner, hooks) => () =>
      hooks.wrapFolderChange ? hooks.wrapFolderChange(db, sourceId, runInner) : runInner(),
    saveFolder,
  );
  runWrapped();
}

export function countWithdrawnEvents(context: AppContext, sourceId: number): number {
  return context.sourceHooks.reduce(
    (sum, hooks) => sum + (hooks.countWithdrawnEvents?.(context, sourceId) ?? 0),
    0,
  );
}
