import { setTimeout as delay } from 'node:timers/promises';
import type { StoryPage } from '../../src-main/modules/stories/model/story.ts';
import type { BenchServer } from './product.ts';
import {
  formatBlockNote,
  getPercentile,
  MAIN_THREAD_BLOCK_GOAL_MS,
  measureDuration,
  reportMetric,
} from './report.ts';
import { getWord } from './text-generator.ts';

const THINK_TIME_MS = 100;
const GOALS_MS = { query: 50, longestVerdict: 1000 };

/** Repeats `action`, with a pause, until `isRunning` is false. Returns each duration. */
async function repeatAction(
  isRunning: () => boolean,
  action: (index: number) => Promise<unknown>,
): Promise<number[]> {
  const durations: number[] = [];
  for (; isRunning(); await delay(THINK_TIME_MS))
    durations.push(await measureDuration(() => action(durations.length)));
  return durations;
}

/** Reports how long lists, searches and verdicts take until `operation` settles. Call `server.monitorBlocking()` first. */
export async function reportUserLatency(
  server: BenchServer,
  label: string,
  operation: () => Promise<unknown>,
): Promise<void> {
  const { request } = server;
  const { stories } = await request<StoryPage>('/stories?view=inbox&limit=500');
  await server.getUsage();
  let isRunning = true;
  const [operationMs, lists, searches, verdicts] = await Promise.all([
    measureDuration(operation).finally(() => (isRunning = false)),
    repeatAction(
      () => isRunning,
      () => request('/stories?view=inbox'),
    ),
    repeatAction(
      () => isRunning,
      (index) => request(`/search?view=all&q=${getWord(index * 7)}`),
    ),
    repeatAction(
      () => isRunning,
      (index) =>
        request('/stories/verdicts', { ids: [stories[index % stories.length]?.id], state: 'spiked' }),
    ),
  ]);
  const usage = await server.getUsage();
  reportMetric(label, operationMs, 'ms');
  reportMetric(
    '  the longest block of the main thread',
    usage.blockMs,
    'ms',
    MAIN_THREAD_BLOCK_GOAL_MS,
    formatBlockNote(usage),
  );
  reportMetric(
    '  the inbox, 95th percentile',
    getPercentile(lists, 95),
    'ms',
    GOALS_MS.query,
    `of ${lists.length}`,
  );
  reportMetric(
    '  a search, 95th percentile',
    getPercentile(searches, 95),
    'ms',
    GOALS_MS.query,
    `of ${searches.length}`,
  );
  const note = `95th percentile ${getPercentile(verdicts, 95).toFixed()} ms, of ${verdicts.length}`;
  reportMetric(
    '  the slowest verdict, until it is on the disk',
    Math.max(...verdicts),
    'ms',
    GOALS_MS.longestVerdict,
    note,
  );
}
