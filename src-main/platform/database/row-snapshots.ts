import { JSON_LIST_SQL, type Db } from './connection.ts';

/** Every column of one row, by name, so that restoring it also restores columns added later. */
export type RowSnapshot = Record<string, string | number | null>;

const KEY_SQL = {
  comebacks: 'story_id',
  exclusions: 'domain || section',
  notes: 'id',
  requests: 'id',
  watchlists: 'id',
};

type Table = keyof typeof KEY_SQL;

export function readRowSnapshots<Key extends string | number>(
  db: Db,
  table: Table,
  keys: readonly Key[],
): Map<Key, RowSnapshot> {
  const rows = db.all<RowSnapshot & { snapshot_key: Key }>(
    `select ${KEY_SQL[table]} as snapshot_key, * from ${table} where snapshot_key in ${JSON_LIST_SQL}`,
    JSON.stringify(keys),
  );
  return new Map(rows.map(({ snapshot_key: key, ...row }) => [key, row]));
}

/** Inserts or updates the row of `key` to match `row`, or deletes it if `row` is null. */
export function writeRowSnapshot(db: Db, table: Table, key: string | number, row: RowSnapshot | null): void {
  if (!row) return void db.run(`delete from ${table} where ${KEY_SQL[table]} = ?`, key);
  const columns = Object.keys(row);
  db.run(
    `insert into ${table} (${columns.join()}) values (${columns.map((column) => `:${column}`).join()})
     on conflict do update set ${columns.map((column) => `${column} = excluded.${column}`).join()}`,
    row,
  );
}
