import type { AppModule } from '../../platform/module.ts';

export const publishersModule = {
  routes: async () => [
    (await import('./routes.ts')).publishersRoutes,
    (await import('./requests/routes.ts')).requestsRoutes,
  ],
  commands: async () => [(await import('./commands.ts')).addPublisherCommands],
  jobs: async () => [(await import('./jobs.ts')).createPublisherJobs],
  async undoHandlers() {
    const { exclusionUndo, requestUndo } = await import('./undo.ts');
    return [exclusionUndo, requestUndo];
  },
  importHooks: async () => [(await import('./import-hook.ts')).takeDownNewVersions],
  workerTasks: async () => [(await import('./worker-tasks.ts')).publisherTasks],
} satisfies AppModule;
