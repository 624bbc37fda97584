import type { EventFilter, EventState } from '../model/vetting.ts';
import { serializeWhen, type EventStatus, type EventWarning } from '../model/event.ts';
import { REGION_ID } from '../model/town.ts';
import { createTownContextCache } from '../queries/context.ts';
import { listAllRowIds, getEventRows } from '../queries/lists.ts';
import { getCategorizer } from '../categories/queries.ts';
import { expandRows } from '../queries/repeats.ts';
import { findTownByName } from '../towns/queries.ts';
import { getSource } from '../../sources/queries/sources.ts';
import { ProblemError } from '../../../shared/problem.ts';
import type { AppContext } from '../../../app-context.ts';

export interface ReportedEvent {
  id: number;
  state: EventState;
  title: string;
  start: string;
  end: string | null;
  allDay: boolean;
  status: EventStatus;
  location: string | null;
  price: string | null;
  /** The event's URL, else its source's public page (P23). */
  url: string | null;
  sources: string[];
  /** Null outside the region. */
  town: string | null;
  category: string | null;
  dates: number;
  warnings: EventWarning[];
  fromLayout: boolean;
}

export interface ReportOptions extends Omit<EventFilter, 'town'> {
  /** A town's name. */
  town?: string;
  /** Lists the events outside the region instead of those in its towns. */
  outside?: boolean;
  /** Lists each date of a row of repeats. */
  eachDate?: boolean;
}

/** Lists events for machine-readable output, one row each. A series or a row of repeats is reported at its next date. */
export function listReportedEvents(
  { db, clock }: AppContext,
  state: EventState | undefined,
  { town: townName, outside, eachDate, ...filter }: ReportOptions = {},
): ReportedEvent[] {
  const getTownContextById = createTownContextCache(db);
  const townId = townName === undefined ? undefined : findTownByName(db, townName)?.id;
  if (townName !== undefined && townId === undefined) throw new ProblemError('townUnknown');
  if (filter.source !== undefined) getSource(db, filter.source);
  const category = filter.category && getCategorizer(db).findByName(filter.category)?.name;
  if (filter.category && !category) throw new ProblemError('categoryUnknown');
  const rowIds = listAllRowIds(
    db,
    { ...filter, category, town: outside ? REGION_ID : townId, state },
    clock.now(),
  );
  const rows = getEventRows(db, eachDate ? expandRows(db, rowIds, clock.now()) : rowIds, clock.now()).sort(
    (a, b) => a.start - b.start || a.id - b.id,
  );
  return rows.map((row) => {
    const { town, sources } = getTownContextById(row.townId);
    return {
      id: row.id,
      state: row.state,
      title: row.title,
      ...serializeWhen(row, town.timeZone),
      allDay: row.allDay,
      status: row.status,
      location: row.location,
      price: row.price,
      url: row.url ?? row.sourceIds.map((id) => sources.get(id)?.link).find(Boolean) ?? null,
      sources: row.sourceNames,
      town: town.id === REGION_ID ? null : town.name,
      category: row.category,
      dates: eachDate && row.repeatKey !== null ? 1 : row.dateCount,
      warnings: row.warnings,
      fromLayout: row.fromLayout,
    };
  });
}
