import { toSingleLine } from '../plain-text.ts';
import { findAll, getElementLabels, pruneElements, getTextContent, type PageElement } from './tree.ts';

const toAlternation = (alternatives: string): string =>
  alternatives
    .trim()
    .split(/\s*\|\s*/)
    .join('|');

const PAGE_CHROME_TAGS = new Set(['nav', 'footer', 'button', 'label', 'menu']);
const PAGE_CHROME_ROLES =
  /^(navigation|menu|menubar|banner|contentinfo|search|dialog|alertdialog|timer|marquee)$/;
const PAGE_CHROME_LABELS = /\b(nav|navbar|navigation|menu|breadcrumbs?|footer|skip)\b/;
const CONSENT_LABELS = /\b(cookies?|consent|gdpr|cmp|cookiebar|cookiebanner|cookienotice|cookielaw)\b/;

const ASIDE_TAGS = new Set(['aside', 'figcaption']);
const ASIDE_LABELS = new RegExp(
  `\\b(${toAlternation(`
    comments? | commentlist | kommentare? | commentaires? | comentarios? | disqus | respond |
    related | relacionad[ao]s? | recommend(ed|ations?) | recirc | similar | popular | trending | teasers |
    read ?(more|also|next) | also read | lire aussi | more stories | outbrain | taboola |
    share | sharing | sharedaddy | partage | compartir | newsletters? | subscribe | signup | donat(e|ion) | cta |
    ads? | advert(isement|ising)? | werbung | anzeige | publicidad | publicite | promo | sponsored |
    [a-z]*caption | (photo|image|img)?credits? | cutline | copyright | bildunterschrift | bildquelle | bildnachweis | legende | epigrafe | gallery | slideshow |
    tags | byline | bio | author ?(box|info) | sidebar | modal | popup | pagination`)})\\b`,
);

/** Class names of image and video wrappers. Any short text in them is a caption or a credit. */
const MEDIA_LABELS = /\b(image|img|photo|foto|bild|imagen|picture|figure|video)\b/;
const TEXT_LABELS = /\b(text|body|content|paragraph|lead|intro)\b/;

/** Matches the start of a cross-reference to another story, such as "Read also:". */
const CROSS_REFERENCE = new RegExp(
  `^\\W{0,4}(${toAlternation(`
    read (more|also|next) | also read | see also | related( stories| articles| coverage)? | more( on this)? |
    recommended | don.t miss | you (may|might) also like | watch |
    (lesen sie|lies|lese|siehe) (dazu |hier |hierzu )?auch | auch (interessant|lesenswert|spannend) | lesetipp |
    mehr (zum thema|zu diesem thema|dazu|lesen) | (ähnliche|verwandte|weitere) (artikel|beiträge|themen) | weiterlesen | das könnte (sie|dich) auch interessieren | passend dazu |
    (à |a )?(re)?(lire|voir|écouter|découvrir) (aussi|également) | à (re)?lire | sur le même (sujet|thème) |
    pour aller plus loin | articles? (liés?|similaires?|connexes?) | sigue leyendo | seguir leyendo |
    (lee|lea|leé|leer|ve|vea|ver|mira|mirá|mire|revisa) (también|además|más) | mira | lee | además |
    (también )?(te|le) (puede|podría) interesar | puedes? (leer|ver) | te recomendamos | más información |
    (notas?|noticias?) relacionadas?`)})\\s*(?<mark>[:>»›|–—]|$)?(?!\\p{L})`,
  'iu',
);
/** Matches the start of a "more from" line, but also of sentences such as "Más de 40 tiendas cierran". */
const MORE_FROM =
  /^\W{0,4}((read |see )?more (from|in|on|about|stories|news)|(mehr|weitere) (\p{L}+ )?(von|vom|aus|zu[mr]?|über)|más (\p{L}+ )?(de|sobre|en)|plus (d.\p{L}+|de|sur)) (?!\d)/iu;
/** A whole line that credits an image or states a copyright. */
const CREDIT_LINE = new RegExp(
  toAlternation(`
    ^\\W?(©|copyright (©|\\d{4})) |
    ^\\W?(photo(graph)?s?|pictures?|images?|illustrations?)( credits?)? (by|courtesy)\\b |
    ^\\W?((symbol|archiv|titel)(foto|bild)|bildquelle|fotograf[ií]a|photograph|picture|illustration|((photo|image) )?cr[eé]dit(o|s|os)?( photos?)?) ?: |
    [.(/] ?(fotos?|photos?|photograph|bild|imagen) ?: [^.:]{2,50}\\.?$ |
    \\((ap|afp|file) photo[^)]*\\)$ |
    [/(] ?(getty images|shutterstock|adobe stock|picture.alliance|imago)\\)?$`),
  'i',
);
/** A whole line such as "Published 20 November 2019, 07:50 GMT". */
const TIMESTAMP_LINE =
  /^(last |zuletzt )?(published|updated|posted|veröffentlicht|aktualisiert|publié|mis à jour|publicado|actualizado)\b.{0,45}(\d{4}|\d[:h]\d\d)( ?([ap]m|uhr|h|gmt|utc|[a-z]{1,3}t)\b)*$/i;
