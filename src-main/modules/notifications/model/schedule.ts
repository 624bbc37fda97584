import { ProblemError } from '../../../shared/problem.ts';
import {
  floorToDay,
  formatLocalDate,
  getUtcOffset,
  toInstant,
  toLocalTime,
} from '../../../shared/time-zones.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../../shared/units.ts';
import type { ChannelSchedule } from './channel.ts';

/** A briefing that is later than this, because the app was not running, is skipped. */
const MAX_BRIEFING_DELAY_MS = 12 * HOUR;
const FIRST_RETRY_DELAY_MS = 5 * SECOND;
const MAX_BACKOFF_MS = 30 * MINUTE;
export const MAX_RETRY_AFTER_MS = DAY;

/** Normalizes `7:00` to `07:00`. */
export function parseTimeOfDay(input: string): string {
  if (!/^(?:[01]?\d|2[0-3]):[0-5]\d$/.test(input)) throw new ProblemError('badTimeOfDay', { time: input });
  return input.padStart(5, '0');
}

const toMsSinceMidnight = (time: string): number => Date.parse(`1970-01-01T${time}:00Z`);

/** The latest instant, at or before `now`, at which a daily `time` occurred in `zone`. */
function getLatestOccurrence(time: string, now: number, zone: string): number {
  const localTimeMs = floorToDay(toLocalTime(now, zone)) + toMsSinceMidnight(time);
  const instant = toInstant(localTimeMs, zone);
  return instant <= now ? instant : toInstant(localTimeMs - DAY, zone);
}

/** The start of the quiet hours that contain `instant`, or undefined if it is outside them. */
export function findQuietPeriodStart(
  { quietFrom, quietUntil }: ChannelSchedule,
  instant: number,
  zone: string,
): number | undefined {
  if (quietFrom === null || quietUntil === null) return undefined;
  const start = getLatestOccurrence(quietFrom, instant, zone);
  return start > getLatestOccurrence(quietUntil, instant, zone) ? start : undefined;
}

/** Digest items that were created before the returned instant are due. */
export function getDigestCutoff({ digestTime }: ChannelSchedule, now: number, zone: string): number {
  return digestTime === null
    ? now - ((now + getUtcOffset(now, zone)) % HOUR)
    : getLatestOccurrence(digestTime, now, zone);
}

export interface BriefingOccurrence {
  /** The local date, such as `2026-01-31`. */
  date: string;
  at: number;
  /** The previous scheduled briefing. */
  since: number;
}

/** The latest scheduled briefing, unless it is more than `MAX_BRIEFING_DELAY_MS` ago. */
export function findCurrentBriefing(
  { briefingTime, briefingWeekdaysOnly }: ChannelSchedule,
  now: number,
  zone: string,
): BriefingOccurrence | undefined {
  const getLatestBriefing = (instant: number): number => {
    const at = getLatestOccurrence(briefingTime, instant, zone);
    const isWeekend = new Date(toLocalTime(at, zone)).getUTCDay() % 6 === 0;
    return briefingWeekdaysOnly && isWeekend ? getLatestBriefing(at - 1) : at;
  };
  const at = getLatestBriefing(now);
  if (now - at > MAX_BRIEFING_DELAY_MS) return undefined;
  return { date: formatLocalDate(toLocalTime(at, zone)), at, since: getLatestBriefing(at - 1) };
}

/** Exponential back-off after `failureCount` consecutive failures, but no shorter than `retryAfterMs`. */
export function getRetryDelayMs(failureCount: number, retryAfterMs = 0): number {
  const backoffMs = Math.min(FIRST_RETRY_DELAY_MS * 3 ** (failureCount - 1), MAX_BACKOFF_MS);
  return Math.max(backoffMs, Math.min(retryAfterMs, MAX_RETRY_AFTER_MS));
}
