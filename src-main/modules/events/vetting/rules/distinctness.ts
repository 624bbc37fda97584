import { formatDateInZone } from '../../model/event.ts';
import { getRoomKey } from '../../model/rooms.ts';
import type { EventRecord, Listing } from './record.ts';

/** Whether an editor has said that a member of `a` and one of `b` are different events. */
export function areMarkedDistinct(a: EventRecord, b: EventRecord): boolean {
  const distinct = new Set(a.members.flatMap(({ decision }) => decision.distinct ?? []));
  return b.members.some(({ id }) => distinct.has(id));
}

/** The pairs of listings, one of `a` and one of `b`, that one source lists side by side. */
function listSameSourcePairs(a: EventRecord, b: EventRecord): [Listing, Listing][] {
  const [first, second] = [a, b].map(({ members }) =>
    members.filter((each) => each.listing && each.missingSince === null),
  );
  return first!.flatMap((one) =>
    second!
      .filter(({ sourceId }) => sourceId === one.sourceId)
      .map((other): [Listing, Listing] => [one.listing!, other.listing!]),
  );
}

/** Whether one source lists `a` and `b` in different rooms, which a venue's aliases may hide. */
export function areInDifferentRooms(a: EventRecord, b: EventRecord): boolean {
  return listSameSourcePairs(a, b).some((pair) => {
    const [one, other] = pair.map(({ details }) => getRoomKey(details.location));
    return !!one && !!other && one !== other;
  });
}

/** Whether an editor has kept `a` and `b` apart, or one source lists both on one day, such as at two branches. */
export function areKnownToDiffer(a: EventRecord, b: EventRecord, zone: string): boolean {
  const getDays = ({ dates }: Listing): Set<string> =>
    new Set(dates.map(({ start }) => formatDateInZone(start, zone)));
  return (
    areMarkedDistinct(a, b) ||
    listSameSourcePairs(a, b).some(([one, other]) => !getDays(one).isDisjointFrom(getDays(other)))
  );
}
