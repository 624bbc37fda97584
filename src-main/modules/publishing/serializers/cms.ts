import { joinNonEmpty } from '../../../shared/join-text.ts';
import type { Listing, ListingEntry } from '../print/serializers/listing.ts';
import { formatLineDetails } from '../print/serializers/paragraphs.ts';
import { html, renderLink, renderParagraphs, type Markup } from '../../../serializers/html.ts';
import { renderCreditHtml, type AgendaFormatter } from './agenda-formatter.ts';

function renderLine(entry: ListingEntry, formatter: AgendaFormatter): Markup {
  const [date] = entry.dates;
  const title = renderLink(date.url, formatter.formatFullTitle(date));
  const details = formatLineDetails(entry, formatter);
  const credit = renderCreditHtml(formatter, date);
  return html`<p>
    ${entry.timing} · <strong>${title}</strong>${details && ` · ${details}`} <small>(${credit})</small>
  </p>`;
}

function renderEntry({ dates: [date], timing }: ListingEntry, formatter: AgendaFormatter): Markup[] {
  const notice = formatter.formatNotice(date);
  const details = joinNonEmpty([date.location, date.price]);
  return [
    html`<h3>${renderLink(date.url, formatter.formatFullTitle(date))}</h3>`,
    html`<p><strong>${timing}</strong>${details && ` · ${details}`}</p>`,
    ...(notice ? [html`<p><em>${notice}</em></p>`] : []),
    ...renderParagraphs(formatter.formatText(date)),
    html`<p><small>${renderCreditHtml(formatter, date)}</small></p>`,
  ];
}

/** Renders headings, paragraphs and links without classes or styles, which any CMS preserves when pasted. */
export function renderCmsHtml(sections: Listing['sections'], formatter: AgendaFormatter): string {
  return sections
    .flatMap(({ heading, entries }) => [
      html`<h2>${heading}</h2>`,
      ...entries.flatMap((entry) => (entry.isLine ? renderLine : renderEntry)(entry, formatter)),
    ])
    .join('\n');
}
