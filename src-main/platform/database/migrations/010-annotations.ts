export const annotationsMigration = `
create table notes (
  id integer primary key autoincrement,
  story_id integer not null references stories on delete cascade,
  user_id integer not null references users,
  at integer not null,
  edited_at integer,
  text text not null
) strict;
create index notes_by_story on notes (story_id);

-- The key is the name without case or accents, so that a newsroom has one spelling of each tag.
create table tags (id integer primary key, key text not null unique, name text not null) strict;

-- A tag that a rule gave has no user.
create table taggings (
  story_id integer not null references stories on delete cascade,
  tag_id integer not null references tags,
  user_id integer references users,
  primary key (story_id, tag_id)
) strict, without rowid;
create index taggings_by_tag on taggings (tag_id);

-- Wordings that a source has replaced. The present one is in stories.
create table versions (
  id integer primary key,
  story_id integer not null references stories on delete cascade,
  seen_at integer not null,
  replaced_at integer not null,
  title text,
  summary text
) strict;
create index versions_by_story on versions (story_id, replaced_at);

-- The keep that a story had when a change sent it back. It counts for as long as the story is in the inbox.
create table comebacks (
  story_id integer primary key references stories on delete cascade,
  at integer not null,
  kept_by integer references users,
  kept_at integer
) strict;

-- Each citation that was copied and each briefing that was saved.
create table handouts (
  id integer primary key,
  kind text not null,
  format text not null,
  user_id integer not null references users,
  at integer not null
) strict;

create table handout_stories (
  story_id integer not null references stories on delete cascade,
  handout_id integer not null references handouts,
  primary key (story_id, handout_id)
) strict, without rowid;

-- Written as sources are read, so that no question about their health reads the archive.
-- days is JSON pairs of day and new stories, for the latest days that had any.
create table activity (
  source_id integer primary key references sources on delete cascade,
  listed integer not null,
  last_new_at integer,
  quiet_at integer,
  quiet_seen integer not null default 0,
  gap_from integer,
  gap_to integer,
  gap_seen integer not null default 0,
  days text not null
) strict;
`;
