import { stripUnprintable } from '../shared/printable.ts';
import { sanitizeUrl } from './html.ts';

/** Escapes `text` so that it cannot start a link, an image, a heading, a list or HTML. */
export function escapeMarkdown(text: string): string {
  return stripUnprintable(text)
    .replace(/[\\`*_[\]<>|~#$]|&(?=#?\w+;)/g, '\\$&')
    .replace(/^[ \t]+/gm, '')
    .replace(/^[-+=]/gm, '\\$&')
    .replace(/^(\d+)([.)])(?=\s|$)/gm, '$1\\$2');
}

/** A Markdown link, or only `label` if `sanitizeUrl` rejects `url`. */
export function renderMarkdownLink(url: string, label: string): string {
  const href = sanitizeUrl(url);
  const text = escapeMarkdown(label.replace(/\s+/g, ' '));
  return href ? `[${text}](${href.replace(/[()]|&(?=#?\w+;)/g, '\\$&')})` : text;
}

/** Renders plain text as Markdown paragraphs, preserving single line breaks. */
export function renderMarkdownParagraphs(text: string): string {
  return escapeMarkdown(text.replace(/\r\n?/g, '\n').trim()).replace(/(?<=.)\n(?=.)/g, '  \n');
}

/** Wraps `markdown` in a block quote. */
export function renderMarkdownQuote(markdown: string): string {
  return markdown
    .split('\n')
    .map((line) => (line ? `> ${line}` : '>'))
    .join('\n');
}
