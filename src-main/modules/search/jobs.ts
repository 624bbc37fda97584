import type { AppContext } from '../../app-context.ts';
import type { BackgroundJob } from '../../platform/jobs/job-runner.ts';
import { SECOND } from '../../shared/units.ts';

export function createSearchJobs(context: AppContext): BackgroundJob[] {
  const run = async (): Promise<void> => (await import('./vocabulary-service.ts')).updateVocabulary(context);
  // It has no `after`, so a command leaves the work to the first search that needs it.
  return [{ name: 'updateVocabulary', everyMs: 10 * SECOND, run }];
}
