import { applyDecisions, type Decisions } from './decisions.ts';
import { listEditedFields } from './edits.ts';
import { toEffectiveListing, type EffectiveListing } from './listing.ts';
import { detachDecision, joinApproved } from './merging.ts';
import { alignDates, hasSeries } from './occurrences.ts';
import type { Decision, EventRecord, Member, TownContext } from './record.ts';
import { selectSourceValues } from './source-values.ts';

// Up to format 13, a merged event had the dates and date keys of one member, the lead, and every member's edits
// applied to all of them. This converts such a record so that it publishes the same dates under the same keys.

function getVersion(member: Member, context: TownContext): EffectiveListing | null {
  return toEffectiveListing(member, member.decision.seen ?? member.listing, context);
}

/** Maps the dates of all members to the keys of the lead, and moves the edits to it. */
function alignToLead(record: EventRecord, lead: EffectiveListing, context: TownContext): Decisions {
  const { dateEdits, skippedDates } = record.members[0].decision;
  const edits = Object.assign({}, ...record.members.map(({ decision }) => decision.edits).reverse());
  return new Map(
    record.members.map((member): [number, Decision] => {
      if (member === lead.member) {
        const occurrenceKeys: Record<string, string> = lead.listing.series ? {} : { '': '' };
        return [member.id, { ...member.decision, edits, dateEdits, skippedDates, occurrenceKeys }];
      }
      const dates = getVersion(member, context)?.dates ?? member.listing?.dates ?? [];
      const aligned = [...alignDates(lead.dates, dates, context.town.timeZone)];
      const occurrenceKeys = Object.fromEntries(aligned.filter(([from, to]) => from !== to || from === ''));
      const { edits: _edits, dateEdits: _dateEdits, skippedDates: _skipped, ...decision } = member.decision;
      return [member.id, { ...decision, occurrenceKeys }];
    }),
  );
}

export function upgradeMergedRecord(stored: EventRecord, context: TownContext): Decisions {
  // The edits of a member that joined an approved event unattended were hidden. They return as a pending event.
  const detached = stored.members
    .slice(1)
    .filter(({ decision }) => decision.late && listEditedFields(decision.edits).length > 0);
  const decisions: Decisions = new Map(detached.map(({ id, decision }) => [id, detachDecision(decision)]));
  const members = stored.members.filter(({ id }) => !decisions.has(id)) as EventRecord['members'];
  const record = { ...stored, members };
  const head = members[0].decision;
  const versions = members.flatMap((member) => getVersion(member, context) ?? []);
  const lead = versions.find(({ member }) => member.id === head.preferred?.when) ?? versions[0];
  if (!lead) return decisions;

  if (hasSeries(record))
    for (const [id, decision] of alignToLead(record, lead, context)) decisions.set(id, decision);
  // A member that joined unattended used to supply a missing link, and keeps doing so.
  const eligibleOwners = versions.filter(({ listing }) => listing.series === lead.listing.series);
  const linkOwner = eligibleOwners.find(({ details }) => details.url !== null);
  const preferred = {
    ...(linkOwner && { url: linkOwner.member.id }),
    when: lead.member.id,
    ...head.preferred,
  };
  decisions.set(record.id, { ...(decisions.get(record.id) ?? head), preferred });
  if (head.verdict !== 'approved' || !hasSeries(record)) return decisions;

  // The dates that the lead lacks were never published. They come up for review.
  const aligned = applyDecisions(record, decisions);
  const leadOnly = aligned.members.map((member) =>
    member.id === lead.member.id ? member : { ...member, decision: { ...member.decision, seen: undefined } },
  );
  const { approved } = selectSourceValues(
    { ...aligned, members: leadOnly as EventRecord['members'] },
    context,
  );
  for (const member of aligned.members) {
    if (!approved || member.id === lead.member.id || !member.decision.seen) continue;
    const { seen } = joinApproved({ ...member, listing: member.decision.seen }, approved);
    decisions.set(member.id, { ...member.decision, seen });
  }
  return decisions;
}
