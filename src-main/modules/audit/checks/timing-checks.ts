import type { AuditedEntry } from '../queries.ts';
import { hasReachedServer, getEndTime, toDurationMeasure, wasSent, type AuditCheck } from './audit-check.ts';
import { isSourceFetch, classifyPurpose } from './purposes.ts';

// An earlier entry with a later timestamp means that the clock was set back. No interval is measured across it.

/** P10: one request at a time per site, separated by the maximum of both lanes' `pauseMs` and the Crawl-delay. */
export function createSitePauseCheck(): AuditCheck {
  const lastBySite = new Map<number, { at: number; end: number; pauseMs: number }>();
  return (entry, urlParts, { policyState, report }) => {
    if (entry.identity !== 'bot' || !wasSent(entry)) return;
    const last = lastBySite.get(entry.siteId);
    const { pauseMs } = policyState.policy.lanes[entry.lane];
    lastBySite.set(entry.siteId, { at: entry.at, end: getEndTime(entry), pauseMs });
    if (policyState.clockChangedSiteIds.delete(entry.siteId) || !last || last.at > entry.at) return;
    const requiredPauseMs = Math.max(pauseMs, last.pauseMs, policyState.getCrawlDelay(urlParts));
    if (entry.at - last.end < requiredPauseMs)
      report('pause', toDurationMeasure(Math.max(0, entry.at - last.end), requiredPauseMs));
  };
}

/** P11 and P9: a source URL has one minimum interval between bot fetches, and another between manual checks. */
export function createIntervalCheck(): AuditCheck {
  const reads = new Map<number, AuditedEntry>();
  const checks = new Map<number, AuditedEntry>();
  return (entry, _, { policyState: { policy }, report }) => {
    const isCheck = entry.purpose === 'check-now';
    if (!(isCheck || isSourceFetch(entry)) || !hasReachedServer(entry)) return;
    const lastByUrl = isCheck ? checks : reads;
    const last = lastByUrl.get(entry.addressId);
    lastByUrl.set(entry.addressId, entry);
    if (!last || last.at > entry.at) return;
    const isContinuation = entry.hop > 0 || entry.purpose === 'feed-retry';
    if (isContinuation && (isCheck || last.sourceId === entry.sourceId)) return;
    const minIntervalMs = isCheck ? policy.checkNowIntervalMs : policy.lanes[entry.lane].minIntervalMs;
    if (entry.at - last.at < minIntervalMs)
      report(isCheck ? 'checkNow' : 'interval', toDurationMeasure(entry.at - last.at, minIntervalMs));
  };
}

/** P16. The database records each pause's duration. For a 429 without a record, `hostPause.defaultMs` applies. */
export function createHostPauseCheck(): AuditCheck {
  const last429ByHost = new Map<string, { entry: AuditedEntry; known: object | undefined }>();
  return (entry, { host }, { policyState, report }) => {
    if (!wasSent(entry)) return;
    const storedPause = policyState.pauses.get(host);
    const last = last429ByHost.get(host);
    const unrecordedPauseStart = last && last.known === storedPause ? getEndTime(last.entry) : undefined;
    // A request sent in the same millisecond as the 429 response could not have taken it into account.
    if (
      unrecordedPauseStart !== undefined &&
      entry.at > unrecordedPauseStart &&
      entry.at < unrecordedPauseStart + policyState.policy.hostPause.defaultMs
    )
      report(
        'hostPause',
        toDurationMeasure(entry.at - unrecordedPauseStart, policyState.policy.hostPause.defaultMs),
      );
    else if (storedPause && entry.at < storedPause.until)
      report(
        'hostPause',
        toDurationMeasure(Math.max(0, entry.at - storedPause.since), storedPause.until - storedPause.since),
      );
    if (entry.status === 429) last429ByHost.set(host, { entry, known: storedPause });
  };
}

const REFUSAL_STATUSES = new Set([401, 403, 410, 451]);

/** P17: after a status in `REFUSAL_STATUSES`, a source is not fetched until a user resumes it. */
export const createStoppedSourceCheck =
  (): AuditCheck =>
  (entry, _, { policyState, report }) => {
    const { sourceId, status, purpose } = entry;
    if (sourceId === null || !(isSourceFetch(entry) || purpose === 'check-now') || !wasSent(entry)) return;
    if (policyState.stoppedSourceIds.has(sourceId)) report('stopped');
    if (REFUSAL_STATUSES.has(status ?? 0)) policyState.stoppedSourceIds.add(sourceId);
  };

/** P19: a feed is retried at most once, and never after a 304, a 4xx or a response that requests a pause. */
export function createRetryCheck(): AuditCheck {
  const canRetryBySource = new Map<number | null, boolean>();
  return (entry, _, { isNearStart, report }) => {
    const { purpose, sourceId, status } = entry;
    if (!wasSent(entry)) return;
    if (classifyPurpose(entry).canRetry) {
      const isFinal = entry.rule === 'P16' || status === 304 || Math.floor((status ?? 0) / 100) === 4;
      canRetryBySource.set(sourceId, !isFinal);
    } else if (purpose === 'feed-retry') {
      if (entry.hop === 0 && !(canRetryBySource.get(sourceId) ?? isNearStart)) report('retry');
      canRetryBySource.set(sourceId, false);
    }
  };
}
