import { ProblemError } from '../../shared/problem.ts';
import { getSnapshot } from '../stories/queries/stories.ts';
import type { Importer } from '../../crawler/importer.ts';
import { storeFeedBatch } from '../stories/import/feed-batch.ts';
import { hasQueuedPages, fetchQueuedPages } from '../articles/page-queue.ts';

/**
 * Detaches the buffer: a long-lived one survives until a major GC, which may not run during an import. Does nothing for
 * a view of a shared buffer.
 */
function releaseBuffer({ buffer, byteLength }: Uint8Array): void {
  if (buffer instanceof ArrayBuffer && buffer.byteLength === byteLength) buffer.transfer(0);
}

export const feedImporter: Importer = {
  prepare: ({ workers }) => workers.start(),

  async read(services, source, input) {
    const snapshot = getSnapshot(services.db, source.id);
    const feed = await services.workers.run('parseFeedBatch', input, source.id, [...snapshot.keys()]);
    releaseBuffer(input.bytes);
    const { title, siteUrl, language, ttlMs, cutOff } = feed;
    const listedCount = feed.items.count + feed.unchanged.length;
    if (cutOff && listedCount === 0) throw new ProblemError('cutOff');
    return {
      title,
      siteUrl,
      language,
      ttlMs,
      listedCount,
      warning: cutOff ? { code: 'feedCutOff' } : null,
      shouldClearValidators: cutOff,
      store: () => storeFeedBatch(services, source, feed),
      release: () => releaseBuffer(feed.items.bytes),
    };
  },

  followUp: fetchQueuedPages,
  mayFollowUp: hasQueuedPages,

  async preview({ workers }, input) {
    const { title, items, cutOff } = await workers.run('parseFeed', input);
    return { title, items, warning: cutOff ? { code: 'feedCutOff' } : null };
  },

  discoverSources: ({ workers }, page) => workers.run('discoverFeeds', page),
};
