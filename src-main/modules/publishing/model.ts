import type { EventDetails, EventStatus, When } from '../events/model/event.ts';
import type { Language } from '../../shared/language.ts';
import type { EntrySummary } from './print/model.ts';
import type { Problem } from '../../shared/problem.ts';

/** The source of an event and a link to the original (P23). */
export interface PublishedAttribution {
  name: string;
  /** The event's page at that source, else the source's public page. Never a calendar URL. */
  url: string | null;
}

export interface EventImage {
  sourceId: number;
  url: string;
}

/** The public view of one date of an approved event. A long-running exhibition is one date. */
export interface ApprovedDate extends EventDetails, When {
  eventId: number;
  /** Equal for the events that a source lists date by date under one title and place. Null for a series. */
  repeatKey?: number | null;
  /**
   * Stable key of the date within its event: unchanged when the date is moved, cancelled or edited, and when the source
   * issues new UIDs. Empty if the event is not a series.
   */
  key: string;
  status: EventStatus;
  /** `location` in two parts. */
  venueName: string | null;
  venueAddress: string | null;
  /** The event's own page, else the first credit's link. */
  url: string | null;
  credits: PublishedAttribution[];
  /** In order of preference. One may be linked only if an editor allows its source (P6). */
  images?: EventImage[];
  /** True if the source has changed it and no editor has reviewed the change. */
  detailsChanged: boolean;
}

/** An approved date with its publication history. */
export interface PublishedDate extends ApprovedDate {
  uid: string;
  /** The same for every date of a series. */
  eventUid: string;
  /** Incremented whenever the published content of this date changes. */
  sequence: number;
  firstPublishedAt: number;
  modifiedAt: number;
}

/** The input of every agenda serializer. */
export interface Agenda<Entry extends ApprovedDate = ApprovedDate> {
  town: string;
  timeZone: string;
  country: string | null;
  language: Language;
  /** The first day listed, as `2026-01-31`. Ongoing events that began earlier are listed separately. */
  from: string;
  /** The last day listed, if a range was requested. */
  to: string | null;
  /** The public URL of this town's output directory, with a trailing slash, if configured. */
  address: string | null;
  /** Sorted by start, then title. */
  dates: Entry[];
}

/** The main files of a site, with their media types. */
export const AGENDA_FILES = {
  'agenda.ics': 'text/calendar; charset=utf-8',
  'index.html': 'text/html; charset=utf-8',
  'events.json': 'application/json',
  'feed.xml': 'application/rss+xml; charset=utf-8',
  'agenda.csv': 'text/csv; charset=utf-8',
} as const;
export type AgendaFile = keyof typeof AGENDA_FILES;
export type DataFile = Exclude<AgendaFile, 'index.html'>;

/** The output directory that the app keeps up to date. */
export interface Publication {
  folder: string | null;
  /** The public URL of `folder`, with a trailing slash. */
  address: string | null;
  /** Why the last write failed. */
  problem: Problem | null;
}

export interface TownPublication {
  townId: number;
  /** The name of the site's directory. Null for the region while it has no site. */
  slug: string | null;
  language: Language;
  /** The town's output directory, its event count and its modification time; null until it is written. */
  written: { folder: string; events: number; at: number } | null;
}

export const EXPORT_FORMATS = ['cms', 'print'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** Days such as `2026-01-31`, the last one included. */
export interface DayRange {
  from: string;
  to: string;
}

export const MAX_EXPORT = { days: 366, dates: 5000 };

export interface AgendaExportRecord extends DayRange {
  id: number;
  town: string;
  format: ExportFormat;
  at: number;
  by: string | null;
}

/** How a date differs from its exported version. */
export interface ExportChange extends When {
  kind: 'added' | 'changed' | 'cancelled' | 'removed';
  eventId: number;
  key: string;
  /** Null if the event is deleted or hidden. */
  title: string | null;
}

export interface ExportPreview {
  /** The first `shown` of the included `dates`, as HTML for a CMS. */
  html: string;
  shown: number;
  dates: number;
  /** Of the print document, in the requested unit. */
  length: number;
  /** In the listing's order, followed by those that the budget left out. */
  entries: EntrySummary[];
  /** The latest export that overlaps the range, with the changes on its days. */
  last: (AgendaExportRecord & { changes: ExportChange[] }) | null;
}

/** The background job that removes withdrawn events from former publication directories. */
export const PURGE_JOB_NAME = 'purgeFormerDirectories';
