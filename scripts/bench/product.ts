import assert from 'node:assert/strict';
import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import type { CrawlStatus } from '../../src-main/shared/status.ts';
import { ROOT } from '../checks.ts';

/** Reported by probe.js. CPU time and memory are since process start; blocking is since the previous report. */
export interface Usage {
  cpuMs: number;
  peakMegabytes: number;
  blockMs: number;
  /** The longest block in main-thread CPU time, which machine load does not inflate. */
  blockCpuMs: number;
}

function forkCommand(dataDir: string, args: string[]): ChildProcess & { stdout: Readable } {
  const child = fork(join(ROOT, 'bin/copytaster.js'), args, {
    execArgv: ['--import', import.meta.resolve('./probe.js')],
    env: { COPYTASTER_DATA: dataDir, COPYTASTER_ALLOW_PRIVATE: '127.0.0.0/8', LANG: 'en_GB.UTF-8' },
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  });
  const stop = (): void => void child.kill();
  process.once('exit', stop);
  return child.once('exit', () => process.off('exit', stop)) as ChildProcess & { stdout: Readable };
}

/** Runs the built CLI with `args` until it exits, and returns its resource usage and duration. */
export async function runCommand(dataDir: string, ...args: string[]): Promise<Usage & { ms: number }> {
  const startedAt = performance.now();
  const child = forkCommand(dataDir, args);
  child.stdout.resume();
  const [[usage], [status], stderrChunks] = await Promise.all([
    once(child, 'message'),
    once(child, 'exit'),
    child.stderr?.toArray(),
  ]);
  assert.equal(status, 0, `copytaster ${args.join(' ')}: ${stderrChunks?.join('')}`);
  return { ...usage, ms: performance.now() - startedAt };
}

export interface BenchServer {
  url: string;
  /** Sends a GET, or a POST if `body` is given. Returns parsed JSON for a JSON response, otherwise bytes. */
  request: <ResponseBody = unknown>(path: string, body?: object, method?: string) => Promise<ResponseBody>;
  /** Sends a session token with later requests, in place of the launch token. */
  useToken(token: string): void;
  getUsage(): Promise<Usage>;
  /** Starts measuring main-thread blocking, which costs some CPU time. */
  monitorBlocking(): void;
  /** Resolves when the current crawl has ended. */
  waitForCrawl(): Promise<void>;
}

/** Runs `copytaster serve` until `callback` settles. */
export async function withServer<Result>(
  dataDir: string,
  callback: (server: BenchServer) => Promise<Result>,
  port = '0',
): Promise<Result> {
  const child = forkCommand(dataDir, ['serve', '--port', port]);
  const exited = once(child, 'exit');
  const { value: url } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
  if (!url) assert.fail(`copytaster serve: ${(await child.stderr?.toArray())?.join('')}`);
  let authorization = `Bearer ${new URL(url).searchParams.get('token')}`;

  const request: BenchServer['request'] = async (path, body, method = body ? 'POST' : 'GET') => {
    const headers = { authorization, 'content-type': 'application/json' };
    const response = await fetch(new URL(`/api${path}`, url), {
      method,
      headers,
      body: JSON.stringify(body),
    });
    if (!response.ok) assert.fail(`${method} ${path}: ${await response.text()}`);
    return response.headers.get('content-type') === 'application/json' ? response.json() : response.bytes();
  };
  const usage = async (): Promise<Usage> => {
    child.send('report');
    return (await once(child, 'message'))[0];
  };
  const waitForCrawl = async (): Promise<void> => {
    while ((await request<CrawlStatus>('/status')).progress) await delay(50);
  };
  try {
    return await callback({
      url,
      request,
      useToken: (token) => void (authorization = `Bearer ${token}`),
      getUsage: usage,
      waitForCrawl,
      monitorBlocking: () => child.send('watch'),
    });
  } finally {
    child.kill();
    await exited;
  }
}
