import {
  html,
  renderJsonLd,
  renderLink,
  sanitizeUrl,
  type Content,
  type Markup,
} from '../../../../serializers/html.ts';
import { joinNonEmpty } from '../../../../shared/join-text.ts';
import { formatLocalDate } from '../../../../shared/time-zones.ts';
import type { PublishedDate } from '../../model.ts';
import {
  capitalizeFirst,
  createExcerpt,
  renderCreditHtml,
  renderTextHtml,
} from '../../serializers/agenda-formatter.ts';
import { computeFingerprint } from '../../serializers/fingerprint.ts';
import { toSchemaOrgEvent } from '../../serializers/structured-data.ts';
import type { ListedDate, SiteFile } from '../model.ts';
import {
  joinRevisions,
  getCalendarPath,
  getCategoryPath,
  getEventPath,
  getVenuePath,
  type RenderContext,
} from './context.ts';
import { renderExpiryNotice, renderPage } from './layout.ts';
import { formatDayHeading, renderImage, renderStatus } from './rows.ts';

/** These bound the page of a long series. Its calendar file has every date. */
const MAX_DATES = { unfolded: 5, listed: 200, described: 10, structured: 20, repeated: 12 };
const MAX_PLAIN_KEY_LENGTH = 40;
const STRUCTURED_DESCRIPTION_LENGTH = 500;

interface EventProps {
  dates: ListedDate[];
  /** The next dates of the same repeat, which are other events. */
  otherDates: ListedDate[];
}

const formatWhen = ({ formatter }: RenderContext, date: ListedDate): string =>
  capitalizeFirst(formatter.formatWhen(date));

function renderDateItem(context: RenderContext, date: ListedDate, content: Content): Markup {
  return html`<li class="${date.status}" data-until="${formatLocalDate(date.lastDay)}">
    ${renderStatus(context, date)}${content}
  </li>`;
}

/** Lists the dates of a series, each with the values in which it differs from `main`. */
function renderSeriesDates(context: RenderContext, dates: ListedDate[], main: PublishedDate): Markup {
  const { t, formatter } = context;
  let describedCount = 0;
  const items = dates.slice(0, MAX_DATES.listed).map((listed) => {
    const date = context.loadDate(listed);
    const differences = joinNonEmpty(
      (['title', 'location', 'price'] as const).map((field) => date[field] !== main[field] && date[field]),
    );
    const text = formatter.formatText(date);
    const isDescribed = text && text !== formatter.formatText(main) && describedCount++ < MAX_DATES.described;
    return renderDateItem(context, listed, [
      html`<span class="when">${formatWhen(context, listed)}</span>`,
      differences && html`<p class="facts">${differences}</p>`,
      date.detailsChanged && html`<p class="notice">${formatter.formatNotice(date)}</p>`,
      date.url &&
        date.url !== main.url &&
        html`<p class="credit">${renderLink(date.url, t('site.original'))}</p>`,
      isDescribed &&
        html`<details>
          <summary>${t('publishing.readMore')}</summary>
          ${renderTextHtml(formatter, date, text)}
        </details>`,
    ]);
  });
  const unlistedCount = dates.length - items.length;
  return html`<section>
    <h2>${t('site.dates')}</h2>
    <ul class="dates">
      ${items.slice(0, MAX_DATES.unfolded)}
    </ul>
    ${
      items.length > MAX_DATES.unfolded &&
      html`<details data-open-after="${formatLocalDate(dates[MAX_DATES.unfolded - 1]!.lastDay)}">
        <summary>${t('site.laterDates')}</summary>
        <ul class="dates">
          ${items.slice(MAX_DATES.unfolded)}
        </ul>
        ${unlistedCount > 0 && html`<p class="facts">${t('publishing.moreDates', { count: unlistedCount })}</p>`}
      </details>`
    }
  </section>`;
}

function renderOtherDates(context: RenderContext, dates: ListedDate[]): Content {
  if (dates.length === 0) return null;
  const items = dates.map((date) =>
    renderDateItem(
      context,
      date,
      html`<a class="when" href="../${getEventPath(date.eventId)}">${formatWhen(context, date)}</a>`,
    ),
  );
  return html`<section data-until="${formatLocalDate(dates.at(-1)!.lastDay)}">
    <h2>${context.t('site.otherDates')}</h2>
    <ul class="dates">
      ${items}
    </ul>
  </section>`;
}

function renderFacts(
  context: RenderContext,
  dates: ListedDate[],
  listed: ListedDate,
  main: PublishedDate,
): Markup {
  const { t, formatter } = context;
  const practical = formatter.formatPracticalDetails(main);
  const venue =
    listed.venueSlug && html`<a href="../${getVenuePath(listed.venueSlug)}">${main.venueName}</a>`;
  const whenLines =
    listed.firstDay === listed.lastDay
      ? [formatDayHeading(context, listed.firstDay), formatter.formatHours(listed)]
      : [formatWhen(context, listed)];
  const when =
    dates.length === 1
      ? html`<span class="when" data-day="${formatLocalDate(listed.firstDay)}"
          >${whenLines.map((line, index) => line && [index > 0 && html`<br />`, line])}</span
        >`
      : t('site.dateCount', { count: dates.length, day: formatter.formatDate(dates.at(-1)!.lastDay) });
  const facts: [string, Content][] = [
    [t('site.when'), when],
    [t('site.where'), venue && [venue, main.venueAddress && html`<br />${main.venueAddress}`]],
    [t('site.price'), main.price],
    [t('site.practical'), practical && renderTextHtml(formatter, main, practical)],
  ];
  return html`<dl>
    ${facts.map(
      ([label, value]) =>
        value &&
        html`<div>
          <dt>${label}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;
}

