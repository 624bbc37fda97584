import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { BirpcReturn } from 'birpc';
import type { ProxyChoice, ProxyCredentialService } from '../../crawler/model/proxy.ts';
import type { Core, SystemServices } from './core.ts';
import { createDispatcher } from './dispatch.ts';
import type { ReaderFunctions } from './reader.ts';
import { connectThread } from './rpc.ts';
import type { WriterFunctions } from './writer.ts';

export interface ThreadData {
  dataDir: string;
  hasSystemProxy: boolean;
}

export interface MainThreadFunctions {
  isOnline(): boolean;
  resolveProxy(url: string): Promise<ProxyChoice[]> | undefined;
  callProxyCredentials(method: keyof ProxyCredentialService, args: unknown[]): unknown;
}

export interface CoreThreadOptions {
  dataDir: string;
  /** The directory of the built `writer.js` and `reader.js`. */
  buildDirectory: string;
  system: SystemServices;
  /** Called if a thread of the running core ends, as when it runs out of memory. The core is then unusable. */
  onCrash: (error: Error) => void;
}

interface Thread<Functions extends object> {
  worker: Worker;
  remote: BirpcReturn<Functions, MainThreadFunctions>;
}

function startThread<Functions extends object>(
  fileName: string,
  { dataDir, buildDirectory, system }: CoreThreadOptions,
): Thread<Functions> {
  const { isOnline, resolveProxy, proxyCredentials } = system;
  const workerData: ThreadData = { dataDir, hasSystemProxy: resolveProxy !== undefined };
  const worker = new Worker(join(buildDirectory, fileName), { workerData });
  const remote = connectThread<Functions, MainThreadFunctions>(worker, {
    isOnline,
    resolveProxy: (url) => resolveProxy?.(url),
    callProxyCredentials: (method, args) => Reflect.apply(proxyCredentials[method], proxyCredentials, args),
  });
  worker.on('error', (error: Error) => remote.$close(error)).on('exit', () => remote.$close());
  return { worker, remote };
}

/** Starts the writer and reader threads, and opens the database. The calling thread only forwards requests. */
export async function startCoreThreads(options: CoreThreadOptions): Promise<Core> {
  const writer = startThread<WriterFunctions>('writer.js', options);
  const reader = startThread<ReaderFunctions>('reader.js', options);
  const workers = [writer.worker, reader.worker];
  const terminate = (): Promise<unknown> => Promise.all(workers.map((worker) => worker.terminate()));
  try {
    // The writer creates or migrates the database.
    await writer.remote.open();
    await reader.remote.open();
  } catch (error) {
    await terminate();
    throw error;
  }
  let isClosing = false;
  for (const worker of workers) {
    // `once` rejects with the thread's error.
    void once(worker, 'exit')
      .then(
        ([exitCode]) => new Error(`A core thread exited with code ${exitCode}`),
        (error: Error) => error,
      )
      .then((error) => isClosing || options.onCrash(error));
  }

  return {
    handleRequest: createDispatcher(reader.remote.handleMessage, writer.remote.handleMessage),
    getInfo: writer.remote.getInfo,
    startScheduler: writer.remote.startScheduler,
    wake: writer.remote.wake,
    finishJobs: writer.remote.finishJobs,
    async close() {
      isClosing = true;
      try {
        // The last connection to close removes the write-ahead log, which a read-only one cannot do.
        for (const { remote } of [reader, writer]) if (!remote.$closed) await remote.close();
      } finally {
        await terminate();
      }
    },
  };
}
