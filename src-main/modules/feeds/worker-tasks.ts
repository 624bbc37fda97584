import { parseFeed } from '../../parsers/feed/index.ts';
import { discoverFeeds } from '../../parsers/html/feed-discovery.ts';
import type { Feed, ParserInput } from '../../parsers/model/feed.ts';
import { packItems, type PackedItems } from '../stories/import/packed-items.ts';

export const feedTasks = {
  discoverFeeds,
  parseFeed,
  /** Parses the entries that are not in `knownFingerprints`, and packs them for `storeFeedBatch`. */
  parseFeedBatch(
    input: ParserInput,
    sourceId: number,
    knownFingerprints: number[],
  ): Omit<Feed, 'items'> & { items: PackedItems } {
    const feed = parseFeed(input, new Set(knownFingerprints));
    return { ...feed, items: packItems(sourceId, feed.items) };
  },
};
