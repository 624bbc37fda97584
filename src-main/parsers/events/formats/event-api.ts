import { ProblemError } from '../../../shared/problem.ts';
import { decodeText } from '../../decode.ts';
import type { EventParseResult, EventsOptions } from '../../model/events.ts';
import type { ParserInput } from '../../model/feed.ts';
import { listObjects, toObject, type ApiPage, type JsonObject } from './api-page.ts';
import { isEventsCalendarEvent, parseEventsCalendarPage } from './events-calendar.ts';
import { isOpenAgendaEvent, parseOpenAgendaPage } from './open-agenda.ts';
import { expandRawEvents } from './raw-event.ts';

function parseBody(input: ParserInput): JsonObject {
  const text = decodeText(input, 'xml');
  try {
    return toObject(JSON.parse(text));
  } catch {
    // JSON Lines is complete, but not one JSON value.
    throw /\}\r?\n\{/.test(text)
      ? new ProblemError('unsupportedFormat', { format: 'JSON' })
      : new ProblemError('cutOff');
  }
}

function parseApiPage(body: JsonObject, url: string | null, options: EventsOptions): ApiPage {
  const { events } = body;
  if (listObjects(events).some(isOpenAgendaEvent)) return parseOpenAgendaPage(body, url, options);
  if (listObjects(events).some(isEventsCalendarEvent)) return parseEventsCalendarPage(body, url);
  if (Array.isArray(events) && events.length === 0) return { events: [], nextUrl: null, siteUrl: null };
  throw new ProblemError('unsupportedFormat', { format: 'JSON' });
}

/** Parses one response of The Events Calendar's REST API or of OpenAgenda. */
export function parseEventApi(input: ParserInput, options: EventsOptions): EventParseResult {
  const body = parseBody(input);
  const { events, nextUrl, ...metadata } = parseApiPage(body, input.url, options);
  const { total } = body;
  return {
    ...expandRawEvents(events, input, options),
    ...metadata,
    title: null,
    cutOff: false,
    paging: { nextUrl, totalCount: typeof total === 'number' ? total : null },
  };
}
