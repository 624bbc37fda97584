import type { AppContext } from '../../app-context.ts';
import type { BackgroundJob } from '../../platform/jobs/job-runner.ts';
import { deleteUndoActionsBefore } from '../../platform/undo/queries.ts';
import { DAY, HOUR } from '../../shared/units.ts';

const UNDO_RETENTION_MS = DAY;

export function createUndoJobs({ db, clock }: AppContext): BackgroundJob[] {
  const run = (): Promise<void> =>
    db.runBatched(() => deleteUndoActionsBefore(db, clock.now() - UNDO_RETENTION_MS));
  return [{ name: 'deleteExpiredUndoActions', everyMs: HOUR, run }];
}
