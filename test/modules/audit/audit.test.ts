import { describe, expect, test } from 'vitest';
import { runAudit } from '../../../src-main/modules/audit/service.ts';
import { excludeScope, liftExclusion } from '../../../src-main/modules/publishers/exclusions/service.ts';
import { changePolicy } from '../../../src-main/modules/policy/service.ts';
import { CHECK_NAMES } from '../../../src-main/modules/audit/model.ts';
import { DAY, HOUR, MEGABYTE, MINUTE, SECOND } from '../../../src-main/shared/units.ts';
import {
  getOrCreateUrlRecord,
  completeLedgerEntry,
  insertLedgerEntry,
} from '../../../src-main/crawler/queries/ledger.ts';
import { pauseHost } from '../../../src-main/crawler/queries/rate-limits.ts';
import { saveRobotsCopy } from '../../../src-main/crawler/queries/robots.ts';
import { saveSettings } from '../../../src-main/platform/database/settings.ts';
import { createTestApp, type TestApp } from '../../support/app.ts';
import { createPublisherReport } from '../../../src-main/modules/audit/report.ts';

const SITE = 'courier.example';

/** Returns functions that write ledger entries directly, bypassing the policy client. No request is sent. */
function createLedgerWriter(app: TestApp) {
  const { db, clock } = app;
  const recordEntry = (path: string, { after = 6 * SECOND, ...overrides } = {}) => {
    clock.advance(after);
    const entry = {
      at: clock.now(),
      identity: 'bot',
      lane: 'feed',
      purpose: 'feed',
      hop: 0,
      sourceId: 1,
      outcome: 'ok',
      rule: 'P3',
      durationMs: 0,
      status: 200,
      bytes: 10,
      ...overrides,
    };
    completeLedgerEntry(
      db,
      insertLedgerEntry(db, getOrCreateUrlRecord(db, new URL(path, `https://${SITE}`).href), entry),
      entry,
    );
  };
  const recordRobots = (
    text: string,
    { crawlDelayMs = null, origin = `https://${SITE}`, ...overrides } = {},
  ) => {
    recordEntry(`${origin}/robots.txt`, { purpose: 'robots', ...overrides });
    saveRobotsCopy(db, {
      origin,
      identity: 'bot',
      site: SITE,
      checkedAt: clock.now(),
      unreachable: false,
      readAt: clock.now(),
      text,
      crawlDelayMs,
    });
  };
  return {
    ...app,
    recordEntry,
    recordRobots,
    recordPage: (path: string, overrides = {}) =>
      recordEntry(path, { purpose: 'feed-article', ...overrides }),
    recordEventPage: (path: string, overrides = {}) =>
      recordEntry(path, { purpose: 'event-page', lane: 'agenda', ...overrides }),
  };
}

const CHECK_NOW_FIELDS = { identity: 'person', lane: 'person', purpose: 'check-now' };
const AGENDA_FIELDS = { lane: 'agenda' };
const createErrorFields = (status: number) => ({ outcome: 'error', status });