const AD_LABEL = /^(advertisement|anzeige|werbung|publicité|publicidad)($| [-–:])/i;
/** Calls to action, such as newsletter, membership and cookie prompts. */
const CALL_TO_ACTION = new RegExp(
  toAlternation(`
    ^(load|lade|charger|cargar) (more|weitere|mehr|plus|más) |
    (become a|hazte|hágase|devenez) (member|subscriber|miembro|socio|suscriptor|membre)\\b |
    (support|unterstützen sie|soutenez|apoya) (our|unseren?|notre|nuestro|el) (journalism|periodismo) |
    (our|unserem|notre|nuestro) (youtube|whatsapp|telegram|(canal|chaîne) (de )?(youtube|whatsapp|telegram)) |
    ^\\W?(photos?|fotos?|bild|imagen?|crédit photo)\\s?: |
    (subscribe|sign up|abonnieren|abonniere|abonnez|inscrivez|suscr[ií]b).{0,80}newsletter |
    newsletter.{0,40}(abonnieren|anmelden) |
    ^(follow us|folgen sie uns|folge uns|suivez-nous|síguenos|click here to) |
    (accept|enable|allow|akzeptieren|accepter|aceptar).{0,60}cookies.{0,60}(video|vidéo|content|inhalt|contenu|contenido) |
    (video|vidéo|content|inhalt|contenu|contenido).{0,100}cookies.{0,30}(akzeptieren|zustimmen)`),
  'i',
);

const LINE_TAGS = /^(p|h[2-6]|li|div|blockquote)$/;
const LIST_TAGS = /^(ul|ol|dl|div|section)$/;
const CARD_TAGS = /^(li|div|article|section)$/;
const MAX_LINE_LENGTH = 260;
const MAX_CARD_LENGTH = 450;
const MAX_LABEL_LENGTH = 60;
const HEADING_TAGS = /^h[1-6]$/;

/**
 * Maps each element to the number of characters of prose in its subtree. Prose is an element's direct, unlinked text if
 * it exceeds 50 characters.
 */
function computeProseLengths(root: PageElement): Map<PageElement, number> {
  const proseLengths = new Map<PageElement, number>();
  const visitElement = (element: PageElement): number => {
    let ownLength = 0;
    let inner = 0;
    for (const child of element.children) {
      if (typeof child === 'string') ownLength += child.trim().length;
      else if (child.name !== 'a') inner += visitElement(child);
    }
    proseLengths.set(element, inner + (ownLength > 50 ? ownLength : 0));
    return inner + (ownLength > 50 ? ownLength : 0);
  };
  visitElement(root);
  return proseLengths;
}

function isHeadline({ name, attributes }: PageElement): boolean {
  return name === 'h1' || name === 'main' || attributes.itemprop === 'articleBody';
}

function containsHeadline(element: PageElement): boolean {
  return isHeadline(element) || findAll(element, isHeadline).length > 0;
}

/** Removes site-wide page chrome from `root`: navigation, footers and cookie notices. */
export function removePageChrome(root: PageElement): void {
  const totalLength = root.length - root.linkTextLength;
  pruneElements(root, (element) => {
    if (element.name === 'html' || element.name === 'body') return false;
    const labels = getElementLabels(element);
    if (CONSENT_LABELS.test(labels)) return !containsHeadline(element);
    if (PAGE_CHROME_TAGS.has(element.name) || PAGE_CHROME_ROLES.test(element.attributes.role ?? '')) {
      // An unclosed tag can nest the whole page inside the menu element.
      return element.length - element.linkTextLength < totalLength / 2 || !containsHeadline(element);
    }
    return (
      PAGE_CHROME_LABELS.test(labels) &&
      element.length - element.linkTextLength < totalLength / 2 &&
      !containsHeadline(element)
    );
  });
}

