import { spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import {
  findTestServer,
  getEnvironmentDirectory,
  TEST_SERVER_PACKAGES,
  type TestServerName,
} from './test-servers.ts';

/** Does nothing if micromamba is not on the PATH. */
function installWithMicromamba(name: TestServerName): void {
  const options = ['--yes', '--quiet', '--override-channels', '--channel', 'conda-forge'];
  const prefix = getEnvironmentDirectory(name);
  spawnSync('micromamba', ['create', ...options, '--prefix', prefix, TEST_SERVER_PACKAGES[name]], {
    stdio: 'inherit',
  });
}

/** As root, sshd needs an unprivileged user and an empty directory. Upstream's and Debian's builds use these paths. */
function preparePrivilegeSeparation(): void {
  for (const directory of ['/var/empty', '/run/sshd']) mkdirSync(directory, { recursive: true, mode: 0o755 });
  if (spawnSync('id', ['sshd']).status === 0) return;
  const options = ['--system', '--home-dir', '/var/empty', '--shell', '/usr/sbin/nologin'];
  spawnSync('/usr/sbin/useradd', [...options, 'sshd'], { stdio: 'inherit' });
}

if (process.getuid?.() === 0) preparePrivilegeSeparation();
for (const name of Object.keys(TEST_SERVER_PACKAGES) as TestServerName[]) {
  if (!findTestServer(name)) installWithMicromamba(name);
  if (findTestServer(name)) continue;
  console.error(
    `The tests need the program "${name}". It is not on the PATH, and micromamba did not install it.`,
  );
  console.error(`Install "${name}" with your package manager, or install micromamba and run this again.`);
  process.exitCode = 1;
}
