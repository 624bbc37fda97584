import pLimit from 'p-limit';
import { attemptRead } from './read-attempt.ts';
import type { Services } from '../platform/services.ts';
import { isStorageFault, ProblemError, toProblem, type Problem } from '../shared/problem.ts';
import type { Source } from '../modules/sources/model/source.ts';
import type { CrawlStatus, Progress } from '../shared/status.ts';
import { markChanged } from '../platform/database/changes.ts';
import { getExclusionMatcher } from './queries/exclusions.ts';
import { rebaseHostPauses } from './queries/rate-limits.ts';
import { Lease } from './lease.ts';
import { couldBeOutage } from './outage.ts';
import { fetchFollowUpPages, readSources, type RunContext } from './run.ts';
import { commitFetchResult } from './commit-fetch-result.ts';
import { getCapabilities } from './source-kind.ts';

const SITE_CONCURRENCY = { reads: 500, pages: 50 };

const createEmptyProgress = (): Progress => ({ total: 0, done: 0, failed: 0, newItems: 0, followingUp: 0 });

function addProgress(progress: Progress, change: Partial<Progress>): void {
  for (const key of Object.keys(change) as (keyof Progress)[]) progress[key] += change[key] ?? 0;
}

/** Starts runs over the due sources. Runs may overlap, so that one site's slow pages never delay another's feed. */
export class Crawler {
  readonly #services: Services;
  readonly #isOnline: () => boolean | Promise<boolean>;
  readonly #lease: Lease;
  readonly #concurrencyLimits = {
    reads: pLimit(SITE_CONCURRENCY.reads),
    pages: pLimit(SITE_CONCURRENCY.pages),
  };
  readonly #readingIds = new Set<number>();
  readonly #followUpIds = new Set<number>();
  readonly #running = new Set<Promise<unknown>>();
  #progress = createEmptyProgress();
  #isOffline = false;
  /** The storage error of the last run. Cleared when a run succeeds. */
  fault: Problem | undefined;

  constructor(services: Services, isOnline: () => boolean | Promise<boolean>) {
    this.#services = services;
    this.#isOnline = isOnline;
    this.#lease = new Lease(services);
  }

  getStatus(): CrawlStatus {
    const { clock, sourceStore } = this.#services;
    return {
      progress: this.#progress.total > 0 ? { ...this.#progress } : null,
      offline: this.#isOffline,
      elsewhere: this.#lease.isHeldElsewhere(),
      nextReadAt: sourceStore.getNextDueTime(clock.now()),
    };
  }

  /** Returns the due sources that no run has claimed. */
  listDueSources(): Source[] {
    const { db, clock, sourceStore } = this.#services;
    const isExcluded = getExclusionMatcher(db);
    return sourceStore
      .listDue(clock.now())
      .filter(({ id, url }) => !this.#readingIds.has(id) && !isExcluded(url));
  }

  /** Runs `work` under the crawl lease. Returns undefined without running it if another process holds the lease. */
  async withLease<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    this.#services.signal.throwIfAborted();
    if (!this.#lease.acquire()) return undefined;
    const running = work().finally(() => this.#lease.release());
    this.#running.add(running);
    return running.finally(() => this.#running.delete(running));
  }

  /** Reads all due sources, then their follow-up pages. Returns undefined if another process is crawling. */
  async crawl(onProgress?: (progress: Progress) => void): Promise<Progress | undefined> {
    const { db, clock, sourceStore } = this.#services;
    db.transaction(() => {
      sourceStore.rebaseReadTimes(clock.now());
      rebaseHostPauses(db, clock.now());
    });
    const due = this.listDueSources();
    return due.length === 0 ? createEmptyProgress() : this.withLease(() => this.#run(due, onProgress));
  }

  async #run(due: Source[], onProgress?: (progress: Progress) => void): Promise<Progress> {
    const { db } = this.#services;
    const progress = createEmptyProgress();
    const context: RunContext = {
      services: this.#services,
      concurrencyLimits: this.#concurrencyLimits,
      mayCrawl: () => this.#lease.ensureHeld(),
      updateNetworkStatus: async ({ hasReachedNetwork: reached, suggestsOutage }) =>
        (this.#isOffline = !reached && (this.#isOffline || suggestsOutage || !(await this.#isOnline()))),
      reportProgress: (change) => {
        addProgress(progress, change);
        addProgress(this.#progress, change);
        onProgress?.(progress);
      },
    };
    context.reportProgress({ total: due.length });
    markChanged(db, 'status');
    try {
      const succeeded = await this.#withClaimedSources(this.#readingIds, due, (sources) =>
        readSources(context, sources),
      );
      markChanged(db, 'status');
      await this.#withClaimedSources(this.#followUpIds, succeeded, (sources) =>
        fetchFollowUpPages(context, sources),
      );
      this.fault = undefined;
      return progress;
    } catch (error) {
      if (isStorageFault(toProblem(error))) this.fault = toProblem(error);
      throw error;
    } finally {
      if (this.#readingIds.size + this.#followUpIds.size === 0) this.#progress = createEmptyProgress();
      markChanged(db, 'status');
    }
  }

  async #withClaimedSources<Result>(
    claims: Set<number>,
    sources: Source[],
    work: (sources: Source[]) => Promise<Result>,
  ): Promise<Result> {
    const unclaimed = sources.filter(({ id }) => !claims.has(id));
    for (const { id } of unclaimed) claims.add(id);
    try {
      return await work(unclaimed);
    } finally {
      for (const { id } of unclaimed) claims.delete(id);
    }
  }

  /** Reads one feed at a user's request, outside the schedule (P9). Returns the number of new stories. */
  async checkNow(source: Source): Promise<number> {
    if (!getCapabilities(source.kind).canCheckNow) throw new ProblemError('checkNowFeedsOnly');
    if (this.#readingIds.has(source.id)) throw new ProblemError('beingRead');
    return this.#withClaimedSources(this.#readingIds, [source], async () => {
      const attempt = await attemptRead(this.#services, source, 'check-now');
      // A single failed attempt cannot distinguish a local outage from a source failure, so it is reported but not
      // committed.
      const shouldCommit = attempt.type !== 'refused' && !couldBeOutage({ source, attempt });
      const added = shouldCommit ? await commitFetchResult(this.#services, source.id, attempt) : 0;
      if (attempt.type !== 'success') throw new ProblemError(attempt.problem.code, attempt.problem.params);
      this.#isOffline = false;
      return added;
    });
  }

  async waitUntilIdle(): Promise<void> {
    await Promise.allSettled(this.#running);
  }
}
