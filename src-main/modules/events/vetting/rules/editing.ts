import type { EventEdit } from '../../model/vetting.ts';
import {
  formatDateInZone,
  getEventEnd,
  EVENT_FIELDS,
  type EventFields,
  type EventField,
  type When,
} from '../../model/event.ts';
import { ProblemError } from '../../../../shared/problem.ts';
import { composeEventStage, type ComposedEvent, type Occurrence } from './compose.ts';
import { applyDecisions, omitKeys, type Decisions } from './decisions.ts';
import { digestStart, digestValue, listEditedFields } from './edits.ts';
import { isSeriesMember, toOccurrenceKey } from './occurrences.ts';
import {
  WHEN_PARTS,
  type Decision,
  type Edit,
  type Edits,
  type EventRecord,
  type Attribution,
  type Member,
  type TownContext,
  type WhenPart,
} from './record.ts';
import { listSourceDates } from './source-values.ts';
import { findRegular, getChangedParts, toLocalWhen } from './when-parts.ts';

type FieldChanges = Pick<EventEdit, 'set' | 'revert' | 'skipped'>;
type WhenScope = Pick<Edit, 'parts' | 'knownStarts'>;

function listUpcoming({ dates }: ComposedEvent, now: number): Occurrence[] {
  const upcoming = dates.filter((date) => getEventEnd(date) > now);
  return upcoming.length > 0 ? upcoming : dates.slice(-1);
}

/** The next date that has the usual time of the series. It prefills the form for the whole series. */
export function findRegularDate(event: ComposedEvent, now: number, zone: string): Occurrence {
  const upcoming = listUpcoming(event, now);
  const unedited = upcoming.filter(({ ownFields }) => !ownFields.includes('when'));
  return findRegular(unedited.length > 0 ? unedited : upcoming, ({ facts }) => facts.when, zone);
}

/** The parts of `when` that differ from the source, or from its approved value, which is still the published one. */
function getEditedParts(when: When, date: Occurrence, zone: string): WhenPart[] {
  const sources = [date.source.facts, date.approved ?? date.source.facts];
  const parts = sources.flatMap((facts) => getChangedParts(when, facts.when, zone));
  return WHEN_PARTS.filter((part) => parts.includes(part));
}

/**
 * The scope of an edit of `when` that applies to `dates`. A new start includes the end that the form showed with it,
 * unless `dates` differ in duration: then each keeps its own.
 */
function getWhenScope(
  parts: WhenPart[],
  dates: Occurrence[],
  isSeriesEdit: boolean,
  zone: string,
): WhenScope {
  const ends = new Set(dates.map(({ source }) => toLocalWhen(source.facts.when, zone).end));
  const addsEnd = parts.includes('time') && !parts.includes('end') && ends.size === 1;
  const listed = dates.flatMap(({ source }) => listSourceDates(source));
  return {
    parts: addsEnd ? [...parts, 'end'] : parts,
    knownStarts: [...new Set(listed.map((date) => digestStart(date, isSeriesEdit, zone)))],
  };
}

/** Creates the edits for `set`, each with the value of `source` as its base. `whenScope` applies to `set.when`. */
function createEdits(
  set: Partial<EventFields>,
  source: EventFields,
  whenScope: WhenScope | undefined,
  attribution: Attribution,
  zone: string,
): Edits {
  const createEdit = (field: EventField): Edit => {
    const scope = field === 'when' ? whenScope : undefined;
    return {
      ...attribution,
      value: set[field]!,
      base: digestValue(source[field], zone, scope?.parts),
      ...scope,
    };
  };
  const fields = EVENT_FIELDS.filter((field) => set[field] !== undefined);
  return Object.fromEntries(fields.map((field) => [field, createEdit(field)]));
}

/**
 * Applies `update` to each member. The fields of `added` are stored on `holder` and removed from the members
 * before it, which would take precedence. Later members keep theirs for a split.
 */
function writeEdits(
  { members }: EventRecord,
  holder: Member,
  added: Edits,
  reverted: EventField[],
  update: (member: Member, change: (edits?: Edits) => Edits) => Decision,
): Decisions {
  const holderIndex = members.findIndex(({ id }) => id === holder.id);
  return new Map(
    members.map((member, index) => {
      const removed = index < holderIndex ? [...reverted, ...listEditedFields(added)] : reverted;
      const change = (edits: Edits = {}): Edits =>
        omitKeys(index === holderIndex ? { ...edits, ...added } : edits, ...removed);
      return [member.id, update(member, change)];
    }),
  );
}

/** The inverse of `toOccurrenceKey`. Undefined if `member` cannot have that occurrence. */
function toDateKey(member: Member, key: string): string | undefined {
  const { decision } = member;
  const candidates = isSeriesMember(member) ? [...Object.keys(decision.occurrenceKeys ?? {}), key] : [''];
  return candidates.find((dateKey) => toOccurrenceKey(decision, dateKey) === key);
}

