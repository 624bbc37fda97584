import type { TFunction } from 'i18next';
import type { Markup } from '../../../../serializers/html.ts';
import { parseLocalDate } from '../../../../shared/time-zones.ts';
import { translateCategorySlug } from '../../../events/model/category-slugs.ts';
import type { Agenda, PublishedDate } from '../../model.ts';
import { createAgendaFormatter, type AgendaFormatter } from '../../serializers/agenda-formatter.ts';
import { computeFingerprint } from '../../serializers/fingerprint.ts';
import type { ListedDate, Site, SiteContent, SiteFile, SiteTown } from '../model.ts';

export interface AgendaContext {
  /** Has no dates. */
  agenda: Agenda<PublishedDate>;
  formatter: AgendaFormatter;
}

/** What every renderer of one site needs. It has no dates: those are passed as the `props` of `definePage`. */
export interface RenderContext extends AgendaContext, Omit<SiteContent, 'dates'> {
  site: Site;
  t: TFunction;
  /** Local midnight in epoch ms. */
  today: number;
  /** Each town has its own time zone, and the site's language. */
  towns: Map<number, AgendaContext & { town: SiteTown }>;
  categoryNames: Map<string | null, string>;
  markupCache: Map<string, Markup>;
}

/** i18next takes longer to look up a message than a page takes to use it. */
function memoizeTranslator(t: TFunction): TFunction {
  const messages = new Map<string, unknown>();
  const translate = t as unknown as (...args: unknown[]) => unknown;
  return ((...args: [string, unknown?]) => {
    const key = args[1] ? JSON.stringify(args) : args[0];
    return messages.get(key) ?? messages.set(key, translate(...args)).get(key);
  }) as unknown as TFunction;
}

export function createRenderContext(site: Site, { loadDate, loadLogo }: SiteContent): RenderContext {
  function createAgendaContext({ name, slug, timeZone, country }: Site | SiteTown): AgendaContext {
    const address = site.rootUrl && `${site.rootUrl}${slug}/`;
    const { language, today: from } = site;
    const agenda = { town: name, timeZone, country, language, from, to: null, address, dates: [] };
    return { agenda, formatter: createAgendaFormatter(agenda) };
  }

  const towns = new Map(site.towns.map((town) => [town.id, { ...createAgendaContext(town), town }]));
  const { agenda, formatter } = towns.get(site.townId) ?? createAgendaContext(site);
  const t = memoizeTranslator(formatter.t);
  return {
    site,
    t,
    agenda: { ...agenda, town: site.name || t('site.region') },
    formatter: site.name
      ? formatter
      : { ...formatter, title: t('site.regionTitle'), summary: t('site.regionSummary') },
    today: parseLocalDate(site.today),
    towns,
    categoryNames: new Map(site.categories.map(({ slug, name }) => [slug, name])),
    markupCache: new Map(),
    loadDate,
    loadLogo,
  };
}

export const joinRevisions = (dates: ListedDate[]): string => dates.map(({ revision }) => revision).join();

const replaceDateByRevision = (_key: string, value: unknown): unknown =>
  (value as Partial<ListedDate> | null)?.revision ?? value;

/** Defines a file whose content depends only on the site and on `props`, from which its key is derived. */
export function definePage<Props>(
  context: RenderContext,
  path: string,
  render: (context: RenderContext, path: string, props: Props) => string,
  props: Props,
): SiteFile {
  return {
    path,
    key: computeFingerprint([props], replaceDateByRevision),
    render: () => [render(context, path, props)],
  };
}

/** For markup that many pages share. `key` must determine it. */
export function renderOnce({ markupCache }: RenderContext, key: string, render: () => Markup): Markup {
  return markupCache.get(key) ?? markupCache.set(key, render()).get(key)!;
}

/** The path of a file of a town's site, relative to the directory of the site in `context`. */
export function getTownPath({ site, towns }: RenderContext, townId: number, path: string): string {
  return site.isRegion ? `../${towns.get(townId)!.town.slug}/${path}` : path;
}

export const getEventPath = (eventId: number): string => `events/${eventId}.html`;
export const getVenuePath = (slug: string): string => `venues/${slug}.html`;
export const getCategoryPath = ({ site }: RenderContext, slug: string): string =>
  `categories/${translateCategorySlug(slug, site.language)}.html`;
export const getCalendarPath = (pagePath: string): string => pagePath.replace(/html$/, 'ics');

/** The relative URL of the site's directory, as seen from the file at `path`. */
export const getRootPrefix = (path: string): string => (path.includes('/') ? '../' : '');
