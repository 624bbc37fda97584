import { once } from 'node:events';
import { mkdirSync, readdirSync, watch } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import type { AppContext } from '../../src-main/app-context.ts';
import type { CrawlStatus } from '../../src-main/shared/status.ts';
import { HOUR } from '../../src-main/shared/units.ts';
import { getBackupDirectory, listBackups } from '../../src-main/platform/database/backup-files.ts';
import { Db } from '../../src-main/platform/database/connection.ts';
import { getLease } from '../../src-main/crawler/queries/lease.ts';
import { MIGRATIONS } from '../../src-main/platform/database/migrations/index.ts';
import { getFormatVersion, getDatabasePath } from '../../src-main/platform/database/open.ts';
import { getErasureStatus } from '../../src-main/modules/publishers/erasure/queries.ts';
import { diffStates, readStateSnapshot } from './decisions.ts';
import { downgradeSchema } from './downgrade.ts';
import type { KillFixture } from './kill-fixture.ts';
import type { ServerProcess } from './product.ts';

export interface Round {
  fixture: KillFixture;
  server: ServerProcess;
  /** Starts the countdown to the kill. */
  startCountdown: () => void;
  /** Aborted after the kill. */
  signal: AbortSignal;
}

export interface Workload {
  /** Initial estimate of the duration. */
  estimatedMs: number;
  /** Runs before the process starts. */
  prepare?(fixture: KillFixture): void;
  run(round: Round): Promise<unknown>;
  /** Whether the remaining state shows that the kill interrupted the workload. */
  wasInterrupted(round: Round, app: AppContext): boolean;
  /** Checks workload-specific invariants after the kill. */
  findViolations?(fixture: KillFixture): Promise<string[]>;
}

/** Temporary file names contain the PID of the writing process. */
function startCountdownOnTempFile({ server, startCountdown, signal }: Round, directory: string): void {
  mkdirSync(directory, { recursive: true });
  watch(directory, { signal }, (_, name) => name?.includes(`-${server.pid}-`) && startCountdown());
}

const hasTempFile = (directory: string, { pid }: ServerProcess): boolean =>
  readdirSync(directory).some((name) => name.includes(`-${pid}-`));
const hasPendingDecision = ({ fixture }: Round): boolean => fixture.decisions.pending !== undefined;

function decideStories({ fixture: { random, stories, decisions }, server }: Round): Promise<void> {
  const ids = [...new Set(Array.from({ length: 1 + random.nextInt(20) }, () => random.pickItem(stories).id))];
  const state = random.pickItem(['kept', 'spiked', 'duplicate']);
  const note = random.generateWords(2);
  return decisions.recordDecision(
    ids.map((id) => [`story ${id}`, `${state} ${note}`]),
    () => server.request('POST', 'stories/verdicts', { ids, state, note }),
  );
}

function decideEvents({ fixture, server }: Round, ids: number[], shouldApprove: boolean): Promise<void> {
  return fixture.decisions.recordDecision(
    ids.map((id) => [`event ${id}`, shouldApprove ? 'approved' : 'rejected']),
    () => server.request('POST', 'events/verdict', { ids, verdict: shouldApprove ? 'approve' : 'reject' }),
  );
}

/** Creates a workload that calls `sendVerdict` repeatedly until the kill. */
const createVerdictWorkload = (sendVerdict: (round: Round) => Promise<void>): Workload => ({
  estimatedMs: 200,
  async run(round) {
    await sendVerdict(round);
    round.startCountdown();
    for (let remaining = 60; remaining > 0; remaining--) await sendVerdict(round);
  },
  wasInterrupted: hasPendingDecision,
});

