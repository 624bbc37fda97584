import type { Db } from '../../../platform/database/connection.ts';
import type { RequestKind } from '../../publishers/model/request.ts';

/** One failed fetch is usually transient. */
const MIN_FAILURE_COUNT = 2;

/** `lastSuccessAt` identifies the outage. */
export function listFailingSources(db: Db): { id: number; url: string; lastSuccessAt: number | null }[] {
  return db.all(
    `select id, url, last_success_at as lastSuccessAt from sources
     where removed_at is null and not paused and (stopped or failures >= ${MIN_FAILURE_COUNT})`,
  );
}

export interface OpenRequest {
  id: number;
  kind: RequestKind;
  site: string | null;
  dueAt: number;
}

export function listOpenRequestDeadlines(db: Db): OpenRequest[] {
  return db.all<OpenRequest>('select id, kind, site, due_at as dueAt from requests where closed_at is null');
}

/** The topic revision up to which followed stories have been enqueued. */
export const getTopicCursor = (db: Db): number =>
  db.value<number>('select revision from topic_alert_cursor') ?? 0;

export function saveTopicCursor(db: Db, revision: number): void {
  db.run('update topic_alert_cursor set revision = ?', revision);
}
