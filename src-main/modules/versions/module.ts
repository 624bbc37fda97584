import type { AppModule } from '../../platform/module.ts';

export const versionsModule = {
  routes: async () => [(await import('./routes.ts')).versionsRoutes],
  importHooks: async () => [(await import('./import-hook.ts')).recordVersions],
} satisfies AppModule;
