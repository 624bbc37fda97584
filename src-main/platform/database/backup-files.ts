import { randomUUID } from 'node:crypto';
import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { BACKUP_REASONS, BACKUP_RETENTION_COUNTS, type Backup, type BackupReason } from './backup-model.ts';
import { ProblemError } from '../../shared/problem.ts';
import { DAY, SECOND } from '../../shared/units.ts';
import { Db } from './connection.ts';
import { isProcessRunning } from '../processes.ts';

export interface BackupFile extends Backup {
  file: string;
}

const BACKUP_FILE_NAME = /^(\d{4}-\d\d-\d\d)T(\d\d)(\d\d)(\d\d\.\d{3})Z-([a-z]+)\.db$/;

export const getBackupDirectory = (dataDir: string): string => join(dataDir, 'backups');

const listFileNames = (directory: string): string[] => (existsSync(directory) ? readdirSync(directory) : []);

/** Trying several backups in turn must not rotate away the state before the first of them. */
const MIN_RESTORE_BACKUP_AGE_MS = 7 * DAY;

const getProtectionFile = (dataDir: string): string => join(dataDir, 'protected-backups.txt');

function readProtectedNames(dataDir: string): string[] {
  const file = getProtectionFile(dataDir);
  return existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [];
}

/** Exempts all existing backups from rotation. Call it before an empty database replaces a lost one. */
export function protectBackups(dataDir: string): void {
  const names = listBackups(dataDir).map(({ name }) => name);
  if (names.length > 0) writeFileSync(getProtectionFile(dataDir), names.join('\n'), { flush: true });
}

/** Ends the protection of all backups if `restoredFile` is one of them. */
export function releaseProtectedBackups(dataDir: string, restoredFile: string): void {
  if (readProtectedNames(dataDir).includes(basename(restoredFile))) rmSync(getProtectionFile(dataDir));
}

/**
 * Returns the backups in `dataDir`, newest first. Each is a complete database, verified before it got its final name.
 */
export function listBackups(dataDir: string): BackupFile[] {
  const directory = getBackupDirectory(dataDir);
  const names = listFileNames(directory).sort().reverse();
  const protectedNames = readProtectedNames(dataDir);
  return names.flatMap((name) => {
    const [, day, hour, minute, second, reasonText] = BACKUP_FILE_NAME.exec(name) ?? [];
    const reason = BACKUP_REASONS.find((each) => each === reasonText);
    const file = join(directory, name);
    return reason
      ? {
          name,
          file,
          reason,
          at: Date.parse(`${day}T${hour}:${minute}:${second}Z`),
          bytes: statSync(file).size,
          isProtected: protectedNames.includes(name),
        }
      : [];
  });
}

/** Throws `storeDamaged` unless `pragma integrity_check` passes. It reads the whole file. */
export function verifyDatabase(db: Db): void {
  if (db.value('pragma integrity_check(1)') !== 'ok') throw new ProblemError('storeDamaged');
}

/** Writes a snapshot of `db`, which may be in use, to `file` and verifies it. On failure `file` is deleted. */
export function writeDatabaseCopy(db: Db, file: string): void {
  try {
    db.run('vacuum into ?', file);
    new Db(file).runAndClose(verifyDatabase);
    syncFile(file);
  } catch (error) {
    rmSync(file, { force: true });
    throw error;
  }
}

export function syncFile(file: string): void {
  const descriptor = openSync(file, 'r+');
  fsyncSync(descriptor);
  closeSync(descriptor);
}

/** Returns a unique temporary file path in the backup directory, creating the directory if needed. */
export function createTempFilePath(dataDir: string): string {
  const directory = getBackupDirectory(dataDir);
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  return join(directory, `draft-${process.pid}-${randomUUID()}`);
}

function isOrphaned(file: string, ownerPid: number): boolean {
  if (ownerPid !== process.pid) return !isProcessRunning(ownerPid);
  // In a container, the process has the same id after each restart.
  const startedAt = Date.now() - process.uptime() * SECOND;
  return (statSync(file, { throwIfNoEntry: false })?.ctimeMs ?? Infinity) < startedAt;
}

/** Deletes the temporary files of processes that have exited, as they may contain text that was erased since. */
export function deleteOrphanedTempFiles(dataDir: string): void {
  for (const name of listFileNames(getBackupDirectory(dataDir))) {
    const pid = /^draft-(\d+)-/.exec(name)?.[1];
    const file = join(getBackupDirectory(dataDir), name);
    if (pid && isOrphaned(file, Number(pid))) rmSync(file, { force: true });
  }
}

/** Renames the verified `tempFile` to its final backup name. */
export function finalizeBackup(
  dataDir: string,
  tempFile: string,
  reason: BackupReason,
  at: number,
): BackupFile {
  const name = `${new Date(at).toISOString().replaceAll(':', '')}-${reason}.db`;
  const file = join(getBackupDirectory(dataDir), name);
  renameSync(tempFile, file);
  return { name, file, reason, at, bytes: statSync(file).size, isProtected: false };
}

/** Deletes the oldest unprotected backups that have the same `reason` as the new one. */
export function rotateBackups(dataDir: string, { name, reason, at }: Backup): void {
  const others = listBackups(dataDir).filter(
    (backup) => backup.reason === reason && backup.name !== name && !backup.isProtected,
  );
  for (const old of others.slice(BACKUP_RETENTION_COUNTS[reason] - 1)) {
    if (reason !== 'restore' || at - old.at >= MIN_RESTORE_BACKUP_AGE_MS) rmSync(old.file, { force: true });
  }
}

export function finalizeAndRotateBackup(
  dataDir: string,
  tempFile: string,
  reason: BackupReason,
  at: number,
): BackupFile {
  const backup = finalizeBackup(dataDir, tempFile, reason, at);
  rotateBackups(dataDir, backup);
  return backup;
}
