import { DAY, HOUR, MEGABYTE, MINUTE, SECOND } from '../shared/units.ts';

export type Identity = 'bot' | 'person';
export const LANES = ['feed', 'sitemap', 'agenda', 'document', 'person'] as const;
export type Lane = (typeof LANES)[number];

/** The HTTP statuses that stop a source permanently (P17). */
export const STOPPING_STATUSES: ReadonlySet<number> = new Set([401, 403, 410, 451]);

export interface ReadLimits {
  /** Counted after decompression, except in the agenda lane: see `Policy.maxAgendaBytes`. */
  maxBytes: number;
  timeoutMs: number;
}

export interface LanePolicy extends ReadLimits {
  /** The minimum interval between requests for a source URL. */
  minIntervalMs: number;
  /** The interval of a source that sets none. */
  defaultIntervalMs: number;
  /** Errors double the interval up to this. */
  maxBackoffMs: number;
  /** The maximum number of listed pages fetched per source and run. */
  pagesPerRun: number;
  /** From the end of one request to a site to the start of the next. */
  pauseMs: number;
  robotsMaxAgeMs: number;
  redirects: number;
}

/** Every value that is promised to publishers. The policy client enforces it; docs/promises.md explains it. */
export interface Policy {
  lanes: Record<Lane, LanePolicy>;
  /** Articles have the same limits in every lane that reads them. */
  article: ReadLimits;
  robots: ReadLimits & { redirects: number; maxCrawlDelayMs: number };
  /** The default and maximum pause of a host after a 429 or 503. The default applies without Retry-After. */
  hostPause: { defaultMs: number; maxMs: number };
  /** How far `Cache-Control: max-age` or a feed's `ttl` may lengthen an interval. */
  maxHintedIntervalMs: number;
  /** The agenda lane's size limit after decompression, and the highest transfer limit that one source may be given. */
  maxAgendaBytes: number;
  /** The maximum number of further pages that one read of an event API fetches (P3). */
  maxApiPages: number;
  checkNowIntervalMs: number;
  readerMemoryMs: number;
  /** How long a failed page is not requested again for a user. */
  personFailureMs: number;
  ledgerRetentionMs: number;
  requestDeadlineMs: number;
  /** Retention periods of stories and page text. 0 means unlimited. */
  retention: { storiesMs: number; pageTextMs: number };
}

const article: ReadLimits = { maxBytes: 10 * MEGABYTE, timeoutMs: 20 * SECOND };

const feed: LanePolicy = {
  ...article,
  minIntervalMs: 10 * MINUTE,
  defaultIntervalMs: 10 * MINUTE,
  maxBackoffMs: DAY,
  pagesPerRun: 14,
  pauseMs: SECOND,
  robotsMaxAgeMs: 10 * MINUTE,
  redirects: 5,
};

export const DEFAULT_POLICY: Policy = {
  lanes: {
    feed,
    sitemap: {
      ...feed,
      maxBytes: 50 * MEGABYTE,
      timeoutMs: 30 * SECOND,
      defaultIntervalMs: 30 * MINUTE,
      pagesPerRun: 50,
    },
    agenda: {
      maxBytes: MEGABYTE,
      timeoutMs: 8 * SECOND,
      minIntervalMs: 6 * HOUR,
      defaultIntervalMs: 6 * HOUR,
      maxBackoffMs: 7 * DAY,
      pagesPerRun: 30,
      pauseMs: 5 * SECOND,
      robotsMaxAgeMs: 0,
      redirects: 0,
    },
    document: {
      ...feed,
      maxBytes: 25 * MEGABYTE,
      timeoutMs: 30 * SECOND,
      minIntervalMs: HOUR,
      defaultIntervalMs: 6 * HOUR,
      pagesPerRun: 0,
    },
    person: { ...feed, minIntervalMs: 0, defaultIntervalMs: 0, maxBackoffMs: 0, pagesPerRun: 1, pauseMs: 0 },
  },
  article,
  // RFC 9309, 2.5: a crawler must read at least 500 KiB.
  robots: { maxBytes: MEGABYTE / 2, timeoutMs: 10 * SECOND, redirects: 5, maxCrawlDelayMs: 10 * SECOND },
  hostPause: { defaultMs: HOUR, maxMs: DAY },
  maxHintedIntervalMs: HOUR,
  maxAgendaBytes: 20 * MEGABYTE,
  maxApiPages: 10,
  checkNowIntervalMs: MINUTE,
  readerMemoryMs: 10 * MINUTE,
  personFailureMs: DAY,
  ledgerRetentionMs: 90 * DAY,
  requestDeadlineMs: 72 * HOUR,
  retention: { storiesMs: 0, pageTextMs: 0 },
};
