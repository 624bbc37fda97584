import {
  EVENT_LIMITS,
  type EventsOptions,
  type EventParseResult,
  type ImportedDate,
  type ParsedEvent,
  type Schedule,
} from '../model/events.ts';
import {
  formatDateInZone,
  diffEventDetails,
  getEventEnd,
  type EventDetails,
  type SkippedEvent,
} from '../../modules/events/model/event.ts';
import { ProblemError } from '../../shared/problem.ts';
import { getUtcOffset } from '../../shared/time-zones.ts';
import { ZoneConverter } from './zone-converter.ts';
import { ScheduleExpander, type ExpansionOptions, type Occurrence } from './occurrences.ts';
import { estimateRuleCost, parseRule } from './rules.ts';

/** Maximum total rule cost per import: 6,000 weekly rules, or 250 hourly ones. */
const RULE_BUDGET = 6000;
/** Limits per event: `MAX_RULES` on its rules, `MAX_PAIRS` on its entries multiplied by its overrides. */
const MAX_RULES = 100;
const MAX_PAIRS = 200_000;

export interface EventDefinition {
  uid: string | null;
  hasStableUid?: boolean;
  schedule: Schedule;
  /** True for pages, where a UTC time is usually a mislabelled local time. In a calendar, UTC is the usual notation. */
  isUtcSuspect: boolean;
  layout?: ParsedEvent['layout'];
}

type KeyedOccurrence = [key: string, Occurrence];

function isSeries({ entries, overrides }: Schedule): boolean {
  const isRecurring = entries.some((entry) => entry.rules.length > 0 || entry.added.length > 0);
  return isRecurring || entries.length !== 1 || overrides.length > 0;
}

/**
 * A date's key is its day, plus an ordinal for further dates on that day, so the key survives a change of the time of
 * day.
 */
function assignDateKeys(occurrences: Occurrence[], timeZone: string): KeyedOccurrence[] {
  const counts = new Map<string, number>();
  return occurrences
    .sort((a, b) => a.origin - b.origin)
    .map((occurrence) => {
      const day = formatDateInZone(occurrence.origin, timeZone);
      const count = (counts.get(day) ?? 0) + 1;
      counts.set(day, count);
      return [count === 1 ? day : `${day}.${count}`, occurrence];
    });
}

function toImportedDate(
  key: string,
  occurrence: Occurrence,
  details: EventDetails,
  timeZone: string,
): ImportedDate {
  const { start, end, allDay, entry, offset, floating } = occurrence;
  const date: ImportedDate = { key, start, end, allDay, status: entry.status };
  const detailOverrides = entry.details === details ? undefined : diffEventDetails(details, entry.details);
  if (detailOverrides) date.details = detailOverrides;
  if (!allDay && offset !== getUtcOffset(start, timeZone)) date.offset = offset;
  if (!allDay && floating) date.floating = true;
  return date;
}

function expandEvent(
  { uid, hasStableUid, schedule, isUtcSuspect, layout }: EventDefinition,
  expansion: ExpansionOptions,
): ParsedEvent | null {
  const { from, to = Infinity, limit, timeZone } = expansion;
  const occurrences = new ScheduleExpander(schedule, expansion);
  const series = isSeries(schedule);
  const occurrenceList = occurrences.listOccurrences();
  const inRange = (
    series
      ? assignDateKeys(occurrenceList, timeZone)
      : occurrenceList.map((each): KeyedOccurrence => ['', each])
  ).filter(([, each]) => getEventEnd(each) > from && each.start < to);
  const isRuleGenerated = ({ entry }: Occurrence): boolean =>
    'rules' in entry || ('andFuture' in entry && !!entry.andFuture);
  const included = inRange
    .filter(
      ([, each]) =>
        !each.excluded && (each.start < (occurrences.cutAt ?? Infinity) || !isRuleGenerated(each)),
    )
    .sort(([, a], [, b]) => a.start - b.start);
  const { details, image } = schedule.entries[0] ?? schedule.overrides[0] ?? {};
  if (!details || included.length === 0) return null;

  const hasRules = schedule.entries.some((entry) => entry.rules.length > 0);
  const count = hasRules ? limit : EVENT_LIMITS.datesPerSeries;
  const cutAt = Math.min(included[count]?.[1].start ?? Infinity, occurrences.cutAt ?? Infinity);
  const dates = included.slice(0, count).map(([key, each]) => toImportedDate(key, each, details, timeZone));
  return {
    uid,
    hasStableUid,
    details,
    ...(image && { image }),
    series,
    dates,
    cutAt: cutAt === Infinity ? null : cutAt,
    oddOffset: dates.some(({ offset }) => offset !== undefined && (offset !== 0 || isUtcSuspect)),
    ...(layout && { layout }),
    excluded: inRange.filter(([, each]) => each.excluded).map(([key]) => key),
    schedule: cutAt === Infinity ? null : schedule,
  };
}

/** Converts a `ProblemError` to a skipped event. Rethrows any other error. */
export function toSkippedEvent(
  error: unknown,
  uid: string | null,
  title: string | null | undefined,
): SkippedEvent {
  if (!(error instanceof ProblemError)) throw error;
  return { uid, title: title || null, problem: error.problem };
}

/** Expands each definition into its dates. One that cannot be expanded is skipped without affecting the others. */
export function expandEvents(
  definitions: EventDefinition[],
  timeZone: string,
  { from = -Infinity, to, datesPerRead = EVENT_LIMITS.datesPerRead }: Omit<EventsOptions, 'country'>,
): Pick<EventParseResult, 'events' | 'skipped' | 'past'> {
  const listRules = ({ schedule }: EventDefinition): string[] =>
    schedule.entries.flatMap((entry) => entry.rules.concat(entry.exclusionRules ?? []));
  // Rules that ended before the year of `from`, which long-running calendars accumulate, are not counted against the
  // limits.
  const year = from === -Infinity ? 0 : new Date(from).getUTCFullYear();
  const isActive = (rule: string): boolean => Number(/UNTIL=(\d{4})/i.exec(rule)?.[1] ?? year) >= year;
  const datesPerRule = Math.floor(
    datesPerRead / (definitions.flatMap(listRules).filter(isActive).length || 1),
  );
  const limit = Math.min(EVENT_LIMITS.datesPerSeries, Math.max(EVENT_LIMITS.minDatesPerSeries, datesPerRule));
  const expansion: ExpansionOptions = { timeZone, from, to, limit, zoneConverter: new ZoneConverter() };

  const events: ParsedEvent[] = [];
  const skipped: SkippedEvent[] = [];
  let budget = RULE_BUDGET;
  for (const each of definitions) {
    try {
      const { entries, overrides } = each.schedule;
      const rules = listRules(each);
      const cost = rules.filter(isActive).reduce((sum, rule) => sum + estimateRuleCost(parseRule(rule)), 0);
      if (cost > budget) throw new ProblemError('eventTooManyRules');
      if (rules.length > MAX_RULES || entries.length * overrides.length > MAX_PAIRS) {
        throw new ProblemError('eventDenseRule');
      }
      budget -= cost;
      const event = expandEvent(each, expansion);
      if (event) events.push(event);
    } catch (error) {
      skipped.push(toSkippedEvent(error, each.uid, each.schedule.entries[0]?.details.title));
    }
  }
  return { events, skipped, past: definitions.length - events.length - skipped.length };
}
