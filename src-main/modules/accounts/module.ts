import type { AppModule } from '../../platform/module.ts';

export const accountsModule = {
  routes: async () => [(await import('./routes.ts')).accountRoutes],
  anonymousRoutes: async () => [
    { path: '/api/session', router: (await import('./session-routes.ts')).sessionRoutes },
  ],
  commands: async () => [(await import('./commands.ts')).addAccountCommands],
} satisfies AppModule;
