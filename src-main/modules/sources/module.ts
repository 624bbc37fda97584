import type { AppModule } from '../../platform/module.ts';

export const sourcesModule = {
  routes: async () => [
    (await import('./routes.ts')).sourceRoutes,
    (await import('./crawl-routes.ts')).crawlRoutes,
  ],
  commands: async () => [
    (await import('./commands.ts')).addSourceCommands,
    (await import('./crawl-command.ts')).addCrawlCommand,
  ],
  undoHandlers: async () => [(await import('./undo.ts')).sourceUndo],
  workerTasks: async () => [(await import('./worker-tasks.ts')).sourceTasks],
} satisfies AppModule;
