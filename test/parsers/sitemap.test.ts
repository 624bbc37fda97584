import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { parseSitemap } from '../../src-main/parsers/sitemap.ts';
import { expectFuzzPasses } from '../support/fuzz.ts';

function parseContent(content, maxBytes?) {
  const input = {
    bytes: Buffer.from(content),
    url: 'https://paper.example/sitemap.xml',
    contentType: null,
    timeZone: 'UTC',
  };
  const { kind, items } = parseSitemap(input, maxBytes);
  return { kind, items: [...items] };
}

const NEWS = `<?xml version="1.0"?><!-- <url> --><s:urlset><s:url>
  <image:image><image:loc>/a.jpg</image:loc><image:title>A picture</image:title></image:image>
  <s:loc> <![CDATA[https://paper.example/a?x=1&y=2]]> </s:loc><s:lastmod>2026-05-06</s:lastmod>
  <n:news><n:publication><n:name>Paper</n:name></n:publication>
    <n:publication_date>2026-05-04T09:15:00-04:00</n:publication_date><n:title>Fish &amp; chips</n:title></n:news>
  </s:url><s:url><s:loc>/b</s:loc><s:lastmod>2026-05-03</s:lastmod>
    <video:video><video:title>A film</video:title><video:publication_date>2020-01-01</video:publication_date></video:video>
  </s:url><s:url><s:loc>javascript:void(0)</s:loc></s:url></s:urlset>`;

it.each([NEWS, gzipSync(NEWS)])('extracts URL, news title, news date and image', (content) => {
  expect(parseContent(content).items).toMatchObject([
    {
      url: 'https://paper.example/a?x=1&y=2',
      title: 'Fish & chips',
      published: Date.parse('2026-05-04T13:15:00Z'),
      image: 'https://paper.example/a.jpg',
    },
    { url: 'https://paper.example/b', title: null, published: Date.parse('2026-05-03'), image: null },
  ]);
});

it('distinguishes an index from a list of URLs', () => {
  expect(parseContent('<sitemapindex><sitemap><loc>/1.xml</loc></sitemap></sitemapindex>')).toMatchObject({
    kind: 'sitemap-index',
    items: [{ url: 'https://paper.example/1.xml' }],
  });
  expect(
    parseContent('\uFEFFhttps://paper.example/a\r\n\r\nnonsense\r\nhttps://paper.example/b').items,
  ).toHaveLength(2);
  expect(parseContent('<urlset/>')).toEqual({ kind: 'sitemap', items: [] });
});

it.each([
  ['<html><body>Please sign in</body></html>', 'notASitemap'],
  ['<urlset><url><loc>/a</loc></url><url><loc>/', 'sitemapCutOff'],
  [gzipSync(NEWS).subarray(0, 60), 'sitemapCutOff'],
  [gzipSync(' '.repeat(2_000_000)), 'sitemapTooLarge'],
])('reports the problem code of invalid file %#', (content, code) => {
  expect(() => parseContent(content, 1024 * 1024)).toThrow(code);
});

it('yields a value or a ProblemError for fuzzed input', () =>
  expectFuzzPasses(
    [NEWS, gzipSync(NEWS), 'https://paper.example/a\nhttps://paper.example/b'],
    (bytes) => parseContent(bytes).items.length <= 3,
    500,
  ));

it('parses a long file completely, regardless of chunk boundaries', () => {
  const titles = Array.from({ length: 3000 }, (_, index) =>
    `Brücke <${index}> ${'€'.repeat(index % 23)}`.trim(),
  );
  const entries = titles.map(
    (title, index) =>
      `<url><loc>/${index}</loc><!-- </url> --><news:news><news:title><![CDATA[${title}]]></news:title></news:news></url>`,
  );
  expect(parseContent(`<urlset>${entries.join('')}</urlset>`).items.map(({ title }) => title)).toEqual(
    titles,
  );
});
