import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { MINUTE } from '../../src-main/shared/units.ts';
import { createTestApp } from '../support/app.ts';
import { renderRss, createEntry } from '../support/feeds.ts';

const feed = renderRss([createEntry('One')]);

test('P12: the latest ETag and Last-Modified values are sent back verbatim', async () => {
  const app = createTestApp();
  const date = 'Sunday, 01-Mar-26 08:00:00 GMT';
  const responses = [
    { body: feed, headers: { etag: 'W/"a b"', 'last-modified': 'Mon, 02 Mar 2026 07:00:00 GMT' } },
    { body: feed, headers: { etag: 'unquoted', 'last-modified': date } },
    { status: 304 },
    { status: 500 },
    { status: 304, headers: { etag: '"c"' } },
    { status: 304 },
  ];
  const site = await app.startPublisher('paper.localhost', { '/feed': () => responses.shift() });
  const id = app.addSource(site.url('/feed'));
  while (responses.length > 0) await app.crawl(20 * MINUTE);

  expect(
    site.requests.map(({ headers }) => [headers['if-none-match'], headers['if-modified-since']]),
  ).toEqual([
    [undefined, undefined],
    ['W/"a b"', 'Mon, 02 Mar 2026 07:00:00 GMT'],
    ['unquoted', date],
    ['unquoted', date],
    ['unquoted', date],
    ['"c"', date],
  ]);
  expect(app.getSource(id)).toMatchObject({ state: 'active', problem: null });
  expect(app.listTitles()).toEqual(['One']);
});

test('P12: the validators of an unparsable response are not stored', async () => {
  const app = createTestApp();
  const site = await app.startPublisher('paper.localhost', {
    '/feed': { body: '<html>Sorry</html>', headers: { etag: '"x"' } },
  });
  app.addSource(site.url('/feed'));
  await app.crawl();
  await app.crawl(20 * MINUTE);
  expect(site.requests.at(-1)?.headers).not.toHaveProperty('if-none-match');
});

test.each([
  ['gzip', gzipSync],
  ['br', brotliCompressSync],
  ['deflate', deflateSync],
  ['deflate', deflateRawSync],
])('P12: compression is accepted (%s)', async (encoding, compress) => {
  const app = createTestApp();
  const site = await app.startPublisher('paper.localhost', {
    '/feed': { body: compress(feed), headers: { 'content-encoding': encoding } },
  });
  app.addSource(site.url('/feed'));
  await app.crawl();
  expect(site.requests[0]?.headers['accept-encoding']).toContain(encoding);
  expect(app.listTitles()).toEqual(['One']);
});

test.each([
  ['max-age=60', '', 10, 'interval'],
  ['public, s-maxage=9000, max-age=1800', '', 30, 'max-age'],
  ['max-age=864000', '', 60, 'max-age'],
  ['no-cache', '<ttl>45</ttl>', 45, 'ttl'],
  ['max-age=900', '<ttl>1440</ttl>', 60, 'ttl'],
])(
  'P12: %s %s gives an interval of %d minutes, also after a 304, and the source reports the reason',
  async (cacheControl, channel, minutes, waitReason) => {
    const app = createTestApp();
    const page = {
      body: renderRss([createEntry('One')], { channel }),
      headers: { 'cache-control': cacheControl, etag: '"1"' },
    };
    const site = await app.startPublisher('paper.localhost', {
      '/feed': ({ headers }) => (headers['if-none-match'] ? { status: 304 } : page),
    });
    const id = app.addSource(site.url('/feed'));
    for (const reads of [1, 2]) {
      await app.crawl(1);
      expect(app.getSource(id)).toMatchObject({ waitReason, nextReadAt: app.clock.now() + minutes * MINUTE });
      await app.crawl(minutes * MINUTE - 1);
      expect(site.requests).toHaveLength(reads);
    }
  },
);
