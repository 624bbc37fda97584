import type { ImportedDate, ImportedEvent } from '../../../../parsers/model/events.ts';
import type { Categorizer } from '../../categories/categorizer.ts';
import type { CategoryOrigin } from '../../model/category.ts';
import type { StandingRule } from '../../model/standing-rule.ts';
import type { EventDetails, EventFields, EventField, EventStatus, When } from '../../model/event.ts';
import type { AgendaSettings, Town, Venue } from '../../model/town.ts';

// An event is stored as one or more members. A member is one source's listing (imported content) with the decisions
// about it. Merging points one member at another, the head, whose verdict then applies to all. The members' dates are
// grouped into occurrences (occurrences.ts). For each occurrence and field, one member supplies the value
// (source-values.ts) and at most one edit overrides it (edits.ts). compose.ts applies these rules to the current
// listings for the UI, and to the approved listings for the publication.

/** What an event's own page adds to a listing (P5). */
export interface PageCompletion {
  url: string;
  details: Partial<EventDetails>;
  /** Times for dates that have no time of day or no end in the listing. */
  times: (When & Pick<ImportedDate, 'floating'>)[];
  status?: EventStatus;
}

export interface ListingDate extends ImportedDate {
  /** `status` was derived from a marker such as "Abgesagt:" that the source added to the title. */
  statusFromTitle?: boolean;
}

export interface Listing extends ImportedEvent {
  dates: ListingDate[];
  page?: PageCompletion;
  /** The image of the event's own page. It is not part of `page`, whose values need an approval. */
  pageImage?: string | undefined;
  /** The price that the title or description states. It is used if neither the listing nor its page has one. */
  textPrice?: string | undefined;
  /** On an approved copy: it was a single event, and became a series only to stay comparable with its source. */
  approvedAsSingle?: boolean;
  /** For a manually entered event: the name to credit. `entered` records who entered it. */
  credit?: string;
  entered?: Attribution;
  /** For a manually entered event that was moved: the town that it was entered in. */
  homeTownId?: number;
  /** An organiser sent it through the public form, so no editor wrote its text. */
  submitted?: boolean;
}

export interface Attribution {
  /** Null for an automatic action. */
  userId: number | null;
  at: number;
  /** The action was on one date of a repeat, so it does not pass to others. */
  isException?: boolean;
  /** The action was on other dates of a repeat, before this one was imported. */
  isInherited?: boolean;
  /** The standing rule that acted, in the name of its author `userId`. */
  ruleId?: number;
}

/** A category that no editor set on the event itself. */
export interface CategoryChoice {
  id: number;
  origin: CategoryOrigin;
  rule?: Attribution;
}

/** The independently editable parts of a `When`. */
export const WHEN_PARTS = ['day', 'time', 'end'] as const;
export type WhenPart = (typeof WHEN_PARTS)[number];

export interface Edit<Value = EventFields[EventField]> extends Attribution {
  value: Value;
  /** Digest of the source value that the edit replaced. A digest, so that erasing the listing leaves no text. */
  base?: number;
  /** For `when`: the parts that the editor changed. The others follow the source. Defaults to all parts. */
  parts?: readonly WhenPart[];
  /** For `when`: digests of the starts that the sources listed when the edit was made (see `digestStart`). */
  knownStarts?: number[];
  /** For an edit of a whole series: the date keys that it does not apply to. */
  exceptions?: string[];
}

export type Edits = { [Field in EventField]?: Edit<EventFields[Field]> };

/** The id of the member that supplies each field. */
export type Preferences = Partial<Record<EventField, number>>;

/** All user decisions about a member; `{}` if there are none. Date keys are the member's own. */
export interface Decision {
  verdict?: 'approved' | 'rejected';
  decided?: Attribution;
  note?: string;
  snoozedUntil?: number;
  /** A series' edits apply to all occurrences of the event, and a single listing's to its own occurrence. */
  edits?: Edits;
  /** By date key. */
  dateEdits?: Record<string, Edits>;
  skippedDates?: string[];
  /** The listing as it was approved. This is what is published, and what changes are measured against. */
  seen?: Listing;
  /** On the head: the category at the approval, before edits and defaults. Absent in approvals from formats up to 14. */
  category?: CategoryChoice | null;
  /** On the head: the members whose values were shown at the last approval. */
  preferred?: Preferences;
  /** On the head: overrides of `preferred`, by occurrence key. */
  datePreferred?: Record<string, Preferences>;
  /** The value of `Member.missingSince` when an editor decided to keep the event anyway. */
  acceptedMissingSince?: number;
  /** `position` orders the members after the head, and so decides whose edit wins. Ties go by id. */
  merged?: Attribution & { into: number; position?: number };
  /** Maps date keys to occurrence keys. An absent key maps to itself. */
  occurrenceKeys?: Record<string, string>;
  /** It joined after the last approval, so `seen` is only a baseline for detecting changes. */
  unreviewed?: boolean;
  /** True if it was merged automatically into an approved event. Its text is unreviewed, so it is not used. */
  late?: boolean;
  /** On every member: the town that an editor set, or `REGION_ID` for outside the region. */
  town?: Attribution & { id: number };
  /** On every member of a regional source's event: the town that it was approved in. */
  approvedIn?: number;
  /** Ids of events that an editor marked as not duplicates of this one. */
  distinct?: number[];
}

export interface Member {
  id: number;
  /** Null for a manually entered event. */
  sourceId: number | null;
  /** Null after its publisher's content was erased while other members of the event remain. */
  listing: Listing | null;
  missingSince: number | null;
  decision: Decision;
}

export interface EventRecord {
  id: number;
  townId: number;
  version: number;
  /** The head comes first. */
  members: [Member, ...Member[]];
}

export interface AgendaSource extends AgendaSettings {
  id: number;
  townId: number;
  name: string;
  /** The link for its events that have no URL. Never a calendar URL (P23). */
  link: string | null;
  /** `link` is only the home page of the calendar's host. */
  isFallbackLink: boolean;
}

export interface RegionContext {
  /** True for `REGION_ID` too. */
  hasTown(id: number): boolean;
  /** The town that `location` is in, else `REGION_ID`. */
  findTownId(location: string): number;
  getContext: (townId: number) => TownContext;
}

/** The town-level data needed to resolve an `EventRecord`. */
export interface TownContext {
  town: Town;
  region: RegionContext;
  /** The sources of all towns, as an event may be in another town than its source. Omits excluded and removed ones. */
  sources: Map<number, AgendaSource>;
  findVenue(location: string): Venue | undefined;
  isExcluded(url: string): boolean;
  categories: Categorizer;
  /** The active standing rules. */
  rules: StandingRule[];
}
