import { getUrlSite } from '../shared/site.ts';
import { SECOND } from '../shared/units.ts';
import { getLastSiteSlot, saveSiteSlot } from './queries/rate-limits.ts';
import { getPolicy } from './queries/policy.ts';
import { getSiteCrawlDelay } from './queries/robots.ts';
import type { PolicyClientContext, Hop } from './request-context.ts';

/** Safety margin: client and server measure a request's end slightly differently, and the pause is a minimum. */
const MARGIN_MS = 15;

/** Returns how long the bot must wait before its next request to the site (P10). Interactive requests never wait. */
export function getSiteWaitMs(
  { db, clock }: PolicyClientContext,
  { requestPolicy, url }: Hop,
  siteId: number,
): number {
  if (requestPolicy.identity === 'person') return 0;
  const now = clock.now();
  const lastSlot = getLastSiteSlot(db, siteId);
  if (lastSlot.startedAt > now) {
    // The clock was set back: restart the pause instead of waiting until the clock catches up.
    saveSiteSlot(db, siteId, { ...lastSlot, startedAt: now, endedAt: now });
    return SECOND;
  }
  // Another process has a request in flight, which will most likely end before its deadline.
  if (lastSlot.endedAt > now) return SECOND;
  // Reload the policy, which may have changed while this request waited.
  const { lanes, robots } = getPolicy(db);
  const crawlDelay = Math.min(getSiteCrawlDelay(db, getUrlSite(url.href)), robots.maxCrawlDelayMs);
  return (
    lastSlot.endedAt +
    Math.max(lanes[requestPolicy.lane].pauseMs, lastSlot.pauseMs, crawlDelay) +
    MARGIN_MS -
    now
  );
}

export function acquireSiteSlot(
  { db, clock }: PolicyClientContext,
  { requestPolicy }: Hop,
  siteId: number,
): void {
  if (requestPolicy.identity === 'person') return;
  const now = clock.now();
  saveSiteSlot(db, siteId, {
    startedAt: now,
    endedAt: now + requestPolicy.timeoutMs,
    pauseMs: getPolicy(db).lanes[requestPolicy.lane].pauseMs,
  });
}

/** The bot's pause also applies after an interactive request. */
export function releaseSiteSlot(
  { db }: PolicyClientContext,
  { requestPolicy }: Hop,
  siteId: number,
  endedAt: number,
): void {
  const lastSlot = getLastSiteSlot(db, siteId);
  saveSiteSlot(db, siteId, {
    ...lastSlot,
    endedAt: requestPolicy.identity === 'bot' ? endedAt : Math.max(lastSlot.endedAt, endedAt),
  });
}
