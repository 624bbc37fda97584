import type { AppModule } from '../../platform/module.ts';

export const healthModule = {
  routes: async () => [(await import('./routes.ts')).healthRoutes],
  undoHandlers: async () => [(await import('./undo.ts')).sourceWarningUndo],
  importHooks: async () => [(await import('./activity.ts')).recordActivity],
} satisfies AppModule;
