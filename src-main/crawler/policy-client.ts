import pLimit from 'p-limit';
import { sendRequest, type Exchange, type ExchangeRequest } from './http/exchange.ts';
import { createRouteResolver, needsLookup, type Route, type NetworkEnvironment } from './http/route.ts';
import { getUrlSite } from '../shared/site.ts';
import { buildUserAgents } from './model/identity.ts';
import type { Problem } from '../shared/problem.ts';
import { createKeyedMutex } from '../shared/keyed-mutex.ts';
import type { Robots } from '../parsers/robots.ts';
import { getPolicy } from './queries/policy.ts';
import { getSettings } from '../platform/database/settings.ts';
import { checkUrl, checkInterval, checkPaused, createRefusal } from './policy-checks.ts';
import type { PolicyClientContext, Hop } from './request-context.ts';
import { BandwidthLimiter, type Reservation } from './bandwidth-limiter.ts';
import { getSiteWaitMs } from './rate-limiter.ts';
import {
  getHopUrlRecord,
  getLastResponseSize,
  recordRequestStart,
  recordRefusal,
  recordResponse,
  type RequestStart,
} from './ledger.ts';
import {
  isPermanentRedirect,
  isRedirect,
  isSuccess,
  getRedirectTarget,
  toStatusProblem,
} from './responses.ts';
import type { FetchFailure, FetchRequest, FetchResult, Refusal } from './fetch-result.ts';
import { RobotsCache } from './robots-cache.ts';
import { getSizeLimits } from './size-limits.ts';
import { resolveRobotsRequestPolicy, resolveRequestPolicy, type RequestPolicy } from './request-policy.ts';

export type { NetworkEnvironment };

type SentResult = Exchange & { type: 'sent'; pausedUntil: number | undefined };
type StaleRobotsResult = { type: 'stale-robots' };
type WaitResult = { type: 'wait'; ms: number };
type CompletedExchange = {
  type: 'completed';
  requestStart: RequestStart;
  exchangeResult: Exchange;
  endedAt: number;
};

/** Low enough that an interactive request's DNS lookup never queues long behind the bot's. */
const MAX_CONCURRENT_BOT_LOOKUPS = 4;

function createFirstHop(request: Hop['request'], requestPolicy: RequestPolicy): Hop {
  const url = new URL(request.url);
  url.hash = '';
  return { request, requestPolicy, url, index: 0 };
}

/**
 * The crawler's only access to the network. Every request and every redirect (P20) goes through these mandatory steps
 * in order: exclusions, URL, host pause, interval, robots.txt, rate limit, fetch, ledger. Its methods reject only if
 * the app closes or the database fails.
 */
export class PolicyClient {
  readonly #context: PolicyClientContext;
  readonly #resolveRoute: (url: URL) => Promise<Route>;
  readonly #limitLookups = pLimit(MAX_CONCURRENT_BOT_LOOKUPS);
  readonly #robots: RobotsCache;
  readonly #runExclusive = createKeyedMutex();
  readonly #bandwidthLimiter = new BandwidthLimiter();

