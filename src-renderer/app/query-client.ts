import { partialMatchKey, QueryClient, type QueryPersister } from '@tanstack/react-query';
import { STORY_LIST_KEY } from '../features/stories/queries.ts';
import { delay } from '../ui/delay.ts';

const WAIT_MS = { render: 100, max: 1000 };

/**
 * Delays other queries, such as counts and notices, until the first story list has rendered, so that they do not
 * compete with it for the server and the CPU.
 */
function createListPriorityPersister(): QueryPersister {
  let firstListRendered: Promise<unknown> | undefined;
  return async (load, context) => {
    if (!partialMatchKey(context.queryKey, STORY_LIST_KEY)) {
      await firstListRendered;
      return load(context);
    }
    const list = load(context);
    firstListRendered ??= Promise.race([
      Promise.allSettled([list]).then(() => delay(WAIT_MS.render)),
      delay(WAIT_MS.max),
    ]);
    return list;
  };
}

export function createQueryClient(): QueryClient {
  return new QueryClient({
    defaultOptions: {
      // The change poll invalidates stale queries. The server is usually local, so requests are sent even when offline.
      queries: {
        staleTime: Infinity,
        retry: false,
        networkMode: 'always',
        persister: createListPriorityPersister(),
      },
      mutations: { networkMode: 'always' },
    },
  });
}
