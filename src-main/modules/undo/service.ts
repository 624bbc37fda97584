import { isDeepStrictEqual } from 'node:util';
import { splitIntoChunks } from '../../shared/chunks.ts';
import { ProblemError } from '../../shared/problem.ts';
import type { UndoChange, UndoKey, UndoResult } from '../../platform/undo/model.ts';
import { hasRole, type User } from '../../shared/user.ts';
import { deleteUndoAction, findUndoAction, listUndoChanges } from '../../platform/undo/queries.ts';
import type { AppContext } from '../../app-context.ts';
import type { UndoHandler } from '../../platform/undo/record.ts';

/** Restores the changes whose current state still equals `after`. Returns their count. */
function restoreUnchanged(
  context: AppContext,
  user: User,
  handler: UndoHandler<unknown, UndoKey>,
  changes: UndoChange<unknown>[],
): number {
  const keys = changes.map(({ key }) => key);
  const states = handler.readStates(context.db, keys);
  const isUnchanged = ({ key, after }: UndoChange<unknown>): boolean => {
    const current = states.get(key) ?? null;
    return handler.isUnchanged && current !== null && after !== null
      ? handler.isUnchanged(current, after, context.clock.now())
      : isDeepStrictEqual(current, after);
  };
  const conflicts = new Set(changes.filter((change) => !isUnchanged(change)).map(({ key }) => key));
  if (conflicts.size > 0) {
    for (const keySet of handler.partitionKeys?.(context.db, keys) ?? []) {
      if (keySet.some((key) => conflicts.has(key))) keySet.forEach((key) => conflicts.add(key));
    }
  }
  const restorable = changes.filter(({ key }) => !conflicts.has(key));
  if (restorable.length > 0) handler.restoreStates(context, restorable, user);
  return restorable.length;
}

/** Reverts one of `user`'s own actions. Throws `undoConflict` if none of its changes can be reverted. */
export async function undoAction(context: AppContext, user: User, actionId: number): Promise<UndoResult> {
  const { db } = context;
  const handlers = await context.loadUndoHandlers();
  const action = findUndoAction(db, actionId, user.id);
  const handler = handlers.find(({ kind }) => kind === action?.kind);
  if (!action || !handler) throw new ProblemError('undoExpired');
  if (!hasRole(user, handler.role)) throw new ProblemError('notAllowed');
  const changes = listUndoChanges(db, actionId);
  let restoredCount = 0;
  for (const batch of splitIntoChunks(changes, handler.batchSize ?? changes.length)) {
    restoredCount += await db.runBatched(() => restoreUnchanged(context, user, handler, batch));
  }
  const isPartial = restoredCount < action.changeCount;
  if (isPartial && restoredCount === 0) throw new ProblemError('undoConflict');
  await db.runBatched(() => deleteUndoAction(db, actionId));
  await handler.finishUndo?.(context);
  // A restored source or a removed exclusion can make a read due.
  if (action.kind === 'source' || action.kind === 'exclusion') context.scheduler.wake();
  return { kind: action.kind, isPartial };
}
