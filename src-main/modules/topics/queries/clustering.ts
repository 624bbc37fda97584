import { markChanged } from '../../../platform/database/changes.ts';
import { JSON_LIST_SQL, type Db } from '../../../platform/database/connection.ts';
import { getVisibleSql } from '../../stories/queries/lists.ts';
import { SUMMARY_SQL } from '../../stories/queries/summary-text.ts';
import { MAX_BACKLOG_STORIES, MAX_WINDOW_STORIES } from '../model.ts';

export interface ClusteringState {
  requestedCount: number;
  completedCount: number;
  revision: number;
  lastTopicId: number;
}

export function getClusteringState(db: Db): ClusteringState {
  return db.get<ClusteringState>(
    `select requested_count as requestedCount, completed_count as completedCount, revision, last_topic_id as lastTopicId
     from topic_clustering`,
  ) as ClusteringState;
}

export function requestClustering(db: Db): void {
  db.run('update topic_clustering set requested_count = requested_count + 1');
}

/** Records a change to the topics, which invalidates a clustering run in progress. Returns the new revision. */
export function incrementRevision(db: Db): number {
  markChanged(db, 'topics');
  return db.value<number>('update topic_clustering set revision = revision + 1 returning revision') as number;
}

export function allocateTopicId(db: Db): number {
  return db.value<number>(
    'update topic_clustering set last_topic_id = last_topic_id + 1 returning last_topic_id',
  ) as number;
}

/** Returns `lowestId`, raised if more than `MAX_WINDOW_STORIES` stories have a higher id. */
export function limitWindow(db: Db, lowestId: number): number {
  const sql = 'select story_id from queue where story_id >= ? order by story_id desc limit 1 offset ?';
  return db.value<number>(sql, lowestId, MAX_WINDOW_STORIES - 1) ?? lowestId;
}

interface WindowStory {
  id: number;
  hostId: number;
  groupId: number | null;
  topicId: number | null;
}

/** Returns the visible stories from `lowestId` on that have no stored terms, with texts cut to `textLength`. */
export function listUnclusteredStories(
  db: Db,
  lowestId: number,
  textLength: number,
  ignoredSourceIds: number[],
): (WindowStory & { title: string | null; summary: string | null })[] {
  return db.all(
    `select queue.story_id as id, stories.host_id as hostId, group_id as groupId, topic_id as topicId,
       substr(title, 1, :textLength) as title, substr(${SUMMARY_SQL}, 1, :textLength) as summary
     from queue cross join stories on stories.id = queue.story_id left join topic_members using (story_id)
     where queue.story_id >= :lowestId and queue.story_id not in (select story_id from topic_terms)
       and ${getVisibleSql('queue.story_id')} and source_id not in (select value from json_each(:ignoredSourceIds))
       and (state <> 'archive' or queue.story_id >= coalesce((select story_id from queue where story_id >= :lowestId
         and state = 'archive' order by story_id desc limit 1 offset ${MAX_BACKLOG_STORIES - 1}), 0))
     order by queue.story_id`,
    { lowestId, textLength, ignoredSourceIds: JSON.stringify(ignoredSourceIds) },
  );
}

export function listClusteredStories(db: Db, lowestId: number): (WindowStory & { terms: string })[] {
  return db.all(
    `select story_id as id, topic_terms.host_id as hostId, group_id as groupId, topic_id as topicId, terms
     from topic_terms cross join queue using (story_id) left join topic_members using (story_id)
     where story_id >= ? order by story_id`,
    lowestId,
  );
}

/** Returns the topics with a visible story from `lowestId` on. */
export function listWindowTopics(
  db: Db,
  lowestId: number,
): { id: number; storyCount: number; firstStoryId: number; isPinned: 0 | 1 }[] {
  return db.all(
    `select topic_id as id, count(*) as storyCount, min(story_id) as firstStoryId,
       topic_id in (select topic_id from topic_follows)
         or exists (select 1 from topic_members edited where edited.topic_id = member.topic_id and is_edited) as isPinned
     from topic_members member
     where topic_id in (select topic_id from topic_members where story_id >= ?) and ${getVisibleSql('story_id')}
     group by topic_id`,
    lowestId,
  );
}

/** The lists are JSON, serialized in the worker, so that the writing thread only passes them to SQLite. */
export interface ClusteringResult {
  /** The state that the result was computed from. */
  state: ClusteringState;
  lowestId: number;
  lastTopicId: number;
  /** `[storyId, hostId, terms][]` */
  termsJson: string;
  /** `[storyId, hostId, topicId][]` */
  membersJson: string;
  merges: { topicId: number; mergedTopicIds: number[] }[];
}

/** A story may have been deleted or hidden while the worker ran. */
const NEW_ROWS_SQL = `from json_each(?) cross join queue on story_id = value ->> 0 where ${getVisibleSql('story_id')}`;

/** Stores `result`, unless the topics have changed since it was computed. Clustering then remains due. */
export function saveClusteringResult(db: Db, result: ClusteringResult): void {
  if (getClusteringState(db).revision !== result.state.revision) return;
  const revision = incrementRevision(db);
  db.run(
    'update topic_clustering set completed_count = ?, last_topic_id = ?',
    result.state.requestedCount,
    result.lastTopicId,
  );
  db.run('delete from topic_terms where story_id < ?', result.lowestId);
  db.run(
    `insert or ignore into topic_terms (story_id, host_id, terms) select story_id, value ->> 1, value ->> 2 ${NEW_ROWS_SQL}`,
    result.termsJson,
  );
  db.run(
    `insert or ignore into topic_members (story_id, host_id, topic_id, is_edited, revision)
     select story_id, value ->> 1, value ->> 2, 0, ? ${NEW_ROWS_SQL}`,
    revision,
    result.membersJson,
  );
  for (const { topicId, mergedTopicIds } of result.merges)
    db.run(
      `update topic_members set topic_id = ? where topic_id in ${JSON_LIST_SQL}`,
      topicId,
      JSON.stringify(mergedTopicIds),
    );
}
