import type { Db } from '../../platform/database/connection.ts';
import type { Services } from '../../platform/services.ts';
import type { StoryFilter, StoryPage } from '../stories/model/story.ts';
import { getLatestInsertSequence } from '../stories/queries/insert-sequence.ts';
import { filterListRows, listStoryIds, type PageRequest } from '../stories/queries/lists.ts';
import { getStoryRows } from '../stories/views.ts';
import { listRelatedMemberships } from './queries/members.ts';

/** Returns, for each of `storyIds` that has a topic, the rows of that topic in the list, newest first. */
function getTopicRowsByStory(
  db: Db,
  filter: StoryFilter,
  asOf: number,
  storyIds: number[],
): Map<number, number[]> {
  const topicIds = new Map(
    listRelatedMemberships(db, storyIds).map(({ storyId, topicId }) => [storyId, topicId]),
  );
  const rowsByTopic = Map.groupBy(filterListRows(db, filter, asOf, [...topicIds.keys()]), (id) =>
    topicIds.get(id),
  );
  return new Map([...rowsByTopic.values()].flatMap((rowIds) => rowIds.map((id) => [id, rowIds] as const)));
}

/** A page of a story list in which each topic is one row: its newest, with the others as `foldedIds`. */
export function getFoldedStoryPage(
  services: Services,
  userId: number,
  filter: StoryFilter,
  {
    before,
    limit,
    asOf = getLatestInsertSequence(services.db),
  }: Omit<PageRequest, 'asOf'> & { asOf?: number | undefined },
): StoryPage {
  const foldedIdsByRow = new Map<number, number[]>();
  let next: number | null = before ?? Number.MAX_SAFE_INTEGER;
  while (next !== null && foldedIdsByRow.size < limit) {
    const ids: number[] = listStoryIds(services.db, filter, { before: next, asOf, limit });
    const topicRows = getTopicRowsByStory(services.db, filter, asOf, ids);
    for (const id of ids) {
      const rowIds = topicRows.get(id) ?? [id];
      if (rowIds[0] === id) foldedIdsByRow.set(id, rowIds.slice(1));
    }
    next = ids[limit - 1] ?? null;
  }
  const rowIds = [...foldedIdsByRow.keys()].slice(0, limit);
  const stories = getStoryRows(services, userId, rowIds).map((row) => ({
    ...row,
    foldedIds: foldedIdsByRow.get(row.id),
  }));
  return { stories, next: rowIds[limit - 1] ?? null, asOf };
}
