import { findAll, getTextContent, type PageElement } from './tree.ts';

// Readability returns one container and its siblings. This module finds the parts of the body outside them.

const BLOCK_TAGS = /^(p|div|section|article|header|main|ul|ol|li|dl|table|tr|td|blockquote|h[1-6])$/;
const SENTENCE_END = /[.!?…:]["'”“’»«)\s]*$/;
const MIN_PARAGRAPH_LENGTH = 60;
/** The number of leading characters by which a paragraph is looked up in the extracted text. */
const PREFIX_LENGTH = 50;
const MAX_PARAGRAPH_COUNT = 2000;
const MAX_LEAD_PARAGRAPH_COUNT = 3;

export interface Paragraph {
  element: PageElement;
  parent: PageElement;
  /** The nearest `<article>` ancestor. */
  article: PageElement | undefined;
  /** The tag path to `parent`, and its first class name. Equal for containers rendered from one template. */
  containerSignature: string;
}

const keepAlphanumerics = (text: string): string => text.replace(/[^\p{L}\d]+/gu, '');

/** Without digits, so that `part-1` equals `part-2`. */
function getFirstClassName({ attributes }: PageElement): string {
  return attributes.class?.trim().split(/\s/, 1)[0]?.replace(/\d/g, '') ?? '';
}

/** Blocks of running text without nested blocks, in document order. */
export function findParagraphs(root: PageElement): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  const isBlock = ({ name }: PageElement): boolean => BLOCK_TAGS.test(name);
  const visitElement = (parent: PageElement, path: string, article: PageElement | undefined): void => {
    const containerSignature = `${path}.${getFirstClassName(parent)}`;
    // Outside an <article>, only the ancestors' class names distinguish the body from a sidebar.
    const childPath = article ? path : containerSignature;
    for (const element of parent.children) {
      if (typeof element === 'string' || element.length < MIN_PARAGRAPH_LENGTH) continue;
      if (findAll(element, isBlock).length > 0) {
        visitElement(element, `${childPath}/${element.name}`, element.name === 'article' ? element : article);
      } else if (
        element.linkTextLength < element.length / 2 &&
        SENTENCE_END.test(getTextContent(element).trim().slice(-10))
      ) {
        paragraphs.push({ element, parent, article, containerSignature });
      }
    }
  };
  visitElement(root, '', undefined);
  return paragraphs.slice(0, MAX_PARAGRAPH_COUNT);
}

/** Returns a function that gives a paragraph's offset among the alphanumerics of `text`, or -1 if it is absent. */
export function createOffsetFinder(text: string): (paragraph: Paragraph) => number {
  const alphanumerics = keepAlphanumerics(text);
  return ({ element }) =>
    alphanumerics.indexOf(keepAlphanumerics(getTextContent(element)).slice(0, PREFIX_LENGTH));
}

/**
 * The elements of the body that come before and after `extractedText`: containers from the same template as
 * the extracted ones and, if `startsAtHeadline`, the lead paragraphs between the headline and the body.
 */
export function findOmittedBlocks(
  root: PageElement,
  extractedText: string,
  startsAtHeadline: boolean,
): Record<'before' | 'after', PageElement[]> {
  const paragraphs = findParagraphs(root);
  const offsets = paragraphs.map(createOffsetFinder(extractedText));
  const extractedParagraphs = paragraphs.filter((_, index) => offsets[index] !== -1);
  // A teaser below the body may repeat the body's first paragraph, so the last paragraph is chosen by offset.
  const [first, last] = [extractedParagraphs[0], paragraphs[offsets.indexOf(Math.max(...offsets))]];
  if (!first || !last) return { before: [], after: [] };

  const extractedParents = new Set(extractedParagraphs.map(({ parent }) => parent));
  // A container without a class name is identified by its path only within one <article>.
  const continuesBody = (paragraph: Paragraph, { article, containerSignature }: Paragraph): boolean =>
    paragraph.article === article &&
    paragraph.containerSignature === containerSignature &&
    (article !== undefined || !containerSignature.endsWith('.')) &&
    !extractedParents.has(paragraph.parent);

  const precedingParagraphs = paragraphs.slice(0, paragraphs.indexOf(first));
  const hasLead =
    startsAtHeadline &&
    precedingParagraphs.filter((candidate) => !continuesBody(candidate, first)).length <=
      MAX_LEAD_PARAGRAPH_COUNT;
  const before = precedingParagraphs.flatMap((paragraph) => {
    if (continuesBody(paragraph, first)) return paragraph.parent;
    return hasLead ? paragraph.element : [];
  });
  const after = paragraphs
    .slice(paragraphs.indexOf(last) + 1)
    .filter((paragraph) => continuesBody(paragraph, last))
    .map(({ parent }) => parent);
  return { before: [...new Set(before)], after: [...new Set(after)] };
}
