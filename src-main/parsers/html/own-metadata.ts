import { iterateJsonLdNodes, parseJsonLd, getNodeTypes, type JsonLdNode } from '../json-ld.ts';
import { toSingleLine } from '../plain-text.ts';
import { isTeaserCard } from './boilerplate.ts';
import type { MetaTag } from './meta.ts';
import { findAll, getTextContent, type PageTree } from './tree.ts';

// Teasers have their own metadata, which must not determine this page's headline, date or paywall status.

const LIST_PROPERTIES = ['itemListElement', 'blogPost', 'hasPart', 'relatedLink', 'citation', 'mentions'];

export function isStoryNode(node: JsonLdNode): boolean {
  return getNodeTypes(node).some((type) => /(Article|Posting)$/.test(type));
}

/** The page's JSON-LD nodes, without those that describe other stories. */
export function getOwnNodes(tree: PageTree, tags: MetaTag[]): JsonLdNode[] {
  const nodes = [...iterateJsonLdNodes(tree.jsonLd.map(parseJsonLd))];
  const titles = [
    tree.title,
    ...tags.flatMap(([name, content]) => (name === 'og:title' ? content : [])),
    ...findAll(tree.root, ({ name }) => name === 'h1')
      .slice(0, 1)
      .map(getTextContent),
  ].map(toSingleLine);
  const getHeadline = ({ headline }: JsonLdNode): string =>
    typeof headline === 'string' ? toSingleLine(headline) : '';
  const matchesTitle = (node: JsonLdNode): boolean =>
    getHeadline(node) !== '' && titles.some((title) => title.includes(getHeadline(node)));

  const foreignNodes = new Set<JsonLdNode>();
  const addForeignNodes = (value: unknown): void => {
    for (const node of iterateJsonLdNodes(value)) foreignNodes.add(node);
  };
  for (const node of nodes) {
    if (foreignNodes.has(node)) continue;
    // A story's `hasPart` describes its own paywalled section.
    const properties = LIST_PROPERTIES.filter((name) => name !== 'hasPart' || !isStoryNode(node));
    for (const member of properties.flatMap((name) => node[name] ?? []) as (JsonLdNode | null)[]) {
      if (member && !getNodeTypes(member).includes('WebPageElement') && !matchesTitle(member))
        addForeignNodes(member);
    }
  }

  // Among several top-level stories, the page title identifies the page's own. Three or more without a match indicate a
  // front page.
  const stories = nodes.filter((node) => !foreignNodes.has(node) && isStoryNode(node) && getHeadline(node));
  if (new Set(stories.map(getHeadline)).size > 2)
    addForeignNodes(stories.filter((node) => !matchesTitle(node)));
  return nodes.filter((node) => !foreignNodes.has(node));
}

/** `tags` without the microdata `<meta>` elements of teasers. */
export function getOwnTags(tree: PageTree, tags: MetaTag[]): MetaTag[] {
  const teaserCounts = new Map<string, number>();
  for (const [scope, metaElements] of tree.microdata) {
    if (!isTeaserCard(scope)) continue;
    for (const { attributes } of metaElements) {
      const key = `${attributes.itemprop?.trim().toLowerCase()} ${attributes.content?.trim()}`;
      teaserCounts.set(key, (teaserCounts.get(key) ?? 0) + 1);
    }
  }
  return tags.filter((tag) => {
    const key = tag.join(' ');
    const remainingCount = teaserCounts.get(key) ?? 0;
    teaserCounts.set(key, remainingCount - 1);
    return remainingCount <= 0;
  });
}
