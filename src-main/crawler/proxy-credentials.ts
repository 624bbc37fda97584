import { ProblemError } from '../shared/problem.ts';
import {
  getAuthority,
  parseProxyUrl,
  type ProxyCredentialService,
  type ProxyCredentials,
  type ProxyStatus,
} from './model/proxy.ts';

/** Encrypted storage outside the database, which backups and exports therefore never include. */
export interface CredentialStorage {
  isAvailable(): Promise<boolean>;
  load(): Promise<ProxyCredentials[]>;
  save(credentials: ProxyCredentials[]): Promise<void>;
}

/** A forward proxy may relay a publisher's own 407, so one host's rejection suspends credentials for that host only. */
const MAX_REJECTED_HOST_COUNT = 2;

const getCredentialKey = ({ proxy, username, password }: ProxyCredentials): string =>
  JSON.stringify([proxy, username, password]);

/** Proxy credentials by `host:port`. Without `storage` they are held in memory only. */
export class ProxyCredentialStore implements ProxyCredentialService {
  readonly #storage: CredentialStorage | undefined;
  #entries: Promise<Map<string, ProxyCredentials>> | undefined;
  #challengingProxy: string | null = null;
  /** By credential key, the target hosts for which the proxy rejected those credentials. */
  readonly #rejectedHosts = new Map<string, Set<string>>();

  constructor(storage?: CredentialStorage) {
    this.#storage = storage;
  }

  /** Loaded on first use, since decrypting may make the system prompt for its keyring password. */
  #getEntries(): Promise<Map<string, ProxyCredentials>> {
    return (this.#entries ??= Promise.resolve(this.#storage?.load() ?? []).then(
      (entries) => new Map(entries.map((entry) => [entry.proxy, entry])),
    ));
  }

  async find(proxy: string): Promise<ProxyCredentials | undefined> {
    return (await this.#getEntries()).get(proxy);
  }

  recordChallenge(proxy: string, targetHost: string, credentials: ProxyCredentials | undefined): void {
    this.#challengingProxy = proxy;
    if (!credentials) return;
    const key = getCredentialKey(credentials);
    this.#rejectedHosts.set(key, new Set(this.#rejectedHosts.get(key)).add(targetHost));
  }

  async isRejected(credentials: ProxyCredentials, targetHost: string): Promise<boolean> {
    const hosts = this.#rejectedHosts.get(getCredentialKey(credentials));
    return hosts !== undefined && (hosts.has(targetHost) || hosts.size >= MAX_REJECTED_HOST_COUNT);
  }

  async hasUnrejectedCredentials(proxy: string): Promise<boolean> {
    return this.#challengingProxy !== proxy && (await this.#getEntries()).has(proxy);
  }

  async getStatus(): Promise<ProxyStatus> {
    const accounts = [...(await this.#getEntries()).values()].map(({ proxy, username }) => ({
      proxy,
      username,
    }));
    const isPersistent = accounts.length === 0 || ((await this.#storage?.isAvailable()) ?? false);
    return { accounts, challengingProxy: this.#challengingProxy, isPersistent };
  }

  async save(input: ProxyCredentials): Promise<void> {
    const url = parseProxyUrl(input.proxy);
    if (!url || url.username) throw new ProblemError('proxyInvalid');
    const proxy = getAuthority(url);
    const entries = await this.#getEntries();
    entries.set(proxy, { ...input, proxy });
    this.#rejectedHosts.delete(getCredentialKey({ ...input, proxy }));
    if (this.#challengingProxy === proxy) this.#challengingProxy = null;
    await this.#storage?.save([...entries.values()]);
  }

  async remove(proxy: string): Promise<void> {
    const entries = await this.#getEntries();
    if (entries.delete(proxy)) await this.#storage?.save([...entries.values()]);
  }
}
