import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { hc } from 'hono/client';
import { expect, onTestFinished } from 'vitest';
import { LOOPBACK_ONLY } from '../../scripts/demo/loopback.ts';
import { openReaderContext } from '../../scripts/in-process-core.ts';
import { WRITER_REQUIRED_STATUS } from '../../src-main/platform/api/app.ts';
import { BUILT_WORKER } from '../../scripts/build.ts';
import { createRequestHandler, type Api } from '../../src-main/app-routes.ts';
import type { AppContext } from '../../src-main/app-context.ts';
import { createApp, type AppOptions } from '../../src-main/app.ts';
import { listSourceStatuses } from '../../src-main/modules/sources/status.ts';
import { createSource } from '../../src-main/modules/sources/create-source.ts';
import { getFullStories } from '../../src-main/modules/stories/views.ts';
import type { SourceInput } from '../../src-main/modules/sources/model/source.ts';
import { OWNER_ID, type User } from '../../src-main/shared/user.ts';
import { listLedger } from '../../src-main/crawler/queries/ledger.ts';
import { saveSettings } from '../../src-main/platform/database/settings.ts';
import { listAllStoryIds } from '../../src-main/modules/stories/queries/lists.ts';
import { getUser } from '../../src-main/platform/database/users.ts';
import { WORKER_LIMITS, Workers } from '../../src-main/platform/workers/pool.ts';
import { FakeClock } from './clock.ts';
import { startPublisher, type Route } from './publisher.ts';

export const ROOT = join(import.meta.dirname, '../..');
export const RENDERER_DIR = join(ROOT, 'dist/renderer');

/** Starting a thread and loading its parsers takes longer than most tests, so all apps of this process share a pool. */
const sharedWorkers = new Workers(BUILT_WORKER, WORKER_LIMITS, new AbortController().signal);

export function createTempDirectory() {
  const directory = mkdtempSync(join(tmpdir(), 'copytaster-test-'));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

export type TestApp = ReturnType<typeof createTestApp>;

/**
 * Creates a complete back end with a real database and a fake clock, restricted to loopback. It closes when the test
 * ends, and fails the test if `errors` still contains a logged error.
 */
export function createTestApp(options: Partial<AppOptions> & { clock?: FakeClock } = {}) {
  const { clock = new FakeClock(), dataDir = createTempDirectory() } = options;
  const errors: unknown[] = [];
  const log = { info() {}, warn() {}, error: (details: unknown) => void errors.push(details) };
  const core = createApp({
    ...LOOPBACK_ONLY,
    log,
    workerFile: BUILT_WORKER,
    sharedWorkers,
    ...options,
    clock,
    dataDir,
  });
  onTestFinished(async () => {
    await core.close();
    expect(errors).toEqual([]);
  });
  if (!options.dataDir) saveSettings(core.db, { 'desk.language': 'en', 'desk.timeZone': 'Europe/Berlin' });
  const user = getUser(core.db, OWNER_ID);
  const handler = createRequestHandler(ROOT);
  let readerContext: AppContext | undefined;
  /** As in the running app, a GET request goes to the reader first. */
  async function handleRequest(request: Request, actor: User) {
    if (request.method === 'GET') {
      readerContext ??= openReaderContext(core);
      const response = await handler.fetch(request, { context: readerContext, user: actor });
      if (response.status !== WRITER_REQUIRED_STATUS) return response;
    }
    return handler.fetch(request, { context: core, user: actor });
  }
  const createApiClient = (actor: User) =>
    hc<Api>('app://desk/api', {
      fetch: async (input: RequestInfo | URL, init?: RequestInit) =>
        handleRequest(new Request(input, init), actor),
    });

  return {
    ...core,
    clock,
    user,
    errors,
    api: createApiClient(user),
    createApiClient,
    startPublisher: (host: string, routes?: Record<string, Route>) => startPublisher(clock, host, routes),
    /** Creates a source, by default a feed, and returns its id. */
    addSource: (url: string, overrides: Partial<SourceInput> = {}) =>
      createSource(core, { url, kind: 'feed', ...overrides }).id,
    /** Advances the clock by `afterMs`, then crawls and runs background jobs like the `crawl` command. */
    async crawl(afterMs = 0) {
      clock.advance(afterMs);
      const progress = await core.crawler.crawl();
      await core.jobs.catchUp();
      return progress;
    },
    getSource: (id: number) => listSourceStatuses(core).find((source) => source.id === id)!,
    listStories: () => getFullStories(core, user.id, listAllStoryIds(core.db)),
    listTitles: () =>
      getFullStories(core, user.id, listAllStoryIds(core.db))
        .map(({ title }) => title ?? '')
        .sort(),
    listLedger: () => listLedger(core.db, {}, 'asc', 100_000),
    /** Closes the app and returns a new one on the same database. */
    async restart() {
      await core.close();
      return createTestApp({ ...options, clock, dataDir });
    },
  };
}
