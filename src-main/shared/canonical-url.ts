import { getPageIdentity } from './url.ts';

/** Fast path: most URLs of a feed import skip the slower rewriting. */
const MAY_BE_VARIANT = /[/.](?:m|mobile?)\.|[\W_]amp|[.,;:!]$/i;
const MOBILE_HOST_PREFIX = /^(?:(?:www|m|mobile?|amp)\.)+(?=.+\.)/;
const AMP_PATH_PART = /\/amp(?:html)?(?=\/|$)|[._]amp(?=(?:\.html?)?$)/gi;
const AMP_PARAMETER = /^(?:_?amp(?:=.*)?|[^=]+=amp)$/i;

/**
 * `getPageIdentity`, extended to a page's mobile and AMP variants and to trailing sentence punctuation.
 * Takedowns and the request finder compare URLs by it. Its hash is stored in tombstones.
 */
export function getCanonicalIdentity(url: string): string {
  if (!MAY_BE_VARIANT.test(url)) return getPageIdentity(url);
  const parsed = new URL(url.replace(/(?<![.,;:!])[.,;:!]+$/, ''));
  parsed.hostname = parsed.hostname.replace(MOBILE_HOST_PREFIX, '');
  // A path that is only `/amp` is kept, as the home page would match unrelated stories.
  parsed.pathname = parsed.pathname.replace(AMP_PATH_PART, '').replace(/^\/?$/, () => parsed.pathname);
  parsed.search = parsed.search
    .slice(1)
    .split('&')
    .filter((parameter) => !AMP_PARAMETER.test(parameter))
    .join('&');
  return getPageIdentity(parsed.href);
}
