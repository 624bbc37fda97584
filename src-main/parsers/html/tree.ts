import { escapeUTF8 } from 'entities/escape';
import { Parser } from 'htmlparser2';
import { ProblemError } from '../../shared/problem.ts';

/** An HTML element with the text lengths that the extraction heuristics use. Much smaller than a DOM node. */
export interface PageElement {
  name: string;
  attributes: Record<string, string>;
  children: (PageElement | string)[];
  /** The number of non-whitespace characters in the subtree. `linkTextLength` counts those inside links. */
  length: number;
  linkTextLength: number;
  /** Whether an `<img>` precedes all of its text. */
  startsWithImage?: boolean;
}

export interface PageTree {
  /** The visible content: no scripts, embeds, form controls or hidden elements. */
  root: PageElement;
  title: string;
  language: string | null;
  jsonLd: string[];
  /** The hidden elements that were omitted from `root`. */
  hidden: PageElement[];
  /** Visible `<input>` and `<button>` elements outside headers, footers, sidebars and navigation. */
  controls: PageElement[];
  /** The `<meta itemprop>` elements of each `itemscope` element. */
  microdata: Map<PageElement, PageElement[]>;
}

const MAX_DEPTH = 400;
export const MAX_ELEMENTS = 300_000;

const OMITTED_TAGS = new Set(
  `script style noscript template svg math iframe object embed canvas video audio map title meta link img
   picture source input select textarea dialog`.split(/\s+/),
);
const LAYOUT_TAGS = /^(header|footer|aside|nav)$/;
const KEPT_EMPTY_TAGS = /^(br|hr|td|th)$/;
const HIDING_STYLE = /display\s*:\s*none|visibility\s*:\s*hidden/i;
const HIDING_CLASS =
  /(^|\s)(hidden|hide|is-hidden|d-none|invisible|sr-only|visually-?hidden|screen-reader-text)(\s|$)/;
/** Responsive utility classes that override a hiding class on wide screens. */
const RESPONSIVE_DISPLAY_CLASS = /\b(sm|md|lg|xl)[:-](block|flex|grid|inline|table)/;

function isHidden(
  name: string,
  { hidden, style = '', class: classes = '', ...rest }: Record<string, string>,
): boolean {
  // Some sites hide the whole page until a script has run.
  if (name === 'html' || name === 'body') return false;
  // React streams a page's parts as hidden elements, and a script then moves them into view.
  if (hidden !== undefined && /^S:[\da-f]+$/.test(rest.id ?? '')) return false;
  if (hidden !== undefined || rest['aria-hidden'] === 'true' || HIDING_STYLE.test(style)) return true;
  return HIDING_CLASS.test(classes) && !RESPONSIVE_DISPLAY_CLASS.test(classes);
}

const isWhitespace = (node: PageElement | string): boolean => typeof node === 'string' && node.trim() === '';

function createElement(name: string, attributes: PageElement['attributes']): PageElement {
  return { name, attributes, children: [], length: 0, linkTextLength: 0 };
}

/** Recomputes `length` and `linkTextLength` of `parent` from its children. */
function updateTextLengths(parent: PageElement): void {
  parent.length = parent.linkTextLength = 0;
  for (const child of parent.children) {
    parent.length += typeof child === 'string' ? child.replace(/\s+/g, '').length : child.length;
    parent.linkTextLength += typeof child === 'string' ? 0 : child.linkTextLength;
  }
  if (parent.name === 'a' && parent.attributes.href) parent.linkTextLength = parent.length;
}

