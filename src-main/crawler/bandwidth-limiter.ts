import { MEGABYTE, SECOND } from '../shared/units.ts';

/** A 20 Mbit/s connection transfers this within a feed's 20-second timeout, with margin. */
export const MAX_IN_FLIGHT_BYTES = 40 * MEGABYTE;
/** The most downloads of unknown size at once: until a response has shown a typical size, and after. */
export const MAX_UNKNOWN_SIZE_DOWNLOADS = { atFirst: 40, later: 150 };
const MAX_SMALL_RESPONSE_BYTES = Math.floor(MAX_IN_FLIGHT_BYTES / MAX_UNKNOWN_SIZE_DOWNLOADS.later);
/** A request with no response after this long uses no bandwidth, so its reservation is released until one starts. */
const IDLE_RELEASE_MS = 5 * SECOND;
/** An importer may wait for a further request, which must not wait for that importer's own reservation for ever. */
const MAX_RETENTION_MS = 20 * SECOND;
/** The weight of the latest response in the mean size. */
const SIZE_SMOOTHING = 0.1;

/** A download's share of the bytes in flight. */
export interface Reservation {
  /** Call it when the response starts. */
  onResponse: () => void;
  /** Keeps `bytes` reserved after the download, until `processed` resolves. */
  retain: (bytes: number, processed: Promise<void>) => void;
}

type Download<Result> = (reservation: Reservation) => Promise<Result>;

/** Starts downloads in FIFO order while their total bytes fit in `MAX_IN_FLIGHT_BYTES`. */
class WeightedSemaphore {
  readonly #waiting: { expectedBytes: number | null; start(bytes: number): void }[] = [];
  #usedBytes = 0;
  #meanRetainedBytes: number | undefined;

  async run<Result>(expectedBytes: number | null, download: Download<Result>): Promise<Result> {
    const bytes = await new Promise<number>((start) => {
      this.#waiting.push({ expectedBytes, start });
      this.#startWaiting();
    });
    let reservedBytes = bytes;
    const setReservedBytes = (nextBytes: number): void => {
      this.#usedBytes += nextBytes - reservedBytes;
      reservedBytes = nextBytes;
      this.#startWaiting();
    };
    const idleTimer = setTimeout(setReservedBytes, IDLE_RELEASE_MS, 0);
    try {
      return await download({
        onResponse: () => {
          clearTimeout(idleTimer);
          setReservedBytes(bytes);
        },
        retain: (retainedBytes, processed) => void this.#retain(retainedBytes, processed),
      });
    } finally {
      clearTimeout(idleTimer);
      setReservedBytes(0);
    }
  }

  async #retain(bytes: number, processed: Promise<void>): Promise<void> {
    this.#meanRetainedBytes ??= bytes;
    this.#meanRetainedBytes += SIZE_SMOOTHING * (bytes - this.#meanRetainedBytes);
    this.#usedBytes += bytes;
    const { promise: expired, resolve: expire } = Promise.withResolvers();
    const timer = setTimeout(expire, MAX_RETENTION_MS);
    await Promise.race([processed, expired]);
    clearTimeout(timer);
    this.#usedBytes -= bytes;
    this.#startWaiting();
  }

  #estimateSize(): number {
    const meanBytes = this.#meanRetainedBytes ?? MAX_IN_FLIGHT_BYTES / MAX_UNKNOWN_SIZE_DOWNLOADS.atFirst;
    return Math.max(Math.floor(meanBytes), MAX_SMALL_RESPONSE_BYTES);
  }

  #startWaiting(): void {
    for (let next; (next = this.#waiting[0]);) {
      const bytes = Math.min(next.expectedBytes ?? this.#estimateSize(), MAX_IN_FLIGHT_BYTES);
      if (this.#usedBytes + bytes > MAX_IN_FLIGHT_BYTES) return;
      this.#waiting.shift();
      this.#usedBytes += bytes;
      next.start(bytes);
    }
  }
}

/**
 * Limits the bot's bytes in flight, from the download to the commit. With too many downloads at once, all would time
 * out and count as their publishers' failures, and responses would pile up in memory. So a request starts only when
 * there is capacity for a response the size of its last. Large responses have a separate queue, so that a few cannot
 * block all other sites (P10).
 */
export class BandwidthLimiter {
  readonly #small = new WeightedSemaphore();
  readonly #large = new WeightedSemaphore();

  run<Result>(expectedBytes: number | null, download: Download<Result>): Promise<Result> {
    return ((expectedBytes ?? 0) > MAX_SMALL_RESPONSE_BYTES ? this.#large : this.#small).run(
      expectedBytes,
      download,
    );
  }
}
