import type { AppContext } from '../../app-context.ts';
import type { BackgroundJob } from '../../platform/jobs/job-runner.ts';
import { MINUTE } from '../../shared/units.ts';
import { listUploadTargets } from './queries.ts';
import { isUploadDue } from './status.ts';

/** Loads the SSH library only if an upload is due. */
export async function uploadIfDue(context: AppContext): Promise<void> {
  const { db, clock } = context;
  if (listUploadTargets(db).some((target) => isUploadDue(db, target, clock.now())))
    await (await import('./uploader.ts')).runDueUploads(context);
}

export function createUploadJobs(context: AppContext): BackgroundJob[] {
  const { log, signal } = context;
  let running: Promise<void> | undefined;
  return [
    {
      name: 'uploadSite',
      after: ['publications', 'exclusions', 'settings'],
      everyMs: MINUTE,
      // It does not wait, as a takedown or a restore waits for all jobs, and a server may be slow.
      run() {
        running ??= uploadIfDue(context)
          .catch((error: unknown) => {
            if (!signal.aborted) log.error({ err: error, job: 'uploadSite' }, 'background job failed');
          })
          .finally(() => (running = undefined));
      },
      waitForDeliveries: async () => running,
    },
  ];
}
