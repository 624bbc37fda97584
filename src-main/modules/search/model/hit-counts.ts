import { getStoryIdTime } from '../../stories/model/story.ts';
import { DAY } from '../../../shared/units.ts';
import { toInstant, floorToDay, toLocalTime } from '../../../shared/time-zones.ts';

/** The position at which counting resumes, and the number of hits counted so far. */
export interface CountCursor {
  before?: number | undefined;
  counted: number;
}

/** The result of one counting query. Only a phrase of common words needs more than one step. */
export interface CountStep extends Pick<HitCounts, 'capped' | 'minPrefix'> {
  /** `row` is the same for all stories of a group. */
  hits: [id: number, row: number][];
  next: CountCursor | null;
  /** The upper bound on the times of hits. */
  end: number;
}

export interface HitCounts {
  /** The number of stories; a group counts once. */
  total: number;
  /** True while older stories remain to be scanned. */
  isCounting: boolean;
  /** Only the newest hits were counted. */
  capped: boolean;
  /** Histogram bars, oldest first. Each ends at the next bar's `start`. */
  bars: { start: number; count: number }[];
  unit: 'day' | 'week' | 'month' | 'year';
  /** The minimum prefix length for this archive size, if the query has a shorter prefix. */
  minPrefix: number | null;
}

const MIN_BARS = 14;

/** Rounds a local time down to the start of its histogram bar. Weeks begin on Monday. */
const BAR_START: Record<HitCounts['unit'], (date: Date) => number> = {
  day: (localTimeMs) => floorToDay(localTimeMs.getTime()),
  week: (localTimeMs) => floorToDay(localTimeMs.getTime()) - ((localTimeMs.getUTCDay() + 6) % 7) * DAY,
  month: (localTimeMs) => Date.UTC(localTimeMs.getUTCFullYear(), localTimeMs.getUTCMonth()),
  year: (localTimeMs) => Date.UTC(localTimeMs.getUTCFullYear(), 0),
};

function selectHistogramUnit(days: number): HitCounts['unit'] {
  if (days <= 60) return 'day';
  return days <= 420 ? 'week' : days <= 1830 ? 'month' : 'year';
}

/** `times` are newest first, and none is after `end`. */
function buildHistogram(times: number[], end: number, zone: string): Pick<HitCounts, 'bars' | 'unit'> {
  const unit = selectHistogramUnit((end - (times.at(-1) ?? end)) / DAY);
  const bars: HitCounts['bars'] = [];
  for (
    let localTimeMs = toLocalTime(end, zone), counted = 0;
    counted < times.length || bars.length < MIN_BARS;
    localTimeMs--
  ) {
    localTimeMs = BAR_START[unit](new Date(localTimeMs));
    const bar = { start: toInstant(localTimeMs, zone), count: 0 };
    for (; (times[counted] ?? -Infinity) >= bar.start; counted++) bar.count++;
    bars.unshift(bar);
  }
  return { bars, unit };
}

/**
 * Calls `fetchCountStep` until the count is complete. The caller can abort between steps, so an abandoned search does
 * no further work.
 */
export async function countHits(
  fetchCountStep: (cursor: CountCursor) => Promise<CountStep>,
  zone: string,
  onProgress?: (partialCounts: HitCounts) => void,
): Promise<HitCounts> {
  const timeByRow = new Map<number, number>();
  for (let cursor: CountCursor = { counted: 0 }; ;) {
    const { hits, next, end, capped, minPrefix } = await fetchCountStep(cursor);
    for (const [id, row] of hits) timeByRow.set(row, getStoryIdTime(id));
    const times = [...timeByRow.values()].sort((a, b) => b - a);
    const counts = {
      total: times.length,
      isCounting: next !== null,
      capped,
      minPrefix,
      ...buildHistogram(times, end, zone),
    };
    if (!next) return counts;
    onProgress?.(counts);
    cursor = next;
  }
}
