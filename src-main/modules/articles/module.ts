import type { AppModule } from '../../platform/module.ts';

export const articlesModule = {
  routes: async () => [(await import('./routes.ts')).articleRoutes],
  commands: async () => [(await import('./commands.ts')).addReadCommand],
  importHooks: async () => [(await import('./import-hook.ts')).queueListedPages],
  workerTasks: async () => [(await import('./worker-tasks.ts')).articleTasks],
} satisfies AppModule;
