import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { generateToken } from '../../modules/accounts/secrets.ts';
import { ProblemError } from '../../shared/problem.ts';
import { MINUTE } from '../../shared/units.ts';
import type { Core } from '../core/core.ts';

/** Fixed, because browsers store preferences per origin, which includes the port. */
const DEFAULT_PORT = 4720;

export interface ServerOptions {
  host: string;
  /** Defaults to `DEFAULT_PORT`. A single-user server then falls back to a free port if that is in use. */
  port?: number | undefined;
}

export interface RunningServer {
  /** The URL to open. For a single-user server it includes the launch token. */
  url: string;
  close(): Promise<void>;
}

async function listen(server: Server, host: string, port: number): Promise<void> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new ProblemError('cannotListen', {
      port,
      detail: `${host}, ${(error as NodeJS.ErrnoException).code}`,
    });
  }
}

/** Listens on `host`, and forwards every request to `core`. */
export async function startServer(
  core: Pick<Core, 'handleRequest' | 'getInfo'>,
  { host, port }: ServerOptions,
): Promise<RunningServer> {
  const { isShared } = await core.getInfo();
  if (!isShared && !/^(?:localhost|127(?:\.\d+){3}|::1)$/.test(host))
    throw new ProblemError('loopbackOnly', { host });

  const launchToken = generateToken();
  const listener = getRequestListener(
    (request, { incoming }) =>
      core.handleRequest(request, { type: 'http', launchToken, peerIp: incoming.socket.remoteAddress }),
    { overrideGlobalObjects: false },
  );
  // Idle connections must be closed by the reverse proxy, or it may send a request on one that the server has closed.
  const server = createServer(
    { keepAliveTimeout: 3 * MINUTE },
    (request, response) => void listener(request, response),
  );
  await listen(server, host, port ?? DEFAULT_PORT).catch((error: unknown) => {
    if (port !== undefined || isShared) throw error;
    return listen(server, host, 0);
  });

  const origin = `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
  return {
    url: isShared ? `${origin}/` : `${origin}/?token=${launchToken}`,
    close: async () => {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
