import { isElement, isTextContainer, listAncestorPath, type DomElement } from '../dom.ts';
import { HEADING_TAG } from '../list-regions.ts';
import {
  findDates,
  foldText,
  matchLeadingDay,
  matchRelativeDay,
  parseMonthHeading,
  parseUrlMonth,
  parseYearHeading,
  type DateMatch,
  type MonthContext,
} from './date-text.ts';

/** A non-empty text node, with whitespace collapsed. */
export interface TextSegment {
  text: string;
  folded: string;
  element: DomElement;
  followsLineBreak: boolean;
  /** The position of the text node in the HTML. */
  offset: number;
}

/** Segment indices; `end` is exclusive. */
export interface SegmentRange {
  start: number;
  end: number;
}

/** An element whose whole text is a month or a date. It applies to the segments from `end` to `scopeEnd`. */
export interface DateHeading extends SegmentRange {
  scopeEnd: number;
  month: MonthContext | null;
  date: DateMatch | null;
}

/** A heading or caption that is not a date. */
export interface SectionHeading extends SegmentRange {
  /** Null if the heading is only a year, or too long for a title. */
  title: string | null;
  year: number | null;
}

/** What a page's dates are interpreted against. */
export interface DateContext {
  language: string;
  isMonthFirst: boolean;
  urlMonth: MonthContext | null;
  /** The page's host name, without `www.`. */
  host: string;
  /** The local midnight that starts the current day. */
  today: number;
}

export interface PageText extends DateContext {
  segments: TextSegment[];
  /** The elements that contain text, in document order. */
  ranges: Map<DomElement, SegmentRange>;
  /** In document order. */
  headings: DateHeading[];
  /** The ISO date of each `<time>` element, and of each element with a date in a data attribute. */
  attributeDates: Map<DomElement, string>;
  /** In document order. */
  sectionHeadings: SectionHeading[];
  /** For each block that lists dates on lines separated by `<br>`, the first segment index of each such line. */
  dateLines: Map<DomElement, number[]>;
}

type FlattenedText = Omit<PageText, 'headings' | 'attributeDates' | 'sectionHeadings' | 'dateLines'>;

const MAX_HEADING_SEGMENTS = 5;
const CONTROL_TAG = /^(?:a|button)$/;
const MAX_HEADING_LENGTH = 50;
const MAX_SECTION_TITLE_LENGTH = 100;
const MAX_DATE_LINE_LENGTH = 100;
const DATE_PREFIX = /^\W*(?:(?:am|vom|le|du|el|del|on) )?$/;
const MIN_DATE_LINES = 3;
const MAX_INLINE_DEPTH = 8;
const TEXT_LEVEL_TAG = /^(?:a|b|big|em|font|i|small|span|strong|time|u)$/;
const ISO_DATE_TIME = /^\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d)?$)?/;
const DATE_ATTRIBUTE = /^data-(?!.*(?:end|publi|creat|modif|update)).*(?:date|start)/;
const DAY_PART = /^(?:manana|morgen)/;
const LATER_DAY_PART = /^(?:tarde|nachmittag)\W*$/;

export function joinFoldedText(segments: TextSegment[]): string {
  return segments.map(({ folded }) => folded).join('\n');
}

function parseHeading(text: string, isMonthFirst: boolean): Pick<DateHeading, 'month' | 'date'> | null {
  const month = parseMonthHeading(text);
  if (month) return { month, date: null };
  if (!/\d/.test(text)) return null;
  const date = findDates(text, isMonthFirst)[0] ?? matchLeadingDay(text);
  if (!date || (date.first.month === null && date.first.weekdays.length === 0)) return null;
  const remainder = text.slice(0, date.start) + text.slice(date.end);
  return /^\W*(?:heute|morgen|today|tomorrow|hoy|manana|aujourd.hui|demain|le|du|del|vom|am)?\W*$/.test(
    remainder,
  )
    ? { month: null, date }
    : null;
}

function parseMonthAttribute(value: string | undefined): MonthContext | null {
  return value ? (parseMonthHeading(foldText(value).replace('-', ' ')) ?? parseUrlMonth(value)) : null;
}

/** "Today" as a link is a filter. "Mañana" means "morning" on a page that also has "Tarde". */
function parseRelativeHeading(
  { folded, element }: TextSegment,
  today: number,
  hasDayParts: boolean,
): Pick<DateHeading, 'month' | 'date'> | null {
  const date = matchRelativeDay(folded, today);
  if (!date || /\w/.test(folded.slice(date.end)) || (hasDayParts && DAY_PART.test(folded))) return null;
  return listAncestorPath(element, 2).some(({ name }) => CONTROL_TAG.test(name))
    ? null
    : { month: null, date };
}

