export const publishingMigration = `
-- One row. The key ends every UID, so that two desks' events never collide in a reader's calendar.
create table publication (desk_key text not null, folder text, address text, problem text) strict;
insert into publication (desk_key) values (lower(hex(randomblob(8))));

create table town_languages (
  town_id integer primary key references towns on delete cascade,
  language text not null
) strict;

-- By slug and with no reference, as the files of a town that was removed must still be found.
create table written_towns (
  slug text primary key,
  basis text not null,
  inputs text not null,
  digest text not null,
  signature text not null,
  events integer not null,
  written_at integer not null
) strict, without rowid;

create table published_dates (
  event_id integer not null,
  key text not null,
  town_id integer not null references towns on delete cascade,
  digest text not null,
  sequence integer not null default 0,
  first_published_at integer not null,
  modified_at integer not null,
  ends_at integer not null,
  primary key (town_id, event_id, key)
) strict, without rowid;

create table exports (
  id integer primary key autoincrement,
  town_id integer not null references towns on delete cascade,
  format text not null,
  first_day text not null,
  last_day text not null,
  user_id integer references users on delete set null,
  at integer not null
) strict;

-- No text of an event is kept here, so erasing one leaves nothing behind.
create table exported_dates (
  export_id integer not null references exports on delete cascade,
  event_id integer not null,
  key text not null,
  digest text not null,
  start integer not null,
  all_day integer not null,
  primary key (export_id, event_id, key)
) strict, without rowid;
create index exported_dates_by_event on exported_dates (event_id);
`;
