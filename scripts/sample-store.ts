import { mkdirSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { getFormatVersion } from '../src-main/platform/database/open.ts';
import { createDemoApp } from './demo/app.ts';
import { dumpDatabase, SAMPLES_DIRECTORY, listTables } from './sample/dump.ts';
import { addRecords } from './sample/records.ts';
import { takeApiSnapshot } from './sample/api-snapshot.ts';
import { ensureBuild } from './build.ts';

/** Tables that have rows only during an operation, or between two restores. */
const TRANSIENT_TABLES = ['lease', 'erasures', 'still_counted', 'detached_rows'];

ensureBuild();
const app = await createDemoApp();
try {
  const { db } = app;
  await addRecords(app);
  const emptyTables = listTables(db, 'table', 'virtual').filter(
    (table) => !TRANSIENT_TABLES.includes(table) && !db.value(`select 1 from ${table}`),
  );
  if (emptyTables.length > 0)
    throw new Error(`Add to scripts/sample/records.ts a row for: ${emptyTables.join(', ')}`);

  const at = app.clock.now();
  const snapshot = await takeApiSnapshot({ ...app, clock: { ...app.clock, now: () => at } });
  const file = join(SAMPLES_DIRECTORY, `format-${getFormatVersion(db)}`);
  mkdirSync(SAMPLES_DIRECTORY, { recursive: true });
  writeFileSync(`${file}.sql`, dumpDatabase(db));
  writeFileSync(`${file}.json`, `${JSON.stringify(snapshot, null, 1)}\n`);
  console.log(`Wrote ${relative('.', file)}.sql and .json`);
} finally {
  await app.close();
}