function findHeadings({ segments, ranges, isMonthFirst, today }: FlattenedText): DateHeading[] {
  const headings: DateHeading[] = [];
  const hasDayParts = segments.some(({ folded }) => LATER_DAY_PART.test(folded));
  for (const [element, { start, end }] of ranges) {
    if (start < (headings.at(-1)?.end ?? 0)) continue;
    const month = parseMonthAttribute(element.attribs['data-month']);
    if (month) headings.push({ month, date: null, start, end: start, scopeEnd: end });
    if (end - start > MAX_HEADING_SEGMENTS) continue;
    const text = joinFoldedText(segments.slice(start, end));
    const heading =
      text.length <= MAX_HEADING_LENGTH &&
      (parseHeading(text, isMonthFirst) ??
        (end - start === 1 && parseRelativeHeading(segments[start] as TextSegment, today, hasDayParts)));
    if (!heading) continue;
    const scopeEnd = (isElement(element.parent) && ranges.get(element.parent)?.end) || end;
    headings.push({ ...heading, start, end, scopeEnd });
  }
  // Adjacent month links are a month picker, not headings.
  const isPickerEntry = (heading: DateHeading | undefined): heading is DateHeading =>
    Boolean(heading?.month) && CONTROL_TAG.test(segments[heading?.start ?? 0]?.element.name ?? '');
  return headings.filter((heading, index) => {
    const [previous, next] = [headings[index - 1], headings[index + 1]];
    const hasAdjacentEntry =
      (isPickerEntry(previous) && previous.end === heading.start) ||
      (isPickerEntry(next) && next.start === heading.end);
    return !(hasAdjacentEntry && isPickerEntry(heading));
  });
}

function findSectionHeadings({ segments, ranges }: FlattenedText, headings: DateHeading[]): SectionHeading[] {
  const dateStarts = new Set(headings.map(({ start }) => start));
  return [...ranges].flatMap(([element, { start, end }]) => {
    const isBoldParagraph =
      element.name === 'p' && end - start === 1 && /^(?:b|strong)$/.test(segments[start]?.element.name ?? '');
    const isHeading = isBoldParagraph || HEADING_TAG.test(element.name) || element.name === 'caption';
    if (!isHeading || dateStarts.has(start) || end - start > MAX_HEADING_SEGMENTS) return [];
    const text = segments
      .slice(start, end)
      .map((segment) => segment.text)
      .join(' ');
    const isTitle = text.length <= MAX_SECTION_TITLE_LENGTH && /\p{L}/u.test(text);
    const title = isTitle ? text.replace(/ ?:$/, '') : null;
    return { start, end, title, year: parseYearHeading(foldText(text)) };
  });
}

function findDateLines({ segments, ranges, isMonthFirst }: FlattenedText): PageText['dateLines'] {
  const linesByBlock: PageText['dateLines'] = new Map();
  const findBlock = ({ element }: TextSegment): DomElement | undefined =>
    listAncestorPath(element, MAX_INLINE_DEPTH).find(({ name }) => !TEXT_LEVEL_TAG.test(name));
  const isDateLine = (index: number): boolean => {
    const text = segments[index]?.folded ?? '';
    const [date] = findDates(text.slice(0, MAX_DATE_LINE_LENGTH), isMonthFirst);
    return date !== undefined && (DATE_PREFIX.test(text.slice(0, date.start)) || date.end === text.length);
  };
  for (const [index, segment] of segments.entries()) {
    const block = segment.followsLineBreak && isDateLine(index) && findBlock(segment);
    const start = block && ranges.get(block)?.start;
    if (!block || typeof start !== 'number') continue;
    const lines = linesByBlock.get(block) ?? (start < index && isDateLine(start) ? [start] : []);
    lines.push(index);
    linesByBlock.set(block, lines);
  }
  return new Map([...linesByBlock].filter(([, lines]) => lines.length >= MIN_DATE_LINES));
}

/** Omits a time that has a UTC offset. */
function mapAttributeDates({ ranges }: FlattenedText): PageText['attributeDates'] {
  const dates: PageText['attributeDates'] = new Map();
  for (const element of ranges.keys()) {
    const name =
      element.name === 'time'
        ? 'datetime'
        : Object.keys(element.attribs).find((key) => DATE_ATTRIBUTE.test(key));
    const value = name && ISO_DATE_TIME.exec(element.attribs[name] ?? '')?.[0];
    if (value) dates.set(element, value.replace('T', ' '));
  }
  return dates;
}

/** Flattens the text under `root`. Hidden elements are included, as tabs and accordions are. */
export function extractPageText(root: DomElement, context: DateContext): PageText {
  const segments: TextSegment[] = [];
  const ranges: PageText['ranges'] = new Map();
  let followsLineBreak = false;
  const visitElement = (element: DomElement): void => {
    if (element.name === 'br') followsLineBreak = true;
    if (!isTextContainer(element) || element.children.length === 0) return;
    const range = { start: segments.length, end: 0 };
    ranges.set(element, range);
    for (const child of element.children) {
      if (isElement(child)) visitElement(child);
      let text = child.nodeType === 3 && child.data.trim().replace(/\s+/g, ' ');
      if (!text) continue;
      const isWordContinuation =
        isElement(child.prev) && child.prev.name === 'wbr' && segments.at(-1)?.element === element;
      if (isWordContinuation) text = (segments.pop()?.text ?? '') + text;
      segments.push({
        text,
        folded: foldText(text),
        element,
        followsLineBreak,
        offset: child.startIndex ?? 0,
      });
      followsLineBreak = false;
    }
    range.end = segments.length;
  };
  visitElement(root);
  for (const [element, { start, end }] of ranges) if (start === end) ranges.delete(element);
  const flattened = { ...context, segments, ranges };
  const headings = findHeadings(flattened);
  return {
    ...flattened,
    headings,
    attributeDates: mapAttributeDates(flattened),
    sectionHeadings: findSectionHeadings(flattened, headings),
    dateLines: findDateLines(flattened),
  };
}
