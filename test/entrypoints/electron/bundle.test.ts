import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { ROOT, createTempDirectory } from '../../support/app.ts';

const LOADER_SOURCE = `
  import { registerHooks } from 'node:module';
  registerHooks({
    resolve: (specifier, context, next) => next(specifier === 'electron' ? 'data:text/javascript,' : specifier, context),
  });
  await import(process.argv[1]);
  console.log('evaluated');
  process.exit();
`;

// Electron emits `ready` only after its entry point has been evaluated.
// A top-level await deadlocks if its chunk holds code that it waits for.
test('the built entry point finishes evaluating', () => {
  const bundleUrl = pathToFileURL(join(ROOT, 'dist/main/electron.js')).href;
  const { stdout } = spawnSync(
    process.execPath,
    ['--input-type=module', '--eval', LOADER_SOURCE, bundleUrl],
    {
      env: { ...process.env, COPYTASTER_DATA: createTempDirectory() },
      encoding: 'utf8',
    },
  );
  expect(stdout.trim()).toBe('evaluated');
});
