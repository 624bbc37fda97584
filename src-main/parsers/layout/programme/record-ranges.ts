import { isElement, type DomElement } from '../dom.ts';
import { HEADING_TAG } from '../list-regions.ts';
import { findDates } from './date-text.ts';
import { joinFoldedText, type PageText, type SegmentRange } from './page-text.ts';
import { blankTimes, hasNonTimeWords } from './time-text.ts';

export interface RecordRange extends SegmentRange {
  element: DomElement;
}

const EMPHASIS_TAG = /^(?:a|b|strong)$/;
const MAX_DATE_CELL_SEGMENTS = 6;

/** True if `cell` has a date and at most a time besides. */
function isDateCell(page: PageText, { start, end }: SegmentRange): boolean {
  if (end - start > MAX_DATE_CELL_SEGMENTS) return false;
  const text = joinFoldedText(page.segments.slice(start, end));
  const [date] = findDates(text, page.isMonthFirst);
  return date?.start === 0 && !hasNonTimeWords(text.slice(date.end));
}

/** True if `cells` are sibling dates that each precede their event's text, as in a grid without row elements. */
function isDateColumn(page: PageText, cells: RecordRange[]): boolean {
  const [first, second] = cells;
  const parent = first?.element.parent ?? null;
  if (!first || !second || !isElement(parent) || second.element.parent !== parent) return false;
  const isFirstInParent =
    page.ranges.get(parent)?.start === first.start ||
    page.headings.some(({ month, end }) => month && end === first.start);
  return isFirstInParent && first.end < second.start && cells.every((cell) => isDateCell(page, cell));
}

/** Splits a block of date lines into one range per date. An emphasised title may be the line before its date. */
function splitAtDateLines({ dateLines, segments }: PageText, range: RecordRange): RecordRange[] {
  const dateIndices = dateLines.get(range.element)?.filter((index) => index < range.end);
  if (!dateIndices) return [range];
  const isEmphasised = (index: number): boolean =>
    index >= range.start && index < range.end && EMPHASIS_TAG.test(segments[index]?.element.name ?? '');
  const isTitleFirst =
    dateIndices.every((index) => isEmphasised(index - 1) && !isEmphasised(index)) &&
    !isEmphasised((dateIndices.at(-1) ?? 0) + 1);
  const starts = dateIndices.map((index) => (isTitleFirst ? index - 1 : index));
  return starts.map((start, index) => ({ ...range, start, end: starts[index + 1] ?? range.end }));
}

/** Merges each table row that has only a date and a time with the undated row after it. */
function mergeRowPairs(page: PageText, rows: RecordRange[]): RecordRange[] {
  const getText = ({ start, end }: SegmentRange): string =>
    joinFoldedText(page.segments.slice(start, Math.min(end, start + MAX_DATE_CELL_SEGMENTS)));
  const isPair = (first: RecordRange | undefined, second: RecordRange | undefined): boolean =>
    first?.element.name === 'tr' &&
    first.end === second?.start &&
    isDateCell(page, first) &&
    blankTimes(getText(first)) !== getText(first) &&
    findDates(getText(second), page.isMonthFirst).length === 0;
  return rows.flatMap((row, index) => {
    const previous = rows[index - 1];
    if (previous && isPair(previous, row)) return { ...row, start: previous.start };
    return isPair(row, rows[index + 1]) ? [] : row;
  });
}

/**
 * Returns the segments of the records in `elements`. A record ends where a nested one starts. Sibling headings and
 * date cells have no wrapper element, so each extends to the next, or to the date that precedes the next.
 */
export function listRecordRanges(page: PageText, elements: DomElement[]): RecordRange[] {
  const { ranges, headings } = page;
  const ownRanges = elements.flatMap((element) => {
    const range = ranges.get(element);
    return range ? { ...range, element } : [];
  });
  const isHeadingList = ownRanges.every(({ element: { name } }) => HEADING_TAG.test(name) || name === 'dt');
  const isFlat = isHeadingList || isDateColumn(page, ownRanges);
  const dateHeadings = isHeadingList ? headings.filter(({ date }) => date) : [];
  const isDateFirst = dateHeadings.some(({ end }) => end === ownRanges[0]?.start);
  const boundaries = new Set(isDateFirst ? dateHeadings.map(({ start }) => start) : []);
  const recordRanges = ownRanges.flatMap(({ start, end, element }, index) => {
    const { parent } = element;
    const hasSibling = [index - 1, index + 1].some((other) => ownRanges[other]?.element.parent === parent);
    const parentEnd = (isFlat && hasSibling && isElement(parent) && ranges.get(parent)?.end) || end;
    const limit = Math.min(parentEnd, ownRanges[index + 1]?.start ?? Infinity);
    let extendedEnd = Math.min(end, limit);
    while (extendedEnd < limit && !boundaries.has(extendedEnd)) extendedEnd++;
    return splitAtDateLines(page, { start, end: extendedEnd, element });
  });
  return mergeRowPairs(page, recordRanges);
}
