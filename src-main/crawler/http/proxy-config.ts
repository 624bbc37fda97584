import { unescape } from 'node:querystring';
import { getProxyForUrl } from 'proxy-from-env';
import { ProblemError } from '../../shared/problem.ts';
import { getAuthority, parseProxyUrl, type ProxyCredentialProvider } from '../model/proxy.ts';

export interface ProxyServer {
  url: URL;
  /** `host:port`. Messages use this and never `url`, which may contain a password. */
  authority: string;
  credentials: { username: string; password: string } | undefined;
  /** Called when the proxy demands credentials or rejects them. */
  onChallenge: () => void;
}

/** The proxy for `url` from `HTTPS_PROXY`, `HTTP_PROXY`, `ALL_PROXY` and `NO_PROXY`, exactly as it is written there. */
export function getEnvironmentProxy(url: string): string | undefined {
  // The library is used for NO_PROXY only: its result has the request's scheme prefixed to a bare `host:port`.
  if (!getProxyForUrl(url)) return undefined;
  return [`${new URL(url).protocol.slice(0, -1)}_proxy`, 'all_proxy']
    .flatMap((name) => [process.env[name], process.env[name.toUpperCase()]])
    .find(Boolean);
}

/** Parses `proxyUrl`. Credentials from `provider` take precedence over those in the URL. Rejected ones are omitted. */
export async function loadProxyServer(
  proxyUrl: string,
  targetHost: string,
  provider: ProxyCredentialProvider | undefined,
): Promise<ProxyServer> {
  const url = parseProxyUrl(proxyUrl);
  if (!url) throw new ProblemError('proxyInvalid');
  const authority = getAuthority(url);
  const embedded = url.username
    ? { proxy: authority, username: unescape(url.username), password: unescape(url.password) }
    : undefined;
  const configured = (await provider?.find(authority)) ?? embedded;
  const credentials =
    configured && (await provider?.isRejected(configured, targetHost)) ? undefined : configured;
  return {
    url,
    authority,
    credentials,
    onChallenge: () => provider?.recordChallenge(authority, targetHost, credentials),
  };
}
