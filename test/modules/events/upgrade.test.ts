import { expect, test } from 'vitest';
import { Db } from '../../../src-main/platform/database/connection.ts';
import { MIGRATIONS } from '../../../src-main/platform/database/migrations/index.ts';
import { getDatabasePath } from '../../../src-main/platform/database/open.ts';
import { createTestApp, createTempDirectory } from '../../support/app.ts';
import { createTownFixture } from '../../support/town.ts';
import { createVettingFixture } from '../../support/vetting.ts';
import fixture from './merged-0.3.0.json' with { type: 'json' };

/** The fixture holds three calendars, the rows that version 0.3.0 stored after merges and edits, and its publication. */
function createReleasedDatabase(dataDir: string) {
  new Db(getDatabasePath(dataDir)).runAndClose((db) => {
    db.sqlite.exec(`${MIGRATIONS.slice(0, 13).join('')}; pragma user_version = 13`);
    for (const [table, rows] of Object.entries(fixture.tables)) {
      for (const row of rows) {
        const columns = Object.keys(row);
        db.run(
          `insert into ${table} (${columns.join()}) values (${columns.map((name) => `:${name}`).join()})`,
          row,
        );
      }
    }
  });
}

test('merged and edited events from 0.3.0 publish the same dates under the same keys, also after a re-read', async () => {
  const dataDir = createTempDirectory();
  createReleasedDatabase(dataDir);
  const app = createVettingFixture(createTownFixture(createTestApp({ dataDir })));
  expect(app.listPublished()).toMatchObject(fixture.published);
  for (const [index, entries] of fixture.calendars.entries()) await app.importCalendar(index + 1, ...entries);
  expect(app.listPublished()).toMatchObject(fixture.published);

  // Data that 0.3.0 hid now requires review: the dates of a merged series, and the edits of a merged copy.
  const forReview = app.listEvents().filter(({ state }) => state !== 'approved');
  expect(forReview).toMatchObject([
    { title: 'Theater', state: 'changed', dates: 3 },
    { title: 'Konzert', state: 'pending', price: '12 €' },
  ]);
});
