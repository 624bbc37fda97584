import { splitLocation } from '../model/names.ts';
import { overlapsSpan, type Span } from '../model/event.ts';
import type { ApprovedDate, EventImage } from '../../publishing/model.ts';
import { listChanges } from '../vetting/rules/changes.ts';
import {
  listEventAttributions,
  getEventLink,
  resolveEvent,
  type ComposedEvent,
} from '../vetting/rules/compose.ts';
import type { EventRecord, TownContext } from '../vetting/rules/record.ts';
import { getRepeatKey } from '../vetting/rules/repeats.ts';
import type { Db } from '../../../platform/database/connection.ts';
import { loadTownContext } from './context.ts';
import { loadEventRecords } from './records.ts';

/** An image needs no approval. But while an event has unreviewed changes, a new image may belong to them. */
function listImages({ versions }: ComposedEvent, hasChanges: boolean): EventImage[] {
  return versions.flatMap(({ member, listing: approvedListing, source }) => {
    const { image, pageImage } = hasChanges ? approvedListing : (member.listing ?? approvedListing);
    return [image, pageImage].flatMap((url) => (source && url ? { sourceId: source.id, url } : []));
  });
}

function toApprovedDates(record: EventRecord, context: TownContext): ApprovedDate[] {
  const resolved = resolveEvent(record, context);
  const event = resolved?.published;
  if (!event) return [];
  const changes = listChanges(resolved).filter(({ outdatesPublication }) => outdatesPublication);
  const outdatedKeys = new Set(changes.map(({ dateKey }) => dateKey));
  const credits = listEventAttributions(event).map(({ name, url }) => ({ name, url }));
  const images = listImages(event, changes.length > 0);
  const repeatKey = getRepeatKey(event, context);
  return event.dates
    .filter(({ skipped }) => !skipped)
    .map(({ key, facts: { when, ...fieldValues }, venue: knownVenue }) => {
      const venue =
        fieldValues.location === null ? null : (knownVenue ?? splitLocation(fieldValues.location));
      return {
        ...fieldValues,
        ...when,
        eventId: record.id,
        repeatKey,
        key,
        venueName: venue?.name ?? null,
        venueAddress: venue?.address ?? null,
        url: getEventLink(event, fieldValues),
        credits,
        images,
        detailsChanged: outdatedKeys.has(key),
      };
    });
}

type SortFields = Pick<ApprovedDate, 'start' | 'title' | 'eventId' | 'key'>;

const compareText = (a: string, b: string): number => (a < b ? -1 : Number(a > b));

/** Orders by start, then title. */
export function compareDates(a: SortFields, b: SortFields): number {
  return (
    a.start - b.start || compareText(a.title, b.title) || a.eventId - b.eventId || compareText(a.key, b.key)
  );
}

/** Returns the publishable dates of the events `ids` that overlap `span`, unsorted. */
export function resolveApprovedDates(
  db: Db,
  ids: number[],
  span: Span,
  context: TownContext,
): ApprovedDate[] {
  return loadEventRecords(db, ids)
    .flatMap((record) => toApprovedDates(record, context))
    .filter((date) => overlapsSpan(date, span));
}

/** Returns a town's publishable dates that overlap `from` to `to`, sorted by start, then title. */
export function listApprovedDates(
  db: Db,
  townId: number,
  from: number,
  to: number,
  context: TownContext = loadTownContext(db, townId),
): ApprovedDate[] {
  // `event_views` has the new dates of a changed event, but it is published with its approved dates.
  const ids = db.column<number>(
    `select event_id from event_views where town_id = ? and
     (state = 'changed' or (state = 'approved' and last_end > ? and first_start < ?))`,
    townId,
    from,
    to,
  );
  return resolveApprovedDates(db, ids, { from, to }, context).sort(compareDates);
}
