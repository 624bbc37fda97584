export const watchlistsMigration = `
-- The sketches of the last few days' stories, one row for each read. See ingest/grouping/.
create table sketches (
  id integer primary key autoincrement,
  source_id integer not null,
  at integer not null,
  story_ids blob not null,
  keys blob not null
) strict;
create index sketches_by_time on sketches (at);

create table watchlists (
  id integer primary key autoincrement,
  user_id integer not null references users on delete cascade,
  name text not null,
  query text not null,
  source_id integer,
  folder_id integer,
  notify integer not null,
  tag text,
  mute integer not null
) strict;

-- Stories that matched while they were in the inbox. Rules act once, when the row is made.
create table watch_hits (
  watchlist_id integer not null references watchlists on delete cascade,
  story_id integer not null references stories on delete cascade,
  muted integer not null default 0,
  primary key (watchlist_id, story_id)
) strict, without rowid;
create index watch_hits_by_story on watch_hits (story_id);

-- One row for each person and story, kept after it was sent, so that nobody is told twice.
create table watch_alerts (
  story_id integer not null references stories on delete cascade,
  user_id integer not null references users on delete cascade,
  watchlist_id integer not null,
  at integer not null,
  sent integer not null default 0,
  primary key (story_id, user_id)
) strict, without rowid;
create index watch_alerts_unsent on watch_alerts (user_id) where not sent;
`;
