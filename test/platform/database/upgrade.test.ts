import { expect, test } from 'vitest';
import { findDatabaseViolations } from '../../../scripts/faults/invariants.ts';
import { restoreFromBackup } from '../../../src-main/modules/backups/service.ts';
import { applyStoryVerdict } from '../../../src-main/modules/stories/service.ts';
import { listBackups } from '../../../src-main/platform/database/backup-files.ts';
import { Db } from '../../../src-main/platform/database/connection.ts';
import { MIGRATIONS } from '../../../src-main/platform/database/migrations/index.ts';
import { getFormatVersion, openDatabaseFile } from '../../../src-main/platform/database/open.ts';
import { openSample } from '../../support/samples.ts';

const FIRST_FORMAT = 11;

/** Opens the sample database of the first release, and returns the app and the backup that the migration created. */
function createUpgradedApp() {
  const { app } = openSample(FIRST_FORMAT);
  const [backup, ...others] = listBackups(app.dataDir);
  expect([backup?.reason, others]).toEqual(['migration', []]);
  return { app, file: backup!.file };
}

test('the backup from before an upgrade is in the old format, and can be restored', async () => {
  const { app, file } = createUpgradedApp();
  expect(new Db(file).runAndClose(getFormatVersion)).toBe(FIRST_FORMAT);
  const storiesBefore = app.listStories();
  applyStoryVerdict(app, app.user, { ids: storiesBefore.map(({ id }) => id), state: 'spiked' });
  await restoreFromBackup(app, file);
  expect(getFormatVersion(app.db)).toBe(MIGRATIONS.length);
  expect(app.listStories()).toEqual(storiesBefore);
  expect([...findDatabaseViolations(app.db)]).toEqual([]);
});

test('erasing a publisher also erases it from a backup in the old format', async () => {
  const { app, file } = createUpgradedApp();
  const { site, url } = app.listStories().find((story) => story.url?.includes('/story/'))!;
  const countBackupRows = () =>
    new Db(file).runAndClose((db) => db.value('select count(*) from stories where url = ?', url));
  expect(countBackupRows()).toBe(1);
  await app.api.exclusions.erase.$post({ json: { scope: site } });
  expect(countBackupRows()).toBe(0);
});

test('a file in an older format is left unchanged if the caller passes no data migration', () => {
  const { file } = createUpgradedApp();
  expect(() => openDatabaseFile(file)).toThrow(`in format ${FIRST_FORMAT} without migrateData`);
  expect(new Db(file).runAndClose(getFormatVersion)).toBe(FIRST_FORMAT);
});
