import { markChanged } from '../../../platform/database/changes.ts';
import type { Db } from '../../../platform/database/connection.ts';
import type { Subscription, SubscriptionKey, Trigger } from '../model/channel.ts';

/** The user whom a subscription belongs to, or null for the newsroom's. */
const OWNER_SQL = `case when trigger_name = 'watchlist' then (select user_id from watchlists where id = subject_id)
  when trigger_name in ('topic', 'briefing') then subject_id else channels.user_id end`;

export interface StoredSubscription extends Subscription {
  ownerId: number | null;
  createdAt: number;
}

/** Omits the subscriptions of removed channels and of revoked users. */
export function listSubscriptions(db: Db, trigger: Trigger): StoredSubscription[] {
  return db
    .all<Omit<StoredSubscription, 'isDigest'> & { isDigest: number }>(
      `select trigger_name as "trigger", subject_id as subjectId, channel_id as channelId, is_digest as isDigest,
         created_at as createdAt, ${OWNER_SQL} as ownerId
       from subscriptions cross join channels on channels.id = channel_id
       where trigger_name = ? and removed_at is null
         and not exists (select 1 from accounts where accounts.user_id = ownerId and revoked)`,
      trigger,
    )
    .map((row) => ({ ...row, isDigest: row.isDigest === 1 }));
}

export function saveSubscription(db: Db, subscription: Subscription, now: number): void {
  db.run(
    `insert into subscriptions (trigger_name, subject_id, channel_id, is_digest, created_at)
     values (:trigger, :subjectId, :channelId, :isDigest, :now) on conflict do update set is_digest = :isDigest`,
    { ...subscription, isDigest: Number(subscription.isDigest), now },
  );
  markChanged(db, 'channels');
}

export function deleteSubscription(db: Db, { trigger, subjectId }: SubscriptionKey, channelId: number): void {
  db.run(
    'delete from subscriptions where trigger_name = ? and subject_id = ? and channel_id = ?',
    trigger,
    subjectId,
    channelId,
  );
  markChanged(db, 'channels');
}
