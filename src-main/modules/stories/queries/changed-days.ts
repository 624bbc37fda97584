import { getFirstStoryIdAtTime, getStoryIdTime } from '../model/story.ts';
import { DAY } from '../../../shared/units.ts';
import type { Db } from '../../../platform/database/connection.ts';

/** Story ids from `lowest` up to but excluding `before`. */
export interface IdRange {
  lowest: number;
  before: number;
}

/** Above this, one query over the enclosing range is cheaper than one per range. */
const MAX_RANGE_COUNT = 8;

export function getChangedDaysVersion(db: Db): number {
  return db.value<number | null>('select max(version) from changed_days') ?? 0;
}

function writeChangedDays(db: Db, days: number[]): void {
  db.run(
    'replace into changed_days (day, version) select value, ? from json_each(?)',
    getChangedDaysVersion(db) + 1,
    JSON.stringify([...new Set(days)]),
  );
}

/** Invalidates cached search results around `ids`. Call it when their text, state, group or visibility changes. */
export function markDaysChanged(db: Db, ids: readonly number[]): void {
  for (const day of new Set(ids.map((id) => Math.floor(getStoryIdTime(id) / DAY))))
    db.deferUntilCommit(writeChangedDays, day);
}

/** Returns disjoint id ranges, newest first, that contain every story changed after `version`. */
export function findChangedRanges(db: Db, version: number): IdRange[] {
  const ranges: IdRange[] = [];
  for (const day of db.column<number>(
    'select day from changed_days where version > ? order by day desc',
    version,
  )) {
    const range = {
      lowest: getFirstStoryIdAtTime(day * DAY),
      before: getFirstStoryIdAtTime((day + 1) * DAY),
    };
    const previous = ranges.at(-1);
    if (previous && (previous.lowest === range.before || ranges.length === MAX_RANGE_COUNT))
      previous.lowest = range.lowest;
    else ranges.push(range);
  }
  return ranges;
}
