import { getUrlSite } from '../../shared/site.ts';
import type { LedgerEntry, LedgerFilter } from '../model/ledger.ts';
import type { Db } from '../../platform/database/connection.ts';

export interface UrlRecord {
  id: number;
  siteId: number;
  /** When the bot last requested it as a source URL; `readFor` is that source's id. */
  readAt: number | null;
  readFor: number | null;
  /** When a user last used "Check now" on it. */
  checkedAt: number | null;
}

const URL_RECORD_COLUMNS =
  'id, site_id as siteId, read_at as readAt, read_for as readFor, checked_at as checkedAt';

/** Returns the `addresses` row of `url`, inserting it on first use. */
export function getOrCreateUrlRecord(db: Db, url: string): UrlRecord {
  const existing = db.get<UrlRecord>(`select ${URL_RECORD_COLUMNS} from addresses where url = ?`, url);
  if (existing) return existing;
  const site = URL.canParse(url) ? getUrlSite(url) : '';
  db.run('insert or ignore into sites (name) values (?)', site);
  db.run('insert into addresses (url, site_id) select ?, id from sites where name = ?', url, site);
  return getOrCreateUrlRecord(db, url);
}

export function saveUrlRecord(db: Db, { id, readAt, readFor, checkedAt }: UrlRecord): void {
  db.run(
    'update addresses set read_at = ?, read_for = ?, checked_at = ? where id = ?',
    readAt,
    readFor,
    checkedAt,
    id,
  );
}

/** Returns the transferred size in bytes of the last complete response from `url`. */
export function getResponseSize(db: Db, url: string): number | null {
  return db.value<number | null>('select answer_bytes from addresses where url = ?', url) ?? null;
}

export function saveResponseSize(db: Db, addressId: number, bytes: number): void {
  db.run('update addresses set answer_bytes = ? where id = ?', bytes, addressId);
}

export type LedgerResponseFields = Pick<LedgerEntry, 'durationMs' | 'outcome' | 'status' | 'bytes' | 'rule'>;
type LedgerRequestFields = Pick<
  LedgerEntry,
  'at' | 'identity' | 'lane' | 'purpose' | 'hop' | 'sourceId' | 'outcome' | 'rule'
>;

export function insertLedgerEntry(db: Db, urlRecord: UrlRecord, entry: LedgerRequestFields): number {
  const { at, identity, lane, purpose, hop, sourceId, outcome, rule } = entry;
  const { lastInsertRowid } = db.run(
    `insert into ledger (at, duration_ms, identity, lane, purpose, hop, source_id, site_id, address_id, outcome, bytes, rule)
     values (?, 0, ?, ?, ?, ?, ?, ?, ?, ?, 0, ?)`,
    at,
    identity,
    lane,
    purpose,
    hop,
    sourceId,
    urlRecord.siteId,
    urlRecord.id,
    outcome,
    rule,
  );
  return Number(lastInsertRowid);
}

export function completeLedgerEntry(
  db: Db,
  id: number,
  { durationMs, outcome, status, bytes, rule }: LedgerResponseFields,
): void {
  db.run(
    'update ledger set duration_ms = ?, outcome = ?, status = ?, bytes = ?, rule = ? where id = ?',
    durationMs,
    outcome,
    status,
    bytes,
    rule,
    id,
  );
}

/** Selects `LedgerEntry` rows; add a `where`. */
export const SELECT_LEDGER = `select ledger.id, at, duration_ms as durationMs, identity, lane, purpose, hop,
  source_id as sourceId, url, sites.name as site, outcome, status, bytes, rule
  from ledger join addresses on addresses.id = address_id join sites on sites.id = ledger.site_id`;

/** A page of the ledger, in the order in which it was written or the reverse. */
export function listLedger(
  db: Db,
  filter: LedgerFilter,
  order: 'asc' | 'desc',
  limit: number,
): LedgerEntry[] {
  const { site, after = 0, before = Number.MAX_SAFE_INTEGER } = filter;
  return db.all<LedgerEntry>(
    `${SELECT_LEDGER} where ledger.id > :after and ledger.id < :before ${site ? 'and sites.name = :site' : ''}
     order by ledger.id ${order} limit :limit`,
    { site, after, before, limit },
  );
}

const PRUNE_BATCH_SIZE = 2000;

/**
 * Deletes a batch of the entries older than `before`. Returns false if there were none. The newest entry is retained,
 * so ids are never reused.
 */
export function pruneLedger(db: Db, before: number): boolean {
  const sql = `delete from ledger where id in (select id from ledger order by id limit ${PRUNE_BATCH_SIZE})
    and at < ? and id < (select max(id) from ledger)`;
  return db.run(sql, before).changes > 0;
}

/**
 * Deletes the unreferenced `addresses` rows in the next batch of ids above `after`. Returns the last id scanned, or
 * undefined at the end.
 */
export function pruneUrlRecords(db: Db, after: number): number | undefined {
  const last = db.value<number | null>(
    `select max(id) from (select id from addresses where id > ? order by id limit ${PRUNE_BATCH_SIZE})`,
    after,
  );
  db.run(
    'delete from addresses where id > ? and id <= ? and coalesce(last_entry_id, 0) < (select min(id) from ledger)',
    after,
    last,
  );
  return last ?? undefined;
}

export function findSiteId(db: Db, site: string): number | undefined {
  return db.value<number>('select id from sites where name = ?', site);
}

/** Over a `ledger` row: the request reached the publisher. */
export const WAS_SENT_SQL = "outcome <> 'refused' and rule <> 'network'";
