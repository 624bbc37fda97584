import { hash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { verify as verifyMessage } from 'http-message-sig';
import { expect, onTestFinished, test, vi } from 'vitest';
import { verify } from 'web-bot-auth';
import { verifierFromJWK } from 'web-bot-auth/crypto';
import { listSigningKeys } from '../../src-main/crawler/signing-keys.ts';
import {
  exportDisclosure,
  getDisclosureStatus,
  renderDisclosurePage,
} from '../../src-main/modules/policy/disclosure.ts';
import { changeSettings } from '../../src-main/modules/settings/service.ts';
import { exportDirectory, getSigningStatus, rotateKey } from '../../src-main/modules/signing/service.ts';
import { DAY } from '../../src-main/shared/units.ts';
import { createTestApp, type TestApp } from '../support/app.ts';
import { createCliRunner } from '../support/cli.ts';
import { renderRss } from '../support/feeds.ts';
import { createRedirect, type LoggedRequest } from '../support/publisher.ts';
import { startSharedServer } from '../support/shared-server.ts';

const AGENT = 'https://newsroom.example';
const DIRECTORY_PATH = '/.well-known/http-message-signatures-directory';

function createSigningApp() {
  const app = createTestApp();
  changeSettings(app, { 'bot.signatureAgent': AGENT });
  return app;
}

/** The reference library checks `created` and `expires` against the system clock. */
function setSystemTime(time: number) {
  vi.setSystemTime(time);
  onTestFinished(() => void vi.useRealTimers());
}

/** Verifies `request` as a publisher at `origin` would, and returns the id of its key. */
function verifyRequest(origin: string, { path, headers, startedAt }: LoggedRequest, directoryBody: string) {
  setSystemTime(startedAt);
  const request = new Request(origin + path, { headers: headers as Record<string, string> });
  return verify(request, async (data, signature, params) => {
    const jwk = JSON.parse(directoryBody).keys.find(({ kid }) => kid === params.keyid);
    if (!jwk) throw new Error('unknown keyid');
    await (
      await verifierFromJWK(jwk)
    )(data, signature, params);
    return params.keyid;
  });
}

async function getSigningKeyId(app: TestApp, directoryBody: string) {
  const site = await app.startPublisher('courier.localhost', { '/': 'text' });
  await app.policyClient.request({ purpose: 'preview', url: site.url() });
  return verifyRequest(site.origin, site.requests[0]!, directoryBody);
}

test('P26: both identities sign every request, robots.txt and redirects included', async () => {
  const app = createSigningApp();
  const target = await app.startPublisher('target.localhost', { '/b%C3%BCro': '<!doctype html><p>Text</p>' });
  const site = await app.startPublisher('courier.localhost', {
    '/old': createRedirect(target.url('/b%C3%BCro?a=1')),
  });
  for (const purpose of ['feed-article', 'reader'] as const)
    expect((await app.policyClient.request({ purpose, url: site.url('/old') })).type).toBe('response');

  const { body } = await exportDirectory(app);
  for (const { origin, requests } of [site, target]) {
    expect(requests.filter(({ path }) => path === '/robots.txt')).toHaveLength(2);
    expect(requests).toHaveLength(4);
    for (const request of requests) {
      expect(request.headers['signature-agent']).toBe(`"${AGENT}"`);
      expect(await verifyRequest(origin, request, body)).toBe(JSON.parse(body).keys[0].kid);
    }
  }
  const request = site.requests[1]!;
  await expect(verifyRequest(target.origin, request, body)).rejects.toThrow('invalid signature');
  await expect(verifyRequest(site.origin, { ...request, path: '/other' }, body)).rejects.toThrow(
    'invalid signature',
  );
});

test('P26: while signing is off, no key exists, no request is signed and the disclosure page is silent', async () => {
  const app = createTestApp();
  const site = await app.startPublisher('courier.localhost', { '/feed': renderRss([]) });
  app.addSource(site.url('/feed'));
  await app.crawl();
  expect(Object.keys(site.requests[0]!.headers).filter((name) => name.startsWith('signature'))).toEqual([]);
  expect(readdirSync(app.dataDir)).not.toContain('secrets');
  expect(exportDisclosure(app, 'en')).not.toContain('Web Bot Auth');
  expect(() => rotateKey(app, false)).toThrow('signingOff');

  changeSettings(app, { 'bot.signatureAgent': `newsroom.example${DIRECTORY_PATH}` });
  expect(getDisclosureStatus(app).outdated).toBe(true);
  expect(renderDisclosurePage(app, 'en')).toContain(`href="${AGENT}${DIRECTORY_PATH}"`);
  expect(() => changeSettings(app, { 'bot.signatureAgent': 'http://newsroom.example' })).toThrow(
    'signatureAgentInsecure',
  );
});

test('a rotated key is published before it signs, and the old key until after', async () => {
  const app = createSigningApp();
  const listStates = async () => (await getSigningStatus(app)).keys.map(({ state }) => state);
  const oldBody = (await exportDirectory(app)).body;
  const oldId = await getSigningKeyId(app, oldBody);
  expect((await getSigningStatus(app)).needsExport).toBe(false);

  rotateKey(app, false);
  rotateKey(app, false);
  expect([await listStates(), (await getSigningStatus(app)).needsExport]).toEqual([
    ['active', 'pending'],
    true,
  ]);
  const { body } = await exportDirectory(app);
  app.clock.advance(3 * DAY - 1);
  expect(await getSigningKeyId(app, oldBody)).toBe(oldId);
  app.clock.advance(1);
  expect(await listStates()).toEqual(['retired', 'active']);
  expect(await getSigningKeyId(app, body)).not.toBe(oldId);
  app.clock.advance(3 * DAY);
  expect(await listStates()).toEqual(['active']);

  rotateKey(app, true);
  expect(await listStates()).toEqual(['active']);
  await expect(getSigningKeyId(app, body)).rejects.toThrow('unknown keyid');
});

test.each([
  ['missing', (path: string) => rmSync(path)],
  ['damaged', (path: string) => writeFileSync(path, '[{"jwk":')],
])(
  'a %s key file is replaced at the next request, and the export is marked as outdated',
  async (_, breakFile) => {
    const app = createSigningApp();
    const { body } = await exportDirectory(app);
    breakFile(join(app.dataDir, 'secrets/signing-keys'));
    expect(await getSigningStatus(app)).toMatchObject({ keys: [], needsExport: true });
    await expect(getSigningKeyId(app, body)).rejects.toThrow('unknown keyid');
    expect(await getSigningStatus(app)).toMatchObject({ keys: [{ state: 'active' }], needsExport: true });
  },
);

test('a shared desk serves the directory, signed by each key for the configured origin only', async () => {
  const { app, origin, addUser } = await startSharedServer();
  expect((await fetch(origin + DIRECTORY_PATH)).status).toBe(404);
  changeSettings(app, { 'bot.signatureAgent': AGENT });
  rotateKey(app, false);
  const editor = await addUser('Editor', 'editor');
  expect((await editor.request('POST', '/signing/rotate', { isImmediate: true })).status).toBe(403);

  const response = await fetch(origin + DIRECTORY_PATH);
  const body = await response.text();
  const headers = Object.fromEntries(response.headers);
  expect(headers).toMatchObject({
    'content-type': 'application/http-message-signatures-directory+json',
    'content-digest': `sha-256=:${hash('sha256', body, 'base64')}:`,
  });
  const { keys } = JSON.parse(body);
  expect(keys.map((key) => 'd' in key)).toEqual([false, false]);
  setSystemTime(app.clock.now());
  for (const [index, jwk] of keys.entries()) {
    // The library verifies one signature at a time.
    const [signature, input] = ['signature', 'signature-input'].map(
      (name) => headers[name]!.split(', ')[index]!,
    );
    expect(input).toMatch(/=\("@authority";req "content-digest"\).*tag="http-message-signatures-directory"/);
    const verifyFor = async (url: string) =>
      verifyMessage(
        {
          request: { method: 'GET', url, headers: {} },
          response: { status: 200, headers: { ...headers, signature, 'signature-input': input } },
        },
        (await verifierFromJWK(jwk)) as never,
      );
    await verifyFor(AGENT);
    await expect(verifyFor(origin)).rejects.toThrow('invalid signature');
  }
});

test('the commands export and rotate, and the private key is in no backup, log or output', async () => {
  const { dataDir, runCommand, runJson } = createCliRunner();
  const outputs = [await runCommand('config', 'set', 'bot.signatureAgent', AGENT)];
  expect(outputs[0]!.stderr).toContain(AGENT + DIRECTORY_PATH);
  const keys = await runJson('signing', 'rotate');
  expect(keys.map(({ state }) => state)).toEqual(['active', 'pending']);
  for (const args of ['signing directory', 'signing directory --headers', 'config list', 'backup'])
    outputs.push(await runCommand(...args.split(' ')));
  expect(outputs.map(({ status }) => status)).toEqual([0, 0, 0, 0, 0]);
  const body = outputs[1]!.stdout;
  expect(JSON.parse(body).keys.map(({ kid }) => kid)).toEqual(keys.map(({ id }) => id));
  expect(outputs[2]!.stdout).toContain(`Content-Digest: sha-256=:${hash('sha256', body, 'base64')}:\n`);

  const privateKeys = listSigningKeys({ dataDir, clock: Date } as never).map(({ jwk }) => jwk.d);
  const hasPrivateKey = (content: string | Buffer) => privateKeys.some((key) => content.includes(key));
  const files = readdirSync(dataDir, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  expect(
    files
      .filter((file) => hasPrivateKey(readFileSync(join(file.parentPath, file.name))))
      .map(({ name }) => name),
  ).toEqual(['signing-keys']);
  expect(hasPrivateKey(JSON.stringify(outputs))).toBe(false);
}, 60_000);