function isBoilerplateLine(element: PageElement): boolean {
  if (element.length === 0 || element.length > MAX_LINE_LENGTH) return false;
  const text = toSingleLine(getTextContent(element));
  if (!LINE_TAGS.test(element.name)) return text.includes(' ') && AD_LABEL.test(text);
  const crossReference = CROSS_REFERENCE.exec(text);
  if (crossReference && (crossReference.groups?.mark === '' || element.linkTextLength > element.length / 2))
    return true;
  if (crossReference?.groups?.mark && (element.linkTextLength > 0 || crossReference[0].length > 9))
    return true;
  if (
    MORE_FROM.test(text) &&
    (element.linkTextLength > element.length / 2 ||
      (element.linkTextLength > 0 && /^[^.:]{0,40}: .*[^.]$/.test(text)))
  )
    return true;
  if (
    (CREDIT_LINE.test(text) || TIMESTAMP_LINE.test(text)) &&
    findAll(element, ({ name }) => LINE_TAGS.test(name)).length === 0
  )
    return true;
  // A wrapper may contain both a call to action and a paragraph of the article.
  return (
    (AD_LABEL.test(text) || CALL_TO_ACTION.test(text)) &&
    findAll(element, ({ name }) => name === 'p').length < 2
  );
}

function isLinkList(element: PageElement): boolean {
  if (element.length === 0) return false;
  if (element.name === 'p') return element.length > 25 && element.linkTextLength > element.length * 0.95;
  return LIST_TAGS.test(element.name) && element.linkTextLength > element.length * 0.8;
}

/** True if `element` is a card with another story's linked headline and at most a few lines of text. */
export function isTeaserCard(element: PageElement): boolean {
  if (!CARD_TAGS.test(element.name) || element.length > MAX_CARD_LENGTH) return false;
  const isHeading = ({ name }: PageElement): boolean => HEADING_TAGS.test(name);
  const isLinkedHeading = (inner: PageElement): boolean =>
    inner.name === 'a' && findAll(inner, isHeading).length > 0;
  const [heading] = findAll(element, (inner) => isHeading(inner) || isLinkedHeading(inner));
  if (!heading || heading.length < 15 || heading.linkTextLength < heading.length * 0.9) return false;
  const isOwnHeading = ({ name, attributes }: PageElement): boolean =>
    name === 'h1' || attributes.href?.startsWith('#') === true;
  return !isOwnHeading(heading) && findAll(heading, isOwnHeading).length === 0;
}

/** Whether an element is navigation, a sidebar, a comment or a teaser. Bylines count as part of the article. */
export function isOutsideArticle(element: PageElement): boolean {
  const isLinkedItem =
    element.name === 'li' &&
    element.linkTextLength > element.length / 3 &&
    !/\d/.test(
      findAll(element, ({ name }) => name === 'a')
        .map(getTextContent)
        .join(''),
    );
  return (
    /^(aside|nav)$/.test(element.name) ||
    /^(complementary|navigation|banner|contentinfo)$/.test(element.attributes.role ?? '') ||
    /\b(sidebar|widget|related|teasers?|comments?|ticker)\b/.test(getElementLabels(element)) ||
    isLinkedItem ||
    isTeaserCard(element)
  );
}

