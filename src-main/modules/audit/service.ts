import { setImmediate } from 'node:timers/promises';
import type { Audit, AuditScope, Violation } from './model.ts';
import { DAY, HOUR } from '../../shared/units.ts';
import type { Db } from '../../platform/database/connection.ts';
import {
  listHistoryAfter,
  listEntriesAfter,
  findFirstEntryIdSince,
  getLedgerIdRange,
  listPageReads,
  type AuditedEntry,
  type Change,
  type PageRead,
} from './queries.ts';
import { getPolicy } from '../../crawler/queries/policy.ts';
import { getRequest, listLateRequests } from '../publishers/requests/queries.ts';
import type { AppContext } from '../../app-context.ts';
import { isRequestForSite } from '../publishers/requests/request-publisher.ts';
import { PolicyState } from './policy-state.ts';
import { createApiPageCheck, createPageCheck, createEntryCheck } from './checks/scope-checks.ts';
import { createRobotsCacheCheck, createRobotsRuleCheck } from './checks/robots-checks.ts';
import {
  createHostPauseCheck,
  createIntervalCheck,
  createSitePauseCheck,
  createRetryCheck,
  createStoppedSourceCheck,
} from './checks/timing-checks.ts';
import { toDurationMeasure, wasSent, type ReplayContext } from './checks/audit-check.ts';
import { findSiteId } from '../../crawler/queries/ledger.ts';

const CHECK_FACTORIES = [
  createEntryCheck,
  createApiPageCheck,
  createPageCheck,
  createSitePauseCheck,
  createIntervalCheck,
  createHostPauseCheck,
  createStoppedSourceCheck,
  createRetryCheck,
  createRobotsRuleCheck,
  createRobotsCacheCheck,
];

/** Yield to the event loop after this many entries. */
const BATCH_SIZE = 1500;
const PAGE_READ_BATCH_SIZE = 20_000;
const MAX_BREACHES_PER_CHECK = 50;

function* iterateHistory(db: Db): Generator<Change, undefined> {
  for (let changes = listHistoryAfter(db, 0, BATCH_SIZE); changes.length > 0;) {
    yield* changes;
    changes = listHistoryAfter(db, changes.at(-1)?.id ?? 0, BATCH_SIZE);
  }
}

function recordBreach(audit: Audit, breach: Violation): void {
  const count = (audit.counts[breach.check] ?? 0) + 1;
  audit.counts[breach.check] = count;
  if (count <= MAX_BREACHES_PER_CHECK) audit.breaches.push(breach);
}

/** P22 and P25: reports publisher requests that were resolved late or are overdue. */
function checkDeadlines(db: Db, audit: Audit, since: number, site: string | undefined): void {
  for (const request of listLateRequests(db, since, audit.at)) {
    const { kind, target, receivedAt, dueAt, settledAt } = request;
    if (site !== undefined && !isRequestForSite(getRequest(db, request.id), site)) continue;
    const measure = toDurationMeasure((settledAt ?? audit.at) - receivedAt, dueAt - receivedAt);
    recordBreach(audit, {
      check: kind === 'takedown' ? 'takedownLate' : 'requestLate',
      at: dueAt,
      url: target,
      entryId: null,
      measure,
    });
  }
}

/**
 * Replays the ledger against the policy, exclusions, pauses and robots.txt rules in force at each entry. It never calls
 * the policy client, so that it verifies it independently.
 */
export async function runAudit(
  { db, clock, signal }: AppContext,
  { days, site }: AuditScope,
  onProgress?: (fraction: number) => void,
): Promise<Audit> {
  const audit: Audit = { from: null, at: clock.now(), requests: 0, refusals: 0, counts: {}, breaches: [] };
  const policy = getPolicy(db);
  const since = audit.at - (days === undefined ? policy.ledgerRetentionMs : days * DAY);
  const { first: firstId, last: lastId } = getLedgerIdRange(db);
  // Entries before the period are replayed too, because the first interval checks depend on them.
  const lookbackMs = Math.max(...Object.values(policy.lanes).map((lane) => lane.minIntervalMs));
  const [startId = 0, firstAuditedId = 0] =
    days === undefined ? [] : [since - lookbackMs, since].map((time) => findFirstEntryIdSince(db, time));
  const [firstEntry] = listEntriesAfter(db, startId - 1, undefined, 1);
  const truncatedAt = firstEntry && firstEntry.id > 1 ? firstEntry.at : -Infinity;
  const warmUpEnd = Math.max(truncatedAt, audit.at - policy.ledgerRetentionMs) + HOUR;
  const siteId = site === undefined ? undefined : (findSiteId(db, site) ?? 0);

  // A page may be read only once, so reads from before the replayed entries count too.
  const earlierReads: PageRead[] = [];
  for (let id = firstId; id < startId; id += PAGE_READ_BATCH_SIZE) {
    earlierReads.push(...listPageReads(db, id, Math.min(id + PAGE_READ_BATCH_SIZE, startId), siteId));
    await setImmediate(undefined, { signal });
  }

  const policyState = new PolicyState(db);
  const changes = iterateHistory(db);
  const checks = CHECK_FACTORIES.map((create) => create(earlierReads));
  let change = changes.next().value;

  const auditEntry = (entry: AuditedEntry): void => {
    for (; change && change.afterEntry < entry.id; change = changes.next().value) policyState.apply(change);
    const urlParts = policyState.getUrlParts(entry.addressId);
    const isInPeriod = entry.id >= firstAuditedId;
    const replay: ReplayContext = {
      policyState,
      isNearStart: entry.at < warmUpEnd,
      report(check, measure = null) {
        if (isInPeriod)
          recordBreach(audit, { check, at: entry.at, url: urlParts.url, entryId: entry.id, measure });
      },
    };
    for (const runCheck of checks) runCheck(entry, urlParts, replay);
    if (!isInPeriod) return;
    audit.from ??= entry.at;
    audit[wasSent(entry) ? 'requests' : 'refusals']++;
  };

  for (let afterId = startId - 1; afterId < lastId; await setImmediate(undefined, { signal })) {
    const entries = listEntriesAfter(db, afterId, siteId, BATCH_SIZE).filter(({ id }) => id <= lastId);
    entries.forEach(auditEntry);
    afterId = entries.at(-1)?.id ?? lastId;
    const first = (firstEntry?.id ?? 1) - 1;
    onProgress?.((afterId - first) / (lastId - first));
  }
  checkDeadlines(db, audit, since, site);
  return audit;
}
