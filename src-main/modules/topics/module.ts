import type { AppModule } from '../../platform/module.ts';

export const topicsModule = {
  routes: async () => [(await import('./routes.ts')).topicRoutes],
  commands: async () => [(await import('./commands.ts')).addTopicsCommand],
  jobs: async () => [(await import('./jobs.ts')).createTopicJobs],
  undoHandlers: async () => [(await import('./editing.ts')).topicUndo],
  importHooks: async () => [(await import('./import-hook.ts')).requestClusteringOfAddedStories],
  workerTasks: async () => [(await import('./worker-tasks.ts')).topicTasks],
} satisfies AppModule;
