import type { EventPageState } from '../model/vetting.ts';
import type { EventPageMetadata } from '../../../parsers/model/events.ts';
import { markChanged } from '../../../platform/database/changes.ts';
import type { Db } from '../../../platform/database/connection.ts';
import { decodeJson, schema, decodeProblem } from '../../../platform/database/stored-json.ts';
import { pageMetadataSchema } from './schemas.ts';

export interface StoredPage extends EventPageState {
  facts: EventPageMetadata | null;
}

export interface PendingEventPage {
  id: number;
  key: number;
  url: string;
}

export function findPage(db: Db, key: number): StoredPage | undefined {
  const row = db.get<Omit<StoredPage, 'problem' | 'facts'> & Record<'problem' | 'facts', string | null>>(
    'select url, state, moved_to as movedTo, problem, facts from event_pages where key = ?',
    key,
  );
  return (
    row && {
      ...row,
      problem: decodeProblem(row.problem),
      facts: decodeJson(row.facts, schema.nullable(pageMetadataSchema)),
    }
  );
}

export function savePage(db: Db, key: number, { url, state, movedTo, problem, facts }: StoredPage): void {
  markChanged(db, 'events');
  const serializeJson = (value: object | null): string | null => value && JSON.stringify(value);
  db.run(
    'replace into event_pages (key, url, state, moved_to, problem, facts) values (?, ?, ?, ?, ?, ?)',
    key,
    url,
    state,
    movedTo,
    serializeJson(problem),
    serializeJson(facts),
  );
}

/**
 * Returns a source's upcoming events whose page has not been applied yet, soonest first. Rejected events are omitted.
 */
export function listPendingEventPages(db: Db, sourceId: number, now: number): PendingEventPage[] {
  return db.all<PendingEventPage>(
    `select l.event_id as id, page_key as key, url from event_listings l join events e on e.id = l.event_id
     join event_views v on v.event_id = coalesce(merged_into, e.id)
     where source_id = ? and l.last_end > ? and page_key is not null and not page_done and missing_since is null
     and state <> 'rejected' order by start, l.event_id`,
    sourceId,
    now,
  );
}

export function setPageDone(db: Db, id: number): void {
  db.run('update event_listings set page_done = 1 where event_id = ?', id);
}

export function markPagePending(db: Db, key: number): void {
  db.run('update event_listings set page_done = 0 where page_key = ?', key);
}

export function isPageDone(db: Db, id: number): boolean {
  return db.value('select page_done from event_listings where event_id = ?', id) === 1;
}
