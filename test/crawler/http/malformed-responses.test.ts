import type { ServerResponse } from 'node:http';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { sendRequest } from '../../../src-main/crawler/http/exchange.ts';
import { createRouteResolver } from '../../../src-main/crawler/http/route.ts';
import { LOOPBACK_ONLY } from '../../../scripts/demo/loopback.ts';
import { HOUR, MEGABYTE } from '../../../src-main/shared/units.ts';
import { createTestApp } from '../../support/app.ts';
import { renderRss, createEntry } from '../../support/feeds.ts';
import type { Route } from '../../support/publisher.ts';

const feed = renderRss([createEntry('One')]);

function streamEndlessly(response: ServerResponse) {
  const chunk = Buffer.alloc(MEGABYTE, ' ');
  const writeChunk = () => response.write(chunk);
  response.on('drain', writeChunk);
  writeChunk();
}

const MALFORMED_RESPONSES: [string, Route, string][] = [
  ['a page that is no feed', '<!doctype html><title>Home</title><p>Welcome', 'notAFeed'],
  ['an empty answer', '', 'feedEmpty'],
  ['a wrong address', { status: 404 }, 'pageNotFound'],
  ['a redirect to nowhere', { status: 302 }, 'badRedirect'],
  ['a 304 that nobody asked for', { status: 304 }, 'httpError'],
  [
    'a body shorter than announced',
    (_, response) =>
      void response.writeHead(200, { 'content-length': 9999 }).write(feed, () => response.destroy()),
    'cutOff',
  ],
  ['a dropped connection', (_, response) => void response.destroy(), 'connectionLost'],
  ['something other than HTTP', ({ socket }) => void socket.end('220 mail ready\r\n'), 'notHttp'],
  [
    'a huge announced length',
    (_, response) => void response.writeHead(200, { 'content-length': 11 * MEGABYTE }).write('<rss>'),
    'tooLarge',
  ],
  ['an endless stream', (_, response) => streamEndlessly(response), 'tooLarge'],
  [
    'a small answer that expands hugely',
    { body: gzipSync(Buffer.alloc(200 * MEGABYTE)), headers: { 'content-encoding': 'gzip' } },
    'tooLarge',
  ],
  [
    'cut-off compression',
    { body: gzipSync(feed).subarray(0, 60), headers: { 'content-encoding': 'gzip' } },
    'badCompression',
  ],
];

test.each(MALFORMED_RESPONSES)(
  '%s is reported on that source only, and no story is lost',
  async (_, route, code) => {
    const app = createTestApp();
    const bad = await app.startPublisher('bad.localhost', { '/feed': feed });
    const good = await app.startPublisher('good.localhost', { '/feed': renderRss([]) });
    const [badId, goodId] = [bad, good].map(({ url }) => app.addSource(url('/feed')));
    await app.crawl();
    bad.routes['/feed'] = route;
    good.routes['/feed'] = renderRss([createEntry('Two')]);
    await app.crawl(HOUR);

    expect(app.getSource(badId!)).toMatchObject({ state: 'failing', problem: { code } });
    expect(app.getSource(goodId!)).toMatchObject({ state: 'active', problem: null });
    expect(app.listTitles()).toEqual(['One', 'Two']);
  },
);

test('an unresolvable host name is reported as unknownHost', async () => {
  const app = createTestApp();
  const id = app.addSource('https://no-such-paper.invalid/feed');
  await app.crawl();
  expect(app.getSource(id).problem).toMatchObject({
    code: 'unknownHost',
    params: { host: 'no-such-paper.invalid' },
  });
});

test('a truncated feed yields its complete stories and a warning, and the next request is unconditional', async () => {
  const app = createTestApp();
  const completeFeed = renderRss([createEntry('One'), createEntry('Two')]);
  const site = await app.startPublisher('paper.localhost', {
    '/feed': { body: completeFeed.slice(0, completeFeed.indexOf('/news/two')), headers: { etag: '"1"' } },
  });
  const id = app.addSource(site.url('/feed'));
  await app.crawl();
  expect([app.listTitles(), app.getSource(id).problem?.code]).toEqual([['One'], 'feedCutOff']);

  site.routes['/feed'] = ({ headers }) => (headers['if-none-match'] ? { status: 304 } : completeFeed);
  await app.crawl(HOUR);
  expect([app.listTitles(), app.getSource(id).problem]).toEqual([['One', 'Two'], null]);
});

test.each([
  ['silent', 'timedOut'],
  ['dripping', 'endless'],
])('the request timeout aborts the request to a %s server', async (path, code) => {
  const app = createTestApp();
  const site = await app.startPublisher('paper.localhost', {
    '/silent': () => undefined,
    '/dripping': (_, response) => {
      response.flushHeaders();
      const writeTimer = setInterval(() => response.write(' '), 20);
      response.on('close', () => clearInterval(writeTimer));
    },
  });
  const route = await createRouteResolver(LOOPBACK_ONLY, app.getAddressGuard)(new URL(site.origin));
  const limits = { maxBytes: MEGABYTE, timeoutMs: 1500, truncate: false };
  const result = await sendRequest(route, {
    ...limits,
    url: new URL(site.url(`/${path}`)),
    headers: {},
    shouldReadBody: () => true,
    signal: app.signal,
  });
  expect(result).toMatchObject({ failure: { problem: { code } } });
});
