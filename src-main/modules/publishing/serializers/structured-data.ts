import { getEventDayRange } from '../../events/model/times.ts';
import { DEFAULT_TOWN_NAME } from '../../events/model/town.ts';
import type { Agenda, ApprovedDate } from '../model.ts';
import { memoize } from '../../../shared/memoize.ts';
import { DAY, MINUTE } from '../../../shared/units.ts';
import { floorToDay, formatLocalDate, getUtcOffset } from '../../../shared/time-zones.ts';
import { sanitizeUrl } from '../../../serializers/html.ts';
import type { AgendaFormatter } from './agenda-formatter.ts';

const STATUSES = { scheduled: 'EventScheduled', cancelled: 'EventCancelled', postponed: 'EventPostponed' };

const formatClockTime = memoize(
  (timeMs: number) => new Date(timeMs).toISOString().slice(11, 19),
  DAY / MINUTE,
);

/** Formats `instant` as `2026-01-31T10:00:00+01:00`, because search engines display the local time as given. */
function formatWithOffset(instant: number, zone: string): string {
  const offset = getUtcOffset(instant, zone);
  const localTimeMs = instant + offset;
  const hoursAndMinutes = formatClockTime(Math.abs(offset)).slice(0, 5);
  return `${formatLocalDate(localTimeMs)}T${formatClockTime(localTimeMs - floorToDay(localTimeMs))}${offset < 0 ? '-' : '+'}${hoursAndMinutes}`;
}

function formatEventTimes(date: ApprovedDate, zone: string): { startDate: string; endDate?: string } {
  if (date.allDay) {
    // In schema.org a date-only `endDate` is inclusive.
    const { first, last } = getEventDayRange(date, zone);
    return { startDate: formatLocalDate(first), endDate: formatLocalDate(last) };
  }
  return {
    startDate: formatWithOffset(date.start, zone),
    endDate: date.end === null ? undefined : formatWithOffset(date.end, zone),
  };
}

export function toSchemaOrgEvent(date: ApprovedDate, agenda: Agenda, formatter: AgendaFormatter): object {
  const postalAddress = {
    '@type': 'PostalAddress',
    streetAddress: date.venueAddress ?? undefined,
    addressLocality: agenda.town === DEFAULT_TOWN_NAME ? undefined : agenda.town,
    addressCountry: agenda.country ?? undefined,
  };
  return {
    '@context': 'https://schema.org',
    '@type': 'Event',
    name: date.title,
    ...formatEventTimes(date, agenda.timeZone),
    eventStatus: `https://schema.org/${STATUSES[date.status]}`,
    location: {
      '@type': 'Place',
      name: date.venueName ?? date.location ?? undefined,
      address: postalAddress,
    },
    description: date.description ? formatter.replaceRedactions(date.description) : undefined,
    // `date.price` is free text, which an Offer's `price` does not allow.
    offers: date.price ? { '@type': 'Offer', description: date.price } : undefined,
    url: sanitizeUrl(date.url) ?? undefined,
  };
}
