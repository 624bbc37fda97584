import { truncateText } from '../plain-text.ts';
import { resolveUrl } from '../resolve-url.ts';
import { isAttachmentLabel, removeFileDetails } from './attachment-label.ts';
import {
  containsNode,
  getNodeText,
  getParent,
  isElement,
  listAncestorPath,
  type DomElement,
  type DomNode,
  type LoadedDocument,
} from './dom.ts';
import { findDateText, findRelativeDateText, findUrlDateText, splitDatedTitle } from './list-dates.ts';
import {
  countWords,
  findElements,
  hasTitleLabel,
  isHeading,
  isStoryUrl,
  readLinkLabel,
  joinSegments,
  listTextSegments,
  readTitle,
  type StoryLink,
} from './list-links.ts';
import type { Region } from './list-regions.ts';
import type { FieldElements } from './selection.ts';
import { getMarkupLength } from './selector-engine.ts';

export interface ListPage extends LoadedDocument {
  regions: Map<DomElement, Region>;
  links: Map<DomElement, StoryLink>;
}

export interface StoryRecord {
  element: DomElement;
  link: StoryLink;
  title: string;
  hasHeading: boolean;
  dateText: string | undefined;
  summary: string | null;
  image: string | null;
}

const MAX_TITLE_LENGTH = 300;
const MAX_SUMMARY_LENGTH = 1000;
const MIN_SUMMARY_WORDS = 5;
/** A date in a longer text is usually the subject of the story, not its publication date. */
const MAX_DATE_LINE_LENGTH = 70;
const MAX_SIBLING_NODES = 12;
const MAX_LINK_DISTANCE = 6;
/** A "read more" or image link outranks a link of fewer words, which is usually a category. */
const UNTITLED_LINK_RANK = 3.5;
/** With the points for its URL, a "download" link stays below a link of three words, which is the story itself. */
const ATTACHMENT_RANK = -0.5;
const MIN_IMAGE_WIDTH = 50;
const PLAIN_TITLE_TAG = /^(?:b|strong|td)$/;
const ADVERT_TEXT =
  /^(advertisement|sponsored( content)?|paid (post|content)|anzeige|werbung|publicité|(contenu |article )?sponsorisé|contenu partenaire|publi-?(reportage|communiqué|rédactionnel)|publicidad|(contenido )?patrocinado|publirreportaje|contenido de marca):?$/i;

function findDate(nodes: DomNode[], titleElement?: DomElement): string | undefined {
  const isTitle = (element: DomElement): boolean => element === titleElement;
  const datetime = findElements(nodes, (element) => isTitle(element) || element.name === 'time')
    .map(({ attribs }) => attribs['datetime']?.trim())
    .find((value) => value && /^\d{4}-\d\d-\d\d/.test(value));
  if (datetime) return datetime;
  const segments = listTextSegments(nodes, isTitle).map((text) =>
    text.length <= MAX_DATE_LINE_LENGTH ? text : (/^.{6,40}?(?= [-–—|] )/.exec(text)?.[0] ?? '|'),
  );
  return findDateText(segments.join(' ')) ?? findRelativeDateText(segments);
}

function findSummary(nodes: DomNode[], titleElement: DomElement): string | null {
  const isSkipped = (element: DomElement): boolean =>
    element === titleElement || /^(figure|time|button|ul)$/.test(element.name);
  const isProse = (text: string): boolean =>
    countWords(text) >= MIN_SUMMARY_WORDS &&
    (text.length > MAX_DATE_LINE_LENGTH || !(findDateText(text) ?? findRelativeDateText([text])));
  const paragraphs = findElements(nodes, (element) => isSkipped(element) || element.name === 'p').map(
    (element) => joinSegments(listTextSegments([element], isSkipped)),
  );
  const summary =
    paragraphs.find(isProse) ??
    listTextSegments(
      nodes,
      (element) =>
        isSkipped(element) ||
        (element.name === 'a' && !nodes.includes(element) && findElements([element], isSkipped).length === 0),
    ).find(isProse);
  return summary ? truncateText(summary, MAX_SUMMARY_LENGTH) : null;
}

