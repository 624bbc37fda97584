import type { Command } from 'commander';
import type { AppContext } from '../app-context.ts';
import type { ImportHook } from '../modules/stories/import/import-hook.ts';
import type { AnonymousRoutes, Router } from './api/middleware.ts';
import type { BackgroundJob } from './jobs/job-runner.ts';
import type { UndoKey } from './undo/model.ts';
import type { UndoHandler } from './undo/record.ts';
import type { StoredTextFinder } from '../modules/articles/stored-text.ts';
import type { SourceHooks } from '../modules/sources/hooks.ts';

/** What a module can register, by extension point. */
export interface Contributions {
  /** Mounted under `/api`, for signed-in users. */
  routes: Router;
  anonymousRoutes: AnonymousRoutes;
  commands: (program: Command) => void;
  jobs: (context: AppContext) => BackgroundJob[];
  undoHandlers: UndoHandler<unknown, UndoKey>;
  /** Run in module order, in the transaction that stores a fetch. */
  importHooks: ImportHook;
  /** Run in module order, when a user adds, edits or removes a source. */
  sourceHooks: SourceHooks;
  storedTextFinders: StoredTextFinder;
  /** Functions by task name, for `workers.run` and `longJobs.run`. Arguments and results must be cloneable. */
  workerTasks: Record<string, (...args: never[]) => unknown>;
}

/** A tuple keeps each router's own type. In an array literal, TypeScript would merge them and lose routes. */
type NonEmptyList<Item> = [Item, ...Item[]];

/**
 * The contents of a `module.ts`: one loader per extension point. Every thread reads all of these files, so they have
 * no static value imports. A worker then loads no routes, and a command loads no parser.
 */
export type AppModule = {
  [Point in keyof Contributions]?: () => Promise<NonEmptyList<Contributions[Point]>>;
};
