// Benchmarks the built product. docs/performance.md explains each benchmark.
import { cpus, loadavg } from 'node:os';
import { Argument, Command, Option } from 'commander';
import { benchApiRoutes } from './api.ts';
import { benchAudit, benchDiskUsage, benchExclusion } from './archive.ts';
import { benchFirstImport, benchImportUnderLoad, benchFeedScaling, benchLargeFeeds } from './crawl.ts';
import { ensureDataset, withDatasetCopy } from './dataset/build.ts';
import { PLANS } from './dataset/plan.ts';
import { benchIdleCpu, benchMemoryGrowth } from './idle.ts';
import { benchFileImports } from './imports.ts';
import { benchCatchUp, benchCatchUpRequests } from './catch-up.ts';
import { reportBaseline } from './report.ts';
import { benchConcurrentClients } from './multi-user/concurrent-clients.ts';
import { benchRenderer } from './renderer.ts';
import { benchSite } from './site.ts';
import { benchErasureAndBackup, benchOperations } from './operations.ts';
import { ensureBuild } from '../build.ts';

const EMPTY_DATABASE_BENCHMARKS = {
  memory: benchMemoryGrowth,
  import: benchFirstImport,
  feeds: benchFeedScaling,
  'large-feeds': benchLargeFeeds,
  files: benchFileImports,
  site: benchSite,
  users: benchConcurrentClients,
};
const DATASET_BENCHMARKS = {
  disk: benchDiskUsage,
  api: benchApiRoutes,
  audit: benchAudit,
  idle: benchIdleCpu,
  renderer: withDatasetCopy(benchRenderer),
  'catch-up': withDatasetCopy(benchCatchUp),
  'catch-up-api': withDatasetCopy(benchCatchUpRequests),
  busy: withDatasetCopy(benchImportUnderLoad),
  exclusion: withDatasetCopy(benchExclusion),
  operations: withDatasetCopy(benchOperations),
  erasure: withDatasetCopy(benchErasureAndBackup),
};

const benchmarkNames = Object.keys({ ...EMPTY_DATABASE_BENCHMARKS, ...DATASET_BENCHMARKS });
const program = new Command('npm run bench --')
  .addArgument(new Argument('[parts...]', 'what to measure; by default, everything').choices(benchmarkNames))
  .addOption(new Option('--dataset <size>', 'use only this dataset').choices(Object.keys(PLANS)))
  .parse();
const selectByName = <Part>(candidates: Record<string, Part>, names: string[]): Part[] =>
  Object.entries(candidates).flatMap(([name, part]) =>
    names.length === 0 || names.includes(name) ? [part] : [],
  );

// Each scratch directory and child process registers an exit listener for its cleanup.
process.setMaxListeners(0).once('SIGINT', () => process.exit(130));

ensureBuild();
console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}, load ${loadavg()[0]}`);
for (const part of selectByName(EMPTY_DATABASE_BENCHMARKS, program.args))
  await part().finally(reportBaseline);

const datasetBenchmarks = selectByName(DATASET_BENCHMARKS, program.args);
const plans =
  datasetBenchmarks.length > 0 ? selectByName(PLANS, [program.opts()['dataset'] ?? []].flat()) : [];
for (const plan of plans) {
  const dataset = await ensureDataset(plan);
  console.log(
    `\nThe ${plan.name} dataset: ${plan.stories} stories, ${plan.sources} sources, ${plan.events} events`,
  );
  for (const part of datasetBenchmarks) {
    await part(dataset);
    reportBaseline();
  }
}
