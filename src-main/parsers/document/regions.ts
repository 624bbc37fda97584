import {
  findAll,
  serializeNode,
  getElementLabels,
  pruneElements,
  getTextContent,
  type PageElement,
} from '../html/tree.ts';
import { toPlainText } from '../plain-text.ts';

const PAGE_CHROME_ROLES =
  /^(navigation|menu|menubar|search|banner|contentinfo|complementary|dialog|alertdialog)$/;
const NAVIGATION_LABELS = /\b(nav|navbar|navigation|menu|breadcrumbs?|skip)\b/;
const CONSENT_LABELS = /\b(cookie\w*|consent|gdpr|cmp)\b/;

const isHeadline = ({ name }: PageElement): boolean => name === 'h1';
const isMain = ({ name, attributes, length }: PageElement): boolean =>
  length > 0 && (name === 'main' || attributes.role === 'main');
const isSection = ({ name }: PageElement): boolean => /^(main|article|section)$/.test(name);

export const extractText = (element: PageElement): string => toPlainText(serializeNode(element));

export function findMain(root: PageElement): PageElement | undefined {
  return findAll(root, isMain)[0];
}

/** Removes the elements that match `predicate` from `parent`, and returns them in document order. */
function detachAll(parent: PageElement, predicate: (element: PageElement) => boolean): PageElement[] {
  const detachedElements = new Set(findAll(parent, predicate));
  pruneElements(parent, (element) => detachedElements.has(element));
  return [...detachedElements];
}

/** For a page with no usable `<main>`. A class name counts only together with the element's text or position. */
function detachPageChrome(root: PageElement): PageElement[] {
  const [headline] = findAll(root, isHeadline);
  const sectionParts = new Set(
    findAll(root, isSection).flatMap((section) =>
      findAll(section, ({ name }) => /^(aside|footer|header)$/.test(name)),
    ),
  );
  let isBeforeHeadline = headline !== undefined;
  return detachAll(root, (element) => {
    const { name, attributes, length, linkTextLength } = element;
    if (element === headline) isBeforeHeadline = false;
    // An unclosed tag can nest the whole page inside the menu element.
    if (length - linkTextLength > (root.length - root.linkTextLength) * 0.8 || sectionParts.has(element))
      return false;
    if (name === 'nav' || PAGE_CHROME_ROLES.test(attributes.role ?? '')) return true;
    if (name === 'aside' || name === 'footer' || (name === 'header' && linkTextLength > length / 3))
      return true;
    const labels = getElementLabels(element);
    const isMenu = isBeforeHeadline && NAVIGATION_LABELS.test(labels) && linkTextLength > length * 0.8;
    const isConsentNotice = CONSENT_LABELS.test(labels) && /cookies/i.test(getTextContent(element));
    return (isMenu || isConsentNotice) && findAll(element, isHeadline).length === 0;
  });
}

/**
 * Some pages put only a banner in `<main>`. It delimits the content only if it contains more than this fraction of the
 * text.
 */
const MIN_MAIN_RATIO = 0.1;

interface Regions {
  content: string;
  navigation: string;
  /** Whether markup separates the content from the page's footer, where a visitor counter would be. */
  isContentDelimited: boolean;
}

const isContentDelimiter = (element: PageElement): boolean =>
  isSection(element) || element.name === 'footer' || element.attributes.role === 'contentinfo';

/** Splits a page's text into its main content and everything around it. Modifies `root`. */
export function splitRegions(root: PageElement): Regions {
  const mainLength = findAll(root, isMain).reduce((sum, { length }) => sum + length, 0);
  const joinTexts = (elements: PageElement[]): string => elements.map(extractText).join('\n');
  if (mainLength > root.length * MIN_MAIN_RATIO) {
    const content = joinTexts(detachAll(root, isMain));
    return { content, navigation: extractText(root), isContentDelimited: true };
  }
  const isContentDelimited = findAll(root, isContentDelimiter).length > 0;
  const navigation = joinTexts(detachPageChrome(root));
  return { content: extractText(root), navigation, isContentDelimited };
}
