import type { Decisions } from '../vetting/rules/decisions.ts';
import type { Db } from '../../../platform/database/connection.ts';
import { deleteUndoActionsByKey } from '../../../platform/undo/queries.ts';
import { getHeadIds, saveDecision } from './records.ts';
import { refreshEvents } from './views.ts';

/** Both the events that members leave and those that they join are refreshed. */
export function saveDecisions(db: Db, decisions: Decisions): number[] {
  const ids = [...decisions.keys()];
  const previousHeadIds = getHeadIds(db, ids);
  for (const [id, decision] of decisions) saveDecision(db, id, decision);
  refreshEvents(db, [...ids, ...previousHeadIds]);
  return getHeadIds(db, ids);
}

/** Deletes the undo records of the members `ids`, whose listings are erased or no longer fit their `before` states. */
export function deleteEventUndoActions(db: Db, ids: number[]): void {
  for (const kind of ['event', 'venueAcceptance'] as const) deleteUndoActionsByKey(db, kind, ids);
}
