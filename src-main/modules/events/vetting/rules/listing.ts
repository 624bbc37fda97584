import type { ImportedDate } from '../../../../parsers/model/events.ts';
import {
  DETAIL_FIELDS,
  formatDateInZone,
  type EventAttribution,
  type EventDate,
  type EventDetails,
  type EventField,
  type When,
} from '../../model/event.ts';
import { DAY } from '../../../../shared/units.ts';
import { toInstant } from '../../../../shared/time-zones.ts';
import type { AgendaSource, Listing, Member, TownContext } from './record.ts';

/** A listing completed from its page, with its source's settings applied. */
export interface EffectiveListing {
  member: Member;
  listing: Listing;
  source: AgendaSource | null;
  details: EventDetails;
  dates: EventDate[];
  /** The fields whose values came from the event's page. */
  fromPage: EventField[];
}

const UNREVIEWED_DETAILS = { description: null, price: null, category: null, doors: null, practical: null };

export function pickWhen({ start, end, allDay }: When): When {
  return { start, end, allDay };
}

export function isSameWhen(a: When, b: When): boolean {
  return a.start === b.start && a.end === b.end && a.allDay === b.allDay;
}

/** Adds a time from `times` to an all-day date, or an end to a date with the same start. It never moves a date. */
function completeDateFromPage(date: ImportedDate, times: When[], zone: string): ImportedDate {
  const isSingleDay =
    date.allDay &&
    formatDateInZone(date.start, zone) === formatDateInZone((date.end ?? date.start + 1) - 1, zone);
  const time = times.find(({ start, end }) =>
    isSingleDay
      ? formatDateInZone(start, zone) === formatDateInZone(date.start, zone)
      : !date.allDay && date.end === null && start === date.start && end !== null,
  );
  return time ? { ...date, ...pickWhen(time) } : date;
}

function applyLocalTimesSetting(
  { offset, ...date }: ImportedDate,
  localTimes: boolean,
  zone: string,
): EventDate {
  if (!localTimes || offset === undefined) return date;
  const local = (instant: number): number => toInstant(instant + offset, zone);
  const isMidnight = (instant: number | null): boolean => instant !== null && (instant + offset) % DAY === 0;
  return {
    ...date,
    start: local(date.start),
    end: date.end === null ? null : local(date.end),
    allDay: isMidnight(date.start) && isMidnight(date.end),
  };
}

/**
 * Returns null if the listing may not be shown: its source was removed, or it belongs to an excluded publisher (P21).
 */
export function toEffectiveListing(
  member: Member,
  listing: Listing | null | undefined,
  context: TownContext,
): EffectiveListing | null {
  const source = member.sourceId === null ? null : context.sources.get(member.sourceId);
  const isExcludedUrl = (url: string | null | undefined): boolean => !!url && context.isExcluded(url);
  if (!listing || source === undefined) return null;
  if (isExcludedUrl(listing.details.url) || isExcludedUrl(listing.page?.url)) return null;

  const { page } = listing;
  const { timeZone } = context.town;
  const { late } = member.decision;
  const details = { ...listing.details };
  const fromPage: EventField[] = DETAIL_FIELDS.filter(
    (field) => details[field] === null && page?.details[field],
  );
  for (const field of fromPage)
    Object.assign(details, { [field]: page?.details[field as keyof EventDetails] });
  details.price ??= listing.textPrice ?? null;

  const dates = listing.dates
    .filter((date) => !isExcludedUrl(date.details?.url))
    .map((listed) => {
      const local = applyLocalTimesSetting(listed, source?.localTimes ?? false, timeZone);
      const date = page?.times.length ? completeDateFromPage(local, page.times, timeZone) : local;
      if (date !== local && !fromPage.includes('when')) fromPage.push('when');
      const status = date.status === 'scheduled' && !listing.series ? page?.status : undefined;
      if (status) fromPage.push('status');
      return status || late
        ? { ...date, status: status ?? date.status, ...(late && { details: undefined }) }
        : date;
    });
  if (dates.length === 0) return null;
  return {
    member,
    listing,
    source,
    details: late ? { ...details, ...UNREVIEWED_DETAILS } : details,
    dates,
    fromPage,
  };
}

export function getListingAttribution({ source, listing, details }: EffectiveListing): EventAttribution {
  return {
    sourceId: source?.id ?? null,
    name: source?.name ?? listing.credit ?? '',
    url: details.url ?? source?.link ?? null,
  };
}
