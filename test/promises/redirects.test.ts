import { expect, test } from 'vitest';
import { excludeScope } from '../../src-main/modules/publishers/exclusions/service.ts';
import { previewSource } from '../../src-main/modules/preview/service.ts';
import { HOUR } from '../../src-main/shared/units.ts';
import { createTestApp } from '../support/app.ts';
import { renderRss, createEntry } from '../support/feeds.ts';
import { createRedirect } from '../support/publisher.ts';

const feed = renderRss([createEntry('One')]);

test('P20: a redirect target is checked against exclusions, host pauses and the IP address guard', async () => {
  const app = createTestApp();
  const excluded = await app.startPublisher('excluded.localhost', { '*': feed });
  const paused = await app.startPublisher('paused.localhost', { '*': { status: 429 } });
  excludeScope(app, app.user, 'excluded.localhost');
  await expect(previewSource(app, { url: paused.url('/') })).rejects.toThrow('hostPaused');
  const targets = [
    excluded.url('/feed'),
    paused.url('/feed'),
    `http://[::1]:${new URL(paused.origin).port}/`,
    'file:///feed.xml',
  ];
  const site = await app.startPublisher(
    'paper.localhost',
    Object.fromEntries(targets.map((url, index) => [`/${index}`, createRedirect(url)])),
  );
  for (const index of targets.keys()) app.addSource(site.url(`/${index}`));
  await app.crawl();

  expect([excluded.listPaths(), paused.listPaths()]).toEqual([[], ['/']]);
  expect(
    app
      .listLedger()
      .filter(({ outcome }) => outcome === 'refused')
      .map(({ rule, hop }) => [rule, hop]),
  ).toEqual([
    ['P21', 1],
    ['P16', 1],
    ['private', 1],
    ['address', 1],
  ]);
});

test('P20: robots.txt is checked again at the target of a page’s redirect', async () => {
  const app = createTestApp();
  const other = await app.startPublisher('other.localhost', {
    '/robots.txt': 'User-agent: *\nDisallow: /',
    '*': 'text',
  });
  const site = await app.startPublisher('paper.localhost', { '/page': createRedirect(other.url('/page')) });
  expect(await app.policyClient.request({ purpose: 'feed-article', url: site.url('/page') })).toMatchObject({
    type: 'refused',
    rule: 'P13',
  });
  expect(other.listPaths()).toEqual(['/robots.txt']);
});

test.each([
  [5, 'active'],
  [6, 'failing'],
])('P20: a chain of %d redirects leaves the source %s after six requests', async (length, state) => {
  const app = createTestApp();
  const site = await app.startPublisher('paper.localhost', {
    '*': ({ url }) =>
      Number(url!.slice(1)) < length ? createRedirect(`/${Number(url!.slice(1)) + 1}`) : feed,
  });
  const id = app.addSource(site.url('/0'));
  await app.crawl();
  expect([site.requests.length, app.getSource(id).state]).toEqual([6, state]);
});

test.each([
  [302, ['/old', '/old', '/old', '/old']],
  [301, ['/old', '/old', '/new', '/new']],
  [308, ['/old', '/old', '/new', '/new']],
])(
  'a %d changes the source URL only if permanent, and after three successful fetches',
  async (status, expectedPaths) => {
    const app = createTestApp();
    const site = await app.startPublisher('paper.localhost', {
      '/old': createRedirect('/new', status),
      '/new': feed,
    });
    const id = app.addSource(site.url('/old'));
    for (const path of expectedPaths) {
      await app.crawl(HOUR);
      expect(app.getSource(id).url).toBe(site.url(path));
    }
  },
);

test('a permanent redirect to something that is no feed is never adopted', async () => {
  const app = createTestApp();
  const site = await app.startPublisher('paper.localhost', {
    '/feed': createRedirect('/', 301),
    '/': '<html>Home</html>',
  });
  const id = app.addSource(site.url('/feed'));
  for (let read = 0; read < 5; read++) await app.crawl(24 * HOUR);
  expect(app.getSource(id)).toMatchObject({ url: site.url('/feed'), problem: { code: 'notAFeed' } });
});

test('a Location header in raw UTF-8 is followed, and links are resolved against the final URL', async () => {
  const app = createTestApp();
  const site = await app.startPublisher('paper.localhost', {
    '/feed': createRedirect(Buffer.from('/köln/feed').toString('latin1')),
    '/k%C3%B6ln/feed': renderRss([createEntry('One', { link: 'eins' })]),
  });
  app.addSource(site.url('/feed'));
  await app.crawl();
  expect(app.listStories().map(({ url }) => url)).toEqual([site.url('/k%C3%B6ln/eins')]);
});
