import { getHostname } from '../../shared/url.ts';
import { createScopeMatcher, type Scope } from '../../crawler/model/exclusion.ts';
import { getProductToken } from '../../crawler/model/identity.ts';
import { buildPolicy } from '../../crawler/model/limits.ts';
import { DEFAULT_POLICY, type Identity } from '../../crawler/policy.ts';
import { parseRobots, type Robots } from '../../parsers/robots.ts';
import type { Db } from '../../platform/database/connection.ts';
import {
  getUrlById,
  getHistoryRobotsText,
  type Change,
  exclusionDetailSchema,
  pauseDetailSchema,
  robotsDetailSchema,
} from './queries.ts';
import { decodeJson } from '../../platform/database/stored-json.ts';

export interface UrlParts {
  url: string;
  origin: string;
  host: string;
  site: string;
}

/** Maximum entries per cache. A full cache is cleared, which bounds memory use. */
const CACHE_SIZES = { urls: 50_000, robots: 1000 };

function memoizeById<Value>(maxSize: number, load: (id: number) => Value): (id: number) => Value {
  const cache = new Map<number, Value>();
  return (id) => {
    if (cache.size >= maxSize) cache.clear();
    return cache.get(id) ?? (cache.set(id, load(id)).get(id) as Value);
  };
}

/** The policy state at one point in the ledger, built by applying the change history in order. */
export class PolicyState {
  policy = DEFAULT_POLICY;
  readonly getUrlParts: (addressId: number) => UrlParts;
  /** By host. */
  readonly pauses = new Map<string, { since: number; until: number }>();
  /** Sources that a publisher has refused and that no user has resumed. */
  readonly stoppedSourceIds = new Set<number>();
  /** Sites whose last request's end time differs from the ledger's because the system clock changed. */
  readonly clockChangedSiteIds = new Set<number>();
  /** The transfer limits of single agenda sources, by source id. */
  readonly sourceSizeLimits = new Map<number | null, number | null>();
  #botName = 'Copytaster';
  readonly #limits = new Map<string, number>();
  readonly #exclusions = new Map<string, Scope>();
  #findExclusion: ((url: string) => Scope | undefined) | undefined;
  readonly #robotsChanges = new Map<string, number>();
  readonly #getRobotsByChangeId: (changeId: number) => Robots;
  readonly #crawlDelays = new Map<string, Map<string, number>>();

  constructor(db: Db) {
    this.#getRobotsByChangeId = memoizeById(CACHE_SIZES.robots, (id) =>
      parseRobots(getHistoryRobotsText(db, id)),
    );
    this.getUrlParts = memoizeById(CACHE_SIZES.urls, (id) => {
      const { url, site } = getUrlById(db, id);
      const parsed = URL.parse(url);
      return { url, site, origin: parsed?.origin ?? '', host: parsed ? getHostname(parsed) : '' };
    });
  }

  apply(change: Change): void {
    switch (change.kind) {
      case 'limit':
        this.policy = buildPolicy(this.#limits.set(change.subject, change.detail));
        return;
      case 'name':
        this.#botName = change.detail;
        return;
      case 'userAgent':
        return;
      case 'excluded':
        return this.#applyExclusion(change.subject, change.detail);
      case 'pause': {
        const [since, until] = decodeJson(change.detail, pauseDetailSchema);
        this.pauses.set(change.subject, { since, until });
        return;
      }
      case 'robots':
        return this.#applyRobots(change.id, change.subject, change.detail);
      case 'stopped':
        this.stoppedSourceIds[change.detail ? 'add' : 'delete'](change.subject);
        return;
      case 'size':
        this.sourceSizeLimits.set(change.subject, change.detail);
        return;
      case 'clock':
        this.clockChangedSiteIds.add(change.subject);
    }
  }

  #applyExclusion(name: string, detail: string | null): void {
    this.#findExclusion = undefined;
    if (detail === null) return void this.#exclusions.delete(name);
    const [domain, section] = decodeJson(detail, exclusionDetailSchema);
    this.#exclusions.set(name, { domain, section });
  }

  #applyRobots(id: number, copyKey: string, detail: string): void {
    this.#robotsChanges.set(copyKey, id);
    if (!copyKey.startsWith('bot ')) return;
    const [site, delay] = decodeJson(detail, robotsDetailSchema);
    this.#crawlDelays.set(site, (this.#crawlDelays.get(site) ?? new Map()).set(copyKey, delay ?? 0));
  }

  getRobotsToken(identity: Identity): string {
    return getProductToken(identity, { 'bot.name': this.#botName, 'bot.infoUrl': '', 'bot.contact': '' });
  }

  isExcluded({ url }: UrlParts): boolean {
    return (this.#findExclusion ??= createScopeMatcher([...this.#exclusions.values()]))(url) !== undefined;
  }

  /** Returns the robots.txt rules cached for `identity`, falling back to those of the other identity. */
  findRobots({ origin }: UrlParts, identity: Identity): Robots | undefined {
    const findChangeId = (owner: Identity): number | undefined =>
      this.#robotsChanges.get(`${owner} ${origin}`);
    const id = findChangeId(identity) ?? findChangeId(identity === 'bot' ? 'person' : 'bot');
    return id === undefined ? undefined : this.#getRobotsByChangeId(id);
  }

  getCrawlDelay({ site }: UrlParts): number {
    const requestedMs = Math.max(0, ...(this.#crawlDelays.get(site)?.values() ?? []));
    return Math.min(requestedMs, this.policy.robots.maxCrawlDelayMs);
  }
}
