import type { AppModule } from '../../platform/module.ts';

export const feedsModule = {
  workerTasks: async () => [(await import('./worker-tasks.ts')).feedTasks],
} satisfies AppModule;
