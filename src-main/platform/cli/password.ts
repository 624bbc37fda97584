import { createInterface } from 'node:readline';
import { ProblemError } from '../../shared/problem.ts';
import type { Terminal } from './terminal.ts';

/**
 * Prompts twice without echo on a TTY, else reads the first line of stdin. Never an argument, which other users could
 * read.
 */
export async function promptForPassword(terminal: Terminal): Promise<string> {
  const isInteractive = process.stdin.isTTY;
  // Without an `output` stream, readline does not echo.
  const reader = createInterface({ input: process.stdin, terminal: isInteractive, historySize: 0 });
  const lines = reader[Symbol.asyncIterator]();
  const readLine = async (prompt: string): Promise<string> => {
    if (isInteractive) terminal.printMessage(prompt);
    return ((await lines.next()).value ?? '').replace(/^\ufeff/, '');
  };
  try {
    const password = await readLine(terminal.t('accounts.typePassword'));
    if (isInteractive && password && password !== (await readLine(terminal.t('accounts.typePasswordAgain'))))
      throw new ProblemError('passwordsDiffer');
    return password;
  } finally {
    reader.close();
  }
}
