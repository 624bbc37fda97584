import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { restoreFromBackup } from '../../../src-main/modules/backups/service.ts';
import { parseServerOrigin } from '../../../src-main/entrypoints/desktop/remote-server.ts';
import { HOUR } from '../../../src-main/shared/units.ts';
import { createTestApp } from '../../support/app.ts';
import { renderRss, createEntry } from '../../support/feeds.ts';
import { getCredentials, startSharedServer } from '../../support/shared-server.ts';
import { createRedirect, startPublisher } from '../../support/publisher.ts';
import { launchShell } from './launch.ts';

type App = Awaited<ReturnType<typeof launchShell>>;

const fetchJson = async (app: App, ...call: Parameters<App['sendRequest']>) =>
  (await app.sendRequest(...call)).json();
const joinServer = (app: App, serverUrl: string, credentials = getCredentials('Admin')) =>
  fetchJson(app, 'POST', '/api/desktop/join', { address: serverUrl, ...credentials });
const listTitles = async (app: App) =>
  (await fetchJson(app, 'GET', '/api/stories?view=all')).stories.map(({ title }: { title: string }) => title);

async function crawlLocalFeed(app: App) {
  const publisher = await startPublisher(app.clock, 'own.localhost', {
    '/feed': renderRss([createEntry('Own story')]),
  });
  await app.sendRequest('POST', '/api/sources', { url: publisher.url('/feed'), kind: 'feed' });
  await vi.waitFor(async () => expect(await listTitles(app)).toEqual(['Own story']), 20_000);
  return publisher;
}

test('an app joined to a remote server shows its stories and stops the local crawler until it leaves', async () => {
  const remote = await startSharedServer();
  await remote.importStories('Shared story');
  const app = await launchShell();
  const publisher = await crawlLocalFeed(app);
  const wrongCredentials = { ...getCredentials('Admin'), password: 'wrong' };
  expect((await joinServer(app, remote.origin, wrongCredentials)).problem.code).toBe('signInFailed');
  expect(await listTitles(app)).toEqual(['Own story']);

  expect(await joinServer(app, `${remote.origin}/news?view=all`)).toEqual({});
  app.clock.advance(HOUR);
  app.powerMonitor.emit('resume');
  expect(await listTitles(app)).toEqual(['Shared story']);
  expect(existsSync(join(app.dataDir, 'copytaster.db-wal'))).toBe(false);
  await app.sendRequest('PATCH', '/api/account', { language: 'es' });
  await app.sendRequest('GET', '/api/settings');
  expect(app.state.menuBar[0]?.label).toBe('Archivo');
  expect(publisher.listPaths()).toEqual(['/feed']);

  await app.sendRequest('POST', '/api/desktop/leave');
  expect(await listTitles(app)).toEqual(['Own story']);
  await vi.waitFor(() => expect(publisher.listPaths()).toEqual(['/feed', '/feed']), 20_000);
  await vi.waitFor(() => expect(remote.app.db.value('select count(*) from sessions')).toBe(1), 20_000);
});

test('the session token survives a restart in safeStorage, and never reaches the renderer or a plaintext file', async () => {
  const { origin } = await startSharedServer();
  const first = await launchShell();
  const encryptSpy = vi.spyOn(first.safeStorage, 'encryptStringAsync');
  await joinServer(first, origin);
  await first.sendRequest('DELETE', '/api/session');
  expect((await fetchJson(first, 'GET', '/api/status')).problem.code).toBe('signInNeeded');
  expect(await fetchJson(first, 'POST', '/api/session', getCredentials('Admin'))).toEqual({ token: null });
  expect(readFileSync(join(first.dataDir, 'newsroom.json'), 'utf8')).not.toContain(
    encryptSpy.mock.lastCall![0],
  );
  await first.quit();

  const second = await launchShell({ dataDir: first.dataDir });
  expect(await fetchJson(second, 'GET', '/api/session')).toMatchObject({
    user: { name: 'Admin' },
    membership: { address: origin, isRemembered: true },
  });
  expect(existsSync(join(first.dataDir, 'copytaster.db-wal'))).toBe(false);
});

test('a stored token is removed from disk at startup if only the fallback key is available', async () => {
  const { origin } = await startSharedServer();
  const first = await launchShell();
  await joinServer(first, origin);
  await first.quit();
  await launchShell({
    dataDir: first.dataDir,
    beforeReady: ({ safeStorage }) =>
      void vi.spyOn(safeStorage, 'encryptStringAsync').mockResolvedValue(Buffer.from('v10')),
  });
  expect(JSON.parse(readFileSync(join(first.dataDir, 'newsroom.json'), 'utf8'))).toMatchObject({
    address: origin,
    token: null,
  });
});

