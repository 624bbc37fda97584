import { setTimeout } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import {
  renderDisclosurePage,
  getDisclosureStatus,
  exportDisclosure,
} from '../../../src-main/modules/policy/disclosure.ts';
import { changePolicy } from '../../../src-main/modules/policy/service.ts';
import { createUnitFormatter } from '../../../src-main/shared/unit-formatter.ts';
import { LANGUAGES } from '../../../src-main/shared/language.ts';
import {
  LIMITS,
  serializeLimit,
  parseLimit,
  type Limit,
  type LimitField,
} from '../../../src-main/crawler/model/limits.ts';
import { DEFAULT_POLICY } from '../../../src-main/crawler/policy.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../../src-main/shared/units.ts';
import { parseRobots } from '../../../src-main/parsers/robots.ts';
import { findPageText } from '../../../src-main/modules/articles/queries/pages.ts';
import { getPolicy } from '../../../src-main/crawler/queries/policy.ts';
import { saveSettings } from '../../../src-main/platform/database/settings.ts';
import { getSource, saveReadState } from '../../../src-main/modules/sources/queries/sources.ts';
import { createTestApp, type TestApp } from '../../support/app.ts';
import { renderRss } from '../../support/feeds.ts';
import {
  createArticlePage,
  openInReader,
  listPathsWithPrefix,
  renderSitemap,
  getStoryByTitle,
} from '../../support/pages.ts';
import { createRedirect, type Publisher } from '../../support/publisher.ts';
import { renderCalendar, CONCERT } from '../../support/town.ts';
import { logRequest, runDueJobs } from '../publishers/support.ts';

/** Creates the fixture for one limit on a new publisher, with functions that exercise the limit. */
function createLimitFixture(app: TestApp, site: Publisher, { group }: Limit, value: number) {
  const kind = { sitemap: 'sitemap', agenda: 'calendar', document: 'document' }[group] ?? 'feed';
  const addSource = () =>
    app.addSource(site.url('/source'), {
      kind,
      pages: 'all',
      ...(kind === 'calendar' && { agenda: { town: site.host } }),
    });
  const purpose =
    {
      feed: 'feed-article',
      sitemap: 'sitemap-child',
      agenda: 'event-page',
      document: 'document',
      person: 'reader',
    }[group] ?? 'feed-article';
  const requestPath = (path: string, requestPurpose = purpose) =>
    app.policyClient.request({
      purpose: requestPurpose,
      url: site.url(path),
      sourceId: app.addSource(site.url(path), { kind: kind === 'document' ? kind : 'feed' }),
    });
  return {
    desk: app,
    site,
    value,
    kind,
    addSource,
    requestPath,
    /** Articles have their own limits, so a lane's size and timeout limits are tested with its other purposes. */
    requestNonArticle: (path: string) => requestPath(path, { feed: 'feed', person: 'preview' }[group]),
    getLastGapMs: () => site.requests.at(-1)!.startedAt - site.requests.at(-2)!.endedAt!,
    async waitAfter(response: object | string, failures = 0) {
      site.routes['/source'] = response;
      const id = addSource();
      saveReadState(app.db, id, { ...getSource(app.db, id), failures });
      await app.crawl();
      return app.getSource(id).nextReadAt! - app.getSource(id).lastReadAt!;
    },
    async story(pages = 'none') {
      site.routes['/source'] = renderRss([{ title: site.host, link: '/page/1' }]);
      app.addSource(site.url('/source'), { pages });
      await app.crawl();
      return getStoryByTitle(app, site.host).id;
    },
  };
}

type LimitFixture = ReturnType<typeof createLimitFixture>;

const countReadsAfter = async ({ desk: app, site }: LimitFixture, waitMs: number) => {
  await openInReader(app, site.host);
  app.clock.advance(waitMs);
  await openInReader(app, site.host);
  return listPathsWithPrefix(site, '/page/').length;
};
const measurePause = async (
  { desk: app, site, requestPath }: LimitFixture,
  headers: Record<string, string>,
) => {
  site.routes['/busy'] = { status: 429, headers };
  return (await requestPath('/busy', 'preview')).retryAt - app.clock.now();
};
const runJobsAfter = async ({ desk: app }: LimitFixture, waitMs: number) => (
  app.clock.advance(waitMs),
  runDueJobs(app)
);

