import type { Source } from '../../../src-main/modules/sources/model/source.ts';
import { DAY, SECOND } from '../../../src-main/shared/units.ts';
import type { Db } from '../../../src-main/platform/database/connection.ts';
import { getOrCreateUrlRecord, type UrlRecord } from '../../../src-main/crawler/queries/ledger.ts';
import { saveRobotsCopy } from '../../../src-main/crawler/queries/robots.ts';
import { TextGenerator, toSlug } from '../text-generator.ts';
import type { DatasetPlan } from './plan.ts';

const SPAN_MS = 90 * DAY;
/** Once per this many feed reads, the bot also requests robots.txt and an article page. */
const READS_PER_PAGE = 50;
const ROBOTS = 'User-agent: *\nDisallow: /search\nDisallow: /account/\nAllow: /\n';
const ROUNDS_PER_COMMIT = 200;

/**
 * Inserts 90 days of policy-compliant ledger rows, one site per feed. The database triggers aggregate them as usual.
 */
export function addLedger(db: Db, feeds: Source[], plan: DatasetPlan, now: number): void {
  const generator = new TextGenerator(24);
  const rounds = Math.ceil(plan.ledgerRows / feeds.length / (1 + 2 / READS_PER_PAGE));
  const feedRecords = feeds.map(({ id, url, site }) => {
    const { origin } = new URL(url);
    const readAt = now - SPAN_MS;
    const copy = { origin, site, checkedAt: readAt, readAt, unreachable: false, crawlDelayMs: null };
    saveRobotsCopy(db, { ...copy, identity: 'bot', text: ROBOTS });
    return {
      id,
      origin,
      feed: getOrCreateUrlRecord(db, url),
      robots: getOrCreateUrlRecord(db, `${origin}/robots.txt`),
    };
  });

  const insertLedgerRow = (
    at: number,
    sourceId: number,
    urlRecord: UrlRecord,
    purpose: string,
    bytes: number,
  ): void =>
    void db.run(
      `insert into ledger (at, duration_ms, identity, lane, purpose, hop, source_id, site_id, address_id, outcome, status, bytes, rule)
       values (?, ?, 'bot', 'feed', ?, 0, ?, ?, ?, ?, ?, ?, 'P11')`,
      at,
      40 + generator.nextInt(600),
      purpose,
      sourceId,
      urlRecord.siteId,
      urlRecord.id,
      ...(bytes > 0 ? ['ok', 200] : ['not-modified', 304]),
      bytes,
    );
  const addRound = (round: number): void => {
    const start = now - Math.floor((SPAN_MS * (rounds - round)) / rounds);
    for (const [index, { id, feed }] of feedRecords.entries())
      insertLedgerRow(
        start + index * 10,
        id,
        feed,
        'feed',
        generator.nextInt(5) === 0 ? 8000 + generator.nextInt(40_000) : 0,
      );
    const pageSources = feedRecords.filter((_, index) => (index + round) % READS_PER_PAGE === 0);
    for (const { id, robots } of pageSources)
      insertLedgerRow(start + 10 * SECOND, id, robots, 'robots', ROBOTS.length);
    for (const { id, origin } of pageSources) {
      const page = getOrCreateUrlRecord(
        db,
        `${origin}/news/${toSlug(generator.generateHeadline())}-${round}`,
      );
      insertLedgerRow(start + 12 * SECOND, id, page, 'feed-article', 30_000 + generator.nextInt(90_000));
    }
  };
  for (let round = 0; round < rounds;) {
    const end = Math.min(round + ROUNDS_PER_COMMIT, rounds);
    db.transaction(() => {
      while (round < end) addRound(round++);
    });
  }
}
