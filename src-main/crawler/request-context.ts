import type { Clock } from '../shared/clock.ts';
import type { AddressGuard } from '../shared/private-address.ts';
import type { Db } from '../platform/database/connection.ts';
import type { FetchResponse, FetchRequest } from './fetch-result.ts';
import type { RequestPolicy } from './request-policy.ts';
import type { SourceStore } from './source-store.ts';

export interface PolicyClientContext {
  dataDir: string;
  db: Db;
  clock: Clock;
  sourceStore: SourceStore;
  getAddressGuard: () => AddressGuard;
  /** True if `response` to `requestedUrl` is a captive portal's page, such as a Wi-Fi login. */
  isCaptivePortal: (response: FetchResponse, requestedUrl: string) => Promise<boolean>;
  /** Aborted when the app closes. */
  signal: AbortSignal;
}

/** One HTTP request: the initial URL (`index` 0) or one of its redirects. */
export interface Hop {
  request: Omit<FetchRequest, 'purpose'>;
  requestPolicy: RequestPolicy;
  url: URL;
  index: number;
}
