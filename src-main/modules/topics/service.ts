import type { Db } from '../../platform/database/connection.ts';
import type { Services } from '../../platform/services.ts';
import { ProblemError } from '../../shared/problem.ts';
import { getSource } from '../sources/queries/sources.ts';
import { getStoryRows } from '../stories/views.ts';
import {
  CURRENT_TOPIC_MS,
  type TopicDetail,
  type TopicOrder,
  type TopicOutline,
  type TopicPage,
  type TopicView,
} from './model.ts';
import { getClusteringState, incrementRevision } from './queries/clustering.ts';
import {
  deleteFollow,
  insertFollow,
  listFollowedStories,
  listFollowedTopicIds,
  type FollowedStory,
} from './queries/follows.ts';
import { getTopicIdsByStory, getVisibleMembers } from './queries/members.ts';
import { saveOwnSource } from './queries/own-sources.ts';
import { countRecentTopics, countTopicsById, type TopicCounts } from './queries/ranking.ts';
import { findCoveredTopicIds, selectLead, summarizeTopics } from './summary.ts';

export { getTopicIdsByStory };
export { listOwnSourceIds } from './queries/own-sources.ts';

const COMPARATORS: Record<TopicOrder, (a: TopicCounts, b: TopicCounts) => number> = {
  outlets: (a, b) => b.outletCount - a.outletCount || b.newOutletCount - a.newOutletCount,
  growth: (a, b) => b.newOutletCount - a.newOutletCount || b.outletCount - a.outletCount,
};

function sortTopics(topics: TopicCounts[], order: TopicOrder): TopicCounts[] {
  return topics.sort(
    (a, b) => COMPARATORS[order](a, b) || b.storyCount - a.storyCount || b.lastStoryId - a.lastStoryId,
  );
}

interface TopicRequest {
  view: TopicView;
  order: TopicOrder;
  limit: number;
  /** Only topics with a story since this time, by default the current ones. Followed topics are listed at any age. */
  since?: number | undefined;
}

function countTopicsInView(services: Services, userId: number, { view, since }: TopicRequest): TopicCounts[] {
  const { db, clock } = services;
  if (view === 'followed') return countTopicsById(db, clock.now(), listFollowedTopicIds(db, userId));
  const topics = countRecentTopics(db, clock.now(), since ?? clock.now() - CURRENT_TOPIC_MS).filter(
    ({ outletCount }) => outletCount > 1,
  );
  if (view === 'top') return topics;
  const coveredIds = findCoveredTopicIds(services, topics);
  return topics.filter(({ id }) => !coveredIds.has(id));
}

/** `top` has the topics of at least two outlets; `uncovered` has those of them that no own source lists. */
export function getTopicPage(services: Services, userId: number, request: TopicRequest): TopicPage {
  const topics = sortTopics(countTopicsInView(services, userId, request), request.order);
  return {
    topics: summarizeTopics(services, userId, topics.slice(0, request.limit)),
    totalCount: topics.length,
  };
}

/** Returns the current topics, including those of one outlet, by number of outlets. */
export function listTopicOutlines({ db, clock }: Services, limit?: number): TopicOutline[] {
  const currentTopics = countRecentTopics(db, clock.now(), clock.now() - CURRENT_TOPIC_MS);
  const topics = sortTopics(
    currentTopics.filter(({ storyCount }) => storyCount > 1),
    'outlets',
  ).slice(0, limit);
  const membersByTopic = getVisibleMembers(
    db,
    topics.map(({ id }) => id),
  );
  return topics.flatMap(({ id, outletCount, storyCount }) => {
    const lead = selectLead(membersByTopic.get(id) ?? []);
    return lead ? { id, title: lead.title, outletCount, storyCount, leadStoryId: lead.storyId } : [];
  });
}

/** Throws `notFound` if the topic has no visible story. */
export function getTopic(services: Services, userId: number, topicId: number): TopicDetail {
  const { db, clock } = services;
  const [summary] = summarizeTopics(services, userId, countTopicsById(db, clock.now(), [topicId]));
  if (!summary) throw new ProblemError('notFound');
  const storyIds =
    getVisibleMembers(db, [topicId])
      .get(topicId)
      ?.map(({ storyId }) => storyId) ?? [];
  return { ...summary, stories: getStoryRows(services, userId, storyIds) };
}

/** Returns null if no other visible story is on the same topic. */
export function findStoryTopic(services: Services, userId: number, storyId: number): TopicDetail | null {
  const topicId = getTopicIdsByStory(services.db, [storyId]).get(storyId);
  return topicId === undefined ? null : getTopic(services, userId, topicId);
}

export function setTopicFollowed(
  { db, clock }: Services,
  userId: number,
  topicId: number,
  isFollowed: boolean,
): void {
  db.transaction(() => {
    if (isFollowed && countTopicsById(db, clock.now(), [topicId]).length === 0)
      throw new ProblemError('notFound');
    const revision = incrementRevision(db);
    if (isFollowed) insertFollow(db, topicId, userId, revision);
    else deleteFollow(db, topicId, userId);
  });
}

/**
 * Returns the stories that clustering added to followed topics after the revision `afterRevision` (at first 0), once
 * per follower. Pass the returned `revision` to the next call.
 */
export function listNewFollowedStories(
  db: Db,
  afterRevision: number,
): { stories: FollowedStory[]; revision: number } {
  const { revision } = getClusteringState(db);
  return { stories: listFollowedStories(db, afterRevision, revision), revision };
}

/** Marks a source as the newsroom's own, or removes the mark. */
export function setOwnSource(db: Db, sourceId: number, isOwn: boolean): void {
  db.transaction(() => saveOwnSource(db, getSource(db, sourceId).id, isOwn));
}
