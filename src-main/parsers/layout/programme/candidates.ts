import { isElement, listAncestorPath, listStableClasses, type DomElement } from '../dom.ts';
import type { PageText } from './page-text.ts';
import { parseRecords, type ProgrammeRecord, type RecordOptions } from './records.ts';

export interface RecordGroup {
  selector: string;
  records: ProgrammeRecord[];
  score: number;
}

const SAMPLE_SIZE = 8;
/** Only this many groups are parsed in full, which keeps the running time linear in the page size. */
const MAX_PARSED_GROUPS = 7;
const MAX_SAMPLED_GROUPS = 300;
const MIN_CARD_TITLE_CONFIDENCE = 0.35;
const DOMINANT_CLASS_SHARE = 2 / 3;
const SCHEDULE_DATE_WEIGHT = 0.4;
const PERIPHERAL_WEIGHT = 0.3;
const MAX_REGION_DISTANCE = 8;
const PERIPHERAL_TAG = /^(?:aside|nav|footer)$/;
const LIST_ENTRY_TAG = /^(?:li|dd|tr|article)$/;
const PLAIN_TAG = /^[a-z][a-z\d-]*$/;

export function isCompleteRecord({ date, title }: ProgrammeRecord): boolean {
  return date !== null && title !== null;
}

/** The paragraphs of a single event all have the same start. */
export function countDistinctStarts(records: ProgrammeRecord[]): number {
  const starts = records
    .filter(isCompleteRecord)
    .map(({ date, times }) => `${date?.first.month} ${date?.first.day} ${times.start}`);
  return new Set(starts).size;
}

/** Groups the elements that have text by their tag, first class and parent, omitting groups with identical members. */
function groupElements({ ranges, dateLines }: PageText): [selector: string, elements: DomElement[]][] {
  const groups = new Map<string, DomElement[]>();
  for (const element of ranges.keys()) {
    const { parent, name } = element;
    if (!isElement(parent) || !PLAIN_TAG.test(name) || !PLAIN_TAG.test(parent.name)) continue;
    // The synthetic root is not part of the page.
    const prefix = parent.parent?.parent
      ? `${[parent.name, ...listStableClasses(parent).slice(0, 1)].join('.')} > `
      : '';
    const [className] = listStableClasses(element);
    const selectors = className ? [`${prefix}${name}.${className}`, `${name}.${className}`] : [];
    // A plain list in the content differs from the menus only by the class around it.
    const [outerClass] =
      prefix && !prefix.includes('.') && isElement(parent.parent) ? listStableClasses(parent.parent) : [];
    for (const selector of [
      ...selectors,
      prefix + name,
      ...(outerClass ? [`.${outerClass} > ${prefix}${name}`] : []),
    ]) {
      (groups.get(selector) ?? groups.set(selector, []).get(selector))?.push(element);
    }
  }
  const memberKeys = new Set<string>();
  return [...groups].filter(([, elements]) => {
    const key = elements.map(({ startIndex }) => startIndex).join();
    const isList = elements.length > 1 || elements.some((element) => dateLines.has(element));
    return isList && !memberKeys.has(key) && memberKeys.add(key);
  });
}

/**
 * A record that takes its date from a heading counts in full only if it resembles a card or a list entry, as every
 * paragraph of an event's description follows that event's date too.
 */
function getRecordWeight(
  record: ProgrammeRecord,
  page: PageText,
  firstUnderHeading: ProgrammeRecord,
): number {
  const { dayHeading, times, title, segments, element } = record;
  if (title?.isSectionHeading) return SCHEDULE_DATE_WEIGHT;
  if (!dayHeading) return 1;
  const hasTime = times.start !== null;
  const isCard = segments.length > 1 && (hasTime || (title?.confidence ?? 0) >= MIN_CARD_TITLE_CONFIDENCE);
  const isListEntry =
    LIST_ENTRY_TAG.test(element.name) && firstUnderHeading.segments[0] === page.segments[dayHeading.end];
  if (isCard || isListEntry) return 1;
  return hasTime ? 0.85 : record === firstUnderHeading ? 0.6 : 0;
}

