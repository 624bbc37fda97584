import type { AppContext } from './app-context.ts';
import type { AppOptions } from './app.ts';
import { createAddressGuardLoader } from './crawler/address-guard.ts';
import { HostChecker } from './crawler/host-checker.ts';
import { createSourceStore } from './modules/sources/queries/sources.ts';
import { getDatabasePath } from './platform/database/open.ts';
import { ReadOnlyDb, WriterRequiredError } from './platform/database/read-only.ts';

export type ReaderOptions = Pick<
  AppOptions,
  'dataDir' | 'clock' | 'log' | 'allowPrivate' | 'lookup' | 'resolveProxy'
>;

/**
 * Creates the context for requests that only read. The writer must have opened the database, and `signal` closes it.
 * Any other property of `AppContext` throws `WriterRequiredError`, upon which the writer handles the request.
 */
export function createReaderContext(options: ReaderOptions, signal: AbortSignal): AppContext {
  const { dataDir, clock, log } = options;
  const db = new ReadOnlyDb(getDatabasePath(dataDir));
  signal.addEventListener('abort', () => db.close());
  const getAddressGuard = createAddressGuardLoader(db, options.allowPrivate);
  const readerServices = {
    dataDir,
    db,
    clock,
    log,
    signal,
    getAddressGuard,
    sourceStore: createSourceStore(db),
    hostChecker: new HostChecker({ clock, getAddressGuard }, options),
  } satisfies Partial<AppContext>;
  return new Proxy<Partial<AppContext>>(readerServices, {
    get(services, name) {
      if (name in services) return services[name as keyof AppContext];
      throw new WriterRequiredError(`context.${String(name)} exists only in the writer`);
    },
  }) as AppContext;
}
