import type { AppModule } from '../../platform/module.ts';

export const settingsModule = {
  routes: async () => [(await import('./routes.ts')).systemRoutes],
  commands: async () => [(await import('./commands.ts')).addConfigCommands],
} satisfies AppModule;
