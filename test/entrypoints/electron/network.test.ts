import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CallbackResponse, OnBeforeRequestListenerDetails } from 'electron';
import { expect, test, vi } from 'vitest';
import { renderRss, createEntry } from '../../support/feeds.ts';
import { getClosedAuthority, startHttpProxy } from '../../support/proxies.ts';
import { startPublisher } from '../../support/publisher.ts';
import { createCancellableEvent, launchShell } from './launch.ts';

type Shell = Awaited<ReturnType<typeof launchShell>>;

const PASSWORD = 'correct-horse-battery';
const ACCOUNT = { proxy: 'gateway.test:8080', username: 'anna' };

async function previewVia(shell: Shell, proxyList: string): Promise<Response> {
  vi.mocked(shell.session.defaultSession.resolveProxy).mockResolvedValue(proxyList);
  const publisher = await startPublisher(shell.clock, 'courier.localhost', {
    '/feed': renderRss([createEntry('Bridge')]),
  });
  return shell.sendRequest('POST', '/api/sources/preview', { url: publisher.url('/feed') });
}

const getStatus = async (shell: Shell): Promise<unknown> =>
  (await shell.sendRequest('GET', '/api/proxy/credentials')).json();

test('a proxy password survives a restart, and no file in the data directory contains it', async () => {
  const { authority } = await startHttpProxy({ credentials: `anna:${PASSWORD}` });
  const first = await launchShell();
  expect(await (await previewVia(first, `PROXY ${authority}`)).json()).toMatchObject({
    problem: { code: 'proxyLoginRequired' },
  });
  await first.sendRequest('PUT', '/api/proxy/credentials', {
    proxy: authority,
    username: 'anna',
    password: PASSWORD,
  });
  expect((await first.sendRequest('POST', '/api/backups')).status).toBe(200);
  await first.quit();

  const second = await launchShell({ dataDir: first.dataDir });
  expect((await previewVia(second, `PROXY ${authority}`)).status).toBe(200);
  expect(await getStatus(second)).toEqual({
    accounts: [{ proxy: authority, username: 'anna' }],
    challengingProxy: null,
    isPersistent: true,
  });
  const files = readdirSync(first.dataDir, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const containsPassword = (bytes: Buffer): boolean =>
    bytes.includes(PASSWORD) || bytes.includes(btoa(`anna:${PASSWORD}`));
  expect(
    files.filter(({ parentPath, name }) => containsPassword(readFileSync(join(parentPath, name)))),
  ).toEqual([]);

  await second.sendRequest('DELETE', `/api/proxy/credentials?proxy=${authority}`);
  expect(existsSync(join(first.dataDir, 'proxy-credentials'))).toBe(false);
});

test.each([
  ['linux', false],
  // `v10` is also the prefix of the Keychain's key.
  ['darwin', true],
] as const)('with a `v10` ciphertext on %s, isPersistent is %s', async (platform, isPersistent) => {
  const shell = await launchShell({ platform });
  shell.state.hasKeyring = false;
  await shell.sendRequest('PUT', '/api/proxy/credentials', { ...ACCOUNT, password: PASSWORD });
  expect(await getStatus(shell)).toMatchObject({ accounts: [ACCOUNT], isPersistent });
  expect(existsSync(join(shell.dataDir, 'proxy-credentials'))).toBe(isPersistent);
});

test('"PROXY a;DIRECT" connects directly if the proxy is down', async () => {
  expect((await previewVia(await launchShell(), `PROXY ${await getClosedAuthority()};DIRECT`)).status).toBe(
    200,
  );
});

test('Chromium receives the password for the first challenge of the matching proxy only', async () => {
  const { app, sendRequest: call } = await launchShell();
  await call('PUT', '/api/proxy/credentials', { ...ACCOUNT, password: PASSWORD });
  const sendChallenge = (authInfo: object, firstAuthAttempt = true): Promise<unknown[]> =>
    new Promise((resolve) => {
      const event = createCancellableEvent();
      const defaults = { isProxy: true, host: 'gateway.test', port: 8080 };
      app.emit(
        'login',
        event,
        null,
        { firstAuthAttempt },
        { ...defaults, ...authInfo },
        (...args: unknown[]) => resolve(args),
      );
      if (event.preventDefault.mock.calls.length === 0) resolve([]);
    });
  expect(await sendChallenge({})).toEqual(['anna', PASSWORD]);
  expect(await sendChallenge({}, false)).toEqual([]);
  expect(await sendChallenge({ isProxy: false })).toEqual([]);
  expect(await sendChallenge({ host: 'other.test' })).toEqual([]);
});

test('the session cancels an image request to a private or excluded host', async () => {
  const { session, sendRequest: call } = await launchShell();
  await call('POST', '/api/exclusions', { scope: 'excluded.localhost' });
  const [, listener] = vi.mocked(session.defaultSession.webRequest.onBeforeRequest).mock
    .lastCall as unknown as [
    unknown,
    (
      details: Partial<OnBeforeRequestListenerDetails>,
      callback: (response: CallbackResponse) => void,
    ) => void,
  ];
  const isCancelled = (host: string): Promise<boolean | undefined> =>
    new Promise((resolve) => listener({ url: `http://${host}/a.jpg` }, ({ cancel }) => resolve(cancel)));
  expect(
    await Promise.all(['paper.localhost', 'printer.local', 'excluded.localhost'].map(isCancelled)),
  ).toEqual([false, true, true]);
});
