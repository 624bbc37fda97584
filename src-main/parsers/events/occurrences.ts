import {
  EVENT_LIMITS,
  FLOATING_ZONE,
  type ScheduleEntry,
  type SourceDateTime,
  type Override,
  type RepeatingEntry,
  type Schedule,
  type ScheduleSlot,
} from '../model/events.ts';
import type { When } from '../../modules/events/model/event.ts';
import { DAY, MINUTE } from '../../shared/units.ts';
import { toInstant, floorToDay, toLocalTime } from '../../shared/time-zones.ts';
import type { ZoneConverter } from './zone-converter.ts';
import { expandRule, parseIcalDateTime, parseRule, type Rule } from './rules.ts';

export interface ExpansionOptions {
  /** The town's time zone. */
  timeZone: string;
  from: number;
  to: number | undefined;
  /** Maximum number of dates per series. */
  limit: number;
  zoneConverter: ZoneConverter;
}

export interface Occurrence extends When {
  /** The start instant before any override. */
  origin: number;
  /** The UTC offset of the start in the source, in ms. */
  offset: number;
  /** True if the source gave the start without a time zone. */
  floating: boolean;
  entry: ScheduleEntry;
  excluded: boolean;
}

const MAX_RULE_EXCLUSIONS = 10 * EVENT_LIMITS.datesPerSeries;

/** Computes the occurrences of one schedule: rules and added dates, minus exclusions, with overrides applied. */
export class ScheduleExpander {
  /** The instant at which expansion of an unfinished rule stopped; null if all rules were expanded fully. */
  cutAt: number | null = null;
  readonly #schedule: Schedule;
  readonly #options: ExpansionOptions;

  constructor(schedule: Schedule, options: ExpansionOptions) {
    this.#schedule = schedule;
    this.#options = options;
  }

