// The core without its threads, for tests and demos, whose fake clock and resolver cannot be sent to a thread. Queries
// still run on the reader's connection and context.
import type { AppContext } from '../src-main/app-context.ts';
import { createReaderContext } from '../src-main/app-reader.ts';
import type { Core } from '../src-main/entrypoints/core/core.ts';
import { createDispatcher, type MessageHandler } from '../src-main/entrypoints/core/dispatch.ts';
import { createMessageHandler, getCoreInfo } from '../src-main/entrypoints/core/handler.ts';
import {
  startServer,
  type RunningServer,
  type ServerOptions,
} from '../src-main/entrypoints/server/server.ts';
import { LOOPBACK_ONLY } from './demo/loopback.ts';

/** Returns the reader's context for `app`. It closes with `app`. */
export function openReaderContext({
  dataDir,
  clock,
  log,
  signal,
  hostChecker,
  getAddressGuard,
}: AppContext): AppContext {
  const context = createReaderContext({ ...LOOPBACK_ONLY, dataDir, clock, log }, signal);
  return Object.assign(context, { hostChecker, getAddressGuard });
}

export function createInProcessCore(app: AppContext, rendererDirectory: string): Omit<Core, 'close'> {
  const reader: MessageHandler = createMessageHandler(openReaderContext(app), rendererDirectory);
  return {
    handleRequest: createDispatcher(reader, createMessageHandler(app, rendererDirectory)),
    getInfo: async () => getCoreInfo(app),
    startScheduler: async () => app.scheduler.start(),
    wake: async () => app.scheduler.wake(),
    finishJobs: () => app.jobs.catchUp(),
  };
}

export function serveApp(
  app: AppContext,
  { rendererDirectory, ...options }: ServerOptions & { rendererDirectory: string },
): Promise<RunningServer> {
  return startServer(createInProcessCore(app, rendererDirectory), options);
}
