import type { Db } from '../../../platform/database/connection.ts';
import { SUGGESTIONS_SQL } from './repeats.ts';
import { markChanged } from '../../../platform/database/changes.ts';
import { DAY } from '../../../shared/units.ts';
import { decodeJson, parseQueryJson, schema } from '../../../platform/database/stored-json.ts';

/** Counts a town's upcoming events that are at no known venue, by location. Declined ones are omitted. */
export function countUnknownLocations(db: Db, townId: number, now: number): Map<string, number> {
  const rows = db.all<{ location: string; count: number }>(
    `select summary ->> 'location' as location, count(*) as count from event_views
     where town_id = ? and last_end > ? and state <> 'rejected' and location is not null and summary ->> 'venueId' is null
     group by location`,
    townId,
    now,
  );
  return new Map(rows.map(({ location, count }) => [location, count]));
}

/** Lists the likely duplicates among upcoming events, each pair once with the lower id first. */
export function listSuggestedPairs(db: Db, townId: number | undefined, now: number): [number, number][] {
  const rows = db.all<{ id: number; others: string }>(
    `select event_id as id, (select json_group_array(other_id) ${SUGGESTIONS_SQL} and other_id > v.event_id
       and o.town_id = v.town_id) as others
     from event_views v where event_id in (select event_id from event_suggestions)
     and +last_end > ? and +town_id = coalesce(?, town_id) order by first_start, id`,
    now,
    townId ?? null,
  );
  return rows.flatMap(({ id, others }) =>
    parseQueryJson<number[]>(others).map((other): [number, number] => [id, other]),
  );
}

/** Returns the members of the events that end at most a day before `now`, which covers today in every time zone. */
export function listUpcomingMemberIds(db: Db, now: number): number[] {
  return db.column(
    'select id from events join event_views on event_id = coalesce(merged_into, id) where last_end > ?',
    now - DAY,
  );
}

export function listDismissedLocationKeys(db: Db, townId: number): number[] {
  const json = db.value<string>('select dismissed_location_keys from towns where id = ?', townId);
  return decodeJson(json, schema.array<number>());
}

export function saveDismissedLocationKeys(db: Db, townId: number, keys: number[]): void {
  db.run('update towns set dismissed_location_keys = ? where id = ?', JSON.stringify(keys), townId);
  markChanged(db, 'events');
}
