import { ProblemError } from '../../../shared/problem.ts';
import type { Decision, EventRecord, Member } from '../vetting/rules/record.ts';
import { JSON_LIST_SQL, type Db } from '../../../platform/database/connection.ts';
import { decodeJson } from '../../../platform/database/stored-json.ts';
import { decisionSchema, listingSchema } from './schemas.ts';

interface Row {
  id: number;
  headId: number;
  townId: number;
  version: number;
  sourceId: number | null;
  missingSince: number | null;
  decision: string;
  listing: string | null;
}

const SELECT_MEMBERS_SQL = `select id, coalesce(merged_into, id) as headId, town_id as townId, version, source_id as sourceId,
  missing_since as missingSince, decision, listing from events left join event_listings on event_id = id`;

function toMember({ id, sourceId, missingSince, decision, listing }: Row): Member {
  return {
    id,
    sourceId,
    missingSince,
    decision: decodeJson(decision, decisionSchema),
    listing: listing === null ? null : decodeJson(listing, listingSchema),
  };
}

export function findMember(db: Db, id: number): Member | undefined {
  const row = db.get<Row>(`${SELECT_MEMBERS_SQL} where id = ?`, id);
  return row && toMember(row);
}

/** Returns the distinct head ids of the events that the members `ids` belong to. */
export function getHeadIds(db: Db, ids: number[]): number[] {
  return db.column<number>(
    `select distinct coalesce(merged_into, id) from events where id in ${JSON_LIST_SQL}`,
    JSON.stringify(ids),
  );
}

/** Loads the events that the members `ids` belong to, including hidden ones. */
export function loadEventRecords(db: Db, ids: number[]): EventRecord[] {
  const heads = JSON.stringify(getHeadIds(db, ids));
  const others = Map.groupBy(
    db.all<Row>(
      `${SELECT_MEMBERS_SQL} where merged_into in ${JSON_LIST_SQL} order by decision ->> '$.merged.position', id`,
      heads,
    ),
    (row) => row.headId,
  );
  return db.all<Row>(`${SELECT_MEMBERS_SQL} where id in ${JSON_LIST_SQL}`, heads).map((head) => ({
    id: head.id,
    townId: head.townId,
    version: head.version,
    members: [toMember(head), ...(others.get(head.id) ?? []).map(toMember)],
  }));
}

/** `loadEventRecords` for user-supplied ids. Throws `eventUnknown` if an event is missing or hidden. */
export function getVisibleEventRecords(db: Db, ids: number[]): EventRecord[] {
  const unknown = db.value<number>(
    `select value from json_each(?) where not exists
       (select 1 from events join event_views on event_id = coalesce(merged_into, events.id) where events.id = value)`,
    JSON.stringify(ids),
  );
  if (unknown !== undefined) throw new ProblemError('eventUnknown', { id: unknown });
  return loadEventRecords(db, ids);
}

export function getVisibleEventRecord(db: Db, id: number): EventRecord {
  return getVisibleEventRecords(db, [id])[0] as EventRecord;
}

export function readDecisions(db: Db, ids: number[]): Map<number, Decision> {
  const sql = `select id, decision from events where id in ${JSON_LIST_SQL}`;
  const rows = db.all<Pick<Row, 'id' | 'decision'>>(sql, JSON.stringify(ids));
  return new Map(rows.map(({ id, decision }) => [id, decodeJson(decision, decisionSchema)]));
}

export function listMergedIds(db: Db, headId: number): number[] {
  return db.column('select id from events where merged_into = ?', headId);
}

export function saveDecision(db: Db, id: number, decision: Decision): void {
  db.run(
    'update events set decision = ?, merged_into = ? where id = ?',
    JSON.stringify(decision),
    decision.merged?.into ?? null,
    id,
  );
}

export function listTownEventIds(db: Db, townId: number): number[] {
  return db.column<number>('select id from events where town_id = ?', townId);
}

/** Moves the members `ids` to a town, where their duplicates must be searched again. The caller refreshes them. */
export function saveEventTown(db: Db, ids: number[], townId: number): void {
  const params = { ids: JSON.stringify(ids), townId };
  const idsSql = '(select value from json_each(:ids))';
  db.run(`update events set town_id = :townId where id in ${idsSql}`, params);
  db.run(`update event_views set town_id = :townId, matched = 0 where event_id in ${idsSql}`, params);
  db.run(`delete from event_suggestions where event_id in ${idsSql} or other_id in ${idsSql}`, params);
}
