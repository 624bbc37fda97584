import { lookup as systemLookup, type LookupAddress } from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import tls from 'node:tls';
import type { buildConnector } from 'undici';
import type { AddressGuard } from '../../shared/private-address.ts';
import { ProblemError, toProblem } from '../../shared/problem.ts';
import type { ProxyChoice, ProxyCredentialProvider } from '../model/proxy.ts';
import { getBareHost, loadUndici, SINGLE_REQUEST_OPTIONS } from './connection.ts';
import { getEnvironmentProxy, loadProxyServer } from './proxy-config.ts';
import { connectViaProxy, type Connection } from './proxy.ts';

/** The operating system's network services. An entry point or a test may override them. */
export interface NetworkEnvironment {
  /** The proxy for a URL, or several in fallback order. Default: `HTTPS_PROXY` and related variables. */
  resolveProxy?: (url: string) => Promise<ProxyChoice | ProxyChoice[]> | ProxyChoice | ProxyChoice[];
  proxyCredentials?: ProxyCredentialProvider;
  lookup?: LookupFunction;
}

/** Opens the connection for one request, or throws the reason why it cannot. */
export type Route = (signal: AbortSignal) => Connection | Promise<Connection>;

export const needsLookup = (url: URL): boolean => !isIP(getBareHost(url));

export function lookUpAddresses(
  { lookup = systemLookup as LookupFunction }: NetworkEnvironment,
  host: string,
): Promise<LookupAddress[]> {
  return new Promise((resolve, reject) =>
    lookup(host, { all: true }, (error, found) =>
      error ? reject(error) : resolve(found as LookupAddress[]),
    ),
  );
}

/** Throws `privateAddress` if `guard` allows none of `found`. */
export function filterAllowedAddresses(
  guard: AddressGuard,
  host: string,
  found: LookupAddress[],
): LookupAddress[] {
  const addresses = found.filter(({ address }) => guard.allowsIp(address));
  if (addresses.length === 0) throw new ProblemError('privateAddress', { host });
  return addresses;
}

let hasSystemCertificates = false;

/** Offices that inspect traffic install their own root certificate in the system's store. */
export function trustSystemCertificates(): void {
  if (hasSystemCertificates) return;
  tls.setDefaultCACertificates([...tls.getCACertificates('default'), ...tls.getCACertificates('system')]);
  hasSystemCertificates = true;
}

export async function resolveProxies(
  { resolveProxy = getEnvironmentProxy }: NetworkEnvironment,
  url: URL,
): Promise<ProxyChoice[]> {
  return [await resolveProxy(url.href)].flat();
}

/** Returns a route that throws `error`, so that the failure is recorded like any other request's. */
const createFailingRoute =
  (error: unknown): Route =>
  () => {
    throw error;
  };

/** Uses `fallback` only if the proxy of `route` is unreachable. A refusal is never circumvented (P2). */
const addFallback =
  (route: Route, fallback: Route): Route =>
  async (signal) => {
    try {
      return await route(signal);
    } catch (error) {
      if (signal.aborted || !['proxyUnreachable', 'proxyInvalid'].includes(toProblem(error).code))
        throw error;
      return fallback(signal);
    }
  };

/**
 * Resolves the route to a URL, direct or through the system proxy, and blocks private IP addresses. Runs before the
 * request's timeout starts, because the system resolves only a few names concurrently.
 */
export function createRouteResolver(
  system: NetworkEnvironment,
  getAddressGuard: () => AddressGuard,
): (url: URL) => Promise<Route> {
  // Connections use only IP addresses that were checked, which prevents DNS rebinding.
  const checkedAddresses = new Map<string, LookupAddress[]>();
  let connect: buildConnector.connector | undefined;

  async function createDirectRoute(
    url: URL,
    addresses: Promise<LookupAddress[] | undefined>,
  ): Promise<Route> {
    const [{ buildConnector, Client }, found] = await Promise.all([loadUndici(), addresses]);
    connect ??= buildConnector({
      allowH2: false,
      autoSelectFamily: true,
      lookup: (host, _options, done) => process.nextTick(done, null, checkedAddresses.get(host)),
    });
    return () => {
      if (found)
        checkedAddresses.set(url.hostname, filterAllowedAddresses(getAddressGuard(), url.hostname, found));
      return { dispatcher: new Client(url.origin, { ...SINGLE_REQUEST_OPTIONS, connect }) };
    };
  }

  /** A proxy resolves names itself, so only a name that resolves locally to a private IP address can be refused. */
  async function createProxyRoute(
    proxyUrl: string,
    url: URL,
    addresses: Promise<LookupAddress[] | undefined>,
    hasFallback: boolean,
  ): Promise<Route> {
    const [found, proxy] = await Promise.all([
      addresses.catch(() => undefined),
      loadProxyServer(proxyUrl, url.host, system.proxyCredentials),
      loadUndici(),
    ]);
    return (signal) => {
      // The proxy may pick any of the name's addresses.
      if (found && filterAllowedAddresses(getAddressGuard(), url.hostname, found).length < found.length)
        throw new ProblemError('privateAddress', { host: url.hostname });
      return connectViaProxy(proxy, url, signal, hasFallback);
    };
  }

  return async (url) => {
    try {
      const choices = await resolveProxies(system, url);
      if (choices.some(Boolean) || url.protocol === 'https:') trustSystemCertificates();
      const addresses = needsLookup(url) ? lookUpAddresses(system, url.hostname) : Promise.resolve(undefined);
      const routes = await Promise.all(
        choices.map((proxyUrl, index) =>
          (proxyUrl
            ? createProxyRoute(proxyUrl, url, addresses, index < choices.length - 1)
            : createDirectRoute(url, addresses)
          ).catch(createFailingRoute),
        ),
      );
      return routes.reduce(addFallback);
    } catch (error) {
      return createFailingRoute(error);
    }
  };
}
