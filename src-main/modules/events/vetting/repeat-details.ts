import { diffEventDetails, EVENT_FIELDS, type EventDetails } from '../model/event.ts';
import type { EventRow, RepeatDate } from '../model/vetting.ts';
import { listChanges, summarizeChanges } from './rules/changes.ts';
import { getEventLink, resolveEvent } from './rules/compose.ts';
import type { TownContext } from './rules/record.ts';
import { maskOwnUrl } from './rules/repeats.ts';
import type { Db } from '../../../platform/database/connection.ts';
import { getEventRows, type FullEventRow } from '../queries/lists.ts';
import { loadEventRecords } from '../queries/records.ts';
import type { RepeatRow } from '../queries/repeats.ts';

/**
 * Lists the upcoming repeats, and the past ones that an approval of `row` would publish. `details` has the values
 * that differ from `shown`, apart from each date's own page.
 */
export function listRepeatDates(
  db: Db,
  row: RepeatRow,
  shown: EventDetails,
  context: TownContext,
): RepeatDate[] {
  const rowDates = new Set(row.dates);
  const listed = new Set(row.isPublishedRow ? row.currentDates : row.dates);
  const dates = row.repeats.filter((date) => date.isUpcoming || listed.has(date));
  const records = new Map(
    loadEventRecords(
      db,
      dates.map(({ id }) => id),
    ).map((record) => [record.id, record]),
  );
  return dates.flatMap((date): RepeatDate | [] => {
    const resolved = resolveEvent(records.get(date.id)!, context);
    if (!resolved) return [];
    const { facts, edits, status } = resolved.current.dates[0]!;
    const differences = diffEventDetails(maskOwnUrl(shown), maskOwnUrl(facts));
    const fields = Object.keys(differences ?? {}) as (keyof EventDetails)[];
    return {
      ...facts.when,
      id: date.id,
      version: date.version,
      state: date.state,
      isInRow: rowDates.has(date),
      status,
      details: differences && Object.fromEntries(fields.map((field) => [field, facts[field]])),
      edited: EVENT_FIELDS.filter((field) => edits[field]?.isException),
      link: getEventLink(resolved.current, facts),
      changes: summarizeChanges(listChanges(resolved), false, context.town.timeZone),
    };
  });
}

/** Lists the likely duplicates of any date of the row, once for each other row. */
export function listSuggestions(
  db: Db,
  event: FullEventRow,
  row: RepeatRow | undefined,
  now: number,
): EventRow[] {
  const ids = new Set([event, ...(row?.currentDates ?? [])].flatMap(({ suggestedIds }) => suggestedIds));
  const suggestions = getEventRows(db, [...ids], now).filter(
    ({ id, rowId }) => rowId !== event.rowId || event.suggestedIds.includes(id),
  );
  return [...Map.groupBy(suggestions, ({ rowId }) => rowId).values()].map(([first]) => first!);
}
