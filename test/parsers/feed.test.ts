import { describe, expect, test } from 'vitest';
import { parseFeed } from '../../src-main/parsers/feed/index.ts';
import { expectFuzzPasses } from '../support/fuzz.ts';

const parseBody = (body, known?, contentType = null) =>
  parseFeed({ bytes: Buffer.from(body), url: 'https://news.test/feed', contentType, timeZone: 'UTC' }, known);
const createRss = (items) =>
  `<rss version="2.0"><channel><title>Echo</title><ttl>30</ttl>${items}</channel></rss>`;
const parseItem = (inner) => parseBody(createRss(`<item>${inner}</item>`)).items[0];
const getTitles = (feed) => feed.items.map(({ title }) => title);

const RSS = createRss(`<link>/</link><language>de-DE</language><image><title>Logo</title></image>
  <item><title>Bridge shut</title><link>/a?x=1&copy=2</link><guid isPermaLink="false">7</guid>
  <pubDate>Sat, 05 Oct 2024 14:30:00 CEST</pubDate><author>desk@news.test (Ana Ruiz)</author>
  <description><![CDATA[<p>One &amp; two</p><p>Three</p>]]></description>
  <enclosure url="/a.jpg" type="image/jpeg"/></item><item><title>Second</title></item>`);
const ATOM = `<a:feed xmlns:a="http://www.w3.org/2005/Atom" xmlns:m="http://search.yahoo.com/mrss/" xml:base="https://blog.test/x/">
  <a:title>Blog</a:title><a:author><a:name>Jo</a:name></a:author><a:entry xml:base="2024/"><a:title type="text">The &lt;b&gt;old&lt;/b&gt; tag</a:title>
  <a:source><a:title>Other</a:title></a:source><a:link rel="edit" href="edit"/><a:link href="one"/>
  <a:updated>2024-10-05T14:30:00Z</a:updated><m:group><m:thumbnail url="t.png"/></m:group>
  <a:content type="xhtml"><div><p>1 &lt;i&gt; 2</p></div></a:content></a:entry></a:feed>`;
const JSON_FEED = JSON.stringify({
  version: 'https://jsonfeed.org/version/1.1',
  items: [
    { id: 1, url: '/j', title: 'A <b>', content_html: '<img src="p.jpg">Hi', authors: [{ name: 'Jo' }] },
    null,
  ],
});

describe('formats', () => {
  test('RSS 2.0', () => {
    const feed = parseBody(RSS);
    expect(feed).toMatchObject({
      title: 'Echo',
      siteUrl: 'https://news.test/',
      language: 'de-DE',
      ttlMs: 1_800_000,
    });
    expect(feed.items[0]).toMatchObject({
      guid: '7',
      url: 'https://news.test/a?x=1&copy=2',
      title: 'Bridge shut',
      published: Date.UTC(2024, 9, 5, 12, 30),
      summary: 'One & two\n\nThree',
      image: 'https://news.test/a.jpg',
      author: 'Ana Ruiz',
    });
  });

  test('RSS 1.0', () => {
    const feed =
      parseBody(`<rdf:RDF xmlns="http://purl.org/rss/1.0/" xmlns:d="http://purl.org/dc/elements/1.1/">
      <channel><title>Old</title></channel>
      <item rdf:about="https://news.test/1"><d:title>One</d:title><d:date>2024-10-05</d:date></item></rdf:RDF>`);
    expect(feed.items).toMatchObject([
      { url: 'https://news.test/1', title: 'One', published: Date.UTC(2024, 9, 5) },
    ]);
  });

  test('Atom under a prefix, with xml:base', () => {
    expect(parseBody(ATOM).items).toMatchObject([
      {
        url: 'https://blog.test/x/2024/one',
        title: 'The <b>old</b> tag',
        published: Date.UTC(2024, 9, 5, 14, 30),
        summary: '1 <i> 2',
        author: 'Jo',
        image: 'https://blog.test/x/2024/t.png',
      },
    ]);
  });

  test('JSON Feed', () => {
    expect(parseBody(JSON_FEED).items).toMatchObject([
      {
        guid: '1',
        url: 'https://news.test/j',
        title: 'A <b>',
        image: 'https://news.test/p.jpg',
        author: 'Jo',
      },
    ]);
  });

  test('legacy encodings, declared in the file or by the server', () => {
    const createLatin1Feed = (prolog) =>
      Buffer.from(prolog + createRss('<item><title>C\x9cur \xe9</title></item>'), 'latin1');
    expect(getTitles(parseBody(createLatin1Feed('<?xml version="1.0" encoding="ISO-8859-1"?>')))).toEqual([
      'Cœur é',
    ]);
    expect(
      getTitles(parseBody(createLatin1Feed('\r\n <?xml version="1.0" encoding="ISO-8859-1"?>'))),
    ).toEqual(['Cœur é']);
    expect(getTitles(parseBody(createLatin1Feed(''), undefined, 'text/xml; charset=windows-1252'))).toEqual([
      'Cœur é',
    ]);
  });
});

