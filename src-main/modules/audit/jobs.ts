import { HOUR } from '../../shared/units.ts';
import type { BackgroundJob } from '../../platform/jobs/job-runner.ts';
import { pruneHistory } from './queries.ts';
import { pruneUrlRecords, pruneLedger } from '../../crawler/queries/ledger.ts';
import { getPolicy } from '../../crawler/queries/policy.ts';
import { pruneTraffic, listRequestedSiteIds } from '../publishers/queries.ts';
import type { AppContext } from '../../app-context.ts';
import { runInBatches } from '../../platform/jobs/run-in-batches.ts';

async function pruneRecords(context: AppContext): Promise<void> {
  const { db, clock, signal } = context;
  const cutoff = clock.now() - getPolicy(db).ledgerRetentionMs;
  let hasPruned = false;
  while (!signal.aborted && (await db.runBatched(() => pruneLedger(db, cutoff)))) hasPruned = true;
  if (!hasPruned) return;
  await runInBatches(context, (after) => pruneUrlRecords(db, after));
  await db.runBatched(() => pruneHistory(db));
  await Promise.all(
    listRequestedSiteIds(db).map((site) => db.runBatched(() => pruneTraffic(db, site, cutoff))),
  );
}

export function createAuditJobs(context: AppContext): BackgroundJob[] {
  return [{ name: 'pruneLedger', everyMs: HOUR, run: () => pruneRecords(context) }];
}
