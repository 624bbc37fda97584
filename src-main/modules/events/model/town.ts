import { getUtcOffset } from '../../../shared/time-zones.ts';
import { DAY } from '../../../shared/units.ts';
import type { EventQueue } from './vetting.ts';

/**
 * The id of the region, which is stored like a town. A source with this town id feeds all towns, an event with it is
 * outside the region, and a queue or an export with it covers all towns.
 */
export const REGION_ID = 0;
export const REGION_SLUG = 'region';

/** The name of the town that is created for a source that names none. It is no place name. */
export const DEFAULT_TOWN_NAME = 'Agenda';

export interface Town {
  id: number;
  name: string;
  /**
   * Lower-case ASCII letters, digits and hyphens. Unique and unchanged by a rename, as it names the output directory.
   */
  slug: string;
  timeZone: string;
  /** ISO 3166, for recognising national phone numbers. */
  country: string | null;
}

/** What assigns a regional source's event to a town, besides the town's name and venues. */
export interface TownArea {
  /** Other spellings of its name, and the names of its districts and villages. */
  aliases: string[];
  /** Patterns for `matchesPostcode`. */
  postcodes: string[];
}

export const MAX_AREA_ENTRIES = 300;

const CLOCK_SAMPLE_INSTANTS = Array.from({ length: 53 }, (_, week) => Date.UTC(2026, 0, 1) + week * 7 * DAY);

/** Whether two towns have the same UTC offset all year, like Europe/Berlin and Europe/Paris. */
export function hasSameClock(a: Pick<Town, 'timeZone'>, b: Pick<Town, 'timeZone'>): boolean {
  return (
    a.timeZone === b.timeZone ||
    CLOCK_SAMPLE_INSTANTS.every(
      (instant) => getUtcOffset(instant, a.timeZone) === getUtcOffset(instant, b.timeZone),
    )
  );
}

export interface TownSummary extends Town, TownArea {
  sources: number;
  counts: Record<EventQueue, number>;
}

/** A location with a canonical name. An event whose location matches `name` or an alias is shown at this venue. */
export interface Venue {
  id: number;
  townId: number;
  name: string;
  address: string | null;
  aliases: string[];
}

/** The additional settings of a calendar or agenda page source. */
export interface AgendaSettings {
  /** The link for events without a URL of their own (P23). */
  publicPage: string | null;
  defaultVenue: string | null;
  defaultCategory: string | null;
  /**
   * True if the source labels local times as UTC or with a wrong offset; the clock time is then read in the town's
   * zone.
   */
  localTimes: boolean;
}
