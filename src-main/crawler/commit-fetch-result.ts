import type { Attempt } from './read-attempt.ts';
import type { Services } from '../platform/services.ts';
import { isStorageFault, toProblem } from '../shared/problem.ts';
import { getPolicy } from './queries/policy.ts';
import { applyAttempt, applyOutage, READS_BEFORE_MOVING } from './next-read.ts';

/** Commits an attempt's content, validators and next due time in one transaction. Returns the number of new items. */
export async function commitFetchResult(
  services: Services,
  sourceId: number,
  attempt: Attempt,
  isOffline = false,
): Promise<number> {
  const { db, clock, log, sourceStore } = services;
  const commit = (): number => {
    // Reload the source, which a user may have edited or removed during the fetch.
    const source = sourceStore.find(sourceId);
    if (!source) return 0;
    const next = (isOffline ? applyOutage : applyAttempt)(source, attempt, getPolicy(db), clock.now());
    const hasMoved =
      next.movedTo !== null &&
      next.movedReads >= READS_BEFORE_MOVING &&
      sourceStore.changeUrl(sourceId, next.movedTo);
    sourceStore.saveReadState(sourceId, hasMoved ? { ...next, movedTo: null, movedReads: 0 } : next);
    if (isOffline || attempt.type !== 'success' || !attempt.importResult) return 0;
    sourceStore.saveMetadata(sourceId, attempt.importResult);
    return attempt.importResult.store();
  };
  try {
    return await db.runBatched(commit);
  } catch (error) {
    // A storage fault, such as a full disk, is local and never counts against the publisher.
    if (attempt.type !== 'success' || isStorageFault(toProblem(error))) throw error;
    log.error({ err: error, sourceId }, 'committing fetch result failed');
    return commitFetchResult(services, sourceId, { type: 'unreadable', problem: toProblem(error) });
  } finally {
    if (attempt.type === 'success') attempt.importResult?.release?.();
  }
}
