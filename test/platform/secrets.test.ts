import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { deleteSecret, listSecretNames, readSecret, writeSecret } from '../../src-main/platform/secrets.ts';
import { createTempDirectory } from '../support/app.ts';

test('a secret is written, replaced, listed and deleted', () => {
  const dataDir = createTempDirectory();
  expect(readSecret(dataDir, 'smtp.password')).toBeUndefined();
  expect(listSecretNames(dataDir, '')).toEqual([]);

  writeSecret(dataDir, 'smtp.password', 'first');
  writeSecret(dataDir, 'smtp.password', 'zwölf\n');
  writeSecret(dataDir, 'channel.1', 'token');
  expect(readSecret(dataDir, 'smtp.password')).toBe('zwölf\n');
  expect(listSecretNames(dataDir, 'channel.')).toEqual(['channel.1']);

  deleteSecret(dataDir, 'channel.1');
  deleteSecret(dataDir, 'channel.1');
  expect(readdirSync(join(dataDir, 'secrets'))).toEqual(['smtp.password']);
});

test.skipIf(process.platform === 'win32')('only the owner can read a secret', () => {
  const dataDir = createTempDirectory();
  writeSecret(dataDir, 'key', 'value');
  expect(statSync(join(dataDir, 'secrets')).mode & 0o777).toBe(0o700);
  expect(statSync(join(dataDir, 'secrets/key')).mode & 0o777).toBe(0o600);
});

test.each(['', '../key', 'a/b', '.hidden', 'Upper'])('the name "%s" is rejected', (name) => {
  expect(() => writeSecret(createTempDirectory(), name, 'value')).toThrow('does not match');
});
