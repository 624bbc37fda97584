import { isUrlTooLong, MAX_URL_LENGTH } from '../shared/url.ts';

const LEADING_HOST = /^(?:[a-z\d-]+\.)+([a-z]{2,})(?::\d+)?(?=[/?#]|$)/i;
const COMMON_TLD = /^(?:com|org|net|info|gov|edu|news|eu|de|at|ch|fr|be|lu|ca|uk|ie|es|cl|ar|mx|co|pe|uy)$/i;

/**
 * Whether a reference such as `example.org/news/1` is a URL without its scheme. `index.php/news/1` and
 * `story.html` have the same form, so the host must start with `www.`, be that of `base`, or have a common TLD.
 */
function startsWithHost(reference: string, base: string): boolean {
  const [host, tld = ''] = LEADING_HOST.exec(reference) ?? [];
  if (!host) return false;
  const lowerCaseHost = host.toLowerCase();
  if (lowerCaseHost.startsWith('www.') || `.${URL.parse(base)?.host}`.endsWith(`.${lowerCaseHost}`))
    return true;
  return reference[host.length] === '/' && COMMON_TLD.test(tld);
}

/** Resolves `reference` against `base` to an http(s) URL without credentials, or returns null. */
export function resolveUrl(reference: string | null | undefined, base: string | null): string | null {
  const text = reference?.trim();
  if (!text || text.length > MAX_URL_LENGTH) return null;
  // Parsing `base` is half the cost, and most URLs are absolute.
  const url =
    base === null || /^https?:\/\//.test(text)
      ? URL.parse(text)
      : URL.parse(startsWithHost(text, base) ? `//${text}` : text, base);
  if (url?.protocol !== 'https:' && url?.protocol !== 'http:') return null;
  if (url.username || url.password) url.username = url.password = '';
  return isUrlTooLong(url) ? null : url.href;
}
