import { setTimeout } from 'node:timers/promises';
import pLimit from 'p-limit';
import { getDatabasePath } from '../../src-main/platform/database/open.ts';
import { KillFixture } from './kill-fixture.ts';
import { ApiError, ServerProcess } from './product.ts';
import { WORKLOADS, type Round, type Workload, type WorkloadName } from './workloads.ts';

/** A new database is used after this many kills, so that the full-scan checks stay fast. */
const KILLS_PER_DATABASE = 25;
const WORKLOAD_NAMES = Object.keys(WORKLOADS) as WorkloadName[];

export interface KillOptions {
  kills: number;
  seed: string;
  concurrency?: number;
  onKill?: (name: WorkloadName, violations: string[]) => void;
}

interface KillStats {
  kills: number;
  /** Number of kills that interrupted the workload. */
  interrupted: number;
  /** Upper bound of the delay before the next kill. Adapts to the workload's duration on this machine. */
  spanMs: number;
}

export interface KillReport {
  workloads: Record<WorkloadName, KillStats>;
  decisions: number;
  requests: number;
  violations: string[];
}

/** Runs `workload` in a server process, kills the process, and returns the invariant violations. */
async function runKillRound(fixture: KillFixture, workload: Workload, stats: KillStats): Promise<string[]> {
  workload.prepare?.(fixture);
  const delayMs = fixture.random.nextFloat() * stats.spanMs;
  const server = new ServerProcess(fixture.dataDir, fixture.clock);
  const killed = new AbortController();
  const { promise: countdownStarted, resolve: startCountdown } = Promise.withResolvers<void>();
  const round: Round = { fixture, server, startCountdown, signal: killed.signal };
  const violations: string[] = [];
  const running = workload.run(round).catch((error: unknown) => {
    if (!killed.signal.aborted || error instanceof ApiError) violations.push(String(error));
  });
  await Promise.race([countdownStarted.then(() => setTimeout(delayMs)), running]);
  killed.abort();
  await Promise.all([server.kill(), running]);
  await fixture.publisherServer.waitUntilDrained();

  return fixture.withDatabaseCopy(getDatabasePath(fixture.dataDir), async (app) => {
    const wasInterrupted = workload.wasInterrupted(round, app);
    stats.kills++;
    stats.interrupted += Number(wasInterrupted);
    stats.spanMs *= wasInterrupted ? 1.3 : 0.45;
    return [
      ...violations,
      ...(await fixture.findViolations(app)),
      ...((await workload.findViolations?.(fixture)) ?? []),
    ];
  });
}

async function runKillSeries(
  seed: string,
  kills: number,
  report: KillReport,
  { onKill }: KillOptions,
): Promise<void> {
  const rounds = Math.ceil(kills / WORKLOAD_NAMES.length);
  const fixture = new KillFixture(seed, rounds);
  const plan = Array.from({ length: rounds }, () => fixture.random.shuffleItems(WORKLOAD_NAMES)).flat();
  // The remainder goes to crawling, which has the most interruption points.
  plan.fill('crawling', kills - (kills % WORKLOAD_NAMES.length));
  let violations: string[] = [];
  try {
    await fixture.setUp();
    for (const name of plan.slice(0, kills)) {
      violations = (await runKillRound(fixture, WORKLOADS[name], report.workloads[name])).map(
        (violation) => `after ${name}: ${violation}`,
      );
      onKill?.(name, violations);
      if (violations.length > 0) break;
    }
    if (violations.length === 0)
      violations = (await fixture.runFinalCheck()).map((violation) => `at the end: ${violation}`);
    report.violations.push(...violations.map((violation) => `${fixture.directory}, ${violation}`));
    report.decisions += fixture.decisions.count;
    report.requests += fixture.publisherServer.requestCount;
  } finally {
    fixture.close(violations.length > 0);
  }
}

export async function runKills(options: KillOptions): Promise<KillReport> {
  const { kills, seed, concurrency = 1 } = options;
  const statsEntries = WORKLOAD_NAMES.map((name) => [
    name,
    { kills: 0, interrupted: 0, spanMs: WORKLOADS[name].estimatedMs },
  ]);
  const report: KillReport = {
    workloads: Object.fromEntries(statsEntries),
    decisions: 0,
    requests: 0,
    violations: [],
  };
  const killCounts = Array.from({ length: Math.ceil(kills / KILLS_PER_DATABASE) }, (_, index) =>
    Math.min(KILLS_PER_DATABASE, kills - index * KILLS_PER_DATABASE),
  );
  await pLimit(concurrency).map(killCounts, (killCount, index) =>
    runKillSeries(`${seed}-${index}`, killCount, report, options),
  );
  return report;
}
