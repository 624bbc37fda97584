import type { ParserInput } from '../model/feed.ts';
import { truncateText } from '../plain-text.ts';
import {
  getNodeText,
  isElement,
  isTextContainer,
  listAncestorPath,
  loadDocument,
  type DomElement,
  type LoadedDocument,
} from './dom.ts';
import { findElements, INLINE_TAG } from './list-links.ts';
import type { LayoutCandidate } from './model.ts';
import { applySelectors } from './selection.ts';
import { buildContextSelector, getPositionedStep, getSelectorStep } from './selector-paths.ts';

const STABLE_ID = /^(?!.*\d{3})[a-z][\w-]*$/i;
const MAX_PART_PATH_LENGTH = 40;
const MAX_SAMPLE_LENGTH = 100;
/** Shorter texts, such as "More" or a number, also occur outside the part. */
const MIN_KNOWN_TEXT_LENGTH = 12;
/** The share of the known text on the page that a relocated part must contain. */
const MIN_RELOCATED_SHARE = 0.8;

/** Returns the markup of the outermost matches of `selector`, or null if there is none. */
export function extractPartHtml(input: ParserInput, selector: string): string | null {
  const document = loadDocument(input);
  const matches = new Set(applySelectors(document, { record: selector }).records);
  const parts = findElements(document.root.children, (element) => matches.has(element));
  return parts.length > 0 ? parts.map((part) => `<div>${document.$.html(part)}</div>`).join('') : null;
}

/** Returns a selector that matches only `element`. It relies on positions only if no id or class identifies it. */
export function buildPartSelector({ engine, root }: LoadedDocument, element: DomElement): string {
  const getNamedStep = (ancestor: DomElement): string | undefined =>
    STABLE_ID.test(ancestor.attribs['id'] ?? '') ? `#${ancestor.attribs['id']}` : undefined;
  const path = listAncestorPath(element, MAX_PART_PATH_LENGTH);
  const steps = path.map((ancestor) => getNamedStep(ancestor) ?? getPositionedStep(ancestor));
  const anchoredPaths = steps.flatMap((step, index) =>
    /[#.]|^(?:main|body)$/.test(step)
      ? steps
          .slice(0, index + 1)
          .reverse()
          .join(' > ')
      : [],
  );
  const ownStep = getNamedStep(element) ?? getSelectorStep(element);
  const selectors = [
    /[#.]|^main$/.test(ownStep) ? ownStep : buildContextSelector(element, 1),
    ...anchoredPaths,
  ];
  return (
    selectors.find((selector) => engine.selectAll(root, selector).length === 1) ??
    steps.toReversed().join(' > ')
  );
}

/** Returns the smallest element that has most of what remains of `knownText`, the text of a part before a redesign. */
function relocatePart({ root }: LoadedDocument, knownText: string): DomElement | undefined {
  const knownLines = new Set(knownText.split('\n').filter(({ length }) => length >= MIN_KNOWN_TEXT_LENGTH));
  const maxLineLength = knownLines.values().reduce((max, { length }) => Math.max(max, length), 0);
  const knownLengths = new Map<DomElement, number>();
  /** Returns the text of `element`, or null if it is longer than every known line. */
  const measureElement = (element: DomElement): string | null => {
    let knownLength = 0;
    let text: string | null = '';
    for (const child of element.children) {
      const isContainer = isElement(child) && isTextContainer(child);
      const childText = isContainer
        ? measureElement(child)
        : child.nodeType === 3
          ? child.data.replace(/\s+/g, ' ')
          : '';
      knownLength += isContainer
        ? (knownLengths.get(child) ?? 0)
        : knownLines.has(childText?.trim() ?? '')
          ? (childText?.length ?? 0)
          : 0;
      text = text === null || childText === null || text.length > 2 * maxLineLength ? null : text + childText;
    }
    const line = text?.replace(/\s+/g, ' ').trim() ?? '';
    knownLengths.set(element, knownLines.has(line) ? line.length : knownLength);
    return text;
  };
  measureElement(root);
  const minLength = (knownLengths.get(root) ?? 0) * MIN_RELOCATED_SHARE;
  // Children precede their parents in `knownLengths`.
  const part = knownLengths.keys().find((element) => (knownLengths.get(element) ?? 0) > minLength);
  return part === root ? undefined : part;
}

/** Returns the part of a redesigned page that has `knownText`, or null if that text is gone. */
export function guessPart(input: ParserInput, knownText: string): LayoutCandidate | null {
  const document = loadDocument(input);
  const part = relocatePart(document, knownText);
  if (!part) return null;
  const sampleTitles = [truncateText(getNodeText(part), MAX_SAMPLE_LENGTH)];
  return { selectors: { record: buildPartSelector(document, part) }, recordCount: 1, sampleTitles };
}

/** Returns the block around `element` after `expansionCount` steps to an ancestor that has more text. */
export function expandPart(element: DomElement, expansionCount: number): DomElement {
  const ancestors = listAncestorPath(element, MAX_PART_PATH_LENGTH).filter(
    ({ name }) => !INLINE_TAG.test(name),
  );
  const levels = [...Map.groupBy(ancestors, (ancestor) => getNodeText(ancestor).length).values()];
  return levels[Math.min(expansionCount, levels.length - 1)]?.[0] ?? element;
}
