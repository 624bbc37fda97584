import {
  DETAIL_FIELDS,
  EVENT_FIELDS,
  type EventDate,
  type EventFields,
  type EventField,
  type EventStatus,
} from '../../model/event.ts';
import { isSameWhen, toEffectiveListing, pickWhen, type EffectiveListing } from './listing.ts';
import { groupContributions, hasSeries, type Contribution } from './occurrences.ts';
import type { EventRecord, Preferences, TownContext } from './record.ts';

export type FieldValue = EventFields[EventField];

/** The sources' values for one occurrence, or for the event as a whole. */
export interface SourceValues {
  facts: EventFields;
  contributions: Contribution[];
  /** The contribution that supplies each field. */
  owners: Record<EventField, Contribution>;
  /** The version whose source's default setting fills an empty field. */
  defaults: Partial<Record<EventField, EffectiveListing>>;
}

/** An event before edits, from either the current or the approved listings. */
export interface SourceEvent {
  versions: EffectiveListing[];
  series: boolean;
  /** The values common to a series. Its `when` and `status` are those of the first date. */
  shared: SourceValues;
  occurrences: Map<string, SourceValues>;
}

interface Selection {
  stage: 'current' | 'approved';
  preferred: Preferences;
  /** In the current stage of an approved event: the approved values of the same occurrence. */
  approved: SourceValues | undefined;
}

export function isSameValue(a: FieldValue, b: FieldValue): boolean {
  return a === b || (!!a && !!b && typeof a === 'object' && typeof b === 'object' && isSameWhen(a, b));
}

function readField({ version, date }: Contribution, field: EventField): FieldValue {
  if (field === 'when') return pickWhen(date);
  if (field === 'status') return date.status;
  const ownValue = date.details?.[field];
  return ownValue === undefined ? version.details[field] : ownValue;
}

const isListed = ({ version }: Contribution): boolean => version.member.missingSince === null;

/** Filters `items`, unless that would leave none. */
function filterOrKeepAll<Item>(items: Item[], predicate: (item: Item) => boolean): Item[] {
  const matching = items.filter(predicate);
  return matching.length > 0 ? matching : items;
}

/** True for a cancelled entry whose source also lists the occurrence as scheduled, as after a re-listing. */
function isSuperseded({ version, date }: Contribution, all: Contribution[]): boolean {
  return (
    date.status !== 'scheduled' &&
    all.some(
      (other) =>
        other.date.status === 'scheduled' &&
        other.version.member.sourceId === version.member.sourceId &&
        isListed(other),
    )
  );
}

/** The dates that the sources currently list for an occurrence. */
export function listSourceDates({ contributions }: SourceValues): EventDate[] {
  return contributions
    .filter((each) => isListed(each) && !isSuperseded(each, contributions))
    .map(({ date }) => date);
}

/** True if the member changed `field` since the approval, to a value other than the approved one. */
function hasNewValue(contribution: Contribution, field: EventField, approved: SourceValues): boolean {
  const baseline = approved.contributions.find(
    ({ version }) => version.member === contribution.version.member,
  );
  if (!baseline || !isListed(contribution)) return false;
  const [before, after] = [readField(baseline, field), readField(contribution, field)];
  const approvedValue = approved.facts[field];
  const isRedundant = before === null && approvedValue !== null;
  return after !== null && !isRedundant && !isSameValue(before, after) && !isSameValue(after, approvedValue);
}

/** Any source's cancellation counts, and outranks a postponement. */
function selectStatusOwner(candidates: Contribution[]): Contribution {
  const findStatus = (status: EventStatus): Contribution | undefined =>
    candidates.find(({ date }) => date.status === status);
  return findStatus('cancelled') ?? findStatus('postponed') ?? candidates[0]!;
}

