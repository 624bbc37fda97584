import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { excludeScope, liftExclusion } from '../../src-main/modules/publishers/exclusions/service.ts';
import { HOUR, MINUTE, SECOND } from '../../src-main/shared/units.ts';
import { findBreaches, type PublisherLog } from '../support/breaches.ts';
import { createTestApp } from '../support/app.ts';
import { createEventsCalendarEvent } from '../support/event-apis.ts';
import { renderRss, createEntry } from '../support/feeds.ts';
import { renderListPage, renderProgrammePage } from '../support/list-pages.ts';
import { createRedirect, type LoggedRequest } from '../support/publisher.ts';

const HOSTS = ['a.localhost', 'www.a.localhost', 'b.localhost', 'c.localhost'];
const getSiteName = (host: string) => host.replace('www.', '');

const hostArbitrary = fc.nat(HOSTS.length - 1);
const responseArbitrary = fc.oneof(
  { weight: 8, arbitrary: fc.constant({ status: 200, to: 0 }) },
  { weight: 3, arbitrary: fc.record({ status: fc.constantFrom(301, 302), to: hostArbitrary }) },
  {
    weight: 3,
    arbitrary: fc.record({ status: fc.constantFrom(403, 404, 429, 500, 500), to: hostArbitrary }),
  },
);
const publisherArbitrary = fc.record({
  robotsStatus: fc.constantFrom(200, 200, 200, 404, 500),
  crawlDelay: fc.constantFrom(0, 0, 3, 60),
  responses: fc.array(responseArbitrary, { minLength: 3, maxLength: 8 }),
});
const pageArbitrary = fc.record({
  host: hostArbitrary,
  purpose: fc.constantFrom('feed-article', 'sitemap-article', 'event-page', 'reader', 'preview'),
  isPrivate: fc.boolean(),
});
const stepArbitrary = fc.oneof(
  {
    weight: 3,
    arbitrary: fc.record({
      declare: fc.constantFrom('feed', 'feed', 'sitemap', 'list', 'agenda', 'agenda-api'),
      host: hostArbitrary,
      n: fc.nat(1),
    }),
  },
  {
    weight: 5,
    arbitrary: fc.record({
      crawlAfter: fc.constantFrom(0, SECOND, 9 * MINUTE, 11 * MINUTE, 7 * HOUR),
      pages: fc.array(pageArbitrary, { maxLength: 4 }),
    }),
  },
  { weight: 1, arbitrary: fc.record({ toggleExclusion: hostArbitrary }) },
  { weight: 1, arbitrary: fc.constant({ restart: true }) },
);

/**
 * Starts one publisher per profile. Each cycles through its `responses`, and lists both allowed and disallowed pages.
 */
async function startPublishers(
  app: ReturnType<typeof createTestApp>,
  profiles: (typeof publisherArbitrary extends fc.Arbitrary<infer P> ? P : never)[],
) {
  const sites = await Promise.all(HOSTS.map((name) => app.startPublisher(name)));
  return sites.map((site, index) => {
    const { robotsStatus, crawlDelay, responses } = profiles[index]!;
    site.routes['/robots.txt'] = {
      status: robotsStatus,
      body: `User-agent: *\nCrawl-delay: ${crawlDelay}\nDisallow: /private`,
    };
    site.routes['*'] = ({ url: path = '' }) => {
      const n = site.requests.length;
      const { status, to } = responses[n % responses.length]!;
      const redirectPath = path
        .replace(/^\/feed/, '/moved')
        .replace(/^\/(?:sitemap|list|page)/, n % 2 ? '/private' : '/page');
      if (status === 301 || status === 302)
        return createRedirect(sites[to]!.url(`${redirectPath}-${n}`), status);
      if (/^\/(?:feed|moved)/.test(path))
        return {
          status,
          body: renderRss([
            createEntry(`Story ${n}`, { link: `/${n % 3 ? 'page' : 'private'}-${n}`, image: undefined }),
          ]),
        };
      if (path.startsWith('/list'))
        return {
          status,
          body: renderListPage(
            [`/page-${n}`, `/private-${n}`].map((href) => ({
              href,
              title: `Council adopts motion number ${n}`,
            })),
          ),
          headers: { 'content-type': 'text/html' },
        };
      if (/^\/(?:agenda|event)-api/.test(path)) {
        // The list has no last page. Some next pages are disallowed, and some are on another origin.
        const nextUrl = sites[n % 5 ? index : to]!.url(
          `/${n % 7 ? 'event-api' : 'private'}-${n}?from=${index}`,
        );
        const events = [createEventsCalendarEvent(n, { url: site.url(`/event-${n}`) })];
        return { status, body: JSON.stringify({ events, next_rest_url: nextUrl }) };
      }
      if (path.startsWith('/agenda'))
        return {
          status,
          body: renderProgrammePage([`/event-${n}`, `/private-${n}`, '/event-fixed']),
          headers: { 'content-type': 'text/html' },
        };
      if (path.startsWith('/sitemap'))
        return { status, body: `<urlset><url><loc>${site.url(`/page-${n}`)}</loc></url></urlset>` };
      return {
        status,
        body: '<!doctype html><title>A page</title>',
        headers: { 'content-type': 'text/html' },
      };
    };
    return {
      ...site,
      site: getSiteName(site.host),
      crawlDelayMs: crawlDelay * SECOND,
      exclusions: [] as NonNullable<PublisherLog['exclusions']>,
    };
  });
}