  constructor(context: PolicyClientContext, system: NetworkEnvironment) {
    this.#context = context;
    this.#resolveRoute = createRouteResolver(system, context.getAddressGuard);
    this.#robots = new RobotsCache(context, ({ url, requestPolicy, request }) => {
      const robotsRequest = { url: `${url.origin}/robots.txt`, sourceId: request.sourceId };
      return this.#followRedirects(
        createFirstHop(robotsRequest, resolveRobotsRequestPolicy(requestPolicy, getPolicy(context.db))),
      );
    });
  }

  #createHop(request: FetchRequest): Hop {
    return createFirstHop(request, resolveRequestPolicy(request.purpose, getPolicy(this.#context.db)));
  }

  request(request: FetchRequest): Promise<FetchResult> {
    return this.#followRedirects(this.#createHop(request));
  }

  /**
   * Returns the refusal that `request` would get, for a page that was already fetched (P9, P14). May fetch robots.txt.
   */
  async checkRequest(request: FetchRequest): Promise<Refusal | undefined> {
    const hop = this.#createHop(request);
    const refused =
      (await this.#prepareHop(hop)) ??
      (hop.requestPolicy.robots === 'none' ? undefined : this.#robots.checkHop(hop));
    return refused && recordRefusal(this.#context, hop, refused);
  }

  /** Returns the robots.txt rules of the URL's origin for the identity of `request.purpose`. */
  async loadRobots(request: FetchRequest): Promise<Robots> {
    const hop = this.#createHop(request);
    if (!checkUrl(this.#context, hop)) await this.#robots.refresh(hop);
    return this.#robots.getRules(hop);
  }

  async #followRedirects(first: Hop): Promise<FetchResult> {
    let isPermanentlyMoved = true;
    for (let hop = first; ;) {
      const sent = await this.#fetchHop(hop);
      if (sent.type === 'refused') return sent;
      if ('failure' in sent) {
        const { problem } = sent.failure;
        return problem.code === 'privateAddress'
          ? createRefusal('private', problem)
          : { type: 'failed', status: sent.status, ...sent.failure };
      }
      const { status, headers, body } = sent.reply;
      const createFailure = (problem: Problem): FetchFailure => ({
        type: 'failed',
        problem,
        status,
        reach: 'broken',
        retryAt: sent.pausedUntil,
      });
      const responseInfo = { url: hop.url.href, headers, moved: isPermanentlyMoved && hop.index > 0 };
      if (body) return { type: 'response', bytes: body, wireBytes: sent.wireBytes, ...responseInfo };
      if (status === 304 && hop.request.validators) return { type: 'not-modified', ...responseInfo };
      if (isSuccess(status))
        return createFailure({ code: 'unwantedType', params: { type: headers['content-type'] ?? '' } });
      if (sent.pausedUntil !== undefined)
        return createFailure({ code: 'hostPaused', params: { host: hop.url.hostname } });
      if (!isRedirect(status)) return createFailure(toStatusProblem(status));

      const target = getRedirectTarget(sent.reply, hop.url);
      if (!target) return createFailure({ code: 'badRedirect' });
      isPermanentlyMoved &&= isPermanentRedirect(status);
      hop = { ...hop, url: target, index: hop.index + 1 };
      const { redirects } = hop.requestPolicy;
      if (hop.index <= redirects) continue;
      const problem: Problem =
        redirects === 0
          ? { code: 'moved', params: { url: target.href } }
          : { code: 'tooManyRedirects', params: { max: redirects } };
      return recordRefusal(this.#context, hop, checkUrl(this.#context, hop) ?? createRefusal('P20', problem));
    }
  }

  /** Runs the other checks first, so that a refused request causes no robots.txt fetch. */
  async #prepareHop(hop: Hop): Promise<Refusal | undefined> {
    const context = this.#context;
    const refused =
      checkUrl(context, hop) ??
      checkInterval(
        context,
        hop,
        context.db.transaction(() => getHopUrlRecord(context, hop)),
      );
    if (!refused && hop.requestPolicy.robots !== 'none') await this.#robots.refresh(hop);
    return refused;
  }

  async #fetchHop(hop: Hop): Promise<SentResult | Refusal> {
    for (;;) {
      const refused = hop.requestPolicy.robots === 'none' ? undefined : await this.#prepareHop(hop);
      if (refused) return recordRefusal(this.#context, hop, refused);
      const result = await (hop.requestPolicy.identity === 'bot'
        ? this.#runExclusive(getUrlSite(hop.url.href), () => this.#sendWhenReady(hop))
        : this.#sendWhenReady(hop));
      if (result.type !== 'stale-robots') return result;
    }
  }

  /** Re-evaluated after every wait, in the transaction that acquires the site slot, so no other process can race it. */
  #admitHop(hop: Hop): RequestStart | Refusal | StaleRobotsResult | WaitResult {
    const context = this.#context;
    const urlRecord = getHopUrlRecord(context, hop);
    const isSubjectToRobots = hop.requestPolicy.robots !== 'none';
    const policyRefusal =
      checkUrl(context, hop) ?? checkInterval(context, hop, urlRecord) ?? checkPaused(context, hop);
    if (!policyRefusal && isSubjectToRobots && this.#robots.hasExpired(hop)) return { type: 'stale-robots' };
    const refused = policyRefusal ?? (isSubjectToRobots ? this.#robots.checkHop(hop) : undefined);
    if (refused) return recordRefusal(context, hop, refused);
    const ms = getSiteWaitMs(context, hop, urlRecord.siteId);
    if (ms > 0) return { type: 'wait', ms };
    const claimRefusal = hop.request.claim?.(hop.url.href, hop.index);
    return claimRefusal
      ? recordRefusal(context, hop, claimRefusal)
      : recordRequestStart(context, hop, urlRecord);
  }

  /** A refused host causes no DNS lookup. */
  async #getRoute(hop: Hop): Promise<Route | Refusal> {
    const resolveRoute = async (): Promise<Route | Refusal> => {
      this.#context.signal.throwIfAborted();
      return checkUrl(this.#context, hop) ?? this.#resolveRoute(hop.url);
    };
    return hop.requestPolicy.identity === 'bot' && needsLookup(hop.url)
      ? this.#limitLookups(resolveRoute)
      : resolveRoute();
  }

  async #sendIfAdmitted(
    hop: Hop,
    route: Route,
    reservation?: Reservation,
  ): Promise<CompletedExchange | Refusal | StaleRobotsResult | WaitResult> {
    const { db, clock, signal } = this.#context;
    signal.throwIfAborted();
    // Signed before admission, so that nothing delays or fails a request once it is in the ledger.
    const signatureAgent = getSettings(db)['bot.signatureAgent'];
    const signatureHeaders = signatureAgent
      ? await (
          await import('./request-signature.ts')
        ).createSignatureHeaders(this.#context, signatureAgent, hop.url)
      : {};
    const admission = await db.runBatched(() => this.#admitHop(hop));
    if (admission.type !== 'admitted') return admission;
    const exchangeResult = await sendRequest(route, {
      ...this.#buildExchangeRequest(hop, signatureHeaders),
      onResponse: reservation?.onResponse,
    });
    const { processed } = hop.request;
    if (processed && 'reply' in exchangeResult && exchangeResult.reply.body)
      reservation?.retain(exchangeResult.reply.body.length, processed);
    return { type: 'completed', requestStart: admission, exchangeResult, endedAt: clock.now() };
  }

  async #sendWhenReady(hop: Hop): Promise<SentResult | Refusal | StaleRobotsResult> {
    const { db, clock, signal } = this.#context;
    const route = await this.#getRoute(hop);
    if (typeof route !== 'function') return db.runBatched(() => recordRefusal(this.#context, hop, route));
    for (;;) {
      const result = await (hop.requestPolicy.identity === 'bot'
        ? this.#bandwidthLimiter.run(getLastResponseSize(this.#context, hop), (reservation) =>
            this.#sendIfAdmitted(hop, route, reservation),
          )
        : this.#sendIfAdmitted(hop, route));
      if (result.type === 'wait') await clock.sleep(result.ms, signal);
      else if (result.type !== 'completed') return result;
      else {
        const { requestStart, exchangeResult, endedAt } = result;
        const recordResult = (): number | undefined =>
          recordResponse(this.#context, hop, requestStart, exchangeResult, endedAt);
        // An error response may request a pause, so it is committed immediately, before any other request is admitted.
        const isUrgent = 'reply' in exchangeResult && exchangeResult.reply.status >= 400;
        const pausedUntil = isUrgent ? db.transaction(recordResult) : await db.runBatched(recordResult);
        signal.throwIfAborted();
        return { type: 'sent', ...exchangeResult, pausedUntil };
      }
    }
  }

  /** Only these headers are sent to a publisher: no cookies, credentials or referrer (P2). */
  #buildExchangeRequest(hop: Hop, signatureHeaders: Record<string, string>): ExchangeRequest {
    const { url, requestPolicy, request } = hop;
    const { etag, lastModified } = request.validators ?? {};
    return {
      url,
      headers: {
        'user-agent': buildUserAgents(getSettings(this.#context.db))[requestPolicy.identity],
        accept: requestPolicy.accept,
        ...(etag && { 'if-none-match': etag }),
        ...(lastModified && { 'if-modified-since': lastModified }),
        ...signatureHeaders,
      },
      ...getSizeLimits(this.#context.db, hop),
      timeoutMs: requestPolicy.timeoutMs,
      truncate: requestPolicy.purpose === 'robots',
      shouldReadBody: (status, headers) =>
        isSuccess(status) && request.acceptsType?.(headers['content-type'] ?? '') !== false,
      signal: this.#context.signal,
    };
  }
}
