import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { Db } from '../../../src-main/platform/database/connection.ts';
import { overwriteDatabase, tryRewritingDatabase } from '../../../src-main/platform/database/rewrite.ts';
import { createWaitingWriteCount } from '../../../src-main/platform/database/write-priority.ts';
import { createTempDirectory } from '../../support/app.ts';

function openNumbers(file: string, ...numbers: number[]) {
  const db = new Db(file);
  onTestFinished(() => db.close());
  db.sqlite.exec('pragma journal_mode = wal; create table if not exists numbers (n)');
  for (const number of numbers) db.run('insert into numbers (n) values (?)', number);
  return db;
}

test('overwriting a locked database waits for the lock instead of copying nothing', async () => {
  const directory = createTempDirectory();
  const [source, target] = [openNumbers(join(directory, 'a.db'), 1), openNumbers(join(directory, 'b.db'), 2)];
  target.run('begin immediate');
  const overwriting = overwriteDatabase(source, target.sqlite.name);
  await delay(50);
  target.run('commit');
  await overwriting;
  expect(target.column('select n from numbers')).toEqual([1]);
});

test('a rewrite keeps a row that another connection commits after the copy was taken', async () => {
  const directory = createTempDirectory();
  const [db, other] = [openNumbers(join(directory, 'a.db'), 1), openNumbers(join(directory, 'a.db'))];
  const rewriting = tryRewritingDatabase(db, directory, createWaitingWriteCount());
  other.run('insert into numbers (n) values (2)');
  expect(await rewriting).toBe(false);
  expect(other.column('select n from numbers')).toEqual([1, 2]);

  expect(await tryRewritingDatabase(db, directory, createWaitingWriteCount())).toBe(true);
  expect(other.column('select n from numbers')).toEqual([1, 2]);
});

test('a rewrite releases the lock for a waiting write', async () => {
  const directory = createTempDirectory();
  const waitingWrites = createWaitingWriteCount().fill(1);
  const db = openNumbers(join(directory, 'a.db'), 1);
  expect(await tryRewritingDatabase(db, directory, waitingWrites)).toBe(false);
  expect(openNumbers(db.sqlite.name, 2).column('select n from numbers')).toEqual([1, 2]);
});
