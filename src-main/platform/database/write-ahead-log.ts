import { setTimeout as delay } from 'node:timers/promises';
import { BUSY_TIMEOUT_MS, Db } from './connection.ts';

/** Checkpoints often. A user's change syncs the write-ahead log, and may wait for a checkpoint of it. */
export function keepWalShort(db: Db): void {
  db.sqlite.pragma('wal_autocheckpoint = 1000');
}

/** Copies the write-ahead log into the database file without blocking other connections. It waits for the disk. */
export function checkpointWal(db: Db): void {
  db.get('pragma wal_checkpoint(passive)');
}

const TRUNCATE_ATTEMPT_MS = 50;

/**
 * Checkpoints and empties the write-ahead log, which has earlier versions of pages. Returns false if other connections
 * prevented it. An attempt holds the write lock while it waits for readers, so attempts are short.
 */
export async function truncateWal(file: string): Promise<boolean> {
  const db = new Db(file, { timeout: TRUNCATE_ATTEMPT_MS });
  try {
    for (
      const deadline = performance.now() + BUSY_TIMEOUT_MS;
      performance.now() < deadline;
      await delay(TRUNCATE_ATTEMPT_MS)
    ) {
      checkpointWal(db);
      if (db.value('pragma wal_checkpoint(truncate)') === 0) return true;
    }
    return false;
  } finally {
    db.close();
  }
}
