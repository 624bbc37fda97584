import { floorToDay, formatLocalDate, toLocalTime } from '../../../shared/time-zones.ts';
import { DAY } from '../../../shared/units.ts';
import type { DayRange } from '../model.ts';

export const SECTION_KINDS = ['day', 'town', 'category'] as const;
export const ENTRY_STYLES = ['full', 'line'] as const;
export const LENGTH_UNITS = ['words', 'characters'] as const;
export const RANGE_PRESETS = ['tomorrow', 'weekend', 'next-weekend', 'week', 'next-week', 'month'] as const;
export type RangePreset = (typeof RANGE_PRESETS)[number];

export interface ListingOptions {
  sections: (typeof SECTION_KINDS)[number];
  /** Picks are always written in full. */
  style: (typeof ENTRY_STYLES)[number];
  /** The maximum length of the print document in `unit`, headings included. 0 for no limit. */
  budget: number;
  unit: (typeof LENGTH_UNITS)[number];
}

export const DEFAULT_LISTING_OPTIONS: ListingOptions = {
  sections: 'day',
  style: 'full',
  budget: 0,
  unit: 'words',
};

/** One entry of a listing, for the window and the command line. */
export interface EntrySummary {
  eventId: number;
  key: string;
  title: string;
  when: string;
  place: string;
  state: 'pick' | 'included' | 'omitted';
}

/** A weekend runs from Friday to Sunday, and a week from Monday. `next-` is the one in the following week. */
export function getPresetRange(preset: RangePreset, now: number, timeZone: string): DayRange {
  const today = floorToDay(toLocalTime(now, timeZone));
  const sunday = (7 - new Date(today).getUTCDay()) % 7;
  const offsets: Record<RangePreset, [first: number, last: number]> = {
    tomorrow: [1, 1],
    weekend: [Math.max(0, sunday - 2), sunday],
    'next-weekend': [sunday + 5, sunday + 7],
    week: [0, 6],
    'next-week': [sunday + 1, sunday + 7],
    month: [0, 29],
  };
  const [first, last] = offsets[preset];
  return { from: formatLocalDate(today + first * DAY), to: formatLocalDate(today + last * DAY) };
}
