import { Db } from '../../src-main/platform/database/connection.ts';
import { MIGRATIONS } from '../../src-main/platform/database/migrations/index.ts';

/** A table, column, index or trigger. */
interface SchemaObject {
  /** Includes the definition of an object that can only be replaced, not altered. */
  key: string;
  tableName: string;
  createSql: string;
  dropSql: string;
}

const ORDINARY_TABLES_SQL = "(select name from pragma_table_list where type = 'table')";
const SHADOW_TABLES_SQL = "(select name from pragma_table_list where type = 'shadow')";

/** In creation order: tables, their columns, then indexes and triggers. */
function listSchemaObjects(db: Db): SchemaObject[] {
  return db.all<SchemaObject>(
    `select iif(type = 'table', 0, 2) as rank, name as tableName, sql as createSql,
       format('drop %s if exists %s', type, name) as dropSql, iif(name in ${ORDINARY_TABLES_SQL}, name, sql) as key
     from sqlite_schema where sql is not null and (type <> 'table' or name not in ${SHADOW_TABLES_SQL})
     union all
     select 1, t.name,
       format('alter table %s add column %s %s default %s', t.name, c.name, c.type, coalesce(c.dflt_value, 'null')),
       format('alter table %s drop column %s', t.name, c.name), t.name || '.' || c.name
     from sqlite_schema t, pragma_table_info(t.name) c where t.name in ${ORDINARY_TABLES_SQL}
     order by rank`,
  );
}

/** The objects of `schema` that `other` lacks. The columns of a missing table are part of that table. */
function subtractSchema(schema: SchemaObject[], other: SchemaObject[]): SchemaObject[] {
  return schema.filter(
    ({ key, tableName, dropSql }) =>
      !other.some((object) => object.key === key) &&
      (dropSql.startsWith('drop') || other.some((object) => object.tableName === tableName)),
  );
}

/** Reverts the schema to the previous format, so that the next start runs the last migration. */
export function downgradeSchema(db: Db): void {
  const format = MIGRATIONS.length - 1;
  const previous = new Db(':memory:').runAndClose((empty) => {
    empty.sqlite.exec(MIGRATIONS.slice(0, format).join(''));
    return listSchemaObjects(empty);
  });
  db.transaction(() => {
    const current = listSchemaObjects(db);
    for (const { dropSql } of subtractSchema(current, previous).reverse()) db.sqlite.exec(dropSql);
    for (const { createSql } of subtractSchema(previous, current)) db.sqlite.exec(createSql);
    // Format 15 inserts the region into an existing table.
    db.run('delete from towns where id = 0');
    db.sqlite.pragma(`user_version = ${format}`);
  });
}
