import { hash } from 'node:crypto';
import { splitIntoChunks } from '../../../shared/chunks.ts';
import { DETAIL_FIELDS, getEventEnd } from '../../events/model/event.ts';
import type { ApprovedDate, PublishedDate } from '../model.ts';
import { DAY } from '../../../shared/units.ts';
import { JSON_LIST_SQL, type Db } from '../../../platform/database/connection.ts';
import { getInstallationKey } from './publication.ts';

type History = Pick<PublishedDate, 'eventId' | 'key' | 'sequence' | 'firstPublishedAt' | 'modifiedAt'> & {
  digest: string;
};

/** Other writers wait while a transaction lasts, so a large agenda is recorded in several. */
const DATES_PER_TRANSACTION = 1000;
/** A past date may still be moved into the future, and must then continue its `sequence`. */
const RETENTION_AFTER_END_MS = 365 * DAY;

export const getPublishedDateId = ({ eventId, key }: { eventId: number; key: string }): string =>
  key ? `${eventId}-${key}` : `${eventId}`;

/** Returns a digest of the published fields of `date`. */
export function getDateDigest(date: ApprovedDate): string {
  const { start, end, allDay, status, credits, detailsChanged } = date;
  const publishedValues = [
    DETAIL_FIELDS.map((field) => date[field]),
    start,
    end,
    allDay,
    status,
    credits,
    detailsChanged,
  ];
  return hash('sha256', JSON.stringify(publishedValues), 'base64').slice(0, 16);
}

/** `id` is the result of `getPublishedDateId`, or an event's id. */
export const getUid = (installationKey: string, id: string | number): string =>
  `${encodeURIComponent(id)}@${installationKey}.copytaster`;

function loadDateHistories(db: Db, townId: number, eventIdsJson: string): Map<string, History> {
  const rows = db.all<History>(
    `select event_id as eventId, key, digest, sequence, first_published_at as firstPublishedAt, modified_at as modifiedAt
     from published_dates where town_id = ? and event_id in ${JSON_LIST_SQL}`,
    townId,
    eventIdsJson,
  );
  return new Map(rows.map((row) => [getPublishedDateId(row), row]));
}

/** An event that has moved from another town keeps its UIDs, so it must continue their `sequence`. */
function moveDateHistories(db: Db, townId: number, eventIdsJson: string): void {
  db.run(
    `update or replace published_dates set town_id = :townId
     where town_id in (select id from towns where id <> :townId) and event_id in (select value from json_each(:eventIdsJson))`,
    { townId, eventIdsJson },
  );
}

function savePublishedDate(db: Db, townId: number, date: ApprovedDate, now: number): void {
  db.run(
    `insert into published_dates (event_id, key, town_id, digest, first_published_at, modified_at, ends_at)
     values (?, ?, ?, ?, ?, ?, ?)
     on conflict do update set sequence = sequence + 1, digest = excluded.digest,
       modified_at = excluded.modified_at, ends_at = excluded.ends_at
     where digest != excluded.digest`,
    date.eventId,
    date.key,
    townId,
    getDateDigest(date),
    now,
    now,
    getEventEnd(date),
  );
}

/** Assigns each date its UID, and increments the `sequence` of those that changed since they were last published. */
export function recordPublishedDates(
  db: Db,
  townId: number,
  dates: ApprovedDate[],
  now: number,
): PublishedDate[] {
  const eventIdsJson = JSON.stringify([...new Set(dates.map(({ eventId }) => eventId))]);
  let histories = loadDateHistories(db, townId, eventIdsJson);
  const changed = dates.filter(
    (date) => histories.get(getPublishedDateId(date))?.digest !== getDateDigest(date),
  );
  if (changed.length > 0) {
    moveDateHistories(db, townId, eventIdsJson);
    db.run(
      'delete from published_dates where town_id = ? and ends_at < ?',
      townId,
      now - RETENTION_AFTER_END_MS,
    );
    for (const batch of splitIntoChunks(changed, DATES_PER_TRANSACTION)) {
      db.transaction(() => batch.forEach((date) => savePublishedDate(db, townId, date, now)));
    }
    histories = loadDateHistories(db, townId, eventIdsJson);
  }
  const installationKey = getInstallationKey(db);
  return dates.map((date) => {
    const { sequence, firstPublishedAt, modifiedAt } = histories.get(getPublishedDateId(date))!;
    const [uid, eventUid] = [
      getUid(installationKey, getPublishedDateId(date)),
      getUid(installationKey, date.eventId),
    ];
    return { ...date, uid, eventUid, sequence, firstPublishedAt, modifiedAt };
  });
}

/** The version of each event of a town that may have a published date after `from`, by id. */
export function getPublishedVersions(db: Db, townId: number, from: number): Record<number, number> {
  const rows = db.all<{ id: number; version: number }>(
    `select id, version from event_views join events on id = event_id
     where event_views.town_id = ? and (state = 'changed' or (state = 'approved' and last_end > ?))`,
    townId,
    from,
  );
  return Object.fromEntries(rows.map(({ id, version }) => [id, version]));
}
