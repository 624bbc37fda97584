import { JSON_LIST_SQL, type Db } from '../../../platform/database/connection.ts';
import type { StoryState } from '../model/story.ts';
import { getTriageStates, saveTriageStates } from './verdicts.ts';
import { parseQueryJson } from '../../../platform/database/stored-json.ts';

export interface GroupMember {
  id: number;
  sourceId: number;
  state: StoryState;
}

/** A story's group, earliest first, hidden stories included. A story in no group is its only member. */
export function listGroupMembers(db: Db, storyId: number): GroupMember[] {
  // Without `+`, SQLite would prepare the join again for each id.
  return db.all<GroupMember>(
    `select id, source_id as sourceId, state from queue join stories on id = story_id
     where story_id = +:storyId or group_id = (select group_id from queue where story_id = +:storyId) order by id`,
    { storyId },
  );
}

/** Splits `ids` by their current group. */
export function partitionByGroup(db: Db, ids: number[]): number[][] {
  const sql = `select json_group_array(story_id) from queue where story_id in ${JSON_LIST_SQL} group by coalesce(group_id, -story_id)`;
  return db.column<string>(sql, JSON.stringify(ids)).map((members) => parseQueryJson(members));
}

/**
 * Copies the state, verdict with note, insert sequence and read states of `originId` to `id`. Call it within
 * `withCountUpdate`.
 */
export function copyTriageState(db: Db, id: number, originId: number): void {
  const ids = { id, originId };
  saveTriageStates(
    db,
    getTriageStates(db, [originId]).map((triageState) => ({ ...triageState, id })),
  );
  db.run(
    'update queue set arrival = (select arrival from queue where story_id = :originId) where story_id = :id',
    ids,
  );
  db.run(
    'replace into reads (story_id, user_id, read) select :id, user_id, read from reads where story_id = :originId',
    ids,
  );
}
