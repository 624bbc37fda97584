import type { EventStatus } from '../../../modules/events/model/event.ts';
import { isTimeZone } from '../../../shared/time-zones.ts';
import { FLOATING_ZONE, type EventsOptions, type ScheduleSlot } from '../../model/events.ts';
import { resolveUrl } from '../../resolve-url.ts';
import { formatLocation, getTextValue, getTextValues, isNode, parseDateTimeValue } from '../page/values.ts';
import { listObjects, toObject, type ApiPage, type JsonObject } from './api-page.ts';
import type { RawEvent } from './raw-event.ts';

// OpenAgenda: GET /v2/agendas/UID/events, the export events.v2.json, and the legacy export events.json.

/** The other codes are scheduled (1), rescheduled to the listed timings (2), moved online (3) and full (5). */
const STATUS_BY_CODE = new Map<unknown, EventStatus>([
  [4, 'postponed'],
  [6, 'cancelled'],
]);
const PUBLISHED_STATE = 2;
/** Without `detailed=1`, a v2 response has these timings in place of the full list. */
const SUMMARY_TIMING_KEYS = ['firstTiming', 'nextTiming', 'lastTiming'];
/** Each agenda names its own choice fields. */
const CATEGORY_KEY = /categor|thematique|^themes?$|^types?(?:-|$)/i;

interface AgendaContext {
  url: string | null;
  /** The public page of the agenda that `url` names. */
  agendaUrl: string | null;
  language: string | undefined;
}

export function isOpenAgendaEvent(event: JsonObject): boolean {
  return 'uid' in event && ['timings', 'removed', ...SUMMARY_TIMING_KEYS].some((key) => key in event);
}

/**
 * Returns the value of a multilingual field in `language`, or else in another language. English comes last, as it is
 * usually the translation. With `monolingual=`, the field is the value itself.
 */
function selectTranslation(field: unknown, language: string | undefined): unknown {
  if (!isNode(field)) return field;
  const translations = Object.entries(field).filter(([, value]) => getTextValue(value) !== null);
  const selected =
    translations.find(([code]) => code === language) ??
    translations.find(([code]) => code !== 'en') ??
    translations[0];
  return selected?.[1];
}

/** With `includeLabels=1`, a choice is `{ id, label }` instead of its id. */
const getChoiceId = (choice: unknown): unknown => (isNode(choice) ? choice['id'] : choice);

function listTimings(event: JsonObject): JsonObject[] {
  const timings = listObjects(event['timings'] ?? SUMMARY_TIMING_KEYS.map((key) => event[key]));
  return [...new Map(timings.map((timing) => [timing['begin'] ?? timing['start'], timing])).values()];
}

function parseSlots(event: JsonObject): (ScheduleSlot | null)[] {
  const zoneName = getTextValue(event['timezone']);
  const zone = zoneName && isTimeZone(zoneName) ? zoneName : FLOATING_ZONE;
  return listTimings(event).map((timing) => {
    const start = parseDateTimeValue(timing['begin'] ?? timing['start'], zone);
    return start && { start, end: parseDateTimeValue(timing['end'], zone) };
  });
}

/** v2 has no link to the event's page, so its permalink is built from the ids. */
function getEventUrl(event: JsonObject, { url, agendaUrl }: AgendaContext): string | null {
  const originUid = getTextValue(toObject(event['originAgenda'])['uid']);
  const baseUrl = agendaUrl ?? (originUid && `https://openagenda.com/agendas/${originUid}`);
  const permalink = baseUrl && `${baseUrl}/events/${getTextValue(event['uid'])}`;
  return resolveUrl(getTextValue(event['canonicalUrl']) ?? permalink, url);
}

function getImageUrl(image: unknown): string | null {
  if (!isNode(image)) return resolveUrl(getTextValue(image), null);
  const filename = getTextValue(image['filename']);
  return filename && resolveUrl(`${getTextValue(image['base']) ?? ''}${filename}`, null);
}

