import { isDeepStrictEqual } from 'node:util';
import { EVENT_FIELDS, getEventEnd, type EventFields, type EventWarning } from '../../model/event.ts';
import { DAY } from '../../../../shared/units.ts';
import { composeEventStage, resolveEvent, type Occurrence } from './compose.ts';
import { addVerdict, applyDecisions, omitKeys, type Decisions } from './decisions.ts';
import { applyEventEdit } from './editing.ts';
import { hasEdits, listEditedFields } from './edits.ts';
import type { Attribution, Decision, Edit, Edits, EventRecord, TownContext } from './record.ts';
import { maskOwnUrl, moveToDay } from './repeats.ts';
import { listEventWarnings } from './warnings.ts';
import { toLocalWhen } from './when-parts.ts';

// A new date of a repeat inherits the verdict, snooze and edits of its models: the decided dates that differ from it
// only in the day. If there is none, or they disagree, it waits for review.

/** After a longer break, the same text is more likely a new season or next year's edition. */
const MAX_BREAK_MS = 92 * DAY;

interface ResolvedRepeat {
  record: EventRecord;
  date: Occurrence;
  /** The source values that were approved, else the current ones. */
  values: EventFields;
  /** The source's own category labels, at the same stage as `values`. */
  labels: string | null;
  warnings: EventWarning[];
}

function toResolvedRepeat(record: EventRecord, context: TownContext): ResolvedRepeat {
  const { current, approved } = resolveEvent(record, context)!;
  const date = current.dates[0]!;
  const warnings = listEventWarnings(current, context.town.timeZone);
  const labels = (approved?.shared ?? date.source).owners.title.version.details.category;
  return { record, date, values: date.approved ?? date.source.facts, labels, warnings };
}

function isUndecided(record: EventRecord): boolean {
  const { verdict, decided } = record.members[0].decision;
  return !verdict && !decided && !hasEdits(record);
}

function isInheritanceModel({ record, warnings }: ResolvedRepeat): boolean {
  const { decided } = record.members[0].decision;
  // A rule's verdict never passes on, as the rule checks each new date itself. An editor's edits of its dates do.
  if (decided?.ruleId !== undefined && !hasEdits(record)) return false;
  return !isUndecided(record) && !decided?.isException && !warnings.includes('missing');
}

/** Covers every value but the day and the date's own page. Labels replace the category, which the classifier may change. */
function serializeContent({ values, labels }: ResolvedRepeat, zone: string): string {
  const { time, end } = toLocalWhen(values.when, zone);
  return JSON.stringify([time, end, values.status, maskOwnUrl({ ...values, category: labels })]);
}

/** Whether `url` is the page that `modelUrls` share, or is to its date what each of them is to its own. */
function isExpectedUrl(url: string | null, modelUrls: (string | null)[]): boolean {
  if (modelUrls.includes(url)) return true;
  if (modelUrls.length > 1 && new Set(modelUrls).size === 1) return false;
  const maskIds = (each: string | null): string | undefined => each?.replace(/[a-z\d]*\d[a-z\d]*/gi, '0');
  const patterns = new Set(modelUrls.map(maskIds));
  return patterns.size > 1 || patterns.has(maskIds(url));
}

/** The upcoming ones of `models`, else the latest, unless it ended long before `heir`. */
function selectCurrentModels(models: ResolvedRepeat[], heir: ResolvedRepeat, now: number): ResolvedRepeat[] {
  const upcoming = models.filter(({ date }) => getEventEnd(date) > now);
  if (upcoming.length > 0) return upcoming;
  const recent = models.filter(({ date }) => getEventEnd(date) > heir.date.start - MAX_BREAK_MS);
  return recent.sort((a, b) => a.date.start - b.date.start).slice(-1);
}

const toInherited = ({ userId, at }: Attribution): Attribution => ({ userId, at, isInherited: true });

/** Returns the edits that `models` have apart from exceptions, or null if they differ or suit no other day. */
function findSharedEdits(models: ResolvedRepeat[], heir: ResolvedRepeat, zone: string): Edits | null {
  const shared: Partial<Record<keyof Edits, Edit>> = {};
  for (const field of EVENT_FIELDS) {
    const edits = models
      .filter(({ date }) => !date.edits[field]?.isException)
      .map(({ date }): Edit | undefined => {
        const edit = date.edits[field];
        return edit && field === 'when' ? { ...edit, value: moveToDay(date, heir.date, zone) } : edit;
      });
    const [first] = edits;
    if (edits.some((edit) => !isDeepStrictEqual(edit?.value, first?.value))) return null;
    if (first && (field === 'status' || first.parts?.includes('day'))) return null;
    if (first) shared[field] = first;
  }
  return shared as Edits;
}

