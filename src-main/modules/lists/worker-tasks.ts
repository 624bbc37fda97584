import { computeEntryFingerprint } from '../../parsers/feed/fingerprint.ts';
import { discoverFeeds } from '../../parsers/html/feed-discovery.ts';
import type { ListOptions, StoryList } from '../../parsers/layout/list.ts';
import type { LayoutCandidate } from '../../parsers/layout/model.ts';
import type { ParserInput } from '../../parsers/model/feed.ts';
import { ProblemError } from '../../shared/problem.ts';
import { packItems, type PackedItems } from '../stories/import/packed-items.ts';
import { getEmptyListCode, type ListLayout } from './model.ts';

export interface ListBatch extends Pick<StoryList, 'title' | 'language'> {
  /** The entries whose fingerprints are not known. */
  items: PackedItems;
  unchanged: number[];
  layout: ListLayout;
  guess: LayoutCandidate | null;
  /** True if the user's selectors no longer yield the list. */
  isChoiceUnmatched: boolean;
}

const loadListParser = () => import('../../parsers/layout/list.ts');

export const listTasks = {
  async previewList(input: ParserInput, options: ListOptions): Promise<StoryList & { hasFeed: boolean }> {
    const { parseStoryList } = await loadListParser();
    return { ...parseStoryList(input, options), hasFeed: discoverFeeds(input).length > 0 };
  },

  /** Throws a `ProblemError` if the page lists no stories. */
  async parseListBatch(
    input: ParserInput,
    sourceId: number,
    knownFingerprints: number[],
    options: ListOptions,
  ): Promise<ListBatch> {
    const { parseStoryList, SELECTOR_SEPARATOR } = await loadListParser();
    const { title, language, items, relativelyDatedUrls, layout } = parseStoryList(input, options);
    const { guess } = layout;
    if (!guess && items.length === 0) throw new ProblemError(getEmptyListCode(layout));
    const known = new Set(knownFingerprints);
    const entries = items.map((item) => ({
      ...item,
      // "2 hours ago" gives another instant at each read, which is not a revision.
      fingerprint: computeEntryFingerprint(
        JSON.stringify(relativelyDatedUrls.has(item.url ?? '') ? { ...item, published: null } : item),
      ),
    }));
    return {
      title,
      language,
      items: packItems(
        sourceId,
        entries.filter(({ fingerprint }) => !known.has(fingerprint)),
      ),
      unchanged: entries
        .map(({ fingerprint }) => fingerprint)
        .filter((fingerprint) => known.has(fingerprint)),
      layout: {
        selectors: (guess?.selectors.record ?? '').split(SELECTOR_SEPARATOR),
        urlHashes: items.map(({ url }) => computeEntryFingerprint(url ?? '')),
      },
      guess,
      isChoiceUnmatched: items.length === 0 || layout.unmatchedSelector !== null,
    };
  },
};
