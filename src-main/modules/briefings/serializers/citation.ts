import type { TFunction } from 'i18next';
import { createTranslator } from '../../../platform/i18n/index.ts';
import type { Citation, CitationFormat, StoryReference, ExportLocale } from '../model.ts';
import { getLanguageLocale } from '../../../shared/language.ts';
import { stripUnprintable } from '../../../shared/printable.ts';
import { html, renderLink, renderParagraphs, sanitizeUrl } from '../../../serializers/html.ts';
import {
  renderMarkdownLink,
  renderMarkdownParagraphs,
  renderMarkdownQuote,
  escapeMarkdown,
} from '../../../serializers/markdown.ts';

/** Formats story headlines, credits and dates for citations and briefings. */
export interface CitationFormatter {
  t: TFunction;
  formatDate: (instant: number) => string;
  formatDateTime: (instant: number) => string;
  formatHeadline: (story: StoryReference) => string;
  /** Returns the outlet, the author if different, and the date. */
  getCreditParts: (story: StoryReference) => string[];
}

export function createCitationFormatter({ language, timeZone }: ExportLocale): CitationFormatter {
  const t = createTranslator(language);
  const createDateFormatter = (options: Intl.DateTimeFormatOptions): CitationFormatter['formatDate'] => {
    const format = new Intl.DateTimeFormat(getLanguageLocale(language), { timeZone, ...options });
    return (instant) => format.format(instant);
  };
  const formatDate = createDateFormatter({ dateStyle: 'long' });
  return {
    t,
    formatDate,
    formatDateTime: createDateFormatter({ dateStyle: 'medium', timeStyle: 'short' }),
    formatHeadline: ({ title }) => title ?? t('stories.untitled'),
    getCreditParts: ({ outlet, author, publishedAt, seenAt }) => [
      outlet,
      ...(author && author !== outlet ? [author] : []),
      // `seenAt` is labelled as a retrieval date so that it is not mistaken for the publication date.
      publishedAt === null ? t('briefings.retrieved', { date: formatDate(seenAt) }) : formatDate(publishedAt),
    ],
  };
}

/** Renders a story's headline, outlet, date and link, preceded by `quotation` if given. */
export function renderCitation(
  story: StoryReference,
  quotation: string | null,
  format: CitationFormat,
  setting: ExportLocale,
): Citation {
  const { t, ...formatter } = createCitationFormatter(setting);
  const [openQuote, closeQuote] = [t('briefings.openQuote'), t('briefings.closeQuote')];
  const headline = formatter.formatHeadline(story);
  const credit = `, ${formatter.getCreditParts(story).join(', ')}`;
  const quoted = quotation && openQuote + quotation + closeQuote;
  const dash = quoted ? '— ' : '';

  if (format === 'markdown') {
    const line =
      dash + openQuote + renderMarkdownLink(story.link, headline) + closeQuote + escapeMarkdown(credit);
    return {
      text: quoted ? renderMarkdownQuote(`${renderMarkdownParagraphs(quoted)}\n\n${line}`) : line,
      html: null,
    };
  }
  const url = sanitizeUrl(story.link);
  const text = stripUnprintable(
    [quoted, dash + openQuote + headline + closeQuote + credit, url].filter(Boolean).join('\n'),
  );
  if (format === 'plain') return { text, html: null };
  const line = html`${dash}${openQuote}${renderLink(url, headline)}${closeQuote}${credit}`;
  const block = quoted && html`<blockquote>${renderParagraphs(quoted)}</blockquote>`;
  return {
    text,
    html: String(
      block
        ? html`${block}
            <p>${line}</p>`
        : line,
    ),
  };
}
