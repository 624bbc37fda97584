import { hasOwnPage } from '../model/identity.ts';
import type { StoredStory } from '../model/story.ts';
import { JSON_LIST_SQL, type Db } from '../../../platform/database/connection.ts';

/** The earlier versions of the stories, which a trigger records, each under its story's id. */
function listStoryRevisions(db: Db, ids: number[]): StoredStory[] {
  return db.all<StoredStory>(
    `select story_id as id, source_id as sourceId, guid, url, title, published_at as published, summary,
       null as image, null as author from story_revisions where story_id in ${JSON_LIST_SQL}`,
    JSON.stringify(ids),
  );
}

/** For each story: itself, its revisions, and itself under the article URL that its page redirects to. */
export function getStoryVersions(db: Db, stories: StoredStory[]): Map<number, StoredStory[]> {
  const byId = new Map(stories.map((story) => [story.id, story]));
  const ids = [...byId.keys()];
  const redirected = db
    .all<{ id: number; url: string }>(
      `select story_id as id, url from page_redirects where story_id in ${JSON_LIST_SQL}`,
      JSON.stringify(ids),
    )
    .map(({ id, url }) => ({ ...(byId.get(id) as StoredStory), url }))
    .filter(hasOwnPage);
  return Map.groupBy([...stories, ...listStoryRevisions(db, ids), ...redirected], ({ id }) => id);
}

export function findStoriesByFormerUrlKey(db: Db, urlKey: number): number[] {
  return db.column('select distinct story_id from story_revisions where url_key = ? limit 20', urlKey);
}

export function findStoriesByFormerTitle(db: Db, title: string, limit: number): number[] {
  return db.column(
    'select distinct story_id from story_revisions where title = ? collate nocase limit ?',
    title,
    limit,
  );
}

/** The current, former and redirect URLs that contain `text`. Current ones are searched on `site` only. */
export function findStoryUrls(db: Db, site: string, text: string): { id: number; url: string }[] {
  return db.all(
    `select id, url from stories where host_id in (select id from hosts where site = :site) and instr(url, :text)
     union select story_id, url from story_revisions where instr(url, :site) and instr(url, :text)
     union select story_id, url from page_redirects where instr(url, :site) and instr(url, :text)`,
    { site, text },
  );
}
