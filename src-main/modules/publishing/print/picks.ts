import type { AppContext } from '../../../app-context.ts';
import { runUndoable, type UndoHandler } from '../../../platform/undo/record.ts';
import { ProblemError } from '../../../shared/problem.ts';
import type { User } from '../../../shared/user.ts';
import { expandRows } from '../../events/queries/repeats.ts';
import { getPickStates, listMemberIds, savePick } from './queries.ts';

export { listPickedEventIds } from './queries.ts';

export const pickUndo: UndoHandler<{ isPicked: boolean }> = {
  kind: 'pick',
  role: 'editor',
  readStates: getPickStates,
  restoreStates({ db }, changes) {
    for (const { key, before } of changes) savePick(db, key, before!.isPicked);
  },
};

/** Applies to the events `ids` with their repeats. */
export function setPicks(
  context: AppContext,
  user: User,
  ids: number[],
  isPicked: boolean,
): { undo: number } {
  const { db, clock } = context;
  const states = getPickStates(db, ids);
  const unknownId = ids.find((id) => !states.has(id));
  if (unknownId !== undefined) throw new ProblemError('eventUnknown', { id: unknownId });
  const memberIds = listMemberIds(db, [...ids, ...expandRows(db, ids, clock.now())]);
  const { undo } = runUndoable(context, user, pickUndo, memberIds, () => {
    for (const id of memberIds) savePick(db, id, isPicked);
  });
  return { undo };
}
