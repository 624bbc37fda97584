import { normalizePath } from '../crawler/model/exclusion.ts';
import { isInSections, isPageUrl, type Section, type SitemapChild } from './model/page.ts';
import type { Item, ListedItem } from './model/feed.ts';
import { getStoryUrlIdentity } from '../shared/url.ts';
import { DAY, MINUTE } from '../shared/units.ts';
import { computeEntryFingerprint } from './feed/fingerprint.ts';

/** Older entries are imported only to fill a new source's first pages. */
export const RECENT_MS = 7 * DAY;
/** Maximum number of new entries imported from one source in one run. */
export const MAX_ENTRIES_PER_RUN = 500;

const MAX_SECTIONS = 40;
const MAX_CHILDREN_PER_SERIES = 3;
const MAX_CHILDREN = 50;
const DATE_IN_URL =
  /(?<!\d)((?:19|20)\d\d)(?:(?:[/_-]|&m\w*=)?(0[1-9]|1[0-2])(?:(?:[/_-]|&d\w*=)?([0-2]\d|3[01]))?)?(?!\d)/;
const NON_ARTICLE_PATH =
  /(?<![a-z])(tags?|categor(y|ies)|taxonom(y|ies)|authors?|users|topics|attachments?|images?)(?![a-z])/i;
const NEWS_PATH = /news|latest|recent|aktuell|actu|noticias|ultim/i;

const getPath = (url: string): string => url.slice(url.indexOf('/', 8));

export function isNewsSitemap(url: string): boolean {
  return NEWS_PATH.test(getPath(url));
}

/**
 * Returns the end (epoch ms) of the year, month or day in `url`, as in `/2026/05/` or `sitemap-2019.xml`, or null if
 * there is none.
 */
function parsePeriodEnd(url: string, isMonthRequired: boolean): number | null {
  const [, year, month, day] = DATE_IN_URL.exec(getPath(url)) ?? [];
  if (!year || (isMonthRequired && !month)) return null;
  if (day) return Date.UTC(Number(year), Number(month) - 1, Number(day) + 1);
  return Date.UTC(Number(year), Number(month ?? 12));
}

/** Returns `published`, else the end of the month or day in `url`, else null. */
export function getEntryDate({ published, url }: Item): number | null {
  return published ?? (url === null ? null : parsePeriodEnd(url, true));
}

/** Undated entries sort last and keep their input order. */
export function sortNewestFirst<Entry extends Item>(entries: Entry[]): Entry[] {
  return entries
    .map((entry) => ({ entry, date: getEntryDate(entry) ?? 0 }))
    .sort((a, b) => b.date - a.date)
    .map(({ entry }) => entry);
}

function isSelectableUrl(url: string, sections: string[]): boolean {
  const { pathname, search } = new URL(url);
  if ((pathname === '/' && !search) || !isPageUrl(url)) return false;
  return isInSections(url, sections);
}

export interface SelectionCriteria {
  sections: string[];
  /** The keys of all entries seen so far, one array per sitemap file of the source. */
  seen: Float64Array[];
  /** The URLs of previously imported stories that are checked for headline changes. */
  followed: string[];
}

export interface Selection {
  fresh: ListedItem[];
  followed: ListedItem[];
  keys: Float64Array;
  /** True if there were more than `MAX_ENTRIES_PER_RUN` new entries, so `fresh` is truncated. */
  overflow: boolean;
}

/** Selects the newest unseen `items` in `criteria.sections`, and the items listed in `criteria.followed`. */
export function selectEntries(items: Iterable<Item>, criteria: SelectionCriteria): Selection {
  const sections = criteria.sections.map(normalizePath);
  const seenKeys = new Set<number>();
  for (const fileKeys of criteria.seen) for (const key of fileKeys) seenKeys.add(key);
  const followedUrls = new Set(criteria.followed);
  const keys: number[] = [];
  const followed: Item[] = [];
  let fresh: Item[] = [];
  // Called periodically during iteration, so that a large file's entries are never all in memory.
  const keepNewest = (): void => {
    const selectableEntries = sortNewestFirst(fresh)
      .values()
      .filter(({ url }) => isSelectableUrl(url as string, sections));
    fresh = selectableEntries.take(MAX_ENTRIES_PER_RUN + 1).toArray();
  };

  for (const item of items) {
    const key = computeEntryFingerprint(getStoryUrlIdentity(item.url as string));
    keys.push(key);
    if (followedUrls.delete(item.url as string)) followed.push(item);
    else if (!seenKeys.has(key) && fresh.push(item) > 4 * MAX_ENTRIES_PER_RUN) keepNewest();
    seenKeys.add(key);
  }
  keepNewest();

  // The fingerprint excludes the date, because `lastmod` changes with every minor edit.
  const toListedItem = (item: Item): ListedItem => ({
    ...item,
    fingerprint: computeEntryFingerprint(`${item.url}\n${item.title}\n${item.image}`),
  });
  return {
    fresh: fresh.slice(0, MAX_ENTRIES_PER_RUN).map(toListedItem),
    followed: followed.map(toListedItem),
    keys: Float64Array.from(keys),
    overflow: fresh.length > MAX_ENTRIES_PER_RUN,
  };
}