test('without a keyring, the session token is not persisted', async () => {
  const { origin } = await startSharedServer();
  const first = await launchShell();
  first.state.hasKeyring = false;
  await joinServer(first, origin);
  expect(await fetchJson(first, 'GET', '/api/session')).toMatchObject({
    user: { name: 'Admin' },
    membership: { isRemembered: false },
  });
  await first.quit();
  expect(await fetchJson(await launchShell({ dataDir: first.dataDir }), 'GET', '/api/session')).toMatchObject(
    {
      user: null,
      membership: { address: origin },
    },
  );
});

test('an unreachable remote server gives 502 with its URL, and the renderer files still load', async () => {
  const remote = await startSharedServer();
  const app = await launchShell();
  await joinServer(app, remote.origin);
  await remote.stop();
  const response = await app.sendRequest('GET', '/api/status');
  expect(response.status).toBe(502);
  expect((await response.json()).problem).toMatchObject({
    code: 'newsroomUnreachable',
    params: { address: remote.origin },
  });
  expect((await app.sendRequest('GET', '/news')).status).toBe(200);
  await remote.restart();
  expect((await app.sendRequest('GET', '/api/status')).status).toBe(200);
});

test('no password is sent to a non-Copytaster server, through a redirect, or unencrypted', async () => {
  const app = await launchShell();
  const site = await startPublisher(app.clock, '127.0.0.1', { '*': '<h1>A home page</h1>' });
  expect((await joinServer(app, site.origin)).problem.code).toBe('notANewsroom');
  site.routes['/api/session'] = createRedirect('/elsewhere', 307);
  expect((await joinServer(app, site.origin)).problem.code).toBe('newsroomUnreachable');
  expect(site.requests.map(({ path, headers }) => [path, headers['content-type']])).toEqual([
    ['/api/session', undefined],
    ['/api/session', undefined],
  ]);
  expect(() => parseServerOrigin('http://desk.post.example')).toThrow('newsroomNotEncrypted');
  expect(parseServerOrigin(' Desk.Post.example/invitation#abc ')).toBe('https://desk.post.example');
});

test('a single-user backup restores on a server with its verdicts and watchlists', async () => {
  const app = await launchShell();
  await crawlLocalFeed(app);
  const [{ id }] = (await fetchJson(app, 'GET', '/api/stories?view=all')).stories;
  await app.sendRequest('POST', '/api/stories/verdicts', { ids: [id], state: 'kept' });
  await app.sendRequest('POST', '/api/watchlists', { name: 'Mine', query: 'own' });
  await app.sendRequest('POST', '/api/backups');
  const { folder, backups } = await fetchJson(app, 'GET', '/api/backups');

  const server = createTestApp();
  await restoreFromBackup(server, join(folder, backups[0].name));
  await joinServer(app, (await startSharedServer(server)).origin);
  expect(await fetchJson(app, 'GET', `/api/stories/${id}`)).toMatchObject({
    state: 'kept',
    verdict: { by: 'Admin' },
  });
  expect((await fetchJson(app, 'GET', '/api/watchlists')).watchlists).toMatchObject([{ name: 'Mine' }]);
});

test('leaving twice at once starts one local back end, and quitting meanwhile closes it', async () => {
  const { origin } = await startSharedServer();
  const first = await launchShell();
  await joinServer(first, origin);
  await first.quit();

  const core = {
    handleRequest: vi.fn(),
    getInfo: async () => ({ language: 'en', isShared: false }) as const,
    startScheduler: vi.fn(),
    wake: vi.fn(),
    finishJobs: vi.fn(),
    close: vi.fn(),
  };
  const startup = Promise.withResolvers<typeof core>();
  const startCore = vi.fn(() => startup.promise);
  const app = await launchShell({ dataDir: first.dataDir, startCore });
  const requests = [app.sendRequest('POST', '/api/desktop/leave')];
  await vi.waitFor(() => expect(startCore).toHaveBeenCalled(), 20_000);
  requests.push(app.sendRequest('POST', '/api/desktop/leave'));
  await delay(200);
  const quitting = app.quit();
  startup.resolve(core);
  await Promise.all([...requests, quitting]);
  expect(startCore).toHaveBeenCalledOnce();
  expect(core.close).toHaveBeenCalledOnce();
});
