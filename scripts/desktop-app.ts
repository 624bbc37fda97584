import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { join } from 'node:path';
import type { Terminal } from '../src-main/platform/cli/terminal.ts';
import { hasDisplay } from '../src-main/entrypoints/server/browser.ts';
import { MINUTE, SECOND } from '../src-main/shared/units.ts';
import { findElectronBinary } from './electron-binary.ts';

const DOWNLOAD_TIMEOUT_MS = 5 * MINUTE;
/** A failure within this period counts as a startup failure, such as a missing library or a blocked sandbox. */
const STARTUP_PERIOD_MS = 20 * SECOND;

const getFailureCause = ({ error, signal, status }: SpawnSyncReturns<unknown>): string =>
  (error as NodeJS.ErrnoException | undefined)?.code ?? signal ?? `exit ${status}`;

/** Runs the desktop app until it quits. Returns the reason if it could not start, otherwise undefined. */
export function runDesktopApp(
  terminal: Pick<Terminal, 't' | 'printMessage'>,
  packageDir: string,
): string | undefined {
  const { t } = terminal;
  if (!hasDisplay()) return t('shell.noDisplay');
  let binary = findElectronBinary(packageDir);
  if (!binary) {
    terminal.printMessage(t('shell.fetchingElectron'));
    const download = spawnSync(process.execPath, [join(packageDir, 'install.js')], {
      encoding: 'utf8',
      timeout: DOWNLOAD_TIMEOUT_MS,
    });
    binary = findElectronBinary(packageDir);
    if (!binary)
      return t('shell.noElectron', { detail: download.stderr?.split('\n')[0] || getFailureCause(download) });
  }
  const startedAt = performance.now();
  // Terminals inside Electron editors set this, and it would start the binary as plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const run = spawnSync(binary, [join(import.meta.dirname, '..')], { stdio: 'inherit', env });
  const hasFailed =
    run.status !== 0 && run.signal !== 'SIGINT' && performance.now() - startedAt < STARTUP_PERIOD_MS;
  return hasFailed ? t('shell.electronFailed', { detail: getFailureCause(run) }) : undefined;
}
