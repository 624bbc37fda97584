import assert from 'node:assert/strict';
import { setTimeout as delay } from 'node:timers/promises';
import type { Audit } from '../../src-main/modules/audit/model.ts';
import type { SourceRow } from '../../src-main/modules/sources/model/source.ts';
import type { StoryCounts, StoryPage } from '../../src-main/modules/stories/model/story.ts';
import { openDatabase } from '../../src-main/platform/database/open.ts';
import type { BenchDataset } from './dataset/build.ts';
import { BIG_PUBLISHER } from './dataset/plan.ts';
import { runCommand, withServer } from './product.ts';
import { reportMetric, reportCommand, reportOperation } from './report.ts';

export function benchExclusion({ dataDir, stories }: BenchDataset): Promise<void> {
  return withServer(dataDir, async (server) => {
    const scope = { scope: BIG_PUBLISHER };
    const isInInbox = async (): Promise<boolean> =>
      (await server.request<StoryPage>('/stories?view=inbox')).stories.some(
        ({ site }) => site === BIG_PUBLISHER,
      );
    // Background jobs start shortly after startup.
    await delay(2000);
    server.monitorBlocking();
    assert.ok(await isInInbox());
    // The renderer requests the preview before it allows an exclusion.
    await server.request(`/exclusions/preview?scope=${BIG_PUBLISHER}`);
    const { sources } = await server.request<{ sources: SourceRow[] }>('/sources');
    const isCounted = async (): Promise<boolean> => {
      const counts = await server.request<StoryCounts>('/stories/counts');
      return sources.some(({ id, site }) => site === BIG_PUBLISHER && id in counts.sources);
    };
    const excludePublisher = async (): Promise<void> => {
      await server.request('/exclusions', scope);
      assert.ok(!(await isInInbox()));
    };
    await reportOperation(
      server,
      `Excluding a publisher with ${stories / 20} stories in the inbox`,
      excludePublisher,
      200,
    );
    await reportOperation(server, 'Updating the counts after that exclusion', async () => {
      while (await isCounted()) await delay(20);
    });
    await reportOperation(server, 'Lifting that exclusion', () => server.request('/exclusions/lift', scope));
  });
}

export async function benchAudit({ dataDir, ledgerRows }: BenchDataset): Promise<void> {
  await withServer(dataDir, (server) => {
    const auditDay = async (): Promise<void> => {
      const { requests, breaches } = await server.request<Audit>('/audit?days=1');
      assert.ok(requests > 0);
      assert.deepEqual(breaches, []);
    };
    server.monitorBlocking();
    return reportOperation(server, "Audit of a day's ledger", auditDay, 1000);
  });
  reportCommand(`Audit of all ${ledgerRows} rows`, await runCommand(dataDir, 'audit'));
}

const LEDGER_TABLES = /^(?:ledger|addresses|sites|traffic|history|robots)$/;
const EVENT_TABLES = /^event/;

/** Attributes every database page to the ledger, the events or the stories, including indexes and free space. */
export function benchDiskUsage({ dataDir }: BenchDataset): void {
  openDatabase(dataDir, Date.now()).runAndClose((db) => {
    const tables = db.all<{ name: string; bytes: number }>(
      `select tbl_name as name, sum(pgsize) as bytes from dbstat('main', true) join sqlite_schema using (name) group by 1`,
    );
    const sumBytes = (names: RegExp): number =>
      tables.reduce((sum, { name, bytes }) => sum + (names.test(name) ? bytes : 0), 0);
    const countRows = (table: string): number => db.value<number>(`select count(*) from ${table}`) ?? 0;
    const fileBytes =
      db.value<number>('select page_count * page_size from pragma_page_count, pragma_page_size') ?? 0;
    const [ledgerBytes, eventBytes] = [sumBytes(LEDGER_TABLES), sumBytes(EVENT_TABLES)];
    reportMetric('Disk, a story', (fileBytes - ledgerBytes - eventBytes) / countRows('queue'), 'bytes', 1500);
    reportMetric('Disk, a ledger row', ledgerBytes / countRows('ledger'), 'bytes', 100);
    reportMetric('Disk, an event', eventBytes / countRows('events'), 'bytes');
    reportMetric('Disk, in all', fileBytes / 1e6, 'MB');
  });
}
