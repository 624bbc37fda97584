import type { Services } from '../../../platform/services.ts';

/** Batch weight per millisecond of `db.maxBatchDurationMs`, so a CLI command writes larger batches than the running app. */
const WEIGHT_PER_MS = 20;

/** Writes `items` in short transactions, because a user's change waits for the current one. */
export async function writeInBatches<Item, Result>(
  { db, signal }: Services,
  items: Item[],
  writeBatch: (batch: Item[]) => Result,
  getWeight: (item: Item) => number = () => 1,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let start = 0, end = 0; start < items.length; start = end) {
    for (let weight = 0; end < items.length && weight < WEIGHT_PER_MS * db.maxBatchDurationMs; end++)
      weight += getWeight(items[end] as Item);
    signal.throwIfAborted();
    const batch = items.slice(start, end);
    results.push(await db.runBatched(() => writeBatch(batch)));
  }
  return results;
}
