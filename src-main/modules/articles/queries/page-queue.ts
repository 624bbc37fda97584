import type { PagesSetting } from '../../sources/model/source.ts';
import { JSON_LIST_SQL, type Db } from '../../../platform/database/connection.ts';
import { getVisibleSql } from '../../stories/queries/lists.ts';
import { getKindConditionSql } from '../../../crawler/source-kind.ts';

/** Bounds the queue of a source that lists pages faster than it may fetch them. */
const MAX_QUEUED_PAGES = 1000;

/** Queues the pages of those `storyIds` that `source.pages` selects and that the bot has never requested. */
export function queuePages(
  db: Db,
  source: { id: number; pages: PagesSetting },
  storyIds: number[],
  isRequested = false,
): void {
  const { changes } = db.run(
    `insert into page_queue (source_id, story_id, wanted)
     select ?, id, ? from stories where id in ${JSON_LIST_SQL} and url is not null and (? = 'all' or image is null)
       and not exists (select 1 from page_visits where page_key = url_key and identity = 'bot')
     on conflict do update set wanted = 1 where excluded.wanted`,
    source.id,
    Number(isRequested),
    JSON.stringify(storyIds),
    source.pages,
  );
  if (changes === 0) return;
  db.run(
    `delete from page_queue where source_id = :id and not wanted and story_id <
       (select story_id from page_queue where source_id = :id order by story_id desc limit 1 offset ${MAX_QUEUED_PAGES - 1})`,
    { id: source.id },
  );
}

export interface QueuedPage {
  storyId: number;
  url: string;
  /** When robots.txt was first found to disallow it. */
  barredAt: number | null;
}

/**
 * Returns pages of rows that a user has scrolled to first, then the newest. Undated entries come last, as they are
 * mostly static pages. Pages of hidden stories stay queued but are omitted.
 */
export function listQueuedPages(db: Db, sourceId: number): QueuedPage[] {
  return db.all<QueuedPage>(
    `select story_id as storyId, url, barred_at as barredAt from page_queue join stories on id = story_id
     where page_queue.source_id = ? and ${getVisibleSql('stories.id')}
     order by wanted desc, published_at desc nulls last, story_id desc`,
    sourceId,
  );
}

export function isAnyPageQueued(db: Db, sourceId: number): boolean {
  return db.value('select 1 from page_queue where source_id = ?', sourceId) !== undefined;
}

export function getPageQueueState(db: Db, storyId: number): 'waiting' | 'barred' | undefined {
  return db.value(
    "select iif(barred_at is null, 'waiting', 'barred') from page_queue where story_id = ?",
    storyId,
  );
}

export function markPageDisallowed(db: Db, storyId: number, at: number): void {
  db.run('update page_queue set barred_at = coalesce(barred_at, ?) where story_id = ?', at, storyId);
}

export function dequeuePage(db: Db, storyId: number): void {
  db.run('delete from page_queue where story_id = ?', storyId);
}

/**
 * Returns the broadest `pages` setting among a story's sources, as its page is fetched only once. Undefined for a
 * hidden story.
 */
export function getStoryPagesSetting(db: Db, storyId: number): PagesSetting | undefined {
  const hasArticlesSql = getKindConditionSql(({ capabilities }) => capabilities.content === 'articles');
  return db.value<PagesSetting>(
    `select pages from listings join sources on id = source_id
     where story_id = ? and removed_at is null and ${hasArticlesSql} and ${getVisibleSql('listings.story_id')}
     order by pages = 'all' desc, pages = 'none' limit 1`,
    storyId,
  );
}

/** A run starts when the bot sends the request for the source URL. */
const RUN_START_SQL =
  'coalesce((select read_at from sources join addresses using (url) where sources.id = :sourceId), 0)';

export function getRunPageCount(db: Db, sourceId: number): number {
  const sql = `select pages from page_counts where source_id = :sourceId and run_at = ${RUN_START_SQL}`;
  return db.value<number>(sql, { sourceId }) ?? 0;
}

export function incrementRunPageCount(db: Db, sourceId: number): void {
  const pages = getRunPageCount(db, sourceId) + 1;
  db.run(`replace into page_counts (source_id, run_at, pages) values (:sourceId, ${RUN_START_SQL}, :pages)`, {
    sourceId,
    pages,
  });
}
