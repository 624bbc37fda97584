import type { AppModule } from '../../platform/module.ts';

export const searchModule = {
  routes: async () => [(await import('./routes.ts')).searchRoutes],
  commands: async () => [(await import('./commands.ts')).addItemsCommand],
  jobs: async () => [(await import('./jobs.ts')).createSearchJobs],
  workerTasks: async () => [(await import('./worker-tasks.ts')).searchTasks],
} satisfies AppModule;
