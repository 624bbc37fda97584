import {
  closeSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  truncateSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import {
  createBackup,
  findBackup,
  restoreFromBackup,
  getDatabaseHealth,
} from '../../../src-main/modules/backups/service.ts';
import { applyStoryVerdict } from '../../../src-main/modules/stories/service.ts';
import { excludeScope, liftExclusion } from '../../../src-main/modules/publishers/exclusions/service.ts';
import { DAY, HOUR, MINUTE } from '../../../src-main/shared/units.ts';
import { listBackups } from '../../../src-main/platform/database/backup-files.ts';
import { getPreservedTablesPath } from '../../../src-main/platform/database/preserved-tables.ts';
import { getStoryCounts } from '../../../src-main/modules/stories/queries/counts.ts';
import { Db } from '../../../src-main/platform/database/connection.ts';
import { listExclusions } from '../../../src-main/crawler/queries/exclusions.ts';
import { MIGRATIONS } from '../../../src-main/platform/database/migrations/index.ts';
import { getFormatVersion, getDatabasePath } from '../../../src-main/platform/database/open.ts';
import { deleteStories } from '../../../src-main/modules/stories/queries/stories.ts';
import { queueErasure } from '../../../src-main/modules/publishers/erasure/queries.ts';
import { createStoryInserter } from '../../support/archive.ts';
import { createCliRunner } from '../../support/cli.ts';
import { createTestApp, createTempDirectory, type TestApp } from '../../support/app.ts';
import { renderRss, createEntry } from '../../support/feeds.ts';

async function createPopulatedApp() {
  const app = createTestApp();
  const date = app.clock.now();
  const paper = await app.startPublisher('paper.localhost', {
    '/feed': renderRss([createEntry('Bridge', { date }), createEntry('Library', { date })]),
  });
  const radio = await app.startPublisher('radio.localhost', {
    '/feed': renderRss([createEntry('Concert', { date })]),
  });
  const [paperId] = [paper, radio].map((site) => app.addSource(site.url('/feed')));
  await app.crawl();
  return { desk: app, paper, radio, paperId: paperId! };
}

function overwriteBytes(file: string, position: number, length: number) {
  const descriptor = openSync(file, 'r+');
  writeSync(descriptor, Buffer.alloc(length, 0xa5), 0, length, position);
  closeSync(descriptor);
}

test('a running app makes one backup a day, and keeps the last seven', async () => {
  const { desk: app } = await createPopulatedApp();
  const runJobsAfter = async (ms: number) => {
    app.clock.advance(ms);
    app.jobs.startDue();
    await app.jobs.waitUntilIdle();
  };
  await runJobsAfter(0);
  expect(listBackups(app.dataDir)).toEqual([]);
  for (let step = 0; step < 18; step++) await runJobsAfter(DAY / 2);
  const backups = listBackups(app.dataDir);
  expect(backups.map(({ at }) => (backups[0]!.at - at) / DAY)).toEqual([0, 1, 2, 3, 4, 5, 6]);
  expect(readdirSync(join(app.dataDir, 'backups'))).toHaveLength(7);
});

test('a restore reverts the data, also for another process, and can itself be undone', async () => {
  const { desk: app, paper } = await createPopulatedApp();
  const other = createTestApp({ dataDir: app.dataDir, clock: app.clock });
  const storiesAtBackup = app.listStories();
  const { file } = await createBackup(app, 'manual');
  applyStoryVerdict(app, app.user, { ids: storiesAtBackup.map(({ id }) => id), state: 'spiked' });
  paper.routes['/feed'] = renderRss([createEntry('Later')]);
  await app.crawl(HOUR);
  const now = app.listStories();

  await restoreFromBackup(app, file);
  expect([app.listStories(), other.listStories()]).toEqual([storiesAtBackup, storiesAtBackup]);
  app.clock.advance(MINUTE);
  await restoreFromBackup(app, listBackups(app.dataDir).find(({ reason }) => reason === 'restore')!.file);
  expect(app.listStories()).toEqual(now);
});

test('a restore keeps later exclusions, lifts, takedowns, stops and the ledger, and shortens no interval', async () => {
  const { desk: app, paper, radio, paperId } = await createPopulatedApp();
  excludeScope(app, app.user, 'paper.localhost/news/bridge');
  const { file } = await createBackup(app, 'manual');
  const externalBackup = join(createTempDirectory(), 'copy.db');
  writeFileSync(externalBackup, readFileSync(file));
  paper.routes['/feed'] = { status: 403 };
  await app.crawl(HOUR);
  liftExclusion(app, 'paper.localhost/news/bridge');
  excludeScope(app, app.user, 'radio.localhost');
  expect(await createCliRunner(app.dataDir).runCommand('takedown', paper.url('/news/library'))).toMatchObject(
    {
      status: 0,
    },
  );
  const ledger = app.listLedger();

  await restoreFromBackup(app, externalBackup);
  expect(app.listTitles()).toEqual(['Bridge']);
  expect(getStoryCounts(app.db).inbox).toBe(1);
  expect(app.listLedger()).toEqual(ledger);
  expect(app.getSource(paperId).state).toBe('stopped');
  await app.crawl(DAY);
  expect([paper.requests.length, radio.requests.length]).toEqual([2, 2]);
});

test('restoring another installation’s backup combines its exclusions with the current ones', async () => {
  const { desk: old } = await createPopulatedApp();
  excludeScope(old, old.user, 'radio.localhost');
  const { file } = await createBackup(old, 'manual');
  const app = createTestApp();
  excludeScope(app, app.user, 'paper.localhost/news/library');
  await restoreFromBackup(app, file);
  expect(app.listTitles()).toEqual(['Bridge']);
  expect(app.listLedger()).toEqual(old.listLedger());
});

test('a damaged backup, or any other file, is refused and changes nothing', async () => {
  const { desk: app } = await createPopulatedApp();
  const { file, bytes } = await createBackup(app, 'manual');
  const [text, empty] = ['notes', ''].map((content) => {
    const other = join(createTempDirectory(), 'other.db');
    writeFileSync(other, content);
    return other;
  });
  overwriteBytes(file, bytes / 2, bytes / 4);
  for (const bad of [file, text!, empty!])
    await expect(restoreFromBackup(app, bad)).rejects.toThrow('notABackup');
  expect(app.listTitles()).toHaveLength(3);
  expect(readdirSync(join(app.dataDir, 'backups'))).toHaveLength(1);
});

test.each([
  ['a broken header', (file: string) => overwriteBytes(file, 0, 100)],
  ['a cut-off file', (file: string) => truncateSync(file, 20_000)],
  ['an emptied file', (file: string) => truncateSync(file, 0)],
])(
  '%s is moved aside unmodified, and the last backup is offered with the exclusions made since',
  async (_, corruptFile) => {
    const { desk: first, paper } = await createPopulatedApp();
    const { name } = await createBackup(first, 'manual');
    excludeScope(first, first.user, 'radio.localhost');
    await first.jobs.catchUp();
    await first.close();
    corruptFile(getDatabasePath(first.dataDir));
    const damaged = readFileSync(getDatabasePath(first.dataDir));

    first.clock.advance(DAY);
    const app = await first.restart();
    const { recovery } = getDatabaseHealth(app);
    expect(await createCliRunner(app.dataDir).runCommand('crawl')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(name),
    });
    await expect(createBackup(app, 'automatic')).rejects.toThrow('storeSetAside');

    await restoreFromBackup(app, findBackup(app).file);
    expect(app.listTitles()).toEqual(['Bridge', 'Library']);
    expect(getDatabaseHealth(app)).toEqual({ problem: null, recovery: null });
    expect(readFileSync(join(recovery!.folder, 'copytaster.db')).equals(damaged)).toBe(true);
    await app.crawl(9 * MINUTE);
    expect(paper.requests).toHaveLength(1);
  },
);

