import { extractCdata, decodeEntities, iterateTags } from '../markup.ts';
import type { Scope } from './namespaces.ts';

export interface Element {
  /** Lower-case name with the canonical namespace prefix. */
  name: string;
  attributes: string;
  scope: Scope;
  children: Element[];
  /** The raw XML between the start tag and the end tag. */
  innerXml: string;
}

/** Returns the first non-empty child of `parent`, trying `names` in order. */
export function findChild(parent: Element | undefined, ...names: string[]): Element | undefined {
  for (const name of names) {
    for (const candidate of parent?.children ?? [])
      if (candidate.name === name && hasContent(candidate)) return candidate;
  }
  return undefined;
}

function hasContent({ innerXml }: Element): boolean {
  return !/^\s*(<!\[CDATA\[\s*]]>\s*)?$/.test(innerXml);
}

/** Returns the content of `element` with entities and CDATA decoded. Unescaped tags are preserved. */
export function getElementText(element: Element | undefined): string {
  const innerXml = element?.innerXml ?? '';
  if (!innerXml.includes('<!')) return decodeEntities(innerXml).trim();
  let text = '';
  let offset = 0;
  for (const tag of iterateTags(innerXml)) {
    if (tag.name) continue;
    text +=
      decodeEntities(innerXml.slice(offset, tag.start)) +
      (tag.type === 'cdata' ? extractCdata(innerXml, tag) : '');
    offset = tag.end;
  }
  return (text + decodeEntities(innerXml.slice(offset))).trim();
}