function renderStructuredData(context: RenderContext, path: string, dates: ListedDate[]): Markup {
  const { agenda, formatter } = context;
  const events = dates.slice(0, MAX_DATES.structured).map((listed) => {
    const date = context.loadDate(listed);
    const description = date.description && createExcerpt(date.description, STRUCTURED_DESCRIPTION_LENGTH);
    return {
      ...toSchemaOrgEvent({ ...date, description }, agenda, formatter),
      image: listed.image ?? undefined,
      ...(agenda.address && { url: agenda.address + path, sameAs: sanitizeUrl(date.url) ?? undefined }),
    };
  });
  return renderJsonLd(events.length === 1 ? events[0] : events);
}

/** Returns the first date with the most frequent details, so that one cancelled or moved date does not stand for a series. */
function findTypicalDate(dates: ListedDate[]): ListedDate {
  const scheduledDates = dates.filter(({ status }) => status === 'scheduled');
  const variants = Map.groupBy(
    scheduledDates.length > 0 ? scheduledDates : dates,
    ({ title, venueName, price }) => JSON.stringify([title, venueName, price]),
  );
  return [...variants.values()].reduce((a, b) => (b.length > a.length ? b : a))[0]!;
}

function renderEventPage(context: RenderContext, path: string, { dates, otherDates }: EventProps): string {
  const { t, formatter } = context;
  const listed = findTypicalDate(dates);
  const main = context.loadDate(listed);
  const description = joinNonEmpty([
    dates.length === 1 && formatWhen(context, listed),
    listed.venueName,
    listed.excerpt,
  ]);
  const category = listed.categorySlug
    ? html`<a href="../${getCategoryPath(context, listed.categorySlug)}">${main.category}</a>`
    : main.category;
  return renderPage(context, {
    path,
    title: formatter.formatFullTitle(main),
    description,
    head: [
      html`<meta property="og:title" content="${formatter.formatFullTitle(main)}" />`,
      listed.image && html`<meta property="og:image" content="${listed.image}" />`,
      renderStructuredData(context, path, dates),
    ],
    main: html`<article class="event ${main.status}">
      <div class="heading">
        ${category && html`<p class="kicker">${category}</p>`}
        <h1>${renderStatus(context, main)}${main.title}</h1>
      </div>
      ${renderExpiryNotice(Math.max(...dates.map(({ lastDay }) => lastDay)), t('site.eventIsOver'))}
      ${main.detailsChanged && html`<p class="notice">${renderLink(main.url, formatter.formatNotice(main))}</p>`}
      <div class="summary">
        ${renderFacts(context, dates, listed, main)}
        <p class="actions">
          <a class="button primary" href="../${getCalendarPath(path)}">${t('publishing.addToCalendar')}</a>
          ${sanitizeUrl(main.url) && html`<a class="button" href="${sanitizeUrl(main.url)}" rel="noreferrer">${t('site.original')}</a>`}
        </p>
      </div>
      <div class="story">
        ${dates.length > 1 && renderSeriesDates(context, dates, main)} ${renderImage(listed.image)}
        ${renderTextHtml(formatter, main, main.description)}
        <p class="credit">${renderCreditHtml(formatter, main)}</p>

        ${renderOtherDates(context, otherDates)}
      </div>
    </article>`,
  });
}

/** Returns the dates of `group` that the page of `date` links to: a few earlier ones, then the following. */
function listOtherDates(group: ListedDate[], index: number, eventId: number): ListedDate[] {
  const start = Math.max(0, index - MAX_DATES.repeated / 4);
  return group.slice(start, start + MAX_DATES.repeated + 1).filter((date) => date.eventId !== eventId);
}

export function defineEventPages(
  context: RenderContext,
  datesByEvent: Map<number, ListedDate[]>,
  dates: ListedDate[],
): SiteFile[] {
  const groups = [...Map.groupBy(dates, ({ groupKey }) => groupKey).values()];
  return groups.flatMap((group) =>
    group.flatMap((date, index) => {
      const eventDates = datesByEvent.get(date.eventId)!;
      if (date !== eventDates[0]) return [];
      const props = { dates: eventDates, otherDates: listOtherDates(group, index, date.eventId) };
      const path = getEventPath(date.eventId);
      // Faster than `definePage`, which matters as every update plans every event's page.
      const revisions = `${joinRevisions(eventDates)} ${joinRevisions(props.otherDates)}`;
      const key = revisions.length > MAX_PLAIN_KEY_LENGTH ? computeFingerprint(revisions) : revisions;
      return { path, key, render: () => [renderEventPage(context, path, props)] };
    }),
  );
}
