import type { Duration, SourceDateTime, RepeatingEntry, ScheduleSlot, ZoneRef } from '../model/events.ts';
import { ProblemError } from '../../shared/problem.ts';
import { toShareableUrl } from '../../shared/url-redaction.ts';
import { floorToDay } from '../../shared/time-zones.ts';
import { resolveUrl } from '../resolve-url.ts';
import { cleanDetails } from '../events/details.ts';
import { parseDuration } from '../events/duration.ts';
import { parseIcalDateTime } from '../events/rules.ts';
import type { Component, Property } from './components.ts';
import type { TzidResolver } from './tzid-resolver.ts';

const IMAGE_EXTENSION = /\.(?:jpe?g|png|webp|gif|avif)(?:$|\?)/i;

export interface CalendarContext {
  zones: TzidResolver;
  /** The calendar's URL. */
  url: URL | null;
  country: string | null;
}

/**
 * Returns a property's raw date-time values and their zone. If an unquoted TZID contains a colon, its remainder is at
 * the start of `value`.
 */
function splitDateTimeValues(
  { value, params }: Property,
  zones: TzidResolver,
  floatingZone: ZoneRef,
): [string[], ZoneRef] {
  const tzid = typeof params['TZID'] === 'string' ? params['TZID'] : '';
  const zoneEndIndex = tzid && !/^\d{4}/.test(value) ? value.lastIndexOf(':') : -1;
  const zone = zones.resolve(zoneEndIndex < 0 ? tzid : `${tzid}:${value.slice(0, zoneEndIndex)}`);
  return [value.slice(zoneEndIndex + 1).split(','), zone ?? floatingZone];
}

export function parseDateTimeProperty(
  property: Property | undefined,
  zones: TzidResolver,
  floatingZone: ZoneRef,
): SourceDateTime | null {
  if (!property) return null;
  const [[text = ''], zone] = splitDateTimeValues(property, zones, floatingZone);
  const dateTime = parseIcalDateTime(text, zone);
  const isDate =
    property.params['VALUE'] === 'DATE' && dateTime && dateTime.wall === floorToDay(dateTime.wall);
  return isDate ? { ...dateTime, allDay: true } : dateTime;
}

/** Parses RDATE or EXDATE properties, skipping invalid values. */
function parseSlots(properties: Property[], zones: TzidResolver, floatingZone: ZoneRef): ScheduleSlot[] {
  return properties.flatMap((property) => {
    const [texts, zone] = splitDateTimeValues(property, zones, floatingZone);
    return texts.flatMap((text) => {
      const [from = '', to = ''] = text.split('/');
      const start = parseIcalDateTime(from, zone);
      return start ? { start, end: parseIcalDateTime(to, zone) ?? parseDuration(to) } : [];
    });
  });
}

/**
 * P23: `calendarUrl` may be secret, so a link is never resolved against its path. Returns null for a link to the
 * calendar itself or to another .ics file.
 */
function resolveEventPageUrl(raw: string | null, calendarUrl: URL | null): string | null {
  if (!raw) return null;
  const reference = raw.replace(/^www\./i, 'https://www.');
  const url = URL.parse(
    resolveUrl(reference, reference.startsWith('/') ? (calendarUrl?.origin ?? null) : null) ?? '',
  );
  if (!url || /\.ics$/i.test(url.pathname)) return null;
  const isCalendar =
    url.host === calendarUrl?.host &&
    url.pathname === calendarUrl.pathname &&
    [...calendarUrl.searchParams].every(([name, value]) => url.searchParams.get(name) === value);
  if (isCalendar) return null;
  return calendarUrl ? toShareableUrl(url.href, calendarUrl.href) : url.href;
}

/**
 * Returns the URL of the first IMAGE (RFC 7986), else of an attached image. An attachment with a FILENAME is skipped:
 * Google Calendar sets it, and links to a page of Google Drive instead of to the file.
 */
function findImageUrl(event: Component, calendarUrl: URL | null): string | undefined {
  const isImage = ({ value, params }: Property): boolean =>
    !params['FILENAME'] &&
    (typeof params['FMTTYPE'] === 'string'
      ? /^image\//i.test(params['FMTTYPE'])
      : IMAGE_EXTENSION.test(value));
  return [...event.getProperties('IMAGE'), ...event.getProperties('ATTACH').filter(isImage)]
    .filter(({ params }) => !params['ENCODING'])
    .flatMap(({ value }) => resolveEventPageUrl(value, calendarUrl) ?? [])[0];
}

function removeCalendarUrl(text: string | null, calendarUrl: URL | null): string | null {
  const secretPath = calendarUrl && calendarUrl.pathname + calendarUrl.search;
  if (!secretPath || secretPath === '/' || !text?.includes(calendarUrl.host + secretPath)) return text;
  return text.replace(/(?:https?|webcals?):\/\/[^\s"<>]+/gi, (link) =>
    link.includes(calendarUrl.host + secretPath) ? '' : link,
  );
}

/** Parses one VEVENT. `fallbackStart` is used for an override without DTSTART. */
export function parseCalendarEntry(
  event: Component,
  context: CalendarContext,
  fallbackStart: SourceDateTime | null,
): RepeatingEntry {
  const { zones, country, url: calendarUrl } = context;
  const raw = event.findProperty('DTSTART');
  const start = raw ? parseDateTimeProperty(raw, zones, zones.floatingZone) : fallbackStart;
  if (!start) throw new ProblemError(raw ? 'eventBadStart' : 'eventNoStart');
  const end: SourceDateTime | Duration | null =
    parseDateTimeProperty(
      event.findProperty('DTEND'),
      zones,
      start.zone === 0 ? zones.floatingZone : start.zone,
    ) ?? parseDuration(event.getText('DURATION') ?? '');
  const text = (name: string): string | null => removeCalendarUrl(event.getText(name), calendarUrl);
  const labels = event.getProperties('CATEGORIES').map(({ value }) => value);
  const details = {
    title: text('SUMMARY'),
    description: text('DESCRIPTION'),
    location: text('LOCATION'),
    price: text('X-COST'),
    category: removeCalendarUrl(labels.filter(Boolean).join(', '), calendarUrl),
    url: resolveEventPageUrl(event.getText('URL'), calendarUrl),
  };
  const image = findImageUrl(event, calendarUrl);
  const exclusionRules = event.getProperties('EXRULE').flatMap(({ value }) => value || []);
  // Outlook flags an all-day event, and writes its start as midnight in the organizer's time zone.
  const isFlaggedAllDay =
    /^true$/i.test(event.getText('X-MICROSOFT-CDO-ALLDAYEVENT') ?? '') &&
    start.wall === floorToDay(start.wall);
  return {
    start: isFlaggedAllDay ? { ...start, allDay: true } : start,
    end,
    status: /^cancell?ed$/i.test(event.getText('STATUS') ?? '') ? 'cancelled' : 'scheduled',
    details: cleanDetails(details, country),
    ...(image && { image }),
    rules: event.getProperties('RRULE').flatMap(({ value }) => value || []),
    ...(exclusionRules.length > 0 && { exclusionRules }),
    added: parseSlots(event.getProperties('RDATE'), zones, start.zone),
    excluded: parseSlots(event.getProperties('EXDATE'), zones, start.zone).map((slot) => slot.start),
  };
}
