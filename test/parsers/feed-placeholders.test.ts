import { expect, it } from 'vitest';
import { resolveUrl } from '../../src-main/parsers/resolve-url.ts';
import { parsePublicationDate } from '../../src-main/parsers/dates.ts';
import { findFirstImage } from '../../src-main/parsers/feed/images.ts';

const BASE_URL = 'https://www.paper.example/feeds/all';

it.each([
  ['paper.example/2026/bridge', 'https://paper.example/2026/bridge'],
  ['www.other.example', 'https://www.other.example/'],
  ['other.cl/puente', 'https://other.cl/puente'],
  ['story.html', 'https://www.paper.example/feeds/story.html'],
  ['index.php/news/1', 'https://www.paper.example/feeds/index.php/news/1'],
  ['v1.2/notes', 'https://www.paper.example/feeds/v1.2/notes'],
])('resolves %s to %s', (reference, expected) => {
  expect(resolveUrl(reference, BASE_URL)).toBe(expected);
});

it.each([
  'Thu, 01 Jan 1970 01:00:00 +0100',
  '1969-12-31 19:00',
  '0001-01-01T00:00:00Z',
  '1899-12-30',
  '1900-01-01',
])('treats %s as an unset date', (date) => expect(parsePublicationDate(date, 'Europe/Berlin')).toBeNull());

it('keeps a historical date', () => {
  expect(parsePublicationDate('1969-07-21T02:56:00Z', 'UTC')).toBe(Date.parse('1969-07-21T02:56:00Z'));
});

it.each([
  '<img src="/1x1.gif" data-lazy-src="/a.jpg">',
  '<img src="/blurred.jpg" data-original="/a.jpg">',
  '<img src="data:image/gif;base64,R0" data-srcset="/a.jpg 800w, /b.jpg 400w">',
  '<img src="/lazy_placeholder.gif"><noscript><img src="/a.jpg"></noscript>',
])('finds the lazily loaded image in %s', (html) => {
  expect(findFirstImage(html, BASE_URL)).toBe('https://www.paper.example/a.jpg');
});
