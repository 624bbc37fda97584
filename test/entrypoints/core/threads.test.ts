import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { api } from '../../../src-main/app-routes.ts';
import { ProxyCredentialStore } from '../../../src-main/crawler/proxy-credentials.ts';
import { startCoreThreads } from '../../../src-main/entrypoints/core/threads.ts';
import { startServer } from '../../../src-main/entrypoints/server/server.ts';
import { Db } from '../../../src-main/platform/database/connection.ts';
import { getDatabasePath } from '../../../src-main/platform/database/open.ts';
import { createTempDirectory, ROOT } from '../../support/app.ts';
import { FakeClock } from '../../support/clock.ts';
import { createEntry, renderRss } from '../../support/feeds.ts';
import { startHttpProxy } from '../../support/proxies.ts';
import { startPublisher } from '../../support/publisher.ts';
import { launchShell } from '../electron/launch.ts';

const BUILD_DIRECTORY = join(ROOT, 'dist/main');

function startThreads(dataDir: string, onCrash: (error: Error) => void = expect.unreachable) {
  const system = { isOnline: () => true, proxyCredentials: new ProxyCredentialStore() };
  return startCoreThreads({ dataDir, buildDirectory: BUILD_DIRECTORY, system, onCrash });
}

async function startThreadedServer() {
  const dataDir = createTempDirectory();
  const core = await startThreads(dataDir);
  const server = await startServer(core, { host: '127.0.0.1', port: 0 });
  onTestFinished(() => server.close().then(() => core.close()));
  const { origin, searchParams } = new URL(server.url);
  const headers = {
    authorization: `Bearer ${searchParams.get('token')}`,
    'content-type': 'application/json',
  };
  const request = (method: string, path: string, body?: object) =>
    fetch(`${origin}/api${path}`, { method, headers, body: JSON.stringify(body) });
  return { dataDir, origin, request };
}

test('the threads serve every query, and each query sees the writes before it', async () => {
  const { request } = await startThreadedServer();
  const paths = api.routes
    .filter(({ method }) => method === 'GET')
    .map(({ path }) => path.replace(/:[^/]+/g, '1'));
  for (const path of new Set(paths))
    expect([path, (await request('GET', path)).status < 500]).toEqual([path, true]);

  for (let index = 0; index < 30; index++) {
    const name = `Courier ${index}`;
    await Promise.all([
      request('PATCH', '/settings', { 'newsroom.name': name }),
      request('GET', '/settings'),
    ]);
    expect((await (await request('GET', '/settings')).json()).settings['newsroom.name']).toBe(name);
  }
});

test('queries are answered while the writer waits for the write lock', async () => {
  const { dataDir, request } = await startThreadedServer();
  const otherProcess = new Db(getDatabasePath(dataDir));
  otherProcess.run('begin immediate');
  const write = request('PATCH', '/settings', { 'newsroom.name': 'Courier' });
  const statuses = [];
  for (let index = 0; index < 10; index++) {
    statuses.push((await request('GET', '/stories?view=inbox')).status);
    statuses.push((await request('POST', '/stories/rows', { ids: [1] })).status);
  }
  otherProcess.close();
  expect(new Set(statuses)).toEqual(new Set([200]));
  expect((await write).status).toBe(200);
});

test('a large body reaches the writer whole, unless it is over the limit or has no token', async () => {
  const { origin, request } = await startThreadedServer();
  const ids = Array.from({ length: 10_000 }, (_, index) => 100_000_000_000 + index);
  expect(await (await request('POST', '/stories/rows', { ids })).json()).toEqual({ stories: [] });
  expect((await request('POST', '/stories/rows', { ids: 'x'.repeat(17_000_000) })).status).toBe(413);
  const anonymous = await fetch(`${origin}/api/stories/rows`, {
    method: 'POST',
    body: JSON.stringify({ ids }),
  });
  expect(anonymous.status).toBe(401);
});

test.each([
  ['has no token', {}, 401],
  ['is over the limit', { authorization: 'Bearer secret' }, 413],
])('a streamed body that %s is cancelled, so that its buffers are freed', async (_case, headers, status) => {
  const core = await startThreads(createTempDirectory());
  onTestFinished(() => core.close());
  const cancel = vi.fn<() => void>();
  const body = new ReadableStream({
    pull: (controller) => controller.enqueue(new Uint8Array(1_000_000)),
    cancel,
  });
  const init = { method: 'POST', headers: { ...headers, host: '127.0.0.1:1' }, body, duplex: 'half' };
  const response = await core.handleRequest(new Request('http://127.0.0.1:1/api/stories/rows', init), {
    type: 'http',
    launchToken: 'secret',
    peerIp: undefined,
  });
  expect(response.status).toBe(status);
  await vi.waitFor(() => expect(cancel).toHaveBeenCalled(), 5000);
});

test.each([0, 1])('the end of thread %i is reported, and the core still closes', async (index) => {
  const workers: Worker[] = [];
  const recordWorker = (worker: Worker) => workers.push(worker);
  process.on('worker', recordWorker);
  const onCrash = vi.fn<(error: Error) => void>();
  const core = await startThreads(createTempDirectory(), onCrash);
  process.off('worker', recordWorker);
  await workers[index].terminate();
  await vi.waitFor(() => expect(onCrash).toHaveBeenCalled());
  const otherExit = once(workers[1 - index], 'exit');
  await core.close();
  await otherExit;
  expect(onCrash).toHaveBeenCalledOnce();
});

test('a database that cannot be opened fails the start with its problem', async () => {
  const dataDir = createTempDirectory();
  new Db(getDatabasePath(dataDir)).runAndClose((db) => db.sqlite.pragma('user_version = 1000'));
  await expect(startThreads(dataDir)).rejects.toMatchObject({ problem: { code: 'storeTooNew' } });
});

test('the shell crawls in the writer thread, with the proxy and password of the main thread', async () => {
  const shell = await launchShell({
    startCore: (options) => startCoreThreads({ ...options, buildDirectory: BUILD_DIRECTORY }),
  });
  const proxy = await startHttpProxy({ credentials: 'anna:secret' });
  const publisher = await startPublisher(new FakeClock(), '127.0.0.1', {
    '/feed': renderRss([createEntry('Bridge', { date: Date.now() })]),
  });
  vi.spyOn(shell.session.defaultSession, 'resolveProxy').mockResolvedValue(`PROXY ${proxy.authority}`);
  await shell.sendRequest('PATCH', '/api/settings', { 'network.allowPrivate': '127.0.0.1' });
  const account = { proxy: proxy.authority, username: 'anna', password: 'secret' };
  const invalid = await shell.sendRequest('PUT', '/api/proxy/credentials', {
    ...account,
    proxy: 'ftp://gateway',
  });
  expect(await invalid.json()).toEqual({ problem: { code: 'proxyInvalid' } });
  await shell.sendRequest('PUT', '/api/proxy/credentials', account);

  await shell.sendRequest('POST', '/api/sources', {
    url: publisher.url('/feed'),
    kind: 'feed',
    pages: 'none',
  });
  const listStories = async () =>
    (await (await shell.sendRequest('GET', '/api/stories?view=all')).json()).stories;
  await expect.poll(listStories, { timeout: 20_000 }).toMatchObject([{ title: 'Bridge' }]);
  expect(proxy.targets.length).toBeGreaterThan(0);

  await shell.quit();
  expect(existsSync(`${getDatabasePath(shell.dataDir)}-wal`)).toBe(false);
});
