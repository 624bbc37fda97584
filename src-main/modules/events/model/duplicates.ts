import { getPageIdentity } from '../../../shared/url.ts';
import { isSameLocation, tokenizeName, getLocationKeys } from './names.ts';
import { getRoomKey } from './rooms.ts';
import type { When } from './event.ts';
import type { Town } from './town.ts';
import { DAY, HOUR } from '../../../shared/units.ts';
import { toLocalTime } from '../../../shared/time-zones.ts';

export interface DuplicateCandidate {
  id: number;
  /** For a manually entered event, its credit text or null. */
  sourceId: number | string | null;
  title: string;
  /** With any alias resolved. */
  location: string | null;
  /** The known venue that `location` is at. */
  venueId?: number | null;
  /** The event's own page. */
  url?: string | null;
  dates: Pick<When, 'start' | 'allDay'>[];
}

export interface Duplicate {
  /** The id of the new event; `of` is the event that it duplicates. */
  id: number;
  of: number;
  /**
   * True if title and location (or URL, if a location is missing) are equal and the new event has no date that the
   * other lacks. Otherwise the match is only likely.
   */
  certain: boolean;
}

interface NormalizedEvent extends Omit<DuplicateCandidate, 'title' | 'location'> {
  words: string[];
  key: string;
  locationKeys: string[] | null;
  /** Empty unless it names a room of a known venue. */
  roomKey: string;
  /**
   * The id of the last new event compared with this one. Prevents repeated comparisons, as two events share several
   * buckets.
   */
  comparedWith: number;
}

interface BucketEntry {
  event: NormalizedEvent;
  start: number;
  allDay: boolean;
}

type BucketedDate = [slot: BucketEntry, buckets: BucketEntry[][]];

/** Bounds the work on a day when hundreds of events share a word. */
const MAX_COMPARISONS_PER_BUCKET = 25;
const MAX_SUGGESTIONS = 3;
const MAX_FUZZY_DATES = 3;
const MAX_FUZZY_WORDS = 4;

/** Dice coefficient over character bigrams. */
function computeDiceCoefficient(short: string, long: string): number {
  let shared = 0;
  for (let index = 1; index < short.length; index++)
    if (long.includes(short.slice(index - 1, index + 1))) shared++;
  return (2 * shared) / (short.length + long.length - 2);
}

/** Whether two results of `getNameKey` may be one title: one contains the other, or they differ by a typo. */
export function areTitleKeysAlike(a: string, b: string): boolean {
  const [short, long] = a.length <= b.length ? [a, b] : [b, a];
  return long.includes(short) || isMisspelling(short, long);
}

function isMisspelling(short: string, long: string): boolean {
  return computeDiceCoefficient(short, long) >= 0.75 && short.replace(/\D/g, '') === long.replace(/\D/g, '');
}

/** True if one title contains the other, or they differ by a typo. "Part 1" and "Part 2" are not similar. */
function areTitlesSimilar(a: NormalizedEvent, b: NormalizedEvent): boolean {
  const [short, long] = a.key.length <= b.key.length ? [a, b] : [b, a];
  if (short.words.every((word) => long.words.includes(word))) return true;
  if (short.key.length < long.key.length * 0.6) return short.key.length > 7 && long.key.includes(short.key);
  return isMisspelling(short.key, long.key);
}

function hasSameLocation(a: NormalizedEvent, b: NormalizedEvent): boolean {
  if (a.locationKeys && b.locationKeys) return isSameLocation(a.locationKeys, b.locationKeys);
  // One source may give all its branches the same page, and name only some of them.
  if (a.sourceId === b.sourceId && (a.locationKeys || b.locationKeys)) return false;
  return !!a.url && !!b.url && getPageIdentity(a.url) === getPageIdentity(b.url);
}

/** One source may name the room that another omits. */
function hasSameVenue(a: NormalizedEvent, b: NormalizedEvent): boolean {
  if (!a.venueId || a.venueId !== b.venueId) return false;
  return a.roomKey === b.roomKey || (a.sourceId !== b.sourceId && (!a.roomKey || !b.roomKey));
}

function isCertainDuplicate(newEvent: NormalizedEvent, other: NormalizedEvent): boolean {
  if (newEvent.key !== other.key || !(hasSameLocation(newEvent, other) || hasSameVenue(newEvent, other)))
    return false;
  const starts = new Set(other.dates.map(({ start }) => start));
  // Two series are rarely expanded to the same horizon.
  const last = other.dates.length > 1 ? (other.dates.at(-1)?.start ?? 0) + DAY : Infinity;
  const known = newEvent.dates.filter(({ start }) => start < last);
  const isCovered = known.length === newEvent.dates.length || known.length > 20;
  return isCovered && known.every(({ start }) => starts.has(start));
}

