import type { FetchResult, Refusal } from '../../../crawler/fetch-result.ts';
import { getDayStartInstant } from '../model/event.ts';
import { getProductToken } from '../../../crawler/model/identity.ts';
import { isPageType } from '../../../parsers/model/page.ts';
import { toProblem } from '../../../shared/problem.ts';
import type { Town } from '../model/town.ts';
import { buildPageCompletion, findPageImage, isReadablePage } from '../vetting/rules/completion.ts';
import type { Robots } from '../../../parsers/robots.ts';
import type { Db } from '../../../platform/database/connection.ts';
import { applyInheritance } from '../queries/inheritance.ts';
import { saveListing } from '../queries/listings.ts';
import {
  listPendingEventPages,
  findPage,
  savePage,
  setPageDone,
  type PendingEventPage,
  type StoredPage,
} from '../queries/pages.ts';
import { findMember } from '../queries/records.ts';
import { refreshEvents } from '../queries/views.ts';
import { getPageKey } from '../../../shared/hash-keys.ts';
import { getPolicy } from '../../../crawler/queries/policy.ts';
import { getSettings } from '../../../platform/database/settings.ts';
import { findSource, listSources } from '../../sources/queries/sources.ts';
import { toParserInput, type Services } from '../../../platform/services.ts';
import { writeInBatches } from './batches.ts';

type EventPageOutcome = Omit<StoredPage, 'url'>;

const EMPTY_OUTCOME = { movedTo: null, problem: null, facts: null };
const WAITING_OUTCOME: EventPageOutcome = { ...EMPTY_OUTCOME, state: 'waiting' };
const NEVER_FETCH_OUTCOME: EventPageOutcome = {
  ...EMPTY_OUTCOME,
  state: 'never',
  problem: { code: 'eventPageNever' },
};

function completeListings(db: Db, pendingPages: PendingEventPage[], town: Town, now: number): void {
  const completedListings = pendingPages.filter(({ id, key }) => {
    const page = findPage(db, key);
    if (page?.state === 'waiting') return false;
    setPageDone(db, id);
    const listing = page?.facts && findMember(db, id)?.listing;
    if (!listing || !page.facts) return false;
    const completion = buildPageCompletion(listing, page.url, page.facts, town.timeZone);
    const pageImage = findPageImage(listing, page.facts, town.timeZone);
    if (completion || pageImage)
      saveListing(db, id, { ...listing, page: completion ?? listing.page, pageImage });
    return completion ?? pageImage;
  });
  const ids = completedListings.map(({ id }) => id);
  refreshEvents(db, ids);
  // A new repeat may have differed only in what its page adds.
  applyInheritance(db, ids, now);
}

/** Fetches the event pages of one source during one run (P5). */
class EventPageFetcher {
  requestCount = 0;
  readonly #services: Services;
  readonly #sourceId: number;
  readonly #town: Town;
  /** Origins that are temporarily unavailable, and the robots.txt rules of those that disallowed a page. */
  readonly #deferredOrigins = new Set<string>();
  readonly #refusals = new Map<string, { robots: Robots; refusal: Refusal }>();

  constructor(services: Services, sourceId: number, town: Town) {
    this.#services = services;
    this.#sourceId = sourceId;
    this.#town = town;
  }

