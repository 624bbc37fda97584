import type { When } from '../../model/event.ts';
import { DAY } from '../../../../shared/units.ts';
import { toInstant, floorToDay, toLocalTime } from '../../../../shared/time-zones.ts';
import { WHEN_PARTS, type Edit, type WhenPart } from './record.ts';

/** A `When` in local time. `time` and `end` are offsets from `day`; `time` is null for an all-day event. */
export interface LocalWhen {
  day: number;
  time: number | null;
  end: number | null;
}

export function toLocalWhen({ start, end, allDay }: When, zone: string): LocalWhen {
  const localStart = toLocalTime(start, zone);
  const day = floorToDay(localStart);
  return {
    day,
    time: allDay ? null : localStart - day,
    end: end === null ? null : toLocalTime(end, zone) - day,
  };
}

const getDuration = ({ time, end }: LocalWhen): number | null => (end === null ? null : end - (time ?? 0));

/** The parts in which `edited` differs from `source`. An end that keeps the duration is not a difference. */
export function getChangedParts(edited: When, source: When, zone: string): WhenPart[] {
  const [a, b] = [toLocalWhen(edited, zone), toLocalWhen(source, zone)];
  const isChanged = { day: a.day !== b.day, time: a.time !== b.time, end: getDuration(a) !== getDuration(b) };
  return WHEN_PARTS.filter((part) => isChanged[part]);
}

/** Replaces the edited parts of `source`. An edit of a whole series never changes the day. */
export function applyWhenEdit(source: When, edit: Edit<When>, isSeriesEdit: boolean, zone: string): When {
  const { value, parts = WHEN_PARTS } = edit;
  const [original, edited] = [toLocalWhen(source, zone), toLocalWhen(value, zone)];
  const { day } = parts.includes('day') && !isSeriesEdit ? edited : original;
  const timeOwner = parts.includes('time') ? edited : original;
  const allDay = timeOwner.time === null;
  const start = day + (timeOwner.time ?? 0);
  const toWhen = (end: number | null): When => ({
    start: toInstant(start, zone),
    end: end === null ? null : toInstant(end, zone),
    allDay,
  });

  const endOwner = parts.includes('end') ? edited : original;
  // The end of an all-day event does not fit a timed start, nor the reverse.
  const durationOwner = (endOwner.time === null) === allDay ? endOwner : timeOwner;
  if (durationOwner === edited && edited.end !== null) {
    // The last day of an exhibition stays when its first day moves.
    const end = edited.end + (edited.end >= 2 * DAY && !isSeriesEdit ? edited.day : day);
    if (end > start) return toWhen(end);
  }
  const duration = getDuration(durationOwner);
  return toWhen(duration === null ? null : start + duration);
}

/** Returns the first of `items` with the most frequent time of day and duration. `items` must not be empty. */
export function findRegular<Item>(items: Item[], getWhen: (item: Item) => When, zone: string): Item {
  const groups = Map.groupBy(items, (item) => {
    const { time, end } = toLocalWhen(getWhen(item), zone);
    return `${time} ${end}`;
  });
  return [...groups.values()].reduce((largest, group) =>
    group.length > largest.length ? group : largest,
  )[0]!;
}