function editOccurrence(
  record: EventRecord,
  event: ComposedEvent,
  date: Occurrence,
  { set = {}, revert = [], skipped }: FieldChanges,
  attribution: Attribution,
  zone: string,
): Decisions {
  const holder = date.source.contributions[0]!.version.member;
  const added = createEdits(
    set,
    date.source.facts,
    set.when && getWhenScope(getEditedParts(set.when, date, zone), [date], false, zone),
    attribution,
    zone,
  );
  // Reverting a field that has no edit for this date exempts the date from the edit of the series.
  const exempted = revert.filter((field) => !date.ownFields.includes(field));
  return writeEdits(record, holder, added, revert, (member, change) => {
    const { decision } = member;
    if (!event.series) return { ...decision, edits: change(decision.edits) };
    const dateKey = toDateKey(member, date.key);
    if (dateKey === undefined) return decision;
    const skippedDates = new Set(decision.skippedDates);
    if (skipped === false) skippedDates.delete(dateKey);
    if (skipped && member.id === holder.id) skippedDates.add(dateKey);
    const updated = { ...decision, skippedDates: [...skippedDates] };
    if (!isSeriesMember(member)) return { ...updated, edits: change(decision.edits) };
    return {
      ...updated,
      edits: addExceptions(decision.edits, [dateKey], exempted),
      dateEdits: { ...decision.dateEdits, [dateKey]: change(decision.dateEdits?.[dateKey]) },
    };
  });
}

/** Exempts `dateKeys` from the series edits of `fields`. */
function addExceptions(
  edits: Edits | undefined,
  dateKeys: string[],
  fields: EventField[],
): Edits | undefined {
  if (!edits || dateKeys.length === 0) return edits;
  const entries = Object.entries(edits).map(([field, edit]) => [
    field,
    fields.includes(field as EventField)
      ? { ...edit, exceptions: [...new Set([...(edit.exceptions ?? []), ...dateKeys])] }
      : edit,
  ]);
  return Object.fromEntries(entries);
}

function editSeries(
  record: EventRecord,
  event: ComposedEvent,
  { set = {}, revert = [] }: FieldChanges,
  attribution: Attribution,
  zone: string,
): Decisions {
  const holder = record.members.find(isSeriesMember)!;
  const regularDate = findRegularDate(event, attribution.at, zone);
  const regular = regularDate.source.facts.when;
  const source = { ...event.shared.source.facts, when: regular };
  if (event.dates.every((date) => date.source.facts.status === event.dates[0]!.source.facts.status))
    source.status = event.dates[0]!.source.facts.status;
  // A date that the source lists at another time of day keeps that time.
  const isRegular = (date: Occurrence): boolean =>
    toLocalWhen(date.source.facts.when, zone).time === toLocalWhen(regular, zone).time;
  const irregularKeys = event.dates
    .filter((date) => !isRegular(date))
    .flatMap(({ key }) => toDateKey(holder, key) ?? []);
  const whenParts = set.when && getEditedParts(set.when, regularDate, zone).filter((part) => part !== 'day');
  const regularDates = listUpcoming(event, attribution.at).filter(isRegular);
  const whenScope = whenParts && getWhenScope(whenParts, regularDates, true, zone);
  const added = createEdits(set, source, whenScope, attribution, zone);
  return writeEdits(
    record,
    holder,
    addExceptions(added, irregularKeys, ['when'])!,
    revert,
    (member, change) =>
      isSeriesMember(member) ? { ...member.decision, edits: change(member.decision.edits) } : member.decision,
  );
}

/**
 * Edits a series that has one upcoming date. The form shows that date, so a new day moves it, and an edit of that
 * date is replaced, as it would hide the new value.
 */
function editLastDate(
  record: EventRecord,
  event: ComposedEvent,
  date: Occurrence,
  edit: FieldChanges,
  attribution: Attribution,
  zone: string,
): Decisions {
  const { set = {}, revert = [] } = edit;
  const isOnlyDate = event.dates.length === 1;
  const movesDay =
    !!set.when && formatDateInZone(set.when.start, zone) !== formatDateInZone(date.start, zone);
  const ownFields = [...(isOnlyDate ? date.ownFields : []), ...(movesDay ? ['when' as const] : [])];
  const sharedFields = EVENT_FIELDS.filter((field) => !ownFields.includes(field));
  const decisions = editSeries(
    record,
    event,
    { set: omitKeys(set, ...ownFields), revert },
    attribution,
    zone,
  );
  const dateEdit = {
    set: omitKeys(set, ...sharedFields),
    revert: revert.filter((field) => ownFields.includes(field)),
  };
  return editOccurrence(applyDecisions(record, decisions), event, date, dateEdit, attribution, zone);
}

export function applyEventEdit(
  record: EventRecord,
  edit: Omit<EventEdit, 'version'>,
  attribution: Attribution,
  context: TownContext,
): Decisions {
  const zone = context.town.timeZone;
  const event = composeEventStage(record, context, 'current');
  if (event?.series && edit.dateKey === undefined) {
    const upcoming = listUpcoming(event, attribution.at);
    return upcoming.length === 1
      ? editLastDate(record, event, upcoming[0]!, edit, attribution, zone)
      : editSeries(record, event, edit, attribution, zone);
  }
  const date = event?.dates.find(({ key }) => !event.series || key === edit.dateKey);
  if (!event || !date) throw new ProblemError('eventUnknownDate');
  return editOccurrence(record, event, date, edit, attribution, zone);
}

/** Declines single dates of a series. Returns null if that would leave no upcoming date. */
export function skipDates(
  record: EventRecord,
  dateKeys: string[],
  attribution: Attribution,
  context: TownContext,
): Decisions | null {
  const event = composeEventStage(record, context, 'current');
  const remaining =
    event &&
    listUpcoming(event, attribution.at).filter(({ key, skipped }) => !skipped && !dateKeys.includes(key));
  if (!event?.series || !remaining?.length) return null;
  let decisions: Decisions = new Map();
  for (const dateKey of dateKeys) {
    const edit = { dateKey, skipped: true };
    decisions = applyEventEdit(applyDecisions(record, decisions), edit, attribution, context);
  }
  return decisions;
}
