import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { discoverFeeds } from '../../src-main/parsers/html/feed-discovery.ts';
import { detectInputKind } from '../../src-main/parsers/kind.ts';

const createInput = (body) => ({
  bytes: Buffer.from(body),
  url: 'https://news.test/a/',
  contentType: 'text/html',
  timeZone: 'UTC',
});

test.each([
  ['feed', '<b>Notice</b>\n<?xml version="1.0"?><!-- <html> --><rss>'],
  ['feed', '<rdf:RDF><channel>'],
  ['feed', '\ufeff{"version":"https://jsonfeed.org/version/1"'],
  ['sitemap', gzipSync('<s:urlset>')],
  ['sitemap', 'https://news.test/1\r\nhttps://news.test/2'],
  ['sitemap-index', '<sitemapindex>'],
  ['calendar', '\nbegin:vcalendar\n'],
  ['pdf', '%PDF-1.7'],
  ['page', '<!DOCTYPE html><title>BEGIN:VCALENDAR</title>'],
  ['page', '<div itemscope>'],
  [null, '<opml><head><title>'],
  [null, 'Not found'],
  [null, [0x1f, 0x8b, 1, 2, 3]],
])('%s (%#)', (kind, body) => expect(detectInputKind(createInput(body))).toBe(kind));

test("discovers each of a page's feeds once", () => {
  const page = `<base href="/b/"><link rel=alternate type=application/rss+xml href=feed title="News &amp; views">
    <LINK REL="alternate" TYPE="application/rss+xml" HREF="/b/feed"><link rel="alternate" hreflang="fr" href="/fr">
    <link rel="alternate" type="application/json" href="/wp-json"><link rel="alternate" type="application/atom+xml" href="/atom">`;
  expect(discoverFeeds(createInput(page))).toEqual([
    { url: 'https://news.test/b/feed', title: 'News & views' },
    { url: 'https://news.test/atom', title: null },
  ]);
});
