import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { StoryCounts } from '../../src-main/modules/stories/model/story.ts';
import { MEGABYTE } from '../../src-main/shared/units.ts';
import { createScratchDirectory } from '../checks.ts';
import type { BenchDataset } from './dataset/build.ts';
import { runCommand, withServer } from './product.ts';
import {
  renderFeed,
  parseFeedNumber,
  renderOpml,
  startPublisherServer,
  type PublisherServer,
} from './publishers.ts';
import { formatBlockNote, MAIN_THREAD_BLOCK_GOAL_MS, reportMetric, reportCommand } from './report.ts';
import { reportUserLatency } from './user-latency.ts';

const FEED_COUNTS = { few: 500, many: 5000 };
const LARGE_FEED = { itemCount: 50, bytes: MEGABYTE, peakGoalMegabytes: 450 };

/** Renders the feeds in advance, so that serving them takes little CPU from the crawler. */
function startFeedServer(count: number): Promise<PublisherServer> {
  const feeds = Array.from({ length: count }, (_, number) => Buffer.from(renderFeed(number, Date.now())));
  return startPublisherServer((name, path) => {
    const body = path === '/rss' && feeds[parseFeedNumber(name)];
    return body ? { body } : undefined;
  });
}

/** Imports an OPML list into a running server with an empty database, and measures the first crawl. */
export async function benchFirstImport(): Promise<void> {
  const publishers = await startFeedServer(FEED_COUNTS.few);
  await withServer(createScratchDirectory(), async (server) => {
    server.monitorBlocking();
    await server.request('/sources/import', {
      base64: btoa(renderOpml(FEED_COUNTS.few, publishers.getOrigin)),
    });
    await server.waitForCrawl();
    const usage = await server.getUsage();
    assert.equal(
      Object.keys((await server.request<StoryCounts>('/stories/counts')).sources).length,
      FEED_COUNTS.few,
    );
    reportMetric(
      `Longest block in a first import of ${FEED_COUNTS.few} feeds`,
      usage.blockMs,
      'ms',
      MAIN_THREAD_BLOCK_GOAL_MS,
      formatBlockNote(usage),
    );
  });
  publishers.close();
}

/** Imports an OPML list into a full dataset while a client repeatedly lists, searches and spikes. */
export async function benchImportUnderLoad({ dataDir }: BenchDataset): Promise<void> {
  const publishers = await startFeedServer(FEED_COUNTS.few);
  await withServer(dataDir, async (server) => {
    server.monitorBlocking();
    await reportUserLatency(server, `Importing ${FEED_COUNTS.few} more feeds`, async () => {
      await server.request('/sources/import', {
        base64: btoa(renderOpml(FEED_COUNTS.few, publishers.getOrigin)),
      });
      await server.waitForCrawl();
    });
  });
  publishers.close();
}

async function measureFirstCrawl(
  publishers: PublisherServer,
  feedCount: number,
): ReturnType<typeof runCommand> {
  const dataDir = createScratchDirectory();
  const opmlPath = join(dataDir, 'feeds.opml');
  writeFileSync(opmlPath, renderOpml(feedCount, publishers.getOrigin));
  await runCommand(dataDir, 'source', 'import', opmlPath);
  const usage = await runCommand(dataDir, 'crawl');
  reportCommand(`First crawl of ${feedCount} feeds`, usage);
  return usage;
}

/** Crawls feeds that carry each article's full text. */
export async function benchLargeFeeds(): Promise<void> {
  const { itemCount, bytes, peakGoalMegabytes } = LARGE_FEED;
  const articleText = ''.padEnd(bytes / itemCount, '<p>The council met, and adjourned – again.</p>');
  const publishers = await startPublisherServer((name) => ({
    body: renderFeed(parseFeedNumber(name), Date.now(), 0, itemCount).replaceAll(
      '</item>',
      `<content:encoded><![CDATA[${articleText}]]></content:encoded></item>`,
    ),
  }));
  const { peakMegabytes } = await measureFirstCrawl(publishers, FEED_COUNTS.few);
  publishers.close();
  reportMetric('Peak memory with feeds of 1 MB', peakMegabytes, 'MB', peakGoalMegabytes);
}

export async function benchFeedScaling(): Promise<void> {
  const publishers = await startFeedServer(FEED_COUNTS.many);
  const few = await measureFirstCrawl(publishers, FEED_COUNTS.few);
  const many = await measureFirstCrawl(publishers, FEED_COUNTS.many);
  publishers.close();
  reportMetric(`${FEED_COUNTS.many} feeds against ${FEED_COUNTS.few}, time`, many.ms / few.ms, '×', 11);
  reportMetric(
    `${FEED_COUNTS.many} feeds against ${FEED_COUNTS.few}, memory`,
    many.peakMegabytes / few.peakMegabytes,
    '×',
    1.5,
  );
}
