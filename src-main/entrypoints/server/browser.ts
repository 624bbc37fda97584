import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { escapeAttribute } from 'entities';

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer.exe' };

export function hasDisplay(): boolean {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  return process.platform in OPENERS || Boolean(DISPLAY || WAYLAND_DISPLAY);
}

/**
 * Opens `url` in the user's browser, if there is a display. Any local user can read process arguments, so the browser
 * gets a private file that redirects to `url`, never the launch token itself.
 */
export function openInBrowser(url: string): void {
  if (!hasDisplay()) return;
  const tempDirectory = mkdtempSync(join(tmpdir(), 'copytaster-launch-'));
  process.once('exit', () => rmSync(tempDirectory, { recursive: true, force: true }));
  const page = join(tempDirectory, 'open.html');
  const redirect = `<!doctype html><meta http-equiv="refresh" content="0;url=${escapeAttribute(url)}">`;
  writeFileSync(page, redirect, { mode: 0o600 });
  spawn(OPENERS[process.platform] ?? 'xdg-open', [page], { stdio: 'ignore', detached: true })
    // The URL was already printed, so the user can open it manually.
    .on('error', () => undefined)
    .unref();
}
