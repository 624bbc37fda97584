import {
  normalizePath,
  createScopeMatcher,
  formatScope,
  type Exclusion,
  type Scope,
} from '../../../crawler/model/exclusion.ts';
import {
  extractTargetUrl,
  type ReplyStatement,
  type RequestDetail,
  type RequestStep,
} from '../model/request.ts';
import { getHostSite } from '../../../shared/site.ts';
import { parseScope } from '../../../crawler/model/scope-input.ts';
import type { Db } from '../../../platform/database/connection.ts';
import {
  getExclusionMatcher,
  findCoveringExclusion,
  listExclusions,
} from '../../../crawler/queries/exclusions.ts';
import { listRequestsSentAfter } from '../queries.ts';
import { findCandidates } from './candidates.ts';
import { findEarlierTakedown, findTakedownStep } from '../takedowns/earlier-takedown.ts';

/** Checks an exclusion made at `excludedAt` against the exclusions now in force and against the ledger. */
function describeExclusion(db: Db, scope: Scope, excludedAt: number): ReplyStatement {
  const targetUrl = formatScope(scope);
  const exclusion = findCoveringExclusion(db, scope);
  if (!exclusion) return { type: 'lifted', address: targetUrl, at: excludedAt };
  const { at } = exclusion;
  const isInScope = createScopeMatcher([scope]);
  const last = listRequestsSentAfter(db, getHostSite(scope.domain), at).find(({ url }) => isInScope(url));
  return last
    ? { type: 'requestedAfterExclusion', address: targetUrl, at, lastRequestAt: last.at }
    : { type: 'excluded', address: targetUrl, at };
}

const toStepStatement = (step: RequestStep): ReplyStatement => ({ ...step, type: step.deed });

function describeStep(db: Db, step: RequestStep): ReplyStatement {
  const targetUrl = step.address ?? '';
  if (step.deed === 'excluded') return describeExclusion(db, parseScope(targetUrl), step.at);
  // Nothing was held at a blocked URL if an earlier takedown had deleted it, so that takedown is named.
  const earlier = step.deed === 'blocked' && findTakedownStep(db, targetUrl);
  return toStepStatement(earlier && earlier.deed === 'withdrawn' ? { ...earlier, address: targetUrl } : step);
}

/** The exclusion that covers a request's target, or else those inside it. */
function findRelatedExclusions(db: Db, { target, site }: RequestDetail): Exclusion[] {
  const url = extractTargetUrl(target) ?? (site && `http://${site}/`);
  if (!url) return [];
  const covering = getExclusionMatcher(db)(url);
  if (covering) return [covering];
  const { hostname, pathname } = new URL(url);
  const isInTarget = createScopeMatcher([
    { domain: hostname.replace(/^www\./, ''), section: normalizePath(pathname) },
  ]);
  return listExclusions(db).filter((exclusion) => isInTarget(`http://${formatScope(exclusion)}`));
}

/** Exclusions and erasures that fulfil `request` but are not recorded in `request.steps`, such as those from the CLI. */
function describeUnrecordedExclusions(db: Db, request: RequestDetail): ReplyStatement[] {
  const isRecorded = (deed: RequestStep['deed']): boolean => request.steps.some((step) => step.deed === deed);
  return findRelatedExclusions(db, request)
    .filter(({ at }) => request.kind === 'exclusion' || at >= request.receivedAt)
    .flatMap((exclusion) => {
      const statements = isRecorded('excluded') ? [] : [describeExclusion(db, exclusion, exclusion.at)];
      if (exclusion.erasedAt !== null && !isRecorded('erased'))
        statements.push({ type: 'erased', address: formatScope(exclusion), at: exclusion.erasedAt });
      return statements;
    });
}

/** A takedown under another request, provided that nothing which the target names is still held. */
function describeUnrecordedTakedown(db: Db, { target, steps }: RequestDetail): ReplyStatement[] {
  const isRecorded = steps.some(({ deed }) => deed === 'withdrawn' || deed === 'blocked');
  if (isRecorded || !findEarlierTakedown(db, target) || findCandidates(db, target).length > 0) return [];
  const step = findTakedownStep(db, target);
  const targetUrl = extractTargetUrl(target) ?? step?.address ?? null;
  return [
    step
      ? toStepStatement({ ...step, address: targetUrl })
      : { type: 'withdrawnEarlier', address: targetUrl, at: null },
  ];
}

/** What a reply may say, derived from the database and the ledger as they are now. */
export function listReplyStatements(db: Db, request: RequestDetail): ReplyStatement[] {
  const statements = [
    ...request.steps.map((step) => describeStep(db, step)),
    ...describeUnrecordedTakedown(db, request),
    ...describeUnrecordedExclusions(db, request),
  ];
  // A scope that was excluded, lifted and excluded again has two steps with one outcome.
  const getKey = ({ type, address: targetUrl, at, correction }: ReplyStatement): string =>
    JSON.stringify([type, targetUrl, at, correction]);
  return [...new Map(statements.map((statement) => [getKey(statement), statement])).values()];
}
