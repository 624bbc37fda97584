import { areTitleKeysAlike } from '../../model/duplicates.ts';
import { DAY } from '../../../../shared/units.ts';

/** The fields that distinguish the listings of one source. `title` and `locationKey` are spelling-insensitive keys. */
export interface ListingIdentity {
  uid: string | null;
  title: string;
  locationKey: string;
  url: string | null;
  series: boolean;
  start: number;
}

/** A stored listing. `isExpected` is true if the source should still list it. */
interface StoredIdentity extends ListingIdentity {
  isExpected: boolean;
  isRejected: boolean;
}

interface MatchPass {
  /** Returns a falsy value if this pass does not apply to `identity`. */
  getKey(identity: ListingIdentity): string | null | false;
  /** Marks a heuristic pass: it applies only to upcoming events, and only if each side has exactly one candidate. */
  guess?: 'among-rest' | 'among-all';
  /** The pass relies on UIDs, and is skipped for those that `findUnreliableUids` returns. */
  needsReliableUid?: boolean;
  isMatch?(old: StoredIdentity, incoming: ListingIdentity): boolean;
}

const getSlotKey = ({ series, start }: ListingIdentity): string => (series ? 'series' : String(start));

/**
 * A UID alone is no evidence, as it may be a constant or a position. A new title must resemble the old one, or keep
 * its start and location. The latter never inherits a rejection, which nobody would review.
 */
function isRenamed(old: StoredIdentity, incoming: ListingIdentity): boolean {
  const [hasSameStart, hasSameLocation] = [
    old.start === incoming.start,
    old.locationKey === incoming.locationKey,
  ];
  if (areTitleKeysAlike(old.title, incoming.title)) return !old.isRejected || hasSameStart || hasSameLocation;
  const isSameSlot =
    hasSameStart || (old.series && incoming.series && old.start % DAY === incoming.start % DAY);
  return isSameSlot && hasSameLocation && !old.isRejected;
}

/** The UIDs that several listings share, or all of them if one has passed to a listing with other content. */
function findUnreliableUids(
  stored: StoredIdentity[],
  incomingListings: ListingIdentity[],
  pairs: Map<ListingIdentity, ListingIdentity>,
): Set<string | null> {
  const storedUids = new Set(stored.map(({ uid }) => uid));
  const isPositional = [...pairs].some(
    ([incoming, old]) => incoming.uid !== old.uid && incoming.uid !== null && storedUids.has(incoming.uid),
  );
  if (isPositional) return storedUids;
  const groups = [stored.filter(({ isExpected }) => isExpected), incomingListings].flatMap((side) => [
    ...Map.groupBy(side, ({ uid }) => uid),
  ]);
  return new Set(groups.filter(([, group]) => group.length > 1).map(([uid]) => uid));
}

/**
 * Ordered by decreasing confidence. Content precedes UIDs, which some calendars regenerate or shuffle on every export.
 */
const MATCH_PASSES: MatchPass[] = [
  { getKey: (each) => each.uid && `${each.uid} ${each.title} ${each.locationKey} ${getSlotKey(each)}` },
  { getKey: (each) => `${each.title} ${each.locationKey} ${each.start}` },
  { getKey: (each) => each.uid && `${each.uid} ${each.title}`, needsReliableUid: true },
  {
    getKey: (each) =>
      each.series &&
      `${each.title} ${each.locationKey} ${each.start % DAY} ${Math.floor(each.start / DAY) % 7}`,
  },
  { getKey: (each) => each.uid, needsReliableUid: true, isMatch: isRenamed },
  { getKey: (each) => each.series && `${each.title} ${each.locationKey}` },
  {
    getKey: (each) => `${each.title} ${each.locationKey} ${Math.floor(each.start / DAY)}`,
    guess: 'among-rest',
  },
  { getKey: (each) => `${each.title} ${getSlotKey(each)}`, guess: 'among-rest' },
  {
    getKey: (each) => `${each.locationKey} ${getSlotKey(each)}`,
    guess: 'among-rest',
    isMatch: (old, incoming) => incoming.title.includes(old.title) || old.title.includes(incoming.title),
  },
  {
    getKey: (each) => each.url && `${each.url} ${getSlotKey(each)}`,
    guess: 'among-all',
    isMatch: (old, incoming) => !old.isRejected || areTitleKeysAlike(old.title, incoming.title),
  },
  { getKey: (each) => each.url && `${each.url} ${each.title}`, guess: 'among-all' },
  { getKey: (each) => `${each.title} ${each.locationKey}`, guess: 'among-all' },
];

/** Maps each of `incomingListings` to its matching listing in `stored`, if any. */
export function pairListings<Old extends StoredIdentity, Fresh extends ListingIdentity>(
  stored: Old[],
  incomingListings: Fresh[],
): Map<Fresh, Old> {
  const pairs = new Map<Fresh, Old>();
  const paired = new Set<Old>();
  for (const pass of MATCH_PASSES) {
    if (pairs.size === incomingListings.length || paired.size === stored.length) break;
    const includesPaired = pass.guess === 'among-all';
    const unreliableUids = pass.needsReliableUid
      ? findUnreliableUids(stored, incomingListings, pairs)
      : undefined;
    const storedByKey = Map.groupBy(
      stored.filter(
        (old) =>
          (includesPaired || !paired.has(old)) &&
          (old.isExpected || !pass.guess) &&
          !unreliableUids?.has(old.uid),
      ),
      (old) => pass.getKey(old),
    );
    const incomingByKey = Map.groupBy(
      incomingListings.filter((incoming) => includesPaired || !pairs.has(incoming)),
      (incoming) => pass.getKey(incoming),
    );
    for (const [key, group] of incomingByKey) {
      const candidates = key ? (storedByKey.get(key) ?? []) : [];
      if (pass.guess && (group.length > 1 || candidates.length > 1)) continue;
      group.forEach((incoming, index) => {
        const old = candidates[index];
        if (!old || paired.has(old) || pairs.has(incoming) || pass.isMatch?.(old, incoming) === false) return;
        pairs.set(incoming, old);
        paired.add(old);
      });
    }
  }
  return pairs;
}
