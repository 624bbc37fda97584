import { getEpochDay, MIN_TURNOVER, getQuietThresholdDays, mergeDayCounts, type DayCount } from './model.ts';
import { getStoryIdTime } from '../stories/model/story.ts';
import { DAY } from '../../shared/units.ts';
import { getActivity, saveActivity, saveTurnover, type SourceActivity } from './queries.ts';
import type { Db } from '../../platform/database/connection.ts';
import { getSettings } from '../../platform/database/settings.ts';
import type { ImportHook } from '../stories/import/import-hook.ts';

function addArrivalTimes(db: Db, activity: SourceActivity, times: number[]): SourceActivity {
  if (times.length === 0) return activity;
  const timeZone = getSettings(db)['desk.timeZone'];
  const days = mergeDayCounts(
    activity.days,
    times.map((time): DayCount => [getEpochDay(time, timeZone), 1]),
  );
  const lastNewAt = times.reduce((latest, time) => Math.max(latest, time), activity.lastNewAt ?? 0);
  return { ...activity, days, lastNewAt, quietAt: lastNewAt + getQuietThresholdDays(days) * DAY };
}

const repeatTime = (time: number, count: number): number[] => Array.from({ length: count }, () => time);

/** Adds `count` new events of a calendar or agenda source to its activity chart. */
export function recordArrivals(db: Db, sourceId: number, count: number, now: number): void {
  if (count > 0)
    saveActivity(db, sourceId, addArrivalTimes(db, getActivity(db, sourceId), repeatTime(now, count)));
}

/**
 * Updates the source's activity statistics, and records a turnover when a fetch shares no item with the previous one.
 */
export const recordActivity: ImportHook = (
  { db, clock },
  { source, isFirstRead, added, listedCount, knownCount },
) => {
  const now = clock.now();
  const before = getActivity(db, source.id);
  // On the first fetch, publication dates provide the initial posting frequency.
  const addedTimes = added
    .filter(({ item }) => !isFirstRead || item.published !== null)
    .map(({ id }) => getStoryIdTime(id));
  // A story that another source imported first still counts as activity.
  const sharedTimes = isFirstRead
    ? []
    : repeatTime(now, Math.max(listedCount - knownCount - added.length, 0));
  const after = addArrivalTimes(db, before, [...addedTimes, ...sharedTimes]);
  if (after === before && before.listed === listedCount) return;

  // Without dated items, inactivity is measured from the first fetch.
  const initialActivity = after.lastNewAt === null && {
    lastNewAt: now,
    quietAt: now + getQuietThresholdDays([]) * DAY,
  };
  saveActivity(db, source.id, { ...after, ...initialActivity, listed: listedCount });
  if (
    source.lastSuccessAt !== null &&
    knownCount === 0 &&
    Math.min(listedCount, before.listed) >= MIN_TURNOVER
  ) {
    saveTurnover(db, source.id, source.lastSuccessAt, now);
  }
};
