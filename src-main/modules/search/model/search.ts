import type { StoryFilter } from '../../stories/model/story.ts';

export interface Search extends StoryFilter {
  /** The raw query text. */
  q: string;
  tag?: string | undefined;
  /** Inclusive dates in the app's time zone, such as `2026-01-31`. */
  from?: string | undefined;
  to?: string | undefined;
}

export type WatchlistFilters = Partial<Pick<Search, 'tag' | 'view' | 'from' | 'to'>>;

export interface WatchlistDraft {
  name: string;
  query: string;
  sourceId: number | null;
  folderId: number | null;
  filters?: WatchlistFilters;
  notify: boolean;
  /** Given to each story that matches from now on. */
  tag: string | null;
  /** Spikes each story that matches from now on. */
  mute: boolean;
}

export interface Watchlist extends WatchlistDraft {
  id: number;
  userId: number;
}

/** The state filter of `watchlist`, or undefined if it has none. */
export function getFilterView({ filters }: WatchlistDraft): Search['view'] | undefined {
  return filters?.view === 'all' ? undefined : filters?.view;
}

/** The one query behind a watchlist's list and count. `defaultView` applies if it has no state filter. */
export function toSearch(watchlist: WatchlistDraft, defaultView: Search['view'] = 'inbox'): Search {
  const { query, sourceId, folderId, filters } = watchlist;
  const view = getFilterView(watchlist) ?? defaultView;
  return { ...filters, q: query, view, sourceId: sourceId ?? undefined, folderId: folderId ?? undefined };
}

/** New stories arrive in the inbox, so rules and notifications cannot apply under another state filter. */
export const matchesArrivals = (watchlist: WatchlistDraft): boolean => toSearch(watchlist).view === 'inbox';

export const canNotify = (watchlist: WatchlistDraft): boolean =>
  matchesArrivals(watchlist) && !watchlist.mute;

export interface UnreadCount {
  /** Rows of the watchlist's default list that the owner has not read. */
  unread: number;
  /** Only the newest were counted, so there may be more. */
  capped: boolean;
}

export type CountedWatchlist = Watchlist &
  UnreadCount & {
    /** The minimum prefix length, if the query has a shorter prefix. */
    minPrefix: number | null;
  };

/** The total over all watchlists; a story that matches several counts once. */
export interface CountedWatchlists extends UnreadCount {
  watchlists: CountedWatchlist[];
}

export const MAX_WATCHLISTS = 200;
export const MAX_WATCHLIST_NAME = 100;
