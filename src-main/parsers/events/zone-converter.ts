import type { SourceDateTime, Observance, Schedule, ZoneRef } from '../model/events.ts';
import { DAY } from '../../shared/units.ts';
import { toInstant } from '../../shared/time-zones.ts';
import { expandRule, parseIcalDateTime, parseRule } from './rules.ts';

interface Onset {
  /** The first local time with the new offset. */
  localTimeMs: number;
  offset: number;
}

/** Returns the onsets of an observance that can determine the offset of a time in `year`. */
function listOnsetsNearYear(
  year: number,
  { start, offsetFrom, offsetTo, rules, dates }: Observance,
): Onset[] {
  const localTimes = [start, ...dates];
  for (const rule of rules.map(parseRule)) {
    const until = rule.until ? parseIcalDateTime(rule.until, 0) : null;
    const to = Math.min(Date.UTC(year + 1, 0), until ? until.wall + DAY : Infinity);
    if (rule.density === 1)
      localTimes.push(...expandRule(rule, start, { from: to - 800 * DAY, to, limit: 100 }).localTimes);
  }
  // A local time inside a daylight saving gap keeps the previous offset.
  return localTimes.map((localTimeMs) => ({
    localTimeMs: localTimeMs + Math.max(0, offsetTo - offsetFrom),
    offset: offsetTo,
  }));
}

/** Converts local times to instants, for IANA zones and for zones defined by a calendar's VTIMEZONE. */
export class ZoneConverter {
  readonly #onsets = new WeakMap<Observance[], Map<number, Onset[]>>();

  convertLocalTime(localTimeMs: number, zone: ZoneRef, { zones }: Schedule): number {
    if (typeof zone === 'number') return localTimeMs - zone;
    const observances = zones && Object.hasOwn(zones, zone) ? zones[zone] : undefined;
    return observances
      ? localTimeMs - this.#getOffset(localTimeMs, observances)
      : toInstant(localTimeMs, zone);
  }

  convertDateTime(dateTime: SourceDateTime, schedule: Schedule): number {
    return this.convertLocalTime(dateTime.wall, dateTime.zone, schedule);
  }

  #getOffset(localTimeMs: number, observances: Observance[]): number {
    const year = new Date(localTimeMs).getUTCFullYear();
    const onsetsByYear = this.#onsets.get(observances) ?? new Map<number, Onset[]>();
    const onsets =
      onsetsByYear.get(year) ??
      observances
        .flatMap((each) => listOnsetsNearYear(year, each))
        .sort((a, b) => a.localTimeMs - b.localTimeMs);
    this.#onsets.set(observances, onsetsByYear.set(year, onsets));
    return (
      onsets.findLast((onset) => onset.localTimeMs <= localTimeMs)?.offset ?? observances[0]?.offsetFrom ?? 0
    );
  }
}
