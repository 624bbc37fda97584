import { subtractIds } from '../../../shared/ids.ts';
import { JSON_LIST_SQL, type Db } from '../../../platform/database/connection.ts';

const IS_KEPT_SQL = "queue.state <> 'archive' and queue.state in ('kept', 'snoozed')";

/**
 * The tables whose rows show user activity on a story. Tags added by a rule are excluded, or one broad rule would
 * exempt a whole archive.
 */
const USER_ACTIVITY_SQL = [
  'verdicts work where work.note is not null',
  'notes work where true',
  'taggings work where work.user_id is not null',
  'assignments work where true',
  'handout_stories work where true',
  "comebacks work where (select state from queue back where back.story_id = work.story_id) = 'inbox'",
];

/**
 * SQL over a `queue` row: the story was kept or worked on, so it is exempt from retention cleanup and from source
 * removal.
 */
export const RETENTION_EXEMPT_SQL = `(${IS_KEPT_SQL} or ${USER_ACTIVITY_SQL.map((rows) => `exists (select 1 from ${rows} and work.story_id = queue.story_id)`).join(' or ')})`;

/** Those of `ids` whose group has no story that a user kept or worked on. */
export function filterUntouched(db: Db, ids: number[]): number[] {
  return db.column<number>(
    `select story_id from queue candidate where story_id in ${JSON_LIST_SQL} and not exists (select 1 from queue
       where (queue.story_id = candidate.story_id or queue.group_id = candidate.group_id) and ${RETENTION_EXEMPT_SQL})`,
    JSON.stringify(ids),
  );
}

/** Few stories are exempt, so listing them all is faster than checking each of many `ids`. `ids` must be distinct. */
export function countRetentionExempt(db: Db, ids: number[]): number {
  const exemptIds = db.column<number>(
    `select story_id from queue where ${IS_KEPT_SQL} ${USER_ACTIVITY_SQL.map((rows) => `union all select story_id from ${rows}`).join(' ')}`,
  );
  return ids.length - subtractIds(ids, exemptIds).length;
}
