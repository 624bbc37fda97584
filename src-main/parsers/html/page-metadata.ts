import type { Article } from '../model/page.ts';
import { parsePublicationDate } from '../dates.ts';
import type { JsonLdNode } from '../json-ld.ts';
import { toSingleLine, toPlainText, truncateText } from '../plain-text.ts';
import { isOutsideArticle } from './boilerplate.ts';
import type { MetaTag } from './meta.ts';
import { isStoryNode } from './own-metadata.ts';
import { findAll, getElementLabels, getTextContent, type PageElement, type PageTree } from './tree.ts';

type DeclaredMetadata = Pick<Article, 'title' | 'standfirst' | 'author' | 'published' | 'language'>;

const DATE_META_NAMES = [
  'article:published_time',
  'datepublished',
  'date',
  'dc.date.issued',
  'dc.date',
  'pubdate',
];

function normalizeField(value: unknown, maxLength: number): string | null {
  return typeof value === 'string'
    ? truncateText(toSingleLine(toPlainText(value, maxLength)), maxLength) || null
    : null;
}

/** The `datetime` of the article's own `<time>` element, ignoring sidebars, teasers and comments. */
function findPublicationTime(root: PageElement): string | undefined {
  const isTime = ({ name, attributes }: PageElement): boolean => name === 'time' && !!attributes.datetime;
  const isHeadline = ({ name }: PageElement): boolean => name === 'h1';
  const containsHeadline = (element: PageElement): boolean => findAll(element, isHeadline).length > 0;
  const findTimes = (scope: PageElement): PageElement[] =>
    findAll(
      scope,
      (element) => isTime(element) || (isOutsideArticle(element) && !containsHeadline(element)),
    ).filter(isTime);
  const scopes = ['article', 'main'].flatMap(
    (tag) => findAll(root, ({ name }) => name === tag).find(containsHeadline) ?? [],
  );
  const times = [...scopes, root].flatMap(findTimes);
  const isPublicationTime = (time: PageElement): boolean =>
    'pubdate' in time.attributes || /publish/i.test(`${time.attributes.itemprop} ${getElementLabels(time)}`);
  return (times.find(isPublicationTime) ?? times[0])?.attributes.datetime;
}

/**
 * Returns the `<h1>` text if a metadata title contains it. Otherwise returns the first metadata title without its
 * site-name suffix, else the first `<h1>` text.
 */
function resolveTitle(tree: PageTree, declaredTitles: unknown[], siteName: string | null): string | null {
  const titles = [...declaredTitles, tree.title].flatMap((title) => normalizeField(title, 500) ?? []);
  const headlines = findAll(tree.root, ({ name }) => name === 'h1')
    .slice(0, 10)
    .map((heading) => truncateText(toSingleLine(getTextContent(heading)), 500));
  const matchingHeadline = headlines.find((headline) =>
    titles.some(
      (title) => title.includes(headline) && headline.length > title.length / 3 && headline !== siteName,
    ),
  );
  const titleWithoutSuffix = titles[0]?.replace(
    /(?<=.{15}) ([-–—|]) ([^-–—|]{2,40})$/,
    (suffix, separator, name) => (separator === '|' || name === siteName ? '' : suffix),
  );
  return matchingHeadline ?? titleWithoutSuffix ?? (headlines[0] || null);
}

function extractAuthors(story: JsonLdNode | undefined): string {
  const authors = [story?.author].flat().slice(0, 5) as (JsonLdNode | string | null | undefined)[];
  return authors
    .flatMap((author) => normalizeField(typeof author === 'object' ? author?.name : author, 100) ?? [])
    .join(', ');
}

/** Extracts the title, standfirst, author, publication date and language, mainly from JSON-LD and meta tags. */
export function extractPageMetadata(
  tree: PageTree,
  nodes: JsonLdNode[],
  tags: MetaTag[],
  timeZone: string,
): DeclaredMetadata {
  const meta = new Map(tags.toReversed());
  const story = nodes.find(isStoryNode);
  const dates = [
    story?.datePublished,
    ...DATE_META_NAMES.map((name) => meta.get(name)),
    findPublicationTime(tree.root),
  ];
  return {
    title: resolveTitle(
      tree,
      [story?.headline, meta.get('og:title'), meta.get('twitter:title')],
      normalizeField(meta.get('og:site_name'), 100),
    ),
    standfirst: normalizeField(
      meta.get('og:description') ?? meta.get('description') ?? story?.description,
      1000,
    ),
    author: extractAuthors(story) || normalizeField(meta.get('author'), 200),
    published:
      dates
        .map((date) => parsePublicationDate(normalizeField(date, 100), timeZone))
        .find((date) => date !== null) ?? null,
    language: /^[a-z]{2,3}\b/i.exec(tree.language ?? '')?.[0].toLowerCase() ?? null,
  };
}
