import { describe, expect, it } from 'vitest';
import { parseRobots } from '../../src-main/parsers/robots.ts';
import { expectFuzzPasses } from '../support/fuzz.ts';

const isPathAllowed = (text, path, token = 'CopytasterBot') =>
  parseRobots(text).isAllowed(`https://paper.example${path}`, token);

describe('groups', () => {
  it.each(['Crawl-delay: 2', 'Sitemap: /s.xml', 'Noindex: /x', ''])('are not split by "%s"', (line) => {
    expect(isPathAllowed(`User-agent: CopytasterBot\n${line}\nUser-agent: Other\nDisallow: /`, '/a')).toBe(
      false,
    );
  });

  it('give an empty last group precedence over *', () => {
    expect(isPathAllowed('User-agent: *\nDisallow: /\nUser-agent: CopytasterBot', '/a')).toBe(true);
  });

  it('are merged when they name one token', () => {
    const text = 'User-agent: a\nDisallow: /1\nUser-agent: b\nDisallow: /2\nUser-agent: A\nDisallow: /3';
    expect(['/1', '/2', '/3'].map((path) => isPathAllowed(text, path, 'a'))).toEqual([false, true, false]);
  });

  it.each(['CopytasterBot*', 'copytasterbot/2.0', 'CopytasterBot (+https://desk.example)'])(
    'match the bot token as %s, and not the interactive token',
    (agent) => {
      const robots = parseRobots(`User-agent: ${agent}\nDisallow: /`);
      expect([robots.hasGroup('CopytasterBot'), robots.hasGroup('Copytaster')]).toEqual([true, false]);
      expect(robots.isAllowed('https://paper.example/a', 'CopytasterBot')).toBe(false);
      expect(robots.isAllowed('https://paper.example/a', 'Copytaster')).toBe(true);
    },
  );

  it('survive a byte order mark, misspellings and a missing colon', () => {
    expect(isPathAllowed('\uFEFFuseragent: *\rDissalow /a # private', '/a')).toBe(false);
  });
});

describe('rules', () => {
  it.each([
    ['/a[1]|^{b}', '/a%5B1%5D%7C%5E%7Bb%7D', false],
    ['/%7Eanna', '/~anna', false],
    ['/bücher', '/b%c3%bccher', false],
    ['/a%2Fb', '/a/b', true],
    ['/a-%2A', '/a-*', false],
    ['/a-%2A', '/a-b', true],
    ['/a$b', '/a$b', false],
    ['/*?', '/a?', false],
    ['/*?', '/a', true],
    ['*.pdf$', '/a.pdf', false],
    ['/*.pdf$', '/a.pdf?x', true],
    ["/*?q=l'eau", "/a?q=l'eau", false],
    ['/', '/robots.txt', true],
  ])('Disallow: %s, for the path %s, allows: %s', (pattern, path, allowed) => {
    expect(isPathAllowed(`User-agent: *\nDisallow: ${pattern}`, path)).toBe(allowed);
  });

  it('prefer the longest match, and Allow on a tie', () => {
    const text = 'User-agent: *\nDisallow: /a\nAllow: /a/b\nDisallow: /c\nAllow: /c';
    expect(['/a/x', '/a/b', '/c'].map((path) => isPathAllowed(text, path))).toEqual([false, true, true]);
  });

  it('disallow a URL that is too expensive to match', () => {
    const slow = `User-agent: *\n${`Allow: /${'*a'.repeat(200)}\n`.repeat(1000)}`;
    expect(isPathAllowed(slow, `/${'a'.repeat(4000)}`)).toBe(false);
    expect(isPathAllowed(slow, '/b')).toBe(true);
  });
});

it('gives each agent its own Crawl-delay, and ignores invalid values', () => {
  const robots = parseRobots(
    'User-agent: a\nCrawl-delay: 2.5\nUser-agent: b\nDisallow:\nUser-agent: *\nCrawl-delay: -3\nSitemap: /s.xml',
  );
  expect(['a', 'b', 'c'].map((token) => robots.getCrawlDelayMs(token))).toEqual([2500, null, null]);
  expect(robots.sitemaps).toEqual(['/s.xml']);
});

it('fuzzed lines and queries change neither a later group nor the meaning of line ends', () =>
  expectFuzzPasses(
    ['User-agent: *\nCrawl-delay: 2\nDisallow: /a*%c3$\nAllow: /ä?\nSitemap: /s.xml'],
    (bytes) => {
      const text = `${String(bytes)}\nDisallow: /end\nUser-agent: CopytasterBot\nDisallow: /b\nAllow: /b/open`;
      const suffix = String(bytes.subarray(-30));
      expect(isPathAllowed(text, `/b?${suffix}`)).toBe(false);
      expect(isPathAllowed(text, `/b/open?${suffix}`)).toBe(true);
      return (
        isPathAllowed(text, `/a${suffix}`, 'Other') ===
        isPathAllowed(text.replaceAll('\n', ' # comment\r\n'), `/a${suffix}`, 'Other')
      );
    },
    1000,
  ));
