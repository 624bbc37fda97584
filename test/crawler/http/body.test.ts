import { randomBytes } from 'node:crypto';
import { brotliCompressSync, gzipSync, zstdCompressSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { LOOPBACK_ONLY } from '../../../scripts/demo/loopback.ts';
import { sendRequest, type Exchange, type ExchangeRequest } from '../../../src-main/crawler/http/exchange.ts';
import { createRouteResolver } from '../../../src-main/crawler/http/route.ts';
import { MEGABYTE } from '../../../src-main/shared/units.ts';
import { parseSitemap } from '../../../src-main/parsers/sitemap.ts';
import { createTestApp } from '../../support/app.ts';
import { renderRss, createEntry } from '../../support/feeds.ts';

async function fetchBody(
  body: Buffer,
  encoding: string,
  limits: Partial<ExchangeRequest> = {},
): Promise<Exchange> {
  const app = createTestApp();
  const site = await app.startPublisher('paper.localhost', {
    '/': { body, headers: { 'content-encoding': encoding } },
  });
  const url = new URL(site.url('/'));
  return sendRequest(await createRouteResolver(LOOPBACK_ONLY, app.getAddressGuard)(url), {
    url,
    headers: {},
    maxBytes: MEGABYTE,
    timeoutMs: 20_000,
    truncate: false,
    shouldReadBody: () => true,
    signal: app.signal,
    ...limits,
  });
}

const SEPARATE_LIMITS = { maxWireBytes: MEGABYTE, maxBytes: 3 * MEGABYTE };

test('a body within both limits is returned complete, although it is larger than the wire limit', async () => {
  const result = await fetchBody(gzipSync(Buffer.alloc(3 * MEGABYTE)), 'gzip', SEPARATE_LIMITS);
  expect('reply' in result && result.reply.body?.length).toBe(3 * MEGABYTE);
});

test.each([
  ['tooLarge', 1, randomBytes(MEGABYTE + 1)],
  ['tooLargeDecompressed', 3, Buffer.alloc(3 * MEGABYTE + 1)],
])('with separate limits, %s reports the limit of %i MB', async (code, megabytes, body) => {
  expect(await fetchBody(gzipSync(body), 'gzip', SEPARATE_LIMITS)).toMatchObject({
    failure: { problem: { code, params: { megabytes } } },
  });
});

const TEXT = 'Grüße aus der Redaktion';
const GZIP = gzipSync(TEXT);
const concatBytes = (...parts: (Buffer | string | number[])[]): Buffer =>
  Buffer.concat(parts.map((part) => Buffer.from(part as string)));
/** The same member with the optional header fields FEXTRA, FNAME and FCOMMENT. */
const GZIP_WITH_FIELDS = concatBytes(
  [0x1f, 0x8b, 8, 28],
  GZIP.subarray(4, 10),
  [2, 0, 0, 0],
  'feed.xml\0note\0',
  GZIP.subarray(10),
);

test.each([
  ['a trailing newline', 'gzip', concatBytes(GZIP, '\n')],
  ['a trailing comment', 'gzip', concatBytes(GZIP, '<!-- cached in 0.2 s -->')],
  ['optional header fields and trailing bytes', 'gzip', concatBytes(GZIP_WITH_FIELDS, '\r\n')],
  [
    'two members and trailing bytes',
    'gzip',
    concatBytes(gzipSync('Grüße '), gzipSync('aus der Redaktion'), 'x'),
  ],
  ['zstd', 'zstd', zstdCompressSync(TEXT)],
  ['two codings', 'gzip, br', brotliCompressSync(GZIP)],
  ['identity', 'identity', Buffer.from(TEXT)],
  ['a charset in place of a coding', 'UTF-8', Buffer.from(TEXT)],
])('a body with %s is decoded', async (_, encoding, body) => {
  const result = await fetchBody(body, encoding);
  expect('reply' in result && new TextDecoder().decode(result.reply.body!)).toBe(TEXT);
});

test.each([
  ['a wrong checksum', 'gzip', concatBytes(GZIP.subarray(0, -8), Buffer.alloc(8, 1), '\n'), 'badCompression'],
  ['a truncated second member', 'gzip', concatBytes(GZIP, GZIP.subarray(0, 20)), 'badCompression'],
  ['truncated zstd', 'zstd', zstdCompressSync(TEXT).subarray(0, -3), 'badCompression'],
  ['oversized zstd', 'zstd', zstdCompressSync(Buffer.alloc(2 * MEGABYTE)), 'tooLarge'],
  ['an unknown coding', 'compress', GZIP, 'unknownCompression'],
  ['four codings', 'gzip, gzip, gzip, gzip', GZIP, 'unknownCompression'],
])('a body with %s fails', async (_, encoding, body, code) => {
  expect(await fetchBody(body, encoding)).toMatchObject({ failure: { problem: { code } } });
});

test('a gzip sitemap file with trailing bytes is parsed', () => {
  const bytes = concatBytes(gzipSync('<urlset><url><loc>https://paper.test/a</loc></url></urlset>'), '\n');
  const { items } = parseSitemap({
    bytes,
    url: 'https://paper.test/sitemap.xml.gz',
    contentType: null,
    timeZone: 'UTC',
  });
  expect([...items]).toMatchObject([{ url: 'https://paper.test/a' }]);
});

test.each(['zstd', 'compress'])('a robots.txt encoded as %s never means "no rules"', async (encoding) => {
  const app = createTestApp();
  const site = await app.startPublisher('paper.localhost', {
    '/feed': renderRss([createEntry('One')]),
    '/robots.txt': {
      body: zstdCompressSync('User-agent: *\nDisallow: /'),
      headers: { 'content-encoding': encoding },
    },
  });
  app.addSource(site.url('/feed'), { pages: 'all' });
  await app.crawl();
  expect(site.listPaths()).toEqual(['/feed', '/robots.txt']);
});
