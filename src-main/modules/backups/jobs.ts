import type { AppContext } from '../../app-context.ts';
import { getDatabasePath } from '../../platform/database/open.ts';
import { savePreservedTables } from '../../platform/database/preserved-tables.ts';
import type { BackgroundJob } from '../../platform/jobs/job-runner.ts';
import { HOUR, MINUTE } from '../../shared/units.ts';
import { BACKUP_JOB_NAME, createBackupIfDue } from './service.ts';

/** Delays the automatic backup so that it does not compete with the user right after startup. */
const STARTUP_DELAY_MS = 5 * MINUTE;

export function createBackupJobs(context: AppContext): BackgroundJob[] {
  const { dataDir, clock } = context;
  const openedAt = clock.now();
  const runDailyBackup = async (): Promise<void> => {
    if (Math.abs(clock.now() - openedAt) >= STARTUP_DELAY_MS) await createBackupIfDue(context);
  };
  return [
    { name: BACKUP_JOB_NAME, everyMs: 2 * STARTUP_DELAY_MS, run: runDailyBackup },
    {
      name: 'savePreservedTables',
      after: ['exclusions', 'erasures', 'requests', 'people', 'channels', 'policy', 'settings'],
      // Also runs at startup, because a crash or full disk may have prevented the copy after a change.
      everyMs: HOUR,
      run: () => savePreservedTables(dataDir, getDatabasePath(dataDir)),
    },
  ];
}
