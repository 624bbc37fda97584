import type { Log } from '../../platform/services.ts';
import type { Core } from '../core/core.ts';
import type { CoreThreadOptions } from '../core/threads.ts';

/** The Electron APIs that the shell uses. Only `main.ts` imports the module, so tests can pass a fake. */
export type ElectronApi = Pick<
  typeof Electron.CrossProcessExports,
  | 'app'
  | 'BrowserWindow'
  | 'dialog'
  | 'Menu'
  | 'nativeImage'
  | 'net'
  | 'powerMonitor'
  | 'protocol'
  | 'safeStorage'
  | 'session'
  | 'shell'
  | 'Tray'
>;

export interface ShellOptions {
  dataDir: string;
  log: Log;
  startCore: (options: Omit<CoreThreadOptions, 'buildDirectory'>) => Promise<Core>;
  rendererDirectory: string;
  platform: NodeJS.Platform;
  argv: string[];
  /** The user's configuration directory on Linux, which contains `autostart`. */
  configDir: string;
  /** A 32-pixel PNG as a `data:` URL. */
  trayIcon: string;
}

export const SCHEME = 'app';
export const APP_ORIGIN = `${SCHEME}://desk`;

/** In Node the `origin` of an `app:` URL is "null", so URLs are compared as strings. */
export const isAppUrl = (url: string): boolean => url.startsWith(`${APP_ORIGIN}/`);
