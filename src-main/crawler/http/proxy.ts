import type { Socket } from 'node:net';
import type { Dispatcher } from 'undici';
import { ProblemError } from '../../shared/problem.ts';
import { getAuthority, getPort } from '../model/proxy.ts';
import { SECOND } from '../../shared/units.ts';
import { createSocketClient, getBareHost, openSocket } from './connection.ts';
import type { ProxyServer } from './proxy-config.ts';

// undici's ProxyAgent raises the same errors for the proxy's connection as for the publisher's, and its SOCKS5
// agent ignores `maxHeaderSize`. Connecting step by step shows which of the two failed.

type Headers = Dispatcher.ResponseData['headers'];

export interface Connection {
  dispatcher: Dispatcher;
  /** Set for a forward proxy: returns the error if a response is the proxy's own and not the publisher's. */
  findProxyError?: (status: number, headers: Headers) => ProblemError | undefined;
}

/** Applies where a fallback follows, and leaves time for it within the shortest request timeout. */
const FALLBACK_TIMEOUT_MS = 3 * SECOND;

function createUnreachableError({ authority }: ProxyServer, error: unknown): ProblemError {
  const { code, name } = error as NodeJS.ErrnoException;
  return new ProblemError('proxyUnreachable', {
    proxy: authority,
    detail: typeof code === 'string' ? code : name,
  });
}

const createUpstreamError = (proxy: ProxyServer, url: URL, detail: string): ProblemError =>
  new ProblemError('unreachableViaProxy', { proxy: proxy.authority, host: url.hostname, detail });

function reportChallenge(proxy: ProxyServer): ProblemError {
  proxy.onChallenge();
  return new ProblemError('proxyLoginRequired', { proxy: proxy.authority });
}

/** Classifies an error response that an HTTP proxy generated. */
function createStatusError(proxy: ProxyServer, url: URL, status: number, headers: Headers): ProblemError {
  const params = { proxy: proxy.authority };
  if (status >= 500) return createUpstreamError(proxy, url, `HTTP ${status}`);
  if (status !== 407) return new ProblemError('proxyRefused', params);
  const offersBasic = /(?:^|,)\s*basic\b/i.test(String(headers['proxy-authenticate'] ?? 'Basic'));
  return offersBasic ? reportChallenge(proxy) : new ProblemError('proxyLoginUnsupported', params);
}

/** A forward proxy marks its own errors with `Proxy-Status` (RFC 9209) or Squid's header. A pause is always obeyed. */
function isProxyResponse(status: number, headers: Headers): boolean {
  if (status === 407) return true;
  const isMarked = 'x-squid-error' in headers || /;\s*error=/.test(String(headers['proxy-status']));
  return isMarked && (status === 403 || status >= 500) && !('retry-after' in headers);
}

function getAuthorizationHeader({ credentials }: ProxyServer): Record<string, string> {
  if (!credentials) return {};
  const token = Buffer.from(`${credentials.username}:${credentials.password}`).toString('base64');
  return { 'proxy-authorization': `Basic ${token}` };
}

async function openHttpTunnel(
  proxy: ProxyServer,
  socket: Socket,
  url: URL,
  signal: AbortSignal,
): Promise<void> {
  const client = await createSocketClient(proxy.url.origin, socket);
  const authority = getAuthority(url);
  const { statusCode, headers } = await client
    .connect({
      path: authority,
      headers: { host: authority, ...getAuthorizationHeader(proxy) },
      signal,
    })
    .catch((error: unknown) => {
      throw signal.aborted
        ? createUpstreamError(proxy, url, 'ETIMEDOUT')
        : createUnreachableError(proxy, error);
    })
    .finally(() => client.destroy());
  if (statusCode >= 300) throw createStatusError(proxy, url, statusCode, headers);
}

async function openSocksTunnel(
  proxy: ProxyServer,
  socket: Socket,
  url: URL,
  signal: AbortSignal,
): Promise<void> {
  const { SocksClient } = await import('socks');
  try {
    await SocksClient.createConnection({
      command: 'connect',
      existing_socket: socket,
      destination: { host: getBareHost(url), port: getPort(url) },
      proxy: {
        host: getBareHost(proxy.url),
        port: getPort(proxy.url),
        type: proxy.url.protocol.startsWith('socks4') ? 4 : 5,
        userId: proxy.credentials?.username,
        password: proxy.credentials?.password,
      },
    });
  } catch (error) {
    // The library's error has no code, and holds the password in `options`, so it is never passed on.
    const { message } = error as Error;
    const reply = signal.aborted ? 'ETIMEDOUT' : /rejected connection - \(?(\w+)/.exec(message)?.[1];
    const params = { proxy: proxy.authority };
    if (/authentication/i.test(message)) throw reportChallenge(proxy);
    if (reply === 'NotAllowed') throw new ProblemError('proxyRefused', params);
    throw reply
      ? createUpstreamError(proxy, url, reply)
      : new ProblemError('proxyUnreachable', { ...params, detail: message });
  }
}

/** Plain HTTP is sent in absolute form (RFC 9112, 3.2.2), since proxies commonly allow CONNECT to port 443 only. */
async function createForwardConnection(proxy: ProxyServer, socket: Socket, url: URL): Promise<Connection> {
  const client = await createSocketClient(proxy.url.origin, socket);
  const proxyHeaders = { host: url.host, ...getAuthorizationHeader(proxy) };
  return {
    dispatcher: client.compose((dispatch) => (options, handler) => {
      const headers = { ...(options.headers as Record<string, string>), ...proxyHeaders };
      return dispatch(
        { ...options, origin: proxy.url.origin, path: url.origin + options.path, headers },
        handler,
      );
    }),
    findProxyError: (status, headers) =>
      isProxyResponse(status, headers) ? createStatusError(proxy, url, status, headers) : undefined,
  };
}

/**
 * Connects to `url` through `proxy`; aborting `signal` closes the socket. Throws `proxyUnreachable` only if the
 * proxy itself cannot be used, in which case nothing was sent to the publisher.
 */
export async function connectViaProxy(
  proxy: ProxyServer,
  url: URL,
  signal: AbortSignal,
  hasFallback: boolean,
): Promise<Connection> {
  const connectSignal = hasFallback
    ? AbortSignal.any([signal, AbortSignal.timeout(FALLBACK_TIMEOUT_MS)])
    : signal;
  const socket = await openSocket(proxy.url, connectSignal).catch((error: unknown) => {
    throw createUnreachableError(proxy, error);
  });
  signal.addEventListener('abort', () => socket.destroy());
  const isSocks = proxy.url.protocol.startsWith('socks');
  if (!isSocks && url.protocol === 'http:') return createForwardConnection(proxy, socket, url);
  try {
    await (isSocks ? openSocksTunnel : openHttpTunnel)(proxy, socket, url, signal);
    return { dispatcher: await createSocketClient(url.origin, await openSocket(url, signal, socket)) };
  } catch (error) {
    socket.destroy();
    throw error;
  }
}
