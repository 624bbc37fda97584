import {
  DETAIL_FIELDS,
  type DetailField,
  type EventFields,
  type EventStatus,
  type When,
} from '../../../src-main/modules/events/model/event.ts';
import { parseWhenDraft, type WhenDraft } from '../../../src-main/modules/events/model/when-draft.ts';
import { DAY } from '../../../src-main/shared/units.ts';
import { formatLocalDate, toLocalTime } from '../../../src-main/shared/time-zones.ts';

export type Draft = Record<DetailField, string> & WhenDraft & { status: EventStatus };

export const EMPTY_DRAFT: Draft = {
  ...(Object.fromEntries(DETAIL_FIELDS.map((field) => [field, ''])) as Record<DetailField, string>),
  date: '',
  time: '',
  endDate: '',
  endTime: '',
  status: 'scheduled',
};

function toWhenDraft({ start, end, allDay }: When, zone: string): WhenDraft {
  const clock = (localTime: number): string => new Date(localTime).toISOString().slice(11, 16);
  const from = toLocalTime(start, zone);
  const to = end === null || end === start ? null : toLocalTime(allDay ? end - 1 : end, zone);
  return {
    date: formatLocalDate(from),
    time: allDay ? '' : clock(from),
    endDate: to !== null && to - from >= DAY ? formatLocalDate(to) : '',
    endTime: to === null || allDay ? '' : clock(to),
  };
}

export function toEventDraft(eventFields: EventFields, zone: string): Draft {
  const details = Object.fromEntries(DETAIL_FIELDS.map((field) => [field, eventFields[field] ?? '']));
  return { ...EMPTY_DRAFT, ...details, ...toWhenDraft(eventFields.when, zone), status: eventFields.status };
}

/** Returns only the fields that differ from `initial`, so that the others keep following the source. */
export function getDraftChanges(draft: Draft, initial: Draft, zone: string): Partial<EventFields> {
  const changedFields = DETAIL_FIELDS.filter((field) => draft[field].trim() !== initial[field].trim());
  const when = parseWhenDraft(draft, zone);
  return {
    ...Object.fromEntries(changedFields.map((field) => [field, draft[field].trim() || null])),
    ...(draft.status !== initial.status && { status: draft.status }),
    ...(when && JSON.stringify(when) !== JSON.stringify(parseWhenDraft(initial, zone)) && { when }),
  };
}

/** Moves the end of `draft` so that it has the duration of `initial`. An incomplete start leaves it as it is. */
export function keepDuration(draft: Draft, initial: Draft): Draft {
  // Local times are exact in UTC, which has no daylight saving time.
  const original = parseWhenDraft(initial, 'UTC');
  const start = parseWhenDraft({ ...draft, endDate: '', endTime: '' }, 'UTC');
  if (!original?.end || !start || start.allDay !== original.allDay) return draft;
  const { endDate, endTime } = toWhenDraft(
    { ...start, end: start.start + original.end - original.start },
    'UTC',
  );
  return { ...draft, endDate, endTime };
}