  get #token(): string {
    return getProductToken('bot', getSettings(this.#services.db));
  }

  /** Returns undefined if another source's run has claimed the page. */
  async fetchPage(key: number, url: string): Promise<EventPageOutcome | undefined> {
    const { db, policyClient } = this.#services;
    if (!isReadablePage(url)) return NEVER_FETCH_OUTCOME;
    const { origin } = new URL(url);
    if (this.#deferredOrigins.has(origin)) return WAITING_OUTCOME;
    // Calling the policy client for each disallowed page would fetch robots.txt once per page.
    const disallowed = this.#refusals.get(origin);
    if (disallowed && !disallowed.robots.isAllowed(url, this.#token))
      return { ...EMPTY_OUTCOME, state: 'failed', problem: disallowed.refusal.problem };

    let isClaimed = true;
    const request = { purpose: 'event-page', url, sourceId: this.#sourceId } as const;
    const result = await policyClient.request({
      ...request,
      acceptsType: isPageType,
      // Saved as failed before the request is sent, so neither a crash nor another source causes a second request.
      claim: () => {
        isClaimed = (findPage(db, key)?.state ?? 'waiting') === 'waiting';
        if (!isClaimed) return { type: 'refused', rule: 'P5', problem: { code: 'eventPageRead' } };
        this.requestCount++;
        savePage(db, key, { ...EMPTY_OUTCOME, url, state: 'failed' });
        return undefined;
      },
    });
    if (result.type === 'refused' && result.rule === 'P13')
      this.#refusals.set(origin, { robots: await policyClient.loadRobots(request), refusal: result });
    const isDeferred =
      result.type === 'refused'
        ? result.retryAt !== undefined
        : result.type === 'failed' && result.reach === 'unsent';
    if (isDeferred) this.#deferredOrigins.add(origin);
    return !isClaimed ? undefined : isDeferred ? WAITING_OUTCOME : this.#toOutcome(result);
  }

  async #toOutcome(result: FetchResult): Promise<EventPageOutcome> {
    const { workers, clock, signal } = this.#services;
    const { timeZone, country } = this.#town;
    if (result.type === 'not-modified') return { ...EMPTY_OUTCOME, state: 'failed' };
    if (result.type !== 'response') {
      const { problem } = result;
      if (problem.code === 'unwantedType') return NEVER_FETCH_OUTCOME;
      const movedTo = problem.code === 'moved' ? String(problem.params?.['url']) : null;
      if (movedTo !== null && !isReadablePage(movedTo)) return NEVER_FETCH_OUTCOME;
      return { state: movedTo ? 'moved' : 'failed', movedTo, problem, facts: null };
    }
    try {
      const options = {
        country,
        from: getDayStartInstant(clock.now(), timeZone),
        token: this.#token,
        robotsTag: result.headers['x-robots-tag'],
      };
      return {
        ...EMPTY_OUTCOME,
        state: 'read',
        facts: await workers.run(
          'parseEventPageMetadata',
          { ...toParserInput(this.#services, result), timeZone },
          options,
        ),
      };
    } catch (error) {
      signal.throwIfAborted();
      return { ...EMPTY_OUTCOME, state: 'failed', problem: toProblem(error) };
    }
  }
}

/** Fetches each upcoming event's page at most once, soonest first, up to `pagesPerRun` requests. */
export async function fetchEventPages(services: Services, sourceId: number, town: Town): Promise<void> {
  const { db, clock } = services;
  const fetcher = new EventPageFetcher(services, sourceId, town);
  const pendingPages = Map.groupBy(listPendingEventPages(db, sourceId, clock.now()), ({ key }) => key);
  if (pendingPages.size === 0) return;
  // A source URL has its own fetch interval and is never fetched as an event page.
  const sourcePageKeys = new Set(listSources(db).map(({ url }) => getPageKey(url)));
  const resolvedListings: PendingEventPage[] = [];
  for (const [key, listings] of pendingPages) {
    const page = findPage(db, key);
    const url = page?.url || (listings[0]?.url ?? '');
    if (sourcePageKeys.has(key) || (page && page.state !== 'waiting')) resolvedListings.push(...listings);
    else if (
      fetcher.requestCount < getPolicy(db).lanes.agenda.pagesPerRun &&
      findSource(db, sourceId)?.paused === false
    ) {
      const outcome = await fetcher.fetchPage(key, url);
      await db.runBatched(() => {
        // An erasure or a takedown may have happened during the request.
        if (outcome && listings.some(({ id }) => findMember(db, id)?.listing))
          savePage(db, key, { url, ...outcome });
        if (outcome) completeListings(db, listings, town, clock.now());
      });
    }
  }
  await writeInBatches(services, resolvedListings, (batch) => completeListings(db, batch, town, clock.now()));
}
