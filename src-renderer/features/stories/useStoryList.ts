import {
  infiniteQueryOptions,
  keepPreviousData,
  type InfiniteData,
  replaceEqualDeep,
  useInfiniteQuery,
  usePrefetchInfiniteQuery,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
import { useMemo, useRef, useState } from 'react';
import type { StoryPage, StoryRow } from '../../../src-main/modules/stories/model/story.ts';
import { MAX_BULK_ROWS } from '../../../src-main/shared/ids.ts';
import { STORY_LIST_KEY } from './queries.ts';
import { fetchStoryRows } from './api.ts';

export interface Cursor {
  before?: number | undefined;
  asOf?: number | undefined;
}

/** `signal` aborts when the list is unmounted or replaced. */
export type PageFetcher = (cursor: Cursor, signal: AbortSignal) => Promise<StoryPage>;

/** Changes to a row since its page was loaded. `isRemoved` means that a verdict removed it from the list. */
export type RowChange = Partial<StoryRow> & { isRemoved?: boolean };
export type RowChanges = [id: number, change: RowChange][];

export interface StoryList {
  /** Changes with the query and on each reload. */
  identity: string;
  stories: StoryRow[] | undefined;
  error: Error | null;
  asOf: number | undefined;
  hasMore: boolean;
  loadMore: () => void;
  /** Loads the remaining pages and returns the row ids, at most `MAX_BULK_ROWS`. */
  loadAll: () => Promise<number[]>;
  /** Reloads from the first page, including newly inserted stories. */
  reload: () => void;
  /** Applies `changes` optimistically and calls `send` after all earlier writes have finished. */
  applyChanges: <Result>(changes: RowChanges, send: () => Promise<Result>) => Promise<Result>;
}

const ROWS_KEY = [['stories', 'pages', 'notes', 'exclusions', 'sources', 'settings'], 'rows'];

const flattenRows = (data?: InfiniteData<StoryPage>): StoryRow[] | undefined =>
  data?.pages.flatMap((page) => page.stories);

const changedRows = new WeakMap<StoryRow, StoryRow>();

/** Merges `change` into `row`, keeping object identity unless a value differs, so that only changed rows re-render. */
function applyRowChange(row: StoryRow, change: RowChange | undefined): StoryRow {
  if (!change) return row;
  const updatedRow = replaceEqualDeep(changedRows.get(row) ?? row, { ...row, ...change });
  changedRows.set(row, updatedRow);
  return updatedRow;
}

/** Returns a function that refetches the displayed story list with the same `asOf` snapshot. */
export function useListRefresh(): () => Promise<void> {
  const queryClient = useQueryClient();
  return () => queryClient.invalidateQueries({ queryKey: STORY_LIST_KEY });
}

/**
 * A paginated story list with stable rows. All pages use one `asOf` snapshot; only the rows in `visibleIds` are kept up
 * to date.
 */
export function useStoryList(
  listKey: readonly unknown[],
  fetchPage: PageFetcher,
  visibleIds: number[],
): StoryList {
  const queryClient = useQueryClient();
  const refresh = useListRefresh();
  const [loadCount, setLoadCount] = useState(0);
  const identity = JSON.stringify([listKey, loadCount]);
  const [overlay, setOverlay] = useState({ identity, changes: new Map<number, RowChange>() });
  const writes = useRef<Promise<unknown>>(Promise.resolve());

  const pagesQuery = infiniteQueryOptions({
    queryKey: [...STORY_LIST_KEY, identity],
    queryFn: ({ pageParam, queryKey, signal }) => {
      const loaded = queryClient.getQueryData<InfiniteData<StoryPage>>(queryKey);
      return fetchPage({ asOf: loaded?.pages[0]?.asOf, ...pageParam }, signal);
    },
    initialPageParam: {} as Cursor,
    getNextPageParam: ({ next, asOf }) => (next === null ? null : { before: next, asOf }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  // Prefetching during render sends this request before the sidebar's count requests.
  usePrefetchInfiniteQuery(pagesQuery);
  const pages = useInfiniteQuery(pagesQuery);
  if (overlay.identity !== identity && !pages.isPlaceholderData) setOverlay({ identity, changes: new Map() });

  function recordChanges(changes: RowChanges): void {
    setOverlay((before) => {
      const mergedChanges = new Map(before.changes);
      for (const [id, change] of changes)
        mergedChanges.set(
          id,
          replaceEqualDeep(mergedChanges.get(id), { ...mergedChanges.get(id), ...change }),
        );
      const hasChanged = changes.some(([id]) => mergedChanges.get(id) !== before.changes.get(id));
      return hasChanged && before.identity === identity ? { identity, changes: mergedChanges } : before;
    });
  }

  useQuery({
    queryKey: [...ROWS_KEY, visibleIds],
    enabled: visibleIds.length > 0,
    gcTime: 0,
    queryFn: async () => {
      const lastWrite = writes.current;
      await lastWrite;
      const rows = await fetchStoryRows(visibleIds);
      // A response that predates a later write would revert its row, so it is discarded. The write triggers a refetch.
      if (writes.current === lastWrite) recordChanges(rows.map((row) => [row.id, row]));
      if (rows.length < visibleIds.length) void refresh();
      return null;
    },
  });

  const stories = useMemo(
    () =>
      flattenRows(pages.data)
        ?.filter(({ id }) => !overlay.changes.get(id)?.isRemoved)
        .map((row) => applyRowChange(row, overlay.changes.get(row.id))),
    [pages.data, overlay],
  );

  return {
    identity: overlay.identity,
    stories,
    error: pages.error,
    asOf: pages.isPlaceholderData ? undefined : pages.data?.pages[0]?.asOf,
    hasMore: pages.hasNextPage,
    loadMore: () => void (pages.hasNextPage && pages.fetchNextPage({ cancelRefetch: false })),
    loadAll: async () => {
      let latest = pages;
      while (
        latest.hasNextPage &&
        !latest.isError &&
        (flattenRows(latest.data)?.length ?? 0) < MAX_BULK_ROWS
      ) {
        latest = await latest.fetchNextPage({ cancelRefetch: false });
      }
      return (flattenRows(latest.data) ?? []).slice(0, MAX_BULK_ROWS).map(({ id }) => id);
    },
    reload: () => void writes.current.then(() => setLoadCount((count) => count + 1)),
    applyChanges: (changes, send) => {
      recordChanges(changes);
      const sent = writes.current.then(send);
      writes.current = sent.catch(() => void queryClient.invalidateQueries({ queryKey: ROWS_KEY }));
      return sent;
    },
  };
}
