import { verifyDatabase, writeDatabaseCopy } from '../../platform/database/backup-files.ts';
import { Db } from '../../platform/database/connection.ts';
import { getDatabasePath } from '../../platform/database/open.ts';
import { getErasureStatus } from '../publishers/erasure/queries.ts';

/**
 * Also verifies the source database, since the copy's indexes are rebuilt and would hide corruption in the original's.
 */
export function copyDatabase(dataDir: string, target: string): number | null {
  return new Db(getDatabasePath(dataDir)).runAndClose((database) => {
    verifyDatabase(database);
    const { count, isDeleting } = getErasureStatus(database);
    writeDatabaseCopy(database, target);
    return isDeleting ? null : count;
  });
}
