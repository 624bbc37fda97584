import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { Db } from '../../../src-main/platform/database/connection.ts';
import { getSettings, saveSettings } from '../../../src-main/platform/database/settings.ts';
import { createTestApp, createTempDirectory } from '../../support/app.ts';

function openNumbersDatabase() {
  const db = new Db(join(createTempDirectory(), 'numbers.db'));
  onTestFinished(() => db.close());
  db.run('create table numbers (n integer primary key)');
  return {
    db,
    insertNumber: (n: number) => db.runBatched(() => db.run('insert into numbers (n) values (?)', n)),
    listNumbers: () => db.column('select n from numbers'),
  };
}

test('a failing job does not affect the other jobs of its batched commit', async () => {
  const { insertNumber, listNumbers } = openNumbersDatabase();
  const results = await Promise.allSettled([insertNumber(1), insertNumber(1), insertNumber(2)]);
  expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect(listNumbers()).toEqual([1, 2]);
});

test('writers wait while a worker locks the database, and continue when the worker fails', async () => {
  const { db, insertNumber, listNumbers } = openNumbersDatabase();
  const worker = Promise.withResolvers<void>();
  const held = db.withBatchesPaused(() => worker.promise, { blocksRequests: true });
  const writes = [
    insertNumber(1),
    db.resumeWrites().then(() => db.run('insert into numbers (n) values (2)')),
  ];
  for (let iteration = 0; iteration < 3; iteration++) await setImmediate();
  expect(listNumbers()).toEqual([]);

  worker.reject(new Error('failed'));
  await expect(held).rejects.toThrow('failed');
  await Promise.all(writes);
  expect(listNumbers()).toEqual([1, 2]);
});

test('a cached setting reflects a change by another process, and one in the same transaction', () => {
  const app = createTestApp();
  const other = createTestApp({ dataDir: app.dataDir });
  const getNewsroomName = () => getSettings(app.db)['newsroom.name'];
  expect(app.db.transaction(getNewsroomName)).toBe('');
  saveSettings(other.db, { 'newsroom.name': 'Theirs' });
  app.db.transaction(() => {
    expect(getNewsroomName()).toBe('Theirs');
    saveSettings(app.db, { 'newsroom.name': 'Ours' });
    expect(getNewsroomName()).toBe('Ours');
  });
  saveSettings(other.db, { 'newsroom.name': 'Theirs again' });
  expect(getNewsroomName()).toBe('Theirs again');
});
