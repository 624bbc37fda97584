import { JSON_LIST_SQL, type Db } from '../../../platform/database/connection.ts';
import { getFirstStoryIdAtTime } from '../../stories/model/story.ts';
import { getVisibleSql } from '../../stories/queries/lists.ts';
import { GROWTH_INTERVAL_MS } from '../model.ts';

/** A topic's figures, over its visible stories. */
export interface TopicCounts {
  id: number;
  storyCount: number;
  outletCount: number;
  newOutletCount: number;
  firstStoryId: number;
  lastStoryId: number;
}

function countTopics(db: Db, now: number, topicIdsSql: string, parameter: unknown): TopicCounts[] {
  return db.all(
    `select topic_id as id, sum(story_count) as storyCount, count(*) as outletCount, sum(first_id >= ?) as newOutletCount,
       min(first_id) as firstStoryId, max(last_id) as lastStoryId
     from (select topic_id, count(*) as story_count, min(story_id) as first_id, max(story_id) as last_id
       from topic_members cross join hosts on hosts.id = host_id
       where topic_id in ${topicIdsSql} and ${getVisibleSql('story_id')} group by topic_id, site)
     group by topic_id`,
    getFirstStoryIdAtTime(now - GROWTH_INTERVAL_MS),
    parameter,
  );
}

/** Counts the topics that have a visible story at or after the time `since`. */
export function countRecentTopics(db: Db, now: number, since: number): TopicCounts[] {
  const topicIdsSql = `(select topic_id from topic_members where story_id >= ? and ${getVisibleSql('story_id')})`;
  return countTopics(db, now, topicIdsSql, getFirstStoryIdAtTime(since));
}

/** A topic without visible stories is omitted. */
export function countTopicsById(db: Db, now: number, topicIds: readonly number[]): TopicCounts[] {
  return countTopics(db, now, JSON_LIST_SQL, JSON.stringify(topicIds));
}
