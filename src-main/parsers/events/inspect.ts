import { toInspectedEvent } from '../../modules/events/model/event.ts';
import type { LayoutResult } from '../layout/model.ts';
import type { InspectedEvent } from '../model/inspection.ts';
import type { EventsOptions } from '../model/events.ts';
import type { ParserInput } from '../model/feed.ts';
import { getTimeZoneCountry } from '../../shared/time-zones.ts';
import { parseEvents } from './index.ts';

/**
 * Returns one event per occurrence that overlaps `range`, sorted by start and then title, in the format for scripts.
 */
export async function listInspectedEvents(
  input: ParserInput,
  kind: 'calendar' | 'page',
  range: Omit<EventsOptions, 'country'>,
): Promise<{ title: string | null; events: InspectedEvent[]; layout?: LayoutResult }> {
  const options = { ...range, country: getTimeZoneCountry(input.timeZone), datesPerRead: 250_000 };
  const parsed = await parseEvents(input, kind, options);
  const events = parsed.events
    .flatMap(({ details, dates }) => dates.map((date) => ({ ...details, ...date.details, date })))
    .sort((a, b) => a.date.start - b.date.start || a.title.localeCompare(b.title, 'en'))
    .map((each) => toInspectedEvent({ ...each, when: each.date, status: each.date.status }, input.timeZone));
  return { title: parsed.title, events, ...(parsed.layout && { layout: parsed.layout }) };
}
