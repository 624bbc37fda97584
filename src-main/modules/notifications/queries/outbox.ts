import { markChanged } from '../../../platform/database/changes.ts';
import { JSON_LIST_SQL, type Db } from '../../../platform/database/connection.ts';
import { getVisibleSql } from '../../stories/queries/lists.ts';
import type { Trigger } from '../model/channel.ts';
import type { CarriedAlert, OutboxMode } from '../model/message.ts';

/** SQL over a `stories` row. It contains hashes and a date, but no text. */
const STORY_KEY_SQL = "concat_ws(':', url_key, guid_key, published_at)";

export interface NewOutboxRow {
  channelId: number;
  mode: OutboxMode;
  trigger: Trigger;
  subjectId: number;
  /** A channel gets each `itemKey` of one trigger and subject at most once. */
  itemKey: string;
  storyId: number | null;
}

export interface OutboxRow extends NewOutboxRow {
  id: number;
  messageId: string | null;
  /** 1 if the receiver rejected the content of this row's message. */
  isRejected: number;
  /** Equal for copies of one story. Null if the row is not a story. */
  groupId: number | null;
}

export function hasOutboxRow(db: Db, row: NewOutboxRow): boolean {
  return !!db.value(
    `select 1 from outbox
     where channel_id = :channelId and trigger_name = :trigger and subject_id = :subjectId and item_key = :itemKey`,
    row,
  );
}

export function insertOutboxRows(db: Db, rows: NewOutboxRow[], createdAt: number): void {
  for (const row of rows) {
    db.run(
      `insert or ignore into outbox (channel_id, mode, trigger_name, subject_id, item_key, story_id, story_key, created_at)
       values (:channelId, :mode, :trigger, :subjectId, :itemKey, :storyId,
         (select ${STORY_KEY_SQL} from stories where id = :storyId), :createdAt)`,
      { ...row, createdAt },
    );
  }
  if (rows.length > 0) markChanged(db, 'alerts');
}

/** Pending rows of each mode are due if they were created before its instant. */
export type DueCutoffs = Record<OutboxMode, number>;

const DUE_ROWS_SQL = `outbox indexed by outbox_pending where channel_id = :channelId and state = 'pending'
  and created_at < case mode when 'alert' then :alert when 'digest' then :digest else :briefing end`;

export function hasDueRows(db: Db, channelId: number, cutoffs: DueCutoffs): boolean {
  return !!db.value(`select 1 from ${DUE_ROWS_SQL}`, { channelId, ...cutoffs });
}

/** Order: an attempted message, immediate alerts, briefings, digests, and last any rejected message. */
export function listDueRows(db: Db, channelId: number, cutoffs: DueCutoffs, limit: number): OutboxRow[] {
  return db.all<OutboxRow>(
    `select id, channel_id as channelId, mode, trigger_name as "trigger", subject_id as subjectId, item_key as itemKey,
       story_id as storyId, message_id as messageId, is_rejected as isRejected,
       (select coalesce(group_id, story_id) from queue where queue.story_id = outbox.story_id) as groupId
     from ${DUE_ROWS_SQL} order by is_rejected, message_id is null, message_id, mode, id limit :limit`,
    { channelId, ...cutoffs, limit },
  );
}

/** True if the channel has had an alert or digest with the row's story, a copy of it, or its import before a restore. */
export function wasStorySent(db: Db, { id, channelId, storyId }: OutboxRow): boolean {
  const sentSql =
    "select 1 from outbox indexed by outbox_by_story where channel_id = :channelId and state = 'sent' and mode <> 'briefing'";
  return !!db.value(
    `select exists (${sentSql} and story_id in (select :storyId union all
         select member.story_id from queue join queue member using (group_id) where queue.story_id = :storyId))
       or exists (${sentSql} and story_id is null and story_key = (select story_key from outbox where id = :id))`,
    { id, channelId, storyId },
  );
}

export function countPendingRows(db: Db, channelId: number): number {
  return (
    db.value<number>(
      "select count(*) from outbox indexed by outbox_pending where channel_id = ? and state = 'pending'",
      channelId,
    ) ?? 0
  );
}

/** Records an attempt before it starts, so that a takedown lists it even if the process is killed. */
export function markRowsAttempted(db: Db, ids: number[], messageId: string, now: number): void {
  db.run(
    `update outbox set message_id = ?, carried_at = coalesce(carried_at, ?) where id in ${JSON_LIST_SQL}`,
    messageId,
    now,
    JSON.stringify(ids),
  );
}

/** Reverts `markRowsAttempted` at `attemptedAt`, after a failure that proves that the message did not arrive. */
export function markRowsNotCarried(db: Db, ids: number[], attemptedAt: number): void {
  db.run(
    `update outbox set carried_at = null where id in ${JSON_LIST_SQL} and carried_at = ?`,
    JSON.stringify(ids),
    attemptedAt,
  );
}

export function markRowsRejected(db: Db, ids: number[]): void {
  db.run(`update outbox set is_rejected = 1 where id in ${JSON_LIST_SQL}`, JSON.stringify(ids));
}

export function setRowState(db: Db, ids: number[], state: 'sent' | 'dropped'): void {
  if (ids.length === 0) return;
  db.run(`update outbox set state = ? where id in ${JSON_LIST_SQL}`, state, JSON.stringify(ids));
  markChanged(db, 'alerts');
}

function dropPendingRows(db: Db, conditionSql: string, ...params: unknown[]): void {
  const sql = `select id from outbox indexed by outbox_pending where state = 'pending' and ${conditionSql}`;
  setRowState(db, db.column<number>(sql, ...params), 'dropped');
}

export function dropHiddenStories(db: Db): void {
  dropPendingRows(db, `story_id is not null and not (${getVisibleSql('outbox.story_id')})`);
}

export function dropRowsCreatedBefore(db: Db, cutoff: number, channelId: number | null = null): void {
  dropPendingRows(db, 'created_at < ? and channel_id = coalesce(?, channel_id)', cutoff, channelId);
}

export function dropPendingBriefing(db: Db, channelId: number): void {
  dropPendingRows(db, "channel_id = ? and mode = 'briefing'", channelId);
}

/** With a null `subjectId`, drops the rows of every subject of `trigger`. */
export function dropRowsOfTrigger(
  db: Db,
  channelId: number,
  trigger: Trigger,
  subjectId: number | null,
): void {
  dropPendingRows(
    db,
    "channel_id = ? and mode <> 'briefing' and trigger_name = ? and subject_id = coalesce(?, subject_id)",
    channelId,
    trigger,
    subjectId,
  );
}

/** Keeps a row that carried a story for as long as the story exists, because a takedown lists it. */
export function deleteFinishedRows(db: Db, cutoff: number): void {
  db.run(
    "delete from outbox where created_at < ? and state <> 'pending' and (story_id is null or carried_at is null)",
    cutoff,
  );
}

/** The messages that carried any of `storyIds` out of the app, or may have, newest first. */
export function listCarriedAlerts(db: Db, storyIds: readonly number[]): CarriedAlert[] {
  return db.all<CarriedAlert>(
    `select 'alert' as kind, channels.kind as format, name as "by", min(carried_at) as at
     from outbox join channels on channels.id = channel_id
     where carried_at is not null and outbox.id in (
       select id from outbox where story_id in (select value from json_each(:ids))
       union all select id from outbox where story_id is null and story_key in
         (select ${STORY_KEY_SQL} from stories where id in (select value from json_each(:ids))))
     group by message_id order by at desc, name`,
    { ids: JSON.stringify(storyIds) },
  );
}
