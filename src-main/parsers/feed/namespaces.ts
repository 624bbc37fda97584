import { parseAttributes, type Tag } from '../markup.ts';
import { resolveUrl } from '../resolve-url.ts';

/** The namespace prefixes and the `xml:base` in effect inside an element. */
export interface Scope {
  base: string | null;
  prefixes: Map<string, string>;
  parentScope: Scope | null;
}

/** The canonical prefix of each namespace. RSS and Atom both map to the empty prefix. */
const CANONICAL_PREFIXES: [namespace: RegExp, prefix: string][] = [
  [/w3\.org\/2005\/atom|purl\.org\/atom\/ns|purl\.org\/rss\/1\.0\/?$|netscape\.com\/rdf/i, ''],
  [/purl\.org\/dc\/elements/i, 'dc:'],
  [/purl\.org\/dc\/terms/i, 'dcterms:'],
  [/purl\.org\/rss\/1\.0\/modules\/content/i, 'content:'],
  [/purl\.org\/rss\/1\.0\/modules\/event/i, 'ev:'],
  [/xml:ns:(?:xcal|icalendar-2\.0)$/i, 'xcal:'],
  [/yahoo\.com\/mrss|rssboard\.org\/media-rss/i, 'media:'],
  [/itunes\.com\/dtds/i, 'itunes:'],
  [/22-rdf-syntax-ns/i, 'rdf:'],
  [/feedburner\/ext/i, 'feedburner:'],
];

export function extendScope(tag: Tag, parentScope: Scope): Scope {
  if (!tag.attributes.includes('xml')) return parentScope;
  const scope: Scope = { base: parentScope.base, prefixes: new Map(), parentScope };
  for (const [name, value] of parseAttributes(tag)) {
    if (name === 'xml:base') scope.base = resolveUrl(value, parentScope.base) ?? parentScope.base;
    if (name !== 'xmlns' && !name.startsWith('xmlns:')) continue;
    const canonical = CANONICAL_PREFIXES.find(([namespace]) => namespace.test(value));
    if (canonical) scope.prefixes.set(name.slice('xmlns:'.length), canonical[1]);
  }
  return scope;
}

/**
 * Returns `name` with its namespace's canonical prefix. An undeclared prefix is kept, except `atom`, which is removed.
 */
export function getCanonicalName(name: string, scope: Scope): string {
  const colonIndex = name.indexOf(':');
  const prefix = colonIndex < 0 ? '' : name.slice(0, colonIndex);
  for (let currentScope: Scope | null = scope; currentScope; currentScope = currentScope.parentScope) {
    const canonical = currentScope.prefixes.get(prefix);
    if (canonical !== undefined) return canonical + name.slice(colonIndex + 1);
  }
  return prefix === 'atom' ? name.slice(colonIndex + 1) : name;
}
