import type { Problem, ProblemCode } from '../../shared/problem.ts';

/** A proxy URL, or undefined for a direct connection. */
export type ProxyChoice = string | undefined;

export interface ProxyCredentials {
  /** `host:port` of the only proxy that may receive these credentials. */
  proxy: string;
  username: string;
  password: string;
}

/** The crawler's view of the stored credentials. `proxy` is `host:port`. */
export interface ProxyCredentialProvider {
  find(proxy: string): Promise<ProxyCredentials | undefined>;
  /** Called when `proxy` demands credentials, or rejects the `credentials` sent in a request for `targetHost`. */
  recordChallenge(proxy: string, targetHost: string, credentials: ProxyCredentials | undefined): void;
  /** True if `credentials` must not be sent for `targetHost`, since repeated failures could lock the account. */
  isRejected(credentials: ProxyCredentials, targetHost: string): Promise<boolean>;
}

/** The stored credentials. The store is on the main thread, so every result is a promise. */
export interface ProxyCredentialService extends ProxyCredentialProvider {
  /** True if credentials are stored for `proxy` and it has not rejected them since. */
  hasUnrejectedCredentials(proxy: string): Promise<boolean>;
  getStatus(): Promise<ProxyStatus>;
  save(input: ProxyCredentials): Promise<void>;
  remove(proxy: string): Promise<void>;
}

/** What the API discloses of the stored credentials: never a password. */
export interface ProxyStatus {
  accounts: Omit<ProxyCredentials, 'password'>[];
  /** The proxy that last demanded or rejected credentials, until credentials are saved for it. */
  challengingProxy: string | null;
  /** False if the passwords of `accounts` are held in memory only. */
  isPersistent: boolean;
}

/** Failures that make the proxy unusable for every site. */
export const PROXY_OUTAGE_CODES: readonly ProblemCode[] = [
  'proxyInvalid',
  'proxyUnreachable',
  'proxyLoginRequired',
  'proxyLoginUnsupported',
];

export const isProxyOutage = ({ code }: Problem): boolean => PROXY_OUTAGE_CODES.includes(code);

/** True if the proxy caused the failure, for every site or for this one. */
export const isProxyProblem = (problem: Problem): boolean =>
  isProxyOutage(problem) || problem.code === 'proxyRefused';

const DEFAULT_PORTS: Record<string, number> = { 'http:': 80, 'https:': 443 };
const SOCKS_PORT = 1080;

export const getPort = (url: URL): number => Number(url.port || (DEFAULT_PORTS[url.protocol] ?? SOCKS_PORT));

/** `host:port`, with the scheme's default port written out. */
export const getAuthority = (url: URL): string => `${url.hostname.toLowerCase()}:${getPort(url)}`;

/** Parses a proxy URL. Without a scheme it is an HTTP proxy, whatever the scheme of the request, as in curl. */
export function parseProxyUrl(text: string): URL | null {
  const url = URL.parse(text.includes('://') ? text.trim() : `http://${text.trim()}`);
  return url?.hostname && /^(?:https?|socks(?:4a?|5h?)?):$/.test(url.protocol) ? url : null;
}
