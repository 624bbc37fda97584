import { setTimeout as delay } from 'node:timers/promises';
import type { AppContext } from '../../app-context.ts';
import type { Changes } from '../../shared/status.ts';
import { SECOND } from '../../shared/units.ts';
import { getChangesSince, getLatestChangeVersion } from '../../platform/database/changes.ts';

export { getLatestChangeVersion } from '../../platform/database/changes.ts';

const LONG_POLL = { timeoutMs: 20 * SECOND, intervalMs: 250 };

/** Long poll with its own timeout, because Electron does not notify a handler when the client disconnects. */
export async function waitForChanges(
  { db, signal }: AppContext,
  since: number | undefined,
): Promise<Changes> {
  if (since === undefined) return { version: getLatestChangeVersion(db), topics: [] };
  for (let elapsedMs = LONG_POLL.intervalMs; ; elapsedMs += LONG_POLL.intervalMs) {
    // Delaying first coalesces a burst of changes, as during a crawl, into one response.
    await delay(LONG_POLL.intervalMs, undefined, { signal });
    const changes = getChangesSince(db, since);
    if (changes.version !== since || elapsedMs >= LONG_POLL.timeoutMs) return changes;
  }
}
