import { ProblemError } from '../../../shared/problem.ts';
import {
  containsNode,
  getNodeText,
  getParent,
  listAncestorPath,
  type DomElement,
  type LoadedDocument,
} from '../dom.ts';
import { findRelativeDateText } from '../list-dates.ts';
import { findElements, isHeading } from '../list-links.ts';
import type { LayoutSelectors, PagePicks } from '../model.ts';
import { findDates, foldText, parseMonthHeading } from '../programme/date-text.ts';
import { applySelectors, type Selection } from '../selection.ts';
import { createSelectorEngine } from '../selector-engine.ts';
import {
  buildContainsFilter,
  buildContextSelector,
  getPositionedStep,
  getSelectorStep,
  getTagStep,
  listClassSteps,
} from '../selector-paths.ts';
import { getTextRun } from './page-copy.ts';

/** How one kind of page rates the selectors that a click could mean. */
export interface SelectionRater {
  /** Higher for more, and more complete, entries. Zero if `clickedRecord` yields none. */
  rateSelection(document: LoadedDocument, selection: Selection, clickedRecord: DomElement): number;
  /** True if records that look alike belong together wherever they are, as the months of a programme do. */
  spansSections: boolean;
}

interface PickedElements {
  title: DomElement;
  date: DomElement | undefined;
  time: DomElement | undefined;
}

const MAX_RECORD_DISTANCE = 10;
const MAX_FIELD_DISTANCE = 4;
const MAX_FILTER_LENGTH = 60;
/** Every paragraph of a card follows the card's date, so a date outside the record needs more than twice the entries. */
const OUTSIDE_DATE_WEIGHT = 0.45;
const PAGE_TAG = /^(?:html|body|main)$/;
const DISTINCTIVE_STEP = /\.|^(?:h[1-6]|time)$/;

/** Emphasis stands for the whole heading or link around it. */
function expandTitle(element: DomElement): DomElement {
  const ancestors = listAncestorPath(element, MAX_FIELD_DISTANCE);
  const hasOwnText = ({ children }: DomElement): boolean =>
    children.some((child) => child.nodeType === 3 && /\p{L}/u.test(child.data));
  const title =
    ancestors.find((ancestor) => (isHeading(ancestor) || ancestor.name === 'a') && hasOwnText(ancestor)) ??
    element;
  // The markup inside a heading varies between records more than the heading does.
  return (
    ancestors.find((ancestor) => isHeading(ancestor) && getNodeText(ancestor) === getNodeText(title)) ?? title
  );
}

/** A day number stands for the smallest element around it that also has the month. */
function expandDate(element: DomElement, title: DomElement): DomElement {
  const hasDate = (ancestor: DomElement): boolean =>
    ancestor.name === 'time' || findDates(foldText(getNodeText(ancestor)), false).length > 0;
  return (
    listAncestorPath(element, MAX_FIELD_DISTANCE)
      .filter((ancestor) => !containsNode(ancestor, title))
      .find(hasDate) ?? element
  );
}

/** Returns the shortest selector whose first match in `record` is its descendant `element`. */
function buildFieldSelector({ engine }: LoadedDocument, record: DomElement, element: DomElement): string {
  const ancestors = listAncestorPath(element, Infinity);
  const path = ancestors.slice(0, ancestors.indexOf(record)).reverse();
  const steps = path.map(getSelectorStep);
  const suffixes = steps
    .map((_, index) => steps.slice(-index - 1))
    .slice(0, MAX_FIELD_DISTANCE)
    .filter(([first = '']) => DISTINCTIVE_STEP.test(first))
    .map((suffix) => suffix.join(' > '));
  const shortSelector = [...listClassSteps(element), ...suffixes].find(
    (selector) => engine.selectFirst(record, selector) === element,
  );
  return shortSelector ?? `> ${path.map(getPositionedStep).join(' > ')}`;
}

function listRecordSelectors(record: DomElement, spansSections: boolean): string[] {
  const step = getSelectorStep(record);
  const parent = getParent(record);
  const withContext = buildContextSelector(record, 1);
  // The first class may name one record's category.
  const withoutClass = withContext.slice(0, -step.length) + getTagStep(record);
  const withoutContext = step.includes('.') || !parent ? step : `${getTagStep(parent)} > ${step}`;
  return [withContext, withoutClass, ...(spansSections ? [withoutContext] : [])];
}