test('page corruption blocks all writes once detected, and the next start moves the database aside', async () => {
  const { desk: first } = await createPopulatedApp();
  const page = first.db.value<number>("select rootpage from sqlite_schema where name = 'stories'")!;
  const pageSize = first.db.value<number>('pragma page_size')!;
  await first.close();
  overwriteBytes(getDatabasePath(first.dataDir), (page - 1) * pageSize, pageSize);

  const app = await first.restart();
  expect(() => app.listStories()).toThrow('storeDamaged');
  expect(() => excludeScope(app, app.user, 'other.localhost')).toThrow('storeDamaged');
  expect(getDatabaseHealth(app).problem?.code).toBe('storeDamaged');
  expect(getDatabaseHealth(await app.restart()).recovery).not.toBeNull();
});

test('a database from a newer version is refused and left unmodified', async () => {
  const { desk: app } = await createPopulatedApp();
  app.db.sqlite.pragma(`user_version = ${MIGRATIONS.length + 1}`);
  await app.close();
  const before = readFileSync(getDatabasePath(app.dataDir));
  expect(await createCliRunner(app.dataDir).runCommand('items')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('newer Copytaster'),
  });
  expect(readFileSync(getDatabasePath(app.dataDir)).equals(before)).toBe(true);
});

test('a database of an older format is backed up unmodified before migration', () => {
  const dataDir = createTempDirectory();
  new Db(getDatabasePath(dataDir)).runAndClose((old) => {
    old.sqlite.exec(`${MIGRATIONS.slice(0, -1).join('')} pragma user_version = ${MIGRATIONS.length - 1}`);
  });
  expect(getFormatVersion(createTestApp({ dataDir }).db)).toBe(MIGRATIONS.length);
  const [backup] = listBackups(dataDir);

  expect([backup?.reason, new Db(backup!.file).runAndClose(getFormatVersion)]).toEqual([
    'migration',
    MIGRATIONS.length - 1,
  ]);
});

