import { decodeEntities } from '../markup.ts';
import { toSingleLine, toPlainText, truncateText, normalizeText } from '../plain-text.ts';
import { MAX_AUTHOR_LENGTH, MAX_GUID_LENGTH, MAX_SUMMARY_LENGTH, MAX_TITLE_LENGTH } from './limits.ts';

/** `syntax` is `unsure` for RSS, which does not specify whether a title is plain text or HTML. */
export interface TextConstruct {
  content: string;
  syntax: 'text' | 'html' | 'unsure';
}

/** Matches an end tag, `<br>` or `<img>`. A lone `<dialog>` or `<5%` in a headline is literal text, not markup. */
const HTML_MARKUP = /<\/[a-z][a-z\d]*>|<br\s*\/?>|<img\s/i;

export function extractTitle({ content, syntax }: TextConstruct): string | null {
  const isHtml = syntax === 'html' || (syntax === 'unsure' && HTML_MARKUP.test(content));
  const text = isHtml
    ? toPlainText(content, MAX_TITLE_LENGTH)
    : syntax === 'text'
      ? content
      : decodeEntities(content);
  return truncateText(toSingleLine(text), MAX_TITLE_LENGTH) || null;
}

/** Returns the first of `candidates` with non-empty text, as plain text truncated to `MAX_SUMMARY_LENGTH`. */
export function extractSummary(candidates: Iterable<TextConstruct>): string | null {
  for (const { content, syntax } of candidates) {
    const isText = syntax === 'text' && !HTML_MARKUP.test(content);
    const text = isText ? normalizeText(content) : toPlainText(content, MAX_SUMMARY_LENGTH);
    if (text) return truncateText(text, MAX_SUMMARY_LENGTH);
  }
  return null;
}

/** Returns the author's name without the e-mail address; RSS specifies `email (Name)`. */
export function parseAuthor(rawValue: string): string | null {
  const text = truncateText(extractTitle({ content: rawValue, syntax: 'unsure' }) ?? '', MAX_AUTHOR_LENGTH);
  if (!text.includes('@')) return text || null;
  return (
    text
      .replace(/^\S+@\S+ ?\((.*)\)$/, '$1')
      .replace(/<?[^\s@]+@[^\s@]+\.\S+/, '')
      .trim() || null
  );
}

export function parseGuid(rawValue: string): string | null {
  return rawValue.trim().slice(0, MAX_GUID_LENGTH) || null;
}

export function parseFeedLanguage(rawValue: string): string | null {
  return /^[a-z]{2,3}([-_][a-z\d]{2,8}){0,3}$/i.test(rawValue) ? rawValue : null;
}
