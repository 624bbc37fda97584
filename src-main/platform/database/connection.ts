import { open } from 'node:fs/promises';
import { inflateRawSync } from 'node:zlib';
import Database from 'better-sqlite3';
import { isStorageFault, ProblemError, toProblem, type Problem } from '../../shared/problem.ts';
import {
  createWaitingWriteCount,
  runAfterWaitingWrites,
  runWithPriority,
  type WaitingWriteCount,
} from './write-priority.ts';

export const BUSY_TIMEOUT_MS = 30_000;

type Flush<Item> = (db: Db, items: Item[]) => void;

export type ExecuteMethod = 'run' | 'get' | 'all';

interface Job {
  work(): unknown;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/**
 * A request is sent only after its batch commits, so a bounded batch lets the first requests start while later ones are
 * admitted.
 */
const MAX_JOBS_PER_BATCH = 100;

/** The SQL function `inflated`. Returns null for corrupt `bytes`, as throwing would fail every query on that row. */
function inflateText(bytes: Uint8Array | null): string | null {
  try {
    return bytes && inflateRawSync(bytes).toString();
  } catch {
    return null;
  }
}

/** A database connection. Prepared statements are cached by their SQL text. */
export class Db {
  readonly sqlite: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();
  readonly #deferredItems = new Map<Flush<never>, unknown[]>();
  /** Values derived from the database, cleared on rollback. See `memoizeByTopic` in changes.ts. */
  readonly memo = new Map<
    string,
    { version: number; validatedTransactionId?: number | undefined; values: Map<unknown, unknown> }
  >();
  /** Batched jobs are added to one transaction for this long; its commit takes about twice as long again. */
  maxBatchDurationMs = 150;
  #jobs: Job[] = [];
  readonly #batchPauses = new Set<{ work: Promise<unknown>; blocksRequests: boolean }>();
  readonly waitingWrites: WaitingWriteCount = createWaitingWriteCount();
  /** In a long job: the `waitingWrites` of the app's connection, whose writes then go first. */
  precedingWrites: WaitingWriteCount | undefined;
  #isBatchScheduled = false;
  #transactionCount = 0;
  /** Identifies the open write transaction. While it is set, no other process can change the database. */
  openTransactionId: number | undefined;

  /**
   * Why the last write failed; cleared by a successful write. Corruption is permanent and blocks all further writes.
   */
  fault: Problem | undefined;
  onCorruption: (() => void) | undefined;

  constructor(file: string, options: Database.Options = {}) {
    this.sqlite = new Database(file, { timeout: BUSY_TIMEOUT_MS, ...options });
    // On macOS, fsync does not flush the drive's cache, so a power cut during a checkpoint could corrupt the file.
    this.sqlite.pragma('checkpoint_fullfsync = on');
    // Any row may be erased later, so no earlier version of it may stay in a free page.
    this.sqlite.pragma('secure_delete = on');
    this.sqlite.function('inflated', { deterministic: true }, inflateText);
  }

  /** If `error` indicates corruption, sets `fault`, makes the connection read-only and calls `onCorruption`. */
  recordFailure(error: unknown): void {
    const problem = toProblem(error);
    if (problem.code !== 'storeDamaged' || this.fault?.code === 'storeDamaged') return;
    this.fault = problem;
    this.sqlite.pragma('query_only = on');
    this.onCorruption?.();
  }

  protected execute(sql: string, method: ExecuteMethod, params: unknown[], pluck?: boolean): unknown {
    try {
      let statement = this.#statements.get(sql);
      if (!statement) this.#statements.set(sql, (statement = this.sqlite.prepare(sql)));
      if (pluck !== undefined) statement.pluck(pluck);
      if (statement.readonly || this.openTransactionId !== undefined) return statement[method](...params);
      const acquireLock = (): unknown => statement[method](...params);
      return this.precedingWrites
        ? runAfterWaitingWrites(this.precedingWrites, acquireLock)
        : runWithPriority(this.waitingWrites, acquireLock);
    } catch (error) {
      throw this.translateFailure(error);
    }
  }

  /** Returns the error to throw for a failed statement. */
  protected translateFailure(error: unknown): unknown {
    this.recordFailure(error);
    return this.fault?.code === 'storeDamaged' ? new ProblemError('storeDamaged') : error;
  }

  run(sql: string, ...params: unknown[]): Database.RunResult {
    return this.execute(sql, 'run', params) as Database.RunResult;
  }

  get<Row>(sql: string, ...params: unknown[]): Row | undefined {
    return this.execute(sql, 'get', params, false) as Row | undefined;
  }

  all<Row>(sql: string, ...params: unknown[]): Row[] {
    return this.execute(sql, 'all', params, false) as Row[];
  }

  /** The first column of the first row. */
  value<Value>(sql: string, ...params: unknown[]): Value | undefined {
    return this.execute(sql, 'get', params, true) as Value | undefined;
  }

