import { type ComponentProps, type ReactNode, useMemo } from 'react';
import { createMatchFinder } from '../../../src-main/modules/search/model/highlight.ts';
import { parseQuery } from '../../../src-main/modules/search/model/query.ts';
import type { Search } from '../../../src-main/modules/search/model/search.ts';
import type { StoryPage } from '../../../src-main/modules/stories/model/story.ts';
import { api, fetchJson } from '../../api/client.ts';
import { toSearchParams } from './params.ts';
import { HighlightContext } from '../../ui/HighlightedText.tsx';
import { StoryPanes } from '../stories/StoryPanes.tsx';
import type { Cursor } from '../stories/useStoryList.ts';

type SearchPanesProps = Omit<ComponentProps<typeof StoryPanes>, 'listKey' | 'fetchPage' | 'countArrivals'> & {
  /** Null if there is no query or filter. */
  search: Search | null;
};

/**
 * Fetches until a page has stories or is the last: the server scans a limited number of matches per request, and the
 * filters may reject them all.
 */
async function fetchHits(search: Search | null, cursor: Cursor, signal: AbortSignal): Promise<StoryPage> {
  if (!search) return { stories: [], next: null, asOf: 0 };
  const page = await fetchJson(
    api.search.$get({ query: toSearchParams(search, cursor) }, { init: { signal } }),
  );
  return page.stories.length > 0 || page.next === null
    ? page
    : fetchHits(search, { before: page.next, asOf: page.asOf }, signal);
}

/** `StoryPanes` for the results of `search`, with the matches highlighted. */
export function SearchPanes({ search, ...panes }: SearchPanesProps): ReactNode {
  const q = search?.q ?? '';
  const highlighter = useMemo(() => createMatchFinder(parseQuery(q)), [q]);
  const countNewStories = async (asOf: number): Promise<number> =>
    search
      ? (await fetchJson(api.search.arrivals.$get({ query: toSearchParams(search, { asOf }) }))).count
      : 0;
  return (
    <HighlightContext value={highlighter}>
      <StoryPanes
        {...panes}
        listKey={['search', search]}
        fetchPage={(cursor, signal) => fetchHits(search, cursor, signal)}
        countArrivals={countNewStories}
      />
    </HighlightContext>
  );
}
