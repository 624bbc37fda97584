import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { AppContext } from '../../src-main/app-context.ts';
import { listReportedEvents } from '../../src-main/modules/events/vetting/report.ts';
import { createSource } from '../../src-main/modules/sources/create-source.ts';
import { publishToDirectory } from '../../src-main/modules/publishing/service.ts';
import { getLogPath } from '../../src-main/platform/log.ts';
import { DAY, MINUTE } from '../../src-main/shared/units.ts';
import { listBackups } from '../../src-main/platform/database/backup-files.ts';
import { findRecovery } from '../../src-main/platform/database/corruption.ts';
import { listLedger } from '../../src-main/crawler/queries/ledger.ts';
import { upgradeData } from '../../src-main/modules/upgrade/service.ts';
import { openDatabaseFile, getDatabasePath } from '../../src-main/platform/database/open.ts';
import { saveSettings } from '../../src-main/platform/database/settings.ts';
import { listSources } from '../../src-main/modules/sources/queries/sources.ts';
import { getErasureStatus } from '../../src-main/modules/publishers/erasure/queries.ts';
import { SeededRandom } from './seeded-random.ts';
import { DecisionTracker, readStateSnapshot, type StateSnapshot } from './decisions.ts';
import { MockPublisher, type FaultInjector } from './mock-publisher.ts';
import { FastClock, createInProcessApp } from './product.ts';
import {
  findAuditViolations,
  listStoredTexts,
  findItemViolations,
  findPublicationViolations,
  findDatabaseViolations,
} from './invariants.ts';
import { MockPublisherServer } from './mock-publisher-server.ts';

/** Maximum request latency on a busy machine, in fast-clock time. */
const TRANSIT_MS = 2 * MINUTE;

const createRefusalInjector =
  (status: number): FaultInjector =>
  ({ requests, items }, _path, normalResponse) =>
    requests.length > 0 && items.length > 20 && requests.at(-1)?.status !== status
      ? { status }
      : normalResponse;

const listFiles = (directory: string): string[] =>
  readdirSync(directory, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));

/** One installation with its mock publishers, its output directory and its expected state. */
export class KillFixture {
  readonly directory = mkdtempSync(join(tmpdir(), 'copytaster-faults-'));
  readonly dataDir = join(this.directory, 'data');
  readonly townDirectory = join(this.directory, 'published/neustadt');
  readonly clock = new FastClock();
  readonly decisions = new DecisionTracker();
  readonly random: SeededRandom;
  readonly publisherServer: MockPublisherServer;
  /** Publishers that have not been erased yet. */
  readonly toErase: MockPublisher[];
  /** Candidates for verdicts, as of the last check. */
  stories: { id: number; title: string }[] = [];
  eventIds: number[] = [];
  readonly takenDown = new Set<string>();
  beforeRestore: StateSnapshot = new Map();
  readonly #scratchDirectory = mkdtempSync(join(tmpdir(), 'copytaster-copies-'));
  readonly #stablePublishers: MockPublisher[];
  readonly #verifiedBackups = new Set<string>();

