import type { Identity } from '../policy.ts';
import type { Db } from '../../platform/database/connection.ts';

/** One identity's copy of one origin's robots.txt (P14). */
export interface RobotsCopy {
  origin: string;
  identity: Identity;
  site: string;
  /** When it was last requested; `unreachable` is true if that request failed. */
  checkedAt: number;
  unreachable: boolean;
  /** When it was last read; null if never. `text` is empty if there are no rules. */
  readAt: number | null;
  text: string | null;
  crawlDelayMs: number | null;
}

export function findRobotsCopy(db: Db, origin: string, identity: Identity): RobotsCopy | undefined {
  const row = db.get<Omit<RobotsCopy, 'unreachable'> & { unreachable: number }>(
    `select origin, identity, site, checked_at as checkedAt, unreachable, read_at as readAt, text,
     crawl_delay_ms as crawlDelayMs from robots where origin = ? and identity = ?`,
    origin,
    identity,
  );
  return row && { ...row, unreachable: row.unreachable === 1 };
}

export function saveRobotsCopy(db: Db, copy: RobotsCopy): void {
  db.run(
    `replace into robots (origin, identity, site, checked_at, unreachable, read_at, crawl_delay_ms, text)
     values (:origin, :identity, :site, :checkedAt, :unreachable, :readAt, :crawlDelayMs, :text)`,
    { ...copy, unreachable: Number(copy.unreachable) },
  );
}

/** Returns the longest Crawl-delay for the bot among the origins of `site`. */
export function getSiteCrawlDelay(db: Db, site: string): number {
  const sql = "select max(crawl_delay_ms) from robots where site = ? and identity = 'bot'";
  return db.value<number | null>(sql, site) ?? 0;
}
