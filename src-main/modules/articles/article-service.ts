import type { FetchResult, Refusal } from '../../crawler/fetch-result.ts';
import {
  ACCESS_RESTRICTION_PROBLEMS,
  isPageUrl,
  isPageType,
  NETWORK_AUTHENTICATION_REQUIRED,
  type PageFetch,
  type ReaderView,
} from '../../parsers/model/page.ts';
import { toProblem, type Problem } from '../../shared/problem.ts';
import { markChanged } from '../../platform/database/changes.ts';
import { getStoryPageKey } from '../../shared/hash-keys.ts';
import { savePageFetch } from './queries/pages.ts';
import { getCapabilities } from '../../crawler/source-kind.ts';
import { getPolicy } from '../../crawler/queries/policy.ts';
import { toParserInput, type Services } from '../../platform/services.ts';
import { createRefusal, checkRedirect } from './fetch-page.ts';

const MAX_REQUESTS_PER_URL = 2;

interface ArticleResult extends Pick<PageFetch, 'outcome' | 'rule'> {
  view: ReaderView;
  /** The requested URLs: the page URL, then its redirect targets. */
  hops: string[];
}

interface CacheEntry extends ArticleResult {
  cachedAt: number;
  ttlMs: number;
}

const createProblemView = (problem: Problem): ReaderView => ({
  article: null,
  problem,
  paywalled: problem.code === 'paywall',
});

/** Fetches articles for users, and caches results and failures in memory only (P9, P18). */
export class ArticleService {
  readonly #services: Services;
  readonly #cache = new Map<number, CacheEntry>();
  readonly #pending = new Map<number, Promise<ReaderView>>();

  constructor(services: Services) {
    this.#services = services;
  }

  /** Concurrent calls for one page share one request. An article cached before `notBefore` is stale. */
  open(url: string, sourceId: number, notBefore = -Infinity): Promise<ReaderView> {
    if (!isPageUrl(url, this.#acceptsPdf(sourceId)))
      return Promise.resolve(createProblemView({ code: 'notAPage' }));
    const key = getStoryPageKey(url);
    const cached = this.#cache.get(key);
    if (cached?.view.article && cached.cachedAt < notBefore) this.#cache.delete(key);
    const articleResult =
      this.#pending.get(key) ??
      this.#loadArticle(key, url, sourceId).finally(() => this.#pending.delete(key));
    this.#pending.set(key, articleResult);
    return articleResult;
  }

  #acceptsPdf(sourceId: number): boolean {
    const source = this.#services.sourceStore.find(sourceId);
    return source !== undefined && getCapabilities(source.kind).readsLinkedPdfs === true;
  }

  async #loadArticle(key: number, url: string, sourceId: number): Promise<ReaderView> {
    const { db, clock } = this.#services;
    const cached = this.#cache.get(key);
    if (cached && Math.abs(clock.now() - cached.cachedAt) < cached.ttlMs)
      return this.#revalidateCached(cached, sourceId);

    const articleResult = await this.#fetchArticle(url, sourceId);
    const { outcome, rule, view, hops } = articleResult;
    db.transaction(() => {
      savePageFetch(db, url, 'person', { at: clock.now(), outcome, rule, problem: view.problem });
      markChanged(db, 'pages');
    });
    // A request that never reached the publisher (refused by the policy client, or offline) is not cached, so it can be
    // retried.
    if (hops.length > 0 && outcome !== 'portal') this.#cacheResult(key, articleResult);
    return view;
  }

  #cacheResult(key: number, articleResult: ArticleResult): void {
    const { readerMemoryMs, personFailureMs } = getPolicy(this.#services.db);
    const ttlMs = articleResult.outcome === 'failed' ? personFailureMs : readerMemoryMs;
    const cachedAt = this.#services.clock.now();
    this.#cache.set(key, { ...articleResult, cachedAt, ttlMs });
    setTimeout(() => this.#cache.get(key)?.cachedAt === cachedAt && this.#cache.delete(key), ttlMs).unref();
  }

  /** Checks a cached article against the current robots.txt and exclusions (P14, P21). */
  async #revalidateCached({ view, hops }: CacheEntry, sourceId: number): Promise<ReaderView> {
    const { db, policyClient } = this.#services;
    for (const [hopIndex, url] of (view.article ? hops : []).entries()) {
      const hopRefusal =
        (hopIndex > 0 && checkRedirect(db, url, this.#acceptsPdf(sourceId))) ||
        (await policyClient.checkRequest({ purpose: 'reader', url, sourceId }));
      // A host pause (P16) blocks new requests, not cached articles.
      if (hopRefusal && hopRefusal.rule !== 'P16') return createProblemView(hopRefusal.problem);
    }
    return view;
  }

  async #fetchArticle(url: string, sourceId: number): Promise<ArticleResult> {
    const hops: string[] = [];
    const isPdfAccepted = this.#acceptsPdf(sourceId);
    const claim = (hopUrl: string, hopIndex: number): Refusal | undefined => {
      hops.length = hopIndex;
      const redirectRefusal = hopIndex > 0 && checkRedirect(this.#services.db, hopUrl, isPdfAccepted);
      if (redirectRefusal) return redirectRefusal;
      const requestCount = hops.filter((earlier) => earlier === hopUrl).length;
      if (requestCount >= MAX_REQUESTS_PER_URL) return createRefusal('P9', 'pageInCircles');
      hops.push(hopUrl);
      return undefined;
    };
    const result = await this.#services.policyClient.request({
      purpose: 'reader',
      url,
      sourceId,
      acceptsType: (type) => isPageType(type, isPdfAccepted),
      claim,
    });
    if (result.type === 'failed' && result.reach === 'unsent' && hops.length === 1) hops.length = 0;
    return { ...(await this.#parseResult(result, url, isPdfAccepted)), hops };
  }

  async #parseResult(
    result: FetchResult,
    requestedUrl: string,
    isPdfAccepted: boolean,
  ): Promise<Omit<ArticleResult, 'hops'>> {
    const services = this.#services;
    const createFailure = (problem: Problem) =>
      ({ outcome: 'failed', rule: 'P18', view: createProblemView(problem) }) as const;
    if (result.type === 'not-modified') return createFailure({ code: 'emptyAnswer' });
    if (result.type === 'failed' && result.status === NETWORK_AUTHENTICATION_REQUIRED)
      return {
        outcome: 'portal',
        rule: 'P18',
        view: createProblemView({ code: ACCESS_RESTRICTION_PROBLEMS.portal }),
      };
    if (result.type === 'failed') return createFailure(result.problem);
    if (result.type === 'refused') {
      const isFailure = result.rule === 'P9' || result.rule === 'P20';
      return isFailure
        ? createFailure(result.problem)
        : { outcome: 'refused', rule: result.rule, view: createProblemView(result.problem) };
    }
    try {
      const { text, html, barrier, ...metadata } = await services.workers.run(
        'parseArticle',
        toParserInput(services, result, requestedUrl),
        isPdfAccepted,
      );
      if (text === null || html === null) {
        const outcome = barrier ?? 'empty';
        return {
          outcome,
          rule: metadata.paywalled ? 'P7' : 'P9',
          view: createProblemView({ code: ACCESS_RESTRICTION_PROBLEMS[outcome] }),
        };
      }
      return {
        outcome: 'read',
        rule: 'P9',
        view: { article: { ...metadata, text, html }, problem: null, paywalled: false },
      };
    } catch (error) {
      services.signal.throwIfAborted();
      return createFailure(toProblem(error));
    }
  }
}
