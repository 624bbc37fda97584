import * as electron from 'electron';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { getDefaultDataDirectory, MAIN_DIR, RENDERER_DIR } from '../../platform/environment.ts';
import { createFileLog } from '../../platform/log.ts';
import { startCoreThreads } from '../core/threads.ts';
import tray from './icons/tray.png?inline';
import trayTemplate from './icons/tray-template.png?inline';
import { startShell } from './shell.ts';

const dataDir = getDefaultDataDirectory();
const log = createFileLog(dataDir);

// Without a listener, Electron shows a modal dialog for each uncaught exception.
process.on('uncaughtException', (err) => log.error({ err }, 'uncaught exception'));

// Never awaited here: Electron is not ready until this module has finished.
void startShell(electron, {
  dataDir,
  log,
  startCore: (options) => startCoreThreads({ ...options, buildDirectory: MAIN_DIR }),
  rendererDirectory: RENDERER_DIR,
  platform: process.platform,
  argv: process.argv,
  configDir: process.env['XDG_CONFIG_HOME'] || join(homedir(), '.config'),
  trayIcon: process.platform === 'darwin' ? trayTemplate : tray,
});
