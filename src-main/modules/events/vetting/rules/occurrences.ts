import { formatDateInZone, type EventDate } from '../../model/event.ts';
import type { EffectiveListing } from './listing.ts';
import type { Decision, EventRecord, Member } from './record.ts';

// An occurrence is one date of an event, which several members may list. Its key is part of its published UID.

/** One member's date in an occurrence. */
export interface Contribution {
  version: EffectiveListing;
  date: EventDate;
}

type KeyedStart = Pick<EventDate, 'key' | 'start'>;

/** Whether `member` is a series. For an erased listing, `occurrenceKeys` has the empty key only if it was not. */
export function isSeriesMember({ listing, decision }: Member): boolean {
  return listing?.series ?? decision.occurrenceKeys?.[''] === undefined;
}

export function hasSeries({ members }: EventRecord): boolean {
  return members.some(({ listing }) => listing?.series);
}

export function toOccurrenceKey({ occurrenceKeys }: Decision, dateKey: string): string {
  return occurrenceKeys?.[dateKey] ?? dateKey;
}

/** The keys of the occurrences that the approved copy of any member has. */
export function listApprovedKeys({ members }: EventRecord): string[] {
  return members.flatMap(
    ({ decision }) => decision.seen?.dates.map(({ key }) => toOccurrenceKey(decision, key)) ?? [],
  );
}

/** Groups the dates of `versions` by occurrence key, in member order. Without a series there is one occurrence. */
export function groupContributions(
  record: EventRecord,
  versions: EffectiveListing[],
): Map<string, Contribution[]> {
  const isSeries = hasSeries(record);
  const groups = new Map<string, Contribution[]>();
  for (const version of versions) {
    const { decision, id } = version.member;
    const mappedKeys = new Set(version.dates.map(({ key }) => decision.occurrenceKeys?.[key]));
    for (const date of version.dates) {
      // A date added after a merge may have the key that another date of this member was mapped to.
      const isTaken = decision.occurrenceKeys?.[date.key] === undefined && mappedKeys.has(date.key);
      const key = !isSeries ? '' : isTaken ? `${date.key}-${id}` : toOccurrenceKey(decision, date.key);
      const group = groups.get(key);
      if (group) group.push({ version, date });
      else groups.set(key, [{ version, date }]);
    }
  }
  return groups;
}

/** Returns the first of `day`, `day.2`, `day.3`… that is not in `usedKeys`, and adds it there. */
export function allocateDateKey(day: string, usedKeys: Set<string>): string {
  let key = day;
  for (let number = 2; usedKeys.has(key); number++) key = `${day}.${number}`;
  usedKeys.add(key);
  return key;
}

/**
 * Maps each key of `joining` to the key of the same occurrence in `existing`, or else to an unused key. Dates are
 * the same occurrence if they start together, or if each is the only one of its side on that day.
 */
export function alignDates(existing: KeyedStart[], joining: KeyedStart[], zone: string): Map<string, string> {
  const aligned = new Map<string, string>();
  const getDay = ({ start }: KeyedStart): string => formatDateInZone(start, zone);
  const existingByDay = Map.groupBy(existing, getDay);
  const usedKeys = new Set(existing.map(({ key }) => key));
  for (const [day, dates] of Map.groupBy(joining, getDay)) {
    const candidates = new Set(existingByDay.get(day));
    const isUnambiguous = dates.length === 1 && candidates.size === 1;
    for (const date of dates) {
      const match = [...candidates].find(({ start }) => isUnambiguous || start === date.start);
      if (match) candidates.delete(match);
      aligned.set(date.key, match?.key ?? allocateDateKey(date.key || day, usedKeys));
    }
  }
  return aligned;
}
