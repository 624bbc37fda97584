import { type CalendarDate, endOfMonth, endOfWeek, startOfWeek } from '@internationalized/date';
import { isLongRunning, type Span } from '../../../src-main/modules/events/model/event.ts';
import { getEventDayRange } from '../../../src-main/modules/events/model/times.ts';
import type { EventRow } from '../../../src-main/modules/events/model/vetting.ts';
import { DAY } from '../../../src-main/shared/units.ts';
import { toInstant, parseLocalDate } from '../../../src-main/shared/time-zones.ts';

/** A month padded to full weeks. Each day is the local time of its midnight in epoch ms. */
export interface MonthLayout {
  first: number;
  last: number;
  days: number[];
  span: Span;
}

export function createMonthLayout(month: CalendarDate, locale: string, zone: string): MonthLayout {
  const toLocalMidnight = (date: CalendarDate): number => parseLocalDate(date.toString());
  const [from, to] = [
    toLocalMidnight(startOfWeek(month, locale)),
    toLocalMidnight(endOfWeek(endOfMonth(month), locale)) + DAY,
  ];
  return {
    first: toLocalMidnight(month),
    last: toLocalMidnight(endOfMonth(month)),
    days: Array.from({ length: (to - from) / DAY }, (_, index) => from + index * DAY),
    span: { from: toInstant(from, zone), to: toInstant(to, zone) },
  };
}

/** Groups `rows` by start day, in order. Long-running events, such as exhibitions, come first under the key `null`. */
export function groupRowsByDay(
  rows: readonly EventRow[],
  layout: MonthLayout,
  zone: string,
): Map<number | null, EventRow[]> {
  const ordered = rows.toSorted(
    (a, b) => Number(isLongRunning(b)) - Number(isLongRunning(a)) || a.start - b.start,
  );
  return Map.groupBy(ordered, (row) =>
    isLongRunning(row) ? null : Math.max(getEventDayRange(row, zone).first, layout.days[0]!),
  );
}