  /** The result is unsorted, and may include occurrences outside the range `from` to `to`. */
  listOccurrences(): Occurrence[] {
    const { entries, overrides } = this.#schedule;
    const unusedOverrides = new Set(overrides);
    const occurrences = entries.flatMap((entry) => this.#expandEntry(entry, unusedOverrides));
    const exclusions =
      unusedOverrides.size > 0 ? entries.map((entry) => this.#createExclusionPredicate(entry)) : [];
    // An override becomes a separate occurrence if its original date is outside the range or its series is not in the
    // file.
    const replacedStarts = new Set(
      unusedOverrides.size > 0 ? occurrences.map(({ origin: originalStart }) => originalStart) : [],
    );
    for (const override of [...unusedOverrides].reverse()) {
      const originalStart = this.#resolveRecurrenceId(
        override.replaces,
        entries[0]?.start ?? override.replaces,
      );
      // If two revisions refer to the same date in different notations, the later one has already been applied.
      if (replacedStarts.has(originalStart)) continue;
      replacedStarts.add(originalStart);
      const excluded = exclusions.some((isExcluded) => isExcluded(originalStart));
      occurrences.push({ ...this.#resolveSlot(override), origin: originalStart, entry: override, excluded });
    }
    return occurrences;
  }

  #expandEntry(entry: RepeatingEntry, unusedOverrides: Set<Override>): Occurrence[] {
    const { overrides } = this.#schedule;
    const overridesByStart = new Map(
      overrides.map((each) => [this.#resolveRecurrenceId(each.replaces, entry.start), each]),
    );
    const ranges = [...overridesByStart].filter(([, each]) => each.andFuture).sort(([a], [b]) => a - b);
    const isExcluded = this.#createExclusionPredicate(entry);
    const maxShiftMs = ranges.reduce(
      (max, [originalStart, each]) => Math.max(max, Math.abs(this.#toInstant(each.start) - originalStart)),
      0,
    );

    const slots = new Map<number, ScheduleSlot>();
    for (const localTimeMs of this.#listLocalStarts(entry, maxShiftMs)) {
      const slot = this.#moveSlot(entry, localTimeMs);
      slots.set(this.#toInstant(slot.start), slot);
    }
    for (const added of entry.added) {
      // A date-only RDATE in a timed series takes the series' time of day.
      const timeOfDay =
        added.start.allDay && !entry.start.allDay && entry.start.wall - floorToDay(entry.start.wall);
      const start =
        timeOfDay === false ? added.start : { ...entry.start, wall: added.start.wall + timeOfDay };
      const allDay = entry.start.allDay && !added.end;
      const slot = allDay
        ? this.#moveSlot(entry, floorToDay(start.wall))
        : { start, end: added.end ?? this.#getDuration(entry) };
      slots.set(this.#toInstant(slot.start), slot);
    }

    return [...slots].map(([originalStart, slot]) => {
      const excluded = isExcluded(originalStart);
      const override = overridesByStart.get(originalStart);
      if (override) unusedOverrides.delete(override);
      const range = override ? undefined : ranges.findLast(([from]) => from < originalStart);
      if (!range)
        return {
          ...this.#resolveSlot(override ?? slot),
          origin: originalStart,
          entry: override ?? entry,
          excluded,
        };
      const [from, rangeOverride] = range;
      const localTimeMs =
        rangeOverride.start.wall +
        this.#toLocalTime(originalStart, entry.start) -
        this.#toLocalTime(from, entry.start);
      return {
        ...this.#resolveSlot(this.#moveSlot(rangeOverride, localTimeMs)),
        origin: originalStart,
        entry: rangeOverride,
        excluded,
      };
    });
  }

  /**
   * Returns the local start times from an entry's start and rules. `maxShiftMs` is how far an override may move a date
   * into the range.
   */
  #listLocalStarts(entry: RepeatingEntry, maxShiftMs: number): number[] {
    const { from, to, limit } = this.#options;
    const first = this.#resolveSlot(entry);
    const rules = [...new Set(entry.rules)].map(parseRule);
    const untilTimes = rules.map((rule) => this.#getUntilLocalTime(rule, entry.start));
    const isDropped =
      entry.anchorOnly || (rules.length > 0 && untilTimes.every((last) => last < entry.start.wall));
    const localTimes = isDropped ? [] : [entry.start.wall];
    const horizon = to ?? Math.max(from, first.start) + EVENT_LIMITS.horizonMs;
    const length = (first.end ?? first.start) - first.start;
    rules.forEach((rule, index) => {
      const last = untilTimes[index] ?? Infinity;
      // The margin lets date keys be numbered from the start of a day. A dense rule has none, as it would reach `limit`
      // within the margin.
      const margin = rule.density > 24 ? 0 : 2 * DAY;
      const expanded = expandRule(rule, entry.start.wall, {
        from: from + first.offset - Math.min(length, limit * DAY) - maxShiftMs - margin,
        to: Math.min(last, horizon + maxShiftMs + DAY),
        limit:
          limit +
          entry.excluded.length +
          (margin / DAY) * rule.density +
          Math.min(Math.ceil(length / DAY), limit),
      });
      for (const localTimeMs of expanded.localTimes) localTimes.push(localTimeMs);
      if (expanded.expandedUpTo >= last) return;
      this.cutAt = Math.min(
        this.cutAt ?? horizon,
        this.#toInstant({ ...entry.start, wall: expanded.expandedUpTo + 1 }),
      );
    });
    return localTimes;
  }

  /** Returns UNTIL as a local time in the series' zone. A date-only UNTIL includes its whole day. */
  #getUntilLocalTime(rule: Rule, start: SourceDateTime): number {
    const until = rule.until ? parseIcalDateTime(rule.until, start.zone) : null;
    if (!until) return Infinity;
    if (until.allDay) return until.wall + DAY - 1;
    return until.zone === start.zone ? until.wall : this.#toLocalTime(this.#toInstant(until), start);
  }

  /** Converts `instant` to a local time in the zone of `reference`. */
  #toLocalTime(instant: number, reference: SourceDateTime): number {
    const guess = instant + (instant - this.#toInstant({ ...reference, wall: instant }));
    return guess + (instant - this.#toInstant({ ...reference, wall: guess }));
  }

  /** Returns the start times that an entry's EXRULEs generate up to the horizon. */
  #expandExclusionRules(entry: RepeatingEntry): SourceDateTime[] {
    const { from, to } = this.#options;
    const { start, exclusionRules = [] } = entry;
    const horizon = to ?? Math.max(from, start.wall) + EVENT_LIMITS.horizonMs;
    return exclusionRules.map(parseRule).flatMap((rule) => {
      const { start: first, end } = this.#resolveSlot(entry);
      const { localTimes } = expandRule(rule, start.wall, {
        from: from - ((end ?? first) - first) - 3 * DAY,
        to: Math.min(this.#getUntilLocalTime(rule, start), horizon + 2 * DAY),
        limit: MAX_RULE_EXCLUSIONS,
      });
      return localTimes.map((localTimeMs) => ({ ...start, wall: localTimeMs }));
    });
  }

  #createExclusionPredicate(entry: RepeatingEntry): (originalStart: number) => boolean {
    const { start } = entry;
    const excluded = entry.excluded.concat(this.#expandExclusionRules(entry));
    if (excluded.length === 0) return () => false;
    const isWholeDay = (dateTime: SourceDateTime): boolean => dateTime.allDay && !start.allDay;
    const days = new Set(excluded.filter(isWholeDay).map((dateTime) => dateTime.wall));
    const excludedStarts = new Set(
      excluded.filter((each) => !isWholeDay(each)).map((each) => this.#resolveRecurrenceId(each, start)),
    );
    return (originalStart) =>
      excludedStarts.has(originalStart) ||
      (days.size > 0 && days.has(floorToDay(this.#toLocalTime(originalStart, start))));
  }

  /**
   * Returns the original start instant that a RECURRENCE-ID or EXDATE refers to. Its notation may differ from that of
   * `series`.
   */
  #resolveRecurrenceId(dateTime: SourceDateTime, series: SourceDateTime): number {
    if (series.allDay) {
      // Exchange identifies a day by its local midnight, sometimes converted to UTC.
      const local = dateTime.zone === 0 ? toLocalTime(dateTime.wall, this.#options.timeZone) : dateTime.wall;
      const localTimeMs = dateTime.wall % DAY === 0 ? dateTime.wall : local;
      return this.#toInstant({ ...series, wall: floorToDay(localTimeMs) });
    }
    if (dateTime.allDay)
      return this.#toInstant({ ...series, wall: dateTime.wall + series.wall - floorToDay(series.wall) });
    return this.#toInstant(dateTime);
  }

  #toInstant(dateTime: SourceDateTime): number {
    const { timeZone, zoneConverter } = this.#options;
    return dateTime.allDay || dateTime.zone === FLOATING_ZONE
      ? toInstant(dateTime.wall, timeZone)
      : zoneConverter.convertDateTime(dateTime, this.#schedule);
  }

  /**
   * Within one zone the duration is in local time, so that an end at 23:00 is preserved across a daylight saving
   * transition.
   */
  #getDuration({ start, end }: ScheduleSlot): ScheduleSlot['end'] {
    if (!end || !('wall' in end)) return end;
    if (end.zone === start.zone || start.allDay || end.allDay)
      return { days: (end.wall - start.wall) / DAY, ms: 0 };
    return { days: 0, ms: this.#toInstant(end) - this.#toInstant(start) };
  }

  #moveSlot(slot: ScheduleSlot, localTimeMs: number): ScheduleSlot {
    return { start: { ...slot.start, wall: localTimeMs }, end: this.#getDuration(slot) };
  }

  /**
   * Returns the all-day range of a timed slot that runs from midnight to midnight or to 23:59, else null. Midnight is
   * checked in the town's zone and in the slot's own zone, unless that is UTC, which is only a notation.
   */
  #findWholeDays(dateTime: SourceDateTime, start: number, end: number): When | null {
    const { timeZone } = this.#options;
    if (end - start < DAY / 2) return null;
    const localTimes: [number, number][] = [[toLocalTime(start, timeZone), toLocalTime(end, timeZone)]];
    if (dateTime.zone !== 0) localTimes.push([dateTime.wall, this.#toLocalTime(end, dateTime)]);
    for (const [first, last] of localTimes) {
      const nextMidnight = floorToDay(last + MINUTE);
      if (first === floorToDay(first) && nextMidnight >= last)
        return { start: toInstant(first, timeZone), end: toInstant(nextMidnight, timeZone), allDay: true };
    }
    return null;
  }

  #resolveSlot(slot: ScheduleSlot): When & Pick<Occurrence, 'offset' | 'floating'> {
    const { wall: localTimeMs, allDay } = slot.start;
    const start = this.#toInstant(slot.start);
    const length = this.#getDuration(slot);
    const { days, ms } = length && 'days' in length ? length : { days: 0, ms: 0 };
    const end = allDay
      ? this.#toInstant({ ...slot.start, wall: localTimeMs + Math.max(1, Math.ceil(days + ms / DAY)) * DAY })
      : this.#toInstant({ ...slot.start, wall: localTimeMs + Math.round(days * DAY) }) + ms;
    const when = (allDay ? null : this.#findWholeDays(slot.start, start, end)) ?? {
      start,
      end: end > start ? end : null,
      allDay,
    };
    return { ...when, offset: localTimeMs - start, floating: slot.start.zone === FLOATING_ZONE };
  }
}
