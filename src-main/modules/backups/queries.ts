import type { Db } from '../../platform/database/connection.ts';

export function hasSourcesTable(db: Db): boolean {
  return db.value("select 1 from sqlite_schema where name = 'sources'") === 1;
}

/** Returns the change versions of the preserved state, to detect changes made while the backup is prepared. */
export const getPreservedStateVersion = (db: Db): string =>
  JSON.stringify(
    db.column(
      "select version from changes where topic in ('exclusions', 'erasures', 'requests', 'people', 'channels')",
    ),
  );
