// The steps of an erasure that run as long jobs, each on its own connection.
import { existsSync } from 'node:fs';
import type { Db } from '../../../platform/database/connection.ts';
import { getDatabasePath, openDatabaseFile } from '../../../platform/database/open.ts';
import {
  purgeSearchIndexes,
  rewriteDatabaseFile,
  tryRewritingDatabase,
} from '../../../platform/database/rewrite.ts';
import { keepWalShort, truncateWal } from '../../../platform/database/write-ahead-log.ts';
import type { WaitingWriteCount } from '../../../platform/database/write-priority.ts';
import { ProblemError } from '../../../shared/problem.ts';
import { upgradeData } from '../../upgrade/service.ts';
import { insertTombstones, listTakedownKeys } from '../../stories/queries/tombstone-keys.ts';
import { applyErasureRequest, type ErasureRequest } from './queries.ts';

/** Runs `work` on `file`, then empties the write-ahead log. */
async function withDatabaseFile<Result>(
  file: string,
  work: (db: Db) => Result | Promise<Result>,
): Promise<Result> {
  const db = openDatabaseFile(file, upgradeData);
  try {
    keepWalShort(db);
    const result = await work(db);
    if (!(await truncateWal(file))) throw new ProblemError('storeInUse');
    return result;
  } finally {
    db.close();
  }
}

/**
 * Applies `erasure` to the database or a backup at `file`, after inserting `tombstones`. Returns the file's takedown
 * keys, which include those of story versions that only this file contained. `waitingWrites` is given for the app's
 * database, which stays in use and is rewritten separately.
 */
export async function eraseFromDatabaseFile(
  file: string,
  erasure: ErasureRequest,
  tombstones: number[],
  waitingWrites?: WaitingWriteCount,
): Promise<number[]> {
  // A backup may have been deleted by rotation, and opening it would recreate the file.
  if (!existsSync(file)) return [];
  return withDatabaseFile(file, (db) => {
    db.precedingWrites = waitingWrites;
    insertTombstones(db, tombstones, 'takedown');
    applyErasureRequest(db, erasure);
    (waitingWrites ? purgeSearchIndexes : rewriteDatabaseFile)(db);
    return listTakedownKeys(db);
  });
}

/** Returns false if a write interrupted the rewrite. */
export function rewriteLiveDatabase(dataDir: string, waitingWrites: WaitingWriteCount): Promise<boolean> {
  return withDatabaseFile(getDatabasePath(dataDir), (db) => tryRewritingDatabase(db, dataDir, waitingWrites));
}
