import type { Db } from '../../../platform/database/connection.ts';

/** Returns the highest insert sequence number, which approximates the number of stories ever inserted. */
export function getLatestInsertSequence(db: Db): number {
  return db.value<number | null>('select max(arrival) from queue') ?? 0;
}
