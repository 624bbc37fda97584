import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createDemoApp } from '../../../scripts/demo/app.ts';
import { runAudit } from '../../../src-main/modules/audit/service.ts';
import { excludeScope, liftExclusion } from '../../../src-main/modules/publishers/exclusions/service.ts';
import { changePolicy } from '../../../src-main/modules/policy/service.ts';
import { resumeSource } from '../../../src-main/modules/sources/service.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../../src-main/shared/units.ts';
import { listExclusions } from '../../../src-main/crawler/queries/exclusions.ts';
import { createTestApp } from '../../support/app.ts';
import { renderRss } from '../../support/feeds.ts';
import { renderListPage, renderProgrammePage } from '../../support/list-pages.ts';
import { createArticlePage, renderSitemap } from '../../support/pages.ts';
import { createRedirect } from '../../support/publisher.ts';
import { renderCalendar, CONCERT } from '../../support/town.ts';
import { runDueJobs } from '../publishers/support.ts';

test('the audit finds no breach after the demo’s crawl', async () => {
  const app = await createDemoApp();
  const audit = await runAudit(app, {}).finally(() => app.close());
  expect(audit.breaches).toEqual([]);
  expect(audit.requests).toBeGreaterThan(20);
});

test.each([1, 2, 3])(
  'the audit finds no breach with failing publishers and backward clock jumps (seed %i)',
  async (seed) => {
    const app = createTestApp();
    const randomValues = (await fc.sample(fc.noBias(fc.nat(9999)), { seed, numRuns: 5000 })).values();
    const pickRandom = <T>(...choices: T[]) => choices[(randomValues.next().value ?? 0) % choices.length];
    const faultResponses = [
      { status: 500 },
      { status: 403 },
      { status: 429, headers: { 'retry-after': '900' } },
      createRedirect('/elsewhere'),
    ];
    const createFlakyRoute = (createResponse: () => unknown) => () =>
      pickRandom(0, 1, 2, 3, 4) ? createResponse() : pickRandom(...faultResponses);
    let serial = 0;
    const createPaths = (count: number) => Array.from({ length: count }, () => `/page/${serial++}`);

    const ids: number[] = [];
    const sites = await Promise.all(
      ['a', 'www.a', 'b'].map((name) => app.startPublisher(`${name}.localhost`)),
    );
    for (const site of sites) {
      Object.assign(site.routes, {
        '/robots.txt': createFlakyRoute(() =>
          pickRandom('', 'User-agent: *\nDisallow: /page/*1$', 'User-agent: CopytasterBot\nCrawl-delay: 4'),
        ),
        '/feed': createFlakyRoute(() =>
          renderRss(
            createPaths(pickRandom(0, 2, 5)).map((path) => ({
              title: path,
              link: pickRandom(...sites).url(path),
            })),
          ),
        ),
        '/map': createFlakyRoute(() =>
          renderSitemap(createPaths(1).map((path) => ({ path, date: app.clock.now() }))),
        ),
        '/cal': createFlakyRoute(() =>
          renderCalendar(
            ...createPaths(2).map((path) => ({ ...CONCERT, UID: path, SUMMARY: path, URL: site.url(path) })),
          ),
        ),
        '/list': createFlakyRoute(() =>
          renderListPage(createPaths(3).map((href) => ({ href, title: `Council adopts motion ${href}` }))),
        ),
        '/programme': createFlakyRoute(() => renderProgrammePage(createPaths(3))),
        '*': createFlakyRoute(() => createArticlePage('Page')),
      });
      ids.push(
        app.addSource(site.url('/feed')),
        app.addSource(site.url('/map'), { kind: 'sitemap' }),
        app.addSource(site.url('/cal'), { kind: 'calendar', agenda: { town: 'Neustadt' } }),
      );
    }
    ids.push(
      app.addSource(sites[0].url('/list'), { kind: 'list' }),
      app.addSource(sites[2].url('/programme'), { kind: 'agenda', agenda: { town: 'Neustadt' } }),
    );
    const actions: (() => unknown)[] = [
      () => resumeSource(app, pickRandom(...ids)),
      () =>
        listExclusions(app.db).length > 0
          ? liftExclusion(app, 'b.localhost')
          : excludeScope(app, app.user, 'b.localhost'),
      () =>
        changePolicy(app, {
          'feed.pause': pickRandom('1s', '9s'),
          'feed.minInterval': pickRandom('10min', '1h'),
          'feed.pagesPerRun': pickRandom('2', '14'),
        }),
      () => app.clock.advance(-pickRandom(SECOND / 2, 5 * MINUTE, 3 * HOUR)),
      () => app.api.sources[':id'].check.$post({ param: { id: String(pickRandom(...ids)) } }),
      () => app.policyClient.request({ purpose: 'reader', url: pickRandom(...sites).url(createPaths(1)[0]) }),
      () => pickRandom(...sites).stop(),
    ];
    for (let iteration = 0; iteration < 25; iteration++) {
      await pickRandom(...actions)();
      const crawl = app.crawl(pickRandom(0, 11 * MINUTE, 2 * HOUR, 7 * HOUR));
      await pickRandom(...actions.slice(0, 6))();
      await crawl;
      for (const site of sites) await site.stop().then(site.restart);
    }

    expect(app.listLedger().length).toBeGreaterThan(150);
    for (const scope of [{}, { days: 1 }, { site: 'a.localhost' }])
      expect((await runAudit(app, scope)).breaches).toEqual([]);
    // The audit also finds no breach after retention has deleted the older ledger entries and their history.
    app.clock.advance(app.listLedger()[100].at + 90 * DAY - app.clock.now());
    await runDueJobs(app);
    expect(app.listLedger().length).toBeLessThan(app.listLedger().at(-1)!.id);
    expect((await runAudit(app, {})).breaches).toEqual([]);
  },
);
