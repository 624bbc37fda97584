import { markChanged } from '../../platform/database/changes.ts';
import type { Db } from '../../platform/database/connection.ts';

/** The last request to a site, and the pause that its lane requires after it. */
export interface SiteSlot {
  startedAt: number;
  endedAt: number;
  pauseMs: number;
}

export function getLastSiteSlot(db: Db, siteId: number): SiteSlot {
  const sql =
    'select started_at as startedAt, ended_at as endedAt, pause_ms as pauseMs from sites where id = ?';
  return db.get<SiteSlot>(sql, siteId) as SiteSlot;
}

export function saveSiteSlot(db: Db, siteId: number, { startedAt, endedAt, pauseMs }: SiteSlot): void {
  db.run(
    'update sites set started_at = ?, ended_at = ?, pause_ms = ? where id = ?',
    startedAt,
    endedAt,
    pauseMs,
    siteId,
  );
}

/** Call it on acquiring the lease: marks the previous holder's in-flight requests as ended at `now`. */
export function closeOpenSiteSlots(db: Db, now: number): void {
  db.run('update sites set ended_at = :now, started_at = min(started_at, :now) where ended_at > :now', {
    now,
  });
}

/** Returns the end of the host's pause (P16), or undefined if none is active at `now`. */
export function findHostPauseEnd(db: Db, host: string, now: number): number | undefined {
  return db.value<number>('select until from host_pauses where host = ? and until > ?', host, now);
}

export function pauseHost(db: Db, host: string, since: number, until: number): void {
  db.run(
    `insert into host_pauses (host, since, until) values (?, ?, ?)
     on conflict do update set since = excluded.since, until = max(until, excluded.until)`,
    host,
    since,
    until,
  );
  markChanged(db, 'sources');
}

/** After the clock was set back, restarts each pause at `now` with its original duration. */
export function rebaseHostPauses(db: Db, now: number): void {
  db.run('update host_pauses set until = until - (since - :now), since = :now where since > :now', { now });
}

/** The end of each pause in force, by host. */
export function getActiveHostPauses(db: Db, now: number): Map<string, number> {
  const pauses = db.all<{ host: string; until: number }>(
    'select host, until from host_pauses where until > ?',
    now,
  );
  return new Map(pauses.map(({ host, until }) => [host, until]));
}
