import type { AnnouncedFeed, ParserInput } from '../model/feed.ts';
import { resolveUrl } from '../resolve-url.ts';
import { decodeText } from '../decode.ts';
import { parseAttributes, iterateTags } from '../markup.ts';
import { toSingleLine, truncateText } from '../plain-text.ts';

const MAX_DISCOVERED_FEEDS = 50;
const MAX_TITLE_LENGTH = 200;
// Excludes plain `application/json`, which WordPress uses for its API link on every page.
const FEED_TYPE = /^\s*(application|text)\/((rss|atom|rdf)\+xml|feed\+json|xml)\b/i;

/** Returns the feeds in a page's `<link>` elements, deduplicated by URL, in document order. */
export function discoverFeeds(input: ParserInput): AnnouncedFeed[] {
  const feeds = new Map<string, AnnouncedFeed>();
  let base = input.url;
  for (const tag of iterateTags(decodeText(input, 'html'))) {
    if (tag.name === 'base') base = resolveUrl(parseAttributes(tag).get('href'), input.url) ?? base;
    if (tag.name !== 'link') continue;
    const attributes = parseAttributes(tag);
    if (
      !/\b(alternate|feed)\b/i.test(attributes.get('rel') ?? '') ||
      !FEED_TYPE.test(attributes.get('type') ?? '')
    )
      continue;
    const url = resolveUrl(attributes.get('href'), base);
    if (!url || feeds.has(url)) continue;
    feeds.set(url, {
      url,
      title: truncateText(toSingleLine(attributes.get('title') ?? ''), MAX_TITLE_LENGTH) || null,
    });
    if (feeds.size === MAX_DISCOVERED_FEEDS) break;
  }
  return [...feeds.values()];
}
