import type { AppModule } from '../../platform/module.ts';

export const notificationsModule = {
  routes: async () => [(await import('./routes.ts')).notificationRoutes],
  commands: async () => [(await import('./commands.ts')).addNotificationCommands],
  jobs: async () => [(await import('./jobs.ts')).createNotificationJobs],
  importHooks: async () => [(await import('./triggers/documents.ts')).enqueueDocumentChanges],
} satisfies AppModule;
