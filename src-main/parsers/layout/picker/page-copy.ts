import { ProblemError } from '../../../shared/problem.ts';
import { truncateText } from '../../plain-text.ts';
import { resolveUrl } from '../../resolve-url.ts';
import {
  getNodeText,
  isElement,
  isTextContainer,
  type DomElement,
  type DomNode,
  type LoadedDocument,
} from '../dom.ts';
import { findElements, isHeading } from '../list-links.ts';
import { isRepeated, mapRegions } from '../list-regions.ts';
import {
  RECORD_FIELDS,
  type PageHighlights,
  type PageLine,
  type SelectorField,
  type TextRun,
} from '../model.ts';
import type { Selection } from '../selection.ts';
import { getMarkupLength } from '../selector-engine.ts';

type TextNode = Extract<DomNode, { nodeType: 3 }>;

export interface PageLines {
  lines: PageLine[];
  isTruncated: boolean;
  /** The offsets of the runs in each link, or in the card around it, by its URL. */
  offsetsByUrl: Map<string, number[]>;
}

const MAX_RUNS = 10_000;
const MAX_RUN_LENGTH = 300;
const MAX_CARD_MARKUP_LENGTH = 6000;
const MAX_FIELD_MARKUP_LENGTH = 1500;
const MAX_FIELD_LENGTH = 28;
const INLINE_TAG =
  /^(?:a|abbr|b|bdi|button|cite|code|em|font|i|label|mark|q|s|small|span|strong|sub|sup|td|th|time|u|var|wbr)$/;
const BLOCK_START_TAG = /^(?:article|section|main|nav|aside|footer|table)$/;

const isTextRun = (node: DomNode): node is TextNode => node.nodeType === 3 && node.data.trim() !== '';

/** True for an element that groups the lines of one entry. */
function isCard(element: DomElement): boolean {
  return (
    BLOCK_START_TAG.test(element.name) ||
    (element.children.filter(isElement).length > 1 && !INLINE_TAG.test(element.name) && isRepeated(element))
  );
}

/** True for a date or a time that is split over blocks, which would otherwise take a line for each word. */
function isSplitField(element: DomElement): boolean {
  if (getMarkupLength(element) > MAX_FIELD_MARKUP_LENGTH) return false;
  const text = getNodeText(element);
  return (
    text.length <= MAX_FIELD_LENGTH &&
    /\d/.test(text) &&
    findElements([element], (child) => isHeading(child) || child.name === 'li').length === 0
  );
}

/** Maps each element to the URL of its headline link, or else of its only link. */
function mapLinkUrls({ root, baseUrl }: LoadedDocument): Map<DomElement, string> {
  const urls = new Map<DomElement, string>();
  const visitElement = (
    element: DomElement,
    isInHeading: boolean,
  ): { all: string[]; headlines: string[] } => {
    const hasHeading = isInHeading || isHeading(element);
    const children = element.children.filter(isElement).map((child) => visitElement(child, hasHeading));
    const own = element.name === 'a' ? resolveUrl(element.attribs['href'], baseUrl) : null;
    // Two distinct URLs are enough to tell that an element has several.
    const all = own ? [own] : [...new Set(children.flatMap((child) => child.all))].slice(0, 2);
    const headlines = hasHeading
      ? all
      : [...new Set(children.flatMap((child) => child.headlines))].slice(0, 2);
    const [url, otherUrl] = own || headlines.length === 0 ? all : headlines;
    if (url && !otherUrl && (own || getMarkupLength(element) <= MAX_CARD_MARKUP_LENGTH))
      urls.set(element, url);
    return { all, headlines };
  };
  visitElement(root, false);
  return urls;
}