/** With `keepsHidden`, hidden elements such as collapsed accordions and tabs stay in `root`. */
export function parsePageTree(html: string, { keepsHidden = false } = {}): PageTree {
  const tree: PageTree = {
    root: createElement('div', {}),
    title: '',
    language: null,
    jsonLd: [],
    hidden: [],
    controls: [],
    microdata: new Map(),
  };
  const openElements = [tree.root];
  /** For each open element, the length of `tree.controls` at its start tag. */
  const controlCounts: number[] = [];
  let elementCount = 0;

  const addText = (text: string): void => {
    const children = openElements.at(-1)?.children ?? [];
    children.push(typeof children.at(-1) === 'string' ? (children.pop() as string) + text : text);
  };

  const parser = new Parser({
    onopentag(name, attributes) {
      if (openElements.length > MAX_DEPTH) throw new ProblemError('pageTooDeep', { limit: MAX_DEPTH });
      if (++elementCount > MAX_ELEMENTS) throw new ProblemError('pageTooComplex', { limit: MAX_ELEMENTS });
      if (name === 'html') tree.language ??= attributes.lang ?? null;
      openElements.push(createElement(name, attributes));
      controlCounts.push(tree.controls.length);
    },
    ontext: addText,
    onclosetag() {
      const closedElement = openElements.length > 1 && openElements.pop();
      if (!closedElement) return;
      const { name, attributes } = closedElement;
      if (name === 'title' && !openElements.some((ancestor) => ancestor.name === 'svg'))
        tree.title ||= getTextContent(closedElement);
      if (name === 'script' && /ld\+json/i.test(attributes.type ?? ''))
        tree.jsonLd.push(getTextContent(closedElement));
      const scope =
        name === 'meta' &&
        attributes.itemprop &&
        openElements.findLast((ancestor) => 'itemscope' in ancestor.attributes);
      if (scope) (tree.microdata.get(scope) ?? tree.microdata.set(scope, []).get(scope))?.push(closedElement);
      const isInvisible = isHidden(name, attributes);
      const controlCount = controlCounts.pop() ?? 0;
      if (!isInvisible && (name === 'input' || name === 'button')) tree.controls.push(closedElement);
      else if (isInvisible || OMITTED_TAGS.has(name) || LAYOUT_TAGS.test(name))
        tree.controls.length = controlCount;
      const parent = openElements.at(-1) ?? tree.root;
      if ((name === 'img' || closedElement.startsWithImage) && parent.children.every(isWhitespace))
        parent.startsWithImage = true;
      if (OMITTED_TAGS.has(name)) return;
      updateTextLengths(closedElement);
      if (isInvisible && !keepsHidden) tree.hidden.push(closedElement);
      else if (closedElement.length > 0 || KEPT_EMPTY_TAGS.test(name)) parent.children.push(closedElement);
      else if (closedElement.children.length > 0) addText(' ');
    },
  });
  parser.end(html);
  updateTextLengths(tree.root);
  return tree;
}

export function getTextContent(node: PageElement | string): string {
  if (typeof node === 'string') return node;
  return node.name === 'br' ? '\n' : node.children.map(getTextContent).join('');
}

/**
 * Returns the outermost descendants of `parent` that match `predicate`, in document order. Does not search inside a
 * match.
 */
export function findAll(parent: PageElement, predicate: (element: PageElement) => boolean): PageElement[] {
  const matches: PageElement[] = [];
  const visitNode = (node: PageElement | string): void => {
    if (typeof node === 'string') return;
    if (predicate(node)) matches.push(node);
    else node.children.forEach(visitNode);
  };
  parent.children.forEach(visitNode);
  return matches;
}

/** Removes the descendants of `parent` that match `shouldRemove`, outermost first, and updates the text lengths. */
export function pruneElements(parent: PageElement, shouldRemove: (element: PageElement) => boolean): void {
  parent.children = parent.children.filter((child) => {
    if (typeof child === 'string') return true;
    if (shouldRemove(child)) return false;
    pruneElements(child, shouldRemove);
    return true;
  });
  updateTextLengths(parent);
}

/** Returns the lower-case tokens of an element's class and id: `relatedPosts__item` gives `related posts item`. */
export function getElementLabels({ attributes }: Pick<PageElement, 'attributes'>): string {
  // A CMS adds the story's topics as class names, which do not describe the element.
  const classes = attributes.class?.replace(/(^|\s)(tag|category|author|has|with|no)-\S+/g, '');
  return `${classes ?? ''} ${attributes.id ?? ''}`
    .replace(/([a-z])(?=[A-Z])/g, '$1 ')
    .replace(/[^a-zA-Z]+/g, ' ')
    .toLowerCase();
}

const KEPT_ATTRIBUTES = ['class', 'id', 'href', 'itemprop', 'colspan', 'rowspan'];
/**
 * Tags serialized as `<div>`: non-semantic wrappers, and those that extractors would discard with all their content.
 */
const WRAPPER_TAGS = /^(html|head|body|form|fieldset|header|center)$|[^a-z\d]/;

/**
 * Readability's running time is cubic in the nesting depth, so single-element wrappers deeper than this are omitted.
 */
const MAX_WRAPPER_DEPTH = 30;

export function serializeNode(node: PageElement | string, depth = 0): string {
  if (typeof node === 'string') return escapeUTF8(node);
  if (node.name === 'br' || node.name === 'hr') return `<${node.name}>`;
  if (node.length === 0 && !KEPT_EMPTY_TAGS.test(node.name)) return ' ';
  const innerHtml = node.children.map((child) => serializeNode(child, depth + 1)).join('');
  const wrapsSingleElement = node.children.some(
    (child) => typeof child !== 'string' && child.length === node.length,
  );
  if (depth > MAX_WRAPPER_DEPTH && wrapsSingleElement && /^(div|span|section|font)$/.test(node.name))
    return innerHtml;
  const name = WRAPPER_TAGS.test(node.name) ? 'div' : node.name;
  let attributes = '';
  for (const key of KEPT_ATTRIBUTES) {
    const value = node.attributes[key];
    if (value) attributes += ` ${key}="${escapeUTF8(value)}"`;
  }
  return `<${name}${attributes}>${innerHtml}</${name}>`;
}
