import { getTown } from '../events/towns/queries.ts';
import type { AgendaFile } from './model.ts';
import { createAgendaFormatter } from './serializers/agenda-formatter.ts';
import { renderAgendaPage } from './serializers/page.ts';
import { SiteContentLoader, type Connections, type TownListing } from './site/content-loader.ts';
import { renderSiteFile } from './site/file-renderer.ts';
import { SITEMAP_PATH, type Site, type SiteContent, type SiteFile } from './site/model.ts';
import { createRenderContext } from './site/serializers/context.ts';
import { createDataFileFactory } from './site/serializers/data-files.ts';
import { listSitemapPaths, planSite, renderSitemap } from './site/serializers/plan.ts';
import { computeSiteCacheKey, getStandaloneSite, listPublicSites } from './site/sites.ts';

type Bytes = Uint8Array<ArrayBuffer>;

// These caches last as long as the worker thread. With them, a request costs one page instead of the whole site.
const listingsByTown = new Map<number, TownListing>();
const plansBySlug = new Map<string, { cacheKey: string; files: Map<string, SiteFile> }>();
/** The content of the current call. A cached plan outlives the connections with which it was made. */
let currentContent: Omit<SiteContent, 'dates'>;

/** Copies the bytes, as a `Buffer` may be a view of a shared pool, which would be sent whole to the calling thread. */
const renderBytes = (file: SiteFile): Bytes => new Uint8Array(renderSiteFile(file, new Map()).bytes);

function getPlan(connections: Connections, site: Site, now: number): Map<string, SiteFile> {
  const loader = new SiteContentLoader(connections, now, ({ id }) => listingsByTown.get(id));
  currentContent = loader.getLazyContent(site);
  const cacheKey = computeSiteCacheKey(connections.snapshot, site);
  if (plansBySlug.get(site.slug)?.cacheKey !== cacheKey) {
    const files = planSite(site, {
      dates: loader.getContent(site).dates,
      loadDate: (date) => currentContent.loadDate(date),
      loadLogo: () => currentContent.loadLogo(),
    });
    for (const town of site.towns) listingsByTown.set(town.id, loader.getListing(town));
    plansBySlug.set(site.slug, { cacheKey, files: new Map(files.map((file) => [file.path, file])) });
  }
  return plansBySlug.get(site.slug)!.files;
}

/** Renders one file of a public site, or returns null if there is none. `siteUrl` is used only by the sitemap. */
export function renderPublicFile(
  connections: Connections,
  slug: string,
  path: string,
  siteUrl: string,
  now: number,
): Bytes | null {
  const site = listPublicSites(connections.snapshot, now).find((each) => each.slug === slug);
  const files = site && getPlan(connections, site, now);
  const file = files?.get(path);
  if (!files || !file) return null;
  return path === SITEMAP_PATH
    ? new TextEncoder().encode(renderSitemap(listSitemapPaths([...files.values()]), siteUrl))
    : renderBytes(file);
}

/** Renders a file to be used on its own. Its `index.html` is the whole agenda in one page that loads nothing. */
export function renderStandaloneFile(
  connections: Connections,
  townId: number,
  name: AgendaFile,
  now: number,
): Bytes {
  const { snapshot } = connections;
  const site = getStandaloneSite(snapshot, getTown(snapshot, townId), now);
  const content = new SiteContentLoader(connections, now, () => undefined).getContent(site);
  const context = createRenderContext(site, content);
  if (name !== 'index.html') return renderBytes(createDataFileFactory(context, name)(content.dates));
  const agenda = { ...context.agenda, dates: content.dates.map(content.loadDate) };
  const formatter = { ...createAgendaFormatter(agenda), title: context.formatter.title };
  return new TextEncoder().encode(renderAgendaPage(agenda, formatter));
}
