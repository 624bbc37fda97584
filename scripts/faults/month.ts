import { mkdtempSync, rmSync } from 'node:fs';
import type { LookupFunction } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inspect } from 'node:util';
import type { AppContext } from '../../src-main/app-context.ts';
import { createSource } from '../../src-main/modules/sources/create-source.ts';
import type { Clock } from '../../src-main/shared/clock.ts';
import { DAY, HOUR, MINUTE } from '../../src-main/shared/units.ts';
import { listBackups } from '../../src-main/platform/database/backup-files.ts';
import { saveSettings } from '../../src-main/platform/database/settings.ts';
import { listSources } from '../../src-main/modules/sources/queries/sources.ts';
import { FakeClock } from '../../test/support/clock.ts';
import { LOOPBACK_ONLY } from '../demo/loopback.ts';
import { createPublishers } from './fault-profiles.ts';
import { createHtmlResponse, type MockResponse, type MockPublisher } from './mock-publisher.ts';
import { createInProcessApp } from './product.ts';
import {
  findAuditViolations,
  listStoredTexts,
  findItemViolations,
  findDatabaseViolations,
} from './invariants.ts';
import { MockPublisherServer } from './mock-publisher-server.ts';

/** Berlin's clocks go forward on day 19, 29 March. */
const START = Date.parse('2026-03-10T07:00:00Z');
const DAY_COUNT = 30;
const LOGIN_WORD = 'hotspot';
const LOGIN_PAGE = createHtmlResponse('Guest Wi-Fi', [`Please accept the terms of this ${LOGIN_WORD}`]);

export interface MonthOptions {
  seed: string;
  publishers: number;
  /** Number of scheduler ticks each morning. The machine then sleeps until the next day. */
  ticksPerDay: number;
  stepMs: number;
}

export interface MonthReport {
  requests: number;
  items: number;
  healthy: number;
  backups: number;
  violations: string[];
}

/** Simulates a laptop with clock skew and network outages. The publishers use `trueClock`. */
class SimulatedMachine implements Clock {
  readonly trueClock = new FakeClock(new Date(START).toISOString());
  skewMs = 0;
  isOffline = false;

  now(): number {
    return this.trueClock.now() + this.skewMs;
  }

  sleep(ms: number, signal?: AbortSignal): Promise<void> {
    return this.trueClock.sleep(ms, signal);
  }

  readonly lookup: LookupFunction = (host, options, done) =>
    this.isOffline
      ? done(Object.assign(new Error('offline'), { code: 'EAI_AGAIN' }), [])
      : LOOPBACK_ONLY.lookup?.(host, options, done);
}

interface Simulation {
  app: AppContext;
  machine: SimulatedMachine;
  server: MockPublisherServer;
  violations: string[];
}

/** Advances the clock by `afterMs`, then crawls and runs the due background jobs. */
async function runSchedulerTick({ app, machine }: Simulation, afterMs: number): Promise<void> {
  machine.trueClock.advance(afterMs);
  await app.crawler.crawl();
  app.jobs.startDue();
  await app.jobs.waitUntilIdle();
}

/** P18: a network outage must not increase any source's failure count. */
async function simulateOutage(
  simulation: Simulation,
  name: string,
  interceptor?: (host: string) => MockResponse,
): Promise<void> {
  const { app, machine, server, violations } = simulation;
  const before = new Map(listSources(app.db).map(({ id, failures }) => [id, failures]));
  machine.isOffline = !interceptor;
  server.interceptor = interceptor;
  server.dropConnections();
  await runSchedulerTick(simulation, 0);
  await runSchedulerTick(simulation, 3 * MINUTE);
  if (!app.crawler.getStatus().offline) violations.push(`${name} went unnoticed`);
  for (const { id, site, failures } of listSources(app.db))
    if (failures > (before.get(id) ?? 0)) violations.push(`${name} was held against ${site}`);
  machine.isOffline = false;
  server.interceptor = undefined;
  machine.trueClock.advance(3 * MINUTE);
}

/** Sets the clock back by `ms` right after a tick, when every pause and interval has just begun. */
async function setClockBack(simulation: Simulation, ms: number): Promise<void> {
  await runSchedulerTick(simulation, 0);
  simulation.machine.skewMs -= ms;
  await runSchedulerTick(simulation, MINUTE);
  simulation.machine.trueClock.advance(11 * MINUTE);
}

