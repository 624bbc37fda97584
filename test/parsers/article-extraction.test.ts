import { describe, expect, it } from 'vitest';
import type { Article } from '../../src-main/parsers/model/page.ts';
import { parseArticle } from '../../src-main/parsers/html/article.ts';

const TITLE = 'Old bridge to close for repairs';
const LEAD = 'Drivers face six weeks of detours this spring, and shopkeepers fear for their Easter trade.';
const createParagraph = (index: number): string =>
  `In part ${index} of the works, the council said, crews will lift the deck, replace the bearings, and paint the rails.`;
const BODY = [1, 2, 3, 4, 5, 6].map(createParagraph);
const toHtml = (paragraphs: string[]): string => paragraphs.map((text) => `<p>${text}</p>`).join('');
const wrapDeeply = (html: string, className: string): string =>
  `<div class="grid"><div class="cell"><div class="inner"><div class="${className}">${html}</div></div></div><div></div></div>`;
const toJsonLd = (value: unknown): string =>
  `<script type="application/ld+json">${JSON.stringify(value)}</script>`;

function parsePage(body: string, head = ''): Article {
  const bytes = Buffer.from(`<html><head><title>${TITLE}</title>${head}</head><body>${body}</body></html>`);
  return parseArticle({ bytes, url: 'https://paper.example/news/1', contentType: null, timeZone: 'UTC' });
}
const createArticle = (content: string): string => `<article><h1>${TITLE}</h1>${content}</article>`;
const getParagraphs = (body: string): string[] | undefined => parsePage(body).text?.split('\n\n');

describe('body', () => {
  it.each([
    [`<span class="date">19.10.2019, 15:30 Uhr</span><span>${LEAD}</span>`, LEAD],
    [`<time>Monday</time> was the deadline. ${LEAD}`, `Monday was the deadline. ${LEAD}`],
  ])('removes a leading timestamp only if it is outside the sentence: %s', (html, expected) => {
    expect(getParagraphs(createArticle(toHtml([html, ...BODY])))).toEqual([expected, ...BODY]);
  });

  it('includes an opening paragraph in its own block', () => {
    const content = `<div class="header-extra">${LEAD}</div>${wrapDeeply(toHtml(BODY), 'copy')}`;
    expect(getParagraphs(createArticle(content))).toEqual([LEAD, ...BODY]);
  });

  it.each([1, 5])('joins two containers that split after paragraph %i', (index) => {
    const parts = [BODY.slice(0, index), BODY.slice(index)].map((part) => wrapDeeply(toHtml(part), 'copy'));
    expect(getParagraphs(createArticle(parts.join('<div>Advertisement</div>')))).toEqual(BODY);
  });

  it('excludes the next article on the page', () => {
    const next = `<article>${wrapDeeply(toHtml([LEAD]), 'copy')}</article>`;
    expect(getParagraphs(createArticle(wrapDeeply(toHtml(BODY), 'copy')) + next)).toEqual(BODY);
  });

  it('excludes a sidebar block with the class name of the body', () => {
    const body = `<div class="left"><h1>${TITLE}</h1>${wrapDeeply(toHtml(BODY), 'copy')}</div>`;
    expect(getParagraphs(`${body}<div class="right">${wrapDeeply(toHtml([LEAD]), 'copy')}</div>`)).toEqual(
      BODY,
    );
  });

  it('excludes the teasers after one that repeats the opening', () => {
    const teasers = [createParagraph(1), LEAD].map((text) => wrapDeeply(toHtml([text]), 'preview')).join('');
    expect(getParagraphs(`${createArticle(wrapDeeply(toHtml(BODY), 'copy'))}<div>${teasers}</div>`)).toEqual(
      BODY,
    );
  });

  it('prefers a short article to a long unmarked menu', () => {
    const menu = toHtml(
      Array.from({ length: 12 }, () => 'News, Sport, Culture, Business, Travel, Weather, Jobs'),
    );
    const page = `${wrapDeeply(createArticle(toHtml([LEAD])), 'left')}${wrapDeeply(menu, 'content')}`;
    expect(getParagraphs(page)).toEqual([LEAD]);
  });

  const insertInBody = (html: string): string =>
    createArticle(toHtml(BODY.slice(0, 3)) + html + toHtml(BODY.slice(3)));

  it.each([
    '<p>© Harbour Pictures</p>',
    '<p>Photo by Ann Example</p>',
    '<p>Die Brücke im Winter. Foto: Stadtarchiv</p>',
    '<p>The bridge at dawn (AP Photo/Ann Example)</p>',
    '<div class="article-image"><p>The bridge in 1950, seen from the mill.</p></div>',
    '<div><a href="/a.jpg"><img src="a.jpg"></a><p>Ann Example for The Paper</p></div>',
    '<p>Published 20 November 2026, 07:50 GMT</p>',
    '<p>More from our city desk: <a href="/x">Market moves</a></p>',
    '<p>Mehr aus der Region: <a href="/x">Markt zieht um</a></p>',
    '<h3>Elsewhere in town</h3><ul><li><a href="/x">Market moves to the harbour</a></li></ul>',
  ])('excludes %s', (html) => {
    expect(getParagraphs(insertInBody(html))).toEqual(BODY);
  });

  it.each([
    '<p>Más de un centenar de <a href="/x">vecinos</a> protestaron, y dijeron:</p>',
    '<h2>Mehr Geld zum Leben</h2>',
    '<p>Updated 9 January: meeting cancelled</p>',
    '<p>Copyright law does not cover the plans, the council said.</p>',
    '<div><img src="a.jpg"><p>The ferry will run every ten minutes.</p></div>',
  ])('keeps %s', (html) => {
    expect(getParagraphs(insertInBody(html))).toContain(html.replace(/<[^>]+>/g, ''));
  });

  it('excludes a heading with nothing after it', () => {
    expect(getParagraphs(createArticle(`${toHtml(BODY)}<h3>More from The Paper</h3>`))).toEqual(BODY);
  });
});

