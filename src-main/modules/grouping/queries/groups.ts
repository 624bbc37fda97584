import type { Item } from '../../../parsers/model/feed.ts';
import { JSON_LIST_SQL, type Db } from '../../../platform/database/connection.ts';
import { SUMMARY_SQL } from '../../stories/queries/summary-text.ts';

/** Makes exactly `ids` a group, or ungroups a single story. Call it within `withCountUpdate`. */
export function setGroup(db: Db, ids: number[]): void {
  const groupId = ids.length > 1 ? Math.min(...ids) : null;
  db.run(`update queue set group_id = ? where story_id in ${JSON_LIST_SQL}`, groupId, JSON.stringify(ids));
}

export interface StoryOrigin {
  /** Publication time or, if unknown, the time when the story was first seen. */
  time: number;
  site: string;
}

/** Without `+`, SQLite would prepare the join again for each id. */
export function findStoryOrigin(db: Db, id: number): StoryOrigin | undefined {
  return db.get(
    `select min(coalesce(published_at, seen_at), seen_at) as time, site
     from stories join hosts on hosts.id = host_id where stories.id = +?`,
    id,
  );
}

export function findStoryText(db: Db, id: number): Pick<Item, 'title' | 'summary'> | undefined {
  return db.get(`select title, ${SUMMARY_SQL} as summary from stories where id = ?`, id);
}
