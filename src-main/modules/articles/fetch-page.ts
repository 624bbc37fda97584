import type { FetchRequest, FetchResult, Refusal } from '../../crawler/fetch-result.ts';
import {
  isPageUrl,
  isPageType,
  NETWORK_AUTHENTICATION_REQUIRED,
  type PageFetch,
} from '../../parsers/model/page.ts';
import { toProblem, type ProblemCode } from '../../shared/problem.ts';
import type { Source } from '../sources/model/source.ts';
import { markChanged } from '../../platform/database/changes.ts';
import type { Db } from '../../platform/database/connection.ts';
import { findOtherEditions } from '../stories/queries/editions.ts';
import { getStoryPageKey } from '../../shared/hash-keys.ts';
import {
  incrementRunPageCount,
  markPageDisallowed,
  getRunPageCount,
  getStoryPagesSetting,
  queuePages,
  dequeuePage,
  type QueuedPage,
} from './queries/page-queue.ts';
import { findPageFetch, deletePageFetch, savePageRedirect, savePageFetch } from './queries/pages.ts';
import { getPolicy } from '../../crawler/queries/policy.ts';
import { findSource } from '../sources/queries/sources.ts';
import { loadStoredStories } from '../stories/queries/stories.ts';
import { isUrlTakenDown } from '../stories/queries/tombstones.ts';
import type { Services } from '../../platform/services.ts';
import { extractPageArticle, extractPageImage, type PageExtraction } from './extraction.ts';
import { getCapabilities, getSourceLane } from '../../crawler/source-kind.ts';

export function getPagePurpose(source: Source): FetchRequest['purpose'] {
  return getSourceLane(source.kind) === 'sitemap' ? 'sitemap-article' : 'feed-article';
}

export function acceptsPdf({ kind, pages }: Source): boolean {
  return pages === 'all' && getCapabilities(kind).readsLinkedPdfs === true;
}

export function createRefusal(rule: Refusal['rule'], code: ProblemCode): Refusal {
  return { type: 'refused', rule, problem: { code } };
}

/** Returns a refusal if the redirect target `url` is an image (P6) or an article that was taken down (P22). */
export function checkRedirect(db: Db, url: string, isPdfAccepted = false): Refusal | undefined {
  if (!isPageUrl(url, isPdfAccepted)) return createRefusal('P6', 'notAPage');
  return isUrlTakenDown(db, url) ? createRefusal('P22', 'pageWithdrawn') : undefined;
}

/**
 * True if the page still needs fetching: since it was queued, its story may have gained an image or been taken down, or
 * the page may have been fetched for another source.
 */
export function shouldFetchPage(
  db: Db,
  { storyId, url }: Omit<QueuedPage, 'barredAt'>,
  isPdfAccepted = false,
): boolean {
  const setting = getStoryPagesSetting(db, storyId);
  const lacksImage = (): boolean => loadStoredStories(db, [storyId])[0]?.image === null;
  const isRequested = setting === 'all' || (setting === 'thumbnails' && lacksImage());
  return (
    isRequested &&
    isPageUrl(url, isPdfAccepted) &&
    !findPageFetch(db, url, 'bot') &&
    !findOtherEditions(db, storyId).hasLater
  );
}

/**
 * Number of pages that the source may still fetch in its current run. Fetches triggered by scrolling count too (P4).
 */
export function getRemainingPageQuota(db: Db, sourceId: number): number {
  const source = findSource(db, sourceId);
  if (!source || source.pages === 'none' || source.paused || source.stopped) return 0;
  return Math.max(
    getPolicy(db).lanes[getSourceLane(source.kind)].pagesPerRun - getRunPageCount(db, sourceId),
    0,
  );
}

/**
 * Requests a page. It is marked as fetched and counted against the quota in the transaction that authorizes the
 * request, so neither a crash nor a second process can cause a second fetch (P4).
 */
