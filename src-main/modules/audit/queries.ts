import type { LedgerEntry } from '../../crawler/model/ledger.ts';
import type { Db } from '../../platform/database/connection.ts';
import { WAS_SENT_SQL } from '../../crawler/queries/ledger.ts';
import { schema, parseQueryJson } from '../../platform/database/stored-json.ts';

/** One change to the state that the policy client enforces. The triggers of migration 8 write these. */
export type Change = { id: number; afterEntry: number } & (
  | { kind: 'limit'; subject: string; detail: number }
  | { kind: 'name'; subject: ''; detail: string }
  // The subject is an identity. `recordUserAgent` writes these.
  | { kind: 'userAgent'; subject: string; detail: string }
  // `exclusionDetailSchema`, or null once lifted.
  | { kind: 'excluded'; subject: string; detail: string | null }
  // `pauseDetailSchema`.
  | { kind: 'pause'; subject: string; detail: string }
  // `robotsDetailSchema`. `getHistoryRobotsText` has the text.
  | { kind: 'robots'; subject: string; detail: string }
  | { kind: 'stopped'; subject: number; detail: 0 | 1 }
  // An agenda source's own transfer limit in bytes, or null once it is reset.
  | { kind: 'size'; subject: number; detail: number | null }
  | { kind: 'clock'; subject: number; detail: null }
);

const { asStored, nullable, tuple } = schema;
export const exclusionDetailSchema = tuple<[domain: string, section: string]>([asStored, asStored]);
export const pauseDetailSchema = tuple<[since: number, until: number]>([asStored, asStored]);
export const robotsDetailSchema = tuple<[site: string, crawlDelayMs: number | null]>([asStored, nullable()]);

export function listHistoryAfter(db: Db, id: number, limit: number): Change[] {
  return db.all<Change>(
    `select id, after_entry as afterEntry, kind, subject, detail from history where id > ? order by id limit ?`,
    id,
    limit,
  );
}

export function getHistoryRobotsText(db: Db, changeId: number): string {
  return db.value<string>('select text from history where id = ?', changeId) ?? '';
}

/** Deletes the changes that were superseded before the oldest remaining ledger entry. */
export function pruneHistory(db: Db): void {
  const expiredSql = 'from history where after_entry < (select min(id) from ledger)';
  db.run(`delete ${expiredSql} and id not in (select max(id) ${expiredSql} group by kind, subject)`);
}

/** The first and the last id of the ledger; 0 while it is empty. */
export function getLedgerIdRange(db: Db): { first: number; last: number } {
  const getBound = (aggregate: string): number =>
    db.value<number | null>(`select ${aggregate}(id) from ledger`) ?? 0;
  return { first: getBound('min'), last: getBound('max') };
}

/** Returns the id of the first entry at or after `time`. Times increase with ids, so a binary search needs no index. */
export function findFirstEntryIdSince(db: Db, time: number): number {
  const { first, last } = getLedgerIdRange(db);
  let [low, high] = [first, last + 1];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    const at = db.value<number>('select at from ledger where id >= ? order by id limit 1', middle) ?? time;
    if (at < time) low = middle + 1;
    else high = middle;
  }
  return low;
}

export type AuditedEntry = Omit<LedgerEntry, 'url' | 'site'> & { siteId: number; addressId: number };

/**
 * Returns up to `limit` ledger entries after `id`, optionally for one site. They are fetched as one JSON string, at a
 * third of the cost of rows.
 */
export function listEntriesAfter(
  db: Db,
  id: number,
  siteId: number | undefined,
  limit: number,
): AuditedEntry[] {
  const json = db.value<string>(
    `select json_group_array(json_object('id', id, 'at', at, 'durationMs', duration_ms, 'identity', identity,
       'lane', lane, 'purpose', purpose, 'hop', hop, 'sourceId', source_id, 'siteId', site_id,
       'addressId', address_id, 'outcome', outcome, 'status', status, 'bytes', bytes, 'rule', rule))
     from (select * from ledger where id > :id ${siteId === undefined ? '' : 'and site_id = :siteId'}
       order by id limit :limit)`,
    { id, siteId, limit },
  );
  return parseQueryJson(json ?? '[]');
}

export type PageRead = Pick<AuditedEntry, 'addressId' | 'purpose'>;

/** The bot's requests for articles and event pages among the entries with `fromId <= id < toId`. */
export function listPageReads(db: Db, fromId: number, toId: number, siteId: number | undefined): PageRead[] {
  return db.all(
    `select address_id as addressId, purpose from ledger
     where id >= :fromId and id < :toId ${siteId === undefined ? '' : 'and site_id = :siteId'} and hop = 0
       and ${WAS_SENT_SQL} and purpose in ('feed-article', 'sitemap-article', 'event-page')`,
    { fromId, toId, siteId },
  );
}

export function getUrlById(db: Db, id: number): { url: string; site: string } {
  const sql =
    'select url, name as site from addresses join sites on sites.id = site_id where addresses.id = ?';
  return db.get(sql, id) ?? { url: '', site: '' };
}