/** Flattens the text of `document` into lines. Hidden elements are included, as the parsers read them too. */
export function extractPageLines(document: LoadedDocument): PageLines {
  const regions = mapRegions(document.root);
  const linkUrls = mapLinkUrls(document);
  const result: PageLines = { lines: [], isTruncated: false, offsetsByUrl: new Map() };
  let line: PageLine | undefined;
  let startsBlock = false;
  let runCount = 0;

  interface Inherited {
    lineStyle: PageLine['style'];
    runStyle: TextRun['style'];
    urls: string[];
    isInField: boolean;
  }
  const addRun = ({ startIndex, data }: TextNode, { lineStyle, runStyle, urls }: Inherited): void => {
    result.isTruncated = ++runCount > MAX_RUNS;
    if (result.isTruncated) return;
    if (!line) result.lines.push((line = { runs: [], style: lineStyle, startsBlock }));
    startsBlock = false;
    const offset = startIndex ?? 0;
    line.runs.push({
      offset,
      text: truncateText(data.trim().replace(/\s+/g, ' '), MAX_RUN_LENGTH),
      style: runStyle,
    });
    for (const url of urls)
      (result.offsetsByUrl.get(url) ?? result.offsetsByUrl.set(url, []).get(url))?.push(offset);
  };
  const visitElement = (element: DomElement, inherited: Inherited): void => {
    const isBlock = !inherited.isInField && !INLINE_TAG.test(element.name);
    const isPeripheral = regions.get(element) !== 'content';
    const url = linkUrls.get(element);
    const own: Inherited = {
      lineStyle: isPeripheral ? 'peripheral' : isHeading(element) ? 'heading' : inherited.lineStyle,
      runStyle:
        element.name === 'a'
          ? 'link'
          : /^(?:b|strong|th|dt)$/.test(element.name)
            ? 'strong'
            : inherited.runStyle,
      // A run belongs to its card and to its own link.
      urls: url ? [...new Set([inherited.urls[0] ?? url, url])] : inherited.urls,
      isInField: inherited.isInField || (isBlock && isSplitField(element)),
    };
    if (isBlock) line = undefined;
    startsBlock ||= !isPeripheral && !own.isInField && isCard(element);
    for (const child of element.children) {
      if (isTextRun(child)) addRun(child, own);
      else if (isElement(child) && isTextContainer(child)) visitElement(child, own);
    }
    if (isBlock) line = undefined;
  };
  visitElement(document.root, { lineStyle: undefined, runStyle: undefined, urls: [], isInField: false });
  return result;
}

function* iterateTextRuns(root: DomElement): Generator<TextNode> {
  const pendingNodes: DomNode[] = [root];
  for (let node; (node = pendingNodes.pop());) {
    if (isTextRun(node)) yield node;
    else if (isElement(node) && isTextContainer(node))
      for (const child of node.children.toReversed()) pendingNodes.push(child);
  }
}

/** Returns the text node at `offset` with its parent. Throws if the copy that was clicked is of another version of the page. */
export function getTextRun({ root }: LoadedDocument, offset: number): { element: DomElement; text: string } {
  const node = iterateTextRuns(root).find(({ startIndex }) => startIndex === offset);
  if (!node) throw new ProblemError('pageCopyOutdated');
  return { element: node.parent as DomElement, text: node.data.trim() };
}

export function listHighlights({ root }: LoadedDocument, { records, fields }: Selection): PageHighlights {
  const fieldsByElement = new Map<DomElement, SelectorField>(records.map((record) => [record, 'record']));
  for (const field of RECORD_FIELDS.toReversed())
    for (const element of fields[field]?.values() ?? []) fieldsByElement.set(element, field);
  const highlights: PageHighlights = [];
  const visitElement = (element: DomElement, inherited: SelectorField | undefined): void => {
    const field = fieldsByElement.get(element) ?? inherited;
    for (const child of element.children) {
      if (isElement(child) && isTextContainer(child)) visitElement(child, field);
      else if (field && isTextRun(child)) highlights.push([child.startIndex ?? 0, field]);
    }
  };
  visitElement(root, undefined);
  return highlights.slice(0, MAX_RUNS);
}
