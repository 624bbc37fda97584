import { LIMITS, parseLimit, getLimitValue } from '../../crawler/model/limits.ts';
import type { Policy } from '../../crawler/policy.ts';
import { ProblemError } from '../../shared/problem.ts';
import { computeRegularDue } from '../../crawler/next-read.ts';
import type { Db } from '../../platform/database/connection.ts';
import { getPolicy, saveLimit } from '../../crawler/queries/policy.ts';
import { listSources, saveReadState } from '../sources/queries/sources.ts';
import type { AppContext } from '../../app-context.ts';
import { getDisclosureStatus, type DisclosureStatus } from './disclosure.ts';
import { getSourceIntervalMs } from '../../crawler/source-kind.ts';

/** Applies a changed interval from each source's last read, not only from its next. */
function rescheduleSources(db: Db, before: Policy, after: Policy): void {
  for (const source of listSources(db)) {
    if (
      source.lastReadAt === null ||
      getSourceIntervalMs(source, after) === getSourceIntervalMs(source, before)
    )
      continue;
    const due = computeRegularDue(source, after, source.lastReadAt);
    // A longer delay with any other `waitReason` is kept.
    if (source.waitReason === 'interval' || due.nextReadAt > source.nextReadAt)
      saveReadState(db, source.id, { ...source, ...due });
  }
}

/**
 * `inputs` maps limit keys to unparsed values. Atomic: an invalid value, named in the problem's `key`, changes nothing.
 */
export function changePolicy({ db }: AppContext, inputs: Record<string, string>): void {
  db.transaction(() => {
    const before = getPolicy(db);
    for (const [key, text] of Object.entries(inputs)) {
      const limit = LIMITS.find((each) => each.key === key);
      if (!limit) throw new ProblemError('unknownLimit', { key });
      const value = parseLimit(limit, text);
      if (value !== getLimitValue(before, limit)) saveLimit(db, key, value);
    }
    rescheduleSources(db, before, getPolicy(db));
  });
}

export function describePolicy(context: AppContext): { policy: Policy; disclosure: DisclosureStatus } {
  return { policy: getPolicy(context.db), disclosure: getDisclosureStatus(context) };
}
