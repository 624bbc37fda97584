import { getHostname, isHttpUrl } from '../shared/url.ts';
import type { Rule } from './model/ledger.ts';
import type { Problem } from '../shared/problem.ts';
import { formatScope } from './model/exclusion.ts';
import { getExclusionMatcher } from './queries/exclusions.ts';
import type { UrlRecord } from './queries/ledger.ts';
import { findHostPauseEnd } from './queries/rate-limits.ts';
import { getPolicy } from './queries/policy.ts';
import type { PolicyClientContext, Hop } from './request-context.ts';
import type { Refusal } from './fetch-result.ts';
import { isSocialNetwork } from './model/social-networks.ts';

export function createRefusal(rule: Rule, problem: Problem, retryAt?: number): Refusal {
  return { type: 'refused', rule, problem, ...(retryAt !== undefined && { retryAt }) };
}

/** The checks that apply to every identity and purpose: exclusions, the URL itself and the host pause. */
export function checkUrl(
  { db, clock, getAddressGuard: guard, sourceStore }: PolicyClientContext,
  { url, requestPolicy, request }: Hop,
): Refusal | undefined {
  const exclusion = getExclusionMatcher(db)(url.href);
  if (exclusion) return createRefusal('P21', { code: 'excluded', params: { scope: formatScope(exclusion) } });
  if (!isHttpUrl(url))
    return createRefusal('address', { code: 'notWebAddress', params: { scheme: url.protocol } });
  if (url.username || url.password) return createRefusal('P2', { code: 'addressWithLogin' });
  if (requestPolicy.lane === 'agenda' && isSocialNetwork(url))
    return createRefusal('P5', { code: 'eventPageNever' });
  if (requestPolicy.reads === 'continuation') {
    const source = request.sourceId === undefined ? undefined : sourceStore.find(request.sourceId);
    if (!source || new URL(source.url).origin !== url.origin)
      return createRefusal('P3', { code: 'eventsPageElsewhere' });
  }
  const host = getHostname(url);
  if (!guard().allowsHost(host))
    return createRefusal('private', { code: 'privateAddress', params: { host } });
  const until = findHostPauseEnd(db, host, clock.now());
  return until === undefined
    ? undefined
    : createRefusal('P16', { code: 'hostPaused', params: { host } }, until);
}

/**
 * Returns `since + durationMs` if `now` is within that interval, else undefined. A future `since` means that the clock
 * was set back.
 */
const getIntervalEnd = (since: number | null, durationMs: number, now: number): number | undefined =>
  since !== null && since <= now && now < since + durationMs ? since + durationMs : undefined;

/** Enforces the minimum interval for a source URL, regardless of why the source is due (P9, P11, P17). */
export function checkInterval(
  { db, clock, sourceStore }: PolicyClientContext,
  hop: Hop,
  urlRecord: UrlRecord,
): Refusal | undefined {
  const { requestPolicy, request, index } = hop;
  if (requestPolicy.reads !== 'declared') return undefined;
  const now = clock.now();
  const source = request.sourceId === undefined ? undefined : sourceStore.find(request.sourceId);
  if (!source || source.stopped) return createRefusal('P17', { code: 'sourceStopped' });
  if (requestPolicy.identity === 'person') {
    const retryAt =
      index === 0 ? getIntervalEnd(urlRecord.checkedAt, getPolicy(db).checkNowIntervalMs, now) : undefined;
    return retryAt === undefined ? undefined : createRefusal('P9', { code: 'checkedJustNow' }, retryAt);
  }
  const duplicateSource = index > 0 ? sourceStore.findByUrl(hop.url.href) : undefined;
  if (duplicateSource && duplicateSource.id !== source.id)
    return createRefusal('P11', { code: 'sameAddress', params: { source: duplicateSource.title } });
  const isOwnRepeat =
    urlRecord.readFor === source.id && (index > 0 || requestPolicy.purpose === 'feed-retry');
  const retryAt = isOwnRepeat
    ? undefined
    : getIntervalEnd(urlRecord.readAt, requestPolicy.minIntervalMs, now);
  return retryAt === undefined ? undefined : createRefusal('P11', { code: 'readJustNow' }, retryAt);
}

/** A user may pause a source while its request is queued. The request is then postponed, which is not a failure. */
export function checkPaused(
  { clock, sourceStore }: PolicyClientContext,
  { requestPolicy, request, index }: Hop,
): Refusal | undefined {
  if (requestPolicy.identity === 'person' || requestPolicy.purpose === 'robots' || index > 0)
    return undefined;
  const isPaused = request.sourceId !== undefined && sourceStore.find(request.sourceId)?.paused;
  return isPaused ? createRefusal('P3', { code: 'sourcePaused' }, clock.now()) : undefined;
}

/** Returns `urlRecord` with this request counted towards its minimum interval. */
export function withReadRecorded(
  { requestPolicy, request }: Hop,
  urlRecord: UrlRecord,
  now: number,
): UrlRecord {
  if (requestPolicy.identity === 'person') return { ...urlRecord, checkedAt: now };
  return { ...urlRecord, readAt: now, readFor: request.sourceId ?? null };
}
