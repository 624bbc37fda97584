import type { AppContext } from '../../app-context.ts';
import type { Db } from '../../platform/database/connection.ts';
import { runUndoable, type UndoHandler } from '../../platform/undo/record.ts';
import { ProblemError } from '../../shared/problem.ts';
import type { User } from '../../shared/user.ts';
import { includeGroupMembers } from '../stories/queries/counts.ts';
import { MAX_TOPIC_SIZE } from './model.ts';
import { allocateTopicId, incrementRevision } from './queries/clustering.ts';
import { deleteFollow, insertFollow, listFollows } from './queries/follows.ts';
import {
  deleteMembership,
  filterVisibleStoryIds,
  listRelatedMemberships,
  saveMembership,
  type Membership,
} from './queries/members.ts';

interface MembershipState extends Membership {
  /** The users who follow the story's topic. */
  followerIds: number[];
}

/** Keyed by story id. */
export const topicUndo: UndoHandler<MembershipState> = {
  kind: 'topic',
  role: 'journalist',
  getStoryId: ({ key }) => key,
  readStates: (db, storyIds) => {
    const requestedIds = new Set(storyIds);
    const memberships = listRelatedMemberships(db, storyIds).filter(({ storyId }) =>
      requestedIds.has(storyId),
    );
    const follows = listFollows(
      db,
      memberships.map(({ topicId }) => topicId),
    );
    const followsByTopic = Map.groupBy(follows, ({ topicId }) => topicId);
    return new Map(
      memberships.map((membership) => {
        const followerIds = followsByTopic.get(membership.topicId)?.map(({ userId }) => userId) ?? [];
        return [membership.storyId, { ...membership, followerIds }];
      }),
    );
  },
  isUnchanged: (current, after) => current.topicId === after.topicId && current.isEdited === after.isEdited,
  restoreStates({ db }, changes) {
    for (const { key, before, after } of changes) {
      if (before) saveMembership(db, before);
      else deleteMembership(db, key);
      if (!after || before?.topicId !== after.topicId) continue;
      // A join added these followers to the topic that kept its id.
      for (const userId of new Set(after.followerIds).difference(new Set(before.followerIds)))
        deleteFollow(db, after.topicId, userId);
    }
    incrementRevision(db);
  },
};

/** Returns the visible ones of `storyIds` with their copies, which always move with them. */
const includeCopies = (db: Db, storyIds: number[]): number[] =>
  includeGroupMembers(db, filterVisibleStoryIds(db, storyIds));

/**
 * Saves each story's topic as a user's decision, which pins the topic, and adds `newFollows`. Returns the undo action id.
 */
function saveEdit(
  context: AppContext,
  user: User,
  topicIdsByStory: Map<number, number>,
  newFollows: { topicId: number; userId: number }[] = [],
): number {
  return runUndoable(context, user, topicUndo, [...topicIdsByStory.keys()], () => {
    const revision = incrementRevision(context.db);
    for (const { topicId, userId } of newFollows) insertFollow(context.db, topicId, userId, revision);
    for (const [storyId, topicId] of topicIdsByStory)
      saveMembership(context.db, { storyId, topicId, isEdited: 1 });
  }).undo;
}

/** Moves `storyIds` out of their topics, into one new topic for each. Returns the undo action id. */
export function splitFromTopics(context: AppContext, user: User, storyIds: number[]): number {
  const { db } = context;
  return db.transaction(() => {
    const selectedIds = new Set(includeCopies(db, storyIds));
    const topicIdsByStory = new Map<number, number>();
    for (const [topicId, members] of Map.groupBy(
      listRelatedMemberships(db, [...selectedIds]),
      (member) => member.topicId,
    )) {
      const memberIds = members.map(({ storyId }) => storyId);
      if (filterVisibleStoryIds(db, memberIds).every((id) => selectedIds.has(id))) continue;
      const newTopicId = allocateTopicId(db);
      for (const id of memberIds) topicIdsByStory.set(id, selectedIds.has(id) ? newTopicId : topicId);
    }
    if (topicIdsByStory.size === 0) throw new ProblemError('nothingToSplit');
    return saveEdit(context, user, topicIdsByStory);
  });
}

/** Makes one topic of `storyIds` and their topics. Whoever followed one of them follows the result. */
export function joinTopics(
  context: AppContext,
  user: User,
  storyIds: number[],
): { topicId: number; undo: number } {
  const { db } = context;
  return db.transaction(() => {
    const selectedIds = includeCopies(db, storyIds);
    const members = listRelatedMemberships(db, selectedIds);
    const allIds = [...new Set([...selectedIds, ...members.map(({ storyId }) => storyId)])];
    const topicIds = [...new Set(members.map(({ topicId }) => topicId))];
    if (topicIds.length + allIds.length - members.length < 2) throw new ProblemError('nothingToJoin');
    if (allIds.length > MAX_TOPIC_SIZE) throw new ProblemError('topicTooLarge', { limit: MAX_TOPIC_SIZE });
    const follows = listFollows(db, topicIds);
    // A followed topic keeps its id. The emptied topics keep their followers, for an undo.
    const topicId = follows[0]?.topicId ?? topicIds[0] ?? allocateTopicId(db);
    const newFollows = follows.map(({ userId }) => ({ topicId, userId }));
    return { topicId, undo: saveEdit(context, user, new Map(allIds.map((id) => [id, topicId])), newFollows) };
  });
}
