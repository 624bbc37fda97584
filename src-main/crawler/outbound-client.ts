import type { Socket } from 'node:net';
import type { AddressGuard } from '../shared/private-address.ts';
import { MEGABYTE } from '../shared/units.ts';
import { sendRequest, type Exchange, type ExchangeRequest } from './http/exchange.ts';
import { createRouteResolver, type NetworkEnvironment, type Route } from './http/route.ts';
import { openGuardedSocket } from './http/guarded-socket.ts';
import { classifyFailure, type Failure } from './http/failures.ts';
import { VERSION } from './model/identity.ts';

export { classifyFailure, type Failure };
export { getRetryAfterMs, isRedirect, isSuccess } from './responses.ts';

export interface OutboundRequest extends Pick<ExchangeRequest, 'url' | 'headers' | 'timeoutMs' | 'signal'> {
  body: string;
}

/**
 * Network access to the newsroom's own services, such as webhooks and its mail server. The private-address guard
 * applies at connect time and no redirect is followed. Publishers are reached only through `PolicyClient`.
 */
export class OutboundClient {
  readonly #system: NetworkEnvironment;
  readonly #getAddressGuard: () => AddressGuard;
  readonly #resolveRoute: (url: URL) => Promise<Route>;

  constructor(getAddressGuard: () => AddressGuard, system: NetworkEnvironment) {
    this.#system = system;
    this.#getAddressGuard = getAddressGuard;
    this.#resolveRoute = createRouteResolver(system, getAddressGuard);
  }

  /** Sends one POST request, through the system proxy if there is one. Never rejects. */
  async post(request: OutboundRequest): Promise<Exchange> {
    const { hostname } = request.url;
    if (!this.#getAddressGuard().allowsHost(hostname)) {
      const problem = { code: 'privateAddress', params: { host: hostname } } as const;
      return { wireBytes: 0, status: null, failure: { problem, reach: 'unsent' } };
    }
    return sendRequest(await this.#resolveRoute(request.url), {
      ...request,
      headers: { 'user-agent': `Copytaster/${VERSION}`, ...request.headers },
      maxBytes: MEGABYTE,
      truncate: true,
      shouldReadBody: (status) => status >= 400,
    });
  }

  /** Opens a direct TCP connection, which is destroyed when `signal` aborts. */
  connect(host: string, port: number, signal: AbortSignal): Promise<Socket> {
    return openGuardedSocket(this.#system, this.#getAddressGuard(), { host, port, signal });
  }
}
