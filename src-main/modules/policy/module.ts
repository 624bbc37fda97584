import type { AppModule } from '../../platform/module.ts';

export const policyModule = {
  routes: async () => [(await import('./routes.ts')).policyRoutes],
  async commands() {
    const { addRobotsCommand, addDisclosureCommand } = await import('./commands.ts');
    return [addRobotsCommand, addDisclosureCommand];
  },
} satisfies AppModule;
