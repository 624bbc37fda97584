// `npm start` opens the desktop app; `npm start -- --browser` goes straight to the browser.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Terminal } from '../src-main/platform/cli/terminal.ts';
import { runDesktopApp } from './desktop-app.ts';
import { ELECTRON_PACKAGE } from './electron-binary.ts';
import { ensureBuild } from './build.ts';

const command = join(import.meta.dirname, '../dist/main/cli.js');

async function serveToBrowser(): Promise<void> {
  const options = process.argv.slice(2).filter((arg) => arg !== '--browser');
  process.argv = [process.execPath, command, 'serve', '--open', ...options];
  await import(pathToFileURL(command).href);
}

ensureBuild();

if (process.argv.includes('--browser')) await serveToBrowser();
else {
  const terminal = new Terminal(false);
  const failureReason = runDesktopApp(terminal, ELECTRON_PACKAGE);
  if (failureReason) {
    terminal.printMessage(`${failureReason} ${terminal.t('shell.browserInstead')}`);
    await serveToBrowser();
  }
}
