import { SUBMISSION_LIMITS } from './model.ts';

const MAX_CLIENTS = 10_000;

interface ClientCounts {
  windowStart: number;
  attemptCount: number;
  submissionCount: number;
}

/** Counts each client's requests in memory, so that no IP address is stored. */
export class SubmissionThrottle {
  /** In the order of `windowStart`. */
  readonly #clients = new Map<string, ClientCounts>();

  /** Counts an attempt, and returns false if `client` is over a limit. */
  tryAttempt(client: string, now: number): boolean {
    for (const [key, { windowStart }] of this.#clients) {
      const isCurrent = Math.abs(now - windowStart) < SUBMISSION_LIMITS.throttleWindowMs;
      if (isCurrent && this.#clients.size <= MAX_CLIENTS) break;
      this.#clients.delete(key);
    }
    const counts = this.#clients.get(client) ?? { windowStart: now, attemptCount: 0, submissionCount: 0 };
    this.#clients.set(client, counts);
    return (
      ++counts.attemptCount <= SUBMISSION_LIMITS.attemptCount &&
      counts.submissionCount < SUBMISSION_LIMITS.submissionCount
    );
  }

  countSubmission(client: string): void {
    const counts = this.#clients.get(client);
    if (counts) counts.submissionCount++;
  }
}
