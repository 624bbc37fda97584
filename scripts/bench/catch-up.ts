import { setTimeout as delay } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import type { CrawlStatus } from '../../src-main/shared/status.ts';
import { openDatabase } from '../../src-main/platform/database/open.ts';
import { launchChromium } from '../chromium.ts';
import { createPage, loadScreen, reportKeyLatency, STARTUP_DELAY_MS, CONTEXT_OPTIONS } from './browser.ts';
import type { BenchDataset } from './dataset/build.ts';
import { withServer, type BenchServer } from './product.ts';
import { renderFeed, startPublisherServer, type PublisherServer } from './publishers.ts';
import { formatBlockNote, MAIN_THREAD_BLOCK_GOAL_MS, reportMetric } from './report.ts';
import { reportUserLatency } from './user-latency.ts';

const NEW_STORIES = 3;
const PRESS_COUNT = 30;

/** Points every feed at a local server that has new stories, and makes it due. */
async function makeFeedsDue({ dataDir, sources }: BenchDataset): Promise<PublisherServer> {
  const feeds = new Map(
    Array.from({ length: sources + 1 }, (_, id) => [
      `/${id}`,
      { body: renderFeed(id, Date.now(), 0, NEW_STORIES) },
    ]),
  );
  const publishers = await startPublisherServer((_name, path) => feeds.get(path));
  openDatabase(dataDir, Date.now()).runAndClose((db) =>
    db.run(
      "update sources set url = format('http://%s:%s/%d', site, ?, id), next_read_at = 0 where kind = 'feed'",
      new URL(publishers.getOrigin('any')).port,
    ),
  );
  return publishers;
}

async function waitForCrawlStart({ request }: BenchServer): Promise<void> {
  while (!(await request<CrawlStatus>('/status')).progress) await delay(50);
}

async function reportCatchUp(page: Page, server: BenchServer, startedAt: number): Promise<void> {
  const paintedAt = await loadScreen(page, server, '/news');
  reportMetric('Start to a usable inbox, with every feed due', paintedAt - startedAt, 'ms', 1000);
  server.monitorBlocking();
  await waitForCrawlStart(server);
  const crawled = server.waitForCrawl().then(() => Date.now());
  await reportKeyLatency(page, 'next story, as they are read', 'j', PRESS_COUNT, 50);
  await reportKeyLatency(page, 'next story, spiking, as they are read', '3', PRESS_COUNT, 50);
  reportMetric('Start until every feed is fetched', (await crawled) - startedAt, 'ms');
  const usage = await server.getUsage();
  reportMetric(
    'Meanwhile, the longest block',
    usage.blockMs,
    'ms',
    MAIN_THREAD_BLOCK_GOAL_MS,
    formatBlockNote(usage),
  );
}

/** Starts the app with every feed due, and measures API requests during the crawl. */
export async function benchCatchUpRequests(dataset: BenchDataset): Promise<void> {
  const publishers = await makeFeedsDue(dataset);
  await withServer(dataset.dataDir, async (server) => {
    server.monitorBlocking();
    await waitForCrawlStart(server);
    await reportUserLatency(server, 'Fetching every feed', () => server.waitForCrawl());
  }).finally(() => publishers.close());
}

/** Starts the app with every feed due, and measures the crawl while a user triages the inbox. */
export async function benchCatchUp(dataset: BenchDataset): Promise<void> {
  const publishers = await makeFeedsDue(dataset);
  const browser = await launchChromium();
  try {
    const page = await createPage(await browser.newContext(CONTEXT_OPTIONS));
    await delay(STARTUP_DELAY_MS);
    const startedAt = Date.now();
    await withServer(dataset.dataDir, (server) => reportCatchUp(page, server, startedAt));
  } finally {
    await browser.close();
    publishers.close();
  }
}