/** Each case records entries that are just within the policy, and returns a function that records one breach. */
const BREACH_CASES: [string, (writer: ReturnType<typeof createLedgerWriter>) => () => void][] = [
  [
    'identity',
    (writer) => (
      writer.recordEntry('/a', CHECK_NOW_FIELDS),
      () => writer.recordEntry('/b', { identity: 'person' })
    ),
  ],
  ...[
    { pageCount: 10, url: '/api?page=12' },
    { pageCount: 1, url: 'https://cdn.courier.example/api?page=3' },
  ].map(({ pageCount, url }): (typeof BREACH_CASES)[number] => [
    'apiPages',
    (writer) => {
      const recordRobots = (path: string) =>
        writer.recordRobots('', { ...AGENDA_FIELDS, origin: new URL(path, `https://${SITE}`).origin });
      const recordApiPage = (path: string, purpose = 'event-api-page') => {
        recordRobots(path);
        writer.recordEntry(path, { ...AGENDA_FIELDS, purpose });
      };
      recordApiPage('/api', 'agenda');
      for (let index = 0; index < pageCount; index++) recordApiPage(`/api?page=${index + 2}`);
      return () => recordApiPage(url);
    },
  ]),
  [
    'pageAgain',
    (writer) => (
      writer.recordRobots(''),
      writer.recordPage('/a', { outcome: 'failed', rule: 'network' }),
      writer.recordPage('/a'),
      () => writer.recordPage('/a')
    ),
  ],
  [
    'tooManyPages',
    (writer) => (
      writer.recordEntry('/feed'),
      writer.recordRobots(''),
      [...Array(14).keys()].map((n) => writer.recordPage(`/${n}`)),
      () => writer.recordPage('/14')
    ),
  ],
  [
    'eventPages',
    (writer) => (
      writer.recordRobots('', AGENDA_FIELDS),
      writer.recordEventPage('/a'),
      writer.recordRobots('', AGENDA_FIELDS),
      () => writer.recordEventPage('/a')
    ),
  ],
  [
    'eventPages',
    (writer) => (writer.recordRobots('', AGENDA_FIELDS), () => writer.recordEventPage('/poster.pdf')),
  ],
  [
    'checkNow',
    (writer) => (
      writer.recordEntry('/a', CHECK_NOW_FIELDS),
      writer.recordEntry('/a', { ...CHECK_NOW_FIELDS, after: MINUTE }),
      () => writer.recordEntry('/a', CHECK_NOW_FIELDS)
    ),
  ],
  [
    'pause',
    (writer) => (
      writer.recordEntry('/a'),
      writer.recordEntry('/b', { after: 1000 }),
      () => writer.recordEntry(`https://www.${SITE}/c`, { after: 999 })
    ),
  ],
  ['pause', (writer) => (writer.recordEntry('/a', { durationMs: 9000 }), () => writer.recordEntry('/b'))],
  [
    'pause',
    (writer) => (writer.recordRobots('', AGENDA_FIELDS), () => writer.recordEntry('/feed', { after: 4000 })),
  ],
  [
    'pause',
    (writer) => (
      writer.recordRobots('', { crawlDelayMs: 60_000 }),
      writer.recordEntry('/a', { after: 10_000 }),
      () => writer.recordEntry('/b', { after: 9000 })
    ),
  ],
  [
    'pause',
    (writer) => (
      writer.recordEntry('/a'),
      writer.recordEntry('/b'),
      changePolicy(writer, { 'feed.pause': '7s' }),
      () => writer.recordEntry('/c')
    ),
  ],
  [
    'interval',
    (writer) => (
      writer.recordEntry('/a'),
      writer.recordEntry('/a', { after: 10 * MINUTE }),
      () => writer.recordEntry('/a', { after: 9 * MINUTE, sourceId: 2 })
    ),
  ],
  [
    'robotsRule',
    (writer) => (
      writer.recordRobots(''),
      writer.recordPage('/x/1'),
      writer.recordRobots('User-agent: *\nDisallow: /x'),
      writer.recordEntry('/x/feed'),
      () => writer.recordPage('/x/2')
    ),
  ],
  [
    'robotsRule',
    (writer) => (
      writer.recordRobots('User-agent: HeraldBot\nDisallow: /'),
      writer.recordPage('/a'),
      saveSettings(writer.db, { 'bot.name': 'Herald' }),
      () => writer.recordPage('/b')
    ),
  ],
  [
    'robotsStale',
    (writer) => (
      writer.recordRobots(''),
      writer.recordPage('/a', { after: 9 * MINUTE }),
      () => writer.recordPage('/b', { after: 2 * MINUTE })
    ),
  ],
  [
    'robotsStale',
    (writer) => (
      writer.recordRobots(''),
      () => writer.recordEntry('/a', { ...CHECK_NOW_FIELDS, purpose: 'reader' })
    ),
  ],
  [
    'robotsStale',
    (writer) => (
      writer.recordRobots('', AGENDA_FIELDS),
      writer.recordEventPage('/a'),
      () => writer.recordEventPage('/b')
    ),
  ],
  [
    'robotsUnreachable',
    (writer) => (
      writer.recordRobots('', createErrorFields(404)),
      writer.recordPage('/a'),
      writer.recordRobots('', createErrorFields(503)),
      () => writer.recordPage('/b')
    ),
  ],
  [
    'hostPause',
    (writer) => (
      writer.recordEntry('/a', createErrorFields(429)),
      () => writer.recordEntry('/b', { after: 59 * MINUTE })
    ),
  ],
  [
    'hostPause',
    (writer) => (
      writer.recordEntry('/a', createErrorFields(503)),
      pauseHost(writer.db, SITE, writer.clock.now(), writer.clock.now() + DAY),
      () => writer.recordEntry('/b', { ...CHECK_NOW_FIELDS, after: 5 * HOUR })
    ),
  ],
  [
    'stopped',
    (writer) => (
      writer.recordEntry('/a', createErrorFields(403)),
      () => writer.recordEntry('/a', { after: DAY })
    ),
  ],
  [
    'retry',
    (writer) => (
      writer.recordEntry('/a', createErrorFields(500)),
      writer.recordEntry('/a', { purpose: 'feed-retry' }),
      () => writer.recordEntry('/a', { purpose: 'feed-retry' })
    ),
  ],
  [
    'retry',
    (writer) => (
      writer.recordEntry('/a', createErrorFields(404)),
      () => writer.recordEntry('/a', { purpose: 'feed-retry' })
    ),
  ],
  [
    'redirects',
    (writer) => (writer.recordEntry('/a', { hop: 5 }), () => writer.recordEntry('/b', { hop: 6 })),
  ],
  [
    'excluded',
    (writer) => (
      excludeScope(writer, writer.user, SITE),
      liftExclusion(writer, SITE),
      writer.recordEntry('/x/1'),
      excludeScope(writer, writer.user, `${SITE}/x`),
      writer.recordEntry('/x/2', { outcome: 'refused' }),
      () => writer.recordEntry('/x/3')
    ),
  ],
  [
    'size',
    (writer) => (
      writer.recordEntry('/a', { bytes: 10 * MEGABYTE }),
      () => writer.recordEntry('/b', { bytes: 11 * MEGABYTE })
    ),
  ],
];

