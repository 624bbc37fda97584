import type { Violation } from '../modules/audit/model.ts';
import { type Language, LANGUAGES, getLanguageLocale } from './language.ts';
import { DAY, HOUR, MEGABYTE, MINUTE, SECOND } from './units.ts';

/** Formats values for publisher-facing text. A promised value is never rounded: 100 minutes is not "1.7 hours". */
export interface UnitFormatter {
  formatNumber: (value: number) => string;
  formatDuration: (ms: number) => string;
  formatSize: (bytes: number) => string;
  /** Formats a measured value. Durations are rounded down, so that a gap is never overstated. */
  formatMeasurement: (unit: NonNullable<Violation['measure']>['unit'], value: number) => string;
}

const DURATIONS = [
  ['hour', HOUR],
  ['minute', MINUTE],
] as const;

export function createUnitFormatter(language: Language): UnitFormatter {
  const locale = getLanguageLocale(language);
  const formatWithUnit = (value: number, unit: string, unitDisplay: 'long' | 'short'): string =>
    value.toLocaleString(locale, { style: 'unit', unit, unitDisplay, maximumFractionDigits: 3 });
  const formatter: UnitFormatter = {
    formatNumber: (value) => value.toLocaleString(locale),
    formatDuration(ms) {
      // Deadlines are conventionally given in hours: 72 hours, not 3 days.
      if (ms > 3 * DAY && ms % DAY === 0) return formatWithUnit(ms / DAY, 'day', 'long');
      const [unit, length] = DURATIONS.find(([, each]) => ms > 0 && ms % each === 0) ?? ['second', SECOND];
      return formatWithUnit(ms / length, unit, 'long');
    },
    formatSize: (bytes) =>
      bytes < MEGABYTE
        ? formatWithUnit(bytes / 1024, 'kilobyte', 'short')
        : formatWithUnit(bytes / MEGABYTE, 'megabyte', 'short'),
    formatMeasurement(unit, value) {
      if (unit !== 'ms')
        return unit === 'bytes' ? formatter.formatSize(value) : formatter.formatNumber(value);
      const step = value >= 3 * HOUR ? HOUR : value >= 3 * MINUTE ? MINUTE : SECOND / 10;
      return formatter.formatDuration(Math.floor(value / step) * step);
    },
  };
  return formatter;
}

/** Returns the supported languages, labelled in `locale`. */
export function listLanguageOptions(locale: string): { id: Language; label: string }[] {
  const names = new Intl.DisplayNames(locale, { type: 'language' });
  return LANGUAGES.map((id) => ({ id, label: names.of(id) ?? id }));
}
