import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DAY } from '../../../src-main/shared/units.ts';
import { createTestApp } from '../../support/app.ts';
import { createCliRunner } from '../../support/cli.ts';
import { FakeClock } from '../../support/clock.ts';
import { startSftpServer } from '../../support/sftp.ts';
import { createTownFixture } from '../../support/town.ts';
import { findFilesContaining } from '../publishers/support.ts';
import { createEvent, readFiles } from '../publishing/site/fixture.ts';

test(
  'commands set up the upload, and upload their changes before they exit',
  { timeout: 180_000 },
  async () => {
    const clock = new FakeClock();
    clock.advance(Date.now() - clock.now());
    const app = createTownFixture(createTestApp({ clock }));
    const day = new Date(Date.now() + 5 * DAY).toISOString().slice(0, 10).replaceAll('-', '');
    await app.addCalendar('hall', [createEvent('Zyxfest', `${day}T190000`)]);
    await app.crawl();
    const id = String(app.getEventId('Zyxfest'));
    await app.close();
    const { settings, clientKey, relay } = await startSftpServer();
    const { directory, fingerprint } = settings;
    const { runCommand, runJson } = createCliRunner(app.dataDir);
    const setArgs = [
      'upload',
      'set',
      settings.host,
      '--port',
      String(settings.port),
      '--user',
      settings.username,
    ];
    setArgs.push('--directory', directory, '--key', clientKey.file);

    expect(await runCommand(...setArgs)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`--fingerprint ${fingerprint}`),
    });
    expect(await runCommand(...setArgs, '--fingerprint', fingerprint)).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('127.0.0.1 is up to date'),
    });
    await runCommand('event', 'approve', id);
    expect(findFilesContaining(directory, 'Zyxfest')).not.toEqual([]);
    expect(readFiles(directory)).toEqual(readFiles(join(app.dataDir, 'site')));

    relay.byteBudget = 0;
    expect(await runCommand('event', 'reject', id)).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('The site on the web server is out of date.'),
    });
    expect((await runCommand('upload', 'run')).status).toBe(1);
    expect(await runJson('upload', 'status')).toMatchObject([{ state: 'failing', fingerprint }]);
    relay.byteBudget = Infinity;
    expect((await runCommand('upload', 'run')).status).toBe(0);
    expect(findFilesContaining(directory, 'Zyxfest')).toEqual([]);

    await runCommand('upload', 'remove');
    expect(readdirSync(directory)).toEqual([]);
    expect(readdirSync(join(app.dataDir, 'secrets'))).toEqual([]);
  },
);
