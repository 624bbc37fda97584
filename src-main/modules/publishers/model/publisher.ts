import type { Exclusion } from '../../../crawler/model/exclusion.ts';
import type { LedgerEntry, Outcome } from '../../../crawler/model/ledger.ts';
import type { Identity } from '../../../crawler/policy.ts';
import type { SourceStatus } from '../../sources/model/source.ts';

/** A site that has a source, a ledger entry, a stored story or an exclusion. */
export interface PublisherRow {
  site: string;
  /** The title of its first source. */
  title: string | null;
  sources: number;
  lastRequestAt: number | null;
  /** The exclusion that covers the whole site. */
  exclusion: Exclusion | null;
  /** How many of its sections or subdomains are excluded. */
  partsExcluded: number;
}

export interface Traffic {
  /** Requests that reached the publisher. */
  requests: number;
  /** Requests that the policy client refused. */
  refusals: number;
  bytes: number;
  /** From the end of one of the bot's requests to the start of its next. */
  shortestGapMs: number | null;
}

export interface TrafficSpan extends Traffic {
  from: number;
}

export function sumTraffic(spans: Traffic[]): Traffic {
  const sum: Traffic = { requests: 0, refusals: 0, bytes: 0, shortestGapMs: null };
  for (const { requests, refusals, bytes, shortestGapMs } of spans) {
    sum.requests += requests;
    sum.refusals += refusals;
    sum.bytes += bytes;
    if (shortestGapMs !== null) sum.shortestGapMs = Math.min(shortestGapMs, sum.shortestGapMs ?? Infinity);
  }
  return sum;
}

/** A summary of one identity's cached robots.txt for one origin. */
export interface RobotsView {
  origin: string;
  identity: Identity;
  token: string;
  checkedAt: number;
  unreachable: boolean;
  /** True if a group names `token` explicitly instead of matching it by `*`. */
  named: boolean;
  allowsHome: boolean;
  crawlDelayMs: number | null;
  text: string | null;
}

export interface Publisher {
  site: string;
  sources: SourceStatus[];
  held: { stories: number; pages: number; events: number };
  exclusion: Exclusion | null;
  /** Includes exclusions of its sections and subdomains. */
  exclusions: Exclusion[];
  pauses: { host: string; until: number }[];
  robots: RobotsView[];
  hours: TrafficSpan[];
  days: TrafficSpan[];
}

/** Whether an identity may read a page. `unknown`: its robots.txt could not be read. */
export interface RobotsTestResult {
  identity: Identity;
  token: string;
  verdict: 'allowed' | 'barred' | 'excluded' | 'unknown';
}

export const OUTCOMES = [
  'ok',
  'not-modified',
  'redirect',
  'error',
  'failed',
  'refused',
  'interrupted',
] as const satisfies Outcome[];

export interface LedgerSearch {
  site: string;
  identity?: Identity | undefined;
  outcome?: Outcome | undefined;
  /** A substring of the URL. */
  text?: string | undefined;
  from?: number | undefined;
  to?: number | undefined;
  before?: number | undefined;
}

export interface LedgerPage {
  entries: LedgerEntry[];
  /** The `before` of the next page, or null at the end. */
  next: number | null;
}
