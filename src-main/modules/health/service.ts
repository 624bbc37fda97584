import {
  getEpochDay,
  getRecentDayCounts,
  OVERDUE_AFTER_MS,
  TURNOVER_SHOWN_MS,
  type Activity,
  type SourceWarning,
} from './model.ts';
import { isLayoutProblem } from '../sources/model/layout-problem.ts';
import type { Policy } from '../../crawler/policy.ts';
import { listActivityInIdRange, listUnhealthySources, type UnhealthySource } from './queries.ts';
import { getExclusionMatcher } from '../../crawler/queries/exclusions.ts';
import { getPolicy } from '../../crawler/queries/policy.ts';
import { getSettings } from '../../platform/database/settings.ts';
import type { AppContext } from '../../app-context.ts';
import { getSourceIntervalMs } from '../../crawler/source-kind.ts';

/** Only postponed sources qualify: the time for which the app was closed or offline is no fault of a source. */
function isOverdue(source: UnhealthySource, policy: Policy, now: number): boolean {
  const dueAt =
    source.lastSuccessAt === null
      ? source.createdAt
      : source.lastSuccessAt + getSourceIntervalMs(source, policy);
  return source.isPostponed === 1 && now - dueAt > OVERDUE_AFTER_MS;
}

/** Returns only the source's most severe warning, which usually explains the others. */
function getSourceWarning(source: UnhealthySource, policy: Policy, now: number): SourceWarning | null {
  const { sourceId, title, folderId, problem, lastSuccessAt, quietSince, gapFrom, gapTo } = source;
  if (source.isFailing || isOverdue(source, policy, now)) {
    return {
      sourceId,
      title,
      folderId,
      kind: source.isFailing ? 'failing' : 'overdue',
      problem,
      lastSuccessAt,
    };
  }
  if (isLayoutProblem(problem))
    return { sourceId, title, folderId, kind: 'redesigned', problem, lastSuccessAt };
  if (gapFrom !== null && gapTo !== null)
    return { sourceId, title, folderId, kind: 'turnover', from: gapFrom, to: gapTo };
  return quietSince === null ? null : { sourceId, title, folderId, kind: 'quiet', lastNewAt: quietSince };
}

/** Lists warnings for sources that may be missing stories. Paused and excluded sources are omitted. */
export function listSourceWarnings({ db, clock }: AppContext): SourceWarning[] {
  const isExcluded = getExclusionMatcher(db);
  const policy = getPolicy(db);
  return listUnhealthySources(db, clock.now() - TURNOVER_SHOWN_MS)
    .filter(({ url }) => !isExcluded(url))
    .flatMap((source) => getSourceWarning(source, policy, clock.now()) ?? []);
}

export function getSourceActivity(
  { db, clock }: AppContext,
  sources: { from: number; to: number },
  dayCount: number,
): Activity {
  const today = getEpochDay(clock.now(), getSettings(db)['desk.timeZone']);
  const charts = listActivityInIdRange(db, sources.from, sources.to).map(([id, days]) => [
    id,
    getRecentDayCounts(days, today, dayCount),
  ]);
  return { today, counts: Object.fromEntries(charts) };
}
