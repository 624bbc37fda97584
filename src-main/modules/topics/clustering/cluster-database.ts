import { Db } from '../../../platform/database/connection.ts';
import { getWindowStartId } from '../model.ts';
import {
  getClusteringState,
  limitWindow,
  listClusteredStories,
  listUnclusteredStories,
  listWindowTopics,
  type ClusteringResult,
} from '../queries/clustering.ts';
import { clusterStories, type ClusteringStory, type ExistingTopic } from './cluster-stories.ts';
import { extractTerms, MAX_TEXT_LENGTH, serializeTerms } from './terms.ts';

type StoredStory = Omit<ClusteringStory, 'topic'> & { topicId: number | null };

function loadNewStories(db: Db, lowestId: number, documentSourceIds: number[]): StoredStory[] {
  return listUnclusteredStories(db, lowestId, MAX_TEXT_LENGTH, documentSourceIds).flatMap(
    ({ id, hostId, groupId, topicId, title, summary }) => {
      const [titleTerms, summaryTerms] = [extractTerms(title), extractTerms(summary)];
      // A sitemap's story stays unclustered until its page is fetched.
      if (titleTerms.length + summaryTerms.length === 0) return [];
      return { id, hostId, groupId, topicId, terms: serializeTerms(titleTerms, summaryTerms) };
    },
  );
}

/** Returns the topics that still accept stories. Without an end, a recurring headline would form one endless topic. */
function loadOpenTopics(db: Db, lowestId: number, now: number): Map<number | null, ExistingTopic> {
  return new Map(
    listWindowTopics(db, lowestId)
      .filter(({ firstStoryId, isPinned }) => isPinned || firstStoryId >= getWindowStartId(now))
      .map(({ id, storyCount, isPinned }) => [id, { id, storyCount, isPinned: isPinned === 1 }]),
  );
}

function clusterNewStories(db: Db, now: number, documentSourceIds: number[]): ClusteringResult {
  // Read first: a later change then either invalidates this result or leaves clustering due.
  const state = getClusteringState(db);
  const lowestId = limitWindow(db, getWindowStartId(now));
  const newStories = loadNewStories(db, lowestId, documentSourceIds);
  const termsJson = JSON.stringify(newStories.map(({ id, hostId, terms }) => [id, hostId, terms]));
  const result = {
    state,
    lowestId,
    lastTopicId: state.lastTopicId,
    termsJson,
    membersJson: '[]',
    merges: [],
  };
  if (newStories.length === 0) return result;

  const openTopics = loadOpenTopics(db, lowestId, now);
  const attachTopics = (stories: StoredStory[]): ClusteringStory[] =>
    stories
      .filter(({ topicId }) => topicId === null || openTopics.has(topicId))
      .map(({ id, hostId, groupId, terms, topicId }) => ({
        id,
        hostId,
        groupId,
        terms,
        topic: openTopics.get(topicId),
      }));
  const changes = clusterStories(
    attachTopics(listClusteredStories(db, lowestId)),
    attachTopics(newStories),
  ).map((change) => ({ ...change, topicId: change.topicId ?? ++result.lastTopicId }));
  const members = changes.flatMap(({ topicId, addedStories }) =>
    addedStories.map(({ id, hostId }) => [id, hostId, topicId]),
  );
  const merges = changes
    .filter(({ mergedTopicIds }) => mergedTopicIds.length > 0)
    .map(({ topicId, mergedTopicIds }) => ({ topicId, mergedTopicIds }));
  return { ...result, membersJson: JSON.stringify(members), merges };
}

/**
 * Clusters the new stories of the database at `file`, except those of `documentSourceIds`. It reads them itself, to
 * keep that work off the writing thread.
 */
export function clusterDatabase(file: string, now: number, documentSourceIds: number[]): ClusteringResult {
  return new Db(file, { readonly: true }).runAndClose((db) => clusterNewStories(db, now, documentSourceIds));
}
