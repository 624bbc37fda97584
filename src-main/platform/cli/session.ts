import { readFile, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import type { App } from '../../app.ts';
import { ProblemError, toProblem } from '../../shared/problem.ts';
import { MEGABYTE } from '../../shared/units.ts';
import type { User } from '../../shared/user.ts';
import { getDefaultDataDirectory } from '../environment.ts';
import { Terminal } from './terminal.ts';

export interface Session {
  context: App;
  user: User;
  terminal: Terminal;
}

/** Runs a command that needs no database. On failure, prints the cause on one line and sets exit code 1. */
export async function withTerminal(
  command: Command,
  runCommand: (terminal: Terminal) => Promise<void>,
): Promise<void> {
  const terminal = new Terminal(command.optsWithGlobals()['json'] === true);
  try {
    await runCommand(terminal);
  } catch (error) {
    terminal.printMessage(terminal.describeProblem(toProblem(error)));
    process.exitCode = 1;
  }
}

export function resolveDataDirectory(command: Command): string {
  return resolve(command.optsWithGlobals()['data'] ?? getDefaultDataDirectory());
}

export interface SessionOptions {
  /** True for commands that run on a database that awaits recovery, and that manage backups themselves. */
  duringRecovery?: boolean;
}

export type SessionRunner = (
  options: SessionOptions & { dataDir: string; terminal: Terminal },
  runCommand: (session: Session) => Promise<void> | void,
) => Promise<void>;

let runSession: SessionRunner;

/** Called by the CLI entry point before it parses the arguments: only an entry point may create the app. */
export function setSessionRunner(runner: SessionRunner): void {
  runSession = runner;
}

/** Like `withTerminal`, for a command that needs the database. */
export function withAppContext(
  command: Command,
  runCommand: (session: Session) => Promise<void> | void,
  options: SessionOptions = {},
): Promise<void> {
  return withTerminal(command, (terminal) =>
    runSession({ ...options, dataDir: resolveDataDirectory(command), terminal }, runCommand),
  );
}

/** The highest download limit that the policy allows. */
const MAX_FILE_MEGABYTES = 200;

export async function readInputFile(file: string): Promise<Uint8Array> {
  const { size } = await stat(file).catch(() => ({ size: 0 }));
  if (size > MAX_FILE_MEGABYTES * MEGABYTE)
    throw new ProblemError('fileTooLarge', { megabytes: MAX_FILE_MEGABYTES });
  return readFile(file).catch((error: NodeJS.ErrnoException) => {
    throw new ProblemError(error.code === 'ENOENT' ? 'noSuchFile' : 'fileUnreadable', {
      file,
      detail: error.code ?? '',
    });
  });
}

export function parseInteger(text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

export interface LimitOption {
  limit?: number;
}

export const addLimitOption = (command: Command): Command =>
  command.option('--limit <n>', 'list at most this many', parseInteger);
