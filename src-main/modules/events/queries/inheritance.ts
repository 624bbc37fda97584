import { isDeepStrictEqual } from 'node:util';
import { inheritDecisions, revokeInheritance, revokeInheritedTown } from '../vetting/rules/inheritance.ts';
import type { Decision } from '../vetting/rules/record.ts';
import { JSON_LIST_SQL, type Db } from '../../../platform/database/connection.ts';
import type { UndoChange } from '../../../platform/undo/model.ts';
import { saveDecisions } from './actions.ts';
import { createTownContextCache } from './context.ts';
import { getHeadIds, loadEventRecords } from './records.ts';
import { listTownHeirIds } from './regions.ts';
import { listDecidedRepeatGroups } from './repeats.ts';

/** Gives each undecided one of the events `ids` the decision of the repeats that differ from it only in the day. */
export function applyInheritance(db: Db, ids: number[], now: number): void {
  const heirIds = db.column<number>(
    `select id from events cross join event_views on event_id = id
     where id in ${JSON_LIST_SQL} and may_inherit and state = 'pending' and repeat_key is not null`,
    JSON.stringify(getHeadIds(db, ids)),
  );
  const heirs = new Set(heirIds);
  const getContext = createTownContextCache(db);
  const decisions = listDecidedRepeatGroups(db, heirIds).flatMap((group) =>
    [...Map.groupBy(loadEventRecords(db, group), ({ townId }) => townId)].flatMap(([townId, repeats]) => [
      ...inheritDecisions(repeats, heirs, now, getContext(townId)),
    ]),
  );
  if (decisions.length > 0) saveDecisions(db, new Map(decisions));
}

/** Heirs are found by their listings, as the repeat key may differ between towns. */
function undoTownInheritance(db: Db, changes: UndoChange<Decision, number>[], now: number): void {
  const getContext = createTownContextCache(db);
  const decisions = changes.flatMap(({ key, before, after }) => {
    if (!after?.town || isDeepStrictEqual(before?.town, after.town)) return [];
    return loadEventRecords(db, listTownHeirIds(db, key)).flatMap((heir) => [
      ...revokeInheritedTown(heir, { before: before ?? {}, after }, getContext(heir.townId)),
    ]);
  });
  if (decisions.length > 0) applyInheritance(db, saveDecisions(db, new Map(decisions)), now);
}

/** Call it after `changes` were undone: the dates that have inherited from them since inherit again. */
export function undoInheritance(db: Db, changes: UndoChange<Decision, number>[], now: number): void {
  undoTownInheritance(db, changes, now);
  const changesById = new Map(changes.map((change) => [change.key, change]));
  const getContext = createTownContextCache(db);
  const decisions = listDecidedRepeatGroups(db, [...changesById.keys()]).flatMap((group) => {
    const groupChanges = group.flatMap((id) => changesById.get(id) ?? []);
    const heirs = loadEventRecords(
      db,
      group.filter((id) => !changesById.has(id)),
    );
    return heirs.flatMap((heir) => [
      ...(groupChanges
        .values()
        .map(({ before, after }) =>
          revokeInheritance(heir, { before: before ?? {}, after: after ?? {} }, getContext(heir.townId)),
        )
        .find(({ size }) => size > 0) ?? []),
    ]);
  });
  if (decisions.length > 0) applyInheritance(db, saveDecisions(db, new Map(decisions)), now);
}
