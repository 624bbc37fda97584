import { hasOwnPage } from '../../stories/model/identity.ts';
import type { StoredStory } from '../../stories/model/story.ts';
import { includeGroupMembers } from '../../stories/queries/counts.ts';
import type { Db } from '../../../platform/database/connection.ts';
import { findEventIdsByUrl } from '../../events/queries/removal.ts';
import { findStoryIdsByTitle } from '../../search/queries/hits.ts';
import { getStoryKeys } from '../../../shared/hash-keys.ts';
import { findStoryIdsByUrl } from '../../articles/queries/pages.ts';
import { loadStoredStories, findStoriesByKeys } from '../../stories/queries/stories.ts';
import { getStoryVersions } from '../../stories/queries/revisions.ts';
import {
  createTakedownTombstones,
  filterTakenDown,
  findStoriesMatchingUrl,
} from '../../stories/queries/tombstones.ts';

const MAX_RELATED_STORIES = 200;

/**
 * True if all `ids` have different sources. Two sources may list one article under two titles, but a URL that one
 * source lists twice is shared by different stories.
 */
export function isOneStory(db: Db, ids: number[]): boolean {
  return new Set(loadStoredStories(db, ids).map(({ sourceId }) => sourceId)).size === ids.length;
}

/** Creates the tombstones of one version, and returns the ids of the stories that they may cover. */
function createVersionTombstones(db: Db, version: StoredStory, isTarget: boolean): number[] {
  const { url, title } = version;
  const atUrl = url === null ? [] : findStoryIdsByUrl(db, url);
  const isUrlExclusive = url === null || (isOneStory(db, atUrl) && findEventIdsByUrl(db, url).length === 0);
  const sameTitle = findStoryIdsByTitle(db, title ?? '', MAX_RELATED_STORIES);
  // A copy may link to a section page, which a takedown of another story must not block.
  const includeUrl = isUrlExclusive && (isTarget || hasOwnPage(version));
  createTakedownTombstones(db, version, loadStoredStories(db, sameTitle), includeUrl);
  const atVariants = isTarget && url !== null ? findStoriesMatchingUrl(db, url, MAX_RELATED_STORIES) : [];
  const sameKeys = findStoriesByKeys(db, getStoryKeys(version.sourceId, version)).map(({ id }) => id);
  return [...atUrl, ...atVariants, ...sameTitle, ...sameKeys];
}

/**
 * Creates tombstones for every version of `stories` and of the stored copies that these cover, and returns the ids
 * of them all, for the caller to delete. `targetId` is the story that a user chose, if any.
 */
export function createStoryTombstones(db: Db, stories: StoredStory[], targetId?: number): number[] {
  const covered = new Set<number>();
  for (let batch = stories; batch.length > 0;) {
    for (const { id } of batch) covered.add(id);
    const related = [...getStoryVersions(db, batch).values()]
      .flat()
      .flatMap((version) => createVersionTombstones(db, version, version.id === targetId));
    const candidates = new Set([...related, ...includeGroupMembers(db, [...covered])]).difference(covered);
    batch = filterTakenDown(db, loadStoredStories(db, [...candidates]));
  }
  return [...covered];
}
