import type { Db } from '../../../platform/database/connection.ts';
import { getVisibleSql } from '../../stories/queries/lists.ts';
import { parseQueryJson } from '../../../platform/database/stored-json.ts';

export interface KeptRow {
  /** The earliest story of its group. */
  id: number;
  keptAt: number;
}

/** Filters kept rows. `unsent` selects those that have been in no briefing since they were kept. */
export interface KeptFilter {
  since?: number;
  unsent?: boolean;
}

/** SQL for the kept stories, including those that were kept and then requeued after a change. */
const getKeptStoriesSql = (condition: string): string =>
  `select story_id, group_id, at,
     case when story_id in (select story_id from handout_stories) then exists (
       select 1 from handout_stories sent cross join handouts on handouts.id = handout_id
       where sent.story_id = kept.story_id and kind = 'briefing' and handouts.at >= kept.at) else 0 end as is_sent,
     :tagId is null or story_id in (select story_id from taggings where tag_id = :tagId) as has_tag
   from (
     select story_id, group_id, coalesce(at, 0) as at from queue indexed by queue_kept left join verdicts using (story_id)
     where state = 'kept'
     union all
     select story_id, group_id, coalesce(kept_at, 0) from comebacks cross join queue using (story_id) where state = 'inbox'
   ) kept where ${condition} and ${getVisibleSql('kept.story_id')}`;

// Few stories are in a group, and grouping all of them would take twice as long.
const KEPT_ROWS_SQL = `(
  select story_id as id, at as keptAt, is_sent from (${getKeptStoriesSql('group_id is null')}) where has_tag
  union all
  select min(story_id), max(at), max(is_sent) from (${getKeptStoriesSql('group_id is not null')})
  group by group_id having max(has_tag))`;

const getFilterSql = (index: number): string =>
  `keptAt >= :since${index} and not (:unsent${index} and is_sent)`;

const toFilterParams = (filters: KeptFilter[]): Record<string, number> =>
  Object.fromEntries(
    filters.flatMap(({ since = 0, unsent = false }, index) => [
      [`since${index}`, since],
      [`unsent${index}`, Number(unsent)],
    ]),
  );

/** Newest first. */
export function listKeptRows(db: Db, tagId: number | null, filter: KeptFilter): KeptRow[] {
  const sql = `select id, keptAt from ${KEPT_ROWS_SQL} where ${getFilterSql(0)} order by id desc`;
  return db.all<KeptRow>(sql, { tagId, ...toFilterParams([filter]) });
}

/** Returns the number of matching rows for each of `filters`. */
export function countKeptRows(db: Db, tagId: number | null, filters: KeptFilter[]): number[] {
  const counts = filters.map((_, index) => `count(*) filter (where ${getFilterSql(index)})`);
  const sql = `select json_array(${counts.join()}) from ${KEPT_ROWS_SQL}`;
  return parseQueryJson(db.value<string>(sql, { tagId, ...toFilterParams(filters) }) as string);
}

export function countVisibleStories(db: Db, ids: number[]): number {
  const sql = `select count(*) from json_each(?) cross join queue on story_id = value where ${getVisibleSql('queue.story_id')}`;
  return db.value<number>(sql, JSON.stringify(ids)) as number;
}
