import { ProblemError } from '../../shared/problem.ts';
import {
  MAX_EXPORT,
  type ApprovedDate,
  type DayRange,
  type ExportChange,
  type ExportPreview,
  type AgendaExportRecord,
} from './model.ts';
import { REGION_ID, type Town } from '../events/model/town.ts';
import type { Db } from '../../platform/database/connection.ts';
import {
  listExportedDates,
  listOmittedDateIds,
  findLastExportInRange,
  recordExport,
  type NewExport,
} from './queries/exports.ts';
import { getDateDigest, getPublishedDateId } from './queries/published-dates.ts';
import { renderCmsHtml } from './serializers/cms.ts';
import { createAgendaFormatter } from './serializers/agenda-formatter.ts';
import type { EntrySummary, ListingOptions } from './print/model.ts';
import { getEventTownNames, listPickedEventIds, listRecurringEventIds } from './print/queries.ts';
import {
  createListing,
  formatDatedTiming,
  type ListingEntry,
  type ListingInput,
} from './print/serializers/listing.ts';
import { getExportAgenda } from './region-export.ts';

const MAX_PREVIEW_ENTRIES = 150;

function diffAgainstExport(db: Db, lastExport: AgendaExportRecord, dates: ApprovedDate[]): ExportChange[] {
  const exportedById = new Map(
    listExportedDates(db, lastExport.id).map((date) => [getPublishedDateId(date), date]),
  );
  const omittedIds = new Set(listOmittedDateIds(db, lastExport.id));
  const changes: ExportChange[] = [];
  for (const date of dates) {
    const before = exportedById.get(getPublishedDateId(date));
    exportedById.delete(getPublishedDateId(date));
    if (before?.digest === getDateDigest(date) || omittedIds.has(getPublishedDateId(date))) continue;
    const { eventId, key, title, start, end, allDay } = date;
    const kind = !before ? 'added' : date.status === 'cancelled' ? 'cancelled' : 'changed';
    changes.push({ kind, eventId, key, title, start, end, allDay });
  }
  for (const { eventId, key, title, start, allDay } of exportedById.values()) {
    changes.push({ kind: 'removed', eventId, key, title, start, end: null, allDay: allDay === 1 });
  }
  return changes.sort((a, b) => a.start - b.start);
}

function loadListingInput(db: Db, town: Town, request: DayRange & ListingOptions): ListingInput {
  const agenda = getExportAgenda(db, town, request);
  if (agenda.dates.length > MAX_EXPORT.dates)
    throw new ProblemError('exportTooLarge', { dates: agenda.dates.length, max: MAX_EXPORT.dates });
  const eventIds = agenda.dates.map(({ eventId }) => eventId);
  return {
    agenda,
    formatter: createAgendaFormatter(agenda),
    options: request,
    pickedIds: new Set(listPickedEventIds(db)),
    recurringIds: new Set(listRecurringEventIds(db, eventIds)),
    townNames: getEventTownNames(db, eventIds),
    isRegion: town.id === REGION_ID,
  };
}

const listDates = (entries: ListingEntry[]): ApprovedDate[] => entries.flatMap(({ dates }) => dates);

export function previewExport(db: Db, town: Town, request: DayRange & ListingOptions): ExportPreview {
  const input = loadListingInput(db, town, request);
  const { sections, omitted, length } = createListing(input);
  const included = sections.flatMap(({ entries }) => entries);
  const shown = new Set(included.slice(0, MAX_PREVIEW_ENTRIES));
  const shownSections = sections
    .map((section) => ({ ...section, entries: section.entries.filter((entry) => shown.has(entry)) }))
    .filter(({ entries }) => entries.length > 0);
  function summarizeEntry({ dates, place }: ListingEntry, state: EntrySummary['state']): EntrySummary {
    const [{ eventId, key, title }] = dates;
    return { eventId, key, title, place, state, when: formatDatedTiming(dates, input) };
  }
  const lastExport = findLastExportInRange(db, town.id, request);
  return {
    html: renderCmsHtml(shownSections, input.formatter),
    shown: listDates([...shown]).length,
    dates: listDates(included).length,
    length,
    entries: [
      ...included.map((entry) => summarizeEntry(entry, entry.isPick ? 'pick' : 'included')),
      ...omitted.map((entry) => summarizeEntry(entry, 'omitted')),
    ],
    last: lastExport
      ? {
          ...lastExport,
          changes: diffAgainstExport(db, lastExport, getExportAgenda(db, town, lastExport).dates),
        }
      : null,
  };
}

/** Renders the export and records which dates it includes. */
export async function createExport(
  db: Db,
  town: Town,
  request: NewExport & ListingOptions,
): Promise<Uint8Array<ArrayBuffer>> {
  const input = loadListingInput(db, town, request);
  const listing = createListing(input);
  const bytes =
    request.format === 'cms'
      ? new TextEncoder().encode(renderCmsHtml(listing.sections, input.formatter))
      : await (await import('./print/serializers/document.ts')).renderPrintListing(listing, input);
  const included = listing.sections.flatMap(({ entries }) => entries);
  recordExport(db, request, listDates(included), listDates(listing.omitted));
  return bytes;
}
