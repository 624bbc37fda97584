import { type QueryClient, useQueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import type { Topic } from '../../src-main/shared/status.ts';
import { SECOND } from '../../src-main/shared/units.ts';
import { api, fetchJson } from './client.ts';
import { delay } from '../ui/delay.ts';
import { settingsQuery } from './settings.ts';

const RETRY_MS = 2 * SECOND;
const MAX_POLL_DELAY_MS = SECOND / 2;

/** Refetches the queries whose first key element contains one of `topics`. */
export function refetchTopics(queryClient: QueryClient, topics: Topic[]): Promise<void> {
  const changedTopics = new Set<unknown>(topics);
  return queryClient.invalidateQueries({
    predicate: ({ queryKey }) => [queryKey[0]].flat().some((topic) => changedTopics.has(topic)),
  });
}

async function pollChanges(
  queryClient: QueryClient,
  signal: AbortSignal,
  onError: (error: unknown) => void,
): Promise<void> {
  let since: number | undefined;
  let hasMissedChanges = false;
  while (!signal.aborted) {
    try {
      // Screens send no request until the settings have loaded, so polling from their version misses no change.
      if (!hasMissedChanges) since ??= (await queryClient.ensureQueryData(settingsQuery)).changes;
      const query = since === undefined ? {} : { since: String(since) };
      const { version, topics } = await fetchJson(api.changes.$get({ query }, { init: { signal } }));
      since = version;
      onError(null);
      const startedAt = performance.now();
      const refetchPromise = hasMissedChanges
        ? queryClient.invalidateQueries()
        : refetchTopics(queryClient, topics);
      hasMissedChanges = false;
      // A crawl produces changes continuously, so the delay between polls grows with the refetch duration.
      await Promise.race([refetchPromise, delay(MAX_POLL_DELAY_MS)]);
      await delay(Math.min(2 * (performance.now() - startedAt), MAX_POLL_DELAY_MS));
    } catch (error) {
      if (signal.aborted) return;
      [since, hasMissedChanges] = [undefined, true];
      onError(error);
      await delay(RETRY_MS);
    }
  }
}

/**
 * Long-polls for changed topics and refetches their queries. Returns the poll's error while it fails, otherwise null.
 */
export function useChanges(): unknown {
  const queryClient = useQueryClient();
  const [error, setError] = useState<unknown>(null);
  useEffect(() => {
    const abortController = new AbortController();
    void pollChanges(queryClient, abortController.signal, setError);
    return () => abortController.abort();
  }, [queryClient]);
  return error;
}
