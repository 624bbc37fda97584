import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, globSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const ROOT = join(import.meta.dirname, '..');
const INPUT_PATTERNS = ['src-main/**', 'src-renderer/**', 'package*.json', 'tsconfig.json', 'vite.config.ts'];

/** The workers' entry point in the build. Call `ensureBuild` first. */
export const BUILT_WORKER: string = join(ROOT, 'dist/main/worker.js');

function hashBuildInputs(root: string): string {
  const digest = createHash('sha256');
  for (const path of globSync(INPUT_PATTERNS, { cwd: root }).sort()) {
    const file = join(root, path);
    if (statSync(file).isFile()) digest.update(`\0${path}\0`).update(readFileSync(file));
  }
  return digest.digest('hex');
}

function runViteBuild(): void {
  execFileSync(
    process.execPath,
    [join(ROOT, 'node_modules/vite/bin/vite.js'), 'build', '--logLevel', 'warn'],
    {
      cwd: ROOT,
      // Vitest sets `NODE_ENV=test`, with which Vite would bundle React's development build.
      env: { ...process.env, NODE_ENV: 'production' },
      stdio: 'inherit',
    },
  );
}

/** Builds `dist` unless it was built from the current content of the sources. Throws if the build fails. */
export function ensureBuild(root: string = ROOT, runBuild: () => void = runViteBuild): void {
  // Every build empties `dist/main`, so a build started by other means leaves no outdated hash.
  const hashFile = join(root, 'dist/main/.inputs-hash');
  const inputsHash = hashBuildInputs(root);
  if (existsSync(hashFile) && readFileSync(hashFile, 'utf8') === inputsHash) return;
  rmSync(hashFile, { force: true });
  runBuild();
  writeFileSync(hashFile, inputsHash);
}
