import type { AppModule } from '../../platform/module.ts';

export const watchlistsModule = {
  routes: async () => [(await import('./routes.ts')).watchlistsRoutes],
  undoHandlers: async () => [(await import('./undo.ts')).watchlistUndo],
  importHooks: async () => [(await import('./import-hook.ts')).matchAddedStories],
} satisfies AppModule;
