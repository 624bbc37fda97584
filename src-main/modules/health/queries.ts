import { LAYOUT_PROBLEM_CODES } from '../sources/model/layout-problem.ts';
import type { DayCount } from './model.ts';
import type { Source } from '../sources/model/source.ts';
import { markChanged } from '../../platform/database/changes.ts';
import { JSON_LIST_SQL, type Db } from '../../platform/database/connection.ts';
import { SOURCE_TITLE_SQL } from '../sources/queries/sources.ts';
import { decodeJson, schema, decodeProblem } from '../../platform/database/stored-json.ts';
import type { Problem } from '../../shared/problem.ts';
import { getKindConditionSql } from '../../crawler/source-kind.ts';

export interface SourceActivity {
  /** How many entries its last read listed. */
  listed: number;
  lastNewAt: number | null;
  /** The time from which the absence of new stories is reported. */
  quietAt: number | null;
  days: DayCount[];
}

const dayCountsSchema = schema.array<DayCount>();

export function getActivity(db: Db, sourceId: number): SourceActivity {
  const row = db.get<Omit<SourceActivity, 'days'> & { days: string }>(
    'select listed, last_new_at as lastNewAt, quiet_at as quietAt, days from activity where source_id = ?',
    sourceId,
  );
  return row
    ? { ...row, days: decodeJson(row.days, dayCountsSchema) }
    : { listed: 0, lastNewAt: null, quietAt: null, days: [] };
}

export function saveActivity(db: Db, sourceId: number, activity: SourceActivity): void {
  db.run(
    `insert into activity (source_id, listed, last_new_at, quiet_at, days)
     values (:sourceId, :listed, :lastNewAt, :quietAt, :days)
     on conflict do update set listed = :listed, last_new_at = :lastNewAt, quiet_at = :quietAt, days = :days,
       quiet_seen = quiet_seen and last_new_at is :lastNewAt`,
    { ...activity, sourceId, days: JSON.stringify(activity.days) },
  );
}

export function saveTurnover(db: Db, sourceId: number, from: number, to: number): void {
  db.run(
    'update activity set gap_from = ?, gap_to = ?, gap_seen = 0 where source_id = ?',
    from,
    to,
    sourceId,
  );
}

const DISMISSED_COLUMNS = { quiet: 'quiet_seen', turnover: 'gap_seen' };

export type DismissibleWarning = keyof typeof DISMISSED_COLUMNS;

export function isDismissed(db: Db, kind: DismissibleWarning, sourceId: number): boolean {
  return db.value(`select ${DISMISSED_COLUMNS[kind]} from activity where source_id = ?`, sourceId) === 1;
}

/** A dismissed warning stays hidden until its condition occurs again. */
export function setDismissed(
  db: Db,
  kind: DismissibleWarning,
  sourceIds: number[],
  isWarningDismissed: boolean,
): void {
  db.run(
    `update activity set ${DISMISSED_COLUMNS[kind]} = ? where source_id in ${JSON_LIST_SQL}`,
    Number(isWarningDismissed),
    JSON.stringify(sourceIds),
  );
  markChanged(db, 'sources');
}

export function listActivityInIdRange(
  db: Db,
  firstId: number,
  lastId: number,
): [sourceId: number, days: DayCount[]][] {
  return db
    .all<{ id: number; days: string }>(
      'select source_id as id, days from activity where source_id between ? and ?',
      firstId,
      lastId,
    )
    .map(({ id, days }) => [id, decodeJson(days, dayCountsSchema)]);
}

export interface UnhealthySource extends Pick<Source, 'kind' | 'intervalMs' | 'createdAt'> {
  sourceId: number;
  url: string;
  title: string;
  folderId: number | null;
  isFailing: number;
  /** 1 if its last due read was postponed by a host pause or an unreachable robots.txt. */
  isPostponed: number;
  problem: Problem | null;
  lastSuccessAt: number | null;
  quietSince: number | null;
  gapFrom: number | null;
  gapTo: number | null;
}

/** Quiet time is measured only up to the last successful read, so downtime of the app or network causes no warning. */
export function listUnhealthySources(db: Db, turnedOverSince: number): UnhealthySource[] {
  const hasArticlesSql = getKindConditionSql(({ capabilities }) => capabilities.content === 'articles');
  return db
    .all<Omit<UnhealthySource, 'problem'> & { problem: string | null }>(
      `select id as sourceId, url, ${SOURCE_TITLE_SQL} as title, folder_id as folderId,
       failures > 0 or stopped as isFailing, problem, kind, interval_ms as intervalMs, created_at as createdAt,
       wait_reason in ('host-pause', 'robots') as isPostponed,
       last_success_at as lastSuccessAt,
       iif(quiet_at < last_success_at and not quiet_seen and ${hasArticlesSql}, last_new_at, null) as quietSince,
       gap_from as gapFrom, iif(gap_to > ? and not gap_seen, gap_to, null) as gapTo
     from sources left join activity on source_id = id
     where removed_at is null and not paused and (isFailing or isPostponed or quietSince is not null or gapTo is not null
       or problem ->> 'code' in ${JSON_LIST_SQL})
     order by title collate nocase`,
      turnedOverSince,
      JSON.stringify(LAYOUT_PROBLEM_CODES),
    )
    .map((row) => ({ ...row, problem: decodeProblem(row.problem) }));
}
