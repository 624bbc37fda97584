import { markChanged } from '../../../platform/database/changes.ts';
import type { Db } from '../../../platform/database/connection.ts';
import { decodeJson, decodeProblem, schema } from '../../../platform/database/stored-json.ts';
import type { Problem } from '../../../shared/problem.ts';
import type { Channel, ExternalChannelKind } from '../model/channel.ts';

type ChannelRow = Omit<Channel, 'lastProblem' | 'isStopped' | 'briefingWeekdaysOnly'> & {
  lastProblem: string | null;
  isStopped: number;
  briefingWeekdaysOnly: number;
};

const SELECT_SQL = `select id, kind, name, target, secret_name as secretName, user_id as userId, quiet_from as quietFrom,
  quiet_until as quietUntil, digest_time as digestTime, briefing_time as briefingTime,
  briefing_weekdays_only as briefingWeekdaysOnly, last_briefing_date as lastBriefingDate, last_sent_at as lastSentAt,
  last_failure_at as lastFailureAt, last_problem as lastProblem, failure_count as failureCount, retry_at as retryAt,
  is_stopped as isStopped
  from channels where removed_at is null`;

function selectChannels(db: Db, conditionSql: string, ...params: unknown[]): Channel[] {
  return db.all<ChannelRow>(`${SELECT_SQL} and ${conditionSql}`, ...params).map((row) => ({
    ...row,
    lastProblem: decodeProblem(row.lastProblem),
    isStopped: row.isStopped === 1,
    briefingWeekdaysOnly: row.briefingWeekdaysOnly === 1,
  }));
}

export const findChannel = (db: Db, id: number): Channel | undefined => selectChannels(db, 'id = ?', id)[0];

export const findDesktopChannel = (db: Db, userId: number): Channel | undefined =>
  selectChannels(db, 'user_id = ?', userId)[0];

export const listExternalChannels = (db: Db): Channel[] =>
  selectChannels(db, 'user_id is null order by name collate nocase');

export const listChannelsWithPendingItems = (db: Db): Channel[] =>
  selectChannels(
    db,
    "user_id is null and exists (select 1 from outbox where channel_id = channels.id and state = 'pending')",
  );

/** Returns the id of a channel with default values, to be completed by `saveChannel`. */
export function insertChannel(db: Db, kind: ExternalChannelKind): number {
  return Number(db.run('insert into channels (kind) values (?)', kind).lastInsertRowid);
}

/** Writes the fields that users edit. */
export function saveChannel(db: Db, channel: Channel): void {
  db.run(
    `update channels set name = :name, target = :target, secret_name = :secretName, quiet_from = :quietFrom,
       quiet_until = :quietUntil, digest_time = :digestTime, briefing_time = :briefingTime,
       briefing_weekdays_only = :briefingWeekdaysOnly
     where id = :id`,
    { ...channel, briefingWeekdaysOnly: Number(channel.briefingWeekdaysOnly) },
  );
  markChanged(db, 'channels');
}

export function markChannelRemoved(db: Db, id: number, now: number): void {
  db.run(
    "update channels set removed_at = ?, target = '', secret_name = null, last_problem = null where id = ?",
    now,
    id,
  );
  db.run('delete from subscriptions where channel_id = ?', id);
  db.run("update outbox set state = 'dropped' where channel_id = ? and state = 'pending'", id);
  markChanged(db, 'channels');
}

export function saveBriefingDate(db: Db, id: number, date: string): void {
  db.run('update channels set last_briefing_date = ? where id = ?', date, id);
}

export function saveRetryState(
  db: Db,
  id: number,
  { failureCount, retryAt, isStopped }: Pick<Channel, 'failureCount' | 'retryAt' | 'isStopped'>,
): void {
  db.run(
    'update channels set failure_count = ?, retry_at = ?, is_stopped = ? where id = ?',
    failureCount,
    retryAt,
    Number(isStopped),
    id,
  );
  markChanged(db, 'alerts');
}

export function resetRetryState(db: Db, id: number): void {
  saveRetryState(db, id, { failureCount: 0, retryAt: 0, isStopped: false });
}

export function recordChannelSuccess(db: Db, id: number, now: number): void {
  db.run('update channels set last_sent_at = ? where id = ?', now, id);
  resetRetryState(db, id);
}

export function recordChannelFailure(db: Db, id: number, problem: Problem, now: number): void {
  db.run(
    'update channels set last_failure_at = ?, last_problem = ? where id = ?',
    now,
    JSON.stringify(problem),
    id,
  );
  markChanged(db, 'alerts');
}

/** The exclusive right to send one message on a channel. */
export interface ChannelLease {
  holder: string;
  machine: string;
  pid: number;
  acquiredAt: number;
}

const { asStored, nullable, object } = schema;
const leaseSchema = nullable(
  object<ChannelLease>({ holder: asStored, machine: asStored, pid: asStored, acquiredAt: asStored }),
);

export function findChannelLease(db: Db, id: number): ChannelLease | null {
  return decodeJson(db.value<string>('select lease from channels where id = ?', id), leaseSchema);
}

export function saveChannelLease(db: Db, id: number, lease: ChannelLease | null): void {
  db.run('update channels set lease = ? where id = ?', lease && JSON.stringify(lease), id);
}
