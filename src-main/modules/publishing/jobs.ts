import { PURGE_JOB_NAME } from './model.ts';
import { HOUR, MINUTE } from '../../shared/units.ts';
import type { BackgroundJob } from '../../platform/jobs/job-runner.ts';
import { findRecovery } from '../../platform/database/corruption.ts';
import { getPublication, listFormerDirectories } from './queries/publication.ts';
import type { AppContext } from '../../app-context.ts';

export function createPublishingJobs(context: AppContext): BackgroundJob[] {
  return [
    {
      name: 'syncPublication',
      // Every crawl changes `status`, so past days are also removed in a CLI-only installation.
      after: ['events', 'exclusions', 'settings', 'status', 'publications', 'categories'],
      everyMs: MINUTE,
      async run() {
        if (getPublication(context.db).folder !== null)
          await (await import('./service.ts')).syncPublication(context);
      },
    },
    {
      name: PURGE_JOB_NAME,
      // Every takedown changes a request. The interval covers retries and events that became private.
      after: ['exclusions', 'requests'],
      everyMs: HOUR,
      async run() {
        const { db, dataDir, clock, longJobs } = context;
        // The empty database that replaces a damaged one would count every event as withdrawn.
        if (findRecovery(dataDir)) return;
        const failures: unknown[] = [];
        for (const directory of listFormerDirectories(db))
          await longJobs
            .run('purgeFormerDirectory', dataDir, directory, clock.now())
            .catch((error: unknown) => failures.push(error));
        if (failures.length > 0) throw failures[0];
      },
    },
  ];
}
