import { basename } from 'node:path';
import type { Scope } from '../../../crawler/model/exclusion.ts';
import { ProblemError } from '../../../shared/problem.ts';
import type { User } from '../../../shared/user.ts';
import { deleteOrphanedTempFiles, listBackups } from '../../../platform/database/backup-files.ts';
import { markChanged } from '../../../platform/database/changes.ts';
import { deleteQuarantinedDatabases } from '../../../platform/database/corruption.ts';
import { markErased } from '../../../crawler/queries/exclusions.ts';
import {
  countTakedownKeys,
  insertTombstones,
  listTakedownKeys,
} from '../../stories/queries/tombstone-keys.ts';
import {
  finishErasures,
  getPendingErasure,
  queueErasure,
  recordInterruptedRewrite,
  type PendingErasure,
} from './queries.ts';
import type { WaitingWriteCount } from '../../../platform/database/write-priority.ts';
import { MINUTE } from '../../../shared/units.ts';
import type { AppContext } from '../../../app-context.ts';
import { deleteCachedPage } from '../../sources/page-cache.ts';
import { listSourceIdsInScope } from '../../stories/queries/visibility.ts';
import { excludeScope } from '../exclusions/service.ts';
import { listHostedFeedScopes } from '../hosted-feeds.ts';

/** The crawler pauses during a rewrite, so one that gave way to a user is not repeated at once. */
const REWRITE_RETRY_MS = 10 * MINUTE;
const MAX_REWRITE_ATTEMPTS = 3;

/** Returns false if the rewrite gave way to a user's change. After a write by a running job, it starts again. */
async function rewriteDatabase({ db, dataDir, longJobs }: AppContext): Promise<boolean> {
  for (let attemptCount = 0; attemptCount < MAX_REWRITE_ATTEMPTS; attemptCount++) {
    const { isRewritten, wasPauseEnded } = await db.withBatchesPaused(async () => ({
      isRewritten: await longJobs.run('rewriteLiveDatabase', dataDir, db.waitingWrites),
      wasPauseEnded: !db.areBatchesPaused,
    }));
    if (isRewritten || wasPauseEnded) return isRewritten;
  }
  return false;
}

/**
 * Applies `erasure` to every file that may hold its text, and returns whether the database was rewritten. The first
 * failure is thrown after all files were tried.
 */
async function eraseFromAllFiles(context: AppContext, erasure: PendingErasure): Promise<boolean> {
  const { db, dataDir, longJobs, signal } = context;
  let failure: ProblemError | undefined;
  const runStep = (file: string, step: () => Promise<void> | void): Promise<void> =>
    Promise.try(step).catch((error: unknown) => {
      signal.throwIfAborted();
      const detail =
        error instanceof ProblemError ? (error.problem.params?.['detail'] ?? error.message) : String(error);
      failure ??= new ProblemError('erasureUnfinished', { file, detail });
    });
  const eraseFromFile = (file: string, waitingWrites?: WaitingWriteCount): Promise<void> =>
    runStep(basename(file), async () => {
      const keys = await longJobs.run(
        'eraseFromDatabaseFile',
        file,
        erasure,
        listTakedownKeys(db),
        waitingWrites,
      );
      insertTombstones(db, keys, 'takedown');
    });

  // A backup may hold a version that the other files' tombstones did not cover, and they may hold copies of it.
  for (let keyCount = -1; erasure.rewriteInterruptedAt === null && keyCount < countTakedownKeys(db);) {
    await eraseFromFile(db.sqlite.name, db.waitingWrites);
    keyCount = countTakedownKeys(db);
    for (const { file } of listBackups(dataDir)) await eraseFromFile(file);
  }
  await runStep('damaged', () => deleteQuarantinedDatabases(dataDir));
  await runStep('backups', () => deleteOrphanedTempFiles(dataDir));
  let isRewritten = false;
  await runStep(basename(db.sqlite.name), async () => {
    isRewritten = await rewriteDatabase(context);
  });
  if (failure) throw failure;
  return isRewritten;
}

async function applyPendingErasures(context: AppContext): Promise<void> {
  const { db, clock } = context;
  for (let pending = getPendingErasure(db); pending; pending = getPendingErasure(db)) {
    if (Math.abs(clock.now() - (pending.rewriteInterruptedAt ?? Infinity)) < REWRITE_RETRY_MS) return;
    for (const sourceId of pending.scopes.flatMap((scope) => listSourceIdsInScope(db, scope)))
      deleteCachedPage(db, sourceId);
    if (await eraseFromAllFiles(context, pending)) finishErasures(db, pending.upTo);
    else recordInterruptedRewrite(db, pending.upTo, clock.now());
  }
}

/** Applies queued erasures to the database file and every backup. */
export function completeErasures(context: AppContext): Promise<void> {
  return context.runExclusive('erasures', () => applyPendingErasures(context));
}

/** Excludes a scope and deletes all content fetched from it from the database, the search index and the backups. */
export async function eraseScope(
  context: AppContext,
  user: User,
  input: string,
  note: string | null = null,
): Promise<Scope> {
  const { db, clock, jobs } = context;
  const scope = db.transaction(() => {
    const { domain, section } = excludeScope(context, user, input, note);
    const scopes = [{ domain, section }, ...listHostedFeedScopes(db, { domain, section })];
    for (const each of scopes) markErased(db, each, clock.now());
    queueErasure(db, { scopes });
    return { domain, section };
  });
  // Publications are updated first, as the erasure may take a while.
  await jobs.catchUp();
  markChanged(db, 'erasures');
  await jobs.catchUp();
  // A background job only logs its failure. Retrying here either succeeds or reports the error to the user.
  await completeErasures(context);
  return scope;
}
