import { getTopicVersion } from '../../platform/database/changes.ts';
import type { Db } from '../../platform/database/connection.ts';
import type { Problem, ProblemCode } from '../../shared/problem.ts';
import { getPublication, getWrittenTowns } from '../publishing/queries/publication.ts';
import { computeFingerprint } from '../publishing/serializers/fingerprint.ts';
import type { UploadStatus, UploadTarget } from './model.ts';
import { listUploadTargets } from './queries.ts';

/** A change of the site does not retry these, because servers ban a client after a few failed logins. */
const LOGIN_PROBLEM_CODES: ProblemCode[] = ['uploadLoginFailed', 'uploadHostKeyChanged'];

export const isLoginProblem = (problem: Problem | null): boolean =>
  problem !== null && LOGIN_PROBLEM_CODES.includes(problem.code);

/**
 * Changes whenever the server may need an update. It covers `exclusions`, which precede the files that they change,
 * and `settings`, whose version every restore raises.
 */
export function computeSiteVersion(db: Db): string {
  const { folder: outputDirectory, problem } = getPublication(db);
  return computeFingerprint([
    outputDirectory,
    problem?.code,
    [...getWrittenTowns(db).values()].map(({ slug, digest }) => `${slug}/${digest}`).sort(),
    getTopicVersion(db, 'exclusions'),
    getTopicVersion(db, 'settings'),
  ]);
}

export function isUploadDue(db: Db, target: UploadTarget, now: number): boolean {
  const { isActive, siteVersion, nextAttemptAt, failureCount, failedAt, succeededAt, problem } = target;
  const wasClockSetBack = now < ((failureCount > 0 ? failedAt : succeededAt) ?? 0);
  if (now >= nextAttemptAt || wasClockSetBack || siteVersion === null) return true;
  if (failureCount === 0) return !isActive || siteVersion !== computeSiteVersion(db);
  return isActive && !isLoginProblem(problem) && siteVersion !== computeSiteVersion(db);
}

/** Lists the active target first. */
export function listUploadStatuses(db: Db): UploadStatus[] {
  return listUploadTargets(db).map(({ siteVersion, failureCount, ...target }) => {
    const isCurrent = target.isActive && siteVersion === computeSiteVersion(db);
    return { ...target, state: failureCount > 0 ? 'failing' : isCurrent ? 'current' : 'pending' };
  });
}

/** Whether a server may still hold something that has left the output directory. */
export function isUploadPending(db: Db): boolean {
  return listUploadStatuses(db).some(({ state }) => state !== 'current');
}

export function findUploadProblem(db: Db): Problem | null {
  return listUploadStatuses(db).find(({ state }) => state === 'failing')?.problem ?? null;
}
