import { DETAIL_FIELDS } from '../../model/event.ts';
import { ProblemError } from '../../../../shared/problem.ts';
import { clearApproval, restrictListing, omitKeys, type Decisions } from './decisions.ts';
import { hasEdits } from './edits.ts';
import { alignDates, allocateDateKey, hasSeries, isSeriesMember, toOccurrenceKey } from './occurrences.ts';
import type { Decision, Edits, EventRecord, Attribution, Member, TownContext } from './record.ts';
import { selectSourceValues, type SourceEvent } from './source-values.ts';

const listStarts = (event: SourceEvent | null): { key: string; start: number }[] =>
  [...(event?.occurrences ?? [])].map(([key, { facts }]) => ({ key, start: facts.when.start }));

/** Maps the occurrence keys of `other` to those that they have after joining `into`. */
function alignEvents(into: EventRecord, other: EventRecord, context: TownContext): Map<string, string> {
  if (!hasSeries(into) && !hasSeries(other)) return new Map([['', '']]);
  const [existing, joining] = [selectSourceValues(into, context), selectSourceValues(other, context)];
  // A date that the source dropped is published until the next approval, and keeps its key.
  const dropped = listStarts(existing.approved).filter(({ key }) => !existing.current?.occurrences.has(key));
  return alignDates(
    [...listStarts(existing.current), ...dropped],
    listStarts(joining.current),
    context.town.timeZone,
  );
}

/** The `occurrenceKeys` of `member` after its event's keys were mapped by `aligned`. */
function remapKeys(member: Member, aligned: Map<string, string>, wasSeries: boolean): Record<string, string> {
  const mapKey = (dateKey: string): string => {
    const key = wasSeries ? toOccurrenceKey(member.decision, dateKey) : '';
    // The mapping of a date that is no longer listed could collide with a key of the other side.
    return aligned.get(key) ?? (dateKey || key);
  };
  if (!wasSeries || !isSeriesMember(member)) return { '': mapKey('') };
  const dateKeys = [...aligned.keys(), ...Object.keys(member.decision.occurrenceKeys ?? {})];
  return Object.fromEntries(
    dateKeys.filter((key) => key !== '' && mapKey(key) !== key).map((key) => [key, mapKey(key)]),
  );
}

/**
 * Exempts `foreignKeys`, the occurrences that only the other side of a merge has, from the edits of a series member.
 * `singleKey` is the key that the occurrence with the empty key has after the merge.
 */
function exemptOccurrences(decision: Decision, foreignKeys: string[], singleKey = ''): Decision {
  if (!decision.edits) return decision;
  const occurrenceKeys = { ...decision.occurrenceKeys };
  // Exceptions are date keys. If the member's own date of that key maps to another occurrence, an alias is added.
  const toExceptionKey = (key: string): string => {
    if (toOccurrenceKey(decision, key) === key) return key;
    const alias = allocateDateKey(`alias:${key}`, new Set(Object.keys(occurrenceKeys)));
    occurrenceKeys[alias] = key;
    return alias;
  };
  const addedKeys = foreignKeys.map(toExceptionKey);
  const edits = Object.entries(decision.edits).map(([field, edit]) => {
    const existingKeys = (edit.exceptions ?? []).map((key) => key || toExceptionKey(singleKey));
    return [field, { ...edit, exceptions: [...new Set([...existingKeys, ...addedKeys])] }];
  });
  return { ...decision, edits: Object.fromEntries(edits), occurrenceKeys };
}

/**
 * The decision of a member that joins an approved event. Its dates outside `approved` become changes, and so do
 * the gaps that its text would fill, unless it joined unattended with nothing new.
 */
export function joinApproved({ listing, decision, sourceId }: Member, approved: SourceEvent): Decision {
  if (!listing) return decision;
  const seen = restrictListing(listing, decision, approved);
  const seenDates = new Set(seen.dates);
  const cutAt = Math.min(...approved.versions.map((version) => version.listing.cutAt ?? Infinity));
  const addsDates = listing.dates.some((date) => !seenDates.has(date) && date.start < cutAt);
  const isRelisting = approved.versions.some(({ member }) => member.sourceId === sourceId);
  const late = decision.merged?.userId === null && !addsDates && !isRelisting;
  return { ...decision, seen: addsDates ? { ...seen, cutAt: null } : seen, unreviewed: true, late };
}

/** An editor typed every field of a hand-entered event, so a merge turns them into edits, except `title`. */
function convertToEdits({ listing, decision }: Member): Edits | undefined {
  if (!listing?.entered) return decision.edits;
  const typed = DETAIL_FIELDS.filter((field) => field !== 'title' && listing.details[field] !== null);
  const edits = typed.map((field) => [field, { ...listing.entered, value: listing.details[field] }]);
  return { ...Object.fromEntries(edits), ...decision.edits };
}

const countDates = ({ listing }: Member): number => listing?.dates.length ?? 0;

