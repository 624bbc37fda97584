import type { AppModule } from '../../platform/module.ts';

export const briefingsModule = {
  routes: async () => [(await import('./routes.ts')).briefingRoutes],
  workerTasks: async () => [(await import('./worker-tasks.ts')).briefingTasks],
} satisfies AppModule;
