import type { Db } from '../../../platform/database/connection.ts';

/** The sketches of the stories that one read added. */
export interface Sketches {
  sourceId: number;
  storyIds: Float64Array;
  keys: Int32Array;
}

interface Row {
  id: number;
  sourceId: number;
  storyIds: Uint8Array;
  keys: Uint8Array;
}

export function saveSketches(db: Db, { sourceId, storyIds, keys }: Sketches, now: number): number {
  const sql = 'insert into sketches (source_id, at, story_ids, keys) values (?, ?, ?, ?)';
  return Number(
    db.run(sql, sourceId, now, Buffer.from(storyIds.buffer), Buffer.from(keys.buffer)).lastInsertRowid,
  );
}

export function listSketchesAfter(db: Db, id: number): (Sketches & { id: number })[] {
  const sql =
    'select id, source_id as sourceId, story_ids as storyIds, keys from sketches where id > ? order by id';
  // Copied, because a typed array's byte offset must be aligned to its element size.
  return db.all<Row>(sql, id).map((row) => ({
    ...row,
    storyIds: new Float64Array(new Uint8Array(row.storyIds).buffer),
    keys: new Int32Array(new Uint8Array(row.keys).buffer),
  }));
}

export function deleteSketchesBefore(db: Db, time: number): void {
  db.run('delete from sketches where at < ?', time);
}
