import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Recovery } from './backup-model.ts';
import { toProblem } from '../../shared/problem.ts';
import { listBackups, verifyDatabase } from './backup-files.ts';
import { Db } from './connection.ts';
import { decodeJson, schema } from './stored-json.ts';

const getIntegrityFlagPath = (file: string): string => `${file}.suspect`;
export const getQuarantineDirectory = (dataDir: string): string => join(dataDir, 'damaged');
const getRecoveryFilePath = (dataDir: string): string => join(dataDir, 'recovery.json');

/** Requests a full integrity check on the next open; it is too slow to run on every open. */
export function requestIntegrityCheck(file: string): void {
  writeFileSync(getIntegrityFlagPath(file), '');
}

export function isDatabaseCorrupt(dataDir: string, file: string): boolean {
  const size = statSync(file, { throwIfNoEntry: false })?.size;
  if (size === undefined) return false;
  // SQLite would treat an empty file as a new database.
  if (size === 0) return !findRecovery(dataDir) && listBackups(dataDir).length > 0;
  try {
    // Read-only, or closing the connection would checkpoint the WAL into the file.
    new Db(file, { readonly: true }).runAndClose((db) => {
      db.value('select count(*) from sqlite_schema');
      if (existsSync(getIntegrityFlagPath(file))) verifyDatabase(db);
    });
    rmSync(getIntegrityFlagPath(file), { force: true });
    return false;
  } catch (error) {
    if (toProblem(error).code === 'storeDamaged') return true;
    throw error;
  }
}

/** Moves a corrupt database, unmodified, into its own directory, where it stays until the next erasure or takedown. */
export function quarantineDatabase(dataDir: string, file: string, at: number): void {
  const directory = join(getQuarantineDirectory(dataDir), new Date(at).toISOString().replaceAll(':', ''));
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  writeFileSync(getRecoveryFilePath(dataDir), JSON.stringify({ at, folder: directory } satisfies Recovery), {
    flush: true,
  });
  for (const part of [`${file}-wal`, `${file}-shm`, file]) {
    if (existsSync(part)) renameSync(part, join(directory, basename(part)));
  }
  rmSync(getIntegrityFlagPath(file), { force: true });
}

export function hasQuarantinedDatabases(dataDir: string): boolean {
  return existsSync(getQuarantineDirectory(dataDir));
}

/** Text cannot be reliably removed from a corrupt database, so an erasure or takedown deletes the quarantined ones. */
export function deleteQuarantinedDatabases(dataDir: string): void {
  rmSync(getQuarantineDirectory(dataDir), { recursive: true, force: true });
}

const recoverySchema = schema.object<Recovery>({ at: schema.asStored, folder: schema.asStored });

export function findRecovery(dataDir: string): Recovery | undefined {
  return existsSync(getRecoveryFilePath(dataDir))
    ? decodeJson(readFileSync(getRecoveryFilePath(dataDir), 'utf8'), recoverySchema)
    : undefined;
}

export function endRecovery(dataDir: string): void {
  rmSync(getRecoveryFilePath(dataDir), { force: true });
}
