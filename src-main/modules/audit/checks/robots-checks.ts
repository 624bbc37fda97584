import { MINUTE } from '../../../shared/units.ts';
import type { AuditedEntry } from '../queries.ts';
import { getEndTime, toDurationMeasure, wasSent, type AuditCheck } from './audit-check.ts';
import { classifyPurpose } from './purposes.ts';

const isSubjectToRobots = (entry: AuditedEntry): boolean =>
  wasSent(entry) && classifyPurpose(entry).robots !== 'none';

/**
 * P13: no request was disallowed by the robots.txt then in force. Only a group that names the bot applies to a
 * calendar.
 */
export const createRobotsRuleCheck =
  (): AuditCheck =>
  (entry, urlParts, { policyState, report }) => {
    const rules = isSubjectToRobots(entry) ? policyState.findRobots(urlParts, entry.identity) : undefined;
    if (!rules) return;
    const token = policyState.getRobotsToken(entry.identity);
    const areRulesBinding = classifyPurpose(entry).robots === 'governs' || rules.hasGroup(token);
    if (areRulesBinding && !rules.isAllowed(urlParts.url, token)) report('robotsRule');
  };

/** A cached robots.txt ages from when it was stored, which is slightly after its request ended. */
const STORAGE_TOLERANCE_MS = MINUTE / 2;
/** A robots.txt fetch may be redirected to other sites and queue there, which this check cannot observe. */
const REDIRECT_TOLERANCE_MS = 10 * MINUTE;

interface RobotsFetchState {
  endedAt: number;
  toleranceMs: number;
  isUnreachable: boolean;
  /** robots.txt fetches for the agenda lane that no page request has consumed yet. */
  unusedFetchCount: number;
}

function isUnreachable({ outcome, status }: AuditedEntry): boolean {
  if (outcome === 'ok' || outcome === 'redirect') return false;
  return status === null || status === 429 || status >= 500;
}

/** P14 and P15: each identity has its own fresh robots.txt, and the bot sends no requests while it is unreachable. */
export function createRobotsCacheCheck(): AuditCheck {
  const copies = new Map<string, RobotsFetchState>();
  return (entry, { origin }, { policyState: { policy }, isNearStart, report }) => {
    const isRobotsFetch = entry.purpose === 'robots' && entry.hop === 0 && entry.outcome !== 'interrupted';
    if (!isRobotsFetch && !isSubjectToRobots(entry)) return;
    const key = `${entry.identity} ${origin}`;
    const copy = copies.get(key);
    const maxAgeMs = policy.lanes[entry.lane].robotsMaxAgeMs;
    if (isRobotsFetch) {
      copies.set(key, {
        endedAt: getEndTime(entry),
        toleranceMs: entry.outcome === 'redirect' ? REDIRECT_TOLERANCE_MS : STORAGE_TOLERANCE_MS,
        isUnreachable: isUnreachable(entry),
        unusedFetchCount: (copy?.unusedFetchCount ?? 0) + Number(maxAgeMs === 0),
      });
    } else if (!copy) {
      if (!isNearStart) report('robotsStale');
    } else if (copy.isUnreachable && entry.identity === 'bot') report('robotsUnreachable');
    else if (maxAgeMs > 0) {
      const ageMs = entry.at - copy.endedAt;
      if (ageMs > maxAgeMs + copy.toleranceMs) report('robotsStale', toDurationMeasure(ageMs, maxAgeMs));
    } else if (copy.unusedFetchCount > 0) copy.unusedFetchCount--;
    else if (!isNearStart) report('robotsStale');
  };
}
