import type { UnionToIntersection } from 'hono/utils/types';
import { toProblem, type Problem } from '../shared/problem.ts';
import { loadContributions, type Registered } from '../modules.ts';

const builtInTasks = {
  /** Does nothing: calling it starts a thread in advance. */
  warmUp: (): void => undefined,
};

/** If this type becomes circular, a route calls a task directly: call it from a service with a declared return type. */
export type Tasks = typeof builtInTasks & UnionToIntersection<Registered<'workerTasks'>>;

const loadingTasks: Promise<Tasks> = loadContributions('workerTasks').then((taskSets) =>
  Object.assign({}, builtInTasks, ...taskSets),
);

export interface WorkerCall {
  name: keyof Tasks;
  args: unknown[];
}

export type WorkerCallResult = { value: unknown } | { problem: Problem };

// PDF.js prefetches pages and leaves their rejections unhandled. That must not terminate the thread: each call reports
// its own error.
process.on('unhandledRejection', () => undefined);

/** A worker thread's entry point. Errors lose properties between threads, so problems are returned as values. */
export default async function runCalls(calls: WorkerCall[]): Promise<WorkerCallResult[]> {
  const tasks = await loadingTasks;
  const results: WorkerCallResult[] = [];
  for (const { name, args } of calls) {
    try {
      results.push({ value: await (tasks[name] as (...taskArgs: unknown[]) => unknown)(...args) });
    } catch (error) {
      results.push({ problem: toProblem(error) });
    }
  }
  return results;
}
