import { html, type Content } from '../../../../serializers/html.ts';
import { formatLocalDate } from '../../../../shared/time-zones.ts';
import { capitalizeFirst } from '../../serializers/agenda-formatter.ts';
import type { SiteFile } from '../model.ts';
import { definePage, getRootPrefix, type RenderContext } from './context.ts';
import { renderExpiryNotice, renderPage, renderSubscriptionLink } from './layout.ts';
import { getSectionEnd, renderSection } from './rows.ts';
import { getDayPath, paginateSections, type ListSection } from './schedule.ts';

export interface ListOptions {
  /** The path of the first page. */
  path: string;
  title: string;
  kicker?: string;
  /** A line under the title, such as a postal address. */
  subtitle?: string | null;
  calendarPath?: string;
  /** The one day that is listed. */
  day?: number;
  /** The last day that is listed, if the list is of fixed days. */
  lastDay?: number;
  /** The neighbouring days that have a page. */
  previousDay?: number;
  nextDay?: number;
}

/** A stable address, such as `today.html`, for the first page of a dated list. */
export interface ListAlias {
  name: 'today' | 'tomorrow' | 'weekend';
  /** The day in the name of the dated page. */
  day: number;
  /** The last `day` for which such a page exists. */
  lastDay: number;
}

interface ListPageProps extends ListOptions {
  sections: ListSection[];
  pageNumber: number;
  hasNextPage: boolean;
  alias?: ListAlias;
}

const getPagePath = (path: string, pageNumber: number): string =>
  pageNumber === 1 ? path : path.replace(/html$/, `${pageNumber}.html`);

function renderPager({ t }: RenderContext, root: string, props: ListPageProps): Content {
  const { path, pageNumber, hasNextPage } = props;
  if (pageNumber === 1 && !hasNextPage) return null;
  return html`<nav class="pager" aria-label="${t('site.pages')}">
    ${pageNumber > 1 && html`<a rel="prev" href="${root}${getPagePath(path, pageNumber - 1)}">${t('site.previousPage')}</a>`}
    ${hasNextPage && html`<a rel="next" href="${root}${getPagePath(path, pageNumber + 1)}">${t('site.nextPage')}</a>`}
  </nav>`;
}

function renderDayPager(
  { t, formatter }: RenderContext,
  root: string,
  { previousDay, nextDay }: ListOptions,
): Content {
  const renderDayLink = (day: number | undefined, direction: string): Content =>
    day !== undefined &&
    html`<a class="${direction}" href="${root}${getDayPath(day)}" data-until="${formatLocalDate(day)}"
      >${capitalizeFirst(formatter.formatShortDay(day))}</a
    >`;
  if (previousDay === undefined && nextDay === undefined) return null;
  return html`<nav class="pager" aria-label="${t('site.otherDays')}">
    ${renderDayLink(previousDay, 'prev')}${renderDayLink(nextDay, 'next')}
  </nav>`;
}

function renderListPage(context: RenderContext, path: string, props: ListPageProps): string {
  const { t } = context;
  const { sections, title, day, lastDay, alias, pageNumber, calendarPath } = props;
  const root = getRootPrefix(path);
  const pageLabel = pageNumber > 1 && t('site.page', { number: pageNumber });
  const contentEnd = Math.max(...sections.map(getSectionEnd));
  const expiryNotice =
    lastDay === undefined
      ? sections.length > 0 && renderExpiryNotice(contentEnd, t('publishing.nothingListed'))
      : renderExpiryNotice(lastDay, t('site.dayIsOver'));
  const redirect = alias
    ? html` data-alias="${alias.name}" data-alias-day="${formatLocalDate(alias.day)}"
      data-last-day="${formatLocalDate(alias.lastDay)}"`
    : lastDay === undefined && props.hasNextPage && html` data-skip-after="${formatLocalDate(contentEnd)}"`;
  return renderPage(context, {
    path,
    title: pageLabel ? `${title} (${pageLabel})` : title,
    canonicalPath: getPagePath(props.path, pageNumber),
    main: html`<div class="heading"${redirect}>
        ${props.kicker && html`<p class="kicker">${props.kicker}</p>`}
        <h1${day !== undefined && html` data-day="${formatLocalDate(day)}"`}>${title}</h1>
        ${[props.subtitle, pageLabel].map((line) => line && html`<p class="lede">${line}</p>`)}
        ${calendarPath && html`<p class="actions">${renderSubscriptionLink(context, path, calendarPath, t('site.subscribe'))}</p>`}
      </div>
      ${renderDayPager(context, root, props)} ${expiryNotice}
      ${sections.map((section) => renderSection(context, section, root, day))}
      ${sections.length === 0 && html`<p class="empty">${t('publishing.nothingListed')}</p>`}
      ${renderPager(context, root, props)}`,
  });
}

/** Defines the pages of a list, and a copy of the first for each of `aliases`. */
export function defineListPages(
  context: RenderContext,
  options: ListOptions,
  allSections: ListSection[],
  aliases: ListAlias[] = [],
): SiteFile[] {
  const pages = paginateSections(allSections).map((sections, index, { length }): ListPageProps => ({
    ...options,
    sections,
    pageNumber: index + 1,
    hasNextPage: index + 1 < length,
  }));
  return [
    ...pages.map((props) =>
      definePage(context, getPagePath(options.path, props.pageNumber), renderListPage, props),
    ),
    ...aliases.map((alias) =>
      definePage(context, `${alias.name}.html`, renderListPage, { ...pages[0]!, alias }),
    ),
  ];
}
