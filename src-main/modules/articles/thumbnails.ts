import { fetchQueuedPages } from './page-queue.ts';
import { getRemainingPageQuota, shouldFetchPage } from './fetch-page.ts';
import { queuePages } from './queries/page-queue.ts';
import { findSource } from '../sources/queries/sources.ts';
import { loadStoredStories } from '../stories/queries/stories.ts';
import type { AppContext } from '../../app-context.ts';

/**
 * Moves the pages of visible stories without an image to the front of the queue, and fetches them immediately within
 * each source's page quota (P1, P4).
 */
export async function fetchThumbnails(context: AppContext, storyIds: number[]): Promise<void> {
  const { db, crawler } = context;
  const storiesWithoutImage = loadStoredStories(db, storyIds).filter(
    ({ id, url, image }) => image === null && url !== null && shouldFetchPage(db, { storyId: id, url }),
  );
  const sources = [...Map.groupBy(storiesWithoutImage, ({ sourceId }) => sourceId)].flatMap(
    ([sourceId, stories]) => {
      const source = findSource(db, sourceId);
      if (!source || source.pages === 'none') return [];
      const ids = stories.map(({ id }) => id);
      db.transaction(() => queuePages(db, source, ids, true));
      return getRemainingPageQuota(db, sourceId) > 0 ? [{ source, ids }] : [];
    },
  );
  if (sources.length === 0 || crawler.getStatus().offline) return;
  await crawler.withLease(() =>
    Promise.all(sources.map(({ source, ids }) => fetchQueuedPages(context, source, ids))),
  );
}

/** Returns at once, because page fetches are rate-limited. The images arrive as a story change notification. */
export function startThumbnailFetch(context: AppContext, storyIds: number[]): void {
  fetchThumbnails(context, storyIds).catch((error: unknown) => {
    if (!context.signal.aborted) context.log.error({ err: error }, 'thumbnail fetch failed');
  });
}
