import type { Watchlist, WatchlistDraft, WatchlistFilters } from '../../search/model/search.ts';
import { markChanged } from '../../../platform/database/changes.ts';
import type { Db } from '../../../platform/database/connection.ts';
import { decodeJson, schema } from '../../../platform/database/stored-json.ts';

type Row = Omit<Watchlist, 'filters' | 'notify' | 'mute'> & { filters: string; notify: number; mute: number };

const SELECT = `select id, user_id as userId, name, query, source_id as sourceId, folder_id as folderId, filters, notify, tag, mute
  from watchlists`;

const filtersSchema = schema.object<WatchlistFilters>({});

const toWatchlist = (row: Row): Watchlist => ({
  ...row,
  filters: decodeJson(row.filters, filtersSchema),
  notify: row.notify === 1,
  mute: row.mute === 1,
});

export function listAllWatchlists(db: Db): Watchlist[] {
  return db.all<Row>(SELECT).map(toWatchlist);
}

export function listUserWatchlists(db: Db, userId: number): Watchlist[] {
  return db.all<Row>(`${SELECT} where user_id = ?`, userId).map(toWatchlist);
}

/** Writes a watchlist, as a new one where `id` is null, and returns its id. */
export function saveWatchlist(db: Db, userId: number, id: number | null, draft: WatchlistDraft): number {
  markChanged(db, 'watchlists');
  return db.value<number>(
    `insert into watchlists (id, user_id, name, query, source_id, folder_id, filters, notify, tag, mute)
     values (:id, :userId, :name, :query, :sourceId, :folderId, :filters, :notify, :tag, :mute)
     on conflict do update set name = :name, query = :query, source_id = :sourceId, folder_id = :folderId,
       filters = :filters, notify = :notify, tag = :tag, mute = :mute
     returning id`,
    {
      ...draft,
      id,
      userId,
      filters: JSON.stringify(draft.filters ?? {}),
      notify: Number(draft.notify),
      mute: Number(draft.mute),
    },
  ) as number;
}

export function deleteWatchlist(db: Db, id: number): void {
  db.run('delete from watchlists where id = ?', id);
  markChanged(db, 'watchlists');
}
