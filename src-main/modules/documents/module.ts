import type { AppModule } from '../../platform/module.ts';

export const documentsModule = {
  routes: async () => [(await import('./routes.ts')).documentsRoutes],
  storedTextFinders: async () => [(await import('./service.ts')).findDocumentText],
  workerTasks: async () => [(await import('./worker-tasks.ts')).documentTasks],
} satisfies AppModule;
