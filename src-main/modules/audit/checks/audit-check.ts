import type { Violation, Check } from '../model.ts';
import type { AuditedEntry } from '../queries.ts';
import type { PolicyState, UrlParts } from '../policy-state.ts';

/** The context passed to an audit check with each entry. */
export interface ReplayContext {
  policyState: PolicyState;
  /** Whether an entry's prerequisite may precede the replayed range of the ledger. */
  isNearStart: boolean;
  report: (check: Check, measure?: Violation['measure']) => void;
}

/** Called for each ledger entry in order, including refusals. It keeps whatever state its promise requires. */
export type AuditCheck = (entry: AuditedEntry, urlParts: UrlParts, replay: ReplayContext) => void;

export const wasSent = ({ outcome }: AuditedEntry): boolean => outcome !== 'refused';
/** False for a request that was refused or failed to connect, which no publisher saw. */
export const hasReachedServer = (entry: AuditedEntry): boolean => wasSent(entry) && entry.rule !== 'network';
export const getEndTime = ({ at, durationMs }: AuditedEntry): number => at + durationMs;

export const toDurationMeasure = (actual: number, limit: number): Violation['measure'] => ({
  unit: 'ms',
  actual,
  limit,
});
export const toCountMeasure = (actual: number, limit: number): Violation['measure'] => ({
  unit: 'count',
  actual,
  limit,
});
