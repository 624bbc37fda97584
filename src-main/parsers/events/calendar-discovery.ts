import type { ParserInput } from '../model/feed.ts';
import { resolveUrl } from '../resolve-url.ts';
import { decodeText } from '../decode.ts';
import { parseAttributes, iterateTags } from '../markup.ts';

/** A page with more calendar links offers one download per event, not a calendar subscription. */
const MAX_CALENDARS = 4;

/** Returns the calendar URLs that a page links to, or none if there are more than `MAX_CALENDARS`. */
export function discoverCalendars(input: ParserInput): string[] {
  const urls = new Set<string>();
  for (const tag of iterateTags(decodeText(input, 'html'))) {
    if (!/^(?:a|link)$/i.test(tag.name)) continue;
    const attributes = parseAttributes(tag);
    const href = attributes.get('href') ?? '';
    const isCalendar =
      attributes.get('type') === 'text/calendar' || /^webcals?:|^[^?]*\.ics(?:\?|$)|[?&]ical=1/i.test(href);
    const url = isCalendar && resolveUrl(href.replace(/^webcals?:/i, 'https:'), input.url);
    if (url) urls.add(url);
  }
  return urls.size > MAX_CALENDARS ? [] : [...urls];
}
