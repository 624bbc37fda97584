import type { AppModule } from '../../platform/module.ts';

export const signingModule = {
  routes: async () => [(await import('./routes.ts')).signingRoutes],
  anonymousRoutes: async () => [
    { path: '/.well-known', router: (await import('./routes.ts')).wellKnownRoutes },
  ],
  commands: async () => [(await import('./commands.ts')).addSigningCommands],
} satisfies AppModule;
