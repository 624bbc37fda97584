import { getProductToken } from '../model/identity.ts';
import type { Identity } from '../policy.ts';
import type { Db } from '../../platform/database/connection.ts';
import { findSiteId, WAS_SENT_SQL } from './ledger.ts';

/** Call it before a request's ledger entry is written. It adds a `history` row only if `userAgent` has changed. */
export function recordUserAgent(db: Db, identity: Identity, userAgent: string): void {
  const latest = db.value(
    "select detail from history where kind = 'userAgent' and subject = ? order by id desc limit 1",
    identity,
  );
  if (latest === userAgent) return;
  db.run(
    `insert into history (after_entry, kind, subject, detail)
     values ((select coalesce(max(id), 0) from ledger), 'userAgent', ?, ?)`,
    identity,
    userAgent,
  );
}

/**
 * The User-Agent headers that `site` has received since `since`, the bot's first. Entries from before format 14
 * give the product token alone, as only the name was recorded then.
 */
export function listUserAgentsSent(db: Db, site: string, since: number): string[] {
  const getLatestSql = (condition: string): string =>
    `(select detail from changes_by_entry where ${condition} and after_entry < ledger.id order by id desc limit 1)`;
  const rows = db.all<{ identity: Identity; userAgent: string | null; name: string }>(
    `with changes_by_entry as materialized (select id, after_entry, kind, subject, detail from history where kind in ('userAgent', 'name'))
     select identity, ${getLatestSql("kind = 'userAgent' and subject = ledger.identity")} as userAgent,
       coalesce(${getLatestSql("kind = 'name'")}, 'Copytaster') as name
     from ledger where site_id = ? and at >= ? and ${WAS_SENT_SQL} group by 1, 2, 3 order by identity, min(id)`,
    findSiteId(db, site) ?? 0,
    since,
  );
  return [
    ...new Set(
      rows.map(
        ({ identity, userAgent, name }) =>
          userAgent ?? getProductToken(identity, { 'bot.name': name, 'bot.infoUrl': '', 'bot.contact': '' }),
      ),
    ),
  ];
}
