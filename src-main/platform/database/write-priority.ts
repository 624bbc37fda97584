/**
 * The number of write locks that the app's connection is waiting for, shared with long jobs. SQLite's lock is not fair:
 * a job that writes in a loop would take it again before the app's connection retries.
 */
export type WaitingWriteCount = Int32Array<SharedArrayBuffer>;

export const createWaitingWriteCount = (): WaitingWriteCount =>
  new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));

export const isWriteWaiting = (count: WaitingWriteCount): boolean => Atomics.load(count, 0) > 0;

/** Runs `acquireLock`, and meanwhile keeps long jobs from starting a transaction. */
export function runWithPriority<Result>(count: WaitingWriteCount, acquireLock: () => Result): Result {
  Atomics.add(count, 0, 1);
  try {
    return acquireLock();
  } finally {
    Atomics.sub(count, 0, 1);
    Atomics.notify(count, 0);
  }
}

/** Blocks this thread until the app's connection has the lock that it waits for, then runs `acquireLock`. */
export function runAfterWaitingWrites<Result>(count: WaitingWriteCount, acquireLock: () => Result): Result {
  Atomics.wait(count, 0, 1);
  return acquireLock();
}
