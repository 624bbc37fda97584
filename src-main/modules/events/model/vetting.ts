import type {
  EventAttribution,
  EventDate,
  EventFields,
  EventField,
  EventStatus,
  EventWarning,
  When,
} from './event.ts';
import type { Problem } from '../../../shared/problem.ts';

/** `changed`: approved, and since then changed at its source. It stays published, as it was approved. */
export const EVENT_STATES = ['pending', 'approved', 'changed', 'rejected'] as const;
export type EventState = (typeof EVENT_STATES)[number];

/**
 * `review` is the union of `pending` and `changed`; all three omit snoozed events. `missing` has approved events that
 * their source no longer lists. `outside` has the pending events that are in no town, which `review` and `pending` omit. Only `past` has ended events, latest first.
 */
export const EVENT_QUEUES = [
  'review',
  ...EVENT_STATES,
  'snoozed',
  'missing',
  'outside',
  'all',
  'past',
] as const;
export type EventQueue = (typeof EVENT_QUEUES)[number];

/** `approve` also accepts a source's changes. `reopen` resets an event to pending. */
export const EVENT_VERDICTS = ['approve', 'reject', 'snooze', 'reopen'] as const;
export type EventVerdict = (typeof EVENT_VERDICTS)[number];

/** Whether an action on a repeat applies to its whole row, or is an exception for that date. */
export const ACTION_SCOPES = ['row', 'date'] as const;
export type ActionScope = (typeof ACTION_SCOPES)[number];

export const WARNING_FILTERS = [
  'any',
  'none',
  'no-time',
  'no-place',
  'other-town',
  'no-link',
  'odd-offset',
  'cancelled-in-title',
  'missing',
  'edit-outdated',
  'times-differ',
  'series-cut',
  'weekday-conflict',
] as const satisfies ('any' | 'none' | EventWarning)[];

export interface EventFilter {
  /** Words of the title, place or category. */
  q?: string;
  source?: number;
  town?: number;
  /** A category's name. Empty for the events that have none. */
  category?: string;
  warning?: (typeof WARNING_FILTERS)[number];
  /** Whether the event has a likely duplicate. */
  duplicate?: boolean;
}

/** The user name and time of an action. `by` is null in single-user mode. */
export interface DisplayAttribution {
  by: string | null;
  at: number;
  /** Set if a standing rule of that user acted. */
  isRule?: true;
}

/**
 * An event at one date: the next date in a list, each date in the month view. Values are the latest source values with
 * edits applied.
 */
export interface EventRow extends When {
  id: number;
  /** The id under which lists show it: that of the next date of its repeats in the same state. */
  rowId: number;
  /** Equal for the repeats of one event, in any state. */
  repeatKey: number | null;
  townId: number;
  /** Changes on every change to the event, or to the repeats in its row, by a user or by a source. */
  version: number;
  state: EventState;
  dateKey: string;
  /** More than one in a series, or in a row of repeats. */
  dateCount: number;
  title: string;
  status: EventStatus;
  location: string | null;
  price: string | null;
  category: string | null;
  sourceNames: string[];
  warnings: EventWarning[];
  /** True if its date was extracted from a page without markup. Informational, unlike `warnings`. */
  fromLayout: boolean;
  edited: boolean;
  hasSuggestions: boolean;
  snoozedUntil: number | null;
}

/** Upper bound on the dates in the month view; one town has far fewer per month. */
export const MAX_MONTH_DATES = 5000;

export interface EventList {
  events: EventRow[];
  /** Pass as `after` for the next page. */
  next: string | null;
}

export type FieldOrigin =
  | { kind: 'source' | 'default'; sourceId: number; name: string }
  | { kind: 'page'; url: string }
  | { kind: 'venue'; venueId: number }
  | { kind: 'text' | 'learned' }
  | ({ kind: 'editor' | 'rule' } & DisplayAttribution);

