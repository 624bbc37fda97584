import { hash } from 'node:crypto';
import { join } from 'node:path';
import { Db } from '../../src-main/platform/database/connection.ts';
import { MIGRATIONS } from '../../src-main/platform/database/migrations/index.ts';
import { getFormatVersion } from '../../src-main/platform/database/open.ts';

export const SAMPLES_DIRECTORY = join(import.meta.dirname, '../../test/platform/database/samples');

/** Renders SQL comments with the checksums of the migrations up to `format`. */
export const renderMigrationChecksums = (format: number): string =>
  MIGRATIONS.slice(0, format)
    .map((sql, index) => `-- migration ${index + 1}: ${hash('sha256', sql).slice(0, 16)}\n`)
    .join('');

export const listTables = (db: Db, ...types: ('table' | 'virtual' | 'shadow')[]): string[] =>
  db.column(
    `select name from pragma_table_list where schema = 'main' and type in (select value from json_each(?))
       and name not like 'sqlite%' order by name`,
    JSON.stringify(types),
  );

function dumpRows(db: Db, table: string): string[] {
  const columns = db
    .column<string>('select name from pragma_table_info(?)', table)
    .map((name) => `"${name}"`);
  const values = columns.map((column) => `quote(${column})`);
  return db.column(
    `select 'insert into ${table} (${columns.join(', ')}) values (' || concat_ws(', ', ${values.join()}) || ')' from ${table}`,
  );
}

/** Serializes `db` as SQL. FTS shadow tables are copied verbatim, and triggers come last, so that none fires. */
export function dumpDatabase(db: Db): string {
  const shadowTables = listTables(db, 'shadow');
  const schema = db.all<{ type: string; name: string; sql: string }>(
    "select type, name, sql from sqlite_schema where sql is not null and name not like 'sqlite%' order by rowid",
  );
  const statements = [
    'pragma foreign_keys = off',
    'begin',
    ...schema
      .filter(({ type, name }) => type === 'table' && !shadowTables.includes(name))
      .map(({ sql }) => sql),
    ...listTables(db, 'table').flatMap((table) => dumpRows(db, table)),
    ...[...shadowTables, 'sqlite_sequence'].flatMap((table) => [
      `delete from ${table}`,
      ...dumpRows(db, table),
    ]),
    ...schema.filter(({ type }) => type !== 'table').map(({ sql }) => sql),
    `pragma user_version = ${getFormatVersion(db)}`,
    'commit',
  ];
  return `-- Made by "npm run sample-store". All in it is invented.\n${renderMigrationChecksums(getFormatVersion(db))}${statements.join(';\n')};\n`;
}

export function loadDump(file: string, dump: string): void {
  // Writing to FTS shadow tables requires unsafe mode.
  new Db(file).runAndClose((db) => db.sqlite.unsafeMode().exec(dump));
}
