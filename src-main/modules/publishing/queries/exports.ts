import type { ApprovedDate, DayRange, ExportFormat, AgendaExportRecord } from '../model.ts';
import { DAY } from '../../../shared/units.ts';
import { markChanged } from '../../../platform/database/changes.ts';
import { JSON_LIST_SQL, type Db } from '../../../platform/database/connection.ts';
import { getDateDigest, getPublishedDateId } from './published-dates.ts';

const RETENTION_MS = 730 * DAY;

const SELECT_EXPORTS_SQL = `
  select exports.id, towns.name as town, format, first_day as "from", last_day as "to", at, nullif(users.name, '') as "by"
  from exports join towns on towns.id = town_id left join users on users.id = user_id`;

export interface NewExport extends DayRange {
  townId: number;
  format: ExportFormat;
  userId: number;
  at: number;
}

export function recordExport(
  db: Db,
  newExport: NewExport,
  dates: ApprovedDate[],
  omittedDates: ApprovedDate[],
): void {
  const rows = dates.map((date) => [
    date.eventId,
    date.key,
    getDateDigest(date),
    date.start,
    Number(date.allDay),
  ]);
  db.transaction(() => {
    db.run('delete from exports where at < ?', newExport.at - RETENTION_MS);
    const { lastInsertRowid } = db.run(
      `insert into exports (id, town_id, format, first_day, last_day, user_id, at, omitted_dates)
       values (null, @townId, @format, @from, @to, @userId, @at, @omittedIds)`,
      { ...newExport, omittedIds: JSON.stringify(omittedDates.map(getPublishedDateId)) },
    );
    for (const row of rows)
      db.run(
        'insert into exported_dates (export_id, event_id, key, digest, start, all_day) values (?, ?, ?, ?, ?, ?)',
        lastInsertRowid,
        ...row,
      );
    markChanged(db, 'publications');
  });
}

export function listLatestExports(db: Db, townId: number, limit: number): AgendaExportRecord[] {
  return db.all(`${SELECT_EXPORTS_SQL} where town_id = ? order by exports.id desc limit ?`, townId, limit);
}

/** Returns the latest export that overlaps the range. */
export function findLastExportInRange(
  db: Db,
  townId: number,
  { from, to }: DayRange,
): AgendaExportRecord | undefined {
  return db.get(
    `${SELECT_EXPORTS_SQL} where town_id = ? and last_day >= ? and first_day <= ? order by exports.id desc`,
    townId,
    from,
    to,
  );
}

/** Returns the exports that contain any of `eventIds`. After a takedown, a user must follow them up manually. */
export function listExportsContainingEvents(db: Db, eventIds: number[]): AgendaExportRecord[] {
  return db.all(
    `${SELECT_EXPORTS_SQL} where exports.id in (select export_id from exported_dates where event_id in ${JSON_LIST_SQL}) order by exports.id desc`,
    JSON.stringify(eventIds),
  );
}

interface ExportedDate {
  eventId: number;
  key: string;
  digest: string;
  start: number;
  allDay: number;
  /** The current title; null if the event is deleted or hidden. */
  title: string | null;
}

export function listExportedDates(db: Db, exportId: number): ExportedDate[] {
  return db.all(
    `select event_id as eventId, key, digest, start, all_day as allDay,
       (select summary ->> 'title' from event_views where event_views.event_id = exported_dates.event_id) as title
     from exported_dates where export_id = ?`,
    exportId,
  );
}

export function listOmittedDateIds(db: Db, exportId: number): string[] {
  return db.column('select value from exports, json_each(omitted_dates) where exports.id = ?', exportId);
}
