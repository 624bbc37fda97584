import { describe, expect, it } from 'vitest';
import { parseArticle } from '../../src-main/parsers/html/article.ts';
import { parsePageImage } from '../../src-main/parsers/html/meta.ts';
import { isStorageForbidden } from '../../src-main/parsers/html/robots-tags.ts';
import { expectFuzzPasses } from '../support/fuzz.ts';

const createInput = (html) => ({
  bytes: Buffer.from(html),
  url: 'https://paper.example/news/bridge',
  contentType: null,
  timeZone: 'Europe/Berlin',
});
const FIRST_PARAGRAPH =
  'The old bridge will close for six weeks from Monday, the council said, as its bearings have rusted through.';
const LAST_PARAGRAPH =
  'Buses will run along the ring road until the work is done, and a ferry will carry cyclists at no charge.';
const createPage = (head, inside = '', outside = '') =>
  `<html lang="en-GB"><head><title>Old bridge to close for repairs | The Paper</title>${head}</head><body>${outside}
   <article><h1>Old bridge to close for repairs</h1><p>${FIRST_PARAGRAPH}</p>${inside}<p>${LAST_PARAGRAPH}</p></article></body></html>`;
const parseHtml = (html) => parseArticle(createInput(html));
const toJsonLd = (value) => `<script type="application/ld+json">${JSON.stringify(value)}</script>`;

it('takes headline, standfirst, author, date and text', () => {
  const head = `<meta name="description" content="Six weeks of detours.">${toJsonLd({
    '@graph': [
      { '@type': 'NewsArticle', datePublished: '2026-01-05T10:00', author: [{ name: 'City desk' }] },
    ],
  })}`;
  expect(parseHtml(createPage(head))).toMatchObject({
    title: 'Old bridge to close for repairs',
    standfirst: 'Six weeks of detours.',
    author: 'City desk',
    published: Date.parse('2026-01-05T09:00:00Z'),
    language: 'en',
    text: `${FIRST_PARAGRAPH}\n\n${LAST_PARAGRAPH}`,
    barrier: null,
  });
});

it.each([
  '<p>Lesen Sie auch: <a href="/x">Neuer Radweg eröffnet</a></p>',
  '<p><strong>À lire aussi : le marché déménage</strong></p>',
  '<p>TE PUEDE INTERESAR: <a href="/x">Cierran el mercado</a> del centro</p>',
  '<figure><img src="a.jpg"><span>The bridge in 1950, seen from the mill</span></figure>',
  '<div><h3><a href="/x">Market moves to the harbour</a></h3><p>Traders are not pleased, and say so.</p></div>',
  '<div class="newsletterBox"><p>Every morning, all that matters, straight to your inbox.</p></div>',
  '<p>Sign up for our daily newsletter.</p>',
  '<p style="display: none">Text that the publisher does not show to visitors.</p>',
])('leaves out %s', (boilerplate) => {
  expect(parseHtml(createPage('', boilerplate)).text).toBe(`${FIRST_PARAGRAPH}\n\n${LAST_PARAGRAPH}`);
});

it('keeps a sentence that only starts like a related-link label', () => {
  expect(
    parseHtml(createPage('', '<p>More than 40 <a href="/x">shops</a> are affected.</p>')).text,
  ).toContain('40 shops');
});

it('prefers a short notice to a long cookie banner', () => {
  const banner = `<div id="cookieBanner">${`<p>${'We use cookies, and so do our partners, for many ends. '.repeat(4)}</p>`.repeat(4)}<button>Accept all</button></div>`;
  expect(parseHtml(createPage('', '', banner)).text).toBe(`${FIRST_PARAGRAPH}\n\n${LAST_PARAGRAPH}`);
});

it('removes all markup that could run scripts or load resources', () => {
  const { html } = parseHtml(
    createPage(
      '',
      `<p onclick="go()" style="color:red">Plans &lt;b&gt; are <a href="javascript:go()">here</a> and <a href="../plans">there</a>,
       for all who wish to see them.<img src="x" onerror="go()"><iframe src="/x"></iframe><script>go()</script></p>`,
    ),
  );
  expect(html).not.toMatch(/go\(\)|<img|<iframe|style=|<b>/);
  expect(html).toContain('<a href="https://paper.example/plans" target="_blank" rel="noopener noreferrer">');
});

