import type { AppContext } from '../../app-context.ts';
import { listSourceStatuses } from './status.ts';
import { createSource, editSource } from './create-source.ts';
import { getOfferedSelectors } from './layout-choice.ts';
import { importSources } from './import-export.ts';
import { pauseSource, removeSource, restoreSource, resumeSource } from './service.ts';
import { assertMayCreateSource, assertMayEdit, assertMayRemoveOrRestore } from './permissions.ts';
import { sourceUndo } from './undo.ts';
import { recordUndo, runUndoable } from '../../platform/undo/record.ts';
import type { SourceStatus, PagesSetting, SourceInput, SourceEdit } from './model/source.ts';
import { getSource } from './queries/sources.ts';
import type { User } from '../../shared/user.ts';

// Changes that a signed-in user makes to sources, with their permission checks and undo records.

/** Wakes the scheduler, in case a change made source `id` due, and returns the source's current status. */
function wakeSchedulerAndGetStatus(context: AppContext, id: number): SourceStatus {
  context.scheduler.wake();
  return listSourceStatuses(context, [getSource(context.db, id)])[0] as SourceStatus;
}

const STATE_ACTIONS = { pause: pauseSource, resume: resumeSource, restore: restoreSource };

export function createSourceAsUser(
  context: AppContext,
  user: User,
  input: SourceInput,
): { source: SourceStatus; added: boolean; undo: number } {
  assertMayCreateSource(context, user, input);
  const { undo, result } = recordUndo(context, user, sourceUndo, (tracker) => {
    const created = createSource(context, input);
    if (created.added) tracker.trackInserted(created.id);
    return created;
  });
  return { source: wakeSchedulerAndGetStatus(context, result.id), added: result.added, undo };
}

export async function importSourcesAsUser(
  context: AppContext,
  user: User,
  bytes: Uint8Array,
  pages?: PagesSetting,
): ReturnType<typeof importSources> {
  const lines = await importSources(context, bytes, { pages, user });
  context.scheduler.wake();
  return lines;
}

export function editSourceAsUser(
  context: AppContext,
  user: User,
  id: number,
  edit: SourceEdit,
): SourceStatus {
  assertMayEdit(context, user, id, edit);
  editSource(context, id, edit);
  return wakeSchedulerAndGetStatus(context, id);
}

/** Accepts the new guess, or the shorter list, that the layout warning of source `id` offers. */
export function acceptLayoutAsUser(context: AppContext, user: User, id: number): SourceStatus {
  return editSourceAsUser(context, user, id, { selectors: getOfferedSelectors(getSource(context.db, id)) });
}

export function changeSourceStateAsUser(
  context: AppContext,
  user: User,
  id: number,
  action: keyof typeof STATE_ACTIONS,
): SourceStatus & { undo: number } {
  if (action === 'restore') assertMayRemoveOrRestore(context, user, id);
  const { undo } = runUndoable(context, user, sourceUndo, [id], () => STATE_ACTIONS[action](context, id));
  return { ...wakeSchedulerAndGetStatus(context, id), undo };
}

/** Returns the undo action id. */
export function removeSourceAsUser(context: AppContext, user: User, id: number): number {
  assertMayRemoveOrRestore(context, user, id);
  return runUndoable(context, user, sourceUndo, [id], () => removeSource(context, id)).undo;
}
