import { JSON_LIST_SQL, type Db } from '../../../platform/database/connection.ts';
import { SOURCE_TITLE_SQL } from '../../sources/queries/sources.ts';
import type { StoryState } from '../../stories/model/story.ts';
import { getVisibleSql } from '../../stories/queries/lists.ts';
import type { TimelineEntry } from '../model.ts';

/** Returns the topic of each of `storyIds` that shares it with another visible story. */
export function getTopicIdsByStory(db: Db, storyIds: readonly number[]): Map<number, number> {
  const rows = db.all<{ storyId: number; topicId: number }>(
    `select story_id as storyId, topic_id as topicId from topic_members member
     where story_id in ${JSON_LIST_SQL} and ${getVisibleSql('member.story_id')} and exists (select 1 from topic_members other
       where other.topic_id = member.topic_id and other.story_id <> member.story_id and ${getVisibleSql('other.story_id')})`,
    JSON.stringify(storyIds),
  );
  return new Map(rows.map(({ storyId, topicId }) => [storyId, topicId]));
}

export interface Membership {
  storyId: number;
  topicId: number;
  /** A user split or joined the story's topic. */
  isEdited: 0 | 1;
}

/** Returns all members, hidden ones too, of the topics that contain one of `storyIds`. */
export function listRelatedMemberships(db: Db, storyIds: readonly number[]): Membership[] {
  return db.all(
    `select story_id as storyId, topic_id as topicId, is_edited as isEdited from topic_members
     where topic_id in (select topic_id from topic_members where story_id in ${JSON_LIST_SQL})`,
    JSON.stringify(storyIds),
  );
}

/** A story that had no topic gets revision 0: one that a user adds is not news to the topic's followers. */
export function saveMembership(db: Db, membership: Membership): void {
  db.run(
    `insert into topic_members (story_id, topic_id, host_id, is_edited, revision)
     select id, :topicId, host_id, :isEdited, 0 from stories where id = :storyId
     on conflict do update set topic_id = excluded.topic_id, is_edited = excluded.is_edited`,
    membership,
  );
}

export function deleteMembership(db: Db, storyId: number): void {
  db.run('delete from topic_members where story_id = ?', storyId);
}

export function filterVisibleStoryIds(db: Db, storyIds: readonly number[]): number[] {
  return db.column(
    `select story_id from queue where story_id in ${JSON_LIST_SQL} and ${getVisibleSql('story_id')}`,
    JSON.stringify(storyIds),
  );
}

export interface TopicMember extends TimelineEntry {
  topicId: number;
  image: string | null;
  state: StoryState;
}

/** Returns the visible stories of each topic, earliest first. A missing or future date counts as the time of arrival. */
export function getVisibleMembers(db: Db, topicIds: readonly number[]): Map<number, TopicMember[]> {
  const members = db.all<TopicMember>(
    `select topic_id as topicId, story_id as storyId, hosts.site, ${SOURCE_TITLE_SQL} as sourceTitle,
       min(coalesce(published_at, seen_at), seen_at) as time, stories.title, image, state
     from topic_members cross join queue using (story_id) cross join stories on stories.id = story_id
       cross join hosts on hosts.id = stories.host_id cross join sources on sources.id = source_id
     where topic_id in ${JSON_LIST_SQL} and ${getVisibleSql('story_id')} order by time, story_id`,
    JSON.stringify(topicIds),
  );
  return Map.groupBy(members, ({ topicId }) => topicId);
}
