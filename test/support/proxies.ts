import { once } from 'node:events';
import { createServer as createHttpServer, request as sendRequest, type IncomingMessage } from 'node:http';
import { connect, createServer, type AddressInfo, type Server, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

/** Loopback proxies. Whatever the requested host, they connect only to 127.0.0.1. */

interface ProxyOptions {
  /** `username:password`, if the proxy requires authentication. */
  credentials?: string;
}

interface TestProxy {
  /** `host:port` */
  authority: string;
  /** The target of each request, authenticated or not. */
  targets: string[];
}

/** Starts `server` on loopback until the test ends, and returns its `host:port`. */
export async function listenOnLoopback(server: Server): Promise<string> {
  const sockets = new Set<Socket>();
  server.on('connection', (socket: Socket) => sockets.add(socket.on('error', () => {})));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return `127.0.0.1:${(server.address() as AddressInfo).port}`;
}

function pipeToPort(socket: Socket, port: number): void {
  socket.pipe(connect(port, '127.0.0.1').on('error', () => socket.destroy())).pipe(socket);
}

export async function startHttpProxy({ credentials }: ProxyOptions = {}): Promise<TestProxy> {
  const targets: string[] = [];
  const isAuthorized = ({ url = '', headers }: IncomingMessage): boolean => {
    targets.push(url);
    return (
      !credentials ||
      headers['proxy-authorization'] === `Basic ${Buffer.from(credentials).toString('base64')}`
    );
  };
  const server = createHttpServer((request, response) => {
    if (!isAuthorized(request))
      return void response.writeHead(407, { 'proxy-authenticate': 'Basic realm="office"' }).end();
    const { port, pathname, search } = new URL(request.url!);
    const { 'proxy-authorization': _, ...headers } = request.headers;
    sendRequest({ host: '127.0.0.1', port, path: pathname + search, headers }, (upstream) =>
      upstream.pipe(response.writeHead(upstream.statusCode!, upstream.headers)),
    )
      .on('error', () => response.destroy())
      .end();
  }).on('connect', (request, socket: Socket) => {
    if (!isAuthorized(request))
      return void socket.end('HTTP/1.1 407 Login\r\nProxy-Authenticate: Basic\r\n\r\n');
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    pipeToPort(socket, Number(request.url!.split(':').at(-1)));
  });
  return { targets, authority: await listenOnLoopback(server) };
}

/** RFC 1928 and RFC 1929. A `replyCode` other than 0 rejects every connection. */
export async function startSocksProxy({
  credentials,
  replyCode = 0,
}: ProxyOptions & { replyCode?: number } = {}): Promise<TestProxy> {
  const targets: string[] = [];
  async function handleConnection(socket: Socket): Promise<void> {
    const readMessage = async (): Promise<Buffer> => (await once(socket, 'data'))[0];
    const method = credentials ? 2 : 0;
    if (!(await readMessage()).subarray(2).includes(method)) return void socket.end(Buffer.of(5, 0xff));
    socket.write(Buffer.of(5, method));
    if (credentials) {
      const message = await readMessage();
      const usernameEnd = 2 + message[1]!;
      const received = `${message.toString('utf8', 2, usernameEnd)}:${message.toString('utf8', usernameEnd + 1)}`;
      if (received !== credentials) return void socket.end(Buffer.of(1, 1));
      socket.write(Buffer.of(1, 0));
    }
    const request = await readMessage();
    const port = request.readUInt16BE(request.length - 2);
    const host = request[3] === 3 ? request.subarray(5, -2).toString() : request.subarray(4, -2).join('.');
    targets.push(`${host}:${port}`);
    socket.write(Buffer.of(5, replyCode, 0, 1, 0, 0, 0, 0, 0, 0));
    if (replyCode === 0) pipeToPort(socket, port);
  }
  const server = createServer((socket) => void handleConnection(socket).catch(() => {}));
  return { targets, authority: await listenOnLoopback(server) };
}

/** Starts a proxy that sends `response` to every request, or never responds if it is undefined. */
export function startFixedResponseProxy(response?: string): Promise<string> {
  return listenOnLoopback(
    createServer((socket) => socket.once('data', () => response !== undefined && socket.end(response))),
  );
}

/** The `host:port` of a server that this test started and then closed. */
export async function getClosedAuthority(): Promise<string> {
  const server = createServer();
  const authority = await listenOnLoopback(server);
  await once(server.close(), 'close');
  return authority;
}
