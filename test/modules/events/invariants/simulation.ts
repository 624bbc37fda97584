import { listApprovedDates } from '../../../../src-main/modules/events/queries/approved-dates.ts';
import type { EventDetail } from '../../../../src-main/modules/events/model/vetting.ts';
import { getEventDetail } from '../../../../src-main/modules/events/vetting/detail.ts';
import { floorToDay, toInstant, toLocalTime } from '../../../../src-main/shared/time-zones.ts';
import { DAY, HOUR } from '../../../../src-main/shared/units.ts';
import type { createVettingFixture } from '../../../support/vetting.ts';

// The simulated sources, and snapshots of what the app shows. Days and times of day are local, in milliseconds.

export type App = ReturnType<typeof createVettingFixture>;

const ZONE = 'Europe/Berlin';
/** Daylight saving time begins on 29 March, four days after `FIRST_DAY`. */
export const FIRST_DAY = Date.UTC(2026, 2, 25);
export const START_TIME = FIRST_DAY - 3 * DAY + 8 * HOUR;

export const getLocalDay = (instant: number) => floorToDay(toLocalTime(instant, ZONE));
export const getTimeOfDay = (instant: number) => toLocalTime(instant, ZONE) % DAY;
export const getInstant = (day: number, time: number | null) => toInstant(day + (time ?? 0), ZONE);

/** Each source has its own UID scheme: stable, constant, or by position. */
export const UID_SCHEMES = {
  a: (location: string) => location,
  b: () => 'none',
  c: (_: string, index: number) => `${index}`,
};
export type SourceName = keyof typeof UID_SCHEMES;

/** One event in one source's calendar. `location` never changes, so it identifies the real event. */
export interface Entry {
  source: SourceName;
  location: string;
  title: string;
  description?: string;
  day: number;
  /** Null for an all-day event. */
  time: number | null;
  duration?: number;
  dateCount: number;
  cancellation?: 'status' | 'title';
  excludesSecondDate?: boolean;
  isDropped?: boolean;
}

export const listRuleDays = ({ day, dateCount }: Entry) =>
  Array.from({ length: dateCount }, (_, week) => day + 7 * week * DAY);

export const listScheduledDays = (entry: Entry) =>
  listRuleDays(entry).filter((_, week) => !entry.cancellation && !(week === 1 && entry.excludesSecondDate));

function toProperties(entry: Entry, UID: string) {
  const { day, time, duration, dateCount, cancellation } = entry;
  const formatDate = (offset: number) =>
    new Date(day + (time ?? 0) + offset)
      .toISOString()
      .replace(/[-:]/g, '')
      .slice(0, time === null ? 8 : 15);
  const valueType = time === null ? ';VALUE=DATE' : '';
  return {
    UID,
    SUMMARY: cancellation === 'title' ? `Abgesagt: ${entry.title}` : entry.title,
    LOCATION: entry.location,
    DESCRIPTION: entry.description,
    [`DTSTART${valueType}`]: formatDate(0),
    DTEND: time !== null && duration ? formatDate(duration) : undefined,
    RRULE: dateCount > 1 ? `FREQ=WEEKLY;COUNT=${dateCount}` : undefined,
    [`EXDATE${valueType}`]: dateCount > 1 && entry.excludesSecondDate ? formatDate(7 * DAY) : undefined,
    STATUS: cancellation === 'status' ? 'CANCELLED' : undefined,
  };
}

/** The state of one sequence of steps, apart from the app's own. */
export class Simulation {
  /** Every version of every entry, oldest first. */
  readonly history: Entry[] = [];
  readonly locationByListingId = new Map<number, string>();
  /** Values that were typed for a single date. Each value is typed once. */
  readonly singleDateValues = new Set<string>();
  /** The locations of the events whose start an editor has saved. */
  readonly editedStartLocations = new Set<string>();
  /** The entries that were listed when an editor saved a time of their event, or approved it. */
  readonly reviewedEntries: Entry[] = [];
  readonly app: App;

  constructor(app: App) {
    this.app = app;
  }

  listVersions(source: string, location: string | null) {
    return this.history.filter((entry) => entry.source === source && entry.location === location);
  }

  /** The latest version of each entry that its source still lists. */
  listEntries() {
    const latest = new Map(this.history.map((entry) => [`${entry.source} ${entry.location}`, entry]));
    return [...latest.values()].filter(({ isDropped }) => !isDropped);
  }

  async importEntry(entry: Entry) {
    this.history.push(entry);
    const calendar = this.listEntries()
      .filter(({ source }) => source === entry.source)
      .map((each, index) => toProperties(each, UID_SCHEMES[each.source](each.location, index)));
    await this.app.importCalendar(entry.source, ...calendar);
  }
}

const pickValues = ({ key, start, end, allDay, title, description, location, price, status }) => ({
  key,
  start,
  end,
  allDay,
  title,
  description,
  location,
  price,
  status,
});
export type DateValues = ReturnType<typeof pickValues>;

const compareByKey = (a: DateValues, b: DateValues) => a.key.localeCompare(b.key);

export interface EventSnapshot extends EventDetail {
  /** Includes skipped dates. */
  allDates: DateValues[];
  shownDates: DateValues[];
  publishedDates: DateValues[];
}
export type Snapshot = Map<number, EventSnapshot>;

export function takeSnapshot(app: App): Snapshot {
  const published = Map.groupBy(listApprovedDates(app.db, 1, 0, Infinity), ({ eventId }) => eventId);
  return new Map(
    app.listEventDates().map(({ id }) => {
      const event = getEventDetail(app, id);
      const toValues = (dates: EventDetail['dates']) =>
        dates.map((date) => pickValues({ ...event.facts, ...date.details, ...date })).sort(compareByKey);
      const allDates = toValues(event.dates);
      const shownDates = toValues(event.dates.filter(({ skipped }) => !skipped));
      const publishedDates = (published.get(id) ?? []).map(pickValues).sort(compareByKey);
      return [id, { ...event, allDates, shownDates, publishedDates }];
    }),
  );
}
