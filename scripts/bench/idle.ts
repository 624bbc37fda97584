import { setTimeout as delay } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createSource } from '../../src-main/modules/sources/create-source.ts';
import type { Changes } from '../../src-main/shared/status.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../src-main/shared/units.ts';
import { createScratchDirectory } from '../checks.ts';
import { addWatchlists, type BenchDataset } from './dataset/build.ts';
import { createFastClockApp } from './fast-clock-app.ts';
import { withServer } from './product.ts';
import { renderFeed, parseFeedNumber, startPublisherServer } from './publishers.ts';
import { reportMetric } from './report.ts';

const IDLE = { warmUpMs: 20 * SECOND, durationMs: MINUTE };
const WEEK = { feeds: 20, watchlists: 10, readEveryMs: 10 * MINUTE };

/** Measures CPU use while the scheduler runs and one client long-polls for changes. */
export function benchIdleCpu({ dataDir }: BenchDataset): Promise<void> {
  return withServer(dataDir, async (server) => {
    await delay(IDLE.warmUpMs);
    let { version } = await server.request<Changes>('/changes');
    const [before, startedAt] = [await server.getUsage(), performance.now()];
    while (performance.now() - startedAt < IDLE.durationMs)
      ({ version } = await server.request<Changes>(`/changes?since=${version}`));
    const { cpuMs, peakMegabytes } = await server.getUsage();
    const cpuFraction = (cpuMs - before.cpuMs) / (performance.now() - startedAt);
    reportMetric('Idle CPU', cpuFraction * 100, '%', 0.5, `${peakMegabytes.toFixed()} MB`);
  });
}

/** Runs a week of crawls and background jobs on a simulated clock. Each feed gains one story per hour. */
export async function benchMemoryGrowth(): Promise<void> {
  // V8 drops code that has not run for a while, which would hide a leak of the same size.
  setFlagsFromString('--no-flush-bytecode');
  setFlagsFromString('--expose-gc');
  const gc: () => void = runInNewContext('gc');
  const start = Date.now();
  const app = createFastClockApp(createScratchDirectory(), start);
  const publishers = await startPublisherServer((name) => {
    const revision = Math.floor((app.clock.now() - start) / HOUR);
    return {
      body: renderFeed(parseFeedNumber(name), start + revision * HOUR, revision),
      etag: `"${revision}"`,
    };
  });
  for (let number = 0; number < WEEK.feeds; number++) {
    createSource(app, { url: `${publishers.getOrigin(`feed${number}`)}/rss`, kind: 'feed' });
  }
  addWatchlists(app, WEEK.watchlists);

  const dailyMegabytes: number[] = [];
  for (let day = 1; day <= 7; day++) {
    while (app.clock.now() < start + day * DAY) {
      await app.crawler.crawl();
      app.jobs.startDue();
      await app.jobs.waitUntilIdle();
      app.advanceTo(app.clock.now() + WEEK.readEveryMs);
    }
    // Buffers are freed in the background, some time after garbage collection.
    for (let round = 0; round < 3; round++) {
      gc();
      await delay(SECOND / 2);
    }
    const { heapUsed, external } = process.memoryUsage();
    dailyMegabytes.push((heapUsed + external) / 1e6);
  }
  await app.close();
  publishers.close();
  // Skip the first days, which fill the caches. The remaining growth should be measurement noise.
  const growth = (dailyMegabytes[6] ?? NaN) - (dailyMegabytes[3] ?? NaN);
  reportMetric(
    'Memory growth from day 4 to day 7',
    growth,
    'MB',
    0.5,
    dailyMegabytes.map((each) => each.toFixed(1)).join(', '),
  );
}
