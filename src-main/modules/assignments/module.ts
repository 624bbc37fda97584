import type { AppModule } from '../../platform/module.ts';

export const assignmentsModule = {
  routes: async () => [(await import('./routes.ts')).assignmentRoutes],
  undoHandlers: async () => [(await import('./service.ts')).assignmentUndo],
} satisfies AppModule;
