/** A category of changed data. The renderer refetches by topic, and background jobs are triggered by topic. */
export type Topic =
  | 'stories'
  | 'sources'
  | 'settings'
  | 'status'
  | 'policy'
  | 'exclusions'
  | 'requests'
  | 'erasures'
  | 'backups'
  | 'pages'
  | 'events'
  | 'categories'
  | 'eventRules'
  | 'publications'
  | 'uploads'
  | 'watchlists'
  | 'channels'
  | 'alerts'
  | 'topics'
  | 'notes'
  | 'people';

export interface Changes {
  /** The `since` of the next poll. */
  version: number;
  topics: Topic[];
}

export interface Progress {
  /** The number of sources in the current runs; `done` of them are finished. */
  total: number;
  done: number;
  failed: number;
  newItems: number;
  /** Sources whose listed pages are still being read. */
  followingUp: number;
}

export interface CrawlStatus {
  /** Null between runs. */
  progress: Progress | null;
  offline: boolean;
  /** True if another process holds the crawler lease. */
  elsewhere: boolean;
  nextReadAt: number | null;
}

/** The result of "Refresh": the number of due sources, and when the next of the others is due (P11). */
export interface Refresh {
  due: number;
  nextReadAt: number | null;
}
