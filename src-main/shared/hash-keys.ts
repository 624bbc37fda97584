import { getStoryUrlIdentity, getPageIdentity } from './url.ts';
import type { Item } from '../parsers/model/feed.ts';

/** A 53-bit hash, so that an index of URLs or ids takes a few bytes per row. Its values are stored: never change it. */
export function hashToKey(text: string): number {
  let low = 0x811c9dc5;
  let high = 0x9e3779b9;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    low = Math.imul(low ^ code, 0x85ebca6b);
    low ^= low >>> 15;
    high = Math.imul(high ^ code, 0xc2b2ae35) + low;
    high ^= high >>> 13;
  }
  return (Math.imul(high, 0x27d4eb2f) >>> 11) * 2 ** 32 + (low >>> 0);
}

/** URLs that differ only in their fragment or tracking parameters have the same key. */
export function getPageKey(url: string): number {
  return hashToKey(getPageIdentity(url.split('#', 1)[0] as string));
}

/** `getPageKey` for a story's page, where each record number (`?ref=24-01`) is a page of its own. */
export function getStoryPageKey(url: string): number {
  return hashToKey(getStoryUrlIdentity(url.split('#', 1)[0] as string));
}

export interface StoryKeys {
  /** Hash of the page URL or, if there is none, of the text. Independent of the source. */
  urlKey: number;
  /** Hash of the guid and the source id, as a guid is unique only within one source. */
  guidKey: number | null;
}

export function getStoryKeys(sourceId: number, item: Item): StoryKeys {
  return {
    urlKey: hashToKey(item.url ? getPageIdentity(item.url) : `${item.title}\n${item.summary}`),
    guidKey: item.guid === null ? null : hashToKey(`${sourceId}\n${item.guid}`),
  };
}
