// Installs the package outside the checkout, then crawls and serves with it: `check-install.ts [tarball] [git]`.
// The git install takes the last commit, and builds it with all the development dependencies.
import assert from 'node:assert/strict';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { checkCommand, checkNotices, ROOT, runProgram, createScratchDirectory } from './checks.ts';

const PACKAGE_SOURCES: Record<string, () => Promise<string> | string> = {
  async tarball() {
    const directory = createScratchDirectory();
    const stdout = await runProgram('npm', ['pack', '--silent', '--pack-destination', directory]);
    return join(directory, stdout.trim().split('\n').at(-1) ?? '');
  },
  git: async () =>
    `git+${pathToFileURL(ROOT).href}#${(await runProgram('git', ['rev-parse', 'HEAD'])).trim()}`,
};

const requested = process.argv.slice(2);
for (const name of requested.length > 0 ? requested : Object.keys(PACKAGE_SOURCES)) {
  const getPackageSpec = PACKAGE_SOURCES[name];
  if (!getPackageSpec) throw new Error(`"${name}" is not one of: ${Object.keys(PACKAGE_SOURCES).join(', ')}`);
  const project = createScratchDirectory();
  writeFileSync(join(project, 'package.json'), '{ "private": true }');
  await runProgram(
    'npm',
    ['install', '--no-audit', '--no-fund', '--prefer-offline', await getPackageSpec()],
    project,
  );
  const unit = join(project, 'node_modules/copytaster/packaging/copytaster.service');
  assert.ok(existsSync(unit), `${unit} is missing`);
  checkNotices(join(project, 'node_modules/copytaster'));
  await checkCommand(join(project, 'node_modules/.bin/copytaster'));
  console.log(`Installed from ${name}, the command crawls and serves.`);
}
