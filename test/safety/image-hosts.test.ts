import { isIP } from 'node:net';
import { expect, test } from 'vitest';
import { isImageAllowed } from '../../src-main/modules/network/image-hosts.ts';
import { excludeScope } from '../../src-main/modules/publishers/exclusions/service.ts';
import { MINUTE } from '../../src-main/shared/units.ts';
import { createTestApp } from '../support/app.ts';

/** Only the injected resolver is queried; no connection is made. 127.0.0.1 is allowed and `::1` is not. */
function createAppWithDns(records: Record<string, string[]>, proxy?: string) {
  const lookups: string[] = [];
  const app = createTestApp({
    resolveProxy: () => proxy,
    lookup: (host, _options, done) => {
      lookups.push(host);
      const addresses = records[host]?.map((address) => ({ address, family: isIP(address) }));
      done(addresses ? null : new Error('ENOTFOUND'), addresses ?? []);
    },
  });
  return { app, lookups, isAllowed: (host: string) => isImageAllowed(app, `https://${host}/a.jpg`) };
}

test('an image host is allowed only if all of its addresses are', async () => {
  const { isAllowed } = createAppWithDns({
    'allowed.test': ['127.0.0.1'],
    'private.test': ['::1'],
    'mixed.test': ['127.0.0.1', '::1'],
  });
  const hosts = ['allowed.test', 'private.test', 'mixed.test', 'unknown.test'];
  expect(await Promise.all(hosts.map(isAllowed))).toEqual([true, false, false, false]);
});

test('behind a proxy, a host that cannot be resolved locally is allowed, and a private one is not', async () => {
  const { isAllowed } = createAppWithDns({ 'private.test': ['::1'] }, 'proxy.test:8080');
  expect(await Promise.all(['unknown.test', 'private.test'].map(isAllowed))).toEqual([true, false]);
});

test('a lookup is cached for a minute, and an excluded host is never looked up', async () => {
  const records = { 'images.test': ['127.0.0.1'] };
  const { app, lookups, isAllowed } = createAppWithDns(records);
  excludeScope(app, app.user, 'excluded.test');
  expect(await Promise.all(['images.test', 'images.test', 'excluded.test'].map(isAllowed))).toEqual([
    true,
    true,
    false,
  ]);
  expect(lookups).toEqual(['images.test']);
  records['images.test'] = ['::1'];
  app.clock.advance(MINUTE);
  expect(await isAllowed('images.test')).toBe(false);
});
