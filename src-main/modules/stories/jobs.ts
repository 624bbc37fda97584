import type { AppContext } from '../../app-context.ts';
import type { BackgroundJob } from '../../platform/jobs/job-runner.ts';
import { MINUTE, SECOND } from '../../shared/units.ts';
import { flushHiddenCounts, hasHiddenInCounts } from './queries/counts.ts';
import { listExpiredSnoozes, returnToInbox } from './queries/verdicts.ts';

export function createStoryJobs({ db, clock, signal }: AppContext): BackgroundJob[] {
  const endSnoozes = (): void => {
    const expiredIds = listExpiredSnoozes(db, clock.now());
    if (expiredIds.length > 0) returnToInbox(db, expiredIds);
  };
  const flushAllHiddenCounts = async (): Promise<void> => {
    while (hasHiddenInCounts(db) && !signal.aborted) await db.runBatched(() => flushHiddenCounts(db));
  };
  return [
    { name: 'endSnoozes', everyMs: 15 * SECOND, run: endSnoozes },
    // Also runs periodically, to finish work left by a killed process.
    {
      name: 'flushHiddenCounts',
      after: ['stories'],
      everyMs: MINUTE,
      run: flushAllHiddenCounts,
    },
  ];
}