  /** The first column of every row. */
  column<Value>(sql: string, ...params: unknown[]): Value[] {
    return this.execute(sql, 'all', params, true) as Value[];
  }

  /** Runs `work` atomically. A nested call joins the enclosing transaction. */
  transaction<Result>(work: () => Result): Result {
    if (this.sqlite.inTransaction) return work();
    // `begin immediate` takes the write lock first, so another process can delay the transaction but not fail it
    // midway.
    try {
      this.run('begin immediate');
      this.openTransactionId = ++this.#transactionCount;
      const changesBefore = this.fault && this.value('select total_changes()');
      const result = work();
      for (const [flush, items] of this.#deferredItems) {
        this.#deferredItems.delete(flush);
        flush(this, items as never[]);
      }
      this.run('commit');
      if (this.fault && changesBefore !== this.value('select total_changes()')) this.fault = undefined;
      return result;
    } catch (error) {
      if (isStorageFault(toProblem(error))) this.fault = toProblem(error);
      this.#deferredItems.clear();
      this.memo.clear();
      if (this.sqlite.inTransaction) this.run('rollback');
      throw error;
    } finally {
      this.openTransactionId = undefined;
    }
  }

  /** Runs `work` on one snapshot, without the write lock. It may write only to temporary tables. */
  readTransaction<Result>(work: () => Result): Result {
    return this.sqlite.transaction(work).deferred();
  }

  /** Buffers `item` for bulk processing; `flush` receives all its items just before the commit. */
  deferUntilCommit<Item>(flush: Flush<Item>, item: Item): void {
    this.transaction(() => {
      const items = this.#deferredItems.get(flush);
      if (items) items.push(item);
      else this.#deferredItems.set(flush, [item]);
    });
  }

  /**
   * Runs `work` in a transaction shared with other pending jobs (group commit), as all crawler writes do. `work` may
   * run twice, so it must have no side effects outside the database.
   */
  runBatched<Result>(work: () => Result): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#jobs.push({ work, resolve, reject });
      this.#scheduleBatch();
    });
  }

  /**
   * Pauses batched jobs and the scheduler while `work` runs in a long job that needs the database unchanged. A user's
   * change ends the pause, unless `blocksRequests` is set.
   */
  async withBatchesPaused<Result>(
    work: () => Promise<Result>,
    { blocksRequests = false } = {},
  ): Promise<Result> {
    const pause = { work: work(), blocksRequests };
    this.#batchPauses.add(pause);
    try {
      return await pause.work;
    } finally {
      this.#batchPauses.delete(pause);
      this.#scheduleBatch();
    }
  }

  get areBatchesPaused(): boolean {
    return this.#batchPauses.size > 0;
  }

  /** Call it before handling a user's change. Ends each pause, or waits for it if it blocks requests. */
  async resumeWrites(): Promise<void> {
    for (const pause of this.#batchPauses) {
      if (pause.blocksRequests) await Promise.allSettled([pause.work]);
      this.#batchPauses.delete(pause);
    }
    this.#scheduleBatch();
  }

  #scheduleBatch(): void {
    if (this.#isBatchScheduled || this.#jobs.length === 0) return;
    this.#isBatchScheduled = true;
    setImmediate(() => {
      this.#isBatchScheduled = false;
      if (!this.areBatchesPaused) this.#runBatch();
    });
  }

  #runBatch(): void {
    const deadline = performance.now() + this.maxBatchDurationMs;
    const results: unknown[] = [];
    let jobCount = 1;
    try {
      this.transaction(() => {
        for (const job of this.#jobs) {
          jobCount = results.length + 1;
          results.push(job.work());
          if (jobCount === MAX_JOBS_PER_BATCH || performance.now() > deadline) break;
        }
      });
      this.#jobs.splice(0, jobCount).forEach((job, index) => job.resolve(results[index]));
    } catch {
      // Retry each job in its own transaction, so that one failure does not reject the others.
      for (const job of this.#jobs.splice(0, jobCount)) this.#runSingleJob(job);
    }
    this.#scheduleBatch();
  }

  #runSingleJob(job: Job): void {
    try {
      job.resolve(this.transaction(() => job.work()));
    } catch (error) {
      job.reject(error);
    }
  }

  /** Resolves when all committed transactions are durable. Commits themselves do not fsync. */
  async syncToDisk(): Promise<void> {
    const walFile = await open(`${this.sqlite.name}-wal`, 'r+');
    await walFile.datasync().finally(() => walFile.close());
  }

  close(): void {
    this.sqlite.close();
  }

  /** Runs `work`, then closes this connection, even if `work` throws. */
  runAndClose<Result>(work: (db: Db) => Result): Result {
    try {
      return work(this);
    } finally {
      this.close();
    }
  }
}

/** For `in ${JSON_LIST_SQL}`, with `JSON.stringify(values)` as its parameter: one statement for lists of any length. */
export const JSON_LIST_SQL = '(select value from json_each(?))';
