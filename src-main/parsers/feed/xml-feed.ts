import { ProblemError } from '../../shared/problem.ts';
import type { Feed, ParserInput, ListedItem } from '../model/feed.ts';
import { MINUTE } from '../../shared/units.ts';
import { resolveUrl } from '../resolve-url.ts';
import { parsePublicationDate } from '../dates.ts';
import { parseAttributes, decodeEntities } from '../markup.ts';
import { findChild, getElementText, type Element } from './element.ts';
import { findDeclaredImage, findFirstImage } from './images.ts';
import {
  parseAuthor,
  parseGuid,
  parseFeedLanguage,
  extractSummary,
  extractTitle,
  type TextConstruct,
} from './texts.ts';
import { parseFeedTree, type FeedTree } from './xml-tree.ts';

// Feeds mix RSS and Atom elements, so one parser handles both. Each list is in order of preference.
const PUBLISHED_ELEMENTS = [
  'pubdate',
  'published',
  'dc:date',
  'issued',
  'dcterms:issued',
  'dcterms:created',
  'created',
];
const UPDATED_ELEMENTS = ['updated', 'modified', 'dcterms:modified', 'date'];
const BODY_ELEMENTS = ['description', 'summary', 'dc:description', 'content:encoded', 'content', 'body'];
const MEDIA_BODY_ELEMENTS = ['media:description', 'itunes:summary', 'itunes:subtitle'];

function toTextConstruct(element: Element | undefined): TextConstruct {
  const type = (element?.attributes && parseAttributes(element).get('type')?.toLowerCase()) ?? '';
  if (element && type.includes('xhtml') && element.innerXml.includes('<'))
    return { content: element.innerXml, syntax: 'html' };
  const syntax = type.includes('html') ? 'html' : /text|plain/.test(type) ? 'text' : 'unsure';
  return { content: getElementText(element), syntax };
}

function resolveElementUrl(element: Element | undefined): string | null {
  // URLs in CDATA are often entity-escaped too, so entities are decoded again.
  return element ? resolveUrl(decodeEntities(getElementText(element)), element.scope.base) : null;
}

/** Returns the page URL of a channel or an entry: the RSS link, else the Atom alternate link, preferring HTML. */
function findLinkUrl(parent: Element): string | null {
  const rssUrl = resolveElementUrl(findChild(parent, 'link'));
  if (rssUrl) return rssUrl;
  let fallbackUrl: string | null = null;
  for (const element of parent.children) {
    if (element.name !== 'link') continue;
    const attributes = parseAttributes(element);
    if ((attributes.get('rel') || 'alternate').toLowerCase() !== 'alternate') continue;
    const url = resolveUrl(attributes.get('href'), element.scope.base);
    if (url && (attributes.get('type') ?? 'html').includes('html')) return url;
    fallbackUrl ??= url;
  }
  return fallbackUrl;
}

function resolvePermalink(idElement: Element | undefined, guid: string | null): string | null {
  if (!idElement) return resolveUrl(guid, null);
  if (parseAttributes(idElement).get('ispermalink')?.toLowerCase() === 'false') return null;
  return resolveUrl(guid, guid?.startsWith('/') ? idElement.scope.base : null);
}

function extractPublicationDate(entry: Element, timeZone: string): number | null {
  for (const names of [PUBLISHED_ELEMENTS, UPDATED_ELEMENTS]) {
    for (const name of names) {
      const instant = parsePublicationDate(getElementText(findChild(entry, name)), timeZone);
      if (instant !== null) return instant;
    }
  }
  return null;
}

function extractAuthor(parent: Element): string | null {
  const author = findChild(parent, 'dc:creator', 'author', 'itunes:author');
  return parseAuthor(getElementText(author?.children.length ? findChild(author, 'name') : author));
}

/** Yields the body texts of `entry`, decoding lazily because most entries need only the first. */
function* iterateBodies(entry: Element): Generator<TextConstruct & { base: string | null }> {
  const media = findChild(entry, 'media:group', 'media:content');
  for (const name of [...BODY_ELEMENTS, ...MEDIA_BODY_ELEMENTS]) {
    const element = findChild(entry, name) ?? findChild(media, name);
    if (element) yield { ...toTextConstruct(element), base: element.scope.base };
  }
}

function findImageInBodies(entry: Element, url: string | null, feedUrl: string | null): string | null {
  for (const { content, base } of iterateBodies(entry)) {
    // Without `xml:base`, URLs in the body are relative to the article's URL.
    const imageUrl = findFirstImage(content, base === feedUrl ? (url ?? base) : base);
    if (imageUrl) return imageUrl;
  }
  return null;
}

function parseEntry(
  entry: Element,
  fingerprint: number,
  input: ParserInput,
  feedAuthor: string | null,
): ListedItem {
  const idElement = findChild(entry, 'guid', 'id');
  const guid = parseGuid(
    idElement ? getElementText(idElement) : (parseAttributes(entry).get('rdf:about') ?? ''),
  );
  const url =
    resolveElementUrl(findChild(entry, 'feedburner:origlink')) ??
    findLinkUrl(entry) ??
    resolvePermalink(idElement, guid);
  return {
    guid,
    url,
    title: extractTitle(toTextConstruct(findChild(entry, 'title', 'dc:title', 'media:title'))),
    published: extractPublicationDate(entry, input.timeZone),
    summary: extractSummary(iterateBodies(entry)),
    image: findDeclaredImage(entry) ?? findImageInBodies(entry, url, input.url),
    author: extractAuthor(entry) ?? feedAuthor,
    fingerprint,
  };
}

export function parseXmlFeed(xml: string, input: ParserInput, knownFingerprints: ReadonlySet<number>): Feed {
  return buildXmlFeed(parseFeedTree(xml, input.url, knownFingerprints), input);
}

/** `items` has one item for each of `entries`, in the same order. */
export function buildXmlFeed({ root, entries, unchanged, cutOff }: FeedTree, input: ParserInput): Feed {
  const channel = root.children.find(({ name }) => name === 'channel') ?? root;
  if (root.name === 'rdf:rdf' && channel === root && entries.length + unchanged.length === 0) {
    throw new ProblemError('notAFeed');
  }
  // In Atom, an entry without an author inherits the feed's author.
  const author = root.name === 'feed' ? extractAuthor(root) : null;
  const ttlMinutes = Number(getElementText(findChild(channel, 'ttl')));
  const language =
    getElementText(findChild(channel, 'language', 'dc:language')) || parseAttributes(root).get('xml:lang');
  return {
    title: extractTitle(toTextConstruct(findChild(channel, 'title', 'dc:title'))),
    siteUrl: findLinkUrl(channel),
    language: parseFeedLanguage(language ?? ''),
    ttlMs: ttlMinutes > 0 && Number.isFinite(ttlMinutes) ? Math.round(ttlMinutes * MINUTE) : null,
    items: entries.map(({ element, fingerprint }) => parseEntry(element, fingerprint, input, author)),
    unchanged,
    cutOff,
  };
}