async function requestPage({ db, policyClient, clock }: Services, source: Source, page: QueuedPage) {
  const hops: string[] = [];
  const isPdfAccepted = acceptsPdf(source);
  const claim = (url: string, hopIndex: number): Refusal | undefined => {
    hops.length = hopIndex;
    if (hopIndex === 0) {
      if (getRemainingPageQuota(db, source.id) === 0 || !shouldFetchPage(db, page, isPdfAccepted))
        return createRefusal('P4', 'pageNotWanted');
      incrementRunPageCount(db, source.id);
      dequeuePage(db, page.storyId);
    } else {
      const redirectRefusal = checkRedirect(db, url, isPdfAccepted);
      if (redirectRefusal) return redirectRefusal;
      if (hops.includes(url)) return createRefusal('P4', 'pageInCircles');
      const isSamePageKey = hops.some((previousUrl) => getStoryPageKey(previousUrl) === getStoryPageKey(url));
      if (!isSamePageKey && findPageFetch(db, url, 'bot')) return createRefusal('P4', 'pageReadBefore');
    }
    savePageFetch(db, url, 'bot', { at: clock.now(), outcome: 'interrupted', rule: 'P18', problem: null });
    hops.push(url);
    return undefined;
  };
  const result = await policyClient.request({
    purpose: getPagePurpose(source),
    url: page.url,
    sourceId: source.id,
    acceptsType: (type) => isPageType(type, isPdfAccepted),
    claim,
  });
  return { result, hops };
}

async function toPageOutcome(
  services: Services,
  storyId: number,
  result: FetchResult,
  isPdfAccepted: boolean,
): Promise<Partial<PageExtraction> & Omit<PageFetch, 'at'>> {
  if (result.type === 'refused') return { outcome: 'refused', rule: result.rule, problem: result.problem };
  if (result.type !== 'response')
    return { outcome: 'failed', rule: 'P18', problem: 'problem' in result ? result.problem : null };
  try {
    const extract =
      getStoryPagesSetting(services.db, storyId) === 'all' ? extractPageArticle : extractPageImage;
    return { ...(await extract(services, storyId, result, isPdfAccepted)), problem: null };
  } catch (error) {
    services.signal.throwIfAborted();
    return { outcome: 'failed', rule: 'P18', problem: toProblem(error) };
  }
}

/**
 * Fetches one queued page and stores the outcome. Returns false if further requests to its origin should be deferred.
 */
export async function fetchPage(services: Services, source: Source, page: QueuedPage): Promise<boolean> {
  const { db, clock } = services;
  const { result, hops } = await requestPage(services, source, page);

  if (result.type === 'refused' && hops.length === 0) {
    if (result.retryAt !== undefined) return false;
    await db.runBatched(() => {
      if (result.rule === 'P13') markPageDisallowed(db, page.storyId, clock.now());
      else if (result.rule !== 'P4' && result.rule !== 'P21') dequeuePage(db, page.storyId);
      markChanged(db, 'pages');
    });
    return true;
  }
  // No connection was made, so the publisher received no request, and this machine may be offline (P18).
  if (result.type !== 'response' && hops.length === 1 && 'reach' in result && result.reach === 'unsent') {
    await db.runBatched(() => {
      deletePageFetch(db, page.url, 'bot');
      queuePages(db, source, [page.storyId]);
    });
    return false;
  }

  const extraction = await toPageOutcome(services, page.storyId, result, acceptsPdf(source));
  await db.runBatched(() => {
    const redirectTarget = hops.slice(1).at(-1);
    if (redirectTarget && extraction.store && extraction.outcome !== 'consent')
      savePageRedirect(db, page.storyId, redirectTarget);
    extraction.store?.();
    for (const url of hops) savePageFetch(db, url, 'bot', { ...extraction, at: clock.now() });
    markChanged(db, 'pages');
  });
  // A captive portal would intercept the remaining requests too, and each page is requested only once (P4).
  const status = result.type === 'failed' ? result.status : null;
  if (extraction.outcome === 'portal' || status === NETWORK_AUTHENTICATION_REQUIRED) return false;
  return result.type !== 'failed' || (result.retryAt === undefined && result.reach !== 'unanswered');
}
