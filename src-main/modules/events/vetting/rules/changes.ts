import type { EventChange, EventState } from '../../model/vetting.ts';
import { EVENT_FIELDS, type EventField, type When } from '../../model/event.ts';
import type { Occurrence, ResolvedEvent } from './compose.ts';
import { getListingAttribution } from './listing.ts';
import type { EventRecord } from './record.ts';
import { isSameValue, type SourceValues } from './source-values.ts';
import { toLocalWhen } from './when-parts.ts';

/** A difference between the approved and the current source value of one field of one occurrence. */
export type OccurrenceChange = EventChange & {
  dateKey: string;
  /** Whether the published date gets the "details have changed" notice. */
  outdatesPublication: boolean;
};

function createChange(
  field: EventField,
  dateKey: string,
  approved: SourceValues | undefined,
  current: Occurrence | undefined,
): OccurrenceChange {
  const { version } = (current?.source ?? approved!).owners[field];
  const [before, after] = [approved?.facts[field] ?? null, current?.source.facts[field] ?? null];
  const baseline = approved?.contributions.find((each) => each.version.member === version.member);
  const fromPage =
    !!current && !!baseline && !baseline.version.listing.page && version.fromPage.includes(field);
  const isCancellation = field === 'status' && after !== 'scheduled';
  const isMergedAddition = before === null && !!version.member.decision.unreviewed;
  const isOverridden = current?.edits[field] && !isSameValue(current.facts[field], after);
  return {
    field,
    dateKey,
    dateCount: 1,
    before,
    after,
    ...(isOverridden && { edited: current.facts[field] }),
    sourceName: getListingAttribution(version).name,
    fromPage,
    outdatesPublication: !fromPage && !isCancellation && !isMergedAddition,
  } as OccurrenceChange;
}

/**
 * Lists what an approval would change at source level. It is empty only if the current values equal the published ones.
 */
export function listChanges({ current, approved, published }: ResolvedEvent): OccurrenceChange[] {
  if (!approved) return [];
  // Beyond the point where a rule's expansion stopped, a date is neither added nor dropped.
  const cutAt = Math.min(
    ...[...current.versions, ...approved.versions].map(
      ({ listing, member }) => (member.missingSince === null ? listing.cutAt : null) ?? Infinity,
    ),
  );
  const changes = current.dates.flatMap((date) => {
    const before = approved.occurrences.get(date.key);
    if (!before) return date.start < cutAt ? createChange('when', date.key, undefined, date) : [];
    return EVENT_FIELDS.filter((field) => !isSameValue(before.facts[field], date.source.facts[field])).map(
      (field) => createChange(field, date.key, before, date),
    );
  });
  const currentKeys = new Set(current.dates.map(({ key }) => key));
  for (const { key, start, source } of published?.dates ?? []) {
    if (!currentKeys.has(key) && start < cutAt) changes.push(createChange('when', key, source, undefined));
  }
  return changes;
}

/** Changes with equal keys are one change of the series: the same new text, or the same move in local time. */
function getGroupKey({ field, before, after, edited, sourceName }: OccurrenceChange, zone: string): string {
  if (field !== 'when') return JSON.stringify([field, before, after, edited, sourceName]);
  if (!before || !after) return before ? 'dropped' : 'added';
  const [from, to] = [toLocalWhen(before as When, zone), toLocalWhen(after as When, zone)];
  return JSON.stringify([to.day - from.day, from.time, from.end, to.time, to.end, edited === undefined]);
}

/** Collapses the changes of a series for display. */
export function summarizeChanges(
  changes: OccurrenceChange[],
  isSeries: boolean,
  zone: string,
): EventChange[] {
  const groups = Map.groupBy(changes, (change) => getGroupKey(change, zone));
  const [dropped = [], added = []] = [groups.get('dropped'), groups.get('added')];
  // A series that moves to another weekday drops all its dates and adds as many.
  const isRescheduled = dropped.length > 1 && added.length > 1;
  return [...groups.values()].flatMap((group) => {
    const summaries = group.map((change): EventChange => (isSeries ? change : { ...change, dateKey: null }));
    if (isRescheduled && group === dropped) return [];
    if (group.length === 1 || (!isRescheduled && (group === added || group === dropped))) return summaries;
    const before = group === added ? dropped[0]!.before : group[0]!.before;
    return { ...summaries[0], before, dateKey: null, dateCount: group.length } as EventChange;
  });
}

export function getEventState({ members }: EventRecord, changes: EventChange[]): EventState {
  return changes.length > 0 ? 'changed' : (members[0].decision.verdict ?? 'pending');
}