describe('an injected breach', () => {
  test('exists for every check of the ledger', () => {
    const coveredChecks = new Set(BREACH_CASES.map(([check]) => check));
    expect(CHECK_NAMES.filter((check) => !coveredChecks.has(check))).toEqual(['takedownLate', 'requestLate']);
  });

  test.each(BREACH_CASES)('of %s is detected (%#)', async (check, prepareLedger) => {
    const app = createTestApp();
    const recordBreach = prepareLedger(createLedgerWriter(app));
    expect((await runAudit(app, {})).breaches).toEqual([]);
    recordBreach();
    for (const scope of [{}, { days: 2 }, { site: SITE }]) {
      expect((await runAudit(app, scope)).breaches).toMatchObject([
        { check, entryId: app.listLedger().at(-1)!.id },
      ]);
    }
    expect((await runAudit(app, { site: 'other.example' })).breaches).toEqual([]);
  });

  test('of a repeated page fetch is detected when the first fetch precedes the audited period', async () => {
    const app = createLedgerWriter(createTestApp());
    app.recordPage('/a');
    app.clock.advance(10 * DAY);
    app.recordRobots('');
    app.recordPage('/a');
    for (const scope of [{ days: 1 }, { days: 1, site: SITE }])
      expect((await runAudit(app, scope)).counts).toEqual({ pageAgain: 1 });
  });

  test('shows in the publisher’s report, and only within its period', async () => {
    const app = createLedgerWriter(createTestApp());
    app.recordEntry('/a');
    app.recordEntry('/b', { after: 400 });
    app.recordEntry('/c', { after: 10 * DAY });
    const report = await createPublisherReport(app, SITE, { days: 30, language: 'de' });
    expect(report).toMatch(/12\. März 2026[^]*1 Verstoß wurde gefunden[^]*0,4 Sekunden/);
    expect(await createPublisherReport(app, SITE, { days: 7, language: 'en' })).toContain(
      'No breach was found',
    );
  });
});
