import { getPageIdentity } from '../../../../shared/url.ts';
import { extractTextPrice } from '../../../../parsers/events/text-price.ts';
import type { ParsedEvent } from '../../../../parsers/model/events.ts';
import { formatDateInZone, getEventEnd, type EventDetails, type EventStatus } from '../../model/event.ts';
import { allocateDateKey, toOccurrenceKey } from './occurrences.ts';
import type { Decision, Listing, ListingDate } from './record.ts';
import { advanceApproved, compareByStart, isRetained } from './series-window.ts';
import { parseTitleStatus } from '../../model/title-status.ts';

const getKeyDay = (key: string): string => key.slice(0, 10);

/** A single event that gains dates, or a series with one date left, stays comparable as a series. */
function toSeries(listing: Listing, key: string): Listing {
  return listing.series
    ? listing
    : { ...listing, series: true, dates: listing.dates.map((date) => ({ ...date, key })) };
}

/** Moves what was decided about a single listing's only date to its key in the series that it has become. */
function convertDecisionToSeries(decision: Decision, key: string, wasMergedWithSeries: boolean): Decision {
  return {
    ...decision,
    seen: decision.seen && { ...toSeries(decision.seen, key), approvedAsSingle: true },
    edits: undefined,
    dateEdits: { [key]: decision.edits ?? {} },
    skippedDates: wasMergedWithSeries ? decision.skippedDates?.map(() => key) : undefined,
    occurrenceKeys: { [key]: wasMergedWithSeries ? toOccurrenceKey(decision, '') : '' },
  };
}

/**
 * The parser numbers the dates of one day by position, so adding or removing a showing renumbers the others. This gives
 * each date of `incoming` the key that it had in `previous`: by its start, else by position if none was added.
 */
function restoreDateKeys(
  incoming: ListingDate[],
  previous: ListingDate[],
  excludedDays: Set<string>,
): ListingDate[] {
  const previousByDay = Map.groupBy(previous, ({ key }) => getKeyDay(key));
  return [...Map.groupBy(incoming, ({ key }) => getKeyDay(key))].flatMap(([day, dates]) => {
    const candidates = previousByDay.get(day) ?? [];
    const usedKeys = new Set(candidates.map(({ key }) => key));
    const unmatched = new Set(candidates);
    const matches = dates.map(({ start }) => {
      const match = [...unmatched].find((each) => each.start === start);
      if (match) unmatched.delete(match);
      return match;
    });
    const isMove = !excludedDays.has(day) && unmatched.size === matches.filter((match) => !match).length;
    const moved = isMove ? [...unmatched] : [];
    return dates.map((date, index) => ({
      ...date,
      key:
        (matches[index] ?? moved.shift())?.key ??
        (candidates.length > 0 ? allocateDateKey(day, usedKeys) : date.key),
    }));
  });
}

/**
 * Sets the status of the dates whose title has gained a label such as "Abgesagt:", for as long as the label remains.
 */
function applyTitleStatus(incoming: Listing, previous: Listing): Listing {
  const getTitleStatus = (listing: Listing, date: ListingDate): EventStatus =>
    parseTitleStatus(date.details?.title ?? listing.details.title);
  const previousByKey = new Map(previous.dates.map((date) => [date.key, date]));
  const dates = incoming.dates.map((date) => {
    const status = date.status === 'scheduled' ? getTitleStatus(incoming, date) : 'scheduled';
    if (status === 'scheduled') return date;
    const before = previousByKey.get(date.key) ?? previous.dates.at(-1)!;
    const isGained = before.statusFromTitle || getTitleStatus(previous, before) !== status;
    return isGained ? { ...date, status, statusFromTitle: true } : date;
  });
  return { ...incoming, dates };
}

const getPriceText = ({ title, description }: EventDetails): string => `${title}\n${description ?? ''}`;

/** Returns the price that the text of every date states, if the event has none of its own. */
function findTextPrice({ details, dates }: ParsedEvent): string | null {
  const price = details.price === null ? extractTextPrice(getPriceText(details)) : null;
  const agrees = (date: ListingDate): boolean =>
    !date.details || extractTextPrice(getPriceText({ ...details, ...date.details })) === price;
  return price && dates.every(agrees) ? price : null;
}

export function toListing(parsed: ParsedEvent): Listing {
  const { details, series, dates, cutAt, oddOffset, layout, image } = parsed;
  const textPrice = findTextPrice(parsed);
  return {
    details,
    series,
    dates,
    cutAt,
    oddOffset,
    ...(layout && { layout }),
    ...(textPrice && { textPrice }),
    ...(image && { image }),
  };
}

/**
 * Returns a listing and its decision after a new read. `from` is the start of the read's date window.
 * `old.approvedKeys` are the approved occurrences of the whole event, which other members may have supplied.
 */
export function reimportListing(
  old: { listing: Listing; decision: Decision; isMergedWithSeries: boolean; approvedKeys: string[] },
  read: ParsedEvent,
  from: number,
  zone: string,
): { listing: Listing; decision: Decision } {
  // A link that differs only in its tracking parameters is no change, and its page has been read.
  const { url } = old.listing.details;
  const isSamePage =
    url !== null && read.details.url !== null && getPageIdentity(url) === getPageIdentity(read.details.url);
  // An earlier version may have found another price, or none, in the approved text.
  const approved = old.decision.seen;
  const isApprovedText = approved && getPriceText(approved.details) === getPriceText(read.details);
  const incoming: Listing = {
    ...toListing(read),
    ...(isSamePage && {
      details: { ...read.details, url },
      page: old.listing.page,
      pageImage: old.listing.pageImage,
    }),
    ...(isApprovedText && { textPrice: approved.textPrice }),
  };
  if (!incoming.series && !old.listing.series)
    return { listing: applyTitleStatus(incoming, old.listing), decision: old.decision };

  const getFirstDay = ({ dates }: Listing): string => formatDateInZone(dates[0]!.start, zone);
  const before = toSeries(old.listing, getFirstDay(old.listing));
  const decision = old.listing.series
    ? old.decision
    : convertDecisionToSeries(old.decision, getFirstDay(old.listing), old.isMergedWithSeries);
  const { seen } = decision;
  const excludedDays = new Set(read.excluded.map(getKeyDay));
  const parsed = toSeries(incoming, getFirstDay(incoming));
  const upcoming = before.dates.filter((date) => getEventEnd(date) > from);
  const after = applyTitleStatus(
    { ...parsed, dates: restoreDateKeys(parsed.dates, upcoming, excludedDays) },
    before,
  );
  const listedKeys = new Set(after.dates.map(({ key }) => key));
  const approvedKeys = new Set(old.approvedKeys);

  const retainedDates = before.dates.flatMap((date): ListingDate | [] => {
    if (listedKeys.has(date.key)) return [];
    if (getEventEnd(date) <= from) return isRetained(date, from) ? date : [];
    // Most calendars cancel a date by excluding it. An approved date is therefore published as cancelled, not removed.
    if (approvedKeys.has(toOccurrenceKey(decision, date.key)) && excludedDays.has(getKeyDay(date.key)))
      return { ...date, status: 'cancelled' };
    // A published cancellation stays when the source then deletes the date.
    return seen && date.status !== 'scheduled' ? date : [];
  });
  const listing = { ...after, dates: [...retainedDates, ...after.dates].sort(compareByStart) };
  return {
    listing,
    decision: seen ? { ...decision, seen: advanceApproved(seen, listing, from, zone) } : decision,
  };
}
