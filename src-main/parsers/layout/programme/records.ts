import { getNodeText, type DomElement } from '../dom.ts';
import type { FieldElements } from '../selection.ts';
import {
  findDates,
  matchLeadingDay,
  matchRelativeDay,
  type DateMatch,
  type MonthContext,
} from './date-text.ts';
import {
  joinFoldedText,
  type DateHeading,
  type PageText,
  type SegmentRange,
  type TextSegment,
} from './page-text.ts';
import { listRecordRanges } from './record-ranges.ts';
import { applySectionHeadings } from './sections.ts';
import { blankTimes, extractTimes, type EventTimes } from './time-text.ts';
import { findTitle, listAncestors, type TitleMatch } from './title.ts';

/** The fields of one repeated element, before its year is inferred. */
export interface ProgrammeRecord {
  element: DomElement;
  segments: TextSegment[];
  title: TitleMatch | null;
  /** Its `first.month` is never null. */
  date: DateMatch | null;
  /** The heading that supplied `date`, if the record has no date of its own. */
  dayHeading: DateHeading | null;
  times: EventTimes;
  /** True if the record is one of the date lines of `element`. */
  isLine?: boolean;
}

export interface RecordOptions {
  /** If true, a record without a date gets no title or times, which speeds up scoring. */
  skipsUndated?: boolean;
  /** The elements that the user's selectors name. They take precedence over the heuristics. */
  fields?: FieldElements;
}

const MAX_RECORD_SEGMENTS = 80;
/** A date or time deep inside a longer text node belongs to a description. */
const MAX_FIELD_LENGTH = 110;
const MAX_PROSE_PREFIX = 12;
const MAX_SEGMENT_LENGTH = 400;
const MAX_TIME_DISTANCE = 400;
const URL_DATE = /(?<!\d)(20\d\d)[-/](0[1-9]|1[0-2])[-/](\d\d)(?!\d)/;
const PUBLICATION_LABEL =
  /(?:veroffentlicht|aktualisiert|stand|publiee?|mis a jour|publicado|actualizado|published|posted|updated|vorverkauf|anmeldung|verlegt vom|verschoben vom)(?: [a-z]{2,3})?:?\s$/;

function isInProse(text: string, offset: number): boolean {
  const lineStart = offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
  const lineEnd = text.indexOf('\n', offset);
  return (
    offset - lineStart > MAX_PROSE_PREFIX &&
    (lineEnd < 0 ? text.length : lineEnd) - lineStart > MAX_FIELD_LENGTH
  );
}

function blankDates(text: string, dates: DateMatch[]): string {
  let result = '';
  for (const { start, end } of dates) {
    // A range may enclose the start time, as in "1.8. 22:00 - 2.8. 10:00".
    const blanked = text
      .slice(start, end)
      .replace(/(\d\d?:\d\d(?: uhr)?\s*[-–—])|[^\n]/g, (_, time = ' ') => time);
    result += text.slice(result.length, start) + blanked;
  }
  return result + text.slice(result.length);
}

/** Returns the ISO date of a `<time>` element in `record`, or else of a data attribute around its first text. */
function findDatetimeAttribute(
  { attributeDates }: PageText,
  record: DomElement,
  segments: TextSegment[],
): string {
  if (attributeDates.size === 0) return '';
  for (const segment of segments) {
    const time = listAncestors(segment.element, record).find(({ name }) => name === 'time');
    const value = time && attributeDates.get(time);
    if (value) return value;
  }
  const elements = [record, ...listAncestors(segments[0]?.element ?? record, record)];
  return elements.map((element) => attributeDates.get(element)).find(Boolean) ?? '';
}

/** Returns the month of a date in a link of `record`, if that date's day is `day`. Another day may be the publication date. */
function findLinkMonth(record: DomElement, segments: TextSegment[], day: number): MonthContext | null {
  for (const segment of segments) {
    const href = listAncestors(segment.element, record).find(({ name }) => name === 'a')?.attribs['href'];
    const [, year, month, linkDay] = URL_DATE.exec(href ?? '') ?? [];
    if (Number(linkDay) === day) return { month: Number(month), year: Number(year) };
  }
  return null;
}

