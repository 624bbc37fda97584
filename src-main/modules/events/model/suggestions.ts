import type { Venue } from './town.ts';
import type { EventAction, EventRow } from './vetting.ts';

/** Spellings that seem to name one venue. */
export interface VenueSuggestion extends Pick<Venue, 'townId' | 'name' | 'address'> {
  /** The venue that would get the aliases. Null if a new one would be created. */
  venueId: number | null;
  /** The most frequent first. */
  locations: string[];
  eventCount: number;
}

/** Two rows that may be one event. */
export interface DuplicateSuggestion {
  events: [EventRow, EventRow];
  /** The ids of the suggested dates: several for rows of repeats. */
  pairs: [number, number][];
  /** True if title, start and place all agree closely, and neither has another candidate. */
  isProbable: boolean;
}

export interface BulkMerge extends EventAction {
  /** The pairs that were not merged, as they are no longer suggested or would join different events. */
  skippedCount: number;
}
