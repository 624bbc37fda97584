import { join } from 'node:path';
import type { AppContext } from '../../app-context.ts';
import { findRecovery } from '../../platform/database/corruption.ts';
import { withPolledFileLock } from '../../platform/database/file-lock.ts';
import { toProblem } from '../../shared/problem.ts';
import { HOUR, MINUTE } from '../../shared/units.ts';
import { getInstallationKey } from '../publishing/queries/publication.ts';
import { listPublishedFiles, syncPublication } from '../publishing/service.ts';
import { deleteUnusedCredentials, getCredential } from './credentials.ts';
import type { UploadTarget } from './model.ts';
import { deleteUploadTarget, findUploadTarget, listUploadTargets, updateUploadTarget } from './queries.ts';
import { EMPTY_SITE, getLocationKey, RemoteSite } from './remote-site.ts';
import { withSftpSession } from './ssh-connection.ts';
import { computeSiteVersion, isLoginProblem, isUploadDue } from './status.ts';

/** An unchanged site is compared with the server at this interval. A failed login is retried at it too. */
const VERIFY_INTERVAL_MS = HOUR;
const MAX_RETRY_DELAY_MS = 15 * MINUTE;

function withRemoteSite<Result>(
  context: AppContext,
  target: UploadTarget,
  work: (remoteSite: RemoteSite, lastLocationKey: string) => Promise<Result>,
): Promise<Result> {
  return withSftpSession(context, target, getCredential(context.dataDir, target), async (session) => {
    const remoteSite = new RemoteSite(session, target, getInstallationKey(context.db));
    return work(remoteSite, await remoteSite.loadManifest());
  });
}

/** Stops early, and leaves the target due, if the site or the settings change. */
async function uploadSite(context: AppContext, target: UploadTarget, siteVersion: string): Promise<void> {
  const { db, clock } = context;
  const site = (await listPublishedFiles(context)) ?? EMPTY_SITE;
  const isActive = (): boolean => findUploadTarget(db, target.id)?.isActive === true;
  if (computeSiteVersion(db) !== siteVersion) return;
  let batchCount = 0;
  const isComplete = await withRemoteSite(context, target, (remoteSite) =>
    remoteSite.synchronize(site, (remainingCount) => {
      updateUploadTarget(db, target.id, { remainingCount });
      // The first batch is always sent, so that frequent changes cannot starve the upload.
      return isActive() && (batchCount++ === 0 || computeSiteVersion(db) === siteVersion);
    }),
  );
  if (!isComplete) return;
  updateUploadTarget(db, target.id, {
    siteVersion,
    nextAttemptAt: clock.now() + VERIFY_INTERVAL_MS,
    failureCount: 0,
    succeededAt: clock.now(),
    fileCount: site.files.length,
    remainingCount: 0,
  });
}

async function clearFormerTarget(context: AppContext, target: UploadTarget): Promise<void> {
  await withRemoteSite(context, target, async (remoteSite, lastLocationKey) => {
    const active = listUploadTargets(context.db).find(({ isActive }) => isActive);
    const isAliasOfActive = active && getLocationKey(active) === lastLocationKey;
    if (!isAliasOfActive) await remoteSite.synchronize(EMPTY_SITE, () => true);
  });
  deleteUploadTarget(context.db, target.id);
  deleteUnusedCredentials(context);
}

async function attemptUpload(context: AppContext, target: UploadTarget): Promise<void> {
  const { db, clock, log, signal } = context;
  updateUploadTarget(db, target.id, { siteVersion: null });
  await syncPublication(context);
  const siteVersion = computeSiteVersion(db);
  try {
    await (target.isActive ? uploadSite(context, target, siteVersion) : clearFormerTarget(context, target));
  } catch (error) {
    signal.throwIfAborted();
    const problem = toProblem(error);
    const retryDelayMs = isLoginProblem(problem)
      ? VERIFY_INTERVAL_MS
      : Math.min(MINUTE * 2 ** target.failureCount, MAX_RETRY_DELAY_MS);
    log.warn({ host: target.host, problem: problem.code }, 'upload failed');
    updateUploadTarget(db, target.id, {
      siteVersion,
      nextAttemptAt: clock.now() + retryDelayMs,
      failureCount: target.failureCount + 1,
      failedAt: clock.now(),
      problem,
      remainingCount: 0,
    });
  }
}

/** Resolves when no target is due. A failure is stored for the UI and CLI to display. */
export async function runDueUploads(context: AppContext): Promise<void> {
  const { db, clock, dataDir, signal } = context;
  // The empty database that replaces a damaged one would empty the server.
  const findDueTarget = (): UploadTarget | undefined =>
    findRecovery(dataDir)
      ? undefined
      : listUploadTargets(db).find((target) => isUploadDue(db, target, clock.now()));
  await withPolledFileLock(join(dataDir, 'upload.lock'), signal, async () => {
    for (let target = findDueTarget(); target; target = findDueTarget()) await attemptUpload(context, target);
  });
}