/** Fills in the month and year that `date` omits from `context`. Returns null if the month stays unknown. */
function completeDate(
  date: DateMatch | null | undefined,
  context: MonthContext | null,
  { language }: PageText,
): DateMatch | null {
  const isTuesday = date?.mayBeTuesday && /^(?:fr|es)$/.test(language);
  const month = (isTuesday ? context?.month : null) ?? date?.first.month ?? context?.month;
  if (!date || !month) return null;
  const year = date.first.year ?? (month === context?.month && !date.last?.year ? context.year : null);
  return { ...date, first: { ...date.first, month, year } };
}

function listElementSegments({ ranges, segments }: PageText, element: DomElement | undefined): TextSegment[] {
  const range = element && ranges.get(element);
  return range
    ? truncateSegments(segments.slice(range.start, Math.min(range.end, range.start + MAX_RECORD_SEGMENTS)))
    : [];
}

function truncateSegments(segments: TextSegment[]): TextSegment[] {
  return segments.map((segment) =>
    segment.folded.length > MAX_SEGMENT_LENGTH
      ? { ...segment, folded: segment.folded.slice(0, MAX_SEGMENT_LENGTH) }
      : segment,
  );
}

/** Returns the first of `segments` that says "today" or "tomorrow", as a date. */
function findRelativeDate(segments: TextSegment[], today: number): DateMatch | null {
  return (
    segments
      .values()
      .map(({ folded }) => matchRelativeDay(folded, today))
      .find(Boolean) ?? null
  );
}

/** Parses the date and the times of a selected element. */
function parseSelectedField(
  page: PageText,
  element: DomElement | undefined,
): { date: DateMatch | null; times: EventTimes } | undefined {
  if (!element) return undefined;
  const segments = listElementSegments(page, element);
  const text = joinFoldedText(segments);
  const dates = findDates(text, page.isMonthFirst);
  return {
    date: dates[0] ?? matchLeadingDay(text) ?? findRelativeDate(segments, page.today),
    times: extractTimes(blankDates(text, dates), () => true),
  };
}

/** The whole text of `element` is the title, unless it starts with a time or contains the record's date. */
function readSelectedTitle(page: PageText, element: DomElement, isDateElsewhere: boolean): TitleMatch | null {
  const segments = listElementSegments(page, element);
  const text = joinFoldedText(segments);
  const dates = isDateElsewhere ? [] : findDates(text, page.isMonthFirst);
  const title =
    dates[0] || blankTimes(text).startsWith(' ')
      ? findTitle(element, segments, blankDates(text, dates).split('\n'), dates[0] ?? null, page.host)
      : { text: getNodeText(element), element, sharesDateSegment: false };
  return title && { ...title, confidence: 1 };
}

