import type { StoryPage } from '../stories/model/story.ts';
import type { User } from '../../shared/user.ts';
import type { RequeuedStory, StoryHistory, Version } from './model.ts';
import type { Db } from '../../platform/database/connection.ts';
import { getLatestInsertSequence } from '../stories/queries/insert-sequence.ts';
import { listRequeuedRowIds, findRequeue, listRewritesSince, listStoryTextVersions } from './queries.ts';
import type { AppContext } from '../../app-context.ts';
import { getStory, getStoryRows } from '../stories/views.ts';

const PAGE_SIZE = 100;

function getRequeueDetails(db: Db, id: number): RequeuedStory | null {
  const requeuedStory = findRequeue(db, id);
  if (!requeuedStory) return null;
  const rewrites = listRewritesSince(db, id, requeuedStory.at).map(({ storyId, source, ...before }) => ({
    storyId,
    source,
    before,
    after: listStoryTextVersions(db, storyId).at(-1) as Version,
  }));
  return { keptBy: requeuedStory.keptBy, keptAt: requeuedStory.keptAt, rewrites };
}

export function getStoryHistory(context: AppContext, user: User, storyId: number): StoryHistory {
  const { id } = getStory(context, user.id, storyId);
  return { versions: listStoryTextVersions(context.db, id), comeback: getRequeueDetails(context.db, id) };
}

/** Lists kept stories that changed and await another review. */
export function getRequeuedStoryPage(context: AppContext, user: User, before = Infinity): StoryPage {
  const remainingIds = listRequeuedRowIds(context.db).filter((id) => id < before);
  const ids = remainingIds.slice(0, PAGE_SIZE);
  const next = remainingIds.length > ids.length ? (ids.at(-1) ?? null) : null;
  return { stories: getStoryRows(context, user.id, ids), next, asOf: getLatestInsertSequence(context.db) };
}

export function countRequeuedStories({ db }: AppContext): number {
  return listRequeuedRowIds(db).length;
}
