export const eventsMigration = `
create table towns (
  id integer primary key autoincrement,
  name text not null,
  slug text not null unique,
  time_zone text not null,
  country text
) strict;

create table venues (
  id integer primary key,
  town_id integer not null references towns on delete cascade,
  name text not null,
  address text,
  aliases text not null
) strict;

-- What a calendar or an agenda page has beyond other sources. skipped is the report of its last read.
create table agenda_sources (
  source_id integer primary key references sources on delete cascade,
  town_id integer not null references towns on delete cascade,
  public_page text,
  default_venue text,
  default_category text,
  local_times integer not null default 0,
  skipped text not null default '[]'
) strict;

-- People's decisions, one row for each member of an event; see model/vetting/record.ts.
create table events (
  id integer primary key autoincrement,
  town_id integer not null references towns on delete cascade,
  merged_into integer,
  version integer not null default 0,
  action_id integer,
  -- The hosts of every link in the event, by which an exclusion finds it.
  hosts text not null default '',
  decision text not null default '{}'
) strict;
create index events_by_town on events (town_id, hosts);
create index events_by_head on events (merged_into) where merged_into is not null;

-- Imported content only. Short columns come first, as a re-import reads nothing else of an unchanged listing.
create table event_listings (
  event_id integer primary key references events on delete cascade,
  source_id integer references sources on delete cascade,
  uid text,
  title_key text not null,
  place_key text not null,
  series integer not null,
  start integer not null,
  last_end integer not null,
  fingerprint integer not null,
  missing_since integer,
  page_key integer,
  page_done integer not null default 0,
  url text,
  schedule text,
  listing text not null
) strict;
create index event_listings_by_source on event_listings (source_id, last_end);
create index event_listings_by_page on event_listings (page_key) where page_key is not null;
create index event_listings_by_title on event_listings (title_key);

-- An event's page, from the moment it is asked for, so that it is read once (P5). facts is what it said.
create table event_pages (key integer primary key, url text not null, state text not null, moved_to text, problem text, facts text) strict;

-- Derived from the tables above, for lists. Only an event that may be shown has a row here.
create table event_views (
  event_id integer primary key references events on delete cascade,
  town_id integer not null,
  state text not null,
  snoozed_until integer not null,
  missing integer not null,
  series integer not null,
  first_start integer not null,
  last_end integer not null,
  -- What it is matched by, and what it was when duplicates were last looked for.
  identity integer not null,
  matched integer not null default 0,
  words text not null,
  summary text not null
) strict;
create index event_views_by_end on event_views (town_id, last_end, state, snoozed_until, missing, series, first_start, words);
create index event_views_unmatched on event_views (town_id) where matched <> identity;

create table event_dates (
  event_id integer not null references event_views on delete cascade,
  start integer not null,
  key text not null,
  end integer,
  all_day integer not null,
  -- What a list shows differently for this date.
  own text,
  primary key (event_id, start, key)
) strict, without rowid;

create table event_suggestions (
  event_id integer not null references events on delete cascade,
  other_id integer not null references events on delete cascade,
  primary key (event_id, other_id)
) strict, without rowid;
create index event_suggestions_by_other on event_suggestions (other_id);

create table event_actions (id integer primary key autoincrement, user_id integer not null, at integer not null) strict;

-- The decisions that an action replaced.
create table event_undo (
  action_id integer not null references event_actions on delete cascade,
  event_id integer not null references events on delete cascade,
  earlier_action_id integer,
  decision text not null,
  primary key (action_id, event_id)
) strict;
create index event_undo_by_event on event_undo (event_id);
`;
