import type { Attempt } from './read-attempt.ts';
import { isProxyOutage } from './model/proxy.ts';
import { NETWORK_AUTHENTICATION_REQUIRED } from '../parsers/model/page.ts';
import type { Source } from '../modules/sources/model/source.ts';

export interface SourceAttempt {
  source: Source;
  attempt: Attempt;
}

/** The redirect was not followed because its target was just fetched for another source (P11). */
const hasSharedRedirectTarget = ({ attempt }: SourceAttempt): boolean =>
  attempt.type === 'refused' && attempt.problem.code === 'readJustNow';

/** Whether a failure could be local: no connection, or a captive portal in place of a previously working source. */
export function couldBeOutage(sourceAttempt: SourceAttempt): boolean {
  const { source, attempt } = sourceAttempt;
  const hasSucceededBefore = source.lastSuccessAt !== null;
  switch (attempt.type) {
    case 'success':
      return hasSucceededBefore && attempt.importResult?.mayBeCaptivePortal === true;
    case 'failed':
      return attempt.reach !== 'broken' || attempt.status === NETWORK_AUTHENTICATION_REQUIRED;
    case 'unreadable':
      return hasSucceededBefore;
    case 'refused':
      // Captive portals redirect to a private IP address, or redirect every site to the same URL.
      return (
        hasSucceededBefore &&
        (attempt.rule === 'private' || attempt.rule === 'P20' || hasSharedRedirectTarget(sourceAttempt))
      );
  }
}

/** Whether an attempt proves network connectivity. */
export function provesNetwork(sourceAttempt: SourceAttempt): boolean {
  return sourceAttempt.attempt.type !== 'refused' && !couldBeOutage(sourceAttempt);
}

/** P18: true if at least two previously healthy sites fail at once. Sources that were already failing do not count. */
export function suggestsOutage(sourceAttempts: SourceAttempt[]): boolean {
  const newFailures = sourceAttempts.filter(
    (sourceAttempt) =>
      sourceAttempt.attempt.type !== 'success' &&
      !isProxyOutage(sourceAttempt.attempt.problem) &&
      sourceAttempt.source.failures === 0 &&
      couldBeOutage(sourceAttempt),
  );
  // A shared redirect target is fetched for one source only, which may be one that was already failing.
  const hasFailedResponse =
    !newFailures.every(hasSharedRedirectTarget) ||
    sourceAttempts.some(({ attempt }) => attempt.type === 'unreadable');
  return hasFailedResponse && new Set(newFailures.map(({ source }) => source.site)).size >= 2;
}