describe('malformed feeds', () => {
  test.each([
    ['B&B < 5% &ouml;', 'B&B < 5% ö'],
    ['The &lt;dialog&gt; element', 'The <dialog> element'],
    ['<![CDATA[<b>Bold</b> &amp; more]]>', 'Bold & more'],
    ['It&amp;#8217;s here', 'It’s here'],
  ])('the title %s', (input, title) => expect(parseItem(`<title>${input}</title>`).title).toBe(title));

  test('unescaped and unclosed markup does not affect other fields or entries', () => {
    const feed = parseBody(
      `<br /><b>Warning</b>: headers sent${createRss(`
      <item><description><p>One<br>two</description><enclosure url="/a.png"><title>A</title></item>
      <item><title>B</title><description>Never closed</item>
      <item><title>C</title><item><title>D</title></item>`)}`,
    );
    expect(getTitles(feed)).toEqual(['A', 'B', 'C', 'D']);
    expect(feed.items[0]).toMatchObject({ summary: 'One\ntwo', image: 'https://news.test/a.png' });
    expect(feed.items[1].summary).toBe('Never closed');
  });

  test('a permalink guid is the fallback for a missing link', () => {
    expect(parseItem('<guid>https://news.test/1</guid>').url).toBe('https://news.test/1');
    expect(parseItem('<guid isPermaLink="false">https://news.test/1</guid>').url).toBeNull();
    expect(parseItem('<guid>1234</guid><link>javascript:void(0)</link>').url).toBeNull();
  });

  test('the content is the fallback for an empty description, and is truncated', () => {
    const { summary } = parseItem(
      `<description> </description><content:encoded>${'word '.repeat(5000)}</content:encoded>`,
    );
    expect(summary).toMatch(/^word .{9900,9994}…$/);
  });

  test('tracking pixels and audio enclosures are not used as images', () => {
    const { image } = parseItem(`<enclosure url="/a.mp3" type="audio/mpeg"/><description><![CDATA[
      <img src="/a.gif" width="1" height="1"><img src="/pixel.gif?id=1"><img src="/photo.jpg" width="100%">]]></description>`);
    expect(image).toBe('https://news.test/photo.jpg');
  });

  test('entities that a file defines are never expanded', () => {
    const feed = parseBody(
      `<!DOCTYPE rss [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]>${createRss('<item><title>&b;</title></item>')}`,
    );
    expect(getTitles(feed)).toEqual(['&b;']);
  });

  test('a truncated file yields its complete entries', () => {
    const feed = parseBody(RSS.slice(0, RSS.indexOf('Second')));
    expect([getTitles(feed), feed.cutOff]).toEqual([['Bridge shut'], true]);
  });
});

test.each([RSS, ATOM, JSON_FEED, createRss('<item><title><![CDATA[</item>]]></title></item>')])(
  'known entries are only counted (%#)',
  (body) => {
    const [first, ...rest] = parseBody(body).items;
    expect(parseBody(body, new Set([first.fingerprint]))).toMatchObject({
      items: rest,
      unchanged: [first.fingerprint],
    });
  },
);

test.each([
  ['feedEmpty', ' \n'],
  ['notAFeed', '<!doctype html><html><body><feed></feed></body></html>'],
  ['notAFeed', '{"error":"no"}'],
  ['feedBrokenJson', JSON_FEED.slice(0, -9)],
  ['feedTooDeep', createRss('<a>'.repeat(101))],
  ['feedTooDeep', `{"version":"1","items":[${'['.repeat(5000)}${']'.repeat(5000)}]}`],
  ['feedTooManyEntries', createRss('<item></item>'.repeat(20_001))],
  ['feedTooComplex', createRss('<a/>'.repeat(500_001))],
])('refuses with %s (%#)', (code, body) => expect(() => parseBody(body)).toThrow(code));

test('fuzzed input yields a feed or a ProblemError', () =>
  expectFuzzPasses(
    [RSS, ATOM, JSON_FEED],
    (bytes) => parseBody(bytes).items.every(({ url }) => url === null || url.startsWith('http')),
    2000,
  ));

test('a URL is dropped if it is too long after resolution, or if its host is too long', () => {
  const nested = `<a xml:base="${'a'.repeat(3000)}/"><item><link>${'b'.repeat(3000)}</link></item></a>`;
  const dotted = `<item><link>https://${'a.'.repeat(200)}test/</link></item>`;
  expect(parseBody(createRss(nested + dotted)).items.map(({ url }) => url)).toEqual([null, null]);
});