test(
  'no mix of sources, lanes, redirects, refusals, exclusions and restarts breaks a promise',
  { timeout: 300_000 },
  async () => {
    let requestCount = 0;
    let layoutEventPageCount = 0;
    let apiPageCount = 0;
    const profiles = fc.array(publisherArbitrary, { minLength: HOSTS.length, maxLength: HOSTS.length });
    const property = fc.asyncProperty(
      profiles,
      fc.array(stepArbitrary, { minLength: 12, maxLength: 24 }),
      async (generatedProfiles, steps) => {
        let app = createTestApp();
        const publishers = await startPublishers(app, generatedProfiles);
        const isExcluded = (index: number) => publishers[index]!.exclusions.at(-1)?.to === Infinity;
        for (const each of steps) {
          if ('restart' in each) app = await app.restart();
          else if ('declare' in each) {
            const kind = each.declare === 'agenda-api' ? 'agenda' : each.declare;
            const options = { kind, ...(kind === 'agenda' && { agenda: { town: 'Town' } }) };
            if (!isExcluded(each.host))
              app.addSource(publishers[each.host]!.url(`/${each.declare}-${each.n}`), options);
          } else if ('toggleExclusion' in each) {
            const { site } = publishers[each.toggleExclusion]!;
            const shouldLift = isExcluded(each.toggleExclusion);
            if (shouldLift) liftExclusion(app, site);
            else excludeScope(app, app.user, site);
            for (const { exclusions } of publishers.filter((other) => other.site === site)) {
              if (shouldLift) exclusions.at(-1)!.to = app.clock.now();
              else exclusions.push({ from: app.clock.now(), to: Infinity });
            }
          } else {
            const crawl = app.crawl(each.crawlAfter);
            const pages = each.pages.map(({ host: index, purpose, isPrivate }) => {
              const path =
                purpose === 'preview'
                  ? '/typed'
                  : isPrivate
                    ? '/private'
                    : purpose === 'event-page'
                      ? '/event'
                      : '/page';
              return app.policyClient.request({ purpose, url: publishers[index]!.url(path) });
            });
            await Promise.all([crawl, ...pages]);
          }
        }
        const receivedCount = publishers.flatMap(({ requests: visits }) => visits).length;
        expect(findBreaches(publishers)).toEqual([]);
        expect(app.listLedger().filter(({ outcome }) => outcome !== 'refused')).toHaveLength(receivedCount);
        requestCount += receivedCount;
        layoutEventPageCount += publishers
          .flatMap(({ requests }) => requests)
          .filter(({ path }) => path === '/event-fixed').length;
        for (const [index, { requests }] of publishers.entries()) {
          const apiPages = requests.filter(({ path }) => path.startsWith('/event-api'));
          const firstPages = requests.filter(({ path }) => path.startsWith('/agenda-api'));
          // P3: only on the API's own origin, and at most 10 per read.
          expect(apiPages.filter(({ path }) => !path.includes(`?from=${index}`))).toEqual([]);
          expect(apiPages.length).toBeLessThanOrEqual(10 * firstPages.length);
          apiPageCount += apiPages.length;
        }
        await Promise.all([app.close(), ...publishers.map(({ stop }) => stop())]);
      },
    );
    await fc.assert(property, {
      seed: Number(process.env['SEED'] ?? 9309),
      numRuns: Number(process.env['RUNS'] ?? 12),
      endOnFailure: true,
    });
    expect(requestCount).toBeGreaterThan(200);
    expect(layoutEventPageCount).toBeGreaterThan(0);
    expect(apiPageCount).toBeGreaterThan(0);
  },
);

const createLoggedRequest = (path: string, startedAt: number, status = 200): LoggedRequest => ({
  path,
  status,
  startedAt,
  endedAt: startedAt,
  headers: {},
  agent: 'CopytasterBot/1',
  hasItems: true,
});

test.each([
  ['P10', [createLoggedRequest('/feed-0', 0), createLoggedRequest('/feed-1', 999)]],
  ['P11', [createLoggedRequest('/feed-0', 0), createLoggedRequest('/feed-0', 9 * MINUTE)]],
  ['P13', [createLoggedRequest('/robots.txt', 0), createLoggedRequest('/private', MINUTE)]],
  ['P14', [createLoggedRequest('/page', 0)]],
  ['P15', [createLoggedRequest('/robots.txt', 0, 500), createLoggedRequest('/page', MINUTE)]],
  ['P16', [createLoggedRequest('/feed-0', 0, 429), createLoggedRequest('/feed-1', MINUTE)]],
  ['P17', [createLoggedRequest('/feed-0', 0, 403), createLoggedRequest('/feed-0', 2 * HOUR)]],
  ['P21', [createLoggedRequest('/feed-0', 10 * HOUR)]],
])('the check of publishers’ logs detects an injected breach of %s', (promise, visits) => {
  const exclusions = [{ from: 9 * HOUR, to: Infinity }];
  expect(findBreaches([{ host: 'a', site: 'a', requests: visits, exclusions }])).toEqual([
    expect.stringContaining(promise),
  ]);
});
