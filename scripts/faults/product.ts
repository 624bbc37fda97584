import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { createApp, type App, type AppOptions } from '../../src-main/app.ts';
import { createFileLog } from '../../src-main/platform/log.ts';
import type { Clock } from '../../src-main/shared/clock.ts';
import { ROOT } from '../checks.ts';
import { LOOPBACK_ONLY } from '../demo/loopback.ts';
import { BUILT_WORKER } from '../build.ts';

/** Creates an in-process app. */
export function createInProcessApp(dataDir: string, clock: Clock, overrides: Partial<AppOptions> = {}): App {
  return createApp({
    ...LOOPBACK_ONLY,
    dataDir,
    clock,
    log: createFileLog(dataDir),
    workerFile: BUILT_WORKER,
    ...overrides,
  });
}

/** Runs `rate` times faster than real time, in this process and its child processes (see preload.js). */
export class FastClock implements Clock {
  readonly rate: number;
  offset: number;

  constructor(rate = 10) {
    this.rate = rate;
    this.offset = Date.parse('2026-03-02T08:00:00Z') - Date.now() * rate;
  }

  now(): number {
    return Date.now() * this.rate + this.offset;
  }

  sleep(ms: number, signal?: AbortSignal): Promise<void> {
    return setTimeout(ms / this.rate, undefined, { signal });
  }
}

/** The server returned an error status. */
export class ApiError extends Error {}

/** The built `copytaster serve`, in a process of its own. */
export class ServerProcess {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #closed: Promise<unknown>;
  readonly #url: Promise<URL | undefined>;
  #stderr = '';

  /** `wrapper` is a command prefix that must `exec` its remaining arguments. */
  constructor(dataDir: string, clock: FastClock, wrapper: string[] = []) {
    const preload = new URL('preload.js', import.meta.url).href;
    const args = ['--import', preload, join(ROOT, 'bin/copytaster.js'), 'serve', '--port', '0', '--json'];
    const [command = '', ...rest] = [...wrapper, process.execPath, ...args];
    this.#child = spawn(command, rest, {
      env: {
        PATH: process.env['PATH'],
        COPYTASTER_DATA: dataDir,
        COPYTASTER_ALLOW_PRIVATE: '127.0.0.0/8',
        FAULTS_CLOCK: JSON.stringify(clock),
      },
    });
    this.#child.stderr.on('data', (text: Buffer) => (this.#stderr += text.toString()));
    this.#closed = once(this.#child, 'close');
    this.#url = Promise.race([
      once(createInterface(this.#child.stdout), 'line').then(([line]) => new URL(JSON.parse(line).url)),
      this.#closed.then(() => undefined),
    ]);
  }

  get pid(): number | undefined {
    return this.#child.pid;
  }

  async waitUntilReady(): Promise<URL> {
    const serverUrl = await this.#url;
    if (!serverUrl) throw new Error(`The server did not start: ${this.#stderr}`);
    return serverUrl;
  }

  /** Sends an API request as the renderer does. A resolved promise is the acknowledgement. */
  async request<ResponseBody>(
    method: 'GET' | 'POST' | 'PUT',
    path: string,
    body?: object,
  ): Promise<ResponseBody> {
    const { origin, searchParams } = await this.waitUntilReady();
    const response = await fetch(`${origin}/api/${path}`, {
      method,
      headers: { authorization: `Bearer ${searchParams.get('token')}`, 'content-type': 'application/json' },
      ...(body && { body: JSON.stringify(body) }),
    });
    const responseBody = await response.json();
    if (!response.ok) throw new ApiError(`${path} was refused: ${JSON.stringify(responseBody)}`);
    return responseBody;
  }

  async kill(): Promise<void> {
    this.#child.kill('SIGKILL');
    await this.#closed;
  }
}
