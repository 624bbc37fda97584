import { setTimeout as delay } from 'node:timers/promises';

const POLL_DELAY_MS = { perClient: 25, max: 1000 };

/**
 * Every client refetches its lists after each change, so server load grows quadratically with the number of users. Each
 * change poll is delayed in proportion to the number of active polls, which batches more changes.
 */
export function createPollThrottle(): (respond: () => Response | Promise<Response>) => Promise<Response> {
  let activePollCount = 0;
  return async (respond) => {
    const delayMs = Math.min(activePollCount++ * POLL_DELAY_MS.perClient, POLL_DELAY_MS.max);
    try {
      await delay(delayMs);
      return await respond();
    } finally {
      activePollCount--;
    }
  };
}
