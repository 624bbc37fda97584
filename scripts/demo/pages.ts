import { createSource } from '../../src-main/modules/sources/create-source.ts';
import { HOUR, formatIsoInstant, MINUTE } from '../../src-main/shared/units.ts';
import { renderPdf } from './pdf.ts';
import { renderPlaceholderImage } from './images.ts';
import type { DemoSite, Seeder } from './seeder.ts';

interface DemoArticle {
  path: string;
  minutesAgo: number;
  title: string;
  text: string[];
  isPaywalled?: boolean;
}

/** Articles of a publisher with no feed. One is paywalled, and robots.txt disallows another. */
const ARTICLES: DemoArticle[] = [
  {
    path: '/local/lock-keepers-cottage-to-become-a-hostel',
    minutesAgo: 50,
    title: 'Lock-keeper’s cottage to become a hostel for walkers',
    text: [
      'The canal trust has signed a 30-year lease with a co-operative, which will put in fourteen beds and a drying room.',
      'The cottage has stood empty since the lock was automated. Its roof was made safe last winter, but the floors and the wiring must be replaced before anyone can stay.',
      'Walkers on the towpath now have 38 kilometres between one bed and the next. The co-operative expects to open at Easter, and to break even in its third summer.',
    ],
  },
  {
    path: '/business/who-bought-the-brickworks',
    minutesAgo: 130,
    title: 'Who bought the brickworks, and what they paid',
    text: [
      'Land registry papers lead through three companies to a pension fund.',
      'Only subscribers see this paragraph.',
    ],
    isPaywalled: true,
  },
  {
    path: '/courts/angler-fined-for-netting-the-weir-pool',
    minutesAgo: 190,
    title: 'Angler fined for netting the weir pool',
    text: [
      'Bailiffs found two nets and nineteen trout in the back of a van, the magistrates heard.',
      'The fine comes with a two-year ban from the river. The nets will be destroyed, and the fish went to a care home.',
    ],
  },
  {
    path: '/local/swing-bridge-stuck-open-for-five-hours',
    minutesAgo: 700,
    title: 'Swing bridge stuck open for five hours',
    text: [
      'A failed hydraulic seal left the village cut in two on market day.',
      'Engineers closed the bridge by hand, with a winch last used in the great frost. A new seal has been ordered.',
    ],
  },
];

function renderArticlePage(
  { path, title, text, isPaywalled: forSubscribers }: DemoArticle,
  siteName = 'Towpath Times',
): string {
  const data = { '@type': 'NewsArticle', headline: title, isAccessibleForFree: !forSubscribers };
  return `<!doctype html><html lang="en"><title>${title} | ${siteName}</title>
    <meta property="og:image" content="/picture${path}"><meta name="description" content="${text[0]}">
    <script type="application/ld+json">${JSON.stringify(data)}</script>
    <article><h1>${title}</h1>${text.map((paragraph) => `<p>${paragraph}</p>`).join('')}
    <p>Read also: <a href="/">All of this week’s news from the canal</a></p></article></html>`;
}

function createSitemapSite(now: number): DemoSite {
  return (path, revision) => {
    if (path === '/')
      return { body: '<!doctype html><html><title>Towpath Times</title><h1>Towpath Times</h1></html>' };
    if (path === '/robots.txt') {
      return {
        type: 'text/plain',
        body: 'User-agent: CopytasterBot\nDisallow: /courts/\nSitemap: /sitemap.xml',
      };
    }
    if (path === '/sitemap.xml') {
      const entries = ARTICLES.filter(({ minutesAgo }) => revision > 0 || minutesAgo * MINUTE > 9 * HOUR).map(
        (each) =>
          `<url><loc>${each.path}</loc><lastmod>${formatIsoInstant(now - each.minutesAgo * MINUTE)}</lastmod></url>`,
      );
      return { type: 'application/xml', body: `<urlset>${entries.join('')}</urlset>` };
    }
    if (path.startsWith('/picture/'))
      return { type: 'image/svg+xml', body: renderPlaceholderImage('water', path) };
    const article = ARTICLES.find((each) => each.path === path);
    return article && { body: renderArticlePage(article) };
  };
}

/** Newest first. The first is published between the two crawls. */
const PRESS_RELEASES = [
  [
    'Night buses to run on Fridays and Saturdays',
    'Two routes will be tried for a year, from the station to the estates.',
  ],
  [
    'Swimming baths closed for retiling',
    'Season tickets are extended by the three weeks that the work will take.',
  ],
  [
    'Residents asked about parking in the old town',
    'The survey is open online and at the library for one month.',
  ],
  [
    'Forty lime trees planted along the ring road',
    'They replace the ashes that were felled after the dry summer.',
  ],
] as const;

function createPressSite(now: number): DemoSite {
  const releases = PRESS_RELEASES.map(([title, summary], index) => ({
    path: `/press/${204 - index}`,
    minutesAgo: 90 + index * 3000,
    title,
    text: [summary],
  }));
  return (path, revision) => {
    const release = releases.find((candidate) => candidate.path === path);
    if (path !== '/press') return release && { body: renderArticlePage(release, 'Town hall press office') };
    const cards = releases.slice(revision > 0 ? 0 : 1).map(
      ({ path: href, minutesAgo, title, text }) => `<article><h2><a href="${href}">${title}</a></h2>
        <time datetime="${formatIsoInstant(now - minutesAgo * MINUTE)}"></time><p>${text[0]}</p></article>`,
    );
    return {
      body: `<!doctype html><html lang="en"><title>Town hall press office</title><main>${cards.join('')}</main></html>`,
    };
  };
}

const serveCouncilPage: DemoSite = (path, revision) => {
  if (path === '/gazette.pdf') {
    const lines = ['County gazette', 'Notice 14: Mooring fees', 'The yearly fee for a berth is 310 euros.'];
    return { type: 'application/pdf', body: renderPdf([lines]) };
  }
  const items = [
    'Minutes of the last meeting',
    `Market hall roof: request for a further ${revision ? '1.9' : '0.4'} million`,
    ...(revision ? ['Sale of the allotments at Mill Lane (in closed session)'] : []),
    'Questions from the public',
  ];
  const body = `<!doctype html><html lang="en"><title>Finance committee: agenda</title>
    <nav><a href="/">Town hall</a></nav><main><h1>Finance committee: agenda</h1>
    <p>Thursday at ${revision ? '16:00' : '18:30'}, in the council chamber.</p>
    <ol>${items.map((item) => `<li>${item}</li>`).join('')}</ol><p>Page views: ${812 + revision * 57}</p></main></html>`;
  return path === '/finance-committee' ? { body } : undefined;
};

export const pagesSeeder: Seeder = {
  beforeCrawls(context) {
    const paperOrigin = context.serveSite('towpath-times', createSitemapSite(context.now));
    const councilOrigin = context.serveSite('council-papers', serveCouncilPage);
    const pressOrigin = context.serveSite('press-office', createPressSite(context.now));
    const folder = 'Public documents';
    for (const sourceInput of [
      { url: `${paperOrigin}/sitemap.xml`, kind: 'sitemap', title: 'Towpath Times', folder: 'Local' },
      { url: `${councilOrigin}/finance-committee`, kind: 'document', title: 'Town council', folder },
      { url: `${pressOrigin}/press`, kind: 'list', folder },
      { url: `${councilOrigin}/gazette.pdf`, kind: 'document', folder },
    ] as const) {
      createSource(context.app, sourceInput);
    }
  },
};
