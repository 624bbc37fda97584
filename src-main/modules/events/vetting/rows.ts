import type { ActionScope } from '../model/vetting.ts';
import { ProblemError } from '../../../shared/problem.ts';
import { composeEventStage } from './rules/compose.ts';
import type { Attribution, EventRecord, TownContext } from './rules/record.ts';
import { createTownContextCache } from '../queries/context.ts';
import { getVisibleEventRecords, loadEventRecords } from '../queries/records.ts';
import { loadRepeatRows, type Repeat, type RepeatRow } from '../queries/repeats.ts';
import type { Db } from '../../../platform/database/connection.ts';

/** The rows, or single dates of repeats, that an action names. */
export interface RowSelection {
  ids: number[];
  /** Defaults to `row`. */
  scope?: ActionScope;
  /** The versions that the editor saw, by id, for optimistic concurrency control. */
  versions?: Record<string, number>;
}

/** What an action on one id applies to. */
export interface ActionTarget {
  named: EventRecord;
  /** `named`, and its repeats if the action is on their row. */
  records: EventRecord[];
  /** Marked as an exception if the action is on one date. */
  attribution: Attribution;
  context: TownContext;
}

/** The dates of `row`. Those of a published row include the repeats that have changed or are missing at the source. */
export function listAffectedDates(row: RepeatRow): Repeat[] {
  return row.isPublishedRow
    ? row.repeats.filter(({ state }) => state === 'approved' || state === 'changed')
    : row.dates;
}

/**
 * Resolves `selection`, with one target for each row or date. `selectDates` returns the dates of a row that the action
 * applies to, or null if it is an exception for the date `id`. Throws `eventConflict` if a version is outdated.
 */
export function resolveTargets(
  db: Db,
  { ids, scope = 'row', versions = {} }: RowSelection,
  attribution: Attribution,
  selectDates: (row: RepeatRow, id: number) => Repeat[] | null,
): ActionTarget[] {
  const getContext = createTownContextCache(db);
  const namedRecords = getVisibleEventRecords(db, ids);
  const rows = loadRepeatRows(
    db,
    namedRecords.map(({ id }) => id),
    attribution.at,
  );
  const resolvedRows = new Set<RepeatRow>();
  return namedRecords.flatMap((named): ActionTarget | [] => {
    const context = getContext(named.townId);
    const row = rows.get(named.id);
    const dates = row && scope === 'row' ? selectDates(row, named.id) : null;
    const validVersions = dates ? [row?.version] : [row?.version, named.version];
    if (versions[named.id] !== undefined && !validVersions.includes(versions[named.id])) {
      const title = composeEventStage(named, context, 'current')?.details.title ?? '';
      throw new ProblemError('eventConflict', { title });
    }
    if (!row || !dates) {
      const isException = !!row || scope === 'date';
      return {
        named,
        records: [named],
        attribution: { ...attribution, ...(isException && { isException }) },
        context,
      };
    }
    if (resolvedRows.has(row)) return [];
    resolvedRows.add(row);
    const records = loadEventRecords(db, [named.id, ...dates.map(({ id }) => id)]);
    return { named, records, attribution, context };
  });
}