/** Custom elements such as `<amp-img>` count as images. */
function findImage(nodes: DomNode[], baseUrl: string | null): string | null {
  for (const { attribs } of findElements(nodes, ({ name }) => /(^|-)img$/.test(name))) {
    if (Number.parseInt(attribs['width'] ?? '') < MIN_IMAGE_WIDTH && !attribs['width']?.endsWith('%'))
      continue;
    // With lazy loading, `src` is a placeholder.
    const url = ['data-src', 'data-lazy-src', 'data-original', 'src', 'data-srcset', 'srcset']
      .map((name) =>
        resolveUrl(name.endsWith('set') ? attribs[name]?.trim().split(/\s/)[0] : attribs[name], baseUrl),
      )
      .find(Boolean);
    if (url && !/\.svg(\?|$)|\bicons?\b/i.test(url)) return url;
  }
  return null;
}

function listLinks({ links }: ListPage, nodes: DomNode[]): StoryLink[] {
  return findElements(nodes, (element) => links.has(element)).flatMap((element) => links.get(element) ?? []);
}

function listEnclosingLinks({ links }: ListPage, element: DomElement): StoryLink[] {
  return listAncestorPath(element, MAX_LINK_DISTANCE).flatMap((ancestor) => links.get(ancestor) ?? []);
}

/** Returns the siblings after `element`, up to the next of `records`. */
function listFollowingNodes(element: DomElement, records: Set<DomNode>): DomNode[] {
  const nodes: DomNode[] = [];
  for (
    let node = element.next;
    node && !records.has(node) && nodes.length < MAX_SIBLING_NODES;
    node = node.next
  )
    nodes.push(node);
  return nodes;
}

/** Returns the siblings before `element`, starting at the nearest heading, unless another link comes first. */
function listNodesFromHeading(page: ListPage, element: DomElement): DomNode[] {
  const nodes: DomNode[] = [];
  for (let node = element.prev; node && nodes.length < MAX_SIBLING_NODES; node = node.prev) {
    if (listLinks(page, [node]).length > 0) break;
    nodes.unshift(node);
    if (isElement(node) && isHeading(node)) return nodes;
  }
  return [];
}

/** Returns the heading of `record`, if the text of `link` is not a headline. */
function findRecordTitle(record: DomElement, link: StoryLink): DomElement | undefined {
  if (link.heading ? link.title !== '' : countWords(link.title) >= 3) return undefined;
  const labelledTitle = [
    ...findElements([record], isHeading),
    ...findElements(record.children, hasTitleLabel),
  ].find((candidate) => countWords(readTitle(candidate)) > countWords(link.title));
  const isUntitled = link.title ? isAttachmentLabel(link.title) : !readLinkLabel(link);
  if (labelledTitle || !isUntitled) return labelledTitle;
  return findElements(record.children, ({ name }) => PLAIN_TITLE_TAG.test(name)).find((candidate) => {
    const text = readTitle(candidate);
    return (
      countWords(text) >= 2 &&
      text.length <= MAX_TITLE_LENGTH &&
      !containsNode(candidate, link.element) &&
      !findDateText(text)
    );
  });
}

/** Maps each of `records` to the nearest date line among its preceding siblings, if the first record has one. */
function mapPrecedingDates(records: Set<DomElement>): Map<DomElement, string> {
  const dates = new Map<DomElement, string>();
  for (const parent of new Set([...records].map(getParent))) {
    let dateText: string | undefined;
    for (const node of parent?.children ?? []) {
      if (isElement(node) && records.has(node)) {
        if (!dateText) break;
        dates.set(node, dateText);
      } else if (getMarkupLength(node) < 500) {
        const text = getNodeText(node);
        if (text.length <= MAX_DATE_LINE_LENGTH && countWords(text) <= 4)
          dateText = findDate([node]) ?? dateText;
      }
    }
  }
  return dates;
}

