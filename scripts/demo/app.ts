import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { createApp, type App } from '../../src-main/app.ts';
import { createFileLog } from '../../src-main/platform/log.ts';
import type { Clock } from '../../src-main/shared/clock.ts';
import { HOUR, SECOND } from '../../src-main/shared/units.ts';
import { OWNER_ID } from '../../src-main/shared/user.ts';
import { saveSettings } from '../../src-main/platform/database/settings.ts';
import { getUser } from '../../src-main/platform/database/users.ts';
import { BUILT_WORKER } from '../build.ts';
import { LOOPBACK_ONLY } from './loopback.ts';
import type { DemoSite, DemoContext } from './seeder.ts';
import { newsSeeder } from './news.ts';
import { pagesSeeder } from './pages.ts';
import { eventsSeeder } from './events.ts';
import { publishingSeeder } from './publishing.ts';
import { watchlistsSeeder } from './watchlists.ts';
import { topicsSeeder } from './topics.ts';
import { notificationsSeeder } from './notifications.ts';
import { annotationsSeeder } from './annotations.ts';
import { publishersSeeder } from './publishers.ts';

const SEEDERS = [
  newsSeeder,
  pagesSeeder,
  eventsSeeder,
  publishingSeeder,
  watchlistsSeeder,
  notificationsSeeder,
  topicsSeeder,
  annotationsSeeder,
  publishersSeeder,
];

/** How long before startup each of the two seeding crawls takes place. */
const READS_AGO_MS = [9 * HOUR, HOUR / 2];

/** Creates a clock that can be set to a past time, where `sleep` runs 1000 times faster. */
function createDemoClock(): Clock & { goTo(time: number | null): void } {
  let simulatedNow: number | null = null;
  return {
    now: () => simulatedNow ?? Date.now(),
    async sleep(ms, signal) {
      if (simulatedNow === null) return setTimeout(ms, undefined, { signal });
      const until = simulatedNow + ms;
      await setTimeout(ms / SECOND, undefined, { signal });
      simulatedNow = Math.max(simulatedNow, until);
    },
    goTo(time) {
      simulatedNow = time;
    },
  };
}

/** Creates a temporary app, seeded by two past crawls of fictional publishers on loopback. */
export async function createDemoApp(): Promise<App> {
  const sites = new Map<string, DemoSite[]>();
  let revision = 0;
  const server = createServer((request, response) => {
    const name = request.headers.host?.replace(/\.localhost:\d+$/, '') ?? '';
    const responses = (sites.get(name) ?? []).values().map((site) => site(request.url ?? '/', revision));
    const page = responses.find(Boolean) ?? { status: 404 };
    response
      .writeHead(page.status ?? 200, {
        'content-type': page.type ?? 'text/html; charset=utf-8',
        ...page.headers,
      })
      .end(page.body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const dataDir = mkdtempSync(join(tmpdir(), 'copytaster-demo-'));
  const clock = createDemoClock();
  const app = createApp({
    ...LOOPBACK_ONLY,
    dataDir,
    clock,
    log: createFileLog(dataDir),
    workerFile: BUILT_WORKER,
  });
  saveSettings(app.db, {
    'newsroom.name': 'Demo newsroom',
    'bot.contact': 'desk@newsroom.example',
    'desk.setUp': true,
  });
  const context: DemoContext = {
    app,
    user: getUser(app.db, OWNER_ID),
    now: Date.now(),
    serveSite(name, site) {
      sites.set(name, [...(sites.get(name) ?? []), site]);
      return `http://${name}.localhost:${(server.address() as AddressInfo).port}`;
    },
  };

  for (const [index, agoMs] of READS_AGO_MS.entries()) {
    revision = index;
    clock.goTo(context.now - agoMs);
    for (const seeder of SEEDERS)
      await (index === 0 ? seeder.beforeCrawls?.(context) : seeder.betweenCrawls?.(context));
    await app.crawler.crawl();
    await app.jobs.catchUp();
  }
  clock.goTo(null);
  for (const seeder of SEEDERS) await seeder.afterCrawls?.(context);

  const close = async (): Promise<void> => {
    await app.close();
    server.close().closeAllConnections();
    rmSync(dataDir, { recursive: true, force: true });
  };
  return { ...app, close };
}