/**
 * Returns the newest `MAX_CHILDREN_PER_SERIES` numbered files of `series` or, if their dates do not distinguish them,
 * the first and the last by number.
 */
function selectNewestInSeries(series: SitemapChild[]): SitemapChild[] {
  if (series.length <= MAX_CHILDREN_PER_SERIES) return series;
  const sortedByDate = series.toSorted((a, b) => (b.upTo ?? 0) - (a.upTo ?? 0));
  if ((sortedByDate[0]?.upTo ?? 0) - (sortedByDate[MAX_CHILDREN_PER_SERIES]?.upTo ?? 0) > MINUTE) {
    return sortedByDate.slice(0, MAX_CHILDREN_PER_SERIES);
  }
  const numericCollator = new Intl.Collator('en', { numeric: true });
  const sortedByNumber = series.toSorted((a, b) => numericCollator.compare(b.url, a.url));
  return sortedByNumber.filter((_, index) => index === 0 || index === sortedByNumber.length - 1);
}

/**
 * Returns the children of a sitemap index that may contain its newest entries: news sitemaps first, then by descending
 * `upTo`.
 */
export function selectChildren(items: Item[], now: number): SitemapChild[] {
  const allChildren = [...new Map(items.map(({ url, published }) => [url as string, published]))].map(
    ([url, modified]): SitemapChild => {
      // Some sites set every child's `lastmod` to the current time, including archives.
      const upTo = Math.min(modified ?? Infinity, parsePeriodEnd(url, false) ?? Infinity);
      return { url, modified, upTo: upTo === Infinity ? null : Math.min(upTo, now) };
    },
  );
  const articleChildren = allChildren.filter(({ url }) => !NON_ARTICLE_PATH.test(getPath(url)));
  const children = articleChildren.length > 0 ? articleChildren : allChildren;
  const getNewsRank = ({ url }: SitemapChild): number => Number(isNewsSitemap(url));
  const newestDate = children.reduce((latest, { upTo }) => Math.max(latest, upTo ?? 0), 0);
  // An undated child may be the current sitemap and all dated ones archives, so the cutoff is then relative to `now`.
  const cutoffDate = (children.some(({ upTo }) => upTo === null) ? now : newestDate) - RECENT_MS;
  const hasNews = children.some(getNewsRank);
  // A stale `lastmod` does not rule out a news child, nor any child of an index in which every date is stale.
  const isIndexStale = children.every(({ upTo }) => upTo !== null && upTo < now - RECENT_MS);
  const mayHaveStaleLastmod = ({ url }: SitemapChild): boolean =>
    parsePeriodEnd(url, false) === null && (isIndexStale || (isNewsSitemap(url) && !/\d/.test(getPath(url))));
  const recentChildren = children.filter(
    (child) =>
      child.upTo === null ||
      child.upTo >= cutoffDate ||
      (child.upTo === newestDate && !hasNews) ||
      mayHaveStaleLastmod(child),
  );
  return [...Map.groupBy(recentChildren, ({ url }) => url.replace(/\d+/g, '')).values()]
    .flatMap(selectNewestInSeries)
    .sort((a, b) => getNewsRank(b) - getNewsRank(a) || (b.upTo ?? 0) - (a.upTo ?? 0))
    .slice(0, MAX_CHILDREN);
}

/**
 * Returns the top-level URL directories of `items` by descending count. One with at least 80% of the items is followed
 * by its subdirectories.
 */
export function listSitemapSections(items: Item[]): Section[] {
  const directoryPaths = items.map(({ url }) => {
    const segments = normalizePath(new URL(url as string).pathname)
      .split('/')
      .slice(1, -1);
    const numericIndex = segments.findIndex((segment) => /^\d+$/.test(segment));
    return numericIndex < 0 ? segments : segments.slice(0, numericIndex);
  });
  const listSectionsAtDepth = (depth: number): Section[] =>
    [
      ...Map.groupBy(
        directoryPaths.filter(({ length }) => length >= depth),
        (directoryPath) => directoryPath.slice(0, depth).join('/'),
      ),
    ]
      .map(([path, { length }]) => ({ path: `/${path}`, count: length }))
      .sort((a, b) => b.count - a.count);
  const topSections = listSectionsAtDepth(1);
  const dominantSection = topSections.find(({ count }) => count >= items.length * 0.8);
  const subsections = dominantSection
    ? listSectionsAtDepth(2).filter(
        ({ path, count }) => count > 1 && path.startsWith(`${dominantSection.path}/`),
      )
    : [];
  return [...topSections.slice(0, 1), ...subsections, ...topSections.slice(1)].slice(0, MAX_SECTIONS);
}