function inheritFromModels(
  heir: ResolvedRepeat,
  models: ResolvedRepeat[],
  now: number,
  context: TownContext,
): Decisions {
  const zone = context.town.timeZone;
  const decisions = models
    .map(({ record }) => record.members[0].decision)
    .filter(({ decided }) => decided?.ruleId === undefined);
  const [{ verdict, decided, category, snoozedUntil = 0 } = {}] = decisions;
  const edits = findSharedEdits(models, heir, zone);
  if (!edits || decisions.some((decision) => decision.verdict !== verdict)) return new Map();

  let { record } = heir;
  for (const field of listEditedFields(edits)) {
    const edit = { set: { [field]: edits[field]!.value } };
    record = applyDecisions(record, applyEventEdit(record, edit, toInherited(edits[field]!), context));
  }
  const warnings = listEventWarnings(composeEventStage(record, context, 'current')!, zone);
  const isAccepted = (warning: EventWarning): boolean =>
    models.some((each) => each.warnings.includes(warning));
  if (!warnings.every(isAccepted)) return new Map();
  const attribution = toInherited(decided ?? { userId: null, at: now });
  const applyVerdict = (form: Parameters<typeof addVerdict>[1]): void => {
    record = applyDecisions(record, addVerdict(record, form, attribution, context));
  };
  if (verdict) applyVerdict({ verdict: verdict === 'approved' ? 'approve' : 'reject' });
  if (category)
    record = applyDecisions(record, new Map([[record.id, { ...record.members[0].decision, category }]]));
  if (snoozedUntil > now) applyVerdict({ verdict: 'snooze', until: snoozedUntil });
  return new Map(record === heir.record ? [] : record.members.map(({ id, decision }) => [id, decision]));
}

/** Returns the decisions that the events `heirIds` inherit. `repeats` are all events with their repeat key. */
export function inheritDecisions(
  repeats: EventRecord[],
  heirIds: Set<number>,
  now: number,
  context: TownContext,
): Decisions {
  const dates = repeats.map((record) => toResolvedRepeat(record, context));
  const groups = Map.groupBy(dates, (date) => serializeContent(date, context.town.timeZone));
  return new Map(
    [...groups.values()].flatMap((group) => {
      const models = group.filter(isInheritanceModel);
      const modelUrls = models.map(({ values }) => values.url);
      return group
        .filter(({ record }) => heirIds.has(record.id) && isUndecided(record))
        .filter(({ values }) => isExpectedUrl(values.url, modelUrls))
        .flatMap((heir) => [
          ...inheritFromModels(heir, selectCurrentModels(models, heir, now), now, context),
        ]);
    }),
  );
}

const isInheritedFrom = (copy: Attribution | undefined, original: Attribution | undefined): boolean =>
  !!copy?.isInherited &&
  !!original &&
  !original.isException &&
  copy.at === original.at &&
  copy.userId === original.userId;

/** Returns `decision` without the edits that it inherited. */
export function omitInheritedEdits(decision: Decision): Decision {
  const { edits = {} } = decision;
  return {
    ...decision,
    edits: omitKeys(edits, ...listEditedFields(edits).filter((field) => edits[field]!.isInherited)),
  };
}

/** Removes the verdict and the inherited edits of `heir`, so that it may inherit again. */
function clearInheritance(heir: EventRecord, context: TownContext): Decisions {
  const decisions = addVerdict(heir, { verdict: 'reopen' }, { userId: null, at: 0 }, context);
  return decisions.set(heir.id, omitInheritedEdits(omitKeys(decisions.get(heir.id)!, 'decided')));
}

/**
 * Takes back from `heir` the town that it inherited from a move that is being undone, and with it a verdict that no
 * editor gave it. An event that an editor has approved in that town stays there.
 */
export function revokeInheritedTown(
  heir: EventRecord,
  { before, after }: { before: Decision; after: Decision },
  context: TownContext,
): Decisions {
  const isUndone = ({ town }: Decision): boolean =>
    isInheritedFrom(town, after.town) && town!.id === after.town!.id;
  const { decided, verdict } = heir.members[0].decision;
  const isAutomatic = !!decided?.isInherited || decided?.ruleId !== undefined;
  if (!heir.members.some(({ decision }) => isUndone(decision)) || (verdict === 'approved' && !isAutomatic))
    return new Map();
  const passesOn = before.town && !before.town.isException && before.town.ruleId === undefined;
  const town = passesOn ? { town: { ...before.town!, isInherited: true } } : {};
  const { members } = isAutomatic ? applyDecisions(heir, clearInheritance(heir, context)) : heir;
  return new Map(
    members.map(({ id, decision }) => [
      id,
      isUndone(decision) ? { ...omitKeys(decision, 'town'), ...town } : decision,
    ]),
  );
}

/**
 * Takes back from `heir` what it inherited from an action that is being undone. `before` and `after` are the decisions
 * of one of its repeats around that action. Returns an empty map if it inherited nothing from it.
 */
export function revokeInheritance(
  heir: EventRecord,
  { before, after }: { before: Decision; after: Decision },
  context: TownContext,
): Decisions {
  const { decided, verdict, edits = {} } = heir.members[0].decision;
  const getVerdictState = (each: Decision): unknown[] => [each.verdict, each.snoozedUntil, each.decided];
  if (
    isInheritedFrom(decided, after.decided) &&
    verdict === after.verdict &&
    !isDeepStrictEqual(getVerdictState(before), getVerdictState(after))
  ) {
    return clearInheritance(heir, context);
  }
  const undoneFields = listEditedFields(edits).filter(
    (field) =>
      isInheritedFrom(edits[field], after.edits?.[field]) &&
      !isDeepStrictEqual(before.edits?.[field], after.edits?.[field]),
  );
  if (undoneFields.length === 0) return new Map();
  const restored = undoneFields.flatMap((field) => {
    const edit = before.edits?.[field];
    return edit && !edit.isException
      ? [[field, { ...edit, base: edits[field]!.base, isInherited: true }]]
      : [];
  });
  const { decision } = heir.members[0];
  return new Map([
    [
      heir.id,
      { ...decision, edits: { ...omitKeys(edits, ...undoneFields), ...Object.fromEntries(restored) } },
    ],
  ]);
}
