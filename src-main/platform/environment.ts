import { homedir } from 'node:os';
import { join } from 'node:path';
import type { AppOptions } from '../app.ts';
import { systemClock } from './system-clock.ts';
import { createFileLog } from './log.ts';

/** All built entry points and chunks are in `dist/main`. A packaged app keeps it unpacked, for workers. */
export const MAIN_DIR: string = import.meta.dirname.replace(/(?<=[\\/]app\.asar)(?=[\\/])/, '.unpacked');
export const RENDERER_DIR: string = join(MAIN_DIR, '../renderer');
export const WORKER_FILE: string = join(MAIN_DIR, 'worker.js');

/** Inside Electron's `userData`, so that the desktop app and the CLI use the same database. */
export function getDefaultDataDirectory(): string {
  const { APPDATA, XDG_CONFIG_HOME, COPYTASTER_DATA } = process.env;
  const appData =
    process.platform === 'win32'
      ? APPDATA || join(homedir(), 'AppData/Roaming')
      : process.platform === 'darwin'
        ? join(homedir(), 'Library/Application Support')
        : XDG_CONFIG_HOME || join(homedir(), '.config');
  return COPYTASTER_DATA || join(appData, 'Copytaster', 'desk');
}

/** The app options for production: system clock, file log and built worker. */
export function createProductionOptions(dataDir: string): AppOptions {
  return {
    dataDir,
    clock: systemClock,
    log: createFileLog(dataDir),
    workerFile: WORKER_FILE,
    allowPrivate: process.env['COPYTASTER_ALLOW_PRIVATE']?.split(/[\s,]+/).filter(Boolean),
  };
}
