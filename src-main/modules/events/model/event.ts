import type { InspectedEvent } from '../../../parsers/model/inspection.ts';
import type { Problem } from '../../../shared/problem.ts';
import { DAY, formatIsoInstant } from '../../../shared/units.ts';
import { formatLocalDate, toInstant, floorToDay, toLocalTime } from '../../../shared/time-zones.ts';

export const EVENT_STATUSES = ['scheduled', 'cancelled', 'postponed'] as const;
export type EventStatus = (typeof EVENT_STATUSES)[number];

/** Instants. An all-day event runs from one midnight in its town's zone to a later one, and always has an end. */
export interface When {
  start: number;
  /** Exclusive. */
  end: number | null;
  allDay: boolean;
}

export const DETAIL_FIELDS = [
  'title',
  'description',
  'location',
  'price',
  'category',
  'url',
  'doors',
  'practical',
] as const;
export type DetailField = (typeof DETAIL_FIELDS)[number];

/**
 * Plain text, with no e-mail address or phone number from a source (P8). `url` is the event's own page,
 * `doors` a clock time such as `19:30`, and `practical` a few lines on booking, age or access.
 */
export type EventDetails = Record<DetailField, string | null> & { title: string };

/** All editable fields of an event, or of one of its dates. */
export interface EventFields extends EventDetails {
  when: When;
  status: EventStatus;
}
export type EventField = keyof EventFields;
export const EVENT_FIELDS: readonly EventField[] = [...DETAIL_FIELDS, 'when', 'status'];

/** A span of time, the end exclusive. */
export interface Span {
  from: number;
  to: number;
}

export interface EventDate extends When {
  /**
   * Identifies the date within its series by the originally planned day; unchanged when the date moves. Empty outside a
   * series.
   */
  key: string;
  status: EventStatus;
  /** The fields in which this date differs from its series. */
  details?: Partial<EventDetails>;
}

/** A calendar or page entry that produced no event, with the reason. */
export interface SkippedEvent {
  uid: string | null;
  title: string | null;
  problem: Problem;
}

/** The events that a calendar or agenda page would import, shown before the source is created. */
export interface EventsPreview {
  title: string | null;
  timeZone: string;
  /** The soonest of `total` events, each at its next date. */
  events: (EventFields & { dateCount: number; warnings: EventWarning[]; fromLayout: boolean })[];
  total: number;
  skipped: SkippedEvent[];
  /** The number of ended events, which are not listed. */
  past: number;
  cutOff: boolean;
  /** True for the first page of an event API that has more. A preview fetches only the typed URL (P9). */
  hasMorePages?: boolean;
}

/**
 * `other-town`: it is published in one town and its location is in another, or in none.
 * `missing`: no source lists it any more. `no-link`: it has no URL and its source has no public page. `edit-outdated`:
 * an edit hides a newer source value. `times-differ`: its sources disagree. `series-cut`: it has more dates than are
 * stored.
 */
export type EventWarning =
  | 'no-time'
  | 'no-place'
  | 'other-town'
  | 'odd-offset'
  | 'cancelled-in-title'
  | 'missing'
  | 'edit-outdated'
  | 'no-link'
  | 'times-differ'
  | 'series-cut'
  | 'weekday-conflict';

/** A source's name and its link to the original, which is never a calendar URL (P23). */
export interface EventAttribution {
  /** Null for a manually entered event, whose `name` is empty unless the editor set one. */
  sourceId: number | null;
  name: string;
  url: string | null;
}

/** Returns the fields of `other` that differ from `base`, or undefined if there are none. */
export function diffEventDetails(base: EventDetails, other: EventDetails): Partial<EventDetails> | undefined {
  const fields = DETAIL_FIELDS.filter((field) => base[field] !== other[field]);
  return fields.length > 0 ? Object.fromEntries(fields.map((field) => [field, other[field]])) : undefined;
}

/** Returns the exclusive end. An event without `end` lasts 1 ms. */
export function getEventEnd({ start, end }: When): number {
  return end ?? start + 1;
}

export function overlapsSpan(when: When, { from, to }: Span): boolean {
  return when.start < to && getEventEnd(when) > from;
}

/** True for a long-running event such as an exhibition, which is listed once instead of under each day. */
export function isLongRunning(when: When): boolean {
  return getEventEnd(when) - when.start > 3.5 * DAY;
}

/** Returns the instant at which the day containing `instant` begins in `zone`. */
export function getDayStartInstant(instant: number, zone: string): number {
  return toInstant(floorToDay(toLocalTime(instant, zone)), zone);
}

export function formatDateInZone(instant: number, zone: string): string {
  return formatLocalDate(toLocalTime(instant, zone));
}

/** Serializes start and end as ISO 8601: dates for an all-day event, else UTC instants. */
export function serializeWhen(
  { start, end, allDay }: When,
  zone: string,
): { start: string; end: string | null } {
  const formatInstant = (instant: number): string =>
    allDay ? formatDateInZone(instant, zone) : formatIsoInstant(instant);
  return { start: formatInstant(start), end: end === null ? null : formatInstant(end) };
}

export function toInspectedEvent(eventFields: EventFields, zone: string): InspectedEvent {
  const { title, when, status, location, url, price, description } = eventFields;
  return {
    title: title || null,
    ...serializeWhen(when, zone),
    allDay: when.allDay,
    status,
    location,
    url,
    price,
    description,
  };
}
