import { markChanged } from '../../../platform/database/changes.ts';
import type { Db } from '../../../platform/database/connection.ts';
import { getVisibleSql } from '../../stories/queries/lists.ts';

export function listOwnSourceIds(db: Db): number[] {
  return db.column(
    'select id from own_sources cross join sources on id = source_id where removed_at is null',
  );
}

export function saveOwnSource(db: Db, sourceId: number, isOwn: boolean): void {
  db.run(
    isOwn
      ? 'insert or ignore into own_sources (source_id) values (?)'
      : 'delete from own_sources where source_id = ?',
    sourceId,
  );
  markChanged(db, 'topics');
}

/** Returns the topics with a visible story, from `lowestId` on, that one of the newsroom's own sources lists. */
export function getCoveredTopicIds(db: Db, lowestId: number): Set<number> {
  return new Set(
    db.column<number>(
      `select topic_id from listings cross join topic_members using (story_id)
       where source_id in (select source_id from own_sources) and story_id >= ? and ${getVisibleSql('story_id')}`,
      lowestId,
    ),
  );
}
