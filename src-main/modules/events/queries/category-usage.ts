import type { Db } from '../../../platform/database/connection.ts';
import { listTitleTokens } from '../categories/learning.ts';
import type { StoredExample } from '../categories/queries.ts';

/** An event with the category that its list row shows. */
export interface CategorizedRow {
  id: number;
  category: string | null;
  /** The categories that single dates have instead, one per line. */
  dateCategories: string | null;
}

const SELECT_ROWS_SQL = `select event_id as id, summary ->> 'category' as category,
  (select group_concat(own ->> 'category', char(10) order by start) from event_dates d where d.event_id = v.event_id)
    as dateCategories
  from event_views v`;
const UPCOMING_SQL = 'v.town_id in (select id from towns) and v.last_end > :now';

export function listUpcomingRows(db: Db, now: number): CategorizedRow[] {
  return db.all(`${SELECT_ROWS_SQL} where ${UPCOMING_SQL}`, { now });
}

/** Returns the rows, past ones too, that show a category outside `names`. */
export function listRowsWithOtherNames(db: Db, names: string[]): CategorizedRow[] {
  return db.all(
    `${SELECT_ROWS_SQL} where summary ->> 'category' not in (select value from json_each(:names)) or event_id in
       (select event_id from event_dates where own ->> 'category' not in (select value from json_each(:names)))`,
    { names: JSON.stringify(names) },
  );
}

/** Returns a superset of the unapproved events whose suggestion depends on `examples`. */
export function listRowsNearExamples(db: Db, examples: StoredExample[]): CategorizedRow[] {
  const tokens = new Set(examples.flatMap(({ title }) => listTitleTokens(title)));
  return db.all(
    `${SELECT_ROWS_SQL} where ${UPCOMING_SQL} and state in ('pending', 'rejected') and
       (summary ->> 'edited' or exists (select 1 from json_each(:tokens) where instr(words, value)))`,
    {
      now: examples.reduce((earliest, { at }) => Math.min(earliest, at), Infinity),
      tokens: JSON.stringify([...tokens]),
    },
  );
}

/** Repeats count as one event. */
export function countUpcomingByCategory(db: Db, now: number): Map<string, number> {
  const rows = db.all<{ name: string; count: number }>(
    `select summary ->> 'category' as name, count(distinct coalesce(repeat_key, event_id)) as count from event_views v
     where ${UPCOMING_SQL} and state <> 'rejected' group by name`,
    { now },
  );
  return new Map(rows.map(({ name, count }) => [name, count]));
}

export function listUncategorizedApprovedIds(db: Db, now: number): number[] {
  return db.column(
    `select event_id from event_views v where ${UPCOMING_SQL} and state = 'approved' and summary ->> 'category' is null`,
    { now },
  );
}

/** Returns the labels of each listing of the visible upcoming events. `rowKey` is equal for the dates of a repeat. */
export function listUpcomingLabels(
  db: Db,
  now: number,
): { sourceId: number; labels: string; rowKey: number }[] {
  return db.all(
    `select source_id as sourceId, listing ->> '$.details.category' as labels, coalesce(repeat_key, v.event_id) as rowKey
     from event_listings l join events e on e.id = l.event_id join event_views v on v.event_id = coalesce(merged_into, e.id)
     where l.last_end > ? and source_id is not null and labels is not null`,
    now,
  );
}

/** Returns each category text that an earlier version published or that an editor typed, the editors' first. */
export function listLegacyTexts(db: Db): { text: string; isTyped: number }[] {
  return db.all(
    `select text, max(isTyped) as isTyped from (
       select default_category as text, 1 as isTyped from agenda_sources
       union all select listing ->> '$.details.category', 1 from event_listings where source_id is null
       union all select tree.value ->> 'value', 1 from events, json_tree(decision) tree
         where instr(decision, '"category":{') and tree.key = 'category' and tree.type = 'object'
       union all select decision ->> '$.seen.details.category', 0 from events)
     where text is not null group by text order by isTyped desc, text`,
  );
}
