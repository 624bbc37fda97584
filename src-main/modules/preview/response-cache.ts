import type { ParserInput, InputKind } from '../../parsers/model/feed.ts';
import { getExclusionMatcher } from '../../crawler/queries/exclusions.ts';
import { getPolicy } from '../../crawler/queries/policy.ts';
import type { AppContext } from '../../app-context.ts';

export interface PreviewResponse {
  input: ParserInput;
  format: InputKind;
  wireBytes: number;
}

const MAX_ENTRIES = 8;
const caches = new WeakMap<AppContext['db'], Map<string | null, PreviewResponse>>();

/** Keeps a response in memory by its final URL, so that a change in the form costs the publisher no request (P9). */
export function cachePreviewResponse({ db }: AppContext, response: PreviewResponse): void {
  const cache = caches.get(db) ?? new Map<string | null, PreviewResponse>();
  const { url } = response.input;
  cache.delete(url);
  caches.set(db, cache.set(url, response));
  for (const oldUrl of [...cache.keys()].slice(0, -MAX_ENTRIES)) cache.delete(oldUrl);
  const reference = new WeakRef(response);
  setTimeout(
    () => cache.get(url) === reference.deref() && cache.delete(url),
    getPolicy(db).readerMemoryMs,
  ).unref();
}

/** `url` is the final URL or the one that was requested. A response from a publisher excluded since is a miss (P21). */
export function findPreviewResponse({ db }: AppContext, url: string): PreviewResponse | undefined {
  const cache = caches.get(db);
  const response = cache?.get(url) ?? cache?.values().find(({ input }) => input.requestedUrl === url);
  const isExcluded = getExclusionMatcher(db);
  return response && !isExcluded(url) && !isExcluded(response.input.url ?? url) ? response : undefined;
}
