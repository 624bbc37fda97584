import { getNodeTypes, type JsonLdNode } from '../json-ld.ts';
import { isTeaserCard } from './boilerplate.ts';
import type { MetaTag } from './meta.ts';
import { findAll, getElementLabels, getTextContent, type PageElement, type PageTree } from './tree.ts';

/** On a page with a subscription prompt, a text shorter than this is a teaser. */
const MAX_TEASER_LENGTH = 900;
const MAX_NOTICE_LENGTH = 400;
/** A paywall element with more unlinked text than this contains the article, not a subscription offer. */
const MIN_PAYWALLED_LENGTH = 150;
const MAX_CONSENT_LENGTH = 5000;

const PAYWALL_LABELS =
  /\b(pay ?wall|reg ?wall|(paid|premium|locked) (barrier|content|body)|subscri(ber|ption)s? (only|wall|required|gate|content))/;
const OBSCURED_LABELS = /\b(blurred|obfuscated|paywalled|regwalled)\b/;
/** Notices that the current article is for subscribers only. */
const LOCKED_NOTICES = [
  /(this|the rest of this) (article|story|content|post) is (only |exclusively )?(available |reserved )?(for|to) (our |paid |paying )?(subscribers|members)/i,
  /diese[rn]? (artikel|inhalt|beitrag|text) (ist|steht|gibt es) (nur|exklusiv) (für )?(abonnent|mit)/i,
  /(cet article|ce contenu|la suite)( de cet article)? est réservée? (aux|à nos) abonné|il vous reste [\d.,]+ ?% (de cet article )?à (lire|découvrir)/i,
  /est[ea] (artículo|contenido|nota|noticia) es (exclusiv[oa]|solo) para (suscriptores|socios)/i,
];
/** Subscription and login prompts, which also appear on free pages. */
const SUBSCRIPTION_PROMPTS = [
  /(subscribe|sign in|log in|register)( now| today)? to (continue|keep|read)|to (continue|keep) reading.{0,30}(subscri|sign in|log in)|already a subscriber/i,
  /weiterlesen mit|(um|zum) weiter(zu)?lesen|jetzt weiterlesen|(bereits|schon) abonnent|artikel freischalten/i,
  /pour lire la suite|déjà abonné|réservée? aux abonnés/i,
  /para (seguir|continuar) leyendo|ya (eres|es|sos) suscriptor|exclusivo para suscriptores/i,
];
const CONSENT_KEYWORDS =
  /cookie|consent|einwillig|zustimm|tracking|privacy|datenschutz|traceurs|données personnelles|privacidad|datos personales/gi;
const CONSENT_BUTTON =
  /^\s*(i |alle[ns]? |tout |j.)?(accept|agree|akzeptieren|zustimmen|einverstanden|acept|continuer sans accepter)/i;

/** Normalizes `false`, `"False"` and `"https://schema.org/False"` to `'false'`, and likewise for true. */
function normalizeFlag(value: unknown): string | undefined {
  return typeof value === 'boolean'
    ? String(value)
    : typeof value === 'string'
      ? value.trim().toLowerCase().split('/').at(-1)
      : undefined;
}

/**
 * True if the page's JSON-LD or meta tags declare a paywall. Ignores `isAccessibleForFree` on an event or a museum,
 * where it refers to admission.
 */
export function hasPaywallMetadata(nodes: JsonLdNode[], tags: MetaTag[]): boolean {
  const isTextWork = (node: JsonLdNode): boolean =>
    getNodeTypes(node).every((type) => /Article|Posting|Page|CreativeWork|Report|Review|Product/.test(type));
  return (
    nodes.some((node) => normalizeFlag(node.isAccessibleForFree) === 'false' && isTextWork(node)) ||
    tags.some(
      ([name, content]) =>
        (name === 'isaccessibleforfree' && normalizeFlag(content) === 'false') ||
        (name === 'article:content_tier' && /^locked$/i.test(content)),
    )
  );
}

interface PaywallSignals {
  /** The page has a notice that this article is locked, or contains obscured or paywalled text. */
  isLocked: boolean;
  /** The page prompts for a subscription, which free pages may also do. */
  hasSubscriptionPrompt: boolean;
}

