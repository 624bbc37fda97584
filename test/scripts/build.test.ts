import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { ensureBuild } from '../../scripts/build.ts';
import { checkNotices } from '../../scripts/checks.ts';
import { createTempDirectory, ROOT } from '../support/app.ts';

function writeFile(root: string, path: string, text: string) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text);
}

function createBuiltProject() {
  const root = createTempDirectory();
  writeFile(root, 'src-main/modules/a.ts', 'one');
  const runBuild = vi.fn<() => void>(() => writeFile(root, 'dist/main/cli.js', ''));
  ensureBuild(root, runBuild);
  runBuild.mockClear();
  return { root, runBuild };
}

test.each<[string, (root: string) => void]>([
  ['an edited file', (root) => writeFile(root, 'src-main/modules/a.ts', 'two')],
  ['a new file', (root) => writeFile(root, 'src-renderer/ui/base.css', '')],
  ['a deleted file', (root) => rmSync(join(root, 'src-main/modules/a.ts'))],
  ['a renamed directory', (root) => renameSync(join(root, 'src-main/modules'), join(root, 'src-main/b'))],
  ['a changed dependency', (root) => writeFile(root, 'package-lock.json', '{}')],
  ['a changed build configuration', (root) => writeFile(root, 'vite.config.ts', '')],
  ['a deleted build', (root) => rmSync(join(root, 'dist'), { recursive: true })],
])('%s causes exactly one rebuild', (_, applyChange) => {
  const { root, runBuild } = createBuiltProject();
  ensureBuild(root, runBuild);
  expect(runBuild).not.toHaveBeenCalled();
  applyChange(root);
  ensureBuild(root, runBuild);
  ensureBuild(root, runBuild);
  expect(runBuild).toHaveBeenCalledOnce();
});

test('a failed build is repeated, even if the edit is reverted', () => {
  const { root, runBuild } = createBuiltProject();
  writeFile(root, 'src-main/modules/a.ts', 'two');
  runBuild.mockImplementationOnce(() => {
    throw new Error('syntax error');
  });
  expect(() => ensureBuild(root, runBuild)).toThrow('syntax error');
  writeFile(root, 'src-main/modules/a.ts', 'one');
  ensureBuild(root, runBuild);
  expect(runBuild).toHaveBeenCalledTimes(2);
});

test('the build has the licence texts of bundled libraries and fonts, and a missing text is detected', () => {
  checkNotices(ROOT);
  const root = createTempDirectory();
  writeFile(root, 'dist/main/THIRD-PARTY-NOTICES.md', '## undici - 8.0.0 (MIT)\n');
  expect(() => checkNotices(root)).toThrow('no licence text for undici');
});
