import type { AppContext } from '../../../app-context.ts';
import type { Db } from '../../../platform/database/connection.ts';
import { ProblemError } from '../../../shared/problem.ts';
import type { User } from '../../../shared/user.ts';
import { matchRegionEvents } from '../import/matching.ts';
import { hasSameClock, REGION_ID } from '../model/town.ts';
import type { EventAction } from '../model/vetting.ts';
import { createTownContextCache } from '../queries/context.ts';
import { saveListing } from '../queries/listings.ts';
import { getHeadIds } from '../queries/records.ts';
import { addVerdict, applyDecisions, type Decisions } from '../vetting/rules/decisions.ts';
import type { Attribution, EventRecord } from '../vetting/rules/record.ts';
import { runEventAction } from '../vetting/action.ts';
import { listAffectedDates, resolveTargets, type RowSelection } from '../vetting/rows.ts';
import { getTown, saveRegionDefaults } from './queries.ts';

/**
 * Returns the decisions that put `records` in the town `townId`. An approved event stays approved, except that moving
 * it outside the region (`REGION_ID`) reopens it. Throws `townOtherClock` if its stored local times would be wrong there.
 */
export function assignTown(
  db: Db,
  records: EventRecord[],
  townId: number,
  attribution: Attribution,
): Decisions {
  if (townId === REGION_ID) saveRegionDefaults(db);
  const town = getTown(db, townId);
  const getContext = createTownContextCache(db);
  const decisions: Decisions = new Map();
  for (const record of records) {
    const context = getContext(record.townId);
    if (!hasSameClock(context.town, town)) throw new ProblemError('townOtherClock', { zone: town.timeZone });
    const isWithdrawn = townId === REGION_ID && record.members[0].decision.verdict === 'approved';
    const { members } = isWithdrawn
      ? applyDecisions(record, addVerdict(record, { verdict: 'reopen' }, attribution, context))
      : record;
    for (const { id, sourceId, listing, decision } of members) {
      // A manually entered event has no source whose town an undo could return it to.
      if (sourceId === null && listing && listing.homeTownId === undefined)
        saveListing(db, id, { ...listing, homeTownId: record.townId });
      decisions.set(id, { ...decision, town: { ...attribution, id: townId } });
    }
  }
  return decisions;
}

/** Moves the selected rows to a town, as one undo action, and merges those that it already has. */
export async function setEventTown(
  context: AppContext,
  user: User,
  { townId, ...selection }: RowSelection & { townId: number },
): Promise<EventAction> {
  const { db } = context;
  const action = runEventAction(context, user, (attribution) => {
    const targets = resolveTargets(db, selection, attribution, listAffectedDates);
    // An exception for one date is attributed as such, so that new dates do not follow it.
    const groups = Map.groupBy(targets, (target) => target.attribution.isException).values();
    return new Map(
      groups.flatMap((group) =>
        assignTown(
          db,
          group.flatMap(({ records }) => records),
          townId,
          group[0]!.attribution,
        ),
      ),
    );
  });
  await matchRegionEvents(context);
  return { ...action, ids: getHeadIds(db, action.ids) };
}
