import type { AccessRestriction } from '../model/page.ts';
import type { ParserInput } from '../model/feed.ts';
import { toSingleLine, toPlainText } from '../plain-text.ts';
import { findRedirectToOtherPage, getPathSegments, hasArticlePath, type Redirect } from './redirect.ts';
import { findAll, serializeNode, getTextContent, type PageElement, type PageTree } from './tree.ts';

// Detects pages that are served in place of the requested one. No single keyword is sufficient:
// articles report on Wi-Fi and subscription prices, and councils have pages named "Anmeldung".

/** A page with less unlinked text than this consists of its form and little else. */
const MAX_FORM_PAGE_LENGTH = 600;
const MAX_PORTAL_LENGTH = 5000;
const MAX_PORTAL_LINK_COUNT = 10;
/** Only this many characters of a page's text are searched for keywords. */
const MAX_SEARCHED_LENGTH = 20_000;

const LOGIN_SEGMENT =
  /^((wp|user)[-_]?)?(log[-_]?[io]n|sign[-_]?(in|up)|sso|o?auth\w*|accounts?|register|anmelden|connexion|se-connecter|iniciar-sesion|ingresar|acceso|registro)$/;
const SUBSCRIPTION_SEGMENT =
  /^(subscri(be|ptions?)|paywall|offers?|plans|checkout|(digital-?)?abos?(-?shop|-?angebote?)?|angebote?|(s-?)?abonne(r|ments?|z-vous)|abonnieren|offres?|suscri(bete|birse|pcion(es)?))$/;
const LOGIN_HEADING =
  /^((please|bitte|veuillez) )?(log ?[io]n|sign[ -]in|anmelden|einloggen|melden sie sich|connexion|(se |vous )connecter|(connectez|identifiez)-vous|inici(ar?|e) sesión|ingres(ar|á)|create (an|your|a free) account)(?![\p{L}-])/iu;
const SUBSCRIPTION_HEADING =
  /\b(subscri(be|ptions?|ber)|(choose|pick|select) (a|your) plan|(unlimited|full|digital) access|(digital-?)?abos?|abonn(ieren|ements?|ez|er)|weiterlesen|unbegrenzt|accès illimité|nos offres|suscr[ií](bete|base|bite|pci[oó]n)|acceso ilimitado)/i;
const RECURRING_PRICE =
  /([€$£]|eur(os?)?|chf)[\s\d.,]{0,10}(\/|a|per|pro|im|par|al|por) ?(month|week|year|monat|woche|jahr|mois|semaine|an|mes|semana|año)\b|cancel (at )?any ?time|(jederzeit|monatlich) kündbar|sans engagement|cancela cuando quieras/i;
const NETWORK_ACCESS =
  /\b(wi[-‑ ]?fi|wlan|hotspot|captive portal|portail captif|portal cautivo|guest network|gastnetz|internet access|access the internet|get online|internetzugang|accès (à )?internet|acceso a internet)/i;
const CONNECT_LABEL =
  /^\W*(jetzt |se |me )?(connect|connexion|log ?[io]n|sign in|(get|go) online|verbinden|online gehen|einloggen|anmelden|conect|acceder|accéder)/i;
const ACCEPT_LABEL = /accept|agree|continu|akzeptier|zustimm|weiter|acept/i;

interface PageSignals {
  /** `<title>` and the `<h1>` elements. */
  headings: string[];
  text: string;
  hasPasswordField: boolean;
  isFormOnly: boolean;
  redirect: Redirect | null;
}

const isLink = ({ name }: PageElement): boolean => name === 'a';

function getButtonLabels({ controls }: PageTree): string[] {
  return controls
    .filter(({ name, attributes }) => name === 'button' || /^(submit|button)$/i.test(attributes.type ?? ''))
    .map((control) => toSingleLine(getTextContent(control)) || (control.attributes.value ?? ''));
}

/** Whether the target's query string carries the requested path, for returning to it after a login. */
function hasReturnParameter({ from, to }: Redirect): boolean {
  return (
    from.pathname.length > 1 && [...to.searchParams.values()].some((value) => value.includes(from.pathname))
  );
}

/** Whether a path segment or the first host label matches `pattern` in the target URL and not in the requested one. */
function isRedirectedTo(pattern: RegExp, { from, to }: Redirect): boolean {
  const matchesUrl = (url: URL): boolean =>
    [url.hostname.split('.')[0] ?? '', ...getPathSegments(url)].some((part) => pattern.test(part));
  return matchesUrl(to) && !matchesUrl(from);
}

