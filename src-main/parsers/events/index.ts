import type { EventsOptions, EventParseResult } from '../model/events.ts';
import type { InputKind, ParserInput } from '../model/feed.ts';
import { ProblemError } from '../../shared/problem.ts';
import { decodeText } from '../decode.ts';
import { detectSupportedKind } from '../unsupported-format.ts';

/** The formats that belong to other source kinds, by names that are the same in every language. */
const OTHER_FORMAT_NAMES: Partial<Record<InputKind, string>> = {
  calendar: 'iCal',
  pdf: 'PDF',
  sitemap: 'Sitemap',
  'sitemap-index': 'Sitemap',
};

/**
 * Parses the events of a calendar or, with `kind` `page`, of a page, an event API or a feed. Each parser has large
 * dependencies, so it is imported only when needed.
 */
export async function parseEvents(
  input: ParserInput,
  kind: 'calendar' | 'page',
  options: EventsOptions,
): Promise<EventParseResult> {
  if (kind === 'calendar') return (await import('../calendar/index.ts')).parseCalendar(input, options);
  const format = detectSupportedKind(input);
  if (format === 'event-api') return (await import('./formats/event-api.ts')).parseEventApi(input, options);
  if (format === 'feed') return (await import('./formats/event-feed.ts')).parseEventFeed(input, options);
  const otherFormatName = format && OTHER_FORMAT_NAMES[format];
  if (otherFormatName) throw new ProblemError('eventsOtherFormat', { format: otherFormatName });
  const markup: EventParseResult = /startDate|eventSchedule/.test(decodeText(input, 'html'))
    ? (await import('./page/index.ts')).parseEventPage(input, options)
    : { title: null, events: [], skipped: [], past: 0, cutOff: false };
  const { now } = options;
  if (now === undefined) return markup;
  return (await import('../layout/programme/merge.ts')).addLayoutEvents(markup, input, { ...options, now });
}
