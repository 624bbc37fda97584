import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import type { Services } from '../platform/services.ts';
import { SECOND } from '../shared/units.ts';
import { releaseLease, getLease, saveLease, type LeaseRecord } from './queries/lease.ts';
import { closeOpenSiteSlots } from './queries/rate-limits.ts';
import { isProcessRunning } from '../platform/processes.ts';

const LEASE_TTL_MS = 60 * SECOND;
const RENEWAL_MS = 10 * SECOND;

const isHolderDead = ({ machine, pid }: LeaseRecord): boolean =>
  machine === hostname() && !isProcessRunning(pid);

/**
 * The exclusive right to crawl for a database. A process holds it while a run is active, and loses it immediately if it
 * dies.
 */
export class Lease {
  readonly #services: Services;
  readonly #holder = randomUUID();
  #referenceCount = 0;
  #renewalTimer: NodeJS.Timeout | undefined;

  constructor(services: Services) {
    this.#services = services;
  }

  isHeldElsewhere(): boolean {
    const lease = getLease(this.#services.db);
    if (!lease || lease.holder === this.#holder || isHolderDead(lease)) return false;
    const remainingMs = lease.expiresAt - this.#services.clock.now();
    return remainingMs > 0 && remainingMs <= LEASE_TTL_MS + RENEWAL_MS;
  }

  /** Acquires or extends the lease. False if another process holds it, which can happen after system sleep. */
  renew(): boolean {
    const { db, clock } = this.#services;
    return db.transaction(() => {
      if (this.isHeldElsewhere()) return false;
      const previousLease = getLease(db);
      if (previousLease && isHolderDead(previousLease)) closeOpenSiteSlots(db, clock.now());
      saveLease(db, {
        holder: this.#holder,
        machine: hostname(),
        pid: process.pid,
        expiresAt: clock.now() + LEASE_TTL_MS,
      });
      return true;
    });
  }

  /**
   * Returns whether this process still holds the lease. Also renews it if needed, because timers do not fire during
   * system sleep.
   */
  ensureHeld(): boolean {
    const lease = getLease(this.#services.db);
    return (
      (lease?.holder === this.#holder && lease.expiresAt > this.#services.clock.now() + RENEWAL_MS) ||
      this.renew()
    );
  }

  acquire(): boolean {
    if (!this.renew()) return false;
    this.#referenceCount++;
    this.#renewalTimer ??= setInterval(() => {
      this.#services.db
        .runBatched(() => this.#referenceCount > 0 && this.renew())
        .catch((error: unknown) => this.#services.log.error({ err: error }, 'lease renewal failed'));
    }, RENEWAL_MS).unref();
    return true;
  }

  release(): void {
    if (--this.#referenceCount > 0) return;
    clearInterval(this.#renewalTimer);
    this.#renewalTimer = undefined;
    releaseLease(this.#services.db, this.#holder);
  }
}
