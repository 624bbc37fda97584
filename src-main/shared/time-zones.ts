import { memoize } from './memoize.ts';
import { DAY, SECOND } from './units.ts';

// A local time is a date-time without a zone, stored as `Date.UTC(year, month, day, …)`. Adding a day to it is exact,
// and nothing here depends on the machine's time zone.

interface Zone {
  format: Intl.DateTimeFormat;
  /** Cached UTC offsets at the start of each UTC day, by day number. */
  offsets: Map<number, number>;
}

// Memoizes a pure function: a formatter takes 50 µs to construct and 3 µs per call.
const zones = new Map<string, Zone>();
const MAX_ZONES = 1000;
const MAX_MEMO_ENTRIES = 20_000;

function getZone(name: string): Zone {
  let zone = zones.get(name);
  if (!zone) {
    const format = new Intl.DateTimeFormat('en', { timeZone: name, timeZoneName: 'longOffset' });
    if (zones.size >= MAX_ZONES) zones.clear();
    zones.set(name, (zone = { format, offsets: new Map() }));
  }
  return zone;
}

function lookUpOffset({ format }: Zone, instant: number): number {
  const [, sign, hours = 0, minutes = 0, seconds = 0] =
    /GMT([+-])(\d+):(\d+)(?::(\d+))?/.exec(format.format(instant)) ?? [];
  return (sign === '-' ? -1 : 1) * (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds)) * SECOND;
}

function getDayOffset(zone: Zone, day: number): number {
  let offset = zone.offsets.get(day);
  if (offset === undefined) {
    if (zone.offsets.size >= MAX_MEMO_ENTRIES) zone.offsets.clear();
    zone.offsets.set(day, (offset = lookUpOffset(zone, day * DAY)));
  }
  return offset;
}

/** Returns the UTC offset of `zoneName` at `instant`, in milliseconds. */
export function getUtcOffset(instant: number, zoneName: string): number {
  const zone = getZone(zoneName);
  const day = Math.floor(instant / DAY);
  const offset = getDayOffset(zone, day);
  return offset === getDayOffset(zone, day + 1) ? offset : lookUpOffset(zone, instant);
}

export function toLocalTime(instant: number, zone: string): number {
  return instant + getUtcOffset(instant, zone);
}

/**
 * Per RFC 5545, 3.3.5: an ambiguous local time resolves to its first occurrence, and a skipped one uses the offset
 * before the gap.
 */
export function toInstant(localTimeMs: number, zone: string): number {
  const before = getUtcOffset(localTimeMs - DAY, zone);
  const after = getUtcOffset(localTimeMs + DAY, zone);
  if (before === after || getUtcOffset(localTimeMs - before, zone) === before) return localTimeMs - before;
  return localTimeMs - (getUtcOffset(localTimeMs - after, zone) === after ? after : before);
}

/** True if `name` is an IANA zone name, case-insensitively. A bare offset is rejected, as it has no DST rules. */
export function isTimeZone(name: string): boolean {
  if (!/^[a-z][\w+\-/]{1,63}$/i.test(name)) return false;
  try {
    getZone(name);
    return true;
  } catch {
    return false;
  }
}

/** `europe/berlin` as `Europe/Berlin`. */
export function canonicalizeTimeZone(name: string): string {
  return getZone(name).format.resolvedOptions().timeZone;
}

/** Returns the ISO 3166 code of the zone's country, or null for UTC. */
export function getTimeZoneCountry(name: string): string | null {
  const zone = canonicalizeTimeZone(name);
  if (zone === 'UTC') return null;
  const letters = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.split('');
  const codes = letters.flatMap((first) => letters.map((second) => first + second));
  // Intl only lists zones per country, which is slow, so the most likely countries are checked first.
  const country = ['DE', 'AT', 'CH', 'FR', 'BE', 'ES', 'CL', 'GB', 'US', ...codes].find((code) => {
    const locale = new Intl.Locale(`und-${code}`) as Intl.Locale & { getTimeZones(): string[] | undefined };
    return locale.region === code && locale.getTimeZones()?.includes(zone);
  });
  return country ?? null;
}

const formatMidnight = memoize(
  (midnight: number) => new Date(midnight).toISOString().slice(0, 10),
  MAX_MEMO_ENTRIES,
);

/** Formats the date of a local time as `2026-01-31`. */
export function formatLocalDate(localTimeMs: number): string {
  return formatMidnight(floorToDay(localTimeMs));
}

/** Returns the local time of midnight on `date`, such as `2026-01-31`. */
export function parseLocalDate(date: string): number {
  return Date.parse(`${date}T00:00:00Z`);
}

/** Rounds a local time down to midnight. */
export function floorToDay(localTimeMs: number): number {
  return Math.floor(localTimeMs / DAY) * DAY;
}
