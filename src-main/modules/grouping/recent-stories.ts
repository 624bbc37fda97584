import { SKETCH_SIZE } from './sketch.ts';

/**
 * Ring buffer capacity in stories. Each new story evicts the oldest, so memory and time do not grow with the archive.
 */
const CAPACITY = 2 ** 17;
const SLOT_COUNT = CAPACITY * SKETCH_SIZE;
const BUCKET_COUNT = 2 ** 20;
/**
 * Maximum number of bucket entries examined per key, newest first: a common phrase can be the key of thousands of
 * stories.
 */
const MAX_CHAIN_LENGTH = 24;
const MAX_CANDIDATES = 8;

export interface SimilarStories {
  /** Ids of other sources' stories that share keys with the sketch, by descending number of shared keys. */
  candidates: number[];
  /** The same source has used this headline before. */
  isRecurring: boolean;
}

const getBucket = (key: number): number => key & (BUCKET_COUNT - 1);

/** Index of recent stories by sketch key: a hash table over a ring buffer, in typed arrays to avoid GC cost. */
export class RecentStories {
  readonly #storyIds = new Float64Array(CAPACITY);
  readonly #sourceIds = new Int32Array(CAPACITY);
  readonly #keys = new Int32Array(SLOT_COUNT);
  /**
   * Keys have sequence numbers from 1. `#bucketHeads` holds each bucket's latest number, `#previous` each key's
   * predecessor in its bucket.
   */
  readonly #bucketHeads = new Uint32Array(BUCKET_COUNT);
  readonly #previous = new Uint32Array(SLOT_COUNT);
  #keyCount = 0;

  add(id: number, sourceId: number, sketches: Int32Array, offset: number): void {
    const storyIndex = (this.#keyCount % SLOT_COUNT) / SKETCH_SIZE;
    this.#storyIds[storyIndex] = id;
    this.#sourceIds[storyIndex] = sourceId;
    for (let index = 0; index < SKETCH_SIZE; index++) {
      const key = sketches[offset + index] ?? 0;
      const slot = this.#keyCount++ % SLOT_COUNT;
      if (key === 0) continue;
      this.#keys[slot] = key;
      this.#previous[slot] = this.#bucketHeads[getBucket(key)] ?? 0;
      this.#bucketHeads[getBucket(key)] = this.#keyCount;
    }
  }

  /** Returns null if no other source's story shares a key, which is the usual case. */
  findSimilar(
    storyId: number,
    sourceId: number,
    sketches: Int32Array,
    offset: number,
  ): SimilarStories | null {
    const evictedCount = Math.max(0, this.#keyCount - SLOT_COUNT);
    let sharedKeys: Map<number, number> | undefined;
    let isRecurring = false;
    for (let index = 0; index < SKETCH_SIZE; index++) {
      const key = sketches[offset + index] ?? 0;
      let sequence = key === 0 ? 0 : (this.#bucketHeads[getBucket(key)] ?? 0);
      for (let steps = 0; sequence > evictedCount && steps < MAX_CHAIN_LENGTH; steps++) {
        const slot = (sequence - 1) % SLOT_COUNT;
        sequence = this.#previous[slot] ?? 0;
        if (this.#keys[slot] !== key) continue;
        const storyIndex = Math.floor(slot / SKETCH_SIZE);
        const id = this.#storyIds[storyIndex] ?? 0;
        if (this.#sourceIds[storyIndex] === sourceId) isRecurring ||= index === 0 && id !== storyId;
        else (sharedKeys ??= new Map()).set(id, (sharedKeys.get(id) ?? 0) + 1);
      }
    }
    if (!sharedKeys) return null;
    const ranked = [...sharedKeys].sort((a, b) => b[1] - a[1]);
    return { candidates: ranked.slice(0, MAX_CANDIDATES).map(([id]) => id), isRecurring };
  }
}
