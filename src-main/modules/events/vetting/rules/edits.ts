import {
  EVENT_FIELDS,
  type EventFields,
  type EventField,
  type EventStatus,
  type When,
} from '../../model/event.ts';
import { hasSeries, isSeriesMember, toOccurrenceKey } from './occurrences.ts';
import { WHEN_PARTS, type Edit, type Edits, type EventRecord, type WhenPart } from './record.ts';
import { hasOwnValue, type FieldValue, type SourceValues } from './source-values.ts';
import { applyWhenEdit, toLocalWhen } from './when-parts.ts';

/** The edits of all members by occurrence key. Where two members edit one field, the earlier member wins. */
export interface EditIndex {
  /** The edits of series members, with `exceptions` as a set of occurrence keys. */
  seriesEdits: { field: EventField; edit: Edit; exceptions: Set<string> }[];
  dateEdits: Map<string, Edits>;
  skippedKeys: Set<string>;
}

/** The edits that apply to one occurrence. */
export interface AppliedEdits {
  edits: Edits;
  /** The fields of `edits` that were edited for this occurrence alone. */
  ownFields: EventField[];
}

export const listEditedFields = (edits: Edits = {}): EventField[] => Object.keys(edits) as EventField[];

export function hasEdits({ members }: EventRecord): boolean {
  return members.some(
    ({ decision: { edits, dateEdits = {}, skippedDates = [] } }) =>
      skippedDates.length > 0 ||
      [edits, ...Object.values(dateEdits)].some((each) => listEditedFields(each).length > 0),
  );
}

export function hasEditedField({ members }: EventRecord, field: EventField): boolean {
  return members.some(({ decision }) => decision.edits?.[field]);
}

export function indexEdits(record: EventRecord): EditIndex {
  const index: EditIndex = { seriesEdits: [], dateEdits: new Map(), skippedKeys: new Set() };
  const isSeries = hasSeries(record);
  for (const member of record.members) {
    const { edits = {}, dateEdits = {}, skippedDates = [] } = member.decision;
    const toKey = (dateKey: string): string => (isSeries ? toOccurrenceKey(member.decision, dateKey) : '');
    const addDateEdits = (dateKey: string, occurrenceEdits: Edits): unknown =>
      index.dateEdits.set(toKey(dateKey), { ...occurrenceEdits, ...index.dateEdits.get(toKey(dateKey)) });
    if (isSeries) for (const dateKey of skippedDates) index.skippedKeys.add(toKey(dateKey));
    if (!isSeries || !isSeriesMember(member)) {
      addDateEdits('', edits);
      continue;
    }
    for (const [dateKey, occurrenceEdits] of Object.entries(dateEdits))
      addDateEdits(dateKey, occurrenceEdits);
    for (const field of listEditedFields(edits)) {
      const edit = edits[field]!;
      index.seriesEdits.push({ field, edit, exceptions: new Set(edit.exceptions?.map(toKey)) });
    }
  }
  return index;
}

/** `key` is null for the shared values of a series, which take only series edits. */
export function findEdits(index: EditIndex, key: string | null, source: SourceValues): AppliedEdits {
  const occurrenceEdits = key === null ? undefined : index.dateEdits.get(key);
  const edits: Partial<Record<EventField, Edit>> = { ...occurrenceEdits };
  for (const { field, edit, exceptions } of index.seriesEdits) {
    if (key === null || !(exceptions.has(key) || hasOwnValue(source, field))) edits[field] ??= edit;
  }
  return { edits: edits as Edits, ownFields: listEditedFields(occurrenceEdits) };
}

/** 32-bit FNV-1a of a field's value. For a `When`, it covers only `parts`. */
export function digestValue(
  value: FieldValue,
  zone: string,
  parts: readonly WhenPart[] = WHEN_PARTS,
): number {
  const local = typeof value === 'object' && value !== null ? toLocalWhen(value, zone) : undefined;
  const text = JSON.stringify(local ? parts.map((part) => local[part]) : value);
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

/** Digest of a start for `Edit.knownStarts`. An edit of a whole series covers only the time of day. */
export function digestStart(when: When, isSeriesEdit: boolean, zone: string): number {
  return digestValue(when, zone, isSeriesEdit ? ['time'] : ['day', 'time']);
}

/** A cancellation or postponement by the source overrides an edit that was made before it. */
function applyStatusEdit(source: EventStatus, { value, base }: Edit<EventStatus>, zone: string): EventStatus {
  if (source === 'scheduled' || value === 'cancelled') return value;
  const isEditNewer = base === undefined ? value === 'scheduled' : base === digestValue(source, zone);
  return isEditNewer ? value : source;
}

export function applyEdits(
  source: EventFields,
  { edits, ownFields }: AppliedEdits,
  zone: string,
): EventFields {
  const fieldValues = { ...source };
  for (const field of listEditedFields(edits)) Object.assign(fieldValues, { [field]: edits[field]!.value });
  if (edits.when)
    fieldValues.when = applyWhenEdit(source.when, edits.when, !ownFields.includes('when'), zone);
  if (edits.status) fieldValues.status = applyStatusEdit(source.status, edits.status, zone);
  return fieldValues;
}

/** The edited fields whose source value has changed since both the edit and the approval, and is not shown. */
export function findOutdatedEdits(
  edits: Edits,
  values: { source: EventFields; shown: EventFields; approved: EventFields | undefined },
  zone: string,
): EventField[] {
  return EVENT_FIELDS.filter((field) => {
    const edit: Edit | undefined = edits[field];
    // A suggested category changes as the classifier learns, which is no news from the source.
    if (!edit || field === 'category') return false;
    const digestField = (fieldValues: EventFields): number =>
      digestValue(fieldValues[field], zone, edit.parts);
    const knownDigests = [edit.base, values.approved && digestField(values.approved)].filter(
      (each) => each !== undefined,
    );
    return (
      knownDigests.length > 0 &&
      ![...knownDigests, digestField(values.shown)].includes(digestField(values.source))
    );
  });
}
