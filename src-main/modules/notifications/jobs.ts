import type { AppContext } from '../../app-context.ts';
import type { BackgroundJob, FailingDestination } from '../../platform/jobs/job-runner.ts';
import { DAY, HOUR, MINUTE } from '../../shared/units.ts';
import { hasMatches } from '../watchlists/queries/hits.ts';
import { Dispatcher } from './dispatcher.ts';
import { OUTBOX_TTL_MS } from './due-items.ts';
import { listChannelsWithPendingItems } from './queries/channels.ts';
import {
  deleteFinishedRows,
  dropHiddenStories,
  dropRowsCreatedBefore,
  insertOutboxRows,
} from './queries/outbox.ts';
import { enqueueDueBriefings, listDueBriefings } from './triggers/briefings.ts';
import { findNewConditionRows } from './triggers/conditions.ts';
import { enqueueFollowedStories, hasNewFollowedStories } from './triggers/topics.ts';
import { enqueueWatchlistMatches } from './triggers/watchlists.ts';

const FINISHED_ROW_TTL_MS = 90 * DAY;
/** Bounds the wait for a crawl's end, because the runs of a large installation may overlap indefinitely. */
const MAX_CRAWL_WAIT_MS = 10 * MINUTE;
/** A briefing that is later than this follows downtime, so the sources must be fetched first. */
const MAX_PUNCTUAL_DELAY_MS = 2 * MINUTE;

/** Returns a predicate that is true if no crawl is active, or after waiting for `MAX_CRAWL_WAIT_MS`. */
function createCrawlEndDetector({ crawler, clock }: AppContext): () => boolean {
  let waitingSince: number | undefined;
  return () => {
    const { progress, elsewhere } = crawler.getStatus();
    waitingSince ??= clock.now();
    if ((progress || elsewhere) && clock.now() - waitingSince < MAX_CRAWL_WAIT_MS) return false;
    waitingSince = undefined;
    return true;
  };
}

export function createNotificationJobs(context: AppContext): BackgroundJob[] {
  const { db, clock, jobs } = context;
  const dispatcher = new Dispatcher(context);
  const [mayEnqueueLateMatches, mayEnqueueLateBriefings] = [
    createCrawlEndDetector(context),
    createCrawlEndDetector(context),
  ];

  async function deliverAlerts(): Promise<void> {
    const includeLate = hasMatches(db, { isLate: true }) && mayEnqueueLateMatches();
    const conditionRows = findNewConditionRows(context);
    if (
      includeLate ||
      conditionRows.length > 0 ||
      hasMatches(db, { isLate: false }) ||
      hasNewFollowedStories(db)
    ) {
      await db.runBatched(() => {
        enqueueWatchlistMatches(db, includeLate);
        enqueueFollowedStories(db, clock.now());
        insertOutboxRows(db, conditionRows, clock.now());
      });
    }
    dispatcher.startDueChannels();
  }

  async function deliverBriefings(): Promise<void> {
    const briefings = listDueBriefings(context);
    const isLate = briefings.some(({ at }) => clock.now() - at > MAX_PUNCTUAL_DELAY_MS);
    if (briefings.length === 0 || (isLate && !mayEnqueueLateBriefings())) return;
    // Top stories depend on the clustering job.
    await jobs.catchUp();
    await db.runBatched(() => enqueueDueBriefings(context));
    dispatcher.startDueChannels();
  }

  function pruneOutbox(): void {
    dropRowsCreatedBefore(db, clock.now() - OUTBOX_TTL_MS);
    deleteFinishedRows(db, clock.now() - FINISHED_ROW_TTL_MS);
  }

  function dropExcludedStories(): void {
    enqueueWatchlistMatches(db, false);
    dropHiddenStories(db);
  }

  const listFailingDestinations = (): FailingDestination[] =>
    listChannelsWithPendingItems(db).flatMap(({ name, failureCount, lastProblem }) =>
      failureCount > 0 && lastProblem ? { name, problem: lastProblem } : [],
    );
  const waitForDeliveries = (): Promise<void> => dispatcher.waitUntilIdle();
  // The delivery jobs run at every tick, so they read first and write only if there is work.
  return [
    { name: 'deliverAlerts', everyMs: 0, run: deliverAlerts, waitForDeliveries, listFailingDestinations },
    { name: 'deliverBriefings', everyMs: 0, run: deliverBriefings, waitForDeliveries },
    { name: 'dropExcludedAlerts', after: ['exclusions'], run: () => db.runBatched(dropExcludedStories) },
    { name: 'pruneOutbox', everyMs: 6 * HOUR, run: () => db.runBatched(pruneOutbox) },
  ];
}
