import { existsSync } from 'node:fs';
import { type Browser, chromium } from '@playwright/test';
import { listPathCandidates } from './executables.ts';

/** Has no browser UI, so a test takes little more than half the CPU time. */
const HEADLESS_SHELL_NAME = 'chromium-headless-shell';
const EXECUTABLE_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** Returns `COPYTASTER_CHROMIUM`, else the headless shell, else Playwright's Chromium, else one on the PATH. */
export function findChromium(): string | undefined {
  const configuredPath = process.env.COPYTASTER_CHROMIUM;
  if (configuredPath && !existsSync(configuredPath))
    throw new Error(`COPYTASTER_CHROMIUM names ${configuredPath}, which does not exist.`);
  const candidates = [
    ...listPathCandidates(HEADLESS_SHELL_NAME),
    chromium.executablePath(),
    ...EXECUTABLE_NAMES.flatMap(listPathCandidates),
  ];
  return configuredPath || candidates.find((path) => existsSync(path));
}

/** Launches a browser that resolves `*.localhost` to loopback and fails for every other hostname. */
export function launchChromium(): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('No Chromium was found. Run: node scripts/install-chromium.ts');
  const resolverRules =
    'MAP *.localhost 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1';
  return chromium.launch({
    executablePath,
    args: [`--host-resolver-rules=${resolverRules}`, '--no-proxy-server'],
  });
}
