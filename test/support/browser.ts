import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import {
  expect as playwrightExpect,
  type Browser,
  type BrowserContextOptions,
  type Locator,
  type Page,
} from '@playwright/test';
import { onTestFinished } from 'vitest';
import { launchChromium } from '../../scripts/chromium.ts';
import type { AppContext } from '../../src-main/app-context.ts';
import { serveApp } from '../../scripts/in-process-core.ts';
import { saveSettings } from '../../src-main/platform/database/settings.ts';
import { RENDERER_DIR } from './app.ts';

const TIMEOUT_MS = 20_000;

/** Playwright's `expect`, which waits for the page: `await expectPage(locator).toBeVisible()`. */
export const expectPage = playwrightExpect.configure({ timeout: TIMEOUT_MS });

/** Shared by all test files of this process. Playwright closes it when the process ends. */
let browser: Promise<Browser> | undefined;

interface PageOptions extends BrowserContextOptions {
  /** Other test servers that the page may load from, for example images. All other requests are aborted. */
  publishers?: { origin: string }[];
  /** Initial value of the page's `Date.now()`, which then advances in real time. */
  now?: number;
}

/** Opens `url` in a new browser context. A script error or a CSP violation fails the test. */
export async function openPage(url: string, { publishers = [], now, ...options }: PageOptions = {}) {
  browser ??= launchChromium();
  const context = await (
    await browser
  ).newContext({
    viewport: { width: 1280, height: 800 },
    locale: 'en-GB',
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  });
  context.setDefaultTimeout(TIMEOUT_MS);
  const allowed = new Set([new URL(url).origin, ...publishers.map(({ origin }) => origin)]);
  await context.route(
    ({ origin }) => !allowed.has(origin),
    (route) => route.abort(),
  );
  if (now !== undefined) await context.addInitScript(shiftDate, now - Date.now());

  const page = await context.newPage();
  const pageErrors: string[] = [];
  page.on('pageerror', (error) => pageErrors.push(error.stack ?? error.message));
  page.on('console', (message) => {
    if (/Content Security Policy|^\w*Error: /.test(message.text())) pageErrors.push(message.text());
  });
  onTestFinished(async () => {
    await context.close();
    playwrightExpect(pageErrors).toEqual([]);
  });
  await page.goto(url);
  return page;
}

/** The renderer reads the time only from `Date.now`. Playwright's clock would also replace the timers. */
function shiftDate(offsetMs: number) {
  const realNow = Date.now;
  Date.now = () => realNow() + offsetMs;
}

/**
 * Opens the built renderer through a real server, at `app.clock` time, with setup completed unless
 * `firstRun` is set. Nothing is crawled unless the test calls `app.crawl()`.
 */
export async function openRenderer(
  app: AppContext,
  path = '/',
  { firstRun = false, ...options }: PageOptions & { firstRun?: boolean } = {},
) {
  if (!firstRun) saveSettings(app.db, { 'desk.setUp': true });
  const server = await serveApp(app, { host: '127.0.0.1', port: 0, rendererDirectory: RENDERER_DIR });
  onTestFinished(() => server.close());
  const launchUrl = new URL(server.url);
  const pageUrl = new URL(path, launchUrl);
  launchUrl.searchParams.forEach((value, name) => pageUrl.searchParams.set(name, value));
  const page = await openPage(pageUrl.href, { now: app.clock.now(), ...options });
  await page.getByRole('heading', { level: 1 }).waitFor();
  return page;
}

/** Types `parts` into the segments of a date or time field, in display order: `24 03 2026`. */
export async function typeDateTime(container: Page | Locator, label: string, parts: string) {
  const segments = container.getByRole('group', { name: label, exact: true }).getByRole('spinbutton');
  for (const [index, digits] of parts.split(' ').entries())
    await segments.nth(index).pressSequentially(digits);
}

/** Runs axe on `page` in the light and dark colour schemes. */
export async function expectAccessible(page: Page) {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    // By default each run evaluates axe's 1.4 MB of source twice, and describes every node that passes.
    const axeSource = (await page.evaluate(() => 'axe' in window)) ? '/* already loaded */' : undefined;
    const axe = new AxeBuilder({ page, axeSource }).setLegacyMode().options({ resultTypes: ['violations'] });
    const { violations } = await (colorScheme === 'dark' ? axe.withRules('color-contrast') : axe).analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id} (${colorScheme}): ${node.html}\n${node.failureSummary}`),
    );
    playwrightExpect(found).toEqual([]);
  }
}

/** If `COPYTASTER_SCREENSHOTS` names a directory, saves `page` there: light at 1280×800 and dark at 1024×700. */
export async function saveScreenshot(page: Page, name: string) {
  const outputDirectory = process.env.COPYTASTER_SCREENSHOTS;
  if (!outputDirectory) return;
  for (const [colorScheme, width, height] of [
    ['dark', 1024, 700],
    ['light', 1280, 800],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height });
    await page.screenshot({
      path: join(outputDirectory, `${name}-${colorScheme}.png`),
      animations: 'disabled',
    });
  }
}
