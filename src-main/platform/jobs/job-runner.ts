import type { Services } from '../services.ts';
import type { Problem } from '../../shared/problem.ts';
import type { Topic } from '../../shared/status.ts';
import { getChangesSince, getLatestChangeVersion } from '../database/changes.ts';

const DELIVERY_INTERVAL_MS = 500;

export interface FailingDestination {
  name: string;
  problem: Problem;
}

/** A job that runs when any process changes a topic in `after`, and at intervals of `everyMs`. */
export interface BackgroundJob {
  name: string;
  after?: Topic[];
  everyMs?: number;
  run(): Promise<void> | void;
  /** Marks a delivery job, whose `run` starts sending without waiting. Resolves when all such sends have ended. */
  waitForDeliveries?: () => Promise<void>;
  /** For a delivery job: the destinations whose messages are pending after a failed attempt. */
  listFailingDestinations?: () => FailingDestination[];
}

interface JobState {
  job: BackgroundJob;
  version: number;
  ranAt: number;
  running?: Promise<void>;
  hasFailed?: boolean;
}

export class JobRunner {
  readonly #services: Services;
  readonly #jobStates: JobState[] = [];

  constructor(services: Services) {
    this.#services = services;
  }

  add(jobs: BackgroundJob[]): void {
    const version = getLatestChangeVersion(this.#services.db);
    this.#jobStates.push(...jobs.map((job) => ({ job, version, ranAt: -Infinity })));
  }

  #wasTriggered({ job, version }: JobState): boolean {
    return (
      !!job.after &&
      getChangesSince(this.#services.db, version).topics.some((topic) => job.after?.includes(topic))
    );
  }

  #start(jobState: JobState): void {
    const { db, clock, log, signal } = this.#services;
    if (jobState.running || signal.aborted) return;
    jobState.version = getLatestChangeVersion(db);
    jobState.ranAt = clock.now();
    jobState.running = Promise.try(() => jobState.job.run())
      .then(() => {
        jobState.hasFailed = false;
      })
      .catch((error: unknown) => {
        jobState.hasFailed = true;
        if (!signal.aborted) log.error({ err: error, job: jobState.job.name }, 'background job failed');
      })
      .finally(() => delete jobState.running);
  }

  hasFailed(name: string): boolean {
    return this.#jobStates.some(({ job, hasFailed }) => job.name === name && hasFailed);
  }

  /** Starts each job whose interval has elapsed or whose topics have changed. */
  startDue(): void {
    const now = this.#services.clock.now();
    for (const jobState of this.#jobStates) {
      const { everyMs } = jobState.job;
      const isDue = everyMs !== undefined && Math.abs(now - jobState.ranAt) >= everyMs;
      if (isDue || this.#wasTriggered(jobState)) this.#start(jobState);
    }
  }

  /** Resolves when every job with `after` topics has processed all changes made so far. */
  async catchUp(): Promise<void> {
    await Promise.all(
      this.#jobStates
        .filter(({ job }) => job.after)
        .map(async (jobState) => {
          await jobState.running;
          if (this.#wasTriggered(jobState)) this.#start(jobState);
          await jobState.running;
        }),
    );
  }

  /**
   * For a process without a scheduler: runs the delivery jobs at intervals during `work`, then delivers all that is due.
   */
  async deliverDuring<Result>(work: () => Promise<Result>): Promise<Result> {
    const jobStates = this.#jobStates.filter(({ job }) => job.waitForDeliveries);
    const timer = setInterval(
      () => jobStates.forEach((jobState) => this.#start(jobState)),
      DELIVERY_INTERVAL_MS,
    );
    try {
      const result = await work();
      await this.catchUp();
      for (const jobState of jobStates) {
        await jobState.running;
        this.#start(jobState);
        await jobState.running;
      }
      clearInterval(timer);
      for (const { job } of jobStates) await job.waitForDeliveries?.();
      return result;
    } finally {
      clearInterval(timer);
    }
  }

  listFailingDestinations(): FailingDestination[] {
    return this.#jobStates.flatMap(({ job }) => job.listFailingDestinations?.() ?? []);
  }

  async waitUntilIdle(): Promise<void> {
    for (const { job, running } of this.#jobStates) {
      await running;
      await job.waitForDeliveries?.();
    }
  }
}
