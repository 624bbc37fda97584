import { JSON_LIST_SQL, type Db } from '../../../platform/database/connection.ts';
import { getVisibleSql } from '../../stories/queries/lists.ts';

export function listFollowedTopicIds(db: Db, userId: number): number[] {
  return db.column('select topic_id from topic_follows where user_id = ?', userId);
}

/** `revision` is the current one: only stories added later are new to the user. */
export function insertFollow(db: Db, topicId: number, userId: number, revision: number): void {
  db.run(
    'insert or ignore into topic_follows (topic_id, user_id, revision) values (?, ?, ?)',
    topicId,
    userId,
    revision,
  );
}

export function deleteFollow(db: Db, topicId: number, userId: number): void {
  db.run('delete from topic_follows where topic_id = ? and user_id = ?', topicId, userId);
}

export function listFollows(db: Db, topicIds: number[]): { topicId: number; userId: number }[] {
  return db.all(
    `select topic_id as topicId, user_id as userId from topic_follows where topic_id in ${JSON_LIST_SQL}`,
    JSON.stringify(topicIds),
  );
}

export interface FollowedStory {
  topicId: number;
  /** A user who followed the topic before the story entered it. */
  userId: number;
  storyId: number;
}

/** Omits hidden stories and a new source's archived backlog. */
export function listFollowedStories(db: Db, afterRevision: number, upToRevision: number): FollowedStory[] {
  return db.all(
    `select topic_id as topicId, user_id as userId, story_id as storyId
     from topic_follows cross join topic_members member using (topic_id) cross join queue using (story_id)
     where member.revision > max(topic_follows.revision, ?) and member.revision <= ?
       and state <> 'archive' and ${getVisibleSql('story_id')}
     order by story_id`,
    afterRevision,
    upToRevision,
  );
}
