import type { Db } from './connection.ts';

/**
 * Records that outlive a restore can reference a story or a town that the restored database lacks. They wait in
 * `detached_rows` until a later restore brings their parent back.
 */
interface Relation {
  table: string;
  column: string;
  parentTable: string;
}

/** Parents come before their children. */
const RECORD_RELATIONS: Relation[] = [
  { table: 'published_dates', column: 'town_id', parentTable: 'towns' },
  { table: 'exports', column: 'town_id', parentTable: 'towns' },
  { table: 'exported_dates', column: 'export_id', parentTable: 'exports' },
  { table: 'handout_stories', column: 'story_id', parentTable: 'stories' },
];
/** Never taken from the backup itself, as the public URL may have been disabled since. */
const PUBLIC_URL_RELATION: Relation = { table: 'public_addresses', column: 'town_id', parentTable: 'towns' };
const ALL_RELATIONS = [...RECORD_RELATIONS, PUBLIC_URL_RELATION];
/** A step stays with its request; only its link to the corrected story is detached. */
const STEP_LINKS: Relation = { table: 'request_steps', column: 'story_id', parentTable: 'stories' };

const listColumns = (db: Db, table: string): string[] =>
  db.column<string>("select name from pragma_table_info(?, 'main')", table);

const getOrphanSql = ({ column, parentTable }: Relation, schema: string): string =>
  `${column} not in (select id from ${schema}.${parentTable}) and ${column} is not null`;

/** Copies the rows whose parent is not in `schema` to `detached_rows`. */
function saveOrphans(db: Db, relation: Relation, schema: 'main' | 'other'): void {
  const { table } = relation;
  const columns = relation === STEP_LINKS ? ['id', 'story_id'] : listColumns(db, table);
  db.sqlite.exec(`insert or ignore into main.detached_rows (table_name, row)
    select '${table}', json_object(${columns.map((name) => `'${name}', "${name}"`).join()})
    from main.${table} where ${getOrphanSql(relation, schema)}`);
}

/** Before a backup's records are replaced by those of `other`: saves the ones whose parent `other` has deleted. */
export function saveBackupOnlyRows(db: Db): void {
  for (const relation of [...RECORD_RELATIONS, STEP_LINKS]) saveOrphans(db, relation, 'other');
}

/** Reinserts every detached row, then detaches those that have no parent. Foreign keys must be off. */
export function reconcileDetachedRows(db: Db): void {
  for (const { table } of ALL_RELATIONS) {
    const columns = listColumns(db, table);
    db.sqlite.exec(`insert or ignore into main.${table} (${columns.map((name) => `"${name}"`).join()})
      select ${columns.map((name) => `row ->> '${name}'`).join()} from main.detached_rows where table_name = '${table}'`);
  }
  db.sqlite.exec(`
    update main.request_steps set story_id = row ->> 'story_id' from main.detached_rows
    where table_name = 'request_steps' and id = row ->> 'id' and story_id is null;
    delete from main.detached_rows`);

  for (const relation of ALL_RELATIONS) {
    saveOrphans(db, relation, 'main');
    db.sqlite.exec(`delete from main.${relation.table} where ${getOrphanSql(relation, 'main')}`);
  }
  saveOrphans(db, STEP_LINKS, 'main');
  const isOrphanStep = getOrphanSql(STEP_LINKS, 'main');
  db.sqlite.exec(`
    insert or ignore into main.spent_ids (id) select story_id from main.request_steps where ${isOrphanStep};
    update main.request_steps set story_id = null where ${isOrphanStep}`);
}
