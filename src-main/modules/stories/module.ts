import type { AppModule } from '../../platform/module.ts';

export const storiesModule = {
  routes: async () => [(await import('./routes.ts')).newsRoutes],
  jobs: async () => [(await import('./jobs.ts')).createStoryJobs],
  async undoHandlers() {
    const { verdictUndo, readUndo } = await import('./undo.ts');
    return [verdictUndo, readUndo];
  },
  sourceHooks: async () => [(await import('./source-hooks.ts')).storySourceHooks],
} satisfies AppModule;
