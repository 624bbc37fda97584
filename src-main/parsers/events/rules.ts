import type { SourceDateTime, ZoneRef } from '../model/events.ts';
import { ProblemError } from '../../shared/problem.ts';
import { DAY } from '../../shared/units.ts';
import { parseEventLines } from './node-ical.ts';

const createListPattern = (itemPattern: string): RegExp => new RegExp(`^${itemPattern}(?:,${itemPattern})*$`);
const WEEKDAYS = ['SU', 'MO', 'TU', 'WE', 'TH', 'FR', 'SA'];
const WEEKDAY = `(?:${WEEKDAYS.join('|')})`;
const RULE_PART_PATTERNS = new Map([
  ['FREQ', /^(?:SECONDLY|MINUTELY|HOURLY|DAILY|WEEKLY|MONTHLY|YEARLY)$/],
  ['INTERVAL', /^0*[1-9]\d{0,5}$/],
  ['COUNT', /^0*[1-9]\d{0,9}$/],
  ['UNTIL', /^\d{8}(?:T\d{6})?Z?$/],
  ['WKST', new RegExp(`^${WEEKDAY}$`)],
  ['BYDAY', createListPattern(`(?:[+-]?[1-9]\\d?)?${WEEKDAY}`)],
  ...['BYSECOND', 'BYMINUTE', 'BYHOUR', 'BYMONTH'].map(
    (name) => [name, createListPattern('\\d\\d?')] as const,
  ),
  ...['BYMONTHDAY', 'BYYEARDAY', 'BYWEEKNO', 'BYSETPOS'].map(
    (name) => [name, createListPattern('[+-]?\\d{1,3}')] as const,
  ),
]);
const STEPS_PER_DAY: Record<string, number> = { SECONDLY: 86_400, MINUTELY: 1440, HOURLY: 24 };
/** node-ical computes every time of a whole month or year, regardless of the requested range. */
const MAX_TIMES_OF_DAY = 48;
const MAX_RULE_LENGTH = 2000;
/** node-ical aborts after 10,000 iterations, so a rule is expanded in smaller chunks. */
const STEPS_PER_CHUNK = 2000;
const DAYS_PER_STEP: Record<string, number> = { WEEKLY: 7, MONTHLY: 31, YEARLY: 366 };
const MAX_CHUNKS = 20;

export interface Rule {
  /** All rule parts except UNTIL, which needs a time zone to be interpreted. */
  parts: Map<string, string>;
  until: string | null;
  /** Maximum number of occurrences per day. */
  density: number;
}

/**
 * Parses `20260131`, `20260131T200000` or `20260131T190000Z`, also with the hyphens and colons that some exporters
 * include.
 */
export function parseIcalDateTime(text: string, zone: ZoneRef): SourceDateTime | null {
  const match =
    /^(\d{4})-?(\d\d)-?(\d\d)(?:T(?:(\d\d):?(\d\d):?(\d\d)?(?:\.\d+)?)?)?(Z|[+-]\d\d:?\d\d)?$/i.exec(
      text.trim(),
    );
  if (!match) return null;
  const [year = 0, month = 0, day = 0, hour = 0, minute = 0, second = 0] = match
    .slice(1, 7)
    .map((part) => Number(part ?? 0));
  const isValidDate =
    year > 999 &&
    month >= 1 &&
    month <= 12 &&
    day >= 1 &&
    Date.UTC(year, month - 1, day) < Date.UTC(year, month);
  if (!isValidDate || hour > 24 || minute > 59 || second > 60) return null;
  const allDay = match[4] === undefined;
  const localTimeMs = Date.UTC(year, month - 1, day, hour, minute, second);
  return { wall: localTimeMs, allDay, zone: match[7] && !allDay ? (parseOffset(match[7]) ?? 0) : zone };
}

/** Parses a UTC offset such as `+0100`, `-03:00` or `+2` into milliseconds. */
export function parseOffset(text: string): number | null {
  const [, sign, hours, minutes = 0, seconds = 0] = /^([+-])(\d\d?):?(\d\d)?(\d\d)?$/.exec(text.trim()) ?? [];
  if (!sign || Number(hours) > 23) return null;
  return (sign === '-' ? -1000 : 1000) * (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds)) || 0;
}

