-- Made by "npm run sample-store". All in it is invented.
-- migration 1: 344d05ae97cb87f5
-- migration 2: 766ad8865086ec1e
-- migration 3: 87b2d5754cbdddd4
-- migration 4: 04f641fe3ba5b3e1
-- migration 5: 7ec227fa6f4a66c8
-- migration 6: 58572f0f1edc56f6
-- migration 7: ad82d91447d69f90
-- migration 8: f3b093d232f3cf10
-- migration 9: 3bc23984788bca7b
-- migration 10: 1240909f5e0c72ed
-- migration 11: 66ec5271df3deea0
-- migration 12: b2d44008850733af
-- migration 13: 8b9e5095d4de552c
-- migration 14: 6131744409cf069c
pragma foreign_keys = off;
begin;
CREATE TABLE settings (key text primary key, value text not null) strict, without rowid;
CREATE TABLE changes (topic text primary key, version integer not null) strict, without rowid;
CREATE TABLE users (id integer primary key, name text not null, role text not null) strict;
CREATE TABLE folders (id integer primary key autoincrement, name text not null unique collate nocase) strict;
CREATE TABLE sources (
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
, failed_read_count integer not null default 0, document_rules text) strict;
CREATE TABLE lease (
  id integer primary key check (id = 1),
  holder text not null,
  machine text not null,
  pid integer not null,
  expires_at integer not null
) strict;
CREATE TABLE sites (
  id integer primary key,
  name text not null unique,
  started_at integer not null default 0,
  ended_at integer not null default 0,
  pause_ms integer not null default 0
) strict;
CREATE TABLE host_pauses (
  host text primary key,
  since integer not null,
  until integer not null
) strict, without rowid;
CREATE TABLE addresses (
  id integer primary key,
  url text not null unique,
  site_id integer not null references sites,
  read_at integer,
  read_for integer,
  checked_at integer
, last_entry_id integer, answer_bytes integer) strict;
CREATE TABLE ledger (
  id integer primary key,
  at integer not null,
  duration_ms integer not null,
  identity text not null,
  lane text not null,
  purpose text not null,
  hop integer not null,
  source_id integer,
  site_id integer not null,
  address_id integer not null,
  outcome text not null,
  status integer,
  bytes integer not null,
  rule text not null
) strict;
CREATE TABLE robots (
  origin text not null,
  identity text not null,
  site text not null,
  checked_at integer not null,
  unreachable integer not null,
  read_at integer,
  crawl_delay_ms integer,
  text text,
  primary key (origin, identity)
) strict;
CREATE TABLE hosts (id integer primary key, name text not null unique, site text not null) strict;
CREATE TABLE stories (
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
, deflated_summary blob) strict;
CREATE TABLE listings (
  source_id integer not null,
  story_id integer not null references stories on delete cascade,
  story_state text not null,
  primary key (source_id, story_id)
) strict, without rowid;
CREATE TABLE snapshots (source_id integer primary key references sources on delete cascade, entries text not null) strict;
CREATE TABLE queue (
  story_id integer primary key references stories on delete cascade,
  state text not null,
  arrival integer not null,
  group_id integer
) strict;
CREATE TABLE hidden (story_id integer primary key references stories on delete cascade) strict;
CREATE TABLE counts (
  scope integer not null,
  state text not null,
  n integer not null,
  primary key (scope, state)
) strict, without rowid;
CREATE TABLE verdicts (
  story_id integer primary key references stories on delete cascade,
  note text,
  until integer,
  user_id integer not null references users,
  at integer not null
, note_verdict text) strict;
CREATE TABLE reads (
  story_id integer not null references stories on delete cascade,
  user_id integer not null references users,
  read integer not null,
  primary key (story_id, user_id)
) strict, without rowid;
CREATE TABLE exclusions (
  domain text not null,
  section text not null,
  note text,
  user_id integer not null references users,
  at integer not null, erased_at integer,
  primary key (domain, section)
) strict, without rowid;
CREATE TABLE tombstones (key integer primary key, reason text not null) strict;
CREATE TABLE page_queue (
  source_id integer not null references sources on delete cascade,
  story_id integer not null references stories on delete cascade,
  wanted integer not null default 0,
  barred_at integer,
  primary key (source_id, story_id)
) strict, without rowid;
CREATE TABLE page_counts (
  source_id integer primary key references sources on delete cascade,
  run_at integer not null,
  pages integer not null
) strict;
CREATE TABLE page_visits (
  page_key integer not null,
  identity text not null,
  at integer not null,
  outcome text not null,
  rule text not null,
  problem text,
  primary key (page_key, identity)
) strict, without rowid;
CREATE TABLE page_texts (
  story_id integer primary key references stories on delete cascade,
  read_at integer not null,
  text text not null
) strict;
CREATE TABLE sitemap_files (
  source_id integer not null references sources on delete cascade,
  url text not null,
  read_at integer,
  modified integer,
  retry_at integer,
  etag text,
  last_modified text,
  children text,
  seen blob,
  primary key (source_id, url)
) strict;
CREATE TABLE documents (
  source_id integer primary key references sources on delete cascade,
  story_id integer references stories on delete set null,
  digest text not null,
  read_at integer not null
, rules text, ignored_lines text) strict;
CREATE TABLE document_versions (
  story_id integer primary key references stories on delete cascade,
  version text not null
) strict;
CREATE TABLE towns (
  id integer primary key autoincrement,
  name text not null,
  slug text not null unique,
  time_zone text not null,
  country text
) strict;
CREATE TABLE venues (
  id integer primary key,
  town_id integer not null references towns on delete cascade,
  name text not null,
  address text,
  aliases text not null
) strict;
CREATE TABLE agenda_sources (
  source_id integer primary key references sources on delete cascade,
  town_id integer not null references towns on delete cascade,
  public_page text,
  default_venue text,
  default_category text,
  local_times integer not null default 0,
  skipped text not null default '[]'
, max_bytes integer) strict;
CREATE TABLE events (
  id integer primary key autoincrement,
  town_id integer not null references towns on delete cascade,
  merged_into integer,
  version integer not null default 0,
  hosts text not null default '',
  decision text not null default '{}'
, indexed_key integer) strict;
CREATE TABLE event_listings (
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
CREATE TABLE event_pages (key integer primary key, url text not null, state text not null, moved_to text, problem text, facts text) strict;
CREATE TABLE event_views (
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
CREATE TABLE event_dates (
  event_id integer not null references event_views on delete cascade,
  start integer not null,
  key text not null,
  end integer,
  all_day integer not null,
  -- What a list shows differently for this date.
  own text,
  primary key (event_id, start, key)
) strict, without rowid;
CREATE TABLE event_suggestions (
  event_id integer not null references events on delete cascade,
  other_id integer not null references events on delete cascade,
  primary key (event_id, other_id)
) strict, without rowid;
CREATE TABLE publication (desk_key text not null, folder text, address text, problem text, directories text not null default '[]') strict;
CREATE TABLE town_languages (
  town_id integer primary key references towns on delete cascade,
  language text not null
) strict;
CREATE TABLE written_towns (
  slug text primary key,
  basis text not null,
  inputs text not null,
  digest text not null,
  signature text not null,
  events integer not null,
  written_at integer not null
) strict, without rowid;
CREATE TABLE published_dates (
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
CREATE TABLE exports (
  id integer primary key autoincrement,
  town_id integer not null references towns on delete cascade,
  format text not null,
  first_day text not null,
  last_day text not null,
  user_id integer references users on delete set null,
  at integer not null
) strict;
CREATE TABLE exported_dates (
  export_id integer not null references exports on delete cascade,
  event_id integer not null,
  key text not null,
  digest text not null,
  start integer not null,
  all_day integer not null,
  primary key (export_id, event_id, key)
) strict, without rowid;
CREATE TABLE limits (key text primary key, value integer not null) strict, without rowid;
CREATE TABLE history (
  id integer primary key,
  after_entry integer not null,
  kind text not null,
  subject any not null,
  detail any,
  text text
) strict;
CREATE TABLE traffic (
  site_id integer not null,
  hour integer not null,
  requests integer not null,
  refusals integer not null,
  bytes integer not null,
  shortest_gap integer,
  primary key (site_id, hour)
) strict, without rowid;
CREATE TABLE requests (
  id integer primary key autoincrement,
  kind text not null,
  target text not null,
  sender text not null,
  note text not null,
  language text not null,
  received_at integer not null,
  due_at integer not null,
  user_id integer not null references users,
  closed_at integer,
  closed_by integer references users
, site text, is_language_chosen integer not null default 0) strict;
CREATE TABLE request_steps (
  id integer primary key,
  request_id integer not null references requests on delete cascade,
  deed text not null,
  address text,
  correction text,
  story_id integer references stories on delete set null,
  event_id integer,
  handovers text not null,
  user_id integer not null references users,
  at integer not null
, lookup_keys text not null default '[]') strict;
CREATE TABLE erasures (id integer primary key autoincrement, what text not null) strict;
CREATE TABLE disclosure_export (id integer primary key check (id = 1), facts text not null, at integer not null) strict;
CREATE TABLE sketches (
  id integer primary key autoincrement,
  source_id integer not null,
  at integer not null,
  story_ids blob not null,
  keys blob not null
) strict;
CREATE TABLE watchlists (
  id integer primary key autoincrement,
  user_id integer not null references users on delete cascade,
  name text not null,
  query text not null,
  source_id integer,
  folder_id integer,
  notify integer not null,
  tag text,
  mute integer not null
, filters text not null default '{}') strict;
CREATE TABLE watch_hits (
  watchlist_id integer not null references watchlists on delete cascade,
  story_id integer not null references stories on delete cascade,
  muted integer not null default 0,
  primary key (watchlist_id, story_id)
) strict, without rowid;
CREATE TABLE watch_alerts (
  story_id integer not null references stories on delete cascade,
  user_id integer not null references users on delete cascade,
  watchlist_id integer not null,
  at integer not null,
  sent integer not null default 0,
  primary key (story_id, user_id)
) strict, without rowid;
CREATE TABLE notes (
  id integer primary key autoincrement,
  story_id integer not null references stories on delete cascade,
  user_id integer not null references users,
  at integer not null,
  edited_at integer,
  text text not null
) strict;
CREATE TABLE tags (id integer primary key, key text not null unique, name text not null) strict;
CREATE TABLE taggings (
  story_id integer not null references stories on delete cascade,
  tag_id integer not null references tags,
  user_id integer references users,
  primary key (story_id, tag_id)
) strict, without rowid;
CREATE TABLE versions (
  id integer primary key,
  story_id integer not null references stories on delete cascade,
  seen_at integer not null,
  replaced_at integer not null,
  title text,
  summary text
) strict;
CREATE TABLE comebacks (
  story_id integer primary key references stories on delete cascade,
  at integer not null,
  kept_by integer references users,
  kept_at integer
) strict;
CREATE TABLE handouts (
  id integer primary key,
  kind text not null,
  format text not null,
  user_id integer not null references users,
  at integer not null
) strict;
CREATE TABLE handout_stories (
  story_id integer not null references stories on delete cascade,
  handout_id integer not null references handouts,
  primary key (story_id, handout_id)
) strict, without rowid;
CREATE TABLE activity (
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
CREATE TABLE accounts (
  user_id integer primary key references users,
  email text not null unique,
  password text,
  language text,
  revoked integer not null default 0
) strict;
CREATE TABLE sessions (token text primary key, user_id integer not null references users, seen_at integer not null) strict, without rowid;
CREATE TABLE invitations (user_id integer primary key references users, token text not null unique, expires_at integer not null) strict;
CREATE TABLE sign_in_attempts (email text not null, origin text not null, at integer not null) strict;
CREATE TABLE assignments (
  story_id integer primary key references stories on delete cascade,
  user_id integer not null references users,
  by_id integer not null references users,
  at integer not null
) strict;
CREATE TABLE public_addresses (town_id integer unique references towns on delete cascade) strict;
CREATE TABLE still_counted (story_id integer primary key) strict;
CREATE TABLE spent_ids (id integer primary key) strict;
CREATE TABLE event_revisions (
  event_id integer not null references event_listings on delete cascade,
  uid text,
  title_key text not null,
  location text,
  url text,
  series integer not null,
  start integer not null
) strict;
CREATE TABLE story_revisions (
  story_id integer not null references stories on delete cascade,
  source_id integer not null,
  url_key integer not null,
  published_at integer,
  url text,
  guid text,
  title text,
  summary text
) strict;
CREATE TABLE page_redirects (story_id integer primary key references stories on delete cascade, url text not null) strict;
CREATE TABLE undo_actions (
  id integer primary key autoincrement,
  user_id integer not null references users,
  kind text not null,
  at integer not null,
  change_count integer not null default 0
) strict;
CREATE TABLE undo_changes (
  action_id integer not null references undo_actions on delete cascade,
  key any not null,
  story_id integer references stories on delete cascade,
  state_before text not null,
  state_after text not null,
  primary key (action_id, key)
) strict, without rowid;
CREATE TABLE detached_rows (
  table_name text not null,
  row text not null,
  primary key (table_name, row)
) strict, without rowid;
CREATE TABLE changed_days (day integer primary key, version integer not null) strict;
CREATE TABLE list_layouts (
  source_id integer primary key references sources on delete cascade,
  selectors text not null,
  url_hashes text not null
) strict;
CREATE VIRTUAL TABLE story_search using fts5 (
  summary, title, page, notes, marks,
  content = '', contentless_delete = 1, tokenize = 'unicode61 remove_diacritics 2'
);
CREATE VIRTUAL TABLE event_search using fts5 (text, content = '', contentless_delete = 1, tokenize = 'unicode61 remove_diacritics 2');
insert into accounts ("user_id", "email", "password", "language", "revoked") values (1, 'chief@newsroom.example', '{"N":32768,"r":8,"p":3,"salt":"pKs-HhORusxbf3ZoewkMtZJYu1jpWkf-z3Kis_W-nk4","key":"2DEr/KoGwLa0ehfaL2vL9llNhFmVhOG3M1eyqIWACkE="}', NULL, 0);
insert into accounts ("user_id", "email", "password", "language", "revoked") values (2, 'editor@newsroom.example', NULL, NULL, 0);
insert into activity ("source_id", "listed", "last_new_at", "quiet_at", "quiet_seen", "gap_from", "gap_to", "gap_seen", "days") values (1, 6, 1799419030000, 1807195030000, 0, NULL, NULL, 0, '[[20823,1],[20826,5]]');
insert into activity ("source_id", "listed", "last_new_at", "quiet_at", "quiet_seen", "gap_from", "gap_to", "gap_seen", "days") values (2, 4, 1799418010000, 1807194010000, 0, NULL, NULL, 0, '[[20821,1],[20826,3]]');
insert into activity ("source_id", "listed", "last_new_at", "quiet_at", "quiet_seen", "gap_from", "gap_to", "gap_seen", "days") values (3, 3, 1799417470000, 1807193470000, 0, NULL, NULL, 0, '[[20822,1],[20826,2]]');
insert into activity ("source_id", "listed", "last_new_at", "quiet_at", "quiet_seen", "gap_from", "gap_to", "gap_seen", "days") values (4, 2, 1799415130000, 1807191130000, 0, NULL, NULL, 0, '[[20826,2]]');
insert into activity ("source_id", "listed", "last_new_at", "quiet_at", "quiet_seen", "gap_from", "gap_to", "gap_seen", "days") values (5, 1, 1799412490000, 1807188490000, 0, NULL, NULL, 0, '[[20826,1]]');
insert into activity ("source_id", "listed", "last_new_at", "quiet_at", "quiet_seen", "gap_from", "gap_to", "gap_seen", "days") values (6, 1, 1799385490000, 1807161490000, 0, NULL, NULL, 0, '[[20826,1]]');
insert into activity ("source_id", "listed", "last_new_at", "quiet_at", "quiet_seen", "gap_from", "gap_to", "gap_seen", "days") values (7, 1, 1799380090000, 1807156090000, 0, NULL, NULL, 0, '[[20826,1]]');
insert into activity ("source_id", "listed", "last_new_at", "quiet_at", "quiet_seen", "gap_from", "gap_to", "gap_seen", "days") values (8, 4, 1799417890000, 1807193890000, 0, NULL, NULL, 0, '[[20826,4]]');
insert into activity ("source_id", "listed", "last_new_at", "quiet_at", "quiet_seen", "gap_from", "gap_to", "gap_seen", "days") values (9, 1, 1799419096000, 1807195096000, 0, NULL, NULL, 0, '[[20826,2]]');
insert into activity ("source_id", "listed", "last_new_at", "quiet_at", "quiet_seen", "gap_from", "gap_to", "gap_seen", "days") values (10, 4, 1799415490000, 1807191490000, 0, NULL, NULL, 0, '[[20820,1],[20822,1],[20824,1],[20826,1]]');
insert into activity ("source_id", "listed", "last_new_at", "quiet_at", "quiet_seen", "gap_from", "gap_to", "gap_seen", "days") values (11, 1, 1799388502000, 1807164502000, 0, NULL, NULL, 0, '[[20826,1]]');
insert into activity ("source_id", "listed", "last_new_at", "quiet_at", "quiet_seen", "gap_from", "gap_to", "gap_seen", "days") values (12, 0, 1799388501600, 1807164501600, 0, NULL, NULL, 0, '[[20826,9]]');
insert into activity ("source_id", "listed", "last_new_at", "quiet_at", "quiet_seen", "gap_from", "gap_to", "gap_seen", "days") values (13, 0, 1799388502615, 1807164502615, 0, NULL, NULL, 0, '[[20826,5]]');
insert into activity ("source_id", "listed", "last_new_at", "quiet_at", "quiet_seen", "gap_from", "gap_to", "gap_seen", "days") values (14, 0, 1799388502615, 1807164502615, 0, NULL, NULL, 0, '[[20826,5]]');
insert into activity ("source_id", "listed", "last_new_at", "quiet_at", "quiet_seen", "gap_from", "gap_to", "gap_seen", "days") values (15, 2, 1799414890000, 1807190890000, 0, NULL, NULL, 0, '[[20826,2]]');
insert into activity ("source_id", "listed", "last_new_at", "quiet_at", "quiet_seen", "gap_from", "gap_to", "gap_seen", "days") values (16, 1, 1799413990000, 1807189990000, 0, NULL, NULL, 0, '[[20826,1]]');
insert into activity ("source_id", "listed", "last_new_at", "quiet_at", "quiet_seen", "gap_from", "gap_to", "gap_seen", "days") values (17, 1, 1799417590000, 1807193590000, 0, NULL, NULL, 0, '[[20826,1]]');
insert into activity ("source_id", "listed", "last_new_at", "quiet_at", "quiet_seen", "gap_from", "gap_to", "gap_seen", "days") values (18, 1, 1799384890000, 1807160890000, 0, NULL, NULL, 0, '[[20826,1]]');
insert into activity ("source_id", "listed", "last_new_at", "quiet_at", "quiet_seen", "gap_from", "gap_to", "gap_seen", "days") values (19, 6, 1798211290000, 1798556890000, 0, NULL, NULL, 0, '[[20802,1],[20804,1],[20806,1],[20808,1],[20810,1],[20812,1]]');
insert into activity ("source_id", "listed", "last_new_at", "quiet_at", "quiet_seen", "gap_from", "gap_to", "gap_seen", "days") values (20, 3, 1799406490000, 1807182490000, 0, 1799388501600, 1799419090555, 0, '[[20826,6]]');
insert into activity ("source_id", "listed", "last_new_at", "quiet_at", "quiet_seen", "gap_from", "gap_to", "gap_seen", "days") values (21, 2, 1799374090000, 1807150090000, 0, NULL, NULL, 0, '[[20826,2]]');
insert into activity ("source_id", "listed", "last_new_at", "quiet_at", "quiet_seen", "gap_from", "gap_to", "gap_seen", "days") values (22, 2, 1799374090000, 1807150090000, 0, NULL, NULL, 0, '[[20826,2]]');
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (1, 'http://towpath-times.localhost:39623/sitemap.xml', 1, 1799419091570, 8, NULL, 79, 433);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (2, 'http://council-papers.localhost:39623/finance-committee', 2, 1799419091570, 9, NULL, 81, 450);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (3, 'http://press-office.localhost:39623/press', 3, 1799419091570, 10, NULL, 80, 970);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (4, 'http://ashwater-council.localhost:39623/calendar.ics', 4, 1799419096585, 12, NULL, 82, 1862);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (5, 'http://ashwater-libraries.localhost:39623/calendar.ics', 5, 1799419096585, 13, NULL, 83, 1238);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (6, 'http://corn-exchange.localhost:39623/whats-on', 6, 1799419096585, 14, NULL, 84, 858);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (7, 'http://estuary-courier.localhost:39623/feed', 7, 1799419090555, 1, NULL, 59, 2188);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (8, 'http://county-hall.localhost:39623/feed', 8, 1799419090555, 2, NULL, 60, 1143);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (9, 'http://talbote.localhost:39623/feed', 9, 1799419090555, 3, NULL, 61, 1039);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (10, 'http://echo-des-quais.localhost:39623/feed', 10, 1799419090555, 4, NULL, 62, 715);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (11, 'http://diario-del-cerro.localhost:39623/feed', 11, 1799419090555, 5, NULL, 63, 485);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (12, 'http://harbour-police.localhost:39623/feed', 12, 1799419090555, 6, NULL, 64, 340);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (13, 'http://valley-radio.localhost:39623/feed', 13, 1799419090555, 7, NULL, 65, 357);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (14, 'http://towpath-times.localhost:39623/robots.txt', 1, NULL, NULL, NULL, 73, 66);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (15, 'http://council-papers.localhost:39623/robots.txt', 2, NULL, NULL, NULL, 75, NULL);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (16, 'http://press-office.localhost:39623/robots.txt', 3, NULL, NULL, NULL, 74, NULL);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (17, 'http://ashwater-council.localhost:39623/robots.txt', 4, NULL, NULL, NULL, 76, NULL);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (18, 'http://ashwater-libraries.localhost:39623/robots.txt', 5, NULL, NULL, NULL, 77, NULL);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (19, 'http://corn-exchange.localhost:39623/robots.txt', 6, NULL, NULL, NULL, 78, NULL);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (20, 'http://coast-wire.localhost:39623/feed', 14, 1799419090555, 15, NULL, 66, 547);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (21, 'http://evening-star.localhost:39623/feed', 15, 1799419090555, 16, NULL, 67, 357);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (22, 'http://quayside-online.localhost:39623/feed', 16, 1799419090555, 17, NULL, 68, 387);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (23, 'http://island-news.localhost:39623/feed', 17, 1799419090555, 18, NULL, 69, 350);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (24, 'http://planning-notices.localhost:39623/feed', 18, 1799419090555, 19, NULL, 70, 1225);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (25, 'http://traffic-ticker.localhost:39623/feed', 19, 1799419090555, 20, NULL, 71, 482);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (26, 'http://courrier-du-port.localhost:39623/feed', 20, 1799388490555, 21, NULL, 20, 322);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (27, 'http://parish-notes.localhost:39623/feed', 21, 1799419090555, 22, NULL, 72, 336);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (28, 'http://council-papers.localhost:39623/gazette.pdf', 2, 1799419097600, 11, NULL, 85, 707);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (29, 'http://estuary-courier.localhost:39623/story/3', 7, NULL, NULL, NULL, 37, 274);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (30, 'http://county-hall.localhost:39623/story/2', 8, NULL, NULL, NULL, 38, 276);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (31, 'http://talbote.localhost:39623/story/2', 9, NULL, NULL, NULL, 40, 216);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (32, 'http://harbour-police.localhost:39623/story/0', 12, NULL, NULL, NULL, 41, 275);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (33, 'http://courrier-du-port.localhost:39623/story/1', 20, NULL, NULL, NULL, 43, NULL);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (34, 'http://parish-notes.localhost:39623/story/1', 21, NULL, NULL, NULL, 45, NULL);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (35, 'http://press-office.localhost:39623/press/203', 3, NULL, NULL, NULL, 35, 650);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (36, 'http://towpath-times.localhost:39623/local/swing-bridge-stuck-open-for-five-hours', 1, NULL, NULL, NULL, 36, 793);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (37, 'http://estuary-courier.localhost:39623/robots.txt', 7, NULL, NULL, NULL, 29, NULL);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (38, 'http://county-hall.localhost:39623/robots.txt', 8, NULL, NULL, NULL, 87, NULL);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (39, 'http://talbote.localhost:39623/robots.txt', 9, NULL, NULL, NULL, 31, NULL);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (40, 'http://harbour-police.localhost:39623/robots.txt', 12, NULL, NULL, NULL, 32, NULL);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (41, 'http://courrier-du-port.localhost:39623/robots.txt', 20, NULL, NULL, NULL, 33, 60);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (42, 'http://parish-notes.localhost:39623/robots.txt', 21, NULL, NULL, NULL, 86, 60);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (43, 'http://corn-exchange.localhost:39623/whats-on/orchestra', 6, NULL, NULL, NULL, 42, 544);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (44, 'http://courrier-du-port.localhost:39623/story/0', 20, NULL, NULL, NULL, 44, 103);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (45, 'http://corn-exchange.localhost:39623/whats-on/jazz', 6, NULL, NULL, NULL, 50, 431);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (46, 'http://press-office.localhost:39623/press/202', 3, NULL, NULL, NULL, 46, 659);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (47, 'http://county-hall.localhost:39623/story/3', 8, NULL, NULL, NULL, 47, 228);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (48, 'http://parish-notes.localhost:39623/story/0', 21, NULL, NULL, NULL, 48, 125);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (49, 'http://press-office.localhost:39623/press/201', 3, NULL, NULL, NULL, 51, 660);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (50, 'http://corn-exchange.localhost:39623/whats-on/tempest', 6, NULL, NULL, NULL, 53, 421);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (51, 'http://corn-exchange.localhost:39623/whats-on/ceilidh', 6, NULL, NULL, NULL, 55, 403);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (52, 'http://corn-exchange.localhost:39623/whats-on/film', 6, NULL, NULL, NULL, 57, NULL);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (53, 'http://corn-exchange.localhost:39623/whats-on/film/', 6, NULL, NULL, NULL, 58, NULL);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (54, 'http://county-hall.localhost:39623/story/0', 8, NULL, NULL, NULL, 91, 426);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (55, 'http://echo-des-quais.localhost:39623/story/0', 10, NULL, NULL, NULL, 92, 427);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (56, 'http://towpath-times.localhost:39623/local/lock-keepers-cottage-to-become-a-hostel', 1, NULL, NULL, NULL, 89, 1159);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (57, 'http://press-office.localhost:39623/press/204', 3, NULL, NULL, NULL, 90, 673);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (58, 'http://echo-des-quais.localhost:39623/robots.txt', 10, NULL, NULL, NULL, 88, NULL);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (59, 'http://towpath-times.localhost:39623/business/who-bought-the-brickworks', 1, NULL, NULL, NULL, 93, 737);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (60, 'http://county-hall.localhost:39623/story/1', 8, NULL, NULL, NULL, 94, 266);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (61, 'http://towpath-times.localhost:39623/courts/angler-fined-for-netting-the-weir-pool', 1, NULL, NULL, NULL, 95, NULL);
insert into agenda_sources ("source_id", "town_id", "public_page", "default_venue", "default_category", "local_times", "skipped", "max_bytes") values (12, 1, 'http://ashwater-council.localhost:39623/events', NULL, NULL, 0, '[{"uid":"eQJpm-Qsio5G-7tF","title":null,"problem":{"code":"eventPrivate"}}]', NULL);
insert into agenda_sources ("source_id", "town_id", "public_page", "default_venue", "default_category", "local_times", "skipped", "max_bytes") values (13, 1, 'http://ashwater-libraries.localhost:39623/events', NULL, 'Libraries', 0, '[{"uid":"7y0SfeN7lCuq0GFF","title":"Poetry evening","problem":{"code":"eventBadRule"}}]', NULL);
insert into agenda_sources ("source_id", "town_id", "public_page", "default_venue", "default_category", "local_times", "skipped", "max_bytes") values (14, 1, NULL, NULL, 'Stage', 0, '[]', NULL);
insert into assignments ("story_id", "user_id", "by_id", "at") values (115159941822, 1, 1, 1799420893671);
insert into changed_days ("day", "version") values (20802, 2);
insert into changed_days ("day", "version") values (20804, 2);
insert into changed_days ("day", "version") values (20806, 2);
insert into changed_days ("day", "version") values (20808, 2);
insert into changed_days ("day", "version") values (20810, 2);
insert into changed_days ("day", "version") values (20812, 2);
insert into changed_days ("day", "version") values (20820, 6);
insert into changed_days ("day", "version") values (20821, 1);
insert into changed_days ("day", "version") values (20822, 5);
insert into changed_days ("day", "version") values (20823, 1);
insert into changed_days ("day", "version") values (20824, 29);
insert into changed_days ("day", "version") values (20826, 31);
insert into changes ("topic", "version") values ('erasures', 211);
insert into changes ("topic", "version") values ('events', 209);
insert into changes ("topic", "version") values ('exclusions', 125);
insert into changes ("topic", "version") values ('notes', 198);
insert into changes ("topic", "version") values ('pages', 188);
insert into changes ("topic", "version") values ('people', 200);
insert into changes ("topic", "version") values ('policy', 204);
insert into changes ("topic", "version") values ('publications', 215);
insert into changes ("topic", "version") values ('requests', 210);
insert into changes ("topic", "version") values ('settings', 1);
insert into changes ("topic", "version") values ('sources', 213);
insert into changes ("topic", "version") values ('status', 189);
insert into changes ("topic", "version") values ('stories', 207);
insert into changes ("topic", "version") values ('watchlists', 197);
insert into comebacks ("story_id", "at", "kept_by", "kept_at") values (115160633023, 1799419090555, 1, 1799419090555);
insert into counts ("scope", "state", "n") values (-12, 'inbox', 1);
insert into counts ("scope", "state", "n") values (-9, 'inbox', 2);
insert into counts ("scope", "state", "n") values (-3, 'inbox', 5);
insert into counts ("scope", "state", "n") values (-2, 'inbox', 3);
insert into counts ("scope", "state", "n") values (-1, 'inbox', 14);
insert into counts ("scope", "state", "n") values (0, 'inbox', 26);
insert into counts ("scope", "state", "n") values (0, 'kept', 1);
insert into counts ("scope", "state", "n") values (0, 'snoozed', 2);
insert into counts ("scope", "state", "n") values (1, 'inbox', 3);
insert into counts ("scope", "state", "n") values (2, 'inbox', 2);
insert into counts ("scope", "state", "n") values (3, 'inbox', 2);
insert into counts ("scope", "state", "n") values (4, 'inbox', 2);
insert into counts ("scope", "state", "n") values (5, 'inbox', 1);
insert into counts ("scope", "state", "n") values (6, 'inbox', 1);
insert into counts ("scope", "state", "n") values (7, 'inbox', 1);
insert into counts ("scope", "state", "n") values (8, 'inbox', 4);
insert into counts ("scope", "state", "n") values (9, 'inbox', 1);
insert into counts ("scope", "state", "n") values (10, 'inbox', 1);
insert into counts ("scope", "state", "n") values (15, 'inbox', 1);
insert into counts ("scope", "state", "n") values (16, 'inbox', 1);
insert into counts ("scope", "state", "n") values (17, 'inbox', 1);
insert into counts ("scope", "state", "n") values (18, 'inbox', 1);
insert into counts ("scope", "state", "n") values (20, 'inbox', 5);
insert into counts ("scope", "state", "n") values (21, 'inbox', 0);
insert into counts ("scope", "state", "n") values (22, 'inbox', 1);
insert into disclosure_export ("id", "facts", "at") values (1, '[{"lanes":{"feed":{"maxBytes":10485760,"timeoutMs":20000,"minIntervalMs":600000,"defaultIntervalMs":600000,"maxBackoffMs":86400000,"pagesPerRun":14,"pauseMs":2000,"robotsMaxAgeMs":600000,"redirects":5},"sitemap":{"maxBytes":52428800,"timeoutMs":30000,"minIntervalMs":600000,"defaultIntervalMs":1800000,"maxBackoffMs":86400000,"pagesPerRun":50,"pauseMs":1000,"robotsMaxAgeMs":600000,"redirects":5},"agenda":{"maxBytes":1048576,"timeoutMs":8000,"minIntervalMs":21600000,"defaultIntervalMs":21600000,"maxBackoffMs":604800000,"pagesPerRun":30,"pauseMs":5000,"robotsMaxAgeMs":0,"redirects":0},"document":{"maxBytes":26214400,"timeoutMs":30000,"minIntervalMs":3600000,"defaultIntervalMs":21600000,"maxBackoffMs":86400000,"pagesPerRun":0,"pauseMs":1000,"robotsMaxAgeMs":600000,"redirects":5},"person":{"maxBytes":10485760,"timeoutMs":20000,"minIntervalMs":0,"defaultIntervalMs":0,"maxBackoffMs":0,"pagesPerRun":1,"pauseMs":0,"robotsMaxAgeMs":600000,"redirects":5}},"article":{"maxBytes":10485760,"timeoutMs":20000},"robots":{"maxBytes":524288,"timeoutMs":10000,"redirects":5,"maxCrawlDelayMs":10000},"hostPause":{"defaultMs":3600000,"maxMs":86400000},"maxHintedIntervalMs":3600000,"maxAgendaBytes":20971520,"checkNowIntervalMs":60000,"readerMemoryMs":600000,"personFailureMs":86400000,"ledgerRetentionMs":7776000000,"requestDeadlineMs":259200000,"retention":{"storiesMs":0,"pageTextMs":0}},["Demo newsroom","Copytaster","","desk@newsroom.example"],[]]', 1799420893685);
insert into document_versions ("story_id", "version") values (115160864127, '{"since":null,"passages":[],"omitted":0,"gap":null}');
insert into document_versions ("story_id", "version") values (115160864191, '{"since":null,"passages":[],"omitted":0,"gap":null}');
insert into document_versions ("story_id", "version") values (115162822207, '{"since":1799388501600,"passages":[{"context":"Finance committee: agenda","before":"Thursday at 18:30, in the council chamber.","after":"Thursday at 16:00, in the council chamber."},{"context":"Minutes of the last meeting","before":"Market hall roof: request for a further 0.4 million","after":"Market hall roof: request for a further 1.9 million\nSale of the allotments at Mill Lane (in closed session)"}],"omitted":0,"gap":null}');
insert into documents ("source_id", "story_id", "digest", "read_at", "rules", "ignored_lines") values (9, 115160864127, 'c28a0b4d8141774165670df30970ce77b86d102266074fba8752dac3acefae94', 1799419096585, '{"watchedKinds":[],"ignoredPrefixes":[]}', '[{"kind":"counter","text":"Page views: 869"},{"kind":"navigation","text":"Town hall"}]');
insert into documents ("source_id", "story_id", "digest", "read_at", "rules", "ignored_lines") values (11, 115160864191, '573dae9afe69b8ca2b5e8a0a508edfbf6463d33107cfbe6e96ae376136288523', 1799419097600, '{"watchedKinds":[],"ignoredPrefixes":[]}', '[]');
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1799654400000, '2027-01-11', 1799672400000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1800259200000, '2027-01-18', 1800277200000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1800864000000, '2027-01-25', 1800882000000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1801468800000, '2027-02-01', 1801486800000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1802073600000, '2027-02-08', 1802091600000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1802678400000, '2027-02-15', 1802696400000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1803283200000, '2027-02-22', 1803301200000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1803888000000, '2027-03-01', 1803906000000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1804492800000, '2027-03-08', 1804510800000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1805097600000, '2027-03-15', 1805115600000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1805702400000, '2027-03-22', 1805720400000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1806303600000, '2027-03-29', 1806321600000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1806908400000, '2027-04-05', 1806926400000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1807513200000, '2027-04-12', 1807531200000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1808118000000, '2027-04-19', 1808136000000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1808722800000, '2027-04-26', 1808740800000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1809327600000, '2027-05-03', 1809345600000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1809932400000, '2027-05-10', 1809950400000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1810537200000, '2027-05-17', 1810555200000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1811142000000, '2027-05-24', 1811160000000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1811746800000, '2027-05-31', 1811764800000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1812351600000, '2027-06-07', 1812369600000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1812956400000, '2027-06-14', 1812974400000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1813561200000, '2027-06-21', 1813579200000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1814166000000, '2027-06-28', 1814184000000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1814770800000, '2027-07-05', 1814788800000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1815375600000, '2027-07-12', 1815393600000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1815980400000, '2027-07-19', 1815998400000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1816585200000, '2027-07-26', 1816603200000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1817190000000, '2027-08-02', 1817208000000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1817794800000, '2027-08-09', 1817812800000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1818399600000, '2027-08-16', 1818417600000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1819004400000, '2027-08-23', 1819022400000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1819609200000, '2027-08-30', 1819627200000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1820214000000, '2027-09-06', 1820232000000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1820818800000, '2027-09-13', 1820836800000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1821423600000, '2027-09-20', 1821441600000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1822028400000, '2027-09-27', 1822046400000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1822633200000, '2027-10-04', 1822651200000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1823238000000, '2027-10-11', 1823256000000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1823842800000, '2027-10-18', 1823860800000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1824447600000, '2027-10-25', 1824465600000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1825056000000, '2027-11-01', 1825074000000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1825660800000, '2027-11-08', 1825678800000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1826265600000, '2027-11-15', 1826283600000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1826870400000, '2027-11-22', 1826888400000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1827475200000, '2027-11-29', 1827493200000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1828080000000, '2027-12-06', 1828098000000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1828684800000, '2027-12-13', 1828702800000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1829289600000, '2027-12-20', 1829307600000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1829894400000, '2027-12-27', 1829912400000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1830499200000, '2028-01-03', 1830517200000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (1, 1831104000000, '2028-01-10', 1831122000000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (2, 1799609400000, '', 1799614800000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (3, 1799868600000, '', 1799876700000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (4, 1797638400000, '', 1804118400000, 1, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (5, 1800316800000, '', 1800403200000, 1, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (6, 1800120600000, '', 1800126000000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (7, 1799960400000, '', 1799967600000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (8, 1800835200000, '', 1801008000000, 1, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (9, 1800266400000, '', 1800288000000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (10, 1799490600000, '2027-01-09', 1799492400000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (10, 1800095400000, '2027-01-16', 1800097200000, 0, '{"status":"cancelled"}');
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (10, 1800700200000, '2027-01-23', 1800702000000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (10, 1801305000000, '2027-01-30', 1801306800000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (10, 1801909800000, '2027-02-06', 1801911600000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (10, 1802514600000, '2027-02-13', 1802516400000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (10, 1803119400000, '2027-02-20', 1803121200000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (10, 1803724200000, '2027-02-27', 1803726000000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (10, 1804329000000, '2027-03-06', 1804330800000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (10, 1804933800000, '2027-03-13', 1804935600000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (11, 1799596800000, '', 1799602200000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (12, 1799596800000, '', 1799602200000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (13, 1800194400000, '', 1800205200000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (14, 1800556200000, '', 1800561600000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (16, 1799960400000, '', NULL, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (17, 1800471600000, '', NULL, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (18, 1801080000000, '', NULL, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (19, 1801504800000, '', NULL, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (20, 1799748000000, '', 1799755200000, 0, NULL);
insert into event_listings ("event_id", "source_id", "uid", "title_key", "place_key", "series", "start", "last_end", "fingerprint", "missing_since", "page_key", "page_done", "url", "schedule", "listing") values (1, 12, 'reassigned', 'farmersmarket', 'marketsquare', 1, 1799654400000, 1831122000000, 4002855800376542, NULL, NULL, 0, NULL, '{"entries":[{"start":{"wall":1799654400000,"allDay":false,"zone":"floating"},"end":{"wall":1799672400000,"allDay":false,"zone":"floating"},"status":"scheduled","details":{"title":"Farmers’ market","description":"Thirty stalls of growers, bakers and cheesemakers from the valley.","location":"Market Square","price":null,"category":"Markets","url":null,"doors":null,"practical":null},"rules":["FREQ=WEEKLY"],"added":[],"excluded":[]}],"overrides":[]}', '{"details":{"title":"Farmers’ market","description":"Thirty stalls of growers, bakers and cheesemakers from the valley.","location":"Market Square","price":null,"category":"Markets","url":null,"doors":null,"practical":null},"series":true,"dates":[{"key":"2027-01-11","start":1799654400000,"end":1799672400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-01-18","start":1800259200000,"end":1800277200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-01-25","start":1800864000000,"end":1800882000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-02-01","start":1801468800000,"end":1801486800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-02-08","start":1802073600000,"end":1802091600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-02-15","start":1802678400000,"end":1802696400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-02-22","start":1803283200000,"end":1803301200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-03-01","start":1803888000000,"end":1803906000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-03-08","start":1804492800000,"end":1804510800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-03-15","start":1805097600000,"end":1805115600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-03-22","start":1805702400000,"end":1805720400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-03-29","start":1806303600000,"end":1806321600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-04-05","start":1806908400000,"end":1806926400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-04-12","start":1807513200000,"end":1807531200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-04-19","start":1808118000000,"end":1808136000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-04-26","start":1808722800000,"end":1808740800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-05-03","start":1809327600000,"end":1809345600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-05-10","start":1809932400000,"end":1809950400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-05-17","start":1810537200000,"end":1810555200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-05-24","start":1811142000000,"end":1811160000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-05-31","start":1811746800000,"end":1811764800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-06-07","start":1812351600000,"end":1812369600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-06-14","start":1812956400000,"end":1812974400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-06-21","start":1813561200000,"end":1813579200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-06-28","start":1814166000000,"end":1814184000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-07-05","start":1814770800000,"end":1814788800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-07-12","start":1815375600000,"end":1815393600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-07-19","start":1815980400000,"end":1815998400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-07-26","start":1816585200000,"end":1816603200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-08-02","start":1817190000000,"end":1817208000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-08-09","start":1817794800000,"end":1817812800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-08-16","start":1818399600000,"end":1818417600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-08-23","start":1819004400000,"end":1819022400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-08-30","start":1819609200000,"end":1819627200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-09-06","start":1820214000000,"end":1820232000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-09-13","start":1820818800000,"end":1820836800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-09-20","start":1821423600000,"end":1821441600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-09-27","start":1822028400000,"end":1822046400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-10-04","start":1822633200000,"end":1822651200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-10-11","start":1823238000000,"end":1823256000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-10-18","start":1823842800000,"end":1823860800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-10-25","start":1824447600000,"end":1824465600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-11-01","start":1825056000000,"end":1825074000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-11-08","start":1825660800000,"end":1825678800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-11-15","start":1826265600000,"end":1826283600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-11-22","start":1826870400000,"end":1826888400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-11-29","start":1827475200000,"end":1827493200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-12-06","start":1828080000000,"end":1828098000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-12-13","start":1828684800000,"end":1828702800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-12-20","start":1829289600000,"end":1829307600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-12-27","start":1829894400000,"end":1829912400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2028-01-03","start":1830499200000,"end":1830517200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2028-01-10","start":1831104000000,"end":1831122000000,"allDay":false,"status":"scheduled","floating":true}],"cutAt":1831276800000,"oddOffset":false}');
insert into event_listings ("event_id", "source_id", "uid", "title_key", "place_key", "series", "start", "last_end", "fingerprint", "missing_since", "page_key", "page_done", "url", "schedule", "listing") values (2, 12, 'a4ayc_80_OGda4BO', 'publicmeetingnewriverbridge', 'cornexchange2marketstreet', 0, 1799609400000, 1799614800000, 3331313802502582, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"Public meeting: the new river bridge","description":"Engineers present the three designs and take questions.","location":"Corn Exchange, 2 Market Street","price":null,"category":"Civic","url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799609400000,"end":1799614800000,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false}');
insert into event_listings ("event_id", "source_id", "uid", "title_key", "place_key", "series", "start", "last_end", "fingerprint", "missing_since", "page_key", "page_done", "url", "schedule", "listing") values (3, 12, '1HNeOiZeFu7gP1lx', 'ashwatersymphonyorchestrabrahmsfarrenc', 'cornexchange', 0, 1799868600000, 1799876700000, 7243304763655616, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"Ashwater Symphony Orchestra: Brahms & Farrenc","description":null,"location":"Corn Exchange","price":null,"category":"Music","url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799868600000,"end":1799876700000,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false}');
insert into event_listings ("event_id", "source_id", "uid", "title_key", "place_key", "series", "start", "last_end", "fingerprint", "missing_since", "page_key", "page_done", "url", "schedule", "listing") values (4, 12, 'TgdAhWK-24tgzgXB', 'millsmillers300yearsonash', 'townmuseum14weirlane', 0, 1797638400000, 1804118400000, 398776455309655, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"Mills and millers: 300 years on the Ash","description":"Tools, ledgers and photographs from the town’s seven mills.","location":"Town Museum, 14 Weir Lane","price":"Free","category":"Exhibitions","url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1797638400000,"end":1804118400000,"allDay":true,"status":"scheduled"}],"cutAt":null,"oddOffset":false}');
insert into event_listings ("event_id", "source_id", "uid", "title_key", "place_key", "series", "start", "last_end", "fingerprint", "missing_since", "page_key", "page_done", "url", "schedule", "listing") values (5, 12, 'SyJ3d9TdH8Ycb4hP', 'rivercleanup', '', 0, 1800316800000, 1800403200000, 8707185789812580, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"River clean-up","description":"Gloves and bags are provided. To join, ring […] or write to […].","location":null,"price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1800316800000,"end":1800403200000,"allDay":true,"status":"scheduled"}],"cutAt":null,"oddOffset":false}');
insert into event_listings ("event_id", "source_id", "uid", "title_key", "place_key", "series", "start", "last_end", "fingerprint", "missing_since", "page_key", "page_done", "url", "schedule", "listing") values (6, 12, '7y0SfeN7lCuq0GFF', 'cancelledlanternwalk', 'weirpark', 0, 1800120600000, 1800126000000, 1058105810247983, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"CANCELLED: Lantern walk","description":null,"location":"Weir Park","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1800120600000,"end":1800126000000,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false}');
insert into event_listings ("event_id", "source_id", "uid", "title_key", "place_key", "series", "start", "last_end", "fingerprint", "missing_since", "page_key", "page_done", "url", "schedule", "listing") values (7, 12, '5_bAEXdujbfNMwtU', 'latejazz', 'oldgranary', 0, 1799960400000, 1799967600000, 8612860188329428, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"Late jazz","description":null,"location":"The Old Granary","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799960400000,"end":1799967600000,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false}');
insert into event_listings ("event_id", "source_id", "uid", "title_key", "place_key", "series", "start", "last_end", "fingerprint", "missing_since", "page_key", "page_done", "url", "schedule", "listing") values (8, 12, 'LGJCMs3SIXcSlN-7', 'twinningweekend', 'marketsquare', 0, 1800835200000, 1801008000000, 3989109358405449, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"Twinning weekend","description":"Music, food and a boules match with our guests from Brittany.","location":"Market Square","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1800835200000,"end":1801008000000,"allDay":true,"status":"scheduled"}],"cutAt":null,"oddOffset":false}');
insert into event_listings ("event_id", "source_id", "uid", "title_key", "place_key", "series", "start", "last_end", "fingerprint", "missing_since", "page_key", "page_done", "url", "schedule", "listing") values (9, 12, 'GVgeJ9587QD_HOUL', 'opendayatfirestation', 'firestationmillroad', 0, 1800266400000, 1800288000000, 5607067596204161, 1799419096585, NULL, 0, NULL, NULL, '{"details":{"title":"Open day at the fire station","description":null,"location":"Fire Station, Mill Road","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1800266400000,"end":1800288000000,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false}');
insert into event_listings ("event_id", "source_id", "uid", "title_key", "place_key", "series", "start", "last_end", "fingerprint", "missing_since", "page_key", "page_done", "url", "schedule", "listing") values (10, 13, 'X-zrZv_IbzjZUnhs', 'storytime', 'centrallibrary', 1, 1799490600000, 1804935600000, 4077883067848534, NULL, NULL, 0, NULL, '{"entries":[{"start":{"wall":1799490600000,"allDay":false,"zone":"floating"},"end":{"wall":1799492400000,"allDay":false,"zone":"floating"},"status":"scheduled","details":{"title":"Story time","description":"Picture books and rhymes for the under-fives.","location":"Central Library","price":null,"category":null,"url":null,"doors":null,"practical":null},"rules":["FREQ=WEEKLY;COUNT=10"],"added":[],"excluded":[{"wall":1800095400000,"allDay":false,"zone":"floating"}]}],"overrides":[]}', '{"details":{"title":"Story time","description":"Picture books and rhymes for the under-fives.","location":"Central Library","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":true,"dates":[{"key":"2027-01-09","start":1799490600000,"end":1799492400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-01-16","start":1800095400000,"end":1800097200000,"allDay":false,"status":"cancelled","floating":true},{"key":"2027-01-23","start":1800700200000,"end":1800702000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-01-30","start":1801305000000,"end":1801306800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-02-06","start":1801909800000,"end":1801911600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-02-13","start":1802514600000,"end":1802516400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-02-20","start":1803119400000,"end":1803121200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-02-27","start":1803724200000,"end":1803726000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-03-06","start":1804329000000,"end":1804330800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-03-13","start":1804933800000,"end":1804935600000,"allDay":false,"status":"scheduled","floating":true}],"cutAt":1831113000000,"oddOffset":false}');
insert into event_listings ("event_id", "source_id", "uid", "title_key", "place_key", "series", "start", "last_end", "fingerprint", "missing_since", "page_key", "page_done", "url", "schedule", "listing") values (11, 13, 'a4ayc_80_OGda4BO', 'homeworkclub', 'ashwaterlibrarynorthsidebranch', 0, 1799596800000, 1799602200000, 2736726624838042, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"Homework club","description":null,"location":"Ashwater Library, Northside branch","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799596800000,"end":1799602200000,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false}');
insert into event_listings ("event_id", "source_id", "uid", "title_key", "place_key", "series", "start", "last_end", "fingerprint", "missing_since", "page_key", "page_done", "url", "schedule", "listing") values (12, 13, '1HNeOiZeFu7gP1lx', 'homeworkclub', 'ashwaterlibraryweirendbranch', 0, 1799596800000, 1799602200000, 6108757204170129, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"Homework club","description":null,"location":"Ashwater Library, Weir End branch","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799596800000,"end":1799602200000,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false}');
insert into event_listings ("event_id", "source_id", "uid", "title_key", "place_key", "series", "start", "last_end", "fingerprint", "missing_since", "page_key", "page_done", "url", "schedule", "listing") values (13, 13, 'TgdAhWK-24tgzgXB', 'repaircafe', 'centrallibrary', 0, 1800194400000, 1800205200000, 4767301719127184, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"Repair café","description":"Bring a toaster, a torn coat or a wobbly chair.","location":"Central Library","price":"Donations welcome","category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1800194400000,"end":1800205200000,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false}');
insert into event_listings ("event_id", "source_id", "uid", "title_key", "place_key", "series", "start", "last_end", "fingerprint", "missing_since", "page_key", "page_done", "url", "schedule", "listing") values (14, 13, 'SyJ3d9TdH8Ycb4hP', 'traceyourhouseshistory', 'centrallibrary', 0, 1800556200000, 1800561600000, 6287142039518638, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"Trace your house’s history","description":"The county archivist shows how to read deeds, rate books and old maps.","location":"Central Library","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1800556200000,"end":1800561600000,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false}');
insert into event_listings ("event_id", "source_id", "uid", "title_key", "place_key", "series", "start", "last_end", "fingerprint", "missing_since", "page_key", "page_done", "url", "schedule", "listing") values (15, 14, NULL, 'ashwatersymphonyorchestrabrahmsfarrenc', 'cornexchange2marketstreet', 0, 1799868600000, 1799868600001, 2640419541488045, NULL, 4976668425081642, 1, 'http://corn-exchange.localhost:39623/whats-on/orchestra', NULL, '{"details":{"title":"Ashwater Symphony Orchestra – Brahms and Farrenc","description":null,"location":"Corn Exchange, 2 Market Street","price":null,"category":null,"url":"http://corn-exchange.localhost:39623/whats-on/orchestra","doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799868600000,"end":null,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false,"page":{"url":"http://corn-exchange.localhost:39623/whats-on/orchestra","details":{"description":"Louise Farrenc’s third symphony, and the Brahms violin concerto.","location":"Corn Exchange, 2 Market Street","price":"18 GBP","practical":"Accessibility: step-free, with a hearing loop"},"times":[{"start":1799868600000,"end":null,"allDay":false,"floating":true}]}}');
insert into event_listings ("event_id", "source_id", "uid", "title_key", "place_key", "series", "start", "last_end", "fingerprint", "missing_since", "page_key", "page_done", "url", "schedule", "listing") values (16, 14, NULL, 'latejazzweirquartet', 'oldgranary', 0, 1799960400000, 1799960400001, 7866042100328019, NULL, 8865199493957581, 1, 'http://corn-exchange.localhost:39623/whats-on/jazz', NULL, '{"details":{"title":"Late jazz: the Weir Quartet","description":null,"location":"The Old Granary","price":null,"category":null,"url":"http://corn-exchange.localhost:39623/whats-on/jazz","doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799960400000,"end":null,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false,"page":{"url":"http://corn-exchange.localhost:39623/whats-on/jazz","details":{"description":"Standards and new tunes, in the cellar bar.","location":"The Old Granary","price":"9 GBP","practical":"Accessibility: step-free, with a hearing loop"},"times":[{"start":1799960400000,"end":null,"allDay":false,"floating":true}]}}');
insert into event_listings ("event_id", "source_id", "uid", "title_key", "place_key", "series", "start", "last_end", "fingerprint", "missing_since", "page_key", "page_done", "url", "schedule", "listing") values (17, 14, NULL, 'tempest', 'cornexchange2marketstreet', 0, 1800471600000, 1800471600001, 5603225590222030, NULL, 4921348840381865, 1, 'http://corn-exchange.localhost:39623/whats-on/tempest', NULL, '{"details":{"title":"The Tempest","description":null,"location":"Corn Exchange, 2 Market Street","price":null,"category":null,"url":"http://corn-exchange.localhost:39623/whats-on/tempest","doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1800471600000,"end":null,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false,"page":{"url":"http://corn-exchange.localhost:39623/whats-on/tempest","details":{"description":"The youth theatre moves Prospero’s island to a flooded mill.","location":"Corn Exchange, 2 Market Street","price":"14 GBP","practical":"Accessibility: step-free, with a hearing loop"},"times":[{"start":1800471600000,"end":null,"allDay":false,"floating":true}]}}');
insert into event_listings ("event_id", "source_id", "uid", "title_key", "place_key", "series", "start", "last_end", "fingerprint", "missing_since", "page_key", "page_done", "url", "schedule", "listing") values (18, 14, NULL, 'ceilidh', 'cornexchange2marketstreet', 0, 1801080000000, 1801080000001, 7025627091757374, NULL, 5295248103914439, 1, 'http://corn-exchange.localhost:39623/whats-on/ceilidh', NULL, '{"details":{"title":"Ceilidh","description":null,"location":"Corn Exchange, 2 Market Street","price":null,"category":null,"url":"http://corn-exchange.localhost:39623/whats-on/ceilidh","doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1801080000000,"end":null,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false,"page":{"url":"http://corn-exchange.localhost:39623/whats-on/ceilidh","details":{"description":"Every dance is walked through first. No partner needed.","location":"Corn Exchange, 2 Market Street","price":"7.50 GBP","practical":"Accessibility: step-free, with a hearing loop"},"times":[{"start":1801080000000,"end":null,"allDay":false,"floating":true}]}}');
insert into event_listings ("event_id", "source_id", "uid", "title_key", "place_key", "series", "start", "last_end", "fingerprint", "missing_since", "page_key", "page_done", "url", "schedule", "listing") values (19, 14, NULL, 'silentfilmwithlivepiano', 'cornexchange2marketstreet', 0, 1801504800000, 1801504800001, 6622805513897093, NULL, 824996549943582, 1, 'http://corn-exchange.localhost:39623/whats-on/film', NULL, '{"details":{"title":"Silent film with live piano","description":null,"location":"Corn Exchange, 2 Market Street","price":null,"category":null,"url":"http://corn-exchange.localhost:39623/whats-on/film","doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1801504800000,"end":null,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false}');
insert into event_listings ("event_id", "source_id", "uid", "title_key", "place_key", "series", "start", "last_end", "fingerprint", "missing_since", "page_key", "page_done", "url", "schedule", "listing") values (20, NULL, NULL, 'seedseedlingswap', 'allotmentsorchardway', 0, 1799748000000, 1799755200000, 772374872096073, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"Seed and seedling swap","description":null,"location":"Allotments, Orchard Way","price":"Free","category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"start":1799748000000,"end":1799755200000,"allDay":false,"status":"scheduled","key":""}],"cutAt":null,"oddOffset":false,"credit":"Ashwater Allotment Society","entered":{"userId":1,"at":1799419090555}}');
insert into event_pages ("key", "url", "state", "moved_to", "problem", "facts") values (824996549943582, 'http://corn-exchange.localhost:39623/whats-on/film', 'moved', 'http://corn-exchange.localhost:39623/whats-on/film/', '{"code":"moved","params":{"url":"http://corn-exchange.localhost:39623/whats-on/film/"}}', NULL);
insert into event_pages ("key", "url", "state", "moved_to", "problem", "facts") values (4921348840381865, 'http://corn-exchange.localhost:39623/whats-on/tempest', 'read', NULL, NULL, '{"events":[{"start":1800471600000,"end":null,"allDay":false,"status":"scheduled","floating":true,"details":{"title":"The Tempest","description":"The youth theatre moves Prospero’s island to a flooded mill.","location":"Corn Exchange, 2 Market Street","price":"14 GBP","category":null,"url":"http://corn-exchange.localhost:39623/whats-on/tempest","doors":null,"practical":null}}],"headings":["The Tempest","The Tempest"],"labelled":{"price":null,"doors":null,"practical":"Accessibility: step-free, with a hearing loop","begins":null}}');
insert into event_pages ("key", "url", "state", "moved_to", "problem", "facts") values (4976668425081642, 'http://corn-exchange.localhost:39623/whats-on/orchestra', 'read', NULL, NULL, '{"events":[{"start":1799868600000,"end":null,"allDay":false,"status":"scheduled","floating":true,"details":{"title":"Ashwater Symphony Orchestra – Brahms and Farrenc","description":"Louise Farrenc’s third symphony, and the Brahms violin concerto.","location":"Corn Exchange, 2 Market Street","price":"18 GBP","category":null,"url":"http://corn-exchange.localhost:39623/whats-on/orchestra","doors":null,"practical":null}}],"headings":["Ashwater Symphony Orchestra – Brahms and Farrenc","Ashwater Symphony Orchestra – Brahms and Farrenc"],"labelled":{"price":null,"doors":null,"practical":"Accessibility: step-free, with a hearing loop","begins":null}}');
insert into event_pages ("key", "url", "state", "moved_to", "problem", "facts") values (5295248103914439, 'http://corn-exchange.localhost:39623/whats-on/ceilidh', 'read', NULL, NULL, '{"events":[{"start":1801080000000,"end":null,"allDay":false,"status":"scheduled","floating":true,"details":{"title":"Ceilidh","description":"Every dance is walked through first. No partner needed.","location":"Corn Exchange, 2 Market Street","price":"7.50 GBP","category":null,"url":"http://corn-exchange.localhost:39623/whats-on/ceilidh","doors":null,"practical":null}}],"headings":["Ceilidh","Ceilidh"],"labelled":{"price":null,"doors":null,"practical":"Accessibility: step-free, with a hearing loop","begins":null}}');
insert into event_pages ("key", "url", "state", "moved_to", "problem", "facts") values (8865199493957581, 'http://corn-exchange.localhost:39623/whats-on/jazz', 'read', NULL, NULL, '{"events":[{"start":1799960400000,"end":null,"allDay":false,"status":"scheduled","floating":true,"details":{"title":"Late jazz: the Weir Quartet","description":"Standards and new tunes, in the cellar bar.","location":"The Old Granary","price":"9 GBP","category":null,"url":"http://corn-exchange.localhost:39623/whats-on/jazz","doors":null,"practical":null}}],"headings":["Late jazz: the Weir Quartet","Late jazz: the Weir Quartet"],"labelled":{"price":null,"doors":null,"practical":"Accessibility: step-free, with a hearing loop","begins":null}}');
insert into event_revisions ("event_id", "uid", "title_key", "location", "url", "series", "start") values (2, 'a4ayc_80_OGda4BO', 'publicmeetingnewriverbridge', 'Town Hall, Council Chamber', NULL, 0, 1799604000000);
insert into event_revisions ("event_id", "uid", "title_key", "location", "url", "series", "start") values (1, 'X-zrZv_IbzjZUnhs', 'farmersmarket', 'Market Square', NULL, 1, 1799654400000);
insert into event_suggestions ("event_id", "other_id") values (16, 7);
insert into event_suggestions ("event_id", "other_id") values (7, 16);
insert into event_views ("event_id", "town_id", "state", "snoozed_until", "missing", "series", "first_start", "last_end", "identity", "matched", "words", "summary") values (1, 1, 'approved', 0, 0, 1, 1799654400000, 1831122000000, 5897259485018095, 5897259485018095, 'farmersmarketmarketsquaremarkets', '{"version":3,"title":"Farmers’ market","location":"Market Square","price":null,"category":"Markets","url":null,"warnings":[],"edited":false,"dateCount":53,"credits":[12]}');
insert into event_views ("event_id", "town_id", "state", "snoozed_until", "missing", "series", "first_start", "last_end", "identity", "matched", "words", "summary") values (2, 1, 'changed', 0, 0, 0, 1799609400000, 1799614800000, 7447563416289871, 7447563416289871, 'publicmeetingnewriverbridgecornexchange2marketstreetcivic', '{"version":4,"title":"Public meeting: the new river bridge","location":"Corn Exchange, 2 Market Street","price":null,"category":"Civic","url":null,"warnings":[],"edited":true,"dateCount":1,"credits":[12]}');
insert into event_views ("event_id", "town_id", "state", "snoozed_until", "missing", "series", "first_start", "last_end", "identity", "matched", "words", "summary") values (3, 1, 'approved', 0, 0, 0, 1799868600000, 1799876700000, 4228607200225359, 4228607200225359, 'ashwatersymphonyorchestrabrahmsfarrenccornexchange2marketstreetmusic', '{"version":5,"title":"Ashwater Symphony Orchestra: Brahms & Farrenc","location":"Corn Exchange, 2 Market Street","price":"18 GBP","category":"Music","url":"http://corn-exchange.localhost:39623/whats-on/orchestra","warnings":[],"edited":false,"dateCount":1,"credits":[12,14]}');
insert into event_views ("event_id", "town_id", "state", "snoozed_until", "missing", "series", "first_start", "last_end", "identity", "matched", "words", "summary") values (4, 1, 'approved', 0, 0, 0, 1797638400000, 1804118400000, 670896212666750, 670896212666750, 'millsmillers300yearsonashtownmuseum14weirlaneexhibitions', '{"version":2,"title":"Mills and millers: 300 years on the Ash","location":"Town Museum, 14 Weir Lane","price":"Free","category":"Exhibitions","url":null,"warnings":[],"edited":false,"dateCount":1,"credits":[12]}');
insert into event_views ("event_id", "town_id", "state", "snoozed_until", "missing", "series", "first_start", "last_end", "identity", "matched", "words", "summary") values (5, 1, 'pending', 0, 0, 0, 1800316800000, 1800403200000, 770779849096906, 770779849096906, 'rivercleanup', '{"version":1,"title":"River clean-up","location":null,"price":null,"category":null,"url":null,"warnings":["no-time","no-place"],"edited":false,"dateCount":1,"credits":[12]}');
insert into event_views ("event_id", "town_id", "state", "snoozed_until", "missing", "series", "first_start", "last_end", "identity", "matched", "words", "summary") values (6, 1, 'pending', 0, 0, 0, 1800120600000, 1800126000000, 6203610794365595, 6203610794365595, 'cancelledlanternwalkweirpark', '{"version":1,"title":"CANCELLED: Lantern walk","location":"Weir Park","price":null,"category":null,"url":null,"warnings":["cancelled-in-title"],"edited":false,"dateCount":1,"credits":[12]}');
insert into event_views ("event_id", "town_id", "state", "snoozed_until", "missing", "series", "first_start", "last_end", "identity", "matched", "words", "summary") values (7, 1, 'pending', 0, 0, 0, 1799960400000, 1799967600000, 7769719124621037, 7769719124621037, 'latejazzoldgranary', '{"version":1,"title":"Late jazz","location":"The Old Granary","price":null,"category":null,"url":null,"warnings":[],"edited":false,"dateCount":1,"credits":[12]}');
insert into event_views ("event_id", "town_id", "state", "snoozed_until", "missing", "series", "first_start", "last_end", "identity", "matched", "words", "summary") values (8, 1, 'approved', 0, 0, 0, 1800835200000, 1801008000000, 8149077436744321, 8149077436744321, 'twinningweekendmarketsquare', '{"version":2,"title":"Twinning weekend","location":"Market Square","price":null,"category":null,"url":null,"warnings":[],"edited":false,"dateCount":1,"credits":[12]}');
insert into event_views ("event_id", "town_id", "state", "snoozed_until", "missing", "series", "first_start", "last_end", "identity", "matched", "words", "summary") values (9, 1, 'approved', 0, 1, 0, 1800266400000, 1800288000000, 4049489992384088, 4049489992384088, 'opendayatfirestationfirestationmillroad', '{"version":3,"title":"Open day at the fire station","location":"Fire Station, Mill Road","price":null,"category":null,"url":null,"warnings":["missing"],"edited":false,"dateCount":1,"credits":[12]}');
insert into event_views ("event_id", "town_id", "state", "snoozed_until", "missing", "series", "first_start", "last_end", "identity", "matched", "words", "summary") values (10, 1, 'changed', 0, 0, 1, 1799490600000, 1804935600000, 7719947566302641, 7719947566302641, 'storytimecentrallibrarylibraries', '{"version":4,"title":"Story time","location":"Central Library","price":null,"category":"Libraries","url":null,"warnings":[],"edited":false,"dateCount":10,"credits":[13]}');
insert into event_views ("event_id", "town_id", "state", "snoozed_until", "missing", "series", "first_start", "last_end", "identity", "matched", "words", "summary") values (11, 1, 'pending', 0, 0, 0, 1799596800000, 1799602200000, 8615666676309171, 8615666676309171, 'homeworkclubashwaterlibrarynorthsidebranchlibraries', '{"version":1,"title":"Homework club","location":"Ashwater Library, Northside branch","price":null,"category":"Libraries","url":null,"warnings":[],"edited":false,"dateCount":1,"credits":[13]}');
insert into event_views ("event_id", "town_id", "state", "snoozed_until", "missing", "series", "first_start", "last_end", "identity", "matched", "words", "summary") values (12, 1, 'pending', 0, 0, 0, 1799596800000, 1799602200000, 4774654565774929, 4774654565774929, 'homeworkclubashwaterlibraryweirendbranchlibraries', '{"version":1,"title":"Homework club","location":"Ashwater Library, Weir End branch","price":null,"category":"Libraries","url":null,"warnings":[],"edited":false,"dateCount":1,"credits":[13]}');
insert into event_views ("event_id", "town_id", "state", "snoozed_until", "missing", "series", "first_start", "last_end", "identity", "matched", "words", "summary") values (13, 1, 'approved', 0, 0, 0, 1800194400000, 1800205200000, 8333562968106459, 8333562968106459, 'repaircafecentrallibrarylibraries', '{"version":2,"title":"Repair café","location":"Central Library","price":"Donations welcome","category":"Libraries","url":null,"warnings":[],"edited":false,"dateCount":1,"credits":[13]}');
insert into event_views ("event_id", "town_id", "state", "snoozed_until", "missing", "series", "first_start", "last_end", "identity", "matched", "words", "summary") values (14, 1, 'pending', 0, 0, 0, 1800556200000, 1800561600000, 820973279387537, 820973279387537, 'traceyourhouseshistorycentrallibrarylibraries', '{"version":1,"title":"Trace your house’s history","location":"Central Library","price":null,"category":"Libraries","url":null,"warnings":[],"edited":false,"dateCount":1,"credits":[13]}');
insert into event_views ("event_id", "town_id", "state", "snoozed_until", "missing", "series", "first_start", "last_end", "identity", "matched", "words", "summary") values (16, 1, 'pending', 0, 0, 0, 1799960400000, 1799960400001, 4776591319379655, 4776591319379655, 'latejazzweirquartetoldgranarystage', '{"version":2,"title":"Late jazz: the Weir Quartet","location":"The Old Granary","price":"9 GBP","category":"Stage","url":"http://corn-exchange.localhost:39623/whats-on/jazz","warnings":[],"edited":false,"dateCount":1,"credits":[14]}');
insert into event_views ("event_id", "town_id", "state", "snoozed_until", "missing", "series", "first_start", "last_end", "identity", "matched", "words", "summary") values (17, 1, 'approved', 0, 0, 0, 1800471600000, 1800471600001, 477188340088086, 477188340088086, 'tempestcornexchange2marketstreetstage', '{"version":4,"title":"The Tempest","location":"Corn Exchange, 2 Market Street","price":"14 GBP","category":"Stage","url":"http://corn-exchange.localhost:39623/whats-on/tempest","warnings":[],"edited":false,"dateCount":1,"credits":[14]}');
insert into event_views ("event_id", "town_id", "state", "snoozed_until", "missing", "series", "first_start", "last_end", "identity", "matched", "words", "summary") values (18, 1, 'pending', 0, 0, 0, 1801080000000, 1801080000001, 1231443914327028, 1231443914327028, 'ceilidhcornexchange2marketstreetstage', '{"version":3,"title":"Ceilidh","location":"Corn Exchange, 2 Market Street","price":"7.50 GBP","category":"Stage","url":"http://corn-exchange.localhost:39623/whats-on/ceilidh","warnings":[],"edited":false,"dateCount":1,"credits":[14]}');
insert into event_views ("event_id", "town_id", "state", "snoozed_until", "missing", "series", "first_start", "last_end", "identity", "matched", "words", "summary") values (19, 1, 'pending', 0, 0, 0, 1801504800000, 1801504800001, 5778218076592244, 5778218076592244, 'silentfilmwithlivepianocornexchange2marketstreetstage', '{"version":2,"title":"Silent film with live piano","location":"Corn Exchange, 2 Market Street","price":null,"category":"Stage","url":"http://corn-exchange.localhost:39623/whats-on/film","warnings":[],"edited":false,"dateCount":1,"credits":[14]}');
insert into event_views ("event_id", "town_id", "state", "snoozed_until", "missing", "series", "first_start", "last_end", "identity", "matched", "words", "summary") values (20, 1, 'approved', 0, 0, 0, 1799748000000, 1799755200000, 875452180385492, 875452180385492, 'seedseedlingswapallotmentsorchardway', '{"version":3,"title":"Seed and seedling swap","location":"Allotments, Orchard Way","price":"Free","category":null,"url":null,"warnings":[],"edited":false,"dateCount":1,"credits":["Ashwater Allotment Society"]}');
insert into events ("id", "town_id", "merged_into", "version", "hosts", "decision", "indexed_key") values (1, 1, NULL, 3, '', '{"seen":{"details":{"title":"Farmers’ market","description":"Thirty stalls of growers, bakers and cheesemakers from the valley.","location":"Market Square","price":null,"category":"Markets","url":null,"doors":null,"practical":null},"series":true,"dates":[{"key":"2027-01-11","start":1799654400000,"end":1799672400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-01-18","start":1800259200000,"end":1800277200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-01-25","start":1800864000000,"end":1800882000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-02-01","start":1801468800000,"end":1801486800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-02-08","start":1802073600000,"end":1802091600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-02-15","start":1802678400000,"end":1802696400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-02-22","start":1803283200000,"end":1803301200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-03-01","start":1803888000000,"end":1803906000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-03-08","start":1804492800000,"end":1804510800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-03-15","start":1805097600000,"end":1805115600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-03-22","start":1805702400000,"end":1805720400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-03-29","start":1806303600000,"end":1806321600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-04-05","start":1806908400000,"end":1806926400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-04-12","start":1807513200000,"end":1807531200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-04-19","start":1808118000000,"end":1808136000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-04-26","start":1808722800000,"end":1808740800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-05-03","start":1809327600000,"end":1809345600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-05-10","start":1809932400000,"end":1809950400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-05-17","start":1810537200000,"end":1810555200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-05-24","start":1811142000000,"end":1811160000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-05-31","start":1811746800000,"end":1811764800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-06-07","start":1812351600000,"end":1812369600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-06-14","start":1812956400000,"end":1812974400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-06-21","start":1813561200000,"end":1813579200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-06-28","start":1814166000000,"end":1814184000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-07-05","start":1814770800000,"end":1814788800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-07-12","start":1815375600000,"end":1815393600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-07-19","start":1815980400000,"end":1815998400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-07-26","start":1816585200000,"end":1816603200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-08-02","start":1817190000000,"end":1817208000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-08-09","start":1817794800000,"end":1817812800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-08-16","start":1818399600000,"end":1818417600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-08-23","start":1819004400000,"end":1819022400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-08-30","start":1819609200000,"end":1819627200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-09-06","start":1820214000000,"end":1820232000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-09-13","start":1820818800000,"end":1820836800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-09-20","start":1821423600000,"end":1821441600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-09-27","start":1822028400000,"end":1822046400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-10-04","start":1822633200000,"end":1822651200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-10-11","start":1823238000000,"end":1823256000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-10-18","start":1823842800000,"end":1823860800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-10-25","start":1824447600000,"end":1824465600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-11-01","start":1825056000000,"end":1825074000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-11-08","start":1825660800000,"end":1825678800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-11-15","start":1826265600000,"end":1826283600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-11-22","start":1826870400000,"end":1826888400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-11-29","start":1827475200000,"end":1827493200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-12-06","start":1828080000000,"end":1828098000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-12-13","start":1828684800000,"end":1828702800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-12-20","start":1829289600000,"end":1829307600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-12-27","start":1829894400000,"end":1829912400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2028-01-03","start":1830499200000,"end":1830517200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2028-01-10","start":1831104000000,"end":1831122000000,"allDay":false,"status":"scheduled","floating":true}],"cutAt":1831276800000,"oddOffset":false},"verdict":"approved","decided":{"userId":1,"at":1799419090555}}', 4624450552991441);
insert into events ("id", "town_id", "merged_into", "version", "hosts", "decision", "indexed_key") values (2, 1, NULL, 4, '', '{"edits":{"description":{"userId":1,"at":1799419090555,"value":"Three designs are on the table to replace the 1931 bridge. Engineers present them and take questions.","base":353891623}},"seen":{"details":{"title":"Public meeting: the new river bridge","description":"Engineers present the three designs and take questions.","location":"Town Hall, Council Chamber","price":null,"category":"Civic","url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799604000000,"end":1799609400000,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false},"verdict":"approved","decided":{"userId":1,"at":1799419090555}}', 359529229803103);
insert into events ("id", "town_id", "merged_into", "version", "hosts", "decision", "indexed_key") values (3, 1, NULL, 5, 'corn-exchange.localhost:39623', '{"seen":{"details":{"title":"Ashwater Symphony Orchestra: Brahms & Farrenc","description":null,"location":"Corn Exchange","price":null,"category":"Music","url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799868600000,"end":1799876700000,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false},"verdict":"approved","preferred":{},"decided":{"userId":1,"at":1799419090555}}', 6495405668971571);
insert into events ("id", "town_id", "merged_into", "version", "hosts", "decision", "indexed_key") values (4, 1, NULL, 2, '', '{"seen":{"details":{"title":"Mills and millers: 300 years on the Ash","description":"Tools, ledgers and photographs from the town’s seven mills.","location":"Town Museum, 14 Weir Lane","price":"Free","category":"Exhibitions","url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1797638400000,"end":1804118400000,"allDay":true,"status":"scheduled"}],"cutAt":null,"oddOffset":false},"verdict":"approved","decided":{"userId":1,"at":1799419090555}}', 5552823882934419);
insert into events ("id", "town_id", "merged_into", "version", "hosts", "decision", "indexed_key") values (5, 1, NULL, 1, '', '{}', 7932850669536689);
insert into events ("id", "town_id", "merged_into", "version", "hosts", "decision", "indexed_key") values (6, 1, NULL, 1, '', '{}', 6958514903805022);
insert into events ("id", "town_id", "merged_into", "version", "hosts", "decision", "indexed_key") values (7, 1, NULL, 1, '', '{}', 6844589884189767);
insert into events ("id", "town_id", "merged_into", "version", "hosts", "decision", "indexed_key") values (8, 1, NULL, 2, '', '{"seen":{"details":{"title":"Twinning weekend","description":"Music, food and a boules match with our guests from Brittany.","location":"Market Square","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1800835200000,"end":1801008000000,"allDay":true,"status":"scheduled"}],"cutAt":null,"oddOffset":false},"verdict":"approved","decided":{"userId":1,"at":1799419090555}}', 3129984067283233);
insert into events ("id", "town_id", "merged_into", "version", "hosts", "decision", "indexed_key") values (9, 1, NULL, 3, '', '{"seen":{"details":{"title":"Open day at the fire station","description":null,"location":"Fire Station, Mill Road","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1800266400000,"end":1800288000000,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false},"verdict":"approved","decided":{"userId":1,"at":1799419090555}}', 226233716715769);
insert into events ("id", "town_id", "merged_into", "version", "hosts", "decision", "indexed_key") values (10, 1, NULL, 4, '', '{"seen":{"details":{"title":"Story time","description":"Picture books and rhymes for the under-fives.","location":"Central Library","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":true,"dates":[{"key":"2027-01-09","start":1799490600000,"end":1799492400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-01-16","start":1800095400000,"end":1800097200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-01-23","start":1800700200000,"end":1800702000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-01-30","start":1801305000000,"end":1801306800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-02-06","start":1801909800000,"end":1801911600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-02-13","start":1802514600000,"end":1802516400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-02-20","start":1803119400000,"end":1803121200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-02-27","start":1803724200000,"end":1803726000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-03-06","start":1804329000000,"end":1804330800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-03-13","start":1804933800000,"end":1804935600000,"allDay":false,"status":"scheduled","floating":true}],"cutAt":1831113000000,"oddOffset":false},"verdict":"approved","decided":{"userId":1,"at":1799419090555}}', 8022146197500763);
insert into events ("id", "town_id", "merged_into", "version", "hosts", "decision", "indexed_key") values (11, 1, NULL, 1, '', '{}', 7308999974750998);
insert into events ("id", "town_id", "merged_into", "version", "hosts", "decision", "indexed_key") values (12, 1, NULL, 1, '', '{}', 4692487132351079);
insert into events ("id", "town_id", "merged_into", "version", "hosts", "decision", "indexed_key") values (13, 1, NULL, 2, '', '{"seen":{"details":{"title":"Repair café","description":"Bring a toaster, a torn coat or a wobbly chair.","location":"Central Library","price":"Donations welcome","category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1800194400000,"end":1800205200000,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false},"verdict":"approved","decided":{"userId":1,"at":1799419090555}}', 7481468559138781);
insert into events ("id", "town_id", "merged_into", "version", "hosts", "decision", "indexed_key") values (14, 1, NULL, 1, '', '{}', 6266282685676459);
insert into events ("id", "town_id", "merged_into", "version", "hosts", "decision", "indexed_key") values (15, 1, 3, 1, 'corn-exchange.localhost:39623', '{"merged":{"userId":null,"at":1799388503630,"into":3,"position":1},"seen":{"details":{"title":"Ashwater Symphony Orchestra – Brahms and Farrenc","description":null,"location":"Corn Exchange, 2 Market Street","price":null,"category":null,"url":"http://corn-exchange.localhost:39623/whats-on/orchestra","doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799868600000,"end":null,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false,"page":{"url":"http://corn-exchange.localhost:39623/whats-on/orchestra","details":{"description":"Louise Farrenc’s third symphony, and the Brahms violin concerto.","location":"Corn Exchange, 2 Market Street","price":"18 GBP","practical":"Accessibility: step-free, with a hearing loop"},"times":[{"start":1799868600000,"end":null,"allDay":false,"floating":true}]}}}', NULL);
insert into events ("id", "town_id", "merged_into", "version", "hosts", "decision", "indexed_key") values (16, 1, NULL, 2, 'corn-exchange.localhost:39623', '{}', 3135701543438939);
insert into events ("id", "town_id", "merged_into", "version", "hosts", "decision", "indexed_key") values (17, 1, NULL, 4, 'corn-exchange.localhost:39623', '{"seen":{"details":{"title":"The Tempest","description":null,"location":"Corn Exchange, 2 Market Street","price":null,"category":null,"url":"http://corn-exchange.localhost:39623/whats-on/tempest","doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1800471600000,"end":null,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false,"page":{"url":"http://corn-exchange.localhost:39623/whats-on/tempest","details":{"description":"The youth theatre moves Prospero’s island to a flooded mill.","location":"Corn Exchange, 2 Market Street","price":"14 GBP","practical":"Accessibility: step-free, with a hearing loop"},"times":[{"start":1800471600000,"end":null,"allDay":false,"floating":true}]}},"verdict":"approved","decided":{"userId":1,"at":1799419090555}}', 4059753244914223);
insert into events ("id", "town_id", "merged_into", "version", "hosts", "decision", "indexed_key") values (18, 1, NULL, 3, 'corn-exchange.localhost:39623', '{}', 325353757534612);
insert into events ("id", "town_id", "merged_into", "version", "hosts", "decision", "indexed_key") values (19, 1, NULL, 2, 'corn-exchange.localhost:39623', '{}', 5927786416122045);
insert into events ("id", "town_id", "merged_into", "version", "hosts", "decision", "indexed_key") values (20, 1, NULL, 3, '', '{"seen":{"details":{"title":"Seed and seedling swap","description":null,"location":"Allotments, Orchard Way","price":"Free","category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"start":1799748000000,"end":1799755200000,"allDay":false,"status":"scheduled","key":""}],"cutAt":null,"oddOffset":false,"credit":"Ashwater Allotment Society","entered":{"userId":1,"at":1799419090555}},"verdict":"approved","decided":{"userId":1,"at":1799419090555}}', 4603024015828154);
insert into exclusions ("domain", "section", "note", "user_id", "at", "erased_at") values ('courrier-du-port.localhost', '', NULL, 1, 1799419090555, NULL);
insert into exclusions ("domain", "section", "note", "user_id", "at", "erased_at") values ('parish-notes.localhost', '/obituaries', 'Families asked the parish not to pass these on.', 1, 1799388490555, NULL);
insert into exported_dates ("export_id", "event_id", "key", "digest", "start", "all_day") values (1, 1, '2027-01-11', 'Wyykn08fMHQ0LR1d', 1799654400000, 0);
insert into exported_dates ("export_id", "event_id", "key", "digest", "start", "all_day") values (1, 1, '2027-01-18', '7DksigYJ+3hPtsdg', 1800259200000, 0);
insert into exported_dates ("export_id", "event_id", "key", "digest", "start", "all_day") values (1, 2, '', '4mG90fm3kZOHVNKE', 1799604000000, 0);
insert into exported_dates ("export_id", "event_id", "key", "digest", "start", "all_day") values (1, 3, '', 'rhNGvZk7mDUFBr7P', 1799868600000, 0);
insert into exported_dates ("export_id", "event_id", "key", "digest", "start", "all_day") values (1, 4, '', 'PlzwZvpiL9eEzNSi', 1797638400000, 1);
insert into exported_dates ("export_id", "event_id", "key", "digest", "start", "all_day") values (1, 9, '', 'cvVZuwEW5XktA04z', 1800266400000, 0);
insert into exported_dates ("export_id", "event_id", "key", "digest", "start", "all_day") values (1, 10, '2027-01-09', 'gROOdoe1+ITjEI74', 1799490600000, 0);
insert into exported_dates ("export_id", "event_id", "key", "digest", "start", "all_day") values (1, 10, '2027-01-16', 'HNKdaDDnqVASN1c1', 1800095400000, 0);
insert into exported_dates ("export_id", "event_id", "key", "digest", "start", "all_day") values (1, 13, '', 'bvGzeo/zF8IP7jF1', 1800194400000, 0);
insert into exported_dates ("export_id", "event_id", "key", "digest", "start", "all_day") values (1, 17, '', 'Oq78Bk0xcQTCPtug', 1800471600000, 0);
insert into exported_dates ("export_id", "event_id", "key", "digest", "start", "all_day") values (1, 20, '', 'sP3JnzcVGBKnU2Hg', 1799748000000, 0);
insert into exports ("id", "town_id", "format", "first_day", "last_day", "user_id", "at") values (1, 1, 'print', '2027-01-08', '2027-01-21', 1, 1799419090555);
insert into folders ("id", "name") values (1, 'Local');
insert into folders ("id", "name") values (2, 'Officials');
insert into folders ("id", "name") values (3, 'Abroad');
insert into folders ("id", "name") values (9, 'Public documents');
insert into folders ("id", "name") values (12, 'Wires');
insert into handout_stories ("story_id", "handout_id") values (115159941822, 1);
insert into handouts ("id", "kind", "format", "user_id", "at") values (1, 'citation', 'plain', 1, 1799420893666);
insert into hidden ("story_id") values (115159711423);
insert into hidden ("story_id") values (115159941823);
insert into history ("id", "after_entry", "kind", "subject", "detail", "text") values (1, 0, 'excluded', 'parish-notes.localhost/obituaries', '["parish-notes.localhost","/obituaries"]', NULL);
insert into history ("id", "after_entry", "kind", "subject", "detail", "text") values (2, 0, 'userAgent', 'bot', 'CopytasterBot/0.4.0 (+desk@newsroom.example)', NULL);
insert into history ("id", "after_entry", "kind", "subject", "detail", "text") values (3, 21, 'robots', 'bot http://towpath-times.localhost:39623', '["towpath-times.localhost",null]', 'User-agent: CopytasterBot
Disallow: /courts/
Sitemap: /sitemap.xml');
insert into history ("id", "after_entry", "kind", "subject", "detail", "text") values (4, 21, 'robots', 'bot http://council-papers.localhost:39623', '["council-papers.localhost",null]', '');
insert into history ("id", "after_entry", "kind", "subject", "detail", "text") values (5, 21, 'robots', 'bot http://press-office.localhost:39623', '["press-office.localhost",null]', '');
insert into history ("id", "after_entry", "kind", "subject", "detail", "text") values (6, 21, 'robots', 'bot http://ashwater-council.localhost:39623', '["ashwater-council.localhost",null]', '');
insert into history ("id", "after_entry", "kind", "subject", "detail", "text") values (7, 24, 'robots', 'bot http://ashwater-libraries.localhost:39623', '["ashwater-libraries.localhost",null]', '');
insert into history ("id", "after_entry", "kind", "subject", "detail", "text") values (8, 24, 'robots', 'bot http://corn-exchange.localhost:39623', '["corn-exchange.localhost",null]', '');
insert into history ("id", "after_entry", "kind", "subject", "detail", "text") values (9, 36, 'robots', 'bot http://estuary-courier.localhost:39623', '["estuary-courier.localhost",null]', '');
insert into history ("id", "after_entry", "kind", "subject", "detail", "text") values (10, 36, 'robots', 'bot http://county-hall.localhost:39623', '["county-hall.localhost",null]', '');
insert into history ("id", "after_entry", "kind", "subject", "detail", "text") values (11, 37, 'robots', 'bot http://talbote.localhost:39623', '["talbote.localhost",null]', '');
insert into history ("id", "after_entry", "kind", "subject", "detail", "text") values (12, 38, 'robots', 'bot http://harbour-police.localhost:39623', '["harbour-police.localhost",null]', '');
insert into history ("id", "after_entry", "kind", "subject", "detail", "text") values (13, 42, 'robots', 'bot http://courrier-du-port.localhost:39623', '["courrier-du-port.localhost",3000]', 'User-agent: CopytasterBot
Disallow: /story/1
Crawl-delay: 3
');
insert into history ("id", "after_entry", "kind", "subject", "detail", "text") values (14, 44, 'robots', 'bot http://parish-notes.localhost:39623', '["parish-notes.localhost",3000]', 'User-agent: CopytasterBot
Disallow: /story/1
Crawl-delay: 3
');
insert into history ("id", "after_entry", "kind", "subject", "detail", "text") values (15, 58, 'excluded', 'courrier-du-port.localhost', '["courrier-du-port.localhost",""]', NULL);
insert into history ("id", "after_entry", "kind", "subject", "detail", "text") values (16, 78, 'pause', 'valley-radio.localhost', '[1799419090555,1799426290555]', NULL);
insert into history ("id", "after_entry", "kind", "subject", "detail", "text") values (17, 90, 'robots', 'bot http://echo-des-quais.localhost:39623', '["echo-des-quais.localhost",null]', '');
insert into history ("id", "after_entry", "kind", "subject", "detail", "text") values (18, 95, 'limit', 'feed.pause', 2000, NULL);
insert into history ("id", "after_entry", "kind", "subject", "detail", "text") values (19, 95, 'pause', 'busy.localhost', '[1799420893806,1799424493806]', NULL);
insert into host_pauses ("host", "since", "until") values ('busy.localhost', 1799420893806, 1799424493806);
insert into host_pauses ("host", "since", "until") values ('valley-radio.localhost', 1799419090555, 1799426290555);
insert into hosts ("id", "name", "site") values (1, 'estuary-courier.localhost', 'estuary-courier.localhost');
insert into hosts ("id", "name", "site") values (2, 'county-hall.localhost', 'county-hall.localhost');
insert into hosts ("id", "name", "site") values (3, 'talbote.localhost', 'talbote.localhost');
insert into hosts ("id", "name", "site") values (4, 'echo-des-quais.localhost', 'echo-des-quais.localhost');
insert into hosts ("id", "name", "site") values (5, 'harbour-police.localhost', 'harbour-police.localhost');
insert into hosts ("id", "name", "site") values (6, 'valley-radio.localhost', 'valley-radio.localhost');
insert into hosts ("id", "name", "site") values (7, 'island-news.localhost', 'island-news.localhost');
insert into hosts ("id", "name", "site") values (8, 'planning-notices.localhost', 'planning-notices.localhost');
insert into hosts ("id", "name", "site") values (9, 'traffic-ticker.localhost', 'traffic-ticker.localhost');
insert into hosts ("id", "name", "site") values (10, 'courrier-du-port.localhost', 'courrier-du-port.localhost');
insert into hosts ("id", "name", "site") values (11, 'parish-notes.localhost', 'parish-notes.localhost');
insert into hosts ("id", "name", "site") values (12, 'press-office.localhost', 'press-office.localhost');
insert into hosts ("id", "name", "site") values (13, 'council-papers.localhost', 'council-papers.localhost');
insert into hosts ("id", "name", "site") values (14, 'towpath-times.localhost', 'towpath-times.localhost');
insert into hosts ("id", "name", "site") values (15, 'diario-del-cerro.localhost', 'diario-del-cerro.localhost');
insert into hosts ("id", "name", "site") values (16, 'coast-wire.localhost', 'coast-wire.localhost');
insert into hosts ("id", "name", "site") values (17, 'evening-star.localhost', 'evening-star.localhost');
insert into hosts ("id", "name", "site") values (18, 'quayside-online.localhost', 'quayside-online.localhost');
insert into invitations ("user_id", "token", "expires_at") values (2, 'WpUDQjRdqAEirOD1eIZ817rfZl7bZw8OiM7pGNNKkVQ', 1800025693675);
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (1, 1799388490555, 0, 'bot', 'feed', 'feed', 0, 1, 7, 7, 'ok', 200, 856, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (2, 1799388490555, 0, 'bot', 'feed', 'feed', 0, 2, 8, 8, 'ok', 200, 549, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (3, 1799388490555, 0, 'bot', 'feed', 'feed', 0, 3, 9, 9, 'ok', 200, 302, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (4, 1799388490555, 0, 'bot', 'feed', 'feed', 0, 4, 10, 10, 'ok', 200, 356, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (5, 1799388490555, 0, 'bot', 'feed', 'feed', 0, 5, 11, 11, 'ok', 200, 120, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (6, 1799388490555, 0, 'bot', 'feed', 'feed', 0, 6, 12, 12, 'ok', 200, 340, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (7, 1799388490555, 0, 'bot', 'feed', 'feed', 0, 7, 13, 13, 'ok', 200, 357, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (8, 1799388490555, 0, 'bot', 'sitemap', 'robots', 0, 8, 1, 14, 'ok', 200, 66, 'P14');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (9, 1799388490555, 0, 'bot', 'document', 'robots', 0, 9, 2, 15, 'error', 404, 0, 'P15');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (10, 1799388490555, 0, 'bot', 'sitemap', 'robots', 0, 10, 3, 16, 'error', 404, 0, 'P15');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (11, 1799388490555, 1015, 'bot', 'agenda', 'robots', 0, 12, 4, 17, 'error', 404, 0, 'P15');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (12, 1799388490555, 1015, 'bot', 'agenda', 'robots', 0, 13, 5, 18, 'error', 404, 0, 'P15');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (13, 1799388490555, 6030, 'bot', 'agenda', 'robots', 0, 14, 6, 19, 'error', 404, 0, 'P15');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (14, 1799388490555, 6030, 'bot', 'feed', 'feed', 0, 15, 14, 20, 'ok', 200, 37, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (15, 1799388490555, 11045, 'bot', 'feed', 'feed', 0, 16, 15, 21, 'ok', 200, 35, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (16, 1799388490555, 11045, 'bot', 'feed', 'feed', 0, 17, 16, 22, 'ok', 200, 38, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (17, 1799388490555, 11045, 'bot', 'feed', 'feed', 0, 18, 17, 23, 'ok', 200, 344, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (18, 1799388490555, 11045, 'bot', 'feed', 'feed', 0, 19, 18, 24, 'ok', 200, 1225, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (19, 1799388490555, 11045, 'bot', 'feed', 'feed', 0, 20, 19, 25, 'ok', 200, 492, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (20, 1799388490555, 11045, 'bot', 'feed', 'feed', 0, 21, 20, 26, 'ok', 200, 322, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (21, 1799388490555, 11045, 'bot', 'feed', 'feed', 0, 22, 21, 27, 'ok', 200, 336, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (22, 1799388491570, 10030, 'bot', 'sitemap', 'sitemap', 0, 8, 1, 1, 'ok', 200, 123, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (23, 1799388491570, 10030, 'bot', 'document', 'document', 0, 9, 2, 2, 'ok', 200, 386, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (24, 1799388491570, 10030, 'bot', 'sitemap', 'list', 0, 10, 3, 3, 'ok', 200, 744, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (25, 1799388496585, 5015, 'bot', 'agenda', 'calendar', 0, 12, 4, 4, 'ok', 200, 2025, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (26, 1799388496585, 5015, 'bot', 'agenda', 'calendar', 0, 13, 5, 5, 'ok', 200, 1214, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (27, 1799388501600, 0, 'bot', 'agenda', 'agenda', 0, 14, 6, 6, 'ok', 200, 858, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (28, 1799388502615, 0, 'bot', 'document', 'document', 0, 11, 2, 28, 'ok', 200, 707, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (29, 1799388502615, 0, 'bot', 'feed', 'robots', 0, 1, 7, 37, 'error', 404, 0, 'P15');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (30, 1799388502615, 1015, 'bot', 'feed', 'robots', 0, 2, 8, 38, 'error', 404, 0, 'P15');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (31, 1799388502615, 2030, 'bot', 'feed', 'robots', 0, 3, 9, 39, 'error', 404, 0, 'P15');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (32, 1799388502615, 4000, 'bot', 'feed', 'robots', 0, 6, 12, 40, 'error', 404, 0, 'P15');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (33, 1799388502615, 4000, 'bot', 'feed', 'robots', 0, 21, 20, 41, 'ok', 200, 60, 'P14');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (34, 1799388502615, 5015, 'bot', 'feed', 'robots', 0, 22, 21, 42, 'ok', 200, 60, 'P14');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (35, 1799388502615, 5015, 'bot', 'sitemap', 'sitemap-article', 0, 10, 3, 35, 'ok', 200, 650, 'P4');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (36, 1799388502615, 5015, 'bot', 'sitemap', 'sitemap-article', 0, 8, 1, 36, 'ok', 200, 793, 'P4');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (37, 1799388503630, 4000, 'bot', 'feed', 'feed-article', 0, 1, 7, 29, 'ok', 200, 274, 'P4');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (38, 1799388504645, 2985, 'bot', 'feed', 'feed-article', 0, 2, 8, 30, 'ok', 200, 276, 'P4');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (39, 1799388506615, 1015, 'bot', 'agenda', 'robots', 0, 14, 6, 19, 'error', 404, 0, 'P15');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (40, 1799388506615, 1015, 'bot', 'feed', 'feed-article', 0, 3, 9, 31, 'ok', 200, 216, 'P4');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (41, 1799388507630, 0, 'bot', 'feed', 'feed-article', 0, 6, 12, 32, 'ok', 200, 275, 'P4');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (42, 1799388512645, 0, 'bot', 'agenda', 'event-page', 0, 14, 6, 43, 'ok', 200, 544, 'P5');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (43, 1799388512645, 0, 'bot', 'feed', 'feed-article', 0, 21, 20, 33, 'refused', NULL, 0, 'P13');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (44, 1799388512645, 0, 'bot', 'feed', 'feed-article', 0, 21, 20, 44, 'ok', 200, 103, 'P4');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (45, 1799388512645, 0, 'bot', 'feed', 'feed-article', 0, 22, 21, 34, 'refused', NULL, 0, 'P13');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (46, 1799388512645, 5015, 'bot', 'sitemap', 'sitemap-article', 0, 10, 3, 46, 'ok', 200, 659, 'P4');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (47, 1799388512645, 5015, 'bot', 'feed', 'feed-article', 0, 2, 8, 47, 'ok', 200, 228, 'P4');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (48, 1799388512645, 5015, 'bot', 'feed', 'feed-article', 0, 22, 21, 48, 'ok', 200, 125, 'P4');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (49, 1799388517660, 0, 'bot', 'agenda', 'robots', 0, 14, 6, 19, 'error', 404, 0, 'P15');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (50, 1799388522675, 0, 'bot', 'agenda', 'event-page', 0, 14, 6, 45, 'ok', 200, 431, 'P5');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (51, 1799388522675, 0, 'bot', 'sitemap', 'sitemap-article', 0, 10, 3, 49, 'ok', 200, 660, 'P4');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (52, 1799388527690, 0, 'bot', 'agenda', 'robots', 0, 14, 6, 19, 'error', 404, 0, 'P15');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (53, 1799388532705, 0, 'bot', 'agenda', 'event-page', 0, 14, 6, 50, 'ok', 200, 421, 'P5');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (54, 1799388537720, 0, 'bot', 'agenda', 'robots', 0, 14, 6, 19, 'error', 404, 0, 'P15');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (55, 1799388542735, 0, 'bot', 'agenda', 'event-page', 0, 14, 6, 51, 'ok', 200, 403, 'P5');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (56, 1799388547750, 0, 'bot', 'agenda', 'robots', 0, 14, 6, 19, 'error', 404, 0, 'P15');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (57, 1799388552765, 0, 'bot', 'agenda', 'event-page', 0, 14, 6, 52, 'redirect', 301, 0, 'P20');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (58, 1799388552765, 0, 'bot', 'agenda', 'event-page', 1, 14, 6, 53, 'refused', NULL, 0, 'P20');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (59, 1799419090555, 0, 'bot', 'feed', 'feed', 0, 1, 7, 7, 'ok', 200, 2188, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (60, 1799419090555, 0, 'bot', 'feed', 'feed', 0, 2, 8, 8, 'ok', 200, 1143, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (61, 1799419090555, 0, 'bot', 'feed', 'feed', 0, 3, 9, 9, 'ok', 200, 1039, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (62, 1799419090555, 0, 'bot', 'feed', 'feed', 0, 4, 10, 10, 'ok', 200, 715, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (63, 1799419090555, 0, 'bot', 'feed', 'feed', 0, 5, 11, 11, 'ok', 200, 485, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (64, 1799419090555, 0, 'bot', 'feed', 'feed', 0, 6, 12, 12, 'error', 500, 0, 'P17');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (65, 1799419090555, 0, 'bot', 'feed', 'feed', 0, 7, 13, 13, 'error', 429, 0, 'P16');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (66, 1799419090555, 0, 'bot', 'feed', 'feed', 0, 15, 14, 20, 'ok', 200, 547, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (67, 1799419090555, 0, 'bot', 'feed', 'feed', 0, 16, 15, 21, 'ok', 200, 357, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (68, 1799419090555, 0, 'bot', 'feed', 'feed', 0, 17, 16, 22, 'ok', 200, 387, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (69, 1799419090555, 0, 'bot', 'feed', 'feed', 0, 18, 17, 23, 'ok', 200, 350, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (70, 1799419090555, 0, 'bot', 'feed', 'feed', 0, 19, 18, 24, 'ok', 200, 1225, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (71, 1799419090555, 0, 'bot', 'feed', 'feed', 0, 20, 19, 25, 'ok', 200, 482, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (72, 1799419090555, 0, 'bot', 'feed', 'feed', 0, 22, 21, 27, 'ok', 200, 336, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (73, 1799419090555, 0, 'bot', 'sitemap', 'robots', 0, 8, 1, 14, 'ok', 200, 66, 'P14');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (74, 1799419090555, 0, 'bot', 'sitemap', 'robots', 0, 10, 3, 16, 'error', 404, 0, 'P15');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (75, 1799419090555, 0, 'bot', 'document', 'robots', 0, 9, 2, 15, 'error', 404, 0, 'P15');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (76, 1799419090555, 1015, 'bot', 'agenda', 'robots', 0, 12, 4, 17, 'error', 404, 0, 'P15');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (77, 1799419090555, 1015, 'bot', 'agenda', 'robots', 0, 13, 5, 18, 'error', 404, 0, 'P15');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (78, 1799419090555, 1015, 'bot', 'agenda', 'robots', 0, 14, 6, 19, 'error', 404, 0, 'P15');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (79, 1799419091570, 5015, 'bot', 'sitemap', 'sitemap', 0, 8, 1, 1, 'ok', 200, 433, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (80, 1799419091570, 5015, 'bot', 'sitemap', 'list', 0, 10, 3, 3, 'ok', 200, 970, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (81, 1799419091570, 5015, 'bot', 'document', 'document', 0, 9, 2, 2, 'ok', 200, 450, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (82, 1799419096585, 0, 'bot', 'agenda', 'calendar', 0, 12, 4, 4, 'ok', 200, 1862, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (83, 1799419096585, 0, 'bot', 'agenda', 'calendar', 0, 13, 5, 5, 'ok', 200, 1238, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (84, 1799419096585, 0, 'bot', 'agenda', 'agenda', 0, 14, 6, 6, 'ok', 200, 858, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (85, 1799419097600, 0, 'bot', 'document', 'document', 0, 11, 2, 28, 'ok', 200, 707, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (86, 1799419097600, 0, 'bot', 'feed', 'robots', 0, 22, 21, 42, 'ok', 200, 60, 'P14');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (87, 1799419097600, 0, 'bot', 'feed', 'robots', 0, 2, 8, 38, 'error', 404, 0, 'P15');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (88, 1799419097600, 1015, 'bot', 'feed', 'robots', 0, 4, 10, 58, 'error', 404, 0, 'P15');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (89, 1799419097600, 2030, 'bot', 'sitemap', 'sitemap-article', 0, 8, 1, 56, 'ok', 200, 1159, 'P4');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (90, 1799419097600, 2030, 'bot', 'sitemap', 'sitemap-article', 0, 10, 3, 57, 'ok', 200, 673, 'P4');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (91, 1799419098615, 1015, 'bot', 'feed', 'feed-article', 0, 2, 8, 54, 'ok', 200, 426, 'P4');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (92, 1799419099630, 0, 'bot', 'feed', 'feed-article', 0, 4, 10, 55, 'ok', 200, 427, 'P4');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (93, 1799419100645, 0, 'bot', 'sitemap', 'sitemap-article', 0, 8, 1, 59, 'ok', 200, 737, 'P4');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (94, 1799419100645, 0, 'bot', 'feed', 'feed-article', 0, 2, 8, 60, 'ok', 200, 266, 'P4');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (95, 1799419100645, 0, 'bot', 'sitemap', 'sitemap-article', 0, 8, 1, 61, 'refused', NULL, 0, 'P13');
insert into limits ("key", "value") values ('feed.pause', 2000);
insert into list_layouts ("source_id", "selectors", "url_hashes") values (10, '["html > main > article"]', '[392667721830973,3509757204203860,2422927959851793,471095475565988]');
insert into listings ("source_id", "story_id", "story_state") values (1, 115146041023, 'archive');
insert into listings ("source_id", "story_id", "story_state") values (1, 115160249023, 'snoozed');
insert into listings ("source_id", "story_id", "story_state") values (1, 115160594623, 'spiked');
insert into listings ("source_id", "story_id", "story_state") values (1, 115162149823, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (1, 115162652863, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (1, 115162817983, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (2, 115134905023, 'archive');
insert into listings ("source_id", "story_id", "story_state") values (2, 115160402623, 'kept');
insert into listings ("source_id", "story_id", "story_state") values (2, 115161938623, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (2, 115162752703, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (3, 115140665023, 'archive');
insert into listings ("source_id", "story_id", "story_state") values (3, 115161669823, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (3, 115162718143, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (4, 115160479423, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (4, 115162568383, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (5, 115162399423, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (6, 115160671423, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (7, 115160325823, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (8, 115160249022, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (8, 115162207423, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (8, 115162437823, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (8, 115162745023, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (9, 115160864127, 'archive');
insert into listings ("source_id", "story_id", "story_state") values (9, 115162822207, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (10, 115128031423, 'archive');
insert into listings ("source_id", "story_id", "story_state") values (10, 115139551423, 'archive');
insert into listings ("source_id", "story_id", "story_state") values (10, 115151071423, 'spiked');
insert into listings ("source_id", "story_id", "story_state") values (10, 115162591423, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (11, 115160864191, 'archive');
insert into listings ("source_id", "story_id", "story_state") values (15, 115162361023, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (15, 115162553023, 'spiked');
insert into listings ("source_id", "story_id", "story_state") values (16, 115162495423, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (17, 115162725823, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (18, 115160633023, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (19, 115030226623, 'archive');
insert into listings ("source_id", "story_id", "story_state") values (19, 115041285823, 'archive');
insert into listings ("source_id", "story_id", "story_state") values (19, 115052345023, 'archive');
insert into listings ("source_id", "story_id", "story_state") values (19, 115063404223, 'archive');
insert into listings ("source_id", "story_id", "story_state") values (19, 115074463423, 'archive');
insert into listings ("source_id", "story_id", "story_state") values (19, 115085522623, 'archive');
insert into listings ("source_id", "story_id", "story_state") values (20, 115160402622, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (20, 115160633022, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (20, 115161554623, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (20, 115161785023, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (20, 115162015423, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (21, 115159711423, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (21, 115159941823, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (22, 115159711422, 'snoozed');
insert into listings ("source_id", "story_id", "story_state") values (22, 115159941822, 'inbox');
insert into notes ("id", "story_id", "user_id", "at", "edited_at", "text") values (1, 115160633023, 1, 1799419090555, NULL, 'The union says otherwise. Ring both before the conference.');
insert into page_counts ("source_id", "run_at", "pages") values (1, 1799388490555, 1);
insert into page_counts ("source_id", "run_at", "pages") values (2, 1799419090555, 2);
insert into page_counts ("source_id", "run_at", "pages") values (3, 1799388490555, 1);
insert into page_counts ("source_id", "run_at", "pages") values (4, 1799419090555, 1);
insert into page_counts ("source_id", "run_at", "pages") values (6, 1799388490555, 1);
insert into page_counts ("source_id", "run_at", "pages") values (8, 1799419091570, 2);
insert into page_counts ("source_id", "run_at", "pages") values (10, 1799419091570, 1);
insert into page_counts ("source_id", "run_at", "pages") values (21, 1799388490555, 1);
insert into page_counts ("source_id", "run_at", "pages") values (22, 1799388490555, 1);
insert into page_queue ("source_id", "story_id", "wanted", "barred_at") values (8, 115162207423, 0, 1799419100645);
insert into page_queue ("source_id", "story_id", "wanted", "barred_at") values (21, 115159941823, 0, 1799388512645);
insert into page_queue ("source_id", "story_id", "wanted", "barred_at") values (22, 115159941822, 0, 1799388512645);
insert into page_redirects ("story_id", "url") values (115159941822, 'http://archive.localhost/story/1');
insert into page_texts ("story_id", "read_at", "text") values (115128031423, 1799388527690, 'They replace the ashes that were felled after the dry summer.');
insert into page_texts ("story_id", "read_at", "text") values (115139551423, 1799388522675, 'The survey is open online and at the library for one month.');
insert into page_texts ("story_id", "read_at", "text") values (115151071423, 1799388512645, 'Season tickets are extended by the three weeks that the work will take.');
insert into page_texts ("story_id", "read_at", "text") values (115160249022, 1799388512645, 'A failed hydraulic seal left the village cut in two on market day.

Engineers closed the bridge by hand, with a winch last used in the great frost. A new seal has been ordered.');
insert into page_texts ("story_id", "read_at", "text") values (115160864127, 1799419096585, 'Finance committee: agenda
Thursday at 16:00, in the council chamber.
Minutes of the last meeting
Market hall roof: request for a further 1.9 million
Sale of the allotments at Mill Lane (in closed session)
Questions from the public');
insert into page_texts ("story_id", "read_at", "text") values (115160864191, 1799388502615, 'County gazette
Notice 14: Mooring fees
The yearly fee for a berth is 310 euros.');
insert into page_texts ("story_id", "read_at", "text") values (115162591423, 1799419100645, 'Two routes will be tried for a year, from the station to the estates.');
insert into page_texts ("story_id", "read_at", "text") values (115162745023, 1799419099630, 'The canal trust has signed a 30-year lease with a co-operative, which will put in fourteen beds and a drying room.

The cottage has stood empty since the lock was automated. Its roof was made safe last winter, but the floors and the wiring must be replaced before anyone can stay.

Walkers on the towpath now have 38 kilometres between one bed and the next. The co-operative expects to open at Easter, and to break even in its third summer.');
insert into page_texts ("story_id", "read_at", "text") values (115162822207, 1799419096585, 'Thursday at 16:00, in the council chamber.
Market hall roof: request for a further 1.9 million
Sale of the allotments at Mill Lane (in closed session)');
insert into page_visits ("page_key", "identity", "at", "outcome", "rule", "problem") values (664024725208226, 'bot', 1799419100645, 'no-picture', 'P4', NULL);
insert into page_visits ("page_key", "identity", "at", "outcome", "rule", "problem") values (891432710080071, 'bot', 1799388512645, 'text', 'P4', NULL);
insert into page_visits ("page_key", "identity", "at", "outcome", "rule", "problem") values (1856516051949086, 'bot', 1799388522675, 'no-picture', 'P4', NULL);
insert into page_visits ("page_key", "identity", "at", "outcome", "rule", "problem") values (2058002087187028, 'bot', 1799388522675, 'no-picture', 'P4', NULL);
insert into page_visits ("page_key", "identity", "at", "outcome", "rule", "problem") values (2176224628790097, 'bot', 1799419100645, 'no-picture', 'P4', NULL);
insert into page_visits ("page_key", "identity", "at", "outcome", "rule", "problem") values (4347419328534444, 'bot', 1799419100645, 'no-picture', 'P4', NULL);
insert into page_visits ("page_key", "identity", "at", "outcome", "rule", "problem") values (4679240005583185, 'bot', 1799388512645, 'no-picture', 'P4', NULL);
insert into page_visits ("page_key", "identity", "at", "outcome", "rule", "problem") values (5304620244618290, 'bot', 1799388512645, 'no-picture', 'P4', NULL);
insert into page_visits ("page_key", "identity", "at", "outcome", "rule", "problem") values (5416161423820953, 'bot', 1799388512645, 'no-picture', 'P4', NULL);
insert into page_visits ("page_key", "identity", "at", "outcome", "rule", "problem") values (5574641526653777, 'bot', 1799419100645, 'text', 'P4', NULL);
insert into page_visits ("page_key", "identity", "at", "outcome", "rule", "problem") values (5976850701920238, 'bot', 1799419099630, 'text', 'P4', NULL);
insert into page_visits ("page_key", "identity", "at", "outcome", "rule", "problem") values (6020865929198568, 'bot', 1799419100645, 'paywall', 'P7', NULL);
insert into page_visits ("page_key", "identity", "at", "outcome", "rule", "problem") values (6344453367199908, 'bot', 1799388512645, 'no-picture', 'P4', NULL);
insert into page_visits ("page_key", "identity", "at", "outcome", "rule", "problem") values (6757885013236967, 'bot', 1799388512645, 'no-picture', 'P4', NULL);
insert into page_visits ("page_key", "identity", "at", "outcome", "rule", "problem") values (6968879954657580, 'bot', 1799388527690, 'text', 'P4', NULL);
insert into page_visits ("page_key", "identity", "at", "outcome", "rule", "problem") values (7005527245147395, 'bot', 1799388512645, 'text', 'P4', NULL);
insert into page_visits ("page_key", "identity", "at", "outcome", "rule", "problem") values (7320189051588584, 'bot', 1799388522675, 'text', 'P4', NULL);
insert into public_addresses ("town_id") values (1);
insert into publication ("desk_key", "folder", "address", "problem", "directories") values ('2ab23fb56ebe7d50', NULL, NULL, NULL, '[]');
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-01-11', 1, 'Wyykn08fMHQ0LR1d', 0, 1799420892266, 1799420892266, 1799672400000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-01-18', 1, '7DksigYJ+3hPtsdg', 0, 1799420892266, 1799420892266, 1800277200000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-01-25', 1, '7RAFhNb/inSVvjfZ', 0, 1799420892266, 1799420892266, 1800882000000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-02-01', 1, 'dCyZy1NZH/KKIBdf', 0, 1799420892266, 1799420892266, 1801486800000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-02-08', 1, 'Ocl/uaQPeKjRNn2t', 0, 1799420892266, 1799420892266, 1802091600000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-02-15', 1, '540gXHtUXs0Amc92', 0, 1799420892266, 1799420892266, 1802696400000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-02-22', 1, '8gi+PhO+t3xZQ0zL', 0, 1799420892266, 1799420892266, 1803301200000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-03-01', 1, 'u5tJJnebASVMVhBN', 0, 1799420892266, 1799420892266, 1803906000000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-03-08', 1, 'DCCiw4wCbjZUrwrd', 0, 1799420892266, 1799420892266, 1804510800000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-03-15', 1, '8M1xIRTTYr0HSpkB', 0, 1799420892266, 1799420892266, 1805115600000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-03-22', 1, '/vj4jQOhJvpZAcHA', 0, 1799420892266, 1799420892266, 1805720400000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-03-29', 1, 'q14NuUCApTYl7owA', 0, 1799420892266, 1799420892266, 1806321600000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-04-05', 1, '6OhpZFmLciN4f3KD', 0, 1799420892266, 1799420892266, 1806926400000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-04-12', 1, 'sXSau1khT9TcmSyU', 0, 1799420892266, 1799420892266, 1807531200000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-04-19', 1, 'N12MR+vFDU4C15li', 0, 1799420892266, 1799420892266, 1808136000000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-04-26', 1, 'G3LBvlu4uGFMCRaD', 0, 1799420892266, 1799420892266, 1808740800000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-05-03', 1, 'eZc0SDbxCHd6oniO', 0, 1799420892266, 1799420892266, 1809345600000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-05-10', 1, 'cFIaX32lJB2qtvEm', 0, 1799420892266, 1799420892266, 1809950400000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-05-17', 1, '+94Zizc6370vOlVG', 0, 1799420892266, 1799420892266, 1810555200000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-05-24', 1, 'tFiqOE6yGiQtX8DA', 0, 1799420892266, 1799420892266, 1811160000000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-05-31', 1, 'glTsKiSh6bn5rkKJ', 0, 1799420892266, 1799420892266, 1811764800000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-06-07', 1, 'a6WfejhkIXLxKlmC', 0, 1799420892266, 1799420892266, 1812369600000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-06-14', 1, '1A1fq+WKwOLQ7rd8', 0, 1799420892266, 1799420892266, 1812974400000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-06-21', 1, 'W5ARY3Rl+4At+1um', 0, 1799420892266, 1799420892266, 1813579200000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-06-28', 1, 'DvEzcq6xBo4hEbwM', 0, 1799420892266, 1799420892266, 1814184000000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-07-05', 1, 'y2nEDjV1GZ/+o/fa', 0, 1799420892266, 1799420892266, 1814788800000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-07-12', 1, 'oKq+ayuykU7opsEY', 0, 1799420892266, 1799420892266, 1815393600000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-07-19', 1, 'Ner1wNKYdnAm8XGm', 0, 1799420892266, 1799420892266, 1815998400000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-07-26', 1, 'Gkvjx6rryID3ltGg', 0, 1799420892266, 1799420892266, 1816603200000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-08-02', 1, 'apB/RwWSeAVaP8Wf', 0, 1799420892266, 1799420892266, 1817208000000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-08-09', 1, 'xBjelaB5zX0xfj9f', 0, 1799420892266, 1799420892266, 1817812800000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-08-16', 1, 'dfdaUYXGzBcp72NC', 0, 1799420892266, 1799420892266, 1818417600000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-08-23', 1, 'Ze5CLX3rlem8WW6R', 0, 1799420892266, 1799420892266, 1819022400000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-08-30', 1, 'GT1KleGhOnB6vZKf', 0, 1799420892266, 1799420892266, 1819627200000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-09-06', 1, '18LTtsLy8ap8PvKN', 0, 1799420892266, 1799420892266, 1820232000000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-09-13', 1, 'EaK12sfcHpmdbIy1', 0, 1799420892266, 1799420892266, 1820836800000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-09-20', 1, 'Ovl0UptT/XmIBXAH', 0, 1799420892266, 1799420892266, 1821441600000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-09-27', 1, 'rwzYHNigP4h/fb9S', 0, 1799420892266, 1799420892266, 1822046400000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-10-04', 1, 'v5D1539wtspKIV+I', 0, 1799420892266, 1799420892266, 1822651200000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-10-11', 1, 'Nj3/wkg4F3q/I9LN', 0, 1799420892266, 1799420892266, 1823256000000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-10-18', 1, '0H5f9qsNbjUoJhyw', 0, 1799420892266, 1799420892266, 1823860800000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-10-25', 1, 'b0inhw0X88Ex7eH1', 0, 1799420892266, 1799420892266, 1824465600000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-11-01', 1, 'Nk3aFABQzQsIkbU5', 0, 1799420892266, 1799420892266, 1825074000000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-11-08', 1, 'vmAMXq7c42R424a4', 0, 1799420892266, 1799420892266, 1825678800000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-11-15', 1, 'CO3P1fteUJhVYmIU', 0, 1799420892266, 1799420892266, 1826283600000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-11-22', 1, 'kOmjy443bfkWz+nB', 0, 1799420892266, 1799420892266, 1826888400000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-11-29', 1, 'fIurtv3iXnStXOcw', 0, 1799420892266, 1799420892266, 1827493200000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-12-06', 1, 'dVmoyrJYXK5zwXq1', 0, 1799420892266, 1799420892266, 1828098000000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-12-13', 1, 'ilToXIsxnHyKaLUQ', 0, 1799420892266, 1799420892266, 1828702800000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-12-20', 1, 'cYvUSYb3LY0nPs0j', 0, 1799420892266, 1799420892266, 1829307600000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-12-27', 1, 'X7yk9UE2m6xLUS/J', 0, 1799420892266, 1799420892266, 1829912400000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2028-01-03', 1, 'm3RUHCnoj6qEp41x', 0, 1799420892266, 1799420892266, 1830517200000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2028-01-10', 1, 'AcILNVGi8jLK2u5r', 0, 1799420892266, 1799420892266, 1831122000000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (2, '', 1, 'BE74UGL05chnV/OG', 0, 1799420892266, 1799420892266, 1799609400000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (3, '', 1, 'rhNGvZk7mDUFBr7P', 0, 1799420892266, 1799420892266, 1799876700000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (4, '', 1, 'PlzwZvpiL9eEzNSi', 0, 1799420892266, 1799420892266, 1804118400000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (8, '', 1, 'jl4lZ8l9rjXh+mBL', 0, 1799420892266, 1799420892266, 1801008000000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (9, '', 1, 'cvVZuwEW5XktA04z', 0, 1799420892266, 1799420892266, 1800288000000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (10, '2027-01-09', 1, 'gROOdoe1+ITjEI74', 0, 1799420892266, 1799420892266, 1799492400000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (10, '2027-01-16', 1, 'H9Atk6ewoqicAP0c', 0, 1799420892266, 1799420892266, 1800097200000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (10, '2027-01-23', 1, 'MAAidr6N/+hgn9bK', 0, 1799420892266, 1799420892266, 1800702000000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (10, '2027-01-30', 1, 'ok8QR2TybHXuplqv', 0, 1799420892266, 1799420892266, 1801306800000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (10, '2027-02-06', 1, 'OPtQ5T5SKlbQPe/9', 0, 1799420892266, 1799420892266, 1801911600000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (10, '2027-02-13', 1, 'm3uXB/2vcuY+EZDc', 0, 1799420892266, 1799420892266, 1802516400000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (10, '2027-02-20', 1, 'DNK8TgSbjqpam7OJ', 0, 1799420892266, 1799420892266, 1803121200000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (10, '2027-02-27', 1, 'NsWGbzyPB1O8CfTQ', 0, 1799420892266, 1799420892266, 1803726000000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (10, '2027-03-06', 1, 'dv22+RELHqvvhMIr', 0, 1799420892266, 1799420892266, 1804330800000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (10, '2027-03-13', 1, 'MFwsEWBPTsl9JeDi', 0, 1799420892266, 1799420892266, 1804935600000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (13, '', 1, 'bvGzeo/zF8IP7jF1', 0, 1799420892266, 1799420892266, 1800205200000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (17, '', 1, 'Oq78Bk0xcQTCPtug', 0, 1799420892266, 1799420892266, 1800471600001);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (20, '', 1, 'sP3JnzcVGBKnU2Hg', 0, 1799420892266, 1799420892266, 1799755200000);
insert into queue ("story_id", "state", "arrival", "group_id") values (115030226623, 'archive', 16, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115041285823, 'archive', 15, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115052345023, 'archive', 14, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115063404223, 'archive', 13, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115074463423, 'archive', 12, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115085522623, 'archive', 11, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115128031423, 'archive', 26, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115134905023, 'archive', 5, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115139551423, 'archive', 25, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115140665023, 'archive', 6, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115146041023, 'archive', 3, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115151071423, 'spiked', 24, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115159711422, 'snoozed', 22, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115159711423, 'inbox', 20, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115159941822, 'inbox', 23, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115159941823, 'inbox', 21, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115160249022, 'inbox', 28, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115160249023, 'snoozed', 2, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115160325823, 'inbox', 9, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115160402622, 'inbox', 18, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115160402623, 'kept', 4, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115160479423, 'inbox', 7, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115160594623, 'spiked', 1, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115160633022, 'inbox', 17, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115160633023, 'inbox', 41, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115160671423, 'inbox', 8, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115160864127, 'archive', 27, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115160864191, 'archive', 29, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115161554623, 'inbox', 44, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115161669823, 'inbox', 36, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115161785023, 'inbox', 43, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115161938623, 'inbox', 34, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115162015423, 'inbox', 42, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115162149823, 'inbox', 32, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115162207423, 'inbox', 47, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115162361023, 'inbox', 39, 115162361023);
insert into queue ("story_id", "state", "arrival", "group_id") values (115162399423, 'inbox', 38, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115162437823, 'inbox', 46, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115162495423, 'inbox', 39, 115162361023);
insert into queue ("story_id", "state", "arrival", "group_id") values (115162553023, 'spiked', 40, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115162568383, 'inbox', 37, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115162591423, 'inbox', 48, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115162652863, 'inbox', 31, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115162718143, 'inbox', 35, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115162725823, 'inbox', 39, 115162361023);
insert into queue ("story_id", "state", "arrival", "group_id") values (115162745023, 'inbox', 45, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115162752703, 'inbox', 33, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115162817983, 'inbox', 30, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115162822207, 'inbox', 49, NULL);
insert into reads ("story_id", "user_id", "read") values (115151071423, 1, 1);
insert into request_steps ("id", "request_id", "deed", "address", "correction", "story_id", "event_id", "handovers", "user_id", "at", "lookup_keys") values (1, 2, 'excluded', 'courrier-du-port.localhost', NULL, NULL, NULL, '{"handouts":[],"exports":[]}', 1, 1799419090555, '[]');
insert into request_steps ("id", "request_id", "deed", "address", "correction", "story_id", "event_id", "handovers", "user_id", "at", "lookup_keys") values (2, 1, 'blocked', 'http://parish-notes.localhost/story/9', NULL, NULL, NULL, '{"handouts":[],"exports":[]}', 1, 1799420893703, '[]');
insert into request_steps ("id", "request_id", "deed", "address", "correction", "story_id", "event_id", "handovers", "user_id", "at", "lookup_keys") values (3, 3, 'withdrawn', 'http://traffic-ticker.localhost:39623/story/0-2', NULL, NULL, NULL, '{"handouts":[],"exports":[]}', 1, 1799420893717, '[4326746997389767,1929330089174762]');
insert into requests ("id", "kind", "target", "sender", "note", "language", "received_at", "due_at", "user_id", "closed_at", "closed_by", "site", "is_language_chosen") values (1, 'takedown', 'http://parish-notes.localhost:39623/story/1', 'editor@parish-notes.example', 'We should not have named a minor, and have withdrawn the article. Please remove your copy.', 'en', 1799388490555, 1799647690555, 1, NULL, NULL, 'parish-notes.localhost', 0);
insert into requests ("id", "kind", "target", "sender", "note", "language", "received_at", "due_at", "user_id", "closed_at", "closed_by", "site", "is_language_chosen") values (2, 'exclusion', 'courrier-du-port.localhost', 'redaction@courrier-du-port.example', 'Merci de ne plus lire notre site.', 'fr', 1799411890555, 1799671090555, 1, 1799419090555, 1, 'courrier-du-port.localhost', 0);
insert into requests ("id", "kind", "target", "sender", "note", "language", "received_at", "due_at", "user_id", "closed_at", "closed_by", "site", "is_language_chosen") values (3, 'takedown', 'http://traffic-ticker.localhost:39623/story/0-2', '', '', 'en', 1799420893716, 1799680093716, 1, 1799420893716, 1, 'traffic-ticker.localhost', 0);
insert into robots ("origin", "identity", "site", "checked_at", "unreachable", "read_at", "crawl_delay_ms", "text") values ('http://estuary-courier.localhost:39623', 'bot', 'estuary-courier.localhost', 1799388502615, 0, 1799388502615, NULL, '');
insert into robots ("origin", "identity", "site", "checked_at", "unreachable", "read_at", "crawl_delay_ms", "text") values ('http://talbote.localhost:39623', 'bot', 'talbote.localhost', 1799388504645, 0, 1799388504645, NULL, '');
insert into robots ("origin", "identity", "site", "checked_at", "unreachable", "read_at", "crawl_delay_ms", "text") values ('http://harbour-police.localhost:39623', 'bot', 'harbour-police.localhost', 1799388506615, 0, 1799388506615, NULL, '');
insert into robots ("origin", "identity", "site", "checked_at", "unreachable", "read_at", "crawl_delay_ms", "text") values ('http://courrier-du-port.localhost:39623', 'bot', 'courrier-du-port.localhost', 1799388512645, 0, 1799388512645, 3000, 'User-agent: CopytasterBot
Disallow: /story/1
Crawl-delay: 3
');
insert into robots ("origin", "identity", "site", "checked_at", "unreachable", "read_at", "crawl_delay_ms", "text") values ('http://towpath-times.localhost:39623', 'bot', 'towpath-times.localhost', 1799419090555, 0, 1799419090555, NULL, 'User-agent: CopytasterBot
Disallow: /courts/
Sitemap: /sitemap.xml');
insert into robots ("origin", "identity", "site", "checked_at", "unreachable", "read_at", "crawl_delay_ms", "text") values ('http://press-office.localhost:39623', 'bot', 'press-office.localhost', 1799419090555, 0, 1799419090555, NULL, '');
insert into robots ("origin", "identity", "site", "checked_at", "unreachable", "read_at", "crawl_delay_ms", "text") values ('http://council-papers.localhost:39623', 'bot', 'council-papers.localhost', 1799419090555, 0, 1799419090555, NULL, '');
insert into robots ("origin", "identity", "site", "checked_at", "unreachable", "read_at", "crawl_delay_ms", "text") values ('http://ashwater-council.localhost:39623', 'bot', 'ashwater-council.localhost', 1799419091570, 0, 1799419091570, NULL, '');
insert into robots ("origin", "identity", "site", "checked_at", "unreachable", "read_at", "crawl_delay_ms", "text") values ('http://ashwater-libraries.localhost:39623', 'bot', 'ashwater-libraries.localhost', 1799419091570, 0, 1799419091570, NULL, '');
insert into robots ("origin", "identity", "site", "checked_at", "unreachable", "read_at", "crawl_delay_ms", "text") values ('http://corn-exchange.localhost:39623', 'bot', 'corn-exchange.localhost', 1799419091570, 0, 1799419091570, NULL, '');
insert into robots ("origin", "identity", "site", "checked_at", "unreachable", "read_at", "crawl_delay_ms", "text") values ('http://county-hall.localhost:39623', 'bot', 'county-hall.localhost', 1799419097600, 0, 1799419097600, NULL, '');
insert into robots ("origin", "identity", "site", "checked_at", "unreachable", "read_at", "crawl_delay_ms", "text") values ('http://echo-des-quais.localhost:39623', 'bot', 'echo-des-quais.localhost', 1799419098615, 0, 1799419098615, NULL, '');
insert into robots ("origin", "identity", "site", "checked_at", "unreachable", "read_at", "crawl_delay_ms", "text") values ('http://parish-notes.localhost:39623', 'bot', 'parish-notes.localhost', 1799419099630, 0, 1799419099630, 3000, 'User-agent: CopytasterBot
Disallow: /story/1
Crawl-delay: 3
');
insert into sessions ("token", "user_id", "seen_at") values ('vPiL1XB3DmHiQD1iv8I2HXn4sa-jK3Fwcx8_sUEuKfo', 1, 1799420893287);
insert into settings ("key", "value") values ('bot.contact', '"desk@newsroom.example"');
insert into settings ("key", "value") values ('desk.setUp', 'true');
insert into settings ("key", "value") values ('newsroom.name', '"Demo newsroom"');
insert into sign_in_attempts ("email", "origin", "at") values ('nobody@newsroom.example', '127.0.0.1', 1799420893287);
insert into sitemap_files ("source_id", "url", "read_at", "modified", "retry_at", "etag", "last_modified", "children", "seen") values (8, '', 1799419096585, NULL, NULL, NULL, NULL, NULL, X'3A79D20ED4C12F431C5B16CE18ED1F438CBCA3AE4C232A430C7F4E63E69F2C43');
insert into sites ("id", "name", "started_at", "ended_at", "pause_ms") values (1, 'towpath-times.localhost', 1799419100645, 1799419100645, 1000);
insert into sites ("id", "name", "started_at", "ended_at", "pause_ms") values (2, 'council-papers.localhost', 1799419097600, 1799419097600, 1000);
insert into sites ("id", "name", "started_at", "ended_at", "pause_ms") values (3, 'press-office.localhost', 1799419097600, 1799419099630, 1000);
insert into sites ("id", "name", "started_at", "ended_at", "pause_ms") values (4, 'ashwater-council.localhost', 1799419096585, 1799419096585, 5000);
insert into sites ("id", "name", "started_at", "ended_at", "pause_ms") values (5, 'ashwater-libraries.localhost', 1799419096585, 1799419096585, 5000);
insert into sites ("id", "name", "started_at", "ended_at", "pause_ms") values (6, 'corn-exchange.localhost', 1799419096585, 1799419096585, 5000);
insert into sites ("id", "name", "started_at", "ended_at", "pause_ms") values (7, 'estuary-courier.localhost', 1799419090555, 1799419090555, 1000);
insert into sites ("id", "name", "started_at", "ended_at", "pause_ms") values (8, 'county-hall.localhost', 1799419100645, 1799419100645, 1000);
insert into sites ("id", "name", "started_at", "ended_at", "pause_ms") values (9, 'talbote.localhost', 1799419090555, 1799419090555, 1000);
insert into sites ("id", "name", "started_at", "ended_at", "pause_ms") values (10, 'echo-des-quais.localhost', 1799419099630, 1799419099630, 1000);
insert into sites ("id", "name", "started_at", "ended_at", "pause_ms") values (11, 'diario-del-cerro.localhost', 1799419090555, 1799419090555, 1000);
insert into sites ("id", "name", "started_at", "ended_at", "pause_ms") values (12, 'harbour-police.localhost', 1799419090555, 1799419090555, 1000);
insert into sites ("id", "name", "started_at", "ended_at", "pause_ms") values (13, 'valley-radio.localhost', 1799419090555, 1799419090555, 1000);
insert into sites ("id", "name", "started_at", "ended_at", "pause_ms") values (14, 'coast-wire.localhost', 1799419090555, 1799419090555, 1000);
insert into sites ("id", "name", "started_at", "ended_at", "pause_ms") values (15, 'evening-star.localhost', 1799419090555, 1799419090555, 1000);
insert into sites ("id", "name", "started_at", "ended_at", "pause_ms") values (16, 'quayside-online.localhost', 1799419090555, 1799419090555, 1000);
insert into sites ("id", "name", "started_at", "ended_at", "pause_ms") values (17, 'island-news.localhost', 1799419090555, 1799419090555, 1000);
insert into sites ("id", "name", "started_at", "ended_at", "pause_ms") values (18, 'planning-notices.localhost', 1799419090555, 1799419090555, 1000);
insert into sites ("id", "name", "started_at", "ended_at", "pause_ms") values (19, 'traffic-ticker.localhost', 1799419090555, 1799419090555, 1000);
insert into sites ("id", "name", "started_at", "ended_at", "pause_ms") values (20, 'courrier-du-port.localhost', 1799388512645, 1799388512645, 1000);
insert into sites ("id", "name", "started_at", "ended_at", "pause_ms") values (21, 'parish-notes.localhost', 1799419097600, 1799419097600, 1000);
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (1, 1, 1799388501600, X'0000BF263DCF3A420000BFF215D03A420000BF381BD03A42', X'32387B1DC4949B13FCB6F71DE93F3B8C8347D690AB3246B4B7B246E0D1C6EFEEF41D229C10A28D92241C1ADF940F7092E00A1F93E3A279BE880B08C105ECFDCCE14EAABFCC05A5AC5EC4A9C14DD330891E1724940ECC4ABFFB5D70C2F06408D4');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (2, 2, 1799388501600, X'0000BF3A93CE3A420000BF4A18D03A42', X'47C63520557686AB1EF917B488D0C587B931948C5C60BCCC5D374AD801C8B15472381F44E10F86B4B05A66C9B62EF3A7F8664CB2214060BA3E93A9FD95F86AFE');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (3, 3, 1799388501600, X'0000BF1EEBCE3A42', X'4C726C1F000000000000000009B7569F36B7BCA2661DBDF9BF922D047349E12D');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (4, 4, 1799388501600, X'0000BF7619D03A42', X'D13BF19A08C2989BDCF7340FD5DFEF97304F211620DBCD414F52384FA76E7857');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (5, 6, 1799388501600, X'0000BF641CD03A42', X'28E5B1B317589C92CF298999AEBB2D8F2191F08FA9B975AE60829ACE2D4EFED2');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (6, 7, 1799388501600, X'0000BF1E17D03A42', X'85F0F05CB71908CE521B5BDFA5824194868763B2AD9092BEAD82BAC48D4FCBCF');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (7, 18, 1799388501600, X'0000BFCE1BD03A42', X'D88D5E9A3FBF50C83FB554D923B5EDB32106BEB5EE7BBBBD73BA1EC1B72BE6D8');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (8, 19, 1799388501600, X'0000BFF655C83A420000BFB6FEC83A420000BF76A7C93A420000BF3650CA3A420000BFF6F8CA3A420000BFB6A1CB3A42', X'5A635DB96AECBACDAC2FB05D2B9B90DF2285ABE2451A6706130F0C1811A6361B561A2E28F75E481D26D4866B925F1FC92285ABE2E3F62C0E130F0C181E680919EC3A07B814E44DB692A7A8394A267A81E0EFB7B12285ABE25C73DEE848EE4EFC538A3D6F87251609309C7B58F002F68202FB52E22285ABE27AE02510130F0C18FED6AA9E2F95F30520C8936E947E25ADDA7C7DB32285ABE223160508130F0C186CB225F61E7E91B7F67F62EADC2147842285ABE225C0F6E41CF8C6F8130F0C18');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (9, 20, 1799388501600, X'0000BFC614D03A420000BE4A18D03A420000BECE1BD03A42', X'FF88D9BA6105551B00000000000000000000000000000000000000000000000010B4E7F2F7DC488253EF8388000000000000000000000000000000000000000094CE20BA4DFDCFFB14FE66180000000000000000000000000000000000000000');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (10, 21, 1799388501600, X'0000BFBE0DD03A420000BF4211D03A42', X'CE30537582B7D8340A1AF465000000000000000000000000000000000000000078DE3802216485AECCF58F340000000000000000000000000000000000000000');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (11, 22, 1799388501600, X'0000BEBE0DD03A420000BE4211D03A42', X'27FF885CE6CDF2BD1AF38DBE0000000000000000000000000000000000000000B51AF0AC3AEF5BD7013DD23D0000000000000000000000000000000000000000');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (12, 10, 1799388501600, X'0000BF582ACE3A420000BF20DACE3A420000BFE889CF3A42', X'87FD3148AD9FA386FF172BAE002E17A8A39794C6DDF2BBE177B66016F1039D193C7F1ED4CD01608F5E978ED0DBF6BDD4A28D4EE3F56627EE1D178D1452D1D3459D585A41DA00488C1F3FD1638BDFDEB53E204CCF0438BBF941585EFF83F4BC07');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (13, 10, 1799388512645, X'0000BFE889CF3A42', X'9D585A41DA00488C1F3FD1638BDFDEB53E204CCF0438BBF941585EFF83F4BC07');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (14, 8, 1799388512645, X'0000BEF215D03A42', X'306345237D1BAC9D8E43103DD30FB0B3B842AAB7676F37C8912B48E6F707840C');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (15, 10, 1799388522675, X'0000BF20DACE3A42', X'3C7F1ED4CD01608F5E978ED0DBF6BDD4A28D4EE3F56627EE1D178D1452D1D345');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (16, 10, 1799388527690, X'0000BF582ACE3A42', X'87FD3148AD9FA386FF172BAE002E17A8A39794C6DDF2BBE177B66016F1039D19');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (17, 1, 1799419090555, X'0000BFF332D03A420000BFA03AD03A420000BF253DD03A42', X'C1F3EFB0CC83A0978B5DC3C96AF9CC88FF337999479E209BAF04EB9EFAA597A9F5D8B758F54AC88D00ADCDC44A64B6A0960082AFD0ADEAB07497F3B0C0FF29C8307C318206EC7CA44B3201C30CC8CA82926BFD820C273284CCE1F99527F3C197');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (18, 2, 1799419090555, X'0000BFBA2FD03A420000BF263CD03A42', X'0EA14D703025C986091FD2C79A3D428E1DC927B1680CE7D29561E6DF7B73CCF83504FF82CB6C6A98429127DC2514E389BC8852910A8073A0ADF8F5A0ACC566A2');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (19, 3, 1799419090555, X'0000BFA02BD03A420000BF9F3BD03A42', X'A0D4BAE5701976BF3F54B26BA37948825D9A73C638E3D6E38285C816A6737F19BEA66CCE81412D9179E8ED9CC6863F8DAC608597693579A79EF4EFA8AB8EA3AB');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (20, 4, 1799419090555, X'0000BF5639D03A42', X'DE781328DB7A778DB84147A27B6EC284832B568D0D19868F2733229297132298');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (21, 5, 1799419090555, X'0000BFC236D03A42', X'7192B2CF1875768CF8A9AABE8272B48301F0D68A7B73A09561CB829D0A2FA1AD');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (22, 15, 1799419090555, X'0000BF2C36D03A420000BF1A39D03A42', X'852B0E208F204C8EC5EECE998669F88CB7A7178D9255FB8D18DCB0930867DA9CE6754500F4C57C7D0000000096496293264AF5A2E61A57B12D6688B7D32519BF');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (23, 16, 1799419090555, X'0000BF3938D03A42', X'4193D5E6FE83AC9B2F9AC8068669F88CB7A7178D9255FB8D18DCB0930867DA9C');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (24, 17, 1799419090555, X'0000BFBD3BD03A42', X'A0FCEA3F4A94E80884D4C72D8669F88CB7A7178D9255FB8D18DCB0930867DA9C');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (25, 20, 1799419090555, X'0000BFDE29D03A420000BF622DD03A420000BFE630D03A42', X'9EBDBCB14F54AB3ED7E27F5300000000000000000000000000000000000000009B5EDACFF536131700E26A6C000000000000000000000000000000000000000063C0FAD529F9464D000000000000000000000000000000000000000000000000');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (26, 10, 1799419096585, X'0000BFB039D03A42', X'BCA6A3439612438212DEC0BFC856739BE2FCB7B8AF4003C18B408FC3371BC0F4');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (27, 8, 1799419099630, X'0000BF083CD03A42', X'8C3132AA922353B6A51B00C2F69E6397802D3EA352E29DBCDC6AF7C0FE3E05C7');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (28, 10, 1799419100645, X'0000BFB039D03A42', X'BCA6A3439612438212DEC0BFC856739BE2FCB7B8AF4003C18B408FC3371BC0F4');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (29, 8, 1799419100645, X'0000BF5837D03A42', X'2C7EAAB7767197809C9913DBBCDE89A4666C30C8AD4635D7BD9965059A416E23');
insert into snapshots ("source_id", "entries") values (1, '[[3397571159827475,115160594623],[2084625791503661,115160249023],[1154672596135689,115146041023],[4220116831051838,115162817983],[1946446532806113,115162652863],[1405814557135749,115162149823]]');
insert into snapshots ("source_id", "entries") values (2, '[[1817754196816022,115160402623],[2176949273103553,115134905023],[1955927427405709,115162752703],[250317664655712,115161938623]]');
insert into snapshots ("source_id", "entries") values (3, '[[1721917067909757,115140665023],[2648287243452209,115162718143],[3443510727794906,115161669823]]');
insert into snapshots ("source_id", "entries") values (4, '[[1957632263055546,115160479423],[607213532696827,115162568383]]');
insert into snapshots ("source_id", "entries") values (5, '[[2330507407128075,115162399423]]');
insert into snapshots ("source_id", "entries") values (6, '[[1205150122953281,115160671423]]');
insert into snapshots ("source_id", "entries") values (7, '[[3539475526478897,115160325823]]');
insert into snapshots ("source_id", "entries") values (8, '[[3177119014486017,115160249022],[3991200530847888,115162745023],[2835194528843374,115162437823],[1228261626111320,115162207423]]');
insert into snapshots ("source_id", "entries") values (10, '[[3509576458475290,115151071423],[1562647672687911,115139551423],[1066526743165731,115128031423],[1469616334859306,115162591423]]');
insert into snapshots ("source_id", "entries") values (15, '[[332357543086772,115162361023],[2783703564324803,115162553023]]');
insert into snapshots ("source_id", "entries") values (16, '[[1708783746132848,115162495423]]');
insert into snapshots ("source_id", "entries") values (17, '[[747680520202075,115162725823]]');
insert into snapshots ("source_id", "entries") values (18, '[[4484604527463674,115160633023]]');
insert into snapshots ("source_id", "entries") values (19, '[[1782772378983241,115085522623],[2987730562445307,115074463423],[4376610323384593,115063404223],[1419894962928843,115052345023],[2251999976847273,115041285823],[2362349747568940,115030226623]]');
insert into snapshots ("source_id", "entries") values (20, '[[661903858290426,115162015423],[1475322565367508,115161785023],[3722145365484496,115161554623]]');
insert into snapshots ("source_id", "entries") values (21, '[[3657520893355329,115159711423],[2098772652243752,115159941823]]');
insert into snapshots ("source_id", "entries") values (22, '[[3826363128492388,115159711422],[1536119725217347,115159941822]]');
insert into sources ("id", "url", "site", "kind", "own_title", "given_title", "site_url", "language", "folder_id", "pages", "sections", "interval_ms", "paused", "created_at", "removed_at", "next_read_at", "wait_reason", "last_read_at", "last_success_at", "failures", "stopped", "problem", "etag", "last_modified", "max_age_ms", "ttl_ms", "moved_to", "moved_reads", "failed_read_count", "document_rules") values (1, 'http://estuary-courier.localhost:39623/feed', 'estuary-courier.localhost', 'feed', NULL, 'Estuary Courier', 'http://estuary-courier.localhost:39623/', 'en', 1, 'thumbnails', '[]', NULL, 0, 1799388490555, NULL, 1799419690555, 'interval', 1799419090555, 1799419090555, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL);
insert into sources ("id", "url", "site", "kind", "own_title", "given_title", "site_url", "language", "folder_id", "pages", "sections", "interval_ms", "paused", "created_at", "removed_at", "next_read_at", "wait_reason", "last_read_at", "last_success_at", "failures", "stopped", "problem", "etag", "last_modified", "max_age_ms", "ttl_ms", "moved_to", "moved_reads", "failed_read_count", "document_rules") values (2, 'http://county-hall.localhost:39623/feed', 'county-hall.localhost', 'feed', NULL, 'County Hall press office', 'http://county-hall.localhost:39623/', 'en', 2, 'thumbnails', '[]', NULL, 0, 1799388490555, NULL, 1799419690555, 'interval', 1799419090555, 1799419090555, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL);
insert into sources ("id", "url", "site", "kind", "own_title", "given_title", "site_url", "language", "folder_id", "pages", "sections", "interval_ms", "paused", "created_at", "removed_at", "next_read_at", "wait_reason", "last_read_at", "last_success_at", "failures", "stopped", "problem", "etag", "last_modified", "max_age_ms", "ttl_ms", "moved_to", "moved_reads", "failed_read_count", "document_rules") values (3, 'http://talbote.localhost:39623/feed', 'talbote.localhost', 'feed', NULL, 'Der Talbote', 'http://talbote.localhost:39623/', 'de', 3, 'thumbnails', '[]', NULL, 0, 1799388490555, NULL, 1799419690555, 'interval', 1799419090555, 1799419090555, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL);
insert into sources ("id", "url", "site", "kind", "own_title", "given_title", "site_url", "language", "folder_id", "pages", "sections", "interval_ms", "paused", "created_at", "removed_at", "next_read_at", "wait_reason", "last_read_at", "last_success_at", "failures", "stopped", "problem", "etag", "last_modified", "max_age_ms", "ttl_ms", "moved_to", "moved_reads", "failed_read_count", "document_rules") values (4, 'http://echo-des-quais.localhost:39623/feed', 'echo-des-quais.localhost', 'feed', NULL, 'L’Écho des quais', 'http://echo-des-quais.localhost:39623/', 'fr', 3, 'thumbnails', '[]', NULL, 0, 1799388490555, NULL, 1799419690555, 'interval', 1799419090555, 1799419090555, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL);
insert into sources ("id", "url", "site", "kind", "own_title", "given_title", "site_url", "language", "folder_id", "pages", "sections", "interval_ms", "paused", "created_at", "removed_at", "next_read_at", "wait_reason", "last_read_at", "last_success_at", "failures", "stopped", "problem", "etag", "last_modified", "max_age_ms", "ttl_ms", "moved_to", "moved_reads", "failed_read_count", "document_rules") values (5, 'http://diario-del-cerro.localhost:39623/feed', 'diario-del-cerro.localhost', 'feed', NULL, 'Diario del Cerro', 'http://diario-del-cerro.localhost:39623/', 'es', 3, 'thumbnails', '[]', NULL, 0, 1799388490555, NULL, 1799419690555, 'interval', 1799419090555, 1799419090555, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL);
insert into sources ("id", "url", "site", "kind", "own_title", "given_title", "site_url", "language", "folder_id", "pages", "sections", "interval_ms", "paused", "created_at", "removed_at", "next_read_at", "wait_reason", "last_read_at", "last_success_at", "failures", "stopped", "problem", "etag", "last_modified", "max_age_ms", "ttl_ms", "moved_to", "moved_reads", "failed_read_count", "document_rules") values (6, 'http://harbour-police.localhost:39623/feed', 'harbour-police.localhost', 'feed', NULL, 'Harbour police', 'http://harbour-police.localhost:39623/', 'en', 2, 'thumbnails', '[]', NULL, 0, 1799388490555, NULL, 1799420290555, 'back-off', 1799419090555, 1799388501600, 1, 0, '{"code":"serverError","params":{"status":500}}', NULL, NULL, NULL, NULL, NULL, 0, 1, NULL);
insert into sources ("id", "url", "site", "kind", "own_title", "given_title", "site_url", "language", "folder_id", "pages", "sections", "interval_ms", "paused", "created_at", "removed_at", "next_read_at", "wait_reason", "last_read_at", "last_success_at", "failures", "stopped", "problem", "etag", "last_modified", "max_age_ms", "ttl_ms", "moved_to", "moved_reads", "failed_read_count", "document_rules") values (7, 'http://valley-radio.localhost:39623/feed', 'valley-radio.localhost', 'feed', NULL, 'Valley Radio', 'http://valley-radio.localhost:39623/', 'en', 1, 'thumbnails', '[]', NULL, 0, 1799388490555, NULL, 1799426290555, 'host-pause', 1799419090555, 1799388501600, 0, 0, '{"code":"hostPaused","params":{"host":"valley-radio.localhost"}}', NULL, NULL, NULL, NULL, NULL, 0, 1, NULL);
insert into sources ("id", "url", "site", "kind", "own_title", "given_title", "site_url", "language", "folder_id", "pages", "sections", "interval_ms", "paused", "created_at", "removed_at", "next_read_at", "wait_reason", "last_read_at", "last_success_at", "failures", "stopped", "problem", "etag", "last_modified", "max_age_ms", "ttl_ms", "moved_to", "moved_reads", "failed_read_count", "document_rules") values (8, 'http://towpath-times.localhost:39623/sitemap.xml', 'towpath-times.localhost', 'sitemap', 'Towpath Times', NULL, 'http://towpath-times.localhost:39623/', NULL, 1, 'all', '[]', NULL, 0, 1799388490555, NULL, 1799420896585, 'interval', 1799419096585, 1799419096585, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL);
insert into sources ("id", "url", "site", "kind", "own_title", "given_title", "site_url", "language", "folder_id", "pages", "sections", "interval_ms", "paused", "created_at", "removed_at", "next_read_at", "wait_reason", "last_read_at", "last_success_at", "failures", "stopped", "problem", "etag", "last_modified", "max_age_ms", "ttl_ms", "moved_to", "moved_reads", "failed_read_count", "document_rules") values (9, 'http://council-papers.localhost:39623/finance-committee', 'council-papers.localhost', 'document', 'Town council', 'Finance committee: agenda', 'http://council-papers.localhost:39623/finance-committee', NULL, 9, 'none', '[]', NULL, 0, 1799388490555, NULL, 1799440696585, 'interval', 1799419096585, 1799419096585, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL);
insert into sources ("id", "url", "site", "kind", "own_title", "given_title", "site_url", "language", "folder_id", "pages", "sections", "interval_ms", "paused", "created_at", "removed_at", "next_read_at", "wait_reason", "last_read_at", "last_success_at", "failures", "stopped", "problem", "etag", "last_modified", "max_age_ms", "ttl_ms", "moved_to", "moved_reads", "failed_read_count", "document_rules") values (10, 'http://press-office.localhost:39623/press', 'press-office.localhost', 'list', NULL, 'Town hall press office', NULL, 'en', 9, 'all', '[]', NULL, 0, 1799388490555, NULL, 1799420896585, 'interval', 1799419096585, 1799419096585, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL);
insert into sources ("id", "url", "site", "kind", "own_title", "given_title", "site_url", "language", "folder_id", "pages", "sections", "interval_ms", "paused", "created_at", "removed_at", "next_read_at", "wait_reason", "last_read_at", "last_success_at", "failures", "stopped", "problem", "etag", "last_modified", "max_age_ms", "ttl_ms", "moved_to", "moved_reads", "failed_read_count", "document_rules") values (11, 'http://council-papers.localhost:39623/gazette.pdf', 'council-papers.localhost', 'document', NULL, 'County gazette', 'http://council-papers.localhost:39623/gazette.pdf', NULL, 9, 'none', '[]', NULL, 0, 1799388490555, NULL, 1799440697600, 'interval', 1799419097600, 1799419097600, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL);
insert into sources ("id", "url", "site", "kind", "own_title", "given_title", "site_url", "language", "folder_id", "pages", "sections", "interval_ms", "paused", "created_at", "removed_at", "next_read_at", "wait_reason", "last_read_at", "last_success_at", "failures", "stopped", "problem", "etag", "last_modified", "max_age_ms", "ttl_ms", "moved_to", "moved_reads", "failed_read_count", "document_rules") values (12, 'http://ashwater-council.localhost:39623/calendar.ics', 'ashwater-council.localhost', 'calendar', NULL, 'Ashwater Town Council', NULL, NULL, NULL, 'none', '[]', NULL, 0, 1799388490555, NULL, 1799440696585, 'interval', 1799419096585, 1799419096585, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL);
insert into sources ("id", "url", "site", "kind", "own_title", "given_title", "site_url", "language", "folder_id", "pages", "sections", "interval_ms", "paused", "created_at", "removed_at", "next_read_at", "wait_reason", "last_read_at", "last_success_at", "failures", "stopped", "problem", "etag", "last_modified", "max_age_ms", "ttl_ms", "moved_to", "moved_reads", "failed_read_count", "document_rules") values (13, 'http://ashwater-libraries.localhost:39623/calendar.ics', 'ashwater-libraries.localhost', 'calendar', NULL, 'Ashwater Libraries', NULL, NULL, NULL, 'none', '[]', NULL, 0, 1799388490555, NULL, 1799440697600, 'interval', 1799419097600, 1799419097600, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL);
insert into sources ("id", "url", "site", "kind", "own_title", "given_title", "site_url", "language", "folder_id", "pages", "sections", "interval_ms", "paused", "created_at", "removed_at", "next_read_at", "wait_reason", "last_read_at", "last_success_at", "failures", "stopped", "problem", "etag", "last_modified", "max_age_ms", "ttl_ms", "moved_to", "moved_reads", "failed_read_count", "document_rules") values (14, 'http://corn-exchange.localhost:39623/whats-on', 'corn-exchange.localhost', 'agenda', NULL, 'Corn Exchange', NULL, NULL, NULL, 'none', '[]', NULL, 0, 1799388490555, NULL, 1799440697600, 'interval', 1799419097600, 1799419097600, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL);
insert into sources ("id", "url", "site", "kind", "own_title", "given_title", "site_url", "language", "folder_id", "pages", "sections", "interval_ms", "paused", "created_at", "removed_at", "next_read_at", "wait_reason", "last_read_at", "last_success_at", "failures", "stopped", "problem", "etag", "last_modified", "max_age_ms", "ttl_ms", "moved_to", "moved_reads", "failed_read_count", "document_rules") values (15, 'http://coast-wire.localhost:39623/feed', 'coast-wire.localhost', 'feed', NULL, 'Coast Newswire', NULL, NULL, 12, 'none', '[]', NULL, 0, 1799388490555, NULL, 1799419690555, 'interval', 1799419090555, 1799419090555, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL);
insert into sources ("id", "url", "site", "kind", "own_title", "given_title", "site_url", "language", "folder_id", "pages", "sections", "interval_ms", "paused", "created_at", "removed_at", "next_read_at", "wait_reason", "last_read_at", "last_success_at", "failures", "stopped", "problem", "etag", "last_modified", "max_age_ms", "ttl_ms", "moved_to", "moved_reads", "failed_read_count", "document_rules") values (16, 'http://evening-star.localhost:39623/feed', 'evening-star.localhost', 'feed', NULL, 'Evening Star', NULL, NULL, 12, 'none', '[]', NULL, 0, 1799388490555, NULL, 1799419690555, 'interval', 1799419090555, 1799419090555, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL);
insert into sources ("id", "url", "site", "kind", "own_title", "given_title", "site_url", "language", "folder_id", "pages", "sections", "interval_ms", "paused", "created_at", "removed_at", "next_read_at", "wait_reason", "last_read_at", "last_success_at", "failures", "stopped", "problem", "etag", "last_modified", "max_age_ms", "ttl_ms", "moved_to", "moved_reads", "failed_read_count", "document_rules") values (17, 'http://quayside-online.localhost:39623/feed', 'quayside-online.localhost', 'feed', NULL, 'Quayside Online', NULL, NULL, 12, 'none', '[]', NULL, 0, 1799388490555, NULL, 1799419690555, 'interval', 1799419090555, 1799419090555, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL);
insert into sources ("id", "url", "site", "kind", "own_title", "given_title", "site_url", "language", "folder_id", "pages", "sections", "interval_ms", "paused", "created_at", "removed_at", "next_read_at", "wait_reason", "last_read_at", "last_success_at", "failures", "stopped", "problem", "etag", "last_modified", "max_age_ms", "ttl_ms", "moved_to", "moved_reads", "failed_read_count", "document_rules") values (18, 'http://island-news.localhost:39623/feed', 'island-news.localhost', 'feed', NULL, 'Island News', NULL, 'en', 1, 'none', '[]', NULL, 0, 1799388490555, NULL, 1799419690555, 'interval', 1799419090555, 1799419090555, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL);
insert into sources ("id", "url", "site", "kind", "own_title", "given_title", "site_url", "language", "folder_id", "pages", "sections", "interval_ms", "paused", "created_at", "removed_at", "next_read_at", "wait_reason", "last_read_at", "last_success_at", "failures", "stopped", "problem", "etag", "last_modified", "max_age_ms", "ttl_ms", "moved_to", "moved_reads", "failed_read_count", "document_rules") values (19, 'http://planning-notices.localhost:39623/feed', 'planning-notices.localhost', 'feed', NULL, 'Planning notices', NULL, 'en', 1, 'none', '[]', NULL, 0, 1799388490555, NULL, 1799419690555, 'interval', 1799419090555, 1799419090555, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL);
insert into sources ("id", "url", "site", "kind", "own_title", "given_title", "site_url", "language", "folder_id", "pages", "sections", "interval_ms", "paused", "created_at", "removed_at", "next_read_at", "wait_reason", "last_read_at", "last_success_at", "failures", "stopped", "problem", "etag", "last_modified", "max_age_ms", "ttl_ms", "moved_to", "moved_reads", "failed_read_count", "document_rules") values (20, 'http://traffic-ticker.localhost:39623/feed', 'traffic-ticker.localhost', 'feed', NULL, 'Traffic ticker', NULL, 'en', 1, 'none', '[]', NULL, 0, 1799388490555, NULL, 1799419690555, 'interval', 1799419090555, 1799419090555, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL);
insert into sources ("id", "url", "site", "kind", "own_title", "given_title", "site_url", "language", "folder_id", "pages", "sections", "interval_ms", "paused", "created_at", "removed_at", "next_read_at", "wait_reason", "last_read_at", "last_success_at", "failures", "stopped", "problem", "etag", "last_modified", "max_age_ms", "ttl_ms", "moved_to", "moved_reads", "failed_read_count", "document_rules") values (21, 'http://courrier-du-port.localhost:39623/feed', 'courrier-du-port.localhost', 'feed', NULL, 'Le Courrier du Port', NULL, 'fr', NULL, 'thumbnails', '[]', NULL, 0, 1799388490555, NULL, 1799389101600, 'interval', 1799388501600, 1799388501600, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL);
insert into sources ("id", "url", "site", "kind", "own_title", "given_title", "site_url", "language", "folder_id", "pages", "sections", "interval_ms", "paused", "created_at", "removed_at", "next_read_at", "wait_reason", "last_read_at", "last_success_at", "failures", "stopped", "problem", "etag", "last_modified", "max_age_ms", "ttl_ms", "moved_to", "moved_reads", "failed_read_count", "document_rules") values (22, 'http://parish-notes.localhost:39623/feed', 'parish-notes.localhost', 'feed', NULL, 'Parish Notes', NULL, 'en', NULL, 'thumbnails', '[]', NULL, 0, 1799388490555, NULL, 1799419690555, 'interval', 1799419090555, 1799419090555, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL);
insert into spent_ids ("id") values (115160172223);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115160594623, 1, 1, 5304620244618290, 8338862936418234, 1799384290000, 1799388501600, 'http://estuary-courier.localhost:39623/story/3', '3', NULL, NULL, 'Library to open on Sundays for the exam season', 'The reading room will open from ten until four, staffed by volunteers, for eight weeks.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115160249023, 1, 1, 3791634957996794, 4871121671907556, 1799378890000, 1799388501600, 'http://estuary-courier.localhost:39623/story/4', '4', 'http://estuary-courier.localhost:39623/picture/4', NULL, 'Old customs house sold to a housing co-operative', 'Twenty-two flats are planned, a third of them at social rents. The clock tower stays open to the public.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115146041023, 1, 1, 2245942700889277, 4525018075392823, 1799156890000, 1799388501600, 'http://estuary-courier.localhost:39623/story/5', '5', 'http://estuary-courier.localhost:39623/picture/5', NULL, 'Lifeboat crew had its busiest year on record', 'The station answered 112 calls, most of them to walkers cut off by the tide.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115160402623, 2, 2, 5416161423820953, 2647155314078160, 1799381290000, 1799388501600, 'http://county-hall.localhost:39623/story/2', '2', NULL, NULL, 'Auditors question payments for the bypass study', 'Four invoices were approved after the contract had ended, the annual audit letter says.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115134905023, 2, 2, 1856516051949086, 464433507570540, 1798982890000, 1799388501600, 'http://county-hall.localhost:39623/story/3', '3', NULL, NULL, 'New recycling calendars are in the post', 'Collection days change for about one household in five.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115140665023, 3, 3, 6344453367199908, 5132837603508997, 1799072890000, 1799388501600, 'http://talbote.localhost:39623/story/2', '2', NULL, NULL, 'Freibad sucht Aufsichtskräfte', 'Ohne drei weitere Kräfte bleibt das Bad montags geschlossen.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115160479423, 4, 4, 5404356993695243, 4093484217168384, 1799382490000, 1799388501600, 'http://echo-des-quais.localhost:39623/story/1', '1', 'http://echo-des-quais.localhost:39623/picture/1', NULL, 'Le cinéma du port rouvre avec deux salles', 'Repris par une association, il projettera ses premiers films au printemps.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115160671423, 6, 5, 4679240005583185, 7707724809658570, 1799385490000, 1799388501600, 'http://harbour-police.localhost:39623/story/0', '0', NULL, NULL, 'Appeal after outboard motors are taken from the marina', 'Seven engines were removed from boats on the outer pontoon in one night.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115160325823, 7, 6, 461241111796605, 5402017436527754, 1799380090000, 1799388501600, 'http://valley-radio.localhost:39623/story/0', '0', 'http://valley-radio.localhost:39623/picture/0', NULL, 'Hill race moves to June to spare nesting curlews', 'The organisers have also agreed a new route that avoids the top of the moor.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115160633023, 18, 7, 3760733537859343, 2614645098295479, 1799384890000, 1799388501600, 'http://island-news.localhost:39623/story/ferry', 'ferry', NULL, NULL, 'Ferry operator confirms plan to cut winter service', 'The company says that only 8 weekly crossings will run until March, and that twelve jobs are at risk.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115085522623, 19, 8, 5899559121869466, 6204159170217748, 1798211290000, 1799388501600, 'http://planning-notices.localhost:39623/story/0', '0', NULL, NULL, 'Application received for Mill Lane', 'The plans for Mill Lane can be seen at the town hall.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115074463423, 19, 8, 611065057807378, 99299197570695, 1798038490000, 1799388501600, 'http://planning-notices.localhost:39623/story/1', '1', NULL, NULL, 'Application received for Quay Street', 'The plans for Quay Street can be seen at the town hall.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115063404223, 19, 8, 5830689122570204, 4307656429738021, 1797865690000, 1799388501600, 'http://planning-notices.localhost:39623/story/2', '2', NULL, NULL, 'Application received for Chapel Row', 'The plans for Chapel Row can be seen at the town hall.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115052345023, 19, 8, 5105735249656095, 7165542800194386, 1797692890000, 1799388501600, 'http://planning-notices.localhost:39623/story/3', '3', NULL, NULL, 'Application received for Station Road', 'The plans for Station Road can be seen at the town hall.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115041285823, 19, 8, 8646813875257416, 7583195462213546, 1797520090000, 1799388501600, 'http://planning-notices.localhost:39623/story/4', '4', NULL, NULL, 'Application received for Orchard Way', 'The plans for Orchard Way can be seen at the town hall.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115030226623, 19, 8, 110113354712047, 6842887081116106, 1797347290000, 1799388501600, 'http://planning-notices.localhost:39623/story/5', '5', NULL, NULL, 'Application received for North Parade', 'The plans for North Parade can be seen at the town hall.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115160633022, 20, 9, 535424547663468, 3784877578499249, 1799384890000, 1799388501600, 'http://traffic-ticker.localhost:39623/story/0-0', '0-0', NULL, NULL, 'Lorry sheds its load on the ring road', NULL, NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115160402622, 20, 9, 5719503661792000, 4476296346767970, 1799381290000, 1799388501600, 'http://traffic-ticker.localhost:39623/story/0-1', '0-1', NULL, NULL, 'Signals out at the level crossing', NULL, NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115159711423, 21, 10, 6757885013236967, 8790274291985920, 1799370490000, 1799388501600, 'http://courrier-du-port.localhost:39623/story/0', '0', NULL, NULL, 'Le marché couvert rouvre samedi', NULL, NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115159941823, 21, 10, 3970204376810808, 1107262747423127, 1799374090000, 1799388501600, 'http://courrier-du-port.localhost:39623/story/1', '1', NULL, NULL, 'Régate annulée faute de vent', NULL, NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115159711422, 22, 11, 2058002087187028, 2831174095680910, 1799370490000, 1799388501600, 'http://parish-notes.localhost:39623/story/0', '0', NULL, NULL, 'Churchyard wall to be rebuilt by volunteers', NULL, NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115159941822, 22, 11, 5380002623770051, 8173209420684046, 1799374090000, 1799388501600, 'http://parish-notes.localhost:39623/story/1', '1', NULL, NULL, 'Bell-ringer, 16, named after tower prank', NULL, NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115151071423, 10, 12, 891432710080071, NULL, 1799235490000, 1799388501600, 'http://press-office.localhost:39623/press/203', NULL, 'http://press-office.localhost:39623/picture/press/203', NULL, 'Swimming baths closed for retiling', NULL, X'05C1C109C4300C04C0BFABD80AAE9954A0C40B323236580B4ABABF998B967B41E3092A6187E02BAECE8EFB839C901F124546426E829CA87D0235E6842CF86BEDA2E55ED078824AD821F88AABB3E3FE2027E487449191909B20276A9F408D39210BFE5ABB68B917349EA0127608BEE2EAECB83FC809F921516424E426C889DA2750634EC882BFD62E5AEE058D27A8841D82AFB83A3BEE0F72427E48141909B90972A2F609D49813B2E0AFB58B967B41E3092A6187E02BAECE8EFB839C901F124546426E829CA87D0235E6842CF86BEDA2E55ED078824AD821F88AABB3E3FE2027E487449191909B20276A9F408D39210BFE5ABB68B917349EA0127608BEE2EAECB83FC809F921516424E426C889DA2750634EC882BFD62E5AEE058D27A8841D82AFB83A3BEE0F72427E48141909B90972A2F609D49813B2E0EF0F');
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115139551423, 10, 12, 7320189051588584, NULL, 1799055490000, 1799388501600, 'http://press-office.localhost:39623/press/202', NULL, 'http://press-office.localhost:39623/picture/press/202', NULL, 'Residents asked about parking in the old town', 'The survey is open online and at the library for one month.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115128031423, 10, 12, 6968879954657580, NULL, 1798875490000, 1799388501600, 'http://press-office.localhost:39623/press/201', NULL, 'http://press-office.localhost:39623/picture/press/201', NULL, 'Forty lime trees planted along the ring road', 'They replace the ashes that were felled after the dry summer.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115160864127, 9, 13, 8060891348608234, NULL, 1799388501600, 1799388501600, 'http://council-papers.localhost:39623/finance-committee', NULL, NULL, NULL, 'Finance committee: agenda', 'Finance committee: agenda
Thursday at 18:30, in the council chamber.
Minutes of the last meeting
Market hall roof: request for a further 0.4 million
Questions from the public', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115160249022, 8, 14, 7005527245147395, NULL, 1799378890000, 1799388501600, 'http://towpath-times.localhost:39623/local/swing-bridge-stuck-open-for-five-hours', NULL, 'http://towpath-times.localhost:39623/picture/local/swing-bridge-stuck-open-for-five-hours', NULL, 'Swing bridge stuck open for five hours', 'A failed hydraulic seal left the village cut in two on market day.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115160864191, 11, 13, 6424108629512028, NULL, 1799388502615, 1799388502615, 'http://council-papers.localhost:39623/gazette.pdf', NULL, NULL, NULL, 'County gazette', 'County gazette
Notice 14: Mooring fees
The yearly fee for a berth is 310 euros.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115162817983, 1, 1, 2507069972089849, 7105706859359743, 1799419030000, 1799419090555, 'http://estuary-courier.localhost:39623/story/0', '0', 'http://estuary-courier.localhost:39623/picture/0', 'Transport desk', 'Night ferry to return in May after four years', NULL, X'05C1C171C3300C04C0BFABB802128F1FF9A48EB801883C099CC8800380D2A8FBEC3E95D8250B2D3C73D88673EC3B76CA419412E6518ABF2917A45034BC250B6EFC80ACC54029A1128BCFC0E2121D621DA544F3697541B6203BCA912A419412CDB3E02B04C9E6D6D182E7FD76FBD1B1164E8F5F46420AA5441333C605958350E9107C3D3E5FC366113DC6412C174A892546DF881CD688522219C768C4298936EB8EA712154376C4B4C4EA018E4D8B34BCDC4AF303621D46F6C4F7036FC9A46D8C84C0C6A6857234B71A3679FF07');
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115162652863, 1, 1, 778223129524535, 7740706937316285, 1799416450000, 1799419090555, 'http://estuary-courier.localhost:39623/story/1', '1', 'http://estuary-courier.localhost:39623/picture/1', 'City desk', 'Market hall roof will cost twice the estimate, survey finds', 'Engineers found rust in eleven of the sixteen iron trusses, and say that the glass cannot go back until all have been replaced.

Traders were promised a return by autumn. They now face a second winter in tents on the station car park.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115162149823, 1, 1, 5584538395051618, 7400285979983429, 1799408590000, 1799419090555, 'http://estuary-courier.localhost:39623/story/2', '2', 'http://estuary-courier.localhost:39623/picture/2', NULL, 'Farmers warn of a late sowing as fields stay under water', 'A third of the land behind the east dyke has not drained since November.

The drainage board has hired two more pumps, but says that the outfall can only run for four hours on each tide.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115162752703, 2, 2, 664024725208226, 6622241837085705, 1799418010000, 1799419090555, 'http://county-hall.localhost:39623/story/0', '0', NULL, NULL, 'Consultation opens on merging three village schools', 'Parents have six weeks to comment on a plan for one new building at the crossroads, with 240 places.

The three schools have 171 pupils between them, 60 fewer than ten years ago. Public meetings will be held in each village.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115161938623, 2, 2, 2176224628790097, 6804603901644427, 1799405290000, 1799419090555, 'http://county-hall.localhost:39623/story/1', '1', NULL, NULL, 'Gritting routes extended to the upland bus lines', 'Nineteen more kilometres of road will be treated before six in the morning.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115162718143, 3, 3, 6295443296693453, 2014777047490084, 1799417470000, 1799419090555, 'http://talbote.localhost:39623/story/0', '0', 'http://talbote.localhost:39623/picture/0', 'Lokalredaktion', 'Bürgerentscheid: Knappe Mehrheit für den Windpark am Grünberg', 'Mit 52 Prozent haben die Wählerinnen und Wähler den Bau von fünf Anlagen gebilligt. Die Beteiligung lag höher als bei der letzten Kommunalwahl.

Die Gemeinde rechnet mit Pachteinnahmen von 400.000 Euro im Jahr. Die Gegner wollen das Artenschutzgutachten vor Gericht prüfen lassen.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115161669823, 3, 3, 7808609567794542, 7228044957795568, 1799401090000, 1799419090555, 'http://talbote.localhost:39623/story/1', '1', 'http://talbote.localhost:39623/picture/1', NULL, 'Stadtwerke senken den Preis für Fernwärme', 'Ein durchschnittlicher Haushalt spart ab April rund 140 Euro im Jahr.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115162568383, 4, 4, 4347419328534444, 6447545154089111, 1799415130000, 1799419090555, 'http://echo-des-quais.localhost:39623/story/0', '0', NULL, NULL, 'Les ostréiculteurs réclament des analyses quotidiennes de l’eau', 'Après trois fermetures en un hiver, la profession demande que la station d’épuration publie ses rejets chaque matin.

L’agglomération promet un bassin d’orage, mais pas avant deux ans.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115162399423, 5, 15, 2459465691236851, 852424112048077, 1799412490000, 1799419090555, 'http://diario-del-cerro.localhost:39623/story/0', '0', 'http://diario-del-cerro.localhost:39623/picture/0', NULL, 'Los embalses de la comarca superan la mitad de su capacidad', 'Las lluvias del último mes permiten levantar las restricciones nocturnas en nueve municipios.

Los regantes piden prudencia: los pozos siguen seis metros por debajo de su nivel habitual.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115162361023, 15, 16, 909560957897778, NULL, 1799411890000, 1799419090555, 'http://coast-wire.localhost:39623/story/0', NULL, NULL, NULL, 'Harbour bridge to close for six weeks of repairs', 'PORTWELL (CNW) - The harbour bridge will close to all traffic for six weeks from May while engineers replace its corroded bearings, the port authority said. A free ferry will cross every twenty minutes.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115162553023, 15, 16, 1157120824800609, NULL, 1799414890000, 1799419090555, 'http://coast-wire.localhost:39623/story/1', NULL, NULL, NULL, 'Lottery: the winning numbers', 'No ticket matched all six numbers in last night’s draw.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115162495423, 16, 17, 5088532120259170, NULL, 1799413990000, 1799419090555, 'http://evening-star.localhost:39623/story/0', NULL, NULL, NULL, 'Drivers face a long detour as harbour bridge shuts', 'The harbour bridge will close to all traffic for six weeks from May while engineers replace its corroded bearings, the port authority said. A free ferry will cross every twenty minutes.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115162725823, 17, 18, 6830058072226803, NULL, 1799417590000, 1799419090555, 'http://quayside-online.localhost:39623/story/0', NULL, NULL, NULL, 'Six-week closure for the harbour bridge', 'The harbour bridge will close to all traffic for six weeks from May while engineers replace its corroded bearings, the port authority said. A free ferry will cross every twenty minutes. Traders fear for their summer season.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115162015423, 20, 9, 1794362286116221, 1549795983600843, 1799406490000, 1799419090555, 'http://traffic-ticker.localhost:39623/story/1-0', '1-0', NULL, NULL, 'Swing bridge stuck open', NULL, NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115161785023, 20, 9, 6230571828401087, 5766133066398409, 1799402890000, 1799419090555, 'http://traffic-ticker.localhost:39623/story/1-1', '1-1', NULL, NULL, 'Diversion around the market square', NULL, NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115161554623, 20, 9, 741361057869826, 2749088490189334, 1799399290000, 1799419090555, 'http://traffic-ticker.localhost:39623/story/1-2', '1-2', NULL, NULL, 'Fog slows the early buses', NULL, NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115162745023, 8, 14, 5976850701920238, NULL, 1799417890000, 1799419096585, 'http://towpath-times.localhost:39623/local/lock-keepers-cottage-to-become-a-hostel', NULL, 'http://towpath-times.localhost:39623/picture/local/lock-keepers-cottage-to-become-a-hostel', NULL, 'Lock-keeper’s cottage to become a hostel for walkers', 'The canal trust has signed a 30-year lease with a co-operative, which will put in fourteen beds and a drying room.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115162437823, 8, 14, 6020865929198568, NULL, 1799413090000, 1799419096585, 'http://towpath-times.localhost:39623/business/who-bought-the-brickworks', NULL, 'http://towpath-times.localhost:39623/picture/business/who-bought-the-brickworks', NULL, 'Who bought the brickworks, and what they paid', 'Land registry papers lead through three companies to a pension fund.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115162207423, 8, 14, 3813499374267595, NULL, 1799409490000, 1799419096585, 'http://towpath-times.localhost:39623/courts/angler-fined-for-netting-the-weir-pool', NULL, NULL, NULL, NULL, NULL, NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115162591423, 10, 12, 5574641526653777, NULL, 1799415490000, 1799419096585, 'http://press-office.localhost:39623/press/204', NULL, 'http://press-office.localhost:39623/picture/press/204', NULL, 'Night buses to run on Fridays and Saturdays', 'Two routes will be tried for a year, from the station to the estates.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115162822207, 9, 13, 8060891348608234, NULL, 1799419096585, 1799419096585, 'http://council-papers.localhost:39623/finance-committee', NULL, NULL, NULL, 'Finance committee: agenda', 'Thursday at 16:00, in the council chamber.
Market hall roof: request for a further 1.9 million
Sale of the allotments at Mill Lane (in closed session)', NULL);
insert into story_revisions ("story_id", "source_id", "url_key", "published_at", "url", "guid", "title", "summary") values (115160633023, 18, 3760733537859343, 1799384890000, 'http://island-news.localhost:39623/story/ferry', 'ferry', 'Ferry operator denies plan to end winter service', 'The company says that all 14 weekly crossings will run until March, and that no jobs are at risk.');
insert into story_revisions ("story_id", "source_id", "url_key", "published_at", "url", "guid", "title", "summary") values (115151071423, 10, 891432710080071, 1799235490000, 'http://press-office.localhost:39623/press/203', NULL, 'Swimming baths closed for retiling', 'Season tickets are extended by the three weeks that the work will take.');
insert into taggings ("story_id", "tag_id", "user_id") values (115160402623, 2, 1);
insert into taggings ("story_id", "tag_id", "user_id") values (115160633023, 1, 1);
insert into taggings ("story_id", "tag_id", "user_id") values (115160633023, 2, 1);
insert into taggings ("story_id", "tag_id", "user_id") values (115162361023, 1, NULL);
insert into taggings ("story_id", "tag_id", "user_id") values (115162495423, 1, NULL);
insert into taggings ("story_id", "tag_id", "user_id") values (115162725823, 1, NULL);
insert into taggings ("story_id", "tag_id", "user_id") values (115162817983, 1, NULL);
insert into tags ("id", "key", "name") values (1, 'transport', 'transport');
insert into tags ("id", "key", "name") values (2, 'follow up', 'follow up');
insert into tombstones ("key", "reason") values (1007517042046876, 'takedown');
insert into tombstones ("key", "reason") values (1707525452497896, 'takedown');
insert into tombstones ("key", "reason") values (1805732947165183, 'takedown');
insert into tombstones ("key", "reason") values (3576652592316415, 'takedown');
insert into tombstones ("key", "reason") values (3658639955543398, 'takedown');
insert into tombstones ("key", "reason") values (4326746997389767, 'takedown');
insert into tombstones ("key", "reason") values (4572064997368610, 'takedown');
insert into tombstones ("key", "reason") values (7835805212484565, 'takedown');
insert into tombstones ("key", "reason") values (8141709890933748, 'takedown');
insert into town_languages ("town_id", "language") values (1, 'en');
insert into towns ("id", "name", "slug", "time_zone", "country") values (1, 'Ashwater', 'ashwater', 'Europe/London', 'GB');
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (1, 499830, 3, 0, 982, 1015);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (1, 499838, 4, 1, 2395, 1015);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (2, 499830, 3, 0, 1093, 1015);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (2, 499838, 3, 0, 1157, 1015);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (3, 499830, 5, 0, 2713, 1015);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (3, 499838, 3, 0, 1643, 1015);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (4, 499830, 2, 0, 2025, 5015);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (4, 499838, 2, 0, 1862, 5015);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (5, 499830, 2, 0, 1214, 5015);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (5, 499838, 2, 0, 1238, 5015);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (6, 499830, 12, 1, 2657, 5015);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (6, 499838, 2, 0, 858, 5015);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (7, 499830, 3, 0, 1130, 1015);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (7, 499838, 1, 0, 2188, 30582925);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (8, 499830, 4, 0, 1053, 1015);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (8, 499838, 4, 0, 1835, 1015);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (9, 499830, 3, 0, 518, 1970);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (9, 499838, 1, 0, 1039, 30582925);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (10, 499830, 1, 0, 356, NULL);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (10, 499838, 3, 0, 1142, 1015);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (11, 499830, 1, 0, 120, NULL);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (11, 499838, 1, 0, 485, 30600000);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (12, 499830, 3, 0, 615, 1015);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (12, 499838, 1, 0, 0, 30582925);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (13, 499830, 1, 0, 357, NULL);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (13, 499838, 1, 0, 0, 30600000);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (14, 499830, 1, 0, 37, NULL);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (14, 499838, 1, 0, 547, 30593970);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (15, 499830, 1, 0, 35, NULL);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (15, 499838, 1, 0, 357, 30588955);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (16, 499830, 1, 0, 38, NULL);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (16, 499838, 1, 0, 387, 30588955);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (17, 499830, 1, 0, 344, NULL);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (17, 499838, 1, 0, 350, 30588955);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (18, 499830, 1, 0, 1225, NULL);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (18, 499838, 1, 0, 1225, 30588955);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (19, 499830, 1, 0, 492, NULL);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (19, 499838, 1, 0, 482, 30588955);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (20, 499830, 3, 1, 485, 1015);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (21, 499830, 3, 1, 521, 1015);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (21, 499838, 2, 0, 396, 7045);
insert into undo_actions ("id", "user_id", "kind", "at", "change_count") values (1, 1, 'verdict', 1799419090555, 1);
insert into undo_actions ("id", "user_id", "kind", "at", "change_count") values (2, 1, 'verdict', 1799419090555, 1);
insert into undo_actions ("id", "user_id", "kind", "at", "change_count") values (3, 1, 'verdict', 1799419090555, 1);
insert into undo_actions ("id", "user_id", "kind", "at", "change_count") values (4, 1, 'event', 1799419090555, 1);
insert into undo_actions ("id", "user_id", "kind", "at", "change_count") values (5, 1, 'event', 1799419090555, 1);
insert into undo_actions ("id", "user_id", "kind", "at", "change_count") values (6, 1, 'event', 1799419090555, 11);
insert into undo_actions ("id", "user_id", "kind", "at", "change_count") values (7, 1, 'verdict', 1799419090555, 1);
insert into undo_actions ("id", "user_id", "kind", "at", "change_count") values (8, 1, 'note', 1799419090555, 1);
insert into undo_actions ("id", "user_id", "kind", "at", "change_count") values (9, 1, 'tag', 1799419090555, 3);
insert into undo_actions ("id", "user_id", "kind", "at", "change_count") values (10, 1, 'verdict', 1799420893587, 1);
insert into undo_actions ("id", "user_id", "kind", "at", "change_count") values (11, 1, 'verdict', 1799420893657, 1);
insert into undo_actions ("id", "user_id", "kind", "at", "change_count") values (12, 1, 'assignment', 1799420893672, 1);
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (1, 115160402623, 115160402623, '{"state":"inbox","verdict":null,"comeback":null}', '{"state":"kept","verdict":{"note":"Ask for the four invoices.","noteVerdict":"kept","until":null,"userId":1,"at":1799419090555},"comeback":null}');
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (2, 115160249023, 115160249023, '{"state":"inbox","verdict":null,"comeback":null}', '{"state":"snoozed","verdict":{"note":null,"noteVerdict":null,"until":1799507290555,"userId":1,"at":1799419090555},"comeback":null}');
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (3, 115160594623, 115160594623, '{"state":"inbox","verdict":null,"comeback":null}', '{"state":"spiked","verdict":{"note":null,"noteVerdict":null,"until":null,"userId":1,"at":1799419090555},"comeback":null}');
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (4, 2, NULL, '{}', '{"edits":{"description":{"userId":1,"at":1799419090555,"value":"Three designs are on the table to replace the 1931 bridge. Engineers present them and take questions.","base":353891623}}}');
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (5, 20, NULL, '{"verdict":"rejected","decided":{"userId":1,"at":1799419090555}}', '{}');
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (6, 1, NULL, '{}', '{"seen":{"details":{"title":"Farmers’ market","description":"Thirty stalls of growers, bakers and cheesemakers from the valley.","location":"Market Square","price":null,"category":"Markets","url":null,"doors":null,"practical":null},"series":true,"dates":[{"key":"2027-01-11","start":1799654400000,"end":1799672400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-01-18","start":1800259200000,"end":1800277200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-01-25","start":1800864000000,"end":1800882000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-02-01","start":1801468800000,"end":1801486800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-02-08","start":1802073600000,"end":1802091600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-02-15","start":1802678400000,"end":1802696400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-02-22","start":1803283200000,"end":1803301200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-03-01","start":1803888000000,"end":1803906000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-03-08","start":1804492800000,"end":1804510800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-03-15","start":1805097600000,"end":1805115600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-03-22","start":1805702400000,"end":1805720400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-03-29","start":1806303600000,"end":1806321600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-04-05","start":1806908400000,"end":1806926400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-04-12","start":1807513200000,"end":1807531200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-04-19","start":1808118000000,"end":1808136000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-04-26","start":1808722800000,"end":1808740800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-05-03","start":1809327600000,"end":1809345600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-05-10","start":1809932400000,"end":1809950400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-05-17","start":1810537200000,"end":1810555200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-05-24","start":1811142000000,"end":1811160000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-05-31","start":1811746800000,"end":1811764800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-06-07","start":1812351600000,"end":1812369600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-06-14","start":1812956400000,"end":1812974400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-06-21","start":1813561200000,"end":1813579200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-06-28","start":1814166000000,"end":1814184000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-07-05","start":1814770800000,"end":1814788800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-07-12","start":1815375600000,"end":1815393600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-07-19","start":1815980400000,"end":1815998400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-07-26","start":1816585200000,"end":1816603200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-08-02","start":1817190000000,"end":1817208000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-08-09","start":1817794800000,"end":1817812800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-08-16","start":1818399600000,"end":1818417600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-08-23","start":1819004400000,"end":1819022400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-08-30","start":1819609200000,"end":1819627200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-09-06","start":1820214000000,"end":1820232000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-09-13","start":1820818800000,"end":1820836800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-09-20","start":1821423600000,"end":1821441600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-09-27","start":1822028400000,"end":1822046400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-10-04","start":1822633200000,"end":1822651200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-10-11","start":1823238000000,"end":1823256000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-10-18","start":1823842800000,"end":1823860800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-10-25","start":1824447600000,"end":1824465600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-11-01","start":1825056000000,"end":1825074000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-11-08","start":1825660800000,"end":1825678800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-11-15","start":1826265600000,"end":1826283600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-11-22","start":1826870400000,"end":1826888400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-11-29","start":1827475200000,"end":1827493200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-12-06","start":1828080000000,"end":1828098000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-12-13","start":1828684800000,"end":1828702800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-12-20","start":1829289600000,"end":1829307600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-12-27","start":1829894400000,"end":1829912400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2028-01-03","start":1830499200000,"end":1830517200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2028-01-10","start":1831104000000,"end":1831122000000,"allDay":false,"status":"scheduled","floating":true}],"cutAt":1831276800000,"oddOffset":false},"verdict":"approved","decided":{"userId":1,"at":1799419090555}}');
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (6, 2, NULL, '{"edits":{"description":{"userId":1,"at":1799419090555,"value":"Three designs are on the table to replace the 1931 bridge. Engineers present them and take questions.","base":353891623}}}', '{"edits":{"description":{"userId":1,"at":1799419090555,"value":"Three designs are on the table to replace the 1931 bridge. Engineers present them and take questions.","base":353891623}},"seen":{"details":{"title":"Public meeting: the new river bridge","description":"Engineers present the three designs and take questions.","location":"Town Hall, Council Chamber","price":null,"category":"Civic","url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799604000000,"end":1799609400000,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false},"verdict":"approved","decided":{"userId":1,"at":1799419090555}}');
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (6, 3, NULL, '{}', '{"seen":{"details":{"title":"Ashwater Symphony Orchestra: Brahms & Farrenc","description":null,"location":"Corn Exchange","price":null,"category":"Music","url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799868600000,"end":1799876700000,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false},"verdict":"approved","preferred":{},"decided":{"userId":1,"at":1799419090555}}');
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (6, 4, NULL, '{}', '{"seen":{"details":{"title":"Mills and millers: 300 years on the Ash","description":"Tools, ledgers and photographs from the town’s seven mills.","location":"Town Museum, 14 Weir Lane","price":"Free","category":"Exhibitions","url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1797638400000,"end":1804118400000,"allDay":true,"status":"scheduled"}],"cutAt":null,"oddOffset":false},"verdict":"approved","decided":{"userId":1,"at":1799419090555}}');
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (6, 8, NULL, '{}', '{"seen":{"details":{"title":"Twinning weekend","description":"Music, food and a boules match with our guests from Brittany.","location":"Market Square","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1800835200000,"end":1801008000000,"allDay":true,"status":"scheduled"}],"cutAt":null,"oddOffset":false},"verdict":"approved","decided":{"userId":1,"at":1799419090555}}');
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (6, 9, NULL, '{}', '{"seen":{"details":{"title":"Open day at the fire station","description":null,"location":"Fire Station, Mill Road","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1800266400000,"end":1800288000000,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false},"verdict":"approved","decided":{"userId":1,"at":1799419090555}}');
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (6, 10, NULL, '{}', '{"seen":{"details":{"title":"Story time","description":"Picture books and rhymes for the under-fives.","location":"Central Library","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":true,"dates":[{"key":"2027-01-09","start":1799490600000,"end":1799492400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-01-16","start":1800095400000,"end":1800097200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-01-23","start":1800700200000,"end":1800702000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-01-30","start":1801305000000,"end":1801306800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-02-06","start":1801909800000,"end":1801911600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-02-13","start":1802514600000,"end":1802516400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-02-20","start":1803119400000,"end":1803121200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-02-27","start":1803724200000,"end":1803726000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-03-06","start":1804329000000,"end":1804330800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-03-13","start":1804933800000,"end":1804935600000,"allDay":false,"status":"scheduled","floating":true}],"cutAt":1831113000000,"oddOffset":false},"verdict":"approved","decided":{"userId":1,"at":1799419090555}}');
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (6, 13, NULL, '{}', '{"seen":{"details":{"title":"Repair café","description":"Bring a toaster, a torn coat or a wobbly chair.","location":"Central Library","price":"Donations welcome","category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1800194400000,"end":1800205200000,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false},"verdict":"approved","decided":{"userId":1,"at":1799419090555}}');
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (6, 15, NULL, '{"merged":{"userId":null,"at":1799388503630,"into":3,"position":1}}', '{"merged":{"userId":null,"at":1799388503630,"into":3,"position":1},"seen":{"details":{"title":"Ashwater Symphony Orchestra – Brahms and Farrenc","description":null,"location":"Corn Exchange, 2 Market Street","price":null,"category":null,"url":"http://corn-exchange.localhost:39623/whats-on/orchestra","doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799868600000,"end":null,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false,"page":{"url":"http://corn-exchange.localhost:39623/whats-on/orchestra","details":{"description":"Louise Farrenc’s third symphony, and the Brahms violin concerto.","location":"Corn Exchange, 2 Market Street","price":"18 GBP","practical":"Accessibility: step-free, with a hearing loop"},"times":[{"start":1799868600000,"end":null,"allDay":false,"floating":true}]}}}');
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (6, 17, NULL, '{}', '{"seen":{"details":{"title":"The Tempest","description":null,"location":"Corn Exchange, 2 Market Street","price":null,"category":null,"url":"http://corn-exchange.localhost:39623/whats-on/tempest","doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1800471600000,"end":null,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false,"page":{"url":"http://corn-exchange.localhost:39623/whats-on/tempest","details":{"description":"The youth theatre moves Prospero’s island to a flooded mill.","location":"Corn Exchange, 2 Market Street","price":"14 GBP","practical":"Accessibility: step-free, with a hearing loop"},"times":[{"start":1800471600000,"end":null,"allDay":false,"floating":true}]}},"verdict":"approved","decided":{"userId":1,"at":1799419090555}}');
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (6, 20, NULL, '{}', '{"seen":{"details":{"title":"Seed and seedling swap","description":null,"location":"Allotments, Orchard Way","price":"Free","category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"start":1799748000000,"end":1799755200000,"allDay":false,"status":"scheduled","key":""}],"cutAt":null,"oddOffset":false,"credit":"Ashwater Allotment Society","entered":{"userId":1,"at":1799419090555}},"verdict":"approved","decided":{"userId":1,"at":1799419090555}}');
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (7, 115160633023, 115160633023, '{"state":"inbox","verdict":null,"comeback":null}', '{"state":"kept","verdict":{"note":null,"noteVerdict":null,"until":null,"userId":1,"at":1799419090555},"comeback":null}');
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (8, 1, 115160633023, 'null', '{"id":1,"story_id":115160633023,"user_id":1,"at":1799419090555,"edited_at":null,"text":"The union says otherwise. Ring both before the conference."}');
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (9, '[115160402623,"follow up"]', 115160402623, 'null', '{"name":"follow up","userId":1}');
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (9, '[115160633023,"follow up"]', 115160633023, 'null', '{"name":"follow up","userId":1}');
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (9, '[115160633023,"transport"]', 115160633023, 'null', '{"name":"transport","userId":1}');
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (10, 115151071423, 115151071423, '{"state":"inbox","verdict":null,"comeback":null}', '{"state":"spiked","verdict":{"note":"Its source is undisclosed.","noteVerdict":"spiked","until":null,"userId":1,"at":1799420893586},"comeback":null}');
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (11, 115159711422, 115159711422, '{"state":"inbox","verdict":null,"comeback":null}', '{"state":"snoozed","verdict":{"note":null,"noteVerdict":null,"until":1799507293653,"userId":1,"at":1799420893656},"comeback":null}');
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (12, 115159941822, 115159941822, 'null', '{"storyId":115159941822,"userId":1,"byId":1,"at":1799420893671}');
insert into users ("id", "name", "role") values (1, 'Chief', 'administrator');
insert into users ("id", "name", "role") values (2, 'Editor', 'editor');
insert into venues ("id", "town_id", "name", "address", "aliases") values (1, 1, 'Corn Exchange', '2 Market Street', '["The Exchange"]');
insert into verdicts ("story_id", "note", "until", "user_id", "at", "note_verdict") values (115151071423, 'Its source is undisclosed.', NULL, 1, 1799420893586, 'spiked');
insert into verdicts ("story_id", "note", "until", "user_id", "at", "note_verdict") values (115159711422, NULL, 1799507293653, 1, 1799420893656, NULL);
insert into verdicts ("story_id", "note", "until", "user_id", "at", "note_verdict") values (115160249023, NULL, 1799507290555, 1, 1799419090555, NULL);
insert into verdicts ("story_id", "note", "until", "user_id", "at", "note_verdict") values (115160402623, 'Ask for the four invoices.', NULL, 1, 1799419090555, 'kept');
insert into verdicts ("story_id", "note", "until", "user_id", "at", "note_verdict") values (115160594623, NULL, NULL, 1, 1799419090555, NULL);
insert into verdicts ("story_id", "note", "until", "user_id", "at", "note_verdict") values (115162553023, NULL, NULL, 1, 1799419090555, NULL);
insert into versions ("id", "story_id", "seen_at", "replaced_at", "title", "summary") values (1, 115160633023, 1799388501600, 1799419090555, 'Ferry operator denies plan to end winter service', 'The company says that all 14 weekly crossings will run until March, and that no jobs are at risk.');
insert into watch_alerts ("story_id", "user_id", "watchlist_id", "at", "sent") values (115159941822, 1, 1, 1799420893805, 0);
insert into watch_hits ("watchlist_id", "story_id", "muted") values (1, 115160633023, 0);
insert into watch_hits ("watchlist_id", "story_id", "muted") values (1, 115162361023, 0);
insert into watch_hits ("watchlist_id", "story_id", "muted") values (1, 115162495423, 0);
insert into watch_hits ("watchlist_id", "story_id", "muted") values (1, 115162725823, 0);
insert into watch_hits ("watchlist_id", "story_id", "muted") values (1, 115162817983, 0);
insert into watch_hits ("watchlist_id", "story_id", "muted") values (2, 115161669823, 0);
insert into watch_hits ("watchlist_id", "story_id", "muted") values (2, 115162718143, 0);
insert into watch_hits ("watchlist_id", "story_id", "muted") values (3, 115162553023, 1);
insert into watchlists ("id", "user_id", "name", "query", "source_id", "folder_id", "notify", "tag", "mute", "filters") values (1, 1, 'Crossings', 'ferry OR "harbour bridge"', NULL, NULL, 1, 'Transport', 0, '{}');
insert into watchlists ("id", "user_id", "name", "query", "source_id", "folder_id", "notify", "tag", "mute", "filters") values (2, 1, 'Energy', 'Windpark OR Fernwaerme OR solar*', NULL, NULL, 1, NULL, 0, '{}');
insert into watchlists ("id", "user_id", "name", "query", "source_id", "folder_id", "notify", "tag", "mute", "filters") values (3, 1, 'Lottery', 'lottery', NULL, NULL, 0, NULL, 1, '{}');
insert into written_towns ("slug", "basis", "inputs", "digest", "signature", "events", "written_at") values ('ashwater', 'bNLf4pH2sOS8lcfgO9J/gfb/+l+4YvfGJwglsy6Ik8I=', '0zwkc7X8E1I4t/B5vPQ0Rnzog4T6kQeHJKR8ix69WXw=', 'u4hbzOUoV0OsiAFM6cFOmJlg1GXZsOxq2hxKu1gZGZ8=', '36644@1799420892527.817,76760@1799420892683.817,61170@1799420892687.817,7248@1799420892699.817,25954@1799420892711.817', 10, 1799420892266);
delete from event_search_config;
insert into event_search_config ("k", "v") values ('version', 4);
delete from event_search_data;
insert into event_search_data ("id", "block") values (1, X'138229');
insert into event_search_data ("id", "block") values (10, X'00000000FF000001020113000000010C0101010B000013');
insert into event_search_data ("id", "block") values (1649267441665, X'0000070D03303134040216020339333102021101013202021B0102130E021101020E0102090103333030040205010161080207050605040604020C02096C6C6F746D656E747314020602026E6401020901021601020C0104030B010206030206020206040211020208040203020872636869766973740E020903016502020A030208020273680402090405776174657201021001021E0104021601021901021001020701020701021101020C01020E010404060104040701021001021602021201021401021101020C01020902017409020401046261677305020703046B65727301020803017210020E02046F6F6B730A02050402100304756C657308020802057261686D730304050B04036E63680B02070102080304696467650204070D04026E670D020404057474616E7908020E0104636166650D020303076E63656C6C6564060202020665696C69646812020203046C6C617210020D03056E7472616C0A020C03020E0102140204686169720D020D030A656573656D616B65727301020A02046C65616E050203030275620B020301020302036F61740D020903066E636572746F0302100302726E0202190102110E020F01020C0102070304756E74790E0208010564616E63651202040301790902030204656564730E020E03057369676E730202090103656E640C0207030767696E656572730202130204766572791202030207786368616E676502021A0102120E021001020D01020801076661726D657273010202040472656E63030406040203696C6D13020303027265090406040402737412020803037665730A020B02066C6F6F64656411020D02036F6F640802050301720A02080203726F6D01020B03020E04020D0106676C6F766573050205020672616E61727907020609021103056F776572730102070205756573747308020C0107686973746F72790E020602076F6D65776F726B0B020201020203037573650E02040301770E020B0102696E10020B02017312020503046C616E6411020A01046A617A7A07020309020302036F696E05020B01046C616E6504021804047465726E06020303027465070202090202020665646765727304020B02066962726172790A020D01020501020501020F0102150302766513020502056F7569736503020701046D6170730E02130304726B65740104030D01021C01021405020F09021201020F01020A03037463680802090206656574696E670202030203696C6C09020A08020E05036572730402040501730404021302046F7665731102070205757365756D0402150402696308020401066E656564656412020B0301770202050E020902016F1202090307727468736964650B020601026F6601020602026C6407020507021202021002016E02020B020207020370656E09020202017205020D08020A03056368617264140207050565737472610302040202757208020B01047061726B0602060404746E657212020A020A686F746F67726170687304020D020469616E6F130206030563747572650A02040206726573656E7402021403066F737065726F11020804057669646564050209020575626C69630202020107717561727465741002060307657374696F6E730202180104726174650E020F02036561640E020D0304706169720D020204046C61636502020F020568796D65730A02070203696E6705020C030376657202020603020202036F616409020B0101730302090102110A0205030209020365656414020205046C696E67140204030376656E0402120204686F77730E020A0205696C656E741302020205717561726501020F070210020574616C6C7301020504066E6461726473100207040474696F6E0904070403036F72790A020203047265657402021D0102150E021301021001020B02037761701402050207796D70686F6E790304030A01057461626C6502020D03026B650202170206656D706573741102030202686501020C0106040A0601020D010408090302040202050102090402070206040A050104020404046174726511020604016D020215030369726403020A05027479010204030372656502020804046F7567681202070203696D650A020302016F02020E03040A0709020C03020B030561737465720D020603036F6C7304020A0302726E0D02080302776E040410060204726163650E02020204756E657310020A020777696E6E696E670802020105756E6465720A020A020170050204010676616C6C657901020D0205696F6C696E03020F010477616C6B06020405026564120206030179140208020665656B656E6408020303026972040217020205060206040205020369746808020A0B020402056F62626C790D020C02047269746505020E0105796561727304020602036F75720E0203040274681102050103EE808001021101021F01021701021A01021101020801020801021201020D01020F01020901020A01021101021702021301021501021201020D01020A04070812080E0E230D090743060909060C090B0B0A070A090C0B0910090F090A080B13090A06090A080C09180C0A080807080B08060E0B0E0A0A0C0F08060706090C0809090A0B17070A091C080B0B0807090A070B09060C070D0908090A0A0709090F090A0B0B0A0A0C0C090809090A080B080F080908090A0D0A0B0A0815080D0A070B2809060807080908100A08070809090C0A060B0A0907060B100B0A090A0807');
delete from event_search_docsize;
insert into event_search_docsize ("id", "sz", "origin") values (1, X'10', 1);
insert into event_search_docsize ("id", "sz", "origin") values (2, X'1E', 11);
insert into event_search_docsize ("id", "sz", "origin") values (3, X'16', 8);
insert into event_search_docsize ("id", "sz", "origin") values (4, X'19', 1);
insert into event_search_docsize ("id", "sz", "origin") values (5, X'10', 1);
insert into event_search_docsize ("id", "sz", "origin") values (6, X'07', 1);
insert into event_search_docsize ("id", "sz", "origin") values (7, X'07', 1);
insert into event_search_docsize ("id", "sz", "origin") values (8, X'11', 1);
insert into event_search_docsize ("id", "sz", "origin") values (9, X'0C', 1);
insert into event_search_docsize ("id", "sz", "origin") values (10, X'0E', 2);
insert into event_search_docsize ("id", "sz", "origin") values (11, X'08', 2);
insert into event_search_docsize ("id", "sz", "origin") values (12, X'09', 2);
insert into event_search_docsize ("id", "sz", "origin") values (13, X'10', 2);
insert into event_search_docsize ("id", "sz", "origin") values (14, X'16', 2);
insert into event_search_docsize ("id", "sz", "origin") values (16, X'12', 5);
insert into event_search_docsize ("id", "sz", "origin") values (17, X'14', 6);
insert into event_search_docsize ("id", "sz", "origin") values (18, X'11', 7);
insert into event_search_docsize ("id", "sz", "origin") values (19, X'0C', 3);
insert into event_search_docsize ("id", "sz", "origin") values (20, X'09', 10);
delete from event_search_idx;
insert into event_search_idx ("segid", "term", "pgno") values (12, X'', 2);
delete from story_search_config;
insert into story_search_config ("k", "v") values ('automerge', 0);
insert into story_search_config ("k", "v") values ('crisismerge', 64);
insert into story_search_config ("k", "v") values ('hashsize', 16777216);
insert into story_search_config ("k", "v") values ('usermerge', 16);
insert into story_search_config ("k", "v") values ('version', 4);
delete from story_search_data;
insert into story_search_data ("id", "block") values (1, X'31867C8249817A1B69');
insert into story_search_data ("id", "block") values (10, X'00000006FF00000104010000000000000000011101040119000031');
insert into story_search_data ("id", "block") values (2336462209025, X'00000F0C02303083AD80FDAA7F021902013083AD80FDAA7F06010208F7C140080501020503013083AD81EEBF3F022001013183AD80FDAA7F06010219F7C14008110102110202313283ACF9F4CD3F020502013483AD80FDAB3F080501020503013083AD81AEC13F020902013683AD80C5853E06010104B8A54106010207F7C14008040102040202373183AD81F0CD3F021902013883AD80FDAA7F0207010332343083AD81F0CD3F02130102333083AD80FDAA7F0208F2E64008080102080202313083AD80FDAB3F080F01020F02013883AD81F0913F0601023D01013483AD80FDAA7F021A02013083AD81F4CB3F022603013083AD81EEBF3F021F0102353283AD81EEBF3F02030102363083AD81F0CD3F021D01013883AD80EF9D3F020701013983AD80FDAA7F0601021AF7C140081201021202013083AD81F4CB3F023901016183AD80D7E53E0C02010202160A01080701010784D8000207A0ED40081701021740080C01020CCEBC0008020101058CF200021B84D800020A83C200081901010485EE00080801020883E000041C0984BA0002198196001607070C010108010207070CBC00020983FE00061B0C18A100080F01020F02016283AD81AEC13F020603036F757483ACF4CCF53F0206829BCC000601010402046674657283ACF1A9B13F08090102098F9BD37F060101069C9001020690B4000601010381838200080E010108020567656E646183AD80FDAA7F0E04010104010204F7C14006010104030B676C6F6D65726174696F6E83AD81E5AD3F021603016F83AD81F0CD3F022203047265656483AD80DCBD3F020681988E00021502026C6C83AD81D8D93F020A889A00020883C2000205868C00021584BA00020804076F746D656E747383AD80FDAA7F0601021FF7C140081701021703036F6E6783ACF1A9B13F0601010603017383AD81EEBF3F021404016F83AD80DCBD3F020502016D83AD81EEBF3F0601010802076E616C7973657383AD81E5AD3F0601010603016483ACF6E8C13F08070102078A86DC00020EEE94000601010689B0000601010883E000020C85D0000E150102151A170D84BA0004122703056C6167656E83AD81EEBF3F020E03046E75616C83AD80E1953F020C05036C656583AD80C5853F0601010303017383AD81E5AD3F02200405776572656483ACF9F4CD3F02040304796F6E6583AD81F0913F060102340205707065616C83AD80F1C93F0601010204086C69636174696F6E83ACC2D7ED3F0601010285A380000601010285A380000601010285A380000601010285A380000601010285A38000060101020405726F76656483AD80E1953F0205030372657383AD81E5AD3F02020402696C83AD81AEC13F02070202726583ACF4CCF53F0601010587DADC0016040F0F0F0F0F0F0F01020484B09400020597B800021282AC000601010603046F756E6483AD81B5C53F06010103031274656E73636875747A67757461636874656E83AD81EEBF3F022802017383AD81CBE73F06010108958C0006010107030368657383ACF1A9B13F080501020503016B83AD80E1953F060103020402656483ACF6E8C13F060101030309736F63696174696F6E83AD80E5ED3F020502017483ACC2D7ED3F020A85A38000020A85A38000020A85A38000020A85A38000020A85A38000020A99E1D400080801020889EFA400020B89AF7F060101048E880102138E8D400A060102061CF2E6400601024BBC00020F83FE00040A18A1000C03170102031702017583AD80E5ED3F020B030364697483AD80E1953F020D06036F727383AD80E1953F06010102030D667369636874736B726166746583ACF7ACBD3F06010104030774686F7269747983AD81D8D93F0219889A0002178E8800021704066F6D6174656483AD81F0913F060102220403756D6E83AD81EAC13F021F020476616E7483AD81E5AD3F021E0302656383AD80E5ED3F0601010703046F69647383AD80DCBD3F020B01046261636B83AD81EAC13F021303016483ACF7ACBD3F020803047373696E83AD81E5AD3F0219030374687383ACFCA7D13F0601010303017583AD81EEBF3F020B02016583ACC2D7ED3F020885A38000020885A38000020885A38000020885A38000020885A380000208A3B08F7F060101058187F8010208A7EC00080501020589B00006010231BC00022603066172696E677383AD81D8D93F0216889A0002148E880002140304636F6D6583AD81F0913F0601010703016483AD81F0913F0601024104017383AD81F0913F08140102140302656E83AD80D7E53E060102228192DC0102170304666F726583AD80EF9D3F06010308CFD800020AB19C0006010233030468696E6483AD81CBE73F020703016983AD81EEBF3F021503026C6C83AD80C5853E06010102030372746883AD80FDAB3F080D01020D03097465696C6967756E6783AD81EEBF3F021104047765656E83AD81F0913F0601023FBC00021B02056C6569627483ACF7ACBD3F020602046F61726483AD81CBE73F0212A8E40002110402747383AD80F1C93F02070302746883AD80EF9D3F0601030703047567687483AD81DDB13F0601010302047265616B83AD81F0913F0601024F030869636B776F726B7383AD81DDB13F06010105040364676583AD80D7E53E0C010103010212EBE80106010103958C000806010103889A0008040101098E8800080401010885D000022B020775696C64696E6783AD81F0CD3F020E030D72676572656E7473636865696483AD81EEBF3F0601010203017383AD81BEF53F060101080402657383AD81A7BD3F06010106BFA4000601010304046965737483ACF9F4CD3F0601010603017483AD81CBE73F0218A4AA000601022A02017983ACF9F4CD3F020E82B3840016060F0F0F0F0F0F0F010206848FAB7F06010107A0E80006010213958C01020CFDD000021E8A8A00022903047061737383AD80E1953F06010107010963616C656E6461727383ACF4CCF53F0601010404026C7383ACF9F4CD3F020603016E83ACC2D7ED3F020785A38000020785A38000020785A38000020785A38000020785A380000207A4C4FA00021DA4AA00060102350402616C83AD81F0913F080301020304046E65727983AD81F4CB3F022205026F7483AD81EAC13F021103077061636964616483AD81DB853F0601010C03017283AD81EAC13F022B020668616D62657283AD80FDAA7F080C01020CF7C140080901020904036E676583ACF4CCF53F0204040370656C83ACD2C0ED3F0805010105040371756583AD81E5AD3F02130308757263687961726483AD80B6FD3E060101020205696E656D6183AD80E5ED3F0601010302046C6F636B83AD80D7E53F020F0402736583AD81D8D93F0808010105889A0002068E8800020606016483ACFCA7D13F0601010484B0937F06010210A5C54106010224F7C140081C01021C050375726583AD81EEFB3F0601010402026E7783AD81D8D93F020302016F83AD80D7E53F060101098198AC000A0D01020D3B03086C6C656374696F6E83ACF4CCF53F020203056D6172636183AD81DB853F0601010604046D656E7483AD81F0CD3F02070505697474656583AD80FDAA7F0E03010103010203F7C14006010103040670616E69657383AD81DDB13F020807017983AD80EF9D3F020303086E666572656E636583AD80EF9D3F0601030A050469726D7383AD80EF9D3F06010104040973756C746174696F6E83AD81F0CD3F06010102040574696E756583AD81F4CB3F023E05047261637483AD80E1953F0208030672726F64656483AD81D8D93F0215889A0002138E880002130302737483AD81EAC13F060101068A8A0002190305747461676583AD81F0913F0C01010501021A0305756E63696C83AD80FDAA7F080B01020BF7C14008080102080502747983AD80FDAB3F0E02010102010202F7A000021404047665727483AD80B6FD3F06010104020372657783ACF9F4CD3F0601010387FFFE00021D03036F737383AD81D8D93F021F889A00021D8E8800021D0603696E6783AD80E1953E060101078193B601020409017383AD80EF9D3F02090605726F61647383AD81F0CD3F0211020675726C65777383AD80DCBD3F0601010A030573746F6D7383AD80D7E53F0601010303017483ACF9F4CD3F020C86E3977F080901020997B801060101078185AE00023001016483AD81E5AD3F040E0E0202617383ACF7ACBD3F02078AC28200022703017983AD80D7E53E080E01020E04017383ACF4CCF53F020302016583AD80C5853F06010105819680000A1A010104088AA80006010108030462616A6F83AD81DB853F021903016C83AD81DB853F020403056D616E646583AD81E5AD3F020A03016E83AD81AEC13F06010104BFFE00080A01010603017283AD81EEBF3F021603017383AD81E5AD3F060101050304746F757283AD81E0F33F060101060302757883AD80E5ED3F06010108FFC000021F0202696583AD81EEBF3F08060C0B0D030776657273696F6E83AD81B5C53F0601010202077261696E61676583AD81CBE73F02110602656483AD81CBE73F020D04017783AD81E4B53F020C0302656983ACF7ACBD3F0203030369766583AD81F4CB3F02280602727383AD81E0F33F0601010203017983ACF1A9B13F080B01020B0403696E6783AD81F0913F081701021702017583AD80E5ED3F0601010403107263687363686E6974746C696368657283AD81AEC13F02030203796B6583AD81CBE73F020A01046561636883AD81CBE73F0224A4E60002290303726C7983AD81A7BD3F060101050302737483AD81CBE73F02090502657283AD81F0913F0601024C03017583AD81E5AD3F0601010A02046967687483AD80ECF13F020F060365656E83AD81F4CB3F023503016E83AD81AEC13F020202056C6576656E83AD81EAC13F020602076D62616C73657383AD81DB853F06010103030370747983AD81F0913F0601021D02016E83AD81DB853F020C8AA8000205030364656483AD80E1953F020A030767696E6565727383AD80D7E53E0601020F8180F4010212889A00021089CE00020284BA00021007017383AD80F1C93F020302087075726174696F6E83AD81E5AD3F020F020673746174657383AD81E6E13F080F01020F0405696D61746583AD81EAC13F06010109020375726F83AD81AEC13F020ABFFE00022105017383AD80FDAB3F0810010210020376656E83AD81F0913F060102500402727983AD81D8D93F0220889A00021E8E8800021E020378616D83AD80ECF13F060101090305706563747383AD81F0913F06010248030674656E64656483ACFCA7D13F16050F0F0F0F0F0F0F0102058597A4000601010401046661636583AD81E0F33F0601010389CE0002220304696C656483AD80D7E53E08040B150B150C0E0B1C0C0B0D140F0D0B0B0B0C0C0B150B770B152E1C150B14201B0F0B0B0D13380F0E0F0B0F10113C0F0D0C30101C14100D0E13670B0D0F191B120D0E0E0E0E0B0E0F0B4A1A100D0E141C0E0B0E1013140F130C0E1010143611190D1510123910150C360F0E0C130B1B0D100D14110E19240F0C1712110E1C100B1410150F0E1A13141A17101517150B0F1211210C120E0B1E0E0B0F150B0D10130F13110C0B0C0D0E0E100D1A0D130F0C0E0D0E0D0B0F130F100D280B121311120E0F160F112215');
insert into story_search_data ("id", "block") values (2336462209026, X'00000F0F0301020308306661726D65727383AD81CBE73F06010102030375746583AD80C5853F06010104020365617283AD81EEFB3F022203016583AD80FDAB3F080A01020A04017383AD80FDAB3F080701020703046C6C656483ACF1A9B13F08080102080308726D65747572657383AD81E5AD3F020404066E7761726D6583AD81AEC13F060101070402727983AD80EF9D3F06010102E9BC00021D889A00021B8E8800021B85D00006010103030377657283AD81F0CD3F021E020569656C647383AD81CBE73F0601010903036C6D7383AD80E5ED3F020A03056E616E636583AD80FDAA7F0E02010102010202F7C140060101020402647383AD81EAC13F0601010B0302766583ACF4CCF53F020A8C8AEF7F0601010702046C61747383AD80D7E53F020403046F6F727383AD81F0913F0601022C02026F6783AD81A7BD3F0601010203046C6C6F7783AD80E1953F060103078E88000601030C03017283ACC2D7ED3F080401010485A38000080401010485A38000080401010485A38000080401010485A38000080401010485A38000080401010497C688000205829BCC00080B01020B85BF90000601010584B0937F0601010689B0010C0101050103038BDC00080E01010790B940081601021640080B01020BCEBC0002208CF200080C010106889A00020A85EE000807010207889A000A0A1B0101058196000601010ABC00020B83FE000234A100080E01020E0402747983ACF1A9B13F060101020303756E6483AD81EAC13F020304017283AD80E1953F08020103058BDC00020ADEF6000221A8E4000601010905047465656E83AD81F0913F0813010213020372656583AD81D8D93F021C889A00021A8E8800021A04046962616483ACF7ACBD3F060101020305696461797383AD81E6E13F0601010703026F6D83AD80ECF13F020784D80008060101088BE140081D010227DBAE40020F889A00020D85EE00080A01020A889A00020D0402737483AD80D7E53E0601021D0203756E6483AD81DDB13F020C04016683AD81EEBF3F020D03017283AD81AEC13F06010106BFFE000601010504047468657283AD80FDAA7F0818010218F7C1400810010210010767617A6574746583AD80FDAB3F0E0301010301020302086562696C6C69677483AD81EEBF3F020F0304676E657283AD81EEBF3F022503066D65696E646583AD81EEBF3F021A0305726963687483AD81EEBF3F022A03097363686C6F7373656E83ACF7ACBD3F020A02046C61737383AD81EAC13F021002016F83AD81EAC13F021202047265617483AD80D7E53E0601021C0306697474696E6783AD81BEF53F060101020306756E6265726783AD81EEBF3F060101090105686162656E83AD81EEBF3F02050405697475616C83AD81DB853F021D03016483ACF9F4CD3F0601010486ECC80002098193B600022403026C6C83ACC2D7ED3F020D85A38000020D85A38000020D85A38000020D85A38000020D85A38000020DA3F6BD400813010213ED9640060101038AAB00080B01020B03026E6483AD80D7E53E06010214030572626F757283AD81D8D93F0805010102889A0008030101088E8800080301010785D000021003017383AD80D7E53E06010221F48201040B0AA4AA000A05010205180306757368616C7483AD81AEC13F02040302766583AD80DCBD3F0204818E8400021685D0000601023CBC0004031783FE0002230203656C6483AD81F0CD3F02270203696C6C83AD80DCBD3F06010102030372656483AD81CBE73F0214030376657283AD81E5AD3F020702046F68657283AD81EEBF3F021303047374656C83AD81F0913F06010109030375727383AD80D7E53E06010108F4820102220402736583AD80D7E53F060101040604686F6C6483ACF4CCF53F02080503696E6783AD80D7E53F06010108020879647261756C696383AD80D7E53E08040102040102696C83AD80E5ED3F020602016D83AD81AEC13F020BBFFE00022202016E83ACF4CCF53F0809010106829BCC000601010689EFA37F0A0A01020A1299E401020C8BE1400A090102091CC1CA40020CA5C0000208868C0004052385D0000A1201021241BC00022883FE0006010106A1000C0617010206170306766F6963657383AD80E1953F08030103060203726F6E83AD81EAC13F020A02017383ACF6E8C13F080401020485BF90000601030484D5DA00080E01020E0202747383ACF9F4CD3F0601010582B384000601030284C7CB7F06010104E9BC010214889A0002128E88000212819600080102233101046A61687283AD81AEC13F020CBFFE00022302036F627383AD80EF9D3F02110203756E6583AD80DCBD3F0601010601066B656570657283AD81F0913F060101030209696C6F6D657472657383AD81BEF53F0204B19C000601023E02056E6170706583AD81EEBF3F06010103020B6F6D6D756E616C7761686C83AD81EEBF3F02180205726166746583ACF7ACBD3F020501016C83AD81E5AD3F081501010902016183AD81DB853F08010105058AA80004080603016783AD81EEBF3F021203026E6483AD81CBE73F020691CA00020204016583ACDD86ED3F0806010106A3F6BD4006010222F7C140081A01021A03017383AD81DB853F040209040373656E83AD81EEBF3F022C04017483AD80D7E53E06010218A5C5410810010210E78A4002098BDC000601022884BA0002030302746583AD81CBE73F0601010602016583AD80B6FD3F06010102AEF000060101020302616483AD81DDB13F02050402736583AD81F0913F080A01020A0402766583AD81F4CB3F02060302667483AD80D7E53E080601020603017383AD81E5AD3F0601010203047474657283AD80E1953F020E04047A74656E83AD81EEBF3F0217030676616E74617283AD81DB853F02080402656C83AD80E1953E06010106020669627261727983ACF6E8C13F080A01020A8A84B0000601010203066665626F617483ACF9F4CD3F0601010203026D6583ACF1A9B13F0601010303036E657383AD81BEF53F0601010902066C757669617383AD81DB853F020302036F616483AD80EF9D3E060101050302636B83AD81F0913F0C01010201022003026E6783AD81E0F33F06010105030372727983AD80EF9D3E0601010203017383AD81DB853F0A0F060101020305747465727983AD81E4B53F0601010201046D61646583AD81F0913F060102260302697383AD81E5AD3F021C030372636883AD80EF9D3F020D06016583AD80B6FD3F060101030403696E6183AD80F1C93F0601010A04036B657483AD80D7E53E080D01020DA5C5410812010212B89A4006010105B4FC00060101028AAB00080A01020A0305746368656483AD81E4B53F02040402696E83AD81E5AD3F021403017983AD81D8D93F0210889A00020E8E8800020E85D000060101070206656574696E6783AD80FDAA7F081101021108017383AD81F0CD3F0224030668726865697483AD81EEBF3F0601010403057267696E6783AD81F0CD3F0601010503017383AD81DB853F0206030474726F7383AD81DB853F02170203696C6C83ACDD86ED3F0805010105A3F6BD4006010221F7C14008190102190503696F6E83AD80FDAA7F081B01021BF7C140081301021303046E75746583AD81F4CB3F022707017383AD80FDAA7F080D01020DDBAE400222889A0002208E8800022003017483AD81EEBF3F04021C0402616483AD81DB853F0601010902066F6E7461677383ACF7ACBD3F020905016883ACF6E8C13F080D01020D06017383AD81F4CB3F023603026F7283AD80DCBD3F02100503696E6783AD80FDAB3F08060102060302726583AD81BEF53F02038CF200021604046E696E6783AD81BEF53F020E0302737483ACF9F4CD3F02070304746F727383AD80F1C93F06010105030376657383AD80DCBD3F060101040209756E69636970696F7383AD81DB853F020E0302737483AD81F0913F0601023001056E616D656483AD80C5853E0601010502046565647383AD81F4CB3F023803057374696E6783AD80DCBD3F0601010903017783ACF4CCF53F060101028C8AEF7F0601021F84D801020881949000020D0302787483AD81F0913F0601024402046967687483AD80F1C93F020EF2EC00020A82AC00060101028DEA00083C01010203066E657465656E83AD81BEF53F0202030376656C83AD81DB853F021C02016F83AD81E4B53F02020307637475726E617383AD81DB853F020B030372746883ACC2D7ED3F0805010105BF9CDE00020803017483AD81CBE73F020C040369636583AD80FDAB3F0804010204030676656D62657283AD81CBE73F020F03017783AD81EAC13F022185D0000601023B02047565766583AD81DB853F020D03056D6265727383AD81E4B53F080701010501026F6683ACF9F4CD3F020886E39800020984D800020EA0ED400A0E01020E11C1CA4002058CF20008040101048CF2000601010991E80002078A8A00021AA100081501021503016683ACF9F4CD3F020D0203686E6583ACF7ACBD3F020202026C6483ACF6E8C13F0601010889EFA4000601010202016E83ACF9F4CD3F0601010886E3977F080C01020C958C010601010582AB7F0601010682AC010208DA9E0002239AFA000601010683E000022885D00006010238BC00080801010403016583ACF4CCF53F0207829BCC00080C01020C8A898800020DFEC80006010240BC00020C83FE00020D03046C696E6583ACF6E8C13F080601020604017983AD80EF9D3F0206DCCA00021E020370656E83ACF6E8C13F080501020589EFA37F06010105010212958C000806010104D6DC0006010105ACC4000601024A05017383AD81F0CD3F06010103040672617469766583AD80D7E53F0601010A8198AC000A0E01020E3B07026F7283AD80EF9D3F0601010302047261676583AD81E5AD3F021B0305636861726483ACC7FAED3F08050101050305646572656483AD80D7E53E06010223030867616E697365727383AD80DCBD3F0203020D737472656963756C746575727383AD81E5AD3F060101030208746865727769736583AD80EF9D3F060103050202757483AD80E1953E060101030405626F61726483AD80F1C93F060101040402657283AD80F1C93F020A040466616C6C83AD81CBE73F021C010E706163687465696E6E61686D656E83AD81EEBF3F021D0302696483AD81DDB13F0601010903047065727383AD81DDB13F020403017283AD80E5ED3F0203040361646583ACC2D7ED3F08060101060404656E747383AD81F0CD3F020204016B83AD81EAC13F022C0503696E6783ACF6E8C13F0601010503017383AD81E5AD3F021D040773656E6765727383AD81F4CB3F023A04017483AD81F4CB3F020C0306796D656E747383AD80E1953F060101040206656E73696F6E83AD81DDB13F0208130F0D0E0E111212240D110D1C0E140E100E1781340E0D1F11171011330E0D0B141917120E100F130E0B1012120F0F19420E271C10230D0F0D0D0E10140E0E0F150C105B130D1F35130D0F121A11150F0E140B111E0C0D260E140C0F0C0F0D0E0E100E1B120E0F100F110E0F0F11100C0D0D0F2E0F0C1C130B12110B0E20180E1D0C0E100E0B0C10110E0C100F130E110E11200E22100D0B11160B1010120E12450B0D16482A1110310D1C0E0E12111219140E110C0E180E0E0B100E0B0F0B110B12');
insert into story_search_data ("id", "block") values (2336462209027, X'00000F190B09307065726D6974656E83AD81DB853F020702046964656E83AD81DB853F021102056C6163657383AD81F0CD3F021404016E83AD80EF9D3F060101058181B000020A05036E656483AD80D7E53F020605017383ACC2D7ED3F020385A38000020385A38000020385A38000020385A38000020385A380000203050374656483ACF1A9B13F0601010502066F6E746F6F6E83AD80F1C93F020B03017283AD81DB853F021804017483AD80E5ED3F06010105F2EC000218889A0002168E88000216050477656C6C83AD81D8D93F02020302737483ACF4CCF53F0601010803037A6F7383AD81DB853F0214020472616E6B83AD80C5853E06010108030365697383AD81AEC13F0601010504056D6965727383AD80E5ED3F02090307696E74656D707383AD80E5ED3F020C03086F66657373696F6E83AD81E5AD3F020904076A65747465726183AD80E5ED3F020704036D657483AD81E5AD3F021705046973656483AD81EAC13F021B04047A656E7483AD81EEBF3F020403077564656E63696183AD81DB853F0212040366656E83AD81EEBF3F022B020575626C696383AD80D7E53F0215A5C540081F010229F3A240022306016583AD81E5AD3F021003036D707383AD81CBE73F0217030470696C7383AD81F0CD3F021A03017483AD81F0913F081101021101047175617983ACD7E3ED3F0805010105AA90DE00020903016583AD81E5AD3F020B04057374696F6E83AD80E1953F0601010309017383AD80FDAA7F081C010226030A6F74696469656E6E657383AD81E5AD3F0601010701047261636583AD80DCBD3F060101030206656164696E6783AD80ECF13F020303056275696C7483AD80B6FD3E06010106030663656976656483ACC2D7ED3F0601010385A380000601010385A380000601010385A380000601010385A380000601010385A38000060101030404686E657483AD81EEBF3F021B04066C616D656E7483AD81E5AD3F0601010404036F726483ACF9F4CD3F06010109040679636C696E6783ACF4CCF53F06010103030667616E74657383AD81DB853F02100502746583AD80C5853F060101020405697374727983AD81DDB13F020303046A65747383AD81E5AD3F021203056D6F76656483AD80F1C93F020503036E747383AD80D7E53F020D0305706169727383AD81D8D93F0601010A04046C61636583ACF1A9B13F080301020390AFA8000213889A0002118E8800021108016483AD81EAC13F021885D00006010232040372697383AD80E5ED3F02020305717565737483AD80FDAA7F0815010215F7C140080D01020D0307736964656E747383ACF6E8C13F06010102040A7472696363696F6E657383AD81DB853F020A030674696C696E6783ACFCA7D13F06010106040375726E83AD81EAC13F021D8A8A00060101050203696E6783ACF1A9B13F060101088FC5EB7F0601010801060103060502657283AD80C5853E060101030302736B83AD80EF9D3F021402036F616483ACCD9DED3F0806010106A48BC400060101098FC5EB7F06010109CFD801020603026F6683AD80FDAA7F0814010214ED96400601010485D0000601022484DB00080C01020C04016D83AD80ECF13F02048183A0000818010218030375746583AD80DCBD3F020906017383AD81BEF53F06010103A7EC000803010203040376726583AD80B6FD3F06010105AEF0000601010603017783ACD2C0ED3F08060101060202756E83AD80EF9D3F020BDCCA00021F9AFA000601010504016483AD81AEC13F020804017383AD81F4CB3F02330302737483AD81EAC13F020401017383AD81E4B53F020B8BDC0006010104020361666583AD81F0913F060102270302696483AD81D8D93F021A889A0002188E8800021803026C6583AD80FDAA7F0601021CF7C140081401021404036C657383AD80E5ED3F0601010903046D65646983AD80B6FD3F0601010603077475726461797383AD81E6E13F0601010903017983AD81EAC13F020D04017383AD80E1953F020F8E88000804010304DCCA000219020663686F6F6C7383AD81F0CD3F0817010108020365616C83AD80D7E53E0A050102051D0403736F6E83ACFCA7D13F16020F0F0F0F0F0F0F01020284C5A0000601010A81828A0002260304636F6E6483AD81EAC13F02248A8A00021C0302656E83ACC2D7ED3F020985A38000020985A38000020985A38000020985A38000020985A3800002090302697383AD81DB853F021603046E6B656E83AD81AEC13F060101030305727669636583AD80EF9D3F060101098185AE00022E03017383AD80E5ED3F0208FFC0000211040473696F6E83AD80FDAA7F06010225F7C140081D01021D030376656E83AD80F1C93F020202046861726583AD81F4CB3F0217030365647383AD80EF9D3E06010103030369667483AD81F4CB3F021E030375747383AD81E0F33F0601010A020669676E616C7383AD80E1953E060101020502656483AD81F0913F0806010206040375656E83AD81DB853F021503036E636583AD81CBE73F020EA4AA000601021E84BA00022C03017883AD81BEF53F020B99E400080D010107889A00020B83C20002068AC600080B01010281D200020404047465656E83AD81EAC13F020902046C6F777383AD81A7BD3F0601010302056F6369616C83AD80D7E53F020C03026C6483AD80D7E53F0601010503047572636583ACFCA7D13F06010303030477696E6783AD81CBE73F0601010702047061726583AD80DCBD3F0601010805017483AD81AEC13F02050205717561726583AD81B5C53F060101060209746164747765726B6583AD81AEC13F0601010204046666656483AD80ECF13F020B040474696F6E83ACCD9DED3F0805010105ACD6E000020387F0E000020D81B400080C01020C83E000022A04017983AD81CBE73F0601010AA4AA000601023605017383AD80D7E53F021103036F6F6483AD81F0913F0601021C03047265657483ACD7E3ED3F0806010106030375636B83AD80D7E53E06010104EBE801060101040402647983AD80E1953F0601010802017583AD81DB853F081B01010B030363687483ACF7ACBD3F0601010303046D6D657283ACF1A9B13F080C01020C90C5CA0002258196000601025403056E6461797383AD80ECF13F060101060305706572616E83AD81DB853F0601010703047276657983ACF6E8C13F08030102038B8280000601010A020777696D6D696E6783ACFCA7D13F0601010204026E6783AD80D7E53E06010102EBE80106010102010474616B6583ACFCA7D13F160E0F0F0F0F0F0F0F01020E05016E83AD80F1C93F060101070202656E83AD80ECF13F02088183DC00022083FE00020B0402747383AD81EAC13F0227020368616E83AD81F0CD3F021F04017483ACF1A9B13F08060102068AFEA000160A0F0F0F0F0F0F0F01020A84B4EC00020A92E00004050CDCCA00021A9EDA00020E03016583ACC2D7ED3F04020B85A3800004020B85A3800004020B85A3800004020B85A3800004020B85A3800004020B94A2C4001204080101070102040883A3C40006010107829BCC0012020901010701020209838C8C0004020F82B384002807060B060B060B060B060B060B060B060102070684B0937F0C070102070C0C01040E0884D80006020C0584D77F06010105011007060101060103048BDC00080201010882AB7F06010107010A020103020982AC0008090101098BE140120A071101020A07110C400808010208AA9200060101048E88000601010489B000080D0101068CF2000805050A0D8CF20004041584D8000601010483C20004021583C2000601010382AC000C0B0501020B0583E0000C08091C01010884BA000A0215010106819600160201020219080E050D0C04BC0004100783FE001202070A06070B0B0506A1000C0711010207110402697283AD81EEFB3F022404016D83ACF9F4CD3F020986E39800020A8198E800021C04017983ACF1A9B13F080201020290B48000060101088D90000220030369726483AD80D7E53F0208F482000203A4AA0006010253030372656583ACFCA7D13F16080F0F0F0F0F0F0F01020885B5E0000207939C00081601010604046F75676883AD81DDB13F0206030675727364617983AD80FDAA7F0805010205F7C1400802010202020569636B657483AD81E4B53F020307017383ACFCA7D13F16030F0F0F0F0F0F0F0102030302646583ACF9F4CD3F021087D79A00022502016F83ACF9F4CD3F020A86C2AF7F06010104A0E801081301010684D800080101050490B4000601010382AC0006010106CFD8000601010599E400080901010484D800020983C200020785EE000E0D01010401020D889A0002078196000E01010601024907BC00020683FE000A162901010403017083AD80DCBD3F020D030377657283AD80C5853E0601010792E001021004016E83ACC2D7ED3F020C85A38000020C85A38000020C85A38000020C85A38000020C85A38000020C99E1D4000601010904047061746883AD81F0913F0601023A020672616465727383AD81EAC13F021984BA00022104046666696383AD81D8D93F020B889A0002098E8800020904066E73706F727483AD80EF9D3F0601030BE9BC0006010302889A00060103028E88000601030285D000060103020305656174656483AD81BEF53F02090402657383ACF1A9B13F06010104030369616C83AD81F4CB3F02320402656483AD81E6E13F080601020603036F697383AD81E5AD3F02030305757373657383AD81EAC13F020B05017483AD81F0913F0804010204020577656C766583AD80EF9D3F021004036E747983AD80D7E53F02028180F4000221889A00021F8E8800021F030369636583AD81EAC13F0601010703016F83AD80D7E53E080B01020B010203F4820002159AFA0008020102020106756C74696D6F83AD81DB853F020502016E83AD81E5AD3F04061403016483AD81EEBF3F02080402657283AD81CBE73F0601010B04086973636C6F73656483ACFCA7D13F0601030503016583AD80E5ED3F02040303696F6E83AD80EF9D3F06010303030374696C83AD80ECF13F020982AC00020CFBA400021402017083AD80E1953F060103088E88000601030D03046C616E6483AD81BEF53F06010107020373656483AD80D7E53E06010219010476656E7483AD80C5853F060101060206696C6C61676583AD80D7E53E08080102088198E801082A01010702096F6C756E746565727383AD80B6FD3E06010108B5F401020D03016E83AD81EEBF3F040C1403017283AD81EEBF3F022901067761686C657283AD81EEBF3F02090705696E6E656E83AD81EEBF3F020703056C6B65727383ACF9F4CD3F020B87FBC4000C01010B01023704016C83AD80B6FD3E060101030302726E83AD81CBE73F0601010303017383AD81F0913F0805120E0F130D290F100B1C0E0E0D100F0F1112110D0E0E110D1C0B0D0E0E170B110E161010113A0E120F12100E0F0E0F0D1121120D1A131412141C0E0C2525140D15160E180B0B0C120F16160F10130B18131125132A0C101710180D0E0F0D0F120F0D192A0E100F0E1010100B11150E2A140B0F11160E0E0F1E1111191315180D170C0D34824A0C171B19250E1B0F1512720B14311015182E0F0E0D0F0D0F0E0F1D0F1E100C0B0E140B0F1714100F101C1A0C0B100F1A0D0E');
insert into story_search_data ("id", "block") values (2336462209028, X'0008059B0102210683AD81F4CB3F022F0630776174657283AD81CBE73F0601010C03017983ACC7FAED3F0806010106020365656B83AD81EEFB3F0601010305026C7983AD80EF9D3F020805017383ACFCA7D13F16090F0F0F0F0F0F0F01020984C5A0000210EBE800080E010108889A00020C8E8800020C81D20002050305697465726583ACF7ACBD3F02040302726583ACF1A9B13F08070102078FB7E400020490B4000204F8F800021A020368617483AD81DDB13F06010107030369636883AD81F0913F080F01020F04026C6583AD81D8D93F0211889A00020F8E8800020F03016F83AD81DDB13F060101020203696C6C83ACFCA7D13F160D0F0F0F0F0F0F0F01020D84C5A000020582AC00020ACFD800020799E400040719889A0004051985EE00080401020483E0000601010584BA000405198196000810010210BC00022583FE00020503036E636883AD80D7E53E060102170405647061726B83AD81EEBF3F0601010704046E696E6783AD81E4B53F06010104040374657283AD80EF9D3F06010108FBA400022585D00006010229030472696E6783AD81F0913F0601022F0302746883AD80D7E53E060102158198AC01080B01020BBC00021202056F6C6C656E83AD81EEBF3F02260302726B83ACFCA7D13F160C0F0F0F0F0F0F0F01020C050365727383AD81F4CB3F021F01047965617283ACF9F4CD3F0601010787F29400080901020989B000080901020905026C7983AD80FDAB3F080901020905017383AD81F0CD3F022183FE000601010A0103EE808083ACC2D7ED3F0601040285A380000601040285A380000601040285A380000601040285A380000601040285A380000601040294A2C4000601040283A3C40006010402829BCC0006010402C3FC000601040282C890000601040282B3840006010402848FAB7F0601040201060104028E877F06010402010601040292DF7F06010402010601040284D8000601040284D77F06010402010601040284D800060104028784000601040282AB7F06010402010601040282AC00060104028BE140060104024006010402AA920006010402878400060104028784000601040289B0000601040284D80006010402889A000601040283C2000601040289B0000601040282AC000601040282AC000601040283C2000601040283C20006010402F8000601040281B4000601040283E0000601040283FE0006010402BC000601040281960006010402BC000601040283FE0006010402A1000601040204013183ACF9F4CD3F0601040386E3980006010403958C0006010403DEF600060104039EDA00060104038A8A000601040305013083ACF1A9B13F0601040385BF90000601040385BF90000601040385BF90000601040305013183AD80FDAB3F0601040305013583AD81D8D93F060104038BDC000601040305013683AD81E0F33F0601040305013783AD81EEFB3F0601040305013883AD80EF9D3F0601040305013983ACC2D7ED3F0601040385A380000601040385A380000601040385A380000601040385A380000601040385A380000601040304013283ACF4CCF53F060104038C94A00006010403DDE00006010403B1D8000601040305013083AD80E1953E060104038E880006010403B8A001060104038E8800060104038E88000601040305013183AD80B6FD3F060104038E88000601040305013283AD80B6FD3E060104038E88000601040304013383ACF7ACBD3F060104038A82840006010403BFFE000601040304013483AD80E5ED3F06010403FFC0000601040304013583AD81DB853F0601040304013683AD80F1C93F0601040304013783AD80DCBD3F0601040304013883AD80D7E53E06010403F7C401060104038E88000601040392E0000601040304013983AD80FDAA7F06010403F7C140060104030402743183AD80EF9D3F06010404E9BC0006010404889A00060104048E88000601040485D0000601040405013283AD80E1953F060104048E88000601040510110E0F0C320F1F0F10160D590F11101B101B0F160D210F12825A31250D140D0D0D35232914141C140D0D0D22142A');
delete from story_search_docsize;
insert into story_search_docsize ("id", "sz", "origin") values (115030226623, X'0C05000002', 2);
insert into story_search_docsize ("id", "sz", "origin") values (115041285823, X'0C05000002', 2);
insert into story_search_docsize ("id", "sz", "origin") values (115052345023, X'0C05000002', 2);
insert into story_search_docsize ("id", "sz", "origin") values (115063404223, X'0C05000002', 2);
insert into story_search_docsize ("id", "sz", "origin") values (115074463423, X'0C05000002', 2);
insert into story_search_docsize ("id", "sz", "origin") values (115085522623, X'0C05000002', 2);
insert into story_search_docsize ("id", "sz", "origin") values (115128031423, X'0B080B0002', 6);
insert into story_search_docsize ("id", "sz", "origin") values (115134905023, X'0907000002', 1);
insert into story_search_docsize ("id", "sz", "origin") values (115139551423, X'0C080C0002', 5);
insert into story_search_docsize ("id", "sz", "origin") values (115140665023, X'0903000002', 1);
insert into story_search_docsize ("id", "sz", "origin") values (115146041023, X'0F08000002', 1);
insert into story_search_docsize ("id", "sz", "origin") values (115151071423, X'68050D0402', 25);
insert into story_search_docsize ("id", "sz", "origin") values (115159711422, X'0007000002', 2);
insert into story_search_docsize ("id", "sz", "origin") values (115159711423, X'0005000002', 2);
insert into story_search_docsize ("id", "sz", "origin") values (115159941822, X'0007000002', 2);
insert into story_search_docsize ("id", "sz", "origin") values (115159941823, X'0005000002', 2);
insert into story_search_docsize ("id", "sz", "origin") values (115160249022, X'0D07220002', 4);
insert into story_search_docsize ("id", "sz", "origin") values (115160249023, X'1409000002', 1);
insert into story_search_docsize ("id", "sz", "origin") values (115160325823, X'0F09000002', 1);
insert into story_search_docsize ("id", "sz", "origin") values (115160402622, X'0006000002', 2);
insert into story_search_docsize ("id", "sz", "origin") values (115160402623, X'0E07000703', 10);
insert into story_search_docsize ("id", "sz", "origin") values (115160479423, X'0B08000002', 1);
insert into story_search_docsize ("id", "sz", "origin") values (115160594623, X'0F09000002', 1);
insert into story_search_docsize ("id", "sz", "origin") values (115160633022, X'0008000002', 2);
insert into story_search_docsize ("id", "sz", "origin") values (115160633023, X'1308000C04', 16);
insert into story_search_docsize ("id", "sz", "origin") values (115160671423, X'0D09000002', 1);
insert into story_search_docsize ("id", "sz", "origin") values (115160864127, X'1E03280002', 20);
insert into story_search_docsize ("id", "sz", "origin") values (115160864191, X'0F020F0002', 3);
insert into story_search_docsize ("id", "sz", "origin") values (115161554623, X'0005000002', 17);
insert into story_search_docsize ("id", "sz", "origin") values (115161669823, X'0B06000002', 12);
insert into story_search_docsize ("id", "sz", "origin") values (115161785023, X'0005000002', 17);
insert into story_search_docsize ("id", "sz", "origin") values (115161938623, X'0D08000002', 12);
insert into story_search_docsize ("id", "sz", "origin") values (115162015423, X'0004000002', 17);
insert into story_search_docsize ("id", "sz", "origin") values (115162149823, X'240B000002', 11);
insert into story_search_docsize ("id", "sz", "origin") values (115162207423, X'0000000002', 18);
insert into story_search_docsize ("id", "sz", "origin") values (115162361023, X'2109000103', 13);
insert into story_search_docsize ("id", "sz", "origin") values (115162399423, X'1C0B000002', 12);
insert into story_search_docsize ("id", "sz", "origin") values (115162437823, X'0B08000002', 23);
insert into story_search_docsize ("id", "sz", "origin") values (115162495423, X'1F09000103', 14);
insert into story_search_docsize ("id", "sz", "origin") values (115162553023, X'0B04000002', 13);
insert into story_search_docsize ("id", "sz", "origin") values (115162568383, X'1F09000002', 12);
insert into story_search_docsize ("id", "sz", "origin") values (115162591423, X'0E080E0002', 22);
insert into story_search_docsize ("id", "sz", "origin") values (115162652863, X'2B0A000002', 11);
insert into story_search_docsize ("id", "sz", "origin") values (115162718143, X'2B08000002', 12);
insert into story_search_docsize ("id", "sz", "origin") values (115162725823, X'2507000103', 15);
insert into story_search_docsize ("id", "sz", "origin") values (115162745023, X'170A530002', 21);
insert into story_search_docsize ("id", "sz", "origin") values (115162752703, X'2907000002', 12);
insert into story_search_docsize ("id", "sz", "origin") values (115162817983, X'3D09000103', 11);
insert into story_search_docsize ("id", "sz", "origin") values (115162822207, X'1C031C0002', 20);
delete from story_search_idx;
insert into story_search_idx ("segid", "term", "pgno") values (17, X'', 2);
insert into story_search_idx ("segid", "term", "pgno") values (17, X'30666172', 4);
insert into story_search_idx ("segid", "term", "pgno") values (17, X'30706572', 6);
insert into story_search_idx ("segid", "term", "pgno") values (17, X'30776174', 8);
delete from sqlite_sequence;
insert into sqlite_sequence ("name", "seq") values ('sources', 22);
insert into sqlite_sequence ("name", "seq") values ('folders', 17);
insert into sqlite_sequence ("name", "seq") values ('towns', 1);
insert into sqlite_sequence ("name", "seq") values ('requests', 3);
insert into sqlite_sequence ("name", "seq") values ('sketches', 29);
insert into sqlite_sequence ("name", "seq") values ('events', 20);
insert into sqlite_sequence ("name", "seq") values ('undo_actions', 12);
insert into sqlite_sequence ("name", "seq") values ('exports', 1);
insert into sqlite_sequence ("name", "seq") values ('watchlists', 3);
insert into sqlite_sequence ("name", "seq") values ('notes', 1);
insert into sqlite_sequence ("name", "seq") values ('erasures', 2);
CREATE INDEX sources_by_due on sources (next_read_at) where not paused and not stopped and removed_at is null;
CREATE INDEX sources_by_folder on sources (folder_id);
CREATE INDEX ledger_by_site on ledger (site_id);
CREATE INDEX ledger_unusual on ledger (site_id) where (identity = 'person' or outcome in ('refused', 'failed', 'error', 'redirect'));
CREATE INDEX robots_by_site on robots (site, identity, crawl_delay_ms);
CREATE INDEX hosts_by_site on hosts (site);
CREATE INDEX stories_by_url on stories (url_key);
CREATE INDEX stories_by_guid on stories (guid_key) where guid_key is not null;
CREATE INDEX stories_by_host on stories (host_id, id);
CREATE INDEX stories_dated_ahead on stories (id) where coalesce(published_at, seen_at) >= (id / 64 + 1) * 1000;
CREATE INDEX listings_by_story on listings (story_id);
CREATE INDEX listings_by_state on listings (source_id, story_state) where story_state <> 'archive';
CREATE INDEX queue_by_state on queue (state) where state <> 'archive';
CREATE INDEX queue_by_arrival on queue (arrival);
CREATE INDEX queue_by_group on queue (group_id) where group_id is not null;
CREATE INDEX verdicts_by_until on verdicts (until) where until is not null;
CREATE INDEX page_queue_by_story on page_queue (story_id);
CREATE INDEX page_texts_by_age on page_texts (read_at);
CREATE INDEX documents_by_story on documents (story_id);
CREATE INDEX events_by_town on events (town_id, hosts);
CREATE INDEX events_by_head on events (merged_into) where merged_into is not null;
CREATE INDEX event_listings_by_source on event_listings (source_id, last_end);
CREATE INDEX event_listings_by_page on event_listings (page_key) where page_key is not null;
CREATE INDEX event_listings_by_title on event_listings (title_key);
CREATE INDEX event_views_by_end on event_views (town_id, last_end, state, snoozed_until, missing, series, first_start, words);
CREATE INDEX event_views_unmatched on event_views (town_id) where matched <> identity;
CREATE INDEX event_suggestions_by_other on event_suggestions (other_id);
CREATE INDEX exported_dates_by_event on exported_dates (event_id);
CREATE INDEX request_steps_by_request on request_steps (request_id);
CREATE INDEX request_steps_by_story on request_steps (story_id) where story_id is not null;
CREATE INDEX sketches_by_time on sketches (at);
CREATE INDEX watch_hits_by_story on watch_hits (story_id);
CREATE INDEX watch_alerts_unsent on watch_alerts (user_id) where not sent;
CREATE INDEX notes_by_story on notes (story_id);
CREATE INDEX taggings_by_tag on taggings (tag_id);
CREATE INDEX versions_by_story on versions (story_id, replaced_at);
CREATE INDEX sign_in_attempts_by_time on sign_in_attempts (at);
CREATE INDEX assignments_by_user on assignments (user_id);
CREATE INDEX queue_kept on queue (story_id, group_id) where state = 'kept';
CREATE INDEX verdicts_with_a_note on verdicts (story_id) where note is not null;
CREATE INDEX addresses_by_site on addresses (site_id);
CREATE INDEX event_revisions_by_event on event_revisions (event_id);
CREATE INDEX story_revisions_by_story on story_revisions (story_id);
CREATE INDEX story_revisions_by_url on story_revisions (url_key);
CREATE INDEX tombstones_of_takedowns on tombstones (key) where reason = 'takedown';
CREATE INDEX history_of_user_agents on history (subject, id) where kind = 'userAgent';
CREATE INDEX undo_changes_by_story on undo_changes (story_id) where story_id is not null;
CREATE INDEX changed_days_by_version on changed_days (version);
CREATE TRIGGER listings_follow_the_queue after update of state on queue when new.state <> old.state
begin update listings set story_state = new.state where story_id = new.story_id; end;
CREATE TRIGGER history_of_limits after insert on limits
begin insert into history (after_entry, kind, subject, detail, text)
   values ((select coalesce(max(id), 0) from ledger), 'limit', new.key, new.value, null); end;
CREATE TRIGGER history_of_name after insert on settings when new.key = 'bot.name'
begin insert into history (after_entry, kind, subject, detail, text)
   values ((select coalesce(max(id), 0) from ledger), 'name', '', new.value ->> '$', null); end;
CREATE TRIGGER history_of_exclusions after insert on exclusions
begin insert into history (after_entry, kind, subject, detail, text)
   values ((select coalesce(max(id), 0) from ledger), 'excluded', new.domain || new.section, json_array(new.domain, new.section), null); end;
CREATE TRIGGER history_of_lifts after delete on exclusions
begin insert into history (after_entry, kind, subject, detail, text)
   values ((select coalesce(max(id), 0) from ledger), 'excluded', old.domain || old.section, null, null); end;
CREATE TRIGGER history_of_new_pauses after insert on host_pauses
begin insert into history (after_entry, kind, subject, detail, text)
   values ((select coalesce(max(id), 0) from ledger), 'pause', new.host, json_array(new.since, new.until), null); end;
CREATE TRIGGER history_of_pauses after update on host_pauses
begin insert into history (after_entry, kind, subject, detail, text)
   values ((select coalesce(max(id), 0) from ledger), 'pause', new.host, json_array(new.since, new.until), null); end;
CREATE TRIGGER history_of_robots before insert on robots
when new.text is not null and not exists (
  select 1 from robots where origin = new.origin and identity = new.identity and text = new.text
    and crawl_delay_ms is new.crawl_delay_ms)
begin insert into history (after_entry, kind, subject, detail, text)
   values ((select coalesce(max(id), 0) from ledger), 'robots', new.identity || ' ' || new.origin, json_array(new.site, new.crawl_delay_ms), new.text); end;
CREATE TRIGGER history_of_stops after update of stopped, removed_at, url on sources
when new.stopped <> old.stopped or new.removed_at is not old.removed_at or new.url <> old.url
begin insert into history (after_entry, kind, subject, detail, text)
   values ((select coalesce(max(id), 0) from ledger), 'stopped', new.id, new.stopped, null); end;
CREATE TRIGGER history_of_the_clock after update of started_at, ended_at on sites
when new.started_at < old.started_at or new.ended_at < new.started_at
begin insert into history (after_entry, kind, subject, detail, text)
   values ((select coalesce(max(id), 0) from ledger), 'clock', new.id, null, null); end;
CREATE TRIGGER traffic_of_departures after insert on ledger
begin
  insert into traffic values (
    new.site_id, new.at / 3600000, (new.outcome <> 'refused' and new.rule <> 'network'), new.outcome = 'refused', new.bytes,
    case when new.identity = 'bot' and new.outcome <> 'refused' then (
      select case when at <= new.at then max(0, new.at - at - duration_ms) end from ledger
      where site_id = new.site_id and id < new.id and identity = 'bot' and outcome <> 'refused'
      order by id desc limit 1) end)
  on conflict do update set
    requests = requests + excluded.requests, refusals = refusals + excluded.refusals, bytes = bytes + excluded.bytes,
    shortest_gap = coalesce(min(shortest_gap, excluded.shortest_gap), shortest_gap, excluded.shortest_gap);
end;
CREATE TRIGGER traffic_of_returns after update on ledger when new.bytes > 0 or not (new.outcome <> 'refused' and new.rule <> 'network')
begin
  update traffic set bytes = bytes + new.bytes - old.bytes, requests = requests + (new.outcome <> 'refused' and new.rule <> 'network') - (old.outcome <> 'refused' and old.rule <> 'network'),
    refusals = refusals + (new.outcome = 'refused') - (old.outcome = 'refused')
  where site_id = new.site_id and hour = new.at / 3600000;
end;
CREATE TRIGGER still_counted_follows_hidden after delete on hidden
begin delete from still_counted where story_id = old.story_id; end;
CREATE TRIGGER addresses_follow_the_ledger after insert on ledger
begin update addresses set last_entry_id = new.id where id = new.address_id; end;
CREATE TRIGGER history_of_size_limits after update of max_bytes on agenda_sources
when new.max_bytes is not old.max_bytes
begin
  insert into history (after_entry, kind, subject, detail)
  values ((select coalesce(max(id), 0) from ledger), 'size', new.source_id, new.max_bytes);
end;
CREATE TRIGGER event_revisions_of_listings after update of uid, title_key, place_key, url, start on event_listings
when (new.uid, new.title_key, new.place_key, new.url) is not (old.uid, old.title_key, old.place_key, old.url)
  or (new.start <> old.start and not old.series)
begin
  insert into event_revisions (event_id, uid, title_key, location, url, series, start)
  values (old.event_id, old.uid, old.title_key, old.listing ->> '$.details.location', old.url, old.series, old.start);
end;
CREATE TRIGGER story_revisions_of_stories after update of source_id, url_key, guid, title, summary on stories
when new.url_key <> old.url_key or new.source_id <> old.source_id or (new.title <> old.title or coalesce(new.summary, inflated(new.deflated_summary)) <> coalesce(old.summary, inflated(old.deflated_summary)))
  or (new.guid is not old.guid and (select count(*) from story_revisions where story_id = old.id) < 50)
begin
  insert into story_revisions (story_id, source_id, url_key, published_at, url, guid, title, summary)
  values (old.id, old.source_id, old.url_key, old.published_at, old.url, old.guid, old.title,
    iif((new.title <> old.title or coalesce(new.summary, inflated(new.deflated_summary)) <> coalesce(old.summary, inflated(old.deflated_summary))), coalesce(old.summary, inflated(old.deflated_summary)), null));
end;
CREATE TRIGGER documents_clear_ignored_lines after update of story_id on documents when new.story_id is null
begin update documents set ignored_lines = null where source_id = new.source_id; end;
pragma user_version = 14;
commit;