function toRawEvent(event: JsonObject, context: AgendaContext): RawEvent {
  const getText = (field: unknown): string | null => getTextValue(selectTranslation(field, context.language));
  const listLabels = (choices: unknown): string[] =>
    listObjects(choices).flatMap((choice) => getText(choice['label']) ?? []);
  const categories = Object.keys(event).flatMap((key) =>
    CATEGORY_KEY.test(key) ? listLabels(event[key]) : [],
  );
  const [summary, body] = [getText(event['description']), getText(event['longDescription'])];
  const place = isNode(event['location']) ? event['location'] : { ...event, name: event['locationName'] };
  return {
    id: getTextValue(event['uid']),
    details: {
      title: getText(event['title']),
      description: summary && body && !body.includes(summary) ? `${summary}\n\n${body}` : (body ?? summary),
      location: formatLocation(place['name'], place['address'], place['postalCode'], place['city']),
      price: getText(event['conditions']),
      url: getEventUrl(event, context),
    },
    categories: [
      ...categories,
      ...listLabels(event['tags']),
      ...getTextValues(selectTranslation(event['keywords'], context.language)),
    ],
    image: getImageUrl(event['image']),
    status: STATUS_BY_CODE.get(getChoiceId(event['status'])) ?? 'scheduled',
    isPrivate:
      (getChoiceId(event['state']) ?? PUBLISHED_STATE) !== PUBLISHED_STATE || Boolean(event['private']),
    slots: parseSlots(event),
  };
}

/** Sorted by timings, as by default, v2 lists all past events after the featured and the upcoming ones. */
function hasReachedPastEvents(body: JsonObject, url: URL, from: number): boolean {
  const sortOrders = [...url.searchParams].filter(([name]) => name.startsWith('sort'));
  const lastEvent = listObjects(body['events']).at(-1) ?? {};
  const timings = listTimings(lastEvent);
  return (
    sortOrders.every(([, order]) => /^(?:timings|lastTiming)\w*\.asc$/.test(order)) &&
    !lastEvent['featured'] &&
    timings.length > 0 &&
    timings.every(({ end }) => Date.parse(getTextValue(end) ?? '') < from)
  );
}

/** v2 names the next page by the cursor `after`, and the legacy export by `offset` and `total`. */
function getNextUrl(body: JsonObject, currentUrl: string | null, from = -Infinity): string | null {
  const url = URL.parse(currentUrl ?? '');
  const { after, offset, total } = body;
  const eventCount = listObjects(body['events']).length;
  if (!url || eventCount === 0) return null;
  const { searchParams } = url;
  for (const name of new Set(searchParams.keys()))
    if (/^(?:after(?:\[\d*\])?|from|offset|page)$/.test(name)) searchParams.delete(name);
  if (Array.isArray(after) && after.length > 0) {
    if (eventCount === total || hasReachedPastEvents(body, url, from)) return null;
    for (const value of after) searchParams.append('after[]', String(value));
  } else if (typeof offset === 'number' && offset + eventCount < Number(total)) {
    searchParams.set('offset', String(offset + eventCount));
  } else return null;
  return url.href;
}

function getAgendaUrl(apiUrl: string | null): string | null {
  const url = URL.parse(apiUrl ?? '');
  const agendaPath = url && /\/agendas\/\d+(?=\/events)/.exec(url.pathname)?.[0];
  return agendaPath ? url.origin.replace('//api.', '//') + agendaPath : null;
}

export function parseOpenAgendaPage(
  body: JsonObject,
  url: string | null,
  { country, from }: EventsOptions,
): ApiPage {
  const language = country ? new Intl.Locale('und', { region: country }).maximize().language : undefined;
  const context = { url, agendaUrl: getAgendaUrl(url), language };
  const events = listObjects(body['events']).filter((event) => !event['removed']);
  const hasOmittedTimings = events.some((event) => !event['timings'] && listTimings(event).length > 1);
  return {
    events: events.map((event) => toRawEvent(event, context)),
    nextUrl: getNextUrl(body, url, from),
    siteUrl: context.agendaUrl ?? resolveUrl('/', url),
    ...(hasOmittedTimings && { warning: { code: 'eventsNeedDetails' } }),
  };
}
