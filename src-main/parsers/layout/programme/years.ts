import { DAY } from '../../../shared/units.ts';
import type { DateMatch, PartialDate } from './date-text.ts';

/** Local midnights in epoch milliseconds. `lastDay` is inclusive. */
export interface ResolvedDate {
  firstDay: number;
  lastDay: number;
  hasWeekdayConflict: boolean;
}

/** A date without a year is the first one after this long before today. */
const LOOKBACK_MS = 90 * DAY;
/** How far from today a weekday may move a single date. Less than a year, so that a mistyped weekday stays a conflict. */
const WEEKDAY_CORRECTION_MS = 300 * DAY;
/** After a date this far ahead, a list has wrapped around to months that look recent. */
const WRAP_AROUND_MS = 150 * DAY;

const toLocalDay = ({ month, day }: PartialDate, year: number): number =>
  Date.UTC(year, (month ?? 1) - 1, day);

function matchesWeekday(date: PartialDate, year: number): boolean {
  return date.weekdays.length === 0 || date.weekdays.includes(new Date(toLocalDay(date, year)).getUTCDay());
}

/** 1 if a range such as "28 Dec - 3 Jan" ends in the following year, else 0. */
function getYearSpan({ first, last }: DateMatch): number {
  return last && toLocalDay(last, 2000) < toLocalDay(first, 2000) ? 1 : 0;
}

function inferYear(date: DateMatch, today: number, previousDay: number): number {
  const { first, last } = date;
  if (first.year) return first.year;
  if (last?.year) return last.year - getYearSpan(date);
  const currentYear = new Date(today).getUTCFullYear();
  const years = [currentYear - 1, currentYear, currentYear + 1];
  const earliestDay = previousDay > today + WRAP_AROUND_MS && !last ? today : today - LOOKBACK_MS;
  const defaultYear =
    years.find((year) => toLocalDay(last ?? first, year + getYearSpan(date)) >= earliestDay) ?? currentYear;
  const isPlausible = (year: number): boolean =>
    matchesWeekday(first, year) && Math.abs(toLocalDay(first, year) - today) < WEEKDAY_CORRECTION_MS;
  return matchesWeekday(first, defaultYear) ? defaultYear : (years.find(isPlausible) ?? defaultYear);
}

function resolveDate(date: DateMatch, year: number): ResolvedDate | null {
  const { first, last } = date;
  const firstDay = toLocalDay(first, year);
  if (new Date(firstDay).getUTCDate() !== first.day) return null;
  const lastDay = last ? toLocalDay(last, last.year ?? year + getYearSpan(date)) : firstDay;
  return { firstDay, lastDay: Math.max(firstDay, lastDay), hasWeekdayConflict: !matchesWeekday(first, year) };
}

/** Resolves a list's dates, in page order, relative to the local midnight `today`. A nonexistent date yields null. */
export function resolveDates(dates: (DateMatch | null)[], today: number): (ResolvedDate | null)[] {
  let previousDay = today;
  const years = dates.map((date) => {
    if (!date) return 0;
    const year = inferYear(date, today, previousDay);
    previousDay = toLocalDay(date.first, year);
    return year;
  });
  // If most weekdays fit the previous year, the page is outdated.
  const fitsPreviousYear = dates.flatMap((date, index) =>
    date?.first.weekdays.length && !date.first.year
      ? matchesWeekday(date.first, (years[index] ?? 0) - 1)
      : [],
  );
  const isOutdated = fitsPreviousYear.filter(Boolean).length > Math.max(1, fitsPreviousYear.length / 2);
  return dates.map((date, index) => {
    if (!date) return null;
    const year = years[index] ?? 0;
    const isShifted = isOutdated && !date.first.year && matchesWeekday(date.first, year - 1);
    return resolveDate(date, isShifted ? year - 1 : year);
  });
}
