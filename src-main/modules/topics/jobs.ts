import { setTimeout as delay } from 'node:timers/promises';
import type { AppContext } from '../../app-context.ts';
import { getCapabilities } from '../../crawler/source-kind.ts';
import type { Db } from '../../platform/database/connection.ts';
import type { BackgroundJob } from '../../platform/jobs/job-runner.ts';
import { HOUR, SECOND } from '../../shared/units.ts';
import { listSourceOutlines } from '../sources/queries/sources.ts';
import { getClusteringState, saveClusteringResult } from './queries/clustering.ts';

/** A watched document's stories report its changes, not news events, so they are not clustered. */
function listDocumentSourceIds(db: Db): number[] {
  return listSourceOutlines(db)
    .filter(({ kind }) => getCapabilities(kind).content === 'revisions')
    .map(({ id }) => id);
}

/** The pause after a pass, as a multiple of its duration. A followed topic's alert must still leave within 5 s. */
const PAUSE_DURING_CRAWL = { factor: 10, maxMs: 3 * SECOND };

/** Runs until the requests made before its start are completed. A result is discarded if a user edited a topic. */
export async function clusterRequestedStories({ db, clock, workers, signal }: AppContext): Promise<void> {
  const { requestedCount } = getClusteringState(db);
  const isDue = (): boolean => {
    const state = getClusteringState(db);
    // A restore can lower both counts.
    return state.completedCount < Math.min(requestedCount, state.requestedCount);
  };
  while (isDue() && !signal.aborted) {
    const result = await workers.run(
      'clusterDatabase',
      db.sqlite.name,
      clock.now(),
      listDocumentSourceIds(db),
    );
    await db.runBatched(() => saveClusteringResult(db, result));
  }
}

export function createTopicJobs(context: AppContext): BackgroundJob[] {
  const runClustering = async (): Promise<void> => {
    const startedAt = performance.now();
    await clusterRequestedStories(context);
    // Each pass reads the whole window, and a crawl requests passes continuously.
    const pauseMs = Math.min(
      PAUSE_DURING_CRAWL.factor * (performance.now() - startedAt),
      PAUSE_DURING_CRAWL.maxMs,
    );
    if (context.crawler.getStatus().progress) await delay(pauseMs, undefined, { signal: context.signal });
  };
  return [
    // Every crawl changes `status`. That and the interval complete the work of an upgrade or a killed process.
    {
      name: 'clusterStories',
      after: ['stories', 'status'],
      everyMs: HOUR,
      run: runClustering,
    },
  ];
}