/** Merges `other` into `into`. `attribution.userId` is null for an automatic merge. */
export function mergeRecords(
  into: EventRecord,
  other: EventRecord,
  attribution: Attribution,
  context: TownContext,
): Decisions {
  const [head, joining] = [into.members[0], other.members[0]];
  const aligned = alignEvents(into, other, context);
  const { current, approved } = selectSourceValues(into, context);
  const joiningKeys = new Set(aligned.values());
  const existingKeys = new Set(current?.occurrences.keys());
  const isSeries = hasSeries(into) || hasSeries(other);

  // A series edit does not spread to the dates that only the other side has.
  const decisions: Decisions = new Map();
  for (const member of into.members) {
    const decision =
      into.members.length === 1 ? { ...member.decision, edits: convertToEdits(member) } : member.decision;
    const addedKeys = [...joiningKeys].filter((key) => !existingKeys.has(key));
    const updated =
      hasSeries(into) && isSeriesMember(member)
        ? exemptOccurrences(decision, addedKeys)
        : { ...decision, ...(isSeries && { occurrenceKeys: remapKeys(member, new Map(), hasSeries(into)) }) };
    decisions.set(member.id, updated);
  }
  let position = Math.max(...into.members.map(({ decision }) => decision.merged?.position ?? 0));
  const foreignKeys = [...existingKeys].filter((key) => !joiningKeys.has(key));
  for (const member of other.members) {
    const remapped: Decision = {
      ...member.decision,
      merged: { ...(member.decision.merged ?? attribution), into: into.id, position: ++position },
      edits: convertToEdits(member),
      ...(isSeries && { occurrenceKeys: remapKeys(member, aligned, hasSeries(other)) }),
    };
    const decision = member.listing?.series
      ? exemptOccurrences(remapped, foreignKeys, aligned.get(''))
      : remapped;
    const joined = approved ? joinApproved({ ...member, decision }, approved) : decision;
    // What was approved on both sides stays published.
    const isApproved = joining.decision.verdict === 'approved' && decision.seen;
    decisions.set(member.id, isApproved ? { ...joined, seen: decision.seen } : joined);
  }

  // Before approval, the listing with more dates, or with a time of day, supplies `when`.
  const providesTime = !!head.listing?.dates[0]?.allDay && joining.listing?.dates[0]?.allDay === false;
  const hasMoreDateDetail =
    countDates(joining) > countDates(head) || (countDates(joining) === countDates(head) && providesTime);
  const distinct = [...(head.decision.distinct ?? []), ...(joining.decision.distinct ?? [])].filter(
    (id) => id !== other.id,
  );
  return decisions.set(into.id, {
    ...decisions.get(into.id),
    ...(!approved && hasMoreDateDetail && { preferred: { when: joining.id, ...head.decision.preferred } }),
    distinct: distinct.length > 0 ? distinct : undefined,
  });
}

/** Whether `other` may join `into` unattended: no verdict, edit or typed value would be hidden or published. */
export function canMergeAutomatically(into: EventRecord, other: EventRecord, context: TownContext): boolean {
  const [verdict, otherVerdict] = [into.members[0].decision.verdict, other.members[0].decision.verdict];
  if (otherVerdict !== undefined && otherVerdict !== verdict) return false;
  if (other.members.some(({ listing }) => listing?.entered)) return false;
  // Anyone can send an event in, so it must neither gain a source's credit nor hide a source's event.
  if ([...into.members, ...other.members].some(({ listing }) => listing?.submitted)) return false;
  if (hasEdits(other) && (verdict !== undefined || hasEdits(into))) return false;
  // The edits of `into` would change what `other` has published.
  if (otherVerdict === 'approved' && (hasEdits(into) || hasSeries(into) || hasSeries(other))) return false;
  if (verdict !== 'rejected') return true;
  const declined = selectSourceValues(into, context).current?.occurrences;
  const isEndless = into.members.some(({ listing }) => listing?.cutAt);
  return isEndless || [...alignEvents(into, other, context).values()].every((key) => declined?.has(key));
}

export function markDistinct(one: Member, other: Member, decisions: Decisions = new Map()): Decisions {
  for (const [member, from] of [
    [one, other],
    [other, one],
  ] as const) {
    const decision = decisions.get(member.id) ?? member.decision;
    decisions.set(member.id, {
      ...decision,
      distinct: [...new Set([...(decision.distinct ?? []), from.id])],
    });
  }
  return decisions;
}

/** Turns a member's decision into that of an event of its own. */
export function detachDecision(decision: Decision): Decision {
  const detached = omitKeys(decision, 'merged', 'late', 'unreviewed', 'occurrenceKeys');
  return detached.verdict === 'approved' && detached.seen?.dates.length ? detached : revokeApproval(detached);
}

function revokeApproval(decision: Decision): Decision {
  return decision.verdict === 'approved'
    ? omitKeys(clearApproval(decision), 'verdict')
    : clearApproval(decision);
}

/** Splits a member off, with the decisions it had before. Given the head, it splits all the others off. */
export function splitMembers(record: EventRecord, memberId: number): Decisions {
  const detachedMembers = record.members
    .slice(1)
    .filter(({ id }) => id === memberId || memberId === record.id);
  if (detachedMembers.length === 0) throw new ProblemError('eventNotMerged');
  const decisions: Decisions = new Map(
    detachedMembers.map(({ id, decision }) => [id, detachDecision(decision)]),
  );
  for (const member of detachedMembers)
    for (const other of record.members) if (other !== member) markDistinct(member, other, decisions);
  return decisions;
}

/** After an undo, adapts the members that joined since the action to the restored verdict of the head. */
export function reconcileMembers(record: EventRecord, context: TownContext): Decisions {
  const { approved } = selectSourceValues(record, context);
  const stale = record.members.slice(1).filter(({ decision }) => !decision.seen === !!approved);
  return new Map(
    stale.map((member) => [
      member.id,
      approved ? joinApproved(member, approved) : revokeApproval(member.decision),
    ]),
  );
}
