import type { AppModule } from '../../platform/module.ts';

export const eventsModule = {
  routes: async () => [
    (await import('./routes.ts')).eventsRoutes,
    (await import('./towns/routes.ts')).townRoutes,
    (await import('./search/routes.ts')).eventSearchRoutes,
    (await import('./suggestions/routes.ts')).suggestionRoutes,
    (await import('./categories/routes.ts')).categoryRoutes,
    (await import('./standing-rules/routes.ts')).standingRuleRoutes,
  ],
  commands: async () => [
    (await import('./commands.ts')).addEventCommands,
    (await import('./towns/commands.ts')).addTownCommands,
  ],
  async undoHandlers() {
    const { eventUndo, venueUndo } = await import('./vetting/undo.ts');
    const { categoryUndo, mappingUndo } = await import('./categories/undo.ts');
    const { ruleUndo } = await import('./standing-rules/undo.ts');
    const { venueAcceptanceUndo, venueDismissalUndo } = await import('./suggestions/undo.ts');
    return [
      eventUndo,
      venueUndo,
      venueAcceptanceUndo,
      venueDismissalUndo,
      categoryUndo,
      mappingUndo,
      ruleUndo,
    ];
  },
  jobs: async () => [(await import('./jobs.ts')).createEventJobs],
  workerTasks: async () => [(await import('./worker-tasks.ts')).eventTasks],
  sourceHooks: async () => [(await import('./source-hooks.ts')).eventSourceHooks],
} satisfies AppModule;
