export const STORY_DATE_SQL = 'coalesce(published_at, seen_at)';
/** Matches the few stories dated later than the second encoded in their id, such as those dated in the future. */
export const IS_DATED_AHEAD_SQL = `${STORY_DATE_SQL} >= (id / 64 + 1) * 1000`;

export const storiesMigration = `
create table hosts (id integer primary key, name text not null unique, site text not null) strict;
create index hosts_by_site on hosts (site);

-- Imported content only. Short columns come first, so that reading them never walks past the summary.
-- id is "int" so that it is not the rowid: these wide rows are then appended, however their dates fall.
create table stories (
  id int primary key,
  source_id integer not null references sources,
  host_id integer not null,
  url_key integer not null,
  guid_key integer,
  published_at integer,
  seen_at integer not null,
  url text,
  guid text,
  image text,
  author text,
  title text,
  summary text
) strict;
create index stories_by_url on stories (url_key);
create index stories_by_guid on stories (guid_key) where guid_key is not null;
create index stories_by_host on stories (host_id, id);
create index stories_dated_ahead on stories (id) where ${IS_DATED_AHEAD_SQL};

-- Each source that has listed a story. story_state repeats the queue's, so that a source's inbox is one range of an index.
create table listings (
  source_id integer not null,
  story_id integer not null references stories on delete cascade,
  story_state text not null,
  primary key (source_id, story_id)
) strict, without rowid;
create index listings_by_story on listings (story_id);
create index listings_by_state on listings (source_id, story_state) where story_state <> 'archive';

-- The entries of a source's last read, as JSON pairs of fingerprint and story id.
create table snapshots (source_id integer primary key references sources on delete cascade, entries text not null) strict;

-- Where each story stands. Narrow, as every list walks it. A story outside any group has no group_id.
create table queue (
  story_id integer primary key references stories on delete cascade,
  state text not null,
  arrival integer not null,
  group_id integer
) strict;
create index queue_by_state on queue (state) where state <> 'archive';
create index queue_by_arrival on queue (arrival);
create index queue_by_group on queue (group_id) where group_id is not null;

create trigger listings_follow_the_queue after update of state on queue when new.state <> old.state
begin update listings set story_state = new.state where story_id = new.story_id; end;

-- Stories of excluded publishers and removed sources.
create table hidden (story_id integer primary key references stories on delete cascade) strict;

-- Rows per state in a scope: 0 is everything, a source is its id, a folder is minus its id.
create table counts (
  scope integer not null,
  state text not null,
  n integer not null,
  primary key (scope, state)
) strict, without rowid;

create table verdicts (
  story_id integer primary key references stories on delete cascade,
  note text,
  until integer,
  user_id integer not null references users,
  at integer not null
) strict;
create index verdicts_by_until on verdicts (until) where until is not null;

-- A story with no row here is unread, unless it is archive.
create table reads (
  story_id integer not null references stories on delete cascade,
  user_id integer not null references users,
  read integer not null,
  primary key (story_id, user_id)
) strict, without rowid;

create table exclusions (
  domain text not null,
  section text not null,
  note text,
  user_id integer not null references users,
  at integer not null,
  primary key (domain, section)
) strict, without rowid;

-- Hashes of what must not come back. They hold no content.
create table tombstones (key integer primary key, reason text not null) strict;
`;
