import type { ProxyChoice, ProxyCredentialService } from '../../crawler/model/proxy.ts';
import type { Language } from '../../shared/language.ts';

/** How a request reached the app: from the desktop's own window, or over HTTP from `peerIp`. */
export type Caller = { type: 'desktop' } | { type: 'http'; launchToken: string; peerIp: string | undefined };

export interface CoreInfo {
  language: Language;
  /** True if an administrator exists, so that users sign in. */
  isShared: boolean;
}

/** The running back end, as an entry point sees it. */
export interface Core {
  handleRequest(request: Request, caller: Caller): Promise<Response>;
  getInfo(): Promise<CoreInfo>;
  startScheduler(): Promise<void>;
  /** Looks for due sources now, as after system sleep. */
  wake(): Promise<void>;
  /** Resolves when the background jobs have processed all changes made so far. */
  finishJobs(): Promise<void>;
  close(): Promise<void>;
}

/** Operating system services that only the main thread has. */
export interface SystemServices {
  isOnline: () => boolean;
  /** Default: `HTTPS_PROXY` and related variables. */
  resolveProxy?: (url: string) => Promise<ProxyChoice[]>;
  proxyCredentials: ProxyCredentialService;
}
