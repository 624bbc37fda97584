import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { listPathCandidates } from './executables.ts';

/** The conda-forge package of each server program that tests run on loopback. */
export const TEST_SERVER_PACKAGES = { mailpit: 'mailpit', sshd: 'openssh' };
export type TestServerName = keyof typeof TEST_SERVER_PACKAGES;

/** Each program has its own conda environment, in a directory that git ignores. */
export const getEnvironmentDirectory = (name: TestServerName): string =>
  join(import.meta.dirname, '../.cache/test-servers', name);

/** Returns the program on the PATH, else the one that `install-test-servers.ts` installed. */
export function findTestServer(name: TestServerName): string | undefined {
  const candidates = [...listPathCandidates(name), join(getEnvironmentDirectory(name), 'bin', name)];
  return candidates.find((path) => existsSync(path));
}

export function getTestServerPath(name: TestServerName): string {
  const path = findTestServer(name);
  if (!path)
    throw new Error(`The program "${name}" was not found. Run: node scripts/install-test-servers.ts`);
  return path;
}
