import type { Logger } from 'pino';
import type { PolicyClient } from '../crawler/policy-client.ts';
import type { FetchResponse } from '../crawler/fetch-result.ts';
import type { ImportHook } from '../modules/stories/import/import-hook.ts';
import type { Clock } from '../shared/clock.ts';
import type { AddressGuard } from '../shared/private-address.ts';
import type { ParserInput } from '../parsers/model/feed.ts';
import type { KeyedMutex } from '../shared/keyed-mutex.ts';
import type { Db } from './database/connection.ts';
import { getSettings } from './database/settings.ts';
import type { Workers } from './workers/pool.ts';
import type { SourceStore } from '../crawler/source-store.ts';

export type Log = Pick<Logger, 'info' | 'warn' | 'error'>;

/** Dependencies shared by all back-end modules. */
export interface Services {
  dataDir: string;
  db: Db;
  clock: Clock;
  sourceStore: SourceStore;
  log: Log;
  policyClient: PolicyClient;
  workers: Workers;
  /**
   * Worker pool for long jobs such as publishing and backups, which must neither delay the parsers nor be subject to
   * their limits.
   */
  longJobs: Workers;
  runExclusive: KeyedMutex;
  importHooks: ImportHook[];
  /** Returns the guard that decides which IP addresses may be reached under the current settings. */
  getAddressGuard: () => AddressGuard;
  /** Aborted when the app shuts down. */
  signal: AbortSignal;
}

export function toParserInput(
  { db }: Pick<Services, 'db'>,
  { bytes, url, headers }: FetchResponse,
  requestedUrl?: string,
): ParserInput {
  return {
    bytes,
    url,
    requestedUrl,
    contentType: headers['content-type'] ?? null,
    timeZone: getSettings(db)['desk.timeZone'],
  };
}
