import { spawnSync } from 'node:child_process';

/** Runs the public test files in `../shared/corpus` through the built command. */

const CHECKER = '../shared/corpus/check';
const EVENT_SETS = ['calendars', 'event-pages', 'reports-events'];
/** No known extractor handles every article, so that set has a threshold. */
const MIN_CORRECT_ARTICLES = 45;

function runChecker(sets: string[], zone: string): { passed: boolean; report: string } {
  const run = spawnSync(process.execPath, [CHECKER, ...sets], {
    encoding: 'utf8',
    env: { ...process.env, TZ: zone },
  });
  process.stdout.write(run.stdout + run.stderr);
  return { passed: run.status === 0, report: run.stdout };
}

const results = [
  runChecker(
    ['feeds', 'robots', 'sitemaps', 'reports-news', 'reports-content', ...EVENT_SETS],
    'America/Santiago',
  ).passed,
  runChecker(EVENT_SETS, 'Asia/Tokyo').passed,
  Number(/(\d+) of \d+ right\s*$/.exec(runChecker(['articles'], 'UTC').report)?.[1]) >= MIN_CORRECT_ARTICLES,
];
process.exitCode = results.every(Boolean) ? 0 : 1;