/** What a source changed since the approval. */
export type EventChange = {
  [Field in EventField]: {
    field: Field;
    /** The key of the affected date in a series; null for the event as a whole. */
    dateKey: string | null;
    /** How many dates changed in this way. If several, `before` and `after` are those of the first. */
    dateCount: number;
    /** For `when`, `before` is null for an added date and `after` is null for a removed date. */
    before: EventFields[Field] | null;
    after: EventFields[Field] | null;
    /** The editor's own value, which stays unless it is reverted. */
    edited?: EventFields[Field];
    sourceName: string;
    /** True if the change only fills an empty field from the event's own page. */
    fromPage: boolean;
  };
}[EventField];

/** An edit that hides a source value which has changed since. */
export interface OutdatedEdit {
  field: EventField;
  /** Null if it concerns the event as a whole. */
  dateKey: string | null;
  source: EventFields[EventField];
  edited: EventFields[EventField];
}

/** One source's listing of the event. It can be split off by its `id`. */
export interface EventSourceEntry extends EventAttribution {
  id: number;
  title: string;
  when: When;
  location: string | null;
  /** Since when the source no longer lists it. */
  missingSince: number | null;
  /** Null for the listing that the others were merged into. `by` is null for an automatic merge. */
  merged: (DisplayAttribution & { automatic: boolean }) | null;
}

/** The state of the event's own page (P5). After `moved`, the editor may accept `movedTo` (P20). */
export interface EventPageState {
  url: string;
  state: 'waiting' | 'read' | 'moved' | 'failed' | 'never';
  movedTo: string | null;
  problem: Problem | null;
}

/** A date of the same repeat, which is an event of its own. */
export interface RepeatDate extends Omit<EventDate, 'key'> {
  id: number;
  version: number;
  state: EventState;
  /** False if a verdict on the row omits it, as it is in another state. */
  isInRow: boolean;
  /** The fields that were edited for this date alone. */
  edited: EventField[];
  link: string | null;
  changes: EventChange[];
}

export interface EventDetail extends EventRow {
  timeZone: string;
  /** Who set the town, unless it follows the source or the location. */
  townChosen: DisplayAttribution | null;
  /** With the warning `other-town`: the town that the location is in, or `REGION_ID`. */
  otherTownId: number | null;
  /** The fields of the event as a whole; `when` is its next date at the usual time of the series. */
  facts: EventFields;
  /** `facts` without edits, which is what reverting a field restores. */
  sourceFacts: EventFields;
  /** For each field that has a value, or was emptied by an editor. */
  origins: Partial<Record<EventField, FieldOrigin>>;
  /** The event's own page, else its source's public page. */
  link: string | null;
  /** A skipped date is not published. */
  dates: (EventDate & { skipped: boolean; edited: EventField[] })[];
  /** The event and its repeats, by start. Empty if it has none. */
  repeats: RepeatDate[];
  changes: EventChange[];
  outdatedEdits: OutdatedEdit[];
  listings: EventSourceEntry[];
  /** Likely duplicates. */
  suggestions: EventRow[];
  page: EventPageState | null;
  decided: DisplayAttribution | null;
  /** True if the verdict was made on other dates, before this one was listed. */
  isInherited: boolean;
  note: string | null;
}

export interface EventEdit {
  /** The version that the editor loaded. The edit is rejected if the event has changed since. */
  version: number;
  scope?: ActionScope;
  /** Selects one date of a series. If omitted, a series takes only the time of day and the duration from `when`. */
  dateKey?: string;
  set?: Partial<EventFields>;
  /** Fields to reset to their source values. */
  revert?: EventField[];
  /** With `dateKey`: true omits that date from publication, and false includes it again. */
  skipped?: boolean;
}

/** A manually entered event. Several `dates` make a series. */
export interface NewEvent extends Partial<Omit<EventFields, 'when'>> {
  title: string;
  dates: When[];
  /** The name to credit, such as the club that submitted the event. */
  credit?: string | null;
}

/** The response to a verdict, edit or merge. `undo` is the id of the undo action. */
export interface EventAction {
  undo: number;
  ids: number[];
}

/** The event that remains after a merge. A published one takes precedence over `chosen`, so that its UIDs stay. */
export function selectMergeTarget<Event>(
  chosen: Event,
  others: Event[],
  getState: (event: Event) => EventState | undefined,
): Event {
  const isPublished = (event: Event): boolean =>
    getState(event) === 'approved' || getState(event) === 'changed';
  return [chosen, ...others].find(isPublished) ?? chosen;
}
