import { SUMMARY_SQL } from '../../src-main/modules/stories/queries/summary-text.ts';
import type { TestApp } from './app.ts';
import type { Page, Publisher } from './publisher.ts';

/** Creates an article page whose body text contains `word`, which occurs nowhere else. */
export function createArticlePage(title: string, { head = '', word = 'bodytext', headers = {} } = {}): Page {
  return {
    headers: { 'content-type': 'text/html; charset=utf-8', ...headers },
    body: `<!doctype html><html lang="en"><head><title>${title}</title>${head}
      <meta property="og:image" content="/lead.jpg"><meta name="description" content="In short: ${title}.">
      </head><body><nav><a href="/elsewhere">Elsewhere</a></nav><article><h1>${title}</h1>
      <p>The committee met for three hours on Monday, and its members spoke at length of ${word} before they voted.</p>
      <p>A <a href="/linked">report on the matter</a> is expected in the spring, after which work may begin, weather permitting.</p>
      <img src="/inline.jpg"></article></body></html>`,
  };
}

export const PAYWALL_JSON_LD = `<script type="application/ld+json">{"@type":"NewsArticle","isAccessibleForFree":false}</script>`;

interface SitemapEntry {
  path: string;
  date?: number;
  title?: string;
}

function renderSitemapEntry(name: string, { path, date, title }: SitemapEntry) {
  const lastmod = date === undefined ? '' : `<lastmod>${new Date(date).toISOString()}</lastmod>`;
  const news = title ? `<news:news><news:title>${title}</news:title></news:news>` : '';
  return `<${name}><loc>${path}</loc>${lastmod}${news}</${name}>`;
}

export const renderSitemap = (entries: SitemapEntry[]) =>
  `<urlset>${entries.map((each) => renderSitemapEntry('url', each)).join('')}</urlset>`;
export const renderSitemapIndex = (entries: SitemapEntry[]) =>
  `<sitemapindex>${entries.map((each) => renderSitemapEntry('sitemap', each)).join('')}</sitemapindex>`;

export const listPathsWithPrefix = (site: Publisher, prefix: string) =>
  site.listPaths().filter((path) => path.startsWith(prefix));

/** Formats each request as identity and path, such as `bot /robots.txt`. */
export const formatRequestLog = (site: Publisher) =>
  site.requests.map(({ agent, path }) => `${agent.includes('Bot/') ? 'bot' : 'person'} ${path}`);

export const getStoryByTitle = (app: TestApp, title: string) =>
  app.listStories().find((story) => story.title === title)!;

const getStoryParam = (app: TestApp, title: string) => ({
  param: { id: String(getStoryByTitle(app, title).id) },
});

export const openInReader = async (app: TestApp, title: string) =>
  (await app.api.pages[':id'].read.$post(getStoryParam(app, title))).json();

export const fetchRecord = async (app: TestApp, title: string) =>
  (await app.api.pages[':id'].record.$get(getStoryParam(app, title))).json();

/** Whether any table or the search index contains `word`. */
export function databaseContains({ db }: TestApp, word: string) {
  const isIndexed = db.value('select 1 from story_search where story_search match ?', word) !== undefined;
  const isInSummary = db.value(`select 1 from stories where instr(${SUMMARY_SQL}, ?)`, word) !== undefined;
  return isIndexed || isInSummary || db.sqlite.serialize().includes(word);
}
