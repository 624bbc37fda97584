import { copyFileSync, chmodSync, rmSync } from 'node:fs';
import type { Recovery } from '../../platform/database/backup-model.ts';
import { ProblemError, toProblem } from '../../shared/problem.ts';
import { createTempFilePath, verifyDatabase } from '../../platform/database/backup-files.ts';
import { copyPreservedState } from '../../platform/database/preserved-tables.ts';
import { findRecovery } from '../../platform/database/corruption.ts';
import { Db } from '../../platform/database/connection.ts';
import { getFormatVersion, openDatabaseFile, getDatabasePath } from '../../platform/database/open.ts';
import { getPolicy } from '../../crawler/queries/policy.ts';
import { listExclusions } from '../../crawler/queries/exclusions.ts';
import { upgradeData } from '../upgrade/service.ts';
import { refreshEventsInScope } from '../events/queries/removal.ts';
import { listSources, saveReadState } from '../sources/queries/sources.ts';
import { showStoriesInScope } from '../stories/queries/visibility.ts';
import { overwriteDatabase, rewriteDatabaseFile } from '../../platform/database/rewrite.ts';
import { enforceExclusionsAndTakedowns } from '../publishers/erasure/queries.ts';
import { hasSourcesTable, getPreservedStateVersion } from './queries.ts';
import { truncateWal } from '../../platform/database/write-ahead-log.ts';
import { getSourceIntervalMs } from '../../crawler/source-kind.ts';

function checkBackup(file: string): void {
  try {
    new Db(file).runAndClose((db) => {
      if (getFormatVersion(db) === 0 || !hasSourcesTable(db)) throw new ProblemError('notABackup');
      verifyDatabase(db);
    });
  } catch (error) {
    throw toProblem(error).code === 'storeDamaged' ? new ProblemError('notABackup') : error;
  }
}

/**
 * The last read times were lost with the corrupt database, so each source is scheduled as if it had been read at
 * `since` (P11).
 */
function postponeSourceReads(db: Db, since: number): void {
  db.transaction(() => {
    for (const source of listSources(db)) {
      const nextReadAt = Math.max(source.nextReadAt, since + getSourceIntervalMs(source, getPolicy(db)));
      saveReadState(db, source.id, { ...source, nextReadAt, lastReadAt: since });
    }
  });
}

function applyCurrentState(restored: Db, currentDb: Db, recovery: Recovery | undefined): void {
  const databaseFile = currentDb.sqlite.name;
  const backupExclusions = listExclusions(restored);
  for (let appliedVersion = ''; appliedVersion !== getPreservedStateVersion(currentDb);) {
    appliedVersion = getPreservedStateVersion(currentDb);
    copyPreservedState(restored, databaseFile, recovery !== undefined);
    restored.memo.clear();
    // Each of the backup's exclusions may have been lifted since.
    for (const scope of backupExclusions)
      restored.transaction(() => {
        showStoriesInScope(restored, scope);
        refreshEventsInScope(restored, scope);
      });
    enforceExclusionsAndTakedowns(restored);
    rewriteDatabaseFile(restored);
  }
  if (recovery) postponeSourceReads(restored, recovery.at);
  // Copy again, to include the requests made in the meantime.
  copyPreservedState(restored, databaseFile, recovery !== undefined);
}

/**
 * Atomically replaces the database's content with that of `backupFile`, even while other processes have it open. It is
 * slow.
 */
export async function restoreDatabase(dataDir: string, backupFile: string): Promise<void> {
  const databaseFile = getDatabasePath(dataDir);
  const tempFile = createTempFilePath(dataDir);
  const currentDb = new Db(databaseFile);
  let restored: Db | undefined;
  try {
    copyFileSync(backupFile, tempFile);
    chmodSync(tempFile, 0o600);
    checkBackup(tempFile);
    restored = openDatabaseFile(tempFile, upgradeData);
    applyCurrentState(restored, currentDb, findRecovery(dataDir));
    await overwriteDatabase(restored, databaseFile);
    await truncateWal(databaseFile);
  } finally {
    restored?.close();
    currentDb.close();
    for (const suffix of ['', '-wal', '-shm']) rmSync(tempFile + suffix, { force: true });
  }
}
