import { setMaxListeners } from 'node:events';
import type { AppContext } from './app-context.ts';
import { ProxyCredentialStore } from './crawler/proxy-credentials.ts';
import { PolicyClient, type NetworkEnvironment } from './crawler/policy-client.ts';
import { loadContributions } from './modules.ts';
import { createCaptivePortalDetector } from './crawler/captive-portal.ts';
import { OutboundClient } from './crawler/outbound-client.ts';
import { HostChecker } from './crawler/host-checker.ts';
import { upgradeData } from './modules/upgrade/service.ts';
import { ArticleService } from './modules/articles/article-service.ts';
import type { Log, Services } from './platform/services.ts';
import { LONG_JOB_LIMITS, WORKER_LIMITS, Workers } from './platform/workers/pool.ts';
import type { Clock } from './shared/clock.ts';
import { createAddressGuardLoader } from './crawler/address-guard.ts';
import type { ProxyCredentialService } from './crawler/model/proxy.ts';
import { createKeyedMutex } from './shared/keyed-mutex.ts';
import { JobRunner } from './platform/jobs/job-runner.ts';
import { Crawler } from './crawler/crawler.ts';
import { Scheduler } from './crawler/scheduler.ts';
import { openDatabase } from './platform/database/open.ts';
import { loadImporters } from './crawler/importer.ts';
import { createSourceStore } from './modules/sources/queries/sources.ts';

export interface AppOptions extends NetworkEnvironment {
  dataDir: string;
  clock: Clock;
  log: Log;
  workerFile: string;
  /** A parser pool that outlives the app, and that the caller closes. By default the app creates its own. */
  sharedWorkers?: Workers;
  /** Default: an empty store, held in memory. */
  proxyCredentials?: ProxyCredentialService;
  /** Private IP ranges to allow in addition to `network.allowPrivate`. */
  allowPrivate?: string[];
  /** The operating system's connectivity status. Used only to avoid counting failures against sources (P18). */
  isOnline?: () => boolean | Promise<boolean>;
}

export interface App extends AppContext {
  /** Aborts running work and closes the database. */
  close(): Promise<void>;
}

const [jobFactories, importHooks, sourceHooks] = await Promise.all([
  loadContributions('jobs'),
  loadContributions('importHooks'),
  loadContributions('sourceHooks'),
  loadImporters(),
]);

/** Creates the back end. No background work runs until `scheduler.start()`. */
export function createApp(options: AppOptions): App {
  const { dataDir, clock, log, workerFile, sharedWorkers, isOnline = () => true } = options;
  const db = openDatabase(dataDir, clock.now(), upgradeData);
  const shutdownController = new AbortController();
  const { signal } = shutdownController;
  setMaxListeners(0, signal);

  const getAddressGuard = createAddressGuardLoader(db, options.allowPrivate);
  const { proxyCredentials = new ProxyCredentialStore() } = options;
  const workers = sharedWorkers ?? new Workers(workerFile, WORKER_LIMITS, signal);
  const sourceStore = createSourceStore(db);
  const policyClient = new PolicyClient(
    {
      dataDir,
      db,
      clock,
      sourceStore,
      getAddressGuard,
      isCaptivePortal: createCaptivePortalDetector({ db, workers }),
      signal,
    },
    { ...options, proxyCredentials },
  );
  const longJobs = new Workers(workerFile, LONG_JOB_LIMITS, signal);
  const services: Services = {
    dataDir,
    db,
    clock,
    sourceStore,
    log,
    policyClient,
    workers,
    longJobs,
    runExclusive: createKeyedMutex(),
    importHooks,
    getAddressGuard,
    signal,
  };
  const crawler = new Crawler(services, isOnline);
  const jobs = new JobRunner(services);
  const scheduler = new Scheduler(services, crawler, jobs);
  const context: AppContext = {
    ...services,
    crawler,
    jobs,
    scheduler,
    articleService: new ArticleService(services),
    hostChecker: new HostChecker(services, options),
    outboundClient: new OutboundClient(getAddressGuard, { ...options, proxyCredentials }),
    proxyCredentials,
    sourceHooks,
    previewSource: async (request) =>
      (await import('./modules/preview/service.ts')).previewSource(context, request),
    loadUndoHandlers: () => loadContributions('undoHandlers'),
    loadStoredTextFinders: () => loadContributions('storedTextFinders'),
  };
  jobs.add(jobFactories.flatMap((createJobs) => createJobs(context)));

  const close = async (): Promise<void> => {
    if (signal.aborted) return;
    scheduler.stop();
    shutdownController.abort();
    await Promise.all([sharedWorkers ? undefined : workers.close(), longJobs.close()]);
    await crawler.waitUntilIdle();
    await jobs.waitUntilIdle();
    // Drains the write queue. Failures are reported to each write's own caller.
    await db.runBatched(() => undefined).catch(() => undefined);
    db.close();
  };
  return { ...context, close };
}