/** For each limit field, returns whether the app's behaviour matches the fixture's `value`. */
const LIMIT_CHECKS: Record<LimitField, (trial: LimitFixture) => Promise<boolean>> = {
  async minIntervalMs({ desk: app, site, kind, addSource, value }) {
    const request = { purpose: kind, url: site.url('/source'), sourceId: addSource() };
    await app.policyClient.request(request);
    app.clock.advance(value - MINUTE);
    await app.policyClient.request(request);
    return listPathsWithPrefix(site, '/source').length === 1;
  },
  defaultIntervalMs: async (fixture) => (await fixture.waitAfter({ status: 500 })) === 2 * fixture.value,
  maxBackoffMs: async (fixture) => (await fixture.waitAfter({ status: 500 }, 20)) === fixture.value,
  maxHintedIntervalMs: async (fixture) =>
    (await fixture.waitAfter({ body: renderRss([]), headers: { 'cache-control': 'max-age=999999' } })) ===
    fixture.value,
  async pagesPerRun({ desk: app, site, kind, addSource, value }) {
    const urls = [1, 2, 3].map((n) => site.url(`/page/${n}`));
    site.routes['/source'] = {
      feed: renderRss(urls.map((link) => ({ title: link, link }))),
      sitemap: renderSitemap(urls.map((path) => ({ path, date: app.clock.now() }))),
      calendar: renderCalendar(...urls.map((URL) => ({ ...CONCERT, UID: URL, SUMMARY: URL, URL }))),
    }[kind];
    addSource();
    await app.crawl();
    return listPathsWithPrefix(site, '/page/').length === value;
  },
  pauseMs: async (fixture) => (await fixture.requestPath('/page/1'), fixture.getLastGapMs() >= fixture.value),
  async maxCrawlDelayMs(fixture) {
    fixture.site.routes['/robots.txt'] = 'User-agent: *\nCrawl-delay: 999';
    await fixture.requestPath('/page/1');
    return fixture.getLastGapMs() >= fixture.value;
  },
  async robotsMaxAgeMs({ desk: app, site, requestPath, value }) {
    await requestPath('/page/1');
    app.clock.advance(value);
    await requestPath('/page/2');
    return listPathsWithPrefix(site, '/robots.txt').length === 2;
  },
  async redirects({ site, requestPath }) {
    site.routes['/moved'] = createRedirect('/page/1');
    return (await requestPath('/moved')).type === 'refused';
  },
  async maxBytes({ site, requestNonArticle, value }) {
    site.routes['/large'] = 'x'.repeat(value + 1);
    return (await requestNonArticle('/large')).problem?.code === 'tooLarge';
  },
  async timeoutMs({ desk: app, site, requestNonArticle, value }) {
    if (value === SECOND) {
      site.routes['/slow'] = () => setTimeout(1.5 * value, 'late');
      return (await requestNonArticle('/slow')).type === 'failed';
    }
    // A longer timeout is checked through the request's recorded deadline, because waiting for it would take minutes.
    let allowed = 0;
    site.routes['/robots.txt'] = () => (
      (allowed = app.db.value('select ended_at - started_at from sites where name = ?', site.host)),
      ''
    );
    await requestNonArticle('/page/1');
    return allowed === value;
  },
  defaultMs: async (fixture) => (await measurePause(fixture, {})) === fixture.value,
  maxMs: async (fixture) => (await measurePause(fixture, { 'retry-after': '99999999' })) === fixture.value,
  async checkNowIntervalMs({ desk: app, requestPath, value }) {
    await requestPath('/source', 'check-now');
    app.clock.advance(value - SECOND);
    return (await requestPath('/source', 'check-now')).type === 'refused';
  },
  readerMemoryMs: async (fixture) => (
    await fixture.story(),
    (await countReadsAfter(fixture, fixture.value + SECOND)) === 2
  ),
  async personFailureMs(fixture) {
    fixture.site.routes['/page/1'] = { status: 500 };
    await fixture.story();
    return (await countReadsAfter(fixture, fixture.value - HOUR)) === 1;
  },
  async ledgerRetentionMs(fixture) {
    await fixture.requestPath('/page/1');
    await runJobsAfter(fixture, fixture.value - DAY);
    return fixture.desk.listLedger().filter(({ site }) => site === fixture.site.host).length === 2;
  },
  requestDeadlineMs: async ({ desk: app, value }) =>
    (await (await logRequest(app, {})).read()).request.dueAt === app.clock.now() + value,
  storiesMs: async (fixture) => (
    await fixture.story(),
    await runJobsAfter(fixture, fixture.value + DAY),
    !fixture.desk.listTitles().includes(fixture.site.host)
  ),
  async pageTextMs(fixture) {
    const id = await fixture.story('all');
    await runJobsAfter(fixture, fixture.value + DAY);
    return findPageText(fixture.desk.db, id) === undefined;
  },
};

function getNonDefaultValue({ standard, min, max, field }: Limit) {
  if (field === 'pagesPerRun') return 2;
  if (field === 'defaultIntervalMs') return standard + HOUR;
  return min === standard ? Math.min(max, 7 * standard) : min;
}

