import { floorToDay, isTimeZone } from '../../../shared/time-zones.ts';
import { DAY, HOUR } from '../../../shared/units.ts';
import { FLOATING_ZONE, type ScheduleSlot, type ZoneRef } from '../../model/events.ts';
import { resolveUrl } from '../../resolve-url.ts';
import { formatLocation, getTextValue, parseDateTimeValue } from '../page/values.ts';
import { listObjects, toObject, type ApiPage, type JsonObject } from './api-page.ts';
import type { RawEvent } from './raw-event.ts';

// The Events Calendar for WordPress: GET /wp-json/tribe/events/v1/events.

export function isEventsCalendarEvent(event: JsonObject): boolean {
  return 'start_date' in event && ['cost_details', 'utc_start_date', 'rest_url'].some((key) => key in event);
}

/** WordPress writes a zone as an IANA name or as a manual offset in hours, such as `UTC+5.5`. */
function parseZone(name: string | null): ZoneRef {
  const offsetHours = /^UTC([+-]\d\d?(?:\.\d+)?)$/.exec(name ?? '')?.[1];
  if (offsetHours) return Number(offsetHours) * HOUR;
  return name && isTimeZone(name) ? name : FLOATING_ZONE;
}

function parseSlot(event: JsonObject): ScheduleSlot | null {
  const zone = parseZone(getTextValue(event['timezone']));
  const start = parseDateTimeValue(event['start_date'], zone);
  const end = parseDateTimeValue(event['end_date'], zone);
  if (!start) return null;
  const durationMs = end ? end.wall - start.wall : 0;
  if (event['all_day'] !== true) return { start, end: durationMs > 0 ? end : null };
  // An all-day event ends one second before the site's end of day, which need not be midnight.
  return {
    start: { wall: floorToDay(start.wall), zone: FLOATING_ZONE, allDay: true },
    end: { days: Math.max(1, Math.ceil(durationMs / DAY)), ms: 0 },
  };
}

function listTermNames(terms: unknown): string[] {
  return listObjects(terms).flatMap((term) => getTextValue(term['name']) ?? []);
}

function toRawEvent(event: JsonObject, baseUrl: string | null): RawEvent {
  const getText = (key: string): string | null => getTextValue(event[key]);
  const venue = toObject(event['venue']);
  return {
    id: getText('id'),
    details: {
      title: getText('title'),
      description: getText('description') ?? getText('excerpt'),
      location: formatLocation(venue['venue'], venue['address'], venue['zip'], venue['city']),
      price: getText('cost'),
      url: resolveUrl(getText('url'), baseUrl),
    },
    categories: [...listTermNames(event['categories']), ...listTermNames(event['tags'])],
    image: resolveUrl(getTextValue(toObject(event['image'])['url'] || null), baseUrl),
    status: 'scheduled',
    // A password-protected event is listed, with null in place of its flags.
    isPrivate: (getText('status') ?? 'publish') !== 'publish' || event['hide_from_listings'] === null,
    slots: getText('start_date') ? [parseSlot(event)] : [],
    isUtcSuspect: true,
  };
}

/** `next_rest_url` omits filters such as `categories` and `tags`, so the parameters of `currentUrl` are restored. */
function getNextUrl(body: JsonObject, currentUrl: string | null): string | null {
  const next = URL.parse(resolveUrl(getTextValue(body['next_rest_url'] || null), currentUrl) ?? '');
  if (!next) return null;
  const names = new Set(next.searchParams.keys());
  for (const [name, value] of URL.parse(currentUrl ?? '')?.searchParams ?? [])
    if (!names.has(name)) next.searchParams.append(name, value);
  return next.href;
}

export function parseEventsCalendarPage(body: JsonObject, url: string | null): ApiPage {
  return {
    events: listObjects(body['events']).map((event) => toRawEvent(event, url)),
    nextUrl: getNextUrl(body, url),
    siteUrl: resolveUrl('/', url),
  };
}
