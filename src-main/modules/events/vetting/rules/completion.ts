import { getNameKey } from '../../model/names.ts';
import { formatDateInZone, type EventDetails, type When } from '../../model/event.ts';
import { HOUR, MINUTE } from '../../../../shared/units.ts';
import { toInstant, floorToDay, toLocalTime } from '../../../../shared/time-zones.ts';
import type { EventPageMetadata } from '../../../../parsers/model/events.ts';
import { pickWhen } from './listing.ts';
import type { PageCompletion, Listing } from './record.ts';
import { isSocialNetwork } from '../../../../crawler/model/social-networks.ts';

type PageEvent = EventPageMetadata['events'][number];

const FILLABLE_FIELDS = ['description', 'location', 'price', 'doors', 'practical'] as const;

const NON_PAGE_EXTENSION =
  /\.(?:pdf|jpe?g|png|gif|webp|avif|svg|tiff?|bmp|heic|ics|docx?|odt|xlsx?|pptx?|zip|mp[34])$/i;

/** P5: the agenda lane never reads a social network, an image or a PDF. */
export function isReadablePage(urlText: string): boolean {
  const url = new URL(urlText);
  return (
    !isSocialNetwork(url) &&
    ![url.pathname, ...url.searchParams.values()].some((name) => NON_PAGE_EXTENSION.test(name))
  );
}

function applyTimeOfDay(date: When, time: string, zone: string): PageCompletion['times'][number] {
  const localTimeMs =
    floorToDay(toLocalTime(date.start, zone)) +
    Number(time.slice(0, 2)) * HOUR +
    Number(time.slice(3)) * MINUTE;
  return { start: toInstant(localTimeMs, zone), end: null, allDay: false, floating: true };
}

/**
 * Returns the events of `page` that match `listing`. `first` is the best match, which may be on another day.
 * `isDedicatedPage` is false for a page that is not about this event alone.
 */
function matchPageEvents(
  listing: Listing,
  page: EventPageMetadata,
  zone: string,
): { matchingEvents: PageEvent[]; first: PageEvent | undefined; isDedicatedPage: boolean } {
  const title = getNameKey(listing.details.title);
  const matchesTitle = (name: string): boolean =>
    name !== '' && (getNameKey(name).includes(title) || title.includes(getNameKey(name)));
  const days = new Set(listing.dates.map(({ start }) => formatDateInZone(start, zone)));
  const sameDayEvents = page.events.filter(({ start }) => days.has(formatDateInZone(start, zone)));
  const matchingEvents =
    page.events.length === 1
      ? sameDayEvents
      : sameDayEvents.filter(({ details }) => matchesTitle(details.title));
  const [first] =
    matchingEvents.length > 0
      ? matchingEvents
      : page.events.filter(({ details }) => matchesTitle(details.title));
  const isDedicatedPage =
    page.events.length === 0
      ? page.headings.some(matchesTitle)
      : first !== undefined && page.events.every(({ details }) => details.title === first.details.title);
  return { matchingEvents, first, isDedicatedPage };
}

/** The preview image of any other page than the event's own is usually the publisher's logo. */
export function findPageImage(listing: Listing, page: EventPageMetadata, zone: string): string | undefined {
  const { first, isDedicatedPage } = matchPageEvents(listing, page, zone);
  return first?.image ?? (isDedicatedPage ? page.image : undefined);
}

/**
 * Returns the values that `page` adds to `listing`. On a page with several events, only those matching the listing are
 * used.
 */
export function buildPageCompletion(
  listing: Listing,
  url: string,
  page: EventPageMetadata,
  zone: string,
): PageCompletion | undefined {
  const { matchingEvents, first, isDedicatedPage } = matchPageEvents(listing, page, zone);
  const labelled = isDedicatedPage ? page.labelled : undefined;

  const labelledDetails: Partial<EventDetails> = labelled ?? {};
  const filled = FILLABLE_FIELDS.map((field) => [
    field,
    first?.details[field] ?? labelledDetails[field],
  ]).filter(([, value]) => value);
  const times: PageCompletion['times'] = matchingEvents
    .filter(({ allDay }) => !allDay)
    .map((event) => ({ ...pickWhen(event), floating: event.floating }));
  const [date] = listing.dates;
  if (times.length === 0 && labelled?.begins && date && !listing.series)
    times.push(applyTimeOfDay(date, labelled.begins, zone));
  const status =
    matchingEvents.length === 1 && matchingEvents[0]?.status !== 'scheduled' && !listing.series
      ? matchingEvents[0]?.status
      : undefined;
  if (filled.length === 0 && times.length === 0 && !status) return undefined;
  return { url, details: Object.fromEntries(filled), times, ...(status && { status }) };
}
