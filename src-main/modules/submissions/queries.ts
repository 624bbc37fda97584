import { markChanged } from '../../platform/database/changes.ts';
import type { Db } from '../../platform/database/connection.ts';

export interface SubmissionRow {
  id: number;
  eventId: number | null;
  calendarUrl: string | null;
  townId: number | null;
  organiser: string;
  receivedAt: number;
  contactKey: string;
  /** For an event: when its last date ends. */
  endsAt: number | null;
  declinedAt: number | null;
}

// An editor may have changed the event's dates. If it is merged into a series, only the date that was sent counts.
const SELECT_SQL = `select s.id, s.event_id as eventId, calendar_url as calendarUrl, coalesce(head.town_id, s.town_id) as townId,
  organiser, received_at as receivedAt, contact_key as contactKey,
  iif(v.series is 0, v.last_end, l.last_end) as endsAt,
  iif(v.state = 'rejected', head.decision ->> '$.decided.at', null) as declinedAt
  from submissions s left join event_listings l on l.event_id = s.event_id left join events e on e.id = s.event_id
  left join events head on head.id = coalesce(e.merged_into, e.id) left join event_views v on v.event_id = head.id`;

export function isFormEnabled(db: Db): boolean {
  return db.value('select is_enabled from submission_form') === 1;
}

export function saveFormEnabled(db: Db, isEnabled: boolean): void {
  db.run('update submission_form set is_enabled = ?', Number(isEnabled));
  markChanged(db, 'events');
}

export function insertSubmission(db: Db, row: Omit<SubmissionRow, 'id' | 'endsAt' | 'declinedAt'>): void {
  db.run(
    `insert into submissions (event_id, calendar_url, town_id, organiser, received_at, contact_key)
     values (:eventId, :calendarUrl, :townId, :organiser, :receivedAt, :contactKey)`,
    row,
  );
  markChanged(db, 'events');
}

export function deleteSubmission(db: Db, id: number): void {
  db.run('delete from submissions where id = ?', id);
  markChanged(db, 'events');
}

export function findSubmissionByContactKey(db: Db, contactKey: string): SubmissionRow | undefined {
  return db.get(`${SELECT_SQL} where contact_key = ?`, contactKey);
}

export function listCalendarRows(db: Db): (SubmissionRow & { calendarUrl: string })[] {
  return db.all(`${SELECT_SQL} where s.event_id is null order by s.id`);
}

/** The submissions among the members of the event `headId`. */
export function listEventRows(db: Db, headId: number): SubmissionRow[] {
  return db.all(
    `${SELECT_SQL} where s.event_id in (select id from events where id = :headId or merged_into = :headId) order by s.id`,
    { headId },
  );
}

export function countSubmissionsSince(db: Db, since: number): number {
  return db.value('select count(*) from submissions where received_at > ?', since) ?? 0;
}

/** Counts the calendar URLs, and the events to come that have no verdict. */
export function countWaitingSubmissions(db: Db, now: number): number {
  const sql = `select count(*) from submissions s left join event_views v using (event_id)
    where s.event_id is null or (state = 'pending' and last_end > ?)`;
  return db.value(sql, now) ?? 0;
}

/** The contact keys of the submitted events whose listing has `fingerprint`. */
export function listContactKeysByFingerprint(db: Db, fingerprint: number): string[] {
  return db.column(
    'select contact_key from submissions cross join event_listings using (event_id) where fingerprint = ?',
    fingerprint,
  );
}
