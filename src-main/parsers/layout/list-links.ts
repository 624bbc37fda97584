import { getElementLabels } from '../html/tree.ts';
import { toSingleLine } from '../plain-text.ts';
import { resolveUrl } from '../resolve-url.ts';
import { getNodeText, getParent, isElement, isTextContainer, type DomElement, type DomNode } from './dom.ts';
import { HEADING_TAG } from './list-regions.ts';

/** A link that may lead to a story. */
export interface StoryLink {
  element: DomElement;
  url: URL;
  /** Equal for links to the same page. */
  key: string;
  /** The heading inside or around the link. */
  heading: DomElement | undefined;
  /** The element that `title` was read from. */
  titleElement: DomElement;
  /** Empty for an image link, an overlay or a "read more" link. */
  title: string;
}

export const INLINE_TAG = /^(a|abbr|b|cite|em|font|i|mark|q|strong|sub|sup|u|wbr)$/;
const TITLE_PREFIX_LABEL =
  /\b(kicker|topline|overline|eyebrow|prefix|label|badge|date|dachzeile|surtitre|antetitulo|sr only|visually ?hidden|screen reader)\b/;
const GENERIC_LINK_TEXT =
  /^\W*(read (more|on|(the )?full)|continue reading|(find out|learn|see|view|show) (more|all)|more info|click here|weiterlesen|weitere informationen|lesen sie (mehr|weiter)|mehr (zu[mr]?|erfahren|lesen|dazu|info\w*)\b|zum artikel|en savoir (plus|\+)|(lire|voir) (la suite|plus|l.article|tou)|(leer|ver|saber) (más|tod[oa]s)|seguir leyendo|continuar leyendo|más informaci|(download|view|open|télécharger|consulter|ouvrir|lire|voir|descargar|consultar|abrir|leer|ver) (the |le |la |l.|el )?(document|fichier|file|pdf|communiqué|actualité|détail|documento|archivo|fichero|noticia|anuncio|detalle)s?( complet[oa]?)?[\W\d]*(pdf[\W\d]*)?([km][bo]\W*)?$|(more|mehr|weiter|details?|más|suite|download|herunterladen|télécharger|descargar|pdf)[\W\d]*([km][bo]\W*)?$|https?:)/i;
const PAGER_TEXT =
  /^\W*(next|previous|older|newer|(nächste|vorherige|letzte|erste)( seite)?|(page )?(suivante?|précédente?)|(página )?(siguiente|anterior))( (page|posts|entries))?\W*$/i;
const NON_STORY_PATH =
  /\/(tags?|category|categor[ií]a|kategorie|authors?|autor|auteur)\/[^/]+\/?$|\/page\/\d+\/?$|\/(datenschutzerkl|impressum|privacy-policy|mentions-legales|aviso-legal)[^/]*\/?$|\.(jpe?g|png|gif|webp)$/i;
const MAX_HEADING_DISTANCE = 3;

