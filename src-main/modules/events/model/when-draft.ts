import { parseLocalDate, toInstant } from '../../../shared/time-zones.ts';
import { DAY } from '../../../shared/units.ts';
import type { When } from './event.ts';

/** Form values for dates and times, in the town's time zone. An empty `time` means all day. */
export interface WhenDraft {
  date: string;
  time: string;
  /** Inclusive, and empty for an event that ends within a day. */
  endDate: string;
  endTime: string;
}

/** Returns null if the draft has no date or ends before it starts. `shiftDays` offsets the result by whole days. */
export function parseWhenDraft(
  { date, time, endDate, endTime }: WhenDraft,
  zone: string,
  shiftDays = 0,
): When | null {
  const localTime = (day: string, clock: string): number => Date.parse(`${day}T${clock}Z`);
  const allDay = time === '';
  const start = localTime(date, time || '00:00');
  let end: number | null = null;
  if (allDay) end = parseLocalDate(endDate || date) + DAY;
  else if (endTime || endDate) end = localTime(endDate || date, endTime || '23:59');
  // "22:00 to 02:00" ends the next morning.
  if (end !== null && end < start && !endDate) end += DAY;
  if (Number.isNaN(start + (end ?? 0)) || (end !== null && (allDay ? end <= start : end < start)))
    return null;
  const toShiftedInstant = (at: number): number => toInstant(at + shiftDays * DAY, zone);
  return { start: toShiftedInstant(start), end: end === null ? null : toShiftedInstant(end), allDay };
}
