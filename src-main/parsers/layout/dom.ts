import { load, type CheerioAPI } from 'cheerio/slim';
import { Parser } from 'htmlparser2';
import { ProblemError } from '../../shared/problem.ts';
import { decodeText } from '../decode.ts';
import { MAX_ELEMENTS } from '../html/tree.ts';
import type { ParserInput } from '../model/feed.ts';
import { resolveUrl } from '../resolve-url.ts';
import { createSelectorEngine, type SelectorEngine } from './selector-engine.ts';

export type DomNode = ReturnType<CheerioAPI['root']>[number]['children'][number];
export type DomElement = Extract<DomNode, { attribs: unknown }>;

export interface LoadedDocument {
  $: CheerioAPI;
  html: string;
  /** A synthetic element that contains the whole page. */
  root: DomElement;
  baseUrl: string | null;
  engine: SelectorEngine;
}

const MAX_DEPTH = 1500;
const MAX_SCRIPT_SHELL_TEXT_LENGTH = 400;
const NON_TEXT_TAGS = new Set(
  'script style noscript template svg title iframe select textarea video audio'.split(' '),
);
/** Class names that need no escaping in a selector and contain no generated number. */
const STABLE_CLASS = /^(?!.*\d{3})[a-z_][\w-]*$/i;

/**
 * Limits nesting depth and element count, as parsing and traversal slow down with depth. `MAX_DEPTH` is high because
 * unclosed tags make real lists deeply nested.
 */
function checkPageComplexity(html: string): void {
  let depth = 0;
  let elementCount = 0;
  new Parser({
    onopentagname() {
      if (++depth > MAX_DEPTH) throw new ProblemError('pageTooDeep', { limit: MAX_DEPTH });
      if (++elementCount > MAX_ELEMENTS) throw new ProblemError('pageTooComplex', { limit: MAX_ELEMENTS });
    },
    onclosetag() {
      depth--;
    },
  }).end(html);
}

export function loadDocument(input: ParserInput): LoadedDocument {
  const html = decodeText(input, 'html');
  checkPageComplexity(html);
  // A selector query is quadratic in the number of root elements, so the page is wrapped in a single root.
  const $ = load(`<whole-page>${html}`, {
    xml: { xmlMode: false, withStartIndices: true, withEndIndices: true },
  });
  const baseUrl = resolveUrl($('base[href]').attr('href'), input.url) ?? input.url;
  return {
    $,
    html,
    root: $.root().children()[0] as DomElement,
    baseUrl,
    engine: createSelectorEngine(html.length),
  };
}

export function isElement(node: DomNode | DomElement['parent']): node is DomElement {
  return node !== null && 'attribs' in node;
}

/** False for scripts, styles and embeds, whose text is not rendered. */
export function isTextContainer(element: DomElement): boolean {
  return !NON_TEXT_TAGS.has(element.name);
}

/** Returns the rendered text of `node`, with a space at each element boundary and whitespace collapsed. */
export function getNodeText(node: DomNode): string {
  const collectText = (current: DomNode): string => {
    if (isElement(current))
      return isTextContainer(current) ? ` ${current.children.map(collectText).join('')} ` : '';
    return current.nodeType === 3 ? current.data : '';
  };
  return collectText(node).replace(/\s+/g, ' ').trim();
}

export function listStableClasses(element: DomElement): string[] {
  return element.attribs['class']?.split(/\s+/).filter((name) => STABLE_CLASS.test(name)) ?? [];
}

export function getParent({ parent }: DomElement): DomElement | undefined {
  return isElement(parent) ? parent : undefined;
}

/** Returns `element` and its ancestors below the synthetic root, at most `count`, innermost first. */
export function listAncestorPath(element: DomElement, count: number): DomElement[] {
  const ancestors: DomElement[] = [];
  for (let current = element, parent = getParent(current); parent && ancestors.length < count;) {
    ancestors.push(current);
    [current, parent] = [parent, getParent(parent)];
  }
  return ancestors;
}

/** True if `node` is `element` or one of its descendants. */
export function containsNode(element: DomElement, node: DomNode): boolean {
  let current: DomNode | DomElement['parent'] = node;
  while (current && current !== element) current = current.parent;
  return current === element;
}

/** True if the page has scripts and almost no text without them. */
export function isScriptRendered({ html, root }: LoadedDocument): boolean {
  return /<script\b(?![^<>]*ld\+json)/i.test(html) && getNodeText(root).length < MAX_SCRIPT_SHELL_TEXT_LENGTH;
}
