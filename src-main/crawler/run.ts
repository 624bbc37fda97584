import type { LimitFunction } from 'p-limit';
import { attemptRead } from './read-attempt.ts';
import type { Services } from '../platform/services.ts';
import type { Source } from '../modules/sources/model/source.ts';
import type { Progress } from '../shared/status.ts';
import { getExclusionMatcher } from './queries/exclusions.ts';
import { couldBeOutage, provesNetwork, suggestsOutage, type SourceAttempt } from './outage.ts';
import { commitFetchResult } from './commit-fetch-result.ts';
import { getImporter } from './importer.ts';
import { getCapabilities } from './source-kind.ts';

export interface RunContext {
  services: Services;
  /** Limits on the number of sites fetched concurrently, shared by all runs. */
  concurrencyLimits: Record<'reads' | 'pages', LimitFunction>;
  mayCrawl(): boolean;
  /** Reports the run's evidence about connectivity, and returns whether this machine is offline. */
  updateNetworkStatus(evidence: { hasReachedNetwork: boolean; suggestsOutage: boolean }): Promise<boolean>;
  reportProgress(change: Partial<Progress>): void;
}

const canRetry = ({ kind }: Source): boolean => getCapabilities(kind).canRetry === true;

const hasArticles = ({ attempt }: SourceAttempt): boolean =>
  attempt.type === 'success' && (attempt.notModified || (attempt.importResult?.listedCount ?? 0) > 0);

function shouldRetry({ source, attempt }: SourceAttempt): boolean {
  if (!canRetry(source) || source.failures > 0 || attempt.type === 'refused') return false;
  if (attempt.type !== 'failed') return true;
  return (
    attempt.retryAt === undefined &&
    !(attempt.status !== null && attempt.status >= 400 && attempt.status < 500)
  );
}

/** Runs `work` sequentially within a site and concurrently across sites. Skips sources that may no longer be read. */
async function runPerSite(
  context: RunContext,
  stage: 'reads' | 'pages',
  sources: Source[],
  work: (source: Source) => Promise<void>,
): Promise<void> {
  const { sourceStore, signal } = context.services;
  const results = await Promise.allSettled(
    [...Map.groupBy(sources, (source) => source.site).values()].map((group) =>
      context.concurrencyLimits[stage](async () => {
        for (const { id } of group) {
          signal.throwIfAborted();
          const source = sourceStore.find(id);
          if (source && !source.paused && !source.stopped && context.mayCrawl()) await work(source);
        }
      }),
    ),
  );
  const failure = results.find((result) => result.status === 'rejected');
  if (failure) throw failure.reason;
}

/**
 * P19: whether the run read every active feed that is not excluded. The caller checks that none returned an article.
 */
function wereAllFeedsRead({ db, sourceStore }: Services, readIds: Set<number>): boolean {
  const isExcluded = getExclusionMatcher(db);
  return sourceStore
    .listActive()
    .filter(canRetry)
    .every((feed) => readIds.has(feed.id) || isExcluded(feed.url));
}

/** Fetches the source URLs of `due`, and returns the sources that succeeded, whose follow-up pages may be fetched. */
export async function readSources(context: RunContext, due: Source[]): Promise<Source[]> {
  const { services } = context;
  // Failures are deferred until the run shows whether they are the publisher's, and whether they are retried.
  const deferred = new Map<number, SourceAttempt>();
  const readIds = new Set<number>();
  const succeeded: Source[] = [];
  let hasReachedNetwork = false;
  let hasAnyArticles = false;

  const commit = async ({ source, attempt }: SourceAttempt, offline = false): Promise<void> => {
    const newItems = await commitFetchResult(services, source.id, attempt, offline);
    if (attempt.type === 'success' && !offline) succeeded.push(source);
    const wasPostponed = attempt.type === 'refused' && attempt.retryAt !== undefined;
    context.reportProgress({ newItems, failed: Number(attempt.type !== 'success' && !wasPostponed) });
  };
  const handleAttempt = async (sourceAttempt: SourceAttempt, retryPurpose?: 'feed-retry'): Promise<void> => {
    const { source } = sourceAttempt;
    if (retryPurpose && sourceAttempt.attempt.type === 'refused') return;
    if (sourceAttempt.attempt.type !== 'refused') readIds.add(source.id);
    hasReachedNetwork ||= provesNetwork(sourceAttempt);
    hasAnyArticles ||= canRetry(source) && hasArticles(sourceAttempt);
    deferred.delete(source.id);
    if (
      (!hasReachedNetwork && couldBeOutage(sourceAttempt)) ||
      (!retryPurpose && !hasAnyArticles && shouldRetry(sourceAttempt))
    )
      deferred.set(source.id, sourceAttempt);
    else await commit(sourceAttempt);
    if (!retryPurpose) context.reportProgress({ done: 1 });
  };
  const tryOnce = async (source: Source, retryPurpose?: 'feed-retry'): Promise<void> => {
    const { promise: processed, resolve: markProcessed } = Promise.withResolvers<void>();
    await attemptRead(services, source, retryPurpose, processed)
      .then((attempt) => handleAttempt({ source, attempt }, retryPurpose))
      .finally(markProcessed);
  };

  await runPerSite(context, 'reads', due, tryOnce);
  if (!hasAnyArticles && deferred.size > 0 && wereAllFeedsRead(services, readIds)) {
    const retrySources = [...deferred.values()].filter(shouldRetry).map(({ source }) => source);
    await runPerSite(context, 'reads', retrySources, (source) => tryOnce(source, 'feed-retry'));
  }
  const isOutageSuspected = suggestsOutage([...deferred.values()]);
  const offline = await context.updateNetworkStatus({ hasReachedNetwork, suggestsOutage: isOutageSuspected });
  // Without new evidence of an outage, a doubtful response is postponed only once, or a real change might never be
  // accepted.
  const isTrusted = ({ source, attempt }: SourceAttempt): boolean =>
    attempt.type === 'success' && source.waitReason === 'offline' && !isOutageSuspected;
  await Promise.all(
    [...deferred.values()].map((sourceAttempt) =>
      commit(sourceAttempt, offline && couldBeOutage(sourceAttempt) && !isTrusted(sourceAttempt)),
    ),
  );
  return succeeded;
}

/** Fetches the follow-up pages of `sources`. */
export async function fetchFollowUpPages(context: RunContext, sources: Source[]): Promise<void> {
  const { services } = context;
  const waiting = sources.filter(
    (source) => getImporter(source.kind).mayFollowUp?.(services, source) ?? true,
  );
  await runPerSite(context, 'pages', waiting, async (source) => {
    context.reportProgress({ followingUp: 1 });
    try {
      await getImporter(source.kind).followUp?.(services, source);
    } finally {
      context.reportProgress({ followingUp: -1 });
    }
  });
}
