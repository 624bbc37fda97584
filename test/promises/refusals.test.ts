import { expect, test } from 'vitest';
import { resumeSource } from '../../src-main/modules/sources/service.ts';
import { previewSource } from '../../src-main/modules/preview/service.ts';
import { DAY, HOUR, MINUTE } from '../../src-main/shared/units.ts';
import { createTestApp, type TestApp } from '../support/app.ts';
import { renderRss, createEntry } from '../support/feeds.ts';
import { createRedirect, type Route } from '../support/publisher.ts';

const feed = renderRss([createEntry('One')]);

/** Starts one site for each of `responses`, and adds its feed as a source. */
async function addFeedSites(app: TestApp, responses: Route[]) {
  const sites = [];
  for (const [index, response] of responses.entries()) {
    const site = await app.startPublisher(`paper${index}.localhost`, { '/feed': response });
    sites.push({ ...site, id: app.addSource(site.url('/feed')) });
  }
  return sites;
}

test.each([
  [429, undefined, HOUR],
  [429, '7200', 2 * HOUR],
  [429, 'soon', HOUR],
  [429, '99999999', DAY],
  [503, '1800', HOUR / 2],
  [503, 'Mon, 02 Mar 2026 11:00:00 GMT', 3 * HOUR],
])(
  'P16: a %d with Retry-After %s pauses the whole host for both identities, across a restart',
  async (status, retryAfter, pauseMs) => {
    const first = createTestApp();
    const site = await first.startPublisher('paper.localhost', {
      '/a': { status, headers: retryAfter ? { 'retry-after': retryAfter } : {} },
      '*': feed,
    });
    const [, other] = ['/a', '/b'].map((path) => first.addSource(site.url(path)));
    const until = first.clock.now() + pauseMs;
    await first.crawl();
    const app = await first.restart();
    site.routes['/a'] = feed;

    await app.crawl(until - 1 - app.clock.now());
    await expect(previewSource(app, { url: site.url('/c') })).rejects.toThrow('hostPaused');
    expect(app.getSource(other!)).toMatchObject({
      state: 'waiting',
      waitReason: 'host-pause',
      nextReadAt: until,
    });
    expect(site.listPaths()).toEqual(['/a']);
    await app.crawl(1);
    expect(site.listPaths()).toEqual(['/a', '/a', '/b']);
  },
);

test('P16: a 429 to an interactive request also pauses the bot, and a short pause does not shorten the interval', async () => {
  const app = createTestApp();
  const site = await app.startPublisher('paper.localhost', {
    '*': { status: 429, headers: { 'retry-after': '30' } },
  });
  await expect(previewSource(app, { url: site.url('/feed') })).rejects.toThrow('hostPaused');
  const id = app.addSource(site.url('/feed'));
  await app.crawl();
  expect(site.requests).toHaveLength(1);
  await app.crawl(MINUTE);
  expect(app.getSource(id).nextReadAt).toBe(app.clock.now() + 10 * MINUTE);
});

test.each([401, 403, 410, 451])('P17: a %d stops the source until a user resumes it', async (status) => {
  const first = createTestApp();
  const [site] = await addFeedSites(first, [{ status }]);
  await first.crawl();
  const app = await first.restart();
  await app.crawl(30 * DAY);
  expect(site!.requests).toHaveLength(1);
  expect(app.getSource(site!.id)).toMatchObject({
    state: 'stopped',
    nextReadAt: null,
    problem: { params: { status } },
  });

  site!.routes['/feed'] = feed;
  resumeSource(app, site!.id);
  await app.crawl();
  expect(app.getSource(site!.id)).toMatchObject({ state: 'active', problem: null });
});

test('P17: other errors double the interval of that feed alone, up to a day, until a read succeeds', async () => {
  const app = createTestApp();
  const [failing, healthy] = await addFeedSites(app, [{ status: 503 }, feed]);
  const waits = [];
  for (let read = 0; read < 10; read++) {
    await app.crawl(app.getSource(failing!.id).nextReadAt! - app.clock.now());
    waits.push((app.getSource(failing!.id).nextReadAt! - app.clock.now()) / MINUTE);
  }
  expect(waits).toEqual([20, 40, 80, 160, 320, 640, 1280, 1440, 1440, 1440]);
  expect(failing!.requests).toHaveLength(10);
  expect(app.getSource(healthy!.id).state).toBe('active');

  failing!.routes['/feed'] = feed;
  await app.crawl(DAY);
  expect(app.getSource(failing!.id)).toMatchObject({
    state: 'active',
    nextReadAt: app.clock.now() + 10 * MINUTE,
  });
});

const RETRIES: [string, Route[], number[]][] = [
  ['none gave an article', [{ status: 500 }, renderRss([]), '<html>Oops</html>'], [2, 2, 2]],
  ['one gave an article', [{ status: 500 }, feed], [1, 1]],
  [
    'some answered 4xx or asked for a pause',
    [{ status: 502 }, { status: 404 }, { status: 503, headers: { 'retry-after': '1' } }],
    [2, 1, 1],
  ],
];

test.each(RETRIES)('P19: the only retry, when %s', async (_, responses, requestCounts) => {
  const app = createTestApp();
  const sites = await addFeedSites(app, responses);
  await app.crawl();
  expect(sites.map(({ requests: visits }) => visits.length)).toEqual(requestCounts);
});

