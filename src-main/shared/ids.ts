/** The maximum number of ids in one bulk action or "select all". */
export const MAX_BULK_ROWS = 10_000;

// A story's id is too large for V8's small integers, so a `Set` of thousands takes about twice as long as sorting them.

/** Returns the distinct `ids` in ascending order. */
export function deduplicateIds(ids: readonly number[]): number[] {
  return ids.toSorted((a, b) => a - b).filter((id, index, sorted) => id !== sorted[index - 1]);
}

/** Returns the distinct `ids` that are not in `others`, in ascending order. */
export function subtractIds(ids: readonly number[], others: readonly number[]): number[] {
  const excludedIds = deduplicateIds(others);
  let index = 0;
  return deduplicateIds(ids).filter((id) => {
    while ((excludedIds[index] ?? Infinity) < id) index++;
    return excludedIds[index] !== id;
  });
}
