import type { AppContext } from '../../app-context.ts';
import type { BackgroundJob } from '../../platform/jobs/job-runner.ts';
import { HOUR } from '../../shared/units.ts';

export function createSubmissionJobs(context: AppContext): BackgroundJob[] {
  return [
    {
      name: 'purgeSubmissions',
      // A takedown changes `requests`, and accepting a calendar `sources`.
      after: ['requests', 'exclusions', 'sources'],
      everyMs: HOUR,
      run: async () => (await import('./service.ts')).purgeSubmissions(context),
    },
  ];
}
