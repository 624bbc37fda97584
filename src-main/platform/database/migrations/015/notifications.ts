export const notifications = `
-- At most one row. The password is in the secret store.
create table mail_server (
  id integer primary key check (id = 1),
  host text not null,
  port integer not null,
  security text not null,
  username text not null,
  sender text not null
) strict;

-- A channel's URL and keys are in the secret store. A removed channel keeps its row, which names it in a takedown.
create table channels (
  id integer primary key autoincrement,
  kind text not null,
  name text not null default '',
  -- The recipient of an e-mail channel, else the host of the URL.
  target text not null default '',
  secret_name text,
  -- Set only for a user's desktop channel.
  user_id integer unique,
  quiet_from text,
  quiet_until text,
  digest_time text,
  briefing_time text not null default '07:00',
  briefing_weekdays_only integer not null default 0,
  last_briefing_date text not null default '',
  last_sent_at integer,
  last_failure_at integer,
  last_problem text,
  failure_count integer not null default 0,
  retry_at integer not null default 0,
  is_stopped integer not null default 0,
  lease text,
  removed_at integer
) strict;

-- No foreign keys: a restore reverts this table but not channels, and undoing a watchlist's removal must find its rows.
create table subscriptions (
  trigger_name text not null,
  subject_id integer not null,
  channel_id integer not null,
  is_digest integer not null default 0,
  created_at integer not null default 0,
  primary key (trigger_name, subject_id, channel_id)
) strict, without rowid;

create trigger create_desktop_channel after insert on users
when not exists (select 1 from channels where user_id = new.id) begin
  insert into channels (kind, user_id) values ('desktop', new.id);
  insert or ignore into subscriptions (trigger_name, subject_id, channel_id)
    select 'topic', user_id, id from channels where user_id = new.id;
end;
insert into channels (kind, user_id) select 'desktop', id from users order by id;
insert into subscriptions (trigger_name, subject_id, channel_id) select 'topic', user_id, id from channels;

-- One row per channel and item. It holds references only: the text is read when a message is sent.
create table outbox (
  id integer primary key autoincrement,
  channel_id integer not null,
  mode text not null,
  trigger_name text not null,
  subject_id integer not null,
  item_key text not null,
  story_id integer references stories on delete cascade,
  -- Identifies the story after a restore, when it is imported again under another id.
  story_key text,
  created_at integer not null,
  state text not null default 'pending',
  -- Set by the first attempt, so that a retry repeats the same message.
  message_id text,
  is_rejected integer not null default 0,
  -- When the receiver got the item, or may have got it.
  carried_at integer,
  unique (channel_id, trigger_name, subject_id, item_key)
) strict;
create index outbox_pending on outbox (channel_id) where state = 'pending';
create index outbox_by_story on outbox (story_id, story_key);

-- New matches of watchlists, until the notifications module moves them to the outbox.
create table watch_matches (
  id integer primary key,
  watchlist_id integer not null references watchlists on delete cascade,
  story_id integer not null references stories on delete cascade,
  at integer not null,
  is_late integer not null
) strict;

-- One row: the topic revision up to which the stories of followed topics have been moved to the outbox.
create table topic_alert_cursor (revision integer not null) strict;
insert into topic_alert_cursor (revision) values (0);

insert into outbox (channel_id, mode, trigger_name, subject_id, item_key, story_id, created_at, state)
  select channels.id, 'alert', 'watchlist', watchlist_id, story_id, story_id, at, iif(sent, 'sent', 'pending')
  from watch_alerts join channels using (user_id);
drop table watch_alerts;
`;
