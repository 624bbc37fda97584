import type { Duplicate } from '../model/duplicates.ts';
import { DAY } from '../../../shared/units.ts';
import { areInDifferentRooms, areMarkedDistinct } from '../vetting/rules/distinctness.ts';
import { canMergeAutomatically, mergeRecords } from '../vetting/rules/merging.ts';
import { hasSeries } from '../vetting/rules/occurrences.ts';
import type { EventRecord, TownContext } from '../vetting/rules/record.ts';
import { JSON_LIST_SQL, type Db } from '../../../platform/database/connection.ts';
import { saveDecisions } from './actions.ts';
import { filterVisibleEventIds } from './lists.ts';
import { loadEventRecords } from './records.ts';

/** Selects a town's events that end after `from`. */
export interface TownPeriod {
  townId: number;
  from: number;
}

export interface CandidateRow {
  id: number;
  identity: number;
  /** A `Candidate` as JSON, which passes to a worker far faster than objects do. */
  json: string;
}

const SELECT_CANDIDATE_SQL = `select event_id as id, identity, json_object('id', event_id, 'title', summary ->> 'title',
  'location', summary ->> 'location', 'url', summary ->> 'url', 'venueId', summary ->> 'venueId',
  'sourceId', summary ->> '$.credits[0]',
  'dates', json((select json_group_array(json_object('start', start, 'allDay', json(iif(all_day, 'true', 'false'))))
    from event_dates d where d.event_id = v.event_id and coalesce(d.end, d.start) >= :from))) as json`;
const RANGE_SQL = 'town_id = :townId and last_end > :from';

/** Returns the events that are new, or whose title, location or start has changed, since the last duplicate search. */
export function listUnmatchedEvents(db: Db, range: TownPeriod): CandidateRow[] {
  const sql = `${SELECT_CANDIDATE_SQL} from event_views v indexed by event_views_unmatched
    where ${RANGE_SQL} and matched <> identity order by id`;
  return db.all(sql, range);
}

/** The events already matched that have a date on one of these days, counted in UTC from 1970. */
export function listEventsOnDays(db: Db, range: TownPeriod, days: number[]): CandidateRow[] {
  const sql = `${SELECT_CANDIDATE_SQL} from event_views v not indexed where ${RANGE_SQL} and matched = identity
    and exists (select 1 from event_dates d where d.event_id = v.event_id and d.start / ${DAY} in (select value from json_each(:days)))
    order by id`;
  return db.all(sql, { ...range, days: JSON.stringify(days) });
}

export function listEventDays(db: Db, ids: number[]): number[] {
  return db.column(
    `select distinct start / ${DAY} from event_dates where event_id in ${JSON_LIST_SQL}`,
    JSON.stringify(ids),
  );
}

/** Returns the pair in merge order, or null if a merge would override an editor's decision. */
function selectMergeOrder(
  newEvent: EventRecord,
  known: EventRecord,
  context: TownContext,
): [into: EventRecord, other: EventRecord] | null {
  if (canMergeAutomatically(known, newEvent, context)) return [known, newEvent];
  const isReversible =
    hasSeries(newEvent) === hasSeries(known) && canMergeAutomatically(newEvent, known, context);
  return isReversible ? [newEvent, known] : null;
}

/** Merges a certain match and suggests a likely one, unless an editor has marked the two as distinct. */
export function storeDuplicate(
  db: Db,
  { id, of, certain }: Duplicate,
  now: number,
  context: TownContext,
): void {
  const [[newEvent], [known]] = [loadEventRecords(db, [id]), loadEventRecords(db, [of])];
  if (!newEvent || !known || filterVisibleEventIds(db, [newEvent.id, known.id]).length < 2) return;
  if (areMarkedDistinct(newEvent, known)) return;
  const order =
    certain && !areInDifferentRooms(newEvent, known) ? selectMergeOrder(newEvent, known, context) : null;
  if (order) {
    saveDecisions(db, mergeRecords(...order, { userId: null, at: now }, context));
  } else {
    db.run('insert or ignore into event_suggestions (event_id, other_id) values (:a, :b), (:b, :a)', {
      a: newEvent.id,
      b: known.id,
    });
  }
}

/** Deletes the duplicate suggestions that involve `ids`, which are stale after the events changed. */
export function deleteSuggestions(db: Db, ids: number[]): void {
  const idsJson = JSON.stringify(ids);
  db.run(
    `delete from event_suggestions where event_id in ${JSON_LIST_SQL} or other_id in ${JSON_LIST_SQL}`,
    idsJson,
    idsJson,
  );
}

export function markMatched(db: Db, { id, identity }: CandidateRow): void {
  db.run('update event_views set matched = ? where event_id = ?', identity, id);
}
