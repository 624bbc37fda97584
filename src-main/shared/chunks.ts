/** Yields `items` in chunks of `size`, so that no single step blocks the database or the thread for long. */
export function* splitIntoChunks<Item>(items: Item[], size: number): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}
