import {
  DEFAULT_DOCUMENT_RULES,
  getWatchedText,
  type DocumentLine,
} from '../../modules/documents/model/rules.ts';
import type { DocumentText } from '../../modules/documents/model/document.ts';
import { ProblemError } from '../../shared/problem.ts';
import type { ParserInput } from '../model/feed.ts';
import { decodeText } from '../decode.ts';
import { detectInputKind } from '../kind.ts';
import { parseHtmlPage } from '../html/index.ts';
import { parsePageTree } from '../html/tree.ts';
import { toSingleLine, truncateText } from '../plain-text.ts';
import { classifyLines } from './noise.ts';
import { extractText, findMain, splitRegions } from './regions.ts';

const MAX_TEXT_LENGTH = 3_000_000;
const MAX_TITLE_LENGTH = 200;
/** A scanned PDF may have a few characters of text per page, added by the scanner. */
const MIN_CHARACTERS_PER_PAGE = 12;

function splitLines(text: string, mayEndWithCounter: boolean): DocumentLine[] {
  if (text.length > MAX_TEXT_LENGTH) throw new ProblemError('documentTooLong', { limit: MAX_TEXT_LENGTH });
  return classifyLines(
    text
      .split(/[\r\n]+/)
      .map(toSingleLine)
      .filter(Boolean),
    mayEndWithCounter,
  );
}

function parsePlainDocument(
  title: string | null,
  content: string,
  accessRestriction: 'scan' | 'empty',
): DocumentText {
  const lines = splitLines(content, false);
  const text = getWatchedText(lines, DEFAULT_DOCUMENT_RULES);
  const resolvedTitle = truncateText(
    toSingleLine(title ?? '') || (text.split('\n', 1)[0] ?? ''),
    MAX_TITLE_LENGTH,
  );
  return {
    title: resolvedTitle || null,
    text,
    lines,
    barrier: text ? null : accessRestriction,
    robotsTags: [],
  };
}

async function parseHtmlDocument(input: ParserInput, selector: string | undefined): Promise<DocumentText> {
  // `parseHtmlPage` prunes by class name, so its tree is used only to detect a paywall or a consent page.
  const {
    title,
    barrier: accessRestriction,
    robotsTags,
  } = parseHtmlPage(input, (root) => ({
    html: '',
    text: extractText(findMain(root) ?? root),
  }));
  if (accessRestriction && accessRestriction !== 'empty')
    return { title, text: '', lines: [], barrier: accessRestriction, robotsTags };
  if (selector) {
    const html = (await import('../layout/part.ts')).extractPartHtml(input, selector);
    // An empty part is valid: a box of notices may have none at present.
    const lines = splitLines(extractText(parsePageTree(html ?? '', { keepsHidden: true }).root), false);
    const text = getWatchedText(lines, DEFAULT_DOCUMENT_RULES);
    const barrier = html === null && accessRestriction ? accessRestriction : null;
    return { title, text, lines, barrier, robotsTags, isPartMissing: html === null };
  }
  const { content, navigation, isContentDelimited } = splitRegions(
    parsePageTree(decodeText(input, 'html'), { keepsHidden: true }).root,
  );
  const lines = [
    ...splitLines(content, !isContentDelimited),
    ...splitLines(navigation, true).map((line): DocumentLine =>
      line.kind === 'content' ? { ...line, kind: 'navigation' } : line,
    ),
  ];
  const text = getWatchedText(lines, DEFAULT_DOCUMENT_RULES);
  return { title, text, lines, barrier: text ? null : 'empty', robotsTags };
}

/**
 * Extracts the text of an HTML page, a PDF or a plain text file. `text` excludes navigation, clocks and counters.
 * `selector` limits an HTML page to its matches.
 */
export async function parseDocument(input: ParserInput, selector?: string): Promise<DocumentText> {
  const kind = detectInputKind(input);
  const contentType = input.contentType ?? '';
  const isHtml = kind === 'page' || (kind === null && /html/i.test(contentType));
  if (isHtml) return parseHtmlDocument(input, selector);
  if (selector) throw new ProblemError('pageCopyNotHtml');
  if (kind === 'pdf' || (kind === null && /pdf/i.test(contentType))) {
    const { title, pages } = await (await import('../pdf.ts')).extractPdfText(input.bytes);
    const hasText = pages.some((page) => page.trim().length >= MIN_CHARACTERS_PER_PAGE);
    return parsePlainDocument(title, hasText ? pages.join('\n') : '', 'scan');
  }
  if (/^text\/(plain|csv|markdown)/i.test(contentType))
    return parsePlainDocument(null, decodeText(input, 'xml'), 'empty');
  throw new ProblemError('notADocument');
}
