import type { Services } from '../platform/services.ts';
import { SECOND } from '../shared/units.ts';
import type { JobRunner } from '../platform/jobs/job-runner.ts';
import type { Crawler } from './crawler.ts';

const TICK_MS = 500;
/** Sources that become due within this interval share a run, which reduces wake-ups. */
const POLL_INTERVAL_MS = 30 * SECOND;

/**
 * Polls the stored due times. There are no per-source timers, so the next poll finds all due sources after system
 * sleep, a restart or a clock change.
 */
export class Scheduler {
  readonly #services: Services;
  readonly #crawler: Crawler;
  readonly #jobs: JobRunner;
  #timer: NodeJS.Timeout | undefined;
  #polledAt = -Infinity;

  constructor(services: Services, crawler: Crawler, jobs: JobRunner) {
    this.#services = services;
    this.#crawler = crawler;
    this.#jobs = jobs;
  }

  start(): void {
    this.#timer ??= setInterval(() => this.#tick(), TICK_MS);
    this.#startDueJobs();
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  /** Polls immediately if the scheduler is started. Called when a source is added or the system resumes. */
  wake(): void {
    if (this.#services.db.areBatchesPaused) this.#polledAt = -Infinity;
    else if (this.#timer) this.#pollDueSources();
  }

  /** Starts the jobs that a change has triggered without waiting for the next tick, if the scheduler is started. */
  wakeJobs(): void {
    if (this.#timer) setImmediate(() => this.#timer && this.#tick());
  }

  #tick(): void {
    if (this.#services.db.fault?.code === 'storeDamaged') return this.stop();
    if (this.#services.db.areBatchesPaused) return;
    if (Math.abs(this.#services.clock.now() - this.#polledAt) >= POLL_INTERVAL_MS) this.#pollDueSources();
    this.#startDueJobs();
  }

  #startDueJobs(): void {
    try {
      this.#jobs.startDue();
    } catch (error) {
      this.#services.log.error({ err: error }, 'starting background jobs failed');
    }
  }

  #pollDueSources(): void {
    const { clock, log, signal } = this.#services;
    this.#polledAt = clock.now();
    this.#crawler
      .crawl()
      .catch((error: unknown) => signal.aborted || log.error({ err: error }, 'crawl failed'));
  }
}
