import type { When } from './event.ts';
import type { Language } from '../../../shared/language.ts';
import { DAY, HOUR } from '../../../shared/units.ts';
import { floorToDay, toLocalTime } from '../../../shared/time-zones.ts';

/** A timed event that ends by this time of day is counted under the previous day. */
const OVERNIGHT_CUTOFF_MS = 6 * HOUR;

/** Returns the first and last day of an event in `zone`, each as the local time of its midnight. */
export function getEventDayRange(
  { start, end, allDay }: When,
  zone: string,
): { first: number; last: number } {
  const first = floorToDay(toLocalTime(start, zone));
  if (end === null) return { first, last: first };
  return {
    first,
    last: Math.max(first, floorToDay(toLocalTime(end - 1, zone) - (allDay ? 0 : OVERNIGHT_CUTOFF_MS))),
  };
}

/** Days and months are passed as local times in epoch milliseconds. */
export interface EventTimeFormatter {
  formatMonth: (localTimeMs: number) => string;
  /** `Saturday 2 January 2027` */
  formatDay: (localTimeMs: number) => string;
  formatWeekday: (localTimeMs: number) => string;
  /** `Sat 2 Jan` */
  formatShortDay: (localTimeMs: number) => string;
  /** `2 January 2027` */
  formatDate: (localTimeMs: number) => string;
  formatDateRange: (first: number, last: number) => string;
  /** `2–4 Jan` */
  formatShortDateRange: (first: number, last: number) => string;
  /** `19:30–21:00`. Only the start for a multi-day event, and null for an all-day event. */
  formatHours: (span: When) => string | null;
  /** The full date and time range. */
  formatWhen: (span: When) => string;
}

function resolveTownLocale(language: Language, country: string | null): string {
  const { locale } = new Intl.DateTimeFormat(country ? `${language}-${country}` : language).resolvedOptions();
  // If Intl has no English locale for the country, it would fall back to US date formats.
  return locale === 'en' ? 'en-GB' : locale;
}

/** Formats dates and times for `language` and `town`, independently of the machine's time zone and locale. */
export function createEventTimeFormatter(
  language: Language,
  town: { timeZone: string; country: string | null },
): EventTimeFormatter {
  const locale = resolveTownLocale(language, town.country);
  const createFormat = (options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
    new Intl.DateTimeFormat(locale, { ...options, timeZone: 'UTC' });

  // Memoized, because an agenda formats the same days and times thousands of times and Intl is slow.
  function createMemoizedFormatter(options: Intl.DateTimeFormatOptions): (localTimeMs: number) => string {
    const format = createFormat(options);
    const cache = new Map<number, string>();
    return (localTimeMs) =>
      cache.get(localTimeMs) ?? cache.set(localTimeMs, format.format(localTimeMs)).get(localTimeMs)!;
  }

  const longDate = createFormat({ dateStyle: 'long' });
  const formatDay = createMemoizedFormatter({ dateStyle: 'full' });
  const formatDate = createMemoizedFormatter({ dateStyle: 'long' });
  const formatTimeOfDay = createMemoizedFormatter({ timeStyle: 'short' });
  const formatTime = (instant: number): string => formatTimeOfDay(toLocalTime(instant, town.timeZone) % DAY);

  function formatHours(span: When): string | null {
    if (span.allDay) return null;
    const { first, last } = getEventDayRange(span, town.timeZone);
    const showsEnd = span.end !== null && span.end > span.start && first === last;
    return showsEnd ? `${formatTime(span.start)}–${formatTime(span.end!)}` : formatTime(span.start);
  }

  function formatWhen(span: When): string {
    const { first, last } = getEventDayRange(span, town.timeZone);
    if (first === last) return span.allDay ? formatDay(first) : `${formatDay(first)}, ${formatHours(span)}`;
    if (span.allDay) return longDate.formatRange(first, last);
    const lastDay = floorToDay(toLocalTime(span.end!, town.timeZone));
    return `${formatDate(first)}, ${formatTime(span.start)} – ${formatDate(lastDay)}, ${formatTime(span.end!)}`;
  }

  return {
    formatMonth: createMemoizedFormatter({ month: 'long', year: 'numeric' }),
    formatWeekday: createMemoizedFormatter({ weekday: 'short' }),
    formatShortDay: createMemoizedFormatter({ weekday: 'short', day: 'numeric', month: 'short' }),
    formatDateRange: (first, last) => longDate.formatRange(first, last),
    formatShortDateRange: (first, last) =>
      createFormat({ day: 'numeric', month: 'short' }).formatRange(first, last),
    formatDay,
    formatDate,
    formatHours,
    formatWhen,
  };
}
