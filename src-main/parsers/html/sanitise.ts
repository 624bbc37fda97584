import sanitizeHtml from 'sanitize-html';
import { resolveUrl } from '../resolve-url.ts';

const ALLOWED_TAGS = `p h2 h3 h4 blockquote ul ol li dl dt dd pre code table caption thead tbody tr th td
  a em strong sub sup br hr div`.split(/\s+/);

/** Keeps only text, structural tags and http(s) links. The result cannot load resources or run scripts. */
export function sanitizeArticleHtml(html: string, base: string | null): string {
  return sanitizeHtml(html, {
    allowedTags: ALLOWED_TAGS,
    allowedAttributes: {
      a: ['href', 'target', 'rel'],
      td: ['colspan', 'rowspan'],
      th: ['colspan', 'rowspan'],
    },
    allowedSchemes: ['http', 'https'],
    transformTags: {
      h1: 'h2',
      h5: 'h4',
      h6: 'h4',
      b: 'strong',
      i: 'em',
      section: 'div',
      article: 'div',
      a(_, { href }): sanitizeHtml.Tag {
        const url = href?.startsWith('#') ? null : resolveUrl(href, base);
        if (!url) return { tagName: 'span', attribs: {} };
        return { tagName: 'a', attribs: { href: url, target: '_blank', rel: 'noopener noreferrer' } };
      },
    },
  });
}
