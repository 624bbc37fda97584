import type { Attempt, SuccessfulAttempt } from './read-attempt.ts';
import { type Policy, STOPPING_STATUSES } from './policy.ts';
import { isProxyOutage, isProxyProblem } from './model/proxy.ts';
import type { ReadState, Source, WaitReason } from '../modules/sources/model/source.ts';
import { MINUTE, SECOND } from '../shared/units.ts';
import { getSourceLane, getSourceIntervalMs } from './source-kind.ts';

/** Pure functions that compute a source's next due time from one attempt. */

/**
 * The source URL is updated only after this many consecutive successful reads through the same permanent redirect,
 * because misconfigured servers send them too.
 */
export const READS_BEFORE_MOVING = 3;
const OFFLINE_RETRY_MS = 2 * MINUTE;

type Due = Pick<ReadState, 'nextReadAt' | 'waitReason'>;

/** The interval, which the publisher's hints may lengthen but never shorten (P11, P12). */
export function computeRegularDue(source: Source, policy: Policy, now: number): Due {
  const clampHint = (ms: number | null): number => Math.min(ms ?? 0, policy.maxHintedIntervalMs);
  const waits: [WaitReason, number][] = [
    ['interval', getSourceIntervalMs(source, policy)],
    ['max-age', clampHint(source.maxAgeMs)],
    ['ttl', clampHint(source.ttlMs)],
  ];
  const [waitReason, ms] = waits.reduce((longest, wait) => (wait[1] > longest[1] ? wait : longest));
  return { waitReason, nextReadAt: now + Math.ceil(ms) };
}

function applySuccess(
  source: Source,
  { headers, notModified, importResult, moved, url }: SuccessfulAttempt,
  policy: Policy,
  now: number,
): Source {
  // A 304 may omit headers of the full response, so the last known value of each is kept.
  const previous = notModified
    ? source
    : { etag: null, lastModified: null, maxAgeMs: null, ttlMs: null, problem: null };
  const maxAge = /(?:^|[,\s])max-age="?(\d{1,9})/i.exec(headers['cache-control'] ?? '')?.[1];
  const next: Source = {
    ...source,
    etag: headers['etag'] ?? previous.etag,
    lastModified: headers['last-modified'] ?? previous.lastModified,
    ...(importResult?.shouldClearValidators && { etag: null, lastModified: null }),
    maxAgeMs: maxAge === undefined ? previous.maxAgeMs : Number(maxAge) * SECOND,
    ttlMs: importResult?.ttlMs
      ? Math.ceil(Math.min(importResult.ttlMs, policy.maxHintedIntervalMs))
      : previous.ttlMs,
    problem: importResult
      ? (importResult.warning ?? null)
      : source.failures === 0 && source.waitReason !== 'host-pause'
        ? source.problem
        : null,
    failures: 0,
    lastReadAt: now,
    lastSuccessAt: now,
    movedTo: moved ? url : null,
    movedReads: moved ? (url === source.movedTo ? source.movedReads : 0) + 1 : 0,
  };
  return { ...next, ...computeRegularDue(next, policy, now) };
}

/** P17: each failure doubles the interval, up to the lane's limit. */
function applyBackoff(source: Source, policy: Policy, now: number): Source {
  const failures = source.failures + 1;
  const { maxBackoffMs } = policy.lanes[getSourceLane(source.kind)];
  const doubled = Math.min(getSourceIntervalMs(source, policy) * 2 ** failures, maxBackoffMs);
  const nextReadAt = Math.max(now + doubled, computeRegularDue(source, policy, now).nextReadAt);
  return { ...source, failures, nextReadAt, waitReason: 'back-off' };
}

export function applyAttempt(source: Source, attempt: Attempt, policy: Policy, now: number): Source {
  if (attempt.type === 'success') return applySuccess(source, attempt, policy, now);
  const { problem } = attempt;
  if (attempt.type === 'refused' && attempt.retryAt !== undefined) {
    const nextReadAt = Math.max(attempt.retryAt, source.nextReadAt);
    if (attempt.rule === 'P16') return { ...source, nextReadAt, waitReason: 'host-pause' };
    return attempt.rule === 'P15'
      ? { ...source, nextReadAt, waitReason: 'robots', problem }
      : { ...source, nextReadAt };
  }
  if (isProxyOutage(problem)) return applyOutage(source, attempt, policy, now);
  const attempted = { ...source, problem, lastReadAt: now, movedTo: null, movedReads: 0 };
  if (attempt.type === 'failed' && attempt.retryAt !== undefined) {
    const nextReadAt = Math.max(attempt.retryAt, computeRegularDue(source, policy, now).nextReadAt);
    return { ...attempted, nextReadAt, waitReason: 'host-pause' };
  }
  if (attempt.type === 'failed' && STOPPING_STATUSES.has(attempt.status ?? 0)) {
    return {
      ...attempted,
      ...computeRegularDue(source, policy, now),
      stopped: true,
      failures: source.failures + 1,
    };
  }
  return applyBackoff(attempted, policy, now);
}

/** P18: nothing counts against a publisher while this machine is offline. */
export function applyOutage(source: Source, attempt: Attempt, policy: Policy, now: number): Source {
  const wasUnsent = attempt.type === 'failed' && attempt.reach === 'unsent';
  // A source that was never read successfully may have a wrong URL, so its problem is reported. A proxy failure is
  // always reported, since the user can fix it.
  const problem =
    attempt.type !== 'success' && (source.lastSuccessAt === null || isProxyProblem(attempt.problem))
      ? attempt.problem
      : source.problem;
  const nextReadAt = now + (wasUnsent ? OFFLINE_RETRY_MS : getSourceIntervalMs(source, policy));
  return { ...source, problem, nextReadAt, waitReason: 'offline' };
}
