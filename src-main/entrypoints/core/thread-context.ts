import { parentPort, workerData } from 'node:worker_threads';
import type { AppOptions } from '../../app.ts';
import type { ProxyCredentialService } from '../../crawler/model/proxy.ts';
import { createProductionOptions } from '../../platform/environment.ts';
import { connectThread } from './rpc.ts';
import type { MainThreadFunctions, ThreadData } from './threads.ts';

/** Exposes `functions` to the main thread, and returns app options whose system services call that thread. */
export function connectToMainThread(functions: object): AppOptions {
  if (!parentPort) throw new Error('connectToMainThread was called on the main thread');
  const { dataDir, hasSystemProxy } = workerData as ThreadData;
  const options = createProductionOptions(dataDir);
  // An uncaught exception would end the thread, and with it the app.
  process.on('uncaughtException', (err) => options.log.error({ err }, 'uncaught exception'));
  const mainThread = connectThread<MainThreadFunctions, object>(parentPort, functions);
  const proxyCredentials = new Proxy({} as ProxyCredentialService, {
    get:
      (_target, method: keyof ProxyCredentialService) =>
      (...args: unknown[]) =>
        mainThread.callProxyCredentials(method, args),
  });
  return {
    ...options,
    proxyCredentials,
    isOnline: mainThread.isOnline,
    ...(hasSystemProxy && { resolveProxy: mainThread.resolveProxy }),
  };
}
