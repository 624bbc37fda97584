import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ProblemError } from '../../shared/problem.ts';
import { MEGABYTE } from '../../shared/units.ts';
import {
  createTempFilePath,
  deleteOrphanedTempFiles,
  finalizeAndRotateBackup,
  protectBackups,
  writeDatabaseCopy,
} from './backup-files.ts';
import { loadPreservedTables } from './preserved-tables.ts';
import { findRecovery, isDatabaseCorrupt, quarantineDatabase, requestIntegrityCheck } from './corruption.ts';
import { Db } from './connection.ts';
import { MIGRATIONS } from './migrations/index.ts';

const PAGE_BYTES = 8192;
/** Few large checkpoints suit a command. The running app calls `keepWalShort`. */
const MAX_WAL_BYTES = 128 * MEGABYTE;

export const getDatabasePath = (dataDir: string): string => join(dataDir, 'copytaster.db');

export const getFormatVersion = (db: Db): number => db.value<number>('pragma user_version') ?? 0;

/** Converts stored data in code. It uses the current queries, so it runs after all SQL migrations. */
export type DataMigration = (db: Db, previousFormat: number) => void;

/** The default, for callers that expect a new or current database. Throwing rolls the SQL migrations back. */
const rejectOlderFormat: DataMigration = (db, previousFormat) => {
  throw new Error(`Cannot open ${db.sqlite.name} in format ${previousFormat} without migrateData`);
};

function migrateDatabase(db: Db, migrateData: DataMigration): void {
  // The format is read again under the write lock, as another process may be migrating too.
  db.transaction(() => {
    const format = getFormatVersion(db);
    for (const migration of MIGRATIONS.slice(format)) db.sqlite.exec(migration);
    if (format > 0 && format < MIGRATIONS.length) migrateData(db, format);
    db.sqlite.pragma(`user_version = ${MIGRATIONS.length}`);
  });
}

/** Opens a database or backup file, creating it or migrating it to the current format. */
export function openDatabaseFile(
  file: string,
  migrateData = rejectOlderFormat,
  beforeMigrating?: (db: Db) => void,
): Db {
  const db = new Db(file);
  try {
    const format = getFormatVersion(db);
    if (format > MIGRATIONS.length) throw new ProblemError('storeTooNew', { folder: dirname(file) });
    // Stories are about a kilobyte each, and would leave a tenth of every smaller page unused.
    if (format === 0) db.sqlite.pragma(`page_size = ${PAGE_BYTES}`);
    db.sqlite.pragma('journal_mode = wal');
    db.sqlite.pragma(`wal_autocheckpoint = ${MAX_WAL_BYTES / PAGE_BYTES}`);
    db.sqlite.pragma(`journal_size_limit = ${MAX_WAL_BYTES / 4}`);
    db.sqlite.pragma('synchronous = normal');
    db.sqlite.pragma('foreign_keys = on');
    if (format > 0 && format < MIGRATIONS.length) beforeMigrating?.(db);
    if (format < MIGRATIONS.length) migrateDatabase(db, migrateData);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/** Built in a temporary file, so that a crash or a full disk cannot leave a database without the exclusions. */
function createPlaceholderDatabase(dataDir: string, file: string): void {
  const tempFile = createTempFilePath(dataDir);
  openDatabaseFile(tempFile).runAndClose((db) => loadPreservedTables(db, dataDir));
  if (!existsSync(file)) renameSync(tempFile, file);
}

/**
 * Opens the database in `dataDir`. A corrupt one is quarantined and replaced by a placeholder with its exclusions,
 * takedowns and accounts, until a user chooses a backup.
 */
export function openDatabase(dataDir: string, now: number, migrateData?: DataMigration): Db {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  deleteOrphanedTempFiles(dataDir);
  const file = getDatabasePath(dataDir);
  if (isDatabaseCorrupt(dataDir, file)) quarantineDatabase(dataDir, file, now);
  if (!existsSync(file)) protectBackups(dataDir);
  if (!existsSync(file) && findRecovery(dataDir)) createPlaceholderDatabase(dataDir, file);
  const db = openDatabaseFile(file, migrateData, (unmigratedDb) => {
    unmigratedDb.onCorruption = () => requestIntegrityCheck(file);
    const tempFile = createTempFilePath(dataDir);
    writeDatabaseCopy(unmigratedDb, tempFile);
    finalizeAndRotateBackup(dataDir, tempFile, 'migration', now);
  });
  db.onCorruption = () => requestIntegrityCheck(file);
  // For this connection only: a worker that rewrites the whole database needs a temporary file.
  db.sqlite.pragma('temp_store = memory');
  return db;
}
