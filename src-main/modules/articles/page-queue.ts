import { getProductToken } from '../../crawler/model/identity.ts';
import type { Source } from '../sources/model/source.ts';
import { DAY } from '../../shared/units.ts';
import type { Robots } from '../../parsers/robots.ts';
import { isAnyPageQueued, listQueuedPages, dequeuePage, type QueuedPage } from './queries/page-queue.ts';
import { getSettings } from '../../platform/database/settings.ts';
import type { Services } from '../../platform/services.ts';
import {
  acceptsPdf,
  getRemainingPageQuota,
  shouldFetchPage,
  getPagePurpose,
  fetchPage,
} from './fetch-page.ts';

/** How long a disallowed page causes robots.txt to be refetched. */
const DISALLOWED_WAIT_MS = DAY;

/** Story ids of pages that robots.txt still disallows. Skipping them avoids repeated refusals in the ledger. */
async function findDisallowedPages(
  { db, policyClient, clock }: Services,
  source: Source,
  pages: QueuedPage[],
): Promise<number[]> {
  const token = getProductToken('bot', getSettings(db));
  const robotsByOrigin = new Map<string, Robots>();
  const disallowedIds: number[] = [];
  for (const { storyId, url, barredAt } of pages) {
    if (barredAt === null) continue;
    const { origin } = new URL(url);
    if (!robotsByOrigin.has(origin) && clock.now() - barredAt <= DISALLOWED_WAIT_MS) {
      robotsByOrigin.set(
        origin,
        await policyClient.loadRobots({ purpose: getPagePurpose(source), url, sourceId: source.id }),
      );
    }
    if (!robotsByOrigin.get(origin)?.isAllowed(url, token)) disallowedIds.push(storyId);
  }
  return disallowedIds;
}

export const hasQueuedPages = ({ db }: Services, source: Source): boolean => isAnyPageQueued(db, source.id);

/**
 * Fetches a source's queued pages, restricted to `storyIds` if given, until its page quota is used up. The policy
 * client rate-limits the requests.
 */
export async function fetchQueuedPages(
  services: Services,
  source: Source,
  storyIds?: number[],
): Promise<void> {
  const { db } = services;
  const listPendingPages = (): QueuedPage[] =>
    listQueuedPages(db, source.id).filter(({ storyId }) => storyIds?.includes(storyId) ?? true);
  let pendingPages = source.pages === 'none' ? [] : listPendingPages();
  if (pendingPages.length === 0 || getRemainingPageQuota(db, source.id) === 0) return;
  const handledIds = new Set(await findDisallowedPages(services, source, pendingPages));
  const deferredOrigins = new Set<string>();

  for (let page; (page = pendingPages.shift());) {
    const { storyId, url } = page;
    if (handledIds.has(storyId) || deferredOrigins.has(new URL(url).origin)) continue;
    if (getRemainingPageQuota(db, source.id) === 0) return;
    handledIds.add(storyId);
    if (!shouldFetchPage(db, page, acceptsPdf(source))) {
      await db.runBatched(() => dequeuePage(db, storyId));
      continue;
    }
    if (!(await fetchPage(services, source, page))) deferredOrigins.add(new URL(url).origin);
    // Reloads the queue, because a user may have scrolled to a story in the meantime.
    pendingPages = listPendingPages();
  }
}
