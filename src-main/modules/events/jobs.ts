import type { AppContext } from '../../app-context.ts';
import type { BackgroundJob } from '../../platform/jobs/job-runner.ts';
import { refreshAfterListChange } from './queries/views.ts';
import { applyStandingRules } from './standing-rules/engine.ts';

export function createEventJobs(context: AppContext): BackgroundJob[] {
  const { db, clock } = context;
  return [
    {
      name: 'standing rules',
      after: ['events', 'eventRules', 'people'],
      run: () => applyStandingRules(context),
    },
    {
      // Default names and ambiguous words follow the language, and a category rule is paused while its author is no editor.
      name: 'event categories',
      after: ['settings', 'people'],
      run: () => db.runBatched(() => refreshAfterListChange(db, clock.now())),
    },
  ];
}
