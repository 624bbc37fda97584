import { tokenizeName } from '../model/names.ts';
import {
  EVENT_QUEUES,
  MAX_MONTH_DATES,
  type EventFilter,
  type EventList,
  type EventQueue,
  type EventRow,
  type EventState,
} from '../model/vetting.ts';
import { getDayStartInstant, type Span } from '../model/event.ts';
import { REGION_ID, type Town } from '../model/town.ts';
import { JSON_LIST_SQL, type Db } from '../../../platform/database/connection.ts';
import { SOURCE_TITLE_SQL } from '../../sources/queries/sources.ts';
import { listTownsAndRegion } from '../towns/queries.ts';
import { decodeJson, parseQueryJson } from '../../../platform/database/stored-json.ts';
import { buildFilter } from './filters.ts';
import { getRowIds, loadRepeatRows, ROW_KEY_SQL, SUGGESTIONS_SQL } from './repeats.ts';
import { viewSummarySchema, dateOverridesSchema } from './schemas.ts';

const NOT_SNOOZED_SQL = 'snoozed_until <= :now';
const IN_TOWN_SQL = `town_id <> ${REGION_ID}`;
const QUEUE_CONDITIONS: Record<EventQueue, string> = {
  review: `state in ('pending', 'changed') and ${NOT_SNOOZED_SQL} and ${IN_TOWN_SQL}`,
  pending: `state = 'pending' and ${NOT_SNOOZED_SQL} and ${IN_TOWN_SQL}`,
  outside: `state = 'pending' and ${NOT_SNOOZED_SQL} and town_id = ${REGION_ID}`,
  changed: `state = 'changed' and ${NOT_SNOOZED_SQL}`,
  approved: `state = 'approved'`,
  rejected: `state = 'rejected'`,
  snoozed: 'snoozed_until > :now',
  missing: `missing and state in ('approved', 'changed')`,
  all: 'true',
  past: 'true',
};

/** Selects from the events of the towns in `:towns`. `today` is the start of the day in each one's zone. */
const TOWNS_SQL =
  'with town_days (town, today) as materialized (select value ->> 0, value ->> 1 from json_each(:towns))';
const TOWN_EVENTS_SQL = 'town_days cross join event_views v on town_id = town';

function serializeTowns(towns: Town[], { town }: EventFilter, now: number): string {
  const selected = towns.filter(({ id }) => town === undefined || id === town);
  return JSON.stringify(selected.map(({ id, timeZone }) => [id, getDayStartInstant(now, timeZone)]));
}

const DATE_END_SQL = 'coalesce(d.end, d.start + 1)';
const NEXT_START_SQL = `coalesce(iif(series and last_end > today,
  (select min(d.start) from event_dates d where d.event_id = v.event_id and ${DATE_END_SQL} > today), null), first_start)`;

const SELECT_ROW_SQL = `select v.event_id as id, town_id as townId, state, snoozed_until as snoozedUntil, summary,
  d.key, d.start, d.end, all_day as allDay, own, repeat_key as repeatKey,
  (select json_group_array(other_id) ${SUGGESTIONS_SQL}) as suggested`;

interface Row extends Pick<EventRow, 'id' | 'repeatKey' | 'townId' | 'state' | 'start' | 'end'> {
  snoozedUntil: number;
  summary: string;
  key: string;
  allDay: number;
  own: string | null;
  suggested: string;
}

/** An `EventRow` with the fields that only the CLI and the detail view need. */
export interface FullEventRow extends EventRow {
  url: string | null;
  sourceIds: number[];
  /** The likely duplicates of this date. `hasSuggestions` covers its whole row. */
  suggestedIds: number[];
}

function toEventRows(db: Db, rows: Row[], now: number): FullEventRow[] {
  const sql = `select id, ${SOURCE_TITLE_SQL} as name from sources join agenda_sources on source_id = id`;
  const names = new Map(db.all<{ id: number; name: string }>(sql).map(({ id, name }) => [id, name]));
  const repeatRows = loadRepeatRows(
    db,
    rows.flatMap(({ id, repeatKey }) => (repeatKey === null ? [] : id)),
    now,
  );
  // Properties are listed explicitly, as object spread makes the month view of a large town twice as slow.
  return rows.map((row) => {
    const { id, townId, state, start, end, key } = row;
    const summary = decodeJson(row.summary, viewSummarySchema);
    const { credits } = summary;
    const suggestedIds = parseQueryJson<number[]>(row.suggested);
    const repeatRow = repeatRows.get(id);
    const dateOverrides = decodeJson(row.own, dateOverridesSchema);
    return {
      id,
      rowId: repeatRow?.id ?? id,
      repeatKey: row.repeatKey,
      townId,
      state,
      start,
      end,
      allDay: row.allDay === 1,
      dateKey: key,
      status: 'scheduled',
      version: repeatRow?.version ?? summary.version,
      title: summary.title,
      location: summary.location,
      price: summary.price,
      category: summary.category,
      url: summary.url,
      warnings: repeatRow?.warnings ?? summary.warnings,
      fromLayout: summary.fromLayout,
      edited: repeatRow?.edited ?? summary.edited,
      dateCount: repeatRow?.currentDates.length ?? summary.dateCount,
      ...dateOverrides,
      sourceNames: credits.map((credit) => (typeof credit === 'string' ? credit : (names.get(credit) ?? ''))),
      sourceIds: credits.filter((credit) => typeof credit === 'number'),
      suggestedIds,
      hasSuggestions: repeatRow?.hasSuggestions ?? suggestedIds.length > 0,
      snoozedUntil: row.snoozedUntil > now ? row.snoozedUntil : null,
    };
  });
}