function parseRecord(
  page: PageText,
  element: DomElement,
  allSegments: TextSegment[],
  { month: headingMonth, dayHeading }: { month: MonthContext | null; dayHeading: DateHeading | null },
  { fields = {}, skipsUndated }: RecordOptions,
): ProgrammeRecord {
  const segments = truncateSegments(allSegments);
  const text = joinFoldedText(segments);
  const dates = findDates(text, page.isMonthFirst);
  const leadingDay = dates[0]?.start === 0 ? null : matchLeadingDay(text);
  const month = headingMonth ?? (leadingDay && findLinkMonth(element, segments, leadingDay.first.day));
  const isLeadingDayUsable = leadingDay && month && leadingDay.end <= (dates[0]?.start ?? Infinity);
  if (isLeadingDayUsable) dates.unshift(leadingDay);
  const blanked = blankDates(text, dates);
  const fieldDates = dates.filter(
    ({ start }) =>
      !isInProse(text, start) && !PUBLICATION_LABEL.test(text.slice(Math.max(0, start - 30), start)),
  );
  // A date that fills its text node takes precedence over one that a title mentions.
  const textDate =
    fieldDates.find(
      ({ start }) => start === 0 || /\n[^\n]{0,5}$/.test(text.slice(Math.max(0, start - 6), start)),
    ) ?? fieldDates[0];
  const dateField = parseSelectedField(page, fields.date?.get(element));
  const selectedDate = dateField?.date;
  const attribute = findDatetimeAttribute(page, element, segments);
  const [attributeDate] = findDates(attribute, false);
  // The text around a selected date may add its weekday or year.
  const isTextDateSelected =
    textDate?.first.day === selectedDate?.first.day &&
    textDate?.first.month === (selectedDate?.first.month ?? textDate?.first.month);
  const writtenDate = selectedDate && !isTextDateSelected ? selectedDate : textDate;
  const isSameDay = attributeDate && attributeDate.first.day === writtenDate?.first.day;
  const ownDate =
    completeDate(
      writtenDate,
      isSameDay ? { month: attributeDate.first.month ?? 0, year: attributeDate.first.year } : month,
      page,
    ) ??
    attributeDate ??
    (dayHeading ? null : findRelativeDate(segments, page.today));

  const date = ownDate ?? completeDate(dayHeading?.date, month, page);
  if (!date && skipsUndated)
    return {
      element,
      segments,
      title: null,
      date,
      dayHeading: null,
      times: { start: null, doors: null, end: null },
    };

  const dateOffset = textDate?.start ?? 0;
  const times = extractTimes(
    blanked,
    (offset) => Math.abs(offset - dateOffset) < MAX_TIME_DISTANCE && !isInProse(text, offset),
  );
  times.start ??= extractTimes(attribute.slice(10), () => true).start || null;
  if (times.start === null && dateField) Object.assign(times, dateField.times);
  const selectedTimes = parseSelectedField(page, fields.time?.get(element))?.times;
  if (selectedTimes && selectedTimes.start !== null)
    Object.assign(times, { start: selectedTimes.start, end: selectedTimes.end ?? times.end });
  const titleElement = fields.title?.get(element);
  const title = fields.title
    ? titleElement && readSelectedTitle(page, titleElement, Boolean(fields.date) || !ownDate)
    : findTitle(element, segments, blanked.split('\n'), textDate ?? null, page.host);
  return {
    element,
    segments,
    title: title?.text ? title : null,
    date,
    dayHeading: ownDate ? null : dayHeading,
    times,
  };
}

/** Parses `elements`, which are in document order, under the month and day headings between them. */
export function parseRecords(
  page: PageText,
  elements: DomElement[],
  options: RecordOptions,
): ProgrammeRecord[] {
  const ranges = listRecordRanges(page, elements);
  let month = page.urlMonth;
  let dayHeading: DateHeading | null = null;
  let headingIndex = 0;
  let previous: SegmentRange = { start: 0, end: 0 };
  const records = ranges.map((range) => {
    for (let heading; (heading = page.headings[headingIndex]) && heading.end <= range.start; headingIndex++) {
      const isWholeRecord = heading.start <= previous.start && heading.end >= previous.end;
      if (heading.start < previous.end && !isWholeRecord) continue;
      month = heading.month ?? month;
      dayHeading = heading.date ? heading : null;
    }
    previous = range;
    const segments = page.segments.slice(range.start, Math.min(range.end, range.start + MAX_RECORD_SEGMENTS));
    const context = {
      month,
      dayHeading: dayHeading && range.start < dayHeading.scopeEnd ? dayHeading : null,
    };
    const record = parseRecord(page, range.element, segments, context, options);
    record.isLine = page.dateLines.has(range.element);
    return record;
  });
  applySectionHeadings(page, records, ranges);
  return records;
}
