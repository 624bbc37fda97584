import { markChanged } from '../../platform/database/changes.ts';
import type { Db } from '../../platform/database/connection.ts';

/** The transfer limit in bytes that an editor set for an agenda source, or null if the lane's limit applies. */
export function findSourceSizeLimit(db: Db, sourceId: number): number | null {
  return (
    db.value<number | null>('select max_bytes from agenda_sources where source_id = ?', sourceId) ?? null
  );
}

export function saveSourceSizeLimit(db: Db, sourceId: number, maxBytes: number | null): void {
  db.run('update agenda_sources set max_bytes = ? where source_id = ?', maxBytes, sourceId);
  markChanged(db, 'sources', 'policy');
}

/** The limits above `laneMaxBytes` of the sources that are not removed, in ascending order. */
export function listRaisedSizeLimits(db: Db, laneMaxBytes: number): number[] {
  return db.column<number>(
    `select max_bytes from agenda_sources join sources on sources.id = source_id
     where max_bytes > ? and removed_at is null order by max_bytes`,
    laneMaxBytes,
  );
}