/**
 * Returns the short texts after the headline, which excludes the site header. Skips teaser cards, whose badges refer to
 * other stories.
 */
function extractNotices(root: PageElement): string[] {
  const isHeadline = ({ name }: PageElement): boolean => name === 'h1';
  const matchesOrContains = (element: PageElement, predicate: typeof isHeadline): boolean =>
    predicate(element) || findAll(element, predicate).length > 0;
  const blocks = findAll(
    root,
    (element) =>
      isHeadline(element) ||
      element.name === 'aside' ||
      (element.length <= MAX_NOTICE_LENGTH && !matchesOrContains(element, isHeadline)),
  );
  return blocks
    .slice(blocks.findIndex(isHeadline) + 1)
    .filter(
      (block) =>
        block.length > 10 && block.length <= MAX_NOTICE_LENGTH && !matchesOrContains(block, isTeaserCard),
    )
    .map((block) => getTextContent(block).replace(/\s+/g, ' '));
}

/** Whether teasers and links make up more than two thirds of the text, as on a front page. */
function isListPage(root: PageElement): boolean {
  const entries = findAll(root, (element) => element.name === 'a' || isTeaserCard(element));
  return entries.length >= 3 && entries.reduce((sum, { length }) => sum + length, 0) > (root.length * 2) / 3;
}

/** Detects paywall signals. Must be called before `removeBoilerplate`. */
export function detectPaywallSignals(
  { root, hidden }: PageTree,
  nodes: JsonLdNode[],
  isStory: boolean,
): PaywallSignals {
  const notices = extractNotices(root);
  const hasNotice = (patterns: RegExp[]): boolean =>
    notices.some((notice) => patterns.some((pattern) => pattern.test(notice)));
  if (nodes.some((node) => normalizeFlag(node.isAccessibleForFree) === 'true'))
    return { isLocked: hasNotice(LOCKED_NOTICES), hasSubscriptionPrompt: false };

  const isPaywallElement = (element: PageElement): boolean => PAYWALL_LABELS.test(getElementLabels(element));
  const hasArticleText = (element: PageElement): boolean =>
    element.length - element.linkTextLength > MIN_PAYWALLED_LENGTH;
  const findOutsideTeasers = (predicate: (element: PageElement) => boolean): PageElement[] =>
    findAll(root, (element) => isTeaserCard(element) || predicate(element)).filter(
      (element) => !isTeaserCard(element),
    );
  const paywallElements = findOutsideTeasers(isPaywallElement);
  const isObscured = (element: PageElement): boolean =>
    hasArticleText(element) && OBSCURED_LABELS.test(getElementLabels(element));
  return {
    isLocked:
      hasNotice(LOCKED_NOTICES) ||
      findOutsideTeasers(isObscured).length > 0 ||
      (hasNotice(SUBSCRIPTION_PROMPTS) && paywallElements.some(({ length }) => length > MAX_NOTICE_LENGTH)),
    hasSubscriptionPrompt:
      (isStory || !isListPage(root)) &&
      (hasNotice(SUBSCRIPTION_PROMPTS) ||
        paywallElements.length > 0 ||
        hidden.some((hiddenElement) => isPaywallElement(hiddenElement) && hasArticleText(hiddenElement))),
  };
}

export function isTeaser(text: string, { isLocked, hasSubscriptionPrompt }: PaywallSignals): boolean {
  return isLocked || (hasSubscriptionPrompt && text.length < MAX_TEASER_LENGTH);
}

export function hasConsentPrompt(root: PageElement): boolean {
  const controls = findAll(root, ({ name }) => name === 'button' || name === 'a');
  return controls.some((control) => CONSENT_BUTTON.test(getTextContent(control)));
}

/** True if `text` is shorter than `MAX_CONSENT_LENGTH` and has at least one consent keyword per 250 characters. */
export function isConsentText(text: string): boolean {
  return text.length < MAX_CONSENT_LENGTH && (text.match(CONSENT_KEYWORDS)?.length ?? 0) >= text.length / 250;
}
