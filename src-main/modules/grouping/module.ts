import type { AppModule } from '../../platform/module.ts';

export const groupingModule = {
  routes: async () => [(await import('./routes.ts')).groupsRoutes],
  undoHandlers: async () => [(await import('./service.ts')).groupUndo],
  importHooks: async () => [(await import('./import-hook.ts')).groupAddedStories],
} satisfies AppModule;
