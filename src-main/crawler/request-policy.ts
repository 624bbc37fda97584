import type { Purpose, Rule, FixedPurpose } from './model/ledger.ts';
import type { Identity, Lane, Policy, ReadLimits } from './policy.ts';
import { ACCEPT_FEED, ACCEPT_HTML, ACCEPT_XML } from './model/accept-headers.ts';
import { getKindDefinition, isSourceKind } from './source-kind.ts';

/** Which robots.txt groups apply to a request. `named`: only a group that names the bot. */
export type RobotsScope = 'governs' | 'named' | 'none';

interface PurposeRules {
  lane: Lane;
  /**
   * `declared` is the source URL, and `continuation` a further page of it on the same origin. `listed` is a URL that the
   * source lists; `article` uses the article limits.
   */
  reads: 'declared' | 'continuation' | 'listed' | 'article';
  robots: RobotsScope;
  /** The promise that allows such a request. */
  rule: Rule;
  accept: string;
}

const PURPOSE_RULES: Record<FixedPurpose, PurposeRules> = {
  'feed-retry': { lane: 'feed', reads: 'declared', robots: 'none', rule: 'P19', accept: ACCEPT_FEED },
  'feed-article': { lane: 'feed', reads: 'article', robots: 'governs', rule: 'P4', accept: ACCEPT_HTML },
  'sitemap-child': { lane: 'sitemap', reads: 'listed', robots: 'governs', rule: 'P3', accept: ACCEPT_XML },
  'sitemap-article': {
    lane: 'sitemap',
    reads: 'article',
    robots: 'governs',
    rule: 'P4',
    accept: ACCEPT_HTML,
  },
  'event-api-page': {
    lane: 'agenda',
    reads: 'continuation',
    robots: 'governs',
    rule: 'P3',
    accept: 'application/json',
  },
  'event-page': { lane: 'agenda', reads: 'listed', robots: 'governs', rule: 'P5', accept: ACCEPT_HTML },
  preview: { lane: 'person', reads: 'listed', robots: 'none', rule: 'P9', accept: '*/*' },
  'check-now': { lane: 'person', reads: 'declared', robots: 'none', rule: 'P9', accept: ACCEPT_FEED },
  reader: { lane: 'person', reads: 'article', robots: 'governs', rule: 'P9', accept: ACCEPT_HTML },
};

function getPurposeRules(purpose: Purpose): PurposeRules {
  if (!isSourceKind(purpose)) return PURPOSE_RULES[purpose];
  const { lane, request } = getKindDefinition(purpose);
  return { lane, reads: 'declared', rule: 'P3', ...request };
}

/** The rules and limits derived from a purpose and the policy. Callers cannot override them. */
export interface RequestPolicy extends PurposeRules, ReadLimits {
  purpose: Purpose | 'robots';
  identity: Identity;
  redirects: number;
  minIntervalMs: number;
  robotsMaxAgeMs: number;
}

export function resolveRequestPolicy(purpose: Purpose, policy: Policy): RequestPolicy {
  const rules = getPurposeRules(purpose);
  const lane = policy.lanes[rules.lane];
  const identity = rules.lane === 'person' ? 'person' : 'bot';
  return { ...lane, ...(rules.reads === 'article' && policy.article), ...rules, purpose, identity };
}

/** A request for robots.txt keeps the identity and the pause of the request that needs it (P10, P14). */
export function resolveRobotsRequestPolicy(requestPolicy: RequestPolicy, policy: Policy): RequestPolicy {
  return {
    ...requestPolicy,
    ...policy.robots,
    purpose: 'robots',
    reads: 'listed',
    robots: 'none',
    rule: 'P14',
    accept: 'text/plain, */*;q=0.5',
  };
}
