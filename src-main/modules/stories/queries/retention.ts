import type { Db } from '../../../platform/database/connection.ts';
import { RETENTION_EXEMPT_SQL } from './retention-exempt.ts';
import { deleteStories, loadStoredStories } from './stories.ts';
import { createCleanupTombstones } from './tombstones.ts';

/**
 * A story's age is measured from `seen_at`. A watched document's story is retained for comparison with the next read.
 */
const IS_EXPIRED_SQL = `seen_at < :before and not ${RETENTION_EXEMPT_SQL}
  and not exists (select 1 from documents where documents.story_id = queue.story_id)
  and not exists (select 1 from request_steps where request_steps.story_id = queue.story_id)`;

const BATCH_SIZE = 150;

/**
 * Deletes the expired stories in the next batch of ids above `after`, creates their tombstones, and returns the last id
 * scanned. An id never encodes a time later than `seen_at`, so the scan ends at `lastId`.
 */
export function cleanUpStories(db: Db, before: number, after: number, lastId: number): number | undefined {
  const rows = db.all<{ id: number; expired: number }>(
    `select id, ${IS_EXPIRED_SQL} as expired from stories cross join queue on queue.story_id = id
     where id > :after and id <= :lastId order by id limit ${BATCH_SIZE}`,
    { before, after, lastId },
  );
  const ids = rows.filter(({ expired }) => expired).map(({ id }) => id);
  for (const story of loadStoredStories(db, ids)) createCleanupTombstones(db, story);
  if (ids.length > 0) deleteStories(db, ids);
  return rows.at(-1)?.id;
}
