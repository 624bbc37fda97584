import type { ParserInput } from '../model/feed.ts';

/** A slug of four or more words, or a numeric id of five or more digits. */
const ARTICLE_SEGMENT = /(?:[-_][^-_]+){3}|\d{5}/;

export interface Redirect {
  from: URL;
  to: URL;
}

export function getPathSegments({ pathname }: URL): string[] {
  return pathname
    .toLowerCase()
    .replace(/\.\w{2,5}$/, '')
    .split('/')
    .filter(Boolean);
}

export function hasArticlePath(url: URL): boolean {
  return getPathSegments(url).some((segment) => ARTICLE_SEGMENT.test(segment));
}

/** The redirect from `requestedUrl` to `url`. Null if there was none, or if the target keeps the last path segment. */
export function findRedirectToOtherPage({ requestedUrl, url }: ParserInput): Redirect | null {
  if (!requestedUrl || !url) return null;
  const redirect = { from: new URL(requestedUrl), to: new URL(url) };
  const [fromSlug, toSlug] = [redirect.from, redirect.to].map((redirectUrl) =>
    getPathSegments(redirectUrl).at(-1),
  );
  return fromSlug === toSlug ? null : redirect;
}
