import type { AppModule } from '../../platform/module.ts';

export const uploadsModule = {
  routes: async () => [(await import('./routes.ts')).uploadRoutes],
  commands: async () => [(await import('./commands.ts')).addUploadCommands],
  jobs: async () => [(await import('./jobs.ts')).createUploadJobs],
} satisfies AppModule;