export const WORKLOADS = {
  crawling: {
    estimatedMs: 1500,
    prepare: (fixture) => fixture.advanceTime(7 * HOUR),
    async run({ fixture, server, startCountdown, signal }) {
      await Promise.all([
        once(fixture.publisherServer, 'request', { signal }).then(startCountdown),
        server.waitUntilReady(),
      ]);
      while ((await server.request<CrawlStatus>('GET', 'status')).progress) await setTimeout(200);
    },
    wasInterrupted: (_, { db }) => getLease(db) !== undefined,
  },
  'vetting news': createVerdictWorkload(decideStories),
  'vetting events': createVerdictWorkload((round) => {
    const { random, eventIds } = round.fixture;
    return decideEvents(
      round,
      random.shuffleItems(eventIds).slice(0, 1 + random.nextInt(5)),
      random.nextFloat() < 0.6,
    );
  }),
  publishing: {
    estimatedMs: 30,
    async run(round) {
      const { eventIds, decisions, townDirectory } = round.fixture;
      startCountdownOnTempFile(round, townDirectory);
      const isApproved = (id: number): boolean => decisions.acknowledged.get(`event ${id}`) === 'approved';
      const { approved = [], others = [] } = Object.groupBy(eventIds, (id) =>
        isApproved(id) ? 'approved' : 'others',
      );
      await decideEvents(round, others.length > 0 ? others : approved.slice(0, 3), others.length > 0);
      await round.server.request('POST', 'publication/retry');
    },
    wasInterrupted: ({ fixture, server }) => hasTempFile(fixture.townDirectory, server),
  },
  erasing: {
    estimatedMs: 600,
    async run({ fixture, server, startCountdown }) {
      const { random, decisions, clock } = fixture;
      const { id, title } = random.pickItem(fixture.stories);
      const requestInput = {
        kind: 'takedown',
        target: 'by telephone',
        sender: '',
        note: '',
        receivedAt: clock.now(),
      };
      const request = await server.request<{ id: number }>('POST', 'requests', requestInput);
      const sendAction = (action: object): Promise<unknown> =>
        server.request('POST', `requests/${request.id}/actions`, action);
      fixture.takenDown.add(title);
      // Track the story by headline from here on, because its id may be reused.
      await decisions.recordDecision(
        [
          [`story ${id}`, undefined],
          [`headline ${title}`, 'gone'],
        ],
        () => sendAction({ deed: 'take-down', item: { type: 'story', id } }),
      );
      await sendAction({ deed: 'close' });
      startCountdown();
      const publisher = fixture.toErase.pop();
      if (!publisher) return;
      await decisions.recordDecision([[`publisher ${publisher.host}`, 'excluded']], () =>
        server.request('POST', 'exclusions/erase', { scope: publisher.host }),
      );
    },
    wasInterrupted: (_, { db }) => getErasureStatus(db).pending,
  },
  migrating: {
    estimatedMs: 40,
    prepare: ({ dataDir }) => new Db(getDatabasePath(dataDir)).runAndClose(downgradeSchema),
    run(round) {
      startCountdownOnTempFile(round, getBackupDirectory(round.fixture.dataDir));
      return round.server.waitUntilReady();
    },
    wasInterrupted: ({ fixture }) =>
      new Db(fixture.copyDatabase(getDatabasePath(fixture.dataDir))).runAndClose(getFormatVersion) <
      MIGRATIONS.length,
  },
  'backing up': {
    estimatedMs: 40,
    run(round) {
      startCountdownOnTempFile(round, getBackupDirectory(round.fixture.dataDir));
      return round.server.request('POST', 'backups');
    },
    wasInterrupted: ({ fixture, server }) => hasTempFile(getBackupDirectory(fixture.dataDir), server),
  },
  restoring: {
    estimatedMs: 300,
    async run(round) {
      const { fixture, server, startCountdown } = round;
      await decideStories(round);
      const { name } = await server.request<{ name: string }>('POST', 'backups');
      const stateAtBackup = fixture.decisions.acknowledged;
      const ids = [...stateAtBackup.keys()]
        .flatMap((key) => (stateAtBackup.get(key) && /^story (\d+)/.exec(key)?.[1]) || [])
        .map(Number);
      const note = fixture.random.generateWords(2);
      await fixture.decisions.recordDecision(
        ids.map((id) => [`story ${id}`, `kept ${note}`]),
        () => server.request('POST', 'stories/verdicts', { ids, state: 'kept', note }),
      );
      fixture.beforeRestore = fixture.decisions.acknowledged;
      startCountdown();
      await fixture.decisions.recordDecision(stateAtBackup, () =>
        server.request('POST', 'backups/restore', { name }),
      );
    },
    wasInterrupted: hasPendingDecision,
    /** After a restore, a backup must contain the previous state of the database. */
    async findViolations(fixture) {
      if (fixture.decisions.acknowledged === fixture.beforeRestore) return [];
      const backup = listBackups(fixture.dataDir).find(({ reason }) => reason === 'restore');
      if (!backup) return ['the state before the restore is lost'];
      const kept = await fixture.withDatabaseCopy(backup.file, async (app) => readStateSnapshot(app));
      return diffStates(fixture.beforeRestore, kept).map((violation) => `before the restore, ${violation}`);
    },
  },
} satisfies Record<string, Workload>;

export type WorkloadName = keyof typeof WORKLOADS;
