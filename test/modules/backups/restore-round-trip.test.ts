import { rmSync, truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  createBackup,
  restoreFromBackup,
  acceptCurrentDatabase,
} from '../../../src-main/modules/backups/service.ts';
import {
  attachCorrection,
  listCorrections,
  logRequest,
} from '../../../src-main/modules/publishers/requests/service.ts';
import { DAY, HOUR, MINUTE } from '../../../src-main/shared/units.ts';
import { listBackups } from '../../../src-main/platform/database/backup-files.ts';
import { getDatabasePath } from '../../../src-main/platform/database/open.ts';
import { createCliRunner } from '../../support/cli.ts';
import type { TestApp } from '../../support/app.ts';
import { createEntry } from '../../support/feeds.ts';
import { toIdParam, createAnnotationFixture } from '../../support/annotations.ts';
import { CONCERT, createTownFixture } from '../../support/town.ts';

const RECORD_TABLES = ['request_steps', 'handouts', 'handout_stories', 'exports', 'exported_dates'];
const readRecords = ({ db }: TestApp) => RECORD_TABLES.map((table) => db.all(`select * from ${table}`));

function makeBackup(app: TestApp, reason: 'manual' | 'automatic' = 'manual') {
  app.clock.advance(MINUTE);
  return createBackup(app, reason);
}

async function restoreBackup(app: TestApp, { file }: { file: string }) {
  app.clock.advance(MINUTE);
  await restoreFromBackup(app, file);
  expect(app.db.all('pragma foreign_key_check')).toEqual([]);
}

/** `empty` precedes the story and the town; `filled` has both, but precedes the records about them. */
async function createFixture() {
  const { app, publishEntries: publish, getStoryId: idOf } = await createAnnotationFixture();
  const empty = await makeBackup(app);
  await publish('courier', createEntry('Bridge'));
  const town = createTownFixture(app);
  await town.addCalendar('hall', [CONCERT]);
  await app.crawl(HOUR);
  await town.setVerdict('approve', town.getEventId('Konzert'));
  const filled = await makeBackup(app);

  const item = { type: 'story', id: idOf('Bridge') } as const;
  await app.api.stories[':id'].citation.$post({ ...toIdParam(item.id), json: { format: 'markdown' } });
  const request = { kind: 'correction', target: '', sender: '', note: '', receivedAt: 0 } as const;
  attachCorrection(app, app.user, logRequest(app, app.user, request), item, 'Five weeks');
  await app.api.towns[':id'].exports.$post({
    ...toIdParam(1),
    json: { format: 'cms', from: '2026-03-02', to: '2026-03-31' },
  });
  const records = readRecords(app);
  expect(records.map((rows) => rows.length)).toEqual([1, 1, 1, 1, 1]);
  return { desk: app, empty, filled, item, records };
}

async function corruptAndRestart(
  app: TestApp,
  corruptFile: (file: string) => void = (file) => truncateSync(file, 20_000),
) {
  await app.jobs.catchUp();
  await app.close();
  corruptFile(getDatabasePath(app.dataDir));
  return app.restart();
}

test('corrections, citations and export records survive any sequence of restores', async () => {
  const { desk: app, empty, filled, records } = await createFixture();
  await restoreBackup(app, empty);
  const original = listBackups(app.dataDir).find(({ reason }) => reason === 'restore')!;
  await restoreBackup(app, filled);
  expect(readRecords(app)).toEqual(records);
  await restoreBackup(app, empty);
  await restoreBackup(app, original);
  expect(readRecords(app)).toEqual(records);
  expect(app.db.all('select * from detached_rows union all select kind, at from undo_actions')).toEqual([]);
});

test('a correction made after the last backup is reattached to its story after corruption and a restore', async () => {
  const { desk: first, filled, item } = await createFixture();
  const app = await corruptAndRestart(first);
  await restoreBackup(app, filled);
  expect(listCorrections(app.db, item)).toMatchObject([{ text: 'Five weeks' }]);
});

test('an installation that continued with an empty database after corruption can restore all its records', async () => {
  const { desk: first, records } = await createFixture();
  const backup = await makeBackup(first);
  const app = await corruptAndRestart(first);
  acceptCurrentDatabase(app);
  await createTownFixture(app).addCalendar('other', [CONCERT], { town: 'Altstadt' });
  await restoreBackup(app, backup);
  expect(readRecords(app)).toEqual(records);
  expect(listBackups(app.dataDir).filter(({ isProtected }) => isProtected)).toEqual([]);
});

test.each([
  ['damaged', undefined],
  ['deleted', (file: string) => rmSync(file)],
])('the backups of a %s database are not rotated away by an empty one', async (_, corruptFile) => {
  const { app: first } = await createAnnotationFixture();
  const { name } = await makeBackup(first, 'automatic');
  const app = await corruptAndRestart(first, corruptFile);
  acceptCurrentDatabase(app);
  for (let day = 0; day < 8; day++) {
    app.clock.advance(DAY);
    await createBackup(app, 'automatic');
  }
  const backups = listBackups(app.dataDir);
  expect([backups.length, backups.at(-1)]).toMatchObject([8, { name, isProtected: true }]);
});

test('the first command of a day that changes the database makes the daily backup', async () => {
  const { dataDir, runCommand: run } = createCliRunner();
  const getReasons = () => listBackups(dataDir).map(({ reason }) => reason);
  expect(await run('source', 'list')).toMatchObject({ status: 0 });
  expect(getReasons()).toEqual([]);
  await run('exclude', 'one.example');
  await run('exclude', 'two.example');
  expect(getReasons()).toEqual(['automatic']);
});
