import { MAX_VERSIONS, type Version, type StoryText } from './model.ts';
import { includeGroupMembers } from '../stories/queries/counts.ts';
import { JSON_LIST_SQL, type Db } from '../../platform/database/connection.ts';
import { SOURCE_TITLE_SQL } from '../sources/queries/sources.ts';
import { SUMMARY_SQL } from '../stories/queries/summary-text.ts';
import { getVisibleSql } from '../stories/queries/lists.ts';
import { IS_REQUEUED_SQL, getGroupMemberIdsSql } from '../stories/queries/badges.ts';

/** SQL over a `stories` row: when its current text was first read. */
const TEXT_SEEN_AT_SQL =
  'coalesce((select max(replaced_at) from versions where story_id = stories.id), stories.seen_at)';

/** Stores the title and summary that a source has just replaced. */
export function saveVersion(db: Db, storyId: number, { title, summary }: StoryText, now: number): void {
  db.run(
    `insert into versions (story_id, seen_at, replaced_at, title, summary)
     select id, ${TEXT_SEEN_AT_SQL}, ?, ?, ? from stories where id = ?`,
    now,
    title,
    summary,
    storyId,
  );
  db.run(
    `delete from versions where id in (select id from versions where story_id = :storyId
       and id > (select min(id) from versions where story_id = :storyId) order by id desc limit -1 offset ${MAX_VERSIONS - 1})`,
    { storyId },
  );
}

export function hasEarlierVersion(db: Db, storyId: number, { title, summary }: StoryText): boolean {
  const sql = 'select 1 from versions where story_id = ? and title is ? and summary is ?';
  return db.value(sql, storyId, title, summary) !== undefined;
}

/** Oldest first, ending with the current version. */
export function listStoryTextVersions(db: Db, storyId: number): Version[] {
  return [
    ...db.all<Version>(
      'select seen_at as seenAt, title, summary from versions where story_id = ? order by id',
      storyId,
    ),
    ...db.all<Version>(
      `select ${TEXT_SEEN_AT_SQL} as seenAt, title, ${SUMMARY_SQL} as summary from stories where id = ?`,
      storyId,
    ),
  ];
}

/**
 * Records the keep verdict of those `ids` that are kept, and of their copies, in `comebacks`. Returns all recorded ids.
 */
export function saveRequeuedStories(db: Db, ids: number[], now: number): number[] {
  const kept = db.column<number>(
    `select story_id from queue where story_id in ${JSON_LIST_SQL} and +state = 'kept' and ${getVisibleSql('queue.story_id')}`,
    JSON.stringify(ids),
  );
  return db.column<number>(
    `replace into comebacks (story_id, at, kept_by, kept_at)
     select story_id, ?, user_id, at from queue left join verdicts using (story_id)
     where story_id in ${JSON_LIST_SQL} returning story_id`,
    now,
    JSON.stringify(includeGroupMembers(db, kept)),
  );
}

interface StoredRequeue {
  at: number;
  keptBy: string | null;
  keptAt: number | null;
}

export function findRequeue(db: Db, storyId: number): StoredRequeue | undefined {
  return db.get<StoredRequeue>(
    `select at, name as keptBy, kept_at as keptAt from comebacks left join users on users.id = kept_by
     where story_id in ${getGroupMemberIdsSql(':storyId')}
       and exists (select 1 from queue where story_id = :storyId and ${IS_REQUEUED_SQL})
     order by at desc, kept_at desc limit 1`,
    { storyId },
  );
}

/** Returns those of a story and its copies that were rewritten at or after `since`, each with its text before that. */
export function listRewritesSince(
  db: Db,
  storyId: number,
  since: number,
): (StoryText & { storyId: number; source: string })[] {
  return db.all(
    `select story_id as storyId, ${SOURCE_TITLE_SQL} as source, versions.title, versions.summary
     from versions cross join stories on stories.id = story_id cross join sources on sources.id = source_id
     where versions.id in (select min(id) from versions
       where story_id in ${getGroupMemberIdsSql(':storyId')} and replaced_at >= :since group by story_id)
     order by story_id <> :storyId, story_id`,
    { storyId, since },
  );
}

/** Returns the ids of the inbox rows that were kept and then requeued, newest first. */
export function listRequeuedRowIds(db: Db): number[] {
  return db.column<number>(
    `select min(story_id) from comebacks cross join queue using (story_id)
     where state = 'inbox' and ${getVisibleSql('queue.story_id')} group by coalesce(group_id, story_id) order by 1 desc`,
  );
}
