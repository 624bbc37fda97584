import type { AppModule } from '../../platform/module.ts';

export const sitemapsModule = {
  routes: async () => [(await import('./routes.ts')).sitemapRoutes],
  workerTasks: async () => [(await import('./worker-tasks.ts')).sitemapTasks],
} satisfies AppModule;
