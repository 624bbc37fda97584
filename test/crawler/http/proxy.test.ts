import { readFileSync } from 'node:fs';
import { createServer as createHttpServer, type IncomingHttpHeaders } from 'node:http';
import { createServer as createHttpsServer } from 'node:https';
import { join } from 'node:path';
import tls from 'node:tls';
import { beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { LOOPBACK_ONLY } from '../../../scripts/demo/loopback.ts';
import { getProxyProblem } from '../../../src-main/modules/network/service.ts';
import { sendRequest, type Exchange } from '../../../src-main/crawler/http/exchange.ts';
import { getEnvironmentProxy } from '../../../src-main/crawler/http/proxy-config.ts';
import type { ProxyChoice } from '../../../src-main/crawler/model/proxy.ts';
import { createRouteResolver } from '../../../src-main/crawler/http/route.ts';
import { createAddressGuard } from '../../../src-main/shared/private-address.ts';
import { HOUR, MEGABYTE, MINUTE } from '../../../src-main/shared/units.ts';
import { findSource } from '../../../src-main/modules/sources/queries/sources.ts';
import { createTestApp } from '../../support/app.ts';
import { renderRss, createEntry } from '../../support/feeds.ts';
import {
  getClosedAuthority,
  listenOnLoopback,
  startFixedResponseProxy,
  startHttpProxy,
  startSocksProxy,
} from '../../support/proxies.ts';

const readSample = (name: string): string =>
  readFileSync(join(import.meta.dirname, `samples/loopback-${name}.pem`), 'utf8');
const SCHEMES = ['http', 'https'];
const CREDENTIALS = 'anna:p@ss:wört';

beforeAll(() => tls.setDefaultCACertificates([readSample('certificate')]));

async function startSite(scheme: string, certificate = 'certificate') {
  const requests: IncomingHttpHeaders[] = [];
  const server =
    scheme === 'http'
      ? createHttpServer()
      : createHttpsServer({ cert: readSample(certificate), key: readSample('key') });
  server.on('request', (request, response) => {
    requests.push(request.headers);
    response.end('body');
  });
  return { requests, url: new URL(`${scheme}://${await listenOnLoopback(server)}/feed?page=1`) };
}

async function fetchVia(
  proxies: ProxyChoice | ProxyChoice[],
  url: URL,
  timeoutMs = 20_000,
): Promise<Exchange> {
  const router = createRouteResolver({ ...LOOPBACK_ONLY, resolveProxy: () => proxies }, () =>
    createAddressGuard(['127.0.0.1/32']),
  );
  return sendRequest(await router(url), {
    url,
    timeoutMs,
    headers: {},
    maxBytes: MEGABYTE,
    truncate: false,
    shouldReadBody: () => true,
    signal: new AbortController().signal,
  });
}

const SUCCESS = { reply: { status: 200, body: Buffer.from('body') } };
const createFailure = (code: string, reach = 'unsent') => ({
  status: null,
  failure: { problem: { code }, reach },
});

test.each(
  SCHEMES.flatMap((scheme) => [
    [scheme, 'http', startHttpProxy] as const,
    [scheme, 'socks5', startSocksProxy] as const,
  ]),
)(
  'an %s request passes a %s proxy only with the right password, which the publisher never receives',
  async (scheme, proxyScheme, startProxy) => {
    const { url, requests } = await startSite(scheme);
    const { authority } = await startProxy({ credentials: CREDENTIALS });
    for (const userInfo of ['', 'anna:wrong-secret@']) {
      const result = await fetchVia(`${proxyScheme}://${userInfo}${authority}`, url);
      expect(result).toMatchObject(createFailure('proxyLoginRequired'));
      expect(JSON.stringify(result)).not.toContain('secret');
    }
    expect(
      await fetchVia(`${proxyScheme}://anna:${encodeURIComponent('p@ss:wört')}@${authority}`, url),
    ).toMatchObject(SUCCESS);
    expect(requests).toEqual([
      { host: url.host, connection: 'close', 'accept-encoding': 'gzip, deflate, br' },
    ]);
  },
);

test('a SOCKS5 proxy without authentication resolves the host name', async () => {
  const { url } = await startSite('http');
  const proxy = await startSocksProxy();
  url.hostname = 'paper.test';
  expect(await fetchVia(`socks5h://${proxy.authority}`, url)).toMatchObject(SUCCESS);
  expect(proxy.targets).toEqual([url.host]);
});

test('HTTPS_PROXY=host:port is an HTTP proxy, and NO_PROXY applies', async () => {
  const { url } = await startSite('https');
  const proxy = await startHttpProxy();
  onTestFinished(() => void vi.unstubAllEnvs());
  for (const name of ['https_proxy', 'no_proxy']) vi.stubEnv(name, undefined);
  vi.stubEnv('HTTPS_PROXY', proxy.authority);
  vi.stubEnv('NO_PROXY', 'direct.test');
  expect(getEnvironmentProxy('https://direct.test/')).toBeUndefined();
  expect(await fetchVia(getEnvironmentProxy(url.href), url)).toMatchObject(SUCCESS);
  expect(proxy.targets).toEqual([url.host]);
});

test.each(SCHEMES)('an %s request falls back from an unreachable proxy, and is sent once', async (scheme) => {
  const { url, requests } = await startSite(scheme);
  const proxy = await startHttpProxy();
  const closed = await getClosedAuthority();
  expect(await fetchVia([closed, `socks5://${closed}`, undefined], url)).toMatchObject(SUCCESS);
  expect(await fetchVia([closed, proxy.authority, undefined], url)).toMatchObject(SUCCESS);
  expect([requests.length, proxy.targets.length]).toEqual([2, 1]);
});

test.each([
  ['https', '403 Forbidden', 'proxyRefused', 'unsent'],
  ['https', '502 Bad Gateway', 'unreachableViaProxy', 'unsent'],
  [
    'https',
    '407 Login\r\nProxy-Authenticate: Negotiate\r\nProxy-Authenticate: NTLM',
    'proxyLoginUnsupported',
    'unsent',
  ],
  [
    'https',
    '407 Login\r\nProxy-Authenticate: NTLM\r\nProxy-Authenticate: Basic',
    'proxyLoginRequired',
    'unsent',
  ],
  ['http', '403 Forbidden\r\nX-Squid-Error: ERR_ACCESS_DENIED 0', 'proxyRefused', 'unanswered'],
  [
    'http',
    '504 Timeout\r\nProxy-Status: office; error=connection_timeout',
    'unreachableViaProxy',
    'unanswered',
  ],
])('for %s, the proxy response %j is %s, with no fallback', async (scheme, response, code, reach) => {
  const { url, requests } = await startSite(scheme);
  const proxy = await startFixedResponseProxy(`HTTP/1.1 ${response}\r\nContent-Length: 0\r\n\r\n`);
  expect(await fetchVia([proxy, undefined], url)).toMatchObject(createFailure(code, reach));
  expect(requests).toEqual([]);
});

test.each([
  [2, 'proxyRefused'],
  [4, 'unreachableViaProxy'],
  [5, 'unreachableViaProxy'],
])('SOCKS5 reply %i is %s', async (replyCode, code) => {
  const { url } = await startSite('https');
  const { authority } = await startSocksProxy({ replyCode });
  expect(await fetchVia(`socks5://${authority}`, url)).toMatchObject(createFailure(code));
});

test('a proxy that is down, disconnects, is untrusted or is misconfigured is named as the cause', async () => {
  const { url } = await startSite('https');
  const closed = await getClosedAuthority();
  expect(await fetchVia(closed, url)).toMatchObject({
    failure: { problem: { code: 'proxyUnreachable', params: { proxy: closed, detail: 'ECONNREFUSED' } } },
  });
  const disconnecting = await startFixedResponseProxy('');
  const untrusted = (await startSite('https', 'leaf-certificate')).url.origin;
  for (const proxy of [
    disconnecting,
    `socks5://${disconnecting}`,
    untrusted,
    await startFixedResponseProxy('220 mail\r\n'),
  ])
    expect(await fetchVia(proxy, url)).toMatchObject(createFailure('proxyUnreachable'));
  expect(await fetchVia(`ftp://${closed}`, url)).toMatchObject(createFailure('proxyInvalid'));
});

test.each(['http', 'socks5'])(
  'the request timeout ends a %s tunnel that is never confirmed',
  async (scheme) => {
    const { url } = await startSite('https');
    const proxy = await startFixedResponseProxy();
    expect(await fetchVia(`${scheme}://${proxy}`, url, 1000)).toMatchObject(
      createFailure('unreachableViaProxy'),
    );
  },
);

test('a missing intermediate certificate has its own problem, directly and through a proxy', async () => {
  const { url } = await startSite('https', 'leaf-certificate');
  for (const proxy of [undefined, (await startHttpProxy()).authority])
    expect(await fetchVia(proxy, url)).toMatchObject(createFailure('incompleteCertificateChain'));
});

test('a publisher’s own 407 is not attributed to a proxy', async () => {
  const app = createTestApp();
  const site = await app.startPublisher('paper.localhost', { '/feed': { status: 407 } });
  const id = app.addSource(site.url('/feed'));
  await app.crawl();
  expect(app.getSource(id)).toMatchObject({ state: 'failing', problem: { code: 'httpError' } });
});

test('a proxy outage is reported as such, counts against no source, and ends once credentials are saved', async () => {
  const proxy = await startHttpProxy({ credentials: CREDENTIALS });
  let proxyUrl: ProxyChoice;
  const app = createTestApp({ resolveProxy: () => proxyUrl });
  const site = await app.startPublisher('paper.localhost', {
    '/feed': renderRss([createEntry('One')]),
    '/notice': '<p>Notice</p>',
  });
  const other = await app.startPublisher('other.localhost', { '/feed': renderRss([createEntry('Two')]) });
  const feedId = app.addSource(site.url('/feed'));
  app.addSource(other.url('/feed'));
  await app.crawl();
  proxyUrl = proxy.authority;
  const documentId = app.addSource(site.url('/notice'), { kind: 'document' });
  await app.crawl(HOUR);

  const problem = { code: 'proxyLoginRequired', params: { proxy: proxy.authority } };
  for (const id of [feedId, documentId])
    expect(findSource(app.db, id)).toMatchObject({ failures: 0, problem });
  expect([await getProxyProblem(app), app.crawler.getStatus().offline]).toEqual([problem, false]);
  expect((await app.proxyCredentials.getStatus()).challengingProxy).toBe(proxy.authority);

  await app.proxyCredentials.save({
    proxy: 'other-proxy.test:8080',
    username: 'anna',
    password: 'p@ss:wört',
  });
  await app.crawl(2 * MINUTE);
  expect(app.getSource(feedId).problem).toEqual(problem);
  await app.proxyCredentials.save({
    proxy: `http://${proxy.authority}/`,
    username: 'anna',
    password: 'p@ss:wört',
  });
  await app.crawl(2 * MINUTE);
  expect(app.getSource(feedId).problem).toBeNull();
  await app.crawl(10 * MINUTE);
  expect([app.getSource(documentId).problem, await getProxyProblem(app)]).toEqual([null, null]);
});

test.each(['saved', 'embedded'])(
  'a rejected %s password is not retried until it is saved again',
  async (origin) => {
    let loginCount = 0;
    const server = createHttpServer((request, response) => {
      if (request.headers['proxy-authorization']) loginCount++;
      response.writeHead(407, { 'proxy-authenticate': 'Basic' }).end();
    });
    const proxy = await listenOnLoopback(server);
    const credentials = { proxy, username: 'anna', password: 'wrong' };
    const app = createTestApp({
      resolveProxy: () => (origin === 'saved' ? proxy : `http://anna:wrong@${proxy}`),
    });
    if (origin === 'saved') await app.proxyCredentials.save(credentials);
    app.addSource((await app.startPublisher('paper.localhost', {})).url('/feed'));
    await app.crawl();
    await app.crawl(10 * MINUTE);
    expect(loginCount).toBe(1);
    expect(await getProxyProblem(app)).toMatchObject({ code: 'proxyLoginRequired' });

    expect(await app.proxyCredentials.isRejected(credentials, 'third.test')).toBe(false);
    app.proxyCredentials.recordChallenge(proxy, 'second.test', credentials);
    expect(await app.proxyCredentials.isRejected(credentials, 'third.test')).toBe(true);

    await app.proxyCredentials.save(credentials);
    await app.crawl(10 * MINUTE);
    expect(loginCount).toBe(2);
  },
);
