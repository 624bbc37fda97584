import type { StoryCounts } from '../model/story.ts';
import { markDaysChanged } from './changed-days.ts';
import { markChanged } from '../../../platform/database/changes.ts';
import { JSON_LIST_SQL, type Db } from '../../../platform/database/connection.ts';

/** The `queue` rows of a JSON list of distinct ids. For a long list, a join costs half as much as `in`. */
export const QUEUE_ROWS_SQL = 'json_each(?) cross join queue on story_id = value';

/** Returns the members of every group that contains one of `ids`. */
function listGroupMemberIds(db: Db, ids: readonly number[]): number[] {
  return db.column<number>(
    `select story_id from queue where group_id in (select group_id from ${QUEUE_ROWS_SQL} where group_id is not null)`,
    JSON.stringify(ids),
  );
}

/**
 * Returns `ids` plus the other members of their groups, without duplicates. A group is one list row and has one state.
 */
export function includeGroupMembers(db: Db, ids: readonly number[]): number[] {
  return [...new Set([...ids, ...listGroupMemberIds(db, ids)])];
}

/** Stories that contribute to the same counters. `sourceIds` is a JSON array of source ids. */
interface CountGroup {
  state: string;
  groupId: number | null;
  sourceIds: string;
  stories: number;
}

/** Aggregates the counted stories among `ids`, so that later steps process few rows. */
function groupCountRows(db: Db, ids: readonly number[]): CountGroup[] {
  if (ids.length === 0) return [];
  return db.all<CountGroup>(
    `select state, group_id as groupId, count(*) as stories,
       iif(state = 'inbox', (select json_group_array(source_id) from listings where story_id = value), '[]') as sourceIds
     from ${QUEUE_ROWS_SQL} where +state in ('inbox', 'kept', 'snoozed')
       and (value not in (select story_id from hidden) or value in (select story_id from still_counted))
     group by sourceIds, group_id, state`,
    JSON.stringify(ids),
  );
}

function addToCounts(db: Db, countGroups: CountGroup[], sign: 1 | -1): void {
  if (countGroups.length === 0) return;
  db.run(
    `with count_groups as materialized (
       select value ->> 'state' as state, value ->> 'groupId' as group_id, value ->> 'sourceIds' as source_ids,
         value ->> 'stories' as stories from json_each(?)
     ), listed as materialized (
       select count_groups.*, sources.id as source_id, folder_id
       from count_groups, json_each(source_ids) cross join sources on sources.id = value
     ), scoped as (
       select 0 as scope, state, group_id, source_ids, stories from count_groups
       union select source_id, state, group_id, source_ids, stories from listed
       union select -folder_id, state, group_id, source_ids, stories from listed where folder_id is not null
     )
     insert into counts (scope, state, n)
     select scope, state, ? * (sum(iif(group_id is null, stories, 0)) + count(distinct group_id))
     from scoped where true group by scope, state
     on conflict do update set n = n + excluded.n`,
    JSON.stringify(countGroups),
    BigInt(sign),
  );
}

/** Adds (`sign` 1) or subtracts (`sign` -1) whole groups in the stored counts. `ids` must be distinct. */
export function adjustCounts(db: Db, ids: readonly number[], sign: 1 | -1): void {
  addToCounts(db, groupCountRows(db, ids), sign);
}

/**
 * Wraps every change to a story's state, group, listings or visibility, and updates the counts incrementally without
 * scanning the archive. Only `hideStories` may defer the update. `change` receives `ids` plus their group members.
 */
export function withCountUpdate<Result>(
  db: Db,
  ids: readonly number[],
  change: (ids: number[]) => Result,
): Result {
  return db.transaction(() => {
    const affected = includeGroupMembers(db, ids);
    adjustCounts(db, affected, -1);
    const result = change(affected);
    adjustCounts(db, affected, 1);
    markDaysChanged(db, affected);
    markChanged(db, 'stories');
    return result;
  });
}

/** Only a group can keep its row when a story is hidden, so only grouped stories are counted both before and after. */
function hideAndDecrementCounts(db: Db, ids: readonly number[]): void {
  db.transaction(() => {
    markDaysChanged(db, ids);
    const countGroups = groupCountRows(db, ids);
    addToCounts(
      db,
      countGroups.filter(({ groupId }) => groupId === null),
      -1,
    );
    const groupIds = JSON.stringify(countGroups.flatMap(({ groupId }) => groupId ?? []));
    withCountUpdate(
      db,
      db.column<number>(`select story_id from queue where group_id in ${JSON_LIST_SQL}`, groupIds),
      () => {
        db.run('insert or ignore into hidden (story_id) select value from json_each(?)', JSON.stringify(ids));
        db.run(`delete from still_counted where story_id in ${JSON_LIST_SQL}`, JSON.stringify(ids));
      },
    );
  });
}

/** Subtracting this many stories from the counts takes about 20 ms. */
export const HIDDEN_COUNT_BATCH_SIZE = 2500;

/**
 * Hides the distinct `ids` from every list immediately. Above `HIDDEN_COUNT_BATCH_SIZE`, the count update is deferred
 * to `flushHiddenCounts`.
 */
export function hideStories(db: Db, ids: readonly number[]): void {
  if (ids.length <= HIDDEN_COUNT_BATCH_SIZE) return hideAndDecrementCounts(db, ids);
  db.transaction(() => {
    const idsJson = JSON.stringify(ids);
    db.run(
      `insert into still_counted (story_id)
       select value from json_each(?) where value not in (select story_id from hidden)`,
      idsJson,
    );
    db.run('insert or ignore into hidden (story_id) select value from json_each(?)', idsJson);
    markDaysChanged(db, ids);
    markChanged(db, 'stories');
  });
}

export function hasHiddenInCounts(db: Db): boolean {
  return db.value('select 1 from still_counted') !== undefined;
}

/** Subtracts the next batch of hidden stories from the counts. */
export function flushHiddenCounts(db: Db): void {
  db.transaction(() =>
    hideAndDecrementCounts(
      db,
      db.column<number>(`select story_id from still_counted limit ${HIDDEN_COUNT_BATCH_SIZE}`),
    ),
  );
}

export function getStoryCounts(db: Db): StoryCounts {
  const counts: StoryCounts = { inbox: 0, kept: 0, snoozed: 0, sources: {}, folders: {} };
  const rows = db.all<{ scope: number; state: 'inbox' | 'kept' | 'snoozed'; n: number }>(
    'select scope, state, n from counts where n > 0',
  );
  for (const { scope, state, n } of rows) {
    if (scope === 0) counts[state] = n;
    else counts[scope > 0 ? 'sources' : 'folders'][Math.abs(scope)] = n;
  }
  return counts;
}

/** Like `withCountUpdate`, for a change to a source that affects all its inbox stories, such as its folder. */
export function withSourceCountUpdate(db: Db, sourceId: number, applyChange: () => void): void {
  const inboxIds = db.column<number>(
    "select story_id from listings where source_id = ? and story_state <> 'archive' and story_state = 'inbox'",
    sourceId,
  );
  withCountUpdate(db, inboxIds, applyChange);
}
