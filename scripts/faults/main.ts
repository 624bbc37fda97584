import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { MINUTE } from '../../src-main/shared/units.ts';
import { runKills } from './kills.ts';
import { runMonth } from './month.ts';
import { ensureBuild } from '../build.ts';

const { values } = parseArgs({
  options: {
    kills: { type: 'string', default: '200' },
    seed: { type: 'string', default: String(Date.now()) },
    concurrency: { type: 'string', default: String(availableParallelism()) },
    month: { type: 'boolean' },
    'ticks-per-day': { type: 'string', default: '16' },
    publishers: { type: 'string', default: '200' },
  },
});
const { seed } = values;

async function runKillSuite(): Promise<string[]> {
  let killCount = 0;
  const { workloads, decisions, requests, violations } = await runKills({
    seed,
    kills: Number(values.kills),
    concurrency: Number(values.concurrency),
    onKill: (name, found) => console.error(`${++killCount} ${name}: ${found[0] ?? 'ok'}`),
  });
  console.table(workloads, ['kills', 'interrupted']);
  console.log(`${killCount} kills, ${decisions} acknowledged decisions, ${requests} requests to publishers.`);
  return violations;
}

async function runMonthSuite(): Promise<string[]> {
  const options = {
    seed,
    publishers: Number(values.publishers),
    ticksPerDay: Number(values['ticks-per-day']),
  };
  const { requests, items, healthy, violations } = await runMonth({ ...options, stepMs: 30 * MINUTE });
  console.log(`${requests} requests to publishers; ${items} items from ${healthy} healthy sources.`);
  return violations;
}

ensureBuild();
console.log(`Seed ${seed}`);
const violations = await (values.month ? runMonthSuite() : runKillSuite());
console.log(violations.length > 0 ? violations.join('\n') : 'No invariant was violated.');
process.exitCode = violations.length > 0 ? 1 : 0;
