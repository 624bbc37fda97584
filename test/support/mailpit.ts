import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { findFreePort } from '../../scripts/free-port.ts';
import { getTestServerPath } from '../../scripts/test-servers.ts';
import { createTempDirectory } from './app.ts';

/** Starts Mailpit, a real SMTP server, on loopback. `login` makes it require `user:password`. */
export async function startMailpit({ args = [] as string[], login = '' } = {}) {
  const [port, httpPort] = [await findFreePort(), await findFreePort()];
  const child = spawn(
    getTestServerPath('mailpit'),
    [
      `--smtp=127.0.0.1:${port}`,
      `--listen=127.0.0.1:${httpPort}`,
      `--database=${join(createTempDirectory(), 'mailpit.db')}`,
      '--disable-version-check',
      '--smtp-disable-rdns',
      '--smtp-strict-rfc-headers',
      ...args,
    ],
    { env: login ? { MP_SMTP_AUTH: login } : {}, stdio: 'ignore' },
  );
  const exit = once(child, 'exit');
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await exit;
  });
  const requestJson = async (path: string) =>
    (await fetch(`http://127.0.0.1:${httpPort}/api/v1${path}`)).json();
  await vi.waitFor(() => requestJson('/messages'), { timeout: 30_000, interval: 50 });
  return {
    port,
    /** Settings for a plain connection to this server. */
    settings: { host: '127.0.0.1', port, security: 'none', sender: 'desk@post.example' } as const,
    /** Returns the parsed messages with their raw headers, oldest first. */
    listMessages: async () => {
      const { messages } = await requestJson('/messages');
      return Promise.all(
        messages.toReversed().map(async ({ ID }) => ({
          ...(await requestJson(`/message/${ID}`)),
          headers: await requestJson(`/message/${ID}/headers`),
        })),
      );
    },
  };
}
