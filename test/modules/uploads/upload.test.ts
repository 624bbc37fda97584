import {
  cpSync,
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { createBackup, restoreFromBackup } from '../../../src-main/modules/backups/service.ts';
import { draftReply } from '../../../src-main/modules/publishers/requests/correspondence.ts';
import { takeDownItem } from '../../../src-main/modules/publishers/takedowns/service.ts';
import { getPublication, stopPublishing } from '../../../src-main/modules/publishing/service.ts';
import { listUploadStatuses } from '../../../src-main/modules/uploads/status.ts';
import { listSecretNames } from '../../../src-main/platform/secrets.ts';
import { HOUR, MINUTE } from '../../../src-main/shared/units.ts';
import { createTestApp } from '../../support/app.ts';
import { findFilesContaining, logRequest } from '../publishers/support.ts';
import { readFiles } from '../publishing/site/fixture.ts';
import { createUploadFixture, finishUploads, readRemoteFiles } from './fixture.ts';

describe('an upload', { timeout: 60_000 }, () => {
  test('mirrors the site, then replaces only the changed files, each by a rename', async () => {
    const { app, server, directory, startUploading, expectMirrored, root } = await createUploadFixture();
    expect(await startUploading()).toMatchObject({ state: 'current', fileCount: readFiles(root).size });
    expectMirrored();
    const getInode = (path: string) => statSync(join(directory, path)).ino;
    const getWriteTime = (path: string) => statSync(join(directory, path), { bigint: true }).mtimeNs;
    const before = [...readFiles(directory)].map(([path, text]) => ({
      path,
      text,
      time: getWriteTime(path),
    }));
    // A reader that has the old file open must keep reading it whole.
    linkSync(join(directory, 'neustadt/events.json'), join(server.webRoot, 'opened'));
    const oldInode = getInode('neustadt/events.json');

    await app.editEvent(app.getEventId('Ratssitzung'), { set: { title: 'Stadtrat' } });
    await finishUploads(app);
    expectMirrored();
    const after = readFiles(directory);
    for (const { path, text, time } of before)
      expect(getWriteTime(path) === time, path).toBe(after.get(path) === text);
    expect(getInode('neustadt/events.json')).not.toBe(oldInode);
    expect(readFileSync(join(server.webRoot, 'opened'), 'utf8')).toContain('Ratssitzung');

    const { connectionCount } = server.relay;
    await finishUploads(app);
    expect(server.relay.connectionCount).toBe(connectionCount);
  });

  test('starts publishing if there is no output directory, and empties the server when publishing stops', async () => {
    const { app, directory, startUploading } = await createUploadFixture();
    stopPublishing(app.db);
    await startUploading({ publicUrl: 'paper.example/agenda' });
    expect(getPublication(app.db).folder).toBe(join(app.dataDir, 'site'));
    expect(readRemoteFiles(directory).get('neustadt/sitemap.xml')).toContain('https://paper.example/agenda/');
    stopPublishing(app.db);
    await finishUploads(app);
    expect(readdirSync(directory)).toEqual([]);
  });

  test('does not replace a foreign file, but adopts a manual copy of the site', async () => {
    const { app, root, server, directory, startUploading, expectMirrored } = await createUploadFixture();
    const path = join(directory, 'neustadt/index.html');
    mkdirSync(join(directory, 'neustadt'), { recursive: true });
    writeFileSync(path, 'Own page');
    expect((await startUploading()).problem).toMatchObject({ code: 'uploadFileExists', params: { path } });
    await app.api.upload.retry.$post();
    await finishUploads(app);
    await app.api.upload.$delete();
    await finishUploads(app);
    expect([...readFiles(directory, true)]).toEqual([['neustadt/index.html', 'Own page']]);

    const copy = join(server.webRoot, 'copy');
    cpSync(root, copy, { recursive: true });
    writeFileSync(join(copy, 'neustadt/events/own.html'), 'Own page');
    await app.setVerdict('reject', app.getEventId('Lesung'));
    expect((await startUploading({ directory: copy })).state).toBe('current');
    const copiedFiles = readFiles(copy);
    expect([...copiedFiles].filter(([, text]) => text.includes('Lesung')).map(([each]) => each)).toEqual([]);
    expect(copiedFiles.get('neustadt/events/own.html')).toBe('Own page');
    await startUploading({ directory: join(server.webRoot, 'third') });
    expectMirrored(join(server.webRoot, 'third'));
  });

  test('ignores paths in the manifest that are outside a site', async () => {
    const { app, server, directory, startUploading } = await createUploadFixture();
    await startUploading();
    const manifestName = readdirSync(directory).find((name) => name.endsWith('.gz'))!;
    const paths = ['../own.html', 'neustadt/../../own.html', 'own.html'];
    for (const parent of [server.webRoot, directory]) writeFileSync(join(parent, 'own.html'), '');
    const files = paths.map((path) => [path, '']);
    writeFileSync(join(directory, manifestName), gzipSync(JSON.stringify({ locationKey: '', files })));
    await app.api.upload.retry.$post();
    expect((await finishUploads(app)).state).toBe('current');
    expect(paths.filter((path) => !existsSync(join(directory, path)))).toEqual([]);
  });

  test('keeps the site if the new directory is the old one under another name', async () => {
    const { app, server, directory, startUploading, expectMirrored } = await createUploadFixture();
    await startUploading();
    symlinkSync(directory, join(server.webRoot, 'alias'));
    await startUploading({ directory: join(server.webRoot, 'alias'), host: 'sftp://web.localhost/' });
    expect(listUploadStatuses(app.db)).toMatchObject([{ host: 'web.localhost', state: 'current' }]);
    expect(listSecretNames(app.dataDir, 'sftp.')).toHaveLength(1);
    expectMirrored();
  });

  test('retries with increasing delays, and restores a deleted file within an hour', async () => {
    const { app, server, directory, startUploading, expectMirrored } = await createUploadFixture();
    await startUploading();
    server.relay.byteBudget = 0;
    await app.setVerdict('reject', app.getEventId('Lesung'));
    for (const minutes of [1, 2, 4, 8, 15, 15]) {
      const status = await finishUploads(app);
      expect(status).toMatchObject({ state: 'failing', nextAttemptAt: app.clock.now() + minutes * MINUTE });
      app.clock.advance(minutes * MINUTE);
    }
    server.relay.byteBudget = Infinity;
    expect(await finishUploads(app)).toMatchObject({
      state: 'current',
      failedAt: app.clock.now() - 15 * MINUTE,
    });
    rmSync(join(directory, 'neustadt/index.html'));
    app.clock.advance(HOUR);
    await finishUploads(app);
    expectMirrored();
  });

  test('deletes a withdrawn page even if the server accepts no write, and the reply claims no withdrawal', async () => {
    const { app, server, directory, startUploading, getEventPath } = await createUploadFixture();
    await startUploading();
    await server.restart({ sftpOptions: '-P write' });
    const pagePath = join(directory, 'neustadt', getEventPath('Lesung'));
    const { requestId } = await takeDownItem(app, app.user, { type: 'event', id: app.getEventId('Lesung') });
    expect((await finishUploads(app)).problem?.code).toBe('uploadDenied');
    expect(existsSync(pagePath)).toBe(false);
    const exclusion = await logRequest(app, { kind: 'exclusion', language: 'en' });
    await exclusion.exclude('hall.localhost');
    await exclusion.act({ deed: 'close' });
    await finishUploads(app);
    expect((await exclusion.read()).isUploadPending).toBe(true);
    const draftReplies = () => [requestId, exclusion.id].map((id) => draftReply(app, id).body);
    for (const body of draftReplies()) {
      expect(body).toContain('not yet complete');
      expect(body).not.toMatch(/took down|publications/);
    }

    await server.restart();
    app.clock.advance(15 * MINUTE);
    await finishUploads(app);
    expect(findFilesContaining(directory, 'Lesung')).toEqual([]);
    expect(draftReplies()).toEqual([
      expect.stringContaining('took down'),
      expect.stringContaining('publications'),
    ]);
    expect(draftReplies().join()).not.toContain('not yet complete');
  });

  test('on a new computer asks for the credential, then deletes pages that the backup does not know', async () => {
    const { app, server, directory, startUploading } = await createUploadFixture();
    const id = app.getEventId('Lesung');
    await app.setVerdict('reject', id);
    await startUploading();
    const { file } = await createBackup(app, 'manual');
    const keyLine = server.clientKey.privateKey.split('\n')[3].match(/\w{12,}/)?.[0] ?? 'PRIVATE';
    for (const text of [keyLine, 'OPENSSH'])
      expect(findFilesContaining(app.dataDir, text)).toEqual([expect.stringContaining('sftp.')]);
    await app.setVerdict('approve', id);
    await finishUploads(app);
    expect(findFilesContaining(directory, 'Lesung')).not.toEqual([]);

    const newApp = createTestApp({ clock: app.clock });
    await restoreFromBackup(newApp, file);
    expect((await finishUploads(newApp)).problem?.code).toBe('uploadCredentialNeeded');
    await newApp.api.upload.$put({ json: server.settings });
    expect((await finishUploads(newApp)).state).toBe('current');
    expect(findFilesContaining(directory, 'Lesung')).toEqual([]);
  });
});
