import type { Agenda, DataFile, PublishedDate } from '../model.ts';
import type { AgendaFormatter } from './agenda-formatter.ts';
import { CALENDAR_FORMAT } from './calendar.ts';
import { FEED_FORMAT } from './feed.ts';
import { JSON_FORMAT } from './json.ts';
import { WORDPRESS_FORMAT } from './wordpress.ts';

interface FrameOptions {
  agenda: Agenda;
  formatter: AgendaFormatter;
  /** A calendar without a title is imported into the reader's own, instead of being offered as a new one. */
  title: string;
  comment?: string | undefined;
  isEmpty: boolean;
}

/** A file format whose records are rendered one by one, so that an update renders only those that changed. */
export interface DataFormat {
  /** A record is one date, or all dates of one event. */
  recordUnit: 'date' | 'event';
  separator?: string;
  /** Whether a record has a field for the town, which only the region's file fills. */
  canNameTown?: boolean;
  renderFrame(options: FrameOptions): [head: string, foot: string];
  renderRecord(
    dates: PublishedDate[],
    agenda: Agenda,
    formatter: AgendaFormatter,
    namesTown: boolean,
  ): string;
}

/** Returns the parts of a file: its frame, separators, and the result of `toRecord` for each record's dates. */
export function assembleDataFile<Entry extends { eventId: number }, Part>(
  format: DataFormat,
  options: Omit<FrameOptions, 'isEmpty'>,
  dates: Entry[],
  toRecord: (dates: Entry[]) => Part,
): (string | Part)[] {
  const { recordUnit, separator } = format;
  const [head, foot] = format.renderFrame({ ...options, isEmpty: dates.length === 0 });
  const groups =
    recordUnit === 'date'
      ? dates.map((date) => [date])
      : Map.groupBy(dates, ({ eventId }) => eventId).values();
  const records = [...groups].flatMap((group, index) => [
    ...(index > 0 && separator ? [separator] : []),
    toRecord(group),
  ]);
  return [head, ...records, foot];
}

/** The output is deterministic. Import this module lazily, as its dependencies are large. */
export const DATA_FORMATS: Record<DataFile, DataFormat> = {
  'agenda.ics': CALENDAR_FORMAT,
  'feed.xml': FEED_FORMAT,
  'agenda.csv': WORDPRESS_FORMAT,
  'events.json': JSON_FORMAT,
};
