import { formatLocalDate, toLocalTime } from '../../../../shared/time-zones.ts';
import { DAY, HOUR } from '../../../../shared/units.ts';
import type { ListedDate } from '../model.ts';

// A day is a local midnight in epoch milliseconds.

/** Every day has a page up to this horizon. A later day has one only if a date starts on it. */
const HORIZON_MS = 366 * DAY;
const MIN_HORIZON_MS = 7 * DAY;
/** A longer event is on the page of each of its days, but only once in other lists. */
const MAX_FESTIVAL_MS = 14 * DAY;
const FRIDAY_EVENING_MS = 17 * HOUR;
const MAX_ROWS_PER_PAGE = 150;

/** The dates under one heading. `day` is null for the section of long runs. */
export interface ListSection {
  day: number | null;
  dates: ListedDate[];
  /** The section's row count, if `dates` is only a selection. */
  totalCount?: number;
}

const isLongRun = ({ firstDay, lastDay }: ListedDate): boolean => lastDay - firstDay >= MAX_FESTIVAL_MS;
export const getDayPath = (day: number): string => `days/${formatLocalDate(day)}.html`;
export const getWeekendPath = (saturday: number): string => `days/weekend-${formatLocalDate(saturday)}.html`;

/** The Saturday of the current or the coming weekend. On a Sunday, that is the day before. */
export function getWeekendSaturday(day: number): number {
  return day + (6 - (new Date(day).getUTCDay() || 7)) * DAY;
}

export function listDays(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, (last - first) / DAY + 1) }, (_, index) => first + index * DAY);
}

/** The last of the consecutive days, from `today` on, that all have a page. */
export function getLastConsecutiveDay(dates: ListedDate[], today: number): number {
  const lastDay = dates.reduce((latest, date) => Math.max(latest, date.lastDay), today + MIN_HORIZON_MS);
  return Math.min(lastDay, today + HORIZON_MS);
}

/**
 * Lists each date under each of its days from `today` on. The days are in ascending order. Within one, the dates that
 * start on it precede those that continue.
 */
export function groupByDay(dates: ListedDate[], today: number): Map<number, ListedDate[]> {
  const datesByDay = new Map<number, ListedDate[]>();
  for (const date of dates) {
    const first = Math.max(date.firstDay, today);
    const last = isLongRun(date) ? Math.min(date.lastDay, Math.max(first, today + HORIZON_MS)) : date.lastDay;
    for (let day = first; day <= last; day += DAY)
      if (!datesByDay.get(day)?.push(date)) datesByDay.set(day, [date]);
  }
  for (const [day, dayDates] of datesByDay)
    dayDates.sort((a, b) => Number(a.firstDay < day) - Number(b.firstDay < day));
  return new Map([...datesByDay].sort(([a], [b]) => a - b));
}

const dropEmptySections = (sections: ListSection[]): ListSection[] =>
  sections.filter(({ dates }) => dates.length > 0);

/** The sections of a list over all days: the long runs, then each day. */
export function listUpcomingSections(dates: ListedDate[], today: number): ListSection[] {
  const days = groupByDay(
    dates.filter((date) => !isLongRun(date)),
    today,
  );
  return dropEmptySections([
    { day: null, dates: dates.filter(isLongRun) },
    ...[...days].map(([day, dayDates]) => ({ day, dates: dayDates })),
  ]);
}

/** The sections of a list of `days`: each day, then the long runs that began before the first. */
export function listDaySections(days: [day: number, dates: ListedDate[]][]): ListSection[] {
  const longRuns = new Set<ListedDate>();
  const sections = days.map(([day, dates]) => {
    for (const date of dates) if (isLongRun(date) && date.firstDay < days[0]![0]) longRuns.add(date);
    return { day, dates: dates.filter((date) => !isLongRun(date) || date.firstDay === day) };
  });
  return dropEmptySections([...sections, { day: null, dates: [...longRuns] }]);
}

/** Whether `date`, which is listed on `friday`, belongs to the weekend. */
export function reachesWeekend(date: ListedDate, friday: number, timeZone: string): boolean {
  return date.lastDay > friday || toLocalTime(date.start, timeZone) >= friday + FRIDAY_EVENING_MS;
}

/** Returns at least one page. Pages break between sections where possible, so that a new row changes few of them. */
export function paginateSections(sections: ListSection[]): ListSection[][] {
  const pages: ListSection[][] = [[]];
  let rowCount = 0;
  for (const { day, dates } of sections) {
    for (let offset = 0; offset < dates.length;) {
      const fitsPage = rowCount + dates.length - offset <= MAX_ROWS_PER_PAGE;
      if (!fitsPage && rowCount > MAX_ROWS_PER_PAGE / 2) {
        pages.push([]);
        rowCount = 0;
      }
      const rows = dates.slice(offset, offset + MAX_ROWS_PER_PAGE - rowCount);
      pages.at(-1)!.push({ day, dates: rows });
      rowCount += rows.length;
      offset += rows.length;
    }
  }
  return pages;
}

/** A preview covers this many days, so that it stays useful while the site is not updated. */
const MIN_PREVIEW_DAYS = 14;

/**
 * Selects at most `maxRows` rows from the first of `sections`. Where a day must be cut, one-off events are preferred to
 * recurring ones, by the `groupSizes` of their `groupKey`. The first day gets a triple share.
 */
export function selectPreview(
  sections: ListSection[],
  maxRows: number,
  groupSizes: Map<string, number>,
): ListSection[] {
  let rowCount = 0;
  const included = sections.filter(
    ({ dates }, index) => (rowCount += dates.length) <= maxRows || index < MIN_PREVIEW_DAYS,
  );
  const firstDay = included.find(({ day }) => day !== null)?.day;
  const getLimit = ({ day, dates }: ListSection, share: number): number =>
    Math.min(dates.length, day === firstDay ? 3 * share : share);
  let share = maxRows;
  while (share > 1 && included.reduce((sum, section) => sum + getLimit(section, share), 0) > maxRows) share--;
  const getRank = (date: ListedDate): number =>
    date.status === 'scheduled' ? groupSizes.get(date.groupKey)! : Number.MAX_SAFE_INTEGER;
  return included.map((section) => {
    const { day, dates } = section;
    if (getLimit(section, share) === dates.length) return section;
    const selected = new Set(
      dates.toSorted((a, b) => getRank(a) - getRank(b)).slice(0, getLimit(section, share)),
    );
    return { day, dates: dates.filter((date) => selected.has(date)), totalCount: dates.length };
  });
}
