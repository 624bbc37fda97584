import { resolveUrl } from '../resolve-url.ts';
import { parseAttributes, getLocalName, iterateTags } from '../markup.ts';
import { getElementText, type Element } from './element.ts';

const MIN_IMAGE_PIXELS = 32;
const IMAGE_FILE = /\.(jpe?g|png|gif|webp|avif)(\?|$)/i;
const OTHER_MEDIA_FILE = /\.(mp[34]|m4[av]|m3u8|ogg|webm|mov|swf|pdf)(\?|$)/i;
/** Matches common URLs of tracking pixels, spacers, emoji and share buttons. */
const IGNORED_IMAGE_URL =
  /\b(1x1|spacer|beacon|emoji|smilies|gravatar|doubleclick|vgwort)\b|\/(pixel|blank|clear|count(er)?|track(er|ing)?|stats?|[bpt])(\.(gif|png|php))?(\?|$)|\/\/(pixel|stats?|track(ing)?)\.|\/~(r|ff)\//i;

const PLACEHOLDER_FILE =
  /\/(lazy[\w-]*placeholder|placeholder|lazy(-?load)?|loading|transparent|gr[ae]y)\.(gif|png|svg)(\?|$)/i;
/** In order of preference. With lazy loading, `src` is a placeholder and a data attribute holds the image URL. */
const SOURCE_ATTRIBUTES = [
  'data-src',
  'data-lazy-src',
  'data-original',
  'data-lazy',
  'data-lazy-srcset',
  'data-srcset',
  'src',
  'srcset',
];

function isBelowMinSize(attributes: Map<string, string>): boolean {
  return ['width', 'height'].some((dimension) => {
    const size = attributes.get(dimension) ?? '';
    return !size.endsWith('%') && Number.parseInt(size) < MIN_IMAGE_PIXELS;
  });
}

/**
 * Returns the URL of the first `<img>` in `html` that is not hidden, too small, a placeholder or matched by
 * `IGNORED_IMAGE_URL`.
 */
export function findFirstImage(html: string, base: string | null): string | null {
  if (!/<(\w+:)?img\s/i.test(html)) return null;
  for (const tag of iterateTags(html)) {
    if (getLocalName(tag.name) !== 'img') continue;
    const attributes = parseAttributes(tag);
    const isHidden = /display:\s*none|(^|[;\s])(width|height):\s*[01]px/i.test(attributes.get('style') ?? '');
    if (isHidden || isBelowMinSize(attributes) || /emoji|smiley|avatar/.test(attributes.get('class') ?? ''))
      continue;
    for (const name of SOURCE_ATTRIBUTES) {
      const value = attributes.get(name)?.trim();
      const reference = name.endsWith('srcset') ? value?.split(/,?\s/, 1)[0] : value;
      const url = resolveUrl(reference, base);
      if (url && !IGNORED_IMAGE_URL.test(url) && !PLACEHOLDER_FILE.test(url)) return url;
    }
  }
  return null;
}

function getImageReference(element: Element): string | undefined {
  const { name } = element;
  if (!/^(media:(thumbnail|content)|enclosure|link|(itunes:)?image)$/.test(name)) return undefined;
  if (name === 'link' && !element.attributes.includes('enclosure')) return undefined;
  const attributes = parseAttributes(element);
  if (isBelowMinSize(attributes)) return undefined;
  const reference =
    attributes.get('url') ??
    attributes.get('href') ??
    attributes.get('rdf:resource') ??
    getElementText(element.children.find((childElement) => childElement.name === 'url') ?? element);
  if (name === 'media:thumbnail' || name.endsWith('image'))
    return reference.includes('<') ? undefined : reference;
  const type = attributes.get('medium') || attributes.get('type');
  if (/^image/i.test(type ?? '') || IMAGE_FILE.test(reference)) return reference;
  return name === 'media:content' && !type && !OTHER_MEDIA_FILE.test(reference) ? reference : undefined;
}

/** Returns the URL of the first image that `parent` declares through Media RSS, an enclosure or an image element. */
export function findDeclaredImage(parent: Element): string | null {
  for (const element of parent.children) {
    const ownUrl = resolveUrl(getImageReference(element), element.scope.base);
    // WordPress also lists the author's avatar as media.
    const url =
      ownUrl && !ownUrl.includes('/avatar/')
        ? ownUrl
        : element.name.startsWith('media:') && findDeclaredImage(element);
    if (url) return url;
  }
  return null;
}
