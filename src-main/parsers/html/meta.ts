import type { ParserInput } from '../model/feed.ts';
import { MEGABYTE } from '../../shared/units.ts';
import { resolveUrl } from '../resolve-url.ts';
import { decodeText } from '../decode.ts';
import { parseAttributes, findNextTag } from '../markup.ts';

/**
 * Byte lengths to scan, in order. Most pages declare their image in the first 32 KiB; some only in the body, after long
 * scripts.
 */
const IMAGE_SCAN_LENGTHS = [32 * 1024, MEGABYTE];
const IMAGE_META_NAMES = [
  'og:image',
  'og:image:secure_url',
  'og:image:url',
  'twitter:image',
  'twitter:image:src',
];

export type MetaTag = [name: string, content: string];

/** Yields each `<meta>` tag with its name in lower case, and the `href` of `<base>` under the name `<base>`. */
export function* iterateMetaTags(html: string): Generator<MetaTag> {
  const tagPattern = /<(?:meta|base)\s|<!--[^]*?(?:-->|$)|<script\b[^]*?(?:<\/script|$)/gi;
  for (let match; (match = tagPattern.exec(html));) {
    if (!/^<[mb]/i.test(match[0])) continue;
    const tag = findNextTag(html, match.index);
    if (!tag) return;
    tagPattern.lastIndex = Math.max(tag.start, tagPattern.lastIndex);
    if (tag.start !== match.index) continue;
    const attributes = parseAttributes(tag);
    const content = attributes.get(tag.name === 'base' ? 'href' : 'content')?.trim();
    if (!content) continue;
    if (tag.name === 'base') yield ['<base>', content];
    for (const key of ['property', 'name', 'itemprop']) {
      const name = attributes.get(key);
      if (name) yield [name.trim().toLowerCase(), content];
    }
  }
}

function selectBestImage(
  tags: Iterable<MetaTag>,
  url: string | null,
): { image: string | null; rank: number } {
  let best = { image: null as string | null, rank: IMAGE_META_NAMES.length };
  let base = url;
  for (const [name, content] of tags) {
    if (name === '<base>') base = resolveUrl(content, url) ?? base;
    const rank = IMAGE_META_NAMES.indexOf(name);
    const image = rank >= 0 && rank < best.rank && resolveUrl(content, base);
    if (image) best = { image, rank };
    if (best.rank === 0) break;
  }
  return best;
}

export function findMetaImage(tags: Iterable<MetaTag>, url: string | null): string | null {
  return selectBestImage(tags, url).image;
}

/** Returns the page's preview image URL: `og:image`, else the Twitter card image, else null. */
export function parsePageImage(input: ParserInput): string | null {
  let image: string | null = null;
  for (const length of IMAGE_SCAN_LENGTHS) {
    const html = decodeText({ ...input, bytes: input.bytes.subarray(0, length) }, 'html');
    const best = selectBestImage(iterateMetaTags(html), input.url);
    image = best.image;
    if (best.rank === 0 || input.bytes.length <= length) break;
  }
  return image;
}
