import type { AppModule } from '../../platform/module.ts';

export const submissionsModule = {
  routes: async () => [(await import('./routes.ts')).submissionRoutes],
  anonymousRoutes: async () => [
    { path: (await import('./model.ts')).FORM_PATH, router: (await import('./public-routes.ts')).formRoutes },
  ],
  jobs: async () => [(await import('./jobs.ts')).createSubmissionJobs],
  workerTasks: async () => [(await import('./worker-tasks.ts')).submissionTasks],
} satisfies AppModule;