export function countWords(text: string): number {
  return text.match(/\p{L}[\p{L}\p{M}'’-]*/gu)?.length ?? 0;
}

/** Returns the outermost elements of `nodes` and their descendants that match `predicate`. */
export function findElements(nodes: DomNode[], predicate: (element: DomElement) => boolean): DomElement[] {
  const matches: DomElement[] = [];
  const visitNode = (node: DomNode): void => {
    if (!isElement(node) || !isTextContainer(node)) return;
    if (predicate(node)) matches.push(node);
    else node.children.forEach(visitNode);
  };
  nodes.forEach(visitNode);
  return matches;
}

/** Returns the text of `nodes`, split at each element that is not inline formatting. */
export function listTextSegments(nodes: DomNode[], isSkipped?: (element: DomElement) => boolean): string[] {
  const collectText = (node: DomNode): string => {
    if (!isElement(node)) return node.nodeType === 3 ? node.data.replaceAll('\0', '') : '';
    if (!isTextContainer(node) || isSkipped?.(node)) return '\0';
    const text = node.children.map(collectText).join('');
    return INLINE_TAG.test(node.name) ? text : `\0${text}\0`;
  };
  return nodes.map(collectText).join('').split('\0').map(toSingleLine).filter(Boolean);
}

export function joinSegments(segments: string[]): string {
  return segments.join(' ').replace(/ (?=[,.)](?: |$))/g, '');
}

const getLabels = ({ attribs }: DomElement): string => getElementLabels({ attributes: attribs });

/** Returns the text of `element` without a kicker, date or screen-reader label, if a headline remains. */
export function readTitle(element: DomElement): string {
  const stripped = listTextSegments(element.children, (child) => TITLE_PREFIX_LABEL.test(getLabels(child)));
  // Text before an element that is labelled as the headline is a kicker.
  const [headline] = findElements(
    element.children,
    (child) =>
      hasTitleLabel(child) &&
      !TITLE_PREFIX_LABEL.test(getLabels(child)) &&
      countWords(getNodeText(child)) >= 4,
  );
  const title = headline ? readTitle(headline) : joinSegments(stripped).replace(/^[-–—/|»:·•] /, '');
  return countWords(title) >= 3 ? title : joinSegments(listTextSegments(element.children));
}

export const isHeading = (element: DomElement): boolean =>
  HEADING_TAG.test(element.name) || element.attribs['role'] === 'heading';

export const hasTitleLabel = (element: DomElement): boolean =>
  /\b(title|headline|heading|titel|titre|titulo|titular)\b/.test(getLabels(element));

function findEnclosingHeading(link: DomElement): DomElement | undefined {
  let ancestor = getParent(link);
  for (let distance = 0; ancestor && distance < MAX_HEADING_DISTANCE; distance++) {
    if (isHeading(ancestor)) return ancestor;
    ancestor = getParent(ancestor);
  }
  return undefined;
}

/** Returns the element that holds the headline of `link`, which may wrap a whole card. */
function findTitleElement(link: DomElement): DomElement {
  const hasHeadline = (element: DomElement): boolean => countWords(readTitle(element)) >= 3;
  const headings = findElements(link.children, isHeading);
  const isTextBlock = (element: DomElement): boolean =>
    !INLINE_TAG.test(element.name) &&
    element.children.some((child) => child.nodeType === 3 && countWords(child.data) >= 4);
  const hasOwnText = link.children.some((child) => child.nodeType === 3 && countWords(child.data) > 0);
  return (
    headings.find(hasHeadline) ??
    headings[0] ??
    findElements(link.children, hasTitleLabel).find(hasHeadline) ??
    (hasOwnText ? undefined : findElements(link.children, isTextBlock)[0]) ??
    link
  );
}

/** Returns the `title` or `aria-label` attribute of `link`, unless it is a generic phrase. */
export function readLinkLabel({ element }: StoryLink): string {
  const label = toSingleLine(element.attribs['title'] ?? element.attribs['aria-label'] ?? '');
  return GENERIC_LINK_TEXT.test(label) ? '' : label;
}

export function getPageKey({ host, pathname, search }: URL): string {
  return `${host.replace(/^www\./, '')}${pathname.replace(/\/$/, '')}${search}`;
}

/** Returns null if `element` has no http(s) `href`, or is a pager, tag or sponsored link. */
export function parseStoryLink(element: DomElement, baseUrl: string | null): StoryLink | null {
  const { href = '#', rel = '' } = element.attribs;
  if (href.trim().startsWith('#') || /\b(sponsored|tag|author|next|prev)\b/.test(rel)) return null;
  const url = URL.parse(resolveUrl(href, baseUrl) ?? '');
  if (!url || NON_STORY_PATH.test(url.pathname) || (url.pathname === '/' && !url.search)) return null;
  if (/[?&]affiliate/i.test(url.search)) return null;
  const titleElement = findTitleElement(element);
  const text = readTitle(titleElement);
  if (PAGER_TEXT.test(text)) return null;
  const heading = isHeading(titleElement) ? titleElement : findEnclosingHeading(element);
  const isGeneric = countWords(text) === 0 || (!heading && GENERIC_LINK_TEXT.test(text));
  return { element, url, key: getPageKey(url), heading, titleElement, title: isGeneric ? '' : text };
}

/** True if `url` has a slug, an id or a document's extension, unlike most section and service pages. */
export function isStoryUrl({ pathname, search }: URL): boolean {
  return /\d{3}|\.pdf$|([-_][^-_/]+){3}/i.test(pathname) || /=\d{2}/.test(search);
}
