import { getElementLabels } from '../html/tree.ts';
import { getNodeText, isElement, isTextContainer, listStableClasses, type DomElement } from './dom.ts';

/** `peripheral` regions (menus, sidebars) are used only if the page has no other list. `excluded` ones never are. */
export type Region = 'content' | 'peripheral' | 'excluded';

export const HEADING_TAG = /^h[1-6]$/;

const EXCLUDED_ROLE = /^(dialog|alertdialog|banner|contentinfo|menu|menubar)$/;
const EXCLUDED_LABEL =
  /\b(ads?|advert\w*|sponsor(ed)?|werbung|anzeige|publicidad|related|recommend\w*|pager|pagination|paging|breadcrumbs?|cookies?|consent|share|sharing)\b/;
const PERIPHERAL_LABEL = /\b(nav|navbar|navigation|(sub|main|mega)?menu|sidebar|dropdown)\b/;
const EXCLUDED_HEADING =
  /^(related|see also|more on this|most (read|popular|viewed)|you (may|might)|(quick|useful) links|meistgelesen|mehr zum thema|lesen sie auch|auch interessant|das könnte sie|(à )?(lire|voir) (aussi|également)|sur le même|les plus lus|liens utiles|(lo|las?|los) más (le[ií]d|vist)|te puede interesar|(noticias|enlaces) (relacionad|de interés))/i;
const MAX_BOX_HEADING_LENGTH = 45;
/** A wrapper's class often describes the page's layout (`with-sidebar`), so labels are ignored above this text share. */
const MAX_LABELLED_TEXT_SHARE = 0.6;

function hasExcludedHeading(element: DomElement): boolean {
  const first = element.children.find(isElement);
  if (!first || !HEADING_TAG.test(first.name) || first.children.some(isElement)) return false;
  const text = getNodeText(first);
  return text.length <= MAX_BOX_HEADING_LENGTH && EXCLUDED_HEADING.test(text);
}

function classifyElement(element: DomElement, isInContent: boolean, isWrapper: boolean): Region {
  const { name, attribs } = element;
  const role = attribs['role'] ?? '';
  if (name === 'dialog' || EXCLUDED_ROLE.test(role)) return 'excluded';
  if (name === 'nav' || name === 'aside' || /^(navigation|complementary)$/.test(role)) return 'peripheral';
  const isCardPart = (): boolean => isInContent || (isElement(element.parent) && isRepeated(element.parent));
  if ((name === 'header' || name === 'footer') && !isCardPart()) return 'peripheral';
  if (isWrapper) return 'content';
  const labels = attribs['class'] || attribs['id'] ? getElementLabels({ attributes: attribs }) : '';
  if (EXCLUDED_LABEL.test(labels) || hasExcludedHeading(element)) return 'excluded';
  return PERIPHERAL_LABEL.test(labels) || (/\bfooter\b/.test(labels) && !isCardPart())
    ? 'peripheral'
    : 'content';
}

/** True if an adjacent element has the same tag and first class, as cards do. */
export function isRepeated(element: DomElement): boolean {
  return (['prev', 'next'] as const).some((direction) => {
    let sibling = element[direction];
    while (sibling && !isElement(sibling)) sibling = sibling[direction];
    return sibling?.name === element.name && listStableClasses(sibling)[0] === listStableClasses(element)[0];
  });
}

/** Returns the region of each rendered element under `root`, in document order. */
export function mapRegions(root: DomElement): Map<DomElement, Region> {
  const textLengths = new Map<DomElement, number>();
  const mainAncestors = new Set<DomElement['parent']>();
  const measureText = (element: DomElement): number => {
    let length = 0;
    for (const child of element.children) {
      if (isElement(child)) length += isTextContainer(child) ? measureText(child) : 0;
      else if (child.nodeType === 3) length += child.data.trim().length;
    }
    if (element.name === 'main' || mainAncestors.has(element)) mainAncestors.add(element).add(element.parent);
    textLengths.set(element, length);
    return length;
  };
  const maxLabelledLength = measureText(root) * MAX_LABELLED_TEXT_SHARE;

  const regions = new Map<DomElement, Region>();
  const visitElement = (element: DomElement, inherited: Region, isInContent: boolean): void => {
    const isWrapper = mainAncestors.has(element) || (textLengths.get(element) ?? 0) > maxLabelledLength;
    const own = inherited === 'excluded' ? inherited : classifyElement(element, isInContent, isWrapper);
    const region = own === 'content' ? inherited : own;
    regions.set(element, region);
    const startsContent = /^(main|article|section|li)$/.test(element.name);
    for (const child of element.children)
      if (isElement(child) && isTextContainer(child))
        visitElement(child, region, isInContent || startsContent);
  };
  visitElement(root, 'content', false);
  return regions;
}
