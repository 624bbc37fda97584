// Removing deleted text from a database file. Connections overwrite what they delete (`secure_delete`), but the words
// stay in FTS5 segments until those are merged, and SQLite may leave a copy of a row in the unused part of a page.
import { rmSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { ProblemError } from '../../shared/problem.ts';
import { createTempFilePath, syncFile } from './backup-files.ts';
import { BUSY_TIMEOUT_MS, Db } from './connection.ts';
import { isWriteWaiting, type WaitingWriteCount } from './write-priority.ts';

/** Index pages per merge transaction, and database pages per step of a copy. A user's change may wait for one. */
const PAGES_PER_STEP = 500;
const LOCK_RETRY_MS = 20;

function mergeSegments(db: Db, index: string): void {
  const getChangeCount = (): number => db.value<number>('select total_changes()') ?? 0;
  // FTS5's incremental `optimize`: a negative page count starts it, and a step that changes under two rows ends it.
  for (let pageCount = -PAGES_PER_STEP; ; pageCount = PAGES_PER_STEP) {
    const changeCountBefore = getChangeCount();
    db.run(`insert into ${index} (${index}, rank) values ('merge', ?)`, BigInt(pageCount));
    if (getChangeCount() - changeCountBefore < 2) return;
  }
}

/** Merges each search index into one segment without deleted entries, in short transactions. */
export function purgeSearchIndexes(db: Db): void {
  const indexes = db.column<string>(
    "select name from sqlite_schema where sql like 'create virtual table%using fts5%'",
  );
  // The first pass may only finish an earlier merge and retain what that had copied. Otherwise the second is a no-op.
  for (const index of [...indexes, ...indexes]) mergeSegments(db, index);
}

/** Rebuilds a database that nothing else writes to, such as a backup. */
export function rewriteDatabaseFile(db: Db): void {
  purgeSearchIndexes(db);
  db.sqlite.exec('vacuum');
}

/**
 * Replaces the content of `targetFile`, which other connections may have open, with that of `source`, in one
 * transaction. `onStep` runs while the write lock is held, and rolls the transaction back by throwing.
 */
export async function overwriteDatabase(source: Db, targetFile: string, onStep?: () => void): Promise<void> {
  const progress = (): number => (onStep?.(), PAGES_PER_STEP);
  // If the target is locked, better-sqlite3 copies nothing and reports success with no pages.
  for (let waitedMs = 0; waitedMs < BUSY_TIMEOUT_MS; waitedMs += LOCK_RETRY_MS) {
    if ((await source.sqlite.backup(targetFile, { progress })).totalPages > 0) return;
    await delay(LOCK_RETRY_MS);
  }
  throw new ProblemError('storeBusy');
}

class RewriteInterruptedError extends Error {}

/**
 * Rebuilds the app's database like `vacuum`, which would hold the write lock throughout. Returns false, with the
 * database unchanged, as soon as another connection has written or the app's connection waits to.
 */
export async function tryRewritingDatabase(
  db: Db,
  dataDir: string,
  waitingWrites: WaitingWriteCount,
): Promise<boolean> {
  const tempFile = createTempFilePath(dataDir);
  const getDataVersion = (): unknown => db.value('pragma data_version');
  const copiedVersion = getDataVersion();
  let copy: Db | undefined;
  try {
    db.run('vacuum into ?', tempFile);
    copy = new Db(tempFile, { readonly: true });
    await overwriteDatabase(copy, db.sqlite.name, () => {
      // A user's change syncs the write-ahead log, and would otherwise wait for all the pages copied so far.
      syncFile(`${db.sqlite.name}-wal`);
      if (isWriteWaiting(waitingWrites) || getDataVersion() !== copiedVersion)
        throw new RewriteInterruptedError();
    });
    return true;
  } catch (error) {
    if (error instanceof RewriteInterruptedError) return false;
    throw error;
  } finally {
    copy?.close();
    rmSync(tempFile, { force: true });
  }
}
