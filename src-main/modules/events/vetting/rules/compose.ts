import {
  diffEventDetails,
  formatDateInZone,
  type EventAttribution,
  type EventDate,
  type EventDetails,
  type EventFields,
  type EventField,
} from '../../model/event.ts';
import type { Venue } from '../../model/town.ts';
import { resolveCategory, type SourceCategory } from './category.ts';
import {
  applyEdits,
  digestStart,
  findEdits,
  findOutdatedEdits,
  indexEdits,
  type AppliedEdits,
  type EditIndex,
} from './edits.ts';
import { getListingAttribution, type EffectiveListing } from './listing.ts';
import type { EventRecord, TownContext } from './record.ts';
import { listSourceDates, selectSourceValues, type SourceEvent, type SourceValues } from './source-values.ts';
import { appendRooms } from './venues.ts';

/** Source values with edits and venue names applied. */
export interface ComposedValues extends AppliedEdits {
  facts: EventFields;
  source: SourceValues;
  venue: Venue | undefined;
}

/** `details` holds the values that differ from the event's. */
export interface Occurrence extends EventDate, ComposedValues {
  skipped: boolean;
  /** The source values at the last approval, if it included this occurrence. */
  approved: EventFields | undefined;
  /** The edited fields that hide a newer source value. */
  outdatedFields: EventField[];
}

/** An event composed from its members. */
export interface ComposedEvent {
  versions: EffectiveListing[];
  series: boolean;
  shared: ComposedValues;
  sourceCategory: SourceCategory;
  details: EventDetails;
  /** Sorted by start; includes skipped dates. */
  dates: Occurrence[];
}

export interface ResolvedEvent {
  /** The values shown to editors, which an approval would publish. */
  current: ComposedEvent;
  /** What is published. Null unless the event is approved. */
  published: ComposedEvent | null;
  /** The approved source values, against which changes are measured. */
  approved: SourceEvent | null;
}

/** Whether an editor has set the day or the time, as opposed to only the end. */
export function isStartEdited({ edits: { when } }: AppliedEdits): boolean {
  return !!when && (when.parts?.some((part) => part !== 'end') ?? true);
}

/** Whether an edit of the start was made against every start that the sources now list, and so overrides them. */
export function overridesSourceStarts(date: Occurrence, zone: string): boolean {
  if (!isStartEdited(date)) return false;
  const { knownStarts } = date.edits.when!;
  const isSeriesEdit = !date.ownFields.includes('when');
  return listSourceDates(date.source).every(
    (listed) =>
      (!isSeriesEdit || formatDateInZone(listed.start, zone) === formatDateInZone(date.start, zone)) &&
      (knownStarts?.includes(digestStart(listed, isSeriesEdit, zone)) ?? true),
  );
}

function composeValues(source: SourceValues, applied: AppliedEdits, context: TownContext): ComposedValues {
  const fieldValues = applyEdits(source.facts, applied, context.town.timeZone);
  if (applied.edits.category)
    fieldValues.category = context.categories.findByReference(fieldValues.category)?.name ?? null;
  const knownVenue = fieldValues.location === null ? undefined : context.findVenue(fieldValues.location);
  const venue =
    knownVenue && appendRooms(knownVenue, fieldValues.location!, context.town, !!applied.edits.location);
  if (venue) fieldValues.location = venue.address ? `${venue.name}, ${venue.address}` : venue.name;
  return { facts: fieldValues, source, venue, edits: applied.edits, ownFields: applied.ownFields };
}

function composeEvent(
  event: SourceEvent,
  index: EditIndex,
  approved: SourceEvent | null,
  sourceCategory: SourceCategory,
  context: TownContext,
): ComposedEvent | null {
  const { versions, series } = event;
  const shared = composeValues(event.shared, findEdits(index, series ? null : '', event.shared), context);
  const { when: _when, status: _status, ...details } = shared.facts;
  const dates: Occurrence[] = [];
  for (const [key, source] of event.occurrences) {
    const values = series ? composeValues(source, findEdits(index, key, source), context) : shared;
    const { facts: fieldValues, edits, ownFields, venue } = values;
    if (edits.url?.value && context.isExcluded(edits.url.value)) continue;
    const compared = {
      source: source.facts,
      shown: fieldValues,
      approved: approved?.occurrences.get(key)?.facts,
    };
    dates.push({
      key,
      start: fieldValues.when.start,
      end: fieldValues.when.end,
      allDay: fieldValues.when.allDay,
      status: fieldValues.status,
      details: diffEventDetails(details, fieldValues),
      facts: fieldValues,
      source,
      venue,
      edits,
      ownFields,
      approved: compared.approved,
      skipped: index.skippedKeys.has(key),
      outdatedFields: findOutdatedEdits(edits, compared, context.town.timeZone),
    });
  }
  dates.sort((a, b) => a.start - b.start);
  return dates.length === 0 ? null : { versions, series, shared, sourceCategory, details, dates };
}

/** A cancellation or postponement is published immediately; every other change needs approval. */
function applyCancellations(approved: SourceEvent, current: SourceEvent): SourceEvent {
  const occurrences = new Map(approved.occurrences);
  for (const [key, values] of approved.occurrences) {
    const status = current.occurrences.get(key)?.facts.status ?? 'scheduled';
    if (status !== 'scheduled' && values.facts.status !== 'cancelled')
      occurrences.set(key, { ...values, facts: { ...values.facts, status } });
  }
  return { ...approved, occurrences, shared: approved.series ? approved.shared : occurrences.get('')! };
}

/** Computes the lists, the detail pane and the publication. Returns null if no member may be shown. */
export function resolveEvent(record: EventRecord, context: TownContext): ResolvedEvent | null {
  const { current: source, approved } = selectSourceValues(record, context);
  if (!source) return null;
  const index = indexEdits(record);
  const category = resolveCategory(record, { current: source, approved }, context);
  // Both stages get the same name in place of the sources' labels, so a category is never a change to review.
  for (const stage of approved ? [source, approved] : [source]) {
    for (const { facts } of [stage.shared, ...stage.occurrences.values()])
      facts.category = category.category?.name ?? null;
  }
  const current = composeEvent(source, index, approved, category, context);
  const published =
    approved && composeEvent(applyCancellations(approved, source), index, approved, category, context);
  return current && { current, published, approved };
}

export function composeEventStage(
  record: EventRecord,
  context: TownContext,
  stage: 'current' | 'published',
): ComposedEvent | null {
  return resolveEvent(record, context)?.[stage] ?? null;
}

/** Returns one attribution per distinct source. */
export function listEventAttributions({ versions }: ComposedEvent): EventAttribution[] {
  const attributions = versions.map(getListingAttribution).filter(({ name }) => name !== '');
  return attributions.filter(
    (attribution, index) =>
      attributions.findIndex(
        ({ name, sourceId }) => name === attribution.name && sourceId === attribution.sourceId,
      ) === index,
  );
}

export function getEventLink(composed: ComposedEvent, details: EventDetails): string | null {
  return (
    details.url ?? composed.versions.map(getListingAttribution).find(({ url }) => url !== null)?.url ?? null
  );
}
