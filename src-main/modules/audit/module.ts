import type { AppModule } from '../../platform/module.ts';

export const auditModule = {
  routes: async () => [(await import('./routes.ts')).auditRoutes],
  commands: async () => [(await import('./commands.ts')).addAuditCommands],
  jobs: async () => [(await import('./jobs.ts')).createAuditJobs],
} satisfies AppModule;