test('a full disk is reported, counts against no source, and work resumes when space is available', async () => {
  const { desk: app, paper, paperId } = await createPopulatedApp();
  paper.routes['/feed'] = renderRss(
    Array.from({ length: 300 }, (_, n) => createEntry(`Story ${n}`, { summary: `word${n} `.repeat(300) })),
  );
  app.db.sqlite.pragma(`max_page_count = ${app.db.value<number>('pragma page_count')! + 5}`);
  await expect(app.crawl(HOUR)).rejects.toMatchObject({ code: 'SQLITE_FULL' });
  expect(getDatabaseHealth(app).problem?.code).toBe('diskFull');
  expect(app.getSource(paperId)).toMatchObject({ state: 'active', problem: null });

  app.db.sqlite.pragma('max_page_count = 1000000');
  await app.crawl(10 * MINUTE);
  expect(app.listStories()).toHaveLength(303);
  expect(getDatabaseHealth(app).problem).toBeNull();
});

test('a replacement database that failed to receive the exclusions is recreated at the next start', async () => {
  const { desk: app } = await createPopulatedApp();
  excludeScope(app, app.user, 'radio.localhost');
  await app.jobs.catchUp();
  await app.close();
  overwriteBytes(getDatabasePath(app.dataDir), 0, 100);
  const copy = getPreservedTablesPath(app.dataDir);
  renameSync(copy, `${copy}.away`);
  mkdirSync(copy);
  await expect(app.restart()).rejects.toThrow('unable to open');

  rmdirSync(copy);
  renameSync(`${copy}.away`, copy);
  expect(listExclusions((await app.restart()).db)).toMatchObject([{ domain: 'radio.localhost' }]);
});

test('a restore backs up the current state before it modifies the database', async () => {
  const { desk: app } = await createPopulatedApp();
  const { file } = await createBackup(app, 'manual');
  const originalMethod = app.db.withBatchesPaused.bind(app.db);
  app.db.withBatchesPaused = async (work) => {
    await originalMethod(work);
    throw new Error('cut short');
  };
  await expect(restoreFromBackup(app, file)).rejects.toThrow('cut short');
  expect(listBackups(app.dataDir).map(({ reason }) => reason)).toContain('restore');
});

test.each([
  ['backup', (app: TestApp) => createBackup(app, 'manual')],
  ['crawl', (app: TestApp) => app.crawl(HOUR)],
])('an interrupted erasure is completed by the next %s', async (_, work) => {
  const { desk: first } = await createPopulatedApp();
  const { domain, section } = excludeScope(first, first.user, 'radio.localhost');
  queueErasure(first.db, { scopes: [{ domain, section }] });
  const app = await first.restart();
  await work(app);
  expect(app.db.column('select title from stories order by title')).toEqual(['Bridge', 'Library']);
});

test('the scheduler waits while a restore or an erasure locks the database, and polls once it is released', async () => {
  const { desk: app, paper } = await createPopulatedApp();
  app.clock.advance(HOUR);
  await app.db.withBatchesPaused(async () => {
    await setImmediate();
    app.scheduler.start();
    app.scheduler.wake();
    expect(app.crawler.getStatus().progress).toBeNull();
  });
  await expect.poll(() => paper.requests.length, { timeout: 30_000 }).toBe(2);
});

test('the ids of stories that a restore drops, or that were deleted before it, are not reused', async () => {
  const app = createTestApp();
  const insertArchiveStory = createStoryInserter(app, 'paper.localhost');
  const { file } = await createBackup(app, 'manual');
  const now = app.clock.now();
  const [dropped, deleted] = [
    insertArchiveStory(now, { title: 'Dropped' }),
    insertArchiveStory(now - HOUR, { title: 'Deleted' }),
  ];
  deleteStories(app.db, [deleted]);
  await restoreFromBackup(app, file);
  expect(insertArchiveStory(now, { title: 'Another' })).not.toBe(dropped);
  expect(insertArchiveStory(now - HOUR, { title: 'Yet another' })).not.toBe(deleted);
});