function selectOwner(
  candidates: Contribution[],
  field: EventField,
  { stage, preferred, approved }: Selection,
): Contribution {
  if (candidates.length === 1) return candidates[0]!;
  if (field === 'status') return selectStatusOwner(candidates);
  const changed = approved && candidates.find((each) => hasNewValue(each, field, approved));
  if (changed) return changed;

  // Approved text outlives its listing, but a time comes from a source that still lists the event.
  const prefersListed = stage === 'current' && (!approved || field === 'when');
  const listed = prefersListed ? filterOrKeepAll(candidates, isListed) : candidates;
  const findMember = (id: number | undefined): Contribution | undefined =>
    listed.find(({ version }) => version.member.id === id);
  const preferredOwner = findMember(preferred[field]);
  if (preferredOwner) return preferredOwner;

  const reviewed = filterOrKeepAll(listed, ({ version }) => !version.member.decision.late);
  // A single listing fills no gaps in a series that supplies the date.
  const isSeries = ({ version: { listing } }: Contribution): boolean =>
    listing.series && !listing.approvedAsSingle;
  const eligibleOwners = isSeries(findMember(preferred.when) ?? reviewed[0]!)
    ? filterOrKeepAll(reviewed, isSeries)
    : reviewed;
  return eligibleOwners.find((each) => readField(each, field) !== null) ?? eligibleOwners[0]!;
}

function selectValues(contributions: Contribution[], selection: Selection): SourceValues {
  const eligible = filterOrKeepAll(
    contributions,
    ({ version }) => selection.stage === 'current' || !version.member.decision.unreviewed,
  );
  const candidates = filterOrKeepAll(eligible, (each) => !isSuperseded(each, eligible));
  const owners = {} as SourceValues['owners'];
  const fieldValues = {} as Record<EventField, FieldValue>;
  for (const field of EVENT_FIELDS) {
    owners[field] = selectOwner(candidates, field, selection);
    fieldValues[field] = readField(owners[field], field);
  }
  const defaults: SourceValues['defaults'] = {};
  if (fieldValues.location === null) {
    const reviewed = filterOrKeepAll(candidates, ({ version }) => !version.member.decision.late);
    defaults.location = reviewed.find(({ version }) => version.source?.defaultVenue)?.version;
    fieldValues.location = defaults.location?.source?.defaultVenue ?? null;
  }
  return { facts: fieldValues as EventFields, contributions, owners, defaults };
}

/** True for a scheduled date that only missing listings have, while another source still lists the series without it. */
function isDropped(contributions: Contribution[], versions: EffectiveListing[]): boolean {
  return (
    contributions.every(
      ({ version, date }) =>
        date.status === 'scheduled' && date.start > (version.member.missingSince ?? Infinity),
    ) && versions.some(({ listing, member }) => listing.series && member.missingSince === null)
  );
}

function selectEvent(
  record: EventRecord,
  versions: EffectiveListing[],
  stage: Selection['stage'],
  approved: SourceEvent | null,
): SourceEvent | null {
  if (versions.length === 0) return null;
  const { preferred = {}, datePreferred } = record.members[0].decision;
  const occurrences: SourceEvent['occurrences'] = new Map();
  for (const [key, contributions] of groupContributions(record, versions)) {
    if (stage === 'current' && isDropped(contributions, versions)) continue;
    const overrides = datePreferred?.[key];
    occurrences.set(
      key,
      selectValues(contributions, {
        stage,
        preferred: overrides ? { ...preferred, ...overrides } : preferred,
        approved: approved?.occurrences.get(key),
      }),
    );
  }
  const series = hasSeries(record);
  if (!series) return { versions, series, shared: occurrences.get('')!, occurrences };
  const templates = filterOrKeepAll(versions, ({ listing }) => listing.series).map((version) => ({
    version,
    date: { ...version.dates[0]!, status: 'scheduled' as const, details: undefined },
  }));
  const shared = selectValues(templates, { stage, preferred, approved: approved?.shared });
  return { versions, series, shared, occurrences };
}

/** `current` is null if no member may be shown; `approved` is null unless the event is approved. */
export function selectSourceValues(
  record: EventRecord,
  context: TownContext,
): Record<Selection['stage'], SourceEvent | null> {
  const versions = record.members.flatMap(
    (member) => toEffectiveListing(member, member.listing, context) ?? [],
  );
  const approvedVersions =
    record.members[0].decision.verdict === 'approved'
      ? versions.flatMap(({ member }) => toEffectiveListing(member, member.decision.seen, context) ?? [])
      : [];
  const approved = selectEvent(record, approvedVersions, 'approved', null);
  return { approved, current: selectEvent(record, versions, 'current', approved) };
}

/** The fields in which the occurrence has a source value of its own, which an edit of the series does not change. */
export function hasOwnValue({ owners }: SourceValues, field: EventField): boolean {
  // A series has one category, whatever labels its dates have.
  if (field === 'category') return false;
  return DETAIL_FIELDS.some((name) => name === field && owners[name].date.details?.[name] !== undefined);
}
