import type { LedgerEntry } from '../../crawler/model/ledger.ts';
import type { LedgerPage, LedgerSearch, PublisherRow, TrafficSpan } from './model/publisher.ts';
import type { SourceKind } from '../sources/model/source.ts';
import { HOUR } from '../../shared/units.ts';
import type { Db } from '../../platform/database/connection.ts';
import { SELECT_LEDGER, findSiteId, WAS_SENT_SQL } from '../../crawler/queries/ledger.ts';
import { UNUSUAL_ENTRY_SQL, UNUSUAL_OUTCOMES } from '../../platform/database/migrations/002-crawler.ts';
import { SOURCE_TITLE_SQL } from '../sources/queries/sources.ts';

export type KnownSite = Omit<PublisherRow, 'exclusion' | 'partsExcluded'>;

export interface SourceSite {
  id: number;
  kind: SourceKind;
  url: string;
  title: string;
  language: string | null;
  /** The site of `url`. */
  site: string;
  /** The home page that the source declares. */
  siteUrl: string | null;
}

export function listSourceSites(db: Db): SourceSite[] {
  return db.all(
    `select id, kind, url, ${SOURCE_TITLE_SQL} as title, language, site, site_url as siteUrl
     from sources where removed_at is null order by id`,
  );
}

/** The distinct sites that a source's newest stories link to. */
export function listStorySites(db: Db, sourceId: number): string[] {
  return db.column(
    `select distinct site from (select story_id from listings where source_id = ? order by story_id desc limit 20)
     cross join stories on stories.id = story_id cross join hosts on hosts.id = host_id`,
    sourceId,
  );
}

/** Every site with a source, a request or a story. A source counts for the site in its `publisher`. */
export function listKnownSites(db: Db, sources: { publisher: string; title: string }[]): KnownSite[] {
  const sites = new Map<string, KnownSite>();
  const getOrCreateSite = (site: string): KnownSite => {
    const entry = sites.get(site) ?? { site, title: null, sources: 0, lastRequestAt: null };
    sites.set(site, entry);
    return entry;
  };
  for (const { publisher, title } of sources) {
    const entry = getOrCreateSite(publisher);
    entry.title ??= title;
    entry.sources++;
  }
  for (const { name, at } of db.all<{ name: string; at: number }>(
    "select name, started_at as at from sites where name <> ''",
  ))
    getOrCreateSite(name).lastRequestAt = at > 0 ? at : null;
  const hosts = db.all<{ id: number; site: string }>('select id, site from hosts');
  for (const { id, site } of hosts)
    if (!sites.has(site) && db.value('select 1 from stories where host_id = ?', id)) getOrCreateSite(site);
  return [...sites.values()];
}

const ON_SITE_SQL = 'host_id in (select id from hosts where site = ?)';

export function countSiteContent(db: Db, site: string): { stories: number; pages: number } {
  const countRows = (from: string): number =>
    db.value<number>(`select count(*) from ${from} where ${ON_SITE_SQL}`, site) ?? 0;
  return {
    stories: countRows('stories'),
    pages: countRows('stories cross join page_texts on story_id = id'),
  };
}

/** Returns the origins of `site` whose robots.txt was requested, latest first. */
export function listRobotsOrigins(db: Db, site: string, limit: number): string[] {
  const sql =
    'select origin from robots where site = ? group by origin order by max(checked_at) desc limit ?';
  return db.column<string>(sql, site, limit);
}

/** Returns the hourly traffic of `site` from `since`, in ascending order. Hours without entries are omitted. */
export function listSiteTraffic(db: Db, site: string, since: number): TrafficSpan[] {
  return db.all<TrafficSpan>(
    `select hour * ${HOUR} as "from", requests, refusals, bytes, shortest_gap as shortestGapMs from traffic
     where site_id = ? and hour >= ? order by hour`,
    findSiteId(db, site) ?? 0,
    Math.floor(since / HOUR),
  );
}

/** Each URL of `site` that was requested later than `after`, with its latest request, newest first. */
export function listRequestsSentAfter(db: Db, site: string, after: number): { url: string; at: number }[] {
  return db.all(
    `select url, max(at) as at from ledger join addresses on addresses.id = address_id
     where ledger.site_id = ? and at > ? and ${WAS_SENT_SQL} group by address_id order by 2 desc`,
    findSiteId(db, site) ?? 0,
    after,
  );
}

export function listRequestedSiteIds(db: Db): number[] {
  return db.column<number>('select id from sites');
}

export function pruneTraffic(db: Db, siteId: number, before: number): void {
  db.run('delete from traffic where site_id = ? and hour < ?', siteId, Math.floor(before / HOUR));
}

/** The maximum entries of a site scanned per call, however few of them match. */
const MAX_SCANNED_ENTRIES = 3000;

/** Matching entries, newest first. A page may be short, even empty, before the end. */
export function searchLedger(db: Db, search: LedgerSearch, limit: number): LedgerPage {
  const { identity = null, outcome = null, from = 0, to = Number.MAX_SAFE_INTEGER } = search;
  const span = { siteId: findSiteId(db, search.site) ?? 0, before: search.before ?? Number.MAX_SAFE_INTEGER };
  const text = search.text?.toLowerCase() ?? '';
  // A site has far fewer URLs than entries, and each entry is on a different database page.
  const hasNoMatchingUrl =
    search.before === undefined &&
    !db.value('select 1 from addresses where site_id = ? and instr(lower(url), ?)', span.siteId, text);
  if (hasNoMatchingUrl) return { entries: [], next: null };
  const indexCondition =
    identity === 'person' || UNUSUAL_OUTCOMES.includes(outcome ?? '') ? UNUSUAL_ENTRY_SQL : 'true';
  const lowest = db.value<number>(
    `select id from ledger where site_id = :siteId and ${indexCondition} and id < :before order by id desc limit 1 offset ${MAX_SCANNED_ENTRIES}`,
    span,
  );
  const entries = db.all<LedgerEntry>(
    `${SELECT_LEDGER} where ledger.site_id = :siteId and ${indexCondition} and ledger.id < :before and ledger.id >= :lowest
       and identity = coalesce(:identity, identity) and outcome = coalesce(:outcome, outcome)
       and at >= :from and at < :to and instr(lower(url), :text) order by ledger.id desc limit :limit`,
    {
      ...span,
      lowest: lowest ?? 0,
      identity,
      outcome,
      from,
      to,
      limit,
      text,
    },
  );
  return { entries, next: (entries.length === limit ? entries.at(-1)?.id : lowest) ?? null };
}
