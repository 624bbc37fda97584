import type { AppModule } from '../../platform/module.ts';

export const backupsModule = {
  routes: async () => [(await import('./routes.ts')).backupRoutes],
  commands: async () => [(await import('./commands.ts')).addBackupCommands],
  jobs: async () => [(await import('./jobs.ts')).createBackupJobs],
  workerTasks: async () => [(await import('./worker-tasks.ts')).backupTasks],
} satisfies AppModule;
