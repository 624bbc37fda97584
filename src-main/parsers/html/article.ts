import { Readability } from '@mozilla/readability';
import { escapeUTF8 } from 'entities/escape';
import { parseHTML } from 'linkedom';
import type { Article } from '../model/page.ts';
import { stripUnprintable } from '../../shared/printable.ts';
import { ProblemError } from '../../shared/problem.ts';
import type { ParserInput } from '../model/feed.ts';
import { removeBoilerplate, removeThroughHeadline, trimExtractedText } from './boilerplate.ts';
import { parseHtmlPage, type PageBody, type PageMetadata } from './index.ts';
import { createOffsetFinder, findOmittedBlocks, findParagraphs } from './omitted-blocks.ts';
import { sanitizeArticleHtml } from './sanitise.ts';
import {
  findAll,
  serializeNode,
  getElementLabels,
  parsePageTree,
  getTextContent,
  type PageElement,
} from './tree.ts';
import { toSingleLine, toPlainText } from '../plain-text.ts';

/**
 * Readability retries with looser heuristics if it finds fewer characters than this. A local news article can be two
 * sentences.
 */
const MIN_ARTICLE_LENGTH = 140;
/** The number of leading characters of the page's description used to find the paragraph that it was taken from. */
const PREFIX_LENGTH = 40;
const MAX_TEXT_LENGTH = 1_000_000;
const MAX_STANDFIRST_LENGTH = 900;
const STANDFIRST_LABELS = /\b(standfirst|dek|lede|vorspann|chapo|chapeau|bajada|entradilla|copete)\b/;

/** Finds the standfirst in the page's markup. It is outside the body's container, so Readability often omits it. */
function findStandfirst(root: PageElement, description: string | null): string | null {
  const descriptionPrefix = description?.slice(0, PREFIX_LENGTH) ?? '';
  const matchesDescription = (element: PageElement): boolean =>
    descriptionPrefix.length === PREFIX_LENGTH &&
    toSingleLine(getTextContent(element)).startsWith(descriptionPrefix);
  const [paragraph] = findAll(
    root,
    (element) =>
      element.length > PREFIX_LENGTH &&
      element.length < MAX_STANDFIRST_LENGTH &&
      findAll(element, ({ name }) => /^(p|div|h\d|li)$/.test(name)).length < 2 &&
      (STANDFIRST_LABELS.test(getElementLabels(element)) || matchesDescription(element)),
  );
  return paragraph ? toSingleLine(getTextContent(paragraph)) : null;
}

function runReadability(root: PageElement): string {
  const { document } = parseHTML(`<html><head></head><body>${serializeNode(root)}</body></html>`);
  try {
    const options = { charThreshold: MIN_ARTICLE_LENGTH, disableJSONLD: true, keepClasses: true };
    return new Readability(document, options).parse()?.content ?? '';
  } catch {
    // Readability throws on some unusual linkedom trees. Such a page is treated as having no text.
    return '';
  }
}

/** The element that the markup declares as the article: its `articleBody`, or the landmark around the `<h1>`. */
function findDeclaredArticle(root: PageElement): PageElement | undefined {
  const containsHeadline = (element: PageElement): boolean =>
    findAll(element, ({ name }) => name === 'h1').length > 0;
  return [
    ...findAll(root, ({ attributes }) => attributes.itemprop === 'articleBody'),
    ...['article', 'main'].flatMap((tag) =>
      findAll(root, ({ name }) => name === tag).filter(containsHeadline),
    ),
  ][0];
}

/** Runs Readability, and again on `declaredArticle` alone if it chose a menu or another block outside that. */
function extractHtml(root: PageElement, declaredArticle: PageElement | undefined): string {
  const html = runReadability(root);
  if (!declaredArticle) return html;
  const paragraphs = findParagraphs(declaredArticle);
  const offsets = paragraphs.map(createOffsetFinder(toPlainText(html)));
  if (paragraphs.length === 0 || offsets.some((offset) => offset >= 0)) return html;
  // A single paragraph may be the standfirst of a body that follows the element.
  const isBody = paragraphs.length > 1 || findParagraphs(parsePageTree(html).root).length === 0;
  return isBody ? runReadability(declaredArticle) : html;
}

function extractBody(root: PageElement, metadata: PageMetadata, url: string | null): PageBody {
  removeBoilerplate(root);
  const declaredArticle = findDeclaredArticle(root);
  const startsAtHeadline = removeThroughHeadline(root, metadata.title);
  if (root.length > MAX_TEXT_LENGTH) throw new ProblemError('pageTooLong', { limit: MAX_TEXT_LENGTH });
  const extractedHtml = extractHtml(root, declaredArticle);
  const { before, after } = findOmittedBlocks(root, toPlainText(extractedHtml), startsAtHeadline);
  const serializeBlocks = (blocks: PageElement[]): string =>
    blocks.map((block) => `<div>${serializeNode(block)}</div>`).join('');
  const body = parsePageTree(serializeBlocks(before) + extractedHtml + serializeBlocks(after)).root;
  trimExtractedText(body);
  const html = sanitizeArticleHtml(serializeNode(body), url);
  const text = toPlainText(html);
  const standfirst = findStandfirst(root, metadata.standfirst);
  if (!standfirst || toSingleLine(text).includes(standfirst.slice(0, PREFIX_LENGTH))) return { html, text };
  return { html: `<p>${escapeUTF8(standfirst)}</p>${html}`, text: `${standfirst}\n\n${text}`.trim() };
}

export function parseArticle(input: ParserInput): Article {
  return parseHtmlPage(input, (root, metadata) => {
    const { html, text } = extractBody(root, metadata, input.url);
    return { html: stripUnprintable(html), text };
  });
}
