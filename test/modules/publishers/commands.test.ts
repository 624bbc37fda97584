import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  getOrCreateUrlRecord,
  insertLedgerEntry,
  listLedger,
} from '../../../src-main/crawler/queries/ledger.ts';
import { openDatabase } from '../../../src-main/platform/database/open.ts';
import { findFilesContaining } from './support.ts';
import { createCliRunner } from '../../support/cli.ts';
import { createTempDirectory } from '../../support/app.ts';
import { renderRss } from '../../support/feeds.ts';
import { startPublisher } from '../../support/publisher.ts';

test('takedown, exclude --erase and audit', async () => {
  const { runCommand: run, runJson: json, dataDir } = createCliRunner();
  const site = await startPublisher(Date, '127.0.0.1', {
    '/feed': renderRss([
      { title: 'Qvone', link: '/one' },
      { title: 'Qvtwo', link: '/shared' },
      { title: 'Qvthree', link: '/shared' },
    ]),
  });
  await run('source', 'add', site.url('/feed'), '--kind', 'feed', '--pages', 'none');
  await run('crawl');
  const { id } = (await json('items')).find(({ title }) => title === 'Qvtwo');

  expect(await run('takedown', site.url('/shared'))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`--story ${id}`),
  });
  expect((await run('takedown', site.url('/none'))).status).toBe(1);
  expect((await run('takedown')).status).toBe(2);
  expect((await run('takedown', '--story', String(id))).status).toBe(0);
  expect((await run('takedown', site.url('/one?utm_source=x'))).status).toBe(0);
  expect((await json('items')).map(({ title }) => title)).toEqual(['Qvthree']);

  expect((await run('exclude', site.url(), '--erase')).status).toBe(0);
  expect(findFilesContaining(dataDir, 'Qvthree')).toEqual([]);
  expect(await run('audit')).toMatchObject({ status: 0, stdout: '' });

  const db = openDatabase(dataDir);
  insertLedgerEntry(db, getOrCreateUrlRecord(db, site.url('/other')), {
    ...listLedger(db, {}, 'asc', 1)[0],
    at: Date.now() + 5000,
  });
  db.close();
  const audit = await run('audit', '--json');
  expect([audit.status, JSON.parse(audit.stdout)]).toMatchObject([
    1,
    { promise: 'P21', url: site.url('/other') },
  ]);
}, 120_000);

test('the disclosure page follows config set, and exclusions import from a file', async () => {
  const { runCommand: run, runJson: json } = createCliRunner();
  expect(await run('disclosure', '--lang', 'fr')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('lang="fr"'),
    stderr: expect.stringContaining('bot.contact'),
  });
  expect((await run('disclosure', '--lang', 'it')).status).toBe(2);
  expect((await run('config', 'set', 'policy.feed.minInterval', '5min')).status).toBe(1);
  expect((await run('config', 'set', 'policy.feed.minInterval', '25min')).stderr).toContain(
    'no longer matches',
  );
  expect((await run('disclosure', '--lang', 'de')).stdout).toContain('25 Minuten');

  const file = join(createTempDirectory(), 'list.txt');
  writeFileSync(file, 'www.a.example/sport\n');
  await run('exclusions', 'import', file);
  expect(await json('exclusions')).toMatchObject([{ scope: 'a.example/sport' }]);
}, 120_000);
