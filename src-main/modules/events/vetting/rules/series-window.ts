import { isDeepStrictEqual } from 'node:util';
import { getEventEnd, type When } from '../../model/event.ts';
import { DAY } from '../../../../shared/units.ts';
import { isSameWhen } from './listing.ts';
import type { Decision, Listing, ListingDate } from './record.ts';
import { toLocalWhen } from './when-parts.ts';

// A series is stored as a sliding window of dates. Each import advances it, in the listing and in its approved copy.

/** How long the past dates of a series stay in the month view. */
const PAST_DATE_RETENTION_MS = 92 * DAY;

export const compareByStart = (a: When, b: When): number => a.start - b.start;

export const isRetained = (date: When, from: number): boolean =>
  getEventEnd(date) > from - PAST_DATE_RETENTION_MS;

/** Whether `a` and `b` start and end at the same times of day, in `zone` or, for a rule in UTC, in UTC. */
function hasSameTimes(a: When, b: When, zone: string): boolean {
  return [zone, 'UTC'].some((timeZone) => {
    const [first, second] = [toLocalWhen(a, timeZone), toLocalWhen(b, timeZone)];
    return first.time === second.time && first.end === second.end;
  });
}

/**
 * Advances the window of an approved series: removes old dates and appends new ones. New dates are approved only while
 * the source still lists the last approved date unchanged. A new date with its own text or times needs a review.
 */
export function advanceApproved(seen: Listing, listing: Listing, from: number, zone: string): Listing {
  const listedKeys = new Set(listing.dates.map(({ key }) => key));
  const recent = seen.dates.filter((date) => isRetained(date, from) || listedKeys.has(date.key));
  const kept = recent.length > 0 ? recent : seen.dates;
  const { cutAt } = seen;
  const last = seen.dates.findLast(({ start }) => start < (cutAt ?? Infinity));
  const isContinued =
    last !== undefined &&
    (getEventEnd(last) <= from ||
      listing.dates.some((date) => date.status === last.status && isSameWhen(date, last)));
  if (cutAt === null || !isContinued) return { ...seen, dates: kept };
  const approvedKeys = new Set(seen.dates.map(({ key }) => key));
  const isRegular = (date: ListingDate): boolean =>
    !date.details && seen.dates.some((approved) => hasSameTimes(approved, date, zone));
  const later = listing.dates.filter(
    (date) => date.start >= cutAt && !approvedKeys.has(date.key) && isRegular(date),
  );
  return {
    ...seen,
    dates: [...kept, ...later].sort(compareByStart),
    cutAt: listing.cutAt === null ? null : Math.max(cutAt, listing.cutAt),
  };
}

/** Whether `current` equals `earlier`, apart from what `advanceApproved` may have changed until `now`. */
export function isSameDecision(current: Decision, earlier: Decision, now: number): boolean {
  const cutAt = earlier.seen?.cutAt ?? Infinity;
  const trimWindow = ({ seen, ...decision }: Decision): Decision => ({
    ...decision,
    seen: seen?.series
      ? {
          ...seen,
          cutAt: null,
          dates: seen.dates.filter((date) => isRetained(date, now) && date.start < cutAt),
        }
      : seen,
  });
  return isDeepStrictEqual(trimWindow(current), trimWindow(earlier));
}
