import type { ScheduleEntry, SourceDateTime, RepeatingEntry, ScheduleSlot } from '../../model/events.ts';
import type { EventDetails, EventStatus } from '../../../modules/events/model/event.ts';
import { ProblemError } from '../../../shared/problem.ts';
import { DAY, HOUR, MINUTE } from '../../../shared/units.ts';
import { formatLocalDate, isTimeZone, floorToDay } from '../../../shared/time-zones.ts';
import type { JsonLdNode } from '../../json-ld.ts';
import { parseDuration } from '../duration.ts';
import {
  parseClockTime,
  isNode,
  toValueList,
  parseDateTimeValue,
  getTextValue,
  getTextValues,
  type NodeResolver,
} from './values.ts';

const FREQUENCIES = new Map([
  ['D', 'DAILY'],
  ['W', 'WEEKLY'],
  ['M', 'MONTHLY'],
  ['Y', 'YEARLY'],
]);
/** The start date for a schedule without `startDate`. */
const DEFAULT_START_DATE = Date.UTC(2020, 0, 6);

function parseEventStatus(event: JsonLdNode): EventStatus {
  const status = getTextValue(event['eventStatus']) ?? '';
  if (/cancell?ed$/i.test(status)) return 'cancelled';
  return /postponed$/i.test(status) ? 'postponed' : 'scheduled';
}

/** A date-only `endDate` is inclusive. With a timed start it is ignored, unless the event lasts several days. */
export function normalizeEnd(start: SourceDateTime, end: SourceDateTime | null): SourceDateTime | null {
  if (!end?.allDay) return end;
  const isSingleDay = !start.allDay && end.wall <= floorToDay(start.wall + 6 * HOUR);
  return isSingleDay ? null : { wall: end.wall + DAY, zone: start.zone, allDay: start.allDay };
}

function parseSlot(event: JsonLdNode, timeZone: string): ScheduleSlot {
  const start = parseDateTimeValue(event['startDate'], timeZone);
  if (!start) throw new ProblemError(getTextValue(event['startDate']) ? 'eventBadStart' : 'eventNoStart');
  const end = normalizeEnd(start, parseDateTimeValue(event['endDate'], timeZone));
  return { start, end: end ?? parseDuration(getTextValue(event['duration']) ?? '') };
}

function parseTimeOfDayMs(value: unknown): number | null {
  const time = parseClockTime(value);
  return time === null ? null : Number(time.slice(0, 2)) * HOUR + Number(time.slice(3)) * MINUTE;
}

/** Converts a schema.org Schedule to an RRULE. Returns null if it describes a single day. */
function buildRecurrenceRule(schedule: JsonLdNode, first: number, last: number | null): string | null {
  const weeks = getTextValues(schedule['byMonthWeek']);
  const days = getTextValues(schedule['byDay']).flatMap((day) => {
    const [, nth, name] = /(?:^|[/:])([+-]?\d)?(mo|tu|we|th|fr|sa|su)[a-z]*$/i.exec(day) ?? [];
    return name ? (nth || weeks.length === 0 ? [nth ?? ''] : weeks).map((week) => week + name) : [];
  });
  const rawFrequency = getTextValue(schedule['repeatFrequency'])?.toUpperCase() ?? '';
  const [, interval = '1', unit] = /^P(\d+)([DWMY])$/.exec(rawFrequency) ?? [];
  const declaredName = [...FREQUENCIES.values()].find((frequency) => frequency === rawFrequency);
  if (rawFrequency && !unit && !declaredName) throw new ProblemError('eventBadRule');
  const isMonthly = days.some((day) => /\d/.test(day)) || getTextValue(schedule['byMonthDay']) !== null;
  const impliedFrequency = isMonthly
    ? 'MONTHLY'
    : days.length > 0
      ? 'WEEKLY'
      : last !== null && last > first
        ? 'DAILY'
        : null;
  const explicitFrequency = FREQUENCIES.get(unit ?? '') ?? declaredName;
  const frequency =
    isMonthly && explicitFrequency !== 'YEARLY' ? 'MONTHLY' : (explicitFrequency ?? impliedFrequency);
  if (!frequency) return null;
  const parts = {
    FREQ: frequency,
    INTERVAL: interval,
    BYDAY: days.join(),
    BYMONTH: getTextValues(schedule['byMonth']).join(),
    BYMONTHDAY: getTextValues(schedule['byMonthDay']).join(),
    COUNT: getTextValue(schedule['repeatCount']) ?? '',
    UNTIL: last === null ? '' : formatLocalDate(last).replaceAll('-', ''),
  };
  return Object.entries(parts)
    .map((part) => part.join('='))
    .join(';');
}

function parseScheduleEntry(
  schedule: JsonLdNode,
  event: JsonLdNode,
  timeZone: string,
): Omit<RepeatingEntry, 'status' | 'details'> {
  const declaredName = getTextValue(schedule['scheduleTimezone']);
  const zone = declaredName && isTimeZone(declaredName) ? declaredName : timeZone;
  const first = parseDateTimeValue(schedule['startDate'] ?? event['startDate'], zone);
  const last = parseDateTimeValue(
    schedule['endDate'] ?? (schedule['startDate'] ? null : event['endDate']),
    zone,
  );
  const day = floorToDay(first?.wall ?? DEFAULT_START_DATE);
  const startTime =
    parseTimeOfDayMs(schedule['startTime']) ?? (first && !first.allDay ? first.wall - day : null);
  const endTime = parseTimeOfDayMs(schedule['endTime']);
  const rule = buildRecurrenceRule(schedule, day, last && floorToDay(last.wall));
  if (!first && !rule) throw new ProblemError('eventNoStart');

  const start = { wall: day + (startTime ?? 0), zone, allDay: startTime === null };
  const end =
    startTime === null || endTime === null
      ? parseDuration(getTextValue(schedule['duration'] ?? event['duration']) ?? '')
      : { ...start, wall: day + endTime + (endTime < startTime ? DAY : 0) };
  const excluded = toValueList(schedule['exceptDate']).flatMap(
    (date) => parseDateTimeValue(date, zone) ?? [],
  );
  return { start, end, rules: rule ? [rule] : [], anchorOnly: rule !== null, added: [], excluded };
}

/** Parses the times of a schema.org event: one entry per `eventSchedule`, or else one for its start and end. */
export function parseEventEntries(
  event: JsonLdNode,
  details: EventDetails,
  timeZone: string,
  resolve: NodeResolver,
): RepeatingEntry[] {
  const shared: Pick<ScheduleEntry, 'status' | 'details'> = { status: parseEventStatus(event), details };
  const schedules = toValueList(event['eventSchedule']).filter(isNode).map(resolve);
  if (schedules.length === 0)
    return [{ ...parseSlot(event, timeZone), ...shared, rules: [], added: [], excluded: [] }];
  return schedules.map((schedule) => ({ ...parseScheduleEntry(schedule, event, timeZone), ...shared }));
}
