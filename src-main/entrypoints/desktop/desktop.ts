import pLimit from 'p-limit';
import { ProxyCredentialStore } from '../../crawler/proxy-credentials.ts';
import type { Access } from '../../modules/accounts/model.ts';
import { parseLanguageTag, type Language } from '../../shared/language.ts';
import { ProblemError } from '../../shared/problem.ts';
import type { Core } from '../core/core.ts';
import { MembershipFile, type ServerMembership, type SafeStorage } from './membership.ts';
import {
  fetchAccess,
  forwardRequest,
  parseServerOrigin,
  createSessionRequest,
  signInToServer,
  type FetchFunction,
} from './remote-server.ts';
import { createProxyCredentialFile } from './proxy-credential-file.ts';

export interface DesktopOptions {
  dataDir: string;
  startCore: (proxyCredentials: ProxyCredentialStore) => Promise<Core>;
  safeStorage: SafeStorage;
  /** Sends requests to the remote server, using the system's proxy and certificates. */
  send: FetchFunction;
  chooseDirectory: () => Promise<string | null>;
}

interface Credentials {
  email: string;
  password: string;
}

/**
 * The Electron-independent part of the desktop app. It uses either a local back end or a remote server, so it never
 * crawls alongside a server.
 */
export class Desktop {
  readonly proxyCredentials: ProxyCredentialStore;
  readonly #options: DesktopOptions;
  readonly #membershipFile: MembershipFile;
  /** Starting and closing the core take time, and must not overlap. */
  readonly #runExclusive = pLimit(1);
  #core: Core | undefined;
  #localLanguage: Language = 'en';
  #membership: ServerMembership | undefined;

  constructor(options: DesktopOptions) {
    this.#options = options;
    this.#membershipFile = new MembershipFile(options.dataDir, options.safeStorage);
    this.proxyCredentials = new ProxyCredentialStore(
      createProxyCredentialFile(options.dataDir, options.safeStorage),
    );
  }

  async open(): Promise<void> {
    this.#membership = await this.#membershipFile.read();
    if (!this.#membership) await this.#startCore();
  }

  get language(): Language {
    return this.#membership?.language ?? this.#localLanguage;
  }

  async getAccess(): Promise<Access> {
    const { send, safeStorage } = this.#options;
    const membership = this.#membership;
    const access: Access = membership
      ? await fetchAccess(send, membership)
      : await (await this.handleRequest(createSessionRequest())).json();
    // Querying `safeStorage` may trigger a keyring password prompt, which a standalone installation does not need.
    const isRemembered = !membership || (await safeStorage.isSecure());
    return { ...access, membership: { address: membership?.address ?? null, isRemembered } };
  }

  /** Handles an API request with the local back end, or forwards it to the remote server. */
  async handleRequest(request: Request): Promise<Response> {
    const membership = this.#membership;
    const response = await (membership
      ? forwardRequest(this.#options.send, membership, request)
      : this.#getCore().handleRequest(request, { type: 'desktop' }));
    if (response.ok && request.url.endsWith('/api/settings')) await this.#updateLanguage(response.clone());
    return response;
  }

  async join(urlInput: string, credentials: Credentials): Promise<void> {
    const { send } = this.#options;
    const serverUrl = parseServerOrigin(urlInput);
    await fetchAccess(send, { address: serverUrl, token: null });
    await this.#saveMembership({
      address: serverUrl,
      token: await signInToServer(send, serverUrl, credentials),
      language: this.language,
    });
    await this.close();
  }

  async signIn(credentials: Credentials): Promise<void> {
    await this.join(this.#getMembership().address, credentials);
  }

  async signOut(): Promise<void> {
    const membership = this.#getMembership();
    await this.#saveMembership({ ...membership, token: null });
    // Not awaited: an unreachable server expires the session itself.
    forwardRequest(this.#options.send, membership, createSessionRequest({ method: 'DELETE' })).catch(
      () => undefined,
    );
  }

  /** Leaves the remote server and resumes the local back end with its existing data. */
  async leave(): Promise<void> {
    await this.signOut();
    await this.#startCore();
    await this.#saveMembership(undefined);
  }

  chooseDirectory(): Promise<string | null> {
    return this.#options.chooseDirectory();
  }

  async wake(): Promise<void> {
    await this.#core?.wake();
  }

  close(): Promise<void> {
    return this.#runExclusive(async () => {
      const core = this.#core;
      this.#core = undefined;
      await core?.close();
    });
  }

  #startCore(): Promise<void> {
    return this.#runExclusive(async () => {
      if (this.#core) return;
      this.#core = await this.#options.startCore(this.proxyCredentials);
      this.#localLanguage = (await this.#core.getInfo()).language;
      await this.#core.startScheduler();
    });
  }

  #getCore(): Core {
    if (!this.#core) throw new ProblemError('notFound');
    return this.#core;
  }

  #getMembership(): ServerMembership {
    if (!this.#membership) throw new ProblemError('notShared');
    return this.#membership;
  }

  async #saveMembership(membership: ServerMembership | undefined): Promise<void> {
    await this.#membershipFile.write(membership);
    this.#membership = membership;
  }

  /** Reads the language from the `/api/settings` response, so that the menus match the renderer. */
  async #updateLanguage(response: Response): Promise<void> {
    const { user, settings } = await response.json();
    if (!this.#membership) this.#localLanguage = settings['desk.language'];
    const language = user && parseLanguageTag(user.language ?? settings?.['desk.language']);
    if (this.#membership && language && language !== this.#membership.language)
      await this.#saveMembership({ ...this.#membership, language });
  }
}
