import { escapeUTF8 } from 'entities/escape';
import { joinNonEmpty } from '../../../shared/join-text.ts';
import { stripUnprintable } from '../../../shared/printable.ts';
import type { Agenda, PublishedDate } from '../model.ts';
import { html, renderParagraphs, sanitizeUrl } from '../../../serializers/html.ts';
import { renderCreditHtml, type AgendaFormatter } from './agenda-formatter.ts';
import type { DataFormat } from './files.ts';

const MAX_DATES_SHOWN = 12;

/** Renders one line of XML, or none for an empty `text`. A feed generator took a tenth of a publication's time. */
function renderElement(indent: number, name: string, text: string | null, attributes = ''): string {
  return text
    ? `${' '.repeat(indent)}<${name}${attributes}>${escapeUTF8(stripUnprintable(text))}</${name}>\n`
    : '';
}

/** One item per event, regardless of its number of dates, so that a weekly series does not fill the feed. */
function renderItem(dates: PublishedDate[], agenda: Agenda, formatter: AgendaFormatter): string {
  // One cancelled date does not cancel a series.
  const nextDate = dates.find((date) => date.status === 'scheduled') ?? dates[0]!;
  const shownDates = dates.filter((date, index) => index < MAX_DATES_SHOWN || date.status !== 'scheduled');
  const lines = shownDates.map((date) =>
    joinNonEmpty([formatter.formatWhen(date), formatter.formatStatus(date)]),
  );
  const count = dates.length - shownDates.length;
  if (count > 0) lines.push(formatter.t('publishing.moreDates', { count }));
  const notice = dates.map(formatter.formatNotice).find(Boolean) ?? null;
  const text = joinNonEmpty(
    [
      notice,
      lines.join('\n'),
      joinNonEmpty([nextDate.location, nextDate.price]),
      formatter.formatText(nextDate),
    ],
    '\n\n',
  );
  const description = html`${renderParagraphs(text)}
    <p>${renderCreditHtml(formatter, nextDate)}</p>`;
  const firstPublishedAt = Math.min(...dates.map((date) => date.firstPublishedAt));
  return [
    '    <item>\n',
    renderElement(6, 'title', formatter.formatFullTitle(nextDate)),
    renderElement(6, 'link', sanitizeUrl(nextDate.url ?? agenda.address)),
    renderElement(6, 'description', String(description)),
    renderElement(6, 'category', nextDate.category),
    renderElement(6, 'guid', nextDate.eventUid, ' isPermaLink="false"'),
    renderElement(6, 'pubDate', new Date(firstPublishedAt).toUTCString()),
    '    </item>\n',
  ].join('');
}

export const FEED_FORMAT: DataFormat = {
  recordUnit: 'event',
  renderFrame({ agenda, formatter, title }) {
    const head = [
      '<?xml version="1.0" encoding="utf-8"?>\n<rss version="2.0">\n  <channel>\n',
      renderElement(4, 'title', title),
      // RSS requires a link. If no public URL is configured, the relative URL of the agenda page is used.
      renderElement(4, 'link', agenda.address ?? 'index.html'),
      renderElement(4, 'description', formatter.summary),
      renderElement(4, 'language', agenda.language),
    ];
    return [head.join(''), '  </channel>\n</rss>\n'];
  },
  renderRecord: renderItem,
};
