/** A clock that moves only through `advance`, or jumps to the end of the earliest pending `sleep`. */
export class FakeClock {
  #now: number;
  #sleepers = new Set<{ until: number; wake: () => void }>();
  #jumpTimer: NodeJS.Timeout | undefined;
  /** While true, sleepers wait for `advance`. */
  isFrozen = false;

  constructor(start = '2026-03-02T08:00:00Z') {
    this.#now = Date.parse(start);
  }

  now() {
    return this.#now;
  }

  get sleeperCount() {
    return this.#sleepers.size;
  }

  advance(ms: number) {
    this.#now += ms;
    for (const sleeper of this.#sleepers) if (sleeper.until <= this.#now) sleeper.wake();
    this.#scheduleJump();
  }

  sleep(ms: number, signal?: AbortSignal) {
    return new Promise<void>((resolve, reject) => {
      signal?.throwIfAborted();
      const end = (finish: () => void) => {
        this.#sleepers.delete(sleeper);
        signal?.removeEventListener('abort', onAbort);
        finish();
      };
      const onAbort = () => end(() => reject(signal?.reason));
      const sleeper = { until: this.#now + ms, wake: () => end(resolve) };
      signal?.addEventListener('abort', onAbort);
      this.#sleepers.add(sleeper);
      this.#scheduleJump();
    });
  }

  #scheduleJump() {
    if (this.#sleepers.size === 0 || this.#jumpTimer) return;
    this.#jumpTimer = setTimeout(() => {
      this.#jumpTimer = undefined;
      if (this.isFrozen || this.#sleepers.size === 0) return;
      this.advance(Math.max(0, Math.min(...[...this.#sleepers].map(({ until }) => until)) - this.#now));
    }, 1);
  }
}
