import { getDayStartInstant } from './model/event.ts';
import { listApprovedDates } from './queries/approved-dates.ts';
import { createTownContextCache } from './queries/context.ts';
import { findTownSource } from './towns/queries.ts';
import { listSourceEventTownIds } from './queries/regions.ts';
import type { TownContext } from './vetting/rules/record.ts';
import type { ApprovedDate } from '../publishing/model.ts';
import type { AppContext } from '../../app-context.ts';

/** How many rows would leave the publication with a source. One that another source also lists stays. */
export function countEventsWithdrawnByRemoval({ db, clock }: AppContext, sourceId: number): number {
  if (!findTownSource(db, sourceId)) return 0;
  const getContext = createTownContextCache(db);
  const listPublishedDates = (context: TownContext): ApprovedDate[] => {
    const today = getDayStartInstant(clock.now(), context.town.timeZone);
    return listApprovedDates(db, context.town.id, today, Number.MAX_SAFE_INTEGER, context);
  };
  let withdrawnCount = 0;
  for (const townId of listSourceEventTownIds(db, sourceId)) {
    const context = getContext(townId);
    const sources = new Map([...context.sources].filter(([id]) => id !== sourceId));
    // Compared by `eventId`: a merged event's `repeatKey` changes when its oldest source is removed.
    const remainingIds = new Set(listPublishedDates({ ...context, sources }).map(({ eventId }) => eventId));
    const withdrawnDates = listPublishedDates(context).filter(({ eventId }) => !remainingIds.has(eventId));
    withdrawnCount += new Set(withdrawnDates.map(({ eventId, repeatKey }) => repeatKey ?? eventId)).size;
  }
  return withdrawnCount;
}
