import { removeAccents } from '../shared/search-text.ts';
import { DAY, HOUR, MINUTE } from '../shared/units.ts';
import { toInstant } from '../shared/time-zones.ts';
import { parseMonthName, ZONE_OFFSET_HOURS, ZONE_REGIONS } from './date-names.ts';

type CalendarDate = [year: number, month: number, day: number];

const MAX_DATE_LENGTH = 100;

// Nearly every feed uses one of these two formats, so they are tried before `parseFreeFormDate`.
const RFC_822 = /^(?:[A-Z][a-z]{2}, )?(\d\d?) ([A-Z][a-z]{2}) (\d{4}) (\d\d):(\d\d):(\d\d) (GMT|[+-]\d{4})$/;
const RFC_3339 = /^(\d{4})-(\d\d)-(\d\d)T(\d\d):(\d\d):(\d\d)(?:\.\d+)?(Z|[+-]\d\d:\d\d)$/;

const COMPACT_DATE = /^(\d{4})(\d\d)(\d\d)(?:t?(\d\d):?(\d\d):?(\d\d)?)?(?!\d)/;
const TIME =
  /(?<![\d+])(\d\d?)(?::(\d\d?)(?::(\d\d?)(?:[.,]\d+)?)?| ?h ?(\d\d)?(?![a-z\d])|(?:\.(\d\d))? ?(?=uhr|[ap]\.?m\b))(?: ?([ap])\.? ?m\b\.?)?/;
const OFFSET = /^[^\d+-]*([+-])(\d\d?):?(\d\d)?(?!\d)/;

/** Converts local date and time fields to `Date.UTC` milliseconds. Returns null if a field is out of range. */
function buildLocalTime(
  [year, month, day]: CalendarDate,
  hour: number,
  minute: number,
  second: number,
): number | null {
  const midnight = Date.UTC(year, month - 1, day);
  const isValidDate =
    year >= 1000 && month >= 1 && month <= 12 && day >= 1 && midnight < Date.UTC(year, month);
  if (!isValidDate || hour > 24 || minute > 59 || second > 60) return null;
  return midnight + hour * HOUR + minute * MINUTE + second * 1000;
}

function parseOffset(text: string): number | null {
  const [, sign, hours, minutes = 0] = OFFSET.exec(text) ?? [];
  if (!sign || Number(hours) > 14) return null;
  return (sign === '-' ? -1 : 1) * (Number(hours) * HOUR + Number(minutes) * MINUTE);
}

function parseStandardDate(text: string): number | null {
  const rfc822Match = RFC_822.exec(text);
  const match = rfc822Match ?? RFC_3339.exec(text);
  if (!match) return null;
  const [, first, month = '', third, hour, minute, second, zone = ''] = match;
  const day: CalendarDate = rfc822Match
    ? [Number(third), parseMonthName(month.toLowerCase()), Number(first)]
    : [Number(first), Number(month), Number(third)];
  const localTimeMs = buildLocalTime(day, Number(hour), Number(minute), Number(second));
  return localTimeMs === null ? null : localTimeMs - (parseOffset(zone) ?? 0);
}

function expandYear(digits: string): number {
  const year = Number(digits);
  return digits.length === 2 ? year + (year < 70 ? 2000 : 1900) : year;
}

/**
 * Drupal emits "Tue, 03/05/2024" day-first or month-first, depending on the site's settings. The weekday disambiguates.
 */
function matchesWeekday(text: string, [year, month, day]: CalendarDate): boolean {
  const weekday = new Date(Date.UTC(year, month - 1, day)).toUTCString().slice(0, 3);
  return month <= 12 && text.startsWith(weekday.toLowerCase());
}

