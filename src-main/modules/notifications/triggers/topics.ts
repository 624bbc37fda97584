import type { Db } from '../../../platform/database/connection.ts';
import { listNewFollowedStories } from '../../topics/service.ts';
import { insertOutboxRows } from '../queries/outbox.ts';
import { getTopicCursor, saveTopicCursor } from '../queries/subjects.ts';
import { listSubscriptions } from '../queries/subscriptions.ts';
import { createOutboxRow, createStoryItem } from './outbox-rows.ts';

export const hasNewFollowedStories = (db: Db): boolean =>
  listNewFollowedStories(db, getTopicCursor(db)).stories.length > 0;

/** Must be called inside a transaction. */
export function enqueueFollowedStories(db: Db, now: number): void {
  const { stories, revision } = listNewFollowedStories(db, getTopicCursor(db));
  if (stories.length === 0) return;
  const subscriptionsByUser = Map.groupBy(listSubscriptions(db, 'topic'), ({ subjectId }) => subjectId);
  const rows = stories.flatMap(({ topicId, userId, storyId }) =>
    (subscriptionsByUser.get(userId) ?? []).map((subscription) =>
      createOutboxRow(subscription, createStoryItem(topicId, storyId)),
    ),
  );
  insertOutboxRows(db, rows, now);
  saveTopicCursor(db, revision);
}
