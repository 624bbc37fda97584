import type { AppContext } from '../../app-context.ts';

/**
 * Iterates over a table in short transactions. `processBatch` returns the id to continue after, or undefined at the
 * end.
 */
export async function runInBatches(
  { db, signal }: AppContext,
  processBatch: (after: number) => number | undefined,
): Promise<void> {
  for (let after: number | undefined = 0; after !== undefined && !signal.aborted;) {
    const from: number = after;
    after = await db.runBatched(() => processBatch(from));
  }
}
