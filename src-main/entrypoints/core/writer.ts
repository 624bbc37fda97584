// The writer thread: the scheduler, the crawler, the background jobs and every request that changes something.
import { getPriority, setPriority } from 'node:os';
import { createApp, type App } from '../../app.ts';
import { keepWalShort } from '../../platform/database/write-ahead-log.ts';
import { RENDERER_DIR } from '../../platform/environment.ts';
import type { MessageHandler } from './dispatch.ts';
import { createMessageHandler, getCoreInfo } from './handler.ts';
import { connectToMainThread } from './thread-context.ts';

/** A user's change waits for the crawler's current commit, so commits are shorter than in a command. */
const MAX_BATCH_DURATION_MS = 10;
const NICENESS = 5;

let app: App;
let handleMessage: MessageHandler;

const writerFunctions = {
  open(): void {
    app = createApp(options);
    app.db.maxBatchDurationMs = MAX_BATCH_DURATION_MS;
    keepWalShort(app.db);
    handleMessage = createMessageHandler(app, RENDERER_DIR);
  },
  handleMessage: ((request, caller) => handleMessage(request, caller)) satisfies MessageHandler,
  getInfo: () => getCoreInfo(app),
  startScheduler(): void {
    // Gives the window and the reader priority when cores are scarce. Only Linux applies it to one thread.
    if (process.platform === 'linux') setPriority(Math.max(getPriority(), NICENESS));
    app.scheduler.start();
  },
  wake: (): void => app.scheduler.wake(),
  finishJobs: (): Promise<void> => app.jobs.catchUp(),
  close: (): Promise<void> => app.close(),
};

export type WriterFunctions = typeof writerFunctions;

const options = connectToMainThread(writerFunctions);
