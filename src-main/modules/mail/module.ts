import type { AppModule } from '../../platform/module.ts';

export const mailModule = {
  routes: async () => [(await import('./routes.ts')).mailRoutes],
  commands: async () => [(await import('./commands.ts')).addMailCommands],
} satisfies AppModule;
