import { join } from 'node:path';
import type { MenuItem, MenuItemConstructorOptions } from 'electron';
import { expect, onTestFinished, vi } from 'vitest';
import { LOOPBACK_ONLY } from '../../../scripts/demo/loopback.ts';
import { BUILT_WORKER } from '../../../scripts/build.ts';
import { createInProcessCore } from '../../../scripts/in-process-core.ts';
import { createApp } from '../../../src-main/app.ts';
import type { ShellOptions } from '../../../src-main/entrypoints/electron/context.ts';
import { startShell } from '../../../src-main/entrypoints/electron/shell.ts';
import { createFileLog } from '../../../src-main/platform/log.ts';
import { FakeClock } from '../../support/clock.ts';
import { ROOT, createTempDirectory } from '../../support/app.ts';
import { createMockElectron } from './mock-electron.ts';

type LaunchOptions = Partial<ShellOptions> & {
  dataDir?: string;
  hasLock?: boolean;
  beforeReady?: (electron: ReturnType<typeof createMockElectron>['electron']) => void;
};

export const createCancellableEvent = (overrides = {}) => ({ preventDefault: vi.fn(), ...overrides });

export const flattenMenu = (items: MenuItemConstructorOptions[]): MenuItemConstructorOptions[] =>
  items.flatMap((item) => [item, ...flattenMenu(Array.isArray(item.submenu) ? item.submenu : [])]);

/** Launches the shell on the Electron mock, with a real back end. */
export async function launchShell({
  dataDir = createTempDirectory(),
  hasLock,
  beforeReady,
  ...options
}: LaunchOptions = {}) {
  const { electron, state: seen, emitReady: becomeReady } = createMockElectron({ hasLock });
  const clock = new FakeClock();
  const configDir = createTempDirectory();
  const log = createFileLog(dataDir);
  const started = startShell(electron, {
    dataDir,
    log,
    async startCore({ system }) {
      const app = createApp({ ...LOOPBACK_ONLY, ...system, dataDir, clock, log, workerFile: BUILT_WORKER });
      return { ...createInProcessCore(app, ROOT), close: () => app.close() };
    },
    rendererDirectory: join(ROOT, 'src-renderer'),
    platform: 'linux',
    argv: [],
    configDir,
    trayIcon: 'data:image/png;base64,',
    ...options,
  });
  beforeReady?.(electron);
  becomeReady();
  await started;

  async function quit() {
    electron.app.emit('before-quit', createCancellableEvent());
    if (electron.app.emit('will-quit', createCancellableEvent()))
      await vi.waitFor(() => expect(electron.app.exit).toHaveBeenCalledWith(0), 10_000);
  }
  onTestFinished(quit);

  const handleRequest = async (request: Request) => seen.handlers.get('app')!(request);
  const sendRequest = (method: string, path: string, body?: object) =>
    handleRequest(
      new Request(`app://desk${path}`, {
        method,
        ...(body && { headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) }),
      }),
    );
  const clickMenuItem = (label: string, state = {}) =>
    flattenMenu([...seen.menuBar, ...seen.trayMenu]).find((item) => item.label === label)!.click!(
      state as MenuItem,
      undefined,
      {},
    );
  return {
    ...electron,
    ...seen.windows[0]!,
    state: seen,
    clock,
    dataDir,
    configDir,
    handleRequest,
    sendRequest,
    clickMenuItem,
    quit,
  };
}
