import { hash } from 'node:crypto';
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { AppContext } from '../../../src-main/app-context.ts';
import { clusterRequestedStories } from '../../../src-main/modules/topics/jobs.ts';
import { requestClustering } from '../../../src-main/modules/topics/queries/clustering.ts';
import { upsertWatchlist } from '../../../src-main/modules/watchlists/service.ts';
import { updateVocabulary } from '../../../src-main/modules/search/vocabulary-service.ts';
import { DAY } from '../../../src-main/shared/units.ts';
import { OWNER_ID } from '../../../src-main/shared/user.ts';
import { MIGRATIONS } from '../../../src-main/platform/database/migrations/index.ts';
import { openDatabase, getDatabasePath } from '../../../src-main/platform/database/open.ts';
import { saveSettings } from '../../../src-main/platform/database/settings.ts';
import { getUser } from '../../../src-main/platform/database/users.ts';
import { createScratchDirectory } from '../../checks.ts';
import { createFastClockApp } from '../fast-clock-app.ts';
import { getWord } from '../text-generator.ts';
import { addEvents, EVENT_DAYS } from './events.ts';
import { addLedger } from './ledger.ts';
import type { DatasetPlan } from './plan.ts';
import { addFeeds, addStories } from './stories.ts';

const BENCH_DIRECTORY = join(tmpdir(), 'copytaster-bench');

export interface BenchDataset extends DatasetPlan {
  dataDir: string;
}

export function addWatchlists(app: AppContext, count: number): void {
  for (let number = 0; number < count; number++) {
    const query = `${getWord(100 + number * 40)} OR ${getWord(5000 + number)}`;
    const rules = { sourceId: null, folderId: null, notify: true, tag: null, mute: false };
    upsertWatchlist(app, OWNER_ID, null, { name: query, query, ...rules });
  }
}

async function buildDataset({ dataDir, ...plan }: BenchDataset): Promise<void> {
  const now = Date.now();
  const app = createFastClockApp(dataDir, now - EVENT_DAYS.past * DAY);
  const { db } = app;
  const logStep = (label: string): void => console.error(`Building the ${plan.name} dataset: ${label}…`);
  db.sqlite.pragma('cache_size = -500000');
  saveSettings(db, { 'desk.language': 'en', 'desk.timeZone': 'Europe/Berlin', 'desk.setUp': true });

  logStep('events');
  await addEvents(app, getUser(db, OWNER_ID), plan);
  app.advanceTo(now);
  logStep('ledger');
  const feeds = addFeeds(app, plan);
  addLedger(db, feeds.ordinary.slice(0, plan.ledgerFeeds), plan, now);
  logStep('stories');
  addStories(app, feeds, plan);
  requestClustering(db);
  await clusterRequestedStories(app);
  await updateVocabulary(app);
  addWatchlists(app, plan.watchlists);
  await app.close();
}

/** Reuses the cached dataset unless the date, `plan` or the migrations have changed. No source in it is due. */
export async function ensureDataset(plan: DatasetPlan): Promise<BenchDataset> {
  const app = { ...plan, dataDir: join(BENCH_DIRECTORY, plan.name) };
  const stampFile = join(app.dataDir, 'built');
  const stamp = hash('sha1', JSON.stringify([MIGRATIONS, plan, new Date().toDateString()]));
  if (!existsSync(stampFile) || readFileSync(stampFile, 'utf8') !== stamp) {
    rmSync(app.dataDir, { recursive: true, force: true });
    await buildDataset(app);
    writeFileSync(stampFile, stamp);
  }
  openDatabase(app.dataDir, Date.now()).runAndClose((db) =>
    db.run('update sources set next_read_at = ?', Date.now() + DAY),
  );
  return app;
}

/** Wraps a `benchmark` that modifies or erases data, so that it runs on a copy of the dataset. */
export const withDatasetCopy =
  (benchmark: (app: BenchDataset) => Promise<void>) =>
  async (app: BenchDataset): Promise<void> => {
    const dataDir = createScratchDirectory();
    cpSync(app.dataDir, dataDir, { recursive: true });
    // Flush the copy now, so that the benchmark does not include that write.
    const databaseFile = await open(getDatabasePath(dataDir), 'r+');
    await databaseFile.sync().finally(() => databaseFile.close());
    await benchmark({ ...app, dataDir });
    rmSync(dataDir, { recursive: true });
  };
