export const settingsMigration = `
create table settings (key text primary key, value text not null) strict, without rowid;

create table changes (topic text primary key, version integer not null) strict, without rowid;

create table users (id integer primary key, name text not null, role text not null) strict;
insert into users values (1, '', 'administrator');

create table folders (id integer primary key autoincrement, name text not null unique collate nocase) strict;

create table sources (
  id integer primary key autoincrement,
  url text not null unique,
  site text not null,
  kind text not null,
  own_title text,
  given_title text,
  site_url text,
  language text,
  folder_id integer references folders on delete set null,
  pages text not null,
  sections text not null,
  interval_ms integer,
  paused integer not null default 0,
  created_at integer not null,
  removed_at integer,
  next_read_at integer not null,
  wait_reason text not null default 'interval',
  last_read_at integer,
  last_success_at integer,
  failures integer not null default 0,
  stopped integer not null default 0,
  problem text,
  etag text,
  last_modified text,
  max_age_ms integer,
  ttl_ms integer,
  moved_to text,
  moved_reads integer not null default 0
) strict;
create index sources_by_due on sources (next_read_at) where not paused and not stopped and removed_at is null;
create index sources_by_folder on sources (folder_id);
`;