function parseDay(text: string, isMonthFirst: boolean): CalendarDate | null {
  const [first, second, third] = text.match(/\d+/g) ?? [];
  if (!first || !second) return null;
  // Uses the last month name, because "mar." also abbreviates Tuesday in French and Spanish.
  const month = (text.match(/[a-z]{3,}/g) ?? []).map(parseMonthName).findLast(Boolean);
  const isNumeric = /\d[./-] ?\d\d?[./-] ?\d/.test(text);
  if (month && !isNumeric) {
    return first.length === 4
      ? [Number(first), month, Number(second)]
      : [expandYear(second), month, Number(first)];
  }
  if (!third || !isNumeric) return null;
  if (first.length === 4) return [Number(first), Number(second), Number(third)];
  const dayFirstDate: CalendarDate = [expandYear(third), Number(second), Number(first)];
  const monthFirstDate: CalendarDate = [expandYear(third), Number(first), Number(second)];
  if (!text.includes('/') || Number(first) > 12) return dayFirstDate;
  const [preferredDate, alternativeDate] =
    isMonthFirst || Number(second) > 12 ? [monthFirstDate, dayFirstDate] : [dayFirstDate, monthFirstDate];
  return matchesWeekday(text, alternativeDate) && !matchesWeekday(text, preferredDate)
    ? alternativeDate
    : preferredDate;
}

function applyTimeZone(localTimeMs: number, afterTime: string, timeZone: string): number {
  const offset = parseOffset(afterTime);
  if (offset !== null) return localTimeMs - offset;
  for (const zoneName of afterTime.match(/[a-z]+/g) ?? []) {
    const hours = ZONE_OFFSET_HOURS.get(zoneName);
    if (hours !== undefined) return localTimeMs - hours * HOUR;
    const region = ZONE_REGIONS.get(zoneName);
    if (region) return toInstant(localTimeMs, region);
  }
  return toInstant(localTimeMs, timeZone);
}

function parseFreeFormDate(rawDate: string, timeZone: string): number | null {
  const text = removeAccents(rawDate)
    .toLowerCase()
    .replace(
      COMPACT_DATE,
      (_, year, month, day, hour = '0', minute = '0', second = '0') =>
        `${year}-${month}-${day} ${hour}:${minute}:${second}`,
    )
    .replace(/^(\d{4}-\d\d-\d\d) ?(?=z$|[+-]\d\d:\d\d$)/, '$1 0:00');
  const time = TIME.exec(text);
  const beforeTime = text.slice(0, time?.index);
  const afterTime = time ? text.slice(time.index + time[0].length) : '';
  const [, hours = 0, minutes, seconds = 0, frenchMinutes, germanMinutes, meridiem] = time ?? [];

  const isMonthFirst = meridiem !== undefined && !/[ap]\. ?m/.test(text);
  // The year can follow the time, as in "Thu Jan 1 19:48:21 GMT 2004".
  const day =
    parseDay(beforeTime, isMonthFirst) ??
    parseDay(`${beforeTime} ${afterTime.replace(OFFSET, '')}`, isMonthFirst);
  const hour =
    meridiem && Number(hours) <= 12 ? (Number(hours) % 12) + (meridiem === 'p' ? 12 : 0) : Number(hours);
  const localTimeMs =
    day && buildLocalTime(day, hour, Number(minutes ?? frenchMinutes ?? germanMinutes ?? 0), Number(seconds));
  return localTimeMs === null ? null : applyTimeZone(localTimeMs, afterTime, timeZone);
}

/**
 * Parses `rawDate` to epoch ms, truncated to seconds. Returns null if it is not recognized. A date without a zone is
 * interpreted in `timeZone`. A numeric date is day-first, unless its values, weekday or AM/PM marker indicate
 * month-first.
 */
export function parseDate(rawDate: string | null | undefined, timeZone: string): number | null {
  const text = rawDate?.trim();
  if (!text || text.length > MAX_DATE_LENGTH) return null;
  if (/^1\d{9}(\d{3})?$/.test(text)) return Number(text.slice(0, 10)) * 1000;
  return parseStandardDate(text) ?? parseFreeFormDate(text, timeZone);
}

/**
 * Like `parseDate`, but returns null for the placeholders that systems emit for an unset date:
 * the Unix epoch in any time zone, and anything up to 1 January 1900.
 */
export function parsePublicationDate(rawDate: string | null | undefined, timeZone: string): number | null {
  const instant = parseDate(rawDate, timeZone);
  return instant === null || Math.abs(instant) <= DAY || instant < Date.UTC(1900, 0, 2) ? null : instant;
}
