import { availableParallelism } from 'node:os';
import type { Worker } from 'node:worker_threads';
import type { Piscina } from 'piscina';
import { ProblemError } from '../../shared/problem.ts';
import type { ParserInput } from '../../parsers/model/feed.ts';
import { HOUR, MEGABYTE, SECOND } from '../../shared/units.ts';
import type { WorkerCall, WorkerCallResult, Tasks } from '../../entrypoints/worker.ts';

export interface WorkerLimits {
  timeMs: number;
  /** Limit for the heap, and separately for external buffers. */
  heapMegabytes: number;
  /** Defaults to 16. A larger young generation is collected less often. */
  youngMegabytes?: number;
}

export const WORKER_LIMITS: WorkerLimits = { timeMs: 20 * SECOND, heapMegabytes: 512 };
export const LONG_JOB_LIMITS: WorkerLimits = { timeMs: HOUR, heapMegabytes: 2048, youngMegabytes: 96 };

const MAX_THREADS = Math.min(Math.max(availableParallelism() - 1, 2), 4);
/**
 * One thread keeps up with database writes. Another is started only after calls have been queued for this long. Without
 * a free core it would cost time and memory, and serves only to pass a slow call.
 */
const SCALE_UP_DELAY_MS = availableParallelism() > 2 ? 400 : 1500;
/**
 * Calls are batched, or workers would idle while the calling thread writes to the database. A batch's results share one
 * commit, which is cheaper per call in a larger batch. The first batches are small so that writing starts early.
 */
const CALLS_PER_BATCH = { first: 6, max: 64 };
/** A batch is copied to its thread in full, so it ends with the call that exceeds this size. */
const BYTES_PER_BATCH = 4 * MEGABYTE;
const MEMORY_CHECK_INTERVAL_MS = 100;

interface PendingCall extends WorkerCall {
  resolve(value: unknown): void;
  reject(error: unknown): void;
}

function takeBatch(queue: PendingCall[], maxCalls: number): PendingCall[] {
  let count = 0;
  for (let bytes = 0; count < maxCalls && bytes < BYTES_PER_BATCH; count++)
    bytes += (queue[count]?.args[0] as Partial<ParserInput> | undefined)?.bytes?.length ?? 0;
  return queue.splice(0, count);
}

/**
 * Checks every `timeMs` and aborts once the process has used `timeMs / 4` of CPU time, or after 10 checks, so that a
 * busy machine does not cause a timeout.
 */
function createCpuAwareTimeout(timeMs: number): { signal: AbortSignal; clear: () => void } {
  const controller = new AbortController();
  const initialCpuUsage = process.cpuUsage();
  let checkCount = 0;
  const timer = setInterval(() => {
    const { user, system } = process.cpuUsage(initialCpuUsage);
    if ((user + system) / 1000 >= timeMs / 4 || ++checkCount >= 10) controller.abort();
  }, timeMs).unref();
  return { signal: controller.signal, clear: () => clearInterval(timer) };
}

/**
 * Worker pool that parses responses, with time and memory limits, so that a bad input fails only
 * its own call. It queues and batches calls itself: with one piscina task per call, refreshing 500 feeds took 23% more
 * CPU time and their first import 42% longer (medians of three interleaved runs).
 */
export class Workers {
  readonly #file: string;
  readonly #limits: WorkerLimits;
  readonly #signal: AbortSignal;
  readonly #queue: PendingCall[] = [];
  #pool: Promise<Piscina> | undefined;
  #activeBatches = 0;
  #scaleUpTimer: NodeJS.Timeout | undefined;

  constructor(file: string, limits: WorkerLimits, signal: AbortSignal) {
    this.#file = file;
    this.#limits = limits;
    this.#signal = signal;
  }

