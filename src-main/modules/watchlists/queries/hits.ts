import { QUEUE_ROWS_SQL } from '../../stories/queries/counts.ts';
import { JSON_LIST_SQL, type Db } from '../../../platform/database/connection.ts';
import { getVisibleSql } from '../../stories/queries/lists.ts';

export function filterInboxStories(db: Db, ids: readonly number[]): number[] {
  return db.column<number>(
    `select story_id from queue where story_id in ${JSON_LIST_SQL} and +state = 'inbox' and ${getVisibleSql('queue.story_id')}`,
    JSON.stringify(ids),
  );
}

/** Returns the stories that were not hits of the watchlist before. */
export function addHits(db: Db, watchlistId: number, ids: number[], muted: boolean): number[] {
  return db.column<number>(
    `insert or ignore into watch_hits (watchlist_id, story_id, muted)
     select ?, story_id, ? from ${QUEUE_ROWS_SQL} returning story_id`,
    watchlistId,
    Number(muted),
    JSON.stringify(ids),
  );
}

export function deleteHits(db: Db, watchlistId: number): void {
  db.run('delete from watch_hits where watchlist_id = ? and not muted', watchlistId);
}

/** Returns those of `ids` that `userId` has read. */
export function filterRead(db: Db, userId: number, ids: number[]): number[] {
  return db.column<number>(
    'select story_id from json_each(?) cross join reads on story_id = value where user_id = ? and read',
    JSON.stringify(ids),
    userId,
  );
}

/** The name of the rule that muted a story or one of its copies. */
export function findMutingRuleName(db: Db, ids: number[]): string | undefined {
  return db.value<string>(
    `select name from watch_hits join watchlists on id = watchlist_id where story_id in ${JSON_LIST_SQL} and muted`,
    JSON.stringify(ids),
  );
}

/** A new hit that may raise an alert. */
export interface WatchlistMatch {
  watchlistId: number;
  storyId: number;
  at: number;
  isLate: boolean;
}

/** Queues those of `ids` that are not older than `since`, for `takeMatches`. */
export function addMatches(
  db: Db,
  match: Omit<WatchlistMatch, 'storyId'>,
  ids: number[],
  since: number,
): void {
  db.run(
    `insert into watch_matches (watchlist_id, story_id, at, is_late)
     select :watchlistId, stories.id, :at, :isLate from json_each(:ids) cross join stories on stories.id = value
     where coalesce(published_at, seen_at) >= :since`,
    { ...match, isLate: Number(match.isLate), ids: JSON.stringify(ids), since },
  );
}

export function hasMatches(db: Db, { isLate }: Pick<WatchlistMatch, 'isLate'>): boolean {
  return !!db.value('select 1 from watch_matches where is_late = ?', Number(isLate));
}

/** Deletes and returns the queued matches. */
export function takeMatches(db: Db, includeLate: boolean): WatchlistMatch[] {
  return db
    .all<Omit<WatchlistMatch, 'isLate'> & { isLate: number }>(
      `delete from watch_matches where is_late <= ?
       returning watchlist_id as watchlistId, story_id as storyId, at, is_late as isLate`,
      Number(includeLate),
    )
    .map((row) => ({ ...row, isLate: row.isLate === 1 }));
}

/** The inbox and kept hits with an id from `firstId` on, one per group, newest first. */
export function listRecentHits(db: Db, watchlistId: number, firstId: number, limit: number): number[] {
  return db.column<number>(
    `select max(story_id) from watch_hits cross join queue using (story_id)
     where watchlist_id = ? and story_id >= ? and +state in ('inbox', 'kept') and ${getVisibleSql('queue.story_id')}
     group by coalesce(group_id, story_id) order by 1 desc limit ?`,
    watchlistId,
    firstId,
    limit,
  );
}
