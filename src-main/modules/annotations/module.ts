import type { AppModule } from '../../platform/module.ts';

export const annotationsModule = {
  routes: async () => [(await import('./routes.ts')).annotationRoutes],
  async undoHandlers() {
    const { noteUndo, tagUndo } = await import('./undo.ts');
    return [noteUndo, tagUndo];
  },
} satisfies AppModule;
