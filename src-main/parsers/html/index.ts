import type { Article } from '../model/page.ts';
import type { ParserInput } from '../model/feed.ts';
import { decodeText } from '../decode.ts';
import {
  hasConsentPrompt,
  hasPaywallMetadata,
  isConsentText,
  isTeaser,
  detectPaywallSignals,
} from './access-restrictions.ts';
import { removePageChrome } from './boilerplate.ts';
import { extractPageMetadata } from './page-metadata.ts';
import { detectInterstitial } from './interstitial.ts';
import { findMetaImage, iterateMetaTags } from './meta.ts';
import { getOwnNodes, getOwnTags, isStoryNode } from './own-metadata.ts';
import { extractRobotsTags } from './robots-tags.ts';
import { parsePageTree, type PageElement } from './tree.ts';

export type PageMetadata = Omit<Article, 'text' | 'html' | 'paywalled' | 'barrier'>;
export type PageBody = Record<'text' | 'html', string>;

/** An interstitial's headline, date and image are not those of the requested page. */
const EMPTY_METADATA: PageMetadata = {
  title: null,
  standfirst: null,
  author: null,
  published: null,
  image: null,
  language: null,
  robotsTags: [],
};

/**
 * Returns a page's metadata and the body that `extractBody` finds after the page chrome is removed. For a paywall or a
 * consent page, `text` and `html` are null even if the response contains the body (P7).
 */
export function parseHtmlPage(
  input: ParserInput,
  extractBody: (root: PageElement, metadata: PageMetadata) => PageBody,
): Article {
  const sourceHtml = decodeText(input, 'html');
  const tree = parsePageTree(sourceHtml);
  const tags = getOwnTags(tree, [...iterateMetaTags(sourceHtml)]);
  const nodes = getOwnNodes(tree, tags);
  const metadata = {
    ...extractPageMetadata(tree, nodes, tags, input.timeZone),
    image: findMetaImage(tags, input.url),
    robotsTags: extractRobotsTags(tags),
  };
  const createRestrictedArticle = (
    accessRestriction: Article['barrier'],
    pageMetadata: PageMetadata = metadata,
  ): Article => ({
    ...pageMetadata,
    text: null,
    html: null,
    paywalled: accessRestriction === 'paywall',
    barrier: accessRestriction,
  });
  const isStory = nodes.some(isStoryNode) || metadata.published !== null;
  const interstitial = detectInterstitial(tree, input, isStory);
  if (interstitial) return createRestrictedArticle(interstitial, EMPTY_METADATA);
  if (hasPaywallMetadata(nodes, tags)) return createRestrictedArticle('paywall');

  const isConsentRequested = hasConsentPrompt(tree.root);
  removePageChrome(tree.root);
  const paywallSignals = detectPaywallSignals(tree, nodes, isStory);
  const { html, text } = extractBody(tree.root, metadata);
  if (isConsentRequested && (!text || (!isStory && isConsentText(text))))
    return createRestrictedArticle('consent', EMPTY_METADATA);
  if (isTeaser(text, paywallSignals)) return createRestrictedArticle('paywall');
  return text
    ? { ...metadata, text, html, paywalled: false, barrier: null }
    : createRestrictedArticle('empty');
}
