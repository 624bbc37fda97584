import type { LayoutResult, LayoutSelectors } from '../layout/model.ts';
import type {
  EventDate,
  EventDetails,
  EventStatus,
  SkippedEvent,
  When,
} from '../../modules/events/model/event.ts';
import type { Problem } from '../../shared/problem.ts';
import { DAY } from '../../shared/units.ts';

export const EVENT_LIMITS = {
  /** How far ahead a recurrence rule is expanded. Explicit dates have no horizon. */
  horizonMs: 366 * DAY,
  datesPerSeries: 1000,
  /** Shared between the series of one read, though each gets at least `minDatesPerSeries`. */
  datesPerRead: 50_000,
  minDatesPerSeries: 8,
  titleLength: 300,
  descriptionLength: 10_000,
} as const;

/** The zone of a time that names none. It is resolved to the town's zone when a schedule is expanded. */
export const FLOATING_ZONE = 'floating';

/** An IANA name, a key of `Schedule.zones`, `FLOATING_ZONE`, or a fixed offset in milliseconds. */
export type ZoneRef = string | number;

/** A date-time as written in the source. `wall` is the local time in epoch milliseconds. */
export interface SourceDateTime {
  wall: number;
  zone: ZoneRef;
  allDay: boolean;
}

/** A STANDARD or DAYLIGHT component of a VTIMEZONE. `start` and `dates` are local times. */
export interface Observance {
  start: number;
  offsetFrom: number;
  offsetTo: number;
  rules: string[];
  dates: number[];
}

/** `days` is added in local time across a DST transition; `ms` is exact time (RFC 5545, 3.3.6). */
export interface Duration {
  days: number;
  ms: number;
}

export interface ScheduleSlot {
  start: SourceDateTime;
  end: SourceDateTime | Duration | null;
}

export interface ScheduleEntry extends ScheduleSlot {
  status: EventStatus;
  details: EventDetails;
  image?: string;
}

export interface RepeatingEntry extends ScheduleEntry {
  /** RRULE values. */
  rules: string[];
  /** EXRULE values (RFC 2445). */
  exclusionRules?: string[];
  /** True if `start` only anchors the rules and is not itself an occurrence. */
  anchorOnly?: boolean;
  added: ScheduleSlot[];
  excluded: SourceDateTime[];
}

export interface Override extends ScheduleEntry {
  replaces: SourceDateTime;
  andFuture: boolean;
}

/** The complete schedule of one event from a calendar or page, in a form that can be stored and expanded again. */
export interface Schedule {
  entries: RepeatingEntry[];
  overrides: Override[];
  zones?: Record<string, Observance[]>;
}

export interface ImportedDate extends EventDate {
  /** The offset that the source stated, where it is not the town's. */
  offset?: number;
  /** The source named no zone, so the local time holds if the town's zone changes. */
  floating?: true;
}

/** An event as one source lists it. */
export interface ImportedEvent {
  details: EventDetails;
  /** An absolute URL. It is not among `details`, so a new image is no change that needs an approval. */
  image?: string;
  series: boolean;
  /** Sorted by start; never empty. */
  dates: ImportedDate[];
  /** The instant at which rule expansion stopped. Later dates are unknown. */
  cutAt: number | null;
  /**
   * True if a time has a UTC offset that differs from the town's at that instant, and the offset is not just a
   * notation.
   */
  oddOffset: boolean;
  /** Set if the event was extracted from a page's layout instead of markup. */
  layout?: { hasWeekdayConflict: boolean };
}

export interface ParsedEvent extends ImportedEvent {
  /** A digest of the source's id, which is often made from an e-mail address. */
  uid: string | null;
  /** True if the source's id is unique in this read and is no counter or placeholder. Not stored. */
  hasStableUid?: boolean;
  /** The keys of dates that the source excluded from the series. */
  excluded: string[];
  /** Set only if expansion was truncated, so that later dates can be generated while the source is unchanged. */
  schedule: Schedule | null;
}

export interface EventParseResult {
  title: string | null;
  events: ParsedEvent[];
  skipped: SkippedEvent[];
  /** How many events had no date in the window. */
  past: number;
  /** True if the file is truncated. */
  cutOff: boolean;
  /** True if the source may list further events that were not read. */
  isPartial?: boolean;
  /** Set for one page of an event API. `totalCount` is the number of events that it reports for all pages. */
  paging?: { nextUrl: string | null; totalCount: number | null };
  /** Set for an API or a feed: the public page that stands for it in links (P23). */
  siteUrl?: string | null;
  warning?: Problem;
  /** Set if the page's layout was parsed. */
  layout?: LayoutResult;
}

export interface EventsOptions {
  /** For recognising national phone numbers. */
  country: string | null;
  /** Dates that end by `from` are left out. Without `to`, rules are expanded to the horizon. */
  from?: number;
  to?: number;
  datesPerRead?: number;
  /** The instant relative to which a missing year is inferred. Without it, a page's layout is not parsed. */
  now?: number;
  /** True if the user declared the page a programme, so a short or outdated list is accepted too. */
  isKnownProgramme?: boolean;
  /** Replaces the guess of a page's records. */
  selectors?: LayoutSelectors;
}

/** The metadata extracted from an event's page (P5). */
export interface EventPageMetadata {
  /** Its schema.org events, one for each date. */
  events: (When & { details: EventDetails; status: EventStatus; floating?: true; image?: string })[];
  /** The page's preview image. */
  image?: string;
  /** The page title and headings, used to distinguish an event page from a venue's home page. */
  headings: string[];
  /** From lines of its text such as "Admission: €5". */
  labelled: Pick<EventDetails, 'price' | 'doors' | 'practical'> & { begins: string | null };
}
