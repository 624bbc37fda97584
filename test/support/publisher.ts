import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import { isIP, type AddressInfo } from 'node:net';
import { onTestFinished } from 'vitest';

/** One entry of a publisher's request log. */
export interface LoggedRequest {
  path: string;
  headers: IncomingHttpHeaders;
  agent: string;
  startedAt: number;
  endedAt: number | undefined;
  status: number | undefined;
  hasItems?: boolean;
}

export interface Page {
  status?: number;
  headers?: Record<string, string>;
  body?: string | Uint8Array;
}

type RouteResponse = string | Page;
/** A handler that returns undefined has written the response itself, or leaves the request pending. */
export type Route =
  | RouteResponse
  | ((
      request: IncomingMessage,
      response: ServerResponse,
    ) => RouteResponse | void | Promise<RouteResponse | void>);

export type Publisher = Awaited<ReturnType<typeof startPublisher>>;

/**
 * Starts a loopback HTTP server that logs its requests. `host` is a loopback address or a name under `.localhost`,
 * which test apps and Chromium resolve to loopback. `routes` is mutable; any other path gives 404.
 */
export async function startPublisher(
  clock: { now(): number },
  host: string,
  routes: Record<string, Route> = {},
) {
  const requests: LoggedRequest[] = [];

  async function handleRequest(request: IncomingMessage, response: ServerResponse) {
    const { url: path = '', headers } = request;
    const loggedRequest: LoggedRequest = {
      path,
      headers,
      agent: headers['user-agent'] ?? '',
      startedAt: clock.now(),
      endedAt: undefined,
      status: undefined,
    };
    requests.push(loggedRequest);
    const recordEnd = () =>
      Object.assign(loggedRequest, {
        endedAt: loggedRequest.endedAt ?? clock.now(),
        status: response.statusCode,
      });
    response.on('finish', recordEnd).on('close', recordEnd);
    const route = routes[path] ?? routes[path.replace(/\?.*/, '')] ?? routes['*'] ?? { status: 404 };
    const routeResponse = typeof route === 'function' ? await route(request, response) : route;
    if (routeResponse === undefined) return;
    const page = typeof routeResponse === 'string' ? { body: routeResponse } : routeResponse;
    loggedRequest.hasItems = typeof page.body === 'string' && page.body.includes('<item>');
    response.sendDate = false;
    response.writeHead(page.status ?? 200, page.headers).end(page.body);
    recordEnd();
  }

  const server = createServer((request, response) => void handleRequest(request, response));
  const listen = (port: number) => once(server.listen(port, isIP(host) ? host : '127.0.0.1'), 'listening');
  const stop = async () => {
    if (!server.listening) return;
    server.close().closeAllConnections();
    await once(server, 'close');
  };
  await listen(0);
  onTestFinished(stop);
  const { port } = server.address() as AddressInfo;
  const origin = `http://${host}:${port}`;
  return {
    host,
    origin,
    routes,
    requests,
    url: (path = '/') => origin + path,
    listPaths: () => requests.map(({ path }) => path),
    stop,
    restart: () => listen(port),
  };
}

export const createRedirect = (location: string, status = 302): Page => ({ status, headers: { location } });

/** Returns the time from the end of each request to the start of the next. */
export function getRequestGaps(requests: LoggedRequest[]) {
  const sorted = requests.toSorted((a, b) => a.startedAt - b.startedAt);
  return sorted.slice(1).map((loggedRequest, index) => loggedRequest.startedAt - sorted[index]!.endedAt!);
}
