import { once } from 'node:events';
import net, { type Socket } from 'node:net';
import tls from 'node:tls';
import type { Client } from 'undici';
import { getPort } from '../model/proxy.ts';

// HTTP/2 resends refused streams, and a reused socket can be reset under a request. Either way the
// publisher would see something other than the one request in the ledger, so each has its own connection.
export const SINGLE_REQUEST_OPTIONS = { allowH2: false, pipelining: 0, maxHeaderSize: 65_536 };

let undici: Promise<typeof import('undici')> | undefined;

/** Imported by the first request: loading undici takes some 40 ms, and most commands send none. */
export const loadUndici = (): Promise<typeof import('undici')> => (undici ??= import('undici'));

/** The host of `url` without the brackets of an IPv6 literal. */
export const getBareHost = (url: URL): string => url.hostname.replace(/^\[|\]$/g, '');

/** Connects to `url`, with TLS if it is `https:`, inside `tunnel` if given. Destroys the socket if `signal` aborts first. */
export async function openSocket(url: URL, signal: AbortSignal, tunnel?: Socket): Promise<Socket> {
  const host = getBareHost(url);
  const options = { host, port: getPort(url) };
  const isSecure = url.protocol === 'https:';
  if (tunnel && !isSecure) return tunnel;
  const socket = isSecure
    ? tls.connect({
        ...options,
        socket: tunnel,
        servername: net.isIP(host) ? undefined : host,
        ALPNProtocols: ['http/1.1'],
      })
    : net.connect(options);
  // An error between two owners of the socket would be an uncaught exception.
  socket.on('error', () => undefined);
  try {
    await once(socket, isSecure ? 'secureConnect' : 'connect', { signal });
    return socket;
  } catch (error) {
    socket.destroy();
    throw signal.aborted ? signal.reason : error;
  }
}

/** A client for one request on `socket`, which is already connected. */
export async function createSocketClient(origin: string, socket: Socket): Promise<Client> {
  const { Client } = await loadUndici();
  return new Client(origin, {
    ...SINGLE_REQUEST_OPTIONS,
    connect: (_options, done) => process.nextTick(done, null, socket),
  });
}
