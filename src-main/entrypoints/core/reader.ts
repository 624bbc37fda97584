// The reader thread: lists, counts, search and the renderer's files, on a read-only connection.
import { setMaxListeners } from 'node:events';
import { createReaderContext } from '../../app-reader.ts';
import { RENDERER_DIR } from '../../platform/environment.ts';
import type { MessageHandler } from './dispatch.ts';
import { createMessageHandler } from './handler.ts';
import { connectToMainThread } from './thread-context.ts';

const shutdownController = new AbortController();
setMaxListeners(0, shutdownController.signal);
let handleMessage: MessageHandler;

const readerFunctions = {
  open(): void {
    handleMessage = createMessageHandler(
      createReaderContext(options, shutdownController.signal),
      RENDERER_DIR,
    );
  },
  handleMessage: ((request, caller) => handleMessage(request, caller)) satisfies MessageHandler,
  close: (): void => shutdownController.abort(),
};

export type ReaderFunctions = typeof readerFunctions;

const options = connectToMainThread(readerFunctions);
