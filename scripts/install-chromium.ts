import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { findChromium } from './chromium.ts';

function runCommand(command: string, ...args: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, args, { stdio: 'inherit', env }).status === 0;
}

/** Debian's package also installs the system libraries, which a minimal container lacks. */
function installWithApt(): void {
  if (process.getuid?.() !== 0 || !runCommand('apt-get', 'update')) return;
  const packageName = ['chromium-headless-shell', 'chromium'].find((name) =>
    runCommand('apt-cache', 'show', '--no-all-versions', name),
  );
  if (packageName) runCommand('apt-get', 'install', '--yes', '--no-install-recommends', packageName);
}

function installWithPlaywright(): void {
  const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
  runCommand(process.execPath, playwright, 'install', 'chromium', '--no-shell');
}

for (const install of [installWithApt, installWithPlaywright]) {
  if (!findChromium()) install();
}
if (!findChromium()) {
  console.error('The browser tests need Chromium, and none could be installed.');
  console.error(
    'Install Chromium or Chrome, and put its path in COPYTASTER_CHROMIUM if it is not on the PATH.',
  );
  process.exitCode = 1;
}
