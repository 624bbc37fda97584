import { join } from 'node:path';
import type { EventList } from '../../src-main/modules/events/model/vetting.ts';
import { EXPORT_FORMATS } from '../../src-main/modules/publishing/model.ts';
import type { SourceRow } from '../../src-main/modules/sources/model/source.ts';
import { getFirstStoryIdAtTime, type StoryPage } from '../../src-main/modules/stories/model/story.ts';
import { MAX_BULK_ROWS } from '../../src-main/shared/ids.ts';
import { DAY, formatIsoInstant } from '../../src-main/shared/units.ts';
import { findLargestTownId } from './api.ts';
import type { BenchDataset } from './dataset/build.ts';
import { BIG_PUBLISHER, TAG } from './dataset/plan.ts';
import { runCommand, withServer, type BenchServer } from './product.ts';
import { getWord } from './text-generator.ts';
import { reportCommand, reportOperation } from './report.ts';
import { reportUserLatency } from './user-latency.ts';

const formatDaysAhead = (days: number): string => formatIsoInstant(Date.now() + days * DAY).slice(0, 10);

async function measureTriage(server: BenchServer): Promise<void> {
  const { request } = server;
  const storyIds: number[] = [];
  while (storyIds.length < MAX_BULK_ROWS) {
    const before = storyIds.at(-1) ?? getFirstStoryIdAtTime(Date.now());
    const { stories } = await request<StoryPage>(`/stories?view=inbox&limit=500&before=${before}`);
    storyIds.push(...stories.map(({ id }) => id));
  }
  for (const ids of [storyIds.slice(0, 100), storyIds]) {
    let undo = {};
    await reportOperation(server, `Spiking ${ids.length} stories`, async () => {
      undo = await request('/stories/verdicts', { ids, state: 'spiked' });
    });
    await reportOperation(server, 'Undoing that', () => request('/undo', undo));
  }
  const { sources } = await request<{ sources: SourceRow[] }>('/sources');
  const source = `/sources/${sources.find(({ site }) => site === 'paper0.localhost')?.id}`;
  await reportOperation(server, 'Moving the largest source to another folder', () =>
    request(source, { folder: 'Other' }, 'PATCH'),
  );
  await reportOperation(server, 'Removing it', () => request(source, undefined, 'DELETE'));
  await reportOperation(server, 'Restoring it', () => request(`${source}/state`, { action: 'restore' }));
  await reportOperation(server, 'Exporting all sources', () => request('/sources/export'));
  const briefing = { title: 'Briefing', format: 'docx', scope: 'all', tag: TAG };
  await reportOperation(server, 'A Word briefing of all tagged stories', () =>
    request('/briefing', briefing),
  );
}

async function measureVetting(server: BenchServer, dataDir: string): Promise<void> {
  const { request } = server;
  const town = `/towns/${await findLargestTownId(server)}`;
  const pending = (await request<EventList>(`${town}/events?queue=review&limit=1000`)).events.map(
    ({ id }) => id,
  );
  // The first verdict also deletes the undo records left by building the dataset.
  await request('/events/verdict', { ids: pending.splice(0, 1), verdict: 'approve' });
  for (const ids of [pending.slice(0, 1), pending.slice(1)])
    await reportOperation(server, `Approving events, ${ids.length} at once`, () =>
      request('/events/verdict', { ids, verdict: 'approve' }),
    );
  for (const days of [7, 60]) {
    for (const format of EXPORT_FORMATS) {
      const exportOptions = { format, from: formatDaysAhead(1), to: formatDaysAhead(days) };
      await reportOperation(server, `Exporting ${days} days for ${format}`, () =>
        request(`${town}/exports`, exportOptions),
      );
    }
  }
  const publication = { folder: join(dataDir, 'served'), address: 'https://agenda.example/' };
  await reportOperation(server, 'Publishing every town', () => request('/publication', publication, 'PUT'));
  await request('/publication', undefined, 'DELETE');
}

/** Measures infrequent operations, through the API and then through the CLI. */
export async function benchOperations({ dataDir }: BenchDataset): Promise<void> {
  await withServer(dataDir, async (server) => {
    server.monitorBlocking();
    await measureTriage(server);
    await measureVetting(server, dataDir);
  });
  const commands = {
    'The newest 100 stories': ['items', '--limit', '100'],
    'The newest 100 with a common word': ['items', '--limit', '100', '--search', getWord(0)],
    'All stories with a rare word': ['items', '--search', getWord(50_000)],
    'Pending events': ['events', '--state', 'pending'],
    'All sources': ['source', 'list'],
    "A site's ledger": ['ledger', '--site', 'paper1.localhost'],
    'Publishing every town': ['publish', join(dataDir, 'published')],
  };
  for (const [label, args] of Object.entries(commands))
    reportCommand(label, await runCommand(dataDir, ...args, '--json'));
}

export async function benchErasureAndBackup({ dataDir }: BenchDataset): Promise<void> {
  await withServer(dataDir, async (server) => {
    server.monitorBlocking();
    await reportUserLatency(server, 'Erasing the largest publisher', () =>
      server.request('/exclusions/erase', { scope: BIG_PUBLISHER }),
    );
    await reportUserLatency(server, 'A backup', () => server.request('/backups', {}));
  });
  reportCommand(
    'Erasing a small publisher, in a backup too',
    await runCommand(dataDir, 'exclude', 'paper400.localhost', '--erase'),
  );
  reportCommand('A backup', await runCommand(dataDir, 'backup'));
}
