import ipaddr from 'ipaddr.js';
import type { ClientInfo } from '../../modules/accounts/sign-in.ts';

const parseIpAddress = (text = ''): ipaddr.IPv4 | ipaddr.IPv6 | undefined =>
  ipaddr.isValid(text.trim()) ? ipaddr.process(text.trim()) : undefined;

/**
 * Returns the key by which sign-in attempts are throttled. `forwardedFor` is trusted only from a loopback proxy, and
 * only its last entry, which is the peer that the proxy saw. IPv6 addresses are reduced to the subscriber's /64.
 */
export function getThrottleKey(peer: string | undefined, forwardedFor: string | undefined): string {
  const peerIp = parseIpAddress(peer);
  const client =
    (peerIp?.range() === 'loopback' && parseIpAddress(forwardedFor?.split(',').at(-1))) || peerIp;
  return client && 'parts' in client ? client.toNormalizedString().split(':', 4).join(':') : String(client);
}

export function extractClientInfo(headers: Headers, peerIp: string | undefined): ClientInfo {
  return {
    token: headers.get('authorization')?.replace(/^Bearer /, '') ?? '',
    // Computed lazily, because only password checks need it.
    get origin() {
      return getThrottleKey(peerIp, headers.get('x-forwarded-for') ?? undefined);
    },
  };
}