/**
 * Sets the skew on wake-up, like a time synchronization. While running, the app could not distinguish it from sleep.
 */
const setClockSkew = (ms: number) => (simulation: Simulation) => void (simulation.machine.skewMs = ms);

/** Faults by day, injected before that day's first tick. */
const FAULTS_BY_DAY: Record<number, (simulation: Simulation) => Promise<void> | void> = {
  2: (simulation) => simulateOutage(simulation, 'being offline'),
  4: (simulation) => setClockBack(simulation, 3 * HOUR),
  5: setClockSkew(0),
  7: (simulation) =>
    simulateOutage(simulation, 'a login page behind a redirect', (host) =>
      host === 'wifi.localhost'
        ? LOGIN_PAGE
        : { status: 302, headers: { location: `http://wifi.localhost:${simulation.server.port}/login` } },
    ),
  9: setClockSkew(400 * DAY),
  10: setClockSkew(0),
  14: (simulation) => simulateOutage(simulation, 'a login page for every URL', () => LOGIN_PAGE),
  16: (simulation) => setClockBack(simulation, 5 * MINUTE),
  17: (simulation) =>
    simulateOutage(simulation, 'a login page with status 511', () => ({ ...LOGIN_PAGE, status: 511 })),
  21: (simulation) => setClockBack(simulation, 3000 * DAY),
  22: setClockSkew(0),
  23: (simulation) => simulateOutage(simulation, 'being offline again'),
};
/** Days on which the machine is suspended. */
const DAYS_ASLEEP = [11, 12, 13];

function* findSourceViolations(
  app: AppContext,
  healthy: MockPublisher[],
  lastDayStart: number,
): Generator<string> {
  const storedTexts = listStoredTexts(app);
  const sources = new Map(listSources(app.db).map((source) => [source.site, source]));
  for (const publisher of healthy) {
    const source = sources.get(publisher.site);
    if (!source || (source.lastSuccessAt ?? 0) < lastDayStart || source.nextReadAt > lastDayStart + DAY)
      yield `${publisher.host} is no longer fetched`;
    yield* findItemViolations(storedTexts, publisher, publisher.items.length);
  }
  if (app.db.value('select 1 from story_search where story_search match ?', LOGIN_WORD))
    yield 'a login page was imported as a story';
}

export async function runMonth({
  seed,
  publishers,
  ticksPerDay,
  stepMs,
}: MonthOptions): Promise<MonthReport> {
  let day = 0;
  const machine = new SimulatedMachine();
  const { trueClock, lookup } = machine;
  const { healthy, failing } = createPublishers(publishers, seed, () => day);
  const server = await new MockPublisherServer(trueClock, [...healthy, ...failing]).listen();
  const dataDir = mkdtempSync(join(tmpdir(), 'copytaster-month-'));
  const violations: string[] = [];
  const log = {
    info() {},
    warn() {},
    error: (details: object) => void violations.push(`logged: ${inspect(details)}`),
  };
  const app = createInProcessApp(dataDir, machine, { lookup, log });
  const simulation = { app, machine, server, violations };
  try {
    saveSettings(app.db, { 'desk.timeZone': 'Europe/Berlin' });
    for (const publisher of server.publishers) createSource(app, publisher.getSourceInput(server.port));
    for (; day < DAY_COUNT; day++) {
      trueClock.advance(Math.max(0, START + day * DAY - trueClock.now()));
      for (const publisher of server.publishers)
        publisher.publishItems(Number(day === 0 || publisher.random.nextFloat() < 0.4), trueClock.now());
      if (DAYS_ASLEEP.includes(day)) continue;
      await FAULTS_BY_DAY[day]?.(simulation);
      for (let tick = 0; tick < ticksPerDay; tick++)
        await runSchedulerTick(simulation, tick === 0 ? 0 : stepMs);
    }
    violations.push(
      ...findDatabaseViolations(app.db),
      ...findSourceViolations(app, healthy, START + (DAY_COUNT - 1) * DAY),
      ...server.findBreaches(),
      ...(await findAuditViolations(app)),
    );
    const items = healthy.reduce((sum, publisher) => sum + publisher.items.length, 0);
    return {
      requests: server.requestCount,
      items,
      healthy: healthy.length,
      backups: listBackups(dataDir).length,
      violations,
    };
  } finally {
    await app.close();
    server.close();
    rmSync(dataDir, { recursive: true });
  }
}
