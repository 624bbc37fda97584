import type { Schedule } from '../../../parsers/model/events.ts';
import { getNameKey } from '../model/names.ts';
import { getEventEnd } from '../model/event.ts';
import type { ListingIdentity } from '../vetting/rules/pairing.ts';
import type { Listing } from '../vetting/rules/record.ts';
import { JSON_LIST_SQL, type Db } from '../../../platform/database/connection.ts';
import { hashToKey, getPageKey } from '../../../shared/hash-keys.ts';
import { decodeJson } from '../../../platform/database/stored-json.ts';
import { scheduleSchema, listingSchema } from './schemas.ts';

/** An imported listing, with the identity fields that a later read matches it by. */
export interface ImportedListing extends ListingIdentity {
  listing: Listing;
  schedule: Schedule | null;
  fingerprint: number;
  pageKey: number | null;
}

export interface StoredListing extends ListingIdentity {
  id: number;
  lastEnd: number;
  fingerprint: number;
  missingSince: number | null;
  isRejected: boolean;
}

export function createImportedListing(
  listing: Listing,
  uid: string | null,
  schedule: Schedule | null,
): ImportedListing {
  const { title, location, url } = listing.details;
  return {
    listing,
    schedule,
    uid,
    title: getNameKey(title),
    locationKey: getNameKey(location ?? ''),
    url,
    series: listing.series,
    start: listing.dates[0]?.start ?? 0,
    fingerprint: hashToKey(JSON.stringify([listing, schedule])),
    pageKey: url === null ? null : getPageKey(url),
  };
}

/** Returns a source's listings, except those that ended before `since`. */
export function listStoredListings(db: Db, sourceId: number, since: number): StoredListing[] {
  const rows = db.all<StoredListing>(
    `select event_id as id, uid, title_key as title, place_key as locationKey, url, series, start, last_end as lastEnd,
     fingerprint, missing_since as missingSince,
     (select v.state = 'rejected' from events e join event_views v on v.event_id = coalesce(e.merged_into, e.id)
      where e.id = l.event_id) as isRejected
     from event_listings l where source_id = ? and last_end > ? order by id`,
    sourceId,
    since,
  );
  for (const row of rows) {
    row.series = Boolean(row.series);
    row.isRejected = Boolean(row.isRejected);
  }
  return rows;
}

function toColumnValues({
  uid,
  title,
  locationKey,
  series,
  start,
  listing,
  fingerprint,
  pageKey,
  url,
  schedule,
}: ImportedListing): unknown[] {
  const lastEnd = Math.max(...listing.dates.map(getEventEnd));
  return [
    uid,
    title,
    locationKey,
    Number(series),
    start,
    lastEnd,
    fingerprint,
    pageKey,
    url,
    schedule && JSON.stringify(schedule),
    JSON.stringify(listing),
  ];
}

const COLUMNS =
  'uid, title_key, place_key, series, start, last_end, fingerprint, page_key, url, schedule, listing';
const PLACEHOLDERS = '?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?';

export function insertListing(
  db: Db,
  townId: number,
  sourceId: number | null,
  imported: ImportedListing,
): number {
  const id = Number(db.run('insert into events (town_id) values (?)', townId).lastInsertRowid);
  db.run(
    `insert into event_listings (event_id, source_id, ${COLUMNS}) values (?, ?, ${PLACEHOLDERS})`,
    id,
    sourceId,
    ...toColumnValues(imported),
  );
  return id;
}

export function updateListing(db: Db, id: number, imported: ImportedListing): void {
  const sql = `update event_listings set (${COLUMNS}) = (${PLACEHOLDERS}), missing_since = null, page_done = page_done and ? where event_id = ?`;
  db.run(sql, ...toColumnValues(imported), Number(imported.listing.page !== undefined), id);
}

/** Updates only the `listing` column, for changes that do not come from a new read of the source. */
export function saveListing(db: Db, id: number, listing: Listing): void {
  db.run('update event_listings set listing = ? where event_id = ?', JSON.stringify(listing), id);
}

export function saveUid(db: Db, id: number, uid: string | null): void {
  db.run('update event_listings set uid = ? where event_id = ?', uid, id);
}

export function markMissing(db: Db, ids: number[], now: number): void {
  db.run(
    `update event_listings set missing_since = ? where event_id in ${JSON_LIST_SQL}`,
    now,
    JSON.stringify(ids),
  );
}

/** Returns the schedules of truncated series, which have further dates to expand. */
export function listStoredSchedules(
  db: Db,
  sourceId: number,
): { id: number; uid: string | null; schedule: Schedule }[] {
  const sql = `select event_id as id, uid, schedule from event_listings
    where source_id = ? and schedule is not null and missing_since is null`;
  return db
    .all<{ id: number; uid: string | null; schedule: string }>(sql, sourceId)
    .map((row) => ({ ...row, schedule: decodeJson(row.schedule, scheduleSchema) }));
}

export function listEventIdsBySources(db: Db, sourceIds: number[]): number[] {
  return db.column<number>(
    `select event_id from event_listings where source_id in ${JSON_LIST_SQL}`,
    JSON.stringify(sourceIds),
  );
}

export function listUpcomingListings(
  db: Db,
  sourceId: number,
  from: number,
  limit: number,
): { listings: Listing[]; total: number } {
  const upcomingSql = 'from event_listings where source_id = ? and last_end > ? and missing_since is null';
  const listings = db.column<string>(
    `select listing ${upcomingSql} order by start limit ?`,
    sourceId,
    from,
    limit,
  );
  return {
    listings: listings.map((json) => decodeJson(json, listingSchema)),
    total: db.value(`select count(*) ${upcomingSql}`, sourceId, from) ?? 0,
  };
}
