import type { LookupAddress } from 'node:dns';
import pLimit from 'p-limit';
import { lookUpAddresses, needsLookup, resolveProxies, type NetworkEnvironment } from './http/route.ts';
import { MINUTE } from '../shared/units.ts';
import type { PolicyClientContext } from './request-context.ts';

const CACHE_TTL_MS = MINUTE;
const MAX_CACHED_HOSTS = 1000;
/** Lookups share libuv's thread pool with the crawler's. */
const MAX_CONCURRENT_LOOKUPS = 2;

/** Checks by DNS alone whether a host that the browser is about to contact has a private IP address. */
export class HostChecker {
  readonly #context: Pick<PolicyClientContext, 'clock' | 'getAddressGuard'>;
  readonly #system: NetworkEnvironment;
  readonly #limit = pLimit(MAX_CONCURRENT_LOOKUPS);
  readonly #cache = new Map<string, { time: number; addresses: Promise<LookupAddress[]> }>();

  constructor(context: Pick<PolicyClientContext, 'clock' | 'getAddressGuard'>, system: NetworkEnvironment) {
    this.#context = context;
    this.#system = system;
  }

  /** False if any address of the host is private, since the browser may pick any. */
  async isAllowed(url: URL): Promise<boolean> {
    const guard = this.#context.getAddressGuard();
    if (!needsLookup(url)) return guard.allowsHost(url.hostname);
    try {
      return (await this.#lookUp(url.hostname)).every(({ address }) => guard.allowsIp(address));
    } catch {
      this.#cache.delete(url.hostname);
      // Behind a proxy, public names often cannot be resolved locally.
      return (await resolveProxies(this.#system, url)).some(Boolean);
    }
  }

  #lookUp(host: string): Promise<LookupAddress[]> {
    const time = this.#context.clock.now();
    const cached = this.#cache.get(host);
    if (cached && Math.abs(time - cached.time) < CACHE_TTL_MS) return cached.addresses;
    if (this.#cache.size >= MAX_CACHED_HOSTS) this.#cache.clear();
    const addresses = this.#limit(() => lookUpAddresses(this.#system, host));
    this.#cache.set(host, { time, addresses });
    return addresses;
  }
}