describe('access restrictions', () => {
  it.each([
    [toJsonLd({ '@type': 'NewsArticle', isAccessibleForFree: 'False' }), ''],
    ['<meta property="article:content_tier" content="locked">', ''],
    ['', '<div>Cet article est réservé aux abonnés.</div>'],
    ['', '<div class="paywall"><a href="/offers">Offers</a></div>'],
    ['', '<p>Subscribe to continue reading.</p>'],
    ['', `<div class="premium-content" hidden>${FIRST_PARAGRAPH}${LAST_PARAGRAPH}</div>`],
    ['', `<div class="text-blurred">${`<p>${FIRST_PARAGRAPH}</p>`.repeat(10)}</div>`],
    [
      '',
      `<p>Jetzt weiterlesen mit dem Abo</p><div class="paywall">${`<p>${FIRST_PARAGRAPH}</p>`.repeat(10)}</div>`,
    ],
  ])('suppress the text behind paywall %#', (head, inside) => {
    expect(parseHtml(createPage(head, inside))).toMatchObject({ paywalled: true, text: null, html: null });
  });

  it('are not detected for a paid event, or for a subscription offer below a complete story', () => {
    expect(parseHtml(createPage(toJsonLd({ '@type': 'Event', isAccessibleForFree: false }))).paywalled).toBe(
      false,
    );
    const fullText = `<p>${FIRST_PARAGRAPH}</p>`.repeat(10);
    expect(
      parseHtml(createPage('', `${fullText}<div class="paywall">Already a subscriber?</div>`)).paywalled,
    ).toBe(false);
  });

  it('are not detected in the site header, or on another story’s teaser', () => {
    const card =
      '<div><h3><a href="/x">Le marché déménage au port</a></h3>Cet article est réservé aux abonnés</div>';
    expect(
      parseHtml(createPage('', card, '<div><a href="/login">Déjà abonné ? Connectez-vous</a></div>')).barrier,
    ).toBeNull();
  });

  it('include a consent page', () => {
    const html = `<title>Willkommen</title><main><h1>Bevor Sie weiterlesen</h1><p>Wir und unsere Partner nutzen Cookies und
      Tracking, um Werbung auszuspielen. Ihre Einwilligung können Sie jederzeit widerrufen, mehr dazu im Datenschutz.</p>
      <button>Alle akzeptieren</button></main>`;
    expect(parseHtml(html)).toMatchObject({ barrier: 'consent', paywalled: false, text: null });
  });
});

it.each([
  ['<meta name="ROBOTS" content="index, NOARCHIVE">', true],
  ['<meta name="robots" content="max-snippet:0">', true],
  ['<meta name="copytasterbot" content="nofollow, nosnippet">', true],
  ['<meta name="otherbot" content="nofollow, noindex">', false],
  ['<meta name="robots" content="max-image-preview: none, max-snippet:-1">', false],
])('%s forbids storing the text: %s', (tag, isForbidden) => {
  expect(isStorageForbidden(parseHtml(createPage(tag)).robotsTags, 'CopytasterBot')).toBe(isForbidden);
});

it('finds og:image after the head, but not in a script or comment', () => {
  const decoy = '<meta property="og:image" content="/decoy.jpg">';
  const html = `<meta name="twitter:image" content="/card.jpg"><!-- ${decoy} --><script>'${decoy}${' '.repeat(50_000)}'</script>
    <body><meta content="/a.jpg?w=1&amp;h=2" property="og:image">`;
  expect(parsePageImage(createInput(html))).toBe('https://paper.example/a.jpg?w=1&h=2');
});

it('reads a page that is streamed in hidden parts', () => {
  expect(parseHtml(`<div hidden id="S:1"><p>${FIRST_PARAGRAPH}</p></div>`).text).toBe(FIRST_PARAGRAPH);
});

it('refuses excessive nesting and text length with specific problem codes', () => {
  expect(() => parseHtml('<div>'.repeat(100_000))).toThrow('pageTooDeep');
  expect(() => parseHtml(`<p>${'word '.repeat(300_000)}`)).toThrow('pageTooLong');
  expect(parseHtml(`${'<div>'.repeat(390)}<p>${FIRST_PARAGRAPH}</p>`).text).toBe(FIRST_PARAGRAPH);
});

it('parses fuzzed pages', async () => {
  const html = createPage(
    toJsonLd({ '@type': 'Article', author: [null, 3], headline: {} }),
    '<table><tr><td>1</table>',
  );
  await expectFuzzPasses([html], (bytes) => {
    const { text, barrier } = parseHtml(bytes);
    return (text === null) === (barrier !== null);
  });
});
