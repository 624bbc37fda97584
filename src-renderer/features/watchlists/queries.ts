import { useQuery, useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import type {
  CountedWatchlists,
  UnreadCount,
  WatchlistDraft,
} from '../../../src-main/modules/search/model/search.ts';
import { api, fetchJson, toIdParam } from '../../api/client.ts';
import type { Undoable } from '../../ui/feedback.ts';
import { useNavigateTo } from '../../ui/navigation.ts';
import type { Count } from '../../ui/sidebar.tsx';

const queryKey = [['watchlists', 'stories', 'exclusions', 'notes', 'pages', 'settings'], 'watchlists'];

export const ADD_PATH = '/watchlists?add=yes';
export const getWatchlistPath = ({ id }: { id: number }): string => `/watchlists/${id}`;

export function useWatchlists(): UseQueryResult<CountedWatchlists> {
  return useQuery({ queryKey, queryFn: () => fetchJson(api.watchlists.$get()) });
}

export function toSidebarCount(unreadCount: UnreadCount | undefined): Count | undefined {
  return unreadCount?.capped ? { atLeast: unreadCount.unread } : unreadCount?.unread;
}

interface WatchlistChanges {
  /** Updates watchlist `id`, or creates one if `id` is undefined, then navigates to it. */
  save: (draft: WatchlistDraft, id?: number) => Promise<void>;
  /** Returns the undo action id, and a callback that opens the restored watchlist. */
  remove: (id: number) => Promise<Omit<Undoable, 'message'>>;
}

export function useWatchlistChanges(): WatchlistChanges {
  const queryClient = useQueryClient();
  const navigate = useNavigateTo();
  // The next screen needs the updated list without waiting for the change poll.
  const refetchWatchlists = (): Promise<void> => queryClient.invalidateQueries({ queryKey });
  const watchlistApi = api.watchlists[':id'];
  return {
    save: async (json, id) => {
      const saved = await (id
        ? fetchJson(watchlistApi.$put({ ...toIdParam(id), json }))
        : fetchJson(api.watchlists.$post({ json })));
      await refetchWatchlists();
      navigate(getWatchlistPath(saved), { replace: true });
    },
    remove: async (id) => {
      const { undo } = await fetchJson(watchlistApi.$delete(toIdParam(id)));
      await refetchWatchlists();
      return {
        undo,
        onUndo: (request) =>
          request.then(refetchWatchlists).then(() => navigate(getWatchlistPath({ id }), { replace: true })),
      };
    },
  };
}
