import { formatDateInZone, type When } from '../../model/event.ts';
import {
  formatLocalDate,
  toInstant,
  getUtcOffset,
  floorToDay,
  toLocalTime,
  parseLocalDate,
} from '../../../../shared/time-zones.ts';
import { allocateDateKey, toOccurrenceKey } from './occurrences.ts';
import type { Decision, Edits, Listing, ListingDate, Member } from './record.ts';

export interface ZoneChange {
  from: string;
  to: string;
}

/** A time that named no zone, and any all-day date, keeps its local time. Any other keeps its instant. */
export function rezoneWhen<Value extends When & { floating?: true }>(when: Value, change: ZoneChange): Value {
  return when.allDay || when.floating ? keepLocalTime(when, change) : when;
}

export function keepLocalTime<Value extends When>(when: Value, { from, to }: ZoneChange): Value {
  const convert = (instant: number): number => {
    const localTime = toLocalTime(instant, from);
    // Where summer time skips midnight, a day begins at 01:00.
    return toInstant(when.allDay ? floorToDay(localTime) : localTime, to);
  };
  return { ...when, start: convert(when.start), end: when.end === null ? null : convert(when.end) };
}

function rezoneDate({ offset, ...date }: ListingDate, isFloating: boolean, change: ZoneChange): ListingDate {
  if (date.allDay || isFloating) return keepLocalTime(date, change);
  const statedOffset = offset ?? getUtcOffset(date.start, change.from);
  return statedOffset === getUtcOffset(date.start, change.to) ? date : { ...date, offset: statedOffset };
}

/** A date key names a local day, so it follows a date that the change moves across midnight. */
function mapDateKeys(
  dates: ListingDate[],
  isFloating: (date: ListingDate) => boolean,
  { from, to }: ZoneChange,
): Map<string, string> {
  const keys = new Map([['', '']]);
  const usedKeys = new Set<string>();
  for (const date of dates) {
    if (keys.has(date.key)) continue;
    const shift =
      date.allDay || isFloating(date)
        ? 0
        : parseLocalDate(formatDateInZone(date.start, to)) -
          parseLocalDate(formatDateInZone(date.start, from));
    const key = formatLocalDate(parseLocalDate(date.key.slice(0, 10)) + shift) + date.key.slice(10);
    keys.set(date.key, usedKeys.has(key) ? allocateDateKey(key.slice(0, 10), usedKeys) : key);
    usedKeys.add(key);
  }
  return keys;
}

/**
 * A member as it would be had its town always been in `change.to`. Occurrence keys, and so published UIDs, stay.
 * `isUtcOdd` is true for an agenda page, where a UTC stamp is more often a mistake than a notation.
 */
export function rezoneMember(
  { listing, decision, sourceId }: Member,
  change: ZoneChange,
  isUtcOdd: boolean,
): Pick<Member, 'listing' | 'decision'> {
  // A copy that was approved with version 0.3 has no `floating` flags, so those of the listing apply to it.
  const floatingKeys = new Set(listing?.dates.filter(({ floating }) => floating).map(({ key }) => key));
  const isFloating = (date: ListingDate): boolean =>
    sourceId === null || !!date.floating || floatingKeys.has(date.key);
  const keys = mapDateKeys(
    [listing, decision.seen].flatMap((each) => each?.dates ?? []),
    isFloating,
    change,
  );
  const mapKey = (key: string): string => keys.get(key) ?? key;

  function rezoneListing(original: Listing): Listing {
    const { page } = original;
    const dates = original.dates.map((date) => ({
      ...rezoneDate(date, isFloating(date), change),
      key: mapKey(date.key),
    }));
    return {
      ...original,
      dates,
      oddOffset: dates.some(({ offset }) => offset !== undefined && (offset !== 0 || isUtcOdd)),
      page: page && { ...page, times: page.times.map((time) => rezoneWhen(time, change)) },
    };
  }

  function rezoneEdits(edits: Edits): Edits {
    const entries = Object.entries(edits).map(([field, edit]) => [
      field,
      { ...edit, exceptions: edit.exceptions?.map(mapKey) },
    ]);
    const rezoned: Edits = Object.fromEntries(entries);
    if (rezoned.when) rezoned.when.value = keepLocalTime(rezoned.when.value, change);
    return rezoned;
  }

  const { seen, edits, dateEdits, skippedDates, occurrenceKeys } = decision;
  const hasNewKeys = [...keys].some(([before, after]) => before !== after);
  const keptOccurrenceKeys = [...keys].flatMap(([before, after]) =>
    before ? [[after, toOccurrenceKey(decision, before)]] : [],
  );
  const otherOccurrenceKeys = Object.entries(occurrenceKeys ?? {}).filter(([key]) => !keys.has(key));
  const rezonedDecision: Decision = {
    ...decision,
    seen: seen && rezoneListing(seen),
    edits: edits && rezoneEdits(edits),
    dateEdits:
      dateEdits &&
      Object.fromEntries(Object.entries(dateEdits).map(([key, own]) => [mapKey(key), rezoneEdits(own)])),
    skippedDates: skippedDates?.map(mapKey),
    occurrenceKeys: hasNewKeys
      ? Object.fromEntries([...otherOccurrenceKeys, ...keptOccurrenceKeys])
      : occurrenceKeys,
  };
  return { listing: listing && rezoneListing(listing), decision: rezonedDecision };
}
