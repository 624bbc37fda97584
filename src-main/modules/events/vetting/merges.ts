import { selectMergeTarget, type EventAction } from '../model/vetting.ts';
import { ProblemError } from '../../../shared/problem.ts';
import type { User } from '../../../shared/user.ts';
import { applyDecisions, type Decisions } from './rules/decisions.ts';
import { markDistinct, mergeRecords, splitMembers } from './rules/merging.ts';
import { hasSeries } from './rules/occurrences.ts';
import type { Attribution, EventRecord, TownContext } from './rules/record.ts';
import { pairDates } from './rules/repeats.ts';
import type { Db } from '../../../platform/database/connection.ts';
import { loadTownContext } from '../queries/context.ts';
import { getEventRows } from '../queries/lists.ts';
import { getVisibleEventRecord, getVisibleEventRecords, loadEventRecords } from '../queries/records.ts';
import { loadRepeatRows, type RepeatRow } from '../queries/repeats.ts';
import type { AppContext } from '../../../app-context.ts';
import { runEventAction } from './action.ts';

const getVerdict = ({ members }: EventRecord): 'approved' | 'rejected' | undefined =>
  members[0].decision.verdict;

/** Merges `records` into the first. An approved one is the head instead, so that its published dates keep their UIDs. */
export function mergeAllRecords(
  records: EventRecord[],
  attribution: Attribution,
  context: TownContext,
): Decisions {
  const head = selectMergeTarget(records[0]!, records, getVerdict);
  const merged = records
    .filter((record) => record !== head)
    .reduce((event, other) => {
      const members: EventRecord['members'] = [...event.members, ...other.members];
      return applyDecisions({ ...event, members }, mergeRecords(event, other, attribution, context));
    }, head);
  return new Map(merged.members.map(({ id, decision }) => [id, decision]));
}

/** A series takes in every date of the rows. Published repeats cannot join an unpublished one: they would lose their UIDs. */
function addRowDates(db: Db, named: EventRecord[], rows: Map<number, RepeatRow>): EventRecord[] {
  const namedIds = new Set(named.map(({ id }) => id));
  const dateIds = named.flatMap(({ id }) => rows.get(id)?.currentDates.map((date) => date.id) ?? []);
  const repeats = loadEventRecords(db, dateIds).filter(({ id }) => !namedIds.has(id));
  const isPublished = (record: EventRecord): boolean => getVerdict(record) === 'approved';
  if (repeats.some(isPublished) && !named.filter(hasSeries).some(isPublished))
    throw new ProblemError('eventMergePublishedRepeats');
  return named.toSorted((a, b) => Number(hasSeries(b)) - Number(hasSeries(a))).concat(repeats);
}

/** Splits a merge into groups that each become one event. Rows of repeats merge date by date. */
function listMergeGroups(db: Db, named: EventRecord[], now: number, zone: string): EventRecord[][] {
  const ids = named.map(({ id }) => id);
  const rows = loadRepeatRows(db, ids, now);
  const namedRows = ids.map((id) => rows.get(id));
  if (new Set(namedRows).size === 1 || namedRows.every((row) => (row?.dates.length ?? 1) === 1))
    return [named];
  if (named.some(hasSeries)) return [addRowDates(db, named, rows)];

  const datesByRow = new Map(
    getEventRows(db, ids, now).map((row) => [row.rowId, rows.get(row.id)?.dates ?? [row]]),
  );
  const [targets = [], ...others] = [...datesByRow.values()];
  const pairs = others.flatMap((dates) => {
    const paired = pairDates<(typeof dates)[number]>(targets, dates, zone);
    if (paired.length === 0) throw new ProblemError('eventMergeNoCommonDate');
    return paired;
  });
  return [...Map.groupBy(pairs, ([target]) => target.id)].map(([targetId, group]) =>
    [targetId, ...group.map(([, other]) => other.id)].map((id) => getVisibleEventRecord(db, id)),
  );
}

export function mergeEvents(context: AppContext, user: User, ids: number[], into: number): EventAction {
  const { db } = context;
  return runEventAction(context, user, (attribution) => {
    const target = getVisibleEventRecord(db, into);
    const records = [target, ...getVisibleEventRecords(db, ids).filter(({ id }) => id !== target.id)];
    if (records.length < 2 || records.some(({ townId }) => townId !== target.townId))
      throw new ProblemError('eventMergeTowns');
    const eventContext = loadTownContext(db, target.townId);
    const groups = listMergeGroups(db, records, attribution.at, eventContext.town.timeZone);
    return new Map(groups.flatMap((group) => [...mergeAllRecords(group, attribution, eventContext)]));
  });
}

export function unmergeEvent(context: AppContext, user: User, memberId: number): EventAction {
  return runEventAction(context, user, () =>
    splitMembers(getVisibleEventRecord(context.db, memberId), memberId),
  );
}

/** Also dismisses the suggestions between the other dates of the two rows. */
export function markEventsDistinct(
  context: AppContext,
  user: User,
  id: number,
  otherId: number,
): EventAction {
  const { db } = context;
  return runEventAction(context, user, ({ at }) => {
    const rows = loadRepeatRows(db, [id, otherId], at);
    const getRowId = (each: number): number => rows.get(each)?.id ?? each;
    const suggestedPairs = (rows.get(id)?.dates ?? getEventRows(db, [id], at)).flatMap((date) =>
      date.suggestedIds.filter((each) => getRowId(each) === getRowId(otherId)).map((each) => [date.id, each]),
    );
    const decisions: Decisions = new Map();
    for (const pair of suggestedPairs.length > 0 ? suggestedPairs : [[id, otherId]]) {
      const [one, other] = pair.map((each) => getVisibleEventRecord(db, each).members[0]);
      markDistinct(one!, other!, decisions);
    }
    return decisions;
  });
}
