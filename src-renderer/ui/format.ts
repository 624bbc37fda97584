import { fromAbsolute, toCalendarDate } from '@internationalized/date';
import { useEffect, useMemo, useState } from 'react';
import { DAY, HOUR, MEGABYTE, MINUTE, SECOND } from '../../src-main/shared/units.ts';
import { useLocaleSettings } from './locale-settings.ts';

type ValueFormatter = (value: number) => string;

export interface Format {
  /** 14:20 */
  time: ValueFormatter;
  /** 3 May 2026 */
  date: ValueFormatter;
  /** Sunday 3 May */
  day: ValueFormatter;
  /** 3 May 2026, 14:20 */
  dateTime: ValueFormatter;
  /** Shortest unambiguous form: 14:20 today, 3 May this year, else 3 May 2025. */
  brief: ValueFormatter;
  /** 14:20 today, else 3 May, 14:20. */
  moment: ValueFormatter;
  /** 5 minutes ago, in 2 hours. Pass `useNow()` to keep it fresh. */
  relative: (instant: number, now?: number) => string;
  /** Milliseconds in their largest unit: 10 minutes, 1.5 seconds. */
  duration: ValueFormatter;
  number: ValueFormatter;
  bytes: ValueFormatter;
  list: (parts: string[]) => string;
}

const UNITS = [
  ['day', DAY],
  ['hour', HOUR],
  ['minute', MINUTE],
  ['second', SECOND],
] as const;

const getLargestUnit = (ms: number): (typeof UNITS)[number] =>
  UNITS.find(([, size]) => Math.abs(ms) >= size) ?? UNITS[3];

function createFormat(locale: string, timeZone: string): Format {
  const createDateFormatter = (options: Intl.DateTimeFormatOptions): ValueFormatter => {
    const format = new Intl.DateTimeFormat(locale, { timeZone, ...options });
    return (instant) => format.format(instant);
  };
  const unitFormats = new Map<string, Intl.NumberFormat>();
  const formatWithUnit = (value: number, unit: string, unitDisplay: 'long' | 'short'): string => {
    const format =
      unitFormats.get(unit) ??
      new Intl.NumberFormat(locale, { style: 'unit', unit, unitDisplay, maximumFractionDigits: 1 });
    unitFormats.set(unit, format);
    return format.format(value);
  };
  const time = createDateFormatter({ timeStyle: 'short' });
  const date = createDateFormatter({ day: 'numeric', month: 'short', year: 'numeric' });
  const dayAndMonth = createDateFormatter({ day: 'numeric', month: 'short' });
  const isToday = (instant: number): boolean => date(instant) === date(Date.now());
  const shortDate: ValueFormatter = (instant) => {
    const [then, now] = [instant, Date.now()].map(
      (each) => toCalendarDate(fromAbsolute(each, timeZone)).year,
    );
    return then === now ? dayAndMonth(instant) : date(instant);
  };
  const relative = new Intl.RelativeTimeFormat(locale, { numeric: 'auto' });
  const numbers = new Intl.NumberFormat(locale);

  return {
    time,
    date,
    day: createDateFormatter({ weekday: 'long', day: 'numeric', month: 'long' }),
    dateTime: (instant) => `${date(instant)}, ${time(instant)}`,
    brief: (instant) => (isToday(instant) ? time(instant) : shortDate(instant)),
    moment: (instant) => (isToday(instant) ? time(instant) : `${shortDate(instant)}, ${time(instant)}`),
    relative: (instant, now = Date.now()) => {
      const [unit, size] = getLargestUnit(instant - now);
      return relative.format(unit === 'second' ? 0 : Math.round((instant - now) / size), unit);
    },
    duration: (ms) => formatWithUnit(ms / getLargestUnit(ms)[1], getLargestUnit(ms)[0], 'long'),
    number: (value) => numbers.format(value),
    bytes: (bytes) =>
      bytes < MEGABYTE
        ? formatWithUnit(bytes / 1024, 'kilobyte', 'short')
        : formatWithUnit(bytes / MEGABYTE, 'megabyte', 'short'),
    list: (parts) => new Intl.ListFormat(locale).format(parts),
  };
}

/** Cache of formatters: constructing `Intl` formatters is too slow to do per list row. */
const formatsBySettings = new WeakMap<object, Map<string, Format>>();

/** Returns date and number formatters for the UI locale. `timeZone` defaults to the configured time zone. */
export function useFormat(timeZone?: string): Format {
  const localeSettings = useLocaleSettings();
  return useMemo(() => {
    const zone = timeZone ?? localeSettings.timeZone;
    const formats = formatsBySettings.get(localeSettings) ?? new Map<string, Format>();
    const format = formats.get(zone) ?? createFormat(localeSettings.locale, zone);
    formatsBySettings.set(localeSettings, formats.set(zone, format));
    return format;
  }, [localeSettings, timeZone]);
}

/** Returns the current time in epoch ms, updated every 30 seconds. */
export function useNow(): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), MINUTE / 2);
    return () => clearInterval(timer);
  }, []);
  return now;
}
