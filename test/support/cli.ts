import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { ROOT, createTempDirectory } from './app.ts';

export const COMMAND = join(ROOT, 'bin/copytaster.js');

export function createCommandEnv(dataDir: string, overrides: Record<string, string> = {}) {
  return {
    PATH: process.env['PATH'],
    LANG: 'en_GB.UTF-8',
    COPYTASTER_DATA: dataDir,
    COPYTASTER_ALLOW_PRIVATE: '127.0.0.0/8',
    ...overrides,
  };
}

/** Runs the built CLI in a child process, by default on a new database. It uses real DNS, so pass only `127.0.0.1`. */
export function createCliRunner(dataDir = createTempDirectory(), env: Record<string, string> = {}) {
  const runCommand = (...args: string[]) =>
    new Promise<{ status: number; stdout: string; stderr: string }>((resolve) =>
      execFile(
        process.execPath,
        [COMMAND, ...args],
        { env: createCommandEnv(dataDir, env) },
        (error, stdout, stderr) => resolve({ status: Number(error?.code ?? 0), stdout, stderr }),
      ),
    );
  const runJson = async (...args: string[]) =>
    (await runCommand(...args, '--json')).stdout
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  return { dataDir, runCommand, runJson };
}
