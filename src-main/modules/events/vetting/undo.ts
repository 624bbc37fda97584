import { ProblemError } from '../../../shared/problem.ts';
import { getDayStartInstant } from '../model/event.ts';
import type { Venue } from '../model/town.ts';
import type { Decisions } from './rules/decisions.ts';
import { reconcileMembers } from './rules/merging.ts';
import type { Decision, EventRecord } from './rules/record.ts';
import { advanceApproved, isSameDecision } from './rules/series-window.ts';
import { checkVenueNames, listVenueNames } from './rules/venues.ts';
import type { Db } from '../../../platform/database/connection.ts';
import { saveDecisions } from '../queries/actions.ts';
import { createTownContextCache } from '../queries/context.ts';
import { undoInheritance } from '../queries/inheritance.ts';
import { findEventIdsByVenueNames } from '../queries/lists.ts';
import { findMember, listMergedIds, readDecisions, loadEventRecords } from '../queries/records.ts';
import { reassignRegionalEvents } from '../queries/regions.ts';
import { exemptFromRules } from '../standing-rules/queries.ts';
import { refreshEvents } from '../queries/views.ts';
import { deleteVenue, getTown, listTowns, listVenues, saveVenue } from '../towns/queries.ts';
import { matchRegionEvents } from '../import/matching.ts';
import type { UndoChange } from '../../../platform/undo/model.ts';
import type { UndoHandler } from '../../../platform/undo/record.ts';

/**
 * Every member must point at a head. Since the action, the app may have merged or erased a head, or merged others into
 * a member.
 */
function areMergesValid(db: Db, decisions: Decisions): boolean {
  const isHead = (id: number): boolean => {
    const decision = decisions.get(id) ?? findMember(db, id)?.decision;
    return decision !== undefined && !decision.merged;
  };
  return [...decisions].every(
    ([id, { merged }]) =>
      !merged || (isHead(merged.into) && listMergedIds(db, id).every((member) => decisions.has(member))),
  );
}

/** Updates `decisions` with the dates that imports have added to or removed from a series since the action. */
function advanceRestoredApprovals(
  decisions: Decisions,
  { members }: EventRecord,
  now: number,
  zone: string,
): void {
  for (const { id, listing } of members) {
    const decision = decisions.get(id);
    if (!decision?.seen || !listing?.series) continue;
    const seen = advanceApproved(decision.seen, listing, getDayStartInstant(now, zone), zone);
    decisions.set(id, { ...decision, seen });
  }
}

/** Whether restoring `decisions` took along to another town a member that has joined since the action. */
function movesOtherMembers(before: EventRecord[], after: EventRecord[], decisions: Decisions): boolean {
  const townIds = new Map(before.map(({ id, townId }) => [id, townId]));
  return after.some(
    ({ id, townId, members }) =>
      (townIds.get(id) ?? townId) !== townId && members.some((member) => !decisions.has(member.id)),
  );
}

export const eventUndo: UndoHandler<Decision> = {
  kind: 'event',
  role: 'editor',
  readStates: readDecisions,
  isUnchanged: isSameDecision,
  partitionKeys: (_db, keys) => [keys],
  restoreStates({ db, clock }, changes) {
    const decisions: Decisions = new Map(changes.map(({ key, before }) => [key, before ?? {}]));
    if (!areMergesValid(db, decisions)) throw new ProblemError('undoConflict');
    const getContext = createTownContextCache(db);
    const previousRecords = loadEventRecords(db, [...decisions.keys()]);
    for (const record of previousRecords)
      advanceRestoredApprovals(decisions, record, clock.now(), getContext(record.townId).town.timeZone);
    const records = loadEventRecords(db, saveDecisions(db, decisions));
    if (movesOtherMembers(previousRecords, records, decisions)) throw new ProblemError('undoConflict');
    saveDecisions(
      db,
      new Map(records.flatMap((record) => [...reconcileMembers(record, getContext(record.townId))])),
    );
    exemptFromRules(db, [...decisions.keys()]);
    undoInheritance(db, changes, clock.now());
  },
};

/** Returns each venue to its `before` state, and deletes one that had none. The caller must then search for duplicates. */
export function restoreVenues(db: Db, changes: UndoChange<Venue>[]): void {
  const affectedIds = changes.flatMap(({ before, after }) => {
    const { id, townId } = (before ?? after)!;
    if (before) {
      checkVenueNames(
        before,
        listVenues(db, townId).filter((venue) => venue.id !== id),
      );
      saveVenue(db, before);
    } else deleteVenue(db, id);
    const names = [before, after].flatMap((venue) => (venue ? listVenueNames(venue) : []));
    return findEventIdsByVenueNames(db, getTown(db, townId), names);
  });
  refreshEvents(db, affectedIds);
  reassignRegionalEvents(db);
}

/** Restores a removed venue. */
export const venueUndo: UndoHandler<Venue> = {
  kind: 'venue',
  role: 'editor',
  readStates(db, ids) {
    const venues = listTowns(db).flatMap((town) => listVenues(db, town.id));
    return new Map(venues.filter(({ id }) => ids.includes(id)).map((venue) => [venue.id, venue]));
  },
  restoreStates: ({ db }, changes) => restoreVenues(db, changes),
  finishUndo: matchRegionEvents,
};
