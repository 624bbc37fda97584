/** Memoizes a pure function of one argument. The cache is cleared when it reaches `maxEntries`. */
export function memoize<Key, Value>(compute: (key: Key) => Value, maxEntries: number): (key: Key) => Value {
  const cache = new Map<Key, Value>();
  return (key) => {
    if (cache.has(key)) return cache.get(key)!;
    if (cache.size >= maxEntries) cache.clear();
    return cache.set(key, compute(key)).get(key)!;
  };
}