test('P19: no retry after a 304 elsewhere, for a feed that is backing off, or when an active feed was not read', async () => {
  const app = createTestApp();
  const [a, b] = await addFeedSites(app, [{ body: feed, headers: { etag: '"1"' } }, feed]);
  const requestCounts = () => [a!.requests.length, b!.requests.length];
  await app.crawl();
  Object.assign(a!.routes, { '/feed': { status: 304 } });
  Object.assign(b!.routes, { '/feed': { status: 500 } });
  await app.crawl(10 * MINUTE);
  expect(requestCounts()).toEqual([2, 2]);

  a!.routes['/feed'] = { status: 500 };
  await app.crawl(10 * MINUTE);
  expect(requestCounts()).toEqual([3, 2]);
  await app.crawl(DAY);
  expect(requestCounts()).toEqual([4, 3]);
});

test('P19: a successful retry records no problem on the source', async () => {
  const app = createTestApp();
  const responses = [{ status: 500 }, feed];
  const [site] = await addFeedSites(app, [() => responses.shift()]);
  expect(await app.crawl()).toMatchObject({ done: 1, failed: 0, newItems: 1 });
  expect(app.getSource(site!.id)).toMatchObject({ state: 'active', problem: null });
});

const OUTAGES: [string, (site: Awaited<ReturnType<typeof addFeedSites>>[number]) => unknown][] = [
  ['no connection', (site) => site.stop()],
  [
    'a Wi-Fi login page',
    (site) =>
      (site.routes['/feed'] = {
        body: '<html><title>Hotel Wi-Fi</title></html>',
        headers: { etag: '"wifi"' },
      }),
  ],
  [
    'a redirect to a login page on the local network',
    (site) => (site.routes['/feed'] = createRedirect('http://[::1]:1/login')),
  ],
];

test.each(OUTAGES)(
  'P18: with %s on several sites at once, no source is changed, and fetching resumes automatically',
  async (_, simulateOutage) => {
    const app = createTestApp();
    const sites = await addFeedSites(app, [feed, feed, feed]);
    await app.crawl();
    for (const site of sites) await simulateOutage(site);
    for (let run = 0; run < 3; run++) await app.crawl(11 * MINUTE);
    expect(app.crawler.getStatus().offline).toBe(true);
    for (const site of sites)
      expect(app.getSource(site.id)).toMatchObject({
        title: 'Test feed',
        state: 'active',
        problem: null,
        waitReason: 'offline',
      });

    for (const site of sites) {
      site.routes['/feed'] = renderRss([createEntry('Two')]);
      await site.stop();
      await site.restart();
    }
    expect(await app.crawl(11 * MINUTE)).toMatchObject({ done: 3, failed: 0, newItems: 3 });
    expect(app.crawler.getStatus().offline).toBe(false);
  },
);

test('P18: a login URL is detected when a source that was already failing reaches it first', async () => {
  const app = createTestApp();
  const sites = await addFeedSites(app, [feed, feed, feed]);
  const portal = await app.startPublisher('portal.localhost', {
    '/login': '<html><title>Wi-Fi</title></html>',
  });
  await app.crawl();
  sites[0].routes['/feed'] = { status: 404 };
  await app.crawl(11 * MINUTE);
  const loginRequested = Promise.withResolvers();
  const loginPage = portal.routes['/login'];
  portal.routes['/login'] = () => {
    loginRequested.resolve(createRedirect(portal.url('/login')));
    return loginPage;
  };
  sites[0].routes['/feed'] = createRedirect(portal.url('/login'));
  for (const site of sites.slice(1)) site.routes['/feed'] = () => loginRequested.promise;
  await app.crawl(HOUR);
  expect(app.crawler.getStatus().offline).toBe(true);
  expect(sites.map(({ id }) => app.getSource(id).waitReason)).toEqual(['offline', 'offline', 'offline']);
});

test('P18: a redirect of every site to one public login URL causes no backoff', async () => {
  const app = createTestApp();
  const sites = await addFeedSites(app, [feed, feed, feed]);
  const portal = await app.startPublisher('portal.localhost', {
    '/login': '<html><title>Wi-Fi</title></html>',
  });
  await app.crawl();
  for (const site of sites) site.routes['/feed'] = createRedirect(portal.url('/login'));
  for (let run = 0; run < 3; run++) await app.crawl(11 * MINUTE);
  for (const site of sites) expect(app.getSource(site.id)).toMatchObject({ state: 'active', problem: null });

  for (const site of sites) site.routes['/feed'] = renderRss([createEntry('Two')]);
  expect(await app.crawl(11 * MINUTE)).toMatchObject({ failed: 0, newItems: 3 });
});

test('P18: an unreachable site fails while another responds, unless the system reports being offline', async () => {
  let isOnline = true;
  const app = createTestApp({ isOnline: () => isOnline });
  const [unreachable, otherUnreachable, healthy] = await addFeedSites(app, [feed, feed, feed]);
  await Promise.all([unreachable!.stop(), otherUnreachable!.stop()]);
  await app.crawl();
  expect(app.getSource(unreachable!.id)).toMatchObject({
    state: 'failing',
    problem: { code: 'connectionRefused' },
  });

  await healthy!.stop();
  isOnline = false;
  await app.crawl(10 * MINUTE);
  expect(app.getSource(healthy!.id)).toMatchObject({ state: 'active', waitReason: 'offline' });
});
