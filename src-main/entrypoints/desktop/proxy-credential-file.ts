import { readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import pLimit from 'p-limit';
import type { CredentialStorage } from '../../crawler/proxy-credentials.ts';
import type { ProxyCredentials } from '../../crawler/model/proxy.ts';
import type { SafeStorage } from './membership.ts';

/**
 * Stores proxy credentials in `dataDir`, encrypted by `safeStorage`. Writes nothing unless `safeStorage.isSecure()`.
 */
export function createProxyCredentialFile(dataDir: string, safeStorage: SafeStorage): CredentialStorage {
  const path = join(dataDir, 'proxy-credentials');
  const runExclusive = pLimit(1);
  return {
    isAvailable: () => safeStorage.isSecure(),
    // If the file is missing or was encrypted with another keyring, the user enters the password again.
    load: () =>
      readFile(path)
        .then(async (encrypted) => JSON.parse(await safeStorage.decrypt(encrypted)) as ProxyCredentials[])
        .catch(() => []),
    save: (credentials) =>
      runExclusive(async () => {
        if (credentials.length === 0 || !(await safeStorage.isSecure())) return rm(path, { force: true });
        await writeFile(`${path}.part`, await safeStorage.encrypt(JSON.stringify(credentials)), {
          mode: 0o600,
        });
        await rename(`${path}.part`, path);
      }),
  };
}
