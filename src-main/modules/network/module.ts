import type { AppModule } from '../../platform/module.ts';

export const networkModule = {
  routes: async () => [(await import('./routes.ts')).networkRoutes],
} satisfies AppModule;
