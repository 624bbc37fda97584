import { findDuplicates, type DuplicateCandidate, type Duplicate } from './model/duplicates.ts';
import type {
  EventPageMetadata,
  EventsOptions,
  EventParseResult,
  Schedule,
} from '../../parsers/model/events.ts';
import type { ParserInput } from '../../parsers/model/feed.ts';
import type { Town } from './model/town.ts';
import { toInstant } from '../../shared/time-zones.ts';
import { discoverEventApis } from '../../parsers/events/api-discovery.ts';
import { discoverCalendars } from '../../parsers/events/calendar-discovery.ts';
import { parseEvents } from '../../parsers/events/index.ts';
import type { EventPageOptions } from '../../parsers/events/page/page-metadata.ts';
import { parseQueryJson } from '../../platform/database/stored-json.ts';

export const eventTasks = {
  parseEvents,
  async preloadCalendarParser(timeZone: string): Promise<void> {
    await import('../../parsers/calendar/index.ts');
    // Preloads the rules of `timeZone`, which are loaded on first use.
    toInstant(0, timeZone);
  },
  findDuplicates(unmatched: string[], existing: string[], town: Town): Duplicate[] {
    const parseCandidate = (json: string): DuplicateCandidate => parseQueryJson(json);
    return findDuplicates(unmatched.map(parseCandidate), existing.map(parseCandidate), town);
  },
  discoverCalendars,
  discoverEventApis,
  hasEventDates: async (feed: ParserInput): Promise<boolean> =>
    (await import('../../parsers/events/formats/event-feed.ts')).hasEventDates(feed),
  parseEventPageMetadata: async (input: ParserInput, options: EventPageOptions): Promise<EventPageMetadata> =>
    (await import('../../parsers/events/page/page-metadata.ts')).parseEventPageMetadata(input, options),
  /** Re-expands stored series. Each returned event has the `uid` passed with its schedule. */
  async expandSeries(
    series: { uid: string; schedule: Schedule; isUtcSuspect: boolean }[],
    timeZone: string,
    range: Pick<EventsOptions, 'from'>,
  ): Promise<EventParseResult['events']> {
    return (await import('../../parsers/events/expand.ts')).expandEvents(series, timeZone, range).events;
  },
};
