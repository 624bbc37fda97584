import type { Identity, Lane } from '../policy.ts';
import type { SourceKind } from '../../modules/sources/model/source.ts';

/** The purposes other than the scheduled fetch of a source URL. */
export type FixedPurpose =
  | 'feed-retry'
  | 'feed-article'
  | 'sitemap-child'
  | 'sitemap-article'
  | 'event-api-page'
  | 'event-page'
  | 'preview'
  | 'check-now'
  | 'reader';

/**
 * The purpose of a request, from which the policy derives the identity, the limits and whether robots.txt applies. The
 * scheduled fetch of a source URL has the source's kind as its purpose.
 */
export type Purpose = SourceKind | FixedPurpose;

/**
 * `refused`: the policy client sent nothing. `failed`: no complete response. `error`: a 4xx or 5xx response. A request
 * is recorded as `interrupted` before it is sent, and stays so if the process dies.
 */
export type Outcome = 'ok' | 'not-modified' | 'redirect' | 'error' | 'failed' | 'refused' | 'interrupted';

/** The rule that decided: a promise, the private-address guard, or a limit of size or time. */
export type Rule = `P${number}` | 'private' | 'address' | 'size' | 'time' | 'network';

/** One request, or one refusal by the policy client (P24). */
export interface LedgerEntry {
  id: number;
  /** When the request began. */
  at: number;
  durationMs: number;
  identity: Identity;
  lane: Lane;
  /** `robots` is a request for robots.txt, on behalf of another in the same lane. */
  purpose: Purpose | 'robots';
  /** 0 for the original URL, 1 and up for the redirects that follow it. */
  hop: number;
  sourceId: number | null;
  url: string;
  site: string;
  outcome: Outcome;
  status: number | null;
  bytes: number;
  rule: Rule;
}

export interface LedgerFilter {
  site?: string | undefined;
  /** Only entries with a lower id. */
  before?: number | undefined;
  /** Only entries with a higher id. */
  after?: number | undefined;
}
