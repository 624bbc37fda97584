/** Runs `work` serially (FIFO) for one `key`, and concurrently for different keys. */
export type KeyedMutex = <Result>(key: string, work: () => Promise<Result>) => Promise<Result>;

export function createKeyedMutex(): KeyedMutex {
  const tails = new Map<string, Promise<unknown>>();
  return (key, work) => {
    const result = tails.get(key)?.then(work) ?? work();
    const deleteTail = (): boolean => tails.get(key) === tail && tails.delete(key);
    const tail: Promise<unknown> = result.then(deleteTail, deleteTail);
    tails.set(key, tail);
    return result;
  };
}
