import { html, renderLink, type Content, type Markup } from '../../../../serializers/html.ts';
import { joinNonEmpty } from '../../../../shared/join-text.ts';
import { formatLocalDate } from '../../../../shared/time-zones.ts';
import { capitalizeFirst } from '../../serializers/agenda-formatter.ts';
import type { ListedDate } from '../model.ts';
import { getEventPath, getTownPath, renderOnce, type RenderContext } from './context.ts';
import { getDayPath, type ListSection } from './schedule.ts';

export const LONG_RUNS_PATH = 'long-runs.html';

export function renderStatus({ formatter }: RenderContext, date: Pick<ListedDate, 'status'>): Content {
  const label = formatter.formatStatus(date);
  return label && html`<span class="status">${label}</span> `;
}

/** P6: the reader's browser requests the image from the publisher. */
export function renderImage(url: string | null): Content {
  return url && html`<img src="${url}" alt="" loading="lazy" referrerpolicy="no-referrer" />`;
}

/** The venue, preceded by the town on the region's site. */
export function formatPlace({ site, towns }: RenderContext, date: ListedDate): string {
  return joinNonEmpty([site.isRegion && towns.get(date.townId)!.town.name, date.venueName]);
}

function renderRow(context: RenderContext, date: ListedDate, root: string, showsTime: boolean): Markup {
  const { t } = context;
  const { formatter } = context.towns.get(date.townId)!;
  const isMultiDay = date.lastDay > date.firstDay;
  const [start, end] = (showsTime && formatter.formatHours(date)?.split('–')) || [];
  const time = start
    ? html`${start}${end && html`<span>–${end}</span>`}`
    : html`<span>${t(isMultiDay ? 'site.severalDays' : 'publishing.allDay')}</span>`;
  const category = context.categoryNames.get(date.categorySlug);
  const facts = joinNonEmpty([
    isMultiDay && formatter.formatDateRange(date.firstDay, date.lastDay),
    formatPlace(context, date),
    date.price,
  ]);
  const href = root + getTownPath(context, date.townId, getEventPath(date.eventId));
  const parts = [
    category && html`<p class="kicker">${category}</p>`,
    html`<h3>${renderStatus(context, date)}<a href="${href}">${date.title}</a></h3>`,
    facts && html`<p class="facts">${facts}</p>`,
    date.detailsChanged && html`<p class="notice">${t('publishing.detailsChanged')}</p>`,
    date.excerpt && html`<p class="excerpt">${date.excerpt}</p>`,
    html`<p class="credit">
      ${t('publishing.source_one')}
      ${renderLink(date.credit.url, date.credit.name ?? t('publishing.ownEntry'))}
    </p>`,
  ];
  return html`<p class="time">${time}</p>
    <div>${renderImage(date.image)}${parts}</div>`;
}

function renderRows(context: RenderContext, { day, dates }: ListSection, root: string): Markup {
  const rows = dates.map((date) => {
    const showsTime = day === date.firstDay;
    const key = `${root}${showsTime}${date.revision}`;
    const row = renderOnce(context, key, () => renderRow(context, date, root, showsTime));
    const expiry = day === null && html` data-until="${formatLocalDate(date.lastDay)}"`;
    return html`<li class="${date.status}" ${expiry}>${row}</li>`;
  });
  return html`<ul class="rows">
    ${rows}
  </ul>`;
}

/** The last day on which `section` has anything to show. */
export function getSectionEnd({ day, dates }: ListSection): number {
  return day ?? dates.reduce((latest, { lastDay }) => Math.max(latest, lastDay), 0);
}

export const formatDayHeading = ({ formatter }: RenderContext, day: number): string =>
  capitalizeFirst(formatter.formatDay(day));

/** The script hides a section after its last day, unless it is the section of `pageDay`, which the page's title names. */
export function renderSection(
  context: RenderContext,
  section: ListSection,
  root: string,
  pageDay?: number,
): Markup {
  const { t } = context;
  const { day, totalCount } = section;
  const rows = renderRows(context, section, root);
  if (day === pageDay)
    return html`<section>
      <h2 class="unseen">${t('site.events')}</h2>
      ${rows}
    </section>`;
  const heading =
    day === null
      ? html`<h2>${t('site.longRuns')}</h2>`
      : html`<h2 data-day="${formatLocalDate(day)}">${formatDayHeading(context, day)}</h2>`;
  const morePath = day === null ? LONG_RUNS_PATH : getDayPath(day);
  return html`<section data-until="${formatLocalDate(getSectionEnd(section))}">
    ${heading}${rows}
    ${totalCount && html`<p class="more"><a href="${root}${morePath}">${t('site.allEvents', { count: totalCount })}</a></p>`}
  </section>`;
}
