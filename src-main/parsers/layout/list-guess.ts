import { getHostSite } from '../../shared/site.ts';
import { getParent, isElement, listAncestorPath, type DomElement } from './dom.ts';
import { countWords, isStoryUrl, type StoryLink } from './list-links.ts';
import { isRepeated } from './list-regions.ts';
import { readRecords, type ListPage, type StoryRecord } from './list-records.ts';
import { getMarkupLength } from './selector-engine.ts';
import { buildContextSelector, getSelectorStep, getStableId } from './selector-paths.ts';

/** Records whose links have the same ancestors by tag and class. */
export interface RecordGroup {
  selectors: string[];
  records: StoryRecord[];
  score: number;
  isPeripheral: boolean;
}

const SIGNATURE_DEPTH = 5;
const MAX_FIELD_NODES = 25;
const MAX_RECORD_DEPTH = 6;
const PERIPHERAL_WEIGHT = 0.03;
const DATED_PERIPHERAL_WEIGHT = 0.2;
/** Three plain links with headline-length text and story URLs reach this score. */
const MIN_LIST_SCORE = 4;

/** Distinguishes the fields of one record that look alike: table cells, and the plain links of a repeated parent. */
function getFieldIndex(element: DomElement): number {
  const parent = getParent(element);
  if (!parent || parent.children.length > MAX_FIELD_NODES) return 0;
  const isField =
    element.name === 'td' ||
    (element.name === 'a' && !element.children.some(isElement) && isRepeated(parent));
  return isField
    ? parent.children.filter((node) => isElement(node) && node.name === element.name).indexOf(element)
    : 0;
}

/** A menu and a list in the content may differ only by the id of a classless wrapper. */
function getListId(element: DomElement): string {
  const parent = element.name === 'ul' ? getParent(element) : undefined;
  return parent && !parent.attribs['class'] ? (getStableId(parent) ?? '') : '';
}

/** Maps the ancestors of `links` to the key of the page that they link to, or to null if there are several. */
function mapLinkTargets(links: StoryLink[]): Map<DomElement, string | null> {
  const targets = new Map<DomElement, string | null>();
  for (const { element, key } of links)
    for (const ancestor of listAncestorPath(element, MAX_RECORD_DEPTH * 2))
      targets.set(ancestor, targets.has(ancestor) && targets.get(ancestor) !== key ? null : key);
  return targets;
}

const getShare = (records: StoryRecord[], predicate: (record: StoryRecord) => unknown): number =>
  records.filter(predicate).length / records.length;

const isDated = (records: StoryRecord[]): boolean => getShare(records, ({ dateText }) => dateText) > 0.8;

export function scoreRecord({ title, hasHeading, dateText, summary, image, link }: StoryRecord): number {
  const wordCount = countWords(title);
  const titleWeight = wordCount >= 4 ? 1 : wordCount === 3 || dateText ? 0.6 : 0.1;
  const evidence = [hasHeading, dateText, dateText, summary, image, isStoryUrl(link.url)].filter(Boolean);
  return titleWeight * (0.2 + 1.2 * evidence.length);
}

/** Returns the page's groups of records, by descending score. */
export function listRecordGroups(page: ListPage): RecordGroup[] {
  const steps = new Map<DomElement, string>();
  const getStep = (element: DomElement): string =>
    steps.get(element) ?? (steps.set(element, getSelectorStep(element)).get(element) as string);
  const links = [...page.links.values()].filter(({ element }) => page.regions.get(element) !== 'excluded');
  const headlineTargets = mapLinkTargets(
    links.filter(({ heading, title }) => heading && countWords(title) >= 3),
  );
  const linksBySignature = Map.groupBy(links, ({ element, title }) => {
    const path = listAncestorPath(element, SIGNATURE_DEPTH).map(
      (ancestor) => `${getStep(ancestor)}:${getFieldIndex(ancestor)}${getListId(ancestor)}`,
    );
    return `${page.regions.get(element)} ${title === ''} ${path.join(' ')}`;
  });
  const groups = [...linksBySignature].map(([signature, members]): RecordGroup => {
    const targets = mapLinkTargets(members);
    // A record is the largest ancestor that contains no other story.
    const findRecord = ({ element, key }: StoryLink): DomElement =>
      listAncestorPath(element, MAX_RECORD_DEPTH).findLast(
        (ancestor) =>
          targets.get(ancestor) === key &&
          (!headlineTargets.has(ancestor) || headlineTargets.get(ancestor) === key) &&
          (members.length > 1 || isCompact(ancestor, element)),
      ) ?? element;
    const memberKeys = new Set(members.map(({ key }) => key));
    const records = readRecords(page, [...new Set(members.map(findRecord))]).filter(
      ({ link, element }) => memberKeys.delete(link.key) && !isInOtherStory(element, link, headlineTargets),
    );
    const isPeripheral = !signature.startsWith('content');
    const score = records.reduce((sum, record) => sum + scoreRecord(record), 0);
    return {
      selectors: [...new Set(records.map(({ element }) => buildContextSelector(element, 2, getStep)))],
      records,
      score: isPeripheral ? score * (isDated(records) ? DATED_PERIPHERAL_WEIGHT : PERIPHERAL_WEIGHT) : score,
      isPeripheral,
    };
  });
  return groups.filter(({ records }) => records.length > 0).sort((a, b) => b.score - a.score);
}

