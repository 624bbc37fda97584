import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { connect, type AddressInfo, type Server } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { excludeScope } from '../../../src-main/modules/publishers/exclusions/service.ts';
import { changeSettings } from '../../../src-main/modules/settings/service.ts';
import { previewSource } from '../../../src-main/modules/preview/service.ts';
import { createAddressGuard } from '../../../src-main/shared/private-address.ts';
import { HOUR } from '../../../src-main/shared/units.ts';
import { createCliRunner } from '../../support/cli.ts';
import { createTestApp } from '../../support/app.ts';
import { renderRss, createEntry } from '../../support/feeds.ts';

const feed = renderRss([createEntry('One')]);
const CERTIFICATE = join(import.meta.dirname, 'samples/loopback-certificate.pem');

async function listenOnFreePort(server: Server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return (server.address() as AddressInfo).port;
}

function startHttpsSite() {
  const pem = {
    cert: readFileSync(CERTIFICATE),
    key: readFileSync(CERTIFICATE.replace('certificate', 'key')),
  };
  return listenOnFreePort(createSecureServer(pem, (_, response) => response.end(feed)));
}

/**
 * Responds to plain HTTP requests itself, and tunnels CONNECT requests to `tunnelPort` on loopback (407 if undefined).
 */
async function startProxy(tunnelPort?: number) {
  const requests: string[] = [];
  const server = createServer((request, response) => {
    requests.push(`${request.url} ${request.headers['user-agent']?.split('/')[0]}`);
    response.end(feed);
  }).on('connect', (request, socket) => {
    requests.push(`CONNECT ${request.url}`);
    if (tunnelPort === undefined) return socket.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n');
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    socket
      .on('error', () => {})
      .pipe(connect(tunnelPort, '127.0.0.1').on('error', () => {}))
      .pipe(socket);
  });
  return { requests, url: `http://127.0.0.1:${await listenOnFreePort(server)}` };
}

test.each([
  '127.0.0.1',
  '0x7f.1',
  '2130706433',
  '0.0.0.0',
  '10.1.2.3',
  '172.16.0.1',
  '192.168.1.1',
  '169.254.0.1',
  '100.64.0.1',
  '224.0.0.1',
  '[::1]',
  '[::]',
  '[::ffff:10.0.0.1]',
  '[fe80::1]',
  '[fd00::1]',
  '[64:ff9b::a00:1]',
  '[2002:a00:1::]',
  'localhost',
  'paper.localhost',
])('the guard refuses %s', (host) => {
  expect(createAddressGuard([]).allowsHost(new URL(`http://${host}/`).hostname)).toBe(false);
});

test('the guard allows public addresses, and of private ones only the ranges given', () => {
  const guard = createAddressGuard(['10.1.0.0/16']);
  const ips = [
    '8.8.8.8',
    '2a00:1450::1',
    '64:ff9b::808:808',
    '10.1.2.3',
    '::ffff:10.1.2.3',
    '10.2.0.1',
    '::1',
  ];
  expect(ips.map((ip) => guard.allowsIp(ip))).toEqual([true, true, true, true, true, false, false]);
  expect(['example.org', 'printer', 'nas.local'].map((host) => guard.allowsHostUnresolved(host))).toEqual([
    true,
    false,
    false,
  ]);
});

test('a name that resolves to a private address is refused at connect time, until its range is allowed in the settings', async () => {
  const app = createTestApp({
    allowPrivate: [],
    lookup: (_host, _options, done) => done(null, [{ address: '127.0.0.1', family: 4 }]),
  });
  const site = await app.startPublisher('public-looking.test', { '/feed': feed });
  const id = app.addSource(site.url('/feed'));
  await app.crawl();
  await expect(previewSource(app, { url: site.url('/feed').replace('http:', 'https:') })).rejects.toThrow(
    'privateAddress',
  );
  await expect(
    previewSource(app, { url: site.url('/feed').replace(site.host, '127.0.0.1') }),
  ).rejects.toThrow('privateAddress');
  expect(site.requests).toEqual([]);
  expect(app.getSource(id).problem?.code).toBe('privateAddress');
  expect(app.listLedger()).toMatchObject(Array(3).fill({ outcome: 'refused', rule: 'private' }));

  changeSettings(app, { 'network.allowPrivate': '127.0.0.1' });
  await app.crawl(HOUR);
  expect(app.listTitles()).toEqual(['One']);
});

test('requests use the system proxy, and a proxy refusal is not attributed to the publisher', async () => {
  const proxy = await startProxy();
  const app = createTestApp({ resolveProxy: () => proxy.url });
  app.addSource('http://behind-proxy.test/feed');
  const secure = app.addSource('https://secure.test/feed');
  await app.crawl();
  expect(proxy.requests.sort()).toEqual([
    'CONNECT secure.test:443',
    'http://behind-proxy.test/feed CopytasterBot',
  ]);
  expect(app.listTitles()).toEqual(['One']);
  expect(app.getSource(secure).problem?.code).toBe('proxyLoginRequired');
});

test('a private IP address is refused even through a proxy', async () => {
  const proxy = await startProxy();
  const app = createTestApp({
    allowPrivate: [],
    resolveProxy: () => proxy.url,
    lookup: (_host, _options, done) => done(null, [{ address: '127.0.0.1', family: 4 }]),
  });
  await expect(previewSource(app, { url: 'http://intranet.test/' })).rejects.toThrow('privateAddress');
  expect(proxy.requests).toEqual([]);
});

// SSL_CERT_FILE replaces the system trust store only on platforms that use OpenSSL's.
test.runIf(process.platform === 'linux')(
  'a certificate that the system trusts is accepted, also through HTTPS_PROXY',
  async () => {
    const port = await startHttpsSite();
    const proxy = await startProxy(port);
    const url = `https://127.0.0.1:${port}/feed`;
    expect((await createCliRunner().runCommand('preview', url)).stderr).toContain('certificate');
    expect(
      await createCliRunner(undefined, { SSL_CERT_FILE: CERTIFICATE }).runJson('preview', url),
    ).toMatchObject([{ kind: 'feed' }]);
    expect(
      await createCliRunner(undefined, { SSL_CERT_FILE: CERTIFICATE, HTTPS_PROXY: proxy.url }).runJson(
        'preview',
        url,
      ),
    ).toMatchObject([{ kind: 'feed' }]);
    expect(proxy.requests).toEqual([`CONNECT 127.0.0.1:${port}`]);
  },
);

test('an excluded host is not resolved, and the bot’s DNS lookups are queued before their requests start', async () => {
  const requests: string[] = [];
  const pendingLookups: (() => void)[] = [];
  const app = createTestApp({
    lookup: (host, _options, done) => {
      requests.push(host);
      pendingLookups.push(() => done(null, [{ address: '127.0.0.1', family: 4 }]));
    },
  });
  const site = await app.startPublisher('paper.test', { '/feed': feed });
  for (let n = 0; n < 6; n++) app.addSource(site.url('/feed').replace('paper', `paper${n}`));
  const running = app.crawl();
  await vi.waitFor(() => expect(requests).toHaveLength(4));
  expect(app.listLedger()).toEqual([]);
  for (const name of ['paper0.test', 'paper5.test']) excludeScope(app, app.user, name);
  const lookupTimer = setInterval(() => pendingLookups.shift()?.(), 1);
  await running.finally(() => clearInterval(lookupTimer));
  expect(requests).not.toContain('paper5.test');
  expect(site.requests.map(({ headers }) => headers.host?.[5] ?? '').sort()).toEqual(['1', '2', '3', '4']);
});