function isCaptivePortal(tree: PageTree, signals: PageSignals, input: ParserInput): boolean {
  const { headings, text, hasPasswordField, redirect } = signals;
  const requestedUrl = URL.parse(input.requestedUrl ?? input.url ?? '');
  const isOtherHost = redirect !== null && redirect.from.host !== redirect.to.host;
  // A captive portal cannot respond to an HTTPS request: it has no valid certificate for the host.
  if (requestedUrl?.protocol === 'https:' && !isOtherHost) return false;
  const isNamedInHeading = headings.some((heading) => NETWORK_ACCESS.test(heading));
  if (!isNamedInHeading && !NETWORK_ACCESS.test(text)) return false;

  const links = findAll(tree.root, isLink);
  const hasOwnContent =
    links.length > MAX_PORTAL_LINK_COUNT ||
    tree.root.length > MAX_PORTAL_LENGTH ||
    findAll(tree.root, ({ name }) => name === 'article').length > 0;
  if (hasOwnContent && !isOtherHost) return false;
  const buttonLabels = getButtonLabels(tree);
  const hasAccessControl =
    hasPasswordField ||
    buttonLabels.some((label) => CONNECT_LABEL.test(label)) ||
    (!/cookie/i.test(text) && buttonLabels.some((label) => ACCEPT_LABEL.test(label)));
  if (hasAccessControl) return !(redirect && hasArticlePath(redirect.to));
  if (!isOtherHost) return isNamedInHeading && text === '';
  return (
    !hasArticlePath(redirect.to) && (hasReturnParameter(redirect) || (isNamedInHeading && !hasOwnContent))
  );
}

function detectAccountRestriction(signals: PageSignals, isStory: boolean): AccessRestriction | null {
  const { headings, text, hasPasswordField, isFormOnly, redirect } = signals;
  const hasLoginHeading = headings.some((heading) => LOGIN_HEADING.test(heading));
  if (!redirect) return hasPasswordField && hasLoginHeading && isFormOnly ? 'login' : null;

  const hasReturnPath = hasReturnParameter(redirect);
  const isLoginUrl = isRedirectedTo(LOGIN_SEGMENT, redirect);
  const isSubscriptionUrl = isRedirectedTo(SUBSCRIPTION_SEGMENT, redirect);
  // Short links and renamed slugs redirect to real articles, whatever their subject.
  if (hasArticlePath(redirect.to) && !hasReturnPath) return null;
  if (isStory && !hasReturnPath && !isLoginUrl && !isSubscriptionUrl) return null;

  const hasAtLeastTwo = (...conditions: boolean[]): boolean => conditions.filter(Boolean).length >= 2;
  const hasSubscriptionHeading = headings.some((heading) => SUBSCRIPTION_HEADING.test(heading));
  if (hasAtLeastTwo(isSubscriptionUrl, hasSubscriptionHeading, RECURRING_PRICE.test(text), hasReturnPath))
    return 'paywall';
  if (hasAtLeastTwo(isLoginUrl, hasLoginHeading, hasPasswordField, hasReturnPath)) return 'login';
  return isFormOnly && (hasPasswordField || isLoginUrl) ? 'login' : null;
}

/**
 * Classifies a captive portal, login page or subscription page. Returns null for any other page.
 * `isStory` is true if the page's metadata declares an article.
 */
export function detectInterstitial(
  tree: PageTree,
  input: ParserInput,
  isStory: boolean,
): AccessRestriction | null {
  const { root, title, controls } = tree;
  const redirect = findRedirectToOtherPage(input);
  if (isStory && !redirect) return null;
  const signals: PageSignals = {
    headings: [title, ...findAll(root, ({ name }) => name === 'h1').map(getTextContent)].map(toSingleLine),
    text: toPlainText(serializeNode(root), MAX_SEARCHED_LENGTH),
    hasPasswordField: controls.some(({ attributes }) => attributes.type?.toLowerCase() === 'password'),
    isFormOnly: root.length - root.linkTextLength < MAX_FORM_PAGE_LENGTH,
    redirect,
  };
  if (!isStory && isCaptivePortal(tree, signals, input)) return 'portal';
  return detectAccountRestriction(signals, isStory);
}
