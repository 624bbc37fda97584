import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer, type AddressInfo, type Server } from 'node:net';
import { join } from 'node:path';
import ssh2 from 'ssh2';
import { describe, expect, onTestFinished, test } from 'vitest';
import { getCredential, saveCredential } from '../../../src-main/modules/uploads/credentials.ts';
import { listSecretNames } from '../../../src-main/platform/secrets.ts';
import { createTestApp } from '../../support/app.ts';
import { startSftpServer } from '../../support/sftp.ts';
import { createUploadFixture, finishUploads } from './fixture.ts';

async function listenOnLoopback(server: Server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return (server.address() as AddressInfo).port;
}

const getProblemCode = async (response: Promise<{ json: () => Promise<unknown> }>) =>
  JSON.stringify(await (await response).json()).match(/"code":"(\w+)"/)?.[1];

describe('the connection', { timeout: 60_000 }, () => {
  test('stops at a changed host key before any login, until the new key is confirmed', async () => {
    const { app, server, startUploading, expectMirrored } = await createUploadFixture('rsa');
    const inspectHostKey = async () =>
      (await app.api.upload['host-key'].$post({ json: server.settings })).json();
    const { fingerprint } = server.hostKey;
    expect(await inspectHostKey()).toEqual({ hostKeyType: 'ssh-rsa', fingerprint, pinnedFingerprint: null });
    await startUploading();

    const newKey = server.createKey('new');
    await server.restart({ hostKeys: [newKey, server.hostKey] });
    await app.setVerdict('reject', app.getEventId('Lesung'));
    expect((await finishUploads(app)).state).toBe('current');

    await server.restart({ hostKeys: [newKey] });
    await app.setVerdict('reject', app.getEventId('Chor'));
    expect((await finishUploads(app)).problem).toMatchObject({
      code: 'uploadHostKeyChanged',
      params: { actual: newKey.fingerprint },
    });
    const { connectionCount } = server.relay;
    await app.setVerdict('reject', app.getEventId('Konzert'));
    await finishUploads(app);
    expect(server.relay.connectionCount).toBe(connectionCount);
    expect(await getProblemCode(app.api.upload.test.$post())).toBe('uploadHostKeyChanged');
    expect(server.getLog()).not.toContain(server.settings.username);

    const presentedKey = await inspectHostKey();
    expect(presentedKey).toMatchObject({ fingerprint: newKey.fingerprint, pinnedFingerprint: fingerprint });
    await startUploading({ ...presentedKey, credential: undefined });
    expectMirrored();
  });

  test('names the cause of bad settings, and stores nothing', async () => {
    const [app, server] = [createTestApp(), await startSftpServer()];
    const lockedKey = server.createKey('locked', 'ecdsa', 'sesame');
    const ftpPort = await listenOnLoopback(
      createServer((socket) => socket.resume().end('220 FTP ready\r\n')),
    );
    const save = (overrides: object) =>
      getProblemCode(app.api.upload.$put({ json: { ...server.settings, ...overrides } }));
    for (const [overrides, code] of [
      [{ host: 'me@web.localhost' }, 'uploadBadHost'],
      [{ port: 0 }, 'smtpBadPort'],
      [{ port: ftpPort }, 'uploadConnectionFailed'],
      [{ username: ' ' }, 'uploadUsernameNeeded'],
      [{ directory: 'a\0b' }, 'uploadBadDirectory'],
      [{ directory: join(server.webRoot, 'a/b') }, 'uploadNoSuchDirectory'],
      [{ fingerprint: lockedKey.fingerprint }, 'uploadHostKeyChanged'],
      [{ credential: undefined }, 'uploadCredentialNeeded'],
      [{ credential: { privateKey: lockedKey.publicKey } }, 'uploadBadPrivateKey'],
      [{ credential: { privateKey: lockedKey.privateKey } }, 'uploadBadPassphrase'],
      [{ credential: { privateKey: lockedKey.privateKey, passphrase: 'wrong' } }, 'uploadBadPassphrase'],
      [{ credential: { privateKey: lockedKey.privateKey, passphrase: 'sesame' } }, 'uploadLoginFailed'],
    ] as const)
      expect(await save(overrides), JSON.stringify(overrides)).toBe(code);
    await server.restart({ sftpOptions: '-R' });
    expect(await save({})).toBe('uploadDenied');
    expect(await (await app.api.upload.$get()).json()).toEqual({ targets: [] });
    expect(listSecretNames(app.dataDir, '')).toEqual([]);

    await server.restart({ clientKeys: [lockedKey] });
    expect(
      await save({ credential: { privateKey: lockedKey.privateKey, passphrase: 'sesame' } }),
    ).toBeUndefined();
    expect(await getProblemCode(app.api.upload.test.$post())).toBeUndefined();
    expect(readdirSync(server.settings.directory)).toEqual([]);
  });

  test('passes the private-address guard after the host name is resolved', async () => {
    const [app, server] = [createTestApp({ allowPrivate: [] }), await startSftpServer()];
    const resolvingOptions: Parameters<typeof createTestApp>[0] = {
      allowPrivate: [],
      lookup: (_host, _options, done) => done(null, [{ address: '127.0.0.1', family: 4 }]),
    };
    for (const [{ api }, host] of [
      [app, '127.0.0.1'],
      [createTestApp(resolvingOptions), 'web.example'],
    ] as const) {
      const json = { ...server.settings, host };
      expect(await getProblemCode(api.upload['host-key'].$post({ json }))).toBe('privateAddress');
      expect(await getProblemCode(api.upload.$put({ json }))).toBe('privateAddress');
    }
    expect(server.relay.connectionCount).toBe(0);
  });

  test('falls back to the standard rename on a server without the POSIX extension', async () => {
    const { app, server, startUploading, expectMirrored } = await createUploadFixture();
    await server.restart({ sftpOptions: '-P posix-rename' });
    await startUploading();
    await app.setVerdict('reject', app.getEventId('Lesung'));
    expect((await finishUploads(app)).state).toBe('current');
    expectMirrored();
  });

  // OpenSSH checks a password only against a system account, so this server is ssh2's. It offers no SFTP.
  test.each(['password', 'keyboard-interactive'] as const)(
    'sends a password by the method "%s"',
    async (method) => {
      const [app, { hostKey, settings }] = [createTestApp(), await startSftpServer()];
      const password = 'pä ss&=+%word';
      const server = new ssh2.Server({ hostKeys: [hostKey.privateKey] }, (client) =>
        client
          .on('error', () => {})
          .on('authentication', (attempt) => {
            const check = (answer: string) =>
              answer === password ? attempt.accept() : attempt.reject([method]);
            if (attempt.method !== method) attempt.reject([method]);
            else if (attempt.method === 'password') check(attempt.password);
            else if (attempt.method === 'keyboard-interactive')
              attempt.prompt({ prompt: 'Password: ', echo: false }, ([answer]) => check(answer));
          }),
      );
      const port = await listenOnLoopback(server);
      const save = (text: string) =>
        getProblemCode(app.api.upload.$put({ json: { ...settings, port, credential: { password: text } } }));
      expect(await save('wrong')).toBe('uploadLoginFailed');
      expect(await save(password)).toBe('uploadConnectionFailed');
      saveCredential(app.dataDir, settings, { password });
      expect(getCredential(app.dataDir, settings)).toEqual({ password });
    },
  );
});
