/** A source URL may contain a credential (P23). This module removes it from exported and shared text. */

const SECRET_NAME = /token|key|auth|secret|pass|sig|session/i;

const splitQueryParameters = (url: URL): string[] => url.search.slice(1).split('&');
const isSecretParameter = (pair: string): boolean => SECRET_NAME.test(pair.split('=')[0] ?? '');

function removeQueryParameters(url: URL, shouldRemove: (pair: string) => boolean): string {
  const pairs = splitQueryParameters(url);
  if (!pairs.some(shouldRemove)) return url.href;
  const stripped = new URL(url);
  stripped.search = pairs.filter((pair) => !shouldRemove(pair)).join('&');
  return stripped.href;
}

/** Removes the query parameters whose names match `SECRET_NAME`. */
export function removeUrlTokens(urlText: string): string {
  const url = URL.parse(urlText);
  return url ? removeQueryParameters(url, isSecretParameter) : urlText;
}

/** At least ten characters with a digit, unlike the values of `keyword=budget` or `key=17`, which select a page. */
const OPAQUE_VALUE = /=(?=.*\d).{10}/;

/** Removes only the secret parameters that have an opaque value, so that a public page's URL keeps working. */
export function removeOpaqueTokens(urlText: string): string {
  return removeQueryParameters(
    new URL(urlText),
    (pair) => isSecretParameter(pair) && OPAQUE_VALUE.test(pair),
  );
}

/** Returns `link` without the secret parameters of `source`, or null if `link` is the source URL itself. */
export function toShareableUrl(link: string | null, source: string): string | null {
  if (link === null) return null;
  const [url, sourceUrl] = [new URL(link), new URL(source)];
  if (url.host === sourceUrl.host && url.pathname === sourceUrl.pathname && url.search === sourceUrl.search)
    return null;
  const tokens = splitQueryParameters(sourceUrl).filter(isSecretParameter);
  return removeQueryParameters(url, (pair) => tokens.includes(pair));
}

/** Reduces every URL in `text` to its scheme and host. */
export function redactUrlPaths(text: string): string {
  return text.replace(/\b((?:https?|webcals?):\/\/)(?:[^\s"\\/]*@)?([^\s"\\/?#]*)[^\s"\\]*/gi, '$1$2');
}
