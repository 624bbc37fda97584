import { getPageIdentity } from '../../../shared/url.ts';
import type { PageFetch } from '../../../parsers/model/page.ts';
import type { Identity } from '../../../crawler/policy.ts';
import type { Db } from '../../../platform/database/connection.ts';
import { getStoryPageKey, hashToKey } from '../../../shared/hash-keys.ts';
import { indexStory } from '../../stories/queries/search-index.ts';
import { RETENTION_EXEMPT_SQL } from '../../stories/queries/retention-exempt.ts';
import { decodeProblem } from '../../../platform/database/stored-json.ts';

export function findPageFetch(db: Db, url: string, identity: Identity): PageFetch | undefined {
  const row = db.get<Omit<PageFetch, 'problem'> & { problem: string | null }>(
    'select at, outcome, rule, problem from page_visits where page_key = ? and identity = ?',
    getStoryPageKey(url),
    identity,
  );
  return row && { ...row, problem: decodeProblem(row.problem) };
}

export function savePageFetch(db: Db, url: string, identity: Identity, pageFetch: PageFetch): void {
  const { at, outcome, rule, problem } = pageFetch;
  db.run(
    'replace into page_visits (page_key, identity, at, outcome, rule, problem) values (?, ?, ?, ?, ?, ?)',
    getStoryPageKey(url),
    identity,
    at,
    outcome,
    rule,
    problem && JSON.stringify(problem),
  );
}

export function deletePageFetch(db: Db, url: string, identity: Identity): void {
  db.run('delete from page_visits where page_key = ? and identity = ?', getStoryPageKey(url), identity);
}

export function findPageText(db: Db, storyId: number): string | undefined {
  return db.value<string>('select text from page_texts where story_id = ?', storyId);
}

/** Stores a story's page text for search, or deletes it if `text` is null. */
export function savePageText(db: Db, storyId: number, text: string | null, readAt: number): void {
  if (text)
    db.run('replace into page_texts (story_id, read_at, text) values (?, ?, ?)', storyId, readAt, text);
  else db.run('delete from page_texts where story_id = ?', storyId);
  indexStory(db, storyId);
}

/** Records that a story's page was read at `url`. An exclusion, erasure or takedown of `url` then covers the story. */
export function savePageRedirect(db: Db, storyId: number, url: string): void {
  db.run('replace into page_redirects (story_id, url) select id, ? from stories where id = ?', url, storyId);
}

/**
 * Deletes up to `limit` texts read before `readBefore`, and returns their count. A watched document's text is retained
 * for comparison with its next read.
 */
export function deleteExpiredPageTexts(db: Db, readBefore: number, limit: number): number {
  return db.transaction(() => {
    const ids = db.column<number>(
      `select story_id from page_texts cross join queue using (story_id) where read_at < ? and not (${RETENTION_EXEMPT_SQL})
       and not exists (select 1 from documents where documents.story_id = queue.story_id) limit ?`,
      readBefore,
      limit,
    );
    for (const id of ids) savePageText(db, id, null, readBefore);
    return ids.length;
  });
}

/** Returns the newest stories at `url`, ignoring tracking parameters. */
export function findStoryIdsByUrl(db: Db, url: string): number[] {
  return db.column(
    'select id from stories where url_key = ? order by id desc limit 20',
    hashToKey(getPageIdentity(url)),
  );
}