/** True if `records` have several parents and no dominant class, as the parts of cards do. */
function areCardParts(records: ProgrammeRecord[]): boolean {
  const elements = records.filter(isCompleteRecord).map(({ element }) => element);
  const classGroups = [...Map.groupBy(elements, (element) => listStableClasses(element)[0]).values()];
  const parentCount = new Set(elements.map(({ parent }) => parent)).size;
  return (
    parentCount > 1 && classGroups.every(({ length }) => length < elements.length * DOMINANT_CLASS_SHARE)
  );
}

function isPeripheral({ element }: ProgrammeRecord): boolean {
  return listAncestorPath(element, MAX_REGION_DISTANCE).some(({ name }) => PERIPHERAL_TAG.test(name));
}

/** Rewards distinct, complete records whose titles are equally prominent. */
export function scoreRecords(page: PageText, records: ProgrammeRecord[]): number {
  const keys = new Set<string>();
  const recordsByHeading = Map.groupBy(records, ({ dayHeading }) => dayHeading);
  const scoresByProminence = new Map<boolean, number>();
  for (const record of records) {
    const { date, title, times, dayHeading, segments } = record;
    if (!date || !title) continue;
    const key = `${date.first.month} ${date.first.day} ${times.start} ${title.text}`;
    if (keys.has(key)) continue;
    keys.add(key);
    const weight = getRecordWeight(record, page, recordsByHeading.get(dayHeading)?.[0] ?? record);
    // The last term breaks a tie between a whole card and its header.
    const quality =
      1 + (times.start === null ? 0 : 0.6) + 1.5 * title.confidence + Math.min(segments.length, 20) / 2000;
    const isProminent = title.confidence >= MIN_CARD_TITLE_CONFIDENCE;
    scoresByProminence.set(isProminent, (scoresByProminence.get(isProminent) ?? 0) + weight * quality);
  }
  const [majorityScore = 0, minorityScore = 0] = [...scoresByProminence.values()].sort((a, b) => b - a);
  const titleCount = new Set(records.flatMap(({ title }) => title?.text ?? [])).size;
  return (
    (majorityScore + minorityScore / 4) *
    Math.sqrt(keys.size / (records.length || 1)) *
    (titleCount > 1 ? 1 : 0.5) *
    (areCardParts(records) ? 0.6 : 1) *
    (records.every(isPeripheral) ? PERIPHERAL_WEIGHT : 1)
  );
}

/** Returns the groups of repeated elements that have dates and titles, by descending score. */
export function findRecordGroups(page: PageText, options: RecordOptions): RecordGroup[] {
  const parseGroup = (selector: string, elements: DomElement[]): RecordGroup => {
    const records = parseRecords(page, elements, options);
    return { selector, records, score: scoreRecords(page, records) };
  };
  const countEntries = (elements: DomElement[]): number =>
    elements.reduce((sum, element) => sum + (page.dateLines.get(element)?.length ?? 1), 0);
  return groupElements(page)
    .map(([selector, elements]) => ({ selector, elements, entryCount: countEntries(elements) }))
    .sort((a, b) => b.entryCount - a.entryCount)
    .slice(0, MAX_SAMPLED_GROUPS)
    .map(({ selector, elements }) => {
      const sampleStart = Math.max(0, Math.floor((elements.length - SAMPLE_SIZE) / 2));
      const sampleElements = elements.slice(sampleStart, sampleStart + SAMPLE_SIZE);
      const sample = parseGroup(selector, sampleElements);
      return { sample, elements, estimate: (sample.score * elements.length) / sampleElements.length };
    })
    .filter(({ estimate }) => estimate > 0)
    .sort((a, b) => b.estimate - a.estimate)
    .slice(0, MAX_PARSED_GROUPS)
    .map(({ sample, elements }) =>
      elements.length > SAMPLE_SIZE ? parseGroup(sample.selector, elements) : sample,
    )
    .filter(({ records }) => countDistinctStarts(records) > 1)
    .sort((a, b) => b.score - a.score);
}
