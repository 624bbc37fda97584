import { getDayStartInstant, type EventWarning, type When } from '../model/event.ts';
import type { EventState } from '../model/vetting.ts';
import { JSON_LIST_SQL, type Db } from '../../../platform/database/connection.ts';
import { parseQueryJson } from '../../../platform/database/stored-json.ts';
import { hashToKey } from '../../../shared/hash-keys.ts';
import { listTownsAndRegion } from '../towns/queries.ts';

/** The events of one row have equal values in these columns of `event_views`. */
export const ROW_KEY_SQL = 'coalesce(repeat_key, -event_id), town_id, state, missing, snoozed_until > :now';

/** The visible likely duplicates of the `event_views` row `v`, as `other_id`. */
export const SUGGESTIONS_SQL = `from event_suggestions s join event_views o on o.event_id = other_id
  where s.event_id = v.event_id and other_id not in (select value from json_each(v.summary, '$.distinct'))`;

/** One event among its repeats. */
export interface Repeat extends When {
  id: number;
  version: number;
  state: EventState;
  isUpcoming: boolean;
  warnings: EventWarning[];
  edited: boolean;
  suggestedIds: number[];
}

/** The repeats that are one row, as they have the same state, and are all or none snoozed or missing. */
export interface RepeatRow {
  /** The id of its next date, else of its last. */
  id: number;
  /** Changes whenever a date changes, joins or leaves. A row of one date has that event's version. */
  version: number;
  /** Sorted by start. */
  dates: Repeat[];
  /** The upcoming ones of `dates`, else all. */
  currentDates: Repeat[];
  /** Those of any of `currentDates`. */
  warnings: EventWarning[];
  edited: boolean;
  hasSuggestions: boolean;
  /** `dates`, with the repeats in other rows. */
  repeats: Repeat[];
  /** True for the approved dates that need no attention. Withdrawing them withdraws those that do too. */
  isPublishedRow: boolean;
}

interface StoredRepeat extends Pick<Repeat, 'id' | 'version' | 'state' | 'start' | 'end'> {
  repeatKey: number;
  rowKey: string;
  townId: number;
  lastEnd: number;
  missing: number;
  allDay: number;
  edited: number;
  warnings: string;
  suggested: string;
}

function toRepeatRow(dates: Repeat[], repeats: Repeat[], isMissing: boolean): RepeatRow {
  const upcoming = dates.filter(({ isUpcoming }) => isUpcoming);
  const currentDates = upcoming.length > 0 ? upcoming : dates;
  const { id, version, state } = upcoming[0] ?? dates.at(-1)!;
  return {
    id,
    version:
      dates.length === 1 ? version : hashToKey(dates.map((date) => `${date.id}:${date.version}`).join()),
    dates,
    currentDates,
    warnings: [...new Set(currentDates.flatMap(({ warnings }) => warnings))],
    edited: currentDates.some(({ edited }) => edited),
    hasSuggestions: currentDates.some(({ suggestedIds }) => suggestedIds.length > 0),
    repeats,
    isPublishedRow: state === 'approved' && !isMissing,
  };
}

/** Returns the rows of the events `ids` and of their repeats, by event id. An event without repeats is omitted. */
export function loadRepeatRows(db: Db, ids: number[], now: number): Map<number, RepeatRow> {
  const stored = db.all<StoredRepeat>(
    `select event_id as id, repeat_key as repeatKey, json_array(${ROW_KEY_SQL}) as rowKey, town_id as townId, state,
       missing, last_end as lastEnd, d.start, d.end, all_day as allDay, summary ->> 'version' as version,
       summary ->> 'edited' as edited, summary ->> 'warnings' as warnings,
       (select json_group_array(other_id) ${SUGGESTIONS_SQL}) as suggested
     from event_views v cross join event_dates d using (event_id) where repeat_key in
       (select repeat_key from json_each(:ids) cross join event_views a on a.event_id = value where exists
         (select 1 from event_views b where b.repeat_key = a.repeat_key and b.event_id <> a.event_id))
     order by d.start, id`,
    { ids: JSON.stringify(ids), now },
  );
  const rows = new Map<number, RepeatRow>();
  if (stored.length === 0) return rows;
  const todayByTown = new Map(
    listTownsAndRegion(db).map(({ id, timeZone }) => [id, getDayStartInstant(now, timeZone)]),
  );
  const toRepeat = (each: StoredRepeat): Repeat => ({
    id: each.id,
    version: each.version,
    state: each.state,
    start: each.start,
    end: each.end,
    allDay: each.allDay === 1,
    isUpcoming: each.lastEnd > (todayByTown.get(each.townId) ?? now),
    warnings: parseQueryJson(each.warnings),
    edited: each.edited === 1,
    suggestedIds: parseQueryJson(each.suggested),
  });
  for (const group of Map.groupBy(stored, ({ repeatKey }) => repeatKey).values()) {
    const repeats = group.map(toRepeat);
    for (const indexes of Map.groupBy(group.keys(), (index) => group[index]!.rowKey).values()) {
      const dates = indexes.map((index) => repeats[index]!);
      const row = toRepeatRow(dates, repeats, group[indexes[0]!]!.missing === 1);
      for (const { id } of dates) rows.set(id, row);
    }
  }
  return rows;
}

/** Returns the distinct ids of the rows that the events `ids` are in, in the order of `ids`. */
export function getRowIds(db: Db, ids: number[], now: number): number[] {
  const rows = loadRepeatRows(db, ids, now);
  return [...new Set(ids.map((id) => rows.get(id)?.id ?? id))];
}

/** Returns the ids of all dates of the rows that the events `ids` are in. */
export function expandRows(db: Db, ids: number[], now: number): number[] {
  const rows = loadRepeatRows(db, ids, now);
  return [...new Set(ids.flatMap((id) => rows.get(id)?.dates.map((date) => date.id) ?? id))];
}

/** Returns the ids of each group of repeats that has one of the events `ids`, if any of the group has a decision. */
export function listDecidedRepeatGroups(db: Db, ids: number[]): number[][] {
  const groups = db.column<string>(
    `select json_group_array(event_id) from event_views cross join events on id = event_id
     where repeat_key in (select repeat_key from event_views where event_id in ${JSON_LIST_SQL})
     group by repeat_key having count(*) > 1 and max(decision <> '{}')`,
    JSON.stringify(ids),
  );
  return groups.map((json) => parseQueryJson<number[]>(json));
}

/** Returns the event `id` with its repeats in any state, including those that an exclusion hides. */
export function listRepeatIds(db: Db, id: number): number[] {
  return db.column<number>(
    `select :id union select b.event_id from event_views a join event_views b using (repeat_key) where a.event_id = :id
     union select coalesce(e.merged_into, e.id) from event_listings a
       join event_listings b using (title_key, source_id, place_key, series) join events e on e.id = b.event_id
       where a.event_id = :id and not series and not exists (select 1 from event_views where event_id = :id)`,
    { id },
  );
}
