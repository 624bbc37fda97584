import { joinNonEmpty } from '../../../shared/join-text.ts';
import type { Agenda, ApprovedDate } from '../model.ts';
import { formatLocalDate } from '../../../shared/time-zones.ts';
import {
  html,
  renderJsonLd,
  renderLink,
  renderHtmlPage,
  type Content,
  type Markup,
} from '../../../serializers/html.ts';
import { toSchemaOrgEvent } from './structured-data.ts';
import {
  capitalizeFirst,
  renderCreditHtml,
  createExcerpt,
  cutBeforeRedaction,
  renderTextHtml,
  type Section,
  type AgendaFormatter,
} from './agenda-formatter.ts';

const EXCERPT_LENGTH = 280;

const STYLE = `
header { padding-bottom: 0.5rem; }
header .meta a { margin-right: 1.25rem; }
nav ul { display: flex; flex-wrap: wrap; gap: 0.375rem; margin: 1.25rem 0 0; padding: 0; list-style: none; }
nav li + li { margin: 0; }
nav a { display: block; padding: 0.3rem 0.75rem; border-radius: 1rem; background: var(--tint); color: var(--ink); font: 0.8125rem/1.4 var(--sans); text-decoration: none; }
nav a:hover { text-decoration: underline; }
section h2 { margin-bottom: 0; border-top-width: 2px; }
article { display: grid; grid-template-columns: 8.5rem minmax(0, 1fr); column-gap: 1.25rem; padding: 1.125rem 0; }
article + article { border-top: 1px solid var(--rule); }
article > * { grid-column: 2; margin: 0 0 0.375rem; }
article h3 { font-size: 1.25rem; }
article h3 a { color: inherit; text-decoration-color: var(--rule); }
article h3 a:hover { color: var(--accent); text-decoration-color: currentColor; }
.time { grid-area: 1 / 1 / span 4; padding-top: 0.2rem; font: 600 0.9375rem/1.35 var(--sans); font-variant-numeric: tabular-nums; }
.time span { display: block; }
.time span + span { color: var(--muted); font-weight: 400; }
.facts { color: var(--ink); font: 0.9375rem/1.45 var(--sans); }
.status { margin-right: 0.25rem; padding: 0.1rem 0.4rem; border: 1.5px solid; border-radius: 3px; color: var(--warning); font: 700 0.6875rem/1 var(--sans); letter-spacing: 0.06em; text-transform: uppercase; vertical-align: 0.2em; }
.cancelled .status { color: var(--danger); }
.cancelled .time, .postponed .time { color: var(--muted); text-decoration: line-through; }
.notice { color: var(--warning); font: 600 0.875rem/1.45 var(--sans); }
summary { width: fit-content; margin-bottom: 0.375rem; color: var(--accent); font: 0.875rem/1.7 var(--sans); cursor: pointer; }
.excerpt:has(+ details[open]) { display: none; }
@media (max-width: 34rem) {
  article { display: flex; flex-direction: column; }
  .time { order: -1; }
  .time span { display: inline; }
  .time span + span { margin-left: 0.5em; }
}
@media print { details:not([open]), summary, header .meta { display: none; } }
`;

function renderDescription(date: ApprovedDate, formatter: AgendaFormatter, readMore: string): Content {
  const text = date.description;
  if (!text || text.length <= EXCERPT_LENGTH * 1.5) return renderTextHtml(formatter, date, text);
  return html`<p class="excerpt">${createExcerpt(cutBeforeRedaction(text), EXCERPT_LENGTH)}</p>
    <details>
      <summary>${readMore}</summary>
      ${renderTextHtml(formatter, date, text)}
    </details>`;
}

function renderEntry(date: ApprovedDate, formatter: AgendaFormatter, readMore: string): Markup {
  const [status, notice, practical] = [
    formatter.formatStatus(date),
    formatter.formatNotice(date),
    formatter.formatPracticalDetails(date),
  ];
  const details = joinNonEmpty([date.location, date.price, date.category]);
  return html`<article class="${date.status}">
    <h3>${status && html`<span class="status">${status}</span> `}${renderLink(date.url, date.title)}</h3>
    <p class="time">${formatter.formatTiming(date).map((part) => html`<span>${part}</span> `)}</p>
    ${details && html`<p class="facts">${details}</p>`} ${notice && html`<p class="notice">${notice}</p>`}
    ${renderDescription(date, formatter, readMore)} ${practical && html`<p class="meta">${practical}</p>`}
    <p class="meta">${renderCreditHtml(formatter, date)}</p>
  </article>`;
}

const getDayAnchor = (day: number | null): string =>
  day === null ? 'ongoing' : `day-${formatLocalDate(day)}`;

function renderMonthLinks(sections: Section[], formatter: AgendaFormatter): Content {
  const months = Map.groupBy(sections, ({ day, heading }) =>
    day === null ? heading : formatter.formatMonth(day),
  );
  if (months.size < 2) return null;
  const links = [...months].map(
    ([name, [first]]) => html`<li><a href="#${getDayAnchor(first!.day)}">${capitalizeFirst(name)}</a></li>`,
  );
  return html`<nav aria-label="${formatter.t('publishing.months')}">
    <ul>
      ${links}
    </ul>
  </nav>`;
}

/** The whole agenda in one document that loads nothing, to be saved or printed. */
export function renderAgendaPage(agenda: Agenda, formatter: AgendaFormatter): string {
  const { t, title } = formatter;
  const sections = formatter.getSections();
  const readMore = t('publishing.readMore');
  const days = sections.map(
    ({ day, heading, dates }) =>
      html`<section id="${getDayAnchor(day)}">
        <h2>${heading}</h2>
        ${dates.map((date) => renderEntry(date, formatter, readMore))}
      </section>`,
  );
  // A `webcal:` link subscribes to the calendar and receives updates; an http(s) link imports it only once.
  const calendarUrl = `${agenda.address?.replace(/^https?:/, 'webcal:') ?? ''}agenda.ics`;
  return renderHtmlPage({
    language: agenda.language,
    title,
    style: STYLE,
    head: html`<meta name="description" content="${formatter.summary}" />
      <link rel="alternate" type="application/rss+xml" title="${title}" href="feed.xml" />
      <link rel="alternate" type="text/calendar" title="${title}" href="agenda.ics" />`,
    body: html`<header>
        <p class="kicker">${t('publishing.kicker')}</p>
        <h1>${title}</h1>
        <p class="meta">
          <a href="${calendarUrl}">${t('publishing.addToCalendar')}</a>
          <a href="feed.xml">${t('publishing.rssFeed')}</a>
        </p>
        ${renderMonthLinks(sections, formatter)}
      </header>
      <main>${days.length > 0 ? days : html`<p class="lede">${t('publishing.nothingListed')}</p>`}</main>
      <footer>${t('publishing.smallPrint', { zone: agenda.timeZone })}</footer>
      ${renderJsonLd(agenda.dates.map((date) => toSchemaOrgEvent(date, agenda, formatter)))}`,
  });
}
