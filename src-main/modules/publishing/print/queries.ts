import { markChanged } from '../../../platform/database/changes.ts';
import { JSON_LIST_SQL, type Db } from '../../../platform/database/connection.ts';

/** A merged event is a pick if any of its members is. */
export function listPickedEventIds(db: Db): number[] {
  return db.column('select distinct coalesce(merged_into, id) from event_picks join events on id = event_id');
}

/** Returns those of `ids` that exist, and the events that are merged into them. */
export function listMemberIds(db: Db, ids: number[]): number[] {
  const json = JSON.stringify(ids);
  return db.column(
    `select id from events where id in ${JSON_LIST_SQL} or merged_into in ${JSON_LIST_SQL}`,
    json,
    json,
  );
}

export function getPickStates(db: Db, ids: number[]): Map<number, { isPicked: boolean }> {
  const rows = db.all<{ id: number; isPicked: number }>(
    `select id, id in (select event_id from event_picks) as isPicked from events where id in ${JSON_LIST_SQL}`,
    JSON.stringify(ids),
  );
  return new Map(rows.map(({ id, isPicked }) => [id, { isPicked: isPicked === 1 }]));
}

export function savePick(db: Db, eventId: number, isPicked: boolean): void {
  db.run(
    isPicked
      ? 'insert or ignore into event_picks (event_id) values (?)'
      : 'delete from event_picks where event_id = ?',
    eventId,
  );
  markChanged(db, 'publications');
}

export function getEventTownNames(db: Db, eventIds: number[]): Map<number, string> {
  const rows = db.all<{ id: number; name: string }>(
    `select events.id, name from events join towns on towns.id = town_id where events.id in ${JSON_LIST_SQL}`,
    JSON.stringify(eventIds),
  );
  return new Map(rows.map(({ id, name }) => [id, name]));
}

/** Returns those of `eventIds` that have a repeat on any other date. */
export function listRecurringEventIds(db: Db, eventIds: number[]): number[] {
  return db.column(
    `select event_id from event_views own where event_id in ${JSON_LIST_SQL} and exists
       (select 1 from event_views other where other.repeat_key = own.repeat_key and other.event_id <> own.event_id)`,
    JSON.stringify(eventIds),
  );
}