  /** Runs task `name` in a worker. Rejects with a `ProblemError` if the input is invalid or exceeds a limit. */
  run<Name extends keyof Tasks>(
    name: Name,
    ...args: Parameters<Tasks[Name]>
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    return new Promise((resolve, reject) => {
      this.#queue.push({ name, args, resolve: resolve as PendingCall['resolve'], reject });
      if (this.#activeBatches === 0) void this.#drainQueue();
      else this.#scaleUpTimer ??= setTimeout(() => this.#addThread(), SCALE_UP_DELAY_MS);
    });
  }

  /** Starts a thread in advance of the first calls. */
  async start(): Promise<void> {
    if (!this.#pool) await this.run('warmUp');
  }

  async #drainQueue(): Promise<void> {
    this.#activeBatches++;
    for (
      let batchSize = CALLS_PER_BATCH.first;
      this.#queue.length > 0;
      batchSize = Math.min(batchSize * 2, CALLS_PER_BATCH.max)
    ) {
      const calls = takeBatch(this.#queue, batchSize);
      clearTimeout(this.#scaleUpTimer);
      this.#scaleUpTimer =
        this.#queue.length > 0 ? setTimeout(() => this.#addThread(), SCALE_UP_DELAY_MS) : undefined;
      await this.#sendBatch(calls);
    }
    this.#activeBatches--;
  }

  #addThread(): void {
    // A worker's result may be queued behind the work that delayed this timer.
    const timer = this.#scaleUpTimer;
    setImmediate(
      () => timer === this.#scaleUpTimer && this.#activeBatches < MAX_THREADS && void this.#drainQueue(),
    );
  }

  async #createPool(): Promise<Piscina> {
    const { Piscina } = await import('piscina');
    const resourceLimits = {
      maxOldGenerationSizeMb: this.#limits.heapMegabytes,
      maxYoungGenerationSizeMb: this.#limits.youngMegabytes ?? 16,
    };
    const pool = new Piscina({
      filename: this.#file,
      minThreads: 0,
      maxThreads: MAX_THREADS,
      idleTimeout: 30 * SECOND,
      resourceLimits,
      recordTiming: false,
      // Gives the other threads priority when cores are scarce. Only Linux supports per-thread niceness.
      niceIncrement: process.platform === 'linux' ? 5 : 0,
    });
    // A worker's crash rejects its pending calls; an idle worker's crash needs no handling.
    return pool.on('error', () => undefined);
  }

  /**
   * Enforces the limit on external memory: Node limits only a thread's heap, and a PDF decompresses into buffers
   * outside it.
   */
  async #checkWorkerMemory(thread: Worker): Promise<void> {
    const memory = await thread.getHeapStatistics().catch(() => undefined);
    if (!memory || memory.external_memory <= this.#limits.heapMegabytes * MEGABYTE) return;
    // Piscina terminates a thread that emits an error, and rejects the thread's calls with that error.
    if (thread.listenerCount('error') > 0) thread.emit('error', new ProblemError('readingTooLarge'));
  }

  async #sendBatch(calls: PendingCall[]): Promise<void> {
    const timeout = createCpuAwareTimeout(this.#limits.timeMs);
    let memoryTimer: NodeJS.Timeout | undefined;
    try {
      this.#signal.throwIfAborted();
      const pool = await (this.#pool ??= this.#createPool());
      memoryTimer = setInterval(
        () => pool.threads.forEach((thread) => void this.#checkWorkerMemory(thread)),
        MEMORY_CHECK_INTERVAL_MS,
      );
      const message = calls.map(({ name, args }) => ({ name, args }));
      const results: WorkerCallResult[] = await pool.run(message, { signal: timeout.signal });
      results.forEach((result, index) => {
        if ('value' in result) calls[index]?.resolve(result.value);
        else calls[index]?.reject(new ProblemError(result.problem.code, result.problem.params));
      });
    } catch (error) {
      // Retries each call alone to find the one that exceeded the limit.
      if (calls.length > 1) for (const call of calls) await this.#sendBatch([call]);
      else calls[0]?.reject(this.#translateError(error));
    } finally {
      timeout.clear();
      clearInterval(memoryTimer);
    }
  }

  #translateError(error: unknown): unknown {
    const { name, code } = error as NodeJS.ErrnoException;
    if (this.#signal.aborted) return this.#signal.reason;
    if (name === 'AbortError')
      return new ProblemError('readingTooSlow', { seconds: this.#limits.timeMs / SECOND });
    return code === 'ERR_WORKER_OUT_OF_MEMORY' ? new ProblemError('readingTooLarge') : error;
  }

  async close(): Promise<void> {
    await (await this.#pool)?.destroy();
  }
}
