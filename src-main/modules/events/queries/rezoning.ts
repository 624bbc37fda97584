import { ProblemError } from '../../../shared/problem.ts';
import { hasSameClock, REGION_ID, type Town } from '../model/town.ts';
import { omitKeys } from '../vetting/rules/decisions.ts';
import type { EventRecord } from '../vetting/rules/record.ts';
import { getChosenTown } from '../vetting/rules/town.ts';
import { splitMembers } from '../vetting/rules/merging.ts';
import { rezoneMember, rezoneWhen } from '../vetting/rules/rezoning.ts';
import { JSON_LIST_SQL, type Db } from '../../../platform/database/connection.ts';
import { deleteEventUndoActions, saveDecisions } from './actions.ts';
import { listEventIdsBySources, saveListing } from './listings.ts';
import { findPage, savePage } from './pages.ts';
import { findMember, loadEventRecords, readDecisions, saveDecision, saveEventTown } from './records.ts';
import { getKindConditionSql } from '../../../crawler/source-kind.ts';

/** Corrects the stored times of events whose town's zone changes. */
export function rezoneEvents(db: Db, ids: number[], from: string, to: string): void {
  if (from === to) return;
  const change = { from, to };
  const isEventPageSql = getKindConditionSql(
    ({ capabilities, detection }) => capabilities.content === 'events' && detection.formats.includes('page'),
  );
  const pageSourceIds = new Set<number | null>(
    db.column<number>(`select id from sources where ${isEventPageSql}`),
  );
  for (const member of ids.flatMap((id) => findMember(db, id) ?? [])) {
    const { listing, decision } = rezoneMember(member, change, pageSourceIds.has(member.sourceId));
    if (listing) saveListing(db, member.id, listing);
    saveDecision(db, member.id, decision);
    deleteEventUndoActions(db, [member.id]);
  }
  const pageKeys = db.column<number>(
    `select distinct page_key from event_listings where page_key is not null and event_id in ${JSON_LIST_SQL}`,
    JSON.stringify(ids),
  );
  for (const key of pageKeys) {
    const page = findPage(db, key);
    if (!page?.facts) continue;
    const events = page.facts.events.map((event) => rezoneWhen(event, change));
    savePage(db, key, { ...page, facts: { ...page.facts, events } });
  }
  const sql = `update sources set etag = null, last_modified = null
    where id in (select source_id from event_listings where event_id in ${JSON_LIST_SQL})`;
  db.run(sql, JSON.stringify(ids));
}

/** Stores the present town of an approved event, which would otherwise follow its source. */
function keepApprovedTown(db: Db, { members, townId }: EventRecord): void {
  for (const { id, decision } of members) {
    if (decision.approvedIn === townId) continue;
    saveDecision(db, id, { ...decision, approvedIn: townId });
    deleteEventUndoActions(db, [id]);
  }
}

/**
 * Applies the move of a source from `from` to `to`, either of which may be the region. An event whose town an editor set
 * stays, and so does an approved one unless the source moves from one town to another. An event that moves to a town is
 * first split from other sources' events. The caller refreshes the source's events.
 */
export function moveSourceEvents(db: Db, sourceId: number, from: Town, to: Town): void {
  const isBetweenTowns = from.id !== REGION_ID && to.id !== REGION_ID;
  const isSameClock = hasSameClock(from, to);
  const movedIds: number[] = [];
  for (const record of loadEventRecords(db, listEventIdsBySources(db, [sourceId]))) {
    const isApproved = record.members[0].decision.verdict === 'approved';
    if (getChosenTown(record) || (isApproved && !isBetweenTowns)) {
      if (!isSameClock) throw new ProblemError('townOtherClock', { zone: to.timeZone });
      if (isApproved) keepApprovedTown(db, record);
      continue;
    }
    // An undo must not restore an approval that would now apply in another town.
    if (!isBetweenTowns)
      deleteEventUndoActions(
        db,
        record.members.map(({ id }) => id),
      );
    if (isSameClock && (to.id === REGION_ID || to.id === record.townId)) continue;
    const ownMembers = record.members.filter((member) => member.sourceId === sourceId);
    if (ownMembers.length < record.members.length) {
      deleteEventUndoActions(
        db,
        record.members.map(({ id }) => id),
      );
      saveDecisions(db, splitMembers(record, record.id));
    }
    movedIds.push(...ownMembers.map(({ id }) => id));
  }
  for (const [id, decision] of readDecisions(db, movedIds))
    if (decision.approvedIn !== undefined) saveDecision(db, id, omitKeys(decision, 'approvedIn'));
  saveEventTown(db, movedIds, to.id);
  rezoneEvents(db, movedIds, from.timeZone, to.timeZone);
}
