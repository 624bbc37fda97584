import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { eraseScope } from '../../../src-main/modules/publishers/erasure/service.ts';
import { findCachedPage } from '../../../src-main/modules/sources/page-cache.ts';
import { getSource } from '../../../src-main/modules/sources/queries/sources.ts';
import {
  createTempFilePath,
  deleteOrphanedTempFiles,
  getBackupDirectory,
} from '../../../src-main/platform/database/backup-files.ts';
import { createTempDirectory, createTestApp } from '../../support/app.ts';
import { renderListPage } from '../../support/list-pages.ts';
import { findFilesContaining } from './support.ts';

test("an erasure deletes the picker's copy of a page", async () => {
  const app = createTestApp();
  const links = ['bridge', 'library', 'market'].map((name) => ({
    href: `/news/${name}`,
    title: `Council statement on the ${name}`,
  }));
  const site = await app.startPublisher('town.localhost', {
    '/press': { body: renderListPage(links), headers: { 'content-type': 'text/html' } },
  });
  const source = getSource(app.db, app.addSource(site.url('/press'), { kind: 'list', pages: 'none' }));
  await app.crawl();
  expect(findCachedPage(app.db, source)).toBeDefined();
  await eraseScope(app, app.user, 'town.localhost');
  expect(findCachedPage(app.db, source)).toBeUndefined();
});

test('an erasure deletes the temporary copy of a command that was killed while the app ran', async () => {
  const app = createTestApp();
  const exitedPid = spawnSync(process.execPath, ['--version']).pid;
  mkdirSync(getBackupDirectory(app.dataDir), { recursive: true });
  writeFileSync(join(getBackupDirectory(app.dataDir), `draft-${exitedPid}-copy`), 'Qvheadline');
  await eraseScope(app, app.user, 'town.localhost');
  expect(findFilesContaining(app.dataDir, 'Qvheadline')).toEqual([]);
});

test('a temporary copy from an earlier process with the same id, as in a container, is deleted', () => {
  const dataDir = createTempDirectory();
  const tempFile = createTempFilePath(dataDir);
  writeFileSync(tempFile, '');
  deleteOrphanedTempFiles(dataDir);
  expect(existsSync(tempFile)).toBe(true);

  const uptimeSpy = vi.spyOn(process, 'uptime').mockReturnValue(-1);
  onTestFinished(() => uptimeSpy.mockRestore());
  deleteOrphanedTempFiles(dataDir);
  expect(existsSync(tempFile)).toBe(false);
});
