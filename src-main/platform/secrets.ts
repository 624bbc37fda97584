import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Named secrets in `dataDir/secrets/`, outside the database, so that no backup or export contains them. Each secret is
 * one owner-only file that is replaced atomically. Any thread or process may therefore call these functions without a
 * lock. A restored or copied database may refer to a secret that is absent.
 */

/** Lower case only, since file systems may ignore case. Temporary files start with a dot and so never match. */
const NAME_PATTERN = /^[a-z0-9][a-z0-9._-]{0,199}$/;

const getSecretDirectory = (dataDir: string): string => join(dataDir, 'secrets');

function getSecretPath(dataDir: string, name: string): string {
  if (!NAME_PATTERN.test(name)) throw new Error(`Secret name "${name}" does not match ${NAME_PATTERN}`);
  return join(getSecretDirectory(dataDir), name);
}

function readIfExists<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw error;
  }
}

/** Returns undefined if no secret is stored under `name`. */
export function readSecret(dataDir: string, name: string): string | undefined {
  return readIfExists(() => readFileSync(getSecretPath(dataDir, name), 'utf8'));
}

export function writeSecret(dataDir: string, name: string, value: string): void {
  const path = getSecretPath(dataDir, name);
  const directory = getSecretDirectory(dataDir);
  const tempFile = join(directory, `.${randomUUID()}`);
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  try {
    writeFileSync(tempFile, value, { mode: 0o600, flush: true });
    renameSync(tempFile, path);
  } finally {
    rmSync(tempFile, { force: true });
  }
}

export function deleteSecret(dataDir: string, name: string): void {
  rmSync(getSecretPath(dataDir, name), { force: true });
}

/** Returns the sorted names that start with `prefix`. */
export function listSecretNames(dataDir: string, prefix: string): string[] {
  const names = readIfExists(() => readdirSync(getSecretDirectory(dataDir))) ?? [];
  return names.filter((name) => NAME_PATTERN.test(name) && name.startsWith(prefix)).sort();
}