test.each(LIMITS)("$key changes both the disclosure page and the crawler's behaviour", async (limit) => {
  const app = createTestApp();
  const value = getNonDefaultValue(limit);
  const isLimitApplied = async (name: string) => {
    const site = await app.startPublisher(`${name}.localhost`, {
      '/robots.txt': '',
      '*': createArticlePage('Page'),
    });
    return LIMIT_CHECKS[limit.field](createLimitFixture(app, site, limit, value));
  };
  const countMentions = () => {
    const { formatDuration: duration, formatSize: size, formatNumber: number } = createUnitFormatter('en');
    const formattedValue = (limit.unit === 'count' ? number : limit.unit === 'MB' ? size : duration)(value);
    return renderDisclosurePage(app, 'en').split(new RegExp(`[> ]${formattedValue}[<.,; ]`)).length;
  };
  expect(await isLimitApplied('before')).toBe(false);
  const mentions = countMentions();

  changePolicy(app, { [limit.key]: serializeLimit(limit, value) });
  expect(countMentions()).toBeGreaterThan(mentions);
  expect(await isLimitApplied('after')).toBe(true);
});

describe('changing the policy', () => {
  test.each([
    ['feed.pause', '0.5s', 'limitOutOfRange'],
    ['feed.minInterval', '9min', 'limitOutOfRange'],
    ['feed.pagesPerRun', '15', 'limitOutOfRange'],
    ['feed.robotsMaxAge', '1h', 'limitOutOfRange'],
    ['requestDeadline', '4d', 'limitOutOfRange'],
    ['feed.pause', 'off', 'badLimit'],
    ['feed.pause', '2000', 'badLimit'],
    ['feed.pause', '2MB', 'badLimit'],
    ['agenda.redirects', '1', 'unknownLimit'],
    ['robots', 'off', 'unknownLimit'],
  ])('refuses %s = %s, and then changes nothing', (key, value, code) => {
    const app = createTestApp();
    expect(() => changePolicy(app, { 'sitemap.pause': '2s', [key]: value })).toThrow(code);
    expect(getPolicy(app.db)).toEqual(DEFAULT_POLICY);
  });

  test('round-trips every default, minimum and maximum through its text form', () => {
    for (const limit of LIMITS) {
      for (const value of [limit.standard, limit.min, limit.max])
        expect(parseLimit(limit, serializeLimit(limit, value))).toBe(value);
    }
  });

  test('reschedules the next fetch of an already scheduled source', async () => {
    const app = createTestApp();
    const id = app.addSource(
      (await app.startPublisher('a.localhost', { '/feed': renderRss([{ title: 'One' }]) })).url('/feed'),
    );
    await app.crawl();
    changePolicy(app, { 'feed.minInterval': '1,5 h' });
    expect(app.getSource(id).nextReadAt).toBe(app.getSource(id).lastReadAt! + 90 * MINUTE);
  });
});

describe('P25: the disclosure page', () => {
  test.each(LANGUAGES)(
    'is self-contained in %s, and its robots.txt examples have the stated effect',
    (language) => {
      const app = createTestApp();
      saveSettings(app.db, {
        'newsroom.name': 'Post <b>& Co',
        'bot.name': 'Herald',
        'bot.contact': 'desk@herald.example',
      });
      const page = renderDisclosurePage(app, language);
      expect(page).toMatch(
        new RegExp(
          `lang="${language}"[^]*Post &lt;b&gt;&amp; Co[^]*mailto:desk@herald.example[^]*HeraldBot/`,
        ),
      );
      expect(page).not.toMatch(/\{\{|(?:disclosure|policy)\.\w|<script|<link|src=|undefined|NaN/);
      const allowed = [...page.matchAll(/<pre>([^<]*)/g)].map(([, text]) =>
        ['HeraldBot', 'Herald'].filter((token) => parseRobots(text).isAllowed('https://a.example/x', token)),
      );
      expect(allowed).toEqual([['Herald'], [], ['HeraldBot', 'Herald']]);
    },
  );

  test('is reported as outdated exactly while the settings differ from those exported', () => {
    const app = createTestApp();
    const isOutdated = () => getDisclosureStatus(app).outdated;
    changePolicy(app, { 'feed.pause': '2s' });
    expect(isOutdated()).toBe(false);
    exportDisclosure(app, 'de');
    changePolicy(app, { 'feed.pause': 'default' });
    expect(isOutdated()).toBe(true);
    changePolicy(app, { 'feed.pause': '2s' });
    expect(isOutdated()).toBe(false);
    saveSettings(app.db, { 'bot.contact': 'desk@herald.example' });
    expect(isOutdated()).toBe(true);
  });
});
