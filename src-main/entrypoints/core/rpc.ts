import type { MessagePort, Transferable, Worker } from 'node:worker_threads';
import { createBirpc, type BirpcReturn } from 'birpc';
import { ProblemError, toProblem, type Problem } from '../../shared/problem.ts';

/** Returns the request and response bodies among the arguments or the result in `message`. */
function listBodies(message: object): Transferable[] {
  return Object.values(message)
    .flat()
    .map((value) => value?.body)
    .filter((body) => body instanceof ArrayBuffer || body instanceof ReadableStream) as Transferable[];
}

/**
 * Exposes `functions` to the thread at the other end of `port`, and returns that thread's functions. Bodies are
 * transferred, not copied. An error would lose its properties between threads, so it is sent as a `Problem`.
 */
export function connectThread<Remote extends object, Local extends object>(
  port: MessagePort | Worker,
  functions: Local,
): BirpcReturn<Remote, Local> {
  return createBirpc<Remote, Local>(functions, {
    post: (message) => port.postMessage(message, listBodies(message)),
    on: (listener) => void port.on('message', listener),
    timeout: -1,
    resolver:
      (_name, localFunction) =>
      (...args) =>
        Promise.try(localFunction, ...args).catch((error: unknown) => Promise.reject(toProblem(error))),
    onRequest: (request, send) =>
      send(request).catch((failure: Problem | Error) => {
        throw failure instanceof Error ? failure : new ProblemError(failure.code, failure.params);
      }),
  });
}
