import type { Browser, Page } from '@playwright/test';
import { launchChromium } from '../chromium.ts';
import { findLargestTownId } from './api.ts';
import {
  createPage,
  loadScreen,
  reportKeyLatency,
  ROW_SELECTOR,
  STARTUP_DELAY_MS,
  CONTEXT_OPTIONS,
} from './browser.ts';
import type { BenchDataset } from './dataset/build.ts';
import { BIG_PUBLISHER } from './dataset/plan.ts';
import { withServer, type BenchServer } from './product.ts';
import { getWord } from './text-generator.ts';
import { getPercentile, reportMetric } from './report.ts';

const START_COUNT = 7;
const SCROLL = { steps: 200, pixels: 400 };

/** Durations are in microseconds; `tdur` is the thread's CPU time. */
interface TraceEvent {
  name: string;
  tid: number;
  dur?: number;
  tdur?: number;
}

async function reportScrolling(browser: Browser, page: Page): Promise<void> {
  await page.mouse.move(400, 400);
  await browser.startTracing(page, {
    categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'],
  });
  for (let step = 0; step < SCROLL.steps; step++) {
    await page.mouse.wheel(0, SCROLL.pixels);
    await page.waitForTimeout(16);
  }
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const pageThread = events.findLast(({ name }) => name === 'Layout')?.tid;
  const tasks = events.filter(({ name, tid }) => name === 'RunTask' && tid === pageThread);
  const getLongestTask = (length: 'dur' | 'tdur'): number =>
    getPercentile(
      tasks.map((task) => task[length] ?? 0),
      100,
    ) / 1000;
  const rows = await page.locator(ROW_SELECTOR).last().getAttribute('aria-posinset');
  reportMetric(
    'Scrolling the inbox, longest task',
    getLongestTask('dur'),
    'ms',
    50,
    `CPU ${getLongestTask('tdur').toFixed()} ms, ${rows} rows`,
  );
}

/** Measures from process start until an already running browser paints the first story. */
async function measureStartup(
  page: Page,
  dataDir: string,
  port?: string,
): Promise<{ ms: number; port: string }> {
  await page.waitForTimeout(STARTUP_DELAY_MS);
  const startedAt = Date.now();
  const showInbox = async (server: BenchServer): Promise<{ ms: number; port: string }> => {
    const ms = (await loadScreen(page, server, '/news')) - startedAt;
    await page.close();
    return { ms, port: new URL(server.url).port };
  };
  return withServer(dataDir, showInbox, port);
}

/** Measures startup with a cold browser cache (after an installation or update) and with a warm one. */
async function reportStarts(browser: Browser, dataDir: string): Promise<void> {
  const durations = { 'the first time': [] as number[], 'from then on': [] as number[] };
  for (let start = 0; start < START_COUNT; start++) {
    const context = await browser.newContext(CONTEXT_OPTIONS);
    const { ms, port } = await measureStartup(await createPage(context), dataDir);
    durations['the first time'].push(ms);
    durations['from then on'].push((await measureStartup(await createPage(context), dataDir, port)).ms);
    await context.close();
  }
  for (const [when, each] of Object.entries(durations))
    reportMetric(
      `Start to a usable inbox, ${when}`,
      getPercentile(each, 50),
      'ms',
      1000,
      `slowest ${Math.max(...each).toFixed()} ms`,
    );
}

async function reportScreens(page: Page, server: BenchServer): Promise<void> {
  const town = `/events/${await findLargestTownId(server)}`;
  const screens: [name: string, path: string, ready: string][] = [
    ['a search', `/search?q=${getWord(3)}`, ROW_SELECTOR],
    ['all sources', '/sources', 'main [role=row] + [role=row], main tbody tr'],
    ['all publishers', '/publishers', 'main [role=row] + [role=row], main tbody tr'],
    ['the largest publisher', `/publishers/${BIG_PUBLISHER}`, 'main h2'],
    ['the vetting queue', town, ROW_SELECTOR],
  ];
  for (const [name, path, readySelector] of screens) {
    const startedAt = Date.now();
    reportMetric(
      `Loading the renderer at ${name}`,
      (await loadScreen(page, server, path, readySelector)) - startedAt,
      'ms',
    );
  }
  await reportKeyLatency(page, 'next event', 'j', 20);
  await reportKeyLatency(page, 'next event, approving', '1', 20);
}

export async function benchRenderer({ dataDir }: BenchDataset): Promise<void> {
  const browser = await launchChromium();
  try {
    await reportStarts(browser, dataDir);
    await withServer(dataDir, async (server) => {
      const page = await createPage(await browser.newContext(CONTEXT_OPTIONS));
      await loadScreen(page, server, '/news');
      await page.waitForTimeout(1000);
      await reportKeyLatency(page, 'next story', 'j', 60, 50);
      await reportKeyLatency(page, 'next story, spiking', '3', 60, 50);
      await reportScrolling(browser, page);
      await reportScreens(page, server);
    });
  } finally {
    await browser.close();
  }
}