/** Returns the events at their next dates, in the order of `ids`. Hidden events are omitted. */
export function getEventRows(db: Db, ids: number[], now: number): FullEventRow[] {
  const rows = db.all<Row>(
    `${TOWNS_SQL} ${SELECT_ROW_SQL} from json_each(:ids) cross join event_views v on v.event_id = value
     cross join town_days on town = town_id
     cross join event_dates d on d.event_id = v.event_id and d.start = ${NEXT_START_SQL} group by v.event_id`,
    { ids: JSON.stringify(ids), towns: serializeTowns(listTownsAndRegion(db), {}, now) },
  );
  const byId = new Map(toEventRows(db, rows, now).map((row) => [row.id, row]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}

export type QueueFilter = EventFilter & { queue: EventQueue };

/** Returns a page of the rows of a queue, in which a row stays to the end of its last day. */
export function listEvents(
  db: Db,
  towns: Town[],
  filter: QueueFilter & { after?: string; limit: number },
  now: number,
): EventList {
  const isPast = filter.queue === 'past';
  const { rowSql, params } = buildFilter(filter);
  const [at = -Infinity, id = 0] = filter.after?.split(':').map(Number) ?? [];
  // Past events are listed in descending order, with the same keyset pagination.
  const found = db.all<{ id: number; at: number }>(
    `${TOWNS_SQL} select min(v.event_id) as id, min(${isPast ? '-first_start' : NEXT_START_SQL}) as at
     from ${TOWN_EVENTS_SQL} where ${QUEUE_CONDITIONS[filter.queue]} ${isPast ? '' : 'and last_end > today'}
     group by ${ROW_KEY_SQL} having ${rowSql} ${isPast ? 'and max(last_end > today) = 0' : ''} and (at, id) > (:at, :id)
     order by at, id limit :limit + 1`,
    { ...params, towns: serializeTowns(towns, filter, now), now, at, id, limit: filter.limit },
  );
  const page = found.slice(0, filter.limit);
  const last = page.at(-1);
  return {
    events: getEventRows(
      db,
      getRowIds(
        db,
        page.map((each) => each.id),
        now,
      ),
      now,
    ),
    next: last && found.length > page.length ? `${last.at}:${last.id}` : null,
  };
}

/** Returns one row for each date that overlaps the span, including past dates. */
export function listDates(db: Db, towns: Town[], filter: QueueFilter & Span, now: number): EventRow[] {
  const { sql, params } = buildFilter(filter);
  const rows = db.all<Row>(
    `${TOWNS_SQL} ${SELECT_ROW_SQL} from ${TOWN_EVENTS_SQL} cross join event_dates d on d.event_id = v.event_id
     where last_end > :from and first_start < :to and ${QUEUE_CONDITIONS[filter.queue]} and ${sql}
     and d.start < :to and ${DATE_END_SQL} > :from order by d.start, v.event_id limit ${MAX_MONTH_DATES}`,
    { ...params, towns: serializeTowns(towns, filter, now), now, from: filter.from, to: filter.to },
  );
  return toEventRows(db, rows, now);
}

/** Counts the rows of each queue. */
export function countEvents(db: Db, town: Town, now: number): Record<EventQueue, number> {
  const counts = EVENT_QUEUES.map(
    (queue) =>
      `count(*) filter (where last_end ${queue === 'past' ? '<=' : '>'} :today and ${QUEUE_CONDITIONS[queue]}) as "${queue}"`,
  );
  return db.get(
    `select ${counts.join()} from (select max(last_end) as last_end, town_id, state, missing, snoozed_until
       from event_views where town_id = :town group by ${ROW_KEY_SQL})`,
    { town: town.id, now, today: getDayStartInstant(now, town.timeZone) },
  ) as Record<EventQueue, number>;
}

/** Returns the ids of all rows that match `filter`, including past ones. Those outside the region need `filter.town`. */
export function listAllRowIds(db: Db, filter: EventFilter & { state?: EventState }, now: number): number[] {
  const { rowSql, params } = buildFilter(filter);
  const ids = db.column<number>(
    `${TOWNS_SQL} select min(v.event_id) from ${TOWN_EVENTS_SQL} where state = coalesce(:state, state)
     ${filter.town === REGION_ID ? '' : `and ${IN_TOWN_SQL}`}
     group by ${ROW_KEY_SQL} having ${rowSql}`,
    {
      ...params,
      towns: serializeTowns(listTownsAndRegion(db), filter, now),
      now,
      state: filter.state ?? null,
    },
  );
  return getRowIds(db, ids, now);
}

export function filterVisibleEventIds(db: Db, ids: number[]): number[] {
  return db.column<number>(
    `select event_id from event_views where event_id in ${JSON_LIST_SQL}`,
    JSON.stringify(ids),
  );
}

/** Returns a superset of the events whose location matches one of `names`. */
export function findEventIdsByVenueNames(db: Db, town: Town, names: string[]): number[] {
  const townWords = tokenizeName(town.name);
  const words = names.map((name) => tokenizeName(name).find((word) => !townWords.includes(word)) ?? '');
  return db.column<number>(
    `select event_id from event_views where town_id = ? and (series or exists (select 1 from json_each(?) where instr(words, value)))`,
    town.id,
    JSON.stringify(words),
  );
}