  constructor(seed: string, erasures: number) {
    const createPublishers = (
      count: number,
      kind: MockPublisher['kind'],
      name: string = kind,
    ): MockPublisher[] =>
      Array.from({ length: count }, (_, n) => new MockPublisher(`${name}-${n}`, kind, seed));
    const refusingPublishers = [403, 429].map((status) =>
      Object.assign(new MockPublisher(`answers-${status}`, 'feed', seed), {
        faultInjector: createRefusalInjector(status),
      }),
    );
    this.random = new SeededRandom(seed);
    this.#stablePublishers = [
      ...createPublishers(6, 'feed'),
      ...createPublishers(1, 'sitemap'),
      ...createPublishers(2, 'calendar'),
    ];
    this.toErase = createPublishers(erasures, 'feed', 'erased');
    this.publisherServer = new MockPublisherServer(this.clock, [
      ...this.#stablePublishers,
      ...this.toErase,
      ...refusingPublishers,
    ]);
  }

  /** Advances the clock by `ms`, and adds new items to every publisher. */
  advanceTime(ms: number): void {
    this.clock.offset += ms;
    for (const publisher of this.publisherServer.publishers)
      publisher.publishItems(publisher.kind === 'sitemap' ? 3 : 8 + this.random.nextInt(8), this.clock.now());
  }

  async #withApp<Result>(dataDir: string, callback: (app: AppContext) => Promise<Result>): Promise<Result> {
    const app = createInProcessApp(dataDir, this.clock);
    return callback(app).finally(() => app.close());
  }

  async setUp(): Promise<void> {
    await this.publisherServer.listen();
    this.advanceTime(0);
    await this.#withApp(this.dataDir, async (app) => {
      saveSettings(app.db, { 'desk.language': 'en', 'desk.timeZone': 'Europe/Berlin' });
      for (const publisher of this.publisherServer.publishers)
        createSource(app, { ...publisher.getSourceInput(this.publisherServer.port), folder: publisher.kind });
      await app.crawler.crawl();
      await publishToDirectory(app, join(this.townDirectory, '..'));
      this.#refreshCandidates(app);
    });
  }

  #refreshCandidates(app: AppContext): void {
    const stories = app.db.all<{ id: number; title: string }>('select id, title from stories order by id');
    this.stories = stories.filter(({ title }) =>
      this.#stablePublishers.some(({ markerToken }) => title.endsWith(markerToken)),
    );
    this.eventIds = listReportedEvents(app, undefined).map(({ id }) => id);
  }

  /**
   * Clears the logged status of responses in flight at the kill: the app never received them, so they impose no
   * obligation.
   */
  #clearUnreceivedStatuses({ db }: AppContext): void {
    const ledger = listLedger(db, {}, 'asc', Number.MAX_SAFE_INTEGER);
    const sent = ledger.filter(({ outcome }) => outcome !== 'refused');
    for (const { url, at } of sent.filter(({ outcome }) => outcome === 'interrupted')) {
      const nextAt = sent.find((entry) => entry.url === url && entry.at > at)?.at ?? Infinity;
      const { hostname, pathname } = new URL(url);
      const requests = this.publisherServer.publishers.find(({ host }) => host === hostname)?.requests;
      const request = requests?.find(({ path, startedAt }) => path === pathname && startedAt >= at);
      if (request && request.startedAt < nextAt) request.status = undefined;
    }
  }

  /** A stored ETag implies that the database has every item that the publisher listed at that time. */
  *#findItemViolations(app: AppContext, shouldHaveAllItems: boolean): Generator<string> {
    const storedTexts = listStoredTexts(app);
    const removedTitles = [...this.takenDown].filter((title) => !storedTexts.includes(title));
    for (const publisher of this.#stablePublishers) {
      const etag = listSources(app.db).find(({ site }) => site === publisher.site)?.etag;
      const expectedCount = shouldHaveAllItems ? publisher.items.length : Number(JSON.parse(etag ?? '0'));
      yield* findItemViolations([...storedTexts, ...removedTitles], publisher, expectedCount);
    }
  }

  *#findBackupViolations(): Generator<string> {
    for (const { name, file, bytes } of listBackups(this.dataDir)) {
      if (this.#verifiedBackups.has(`${name} ${bytes}`)) continue;
      this.#verifiedBackups.add(`${name} ${bytes}`);
      const violations = openDatabaseFile(this.copyDatabase(file), upgradeData).runAndClose((db) => [
        ...findDatabaseViolations(db),
      ]);
      yield* violations.map((violation) => `${name}: ${violation}`);
    }
  }

  #getErasedPublishers(): MockPublisher[] {
    return this.publisherServer.publishers.filter(({ host }) =>
      this.decisions.acknowledged.has(`publisher ${host}`),
    );
  }

  *#findErasureViolations({ db }: AppContext): Generator<string> {
    if (getErasureStatus(db).pending) return;
    const erased = this.#getErasedPublishers();
    for (const file of erased.length > 0 ? listFiles(this.directory) : []) {
      const bytes = readFileSync(file);
      for (const { host, markerToken } of erased)
        if (bytes.includes(markerToken)) yield `${file} still holds text of ${host}`;
    }
  }

  /**
   * Copies the database files as a kill left them, so that crash recovery of the original is left to the next server
   * process.
   */
  copyDatabase(file: string): string {
    const copy = getDatabasePath(mkdtempSync(join(this.#scratchDirectory, 'copy-')));
    for (const suffix of ['', '-wal', '-journal'])
      if (existsSync(file + suffix)) cpSync(file + suffix, copy + suffix);
    return copy;
  }

  withDatabaseCopy<Result>(file: string, callback: (app: AppContext) => Promise<Result>): Promise<Result> {
    return this.#withApp(join(this.copyDatabase(file), '..'), callback);
  }

  async findViolations(app: AppContext, shouldHaveAllItems = false): Promise<string[]> {
    this.#clearUnreceivedStatuses(app);
    this.#refreshCandidates(app);
    const missing = this.decisions.findViolations(readStateSnapshot(app));
    for (const { exclusions } of this.#getErasedPublishers())
      exclusions[0] ??= { from: this.clock.now(), to: Infinity };
    const log = getLogPath(this.dataDir);
    const logged = existsSync(log) ? readFileSync(log, 'utf8').split('\n') : [];
    return [
      ...([this.dataDir, app.dataDir].some(findRecovery) ? ['the database was quarantined as corrupt'] : []),
      ...findDatabaseViolations(app.db),
      ...missing,
      ...this.#findItemViolations(app, shouldHaveAllItems),
      ...this.#findBackupViolations(),
      ...this.#findErasureViolations(app),
      ...findPublicationViolations(this.townDirectory),
      ...this.publisherServer.findBreaches(TRANSIT_MS),
      ...(await findAuditViolations(app)),
      ...logged.filter((line) => line.includes('"err"')),
    ];
  }

  /** Runs the app without a kill, and checks that it catches up and leaves no incomplete work. */
  runFinalCheck(): Promise<string[]> {
    this.advanceTime(2 * DAY);
    return this.#withApp(this.dataDir, async (app) => {
      await app.crawler.crawl();
      app.jobs.startDue();
      await app.jobs.waitUntilIdle();
      await app.jobs.catchUp();
      const published: { id: number }[] = JSON.parse(
        readFileSync(join(this.townDirectory, 'events.json'), 'utf8'),
      ).events;
      const getIds = (events: { id: number }[]): Set<number> => new Set(events.map(({ id }) => id));
      const isCurrent = isDeepStrictEqual(getIds(published), getIds(listReportedEvents(app, 'approved')));
      const tempFiles = listFiles(this.directory).filter((file) => /draft-|\.tmp$/.test(file));
      return [
        ...(await this.findViolations(app, true)),
        ...(isCurrent ? [] : ['the published events are not the approved ones']),
        ...(getErasureStatus(app.db).pending ? ['an erasure was never finished'] : []),
        ...tempFiles.map((file) => `${file} was left behind`),
      ];
    });
  }

  /** Pass `shouldKeepFiles` to keep the data directory for debugging a violation. */
  close(shouldKeepFiles: boolean): void {
    this.publisherServer.close();
    for (const directory of shouldKeepFiles
      ? [this.#scratchDirectory]
      : [this.#scratchDirectory, this.directory])
      rmSync(directory, { recursive: true });
  }
}
