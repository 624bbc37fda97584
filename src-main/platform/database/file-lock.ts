import { setTimeout as delay } from 'node:timers/promises';
import { toProblem } from '../../shared/problem.ts';
import { MINUTE } from '../../shared/units.ts';
import { Db } from './connection.ts';

const LOCK_TIMEOUT_MS = 10 * MINUTE;
const POLL_INTERVAL_MS = 50;
const ACQUIRE_SQL = 'pragma journal_mode = memory; begin exclusive';

/**
 * Runs `work` while no other thread or process holds the lock on `file`. Waiting blocks the thread. The lock is that of
 * an empty SQLite database, so the system releases it if its holder is killed.
 */
export async function withFileLock<Result>(file: string, work: () => Promise<Result>): Promise<Result> {
  const lock = new Db(file, { timeout: LOCK_TIMEOUT_MS });
  try {
    lock.sqlite.exec(ACQUIRE_SQL);
    return await work();
  } finally {
    lock.close();
  }
}

function tryAcquireLock(file: string): Db | undefined {
  const lock = new Db(file, { timeout: 0 });
  try {
    lock.sqlite.exec(ACQUIRE_SQL);
    return lock;
  } catch (error) {
    lock.close();
    if (toProblem(error).code === 'storeBusy') return undefined;
    throw error;
  }
}

/** Like `withFileLock`, but waits without blocking the thread, until `signal` aborts. */
export async function withPolledFileLock<Result>(
  file: string,
  signal: AbortSignal,
  work: () => Promise<Result>,
): Promise<Result> {
  let lock: Db | undefined;
  while (!(lock = tryAcquireLock(file))) await delay(POLL_INTERVAL_MS, undefined, { signal });
  try {
    return await work();
  } finally {
    lock.close();
  }
}
