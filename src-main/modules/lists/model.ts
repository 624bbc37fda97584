import type { LayoutResult } from '../../parsers/layout/model.ts';

/** What one read of a list page found, for comparison with the next read. */
export interface ListLayout {
  /** The selectors of the guessed record groups, the main list first. They identify the design even if the user chose a list. */
  selectors: string[];
  /** One hash per story URL. */
  urlHashes: number[];
}

type LayoutProblemCode = 'listLayoutChanged' | 'listCollapsed';

/** A shorter list varies too much for a drop to indicate a redesign. */
const MIN_COUNT_FOR_COLLAPSE = 6;
const COLLAPSE_RATIO = 1 / 3;
const MAX_NEW_URL_SHARE = 0.7;
/** A new design that lengthens the list by this many entries shows older or other stories. */
const MAX_GROWTH_COUNT = 10;

/**
 * Returns `listLayoutChanged` if `current` is probably another list than `previous`, and `listCollapsed` if it has lost
 * most of its entries. A busy list may replace all of its URLs between two reads, but it keeps its selector.
 */
export function findLayoutProblem(previous: ListLayout, current: ListLayout): LayoutProblemCode | null {
  const knownHashes = new Set(previous.urlHashes);
  const count = current.urlHashes.length;
  const newCount = current.urlHashes.filter((hash) => !knownHashes.has(hash)).length;
  const hasGuessChanged =
    !previous.selectors.includes(current.selectors[0] ?? '') ||
    !current.selectors.includes(previous.selectors[0] ?? '');
  const hasGrown = count - knownHashes.size >= Math.max(MAX_GROWTH_COUNT, knownHashes.size / 2);
  const hasNewGroup = current.selectors.some((selector) => !previous.selectors.includes(selector));
  if (
    (hasGuessChanged && newCount > count * MAX_NEW_URL_SHARE) ||
    ((hasGuessChanged || hasNewGroup) && hasGrown)
  )
    return 'listLayoutChanged';
  if (knownHashes.size < MIN_COUNT_FOR_COLLAPSE || count >= knownHashes.size * COLLAPSE_RATIO) return null;
  return hasGuessChanged ? 'listLayoutChanged' : 'listCollapsed';
}

export function getEmptyListCode({ needsScripts }: LayoutResult): 'listNeedsScripts' | 'listNotFound' {
  return needsScripts ? 'listNeedsScripts' : 'listNotFound';
}
