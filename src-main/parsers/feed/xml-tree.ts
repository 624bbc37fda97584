import { ProblemError } from '../../shared/problem.ts';
import { getLocalName, findNextTag, type Tag } from '../markup.ts';
import type { Element } from './element.ts';
import { computeEntryFingerprint } from './fingerprint.ts';
import { MAX_DEPTH, MAX_ELEMENTS, MAX_ENTRIES } from './limits.ts';
import { extendScope, getCanonicalName, type Scope } from './namespaces.ts';

export interface FeedTree {
  /** The root element, excluding the entries. */
  root: Element;
  entries: { element: Element; fingerprint: number }[];
  unchanged: number[];
  cutOff: boolean;
}

interface OpenElement {
  element: Element;
  tag: Tag;
}

const ROOT_ELEMENTS = new Set(['rss', 'feed', 'rdf', 'channel']);
const ENTRY_ELEMENTS = new Set(['item', 'entry']);
/** Elements with text content, which often includes unescaped and unclosed HTML. */
const TEXT_ELEMENTS = new Set([
  'title',
  'description',
  'summary',
  'content',
  'content:encoded',
  'subtitle',
  'body',
]);

/** Error-tolerant builder of a feed's element tree: an end tag also closes all unclosed descendants. */
class TreeBuilder {
  private readonly xml: string;
  private readonly knownFingerprints: ReadonlySet<number>;
  private readonly tree: FeedTree;
  private readonly openElements: OpenElement[] = [];
  private currentEntry: OpenElement | null = null;
  private offset = 0;
  private elementCount = 0;
  /** The offset up to which `skipIfKnown` has searched, so that no range is searched twice. */
  private searchedOffset = 0;

  constructor(xml: string, rootTag: Tag, base: string | null, knownFingerprints: ReadonlySet<number>) {
    this.xml = xml;
    this.knownFingerprints = knownFingerprints;
    const root = this.createElement(rootTag, { base, prefixes: new Map(), parentScope: null });
    this.tree = { root, entries: [], unchanged: [], cutOff: false };
    if (rootTag.type === 'open') this.openElements.push({ element: root, tag: rootTag });
    this.offset = rootTag.end;
  }

  build(): FeedTree {
    for (let parent; (parent = this.openElements.at(-1));) {
      const tag = findNextTag(this.xml, this.offset);
      if (!tag) return { ...this.tree, cutOff: true };
      this.offset = tag.end;
      if (tag.type === 'close') this.handleEndTag(tag);
      else if (tag.name) this.handleStartTag(tag, parent.element);
    }
    return this.tree;
  }

  private createElement(tag: Tag, parentScope: Scope): Element {
    if (++this.elementCount > MAX_ELEMENTS) throw new ProblemError('feedTooComplex', { limit: MAX_ELEMENTS });
    const scope = extendScope(tag, parentScope);
    return {
      name: getCanonicalName(tag.name, scope),
      attributes: tag.attributes,
      scope,
      children: [],
      innerXml: '',
    };
  }

  private handleStartTag(tag: Tag, parent: Element): void {
    // An entry start tag directly inside another entry implicitly closes that entry.
    if (parent === this.currentEntry?.element && tag.name === this.currentEntry.tag.name) {
      this.closeFromDepth(this.openElements.length - 1, tag.start);
      this.offset = tag.start;
      return;
    }
    const newElement = { element: this.createElement(tag, parent.scope), tag };
    if (!this.currentEntry && ENTRY_ELEMENTS.has(newElement.element.name) && tag.type === 'open') {
      if (this.tree.entries.length + this.tree.unchanged.length >= MAX_ENTRIES) {
        throw new ProblemError('feedTooManyEntries', { limit: MAX_ENTRIES });
      }
      if (this.skipIfKnown(tag)) return;
      this.currentEntry = newElement;
    } else parent.children.push(newElement.element);

    if (tag.type === 'empty') return;
    if (this.openElements.push(newElement) > MAX_DEPTH)
      throw new ProblemError('feedTooDeep', { limit: MAX_DEPTH });
    if (TEXT_ELEMENTS.has(newElement.element.name)) this.skipTextContent(tag.name);
  }

  private skipIfKnown(tag: Tag): boolean {
    if (this.knownFingerprints.size === 0 || tag.start < this.searchedOffset) return false;
    const endTag = `</${this.xml.slice(tag.start + 1, tag.start + 1 + tag.name.length)}>`;
    const end = this.xml.indexOf(endTag, tag.end);
    this.searchedOffset = end < 0 ? Infinity : end;
    if (end < 0) return false;
    const fingerprint = computeEntryFingerprint(this.xml.slice(tag.start, end));
    if (!this.knownFingerprints.has(fingerprint)) return false;
    this.tree.unchanged.push(fingerprint);
    this.offset = end + endTag.length;
    return true;
  }

  /** Advances `offset` to the end tag for `name` or, if that is missing, to the end tag of the current entry. */
  private skipTextContent(name: string): void {
    let depth = 1;
    for (let tag; (tag = findNextTag(this.xml, this.offset)); this.offset = tag.end) {
      if (tag.type === 'open' && !this.currentEntry && ENTRY_ELEMENTS.has(tag.name)) return;
      if (tag.type === 'open' && tag.name === name) depth++;
      if (tag.type !== 'close') continue;
      if (tag.name === name ? --depth === 0 : tag.name === this.currentEntry?.tag.name) return;
    }
  }

  private handleEndTag(tag: Tag): void {
    const depth = this.openElements.findLastIndex((openElement) => openElement.tag.name === tag.name);
    if (depth >= 0) this.closeFromDepth(depth, tag.start);
  }

  private closeFromDepth(depth: number, end: number): void {
    for (let closedElement; this.openElements.length > depth && (closedElement = this.openElements.pop());) {
      const { element, tag } = closedElement;
      const isUnclosed = this.openElements.length > depth;
      if (closedElement === this.currentEntry) this.endEntry(element, this.xml.slice(tag.start, end));
      else if (isUnclosed && element.name !== 'channel') this.endUnclosedElement(closedElement);
      else element.innerXml = this.xml.slice(tag.end, end);
    }
  }

  /** An unclosed `<link>` or `<enclosure>` keeps only its leading text; its children are moved to its parent. */
  private endUnclosedElement({ element, tag }: OpenElement): void {
    let next = findNextTag(this.xml, tag.end);
    while (next && !next.name) next = findNextTag(this.xml, next.end);
    element.innerXml = this.xml.slice(tag.end, next?.start);
    const parent = this.openElements.at(-1)?.element;
    if (parent) parent.children = parent.children.concat(element.children.splice(0));
  }

  private endEntry(element: Element, rawEntry: string): void {
    this.currentEntry = null;
    const fingerprint = computeEntryFingerprint(rawEntry);
    if (this.knownFingerprints.has(fingerprint)) this.tree.unchanged.push(fingerprint);
    else this.tree.entries.push({ element, fingerprint });
  }
}

export function parseFeedTree(
  xml: string,
  base: string | null,
  knownFingerprints: ReadonlySet<number>,
): FeedTree {
  for (let tag = findNextTag(xml, 0); tag && tag.name !== 'html'; tag = findNextTag(xml, tag.end)) {
    if (tag.type !== 'close' && ROOT_ELEMENTS.has(getLocalName(tag.name)))
      return new TreeBuilder(xml, tag, base, knownFingerprints).build();
  }
  throw new ProblemError('notAFeed');
}
