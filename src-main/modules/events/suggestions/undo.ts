import { isDeepStrictEqual } from 'node:util';
import type { UndoChange, UndoKey } from '../../../platform/undo/model.ts';
import type { UndoHandler } from '../../../platform/undo/record.ts';
import { matchRegionEvents } from '../import/matching.ts';
import type { Venue } from '../model/town.ts';
import { readDecisions } from '../queries/records.ts';
import { listDismissedLocationKeys, saveDismissedLocationKeys } from '../queries/suggestions.ts';
import { listTowns, listVenues } from '../towns/queries.ts';
import type { Decision } from '../vetting/rules/record.ts';
import { isSameDecision } from '../vetting/rules/series-window.ts';
import { eventUndo, restoreVenues } from '../vetting/undo.ts';

type AcceptanceChange = UndoChange<Venue | Decision>;

export const toVenueKey = (id: number): string => `venue ${id}`;

const isVenue = (state: Venue | Decision): state is Venue => 'aliases' in state;
const isEventChange = (change: AcceptanceChange): change is UndoChange<Decision, number> =>
  typeof change.key === 'number';

/** Holds the saved venues by `toVenueKey`, and the decisions of the events that they merged by member id. */
export const venueAcceptanceUndo: UndoHandler<Venue | Decision, UndoKey> = {
  kind: 'venueAcceptance',
  role: 'editor',
  readStates(db, keys) {
    const venues = listTowns(db).flatMap(({ id }) => listVenues(db, id));
    const memberIds = keys.filter((key) => typeof key === 'number');
    return new Map<UndoKey, Venue | Decision>([
      ...venues.map((venue) => [toVenueKey(venue.id), venue] as const),
      ...readDecisions(db, memberIds),
    ]);
  },
  isUnchanged: (current, after, now) =>
    isVenue(current) || isVenue(after)
      ? isDeepStrictEqual(current, after)
      : isSameDecision(current, after, now),
  partitionKeys: (_db, keys) => [keys],
  restoreStates(context, changes, user) {
    eventUndo.restoreStates(context, changes.filter(isEventChange), user);
    restoreVenues(context.db, changes.filter((change) => !isEventChange(change)) as UndoChange<Venue>[]);
  },
  finishUndo: matchRegionEvents,
};

/** Keyed by town id. */
export const venueDismissalUndo: UndoHandler<number[]> = {
  kind: 'venueDismissal',
  role: 'editor',
  readStates: (db, townIds) => new Map(townIds.map((id) => [id, listDismissedLocationKeys(db, id)])),
  restoreStates({ db }, changes) {
    for (const { key, before } of changes) saveDismissedLocationKeys(db, key, before ?? []);
  },
};
