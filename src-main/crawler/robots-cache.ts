import { getUrlSite } from '../shared/site.ts';
import { getProductToken } from './model/identity.ts';
import type { Identity } from './policy.ts';
import type { Problem } from '../shared/problem.ts';
import { isProxyProblem } from './model/proxy.ts';
import { decodeText } from '../parsers/decode.ts';
import { parseRobots, type Robots } from '../parsers/robots.ts';
import { markChanged } from '../platform/database/changes.ts';
import { getPolicy } from './queries/policy.ts';
import { findRobotsCopy, saveRobotsCopy, type RobotsCopy } from './queries/robots.ts';
import { getSettings } from '../platform/database/settings.ts';
import { createRefusal } from './policy-checks.ts';
import type { PolicyClientContext, Hop } from './request-context.ts';
import type { FetchResult, Refusal } from './fetch-result.ts';

const MAX_PARSED_CACHE_SIZE = 50;

/** Returns the robots.txt text, an empty string for "no rules", or null for "unreachable" (P15). */
function extractRobotsText(result: FetchResult): string | null {
  if (result.type === 'response') return decodeText({ bytes: result.bytes, contentType: null }, 'xml');
  const status = result.type === 'failed' ? (result.status ?? 0) : 0;
  return status >= 400 && status < 500 && status !== 429 ? '' : null;
}

/** The policy client's robots.txt step: caches a copy per origin and identity, and checks requests against it. */
export class RobotsCache {
  readonly #context: PolicyClientContext;
  readonly #download: (hop: Hop) => Promise<FetchResult>;
  readonly #downloads = new Map<string, Promise<void>>();
  /** By origin: the proxy failure that prevented the last download, reported instead of `robotsUnreachable`. */
  readonly #proxyProblems = new Map<string, Problem>();
  readonly #parsed = new Map<string, Robots>();

  constructor(context: PolicyClientContext, download: (hop: Hop) => Promise<FetchResult>) {
    this.#context = context;
    this.#download = download;
  }

  #findCopy(
    { url, requestPolicy }: Hop,
    identity: Identity = requestPolicy.identity,
  ): RobotsCopy | undefined {
    return findRobotsCopy(this.#context.db, url.origin, identity);
  }

  /**
   * If `robotsMaxAgeMs` is 0, the feed lane's value applies: a copy must stay valid while the request is queued, and a
   * failure must be cached.
   */
  #getGraceMs({ requestPolicy }: Hop): number {
    return requestPolicy.robotsMaxAgeMs || getPolicy(this.#context.db).lanes.feed.robotsMaxAgeMs;
  }

  #isYoungerThan(copy: RobotsCopy | undefined, maxAgeMs: number): boolean {
    const age = this.#context.clock.now() - (copy?.checkedAt ?? -Infinity);
    return age >= 0 && age < maxAgeMs;
  }

  #parse(text: string): Robots {
    if (this.#parsed.size >= MAX_PARSED_CACHE_SIZE) this.#parsed.clear();
    const robots = this.#parsed.get(text) ?? parseRobots(text);
    this.#parsed.set(text, robots);
    return robots;
  }

  /** Downloads robots.txt if the cached copy is stale. Concurrent requests for the same copy share one download. */
  async refresh(hop: Hop): Promise<void> {
    const copy = this.#findCopy(hop);
    if (
      this.#isYoungerThan(copy, copy?.unreachable ? this.#getGraceMs(hop) : hop.requestPolicy.robotsMaxAgeMs)
    )
      return;
    if (hop.requestPolicy.robotsMaxAgeMs === 0) return this.#fetchCopy(hop);
    const key = `${hop.requestPolicy.identity} ${hop.url.origin}`;
    const download =
      this.#downloads.get(key) ?? this.#fetchCopy(hop).finally(() => this.#downloads.delete(key));
    this.#downloads.set(key, download);
    return download;
  }

  /** A captive portal's page would parse as "no rules". A portal cannot respond to an HTTPS request. */
  async #isIntercepted(result: FetchResult, { url }: Hop): Promise<boolean> {
    if (url.protocol !== 'http:' || result.type !== 'response') return false;
    if (!result.headers['content-type']?.includes('html')) return false;
    return this.#context.isCaptivePortal(result, `${url.origin}/robots.txt`);
  }

  async #fetchCopy(hop: Hop): Promise<void> {
    const { db, clock } = this.#context;
    const { identity } = hop.requestPolicy;
    const result = await this.#download(hop);
    if (result.type === 'failed' && isProxyProblem(result.problem))
      this.#proxyProblems.set(hop.url.origin, result.problem);
    else this.#proxyProblems.delete(hop.url.origin);
    const text = (await this.#isIntercepted(result, hop)) ? null : extractRobotsText(result);
    const now = clock.now();
    const fetched = text !== null && {
      text,
      readAt: now,
      crawlDelayMs: this.#parse(text).getCrawlDelayMs(getProductToken(identity, getSettings(db))),
    };
    const previousCopy = this.#findCopy(hop) ?? { text: null, readAt: null, crawlDelayMs: null };
    const copy = {
      ...previousCopy,
      ...fetched,
      origin: hop.url.origin,
      identity,
      site: getUrlSite(hop.url.href),
    };
    db.transaction(() => {
      saveRobotsCopy(db, {
        ...copy,
        crawlDelayMs: copy.crawlDelayMs && Math.ceil(copy.crawlDelayMs),
        checkedAt: now,
        unreachable: !fetched,
      });
      markChanged(db, 'pages');
    });
  }

  /** Whether the cached copy expired while the request was queued. */
  hasExpired(hop: Hop): boolean {
    return !this.#isYoungerThan(this.#findCopy(hop), this.#getGraceMs(hop));
  }

  /** Returns the last fetched rules. Falls back to the other identity's copy if this one never fetched any (P15). */
  getRules(hop: Hop): Robots {
    const other = hop.requestPolicy.identity === 'bot' ? 'person' : 'bot';
    return this.#parse(this.#findCopy(hop)?.text ?? this.#findCopy(hop, other)?.text ?? '');
  }

  checkHop(hop: Hop): Refusal | undefined {
    const { requestPolicy, url } = hop;
    const token = getProductToken(requestPolicy.identity, getSettings(this.#context.db));
    const rules = this.getRules(hop);
    if ((requestPolicy.robots === 'governs' || rules.hasGroup(token)) && !rules.isAllowed(url.href, token)) {
      return createRefusal('P13', { code: 'robotsDisallow', params: { host: url.hostname, token } });
    }
    const copy = this.#findCopy(hop);
    if (!copy?.unreachable || requestPolicy.identity === 'person') return undefined;
    return createRefusal(
      'P15',
      this.#proxyProblems.get(url.origin) ?? { code: 'robotsUnreachable', params: { host: url.hostname } },
      copy.checkedAt + this.#getGraceMs(hop),
    );
  }
}
