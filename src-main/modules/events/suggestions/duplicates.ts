import { areTitleKeysAlike } from '../model/duplicates.ts';
import { getNameKey } from '../model/names.ts';
import { getRoomKey } from '../model/rooms.ts';
import type { BulkMerge, DuplicateSuggestion } from '../model/suggestions.ts';
import type { EventRow } from '../model/vetting.ts';
import type { User } from '../../../shared/user.ts';
import { runEventAction } from '../vetting/action.ts';
import { mergeAllRecords } from '../vetting/merges.ts';
import { applyDecisions, type Decisions } from '../vetting/rules/decisions.ts';
import { areKnownToDiffer } from '../vetting/rules/distinctness.ts';
import { hasSeries } from '../vetting/rules/occurrences.ts';
import type { EventRecord } from '../vetting/rules/record.ts';
import { createTownContextCache } from '../queries/context.ts';
import { getEventRows } from '../queries/lists.ts';
import { loadEventRecords } from '../queries/records.ts';
import { listSuggestedPairs } from '../queries/suggestions.ts';
import type { AppContext } from '../../../app-context.ts';

/** Unlike a likely duplicate, it must agree in the start and name the same building. */
function isProbablePair(a: EventRow, b: EventRow): boolean {
  const [roomA, roomB] = [getRoomKey(a.location), getRoomKey(b.location)];
  const [keyA, keyB] = [getNameKey(a.location ?? ''), getNameKey(b.location ?? '')];
  return (
    a.start === b.start &&
    a.state !== 'rejected' &&
    b.state !== 'rejected' &&
    areTitleKeysAlike(getNameKey(a.title), getNameKey(b.title)) &&
    keyA !== '' &&
    keyB !== '' &&
    (keyA.includes(keyB) || keyB.includes(keyA)) &&
    (roomA === roomB || !roomA || !roomB)
  );
}

/** Lists the suggestions of every town if `townId` is undefined, the probable ones first. */
export function listDuplicateSuggestions(
  { db, clock }: AppContext,
  townId: number | undefined,
): DuplicateSuggestion[] {
  const pairs = listSuggestedPairs(db, townId, clock.now());
  const rows = new Map(getEventRows(db, [...new Set(pairs.flat())], clock.now()).map((row) => [row.id, row]));
  const groups = Map.groupBy(pairs, (pair) =>
    pair
      .map((id) => rows.get(id)!.rowId)
      .sort((a, b) => a - b)
      .join(),
  );
  const suggestions = [...groups.values()].map((group): DuplicateSuggestion => {
    const dates = group.map(([id, otherId]) => [rows.get(id)!, rows.get(otherId)!] as const);
    const isProbable = dates.every(
      ([a, b]) => isProbablePair(a, b) && a.suggestedIds.length === 1 && b.suggestedIds.length === 1,
    );
    return { events: [...dates[0]!], pairs: group, isProbable };
  });
  return suggestions.sort((a, b) => Number(b.isProbable) - Number(a.isProbable));
}

const getVerdict = ({ members }: EventRecord): string | undefined => members[0].decision.verdict;

/** A second published date would lose its UID in a series that an earlier pair has made part of a single event. */
const wouldLoseUid = (merged: EventRecord, other: EventRecord): boolean =>
  hasSeries(merged) &&
  !merged.members[0].listing?.series &&
  getVerdict(merged) === 'approved' &&
  getVerdict(other) === 'approved';

/** Merges each of `pairs` that is still suggested, as one undo action. A pending event joins one that has a verdict. */
export function acceptDuplicateSuggestions(
  context: AppContext,
  user: User,
  pairs: [number, number][],
): BulkMerge {
  const { db } = context;
  let mergedCount = 0;
  const action = runEventAction(context, user, (attribution) => {
    const getContext = createTownContextCache(db);
    const suggested = new Set(listSuggestedPairs(db, undefined, attribution.at).map(String));
    const validPairs = pairs.filter((pair) => suggested.has(String(pair.toSorted((a, b) => a - b))));
    const originals = new Map(loadEventRecords(db, validPairs.flat()).map((record) => [record.id, record]));
    const current = new Map(originals);
    const decisions: Decisions = new Map();
    for (const [id, otherId] of validPairs) {
      const [a, b] = [current.get(id)!, current.get(otherId)!];
      const eventContext = getContext(a.townId);
      const isChained = a !== originals.get(id) || b !== originals.get(otherId);
      if (a !== b) {
        if (
          isChained &&
          (areKnownToDiffer(a, b, eventContext.town.timeZone) || wouldLoseUid(a, b) || wouldLoseUid(b, a))
        )
          continue;
        const merged = mergeAllRecords(
          getVerdict(b) && !getVerdict(a) ? [b, a] : [a, b],
          attribution,
          eventContext,
        );
        const [head, joining] = merged.get(a.id)?.merged ? [b, a] : [a, b];
        const record = applyDecisions({ ...head, members: [...head.members, ...joining.members] }, merged);
        for (const member of record.members) current.set(member.id, record);
        for (const entry of merged) decisions.set(...entry);
      }
      mergedCount++;
    }
    return decisions;
  });
  return { ...action, skippedCount: pairs.length - mergedCount };
}
