import {
  formatDateInZone,
  DETAIL_FIELDS,
  EVENT_FIELDS,
  type EventDetails,
  type EventField,
  type When,
} from '../../model/event.ts';
import { getNameKey } from '../../model/names.ts';
import type { EventEdit } from '../../model/vetting.ts';
import { hashToKey } from '../../../../shared/hash-keys.ts';
import { HOUR } from '../../../../shared/units.ts';
import { composeEventStage, type ComposedEvent, type Occurrence } from './compose.ts';
import { applyDecisions, omitKeys, type Decisions } from './decisions.ts';
import { applyEventEdit } from './editing.ts';
import type { Attribution, EventRecord, TownContext } from './record.ts';
import { applyWhenEdit, toLocalWhen } from './when-parts.ts';

// Repeats are single events that one source lists under one title and place. Each stays an event, with its own
// decision and UID. Lists show those in the same state as one row, and an action on the row is applied to each.

const ORGANIZER_LINE =
  /^(?:hosted by|organi[sz]ed by|organi[sz]er|veranstalter(?:in)?|veranstaltet von|organisateur|organisée? par|organiza(?:do por|dor)?)\s?:(.+)/im;

/** Two clubs may each hold a "Bake Sale" in one lobby. Returns an empty string if `description` names no organizer. */
export function getOrganizerKey(description: string | null | undefined): string {
  return getNameKey(description?.match(ORGANIZER_LINE)?.[1] ?? '');
}

/**
 * Returns the key that repeats share, or null for a series or a manually entered event. It ignores edits, so that an
 * edited date stays in its row. A merged event takes the key of its oldest source, whichever member is the head.
 */
export function getRepeatKey({ series, versions }: ComposedEvent, context: TownContext): number | null {
  const [oldest] = versions
    .flatMap(({ source, details, listing }) => (source ? { source, details, listing } : []))
    .sort((a, b) => a.source.id - b.source.id);
  if (series || !oldest) return null;
  const { source, details, listing } = oldest;
  const location = details.location ?? source.defaultVenue ?? '';
  const locationKey = context.findVenue(location)?.id ?? getNameKey(location);
  return hashToKey(
    JSON.stringify([
      source.id,
      getNameKey(details.title),
      locationKey,
      getOrganizerKey(listing.details.description),
    ]),
  );
}

/** Replaces the URL of the date's own page, which its text may also quote, with that page's origin. */
export function maskOwnUrl(details: EventDetails): EventDetails {
  const { url } = details;
  const origin = url && new URL(url).origin;
  const mask = (text: string | null): string | null =>
    url && origin && text ? text.replaceAll(url, origin) : text;
  return Object.fromEntries(DETAIL_FIELDS.map((field) => [field, mask(details[field])])) as EventDetails;
}

/** Returns the time of day and duration of `when` on the day of `date`. */
export function moveToDay(when: When, date: When, zone: string): When {
  return applyWhenEdit(date, { value: when, userId: null, at: 0 }, true, zone);
}

/**
 * Applies `edit`, which was made on the form of `shown`, to each of `records`. As in a series, another date keeps its
 * exceptions, and a time of day of its own. A new day applies to `shown` alone.
 */
export function editRepeats(
  shown: EventRecord,
  records: EventRecord[],
  { set = {}, revert = [] }: Pick<EventEdit, 'set' | 'revert'>,
  attribution: Attribution,
  context: TownContext,
): Decisions {
  const zone = context.town.timeZone;
  const getDate = (record: EventRecord): Occurrence =>
    composeEventStage(record, context, 'current')!.dates[0]!;
  const getSourceTime = ({ source }: Occurrence): number | null => toLocalWhen(source.facts.when, zone).time;
  const shownDate = getDate(shown);
  const movesDay =
    !!set.when && formatDateInZone(set.when.start, zone) !== formatDateInZone(shownDate.start, zone);

  function editRepeat(record: EventRecord): Decisions {
    const date = getDate(record);
    const isShown = record.id === shown.id;
    const exceptions = EVENT_FIELDS.filter((field) => !isShown && date.edits[field]?.isException);
    const keepsTime: EventField[] =
      movesDay || getSourceTime(date) !== getSourceTime(shownDate) ? ['when'] : [];
    const moved = { ...set, when: set.when && moveToDay(set.when, date, zone) };
    const edit = {
      set: omitKeys(moved, ...exceptions, ...keepsTime),
      revert: revert.filter((field) => !exceptions.includes(field)),
    };
    const decisions = applyEventEdit(record, edit, attribution, context);
    if (!isShown || !movesDay) return decisions;
    const exception = { ...attribution, isException: true };
    return applyEventEdit(applyDecisions(record, decisions), { set: { when: set.when } }, exception, context);
  }

  return new Map(records.flatMap((record) => [...editRepeat(record)]));
}

/** Pairs dates of two rows that are on one day and at most an hour apart, the closest first. Each is paired once. */
export function pairDates<Item extends When>(targets: Item[], others: Item[], zone: string): [Item, Item][] {
  const getDay = ({ start }: When): string => formatDateInZone(start, zone);
  const targetsByDay = Map.groupBy(targets, getDay);
  const getGapMs = ([a, b]: [Item, Item]): number =>
    a.allDay === b.allDay ? Math.abs(a.start - b.start) : HOUR;
  const paired = new Set<Item>();
  return others
    .flatMap((other) =>
      (targetsByDay.get(getDay(other)) ?? []).map((target): [Item, Item] => [target, other]),
    )
    .filter((pair) => getGapMs(pair) <= HOUR)
    .sort((a, b) => getGapMs(a) - getGapMs(b))
    .filter(([target, other]) => !paired.has(target) && !paired.has(other) && paired.add(target).add(other));
}
