import type { AppModule } from '../../platform/module.ts';

export const previewModule = {
  routes: async () => [(await import('./routes.ts')).previewRoutes],
  commands: async () => [(await import('./commands.ts')).addInspectCommands],
  workerTasks: async () => [(await import('./worker-tasks.ts')).previewTasks],
} satisfies AppModule;
