import { getDomain } from 'tldts';
import { getHostname } from './url.ts';

// The public suffix list is large, so import this module only where it is needed.

/** A site is a registrable domain, the private section of the public suffix list included, or an IP address. */
export function getHostSite(host: string): string {
  return getDomain(host, { allowPrivateDomains: true, validateHostname: false }) ?? host;
}

export function getUrlSite(url: string): string {
  return getHostSite(getHostname(new URL(url)));
}