/** Lists the ways to name the picked fields if the records are the matches of `recordSelector`, with a weight each. */
function listFieldVariants(
  document: LoadedDocument,
  recordSelector: string,
  clickedRecord: DomElement,
  { title, date, time }: PickedElements,
): [LayoutSelectors, number][] {
  const records = new Set(document.engine.selectAll(document.root, recordSelector));
  // The user may click each field in another record.
  const findRecord = (element: DomElement): DomElement | undefined =>
    listAncestorPath(element, Infinity).find((ancestor) => records.has(ancestor));
  const buildSelector = (
    element: DomElement | undefined,
    record = element && findRecord(element),
  ): string | undefined =>
    element && record && record !== element ? buildFieldSelector(document, record, element) : undefined;
  const isDateInTitle = date !== undefined && containsNode(title, date);
  const selectors = {
    record: recordSelector,
    title: buildSelector(title, clickedRecord),
    date: isDateInTitle ? undefined : buildSelector(date),
    time: buildSelector(time),
  };
  // If the date is not in the title's record as well, the supposed records are the fields of a larger one.
  if (selectors.date && (document.engine.selectFirst(clickedRecord, selectors.date) ?? title) === title)
    return [];
  if (!date || findRecord(date)) return [[selectors, 1]];
  return [
    [selectors, 1],
    [{ ...selectors, date: buildContextSelector(date, 0) }, OUTSIDE_DATE_WEIGHT],
  ];
}

/** Limits `selectors` to the box around `record`, if it has a heading of its own and other boxes match too. */
function limitToSection(
  document: LoadedDocument,
  selectors: LayoutSelectors,
  record: DomElement,
): LayoutSelectors {
  const records = new Set(document.engine.selectAll(document.root, selectors.record));
  const path = listAncestorPath(record, MAX_RECORD_DISTANCE);
  for (const section of path.slice(1)) {
    const contents = findElements(section.children, (element) => records.has(element) || isHeading(element));
    const recordCount = contents.filter((element) => records.has(element)).length;
    const [heading] = contents;
    if (recordCount === records.size) break;
    if (!heading || records.has(heading) || recordCount < 2) continue;
    const label = getNodeText(heading);
    // The days or months of an archive are one list.
    if (/\d/.test(label) || parseMonthHeading(foldText(label)) || findRelativeDateText([label])) break;
    const headingPath = listAncestorPath(heading, Infinity);
    const toPath = (elements: DomElement[]): string =>
      elements.slice(0, elements.indexOf(section)).reverse().map(getSelectorStep).join(' > ');
    const filter = `:has(> ${toPath(headingPath)}${buildContainsFilter(label.slice(0, MAX_FILTER_LENGTH))})`;
    const limited = `${getSelectorStep(section)}${filter} > ${toPath(path)}`;
    return document.engine.selectAll(document.root, limited).length === recordCount
      ? { ...selectors, record: limited }
      : selectors;
  }
  return selectors;
}

/** Limits `selectors` to the records that have the text at `offset` in the same field. */
function limitToText(document: LoadedDocument, selectors: LayoutSelectors, offset: number): LayoutSelectors {
  const { element, text } = getTextRun(document, offset);
  const records = new Set(document.engine.selectAll(document.root, selectors.record));
  const record = listAncestorPath(element, Infinity).find((ancestor) => records.has(ancestor));
  if (!record) throw new ProblemError('pickOutsideEntry');
  const contains = buildContainsFilter((text.split(/[\r\n]/)[0] ?? '').trim().slice(0, MAX_FILTER_LENGTH));
  // Any element of the same class may have the text, as its position varies between records.
  const filter =
    record === element
      ? contains
      : `:has(${listClassSteps(element)[0] ?? buildFieldSelector(document, record, element)}${contains})`;
  return { ...selectors, record: selectors.record + filter };
}

/** Derives the selectors of the list in which a user clicked, by rating each ancestor of the title as the record. */
export function deriveRecordSelectors(
  loaded: LoadedDocument,
  picks: PagePicks,
  rater: SelectionRater,
): LayoutSelectors {
  const findElement = (offset: number | undefined): DomElement | undefined =>
    offset === undefined ? undefined : getTextRun(loaded, offset).element;
  const title = expandTitle(getTextRun(loaded, picks.title).element);
  const clickedDate = findElement(picks.date);
  const picked = {
    title,
    date: clickedDate && expandDate(clickedDate, title),
    time: findElement(picks.time),
  };
  let best: { selectors: LayoutSelectors; record: DomElement; score: number } | undefined;
  // Outermost first, so that a whole card wins a tie with its header.
  for (const record of listAncestorPath(title, MAX_RECORD_DISTANCE).reverse()) {
    if (PAGE_TAG.test(record.name)) continue;
    // Each level has its own step budget, as if it were the only one applied.
    const document = { ...loaded, engine: createSelectorEngine(loaded.html.length) };
    for (const recordSelector of new Set(listRecordSelectors(record, rater.spansSections))) {
      for (const [selectors, weight] of listFieldVariants(document, recordSelector, record, picked)) {
        const score = weight * rater.rateSelection(document, applySelectors(document, selectors), record);
        if (score > (best?.score ?? 0)) best = { selectors, record, score };
      }
    }
  }
  if (!best) throw new ProblemError('pickWithoutEntry');
  const selectors = rater.spansSections
    ? best.selectors
    : limitToSection(loaded, best.selectors, best.record);
  return picks.filter === undefined ? selectors : limitToText(loaded, selectors, picks.filter);
}