/** Removes the date or file details from `title`. An attachment's label is the same in each record, so it gets the date. */
function formatTitle(title: string, dateText: string | undefined, record: DomElement): string {
  if (dateText && isAttachmentLabel(title)) {
    const dateLine = listTextSegments([record]).find((text) => splitDatedTitle(text)?.title === text);
    return `${removeFileDetails(title)}, ${dateLine ?? dateText}`;
  }
  const datedTitle = splitDatedTitle(title);
  return removeFileDetails(datedTitle && datedTitle.dateText === dateText ? datedTitle.title : title);
}

/** Reads one story from each of `elements` that has a link and a title, and is not an advert. */
export function readRecords(
  page: ListPage,
  elements: DomElement[],
  fields: FieldElements = {},
): StoryRecord[] {
  const recordElements = new Set(elements);
  const linksByRecord = new Map(elements.map((element) => [element, listLinks(page, [element])]));
  // A selector such as `table > tr` also matches the rows that hold only a date.
  const precedingDates = mapPrecedingDates(
    new Set(elements.filter((element) => linksByRecord.get(element)?.length)),
  );
  const recordCounts = new Map<string, number>();
  for (const links of linksByRecord.values())
    for (const key of new Set(links.map((link) => link.key)))
      recordCounts.set(key, (recordCounts.get(key) ?? 0) + 1);
  // A link that many records share leads to a category or an author.
  const rankLink = ({ key, url, heading, title, element }: StoryLink): number =>
    (title && heading ? 20 : 0) +
    (isStoryUrl(url) ? 3 : 0) +
    (title
      ? Math.min(countWords(title), 5)
      : /\.pdf$/i.test(url.pathname)
        ? ATTACHMENT_RANK
        : UNTITLED_LINK_RANK) -
    ((recordCounts.get(key) ?? 0) > 2 ? 10 : 0) -
    (page.regions.get(element) === 'content' ? 0 : 30);

  return elements.flatMap((element): StoryRecord[] => {
    const selectedTitle = fields.title?.get(element);
    if (fields.title && !selectedTitle) return [];
    const selectedLink = fields.link?.get(element) ?? selectedTitle;
    const rankedLinks = [
      ...(selectedLink
        ? [...listLinks(page, [selectedLink]), ...listEnclosingLinks(page, selectedLink)]
        : []),
      ...(linksByRecord.get(element) ?? []).toSorted((a, b) => rankLink(b) - rankLink(a)),
    ];
    const link = rankedLinks.find(({ key, title }) => title && key === rankedLinks[0]?.key) ?? rankedLinks[0];
    if (!link) return [];
    const ownTitleElement = selectedTitle ?? findRecordTitle(element, link);
    const leadingNodes = ownTitleElement || link.title ? [] : listNodesFromHeading(page, element);
    const titleElement = ownTitleElement ?? leadingNodes.find(isElement) ?? link.titleElement;
    const isFlat =
      isHeading(element) || element.name === 'dt' || (element === titleElement && element.name === 'a');
    const ownNodes = [...leadingNodes, element];
    const nodes = [...ownNodes, ...(isFlat ? listFollowingNodes(element, recordElements) : [])];
    if (listTextSegments([element]).some((text) => ADVERT_TEXT.test(text))) return [];
    const summary = findSummary(nodes, titleElement);
    const title =
      (titleElement === link.titleElement ? link.title : readTitle(titleElement)) ||
      [readLinkLabel(link), summary ?? '', ...listTextSegments([element], ({ name }) => name === 'a')].find(
        (text) => countWords(text) >= 3,
      );
    if (!title) return [];
    const selectedDate = fields.date?.get(element);
    const dateText = fields.date
      ? selectedDate && findDate([selectedDate])
      : (findDate(ownNodes, titleElement) ??
        splitDatedTitle(title)?.dateText ??
        precedingDates.get(element) ??
        (isFlat ? findDate(nodes, titleElement) : undefined) ??
        findUrlDateText(link.url));
    return [
      {
        element,
        link,
        title: truncateText(formatTitle(title, dateText, element), MAX_TITLE_LENGTH),
        hasHeading: link.heading !== undefined || isHeading(titleElement) || hasTitleLabel(titleElement),
        dateText,
        summary: summary === title ? null : summary,
        image: findImage(nodes, page.baseUrl),
      },
    ];
  });
}
