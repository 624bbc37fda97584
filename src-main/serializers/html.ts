import { escapeUTF8 } from 'entities/escape';
import type { Language } from '../shared/language.ts';
import { memoize } from '../shared/memoize.ts';
import { stripUnprintable, stringifyPrintable } from '../shared/printable.ts';
import { PAGE_STYLE } from './page-style.ts';

/** Trusted HTML. Only this module constructs it, so unescaped text cannot be used as markup. */
class Markup {
  readonly #source: string;

  constructor(source: string) {
    this.#source = source;
  }

  toString(): string {
    return this.#source;
  }
}
export type { Markup };

/** `false`, `null` and `undefined` render as an empty string, so that `${note && html`…`}` works. */
export type Content = Markup | string | number | false | null | undefined | readonly Content[];

function renderContent(content: Content): string {
  if (content === false || content === null || content === undefined) return '';
  if (content instanceof Markup) return content.toString();
  if (typeof content === 'object')
    return content.reduce<string>((text, item) => text + renderContent(item), '');
  return escapeUTF8(stripUnprintable(String(content)));
}

const templatePartsCache = new WeakMap<TemplateStringsArray, string[]>();

/** The template's literal parts without source indentation, cached per template. */
function getTemplateParts(template: TemplateStringsArray): string[] {
  let parts = templatePartsCache.get(template);
  if (!parts) templatePartsCache.set(template, (parts = template.map((part) => part.replace(/\n +/g, '\n'))));
  return parts;
}

/** Escapes every value, for text and for quoted attributes. Use `renderLink` for URLs. */
export function html(strings: TemplateStringsArray, ...values: Content[]): Markup {
  const parts = getTemplateParts(strings);
  let source = parts[0]!;
  for (let index = 0; index < values.length; index++)
    source += renderContent(values[index]) + parts[index + 1];
  return new Markup(source);
}

/** A site renders each event's URL about ten times. */
const MAX_MEMOIZED_URLS = 20_000;

/** Returns the URL without credentials, or null unless its scheme is http, https or mailto. */
export const sanitizeUrl = memoize((rawUrl: string | null | undefined): string | null => {
  const url = URL.parse(rawUrl ?? '');
  if (!url || !['http:', 'https:', 'mailto:'].includes(url.protocol)) return null;
  if (url.username || url.password) url.username = url.password = '';
  return url.href.replaceAll('\\', '%5C');
}, MAX_MEMOIZED_URLS);

/** An anchor, or only `label` if `sanitizeUrl` rejects the URL. */
export function renderLink(rawUrl: string | null | undefined, label: Content = sanitizeUrl(rawUrl)): Markup {
  const href = sanitizeUrl(rawUrl);
  return href ? html`<a href="${href}" rel="noreferrer">${label}</a>` : html`${label}`;
}

/** Renders plain text as paragraphs: a blank line starts a new one, and single line breaks are preserved. */
export function renderParagraphs(
  text: string | null | undefined,
  renderInline: (paragraph: string) => Content = (paragraph) => paragraph,
): Markup[] {
  const blocks = (text ?? '').split(/\n{2,}/).filter((block) => block.trim());
  return blocks.map(
    (block) => new Markup(`<p>${renderContent(renderInline(block.trim())).replaceAll('\n', '<br>')}</p>`),
  );
}

/** Renders a JSON-LD script element. `<` is escaped, so no value can close the element. */
export function renderJsonLd(value: unknown): Markup {
  const json = stringifyPrintable(value).replaceAll('<', '\\u003c');
  return new Markup(`<script type="application/ld+json">${json}</script>`);
}

export interface Page {
  language: Language;
  title: string;
  body: Markup;
  /** Trusted CSS, appended unescaped to the base style. Must never contain a user's or a publisher's text. */
  style?: string;
  head?: Content;
}

/** Renders a complete printable HTML document that runs no scripts and loads no resources. */
export function renderHtmlPage({ language, title, body, style = '', head }: Page): string {
  return html`<!doctype html>
    <html lang="${language}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <title>${title}</title>
        ${new Markup(`<style>${PAGE_STYLE}${style}</style>`)} ${head}
      </head>
      <body>
        ${body}
      </body>
    </html> `.toString();
}
