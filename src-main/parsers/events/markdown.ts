import { Lexer, type MarkedToken, type Token } from 'marked';
import { normalizeText } from '../plain-text.ts';

const BLOCK_MARKER = /^(?:#{1,6} +|> |(?:[-=_] ?){3,}$|(?:\* ?){3,}$)/gm;
const INLINE_MARKER = /[*`\\]|~~|\]\(|\b_/;

function renderTokens(tokens: Token[]): string {
  return (tokens as MarkedToken[]).map(renderToken).join('');
}

/**
 * A link is reduced to its label, as in HTML. Strikethrough text is dropped, as it would appear valid without its
 * markers.
 */
function renderToken(token: MarkedToken): string {
  if (token.type === 'image' || token.type === 'del') return '';
  if (token.type === 'escape' || token.type === 'codespan') return token.text;
  if (token.type === 'link') return token.raw.startsWith('[') ? renderTokens(token.tokens) : token.raw;
  return token.type === 'strong' || token.type === 'em' ? renderTokens(token.tokens) : token.raw;
}

/** An asterisk inside a word or a single tilde, as in "Künstler*innen" and "~20", is not treated as a marker. */
function stripInlineMarkers(paragraph: string): string {
  if (!INLINE_MARKER.test(paragraph)) return paragraph;
  const escaped = paragraph
    .replace(/^\* /gm, '• ')
    .replace(/(?<=[\p{L}\d])\*(?=[\p{L}\d])|(?<!~|\/)~(?!~)/gu, '\\$&');
  // Converters from HTML leave markers that CommonMark rejects: with spaces inside, or closed in a later paragraph.
  return renderTokens(Lexer.lexInline(escaped))
    .replace(/(?<![\p{L}\d*])(\*{2,3})([^*\n]+)\1/gu, '$2')
    .replace(/(?<!\S)\*{2,}(?=\p{L})|(?<=[.!?:]|^)\*{2,}$/gmu, '');
}

/** Removes Markdown from text that may equally be plain. Lists are not parsed, since "1. Mai" is a date. */
export function stripMarkdown(text: string): string {
  const stripped = text.replace(BLOCK_MARKER, '').split('\n\n').map(stripInlineMarkers).join('\n\n');
  return stripped === text ? text : normalizeText(stripped);
}
