import { getFirstStoryIdAtTime } from '../stories/model/story.ts';
import { HOUR, MINUTE } from '../../shared/units.ts';
import type { BackgroundJob } from '../../platform/jobs/job-runner.ts';
import { deleteExpiredPageTexts } from '../articles/queries/pages.ts';
import { getPolicy } from '../../crawler/queries/policy.ts';
import { cleanUpStories } from '../stories/queries/retention.ts';

import type { AppContext } from '../../app-context.ts';
import { completeErasures } from './erasure/service.ts';
import { runInBatches } from '../../platform/jobs/run-in-batches.ts';

const PAGE_TEXT_BATCH_SIZE = 25;

/** The retention periods are read for each batch, so disabling retention stops a running cleanup. */
async function applyRetention(context: AppContext): Promise<void> {
  const { db, clock, signal } = context;
  const deleteStoryBatch = (after: number): number | undefined => {
    const { storiesMs } = getPolicy(db).retention;
    const cutoff = clock.now() - storiesMs;
    return storiesMs > 0 ? cleanUpStories(db, cutoff, after, getFirstStoryIdAtTime(cutoff)) : undefined;
  };
  const deletePageTextBatch = (): number => {
    const { pageTextMs } = getPolicy(db).retention;
    return pageTextMs > 0 ? deleteExpiredPageTexts(db, clock.now() - pageTextMs, PAGE_TEXT_BATCH_SIZE) : 0;
  };
  await runInBatches(context, deleteStoryBatch);
  while (!signal.aborted && (await db.runBatched(deletePageTextBatch)) > 0);
}

export function createPublisherJobs(context: AppContext): BackgroundJob[] {
  return [
    { name: 'applyRetention', everyMs: 6 * HOUR, run: () => applyRetention(context) },
    {
      name: 'completeErasures',
      // Every crawl changes `status`, so a CLI-only installation also completes an interrupted erasure.
      after: ['erasures', 'status'],
      everyMs: 10 * MINUTE,
      run: () => completeErasures(context),
    },
  ];
}