/** A block that is used like a figure: it has an image's class name, or a line of text under an image. */
function isMediaWrapper(element: PageElement): boolean {
  if (!/^(div|p)$/.test(element.name) || element.length > MAX_LINE_LENGTH) return false;
  const labels = getElementLabels(element);
  const hasMediaLabel = MEDIA_LABELS.test(labels);
  const followsImage = element.name === 'div' && element.startsWithImage;
  if ((!hasMediaLabel && !followsImage) || TEXT_LABELS.test(labels)) return false;
  const containsTag = (tags: RegExp): boolean => findAll(element, ({ name }) => tags.test(name)).length > 0;
  if (containsTag(/^(h[1-6]|table|blockquote|pre|li)$/)) return false;
  // A sentence beside an image may be a paragraph of the article.
  return hasMediaLabel || !/[.!?]["”“»]?$/.test(toSingleLine(getTextContent(element)));
}

/**
 * True for a `<figure>` without a table, quotation or `<pre>`: with images removed, only its caption and credit remain.
 */
function isCaption(element: PageElement): boolean {
  if (element.name !== 'figure') return false;
  return findAll(element, ({ name }) => /^(table|blockquote|pre)$/.test(name)).length === 0;
}

/**
 * Removes the headline matching `title`, and the elements before it unless they contain over 40% of the page's prose.
 * Returns true if `root` now starts where the headline ended.
 */
export function removeThroughHeadline(root: PageElement, title: string | null): boolean {
  const isTitle = (element: PageElement): boolean =>
    /^h[12]$/.test(element.name) && toSingleLine(getTextContent(element)) === title;
  const headings = findAll(root, isTitle);
  const headline = headings.find(({ name }) => name === 'h1') ?? headings[0];
  if (!headline) return false;

  const precedingElements = new Set<PageElement>();
  const collectPreceding = (parent: PageElement): boolean => {
    const children = parent.children.filter((child) => typeof child !== 'string');
    const index = children.findIndex((child) => child === headline || collectPreceding(child));
    for (const child of children.slice(0, Math.max(index, 0))) precedingElements.add(child);
    return index >= 0;
  };
  collectPreceding(root);
  const proseLengths = computeProseLengths(root);
  const precedingLength = [...precedingElements].reduce(
    (sum, element) => sum + (proseLengths.get(element) ?? 0),
    0,
  );
  const shouldRemovePreceding = precedingLength <= (proseLengths.get(root) ?? 0) * 0.4;
  pruneElements(
    root,
    (element) => (shouldRemovePreceding && precedingElements.has(element)) || isTitle(element),
  );
  return shouldRemovePreceding;
}

/** Whether an element is a heading, a bare link, or a short line that introduces what follows it. */
function isLabel(element: PageElement): boolean {
  if (element.length > MAX_LABEL_LENGTH || element.name === 'h1') return false;
  const text = toSingleLine(getTextContent(element));
  if (/[.!]$/.test(text)) return false;
  if (element.name === 'p' && element.linkTextLength === element.length) return true;
  return (
    HEADING_TAGS.test(element.name) ||
    (LINE_TAGS.test(element.name) && (text.endsWith(':') || MORE_FROM.test(text)))
  );
}

/** The labels of link lists and teasers, which would be left over once those are removed. */
function findListLabels(parent: PageElement): PageElement[] {
  const children = parent.children.filter((child) => typeof child !== 'string');
  return children.flatMap((child, index) => {
    const nextSibling = children[index + 1];
    if (!nextSibling || !(isLinkList(nextSibling) || isTeaserCard(nextSibling)) || !isLabel(child))
      return findListLabels(child);
    // A subheading of the article may be followed by a share bar or a single link.
    const isList = /^[uo]l$/.test(nextSibling.name) || isTeaserCard(nextSibling);
    return isList || MORE_FROM.test(toSingleLine(getTextContent(child))) ? child : [];
  });
}

/** Timestamp elements that open a paragraph and that only CSS separates from its first sentence. */
function findLeadingTimestamps(root: PageElement): PageElement[] {
  return findAll(root, ({ name }) => name === 'p').flatMap(({ children }) => {
    const [first, nextSibling] = children.filter(
      (child, index) => index > 0 || getTextContent(child).trim() !== '',
    );
    if (typeof first !== 'object' || nextSibling === undefined || first.length > MAX_LABEL_LENGTH) return [];
    const isTimestamp =
      first.name === 'time' || /\b(date|datum|time|timestamp)\b/.test(getElementLabels(first));
    return isTimestamp && /\S$/.test(getTextContent(first)) && /^\p{Lu}/u.test(getTextContent(nextSibling))
      ? first
      : [];
  });
}

/** Removes labels at the end of `parent`. Returns true if any text remains in it. */
function removeTrailingLabels(parent: PageElement): boolean {
  for (let lastChild; (lastChild = parent.children.at(-1)) !== undefined; parent.children.pop()) {
    if (
      typeof lastChild === 'string'
        ? lastChild.trim() !== ''
        : !isLabel(lastChild) && removeTrailingLabels(lastChild)
    )
      return true;
  }
  return false;
}

/** Removes boilerplate lines that became paragraphs only during extraction, and trailing labels. */
export function trimExtractedText(body: PageElement): void {
  pruneElements(body, (element) => element.length < body.length / 2 && isBoilerplateLine(element));
  removeTrailingLabels(body);
}

/** Removes boilerplate in and around the article: sidebars, teasers, link lists, captions and calls to action. */
export function removeBoilerplate(root: PageElement): void {
  const proseLengths = computeProseLengths(root);
  const totalLength = proseLengths.get(root) ?? 0;
  const listLabels = new Set(findListLabels(root));
  const timestamps = new Set(findLeadingTimestamps(root));
  pruneElements(root, (element) => {
    if (element.name === 'html' || element.name === 'body') return false;
    if (listLabels.has(element) || timestamps.has(element)) return true;
    if ([isBoilerplateLine, isLinkList, isTeaserCard, isCaption].some((predicate) => predicate(element)))
      return true;
    const labels = getElementLabels(element);
    const isAside = ASIDE_TAGS.has(element.name) || element.attributes.role === 'complementary';
    if (!isAside && !ASIDE_LABELS.test(labels) && !isMediaWrapper(element)) return false;
    // A layout wrapper's class often names the adjacent sidebar, so an element with over 40% of the prose is kept.
    // Comments are exempt: they can be longer than the article.
    const proseRatio = (proseLengths.get(element) ?? 0) / (totalLength || 1);
    if (proseRatio > 0.4 && !/\b(comments|kommentare|commentaires|comentarios)\b/.test(labels)) return false;
    return proseRatio < 0.1 || !containsHeadline(element);
  });
}
