import { request } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { serveApp } from '../../../scripts/in-process-core.ts';
import { createTestApp, ROOT } from '../../support/app.ts';

const rendererDir = join(ROOT, 'src-renderer');

async function startSingleUserServer() {
  const server = await serveApp(createTestApp(), {
    host: '127.0.0.1',
    port: 0,
    rendererDirectory: rendererDir,
  });
  onTestFinished(() => server.close());
  const { origin, port, searchParams } = new URL(server.url);
  const token = searchParams.get('token')!;
  // `fetch` does not let a caller set Host.
  const getStatus = (path: string, headers: Record<string, string> = {}) =>
    new Promise((resolve, reject) =>
      request(origin + path, { headers }, (response) => resolve(response.resume().statusCode))
        .on('error', reject)
        .end(),
    );
  return { url: server.url, origin, port, token, getStatus, bearer: { authorization: `Bearer ${token}` } };
}

test('the API accepts only the launch token in the Authorization header', async () => {
  const { getStatus, token, bearer } = await startSingleUserServer();
  expect(await getStatus('/api/status', bearer)).toBe(200);
  expect(await getStatus('/api/status')).toBe(401);
  expect(await getStatus('/api/status', { authorization: `Bearer ${token.slice(1)}` })).toBe(401);
  expect(await getStatus(`/api/status?token=${token}`)).toBe(401);
  expect(await getStatus('/api/status', (await startSingleUserServer()).bearer)).toBe(401);
});

test('the launch URL sets a cookie that authorizes the renderer files, but not the API', async () => {
  const { url, getStatus, token } = await startSingleUserServer();
  expect(await getStatus('/')).toBe(401);
  const setCookie = (await fetch(url)).headers.get('set-cookie')!;
  expect(setCookie).toContain('HttpOnly');
  expect(setCookie).not.toContain(token);
  const cookie = setCookie.split(';')[0]!;
  expect(await getStatus('/news', { cookie })).toBe(200);
  for (const path of ['/api/status', '/%61pi/status', '/news/../api/status'])
    expect(await getStatus(path, { cookie }), path).toBe(401);
});

test('a foreign Host or Origin header is rejected even with the token', async () => {
  const { getStatus, bearer, origin, port } = await startSingleUserServer();
  expect(await getStatus('/api/status', { ...bearer, origin })).toBe(200);
  expect(await getStatus('/api/status', { ...bearer, host: `localhost:${port}` })).toBe(200);
  for (const host of [`news.example:${port}`, `127.0.0.1.news.example:${port}`])
    expect(await getStatus('/api/status', { ...bearer, host }), host).toBe(403);
  for (const other of ['https://news.example', 'http://127.0.0.1:1', 'null'])
    expect(await getStatus('/api/status', { ...bearer, origin: other }), other).toBe(403);
});

test('a server without accounts listens only on loopback', async () => {
  await expect(
    serveApp(createTestApp(), { host: '0.0.0.0', port: 0, rendererDirectory: rendererDir }),
  ).rejects.toThrow('loopbackOnly');
});
