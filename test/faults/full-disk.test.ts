import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { FastClock, ServerProcess } from '../../scripts/faults/product.ts';
import { findPublicationViolations } from '../../scripts/faults/invariants.ts';
import { DAY } from '../../src-main/shared/units.ts';
import { COMMAND, createCommandEnv, createCliRunner } from '../support/cli.ts';
import { createTempDirectory } from '../support/app.ts';
import { renderRss, createEntry } from '../support/feeds.ts';
import { startPublisher } from '../support/publisher.ts';

const POLL_OPTIONS = { timeout: 90_000, interval: 300 };
const UNSHARE_COMMAND = ['unshare', '--map-root-user', '--mount'];
const canMount = spawnSync(UNSHARE_COMMAND[0]!, [...UNSHARE_COMMAND.slice(1), 'true']).status === 0;

/** Starts a server whose data and output directories are on two 12 MB tmpfs mounts in a private mount namespace. */
async function startServerOnTmpfs() {
  const directory = createTempDirectory();
  const [dataDir, published] = [join(directory, 'desk'), join(directory, 'published')];
  for (const disk of [dataDir, published]) mkdirSync(disk);
  const mount = 'for disk in "$0"/*; do mount -t tmpfs -o size=12m tmpfs "$disk" || exit; done; exec "$@"';
  const clock = new FastClock(100);
  const server = new ServerProcess(dataDir, clock, [...UNSHARE_COMMAND, 'sh', '-c', mount, directory]);
  onTestFinished(() => server.kill());
  await server.waitUntilReady();
  const toNamespacePath = (...path: string[]) => join(`/proc/${server.pid}/root`, ...path);
  /** Returns a function that frees the space again. */
  const fillDisk = (disk: string) => {
    const fillerFile = toNamespacePath(disk, 'ballast');
    expect(() => writeFileSync(fillerFile, Buffer.alloc(13 << 20))).toThrow('ENOSPC');
    return () => rmSync(fillerFile);
  };
  const getJson = (path: string) => server.request('GET', path);
  return { server, clock, dataDir, published, toNamespacePath, fillDisk, getJson };
}

test.runIf(canMount)(
  'a full disk is reported as diskFull, and the app recovers when space is freed',
  { timeout: 300_000 },
  async () => {
    const { server, clock, dataDir, toNamespacePath, fillDisk, getJson } = await startServerOnTmpfs();
    const feed = renderRss([createEntry('Bridge', { date: clock.now() })]);
    const paper = await startPublisher(clock, 'paper.localhost', { '/feed': feed });
    const addSource = (url: string) => server.request('POST', 'sources', { url, kind: 'feed' });
    await addSource(paper.url('/feed'));
    await expect.poll(() => getJson('stories/counts'), POLL_OPTIONS).toMatchObject({ inbox: 1 });
    const { stories } = await server.request<{ stories: { id: number }[] }>('GET', 'stories?view=inbox');
    const keepStory = () =>
      server.request('POST', 'stories/verdicts', { ids: [stories[0]!.id], state: 'kept' });

    // This source is created before the disk is full, and its response arrives afterwards.
    const requested = Promise.withResolvers<void>();
    const response = Promise.withResolvers<string>();
    const radio = await startPublisher(clock, 'radio.localhost', {
      '/feed': () => (requested.resolve(), response.promise),
    });
    await addSource(radio.url('/feed'));
    await requested.promise;
    const freeDisk = fillDisk(dataDir);
    response.resolve(renderRss([createEntry('Concert', { date: clock.now() })]));
    await expect(keepStory()).rejects.toThrow('diskFull');
    await expect(server.request('POST', 'backups')).rejects.toThrow('diskFull');
    expect(await getJson('store')).toMatchObject({ problem: { code: 'diskFull' }, recovery: null });
    expect(await getJson('stories/counts')).toMatchObject({ inbox: 1, kept: 0 });
    expect(readdirSync(toNamespacePath(dataDir, 'backups'))).toEqual([]);

    freeDisk();
    await keepStory();
    await server.request('POST', 'backups');
    // The lost read still counts, so the next one is a full interval later.
    await expect.poll(() => getJson('stories/counts'), POLL_OPTIONS).toMatchObject({ inbox: 1, kept: 1 });
    await expect.poll(() => getJson('store'), POLL_OPTIONS).toEqual({ problem: null, recovery: null });
    expect(await getJson('sources')).toMatchObject({ sources: [{ problem: null }, { problem: null }] });
    expect(await getJson('audit')).toMatchObject({ breaches: [] });
  },
);

test.runIf(canMount)(
  'a full output directory keeps its files, and is updated when space is freed',
  { timeout: 300_000 },
  async () => {
    const { server, clock, published, toNamespacePath, fillDisk, getJson } = await startServerOnTmpfs();
    await server.request('POST', 'towns', { name: 'Neustadt', timeZone: 'Europe/Berlin' });
    await server.request('PUT', 'publication', { folder: published, address: '' });
    const town = toNamespacePath(published, 'neustadt');

    const freeDisk = fillDisk(published);
    const dates = [{ start: clock.now() + DAY, end: null, allDay: false }];
    const { ids } = await server.request<{ ids: number[] }>('POST', 'towns/1/events', {
      title: 'Concert',
      dates,
    });
    await server.request('POST', 'events/verdict', { ids, verdict: 'approve' });
    await expect
      .poll(() => getJson('publication'), POLL_OPTIONS)
      .toMatchObject({ problem: { code: 'folderFull' } });
    expect([...findPublicationViolations(town)]).toEqual([]);

    freeDisk();
    await expect.poll(() => getJson('publication'), POLL_OPTIONS).toMatchObject({ problem: null });
    expect(readFileSync(join(town, 'agenda.ics'), 'utf8')).toContain('Concert');
  },
);

test.skipIf(process.platform === 'win32')('a command that cannot write prints a one-line error', async () => {
  const { dataDir, runCommand: run, runJson: json } = createCliRunner();
  const addSource = (path: string) => ['source', 'add', `http://127.0.0.1:9/${path}`, '--kind', 'feed'];
  await run(...addSource('first'));
  const limited = ['-c', 'ulimit -f 1; exec "$@"', 'sh', process.execPath, COMMAND, ...addSource('second')];
  expect(spawnSync('sh', limited, { env: createCommandEnv(dataDir), encoding: 'utf8' })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^The desk’s files cannot be written .*\n$/),
  });
  expect(await run(...addSource('second'))).toMatchObject({ status: 0 });
  expect(await json('source', 'list')).toHaveLength(2);
});