describe('publication date', () => {
  const OTHER_TIME = '<time datetime="2026-08-22T14:00:00Z">22 August</time>';
  const OWN_TIME = '<time datetime="2026-03-04T08:15:00Z">4 March</time>';

  it.each([
    `<aside>${OTHER_TIME}</aside>`,
    `<div>${OTHER_TIME}</div>`,
    toJsonLd({
      '@type': 'ItemList',
      itemListElement: [{ item: { '@type': 'Article', datePublished: '2026-08-22' } }],
    }),
    '<meta property="article:published_time" content="1970-01-01T00:00:00Z">',
  ])('ignores %s', (html) => {
    expect(parsePage(html + createArticle(OWN_TIME + toHtml(BODY))).published).toBe(
      Date.parse('2026-03-04T08:15:00Z'),
    );
  });

  it('is null if only a teaser has one', () => {
    const teaser = `<div><h3><a href="/x">Market moves to the harbour</a></h3>${OTHER_TIME}</div>`;
    expect(parsePage(createArticle(toHtml(BODY) + teaser)).published).toBeNull();
  });
});

describe('paywalled teasers', () => {
  const stories = [1, 2, 3].map((index) => ({
    '@type': 'NewsArticle',
    headline: `Subscriber story number ${index}`,
    isAccessibleForFree: false,
  }));
  const createCards = (badge: string): string =>
    stories
      .map(({ headline }) => `<div itemscope><h2><a href="/x">${headline}</a></h2>${badge}</div>`)
      .join('');

  it.each([
    ['an ItemList', toJsonLd({ '@type': 'ItemList', itemListElement: stories.map((item) => ({ item })) })],
    ['hasPart', toJsonLd({ '@type': 'CollectionPage', hasPart: stories })],
    ['top-level nodes', toJsonLd(stories)],
    ['microdata', createCards('<meta itemprop="isAccessibleForFree" content="false">')],
    ['class names', createCards('<span class="paywall">Plus</span>')],
  ])('in %s do not make the page paywalled', (_, html) => {
    expect(parsePage(`<h1>The Paper</h1><p>${LEAD}</p>${html}`)).toMatchObject({
      paywalled: false,
      title: TITLE,
    });
  });

  it.each([
    [[{ ...stories[0], headline: TITLE }, ...stories]],
    [{ '@type': 'WebPage', mainEntity: stories[0] }],
    [{ '@type': 'WebPage', hasPart: { '@type': 'WebPageElement', isAccessibleForFree: false } }],
  ])('do not hide the page’s own flag (%#)', (value) => {
    expect(parsePage(createArticle(toHtml(BODY)), toJsonLd(value)).paywalled).toBe(true);
  });
});
