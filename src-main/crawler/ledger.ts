import type { Exchange } from './http/exchange.ts';
import { getHostname } from '../shared/url.ts';
import { buildUserAgents } from './model/identity.ts';
import type { Outcome, Rule } from './model/ledger.ts';
import {
  getOrCreateUrlRecord,
  getResponseSize,
  completeLedgerEntry,
  insertLedgerEntry,
  saveUrlRecord,
  saveResponseSize,
  type UrlRecord,
} from './queries/ledger.ts';
import { pauseHost } from './queries/rate-limits.ts';
import { getPolicy } from './queries/policy.ts';
import { getSettings } from '../platform/database/settings.ts';
import { recordUserAgent } from './queries/user-agents.ts';
import { withReadRecorded } from './policy-checks.ts';
import type { PolicyClientContext, Hop } from './request-context.ts';
import { acquireSiteSlot, releaseSiteSlot } from './rate-limiter.ts';
import { getRequestedPauseMs, toStatusProblem, classifyExchange } from './responses.ts';
import type { Refusal } from './fetch-result.ts';
import { STOPPING_STATUSES } from './policy.ts';

/** URLs are truncated to this length in the ledger (P24). */

const MAX_RECORDED_LENGTH = 8192;

/** Strips credentials: a URL that has them is refused, and they are never stored. */
function toLedgerUrl(hop: Hop): string {
  const url = new URL(hop.url);
  url.username = url.password = '';
  return url.href.slice(0, MAX_RECORDED_LENGTH);
}

export function getLastResponseSize({ db }: PolicyClientContext, hop: Hop): number | null {
  return getResponseSize(db, toLedgerUrl(hop));
}

export function getHopUrlRecord({ db }: PolicyClientContext, hop: Hop): UrlRecord {
  return getOrCreateUrlRecord(db, toLedgerUrl(hop));
}

function addLedgerEntry(
  { db }: PolicyClientContext,
  hop: Hop,
  urlRecord: UrlRecord,
  at: number,
  outcome: Outcome,
  rule: Rule,
): number {
  const { identity, lane, purpose } = hop.requestPolicy;
  const sourceId = hop.request.sourceId ?? null;
  return insertLedgerEntry(db, urlRecord, {
    at,
    identity,
    lane,
    purpose,
    hop: hop.index,
    sourceId,
    outcome,
    rule,
  });
}

export function recordRefusal(context: PolicyClientContext, hop: Hop, refusal: Refusal): Refusal {
  const { db, clock } = context;
  db.transaction(() =>
    addLedgerEntry(context, hop, getHopUrlRecord(context, hop), clock.now(), 'refused', refusal.rule),
  );
  return refusal;
}

export interface RequestStart {
  type: 'admitted';
  entryId: number;
  at: number;
  /** Its state before this request. */
  urlRecord: UrlRecord;
}

/**
 * Committed before the request is sent, so that after a crash it is still in the ledger and counts for the next pause.
 */
export function recordRequestStart(
  context: PolicyClientContext,
  hop: Hop,
  urlRecord: UrlRecord,
): RequestStart {
  const at = context.clock.now();
  const { identity } = hop.requestPolicy;
  recordUserAgent(context.db, identity, buildUserAgents(getSettings(context.db))[identity]);
  acquireSiteSlot(context, hop, urlRecord.siteId);
  if (hop.requestPolicy.reads === 'declared') saveUrlRecord(context.db, withReadRecorded(hop, urlRecord, at));
  return {
    type: 'admitted',
    at,
    urlRecord,
    entryId: addLedgerEntry(context, hop, urlRecord, at, 'interrupted', hop.requestPolicy.rule),
  };
}

/** Runs in the ledger entry's transaction, because the app may exit before the fetch result is committed (P17). */
function stopIfRefused(
  { sourceStore }: PolicyClientContext,
  { requestPolicy, request }: Hop,
  status: number,
): void {
  if (requestPolicy.reads !== 'declared' || request.sourceId === undefined || !STOPPING_STATUSES.has(status))
    return;
  const source = sourceStore.find(request.sourceId);
  if (source)
    sourceStore.saveReadState(source.id, { ...source, stopped: true, problem: toStatusProblem(status) });
}

/**
 * The size of a timed-out response is estimated as this multiple of the bytes received, which lowers concurrency for
 * its next fetch.
 */
const TIMEOUT_SIZE_FACTOR = 4;

function estimateResponseSize(
  context: PolicyClientContext,
  hop: Hop,
  exchange: Exchange,
): number | undefined {
  if ('reply' in exchange)
    return exchange.reply.body ? Math.max(exchange.wireBytes, exchange.reply.body.length) : undefined;
  if (exchange.failure.problem.code !== 'endless') return undefined;
  return Math.max(getLastResponseSize(context, hop) ?? 0, TIMEOUT_SIZE_FACTOR * exchange.wireBytes);
}

/** Returns the end of the pause that the host requested, if any. */
export function recordResponse(
  context: PolicyClientContext,
  hop: Hop,
  requestStart: RequestStart,
  exchange: Exchange,
  now: number,
): number | undefined {
  const { db } = context;
  const pauseMs = 'reply' in exchange ? getRequestedPauseMs(exchange.reply, now, getPolicy(db)) : undefined;
  const pausedUntil = pauseMs === undefined ? undefined : now + pauseMs;
  if (pausedUntil !== undefined) pauseHost(db, getHostname(hop.url), now, pausedUntil);
  if ('reply' in exchange) stopIfRefused(context, hop, exchange.reply.status);
  // An unsent request does not count towards the interval, so it can be retried when the network is back.
  if ('failure' in exchange && exchange.failure.reach === 'unsent') saveUrlRecord(db, requestStart.urlRecord);
  const size = estimateResponseSize(context, hop, exchange);
  if (size !== undefined) saveResponseSize(db, requestStart.urlRecord.id, size);
  releaseSiteSlot(context, hop, requestStart.urlRecord.siteId, now);
  completeLedgerEntry(db, requestStart.entryId, {
    ...classifyExchange(exchange, hop.requestPolicy, pausedUntil !== undefined),
    durationMs: Math.max(0, now - requestStart.at),
    status: 'reply' in exchange ? exchange.reply.status : exchange.status,
    bytes: exchange.wireBytes,
  });
  return pausedUntil;
}
