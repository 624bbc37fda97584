import type { MetaTag } from './meta.ts';

const NO_STORE_DIRECTIVES = /^(noindex|noarchive|nosnippet|none|max-snippet:0)$/;
/** Directives that take a value after a colon. Any other token before a colon is a crawler name. */
const VALUE_DIRECTIVES = /^(max-[a-z-]+|unavailable_after)$/;

/** Returns the meta tags that may contain restrictive robots directives, formatted as X-Robots-Tag values. */
export function extractRobotsTags(tags: MetaTag[]): string[] {
  return tags
    .filter(
      ([name, content]) =>
        /^[\w-]+$/.test(name) && /(^|[\s,])(no(index|archive|snippet|ne)|max-snippet: ?0)\b/i.test(content),
    )
    .map(([name, content]) => (name === 'robots' ? content : `${name}: ${content}`));
}

/**
 * True if an X-Robots-Tag value in `tags`, for all crawlers or for `token`, forbids storing the page's text in the
 * database (P7).
 */
export function isStorageForbidden(tags: string[], token: string): boolean {
  return tags.some((tag) => {
    let isApplicable = true;
    for (const directive of tag
      .toLowerCase()
      .replace(/ ?: ?/g, ':')
      .split(/[\s,;]+/)) {
      const [head = '', ...rest] = directive.split(':');
      const hasCrawlerPrefix = rest.length > 0 && /^[a-z]/.test(head) && !VALUE_DIRECTIVES.test(head);
      if (hasCrawlerPrefix) isApplicable = head === token.toLowerCase();
      if (isApplicable && NO_STORE_DIRECTIVES.test(hasCrawlerPrefix ? rest.join(':') : directive))
        return true;
    }
    return false;
  });
}
