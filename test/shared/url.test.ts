import { expect, test } from 'vitest';
import { getPageIdentity, parseUrlInput } from '../../src-main/shared/url.ts';
import { getUrlSite } from '../../src-main/shared/site.ts';

test.each([
  [' Example.ORG/Feed#top ', 'https://example.org/Feed'],
  ['<http://example.org/feed>', 'http://example.org/feed'],
  ['example.org:8080/feed', 'https://example.org:8080/feed'],
  ['köln.example/rss', 'https://xn--kln-sna.example/rss'],
  ['feed://example.org/rss', 'http://example.org/rss'],
  ['feed:https://example.org/rss', 'https://example.org/rss'],
  ['webcal://example.org/a.ics', 'https://example.org/a.ics'],
  ['webcal://example.org:8080/a.ics', 'http://example.org:8080/a.ics'],
  ['webcals://example.org:8080/a.ics', 'https://example.org:8080/a.ics'],
])('%s is read as %s', (input, expectedUrl) => {
  expect(parseUrlInput(input)).toBe(expectedUrl);
});

test.each([
  ['', 'notAnAddress'],
  ['gazette', 'notAnAddress'],
  ['the gazette.example', 'notAnAddress'],
  ['ftp://example.org/feed', 'notWebAddress'],
  ['javascript:alert(1)', 'notWebAddress'],
  [`example.org/${'a'.repeat(5000)}`, 'addressTooLong'],
])('invalid URL %# is refused', (input, code) => {
  expect(() => parseUrlInput(input)).toThrow(code);
});

test('a site is a registrable domain, on shared hosting too, or an IP address', () => {
  const hosts = ['www.paper.co.uk', 'one.blogspot.com', 'Paper.Example.', '192.0.2.1:8080', '[2001:db8::1]'];
  expect(hosts.map((host) => getUrlSite(`http://${host}/`))).toEqual([
    'paper.co.uk',
    'one.blogspot.com',
    'paper.example',
    '192.0.2.1',
    '[2001:db8::1]',
  ]);
});

test('page identity ignores tracking parameters, scheme, www and parameter order', () => {
  const urlVariants = [
    'http://www.paper.example/a/?b=2&a=1',
    'https://paper.example/a?utm_source=x&a=1&fbclid=y&b=2#xtor=RSS-1',
  ];
  expect(urlVariants.map(getPageIdentity)).toEqual(Array(2).fill('paper.example/a?a=1&b=2'));
});
