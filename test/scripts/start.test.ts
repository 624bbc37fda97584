import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { runDesktopApp } from '../../scripts/desktop-app.ts';
import { openInBrowser } from '../../src-main/entrypoints/server/browser.ts';
import { createTranslator } from '../../src-main/platform/i18n/index.ts';
import { createTempDirectory } from '../support/app.ts';

const terminal = { t: createTranslator('en'), printMessage() {} };

/**
 * Creates a directory with the executable `files`, which mock the Electron package or `xdg-open`, and stubs DISPLAY.
 */
function createScriptDirectory(files: Record<string, string>) {
  const directory = createTempDirectory();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, name)), { recursive: true });
    writeFileSync(join(directory, name), text, { mode: 0o755 });
  }
  vi.stubEnv('DISPLAY', ':test');
  return directory;
}

afterEach(() => vi.unstubAllEnvs());

describe.runIf(process.platform === 'linux')('starting', () => {
  test('with no display, nothing is fetched', () => {
    vi.stubEnv('DISPLAY', '').stubEnv('WAYLAND_DISPLAY', '');
    expect(runDesktopApp(terminal, createTempDirectory())).toContain('no display');
  });

  test('a download that fails is named as the cause', () => {
    const electron = createScriptDirectory({
      'install.js': 'console.error("no route to host"); process.exit(1)',
    });
    expect(runDesktopApp(terminal, electron)).toContain('could not be fetched (no route to host)');
  });

  test('an app that fails at startup falls back to the browser, and one that exits normally does not', () => {
    const createExitingElectron = (status: number) =>
      createScriptDirectory({ 'path.txt': 'electron', 'dist/electron': `#!/bin/sh\nexit ${status}` });
    expect(runDesktopApp(terminal, createExitingElectron(127))).toContain('did not start (exit 127)');
    expect(runDesktopApp(terminal, createExitingElectron(0))).toBeUndefined();
  });

  test('the browser is opened without the token among its arguments', async () => {
    const directory = createScriptDirectory({ 'xdg-open': '#!/bin/sh\nprintf %s "$*" > "$0.arguments"' });
    vi.stubEnv('PATH', directory).stubEnv('TMPDIR', directory);
    openInBrowser('http://127.0.0.1:1/?token=secret');
    const readOpenerArguments = () => readFileSync(join(directory, 'xdg-open.arguments'), 'utf8');
    await vi.waitFor(() => expect(readOpenerArguments()).toMatch(/open\.html$/), 10_000);
    expect(readOpenerArguments()).not.toContain('secret');
    expect(readFileSync(readOpenerArguments(), 'utf8')).toContain('url=http://127.0.0.1:1/?token=secret');
    expect(statSync(readOpenerArguments()).mode & 0o077).toBe(0);
  });
});
