import ipaddr from 'ipaddr.js';
import { ProblemError } from './problem.ts';

type Ip = ipaddr.IPv4 | ipaddr.IPv6;

const LOOPBACK_NAME = /(?:^|\.)localhost$/;
/** Names that only an intranet's DNS can resolve (RFC 6762, appendix G). */
const INTRANET_NAME = /^[^.]+$|\.(?:local|localdomain|internal|intranet|private|corp|home|lan|home\.arpa)$/;
/** IPv4-compatible addresses, such as `::127.0.0.1`, which ipaddr.js classifies as public. */
const IPV4_COMPATIBLE_RANGE = ipaddr.parseCIDR('::/96');
const NAT64_RANGE = ipaddr.parseCIDR('64:ff9b::/96');

/** Parses `10.0.0.0/8` or a single IP address to CIDR notation. */
export function parseRange(input: string): string {
  const text = input.trim();
  if (ipaddr.IPv4.isValidFourPartDecimal(text)) return `${text}/32`;
  if (ipaddr.IPv6.isValid(text)) return `${text}/128`;
  if (ipaddr.IPv4.isValidCIDRFourPartDecimal(text) || ipaddr.IPv6.isValidCIDR(text)) return text;
  throw new ProblemError('notARange', { range: text });
}

const isInRange = (ip: Ip, range: [Ip, number]): boolean => ip.kind() === range[0].kind() && ip.match(range);

/** On IPv6-only networks every IPv4 host has a NAT64 address; the embedded IPv4 address is the one to check. */
function unwrapNat64(ipAddress: string): Ip {
  const ip = ipaddr.process(ipAddress);
  return isInRange(ip, NAT64_RANGE) ? ipaddr.fromByteArray(ip.toByteArray().slice(12)) : ip;
}

export interface AddressGuard {
  allowsIp(ipAddress: string): boolean;
  /** Checks an IP literal or a loopback name. Any other name is allowed here and checked after DNS resolution. */
  allowsHost(host: string): boolean;
  /**
   * For hosts that the user's browser resolves, where the IP address cannot be checked: also rejects intranet names.
   */
  allowsHostUnresolved(host: string): boolean;
}

/** Allows public unicast addresses, and the ranges given. */
export function createAddressGuard(allowedRanges: readonly string[]): AddressGuard {
  const ranges = allowedRanges.map((range) => ipaddr.parseCIDR(range));
  const allowsIp = (ipAddress: string): boolean => {
    const ip = unwrapNat64(ipAddress);
    const isPublic = ip.range() === 'unicast' && !isInRange(ip, IPV4_COMPATIBLE_RANGE);
    return isPublic || ranges.some((range) => isInRange(ip, range));
  };
  const extractIpLiteral = (host: string): string | undefined =>
    /^\[(.+)\]$|^([\d.]+)$/.exec(host)?.findLast(Boolean);
  const allowsHost = (host: string): boolean => {
    const literal = extractIpLiteral(host);
    if (literal) return ipaddr.isValid(literal) && allowsIp(literal);
    return !LOOPBACK_NAME.test(host) || allowsIp('127.0.0.1') || allowsIp('::1');
  };
  const allowsHostUnresolved = (host: string): boolean =>
    extractIpLiteral(host) || LOOPBACK_NAME.test(host) ? allowsHost(host) : !INTRANET_NAME.test(host);
  return { allowsIp, allowsHost, allowsHostUnresolved };
}
