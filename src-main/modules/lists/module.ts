import type { AppModule } from '../../platform/module.ts';

export const listsModule = {
  workerTasks: async () => [(await import('./worker-tasks.ts')).listTasks],
} satisfies AppModule;
