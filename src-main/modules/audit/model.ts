import type { Rule } from '../../crawler/model/ledger.ts';

/** Maps each audit check to the promise that it verifies. */
export const CHECKS = {
  identity: 'P1',
  apiPages: 'P3',
  pageAgain: 'P4',
  tooManyPages: 'P4',
  eventPages: 'P5',
  checkNow: 'P9',
  pause: 'P10',
  interval: 'P11',
  robotsRule: 'P13',
  robotsStale: 'P14',
  robotsUnreachable: 'P15',
  hostPause: 'P16',
  stopped: 'P17',
  retry: 'P19',
  redirects: 'P20',
  excluded: 'P21',
  takedownLate: 'P22',
  requestLate: 'P25',
  size: 'size',
} as const satisfies Record<string, Rule>;
export type Check = keyof typeof CHECKS;
export const CHECK_NAMES = Object.keys(CHECKS) as Check[];

export interface Violation {
  check: Check;
  at: number;
  /** The requested URL, or the URL named in a publisher's request. */
  url: string;
  /** The ledger entry id. Null for a publisher's request that was resolved late. */
  entryId: number | null;
  /** The measured value and the limit, for checks that have a numeric limit. */
  measure: { unit: 'ms' | 'bytes' | 'count'; actual: number; limit: number } | null;
}

export interface AuditScope {
  /** If omitted, the whole ledger is audited. */
  days?: number | undefined;
  site?: string | undefined;
}

export interface Audit {
  /** Time of the first entry checked; null if there was none. */
  from: number | null;
  at: number;
  requests: number;
  refusals: number;
  /** Violation counts by check. */
  counts: Partial<Record<Check, number>>;
  /** The first violations of each check; `counts` has the totals. */
  breaches: Violation[];
}

export function countViolations({ counts }: Audit): number {
  return Object.values(counts).reduce((sum, count) => sum + count, 0);
}
