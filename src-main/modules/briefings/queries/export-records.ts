import type { StoryExportRecord } from '../model.ts';
import { markChanged } from '../../../platform/database/changes.ts';
import { JSON_LIST_SQL, type Db } from '../../../platform/database/connection.ts';

export function recordStoryExport(
  db: Db,
  storyExport: Omit<StoryExportRecord, 'by'> & { userId: number },
  ids: number[],
): void {
  db.transaction(() => {
    const { lastInsertRowid } = db.run(
      'insert into handouts (kind, format, user_id, at) values (:kind, :format, :userId, :at)',
      storyExport,
    );
    db.run(
      `insert into handout_stories (story_id, handout_id)
       select story_id, ? from queue where story_id in ${JSON_LIST_SQL}`,
      lastInsertRowid,
      JSON.stringify(ids),
    );
    markChanged(db, 'notes');
  });
}

/**
 * Returns the citations and briefings that contained any of `ids`, newest first. Erasing a story deletes its link to
 * them.
 */
export function listStoryExports(db: Db, ids: readonly number[]): StoryExportRecord[] {
  return db.all<StoryExportRecord>(
    `select kind, format, name as "by", at from handouts join users on users.id = user_id
     where handouts.id in (select handout_id from handout_stories where story_id in ${JSON_LIST_SQL})
     order by handouts.id desc`,
    JSON.stringify(ids),
  );
}
