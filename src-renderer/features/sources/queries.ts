import { queryOptions, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { SourceName } from '../../../src-main/modules/sources/model/source-name.ts';
import type { Folder, SourceRow, SourceStatus } from '../../../src-main/modules/sources/model/source.ts';
import type { CrawlStatus } from '../../../src-main/shared/status.ts';
import { api, fetchJson, toIdParam } from '../../api/client.ts';

const PROGRESS_POLL_MS = 500;

const TOPICS = ['sources', 'exclusions', 'policy'];

function sortByName<Item>(items: Item[], getName: (item: Item) => string): Item[] {
  const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });
  return items.sort((a, b) => collator.compare(getName(a), getName(b)));
}

/** Returns the status of every source. It changes with each fetch, so use it only on screens that show fetch status. */
export function useSources(): UseQueryResult<SourceRow[]> {
  return useQuery({
    queryKey: [TOPICS, 'list'],
    queryFn: async () => sortByName((await fetchJson(api.sources.$get())).sources, ({ title }) => title),
  });
}

/** `data` is null if the source does not exist. */
export function useSource(id: number): UseQueryResult<SourceStatus | null> {
  return useQuery({
    queryKey: [TOPICS, 'one', id],
    queryFn: async () => (await fetchJson(api.sources[':id'].$get(toIdParam(id)))).source,
  });
}

const namesQuery = queryOptions({
  queryKey: [TOPICS, 'names'],
  queryFn: async () => {
    const { sources, folders } = await fetchJson(api.sources.names.$get());
    return {
      sources: sortByName(sources, ({ title }) => title),
      folders: sortByName(folders, ({ name }) => name),
    };
  },
});

export function useSourceNames(): UseQueryResult<SourceName[]> {
  return useQuery({ ...namesQuery, select: ({ sources }) => sources });
}

export function useFolders(): UseQueryResult<Folder[]> {
  return useQuery({ ...namesQuery, select: ({ folders }) => folders });
}

export function useCrawlStatus(): UseQueryResult<CrawlStatus> {
  return useQuery({
    queryKey: [['status', 'sources'], 'crawl'],
    queryFn: () => fetchJson(api.status.$get()),
    // The change poll reports only the start and end of a crawl, so progress is polled separately.
    refetchInterval: ({ state }) => (state.data?.progress ? PROGRESS_POLL_MS : false),
  });
}
