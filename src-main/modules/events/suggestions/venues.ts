import { isDeepStrictEqual } from 'node:util';
import type { AppContext } from '../../../app-context.ts';
import type { Db } from '../../../platform/database/connection.ts';
import { insertUndoChanges } from '../../../platform/undo/queries.ts';
import { recordUndo, runUndoable } from '../../../platform/undo/record.ts';
import { hashToKey } from '../../../shared/hash-keys.ts';
import { ProblemError } from '../../../shared/problem.ts';
import type { User } from '../../../shared/user.ts';
import { matchRegionEvents } from '../import/matching.ts';
import type { VenueSuggestion } from '../model/suggestions.ts';
import { findEventIdsByVenueNames } from '../queries/lists.ts';
import { loadEventRecords, readDecisions } from '../queries/records.ts';
import { reassignRegionalEvents } from '../queries/regions.ts';
import * as queries from '../queries/suggestions.ts';
import { refreshEvents } from '../queries/views.ts';
import { getTown, listTowns, listVenues, saveVenue } from '../towns/queries.ts';
import { validateVenue } from '../towns/service.ts';
import type { Decisions } from '../vetting/rules/decisions.ts';
import { addAliases, suggestVenues } from '../vetting/rules/venue-aliases.ts';
import { listVenueNames } from '../vetting/rules/venues.ts';
import { toVenueKey, venueAcceptanceUndo, venueDismissalUndo } from './undo.ts';

/** Lists the suggestions of every town if `townId` is undefined. A dismissed one returns if it gains a spelling. */
export function listVenueSuggestions(
  { db, clock }: AppContext,
  townId: number | undefined,
): VenueSuggestion[] {
  return (townId === undefined ? listTowns(db) : [getTown(db, townId)]).flatMap((town) => {
    const dismissedKeys = new Set(queries.listDismissedLocationKeys(db, town.id));
    return suggestVenues(
      queries.countUnknownLocations(db, town.id, clock.now()),
      town,
      listVenues(db, town.id),
    ).filter(({ locations }) => locations.some((location) => !dismissedKeys.has(hashToKey(location))));
  });
}

export function dismissVenueSuggestion(
  context: AppContext,
  user: User,
  { townId, locations }: Pick<VenueSuggestion, 'townId' | 'locations'>,
): { undo: number } {
  const { db } = context;
  const { undo } = runUndoable(context, user, venueDismissalUndo, [getTown(db, townId).id], () => {
    const keys = [
      ...queries.listDismissedLocationKeys(db, townId),
      ...locations.map((each) => hashToKey(each)),
    ];
    queries.saveDismissedLocationKeys(db, townId, [...new Set(keys)]);
  });
  return { undo };
}

/** Adds to the action `undo` the events that have been merged since `previousDecisions` were read. */
function recordMerges(db: Db, undo: number, previousDecisions: Decisions): void {
  const mergedIds = [...readDecisions(db, [...previousDecisions.keys()])].flatMap(([id, { merged }]) =>
    merged && merged.userId === null && !previousDecisions.get(id)!.merged ? id : [],
  );
  const changes = loadEventRecords(db, mergedIds)
    .flatMap(({ members }) => members)
    .map(({ id, decision }) => ({
      key: id,
      before: previousDecisions.get(id) ?? decision,
      after: decision,
      storyId: null,
    }))
    .filter(({ before, after }) => !isDeepStrictEqual(before, after));
  insertUndoChanges(db, undo, changes);
}

/** Creates or extends the venues, and merges the events that differed only in how they name them, as one undo action. */
export async function acceptVenueSuggestions(
  context: AppContext,
  user: User,
  suggestions: Omit<VenueSuggestion, 'eventCount'>[],
): Promise<{ undo: number }> {
  const { db, clock } = context;
  const { undo, result: previousDecisions } = recordUndo(context, user, venueAcceptanceUndo, (tracker) => {
    const affectedIds = suggestions.flatMap(({ townId, venueId, name, address, locations }) => {
      const town = getTown(db, townId);
      const stored = listVenues(db, townId).find(({ id }) => id === venueId);
      if (venueId !== null && !stored) throw new ProblemError('venueUnknown');
      const form = addAliases({ name, address, aliases: stored?.aliases ?? [] }, locations, town);
      if (stored) tracker.track([toVenueKey(stored.id)]);
      const id = saveVenue(db, { ...validateVenue(db, townId, venueId, form), id: venueId });
      if (!stored) tracker.trackInserted(toVenueKey(id));
      return findEventIdsByVenueNames(db, town, [form, stored ?? form].flatMap(listVenueNames));
    });
    reassignRegionalEvents(db);
    refreshEvents(db, affectedIds);
    return readDecisions(db, queries.listUpcomingMemberIds(db, clock.now()));
  });
  await matchRegionEvents(context);
  await db.runBatched(() => recordMerges(db, undo, previousDecisions));
  return { undo };
}
