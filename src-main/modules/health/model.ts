import type { Problem } from '../../shared/problem.ts';
import { DAY, MINUTE } from '../../shared/units.ts';
import { toLocalTime } from '../../shared/time-zones.ts';

/** A day number (days since 1970 in the app's time zone) and its count of new stories. */
export type DayCount = [day: number, count: number];

export const CHART_DAYS = 60;
/** Chart length in the sources table. */
export const SMALL_CHART_DAYS = 14;
/** The table's charts are fetched in blocks of this many consecutive source ids. */
export const SOURCES_PER_BLOCK = 200;

/** How long a turnover warning is shown, unless it is dismissed. */
export const TURNOVER_SHOWN_MS = 3 * DAY;
/** A source that lists fewer stories than this gets no turnover warning, as full turnover is normal for it. */
export const MIN_TURNOVER = 3;

/** A postponed source is overdue this long after its interval ended. It exceeds one default host pause (P16). */
export const OVERDUE_AFTER_MS = 90 * MINUTE;

export function getEpochDay(instant: number, timeZone: string): number {
  return Math.floor(toLocalTime(instant, timeZone) / DAY);
}

/**
 * Adds `additionalDays` to `days`. Days without stories are omitted, so `CHART_DAYS` entries describe a monthly source
 * as well as a daily one.
 */
export function mergeDayCounts(days: DayCount[], additionalDays: DayCount[]): DayCount[] {
  const counts = new Map(days);
  for (const [day, count] of additionalDays) counts.set(day, (counts.get(day) ?? 0) + count);
  return [...counts].sort(([a], [b]) => a - b).slice(-CHART_DAYS);
}

/** Returns the counts of the last `length` days, ending with `today`. */
export function getRecentDayCounts(days: DayCount[], today: number, length: number): number[] {
  const counts = new Map(days);
  return Array.from({ length }, (_, index) => counts.get(today - length + 1 + index) ?? 0);
}

const DAYS_PER_WEEK = 7;
/** From this many stories per day, a single day without stories is unusual. */
const BUSY_STORIES_PER_DAY = 10;
const LONG_WEEKEND_DAYS = 4;
const SEASON_DAYS = 90;

/**
 * Returns the number of days without new stories after which a source is reported as quiet: twice its longest normal
 * gap.
 */
export function getQuietThresholdDays(days: DayCount[]): number {
  const gaps = days
    .slice(1)
    .map(([day], index) => day - (days[index] as DayCount)[0])
    .sort((a, b) => b - a);
  // The longest 5% of gaps are ignored: they may be holidays, or days on which the app was not running.
  const longestGap = gaps[Math.floor(gaps.length / 20)] ?? 1;
  const span = gaps.reduce((sum, gap) => sum + gap, 0);
  const total = days.reduce((sum, [, count]) => sum + count, 0);
  if (span < DAYS_PER_WEEK)
    return total >= BUSY_STORIES_PER_DAY ? Math.max(LONG_WEEKEND_DAYS, 2 * longestGap) : SEASON_DAYS;
  if (gaps.length < 3) return Math.max(SEASON_DAYS, 2 * longestGap);
  return longestGap === 1 && total / days.length >= BUSY_STORIES_PER_DAY ? 1 : 2 * longestGap;
}

interface SourceWarningBase {
  sourceId: number;
  title: string;
  folderId: number | null;
}

/** A reason why a source's stories may not be imported. */
export type SourceWarning = SourceWarningBase &
  (
    | { kind: 'failing' | 'redesigned' | 'overdue'; problem: Problem | null; lastSuccessAt: number | null }
    | { kind: 'quiet'; lastNewAt: number }
    /** No entry listed at `from` was still listed at `to`, so stories in between may have been missed. */
    | { kind: 'turnover'; from: number; to: number }
  );

export const SOURCE_WARNING_KINDS = ['failing', 'redesigned', 'overdue', 'turnover', 'quiet'] as const;
export type SourceWarningKind = SourceWarning['kind'];

/** New stories per day by source id, ending with `today`. */
export interface Activity {
  today: number;
  counts: Record<number, number[]>;
}
