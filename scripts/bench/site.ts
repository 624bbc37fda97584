import assert from 'node:assert/strict';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { EventList } from '../../src-main/modules/events/model/vetting.ts';
import { SECOND } from '../../src-main/shared/units.ts';
import { createScratchDirectory } from '../checks.ts';
import { generateKeyPair, startOpenSshServer } from '../openssh-server.ts';
import { runCommand, withServer, type BenchServer } from './product.ts';
import { renderCalendar, startPublisherServer } from './publishers.ts';
import { reportCommand, reportMetric, reportOperation } from './report.ts';

const MIN_DATE_COUNT = 6000;
/** With their weekly series, these calendars have just over `MIN_DATE_COUNT` dates. */
const CALENDARS = { count: 10, events: 500, days: 120 };
/** Longer than a worker thread's idle timeout. */
const WORKER_IDLE_MS = 32 * SECOND;

/** Approves all events but `remainingCount`, and returns the ids of those. */
async function approveEvents({ request }: BenchServer, remainingCount: number): Promise<number[]> {
  for (;;) {
    const { events } = await request<EventList>('/towns/0/events?queue=review&limit=1000');
    const ids = events.map(({ id }) => id);
    if (ids.length <= remainingCount) return ids;
    await request('/events/verdict', { ids: ids.slice(remainingCount), verdict: 'approve' });
  }
}

/** Each command uploads before it exits. */
async function measureUpload(dataDir: string, eventId: number): Promise<void> {
  const directory = createScratchDirectory();
  const [hostKey, clientKey] = [
    generateKeyPair(join(directory, 'host')),
    generateKeyPair(join(directory, 'client')),
  ];
  const { port, username, stop } = await startOpenSshServer(directory, {
    hostKeys: [hostKey],
    clientKeys: [clientKey],
  });
  try {
    const options = ['--port', String(port), '--user', username, '--directory', join(directory, 'www')];
    options.push('--key', clientKey.file, '--fingerprint', hostKey.fingerprint);
    reportCommand('First upload', await runCommand(dataDir, 'upload', 'set', '127.0.0.1', ...options));
    await runCommand(dataDir, 'event', 'reject', String(eventId));
    reportCommand('One approval, uploaded', await runCommand(dataDir, 'event', 'approve', String(eventId)));
  } finally {
    await stop();
  }
}

async function measureSite(towns: string[], getCalendarUrl: (index: number) => string): Promise<void> {
  const [dataDir, root] = [createScratchDirectory(), createScratchDirectory()];
  const directory = join(root, towns.length > 1 ? 'region' : towns[0]!);
  const label = towns.length > 1 ? `${towns.length} towns` : 'one town';
  for (let index = 0; index < CALENDARS.count; index++) {
    const options = ['--kind', 'calendar', '--town', towns[index % towns.length]!];
    await runCommand(dataDir, 'source', 'add', getCalendarUrl(index), ...options);
  }
  await runCommand(dataDir, 'crawl');

  const pendingIds = await withServer(dataDir, async (server) => {
    const ids = await approveEvents(server, 3);
    const publish = (): Promise<unknown> =>
      server.request('/publication', { folder: root, address: 'https://agenda.example/' }, 'PUT');
    server.monitorBlocking();
    await reportOperation(server, `Publishing ${MIN_DATE_COUNT} dates of ${label}`, publish, 5 * SECOND);
    assert(JSON.parse(readFileSync(join(directory, 'events.json'), 'utf8')).events.length >= MIN_DATE_COUNT);

    async function approveAndWait(): Promise<void> {
      // An update writes the pages and the other feeds before this file.
      const getWriteTime = (): number => statSync(join(directory, 'events.json')).mtimeMs;
      const previousWriteTime = getWriteTime();
      await server.request('/events/verdict', { ids: [ids.pop()], verdict: 'approve' });
      while (getWriteTime() === previousWriteTime) await delay(10);
    }

    await delay(SECOND);
    await reportOperation(server, 'One approval, until the site is updated', approveAndWait, SECOND);
    await delay(WORKER_IDLE_MS);
    await reportOperation(server, 'The same after a pause', approveAndWait, SECOND);
    return ids;
  });
  reportCommand('One approval', await runCommand(dataDir, 'event', 'approve', String(pendingIds[0])));
  await measureUpload(dataDir, pendingIds[0]!);

  const pages = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((path) =>
    path.endsWith('.html'),
  );
  reportMetric(
    'Largest page',
    Math.max(...pages.map((path) => statSync(join(root, path)).size)) / 1000,
    'kB',
    200,
  );
}

/** Measures the publication of one large town, and of a region of the same size. */
export async function benchSite(): Promise<void> {
  const publishers = await startPublisherServer((name, path) =>
    path === '/events.ics'
      ? {
          body: renderCalendar(
            Number(name.slice('hall'.length)),
            CALENDARS.events,
            Date.now(),
            CALENDARS.days,
          ),
        }
      : undefined,
  );
  try {
    for (const towns of [['neustadt'], ['neustadt', 'villeneuve', 'villanueva']])
      await measureSite(towns, (index) => `${publishers.getOrigin(`hall${index}`)}/events.ics`);
  } finally {
    publishers.close();
  }
}
