import { ProblemError, type Problem } from '../../shared/problem.ts';
import type { Source } from './model/source.ts';
import { MEGABYTE } from '../../shared/units.ts';
import { computeRegularDue } from '../../crawler/next-read.ts';
import type { Db } from '../../platform/database/connection.ts';
import { getPolicy } from '../../crawler/queries/policy.ts';
import { findSourceSizeLimit, saveSourceSizeLimit } from '../../crawler/queries/source-size-limits.ts';
import { saveReadState } from './queries/sources.ts';
import { getSourceLane } from '../../crawler/source-kind.ts';
import { addSizeLimitHint, hasSizeLimitHint } from '../../crawler/model/size-limit-hint.ts';

/** The problem that the bot would report for a response of `wireBytes`. A preview's size limit is higher. */
export function findSizeProblem(db: Db, wireBytes: number): Problem | null {
  const policy = getPolicy(db);
  const { maxBytes } = policy.lanes.agenda;
  if (wireBytes <= maxBytes) return null;
  return addSizeLimitHint(
    { code: 'tooLarge', params: { megabytes: maxBytes / MEGABYTE, wireBytes } },
    policy,
  );
}

/** Sets a source's transfer limit. Raising it ends a back-off that the old limit caused; the interval holds (P11). */
export function setSourceSizeLimit(db: Db, source: Source, maxBytes: number | null): void {
  if (getSourceLane(source.kind) !== 'agenda') throw new ProblemError('sizeLimitNotAgenda');
  const policy = getPolicy(db);
  const previous = findSourceSizeLimit(db, source.id);
  if (maxBytes === previous) return;
  const [min, max] = [policy.lanes.agenda.maxBytes, policy.maxAgendaBytes];
  if (maxBytes !== null && (maxBytes < min || maxBytes > max))
    throw new ProblemError('sizeLimitOutOfRange', { min: min / MEGABYTE, max: max / MEGABYTE });
  saveSourceSizeLimit(db, source.id, maxBytes);
  if (
    (maxBytes ?? min) > (previous ?? min) &&
    hasSizeLimitHint(source.problem) &&
    source.lastReadAt !== null
  ) {
    const due = computeRegularDue(source, policy, source.lastReadAt);
    saveReadState(db, source.id, { ...source, ...due, failures: 0, problem: null });
  }
}
