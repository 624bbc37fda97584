import { existsSync, rmSync } from 'node:fs';
import { basename } from 'node:path';
import type { Backup, BackupReason, Recovery } from '../../platform/database/backup-model.ts';
import { ProblemError, toProblem, type Problem, type ProblemCode } from '../../shared/problem.ts';
import { DAY, HOUR } from '../../shared/units.ts';
import {
  getBackupDirectory,
  createTempFilePath,
  finalizeAndRotateBackup,
  listBackups,
  finalizeBackup,
  releaseProtectedBackups,
  rotateBackups,
  type BackupFile,
} from '../../platform/database/backup-files.ts';
import { savePreservedTables } from '../../platform/database/preserved-tables.ts';
import { markChanged } from '../../platform/database/changes.ts';
import { endRecovery, findRecovery } from '../../platform/database/corruption.ts';
import { getDatabasePath } from '../../platform/database/open.ts';
import { getErasureStatus } from '../publishers/erasure/queries.ts';
import type { AppContext } from '../../app-context.ts';

export const BACKUP_JOB_NAME = 'createDailyBackup';
const REJECTED_FILE_CODES: ProblemCode[] = ['notABackup', 'storeTooNew'];

async function createVerifiedCopy({ dataDir, db, longJobs, jobs }: AppContext): Promise<string> {
  // Complete any running or interrupted erasure first.
  if (getErasureStatus(db).isDeleting) {
    markChanged(db, 'erasures');
    await jobs.catchUp();
  }
  const tempFile = createTempFilePath(dataDir);
  const erasureCount = await longJobs.run('copyDatabase', dataDir, tempFile).catch((error: unknown) => {
    db.recordFailure(error);
    throw error;
  });
  if (erasureCount === getErasureStatus(db).count) return tempFile;
  // An erasure ran during the copy. It has already processed the backups and would miss this file.
  rmSync(tempFile);
  throw new ProblemError('backupDuringErasure');
}

export async function createBackup(context: AppContext, reason: BackupReason): Promise<BackupFile> {
  const { dataDir, db, clock } = context;
  // Backups of the empty placeholder database would rotate out the good backups.
  if (findRecovery(dataDir)) throw createRecoveryError(context);
  const backup = finalizeAndRotateBackup(dataDir, await createVerifiedCopy(context), reason, clock.now());
  savePreservedTables(dataDir, getDatabasePath(dataDir));
  markChanged(db, 'backups');
  return backup;
}

/** Makes the daily backup unless there is a recent one or the database awaits recovery. */
export async function createBackupIfDue(context: AppContext): Promise<void> {
  const now = context.clock.now();
  const isFresh = listBackups(context.dataDir).some(
    ({ reason, at }) => reason === 'automatic' && Math.abs(now - at) < DAY - HOUR,
  );
  if (!isFresh && !findRecovery(context.dataDir)) await createBackup(context, 'automatic');
}

/** Returns the backup called `name`; by default the newest that is not a pre-restore backup. */
export function findBackup({ dataDir }: AppContext, name?: string): BackupFile {
  const backup = listBackups(dataDir).find((each) =>
    name === undefined ? each.reason !== 'restore' : each.name === name,
  );
  if (!backup) throw new ProblemError('noSuchBackup');
  return backup;
}

/** Backs up the current database first, so that the restore can be undone. */
export async function restoreFromBackup(context: AppContext, file: string): Promise<void> {
  const { dataDir, db, clock, longJobs, jobs } = context;
  if (!existsSync(file)) throw new ProblemError('noSuchFile', { file: basename(file) });
  await jobs.catchUp();
  // Give the copy its final name first, so a crash cannot lose it. Rotation is deferred, as it may delete `file`.
  const preRestoreBackup =
    !findRecovery(dataDir) &&
    finalizeBackup(dataDir, await createVerifiedCopy(context), 'restore', clock.now());
  try {
    await db.withBatchesPaused(() => longJobs.run('restoreDatabase', dataDir, file), {
      blocksRequests: true,
    });
  } catch (error) {
    // A rejected file changed nothing. After any other failure, the database may have been replaced.
    if (preRestoreBackup && REJECTED_FILE_CODES.includes(toProblem(error).code))
      rmSync(preRestoreBackup.file);
    throw error;
  }
  if (preRestoreBackup) rotateBackups(dataDir, preRestoreBackup);
  releaseProtectedBackups(dataDir, file);
  db.memo.clear();
  acceptCurrentDatabase(context);
  await jobs.catchUp();
}

/** Ends recovery mode and continues with the current database. A quarantined damaged database is not deleted. */
export function acceptCurrentDatabase({ dataDir, db }: AppContext): void {
  endRecovery(dataDir);
  markChanged(db, 'backups');
}

export function createRecoveryError({ dataDir }: AppContext): ProblemError {
  const directory = findRecovery(dataDir)?.folder ?? '';
  const backup = listBackups(dataDir).find(({ reason }) => reason !== 'restore');
  return backup
    ? new ProblemError('storeSetAside', { folder: directory, backup: backup.name })
    : new ProblemError('storeSetAsideNoBackup', { folder: directory });
}

export interface DatabaseHealth {
  /** Why the database currently cannot be written or backed up. */
  problem: Problem | null;
  recovery: Recovery | null;
}

export function getDatabaseHealth({ db, dataDir, crawler, jobs }: AppContext): DatabaseHealth {
  const problem =
    db.fault ?? crawler.fault ?? (jobs.hasFailed(BACKUP_JOB_NAME) ? { code: 'backupFailed' } : null);
  return { problem, recovery: findRecovery(dataDir) ?? null };
}

export function describeBackups({ dataDir }: AppContext): { folder: string; backups: Backup[] } {
  return {
    folder: getBackupDirectory(dataDir),
    backups: listBackups(dataDir).map(({ file: _file, ...backup }) => backup),
  };
}
