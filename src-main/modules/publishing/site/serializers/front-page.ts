import { html, type Content } from '../../../../serializers/html.ts';
import { formatLocalDate } from '../../../../shared/time-zones.ts';
import { DAY } from '../../../../shared/units.ts';
import type { ListedDate, SiteFile } from '../model.ts';
import { definePage, type RenderContext } from './context.ts';
import { renderDirectory, type DirectoryEntry } from './directory-pages.ts';
import { renderDocument, renderExpiryNotice, renderPage } from './layout.ts';
import { defineListPages } from './list-pages.ts';
import { getSectionEnd, LONG_RUNS_PATH, renderSection } from './rows.ts';
import {
  getDayPath,
  getLastConsecutiveDay,
  listDays,
  listUpcomingSections,
  selectPreview,
  type ListSection,
} from './schedule.ts';

const MAX_ROWS = { front: 130, embed: 60 };
const DAY_STRIP_MS = 20 * DAY;
const MAX_SIDEBAR_LINKS = 40;

interface FrontProps {
  sections: ListSection[];
  lastStripDay: number;
  categories: DirectoryEntry[];
  towns: DirectoryEntry[];
}

function renderPreview(context: RenderContext, sections: ListSection[]): Content {
  const { t } = context;
  if (sections.length === 0) return html`<p class="empty">${t('publishing.nothingListed')}</p>`;
  // The days come first, as the long runs would otherwise head the page for weeks.
  const ordered = sections.toSorted((a, b) => Number(a.day === null) - Number(b.day === null));
  const lastDay = sections.findLast(({ day }) => day !== null)?.day ?? getSectionEnd(sections[0]!);
  return [
    renderExpiryNotice(lastDay, t('site.previewIsOver')),
    ordered.map((section) => renderSection(context, section, '')),
  ];
}

function renderDayStrip({ t, formatter, today }: RenderContext, lastDay: number): Content {
  const links = listDays(today, lastDay).map(
    (day) =>
      html`<a
        href="${getDayPath(day)}"
        data-until="${formatLocalDate(day)}"
        data-cell="${formatLocalDate(day)}"
        ><small>${formatter.formatWeekday(day)}</small> ${new Date(day).getUTCDate()}</a
      >`,
  );
  return html`<nav class="strip" aria-label="${t('site.otherDays')}">${links}</nav>`;
}

function renderFrontPage(context: RenderContext, path: string, props: FrontProps): string {
  const { t, formatter } = context;
  const { summary } = formatter;
  const directories = (['towns', 'categories'] as const).map(
    (name) =>
      props[name].length > 0 &&
      html`<nav aria-labelledby="${name}">
        <h2 id="${name}"><a href="${name}.html">${t(`site.${name}`)}</a></h2>
        ${renderDirectory(props[name])}
      </nav>`,
  );
  return renderPage(context, {
    path,
    title: null,
    description: summary,
    head: html`<link rel="alternate" type="application/rss+xml" title="${formatter.title}" href="feed.xml" />
      <link rel="alternate" type="text/calendar" title="${formatter.title}" href="agenda.ics" />`,
    main: html`<div class="heading">
        <h1>${formatter.title}</h1>
        <p class="lede">${summary}</p>
      </div>
      ${renderDayStrip(context, props.lastStripDay)}
      <div class="front">
        <div>
          ${renderPreview(context, props.sections)}
          <p class="actions"><a class="button" href="days.html">${t('site.allDays')}</a></p>
        </div>
        <div class="sidebar">${directories}</div>
      </div>`,
  });
}

/** A compact list for an `iframe` on the newsroom's own site. */
function renderEmbedPage(context: RenderContext, path: string, sections: ListSection[]): string {
  const { t, formatter } = context;
  return renderDocument(context, {
    path,
    title: null,
    canonicalPath: null,
    head: html`<base target="_blank" />`,
    main: html`<main class="embed">
      <h1><a href="index.html">${formatter.title}</a></h1>
      ${renderPreview(context, sections)}
      <p class="actions"><a class="button" href="days.html">${t('site.allDays')}</a></p>
    </main>`,
  });
}

/** Defines the front page, the embeddable list, and the list of all long runs, to which both may link. */
export function defineFrontPages(
  context: RenderContext,
  dates: ListedDate[],
  { categories, towns }: Pick<FrontProps, 'categories' | 'towns'>,
): SiteFile[] {
  const { today, t } = context;
  const sections = listUpcomingSections(dates, today);
  const groups = Map.groupBy(dates, ({ groupKey }) => groupKey);
  const groupSizes = new Map([...groups].map(([groupKey, { length }]) => [groupKey, length]));
  const longRuns = sections.filter(({ day }) => day === null);
  return [
    definePage(context, 'index.html', renderFrontPage, {
      sections: selectPreview(sections, MAX_ROWS.front, groupSizes),
      lastStripDay: Math.min(today + DAY_STRIP_MS, getLastConsecutiveDay(dates, today)),
      categories: categories.slice(0, MAX_SIDEBAR_LINKS),
      towns: towns.slice(0, MAX_SIDEBAR_LINKS),
    }),
    definePage(context, 'embed.html', renderEmbedPage, selectPreview(sections, MAX_ROWS.embed, groupSizes)),
    ...(longRuns.length > 0
      ? defineListPages(context, { path: LONG_RUNS_PATH, title: t('site.events') }, longRuns)
      : []),
  ];
}
