import type { AppModule } from '../../platform/module.ts';

export const publishingModule = {
  routes: async () => [
    (await import('./routes.ts')).publishingRoutes,
    (await import('./public-routes.ts')).publicUrlRoutes,
    (await import('./site/routes.ts')).siteRoutes,
  ],
  anonymousRoutes: async () => [
    { path: '/public', router: (await import('./public-routes.ts')).publicPageRoutes },
  ],
  commands: async () => [
    (await import('./commands.ts')).addPublishCommands,
    (await import('./print/commands.ts')).addPrintCommands,
  ],
  undoHandlers: async () => [(await import('./print/picks.ts')).pickUndo],
  jobs: async () => [(await import('./jobs.ts')).createPublishingJobs],
  workerTasks: async () => [(await import('./worker-tasks.ts')).publishingTasks],
} satisfies AppModule;
