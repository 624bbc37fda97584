import { computeSignature } from '../../stories/model/signature.ts';
import { encodeForIndex, encodeTextTokens } from '../../stories/queries/encoded-text.ts';
import { JSON_LIST_SQL, type Db } from '../../../platform/database/connection.ts';
import { hashToKey } from '../../../shared/hash-keys.ts';
import { MATCH_ALL_TOKEN } from '../../stories/queries/match-expression.ts';

/** The first line of `text` is the title. */
function indexEvent(db: Db, id: number, text: string): void {
  const sql = 'update events set indexed_key = :key where id = :id and indexed_key is not :key';
  if (db.run(sql, { id, key: hashToKey(text) }).changes === 0) return;
  const [title = ''] = text.split('\n', 1);
  const summary = text.slice(title.length);
  db.run(
    "replace into event_search (rowid, title, text, marks) values (?, ?, ?, concat_ws(' ', ?, ?))",
    BigInt(id),
    encodeForIndex(title),
    encodeForIndex(summary),
    encodeTextTokens(computeSignature({ title, summary }), [text]),
    MATCH_ALL_TOKEN,
  );
}

function unindexEvents(db: Db, ids: number[]): void {
  if (ids.length === 0) return;
  db.run(`update events set indexed_key = null where id in ${JSON_LIST_SQL}`, JSON.stringify(ids));
  db.run(`delete from event_search where rowid in ${JSON_LIST_SQL}`, JSON.stringify(ids));
}

/** Deferred until the commit, as bulk index writes are much cheaper. A null `text` removes the event from the index. */
export function indexEvents(db: Db, texts: [id: number, text: string | null][]): void {
  // FTS5 writes a new segment whenever a rowid is lower than the last.
  const latest = [...new Map(texts)].sort(([a], [b]) => a - b);
  for (const [id, text] of latest) if (text !== null) indexEvent(db, id, text);
  unindexEvents(
    db,
    latest.filter(([, text]) => text === null).map(([id]) => id),
  );
}

/** Returns the most recently imported events first, including hidden ones. */
export function searchEventIds(db: Db, match: string, limit: number): number[] {
  return db.column<number>(
    'select rowid from event_search where event_search match ? order by rowid desc limit ?',
    match,
    limit,
  );
}
