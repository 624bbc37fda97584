import { VERSION } from '../../../../crawler/model/identity.ts';
import { html, type Content, type Markup } from '../../../../serializers/html.ts';
import { joinNonEmpty } from '../../../../shared/join-text.ts';
import { formatLocalDate } from '../../../../shared/time-zones.ts';
import { DAY } from '../../../../shared/units.ts';
import { capitalizeFirst } from '../../serializers/agenda-formatter.ts';
import { getOwnershipMarker } from '../model.ts';
import { getRootPrefix, renderOnce, type RenderContext } from './context.ts';
import { getWeekendSaturday } from './schedule.ts';

export interface SitePage {
  path: string;
  /** Null for the front page. */
  title: string | null;
  /** The path that search engines should index, or null for none. Defaults to `path`. */
  canonicalPath?: string | null;
  description?: string;
  head?: Content;
  main: Content;
}

/**
 * Links to the stable addresses. A file can outlive its day, so only the script calls them "Today" and so on. Without
 * it they are dated, or hidden in subdirectories, whose pages would otherwise change every day.
 */
function renderShortcuts({ t, formatter, today }: RenderContext, path: string): Markup {
  const root = getRootPrefix(path);
  const saturday = getWeekendSaturday(today);
  const formatDay = (day: number): string => capitalizeFirst(formatter.formatShortDay(day));
  const datedLabels = {
    today: formatDay(today),
    tomorrow: formatDay(today + DAY),
    weekend: formatter.formatShortDateRange(saturday - DAY, saturday + DAY),
  };
  const links = (['today', 'tomorrow', 'weekend'] as const).map(
    (name) =>
      html`<a
        href="${root}${name}.html"
        data-label="${t(`site.${name}`)}"
        ${renderCurrentAttribute(path, name)}${root && html` hidden`}
        >${!root && datedLabels[name]}</a
      >`,
  );
  return html`<p class="shortcuts">${links}</p>`;
}

const renderCurrentAttribute = (path: string, name: string): Content =>
  path === `${name}.html` && html` aria-current="page"`;

function renderMasthead(context: RenderContext, path: string): Markup {
  const { site, t, formatter } = context;
  const { name, logo } = site.newsroom;
  const root = getRootPrefix(path);
  const sections = [
    'days',
    'categories',
    ...(site.isRegion ? (['towns'] as const) : []),
    'venues',
    'search',
  ] as const;
  const brand = logo
    ? html`<img class="logo" src="${root}${logo.path}?v=${logo.digest}" alt="${name}" />`
    : name && html`<span class="newsroom">${name}</span>`;
  return html`<header class="masthead">
    <a class="skip" href="#main">${t('site.skipToContent')}</a>
    <a class="brand" href="${root}index.html"
      >${brand}
      <span class="edition"
        >${brand && path === 'index.html' ? t('publishing.kicker') : formatter.title}</span
      ></a
    >
    <nav aria-label="${t('site.navigation')}">
      ${renderShortcuts(context, path)}
      <p class="sections">
        ${sections.map((each) => html`<a href="${root}${each}.html" ${renderCurrentAttribute(path, each)}>${t(`site.${each}`)}</a>`)}
        ${site.regionSlug && html`<a href="${root}../${site.regionSlug}/index.html">${t('site.region')}</a>`}
      </p>
    </nav>
  </header>`;
}

/** A `webcal:` link subscribes to the calendar and receives updates; any other imports it only once. */
export function renderSubscriptionLink(
  { agenda }: RenderContext,
  pagePath: string,
  calendarPath: string,
  label: string,
): Markup {
  const base = agenda.address?.replace(/^https?:/, 'webcal:') ?? getRootPrefix(pagePath);
  return html`<a class="button" href="${base}${calendarPath}" data-subscription>${label}</a>`;
}

function renderFooter(context: RenderContext, path: string): Markup {
  const { site, t } = context;
  return html`<footer>
    <p class="actions">
      ${renderSubscriptionLink(context, path, 'agenda.ics', t('site.subscribeAll'))}
      <a class="button" href="${getRootPrefix(path)}feed.xml">${t('publishing.rssFeed')}</a>
    </p>
    <p>
      ${joinNonEmpty([site.newsroom.name, t('publishing.smallPrint', { zone: site.timeZone.replaceAll('_', ' ') })])}
    </p>
  </footer>`;
}

/**
 * Renders a document whose body is `page.main` alone. Its security policy lists `file:`, because browsers differ in
 * whether `'self'` matches it.
 */
export function renderDocument(context: RenderContext, page: SitePage): string {
  const { site, agenda, formatter, t } = context;
  const { path, canonicalPath = path, description } = page;
  const root = getRootPrefix(path);
  const canonicalUrl =
    agenda.address && `${agenda.address}${canonicalPath === 'index.html' ? '' : canonicalPath}`;
  return String(
    html`<!doctype html>
      <!-- ${getOwnershipMarker(path)} -->
      <html
        lang="${site.language}"
        data-zone="${site.timeZone}"
        data-today="${t('site.today')}"
        data-tomorrow="${t('site.tomorrow')}"
      >
        <head>
          <meta charset="utf-8" />
          <meta name="viewport" content="width=device-width, initial-scale=1" />
          <meta
            http-equiv="Content-Security-Policy"
            content="default-src 'none'; script-src 'self' file:; style-src 'self' file:; img-src 'self' file: http: https:; base-uri 'none'"
          />
          <title>${joinNonEmpty([page.title, formatter.title, site.newsroom.name])}</title>
          ${description && html`<meta name="description" content="${description}" />`}
          ${canonicalPath === null ? html`<meta name="robots" content="noindex" />` : canonicalUrl && html`<link rel="canonical" href="${canonicalUrl}" />`}
          <link rel="stylesheet" href="${root}assets/site.css?v=${VERSION}" />
          <script src="${root}assets/site.js?v=${VERSION}" defer></script>
          ${page.head}
        </head>
        <body>
          ${page.main}
        </body>
      </html> `,
  );
}

export function renderPage(context: RenderContext, page: SitePage): string {
  const { path } = page;
  // All pages in subdirectories have the same masthead and footer.
  const frameKey = getRootPrefix(path) || path;
  const main = [
    renderOnce(context, `masthead ${frameKey}`, () => renderMasthead(context, path)),
    html`<main id="main">${page.main}</main>`,
    renderOnce(context, `footer ${frameKey}`, () => renderFooter(context, path)),
  ];
  return renderDocument(context, { ...page, main });
}

/** A notice that the script shows once `day` has passed. */
export function renderExpiryNotice(day: number, content: Content): Markup {
  return html`<p class="expired" data-show-after="${formatLocalDate(day)}" hidden>${content}</p>`;
}
