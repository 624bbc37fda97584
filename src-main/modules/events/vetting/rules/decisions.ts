import type { EventVerdict } from '../../model/vetting.ts';
import { EVENT_FIELDS } from '../../model/event.ts';
import { REGION_ID } from '../../model/town.ts';
import { chooseCategory } from './category.ts';
import { toOccurrenceKey } from './occurrences.ts';
import type {
  Decision,
  EventRecord,
  Listing,
  Attribution,
  Member,
  Preferences,
  TownContext,
} from './record.ts';
import { selectSourceValues, type SourceEvent, type SourceValues } from './source-values.ts';

/**
 * New decisions by member id. The functions here only compute them; the query layer saves them and records the undo
 * action.
 */
export type Decisions = Map<number, Decision>;

export function omitKeys<Value extends object>(value: Value, ...names: (keyof Value)[]): Value {
  return Object.fromEntries(
    Object.entries(value).filter(([name]) => !names.includes(name as keyof Value)),
  ) as Value;
}

export function clearApproval(decision: Decision): Decision {
  return omitKeys(decision, 'seen', 'late', 'unreviewed', 'acceptedMissingSince', 'approvedIn', 'category');
}

export function applyDecisions(record: EventRecord, decisions: Decisions): EventRecord {
  const members = record.members.map((each) => ({
    ...each,
    decision: decisions.get(each.id) ?? each.decision,
  }));
  return { ...record, members: members as EventRecord['members'] };
}

/** Returns `listing` with only the dates that belong to an occurrence of `event`. */
export function restrictListing(listing: Listing, decision: Decision, event: SourceEvent): Listing {
  if (!event.series && !listing.series) return listing;
  const dates = listing.dates.filter(({ key }) => event.occurrences.has(toOccurrenceKey(decision, key)));
  return { ...listing, dates };
}

/** The owners in `shown` that differ from those in `selected`. */
function diffOwners(shown: SourceValues, selected: SourceValues | undefined): Preferences {
  const getOwnerId = (values: SourceValues | undefined, field: keyof Preferences): number | undefined =>
    values?.owners[field].version.member.id;
  const fields = EVENT_FIELDS.filter(
    (field) => field !== 'status' && getOwnerId(shown, field) !== getOwnerId(selected, field),
  );
  return Object.fromEntries(fields.map((field) => [field, getOwnerId(shown, field)]));
}

/** Stores the owners of `shown` on the head, wherever the approved stage would select another member. */
function recordOwners(record: EventRecord, shown: SourceEvent, context: TownContext): Decision {
  let head = omitKeys(record.members[0].decision, 'datePreferred');
  const selectApproved = (): SourceEvent | null =>
    selectSourceValues(applyDecisions(record, new Map([[record.id, head]])), context).approved;
  // The owner of `when` affects the choice of the other owners, so a second pass records what the first displaced.
  for (let pass = 0; pass < 2; pass++) {
    head = {
      ...head,
      preferred: { ...head.preferred, ...diffOwners(shown.shared, selectApproved()?.shared) },
    };
  }
  for (let pass = 0; pass < 2 && shown.series; pass++) {
    const selected = selectApproved();
    const datePreferred = { ...head.datePreferred };
    for (const [key, values] of shown.occurrences) {
      const owners = diffOwners(values, selected?.occurrences.get(key));
      if (Object.keys(owners).length > 0) datePreferred[key] = { ...datePreferred[key], ...owners };
    }
    head = { ...head, datePreferred };
  }
  return head;
}

/** Records what the editor was shown: each listing, and which of them supplied each field of each occurrence. */
function approveRecord(record: EventRecord, context: TownContext): Decisions {
  const { current, approved } = selectSourceValues(record, context);
  const shown = current!;
  const category = chooseCategory(record, { current: shown, approved }, context);
  const approveMember = (member: Member): Decision => {
    const { decision, listing, missingSince } = member;
    if (!listing) return decision;
    // A listing that is hidden by an exclusion is not approved with the others, as the editor could not see it.
    if (!shown.versions.some((version) => version.member === member)) {
      const seen = decision.seen ?? restrictListing(listing, decision, shown);
      return { ...decision, seen, unreviewed: true, late: decision.late ?? !decision.seen };
    }
    return {
      ...omitKeys(decision, 'unreviewed'),
      seen: missingSince === null ? listing : restrictListing(listing, decision, shown),
      acceptedMissingSince: missingSince ?? undefined,
    };
  };
  const isRegional = record.members.some(
    ({ sourceId }) => sourceId !== null && context.sources.get(sourceId)?.townId === REGION_ID,
  );
  const decisions: Decisions = new Map(
    record.members.map((member) => [
      member.id,
      { ...approveMember(member), ...(isRegional && { approvedIn: record.townId }) },
    ]),
  );
  decisions.set(record.id, { ...decisions.get(record.id), verdict: 'approved', category });
  if (record.members.length === 1) return decisions;
  return decisions.set(record.id, recordOwners(applyDecisions(record, decisions), shown, context));
}

export function addVerdict(
  record: EventRecord,
  { verdict, until, note }: { verdict: EventVerdict; until?: number; note?: string | null },
  attribution: Attribution,
  context: TownContext,
): Decisions {
  const decisions: Decisions =
    verdict === 'approve'
      ? approveRecord(record, context)
      : new Map(
          record.members.map(({ id, decision }) => [
            id,
            verdict === 'snooze' ? decision : omitKeys(clearApproval(decision), 'verdict'),
          ]),
        );
  const head = omitKeys(decisions.get(record.id) ?? {}, 'snoozedUntil');
  if (verdict === 'reject') head.verdict = 'rejected';
  if (verdict === 'snooze') head.snoozedUntil = until;
  // A rejected event can only come back from a snooze as pending.
  if (verdict === 'snooze' && head.verdict === 'rejected') delete head.verdict;
  if (note !== undefined) head.note = note || undefined;
  return decisions.set(record.id, { ...head, decided: attribution });
}
