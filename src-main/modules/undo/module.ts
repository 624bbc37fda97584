import type { AppModule } from '../../platform/module.ts';

export const undoModule = {
  routes: async () => [(await import('./routes.ts')).undoRoutes],
  jobs: async () => [(await import('./jobs.ts')).createUndoJobs],
} satisfies AppModule;