function isLikelyDuplicate(a: NormalizedEvent, b: NormalizedEvent, gapMs: number): boolean {
  // One source that lists a title twice means two events: two branches, or two showings.
  if (a.sourceId === b.sourceId)
    return (
      gapMs === 0 &&
      a.key === b.key &&
      (!a.locationKeys || !b.locationKeys || isSameLocation(a.locationKeys, b.locationKeys))
    );
  if (gapMs > HOUR) return false;
  if (gapMs === 0 && a.key === b.key) return true;
  if (!a.locationKeys || !b.locationKeys) return areTitlesSimilar(a, b);
  const isTimed = !a.dates[0]?.allDay && !b.dates[0]?.allDay;
  if (gapMs === 0 && isTimed && isSameLocation(a.locationKeys, b.locationKeys)) return true;
  const [x = '', y = ''] = [a.locationKeys[0], b.locationKeys[0]];
  return (x.includes(y) || y.includes(x)) && areTitlesSimilar(a, b);
}

function addToBuckets(dates: BucketedDate[]): void {
  for (const [slot, buckets] of dates) for (const bucket of buckets) bucket.push(slot);
}

function findDuplicatesInBuckets(id: number, dates: BucketedDate[]): Duplicate[] {
  const likely: Duplicate[] = [];
  for (const [{ event, start, allDay }, buckets] of dates) {
    for (const bucket of buckets) {
      for (
        let index = Math.max(0, bucket.length - MAX_COMPARISONS_PER_BUCKET);
        index < bucket.length;
        index++
      ) {
        const other = bucket[index] as BucketEntry;
        if (other.event.comparedWith === id) continue;
        other.event.comparedWith = id;
        const of = other.event.id;
        if (isCertainDuplicate(event, other.event)) return [{ id, of, certain: true }];
        const gapMs = allDay === other.allDay ? Math.abs(start - other.start) : HOUR;
        if (likely.length < MAX_SUGGESTIONS && isLikelyDuplicate(event, other.event, gapMs))
          likely.push({ id, of, certain: false });
      }
    }
  }
  return likely;
}

/** Compares each of `newEvents` with `known` and with the new events before it, in linear time. */
export function findDuplicates(
  newEvents: DuplicateCandidate[],
  known: DuplicateCandidate[],
  town: Pick<Town, 'name' | 'timeZone'>,
): Duplicate[] {
  const townWords = tokenizeName(town.name);
  const keysByLocation = new Map<string, string[]>();
  const buckets = new Map<number, Map<string, BucketEntry[]>>();

  function normalizeCandidate({
    id,
    sourceId,
    dates,
    title,
    location,
    venueId,
    url,
  }: DuplicateCandidate): NormalizedEvent {
    if (location && !keysByLocation.has(location))
      keysByLocation.set(location, getLocationKeys(location, townWords));
    const words = tokenizeName(title);
    const locationKeys = keysByLocation.get(location ?? '') ?? null;
    const roomKey = venueId ? getRoomKey(location) : '';
    return {
      id,
      sourceId,
      venueId,
      url,
      dates,
      words,
      key: words.join('') || title,
      locationKeys,
      roomKey,
      comparedWith: NaN,
    };
  }

  function bucket(time: number, name: string): BucketEntry[] {
    const bucketsByName = buckets.get(time) ?? buckets.set(time, new Map()).get(time)!;
    return bucketsByName.get(name) ?? bucketsByName.set(name, []).get(name)!;
  }

  /** Returns each date of `candidate` with its buckets, the most specific first. */
  function assignBuckets(candidate: DuplicateCandidate): BucketedDate[] {
    const event = normalizeCandidate(candidate);
    const exactKey = `${event.key} ${event.locationKeys?.[0]}`;
    const fuzzyKeys = event.locationKeys ? [event.key, `@${event.locationKeys[0]}`] : [event.key];
    const words = event.words.filter((word) => word.length > 2).slice(0, MAX_FUZZY_WORDS);
    return event.dates.map(({ start, allDay }, index) => {
      const dateBuckets = [bucket(start, exactKey)];
      if (index < MAX_FUZZY_DATES) {
        const day = Math.floor(toLocalTime(start, town.timeZone) / DAY);
        for (const name of fuzzyKeys) dateBuckets.push(bucket(start, name));
        for (const word of words) dateBuckets.push(bucket(day, word.slice(0, 5)));
      }
      return [{ event, start, allDay }, dateBuckets];
    });
  }

  for (const candidate of known) addToBuckets(assignBuckets(candidate));
  return newEvents.flatMap((candidate) => {
    const dates = assignBuckets(candidate);
    const found = findDuplicatesInBuckets(candidate.id, dates);
    if (!found[0]?.certain) addToBuckets(dates);
    return found;
  });
}
