import ical, { escape, foldLines, ICalEvent, ICalEventStatus, type ICalEventData } from 'ical-generator';
import { getEventDayRange } from '../../events/model/times.ts';
import { joinNonEmpty } from '../../../shared/join-text.ts';
import { stripUnprintable } from '../../../shared/printable.ts';
import type { PublishedDate } from '../model.ts';
import { DAY, HOUR, SECOND } from '../../../shared/units.ts';
import { sanitizeUrl } from '../../../serializers/html.ts';
import { type AgendaFormatter } from './agenda-formatter.ts';
import type { DataFormat } from './files.ts';

const STATUSES = {
  scheduled: ICalEventStatus.CONFIRMED,
  cancelled: ICalEventStatus.CANCELLED,
  postponed: ICalEventStatus.TENTATIVE,
};

function renderDescription(date: PublishedDate, formatter: AgendaFormatter): string {
  const { label, credits } = formatter.getAttribution(date);
  const sources = credits.map(({ name, url }) => joinNonEmpty([name, sanitizeUrl(url)], ' – '));
  return joinNonEmpty(
    [formatter.formatNotice(date), formatter.formatText(date), date.price, `${label} ${sources.join('\n')}`],
    '\n\n',
  );
}

/** All-day events use date values and all others UTC, so that clients need no time zone rules. */
function getEventTimes(date: PublishedDate, zone: string): { start: Date; end: Date | null } {
  if (date.allDay) {
    const { first, last } = getEventDayRange(date, zone);
    return { start: new Date(first), end: new Date(last + DAY) };
  }
  return {
    start: new Date(date.start),
    end: date.end !== null && date.end > date.start ? new Date(date.end) : null,
  };
}

function toIcalEvent(date: PublishedDate, zone: string, formatter: AgendaFormatter): ICalEventData {
  return {
    id: date.uid,
    sequence: date.sequence,
    stamp: new Date(date.modifiedAt),
    lastModified: new Date(date.modifiedAt),
    ...getEventTimes(date, zone),
    allDay: date.allDay,
    status: STATUSES[date.status],
    summary: stripUnprintable(formatter.formatFullTitle(date)),
    description: stripUnprintable(renderDescription(date, formatter)),
    location: stripUnprintable(date.location ?? '') || null,
    categories: date.category ? [{ name: stripUnprintable(date.category) }] : [],
    url: sanitizeUrl(date.url),
  };
}

/** The library escapes a URL as a TEXT value, which RFC 5545, 3.3.13 forbids and which breaks the link. */
function unescapeUrlProperty(event: string): string {
  return event.replace(/\r\nURL;.*(?:\r\n .*)*/, (property) => property.replaceAll('\\', ''));
}

/** RFC 5545, 3.6 requires at least one component. Calendar clients show nothing for this one. */
const UTC_TIMEZONE = [
  'BEGIN:VTIMEZONE',
  'TZID:UTC',
  'BEGIN:STANDARD',
  'DTSTART:19700101T000000',
  'TZOFFSETFROM:+0000',
  'TZOFFSETTO:+0000',
  'END:STANDARD',
  'END:VTIMEZONE',
  '',
].join('\r\n');

const CALENDAR_END = 'END:VCALENDAR';

/** An `ICalEvent` needs a calendar, from which it reads only the time zone. */
const UTC_CALENDAR = ical();

/** Each date is a separate VEVENT, because calendar clients handle recurrence exceptions inconsistently. */
export const CALENDAR_FORMAT: DataFormat = {
  recordUnit: 'date',
  renderFrame({ agenda, title, comment, isEmpty }) {
    const calendar = ical({
      prodId: { company: 'Copytaster', product: 'Agenda', language: agenda.language.toUpperCase() },
      // The library escapes every text value except `name`.
      ...(title && { ttl: HOUR / SECOND, name: escape(stripUnprintable(title), false) }),
      x: comment ? [['X-COPYTASTER-COMMENT', comment]] : [],
    });
    const head = calendar.toString().slice(0, -CALENDAR_END.length);
    return [isEmpty ? head + UTC_TIMEZONE : head, `${CALENDAR_END}\r\n`];
  },
  renderRecord: ([date], { timeZone }, formatter) =>
    unescapeUrlProperty(
      foldLines(new ICalEvent(toIcalEvent(date!, timeZone, formatter), UTC_CALENDAR).toString()),
    ),
};
