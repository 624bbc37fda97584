import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import type { Command } from 'commander';
import { ProblemError } from '../../shared/problem.ts';
import type { Progress } from '../../shared/status.ts';
import { formatIsoInstant, SECOND } from '../../shared/units.ts';
import { withAppContext, type Session } from '../../platform/cli/session.ts';

/** Another process's crawl may take minutes. Its lease ends with that crawl or with the process. */
const LEASE_WAIT = { maxAttempts: 15 * 60, intervalMs: SECOND };

async function crawlOnce({ context, terminal }: Session): Promise<Progress> {
  const showProgress = (progress: Progress): void =>
    terminal.showProgress(() =>
      terminal.t(progress.followingUp > 0 ? 'terminal.readingPages' : 'terminal.reading', { ...progress }),
    );
  for (let attemptCount = 0; attemptCount < LEASE_WAIT.maxAttempts; attemptCount++) {
    const progress = await context.crawler.crawl(showProgress);
    if (progress) return progress;
    if (attemptCount === 0) terminal.printMessage(terminal.t('terminal.waitingForTurn'));
    await context.clock.sleep(LEASE_WAIT.intervalMs);
  }
  throw new ProblemError('crawlingElsewhere');
}

async function runCrawl(session: Session): Promise<void> {
  const { context, terminal } = session;
  // A growing young generation uses over 100 MB more during a large import and saves no time. The flag also applies to
  // workers, so the initial size must fit a feed.
  setFlagsFromString('--semi-space-growth-factor=1 --min-semi-space-size=4');
  // In a single crawl, V8's top optimizing tier costs more than it saves, except for the hottest code.
  setFlagsFromString('--liftoff-only --invocation-count-for-turbofan=100000');
  const startedAt = context.clock.now();
  const { done, failed, newItems } = await context.jobs.deliverDuring(async () => {
    const progress = await crawlOnce(session);
    const { checkpointWal } = await import('../../platform/database/write-ahead-log.ts');
    // Closing would checkpoint anyway. Here it overlaps the jobs' work in other threads.
    await Promise.all([context.jobs.catchUp(), setImmediate().then(() => checkpointWal(context.db))]);
    return progress;
  });
  const { listSources } = await import('./service.ts');
  for (const { url, problem, lastReadAt } of listSources(context.db)) {
    if (problem && (lastReadAt ?? 0) >= startedAt)
      terminal.printMessage(`${url}: ${terminal.describeProblem(problem)}`);
  }
  for (const { name, problem } of context.jobs.listFailingDestinations()) {
    const summary = terminal.t('notifications.failingBanner', { names: name });
    terminal.printMessage(`${summary} ${terminal.describeProblem(problem)}`);
  }
  const { offline, nextReadAt } = context.crawler.getStatus();
  const next = nextReadAt && formatIsoInstant(nextReadAt);
  if (offline) terminal.printMessage(terminal.t('terminal.offline'));
  terminal.printMessage(
    done > 0 ? terminal.t('terminal.crawled', { done, failed, newItems }) : terminal.t('terminal.nothingDue'),
  );
  if (next) terminal.printMessage(terminal.t('terminal.nextRead', { time: next }));
  if (terminal.json)
    await terminal.printRows([{ read: done, failed, newItems, offline, nextReadAt: next }], () => []);
}

export function addCrawlCommand(program: Command): void {
  program
    .command('crawl')
    .description('read all that is due, then the pages that follow from it, and send the alerts that are due')
    .action((_: unknown, command: Command) => withAppContext(command, runCrawl));
}
