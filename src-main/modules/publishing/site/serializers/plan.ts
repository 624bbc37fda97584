import { escapeUTF8 } from 'entities/escape';
import { joinNonEmpty } from '../../../../shared/join-text.ts';
import type { DataFile } from '../../model.ts';
import { DATA_FORMATS } from '../../serializers/files.ts';
import {
  getOwnershipMarker,
  SITEMAP_PATH,
  type ListedDate,
  type Site,
  type SiteContent,
  type SiteFile,
} from '../model.ts';
import { SITE_SCRIPT } from './browser-scripts.ts';
import {
  createRenderContext,
  definePage,
  getCalendarPath,
  getCategoryPath,
  getEventPath,
  getTownPath,
  type RenderContext,
} from './context.ts';
import { createDataFileFactory } from './data-files.ts';
import { defineDayPages } from './day-pages.ts';
import { defineCategoryPages, defineDirectoryPages, defineVenuePages } from './directory-pages.ts';
import { defineEventPages } from './event-page.ts';
import { defineFrontPages } from './front-page.ts';
import { defineSearchFiles } from './search-page.ts';
import { renderStylesheet } from './stylesheet.ts';

/** The limit of the sitemap protocol. */
const MAX_SITEMAP_URLS = 50_000;
const UNLISTED_PAGES = new Set(['today.html', 'tomorrow.html', 'weekend.html', 'embed.html', 'search.html']);

export function listSitemapPaths(files: SiteFile[]): string[] {
  const paths = files
    .map(({ path }) => path)
    .filter((path) => path.endsWith('.html') && !UNLISTED_PAGES.has(path));
  return paths.sort().slice(0, MAX_SITEMAP_URLS);
}

/** Search engines accept only absolute URLs, so the sitemap is of use only with a `siteUrl`. */
export function renderSitemap(paths: string[], siteUrl: string | null): string {
  const urls = paths.map((path) => (siteUrl && path === 'index.html' ? siteUrl : (siteUrl ?? '') + path));
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<!-- ${getOwnershipMarker(SITEMAP_PATH)} -->`,
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...urls.map((url) => `<url><loc>${escapeUTF8(url)}</loc></url>`),
    '</urlset>\n',
  ].join('\n');
}

function defineAssets({ site: { newsroom }, loadLogo }: RenderContext): SiteFile[] {
  const defineAsset = (path: string, render: () => string): SiteFile => ({
    path,
    key: '',
    render: () => [`/* ${getOwnershipMarker(path)} */\n`, render()],
  });
  return [
    defineAsset('assets/site.css', () => renderStylesheet(newsroom.color)),
    defineAsset('assets/site.js', () => SITE_SCRIPT),
    ...(newsroom.logo ? [{ path: newsroom.logo.path, key: '', render: () => [loadLogo()] }] : []),
  ];
}

/** The region's site has none of these: it links to those of the towns. */
function defineEventFiles(context: RenderContext, allDates: ListedDate[]): SiteFile[] {
  const defineCalendar = createDataFileFactory(context, 'agenda.ics');
  const datesByEvent = Map.groupBy(allDates, ({ eventId }) => eventId);
  return [
    ...[...datesByEvent].map(([id, dates]) =>
      defineCalendar(dates, { path: getCalendarPath(getEventPath(id)), title: '' }),
    ),
    ...defineEventPages(context, datesByEvent, allDates),
  ];
}

/** Defines every file of `site`, without rendering any. A page precedes the lists that link to it. */
export function planSite(site: Site, content: SiteContent): SiteFile[] {
  const context = createRenderContext(site, content);
  // Last night's late event is in the feeds while it lasts, but on no page of today.
  const dates = content.dates.filter(({ lastDay }) => lastDay >= context.today);
  const defineCalendar = createDataFileFactory(context, 'agenda.ics');
  const datesByCategory = Map.groupBy(dates, ({ categorySlug }) => categorySlug);
  const datesByTown = Map.groupBy(dates, ({ townId }) => townId);
  const categories = site.categories
    .map(({ slug, name }) => ({
      path: getCategoryPath(context, slug),
      name,
      count: datesByCategory.get(slug)?.length ?? 0,
    }))
    .filter(({ count }) => count > 0);
  const towns = (site.isRegion ? site.towns : []).map(({ id, name }) => ({
    path: getTownPath(context, id, 'index.html'),
    name,
    count: datesByTown.get(id)?.length ?? 0,
  }));

  const files = [
    ...defineAssets(context),
    ...(site.isRegion
      ? defineDirectoryPages(context, 'towns', towns)
      : defineEventFiles(context, content.dates)),
    ...defineVenuePages(context, dates),
    ...site.categories.flatMap(({ slug, name }) => {
      const categoryDates = datesByCategory.get(slug) ?? [];
      const title = joinNonEmpty([name, context.formatter.title]);
      return [
        defineCalendar(categoryDates, { path: getCalendarPath(getCategoryPath(context, slug)), title }),
        ...defineCategoryPages(context, slug, name, categoryDates),
      ];
    }),
    ...defineDirectoryPages(context, 'categories', categories),
    ...defineDayPages(context, dates),
    ...defineSearchFiles(context, dates),
    ...defineFrontPages(context, dates, { categories, towns }),
    ...(Object.keys(DATA_FORMATS) as DataFile[]).map((name) =>
      createDataFileFactory(context, name)(content.dates),
    ),
  ];
  const sitemap = definePage(
    context,
    SITEMAP_PATH,
    ({ agenda }, _, paths) => renderSitemap(paths, agenda.address),
    listSitemapPaths(files),
  );
  return [...files, sitemap];
}
