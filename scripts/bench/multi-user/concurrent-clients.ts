import { setTimeout as delay } from 'node:timers/promises';
import { DAY, HOUR, SECOND } from '../../../src-main/shared/units.ts';
import { openDatabase } from '../../../src-main/platform/database/open.ts';
import { createScratchDirectory } from '../../checks.ts';
import { withServer } from '../product.ts';
import { prepareSharedDatabase } from './prepare.ts';
import { renderFeed, parseFeedNumber, startPublisherServer } from '../publishers.ts';
import { getPercentile, reportMetric } from '../report.ts';
import { simulateClient, type Timing } from './simulated-client.ts';

const CLIENT_COUNT = 50;
const FEED_COUNT = 500;
const CRAWL_COUNT = 3;
const NEW_STORIES_PER_CRAWL = 2;

/** Simulates clients triaging on a multi-user server while it crawls. Only requests started during a crawl count. */
export async function benchConcurrentClients(): Promise<void> {
  const start = Date.now() - DAY;
  const renderFeeds = (revision: number): string[] =>
    Array.from({ length: FEED_COUNT * CRAWL_COUNT }, (_, number) =>
      renderFeed(number, start + revision * HOUR, revision),
    );
  let feeds = renderFeeds(0);
  const publishers = await startPublisherServer((name) => ({ body: feeds[parseFeedNumber(name)] ?? '' }));
  const dataDir = createScratchDirectory();
  const feedUrls = feeds.map((_, number) => `${publishers.getOrigin(`feed${number}`)}/feed`);
  const tokens = await prepareSharedDatabase(dataDir, feedUrls, CLIENT_COUNT);
  feeds = renderFeeds(NEW_STORIES_PER_CRAWL);

  const timings: Timing[] = [];
  const crawls: [from: number, to: number][] = [];
  await withServer(dataDir, async (server) => {
    server.useToken(tokens[0] ?? '');
    const abortController = new AbortController();
    const clients = tokens.map((token, clientIndex) =>
      simulateClient(server.url, token, clientIndex, timings, abortController.signal),
    );
    for (let crawlIndex = 0; crawlIndex < CRAWL_COUNT; crawlIndex++) {
      await delay(3 * SECOND);
      openDatabase(dataDir, Date.now()).runAndClose((db) =>
        db.run('update sources set next_read_at = 0 where id % ? = ?', CRAWL_COUNT, crawlIndex),
      );
      const from = performance.now();
      await server.request('/refresh', {});
      await server.waitForCrawl();
      crawls.push([from, performance.now()]);
    }
    abortController.abort();
    await Promise.all(clients);
  });
  publishers.close();

  const durations = timings
    .filter(({ startedAt }) => crawls.some(([from, to]) => startedAt >= from && startedAt <= to))
    .map(({ ms }) => ms);
  const note = `${durations.length} responses, median ${getPercentile(durations, 50).toFixed()} ms`;
  reportMetric(
    `${CLIENT_COUNT} users during a crawl of ${FEED_COUNT} feeds`,
    getPercentile(durations, 95),
    'ms',
    100,
    note,
  );
}
