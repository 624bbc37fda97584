import { normalizePath, isInSection } from '../../crawler/model/exclusion.ts';
import type { Rule } from '../../crawler/model/ledger.ts';
import type { Problem } from '../../shared/problem.ts';
import type { Item } from './feed.ts';

export interface Sitemap {
  kind: 'sitemap' | 'sitemap-index';
  /** Articles or index children, parsed lazily in file order. Iteration throws on reaching malformed input. */
  items: IteratorObject<Item>;
}

export interface SitemapChild {
  url: string;
  /** Its `lastmod`. */
  modified: number | null;
  /** Upper bound on the dates of its entries, derived from `lastmod` and its URL. */
  upTo: number | null;
}

/** Why a page gives no text. `portal` is a captive portal, such as a Wi-Fi login page. */
export type AccessRestriction = 'paywall' | 'consent' | 'login' | 'portal' | 'empty';

export const ACCESS_RESTRICTION_PROBLEMS = {
  paywall: 'paywall',
  consent: 'consentPage',
  login: 'loginPage',
  portal: 'captivePortal',
  empty: 'pageWithoutText',
} as const satisfies Record<AccessRestriction, Problem['code']>;

/** The HTTP status of a captive portal (RFC 6585). */
export const NETWORK_AUTHENTICATION_REQUIRED = 511;

export interface Article {
  title: string | null;
  /** The summary that the page provides for link previews. */
  standfirst: string | null;
  author: string | null;
  published: number | null;
  image: string | null;
  language: string | null;
  /** Plain text; a blank line separates paragraphs. Null if `barrier` is set. */
  text: string | null;
  /** The same text as sanitised HTML. */
  html: string | null;
  paywalled: boolean;
  barrier: AccessRestriction | null;
  /** The page's robots meta tags, in the form of X-Robots-Tag: `noindex`, or `somebot: noindex`. */
  robotsTags: string[];
}

/** A path prefix and the number of sitemap entries under it. */
export interface Section {
  path: string;
  count: number;
}

/**
 * The outcome of a page request. `read` is for the article view; the bot's outcomes are `text`, `picture` and
 * `no-picture`. `withheld`: the publisher disallows storing the text. `interrupted`: the app quit during the request.
 */
export type PageOutcome =
  | 'read'
  | 'text'
  | 'picture'
  | 'no-picture'
  | 'withheld'
  | AccessRestriction
  | 'refused'
  | 'failed'
  | 'interrupted';

export interface PageFetch {
  at: number;
  outcome: PageOutcome;
  rule: Rule;
  problem: Problem | null;
}

/** Why the bot has not requested a story's page. */
export type NotFetchedReason =
  'waiting' | 'barred' | 'has-picture' | 'pages-off' | 'not-a-page' | 'not-queued' | 'url-reused';

/** What was and was not fetched for one story. */
export interface FetchRecord {
  bot: PageFetch | NotFetchedReason;
  person: PageFetch | null;
  hasPicture: boolean;
}

export type ReaderArticle = Pick<
  Article,
  'title' | 'standfirst' | 'author' | 'published' | 'image' | 'language'
>;

/** The content of the article view: the article, or the problem that causes a fallback to the source's summary. */
export interface ReaderView {
  article: (ReaderArticle & { text: string; html: string }) | null;
  problem: Problem | null;
  paywalled: boolean;
}

/** Extensions of images, videos and other files that are not pages. Images are never fetched (P6). */
const NON_PAGE_EXTENSION =
  /\.(jpe?g|png|gif|webp|avif|svg|bmp|tiff?|ico|heic|mp[34]|m4[av]|mov|webm|ogg|wav|pdf|zip|gz|docx?|xlsx?|pptx?)$/i;

export function isPageUrl(url: string, acceptsPdf = false): boolean {
  const { pathname } = new URL(url);
  return !NON_PAGE_EXTENSION.test(pathname) || (acceptsPdf && /\.pdf$/i.test(pathname));
}

/** An empty `contentType` and `application/octet-stream` are accepted too. */
export function isPageType(contentType: string, acceptsPdf = false): boolean {
  return (
    /^\s*($|text\/|application\/((xhtml\+)?xml|octet-stream))/i.test(contentType) ||
    (acceptsPdf && /^\s*application\/(x-)?pdf/i.test(contentType))
  );
}

/** Normalizes `politik`, `/Politik/` and a pasted section URL to the same path. */
export function parseSection(input: string): string {
  return normalizePath(URL.parse(input.trim())?.pathname ?? input.trim());
}

/** An empty `sections` matches the whole site. */
export function isInSections(url: string, sections: string[]): boolean {
  return sections.length === 0 || sections.some((section) => isInSection(new URL(url).pathname, section));
}

/** Returns a placeholder title from the URL slug, for use until the page is fetched. Falls back to `url`. */
export function deriveTitleFromUrl(url: string | null): string | null {
  const segments = normalizePath(URL.parse(url ?? '')?.pathname ?? '').split('/');
  const slugs = segments.map((segment) => segment.replace(/\.\w{2,5}$/, '').replace(/[-_+]+/g, ' '));
  const words = slugs.findLast((slug) => /\p{L} \p{L}/u.test(slug))?.replace(/ \w*\d{5}\w*$/, '');
  return words ? words.charAt(0).toUpperCase() + words.slice(1) : url;
}
