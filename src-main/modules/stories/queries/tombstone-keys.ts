import { JSON_LIST_SQL, type Db } from '../../../platform/database/connection.ts';

export type TombstoneReason = 'takedown' | 'cleanup';

/** Entries of `keys` that are not numbers are skipped. A takedown replaces a cleanup, never the reverse. */
export function insertTombstones(db: Db, keys: (number | null | false)[], reason: TombstoneReason): void {
  db.run(
    `insert into tombstones (key, reason) select value, ? from json_each(?) where true
     on conflict do update set reason = excluded.reason where excluded.reason = 'takedown'`,
    reason,
    JSON.stringify(keys.filter((key) => typeof key === 'number')),
  );
}

/** Whether any of `keys` has a takedown tombstone. */
export function hasTakedownKey(db: Db, keys: (number | null)[]): boolean {
  const sql = `select 1 from tombstones where key in ${JSON_LIST_SQL} and reason = 'takedown'`;
  return db.value(sql, JSON.stringify(keys)) !== undefined;
}

/** The highest takedown key from `minKey` to `maxKey` inclusive, or null if there is none. */
export function findMaxTakedownKey(db: Db, minKey: number, maxKey: number): number | null {
  const sql = "select max(key) from tombstones where key between ? and ? and reason = 'takedown'";
  return db.value<number | null>(sql, minKey, maxKey) ?? null;
}

export function listTakedownKeys(db: Db): number[] {
  return db.column<number>("select key from tombstones where reason = 'takedown'");
}

export function countTakedownKeys(db: Db): number {
  return db.value<number>("select count(*) from tombstones where reason = 'takedown'") ?? 0;
}

export function hasTakedowns(db: Db): boolean {
  return db.value("select 1 from tombstones where reason = 'takedown'") !== undefined;
}
