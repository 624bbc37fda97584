import type { BrowserContext, Page } from '@playwright/test';
import type { BenchServer } from './product.ts';
import { getPercentile, reportMetric } from './report.ts';

export const CONTEXT_OPTIONS = { viewport: { width: 1280, height: 800 }, locale: 'en-GB' };
/** Delay after creating a page, whose process is still starting and would compete for the CPU. */
export const STARTUP_DELAY_MS = 500;
export const ROW_SELECTOR = '[role=listbox] [role=option]';

export async function createPage(context: BrowserContext): Promise<Page> {
  const page = await context.newPage();
  // No server exists for the story images. Playwright's `route` would slow down every other request.
  const session = await context.newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.setBlockedURLs', { urls: ['*.localhost/images/*'] });
  return page;
}

/** Runs in the page: logs the time at which `selector` is first painted. Playwright's own waiting has a setup delay. */
function logFirstPaint(selector: string): void {
  const pollFrame = (): void =>
    void requestAnimationFrame(() => {
      if (document.querySelector(selector)) setTimeout(() => console.log(`painted ${Date.now()}`));
      else pollFrame();
    });
  pollFrame();
}

/** Loads `path` and returns the epoch time in ms at which `readySelector` was painted. */
export async function loadScreen(
  page: Page,
  { url }: BenchServer,
  path: string,
  readySelector = ROW_SELECTOR,
): Promise<number> {
  const pageUrl = new URL(path, url);
  pageUrl.searchParams.set('token', new URL(url).searchParams.get('token') ?? '');
  const script = await page.addInitScript(logFirstPaint, readySelector);
  const [message] = await Promise.all([
    page.waitForEvent('console', (each) => each.text().startsWith('painted')),
    page.goto(pageUrl.href, { waitUntil: 'commit' }),
  ]);
  await script.dispose();
  return Number(message.text().split(' ')[1]);
}

/** Runs in the page: measures the time from the next keydown until a frame with a different headline is painted. */
function measureNextPaint(selector: string): { ms: Promise<number> } {
  const getHeadline = (): string | undefined => document.querySelector(selector)?.textContent;
  const before = getHeadline();
  const { promise, resolve } = Promise.withResolvers<number>();
  const pollFrame = (pressedAt: number): void =>
    void requestAnimationFrame(() => {
      if (getHeadline() === before) pollFrame(pressedAt);
      // A task queued from a frame's callback runs once that frame is painted.
      else setTimeout(() => resolve(performance.now() - pressedAt));
    });
  addEventListener('keydown', ({ timeStamp }) => pollFrame(timeStamp), { once: true, capture: true });
  return { ms: promise };
}

export async function reportKeyLatency(
  page: Page,
  label: string,
  key: string,
  pressCount: number,
  goal?: number,
): Promise<void> {
  const durations: number[] = [];
  for (let press = 0; press < pressCount; press++) {
    const paint = await page.evaluateHandle(measureNextPaint, '[data-pane=detail] h2');
    await page.keyboard.press(key);
    durations.push(await paint.evaluate(({ ms }) => ms));
    await page.waitForTimeout(150);
  }
  reportMetric(
    `Key press to ${label}`,
    getPercentile(durations, 95),
    'ms',
    goal,
    `median ${getPercentile(durations, 50).toFixed()} ms`,
  );
}
