import type { Assignment } from '../accounts/model.ts';
import { markChanged } from '../../platform/database/changes.ts';
import { includeGroupMembers } from '../stories/queries/counts.ts';
import { JSON_LIST_SQL, type Db } from '../../platform/database/connection.ts';
import { getVisibleSql } from '../stories/queries/lists.ts';
import { getGroupMemberIdsSql } from '../stories/queries/badges.ts';

/** A group has at most one assignment, stored on the story that was chosen. */
export interface AssignmentRecord {
  storyId: number;
  userId: number;
  byId: number;
  at: number;
}

/** The assignment of each story's group, by story id. */
export function getGroupAssignments(db: Db, ids: number[]): Map<number, AssignmentRecord> {
  const rows = db.all<AssignmentRecord & { id: number }>(
    `select value as id, story_id as storyId, user_id as userId, by_id as byId, at
     from json_each(?) cross join assignments where story_id in (select value union
       select copy.story_id from queue own cross join queue copy using (group_id) where own.story_id = value)`,
    JSON.stringify(ids),
  );
  return new Map(rows.map(({ id, ...record }) => [id, record]));
}

/** Deletes the assignments of the groups of `ids`, then inserts `records`. */
export function replaceAssignments(db: Db, ids: number[], records: AssignmentRecord[]): void {
  db.transaction(() => {
    db.run(
      `delete from assignments where story_id in ${JSON_LIST_SQL}`,
      JSON.stringify(includeGroupMembers(db, ids)),
    );
    for (const record of records) {
      db.run(
        `replace into assignments (story_id, user_id, by_id, at)
         select story_id, :userId, :byId, :at from queue where story_id = :storyId`,
        record,
      );
    }
    markChanged(db, 'stories');
  });
}

export function findAssignment(db: Db, storyId: number): Assignment | undefined {
  return db.get<Assignment>(
    `select user_id as userId, assignee.name, assigner.name as "by", at from assignments
     join users assignee on assignee.id = user_id join users assigner on assigner.id = by_id where story_id in ${getGroupMemberIdsSql(':storyId')}`,
    { storyId },
  );
}

/** Assignments of spiked, duplicate and hidden stories are not open. */
const OPEN_ASSIGNMENTS_SQL = `from assignments cross join queue using (story_id)
  where user_id = :userId and state not in ('spiked', 'duplicate') and ${getVisibleSql('assignments.story_id')}`;

export function listAssignedStoryIds(
  db: Db,
  page: { userId: number; before: number; limit: number },
): number[] {
  return db.column<number>(
    `select story_id ${OPEN_ASSIGNMENTS_SQL} and story_id < :before order by 1 desc limit :limit`,
    page,
  );
}

/** `givenAt` is when another user last assigned a story to `userId`. */
export function getAssignmentSummary(db: Db, userId: number): { count: number; givenAt: number | null } {
  const sql = `select count(*) as count, max(at) filter (where by_id <> user_id) as givenAt ${OPEN_ASSIGNMENTS_SQL}`;
  return db.get(sql, { userId }) as { count: number; givenAt: number | null };
}
