import { REGION_ID } from '../../model/town.ts';
import type { ComposedEvent, ComposedValues } from './compose.ts';
import type { Decision, EventRecord, TownContext } from './record.ts';

/** The town that an editor, or a rule of hers, has set. */
export function getChosenTown({ members }: EventRecord): Decision['town'] {
  return members.find(({ decision }) => decision.town)?.decision.town;
}

/** The town of the first member that was entered in a town, or whose source is tied to one. */
function findHomeTownId({ members, townId }: EventRecord, context: TownContext): number | undefined {
  return members
    .map(({ sourceId, listing }) =>
      sourceId === null ? listing && (listing.homeTownId ?? townId) : context.sources.get(sourceId)?.townId,
    )
    .find((id): id is number => !!id && context.region.hasTown(id));
}

/** The town that the event's location is in. It ignores venue names, which depend on the event's present town. */
function findLocationTownId({ shared, dates }: ComposedEvent, context: TownContext): number {
  const getLocation = ({ edits, source }: ComposedValues): string | null =>
    edits.location ? (edits.location.value as string | null) : source.facts.location;
  const location = getLocation(shared) ?? dates.map(getLocation).find(Boolean);
  return location ? context.region.findTownId(location) : REGION_ID;
}

/** True if neither an editor nor a source's town determines the event's town. */
function isAssignedByLocation(record: EventRecord, context: TownContext): boolean {
  return !getChosenTown(record) && findHomeTownId(record, context) === undefined;
}

/**
 * An event's town is, in this order: the one an editor set, the one it was approved in, its source's, or the one that
 * its location is in. So only an editor moves an approved event.
 */
export function resolveTownId(record: EventRecord, event: ComposedEvent, context: TownContext): number {
  const { verdict, approvedIn } = record.members[0].decision;
  const isApproved = verdict === 'approved';
  const fixedId = [getChosenTown(record)?.id, isApproved ? approvedIn : undefined].find(
    (id) => id !== undefined && context.region.hasTown(id),
  );
  return (
    fixedId ??
    findHomeTownId(record, context) ??
    (isApproved ? record.townId : findLocationTownId(event, context))
  );
}

/** For an approved event whose location is now in another town than its publication: that town, or `REGION_ID`. */
export function findOtherTownId(
  record: EventRecord,
  event: ComposedEvent,
  context: TownContext,
): number | null {
  if (record.members[0].decision.verdict !== 'approved' || !isAssignedByLocation(record, context))
    return null;
  const townId = findLocationTownId(event, context);
  return townId === record.townId ? null : townId;
}
