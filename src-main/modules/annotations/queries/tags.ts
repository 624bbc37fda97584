import { getTagKey, normalizeTagName, type Tagging } from '../model.ts';
import { markChanged } from '../../../platform/database/changes.ts';
import { includeGroupMembers } from '../../stories/queries/counts.ts';
import { JSON_LIST_SQL, type Db } from '../../../platform/database/connection.ts';
import { indexStory } from '../../stories/queries/search-index.ts';
import { getGroupMemberIdsSql } from '../../stories/queries/badges.ts';

const IS_USED_SQL = 'exists (select 1 from taggings where tag_id = tags.id)';

/** Returns the tags that are on at least one story. */
export function listTags(db: Db): string[] {
  return db.column<string>(`select name from tags where ${IS_USED_SQL} order by key`);
}

/** The tags of a story and of its copies. */
export function listStoryTags(db: Db, storyId: number): Tagging[] {
  return db.all<Tagging>(
    `select tags.name, max(users.name) as "by" from taggings join tags on tags.id = tag_id
     left join users on users.id = user_id where story_id in ${getGroupMemberIdsSql(':storyId')} group by key order by key`,
    { storyId },
  );
}

function findTagId(db: Db, name: string): number | undefined {
  return db.value<number>('select id from tags where key = ?', getTagKey(name));
}

/** For a filter. No tag has the id 0, so an unknown one matches nothing. */
export const getFilterTagId = (db: Db, name: string): number => findTagId(db, name) ?? 0;

function reindexStories(db: Db, ids: number[]): number[] {
  for (const id of ids) indexStory(db, id);
  if (ids.length > 0) markChanged(db, 'notes');
  return ids;
}

/** Adds the tag `name` to `ids`, for a user or, if `userId` is null, for a rule. Returns the changed ids. */
export function addTag(db: Db, ids: readonly number[], name: string, userId: number | null): number[] {
  if (ids.length === 0 || normalizeTagName(name) === '') return [];
  return db.transaction(() => {
    // A tag keeps its spelling while any story has it.
    db.run(
      `insert into tags (key, name) values (?, ?) on conflict do update set name = excluded.name where not ${IS_USED_SQL}`,
      getTagKey(name),
      normalizeTagName(name),
    );
    const changed = db.column<number>(
      `insert into taggings (story_id, tag_id, user_id) select story_id, ?, ? from queue where story_id in ${JSON_LIST_SQL}
       on conflict do update set user_id = excluded.user_id where user_id is null and excluded.user_id is not null
       returning story_id`,
      findTagId(db, name),
      userId,
      JSON.stringify(ids),
    );
    return reindexStories(db, changed);
  });
}

/** Removes the tag `name` from `ids` and their copies. Returns the ids that had it. */
export function removeTag(db: Db, ids: readonly number[], name: string): number[] {
  return db.transaction(() => {
    const changed = db.column<number>(
      `delete from taggings where tag_id = ? and story_id in ${JSON_LIST_SQL} returning story_id`,
      findTagId(db, name) ?? null,
      JSON.stringify(includeGroupMembers(db, ids)),
    );
    return reindexStories(db, changed);
  });
}

export interface StoredTagging {
  name: string;
  /** Null where a rule gave the tag. */
  userId: number | null;
}

/** `key` is a tag name normalized by `getTagKey`. */
export function findTagging(db: Db, storyId: number, key: string): StoredTagging | undefined {
  const sql =
    'select name, user_id as userId from tags join taggings on tag_id = id where story_id = ? and key = ?';
  return db.get(sql, storyId, key);
}

/** Unlike `removeTag`, this leaves the story's copies alone. */
export function deleteTagging(db: Db, storyId: number, name: string): void {
  db.run('delete from taggings where story_id = ? and tag_id = ?', storyId, getFilterTagId(db, name));
  reindexStories(db, [storyId]);
}
