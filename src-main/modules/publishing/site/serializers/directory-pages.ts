import { html, type Content } from '../../../../serializers/html.ts';
import { splitIntoChunks } from '../../../../shared/chunks.ts';
import type { ListedDate, SiteFile } from '../model.ts';
import {
  definePage,
  getCalendarPath,
  getCategoryPath,
  getTownPath,
  getVenuePath,
  type RenderContext,
} from './context.ts';
import { renderPage } from './layout.ts';
import { defineListPages } from './list-pages.ts';
import { formatPlace } from './rows.ts';
import { listUpcomingSections } from './schedule.ts';

const MAX_LINKS_PER_PAGE = 800;

/** A link to a category, a venue or a town, with the number of its dates. */
export interface DirectoryEntry {
  path: string;
  name: string;
  count: number;
}

export function renderDirectory(entries: DirectoryEntry[]): Content {
  const items = entries.map(
    ({ path, name, count }) =>
      html`<li>
        <a href="${path}">${name} <small>${count}</small></a>
      </li>`,
  );
  return (
    entries.length > 0 &&
    html`<ul class="directory">
      ${items}
    </ul>`
  );
}

interface DirectoryProps {
  name: 'categories' | 'venues' | 'towns';
  entries: DirectoryEntry[];
  nextPath: string | null;
}

function renderDirectoryPage(
  context: RenderContext,
  path: string,
  { name, entries, nextPath }: DirectoryProps,
): string {
  const { t } = context;
  const title = t(`site.${name}`);
  return renderPage(context, {
    path,
    title,
    main: html`<div class="heading"><h1>${title}</h1></div>
      ${renderDirectory(entries) || html`<p class="empty">${t('publishing.nothingListed')}</p>`}
      ${nextPath && html`<p class="pager"><a rel="next" href="${nextPath}">${t('site.nextPage')}</a></p>`}`,
  });
}

export function defineDirectoryPages(
  context: RenderContext,
  name: DirectoryProps['name'],
  allEntries: DirectoryEntry[],
): SiteFile[] {
  const getPath = (index: number): string => (index === 0 ? `${name}.html` : `${name}.${index + 1}.html`);
  const pages = allEntries.length > 0 ? [...splitIntoChunks(allEntries, MAX_LINKS_PER_PAGE)] : [[]];
  return pages.map((entries, index) =>
    definePage(context, getPath(index), renderDirectoryPage, {
      name,
      entries,
      nextPath: index + 1 < pages.length ? getPath(index + 1) : null,
    }),
  );
}

/** A category without dates has a page too, so that its address and its subscription stay valid. */
export function defineCategoryPages(
  context: RenderContext,
  slug: string,
  name: string,
  dates: ListedDate[],
): SiteFile[] {
  const path = getCategoryPath(context, slug);
  const options = {
    path,
    title: name,
    kicker: context.t('site.category'),
    calendarPath: getCalendarPath(path),
  };
  return defineListPages(context, options, listUpcomingSections(dates, context.today));
}

function defineVenueList(context: RenderContext, dates: ListedDate[]): SiteFile[] {
  const { venueSlug, venueName } = dates[0]!;
  // A town's venues of the same name share a page, which then names no address.
  const addresses = new Set(dates.flatMap(({ venueAddress }) => venueAddress ?? []));
  const subtitle = addresses.size === 1 ? [...addresses][0] : null;
  const options = {
    path: getVenuePath(venueSlug!),
    title: venueName!,
    kicker: context.t('site.venue'),
    subtitle,
  };
  return defineListPages(context, options, listUpcomingSections(dates, context.today));
}

/** The region's site has only the directory, which links to the venue pages of the towns. */
export function defineVenuePages(context: RenderContext, dates: ListedDate[]): SiteFile[] {
  const { site } = context;
  const locatedDates = dates.filter(({ venueSlug }) => venueSlug !== null);
  const venues = [...Map.groupBy(locatedDates, ({ townId, venueSlug }) => `${townId} ${venueSlug}`).values()];
  const { compare } = new Intl.Collator(site.language, { numeric: true });
  const entries = venues
    .map((venueDates) => {
      const date = venueDates[0]!;
      const path = getTownPath(context, date.townId, getVenuePath(date.venueSlug!));
      return { path, name: formatPlace(context, date), count: venueDates.length };
    })
    .sort((a, b) => compare(a.name, b.name));
  return [
    ...(site.isRegion ? [] : venues.flatMap((venueDates) => defineVenueList(context, venueDates))),
    ...defineDirectoryPages(context, 'venues', entries),
  ];
}