/** The markup that a single story's card may have around its link. */
const MAX_CARD_MARKUP_LENGTH = 3000;

function isCompact(ancestor: DomElement, link: DomElement): boolean {
  return (
    !/^(main|body|html)$/.test(ancestor.name) &&
    getMarkupLength(ancestor) - getMarkupLength(link) <= MAX_CARD_MARKUP_LENGTH
  );
}

/** True if `link` is in the running text or the card of another story, so that `record` is only a part of that card. */
function isInOtherStory(
  record: DomElement,
  { heading, key }: StoryLink,
  headlineTargets: Map<DomElement, string | null>,
): boolean {
  const card = heading
    ? undefined
    : listAncestorPath(record, 3).find((ancestor) => headlineTargets.has(ancestor));
  return card !== undefined && (headlineTargets.get(card) ?? key) !== key && isRepeated(card);
}

const getDirectory = ({ link }: StoryRecord): string =>
  link.url.pathname.replace(/[^/]+\/?$/, '').replace(/\d+/g, '0');
const getSite = ({ link }: StoryRecord): string => getHostSite(link.url.hostname);

function findMainGroup(groups: RecordGroup[]): RecordGroup | undefined {
  const contentGroups = groups.filter(({ isPeripheral }) => !isPeripheral);
  const lists = groups.filter(
    ({ records, score, isPeripheral }) =>
      records.length > 1 && (isPeripheral ? isDated(records) : score >= MIN_LIST_SCORE),
  );
  // A long dated archive in a sidebar must not outrank a short dated list in the content.
  const datedList = lists.find(({ isPeripheral, records }) => !isPeripheral && isDated(records));
  return (
    (lists[0]?.isPeripheral ? (datedList ?? lists[0]) : lists[0]) ??
    // Without other evidence, a list is several bare headlines, or one dated headline.
    contentGroups.find(
      ({ records }) => records.length >= 3 && getShare(records, ({ title }) => countWords(title) >= 4) > 0.7,
    ) ??
    contentGroups.find(({ records }) => isDated(records) && records.every(({ hasHeading }) => hasHeading))
  );
}

/** Returns the best of `groups`, then the others that list stories too, such as a lead story or further sections. */
export function selectStoryGroups(groups: RecordGroup[]): RecordGroup[] {
  const best = findMainGroup(groups);
  if (!best) return [];
  const directories = new Set(best.records.map(getDirectory));
  const sites = new Set(best.records.map(getSite));
  const hosts = new Set(best.records.map(({ link }) => link.url.host));
  const isFrontPage = directories.size >= 3;
  const isDatedList = isDated(best.records);
  const isStory = (record: StoryRecord): boolean => {
    const { title, link, hasHeading, dateText, summary, image } = record;
    if (countWords(title) < 3 || !isStoryUrl(link.url) || !sites.has(getSite(record))) return false;
    if (dateText || (hasHeading && (summary || image))) return true;
    return (
      (isFrontPage || directories.has(getDirectory(record))) &&
      (hasHeading || (!isDatedList && countWords(title) >= 5))
    );
  };
  const keys = new Set(best.records.map(({ link }) => link.key));
  const others = groups.filter(
    (group) =>
      group !== best &&
      !group.isPeripheral &&
      getShare(group.records, isStory) > 0.6 &&
      // A lone record is often a promotion, so it needs a headline on the main list's host.
      (group.records.length > 1 ||
        group.records.every(({ link }) => link.heading && hosts.has(link.url.host))) &&
      group.records.some(({ link, hasHeading }) => !keys.has(link.key) || !hasHeading),
  );
  return [best, ...others];
}
