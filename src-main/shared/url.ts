import { ProblemError } from './problem.ts';

export const MAX_URL_LENGTH = 4096;
/** RFC 1035, 2.3.4. Exclusion matching is quadratic in the hostname's length. */
const MAX_HOST_LENGTH = 255;

/** True if the resolved and escaped `url` exceeds `MAX_URL_LENGTH`, or its hostname exceeds `MAX_HOST_LENGTH`. */
export function isUrlTooLong(url: URL): boolean {
  return url.href.length > MAX_URL_LENGTH || url.hostname.length > MAX_HOST_LENGTH;
}

/** Returns the hostname without trailing dots, as exclusions and host pauses store it. */
export function getHostname(url: URL): string {
  return url.hostname.replace(/\.+$/, '');
}

export function isHttpUrl(url: URL): boolean {
  return url.protocol === 'http:' || url.protocol === 'https:';
}

function normalizeScheme(input: string): string {
  const normalized = input
    .replace(/^feed:(?=https?:)/i, '')
    .replace(/^feed:\/\//i, 'http://')
    // A calendar on a non-standard port, such as 8080, rarely uses TLS.
    .replace(/^webcal:\/\/(?=[^/?#]+:(?!8?443\b)\d+(?:[/?#]|$))/i, 'http://')
    .replace(/^webcals?:\/\//i, 'https://');
  // `example.org:8080` has a port, not a scheme.
  return /^[a-z][a-z\d+.-]*:(?!\d+(?:[/?#]|$))/i.test(normalized)
    ? normalized
    : `https://${normalized.replace(/^\/\//, '')}`;
}

/** The URL parser also accepts `http//a.org` (host `http`), `www,a.org`, and `12.03.2026` (IPv4 shorthand). */
function isIntendedHost(host: string, input: string): boolean {
  if (host.startsWith('[')) return true;
  if (!/^[\w.-]+$/.test(host) || /^(?:https?|webcals?)$/.test(host)) return false;
  if (/^[a-z]+:\//i.test(input)) return true;
  if (/^[\d.]+$/.test(host)) return input.includes(host);
  return host.includes('.') || host === 'localhost' || /^[^/]+:\d/.test(input);
}

/**
 * Normalizes a typed or pasted URL to the form that is stored and requested. Throws a `ProblemError` if it is invalid.
 */
export function parseUrlInput(input: string): string {
  const urlText = input.trim().replace(/^[<"'](.*)[>"']$/, '$1');
  if (urlText.length > MAX_URL_LENGTH) throw new ProblemError('addressTooLong', { max: MAX_URL_LENGTH });
  const url = URL.parse(normalizeScheme(urlText));
  if (!url || isUrlTooLong(url)) throw new ProblemError('notAnAddress', { address: urlText });
  if (!isHttpUrl(url)) throw new ProblemError('notWebAddress', { scheme: url.protocol });
  if (url.username || url.password) throw new ProblemError('addressWithLogin');
  if (!isIntendedHost(getHostname(url), urlText))
    throw new ProblemError('notAnAddress', { address: urlText });
  url.hash = '';
  return url.href;
}

const TRACKING_PARAMETER =
  /^(?:(?:utm|wt|at|ns|pk|mtm|mc|hsa|itm)_.*|wt\..*|[a-z]*clid|[gw]braid|igshid|yclid|xtor|xtref|cmpid|cmp|ocid|ncid|smid|mkt_tok|_ga|_gl|_hs.*|ref|ref_src|referrer|sara_ref|maca|ito|rss|phpsessid|jsessionid)$/i;

/**
 * Normalizes a URL for comparison: removes the scheme, `www.`, a trailing slash and tracking parameters, and sorts the
 * other parameters. The fragment is kept, minus tracking parameters, because live blogs and notice boards identify
 * entries by it.
 */
export function getPageIdentity(urlText: string): string {
  const url = new URL(urlText);
  const normalizeQuery = (query: string): string =>
    query
      .slice(1)
      .split('&')
      .filter((pair) => pair && !TRACKING_PARAMETER.test(pair.split('=')[0] ?? ''))
      .sort()
      .join('&');
  const query = url.search && normalizeQuery(url.search);
  const fragment = url.hash.includes('=') ? normalizeQuery(url.hash) : url.hash.slice(1);
  const path = url.pathname.replace(/\/$/, '').replace(/%[\da-f]{2}/gi, (escape) => escape.toUpperCase());
  return `${url.host.replace(/^www\./, '')}${path}${query && `?${query}`}${fragment && `#${fragment}`}`;
}

/** A `ref` parameter with a digit is usually a record number (`?ref=24-01`), unless it names a channel (`?ref=rss2`). */
export const getRecordNumber = (url: string | null): string | null =>
  url?.match(/[?&]ref=(?![^&#]*(?:rss|feed|atom|newsletter|home))([^&#\d]*\d[^&#]*)/i)?.[1] ?? null;

/** `getPageIdentity` plus the record number, which the stored `url_key` omits. */
export function getStoryUrlIdentity(url: string): string {
  const [identity, recordNumber] = [getPageIdentity(url), getRecordNumber(url)];
  return recordNumber === null ? identity : `${identity}#ref=${recordNumber}`;
}