function computeDensity(parts: Map<string, string>): number {
  const count = (name: string): number => parts.get(name)?.split(',').length ?? 1;
  const steps = (STEPS_PER_DAY[parts.get('FREQ') ?? ''] ?? 0) / Number(parts.get('INTERVAL') ?? 1);
  const timesPerDay = count('BYHOUR') * count('BYMINUTE') * count('BYSECOND');
  if (timesPerDay > MAX_TIMES_OF_DAY) throw new ProblemError('eventDenseRule');
  return Math.max(steps, 1) * timesPerDay;
}

export function parseRule(rawRule: string): Rule {
  const createRuleError = (): ProblemError => new ProblemError('eventBadRule');
  if (rawRule.length > MAX_RULE_LENGTH) throw createRuleError();
  const parts = new Map<string, string>();
  for (const part of rawRule
    .toUpperCase()
    .replace(/\s|RRULE:/g, '')
    .split(';')) {
    const [name = '', value = ''] = part.split('=');
    // Exporters write "no limit" as an empty value or as a count of 0 or -1.
    if (!RULE_PART_PATTERNS.has(name) || value === '' || (name === 'COUNT' && Number(value) <= 0)) continue;
    if (!RULE_PART_PATTERNS.get(name)?.test(value)) throw createRuleError();
    parts.set(name, value);
  }
  if (!parts.has('FREQ')) throw createRuleError();
  const until = parts.get('UNTIL') ?? null;
  parts.delete('UNTIL');
  const density = computeDensity(parts);
  // A COUNT above 10,000 days exceeds any agenda's horizon and node-ical's iteration limit, so it is treated as
  // unlimited.
  if (density === 1 && Number(parts.get('COUNT')) > 10_000) parts.delete('COUNT');
  return { parts, until, density };
}

/**
 * Estimates the expansion cost, where a weekly rule costs 1. A rule with COUNT is iterated from its first occurrence.
 */
export function estimateRuleCost({ parts, density }: Rule): number {
  const isFiltered = parts.get('FREQ') === 'DAILY' && [...parts.keys()].some((name) => name.startsWith('BY'));
  const isSlow = isFiltered || parts.has('BYWEEKNO') || parts.has('BYYEARDAY');
  return Math.min(density, 240) * (isSlow ? 10 : 1) + Math.min(Number(parts.get('COUNT') ?? 0), 10_000) / 20;
}

interface Recurrence {
  between(from: Date, to: Date, inclusive: boolean): Date[];
}

/**
 * Passes the local time `start` to node-ical as UTC, so that no time zone, in particular the system's, can shift a
 * date.
 */
function createRecurrence({ parts }: Rule, start: number): Recurrence | undefined {
  const timestamp = new Date(start).toISOString().replace(/[-:]|\.\d+/g, '');
  const rule = [
    `FREQ=${parts.get('FREQ')}`,
    ...[...parts].filter(([name]) => name !== 'FREQ').map((part) => part.join('=')),
  ];
  return parseEventLines([`DTSTART:${timestamp}`, `RRULE:${rule.join(';')}`])['rrule'] as
    Recurrence | undefined;
}

/**
 * Returns the local times that `rule` generates from `from` to `to` inclusive. Stops early after reaching `limit`;
 * `expandedUpTo` is the end of the range covered.
 */
export function expandRule(
  rule: Rule,
  start: number,
  { from, to, limit }: { from: number; to: number; limit: number },
): { localTimes: number[]; expandedUpTo: number } {
  const localTimes = new Set<number>();
  const maxChunkMs = (STEPS_PER_CHUNK / rule.density) * DAY;
  let chunkMs = ((limit + 1) / rule.density) * DAY * (DAYS_PER_STEP[rule.parts.get('FREQ') ?? ''] ?? 1);
  let expandedUpTo = Math.max(from, start) - 1;
  try {
    const recurrence = expandedUpTo < to ? createRecurrence(rule, start) : null;
    for (
      let chunkIndex = 0;
      expandedUpTo < to && localTimes.size < limit && chunkIndex < MAX_CHUNKS;
      chunkIndex++
    ) {
      if (!recurrence) throw new RangeError('node-ical refused the rule');
      const end = Math.min(to, expandedUpTo + Math.ceil(Math.min(chunkMs, maxChunkMs)));
      chunkMs *= 2;
      for (const date of recurrence.between(new Date(expandedUpTo + 1), new Date(end), true))
        localTimes.add(date.getTime());
      expandedUpTo = end;
    }
  } catch {
    throw new ProblemError('eventBadRule');
  }
  return { localTimes: [...localTimes], expandedUpTo };
}
