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
-- migration 15: 04e5656b238ca038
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
, failed_read_count integer not null default 0, document_rules text, selectors text) strict;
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
, rules text, ignored_lines text, selector text) strict;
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
, dismissed_location_keys text not null default '[]', aliases text not null default '[]', postcodes text not null default '[]') strict;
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
, indexed_key integer, may_inherit integer not null default 1) strict;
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
, repeat_key integer) strict;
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
, omitted_dates text not null default '[]') strict;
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
CREATE TABLE erasures (id integer primary key autoincrement, what text not null, rewrite_interrupted_at integer) strict;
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
CREATE TABLE programme_layouts (
  source_id integer primary key references sources on delete cascade,
  guessed_selector text,
  retained_ids text
) strict;
CREATE TABLE categories (
  id integer primary key autoincrement,
  slug text not null unique,
  -- Null for a built-in category with its default name, which is translated.
  name text,
  position integer not null,
  is_removed integer not null default 0,
  merged_into integer references categories,
  -- The free text by which formats up to 14 stored this category in decisions and source settings.
  legacy_text text unique,
  -- Only a source used this name. It is listed for the events approved with it, and is never suggested.
  is_legacy integer not null default 0
) strict;
CREATE TABLE category_mappings (label_key integer primary key, category_id integer references categories) strict;
CREATE TABLE category_examples (
  event_id integer primary key references events on delete cascade,
  category text not null,
  title text not null,
  at integer not null
) strict;
CREATE TABLE event_rules (
  id integer primary key autoincrement,
  source_id integer references sources on delete cascade,
  venue text,
  category_id integer references categories,
  words text,
  searches_description integer not null,
  action text not null,
  -- The category or the town that the action sets.
  target_id integer,
  user_id integer not null references users,
  at integer not null,
  is_removed integer not null default 0
) strict;
CREATE TABLE event_rule_checks (
  event_id integer primary key references events on delete cascade,
  version integer not null default 0,
  rules_key integer not null default 0,
  is_exempt integer not null default 0
) strict;
CREATE TABLE submission_form (is_enabled integer not null) strict;
CREATE TABLE submissions (
  id integer primary key autoincrement,
  event_id integer unique references event_listings on delete cascade,
  calendar_url text,
  town_id integer references towns on delete set null,
  organiser text not null,
  received_at integer not null,
  contact_key text not null unique
) strict;
CREATE TABLE site_design (name text not null, color text not null) strict;
CREATE TABLE site_logo (extension text not null, digest text not null, bytes blob not null) strict;
CREATE TABLE site_image_sources (source_id integer primary key references sources on delete cascade) strict;
CREATE TABLE upload_targets (
  id integer primary key autoincrement,
  host text not null,
  port integer not null,
  username text not null,
  directory text not null,
  host_key_type text not null,
  fingerprint text not null,
  auth_method text not null,
  is_active integer not null,
  -- The site version of the last completed attempt. Null before the first attempt, and during any.
  site_version text,
  next_attempt_at integer not null default 0,
  failure_count integer not null default 0,
  failed_at integer,
  problem text,
  succeeded_at integer,
  file_count integer not null default 0,
  remaining_count integer not null default 0
) strict;
CREATE TABLE event_picks (event_id integer primary key references events on delete cascade) strict;
CREATE TABLE topic_clustering (
  requested_count integer not null,
  completed_count integer not null,
  revision integer not null,
  last_topic_id integer not null
) strict;
CREATE TABLE topic_terms (
  story_id integer primary key references queue on delete cascade,
  host_id integer not null,
  terms text not null
) strict;
CREATE TABLE topic_members (
  story_id integer primary key references queue on delete cascade,
  topic_id integer not null,
  host_id integer not null,
  is_edited integer not null,
  revision integer not null
) strict;
CREATE TABLE topic_follows (
  topic_id integer not null,
  user_id integer not null references users,
  revision integer not null,
  primary key (topic_id, user_id)
) strict, without rowid;
CREATE TABLE own_sources (source_id integer primary key references sources on delete cascade) strict;
CREATE TABLE mail_server (
  id integer primary key check (id = 1),
  host text not null,
  port integer not null,
  security text not null,
  username text not null,
  sender text not null
) strict;
CREATE TABLE channels (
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
CREATE TABLE subscriptions (
  trigger_name text not null,
  subject_id integer not null,
  channel_id integer not null,
  is_digest integer not null default 0,
  created_at integer not null default 0,
  primary key (trigger_name, subject_id, channel_id)
) strict, without rowid;
CREATE TABLE outbox (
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
CREATE TABLE watch_matches (
  id integer primary key,
  watchlist_id integer not null references watchlists on delete cascade,
  story_id integer not null references stories on delete cascade,
  at integer not null,
  is_late integer not null
) strict;
CREATE TABLE topic_alert_cursor (revision integer not null) strict;
CREATE TABLE search_words (reversed text primary key) strict, without rowid;
CREATE TABLE search_word_backlog (id integer primary key autoincrement, story_ids text) strict;
CREATE VIRTUAL TABLE story_search using fts5 (
  summary, title, page, notes, marks,
  content = '', contentless_delete = 1, tokenize = 'unicode61 remove_diacritics 2'
);
CREATE VIRTUAL TABLE event_search using fts5 (
  text, title, marks,
  content = '', contentless_delete = 1, tokenize = 'unicode61 remove_diacritics 2'
);
insert into accounts ("user_id", "email", "password", "language", "revoked") values (1, 'chief@newsroom.example', '{"N":32768,"r":8,"p":3,"salt":"cabwN4vzrmBrwDKw2TE24pgrDveTGDI0W6YHkSNRj1w","key":"b0SlBJfXzfj4t0x2brX9yHrbHm1BrVLxUyeSr6UN8hI="}', NULL, 0);
insert into accounts ("user_id", "email", "password", "language", "revoked") values (2, 'editor@newsroom.example', NULL, NULL, 0);
insert into activity ("source_id", "listed", "last_new_at", "quiet_at", "quiet_seen", "gap_from", "gap_to", "gap_seen", "days") values (1, 6, 1799428495000, 1807204495000, 0, NULL, NULL, 0, '[[20823,1],[20826,5]]');
insert into activity ("source_id", "listed", "last_new_at", "quiet_at", "quiet_seen", "gap_from", "gap_to", "gap_seen", "days") values (2, 4, 1799427475000, 1807203475000, 0, NULL, NULL, 0, '[[20821,1],[20826,3]]');
insert into activity ("source_id", "listed", "last_new_at", "quiet_at", "quiet_seen", "gap_from", "gap_to", "gap_seen", "days") values (3, 3, 1799426935000, 1807202935000, 0, NULL, NULL, 0, '[[20822,1],[20826,2]]');
insert into activity ("source_id", "listed", "last_new_at", "quiet_at", "quiet_seen", "gap_from", "gap_to", "gap_seen", "days") values (4, 2, 1799424595000, 1807200595000, 0, NULL, NULL, 0, '[[20826,2]]');
insert into activity ("source_id", "listed", "last_new_at", "quiet_at", "quiet_seen", "gap_from", "gap_to", "gap_seen", "days") values (5, 1, 1799421955000, 1807197955000, 0, NULL, NULL, 0, '[[20826,1]]');
insert into activity ("source_id", "listed", "last_new_at", "quiet_at", "quiet_seen", "gap_from", "gap_to", "gap_seen", "days") values (6, 1, 1799394955000, 1807170955000, 0, NULL, NULL, 0, '[[20826,1]]');
insert into activity ("source_id", "listed", "last_new_at", "quiet_at", "quiet_seen", "gap_from", "gap_to", "gap_seen", "days") values (7, 1, 1799389555000, 1807165555000, 0, NULL, NULL, 0, '[[20826,1]]');
insert into activity ("source_id", "listed", "last_new_at", "quiet_at", "quiet_seen", "gap_from", "gap_to", "gap_seen", "days") values (8, 4, 1799427355000, 1807203355000, 0, NULL, NULL, 0, '[[20826,4]]');
insert into activity ("source_id", "listed", "last_new_at", "quiet_at", "quiet_seen", "gap_from", "gap_to", "gap_seen", "days") values (9, 1, 1799428566000, 1807204566000, 0, NULL, NULL, 0, '[[20826,2]]');
insert into activity ("source_id", "listed", "last_new_at", "quiet_at", "quiet_seen", "gap_from", "gap_to", "gap_seen", "days") values (10, 4, 1799424955000, 1807200955000, 0, NULL, NULL, 0, '[[20820,1],[20822,1],[20824,1],[20826,1]]');
insert into activity ("source_id", "listed", "last_new_at", "quiet_at", "quiet_seen", "gap_from", "gap_to", "gap_seen", "days") values (11, 1, 1799397968000, 1807173968000, 0, NULL, NULL, 0, '[[20826,1]]');
insert into activity ("source_id", "listed", "last_new_at", "quiet_at", "quiet_seen", "gap_from", "gap_to", "gap_seen", "days") values (12, 0, 1799397968292, 1807173968292, 0, NULL, NULL, 0, '[[20826,9]]');
insert into activity ("source_id", "listed", "last_new_at", "quiet_at", "quiet_seen", "gap_from", "gap_to", "gap_seen", "days") values (13, 0, 1799397968292, 1807173968292, 0, NULL, NULL, 0, '[[20826,9]]');
insert into activity ("source_id", "listed", "last_new_at", "quiet_at", "quiet_seen", "gap_from", "gap_to", "gap_seen", "days") values (14, 0, 1799397968292, 1807173968292, 0, NULL, NULL, 0, '[[20826,5]]');
insert into activity ("source_id", "listed", "last_new_at", "quiet_at", "quiet_seen", "gap_from", "gap_to", "gap_seen", "days") values (15, 0, 1799397968292, 1807173968292, 0, NULL, NULL, 0, '[[20826,4]]');
insert into activity ("source_id", "listed", "last_new_at", "quiet_at", "quiet_seen", "gap_from", "gap_to", "gap_seen", "days") values (16, 2, 1799424355000, 1807200355000, 0, NULL, NULL, 0, '[[20826,2]]');
insert into activity ("source_id", "listed", "last_new_at", "quiet_at", "quiet_seen", "gap_from", "gap_to", "gap_seen", "days") values (17, 1, 1799423455000, 1807199455000, 0, NULL, NULL, 0, '[[20826,1]]');
insert into activity ("source_id", "listed", "last_new_at", "quiet_at", "quiet_seen", "gap_from", "gap_to", "gap_seen", "days") values (18, 1, 1799427055000, 1807203055000, 0, NULL, NULL, 0, '[[20826,1]]');
insert into activity ("source_id", "listed", "last_new_at", "quiet_at", "quiet_seen", "gap_from", "gap_to", "gap_seen", "days") values (19, 2, 1799421955000, 1807197955000, 0, NULL, NULL, 0, '[[20826,2]]');
insert into activity ("source_id", "listed", "last_new_at", "quiet_at", "quiet_seen", "gap_from", "gap_to", "gap_seen", "days") values (20, 3, 1799424655000, 1807200655000, 0, NULL, NULL, 0, '[[20826,3]]');
insert into activity ("source_id", "listed", "last_new_at", "quiet_at", "quiet_seen", "gap_from", "gap_to", "gap_seen", "days") values (21, 3, 1799426155000, 1807202155000, 0, NULL, NULL, 0, '[[20826,3]]');
insert into activity ("source_id", "listed", "last_new_at", "quiet_at", "quiet_seen", "gap_from", "gap_to", "gap_seen", "days") values (22, 3, 1799427655000, 1807203655000, 0, NULL, NULL, 0, '[[20826,3]]');
insert into activity ("source_id", "listed", "last_new_at", "quiet_at", "quiet_seen", "gap_from", "gap_to", "gap_seen", "days") values (23, 1, 1799394355000, 1807170355000, 0, NULL, NULL, 0, '[[20826,1]]');
insert into activity ("source_id", "listed", "last_new_at", "quiet_at", "quiet_seen", "gap_from", "gap_to", "gap_seen", "days") values (24, 6, 1798220755000, 1798566355000, 0, NULL, NULL, 0, '[[20802,1],[20804,1],[20806,1],[20808,1],[20810,1],[20812,1]]');
insert into activity ("source_id", "listed", "last_new_at", "quiet_at", "quiet_seen", "gap_from", "gap_to", "gap_seen", "days") values (25, 3, 1799415955000, 1807191955000, 0, 1799397967277, 1799428555217, 0, '[[20826,6]]');
insert into activity ("source_id", "listed", "last_new_at", "quiet_at", "quiet_seen", "gap_from", "gap_to", "gap_seen", "days") values (26, 2, 1799383555000, 1807159555000, 0, NULL, NULL, 0, '[[20826,2]]');
insert into activity ("source_id", "listed", "last_new_at", "quiet_at", "quiet_seen", "gap_from", "gap_to", "gap_seen", "days") values (27, 2, 1799383555000, 1807159555000, 0, NULL, NULL, 0, '[[20826,2]]');
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (1, 'http://towpath-times.localhost:37109/sitemap.xml', 1, 1799428556232, 8, NULL, 98, 433);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (2, 'http://council-papers.localhost:37109/finance-committee', 2, 1799428556232, 9, NULL, 100, 450);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (3, 'http://press-office.localhost:37109/press', 3, 1799428556232, 10, NULL, 99, 970);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (4, 'http://ashwater-council.localhost:37109/calendar.ics', 4, 1799428561247, 12, NULL, 101, 1862);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (5, 'http://ashwater-libraries.localhost:37109/calendar.ics', 5, 1799428561247, 13, NULL, 102, 2178);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (6, 'http://corn-exchange.localhost:37109/whats-on', 6, 1799428566262, 14, NULL, 103, 858);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (7, 'http://folk-club.localhost:37109/sessions', 7, 1799428566262, 15, NULL, 104, 1085);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (8, 'http://estuary-courier.localhost:37109/feed', 8, 1799428555217, 1, NULL, 73, 2188);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (9, 'http://county-hall.localhost:37109/feed', 9, 1799428555217, 2, NULL, 74, 1143);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (10, 'http://talbote.localhost:37109/feed', 10, 1799428555217, 3, NULL, 75, 1039);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (11, 'http://echo-des-quais.localhost:37109/feed', 11, 1799428555217, 4, NULL, 76, 715);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (12, 'http://diario-del-cerro.localhost:37109/feed', 12, 1799428555217, 5, NULL, 93, 485);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (13, 'http://harbour-police.localhost:37109/feed', 13, 1799428555217, 6, NULL, 77, 340);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (14, 'http://valley-radio.localhost:37109/feed', 14, 1799428555217, 7, NULL, 78, 357);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (15, 'http://towpath-times.localhost:37109/robots.txt', 1, NULL, NULL, NULL, 90, 66);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (16, 'http://council-papers.localhost:37109/robots.txt', 2, NULL, NULL, NULL, 92, NULL);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (17, 'http://press-office.localhost:37109/robots.txt', 3, NULL, NULL, NULL, 91, NULL);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (18, 'http://ashwater-council.localhost:37109/robots.txt', 4, NULL, NULL, NULL, 94, NULL);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (19, 'http://ashwater-libraries.localhost:37109/robots.txt', 5, NULL, NULL, NULL, 95, NULL);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (20, 'http://corn-exchange.localhost:37109/robots.txt', 6, NULL, NULL, NULL, 96, NULL);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (21, 'http://folk-club.localhost:37109/robots.txt', 7, NULL, NULL, NULL, 97, NULL);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (22, 'http://coast-wire.localhost:37109/feed', 15, 1799428555217, 16, NULL, 79, 547);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (23, 'http://evening-star.localhost:37109/feed', 16, 1799428555217, 17, NULL, 80, 357);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (24, 'http://quayside-online.localhost:37109/feed', 17, 1799428555217, 18, NULL, 81, 387);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (25, 'http://portwell-gazette.localhost:37109/feed', 18, 1799428555217, 19, NULL, 82, 600);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (26, 'http://county-post.localhost:37109/feed', 19, 1799428555217, 20, NULL, 83, 860);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (27, 'http://channel-news.localhost:37109/feed', 20, 1799428555217, 21, NULL, 84, 760);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (28, 'http://upland-times.localhost:37109/feed', 21, 1799428555217, 22, NULL, 85, 774);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (29, 'http://island-news.localhost:37109/feed', 22, 1799428555217, 23, NULL, 86, 350);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (30, 'http://planning-notices.localhost:37109/feed', 23, 1799428555217, 24, NULL, 87, 1225);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (31, 'http://traffic-ticker.localhost:37109/feed', 24, 1799428555217, 25, NULL, 88, 482);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (32, 'http://courrier-du-port.localhost:37109/feed', 25, 1799397955217, 26, NULL, 25, 322);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (33, 'http://parish-notes.localhost:37109/feed', 26, 1799428555217, 27, NULL, 89, 336);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (34, 'http://council-papers.localhost:37109/gazette.pdf', 2, 1799428567277, 11, NULL, 105, 707);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (35, 'http://harbour-police.localhost:37109/story/0', 13, NULL, NULL, NULL, 43, 275);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (36, 'http://estuary-courier.localhost:37109/story/3', 8, NULL, NULL, NULL, 44, 274);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (37, 'http://county-hall.localhost:37109/story/2', 9, NULL, NULL, NULL, 45, 276);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (38, 'http://talbote.localhost:37109/story/2', 10, NULL, NULL, NULL, 46, 216);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (39, 'http://courrier-du-port.localhost:37109/story/1', 25, NULL, NULL, NULL, 49, NULL);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (40, 'http://parish-notes.localhost:37109/story/1', 26, NULL, NULL, NULL, 50, NULL);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (41, 'http://press-office.localhost:37109/press/203', 3, NULL, NULL, NULL, 41, 650);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (42, 'http://towpath-times.localhost:37109/local/swing-bridge-stuck-open-for-five-hours', 1, NULL, NULL, NULL, 42, 793);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (43, 'http://harbour-police.localhost:37109/robots.txt', 13, NULL, NULL, NULL, 35, NULL);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (44, 'http://estuary-courier.localhost:37109/robots.txt', 8, NULL, NULL, NULL, 36, NULL);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (45, 'http://county-hall.localhost:37109/robots.txt', 9, NULL, NULL, NULL, 107, NULL);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (46, 'http://talbote.localhost:37109/robots.txt', 10, NULL, NULL, NULL, 38, NULL);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (47, 'http://courrier-du-port.localhost:37109/robots.txt', 25, NULL, NULL, NULL, 39, 60);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (48, 'http://parish-notes.localhost:37109/robots.txt', 26, NULL, NULL, NULL, 106, 60);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (49, 'http://corn-exchange.localhost:37109/whats-on/orchestra', 6, NULL, NULL, NULL, 53, 544);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (50, 'http://folk-club.localhost:37109/sessions/shanties', 7, NULL, NULL, NULL, 54, 261);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (51, 'http://courrier-du-port.localhost:37109/story/0', 25, NULL, NULL, NULL, 51, 103);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (52, 'http://parish-notes.localhost:37109/story/0', 26, NULL, NULL, NULL, 52, 125);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (53, 'http://press-office.localhost:37109/press/202', 3, NULL, NULL, NULL, 55, 659);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (54, 'http://corn-exchange.localhost:37109/whats-on/jazz', 6, NULL, NULL, NULL, 60, 431);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (55, 'http://folk-club.localhost:37109/sessions/fiddles', 7, NULL, NULL, NULL, 61, 274);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (56, 'http://county-hall.localhost:37109/story/3', 9, NULL, NULL, NULL, 56, 228);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (57, 'http://press-office.localhost:37109/press/201', 3, NULL, NULL, NULL, 59, 660);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (58, 'http://corn-exchange.localhost:37109/whats-on/tempest', 6, NULL, NULL, NULL, 64, 421);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (59, 'http://folk-club.localhost:37109/sessions/singaround', 7, NULL, NULL, NULL, 65, 229);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (60, 'http://corn-exchange.localhost:37109/whats-on/ceilidh', 6, NULL, NULL, NULL, 68, 403);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (61, 'http://folk-club.localhost:37109/sessions/ballads', 7, NULL, NULL, NULL, 69, 247);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (62, 'http://corn-exchange.localhost:37109/whats-on/film', 6, NULL, NULL, NULL, 71, NULL);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (63, 'http://corn-exchange.localhost:37109/whats-on/film/', 6, NULL, NULL, NULL, 72, NULL);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (64, 'http://county-hall.localhost:37109/story/0', 9, NULL, NULL, NULL, 111, 426);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (65, 'http://echo-des-quais.localhost:37109/story/0', 11, NULL, NULL, NULL, 112, 427);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (66, 'http://towpath-times.localhost:37109/local/lock-keepers-cottage-to-become-a-hostel', 1, NULL, NULL, NULL, 109, 1159);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (67, 'http://press-office.localhost:37109/press/204', 3, NULL, NULL, NULL, 110, 673);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (68, 'http://echo-des-quais.localhost:37109/robots.txt', 11, NULL, NULL, NULL, 108, NULL);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (69, 'http://towpath-times.localhost:37109/business/who-bought-the-brickworks', 1, NULL, NULL, NULL, 113, 737);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (70, 'http://county-hall.localhost:37109/story/1', 9, NULL, NULL, NULL, 114, 266);
insert into addresses ("id", "url", "site_id", "read_at", "read_for", "checked_at", "last_entry_id", "answer_bytes") values (71, 'http://towpath-times.localhost:37109/courts/angler-fined-for-netting-the-weir-pool', 1, NULL, NULL, NULL, 115, NULL);
insert into agenda_sources ("source_id", "town_id", "public_page", "default_venue", "default_category", "local_times", "skipped", "max_bytes") values (12, 1, 'http://ashwater-council.localhost:37109/events', NULL, NULL, 0, '[{"uid":"eQJpm-Qsio5G-7tF","title":null,"problem":{"code":"eventPrivate"}}]', NULL);
insert into agenda_sources ("source_id", "town_id", "public_page", "default_venue", "default_category", "local_times", "skipped", "max_bytes") values (13, 1, 'http://ashwater-libraries.localhost:37109/events', NULL, '#20', 0, '[{"uid":"7y0SfeN7lCuq0GFF","title":"Poetry evening","problem":{"code":"eventBadRule"}}]', NULL);
insert into agenda_sources ("source_id", "town_id", "public_page", "default_venue", "default_category", "local_times", "skipped", "max_bytes") values (14, 1, NULL, NULL, '#2', 0, '[]', NULL);
insert into agenda_sources ("source_id", "town_id", "public_page", "default_venue", "default_category", "local_times", "skipped", "max_bytes") values (15, 1, NULL, NULL, '#1', 0, '[]', NULL);
insert into assignments ("story_id", "user_id", "by_id", "at") values (115160547582, 1, 1, 1799430362364);
insert into categories ("id", "slug", "name", "position", "is_removed", "merged_into", "legacy_text", "is_legacy") values (1, 'music', NULL, 1, 0, NULL, NULL, 0);
insert into categories ("id", "slug", "name", "position", "is_removed", "merged_into", "legacy_text", "is_legacy") values (2, 'stage', NULL, 2, 0, NULL, NULL, 0);
insert into categories ("id", "slug", "name", "position", "is_removed", "merged_into", "legacy_text", "is_legacy") values (3, 'film', NULL, 3, 0, NULL, NULL, 0);
insert into categories ("id", "slug", "name", "position", "is_removed", "merged_into", "legacy_text", "is_legacy") values (4, 'exhibitions', NULL, 4, 0, NULL, NULL, 0);
insert into categories ("id", "slug", "name", "position", "is_removed", "merged_into", "legacy_text", "is_legacy") values (5, 'books', NULL, 5, 0, NULL, NULL, 0);
insert into categories ("id", "slug", "name", "position", "is_removed", "merged_into", "legacy_text", "is_legacy") values (6, 'family', NULL, 6, 0, NULL, NULL, 0);
insert into categories ("id", "slug", "name", "position", "is_removed", "merged_into", "legacy_text", "is_legacy") values (7, 'learning', NULL, 7, 0, NULL, NULL, 0);
insert into categories ("id", "slug", "name", "position", "is_removed", "merged_into", "legacy_text", "is_legacy") values (8, 'crafts', NULL, 8, 0, NULL, NULL, 0);
insert into categories ("id", "slug", "name", "position", "is_removed", "merged_into", "legacy_text", "is_legacy") values (9, 'games', NULL, 9, 0, NULL, NULL, 0);
insert into categories ("id", "slug", "name", "position", "is_removed", "merged_into", "legacy_text", "is_legacy") values (10, 'sports', NULL, 10, 0, NULL, NULL, 0);
insert into categories ("id", "slug", "name", "position", "is_removed", "merged_into", "legacy_text", "is_legacy") values (11, 'outdoors', NULL, 11, 0, NULL, NULL, 0);
insert into categories ("id", "slug", "name", "position", "is_removed", "merged_into", "legacy_text", "is_legacy") values (12, 'health', NULL, 12, 0, NULL, NULL, 0);
insert into categories ("id", "slug", "name", "position", "is_removed", "merged_into", "legacy_text", "is_legacy") values (13, 'food', NULL, 13, 0, NULL, NULL, 0);
insert into categories ("id", "slug", "name", "position", "is_removed", "merged_into", "legacy_text", "is_legacy") values (14, 'markets', NULL, 14, 0, NULL, NULL, 0);
insert into categories ("id", "slug", "name", "position", "is_removed", "merged_into", "legacy_text", "is_legacy") values (15, 'festivals', NULL, 15, 0, NULL, NULL, 0);
insert into categories ("id", "slug", "name", "position", "is_removed", "merged_into", "legacy_text", "is_legacy") values (16, 'nightlife', NULL, 16, 0, NULL, NULL, 0);
insert into categories ("id", "slug", "name", "position", "is_removed", "merged_into", "legacy_text", "is_legacy") values (17, 'community', NULL, 17, 0, NULL, NULL, 0);
insert into categories ("id", "slug", "name", "position", "is_removed", "merged_into", "legacy_text", "is_legacy") values (18, 'civic', NULL, 18, 0, NULL, NULL, 0);
insert into categories ("id", "slug", "name", "position", "is_removed", "merged_into", "legacy_text", "is_legacy") values (19, 'faith', NULL, 19, 0, NULL, NULL, 0);
insert into categories ("id", "slug", "name", "position", "is_removed", "merged_into", "legacy_text", "is_legacy") values (20, 'libraries', 'Libraries', 20, 0, NULL, NULL, 0);
insert into category_examples ("event_id", "category", "title", "at") values (14, '#7', 'Trace your house’s history', 1799430359605);
insert into category_mappings ("label_key", "category_id") values (7830688858251434, 18);
insert into changed_days ("day", "version") values (20802, 1);
insert into changed_days ("day", "version") values (20804, 1);
insert into changed_days ("day", "version") values (20806, 1);
insert into changed_days ("day", "version") values (20808, 1);
insert into changed_days ("day", "version") values (20810, 1);
insert into changed_days ("day", "version") values (20812, 1);
insert into changed_days ("day", "version") values (20820, 8);
insert into changed_days ("day", "version") values (20821, 2);
insert into changed_days ("day", "version") values (20822, 7);
insert into changed_days ("day", "version") values (20823, 2);
insert into changed_days ("day", "version") values (20824, 35);
insert into changed_days ("day", "version") values (20826, 38);
insert into changes ("topic", "version") values ('alerts', 250);
insert into changes ("topic", "version") values ('categories', 240);
insert into changes ("topic", "version") values ('channels', 279);
insert into changes ("topic", "version") values ('erasures', 278);
insert into changes ("topic", "version") values ('eventRules', 242);
insert into changes ("topic", "version") values ('events', 276);
insert into changes ("topic", "version") values ('exclusions', 161);
insert into changes ("topic", "version") values ('notes', 261);
insert into changes ("topic", "version") values ('pages', 236);
insert into changes ("topic", "version") values ('people', 263);
insert into changes ("topic", "version") values ('policy', 268);
insert into changes ("topic", "version") values ('publications', 287);
insert into changes ("topic", "version") values ('requests', 277);
insert into changes ("topic", "version") values ('settings', 286);
insert into changes ("topic", "version") values ('sources', 282);
insert into changes ("topic", "version") values ('status', 237);
insert into changes ("topic", "version") values ('stories', 284);
insert into changes ("topic", "version") values ('topics', 270);
insert into changes ("topic", "version") values ('uploads', 285);
insert into changes ("topic", "version") values ('watchlists', 260);
insert into channels ("id", "kind", "name", "target", "secret_name", "user_id", "quiet_from", "quiet_until", "digest_time", "briefing_time", "briefing_weekdays_only", "last_briefing_date", "last_sent_at", "last_failure_at", "last_problem", "failure_count", "retry_at", "is_stopped", "lease", "removed_at") values (1, 'desktop', '', '', NULL, 1, NULL, NULL, NULL, '07:00', 0, '', NULL, NULL, NULL, 0, 0, 0, NULL, NULL);
insert into channels ("id", "kind", "name", "target", "secret_name", "user_id", "quiet_from", "quiet_until", "digest_time", "briefing_time", "briefing_weekdays_only", "last_briefing_date", "last_sent_at", "last_failure_at", "last_problem", "failure_count", "retry_at", "is_stopped", "lease", "removed_at") values (2, 'slack', 'News desk', 'alerts.localhost:37109', 'channel.4b9f243b-ab92-42cf-8c77-c84314e373ca', NULL, NULL, NULL, NULL, '07:00', 0, '', NULL, NULL, NULL, 0, 0, 0, NULL, NULL);
insert into channels ("id", "kind", "name", "target", "secret_name", "user_id", "quiet_from", "quiet_until", "digest_time", "briefing_time", "briefing_weekdays_only", "last_briefing_date", "last_sent_at", "last_failure_at", "last_problem", "failure_count", "retry_at", "is_stopped", "lease", "removed_at") values (3, 'ntfy', 'Duty editor’s phone', 'alerts.localhost:37109', 'channel.72ef4cae-96f8-4e6b-8cca-019946ce0768', NULL, '23:00', '06:30', NULL, '07:00', 0, '', 1799430360427, NULL, NULL, 0, 0, 0, NULL, NULL);
insert into channels ("id", "kind", "name", "target", "secret_name", "user_id", "quiet_from", "quiet_until", "digest_time", "briefing_time", "briefing_weekdays_only", "last_briefing_date", "last_sent_at", "last_failure_at", "last_problem", "failure_count", "retry_at", "is_stopped", "lease", "removed_at") values (4, 'desktop', '', '', NULL, 2, NULL, NULL, NULL, '07:00', 0, '', NULL, NULL, NULL, 0, 0, 0, NULL, NULL);
insert into comebacks ("story_id", "at", "kept_by", "kept_at") values (115161238783, 1799428555217, 1, 1799428555217);
insert into counts ("scope", "state", "n") values (-15, 'inbox', 11);
insert into counts ("scope", "state", "n") values (-12, 'inbox', 1);
insert into counts ("scope", "state", "n") values (-9, 'inbox', 2);
insert into counts ("scope", "state", "n") values (-3, 'inbox', 5);
insert into counts ("scope", "state", "n") values (-2, 'inbox', 3);
insert into counts ("scope", "state", "n") values (-1, 'inbox', 14);
insert into counts ("scope", "state", "n") values (0, 'inbox', 37);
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
insert into counts ("scope", "state", "n") values (16, 'inbox', 1);
insert into counts ("scope", "state", "n") values (17, 'inbox', 1);
insert into counts ("scope", "state", "n") values (18, 'inbox', 1);
insert into counts ("scope", "state", "n") values (19, 'inbox', 2);
insert into counts ("scope", "state", "n") values (20, 'inbox', 3);
insert into counts ("scope", "state", "n") values (21, 'inbox', 3);
insert into counts ("scope", "state", "n") values (22, 'inbox', 3);
insert into counts ("scope", "state", "n") values (23, 'inbox', 1);
insert into counts ("scope", "state", "n") values (25, 'inbox', 5);
insert into counts ("scope", "state", "n") values (26, 'inbox', 0);
insert into counts ("scope", "state", "n") values (27, 'inbox', 1);
insert into disclosure_export ("id", "facts", "at") values (1, '[{"lanes":{"feed":{"maxBytes":10485760,"timeoutMs":20000,"minIntervalMs":600000,"defaultIntervalMs":600000,"maxBackoffMs":86400000,"pagesPerRun":14,"pauseMs":2000,"robotsMaxAgeMs":600000,"redirects":5},"sitemap":{"maxBytes":52428800,"timeoutMs":30000,"minIntervalMs":600000,"defaultIntervalMs":1800000,"maxBackoffMs":86400000,"pagesPerRun":50,"pauseMs":1000,"robotsMaxAgeMs":600000,"redirects":5},"agenda":{"maxBytes":1048576,"timeoutMs":8000,"minIntervalMs":21600000,"defaultIntervalMs":21600000,"maxBackoffMs":604800000,"pagesPerRun":30,"pauseMs":5000,"robotsMaxAgeMs":0,"redirects":0},"document":{"maxBytes":26214400,"timeoutMs":30000,"minIntervalMs":3600000,"defaultIntervalMs":21600000,"maxBackoffMs":86400000,"pagesPerRun":0,"pauseMs":1000,"robotsMaxAgeMs":600000,"redirects":5},"person":{"maxBytes":10485760,"timeoutMs":20000,"minIntervalMs":0,"defaultIntervalMs":0,"maxBackoffMs":0,"pagesPerRun":1,"pauseMs":0,"robotsMaxAgeMs":600000,"redirects":5}},"article":{"maxBytes":10485760,"timeoutMs":20000},"robots":{"maxBytes":524288,"timeoutMs":10000,"redirects":5,"maxCrawlDelayMs":10000},"hostPause":{"defaultMs":3600000,"maxMs":86400000},"maxHintedIntervalMs":3600000,"maxAgendaBytes":20971520,"maxApiPages":10,"checkNowIntervalMs":60000,"readerMemoryMs":600000,"personFailureMs":86400000,"ledgerRetentionMs":7776000000,"requestDeadlineMs":259200000,"retention":{"storiesMs":0,"pageTextMs":0}},["Demo newsroom","Copytaster","","desk@newsroom.example"],[],""]', 1799430362387);
insert into document_versions ("story_id", "version") values (115161469951, '{"since":null,"passages":[],"omitted":0,"gap":null}');
insert into document_versions ("story_id", "version") values (115161470015, '{"since":null,"passages":[],"omitted":0,"gap":null}');
insert into document_versions ("story_id", "version") values (115163428287, '{"since":1799397967277,"passages":[{"context":"Finance committee: agenda","before":"Thursday at 18:30, in the council chamber.","after":"Thursday at 16:00, in the council chamber."},{"context":"Minutes of the last meeting","before":"Market hall roof: request for a further 0.4 million","after":"Market hall roof: request for a further 1.9 million\nSale of the allotments at Mill Lane (in closed session)"}],"omitted":0,"gap":null}');
insert into documents ("source_id", "story_id", "digest", "read_at", "rules", "ignored_lines", "selector") values (9, 115161469951, 'c28a0b4d8141774165670df30970ce77b86d102266074fba8752dac3acefae94', 1799428566262, '{"watchedKinds":[],"ignoredPrefixes":[]}', '[{"kind":"counter","text":"Page views: 869"},{"kind":"navigation","text":"Town hall"}]', NULL);
insert into documents ("source_id", "story_id", "digest", "read_at", "rules", "ignored_lines", "selector") values (11, 115161470015, '573dae9afe69b8ca2b5e8a0a508edfbf6463d33107cfbe6e96ae376136288523', 1799428567277, '{"watchedKinds":[],"ignoredPrefixes":[]}', '[]', NULL);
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
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (15, 1799676000000, '', 1799683200000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (16, 1800280800000, '', 1800288000000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (17, 1800885600000, '', 1800892800000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (18, 1801490400000, '', 1801497600000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (20, 1799960400000, '', NULL, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (21, 1800471600000, '', NULL, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (22, 1801080000000, '', NULL, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (23, 1801504800000, '', NULL, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (24, 1799784000000, '', NULL, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (25, 1800388800000, '', NULL, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (26, 1800993600000, '', NULL, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (27, 1801598400000, '', NULL, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (28, 1799748000000, '', 1799755200000, 0, NULL);
insert into event_dates ("event_id", "start", "key", "end", "all_day", "own") values (29, 1800212400000, '', NULL, 0, NULL);
insert into event_listings ("event_id", "source_id", "uid", "title_key", "place_key", "series", "start", "last_end", "fingerprint", "missing_since", "page_key", "page_done", "url", "schedule", "listing") values (1, 12, 'reassigned', 'farmersmarket', 'marketsquare', 1, 1799654400000, 1831122000000, 4002855800376542, NULL, NULL, 0, NULL, '{"entries":[{"start":{"wall":1799654400000,"allDay":false,"zone":"floating"},"end":{"wall":1799672400000,"allDay":false,"zone":"floating"},"status":"scheduled","details":{"title":"Farmers’ market","description":"Thirty stalls of growers, bakers and cheesemakers from the valley.","location":"Market Square","price":null,"category":"Markets","url":null,"doors":null,"practical":null},"rules":["FREQ=WEEKLY"],"added":[],"excluded":[]}],"overrides":[]}', '{"details":{"title":"Farmers’ market","description":"Thirty stalls of growers, bakers and cheesemakers from the valley.","location":"Market Square","price":null,"category":"Markets","url":null,"doors":null,"practical":null},"series":true,"dates":[{"key":"2027-01-11","start":1799654400000,"end":1799672400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-01-18","start":1800259200000,"end":1800277200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-01-25","start":1800864000000,"end":1800882000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-02-01","start":1801468800000,"end":1801486800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-02-08","start":1802073600000,"end":1802091600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-02-15","start":1802678400000,"end":1802696400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-02-22","start":1803283200000,"end":1803301200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-03-01","start":1803888000000,"end":1803906000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-03-08","start":1804492800000,"end":1804510800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-03-15","start":1805097600000,"end":1805115600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-03-22","start":1805702400000,"end":1805720400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-03-29","start":1806303600000,"end":1806321600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-04-05","start":1806908400000,"end":1806926400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-04-12","start":1807513200000,"end":1807531200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-04-19","start":1808118000000,"end":1808136000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-04-26","start":1808722800000,"end":1808740800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-05-03","start":1809327600000,"end":1809345600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-05-10","start":1809932400000,"end":1809950400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-05-17","start":1810537200000,"end":1810555200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-05-24","start":1811142000000,"end":1811160000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-05-31","start":1811746800000,"end":1811764800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-06-07","start":1812351600000,"end":1812369600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-06-14","start":1812956400000,"end":1812974400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-06-21","start":1813561200000,"end":1813579200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-06-28","start":1814166000000,"end":1814184000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-07-05","start":1814770800000,"end":1814788800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-07-12","start":1815375600000,"end":1815393600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-07-19","start":1815980400000,"end":1815998400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-07-26","start":1816585200000,"end":1816603200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-08-02","start":1817190000000,"end":1817208000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-08-09","start":1817794800000,"end":1817812800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-08-16","start":1818399600000,"end":1818417600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-08-23","start":1819004400000,"end":1819022400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-08-30","start":1819609200000,"end":1819627200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-09-06","start":1820214000000,"end":1820232000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-09-13","start":1820818800000,"end":1820836800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-09-20","start":1821423600000,"end":1821441600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-09-27","start":1822028400000,"end":1822046400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-10-04","start":1822633200000,"end":1822651200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-10-11","start":1823238000000,"end":1823256000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-10-18","start":1823842800000,"end":1823860800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-10-25","start":1824447600000,"end":1824465600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-11-01","start":1825056000000,"end":1825074000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-11-08","start":1825660800000,"end":1825678800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-11-15","start":1826265600000,"end":1826283600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-11-22","start":1826870400000,"end":1826888400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-11-29","start":1827475200000,"end":1827493200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-12-06","start":1828080000000,"end":1828098000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-12-13","start":1828684800000,"end":1828702800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-12-20","start":1829289600000,"end":1829307600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-12-27","start":1829894400000,"end":1829912400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2028-01-03","start":1830499200000,"end":1830517200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2028-01-10","start":1831104000000,"end":1831122000000,"allDay":false,"status":"scheduled","floating":true}],"cutAt":1831276800000,"oddOffset":false}');
insert into event_listings ("event_id", "source_id", "uid", "title_key", "place_key", "series", "start", "last_end", "fingerprint", "missing_since", "page_key", "page_done", "url", "schedule", "listing") values (2, 12, 'a4ayc_80_OGda4BO', 'publicmeetingnewriverbridge', 'cornexchange2marketstreet', 0, 1799609400000, 1799614800000, 3331313802502582, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"Public meeting: the new river bridge","description":"Engineers present the three designs and take questions.","location":"Corn Exchange, 2 Market Street","price":null,"category":"Civic","url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799609400000,"end":1799614800000,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false}');
insert into event_listings ("event_id", "source_id", "uid", "title_key", "place_key", "series", "start", "last_end", "fingerprint", "missing_since", "page_key", "page_done", "url", "schedule", "listing") values (3, 12, '1HNeOiZeFu7gP1lx', 'ashwatersymphonyorchestrabrahmsfarrenc', 'cornexchange', 0, 1799868600000, 1799876700000, 7243304763655616, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"Ashwater Symphony Orchestra: Brahms & Farrenc","description":null,"location":"Corn Exchange","price":null,"category":"Music","url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799868600000,"end":1799876700000,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false}');
insert into event_listings ("event_id", "source_id", "uid", "title_key", "place_key", "series", "start", "last_end", "fingerprint", "missing_since", "page_key", "page_done", "url", "schedule", "listing") values (4, 12, 'TgdAhWK-24tgzgXB', 'millsmillers300yearsonash', 'townmuseum14weirlane', 0, 1797638400000, 1804118400000, 398776455309655, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"Mills and millers: 300 years on the Ash","description":"Tools, ledgers and photographs from the town’s seven mills.","location":"Town Museum, 14 Weir Lane","price":"Free","category":"Exhibitions","url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1797638400000,"end":1804118400000,"allDay":true,"status":"scheduled"}],"cutAt":null,"oddOffset":false}');
insert into event_listings ("event_id", "source_id", "uid", "title_key", "place_key", "series", "start", "last_end", "fingerprint", "missing_since", "page_key", "page_done", "url", "schedule", "listing") values (5, 12, 'SyJ3d9TdH8Ycb4hP', 'rivercleanup', '', 0, 1800316800000, 1800403200000, 8707185789812580, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"River clean-up","description":"Gloves and bags are provided. To join, ring […] or write to […].","location":null,"price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1800316800000,"end":1800403200000,"allDay":true,"status":"scheduled"}],"cutAt":null,"oddOffset":false}');
insert into event_listings ("event_id", "source_id", "uid", "title_key", "place_key", "series", "start", "last_end", "fingerprint", "missing_since", "page_key", "page_done", "url", "schedule", "listing") values (6, 12, '7y0SfeN7lCuq0GFF', 'cancelledlanternwalk', 'weirpark', 0, 1800120600000, 1800126000000, 1058105810247983, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"CANCELLED: Lantern walk","description":null,"location":"Weir Park","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1800120600000,"end":1800126000000,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false}');
insert into event_listings ("event_id", "source_id", "uid", "title_key", "place_key", "series", "start", "last_end", "fingerprint", "missing_since", "page_key", "page_done", "url", "schedule", "listing") values (7, 12, '5_bAEXdujbfNMwtU', 'latejazz', 'oldgranary', 0, 1799960400000, 1799967600000, 8612860188329428, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"Late jazz","description":null,"location":"The Old Granary","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799960400000,"end":1799967600000,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false}');
insert into event_listings ("event_id", "source_id", "uid", "title_key", "place_key", "series", "start", "last_end", "fingerprint", "missing_since", "page_key", "page_done", "url", "schedule", "listing") values (8, 12, 'LGJCMs3SIXcSlN-7', 'twinningweekend', 'marketsquare', 0, 1800835200000, 1801008000000, 3989109358405449, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"Twinning weekend","description":"Music, food and a boules match with our guests from Brittany.","location":"Market Square","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1800835200000,"end":1801008000000,"allDay":true,"status":"scheduled"}],"cutAt":null,"oddOffset":false}');
insert into event_listings ("event_id", "source_id", "uid", "title_key", "place_key", "series", "start", "last_end", "fingerprint", "missing_since", "page_key", "page_done", "url", "schedule", "listing") values (9, 12, 'GVgeJ9587QD_HOUL', 'opendayatfirestation', 'firestationmillroad', 0, 1800266400000, 1800288000000, 5607067596204161, 1799428566262, NULL, 0, NULL, NULL, '{"details":{"title":"Open day at the fire station","description":null,"location":"Fire Station, Mill Road","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1800266400000,"end":1800288000000,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false}');
insert into event_listings ("event_id", "source_id", "uid", "title_key", "place_key", "series", "start", "last_end", "fingerprint", "missing_since", "page_key", "page_done", "url", "schedule", "listing") values (10, 13, 'X-zrZv_IbzjZUnhs', 'storytime', 'centrallibrary', 1, 1799490600000, 1804935600000, 4077883067848534, NULL, NULL, 0, NULL, '{"entries":[{"start":{"wall":1799490600000,"allDay":false,"zone":"floating"},"end":{"wall":1799492400000,"allDay":false,"zone":"floating"},"status":"scheduled","details":{"title":"Story time","description":"Picture books and rhymes for the under-fives.","location":"Central Library","price":null,"category":null,"url":null,"doors":null,"practical":null},"rules":["FREQ=WEEKLY;COUNT=10"],"added":[],"excluded":[{"wall":1800095400000,"allDay":false,"zone":"floating"}]}],"overrides":[]}', '{"details":{"title":"Story time","description":"Picture books and rhymes for the under-fives.","location":"Central Library","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":true,"dates":[{"key":"2027-01-09","start":1799490600000,"end":1799492400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-01-16","start":1800095400000,"end":1800097200000,"allDay":false,"status":"cancelled","floating":true},{"key":"2027-01-23","start":1800700200000,"end":1800702000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-01-30","start":1801305000000,"end":1801306800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-02-06","start":1801909800000,"end":1801911600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-02-13","start":1802514600000,"end":1802516400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-02-20","start":1803119400000,"end":1803121200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-02-27","start":1803724200000,"end":1803726000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-03-06","start":1804329000000,"end":1804330800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-03-13","start":1804933800000,"end":1804935600000,"allDay":false,"status":"scheduled","floating":true}],"cutAt":1831113000000,"oddOffset":false}');
insert into event_listings ("event_id", "source_id", "uid", "title_key", "place_key", "series", "start", "last_end", "fingerprint", "missing_since", "page_key", "page_done", "url", "schedule", "listing") values (11, 13, 'a4ayc_80_OGda4BO', 'homeworkclub', 'ashwaterlibrarynorthsidebranch', 0, 1799596800000, 1799602200000, 2736726624838042, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"Homework club","description":null,"location":"Ashwater Library, Northside branch","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799596800000,"end":1799602200000,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false}');
insert into event_listings ("event_id", "source_id", "uid", "title_key", "place_key", "series", "start", "last_end", "fingerprint", "missing_since", "page_key", "page_done", "url", "schedule", "listing") values (12, 13, '1HNeOiZeFu7gP1lx', 'homeworkclub', 'ashwaterlibraryweirendbranch', 0, 1799596800000, 1799602200000, 6108757204170129, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"Homework club","description":null,"location":"Ashwater Library, Weir End branch","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799596800000,"end":1799602200000,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false}');
insert into event_listings ("event_id", "source_id", "uid", "title_key", "place_key", "series", "start", "last_end", "fingerprint", "missing_since", "page_key", "page_done", "url", "schedule", "listing") values (13, 13, 'TgdAhWK-24tgzgXB', 'repaircafe', 'centrallibrary', 0, 1800194400000, 1800205200000, 4767301719127184, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"Repair café","description":"Bring a toaster, a torn coat or a wobbly chair.","location":"Central Library","price":"Donations welcome","category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1800194400000,"end":1800205200000,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false}');
insert into event_listings ("event_id", "source_id", "uid", "title_key", "place_key", "series", "start", "last_end", "fingerprint", "missing_since", "page_key", "page_done", "url", "schedule", "listing") values (14, 13, 'SyJ3d9TdH8Ycb4hP', 'traceyourhouseshistory', 'centrallibrary', 0, 1800556200000, 1800561600000, 6287142039518638, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"Trace your house’s history","description":"The county archivist shows how to read deeds, rate books and old maps.","location":"Central Library","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1800556200000,"end":1800561600000,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false}');
insert into event_listings ("event_id", "source_id", "uid", "title_key", "place_key", "series", "start", "last_end", "fingerprint", "missing_since", "page_key", "page_done", "url", "schedule", "listing") values (15, 13, '5_bAEXdujbfNMwtU', 'knitnatter', 'meetingroomatcentrallibrary', 0, 1799676000000, 1799683200000, 5978008020471391, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"Knit and natter","description":"Bring your knitting or crochet. Wool and needles are there for beginners.","location":"Meeting Room at Central Library","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799676000000,"end":1799683200000,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false}');
insert into event_listings ("event_id", "source_id", "uid", "title_key", "place_key", "series", "start", "last_end", "fingerprint", "missing_since", "page_key", "page_done", "url", "schedule", "listing") values (16, 13, 'eQJpm-Qsio5G-7tF', 'knitnatter', 'meetingroomatcentrallibrary', 0, 1800280800000, 1800288000000, 5341145983114292, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"Knit and natter","description":"Bring your knitting or crochet. Wool and needles are there for beginners.","location":"Meeting Room at Central Library","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1800280800000,"end":1800288000000,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false}');
insert into event_listings ("event_id", "source_id", "uid", "title_key", "place_key", "series", "start", "last_end", "fingerprint", "missing_since", "page_key", "page_done", "url", "schedule", "listing") values (17, 13, 'LGJCMs3SIXcSlN-7', 'knitnatter', 'meetingroomatcentrallibrary', 0, 1800885600000, 1800892800000, 5720756916963475, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"Knit and natter","description":"Bring your knitting or crochet. Wool and needles are there for beginners.","location":"Meeting Room at Central Library","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1800885600000,"end":1800892800000,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false}');
insert into event_listings ("event_id", "source_id", "uid", "title_key", "place_key", "series", "start", "last_end", "fingerprint", "missing_since", "page_key", "page_done", "url", "schedule", "listing") values (18, 13, 'GVgeJ9587QD_HOUL', 'knitnatter', 'meetingroomatcentrallibrary', 0, 1801490400000, 1801497600000, 5368574546752831, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"Knit and natter","description":"Bring your knitting or crochet. Wool and needles are there for beginners.","location":"Meeting Room at Central Library","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1801490400000,"end":1801497600000,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false}');
insert into event_listings ("event_id", "source_id", "uid", "title_key", "place_key", "series", "start", "last_end", "fingerprint", "missing_since", "page_key", "page_done", "url", "schedule", "listing") values (19, 14, NULL, 'ashwatersymphonyorchestrabrahmsfarrenc', 'cornexchange2marketstreet', 0, 1799868600000, 1799868600001, 629124298968383, NULL, 2295117861912489, 1, 'http://corn-exchange.localhost:37109/whats-on/orchestra', NULL, '{"details":{"title":"Ashwater Symphony Orchestra – Brahms and Farrenc","description":null,"location":"Corn Exchange, 2 Market Street","price":null,"category":null,"url":"http://corn-exchange.localhost:37109/whats-on/orchestra","doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799868600000,"end":null,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false,"page":{"url":"http://corn-exchange.localhost:37109/whats-on/orchestra","details":{"description":"Louise Farrenc’s third symphony, and the Brahms violin concerto.","location":"Corn Exchange, 2 Market Street","price":"18 GBP","practical":"Accessibility: step-free, with a hearing loop"},"times":[{"start":1799868600000,"end":null,"allDay":false,"floating":true}]}}');
insert into event_listings ("event_id", "source_id", "uid", "title_key", "place_key", "series", "start", "last_end", "fingerprint", "missing_since", "page_key", "page_done", "url", "schedule", "listing") values (20, 14, NULL, 'latejazzweirquartet', 'oldgranary', 0, 1799960400000, 1799960400001, 5662818350107958, NULL, 4414215018849926, 1, 'http://corn-exchange.localhost:37109/whats-on/jazz', NULL, '{"details":{"title":"Late jazz: the Weir Quartet","description":null,"location":"The Old Granary","price":null,"category":null,"url":"http://corn-exchange.localhost:37109/whats-on/jazz","doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799960400000,"end":null,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false,"page":{"url":"http://corn-exchange.localhost:37109/whats-on/jazz","details":{"description":"Standards and new tunes, in the cellar bar.","location":"The Old Granary","price":"9 GBP","practical":"Accessibility: step-free, with a hearing loop"},"times":[{"start":1799960400000,"end":null,"allDay":false,"floating":true}]}}');
insert into event_listings ("event_id", "source_id", "uid", "title_key", "place_key", "series", "start", "last_end", "fingerprint", "missing_since", "page_key", "page_done", "url", "schedule", "listing") values (21, 14, NULL, 'tempest', 'cornexchange2marketstreet', 0, 1800471600000, 1800471600001, 2227963075121844, NULL, 1587421450308549, 1, 'http://corn-exchange.localhost:37109/whats-on/tempest', NULL, '{"details":{"title":"The Tempest","description":null,"location":"Corn Exchange, 2 Market Street","price":null,"category":null,"url":"http://corn-exchange.localhost:37109/whats-on/tempest","doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1800471600000,"end":null,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false,"page":{"url":"http://corn-exchange.localhost:37109/whats-on/tempest","details":{"description":"The youth theatre moves Prospero’s island to a flooded mill.","location":"Corn Exchange, 2 Market Street","price":"14 GBP","practical":"Accessibility: step-free, with a hearing loop"},"times":[{"start":1800471600000,"end":null,"allDay":false,"floating":true}]}}');
insert into event_listings ("event_id", "source_id", "uid", "title_key", "place_key", "series", "start", "last_end", "fingerprint", "missing_since", "page_key", "page_done", "url", "schedule", "listing") values (22, 14, NULL, 'ceilidh', 'cornexchange2marketstreet', 0, 1801080000000, 1801080000001, 779675371135781, NULL, 2492771818772279, 1, 'http://corn-exchange.localhost:37109/whats-on/ceilidh', NULL, '{"details":{"title":"Ceilidh","description":null,"location":"Corn Exchange, 2 Market Street","price":null,"category":null,"url":"http://corn-exchange.localhost:37109/whats-on/ceilidh","doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1801080000000,"end":null,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false,"page":{"url":"http://corn-exchange.localhost:37109/whats-on/ceilidh","details":{"description":"Every dance is walked through first. No partner needed.","location":"Corn Exchange, 2 Market Street","price":"7.50 GBP","practical":"Accessibility: step-free, with a hearing loop"},"times":[{"start":1801080000000,"end":null,"allDay":false,"floating":true}]}}');
insert into event_listings ("event_id", "source_id", "uid", "title_key", "place_key", "series", "start", "last_end", "fingerprint", "missing_since", "page_key", "page_done", "url", "schedule", "listing") values (23, 14, NULL, 'silentfilmwithlivepiano', 'cornexchange2marketstreet', 0, 1801504800000, 1801504800001, 4084424007138268, NULL, 1389613633527800, 1, 'http://corn-exchange.localhost:37109/whats-on/film', NULL, '{"details":{"title":"Silent film with live piano","description":null,"location":"Corn Exchange, 2 Market Street","price":null,"category":null,"url":"http://corn-exchange.localhost:37109/whats-on/film","doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1801504800000,"end":null,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false}');
insert into event_listings ("event_id", "source_id", "uid", "title_key", "place_key", "series", "start", "last_end", "fingerprint", "missing_since", "page_key", "page_done", "url", "schedule", "listing") values (24, 15, NULL, 'anightofseashanties', 'boatmanweirlane', 0, 1799784000000, 1799784000001, 5089190015312940, NULL, 2820382233163148, 1, 'http://folk-club.localhost:37109/sessions/shanties', NULL, '{"details":{"title":"A night of sea shanties","description":null,"location":"The Boatman, Weir Lane","price":"£8","category":null,"url":"http://folk-club.localhost:37109/sessions/shanties","doors":"19:30","practical":null},"series":false,"dates":[{"key":"","start":1799784000000,"end":null,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false,"layout":{"hasWeekdayConflict":false}}');
insert into event_listings ("event_id", "source_id", "uid", "title_key", "place_key", "series", "start", "last_end", "fingerprint", "missing_since", "page_key", "page_done", "url", "schedule", "listing") values (25, 15, NULL, 'twofiddlesaconcertina', 'boatmanweirlane', 0, 1800388800000, 1800388800001, 4445089970617879, NULL, 7291364503128750, 1, 'http://folk-club.localhost:37109/sessions/fiddles', NULL, '{"details":{"title":"Two fiddles and a concertina","description":null,"location":"The Boatman, Weir Lane","price":"£10","category":null,"url":"http://folk-club.localhost:37109/sessions/fiddles","doors":"19:30","practical":null},"series":false,"dates":[{"key":"","start":1800388800000,"end":null,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false,"layout":{"hasWeekdayConflict":false}}');
insert into event_listings ("event_id", "source_id", "uid", "title_key", "place_key", "series", "start", "last_end", "fingerprint", "missing_since", "page_key", "page_done", "url", "schedule", "listing") values (26, 15, NULL, 'opensingaround', 'boatmanweirlane', 0, 1800993600000, 1800993600001, 3057635393507109, NULL, 7330731829368939, 1, 'http://folk-club.localhost:37109/sessions/singaround', NULL, '{"details":{"title":"Open singaround","description":null,"location":"The Boatman, Weir Lane","price":"Free entry","category":null,"url":"http://folk-club.localhost:37109/sessions/singaround","doors":"19:30","practical":null},"series":false,"dates":[{"key":"","start":1800993600000,"end":null,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false,"layout":{"hasWeekdayConflict":false}}');
insert into event_listings ("event_id", "source_id", "uid", "title_key", "place_key", "series", "start", "last_end", "fingerprint", "missing_since", "page_key", "page_done", "url", "schedule", "listing") values (27, 15, NULL, 'balladsofriver', 'boatmanweirlane', 0, 1801598400000, 1801598400001, 5740436423222710, NULL, 4247242696940399, 1, 'http://folk-club.localhost:37109/sessions/ballads', NULL, '{"details":{"title":"Ballads of the river","description":null,"location":"The Boatman, Weir Lane","price":"£8","category":null,"url":"http://folk-club.localhost:37109/sessions/ballads","doors":"19:30","practical":null},"series":false,"dates":[{"key":"","start":1801598400000,"end":null,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false,"layout":{"hasWeekdayConflict":false}}');
insert into event_listings ("event_id", "source_id", "uid", "title_key", "place_key", "series", "start", "last_end", "fingerprint", "missing_since", "page_key", "page_done", "url", "schedule", "listing") values (28, NULL, NULL, 'seedseedlingswap', 'allotmentsorchardway', 0, 1799748000000, 1799755200000, 6558480213919657, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"Seed and seedling swap","description":null,"location":"Allotments, Orchard Way","price":"Free","category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"start":1799748000000,"end":1799755200000,"allDay":false,"status":"scheduled","key":""}],"cutAt":null,"oddOffset":false,"credit":"Ashwater Allotment Society","entered":{"userId":1,"at":1799428555217}}');
insert into event_listings ("event_id", "source_id", "uid", "title_key", "place_key", "series", "start", "last_end", "fingerprint", "missing_since", "page_key", "page_done", "url", "schedule", "listing") values (29, NULL, NULL, 'openrehearsalofbrassband', 'bandroommilllane', 0, 1800212400000, 1800212400001, 987847956515914, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"Open rehearsal of the brass band","description":null,"location":"Band room, Mill Lane","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"start":1800212400000,"end":null,"allDay":false,"status":"scheduled","key":""}],"cutAt":null,"oddOffset":false,"credit":"Ashwater Brass Band","submitted":true}');
insert into event_pages ("key", "url", "state", "moved_to", "problem", "facts") values (1389613633527800, 'http://corn-exchange.localhost:37109/whats-on/film', 'moved', 'http://corn-exchange.localhost:37109/whats-on/film/', '{"code":"moved","params":{"url":"http://corn-exchange.localhost:37109/whats-on/film/"}}', NULL);
insert into event_pages ("key", "url", "state", "moved_to", "problem", "facts") values (1587421450308549, 'http://corn-exchange.localhost:37109/whats-on/tempest', 'read', NULL, NULL, '{"events":[{"start":1800471600000,"end":null,"allDay":false,"status":"scheduled","floating":true,"details":{"title":"The Tempest","description":"The youth theatre moves Prospero’s island to a flooded mill.","location":"Corn Exchange, 2 Market Street","price":"14 GBP","category":null,"url":"http://corn-exchange.localhost:37109/whats-on/tempest","doors":null,"practical":null}}],"headings":["The Tempest","The Tempest"],"labelled":{"price":null,"doors":null,"practical":"Accessibility: step-free, with a hearing loop","begins":null}}');
insert into event_pages ("key", "url", "state", "moved_to", "problem", "facts") values (2295117861912489, 'http://corn-exchange.localhost:37109/whats-on/orchestra', 'read', NULL, NULL, '{"events":[{"start":1799868600000,"end":null,"allDay":false,"status":"scheduled","floating":true,"details":{"title":"Ashwater Symphony Orchestra – Brahms and Farrenc","description":"Louise Farrenc’s third symphony, and the Brahms violin concerto.","location":"Corn Exchange, 2 Market Street","price":"18 GBP","category":null,"url":"http://corn-exchange.localhost:37109/whats-on/orchestra","doors":null,"practical":null}}],"headings":["Ashwater Symphony Orchestra – Brahms and Farrenc","Ashwater Symphony Orchestra – Brahms and Farrenc"],"labelled":{"price":null,"doors":null,"practical":"Accessibility: step-free, with a hearing loop","begins":null}}');
insert into event_pages ("key", "url", "state", "moved_to", "problem", "facts") values (2492771818772279, 'http://corn-exchange.localhost:37109/whats-on/ceilidh', 'read', NULL, NULL, '{"events":[{"start":1801080000000,"end":null,"allDay":false,"status":"scheduled","floating":true,"details":{"title":"Ceilidh","description":"Every dance is walked through first. No partner needed.","location":"Corn Exchange, 2 Market Street","price":"7.50 GBP","category":null,"url":"http://corn-exchange.localhost:37109/whats-on/ceilidh","doors":null,"practical":null}}],"headings":["Ceilidh","Ceilidh"],"labelled":{"price":null,"doors":null,"practical":"Accessibility: step-free, with a hearing loop","begins":null}}');
insert into event_pages ("key", "url", "state", "moved_to", "problem", "facts") values (2820382233163148, 'http://folk-club.localhost:37109/sessions/shanties', 'read', NULL, NULL, '{"events":[],"headings":["A night of sea shanties","A night of sea shanties"],"labelled":{"price":null,"doors":null,"practical":null,"begins":null}}');
insert into event_pages ("key", "url", "state", "moved_to", "problem", "facts") values (4247242696940399, 'http://folk-club.localhost:37109/sessions/ballads', 'read', NULL, NULL, '{"events":[],"headings":["Ballads of the river","Ballads of the river"],"labelled":{"price":null,"doors":null,"practical":null,"begins":null}}');
insert into event_pages ("key", "url", "state", "moved_to", "problem", "facts") values (4414215018849926, 'http://corn-exchange.localhost:37109/whats-on/jazz', 'read', NULL, NULL, '{"events":[{"start":1799960400000,"end":null,"allDay":false,"status":"scheduled","floating":true,"details":{"title":"Late jazz: the Weir Quartet","description":"Standards and new tunes, in the cellar bar.","location":"The Old Granary","price":"9 GBP","category":null,"url":"http://corn-exchange.localhost:37109/whats-on/jazz","doors":null,"practical":null}}],"headings":["Late jazz: the Weir Quartet","Late jazz: the Weir Quartet"],"labelled":{"price":null,"doors":null,"practical":"Accessibility: step-free, with a hearing loop","begins":null}}');
insert into event_pages ("key", "url", "state", "moved_to", "problem", "facts") values (7291364503128750, 'http://folk-club.localhost:37109/sessions/fiddles', 'read', NULL, NULL, '{"events":[],"headings":["Two fiddles and a concertina","Two fiddles and a concertina"],"labelled":{"price":null,"doors":null,"practical":null,"begins":null}}');
insert into event_pages ("key", "url", "state", "moved_to", "problem", "facts") values (7330731829368939, 'http://folk-club.localhost:37109/sessions/singaround', 'read', NULL, NULL, '{"events":[],"headings":["Open singaround","Open singaround"],"labelled":{"price":null,"doors":null,"practical":null,"begins":null}}');
insert into event_picks ("event_id") values (1);
insert into event_revisions ("event_id", "uid", "title_key", "location", "url", "series", "start") values (2, 'a4ayc_80_OGda4BO', 'publicmeetingnewriverbridge', 'Town Hall, Council Chamber', NULL, 0, 1799604000000);
insert into event_revisions ("event_id", "uid", "title_key", "location", "url", "series", "start") values (1, 'X-zrZv_IbzjZUnhs', 'farmersmarket', 'Market Square', NULL, 1, 1799654400000);
insert into event_rule_checks ("event_id", "version", "rules_key", "is_exempt") values (2, 4, 6942081512903125, 0);
insert into event_rule_checks ("event_id", "version", "rules_key", "is_exempt") values (5, 1, 6942081512903125, 0);
insert into event_rule_checks ("event_id", "version", "rules_key", "is_exempt") values (6, 1, 6942081512903125, 0);
insert into event_rule_checks ("event_id", "version", "rules_key", "is_exempt") values (7, 1, 6942081512903125, 0);
insert into event_rule_checks ("event_id", "version", "rules_key", "is_exempt") values (10, 4, 6942081512903125, 0);
insert into event_rule_checks ("event_id", "version", "rules_key", "is_exempt") values (11, 1, 6942081512903125, 0);
insert into event_rule_checks ("event_id", "version", "rules_key", "is_exempt") values (12, 1, 6942081512903125, 0);
insert into event_rule_checks ("event_id", "version", "rules_key", "is_exempt") values (14, 2, 6942081512903125, 0);
insert into event_rule_checks ("event_id", "version", "rules_key", "is_exempt") values (15, 1, 6942081512903125, 0);
insert into event_rule_checks ("event_id", "version", "rules_key", "is_exempt") values (16, 1, 6942081512903125, 0);
insert into event_rule_checks ("event_id", "version", "rules_key", "is_exempt") values (17, 1, 6942081512903125, 0);
insert into event_rule_checks ("event_id", "version", "rules_key", "is_exempt") values (18, 1, 6942081512903125, 0);
insert into event_rule_checks ("event_id", "version", "rules_key", "is_exempt") values (20, 2, 6942081512903125, 0);
insert into event_rule_checks ("event_id", "version", "rules_key", "is_exempt") values (22, 3, 6942081512903125, 0);
insert into event_rule_checks ("event_id", "version", "rules_key", "is_exempt") values (23, 2, 6942081512903125, 0);
insert into event_rule_checks ("event_id", "version", "rules_key", "is_exempt") values (24, 1, 6942081512903125, 0);
insert into event_rule_checks ("event_id", "version", "rules_key", "is_exempt") values (25, 1, 6942081512903125, 0);
insert into event_rule_checks ("event_id", "version", "rules_key", "is_exempt") values (26, 1, 6942081512903125, 0);
insert into event_rule_checks ("event_id", "version", "rules_key", "is_exempt") values (27, 1, 6942081512903125, 0);
insert into event_rule_checks ("event_id", "version", "rules_key", "is_exempt") values (29, 1, 6942081512903125, 0);
insert into event_rules ("id", "source_id", "venue", "category_id", "words", "searches_description", "action", "target_id", "user_id", "at", "is_removed") values (1, NULL, NULL, NULL, 'members only, private hire', 1, 'decline', NULL, 1, 1799430359617, 0);
insert into event_suggestions ("event_id", "other_id") values (20, 7);
insert into event_suggestions ("event_id", "other_id") values (7, 20);
insert into event_views ("event_id", "town_id", "state", "snoozed_until", "missing", "series", "first_start", "last_end", "identity", "matched", "words", "summary", "repeat_key") values (1, 1, 'approved', 0, 0, 1, 1799654400000, 1831122000000, 5897259485018095, 5897259485018095, 'farmersmarketmarketsquaremarketsfairs', '{"version":3,"title":"Farmers’ market","location":"Market Square","price":null,"category":"Markets & fairs","url":null,"warnings":[],"fromLayout":false,"edited":false,"dateCount":53,"credits":[12]}', NULL);
insert into event_views ("event_id", "town_id", "state", "snoozed_until", "missing", "series", "first_start", "last_end", "identity", "matched", "words", "summary", "repeat_key") values (2, 1, 'changed', 0, 0, 0, 1799609400000, 1799614800000, 420347074038136, 420347074038136, 'publicmeetingnewriverbridgecornexchange2marketstreetpoliticspublicmeetings', '{"version":4,"title":"Public meeting: the new river bridge","location":"Corn Exchange, 2 Market Street","price":null,"category":"Politics & public meetings","url":null,"warnings":[],"fromLayout":false,"edited":true,"dateCount":1,"credits":[12],"venueId":1}', 6402216536894152);
insert into event_views ("event_id", "town_id", "state", "snoozed_until", "missing", "series", "first_start", "last_end", "identity", "matched", "words", "summary", "repeat_key") values (3, 1, 'approved', 0, 0, 0, 1799868600000, 1799876700000, 917059701707738, 917059701707738, 'ashwatersymphonyorchestrabrahmsfarrenccornexchange2marketstreetmusic', '{"version":5,"title":"Ashwater Symphony Orchestra: Brahms & Farrenc","location":"Corn Exchange, 2 Market Street","price":"18 GBP","category":"Music","url":"http://corn-exchange.localhost:37109/whats-on/orchestra","warnings":[],"fromLayout":false,"edited":false,"dateCount":1,"credits":[12,14],"venueId":1}', 1650102420515066);
insert into event_views ("event_id", "town_id", "state", "snoozed_until", "missing", "series", "first_start", "last_end", "identity", "matched", "words", "summary", "repeat_key") values (4, 1, 'approved', 0, 0, 0, 1797638400000, 1804118400000, 670896212666750, 670896212666750, 'millsmillers300yearsonashtownmuseum14weirlaneartexhibitions', '{"version":2,"title":"Mills and millers: 300 years on the Ash","location":"Town Museum, 14 Weir Lane","price":"Free","category":"Art & exhibitions","url":null,"warnings":[],"fromLayout":false,"edited":false,"dateCount":1,"credits":[12]}', 1891920324346143);
insert into event_views ("event_id", "town_id", "state", "snoozed_until", "missing", "series", "first_start", "last_end", "identity", "matched", "words", "summary", "repeat_key") values (5, 1, 'pending', 0, 0, 0, 1800316800000, 1800403200000, 770779849096906, 770779849096906, 'rivercleanupcommunity', '{"version":1,"title":"River clean-up","location":null,"price":null,"category":"Community","url":null,"warnings":["no-time","no-place"],"fromLayout":false,"edited":false,"dateCount":1,"credits":[12]}', 5877203998408877);
insert into event_views ("event_id", "town_id", "state", "snoozed_until", "missing", "series", "first_start", "last_end", "identity", "matched", "words", "summary", "repeat_key") values (6, 1, 'pending', 0, 0, 0, 1800120600000, 1800126000000, 6203610794365595, 6203610794365595, 'cancelledlanternwalkweirparknaturetours', '{"version":1,"title":"CANCELLED: Lantern walk","location":"Weir Park","price":null,"category":"Nature & tours","url":null,"warnings":["cancelled-in-title"],"fromLayout":false,"edited":false,"dateCount":1,"credits":[12]}', 8436947605385438);
insert into event_views ("event_id", "town_id", "state", "snoozed_until", "missing", "series", "first_start", "last_end", "identity", "matched", "words", "summary", "repeat_key") values (7, 1, 'pending', 0, 0, 0, 1799960400000, 1799967600000, 7769719124621037, 7769719124621037, 'latejazzoldgranarymusic', '{"version":1,"title":"Late jazz","location":"The Old Granary","price":null,"category":"Music","url":null,"warnings":[],"fromLayout":false,"edited":false,"dateCount":1,"credits":[12]}', 4363152760517950);
insert into event_views ("event_id", "town_id", "state", "snoozed_until", "missing", "series", "first_start", "last_end", "identity", "matched", "words", "summary", "repeat_key") values (8, 1, 'approved', 0, 0, 0, 1800835200000, 1801008000000, 8149077436744321, 8149077436744321, 'twinningweekendmarketsquare', '{"version":2,"title":"Twinning weekend","location":"Market Square","price":null,"category":null,"url":null,"warnings":[],"fromLayout":false,"edited":false,"dateCount":1,"credits":[12]}', 3499059917314157);
insert into event_views ("event_id", "town_id", "state", "snoozed_until", "missing", "series", "first_start", "last_end", "identity", "matched", "words", "summary", "repeat_key") values (9, 1, 'approved', 0, 1, 0, 1800266400000, 1800288000000, 4049489992384088, 4049489992384088, 'opendayatfirestationfirestationmillroad', '{"version":3,"title":"Open day at the fire station","location":"Fire Station, Mill Road","price":null,"category":null,"url":null,"warnings":["missing"],"fromLayout":false,"edited":false,"dateCount":1,"credits":[12]}', 3997917704113182);
insert into event_views ("event_id", "town_id", "state", "snoozed_until", "missing", "series", "first_start", "last_end", "identity", "matched", "words", "summary", "repeat_key") values (10, 1, 'changed', 0, 0, 1, 1799490600000, 1804935600000, 7719947566302641, 7719947566302641, 'storytimecentrallibrarylibraries', '{"version":4,"title":"Story time","location":"Central Library","price":null,"category":"Libraries","url":null,"warnings":[],"fromLayout":false,"edited":false,"dateCount":10,"credits":[13]}', NULL);
insert into event_views ("event_id", "town_id", "state", "snoozed_until", "missing", "series", "first_start", "last_end", "identity", "matched", "words", "summary", "repeat_key") values (11, 1, 'pending', 0, 0, 0, 1799596800000, 1799602200000, 8615666676309171, 8615666676309171, 'homeworkclubashwaterlibrarynorthsidebranchlibraries', '{"version":1,"title":"Homework club","location":"Ashwater Library, Northside branch","price":null,"category":"Libraries","url":null,"warnings":[],"fromLayout":false,"edited":false,"dateCount":1,"credits":[13]}', 5421550494633605);
insert into event_views ("event_id", "town_id", "state", "snoozed_until", "missing", "series", "first_start", "last_end", "identity", "matched", "words", "summary", "repeat_key") values (12, 1, 'pending', 0, 0, 0, 1799596800000, 1799602200000, 4774654565774929, 4774654565774929, 'homeworkclubashwaterlibraryweirendbranchlibraries', '{"version":1,"title":"Homework club","location":"Ashwater Library, Weir End branch","price":null,"category":"Libraries","url":null,"warnings":[],"fromLayout":false,"edited":false,"dateCount":1,"credits":[13]}', 1237162254674648);
insert into event_views ("event_id", "town_id", "state", "snoozed_until", "missing", "series", "first_start", "last_end", "identity", "matched", "words", "summary", "repeat_key") values (13, 1, 'approved', 0, 0, 0, 1800194400000, 1800205200000, 8333562968106459, 8333562968106459, 'repaircafecentrallibrarylibraries', '{"version":2,"title":"Repair café","location":"Central Library","price":"Donations welcome","category":"Libraries","url":null,"warnings":[],"fromLayout":false,"edited":false,"dateCount":1,"credits":[13]}', 1160373869006952);
insert into event_views ("event_id", "town_id", "state", "snoozed_until", "missing", "series", "first_start", "last_end", "identity", "matched", "words", "summary", "repeat_key") values (14, 1, 'pending', 0, 0, 0, 1800556200000, 1800561600000, 820973279387537, 820973279387537, 'traceyourhouseshistorycentrallibrarytalksclasses', '{"version":2,"title":"Trace your house’s history","location":"Central Library","price":null,"category":"Talks & classes","url":null,"warnings":[],"fromLayout":false,"edited":true,"dateCount":1,"credits":[13]}', 2607843065284060);
insert into event_views ("event_id", "town_id", "state", "snoozed_until", "missing", "series", "first_start", "last_end", "identity", "matched", "words", "summary", "repeat_key") values (15, 1, 'pending', 0, 0, 0, 1799676000000, 1799683200000, 6638123491880061, 6638123491880061, 'knitnattermeetingroomatcentrallibrarylibraries', '{"version":1,"title":"Knit and natter","location":"Meeting Room at Central Library","price":null,"category":"Libraries","url":null,"warnings":[],"fromLayout":false,"edited":false,"dateCount":1,"credits":[13]}', 5019147039986750);
insert into event_views ("event_id", "town_id", "state", "snoozed_until", "missing", "series", "first_start", "last_end", "identity", "matched", "words", "summary", "repeat_key") values (16, 1, 'pending', 0, 0, 0, 1800280800000, 1800288000000, 5802238900346074, 5802238900346074, 'knitnattermeetingroomatcentrallibrarylibraries', '{"version":1,"title":"Knit and natter","location":"Meeting Room at Central Library","price":null,"category":"Libraries","url":null,"warnings":[],"fromLayout":false,"edited":false,"dateCount":1,"credits":[13]}', 5019147039986750);
insert into event_views ("event_id", "town_id", "state", "snoozed_until", "missing", "series", "first_start", "last_end", "identity", "matched", "words", "summary", "repeat_key") values (17, 1, 'pending', 0, 0, 0, 1800885600000, 1800892800000, 2990567383707581, 2990567383707581, 'knitnattermeetingroomatcentrallibrarylibraries', '{"version":1,"title":"Knit and natter","location":"Meeting Room at Central Library","price":null,"category":"Libraries","url":null,"warnings":[],"fromLayout":false,"edited":false,"dateCount":1,"credits":[13]}', 5019147039986750);
insert into event_views ("event_id", "town_id", "state", "snoozed_until", "missing", "series", "first_start", "last_end", "identity", "matched", "words", "summary", "repeat_key") values (18, 1, 'pending', 0, 0, 0, 1801490400000, 1801497600000, 3039374582354368, 3039374582354368, 'knitnattermeetingroomatcentrallibrarylibraries', '{"version":1,"title":"Knit and natter","location":"Meeting Room at Central Library","price":null,"category":"Libraries","url":null,"warnings":[],"fromLayout":false,"edited":false,"dateCount":1,"credits":[13]}', 5019147039986750);
insert into event_views ("event_id", "town_id", "state", "snoozed_until", "missing", "series", "first_start", "last_end", "identity", "matched", "words", "summary", "repeat_key") values (20, 1, 'pending', 0, 0, 0, 1799960400000, 1799960400001, 4776591319379655, 4776591319379655, 'latejazzweirquartetoldgranarytheatrecomedy', '{"version":2,"title":"Late jazz: the Weir Quartet","location":"The Old Granary","price":"9 GBP","category":"Theatre & comedy","url":"http://corn-exchange.localhost:37109/whats-on/jazz","warnings":[],"fromLayout":false,"edited":false,"dateCount":1,"credits":[14]}', 6214848614729209);
insert into event_views ("event_id", "town_id", "state", "snoozed_until", "missing", "series", "first_start", "last_end", "identity", "matched", "words", "summary", "repeat_key") values (21, 1, 'approved', 0, 0, 0, 1800471600000, 1800471600001, 3302902507036421, 3302902507036421, 'tempestcornexchange2marketstreettheatrecomedy', '{"version":4,"title":"The Tempest","location":"Corn Exchange, 2 Market Street","price":"14 GBP","category":"Theatre & comedy","url":"http://corn-exchange.localhost:37109/whats-on/tempest","warnings":[],"fromLayout":false,"edited":false,"dateCount":1,"credits":[14],"venueId":1}', 6317413779766074);
insert into event_views ("event_id", "town_id", "state", "snoozed_until", "missing", "series", "first_start", "last_end", "identity", "matched", "words", "summary", "repeat_key") values (22, 1, 'pending', 0, 0, 0, 1801080000000, 1801080000001, 1133779135313319, 1133779135313319, 'ceilidhcornexchange2marketstreettheatrecomedy', '{"version":3,"title":"Ceilidh","location":"Corn Exchange, 2 Market Street","price":"7.50 GBP","category":"Theatre & comedy","url":"http://corn-exchange.localhost:37109/whats-on/ceilidh","warnings":[],"fromLayout":false,"edited":false,"dateCount":1,"credits":[14],"venueId":1}', 2755436017045697);
insert into event_views ("event_id", "town_id", "state", "snoozed_until", "missing", "series", "first_start", "last_end", "identity", "matched", "words", "summary", "repeat_key") values (23, 1, 'pending', 0, 0, 0, 1801504800000, 1801504800001, 6693066695252326, 6693066695252326, 'silentfilmwithlivepianocornexchange2marketstreettheatrecomedy', '{"version":2,"title":"Silent film with live piano","location":"Corn Exchange, 2 Market Street","price":null,"category":"Theatre & comedy","url":"http://corn-exchange.localhost:37109/whats-on/film","warnings":[],"fromLayout":false,"edited":false,"dateCount":1,"credits":[14],"venueId":1}', 6196811707506162);
insert into event_views ("event_id", "town_id", "state", "snoozed_until", "missing", "series", "first_start", "last_end", "identity", "matched", "words", "summary", "repeat_key") values (24, 1, 'pending', 0, 0, 0, 1799784000000, 1799784000001, 3125367626441695, 3125367626441695, 'anightofseashantiesboatmanweirlanemusic', '{"version":1,"title":"A night of sea shanties","location":"The Boatman, Weir Lane","price":"£8","category":"Music","url":"http://folk-club.localhost:37109/sessions/shanties","warnings":[],"fromLayout":true,"edited":false,"dateCount":1,"credits":[15]}', 8492190386645205);
insert into event_views ("event_id", "town_id", "state", "snoozed_until", "missing", "series", "first_start", "last_end", "identity", "matched", "words", "summary", "repeat_key") values (25, 1, 'pending', 0, 0, 0, 1800388800000, 1800388800001, 940457945469405, 940457945469405, 'twofiddlesaconcertinaboatmanweirlanemusic', '{"version":1,"title":"Two fiddles and a concertina","location":"The Boatman, Weir Lane","price":"£10","category":"Music","url":"http://folk-club.localhost:37109/sessions/fiddles","warnings":[],"fromLayout":true,"edited":false,"dateCount":1,"credits":[15]}', 6733766621693487);
insert into event_views ("event_id", "town_id", "state", "snoozed_until", "missing", "series", "first_start", "last_end", "identity", "matched", "words", "summary", "repeat_key") values (26, 1, 'pending', 0, 0, 0, 1800993600000, 1800993600001, 7545787710033694, 7545787710033694, 'opensingaroundboatmanweirlanemusic', '{"version":1,"title":"Open singaround","location":"The Boatman, Weir Lane","price":"Free entry","category":"Music","url":"http://folk-club.localhost:37109/sessions/singaround","warnings":[],"fromLayout":true,"edited":false,"dateCount":1,"credits":[15]}', 162186755010782);
insert into event_views ("event_id", "town_id", "state", "snoozed_until", "missing", "series", "first_start", "last_end", "identity", "matched", "words", "summary", "repeat_key") values (27, 1, 'pending', 0, 0, 0, 1801598400000, 1801598400001, 2380659227995739, 2380659227995739, 'balladsofriverboatmanweirlanemusic', '{"version":1,"title":"Ballads of the river","location":"The Boatman, Weir Lane","price":"£8","category":"Music","url":"http://folk-club.localhost:37109/sessions/ballads","warnings":[],"fromLayout":true,"edited":false,"dateCount":1,"credits":[15]}', 6958809850352043);
insert into event_views ("event_id", "town_id", "state", "snoozed_until", "missing", "series", "first_start", "last_end", "identity", "matched", "words", "summary", "repeat_key") values (28, 1, 'approved', 0, 0, 0, 1799748000000, 1799755200000, 875452180385492, 875452180385492, 'seedseedlingswapallotmentsorchardwaynaturetours', '{"version":3,"title":"Seed and seedling swap","location":"Allotments, Orchard Way","price":"Free","category":"Nature & tours","url":null,"warnings":[],"fromLayout":false,"edited":false,"dateCount":1,"credits":["Ashwater Allotment Society"]}', NULL);
insert into event_views ("event_id", "town_id", "state", "snoozed_until", "missing", "series", "first_start", "last_end", "identity", "matched", "words", "summary", "repeat_key") values (29, 1, 'pending', 0, 0, 0, 1800212400000, 1800212400001, 7781961747248943, 7781961747248943, 'openrehearsalofbrassbandbandroommilllanemusic', '{"version":1,"title":"Open rehearsal of the brass band","location":"Band room, Mill Lane","price":null,"category":"Music","url":null,"warnings":[],"fromLayout":false,"edited":false,"dateCount":1,"credits":["Ashwater Brass Band"]}', NULL);
insert into events ("id", "town_id", "merged_into", "version", "hosts", "decision", "indexed_key", "may_inherit") values (1, 1, NULL, 3, '', '{"seen":{"details":{"title":"Farmers’ market","description":"Thirty stalls of growers, bakers and cheesemakers from the valley.","location":"Market Square","price":null,"category":"Markets","url":null,"doors":null,"practical":null},"series":true,"dates":[{"key":"2027-01-11","start":1799654400000,"end":1799672400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-01-18","start":1800259200000,"end":1800277200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-01-25","start":1800864000000,"end":1800882000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-02-01","start":1801468800000,"end":1801486800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-02-08","start":1802073600000,"end":1802091600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-02-15","start":1802678400000,"end":1802696400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-02-22","start":1803283200000,"end":1803301200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-03-01","start":1803888000000,"end":1803906000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-03-08","start":1804492800000,"end":1804510800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-03-15","start":1805097600000,"end":1805115600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-03-22","start":1805702400000,"end":1805720400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-03-29","start":1806303600000,"end":1806321600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-04-05","start":1806908400000,"end":1806926400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-04-12","start":1807513200000,"end":1807531200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-04-19","start":1808118000000,"end":1808136000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-04-26","start":1808722800000,"end":1808740800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-05-03","start":1809327600000,"end":1809345600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-05-10","start":1809932400000,"end":1809950400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-05-17","start":1810537200000,"end":1810555200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-05-24","start":1811142000000,"end":1811160000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-05-31","start":1811746800000,"end":1811764800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-06-07","start":1812351600000,"end":1812369600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-06-14","start":1812956400000,"end":1812974400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-06-21","start":1813561200000,"end":1813579200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-06-28","start":1814166000000,"end":1814184000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-07-05","start":1814770800000,"end":1814788800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-07-12","start":1815375600000,"end":1815393600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-07-19","start":1815980400000,"end":1815998400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-07-26","start":1816585200000,"end":1816603200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-08-02","start":1817190000000,"end":1817208000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-08-09","start":1817794800000,"end":1817812800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-08-16","start":1818399600000,"end":1818417600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-08-23","start":1819004400000,"end":1819022400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-08-30","start":1819609200000,"end":1819627200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-09-06","start":1820214000000,"end":1820232000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-09-13","start":1820818800000,"end":1820836800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-09-20","start":1821423600000,"end":1821441600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-09-27","start":1822028400000,"end":1822046400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-10-04","start":1822633200000,"end":1822651200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-10-11","start":1823238000000,"end":1823256000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-10-18","start":1823842800000,"end":1823860800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-10-25","start":1824447600000,"end":1824465600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-11-01","start":1825056000000,"end":1825074000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-11-08","start":1825660800000,"end":1825678800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-11-15","start":1826265600000,"end":1826283600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-11-22","start":1826870400000,"end":1826888400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-11-29","start":1827475200000,"end":1827493200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-12-06","start":1828080000000,"end":1828098000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-12-13","start":1828684800000,"end":1828702800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-12-20","start":1829289600000,"end":1829307600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-12-27","start":1829894400000,"end":1829912400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2028-01-03","start":1830499200000,"end":1830517200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2028-01-10","start":1831104000000,"end":1831122000000,"allDay":false,"status":"scheduled","floating":true}],"cutAt":1831276800000,"oddOffset":false},"verdict":"approved","category":{"id":14,"origin":"label"},"decided":{"userId":1,"at":1799428555217}}', 4624450552991441, 1);
insert into events ("id", "town_id", "merged_into", "version", "hosts", "decision", "indexed_key", "may_inherit") values (2, 1, NULL, 4, '', '{"edits":{"description":{"userId":1,"at":1799428555217,"value":"Three designs are on the table to replace the 1931 bridge. Engineers present them and take questions.","base":353891623}},"seen":{"details":{"title":"Public meeting: the new river bridge","description":"Engineers present the three designs and take questions.","location":"Town Hall, Council Chamber","price":null,"category":"Civic","url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799604000000,"end":1799609400000,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false},"verdict":"approved","category":{"id":18,"origin":"label"},"decided":{"userId":1,"at":1799428555217}}', 359529229803103, 1);
insert into events ("id", "town_id", "merged_into", "version", "hosts", "decision", "indexed_key", "may_inherit") values (3, 1, NULL, 5, 'corn-exchange.localhost:37109', '{"seen":{"details":{"title":"Ashwater Symphony Orchestra: Brahms & Farrenc","description":null,"location":"Corn Exchange","price":null,"category":"Music","url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799868600000,"end":1799876700000,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false},"verdict":"approved","category":{"id":1,"origin":"label"},"preferred":{},"decided":{"userId":1,"at":1799428555217}}', 6495405668971571, 1);
insert into events ("id", "town_id", "merged_into", "version", "hosts", "decision", "indexed_key", "may_inherit") values (4, 1, NULL, 2, '', '{"seen":{"details":{"title":"Mills and millers: 300 years on the Ash","description":"Tools, ledgers and photographs from the town’s seven mills.","location":"Town Museum, 14 Weir Lane","price":"Free","category":"Exhibitions","url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1797638400000,"end":1804118400000,"allDay":true,"status":"scheduled"}],"cutAt":null,"oddOffset":false},"verdict":"approved","category":{"id":4,"origin":"label"},"decided":{"userId":1,"at":1799428555217}}', 5552823882934419, 1);
insert into events ("id", "town_id", "merged_into", "version", "hosts", "decision", "indexed_key", "may_inherit") values (5, 1, NULL, 1, '', '{}', 7932850669536689, 1);
insert into events ("id", "town_id", "merged_into", "version", "hosts", "decision", "indexed_key", "may_inherit") values (6, 1, NULL, 1, '', '{}', 6958514903805022, 1);
insert into events ("id", "town_id", "merged_into", "version", "hosts", "decision", "indexed_key", "may_inherit") values (7, 1, NULL, 1, '', '{}', 6844589884189767, 1);
insert into events ("id", "town_id", "merged_into", "version", "hosts", "decision", "indexed_key", "may_inherit") values (8, 1, NULL, 2, '', '{"seen":{"details":{"title":"Twinning weekend","description":"Music, food and a boules match with our guests from Brittany.","location":"Market Square","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1800835200000,"end":1801008000000,"allDay":true,"status":"scheduled"}],"cutAt":null,"oddOffset":false},"verdict":"approved","category":null,"decided":{"userId":1,"at":1799428555217}}', 3129984067283233, 1);
insert into events ("id", "town_id", "merged_into", "version", "hosts", "decision", "indexed_key", "may_inherit") values (9, 1, NULL, 3, '', '{"seen":{"details":{"title":"Open day at the fire station","description":null,"location":"Fire Station, Mill Road","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1800266400000,"end":1800288000000,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false},"verdict":"approved","category":null,"decided":{"userId":1,"at":1799428555217}}', 226233716715769, 1);
insert into events ("id", "town_id", "merged_into", "version", "hosts", "decision", "indexed_key", "may_inherit") values (10, 1, NULL, 4, '', '{"seen":{"details":{"title":"Story time","description":"Picture books and rhymes for the under-fives.","location":"Central Library","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":true,"dates":[{"key":"2027-01-09","start":1799490600000,"end":1799492400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-01-16","start":1800095400000,"end":1800097200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-01-23","start":1800700200000,"end":1800702000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-01-30","start":1801305000000,"end":1801306800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-02-06","start":1801909800000,"end":1801911600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-02-13","start":1802514600000,"end":1802516400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-02-20","start":1803119400000,"end":1803121200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-02-27","start":1803724200000,"end":1803726000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-03-06","start":1804329000000,"end":1804330800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-03-13","start":1804933800000,"end":1804935600000,"allDay":false,"status":"scheduled","floating":true}],"cutAt":1831113000000,"oddOffset":false},"verdict":"approved","category":{"id":6,"origin":"text"},"decided":{"userId":1,"at":1799428555217}}', 8022146197500763, 1);
insert into events ("id", "town_id", "merged_into", "version", "hosts", "decision", "indexed_key", "may_inherit") values (11, 1, NULL, 1, '', '{}', 7308999974750998, 1);
insert into events ("id", "town_id", "merged_into", "version", "hosts", "decision", "indexed_key", "may_inherit") values (12, 1, NULL, 1, '', '{}', 4692487132351079, 1);
insert into events ("id", "town_id", "merged_into", "version", "hosts", "decision", "indexed_key", "may_inherit") values (13, 1, NULL, 2, '', '{"seen":{"details":{"title":"Repair café","description":"Bring a toaster, a torn coat or a wobbly chair.","location":"Central Library","price":"Donations welcome","category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1800194400000,"end":1800205200000,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false},"verdict":"approved","category":{"id":8,"origin":"text"},"decided":{"userId":1,"at":1799428555217}}', 7481468559138781, 1);
insert into events ("id", "town_id", "merged_into", "version", "hosts", "decision", "indexed_key", "may_inherit") values (14, 1, NULL, 2, '', '{"edits":{"category":{"userId":1,"at":1799430359605,"value":"#7","base":3574810386}}}', 6266282685676459, 1);
insert into events ("id", "town_id", "merged_into", "version", "hosts", "decision", "indexed_key", "may_inherit") values (15, 1, NULL, 1, '', '{}', 3834532637541295, 1);
insert into events ("id", "town_id", "merged_into", "version", "hosts", "decision", "indexed_key", "may_inherit") values (16, 1, NULL, 1, '', '{}', 3834532637541295, 1);
insert into events ("id", "town_id", "merged_into", "version", "hosts", "decision", "indexed_key", "may_inherit") values (17, 1, NULL, 1, '', '{}', 3834532637541295, 1);
insert into events ("id", "town_id", "merged_into", "version", "hosts", "decision", "indexed_key", "may_inherit") values (18, 1, NULL, 1, '', '{}', 3834532637541295, 1);
insert into events ("id", "town_id", "merged_into", "version", "hosts", "decision", "indexed_key", "may_inherit") values (19, 1, 3, 1, 'corn-exchange.localhost:37109', '{"merged":{"userId":null,"at":1799397969307,"into":3,"position":1},"seen":{"details":{"title":"Ashwater Symphony Orchestra – Brahms and Farrenc","description":null,"location":"Corn Exchange, 2 Market Street","price":null,"category":null,"url":"http://corn-exchange.localhost:37109/whats-on/orchestra","doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799868600000,"end":null,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false,"page":{"url":"http://corn-exchange.localhost:37109/whats-on/orchestra","details":{"description":"Louise Farrenc’s third symphony, and the Brahms violin concerto.","location":"Corn Exchange, 2 Market Street","price":"18 GBP","practical":"Accessibility: step-free, with a hearing loop"},"times":[{"start":1799868600000,"end":null,"allDay":false,"floating":true}]}}}', NULL, 1);
insert into events ("id", "town_id", "merged_into", "version", "hosts", "decision", "indexed_key", "may_inherit") values (20, 1, NULL, 2, 'corn-exchange.localhost:37109', '{}', 3135701543438939, 1);
insert into events ("id", "town_id", "merged_into", "version", "hosts", "decision", "indexed_key", "may_inherit") values (21, 1, NULL, 4, 'corn-exchange.localhost:37109', '{"seen":{"details":{"title":"The Tempest","description":null,"location":"Corn Exchange, 2 Market Street","price":null,"category":null,"url":"http://corn-exchange.localhost:37109/whats-on/tempest","doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1800471600000,"end":null,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false,"page":{"url":"http://corn-exchange.localhost:37109/whats-on/tempest","details":{"description":"The youth theatre moves Prospero’s island to a flooded mill.","location":"Corn Exchange, 2 Market Street","price":"14 GBP","practical":"Accessibility: step-free, with a hearing loop"},"times":[{"start":1800471600000,"end":null,"allDay":false,"floating":true}]}},"verdict":"approved","category":null,"decided":{"userId":1,"at":1799428555217}}', 4059753244914223, 1);
insert into events ("id", "town_id", "merged_into", "version", "hosts", "decision", "indexed_key", "may_inherit") values (22, 1, NULL, 3, 'corn-exchange.localhost:37109', '{}', 325353757534612, 1);
insert into events ("id", "town_id", "merged_into", "version", "hosts", "decision", "indexed_key", "may_inherit") values (23, 1, NULL, 2, 'corn-exchange.localhost:37109', '{}', 5927786416122045, 1);
insert into events ("id", "town_id", "merged_into", "version", "hosts", "decision", "indexed_key", "may_inherit") values (24, 1, NULL, 1, 'folk-club.localhost:37109', '{}', 4150800158281341, 1);
insert into events ("id", "town_id", "merged_into", "version", "hosts", "decision", "indexed_key", "may_inherit") values (25, 1, NULL, 1, 'folk-club.localhost:37109', '{}', 6861248980497026, 1);
insert into events ("id", "town_id", "merged_into", "version", "hosts", "decision", "indexed_key", "may_inherit") values (26, 1, NULL, 1, 'folk-club.localhost:37109', '{}', 7607020574040945, 1);
insert into events ("id", "town_id", "merged_into", "version", "hosts", "decision", "indexed_key", "may_inherit") values (27, 1, NULL, 1, 'folk-club.localhost:37109', '{}', 6800707841224983, 1);
insert into events ("id", "town_id", "merged_into", "version", "hosts", "decision", "indexed_key", "may_inherit") values (28, 1, NULL, 3, '', '{"seen":{"details":{"title":"Seed and seedling swap","description":null,"location":"Allotments, Orchard Way","price":"Free","category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"start":1799748000000,"end":1799755200000,"allDay":false,"status":"scheduled","key":""}],"cutAt":null,"oddOffset":false,"credit":"Ashwater Allotment Society","entered":{"userId":1,"at":1799428555217}},"verdict":"approved","category":{"id":11,"origin":"text"},"decided":{"userId":1,"at":1799428555217}}', 4603024015828154, 1);
insert into events ("id", "town_id", "merged_into", "version", "hosts", "decision", "indexed_key", "may_inherit") values (29, 1, NULL, 1, '', '{}', 5650449916972897, 1);
insert into exclusions ("domain", "section", "note", "user_id", "at", "erased_at") values ('courrier-du-port.localhost', '', NULL, 1, 1799428555217, NULL);
insert into exclusions ("domain", "section", "note", "user_id", "at", "erased_at") values ('parish-notes.localhost', '/obituaries', 'Families asked the parish not to pass these on.', 1, 1799397955217, NULL);
insert into exported_dates ("export_id", "event_id", "key", "digest", "start", "all_day") values (1, 1, '2027-01-11', 'oIF3syjauG0l27ae', 1799654400000, 0);
insert into exported_dates ("export_id", "event_id", "key", "digest", "start", "all_day") values (1, 1, '2027-01-18', '1oGoEdViBBYvkGzq', 1800259200000, 0);
insert into exported_dates ("export_id", "event_id", "key", "digest", "start", "all_day") values (1, 2, '', 'iFov9cOCUmjFA7fg', 1799604000000, 0);
insert into exported_dates ("export_id", "event_id", "key", "digest", "start", "all_day") values (1, 3, '', 'zE9EW0GlIgpB2H3I', 1799868600000, 0);
insert into exported_dates ("export_id", "event_id", "key", "digest", "start", "all_day") values (1, 4, '', 'l0Bl7vQcqPnJ5mKh', 1797638400000, 1);
insert into exported_dates ("export_id", "event_id", "key", "digest", "start", "all_day") values (1, 9, '', '3kVXOCTJ9sccJ4qN', 1800266400000, 0);
insert into exported_dates ("export_id", "event_id", "key", "digest", "start", "all_day") values (1, 10, '2027-01-09', 'Cjr+jK0VX4VN6XVT', 1799490600000, 0);
insert into exported_dates ("export_id", "event_id", "key", "digest", "start", "all_day") values (1, 10, '2027-01-16', '4p1VADjU1o5DWSPn', 1800095400000, 0);
insert into exported_dates ("export_id", "event_id", "key", "digest", "start", "all_day") values (1, 13, '', 'jKMAnvqfZgfQdecK', 1800194400000, 0);
insert into exported_dates ("export_id", "event_id", "key", "digest", "start", "all_day") values (1, 21, '', 'DrdtcrDBiK06dou6', 1800471600000, 0);
insert into exported_dates ("export_id", "event_id", "key", "digest", "start", "all_day") values (1, 28, '', '1nOykyVKqANgBYeH', 1799748000000, 0);
insert into exports ("id", "town_id", "format", "first_day", "last_day", "user_id", "at", "omitted_dates") values (1, 1, 'print', '2027-01-08', '2027-01-21', 1, 1799428555217, '[]');
insert into folders ("id", "name") values (1, 'Local');
insert into folders ("id", "name") values (2, 'Officials');
insert into folders ("id", "name") values (3, 'Abroad');
insert into folders ("id", "name") values (9, 'Public documents');
insert into folders ("id", "name") values (12, 'Wires');
insert into folders ("id", "name") values (15, 'Regional');
insert into handout_stories ("story_id", "handout_id") values (115160547582, 1);
insert into handouts ("id", "kind", "format", "user_id", "at") values (1, 'citation', 'plain', 1, 1799430362358);
insert into hidden ("story_id") values (115160317183);
insert into hidden ("story_id") values (115160547583);
insert into history ("id", "after_entry", "kind", "subject", "detail", "text") values (1, 0, 'excluded', 'parish-notes.localhost/obituaries', '["parish-notes.localhost","/obituaries"]', NULL);
insert into history ("id", "after_entry", "kind", "subject", "detail", "text") values (2, 0, 'userAgent', 'bot', 'CopytasterBot/0.5.0 (+desk@newsroom.example)', NULL);
insert into history ("id", "after_entry", "kind", "subject", "detail", "text") values (3, 26, 'robots', 'bot http://towpath-times.localhost:37109', '["towpath-times.localhost",null]', 'User-agent: CopytasterBot
Disallow: /courts/
Sitemap: /sitemap.xml');
insert into history ("id", "after_entry", "kind", "subject", "detail", "text") values (4, 26, 'robots', 'bot http://council-papers.localhost:37109', '["council-papers.localhost",null]', '');
insert into history ("id", "after_entry", "kind", "subject", "detail", "text") values (5, 26, 'robots', 'bot http://press-office.localhost:37109', '["press-office.localhost",null]', '');
insert into history ("id", "after_entry", "kind", "subject", "detail", "text") values (6, 28, 'robots', 'bot http://ashwater-council.localhost:37109', '["ashwater-council.localhost",null]', '');
insert into history ("id", "after_entry", "kind", "subject", "detail", "text") values (7, 28, 'robots', 'bot http://ashwater-libraries.localhost:37109', '["ashwater-libraries.localhost",null]', '');
insert into history ("id", "after_entry", "kind", "subject", "detail", "text") values (8, 29, 'robots', 'bot http://corn-exchange.localhost:37109', '["corn-exchange.localhost",null]', '');
insert into history ("id", "after_entry", "kind", "subject", "detail", "text") values (9, 30, 'robots', 'bot http://folk-club.localhost:37109', '["folk-club.localhost",null]', '');
insert into history ("id", "after_entry", "kind", "subject", "detail", "text") values (10, 42, 'robots', 'bot http://harbour-police.localhost:37109', '["harbour-police.localhost",null]', '');
insert into history ("id", "after_entry", "kind", "subject", "detail", "text") values (11, 42, 'robots', 'bot http://estuary-courier.localhost:37109', '["estuary-courier.localhost",null]', '');
insert into history ("id", "after_entry", "kind", "subject", "detail", "text") values (12, 42, 'robots', 'bot http://county-hall.localhost:37109', '["county-hall.localhost",null]', '');
insert into history ("id", "after_entry", "kind", "subject", "detail", "text") values (13, 43, 'robots', 'bot http://talbote.localhost:37109', '["talbote.localhost",null]', '');
insert into history ("id", "after_entry", "kind", "subject", "detail", "text") values (14, 48, 'robots', 'bot http://courrier-du-port.localhost:37109', '["courrier-du-port.localhost",3000]', 'User-agent: CopytasterBot
Disallow: /story/1
Crawl-delay: 3
');
insert into history ("id", "after_entry", "kind", "subject", "detail", "text") values (15, 48, 'robots', 'bot http://parish-notes.localhost:37109', '["parish-notes.localhost",3000]', 'User-agent: CopytasterBot
Disallow: /story/1
Crawl-delay: 3
');
insert into history ("id", "after_entry", "kind", "subject", "detail", "text") values (16, 72, 'excluded', 'courrier-du-port.localhost', '["courrier-du-port.localhost",""]', NULL);
insert into history ("id", "after_entry", "kind", "subject", "detail", "text") values (17, 97, 'pause', 'valley-radio.localhost', '[1799428555217,1799435755217]', NULL);
insert into history ("id", "after_entry", "kind", "subject", "detail", "text") values (18, 110, 'robots', 'bot http://echo-des-quais.localhost:37109', '["echo-des-quais.localhost",null]', '');
insert into history ("id", "after_entry", "kind", "subject", "detail", "text") values (19, 115, 'limit', 'feed.pause', 2000, NULL);
insert into history ("id", "after_entry", "kind", "subject", "detail", "text") values (20, 115, 'pause', 'busy.localhost', '[1799430362739,1799433962739]', NULL);
insert into host_pauses ("host", "since", "until") values ('busy.localhost', 1799430362739, 1799433962739);
insert into host_pauses ("host", "since", "until") values ('valley-radio.localhost', 1799428555217, 1799435755217);
insert into hosts ("id", "name", "site") values (1, 'harbour-police.localhost', 'harbour-police.localhost');
insert into hosts ("id", "name", "site") values (2, 'valley-radio.localhost', 'valley-radio.localhost');
insert into hosts ("id", "name", "site") values (3, 'island-news.localhost', 'island-news.localhost');
insert into hosts ("id", "name", "site") values (4, 'planning-notices.localhost', 'planning-notices.localhost');
insert into hosts ("id", "name", "site") values (5, 'estuary-courier.localhost', 'estuary-courier.localhost');
insert into hosts ("id", "name", "site") values (6, 'county-hall.localhost', 'county-hall.localhost');
insert into hosts ("id", "name", "site") values (7, 'talbote.localhost', 'talbote.localhost');
insert into hosts ("id", "name", "site") values (8, 'echo-des-quais.localhost', 'echo-des-quais.localhost');
insert into hosts ("id", "name", "site") values (9, 'traffic-ticker.localhost', 'traffic-ticker.localhost');
insert into hosts ("id", "name", "site") values (10, 'courrier-du-port.localhost', 'courrier-du-port.localhost');
insert into hosts ("id", "name", "site") values (11, 'parish-notes.localhost', 'parish-notes.localhost');
insert into hosts ("id", "name", "site") values (12, 'press-office.localhost', 'press-office.localhost');
insert into hosts ("id", "name", "site") values (13, 'council-papers.localhost', 'council-papers.localhost');
insert into hosts ("id", "name", "site") values (14, 'towpath-times.localhost', 'towpath-times.localhost');
insert into hosts ("id", "name", "site") values (15, 'coast-wire.localhost', 'coast-wire.localhost');
insert into hosts ("id", "name", "site") values (16, 'evening-star.localhost', 'evening-star.localhost');
insert into hosts ("id", "name", "site") values (17, 'quayside-online.localhost', 'quayside-online.localhost');
insert into hosts ("id", "name", "site") values (18, 'portwell-gazette.localhost', 'portwell-gazette.localhost');
insert into hosts ("id", "name", "site") values (19, 'county-post.localhost', 'county-post.localhost');
insert into hosts ("id", "name", "site") values (20, 'channel-news.localhost', 'channel-news.localhost');
insert into hosts ("id", "name", "site") values (21, 'upland-times.localhost', 'upland-times.localhost');
insert into hosts ("id", "name", "site") values (22, 'diario-del-cerro.localhost', 'diario-del-cerro.localhost');
insert into invitations ("user_id", "token", "expires_at") values (2, 'i0RdPgI9xaovriH-wVtzSdCs7cDjPbyTscqaMIZPvgk', 1800035162369);
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (1, 1799397955217, 0, 'bot', 'feed', 'feed', 0, 1, 8, 8, 'ok', 200, 856, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (2, 1799397955217, 0, 'bot', 'feed', 'feed', 0, 2, 9, 9, 'ok', 200, 549, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (3, 1799397955217, 0, 'bot', 'feed', 'feed', 0, 3, 10, 10, 'ok', 200, 302, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (4, 1799397955217, 0, 'bot', 'feed', 'feed', 0, 4, 11, 11, 'ok', 200, 356, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (5, 1799397955217, 0, 'bot', 'feed', 'feed', 0, 5, 12, 12, 'ok', 200, 120, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (6, 1799397955217, 0, 'bot', 'feed', 'feed', 0, 6, 13, 13, 'ok', 200, 340, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (7, 1799397955217, 0, 'bot', 'feed', 'feed', 0, 7, 14, 14, 'ok', 200, 357, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (8, 1799397955217, 0, 'bot', 'sitemap', 'robots', 0, 8, 1, 15, 'ok', 200, 66, 'P14');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (9, 1799397955217, 0, 'bot', 'document', 'robots', 0, 9, 2, 16, 'error', 404, 0, 'P15');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (10, 1799397955217, 1015, 'bot', 'sitemap', 'robots', 0, 10, 3, 17, 'error', 404, 0, 'P15');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (11, 1799397955217, 1015, 'bot', 'agenda', 'robots', 0, 12, 4, 18, 'error', 404, 0, 'P15');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (12, 1799397955217, 2030, 'bot', 'agenda', 'robots', 0, 13, 5, 19, 'error', 404, 0, 'P15');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (13, 1799397955217, 6030, 'bot', 'agenda', 'robots', 0, 14, 6, 20, 'error', 404, 0, 'P15');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (14, 1799397955217, 7045, 'bot', 'agenda', 'robots', 0, 15, 7, 21, 'error', 404, 0, 'P15');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (15, 1799397955217, 11045, 'bot', 'feed', 'feed', 0, 16, 15, 22, 'ok', 200, 37, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (16, 1799397955217, 12060, 'bot', 'feed', 'feed', 0, 17, 16, 23, 'ok', 200, 35, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (17, 1799397955217, 12060, 'bot', 'feed', 'feed', 0, 18, 17, 24, 'ok', 200, 38, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (18, 1799397955217, 12060, 'bot', 'feed', 'feed', 0, 19, 18, 25, 'ok', 200, 120, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (19, 1799397955217, 12060, 'bot', 'feed', 'feed', 0, 20, 19, 26, 'ok', 200, 115, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (20, 1799397955217, 12060, 'bot', 'feed', 'feed', 0, 21, 20, 27, 'ok', 200, 116, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (21, 1799397955217, 12060, 'bot', 'feed', 'feed', 0, 22, 21, 28, 'ok', 200, 116, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (22, 1799397955217, 12060, 'bot', 'feed', 'feed', 0, 23, 22, 29, 'ok', 200, 344, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (23, 1799397955217, 12060, 'bot', 'feed', 'feed', 0, 24, 23, 30, 'ok', 200, 1225, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (24, 1799397955217, 12060, 'bot', 'feed', 'feed', 0, 25, 24, 31, 'ok', 200, 492, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (25, 1799397955217, 12060, 'bot', 'feed', 'feed', 0, 26, 25, 32, 'ok', 200, 322, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (26, 1799397955217, 12060, 'bot', 'feed', 'feed', 0, 27, 26, 33, 'ok', 200, 336, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (27, 1799397956232, 11045, 'bot', 'sitemap', 'sitemap', 0, 8, 1, 1, 'ok', 200, 123, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (28, 1799397956232, 11045, 'bot', 'document', 'document', 0, 9, 2, 2, 'ok', 200, 386, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (29, 1799397957247, 10030, 'bot', 'sitemap', 'list', 0, 10, 3, 3, 'ok', 200, 744, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (30, 1799397961247, 6030, 'bot', 'agenda', 'calendar', 0, 12, 4, 4, 'ok', 200, 2025, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (31, 1799397962262, 5015, 'bot', 'agenda', 'calendar', 0, 13, 5, 5, 'ok', 200, 2154, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (32, 1799397966262, 1015, 'bot', 'agenda', 'agenda', 0, 14, 6, 6, 'ok', 200, 858, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (33, 1799397967277, 0, 'bot', 'agenda', 'agenda', 0, 15, 7, 7, 'ok', 200, 1085, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (34, 1799397968292, 0, 'bot', 'document', 'document', 0, 11, 2, 34, 'ok', 200, 707, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (35, 1799397968292, 0, 'bot', 'feed', 'robots', 0, 6, 13, 43, 'error', 404, 0, 'P15');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (36, 1799397968292, 0, 'bot', 'feed', 'robots', 0, 1, 8, 44, 'error', 404, 0, 'P15');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (37, 1799397968292, 1015, 'bot', 'feed', 'robots', 0, 2, 9, 45, 'error', 404, 0, 'P15');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (38, 1799397968292, 1015, 'bot', 'feed', 'robots', 0, 3, 10, 46, 'error', 404, 0, 'P15');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (39, 1799397968292, 2030, 'bot', 'feed', 'robots', 0, 26, 25, 47, 'ok', 200, 60, 'P14');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (40, 1799397968292, 4000, 'bot', 'feed', 'robots', 0, 27, 26, 48, 'ok', 200, 60, 'P14');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (41, 1799397968292, 4000, 'bot', 'sitemap', 'sitemap-article', 0, 10, 3, 41, 'ok', 200, 650, 'P4');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (42, 1799397968292, 4000, 'bot', 'sitemap', 'sitemap-article', 0, 8, 1, 42, 'ok', 200, 793, 'P4');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (43, 1799397969307, 2985, 'bot', 'feed', 'feed-article', 0, 6, 13, 35, 'ok', 200, 275, 'P4');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (44, 1799397969307, 4030, 'bot', 'feed', 'feed-article', 0, 1, 8, 36, 'ok', 200, 274, 'P4');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (45, 1799397970322, 4985, 'bot', 'feed', 'feed-article', 0, 2, 9, 37, 'ok', 200, 276, 'P4');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (46, 1799397970322, 4985, 'bot', 'feed', 'feed-article', 0, 3, 10, 38, 'ok', 200, 216, 'P4');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (47, 1799397972292, 3015, 'bot', 'agenda', 'robots', 0, 14, 6, 20, 'error', 404, 0, 'P15');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (48, 1799397972292, 3015, 'bot', 'agenda', 'robots', 0, 15, 7, 21, 'error', 404, 0, 'P15');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (49, 1799397972292, 0, 'bot', 'feed', 'feed-article', 0, 26, 25, 39, 'refused', NULL, 0, 'P13');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (50, 1799397972292, 0, 'bot', 'feed', 'feed-article', 0, 27, 26, 40, 'refused', NULL, 0, 'P13');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (51, 1799397973337, 1970, 'bot', 'feed', 'feed-article', 0, 26, 25, 51, 'ok', 200, 103, 'P4');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (52, 1799397975307, 5015, 'bot', 'feed', 'feed-article', 0, 27, 26, 52, 'ok', 200, 125, 'P4');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (53, 1799397980322, 0, 'bot', 'agenda', 'event-page', 0, 14, 6, 49, 'ok', 200, 544, 'P5');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (54, 1799397980322, 0, 'bot', 'agenda', 'event-page', 0, 15, 7, 50, 'ok', 200, 261, 'P5');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (55, 1799397980322, 0, 'bot', 'sitemap', 'sitemap-article', 0, 10, 3, 53, 'ok', 200, 659, 'P4');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (56, 1799397980322, 5015, 'bot', 'feed', 'feed-article', 0, 2, 9, 56, 'ok', 200, 228, 'P4');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (57, 1799397985337, 0, 'bot', 'agenda', 'robots', 0, 14, 6, 20, 'error', 404, 0, 'P15');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (58, 1799397985337, 0, 'bot', 'agenda', 'robots', 0, 15, 7, 21, 'error', 404, 0, 'P15');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (59, 1799397985337, 0, 'bot', 'sitemap', 'sitemap-article', 0, 10, 3, 57, 'ok', 200, 660, 'P4');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (60, 1799397990352, 0, 'bot', 'agenda', 'event-page', 0, 14, 6, 54, 'ok', 200, 431, 'P5');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (61, 1799397990352, 0, 'bot', 'agenda', 'event-page', 0, 15, 7, 55, 'ok', 200, 274, 'P5');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (62, 1799397995367, 0, 'bot', 'agenda', 'robots', 0, 14, 6, 20, 'error', 404, 0, 'P15');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (63, 1799397995367, 0, 'bot', 'agenda', 'robots', 0, 15, 7, 21, 'error', 404, 0, 'P15');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (64, 1799398000382, 0, 'bot', 'agenda', 'event-page', 0, 14, 6, 58, 'ok', 200, 421, 'P5');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (65, 1799398000382, 0, 'bot', 'agenda', 'event-page', 0, 15, 7, 59, 'ok', 200, 229, 'P5');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (66, 1799398005397, 0, 'bot', 'agenda', 'robots', 0, 14, 6, 20, 'error', 404, 0, 'P15');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (67, 1799398005397, 0, 'bot', 'agenda', 'robots', 0, 15, 7, 21, 'error', 404, 0, 'P15');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (68, 1799398010412, 0, 'bot', 'agenda', 'event-page', 0, 14, 6, 60, 'ok', 200, 403, 'P5');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (69, 1799398010412, 0, 'bot', 'agenda', 'event-page', 0, 15, 7, 61, 'ok', 200, 247, 'P5');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (70, 1799398015427, 0, 'bot', 'agenda', 'robots', 0, 14, 6, 20, 'error', 404, 0, 'P15');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (71, 1799398020442, 0, 'bot', 'agenda', 'event-page', 0, 14, 6, 62, 'redirect', 301, 0, 'P20');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (72, 1799398020442, 0, 'bot', 'agenda', 'event-page', 1, 14, 6, 63, 'refused', NULL, 0, 'P20');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (73, 1799428555217, 0, 'bot', 'feed', 'feed', 0, 1, 8, 8, 'ok', 200, 2188, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (74, 1799428555217, 0, 'bot', 'feed', 'feed', 0, 2, 9, 9, 'ok', 200, 1143, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (75, 1799428555217, 0, 'bot', 'feed', 'feed', 0, 3, 10, 10, 'ok', 200, 1039, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (76, 1799428555217, 0, 'bot', 'feed', 'feed', 0, 4, 11, 11, 'ok', 200, 715, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (77, 1799428555217, 0, 'bot', 'feed', 'feed', 0, 6, 13, 13, 'error', 500, 0, 'P17');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (78, 1799428555217, 0, 'bot', 'feed', 'feed', 0, 7, 14, 14, 'error', 429, 0, 'P16');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (79, 1799428555217, 0, 'bot', 'feed', 'feed', 0, 16, 15, 22, 'ok', 200, 547, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (80, 1799428555217, 0, 'bot', 'feed', 'feed', 0, 17, 16, 23, 'ok', 200, 357, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (81, 1799428555217, 0, 'bot', 'feed', 'feed', 0, 18, 17, 24, 'ok', 200, 387, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (82, 1799428555217, 0, 'bot', 'feed', 'feed', 0, 19, 18, 25, 'ok', 200, 600, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (83, 1799428555217, 0, 'bot', 'feed', 'feed', 0, 20, 19, 26, 'ok', 200, 860, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (84, 1799428555217, 0, 'bot', 'feed', 'feed', 0, 21, 20, 27, 'ok', 200, 760, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (85, 1799428555217, 0, 'bot', 'feed', 'feed', 0, 22, 21, 28, 'ok', 200, 774, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (86, 1799428555217, 0, 'bot', 'feed', 'feed', 0, 23, 22, 29, 'ok', 200, 350, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (87, 1799428555217, 0, 'bot', 'feed', 'feed', 0, 24, 23, 30, 'ok', 200, 1225, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (88, 1799428555217, 0, 'bot', 'feed', 'feed', 0, 25, 24, 31, 'ok', 200, 482, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (89, 1799428555217, 0, 'bot', 'feed', 'feed', 0, 27, 26, 33, 'ok', 200, 336, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (90, 1799428555217, 0, 'bot', 'sitemap', 'robots', 0, 8, 1, 15, 'ok', 200, 66, 'P14');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (91, 1799428555217, 0, 'bot', 'sitemap', 'robots', 0, 10, 3, 17, 'error', 404, 0, 'P15');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (92, 1799428555217, 0, 'bot', 'document', 'robots', 0, 9, 2, 16, 'error', 404, 0, 'P15');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (93, 1799428555217, 1015, 'bot', 'feed', 'feed', 0, 5, 12, 12, 'ok', 200, 485, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (94, 1799428555217, 1015, 'bot', 'agenda', 'robots', 0, 12, 4, 18, 'error', 404, 0, 'P15');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (95, 1799428555217, 1015, 'bot', 'agenda', 'robots', 0, 13, 5, 19, 'error', 404, 0, 'P15');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (96, 1799428555217, 6030, 'bot', 'agenda', 'robots', 0, 14, 6, 20, 'error', 404, 0, 'P15');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (97, 1799428555217, 6030, 'bot', 'agenda', 'robots', 0, 15, 7, 21, 'error', 404, 0, 'P15');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (98, 1799428556232, 5015, 'bot', 'sitemap', 'sitemap', 0, 8, 1, 1, 'ok', 200, 433, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (99, 1799428556232, 10030, 'bot', 'sitemap', 'list', 0, 10, 3, 3, 'ok', 200, 970, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (100, 1799428556232, 10030, 'bot', 'document', 'document', 0, 9, 2, 2, 'ok', 200, 450, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (101, 1799428561247, 5015, 'bot', 'agenda', 'calendar', 0, 12, 4, 4, 'ok', 200, 1862, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (102, 1799428561247, 5015, 'bot', 'agenda', 'calendar', 0, 13, 5, 5, 'ok', 200, 2178, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (103, 1799428566262, 0, 'bot', 'agenda', 'agenda', 0, 14, 6, 6, 'ok', 200, 858, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (104, 1799428566262, 0, 'bot', 'agenda', 'agenda', 0, 15, 7, 7, 'ok', 200, 1085, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (105, 1799428567277, 0, 'bot', 'document', 'document', 0, 11, 2, 34, 'ok', 200, 707, 'P3');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (106, 1799428567277, 0, 'bot', 'feed', 'robots', 0, 27, 26, 48, 'ok', 200, 60, 'P14');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (107, 1799428567277, 0, 'bot', 'feed', 'robots', 0, 2, 9, 45, 'error', 404, 0, 'P15');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (108, 1799428567277, 0, 'bot', 'feed', 'robots', 0, 4, 11, 68, 'error', 404, 0, 'P15');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (109, 1799428567277, 1015, 'bot', 'sitemap', 'sitemap-article', 0, 8, 1, 66, 'ok', 200, 1159, 'P4');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (110, 1799428567277, 1015, 'bot', 'sitemap', 'sitemap-article', 0, 10, 3, 67, 'ok', 200, 673, 'P4');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (111, 1799428568292, 0, 'bot', 'feed', 'feed-article', 0, 2, 9, 64, 'ok', 200, 426, 'P4');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (112, 1799428568292, 0, 'bot', 'feed', 'feed-article', 0, 4, 11, 65, 'ok', 200, 427, 'P4');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (113, 1799428569307, 0, 'bot', 'sitemap', 'sitemap-article', 0, 8, 1, 69, 'ok', 200, 737, 'P4');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (114, 1799428569307, 0, 'bot', 'feed', 'feed-article', 0, 2, 9, 70, 'ok', 200, 266, 'P4');
insert into ledger ("id", "at", "duration_ms", "identity", "lane", "purpose", "hop", "source_id", "site_id", "address_id", "outcome", "status", "bytes", "rule") values (115, 1799428569307, 0, 'bot', 'sitemap', 'sitemap-article', 0, 8, 1, 71, 'refused', NULL, 0, 'P13');
insert into limits ("key", "value") values ('feed.pause', 2000);
insert into list_layouts ("source_id", "selectors", "url_hashes") values (10, '["html > main > article"]', '[4109183829240311,842073502716441,1161370181360929,3186435527910901]');
insert into listings ("source_id", "story_id", "story_state") values (1, 115146646783, 'archive');
insert into listings ("source_id", "story_id", "story_state") values (1, 115160854783, 'snoozed');
insert into listings ("source_id", "story_id", "story_state") values (1, 115161200383, 'spiked');
insert into listings ("source_id", "story_id", "story_state") values (1, 115162755583, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (1, 115163258623, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (1, 115163423743, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (2, 115135510783, 'archive');
insert into listings ("source_id", "story_id", "story_state") values (2, 115161008383, 'kept');
insert into listings ("source_id", "story_id", "story_state") values (2, 115162544383, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (2, 115163358463, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (3, 115141270783, 'archive');
insert into listings ("source_id", "story_id", "story_state") values (3, 115162275583, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (3, 115163323903, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (4, 115161085183, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (4, 115163174143, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (5, 115163005182, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (6, 115161277183, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (7, 115160931583, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (8, 115160854782, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (8, 115162813183, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (8, 115163043583, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (8, 115163350783, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (9, 115161469951, 'archive');
insert into listings ("source_id", "story_id", "story_state") values (9, 115163428287, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (10, 115128637183, 'archive');
insert into listings ("source_id", "story_id", "story_state") values (10, 115140157183, 'archive');
insert into listings ("source_id", "story_id", "story_state") values (10, 115151677183, 'spiked');
insert into listings ("source_id", "story_id", "story_state") values (10, 115163197183, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (11, 115161470015, 'archive');
insert into listings ("source_id", "story_id", "story_state") values (16, 115162966783, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (16, 115163158783, 'spiked');
insert into listings ("source_id", "story_id", "story_state") values (17, 115163101183, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (18, 115163331583, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (19, 115161968383, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (19, 115163005183, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (20, 115162275582, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (20, 115162429183, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (20, 115163177983, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (21, 115162083583, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (21, 115162640383, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (21, 115163273983, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (22, 115161853183, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (22, 115163312383, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (22, 115163369983, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (23, 115161238783, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (24, 115030832383, 'archive');
insert into listings ("source_id", "story_id", "story_state") values (24, 115041891583, 'archive');
insert into listings ("source_id", "story_id", "story_state") values (24, 115052950783, 'archive');
insert into listings ("source_id", "story_id", "story_state") values (24, 115064009983, 'archive');
insert into listings ("source_id", "story_id", "story_state") values (24, 115075069183, 'archive');
insert into listings ("source_id", "story_id", "story_state") values (24, 115086128383, 'archive');
insert into listings ("source_id", "story_id", "story_state") values (25, 115161008382, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (25, 115161238782, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (25, 115162160383, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (25, 115162390783, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (25, 115162621183, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (26, 115160317183, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (26, 115160547583, 'inbox');
insert into listings ("source_id", "story_id", "story_state") values (27, 115160317182, 'snoozed');
insert into listings ("source_id", "story_id", "story_state") values (27, 115160547582, 'inbox');
insert into mail_server ("id", "host", "port", "security", "username", "sender") values (1, 'smtp.newsroom.example', 587, 'starttls', '', 'desk@newsroom.example');
insert into notes ("id", "story_id", "user_id", "at", "edited_at", "text") values (1, 115161238783, 1, 1799428555217, NULL, 'The union says otherwise. Ring both before the conference.');
insert into outbox ("id", "channel_id", "mode", "trigger_name", "subject_id", "item_key", "story_id", "story_key", "created_at", "state", "message_id", "is_rejected", "carried_at") values (1, 2, 'digest', 'watchlist', 1, '115163423743', 115163423743, '1546888290218674:7105706859359743:1799428495000', 1799428555217, 'pending', NULL, 0, NULL);
insert into outbox ("id", "channel_id", "mode", "trigger_name", "subject_id", "item_key", "story_id", "story_key", "created_at", "state", "message_id", "is_rejected", "carried_at") values (2, 3, 'alert', 'watchlist', 1, '115163423743', 115163423743, '1546888290218674:7105706859359743:1799428495000', 1799428555217, 'sent', 'b0e32589-57e9-46e3-a6b7-2f13ddab6827', 0, 1799430360420);
insert into outbox ("id", "channel_id", "mode", "trigger_name", "subject_id", "item_key", "story_id", "story_key", "created_at", "state", "message_id", "is_rejected", "carried_at") values (3, 2, 'digest', 'watchlist', 1, '115162966783', 115162966783, '3106320677888246:1799421355000', 1799428555217, 'pending', NULL, 0, NULL);
insert into outbox ("id", "channel_id", "mode", "trigger_name", "subject_id", "item_key", "story_id", "story_key", "created_at", "state", "message_id", "is_rejected", "carried_at") values (4, 3, 'alert', 'watchlist', 1, '115162966783', 115162966783, '3106320677888246:1799421355000', 1799428555217, 'sent', 'b0e32589-57e9-46e3-a6b7-2f13ddab6827', 0, 1799430360420);
insert into outbox ("id", "channel_id", "mode", "trigger_name", "subject_id", "item_key", "story_id", "story_key", "created_at", "state", "message_id", "is_rejected", "carried_at") values (5, 2, 'digest', 'watchlist', 1, '115163101183', 115163101183, '117325527766776:1799423455000', 1799428555217, 'pending', NULL, 0, NULL);
insert into outbox ("id", "channel_id", "mode", "trigger_name", "subject_id", "item_key", "story_id", "story_key", "created_at", "state", "message_id", "is_rejected", "carried_at") values (6, 3, 'alert', 'watchlist', 1, '115163101183', 115163101183, '117325527766776:1799423455000', 1799428555217, 'dropped', NULL, 0, NULL);
insert into outbox ("id", "channel_id", "mode", "trigger_name", "subject_id", "item_key", "story_id", "story_key", "created_at", "state", "message_id", "is_rejected", "carried_at") values (7, 2, 'digest', 'watchlist', 1, '115163331583', 115163331583, '6782538018543862:1799427055000', 1799428555217, 'pending', NULL, 0, NULL);
insert into outbox ("id", "channel_id", "mode", "trigger_name", "subject_id", "item_key", "story_id", "story_key", "created_at", "state", "message_id", "is_rejected", "carried_at") values (8, 3, 'alert', 'watchlist', 1, '115163331583', 115163331583, '6782538018543862:1799427055000', 1799428555217, 'dropped', NULL, 0, NULL);
insert into own_sources ("source_id") values (19);
insert into page_counts ("source_id", "run_at", "pages") values (1, 1799397955217, 1);
insert into page_counts ("source_id", "run_at", "pages") values (2, 1799428555217, 2);
insert into page_counts ("source_id", "run_at", "pages") values (3, 1799397955217, 1);
insert into page_counts ("source_id", "run_at", "pages") values (4, 1799428555217, 1);
insert into page_counts ("source_id", "run_at", "pages") values (6, 1799397955217, 1);
insert into page_counts ("source_id", "run_at", "pages") values (8, 1799428556232, 2);
insert into page_counts ("source_id", "run_at", "pages") values (10, 1799428556232, 1);
insert into page_counts ("source_id", "run_at", "pages") values (26, 1799397955217, 1);
insert into page_counts ("source_id", "run_at", "pages") values (27, 1799397955217, 1);
insert into page_queue ("source_id", "story_id", "wanted", "barred_at") values (8, 115162813183, 0, 1799428569307);
insert into page_queue ("source_id", "story_id", "wanted", "barred_at") values (26, 115160547583, 0, 1799397972292);
insert into page_queue ("source_id", "story_id", "wanted", "barred_at") values (27, 115160547582, 0, 1799397972292);
insert into page_redirects ("story_id", "url") values (115160547582, 'http://archive.localhost/story/1');
insert into page_texts ("story_id", "read_at", "text") values (115128637183, 1799397990352, 'They replace the ashes that were felled after the dry summer.');
insert into page_texts ("story_id", "read_at", "text") values (115140157183, 1799397980322, 'The survey is open online and at the library for one month.');
insert into page_texts ("story_id", "read_at", "text") values (115151677183, 1799397980322, 'Season tickets are extended by the three weeks that the work will take.');
insert into page_texts ("story_id", "read_at", "text") values (115160854782, 1799397980322, 'A failed hydraulic seal left the village cut in two on market day.

Engineers closed the bridge by hand, with a winch last used in the great frost. A new seal has been ordered.');
insert into page_texts ("story_id", "read_at", "text") values (115161469951, 1799428566262, 'Finance committee: agenda
Thursday at 16:00, in the council chamber.
Minutes of the last meeting
Market hall roof: request for a further 1.9 million
Sale of the allotments at Mill Lane (in closed session)
Questions from the public');
insert into page_texts ("story_id", "read_at", "text") values (115161470015, 1799397968292, 'County gazette
Notice 14: Mooring fees
The yearly fee for a berth is 310 euros.');
insert into page_texts ("story_id", "read_at", "text") values (115163197183, 1799428569307, 'Two routes will be tried for a year, from the station to the estates.');
insert into page_texts ("story_id", "read_at", "text") values (115163350783, 1799428568292, 'The canal trust has signed a 30-year lease with a co-operative, which will put in fourteen beds and a drying room.

The cottage has stood empty since the lock was automated. Its roof was made safe last winter, but the floors and the wiring must be replaced before anyone can stay.

Walkers on the towpath now have 38 kilometres between one bed and the next. The co-operative expects to open at Easter, and to break even in its third summer.');
insert into page_texts ("story_id", "read_at", "text") values (115163428287, 1799428566262, 'Thursday at 16:00, in the council chamber.
Market hall roof: request for a further 1.9 million
Sale of the allotments at Mill Lane (in closed session)');
insert into page_visits ("page_key", "identity", "at", "outcome", "rule", "problem") values (292980302110644, 'bot', 1799397980322, 'no-picture', 'P4', NULL);
insert into page_visits ("page_key", "identity", "at", "outcome", "rule", "problem") values (329257393858210, 'bot', 1799397980322, 'text', 'P4', NULL);
insert into page_visits ("page_key", "identity", "at", "outcome", "rule", "problem") values (1305783043820621, 'bot', 1799397980322, 'no-picture', 'P4', NULL);
insert into page_visits ("page_key", "identity", "at", "outcome", "rule", "problem") values (1646349229659093, 'bot', 1799397980322, 'no-picture', 'P4', NULL);
insert into page_visits ("page_key", "identity", "at", "outcome", "rule", "problem") values (3052036842853099, 'bot', 1799397980322, 'text', 'P4', NULL);
insert into page_visits ("page_key", "identity", "at", "outcome", "rule", "problem") values (3325632322386748, 'bot', 1799428568292, 'text', 'P4', NULL);
insert into page_visits ("page_key", "identity", "at", "outcome", "rule", "problem") values (5007634372322005, 'bot', 1799397980322, 'text', 'P4', NULL);
insert into page_visits ("page_key", "identity", "at", "outcome", "rule", "problem") values (5517908003891411, 'bot', 1799428569307, 'text', 'P4', NULL);
insert into page_visits ("page_key", "identity", "at", "outcome", "rule", "problem") values (6218981532659718, 'bot', 1799397980322, 'no-picture', 'P4', NULL);
insert into page_visits ("page_key", "identity", "at", "outcome", "rule", "problem") values (6413235010306929, 'bot', 1799397980322, 'no-picture', 'P4', NULL);
insert into page_visits ("page_key", "identity", "at", "outcome", "rule", "problem") values (6657514468681145, 'bot', 1799428569307, 'paywall', 'P7', NULL);
insert into page_visits ("page_key", "identity", "at", "outcome", "rule", "problem") values (6826226655971517, 'bot', 1799428569307, 'no-picture', 'P4', NULL);
insert into page_visits ("page_key", "identity", "at", "outcome", "rule", "problem") values (7641609870351313, 'bot', 1799428569307, 'no-picture', 'P4', NULL);
insert into page_visits ("page_key", "identity", "at", "outcome", "rule", "problem") values (8190482314720867, 'bot', 1799397985337, 'no-picture', 'P4', NULL);
insert into page_visits ("page_key", "identity", "at", "outcome", "rule", "problem") values (8471791585845278, 'bot', 1799397990352, 'text', 'P4', NULL);
insert into page_visits ("page_key", "identity", "at", "outcome", "rule", "problem") values (8532498623673924, 'bot', 1799397980322, 'no-picture', 'P4', NULL);
insert into page_visits ("page_key", "identity", "at", "outcome", "rule", "problem") values (8960518212622590, 'bot', 1799428569307, 'no-picture', 'P4', NULL);
insert into programme_layouts ("source_id", "guessed_selector", "retained_ids") values (14, NULL, '[]');
insert into programme_layouts ("source_id", "guessed_selector", "retained_ids") values (15, 'main > div.session', '[]');
insert into public_addresses ("town_id") values (1);
insert into publication ("desk_key", "folder", "address", "problem", "directories") values ('1d2e7066d4f2d9fd', NULL, NULL, NULL, '[]');
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-01-11', 1, 'oIF3syjauG0l27ae', 0, 1799430359635, 1799430359635, 1799672400000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-01-18', 1, '1oGoEdViBBYvkGzq', 0, 1799430359635, 1799430359635, 1800277200000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-01-25', 1, 'q+7lzPRRRV5zyC5G', 0, 1799430359635, 1799430359635, 1800882000000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-02-01', 1, 'weFNrQ7iwYceGusV', 0, 1799430359635, 1799430359635, 1801486800000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-02-08', 1, 'PPe8u0PJGix0smB4', 0, 1799430359635, 1799430359635, 1802091600000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-02-15', 1, 'xRSPAlNlyyoD2TYc', 0, 1799430359635, 1799430359635, 1802696400000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-02-22', 1, '9H1LlxBKYljzD1wo', 0, 1799430359635, 1799430359635, 1803301200000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-03-01', 1, 'eX9uk30bWE2+fhqb', 0, 1799430359635, 1799430359635, 1803906000000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-03-08', 1, 'iFmKnYObMjWpuZSQ', 0, 1799430359635, 1799430359635, 1804510800000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-03-15', 1, 'Q3hIViLLW/fQU3Rk', 0, 1799430359635, 1799430359635, 1805115600000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-03-22', 1, 'OeU/mclFJTHEJiDL', 0, 1799430359635, 1799430359635, 1805720400000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-03-29', 1, 'CVgIa5dQ4vXAQBww', 0, 1799430359635, 1799430359635, 1806321600000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-04-05', 1, 'H3LM+uSemH88sULc', 0, 1799430359635, 1799430359635, 1806926400000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-04-12', 1, 'HYfWYSYRAZ9ZpoJ5', 0, 1799430359635, 1799430359635, 1807531200000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-04-19', 1, 'VttiBPpsxyPZWpIp', 0, 1799430359635, 1799430359635, 1808136000000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-04-26', 1, 'mVOyUz2t3lNA5DDV', 0, 1799430359635, 1799430359635, 1808740800000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-05-03', 1, 'PqIm6F61K15U6cAO', 0, 1799430359635, 1799430359635, 1809345600000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-05-10', 1, 'nOK0akoCIHEp1Gay', 0, 1799430359635, 1799430359635, 1809950400000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-05-17', 1, 'YCjySe4NjKCrmARy', 0, 1799430359635, 1799430359635, 1810555200000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-05-24', 1, 'KL0H01o4VZxqRpY0', 0, 1799430359635, 1799430359635, 1811160000000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-05-31', 1, 'P0T1Zv6SepnVEWRO', 0, 1799430359635, 1799430359635, 1811764800000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-06-07', 1, '34TCBFixkVOGfD0d', 0, 1799430359635, 1799430359635, 1812369600000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-06-14', 1, 'gbj+pRPJ5cDhYV/X', 0, 1799430359635, 1799430359635, 1812974400000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-06-21', 1, 'ertSMwjIK0zDNTbi', 0, 1799430359635, 1799430359635, 1813579200000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-06-28', 1, 'W6S9nsZWg+XOpBCJ', 0, 1799430359635, 1799430359635, 1814184000000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-07-05', 1, 'DPxrJ84eM3Cx9M+v', 0, 1799430359635, 1799430359635, 1814788800000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-07-12', 1, '2s5Z8LZnLFZlYp0P', 0, 1799430359635, 1799430359635, 1815393600000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-07-19', 1, '6Gbjq8ecjG3IfSyB', 0, 1799430359635, 1799430359635, 1815998400000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-07-26', 1, '3ccXjblSd5rHSIRN', 0, 1799430359635, 1799430359635, 1816603200000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-08-02', 1, 'M0EAFuddL0ybuyxB', 0, 1799430359635, 1799430359635, 1817208000000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-08-09', 1, 'Py08ncDKrPsAL3oL', 0, 1799430359635, 1799430359635, 1817812800000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-08-16', 1, 'RIUqgTQKp7v3o4+F', 0, 1799430359635, 1799430359635, 1818417600000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-08-23', 1, 'kWtdJqO1XCh1zEoA', 0, 1799430359635, 1799430359635, 1819022400000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-08-30', 1, 'nskzTq73zJg08Hey', 0, 1799430359635, 1799430359635, 1819627200000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-09-06', 1, 'PLzsFGQRlITTfP8F', 0, 1799430359635, 1799430359635, 1820232000000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-09-13', 1, 'fpbRmx1QpAqgwJ4D', 0, 1799430359635, 1799430359635, 1820836800000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-09-20', 1, 'IyO0EorGtPN+8YPm', 0, 1799430359635, 1799430359635, 1821441600000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-09-27', 1, 'RsPdXPQ1DHjtT2jX', 0, 1799430359635, 1799430359635, 1822046400000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-10-04', 1, '/OWPwKnAu7EMMU3y', 0, 1799430359635, 1799430359635, 1822651200000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-10-11', 1, 'Nzi3Dbn1zsKWpvYz', 0, 1799430359635, 1799430359635, 1823256000000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-10-18', 1, 'rhFbqrM3CdsndHyB', 0, 1799430359635, 1799430359635, 1823860800000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-10-25', 1, 'cYpKoDOynq2795SG', 0, 1799430359635, 1799430359635, 1824465600000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-11-01', 1, 'Lq5fdexXTTxn7QOD', 0, 1799430359635, 1799430359635, 1825074000000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-11-08', 1, 'n9ZdnT9JzDYs0m3u', 0, 1799430359635, 1799430359635, 1825678800000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-11-15', 1, 'clefFh4iQvrCRjV9', 0, 1799430359635, 1799430359635, 1826283600000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-11-22', 1, 'C9MagqO3MRtKP+W2', 0, 1799430359635, 1799430359635, 1826888400000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-11-29', 1, 'rfipMhHMoRUI2txR', 0, 1799430359635, 1799430359635, 1827493200000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-12-06', 1, 'eNOjF4a3iuADWEfc', 0, 1799430359635, 1799430359635, 1828098000000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-12-13', 1, 'UgOxFagzUqOMpbDs', 0, 1799430359635, 1799430359635, 1828702800000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-12-20', 1, 'tnbZgSXXbMCfLpQ2', 0, 1799430359635, 1799430359635, 1829307600000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2027-12-27', 1, '+bBtrORCd6mvei9E', 0, 1799430359635, 1799430359635, 1829912400000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2028-01-03', 1, 'i3arGroKvQK+1UtL', 0, 1799430359635, 1799430359635, 1830517200000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (1, '2028-01-10', 1, 'CPKJ1OLG2SXTXzfZ', 0, 1799430359635, 1799430359635, 1831122000000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (2, '', 1, 'ZuUIcDczgV7gbQU+', 0, 1799430359635, 1799430359635, 1799609400000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (3, '', 1, 'zE9EW0GlIgpB2H3I', 0, 1799430359635, 1799430359635, 1799876700000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (4, '', 1, 'l0Bl7vQcqPnJ5mKh', 0, 1799430359635, 1799430359635, 1804118400000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (8, '', 1, '91pppFnAOLlMf5dG', 0, 1799430359635, 1799430359635, 1801008000000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (9, '', 1, '3kVXOCTJ9sccJ4qN', 0, 1799430359635, 1799430359635, 1800288000000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (10, '2027-01-09', 1, 'Cjr+jK0VX4VN6XVT', 0, 1799430359635, 1799430359635, 1799492400000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (10, '2027-01-16', 1, 'Z+veiLin3ZIHjva6', 0, 1799430359635, 1799430359635, 1800097200000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (10, '2027-01-23', 1, 'jgRTf+4P74vEfPn4', 0, 1799430359635, 1799430359635, 1800702000000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (10, '2027-01-30', 1, 'bE2Pudj2h+gQu8a2', 0, 1799430359635, 1799430359635, 1801306800000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (10, '2027-02-06', 1, 'iIvjSCKxTUyyZqOb', 0, 1799430359635, 1799430359635, 1801911600000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (10, '2027-02-13', 1, 'ST2xYhhcRcb9ipF7', 0, 1799430359635, 1799430359635, 1802516400000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (10, '2027-02-20', 1, 'pE6pkGa32XlZ0ZYw', 0, 1799430359635, 1799430359635, 1803121200000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (10, '2027-02-27', 1, 'EgtonGhcsMZaY8/5', 0, 1799430359635, 1799430359635, 1803726000000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (10, '2027-03-06', 1, 'ZfSqG5XetZAMmdLw', 0, 1799430359635, 1799430359635, 1804330800000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (10, '2027-03-13', 1, '0xiUlASXEUXnpu7y', 0, 1799430359635, 1799430359635, 1804935600000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (13, '', 1, 'jKMAnvqfZgfQdecK', 0, 1799430359635, 1799430359635, 1800205200000);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (21, '', 1, 'DrdtcrDBiK06dou6', 0, 1799430359635, 1799430359635, 1800471600001);
insert into published_dates ("event_id", "key", "town_id", "digest", "sequence", "first_published_at", "modified_at", "ends_at") values (28, '', 1, '1nOykyVKqANgBYeH', 0, 1799430359635, 1799430359635, 1799755200000);
insert into queue ("story_id", "state", "arrival", "group_id") values (115030832383, 'archive', 9, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115041891583, 'archive', 8, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115052950783, 'archive', 7, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115064009983, 'archive', 6, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115075069183, 'archive', 5, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115086128383, 'archive', 4, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115128637183, 'archive', 26, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115135510783, 'archive', 14, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115140157183, 'archive', 25, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115141270783, 'archive', 15, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115146646783, 'archive', 12, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115151677183, 'spiked', 24, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115160317182, 'snoozed', 22, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115160317183, 'inbox', 20, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115160547582, 'inbox', 23, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115160547583, 'inbox', 21, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115160854782, 'inbox', 28, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115160854783, 'snoozed', 11, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115160931583, 'inbox', 2, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115161008382, 'inbox', 18, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115161008383, 'kept', 13, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115161085183, 'inbox', 16, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115161200383, 'spiked', 10, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115161238782, 'inbox', 17, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115161238783, 'inbox', 51, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115161277183, 'inbox', 1, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115161469951, 'archive', 27, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115161470015, 'archive', 29, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115161853183, 'inbox', 50, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115161968383, 'inbox', 41, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115162083583, 'inbox', 47, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115162160383, 'inbox', 54, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115162275582, 'inbox', 44, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115162275583, 'inbox', 36, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115162390783, 'inbox', 53, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115162429183, 'inbox', 42, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115162544383, 'inbox', 34, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115162621183, 'inbox', 52, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115162640383, 'inbox', 45, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115162755583, 'inbox', 32, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115162813183, 'inbox', 58, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115162966783, 'inbox', 38, 115162966783);
insert into queue ("story_id", "state", "arrival", "group_id") values (115163005182, 'inbox', 55, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115163005183, 'inbox', 40, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115163043583, 'inbox', 57, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115163101183, 'inbox', 38, 115162966783);
insert into queue ("story_id", "state", "arrival", "group_id") values (115163158783, 'spiked', 39, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115163174143, 'inbox', 37, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115163177983, 'inbox', 43, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115163197183, 'inbox', 59, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115163258623, 'inbox', 31, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115163273983, 'inbox', 46, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115163312383, 'inbox', 48, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115163323903, 'inbox', 35, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115163331583, 'inbox', 38, 115162966783);
insert into queue ("story_id", "state", "arrival", "group_id") values (115163350783, 'inbox', 56, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115163358463, 'inbox', 33, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115163369983, 'inbox', 49, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115163423743, 'inbox', 30, NULL);
insert into queue ("story_id", "state", "arrival", "group_id") values (115163428287, 'inbox', 60, NULL);
insert into reads ("story_id", "user_id", "read") values (115151677183, 1, 1);
insert into request_steps ("id", "request_id", "deed", "address", "correction", "story_id", "event_id", "handovers", "user_id", "at", "lookup_keys") values (1, 2, 'excluded', 'courrier-du-port.localhost', NULL, NULL, NULL, '{"handouts":[],"exports":[]}', 1, 1799428555217, '[]');
insert into request_steps ("id", "request_id", "deed", "address", "correction", "story_id", "event_id", "handovers", "user_id", "at", "lookup_keys") values (2, 1, 'blocked', 'http://parish-notes.localhost/story/9', NULL, NULL, NULL, '{"handouts":[],"exports":[]}', 1, 1799430362411, '[]');
insert into request_steps ("id", "request_id", "deed", "address", "correction", "story_id", "event_id", "handovers", "user_id", "at", "lookup_keys") values (3, 3, 'withdrawn', 'http://traffic-ticker.localhost:37109/story/0-2', NULL, NULL, NULL, '{"handouts":[],"exports":[]}', 1, 1799430362607, '[3235336893208224,1929330089174762]');
insert into requests ("id", "kind", "target", "sender", "note", "language", "received_at", "due_at", "user_id", "closed_at", "closed_by", "site", "is_language_chosen") values (1, 'takedown', 'http://parish-notes.localhost:37109/story/1', 'editor@parish-notes.example', 'We should not have named a minor, and have withdrawn the article. Please remove your copy.', 'en', 1799397955217, 1799657155217, 1, NULL, NULL, 'parish-notes.localhost', 0);
insert into requests ("id", "kind", "target", "sender", "note", "language", "received_at", "due_at", "user_id", "closed_at", "closed_by", "site", "is_language_chosen") values (2, 'exclusion', 'courrier-du-port.localhost', 'redaction@courrier-du-port.example', 'Merci de ne plus lire notre site.', 'fr', 1799421355217, 1799680555217, 1, 1799428555217, 1, 'courrier-du-port.localhost', 0);
insert into requests ("id", "kind", "target", "sender", "note", "language", "received_at", "due_at", "user_id", "closed_at", "closed_by", "site", "is_language_chosen") values (3, 'takedown', 'http://traffic-ticker.localhost:37109/story/0-2', '', '', 'en', 1799430362606, 1799689562606, 1, 1799430362606, 1, 'traffic-ticker.localhost', 0);
insert into robots ("origin", "identity", "site", "checked_at", "unreachable", "read_at", "crawl_delay_ms", "text") values ('http://harbour-police.localhost:37109', 'bot', 'harbour-police.localhost', 1799397968292, 0, 1799397968292, NULL, '');
insert into robots ("origin", "identity", "site", "checked_at", "unreachable", "read_at", "crawl_delay_ms", "text") values ('http://estuary-courier.localhost:37109', 'bot', 'estuary-courier.localhost', 1799397968292, 0, 1799397968292, NULL, '');
insert into robots ("origin", "identity", "site", "checked_at", "unreachable", "read_at", "crawl_delay_ms", "text") values ('http://talbote.localhost:37109', 'bot', 'talbote.localhost', 1799397969307, 0, 1799397969307, NULL, '');
insert into robots ("origin", "identity", "site", "checked_at", "unreachable", "read_at", "crawl_delay_ms", "text") values ('http://courrier-du-port.localhost:37109', 'bot', 'courrier-du-port.localhost', 1799397972292, 0, 1799397972292, 3000, 'User-agent: CopytasterBot
Disallow: /story/1
Crawl-delay: 3
');
insert into robots ("origin", "identity", "site", "checked_at", "unreachable", "read_at", "crawl_delay_ms", "text") values ('http://towpath-times.localhost:37109', 'bot', 'towpath-times.localhost', 1799428555217, 0, 1799428555217, NULL, 'User-agent: CopytasterBot
Disallow: /courts/
Sitemap: /sitemap.xml');
insert into robots ("origin", "identity", "site", "checked_at", "unreachable", "read_at", "crawl_delay_ms", "text") values ('http://press-office.localhost:37109', 'bot', 'press-office.localhost', 1799428555217, 0, 1799428555217, NULL, '');
insert into robots ("origin", "identity", "site", "checked_at", "unreachable", "read_at", "crawl_delay_ms", "text") values ('http://council-papers.localhost:37109', 'bot', 'council-papers.localhost', 1799428555217, 0, 1799428555217, NULL, '');
insert into robots ("origin", "identity", "site", "checked_at", "unreachable", "read_at", "crawl_delay_ms", "text") values ('http://ashwater-council.localhost:37109', 'bot', 'ashwater-council.localhost', 1799428556232, 0, 1799428556232, NULL, '');
insert into robots ("origin", "identity", "site", "checked_at", "unreachable", "read_at", "crawl_delay_ms", "text") values ('http://ashwater-libraries.localhost:37109', 'bot', 'ashwater-libraries.localhost', 1799428556232, 0, 1799428556232, NULL, '');
insert into robots ("origin", "identity", "site", "checked_at", "unreachable", "read_at", "crawl_delay_ms", "text") values ('http://corn-exchange.localhost:37109', 'bot', 'corn-exchange.localhost', 1799428561247, 0, 1799428561247, NULL, '');
insert into robots ("origin", "identity", "site", "checked_at", "unreachable", "read_at", "crawl_delay_ms", "text") values ('http://folk-club.localhost:37109', 'bot', 'folk-club.localhost', 1799428561247, 0, 1799428561247, NULL, '');
insert into robots ("origin", "identity", "site", "checked_at", "unreachable", "read_at", "crawl_delay_ms", "text") values ('http://parish-notes.localhost:37109', 'bot', 'parish-notes.localhost', 1799428567277, 0, 1799428567277, 3000, 'User-agent: CopytasterBot
Disallow: /story/1
Crawl-delay: 3
');
insert into robots ("origin", "identity", "site", "checked_at", "unreachable", "read_at", "crawl_delay_ms", "text") values ('http://county-hall.localhost:37109', 'bot', 'county-hall.localhost', 1799428567277, 0, 1799428567277, NULL, '');
insert into robots ("origin", "identity", "site", "checked_at", "unreachable", "read_at", "crawl_delay_ms", "text") values ('http://echo-des-quais.localhost:37109', 'bot', 'echo-des-quais.localhost', 1799428567277, 0, 1799428567277, NULL, '');
insert into search_word_backlog ("id", "story_ids") values (33, '[115160317182]');
insert into search_words ("reversed") values ('0');
insert into search_words ("reversed") values ('00');
insert into search_words ("reversed") values ('000');
insert into search_words ("reversed") values ('004');
insert into search_words ("reversed") values ('013');
insert into search_words ("reversed") values ('03');
insert into search_words ("reversed") values ('04');
insert into search_words ("reversed") values ('041');
insert into search_words ("reversed") values ('042');
insert into search_words ("reversed") values ('06');
insert into search_words ("reversed") values ('09');
insert into search_words ("reversed") values ('1');
insert into search_words ("reversed") values ('171');
insert into search_words ("reversed") values ('2');
insert into search_words ("reversed") values ('211');
insert into search_words ("reversed") values ('25');
insert into search_words ("reversed") values ('4');
insert into search_words ("reversed") values ('41');
insert into search_words ("reversed") values ('53');
insert into search_words ("reversed") values ('61');
insert into search_words ("reversed") values ('8');
insert into search_words ("reversed") values ('81');
insert into search_words ("reversed") values ('83');
insert into search_words ("reversed") values ('9');
insert into search_words ("reversed") values ('a');
insert into search_words ("reversed") values ('acramoc');
insert into search_words ("reversed") values ('adnega');
insert into search_words ("reversed") values ('aicnedurp');
insert into search_words ("reversed") values ('al');
insert into search_words ("reversed") values ('amenic');
insert into search_words ("reversed") values ('aniram');
insert into search_words ("reversed") values ('arettejorp');
insert into search_words ("reversed") values ('atram');
insert into search_words ("reversed") values ('ba');
insert into search_words ("reversed") values ('bulc');
insert into search_words ("reversed") values ('ceva');
insert into search_words ("reversed") values ('ciffart');
insert into search_words ("reversed") values ('cilbup');
insert into search_words ("reversed") values ('ciluardyh');
insert into search_words ("reversed") values ('d');
insert into search_words ("reversed") values ('dab');
insert into search_words ("reversed") values ('dabierf');
insert into search_words ("reversed") values ('dadicapac');
insert into search_words ("reversed") values ('dael');
insert into search_words ("reversed") values ('dah');
insert into search_words ("reversed") values ('daol');
insert into search_words ("reversed") values ('daor');
insert into search_words ("reversed") values ('datim');
insert into search_words ("reversed") values ('deb');
insert into search_words ("reversed") values ('decalper');
insert into search_words ("reversed") values ('dedne');
insert into search_words ("reversed") values ('dednetxe');
insert into search_words ("reversed") values ('dednuorg');
insert into search_words ("reversed") values ('dedorroc');
insert into search_words ("reversed") values ('deerga');
insert into search_words ("reversed") values ('deffats');
insert into search_words ("reversed") values ('dehcaer');
insert into search_words ("reversed") values ('dehctam');
insert into search_words ("reversed") values ('deirt');
insert into search_words ("reversed") values ('dekael');
insert into search_words ("reversed") values ('dekcas');
insert into search_words ("reversed") values ('dekcolb');
insert into search_words ("reversed") values ('deknaht');
insert into search_words ("reversed") values ('deksa');
insert into search_words ("reversed") values ('deliaf');
insert into search_words ("reversed") values ('dellef');
insert into search_words ("reversed") values ('deman');
insert into search_words ("reversed") values ('dengis');
insert into search_words ("reversed") values ('deniard');
insert into search_words ("reversed") values ('dennalp');
insert into search_words ("reversed") values ('denraw');
insert into search_words ("reversed") values ('deredro');
insert into search_words ("reversed") values ('derewsna');
insert into search_words ("reversed") values ('derih');
insert into search_words ("reversed") values ('desimorp');
insert into search_words ("reversed") values ('desolc');
insert into search_words ("reversed") values ('desolcsidnu');
insert into search_words ("reversed") values ('desu');
insert into search_words ("reversed") values ('detaert');
insert into search_words ("reversed") values ('detamotua');
insert into search_words ("reversed") values ('detnalp');
insert into search_words ("reversed") values ('deviecer');
insert into search_words ("reversed") values ('devomer');
insert into search_words ("reversed") values ('devorppa');
insert into search_words ("reversed") values ('diap');
insert into search_words ("reversed") values ('dias');
insert into search_words ("reversed") values ('diehcstneregreub');
insert into search_words ("reversed") values ('diehcstneregrub');
insert into search_words ("reversed") values ('dleh');
insert into search_words ("reversed") values ('dleifhcrib');
insert into search_words ("reversed") values ('dlo');
insert into search_words ("reversed") values ('dlohesuoh');
insert into search_words ("reversed") values ('dlos');
insert into search_words ("reversed") values ('dna');
insert into search_words ("reversed") values ('dnah');
insert into search_words ("reversed") values ('dnal');
insert into search_words ("reversed") values ('dnalpu');
insert into search_words ("reversed") values ('dnif');
insert into search_words ("reversed") values ('dniheb');
insert into search_words ("reversed") values ('dnil');
insert into search_words ("reversed") values ('dnoces');
insert into search_words ("reversed") values ('dnu');
insert into search_words ("reversed") values ('dnuf');
insert into search_words ("reversed") values ('dnuof');
insert into search_words ("reversed") values ('dnuora');
insert into search_words ("reversed") values ('dnuorga');
insert into search_words ("reversed") values ('dnur');
insert into search_words ("reversed") values ('doots');
insert into search_words ("reversed") values ('drahcro');
insert into search_words ("reversed") values ('draob');
insert into search_words ("reversed") values ('draobtuo');
insert into search_words ("reversed") values ('draw');
insert into search_words ("reversed") values ('drayhcruhc');
insert into search_words ("reversed") values ('driht');
insert into search_words ("reversed") values ('drocer');
insert into search_words ("reversed") values ('eb');
insert into search_words ("reversed") values ('ebmochgih');
insert into search_words ("reversed") values ('ecaf');
insert into search_words ("reversed") values ('ecalper');
insert into search_words ("reversed") values ('ecar');
insert into search_words ("reversed") values ('eciton');
insert into search_words ("reversed") values ('ecivres');
insert into search_words ("reversed") values ('eciwt');
insert into search_words ("reversed") values ('ecnanif');
insert into search_words ("reversed") values ('ecnerefnoc');
insert into search_words ("reversed") values ('ecnis');
insert into search_words ("reversed") values ('ecruos');
insert into search_words ("reversed") values ('ed');
insert into search_words ("reversed") values ('edam');
insert into search_words ("reversed") values ('edarap');
insert into search_words ("reversed") values ('edis');
insert into search_words ("reversed") values ('edit');
insert into search_words ("reversed") values ('ednamed');
insert into search_words ("reversed") values ('edniemeg');
insert into search_words ("reversed") values ('eef');
insert into search_words ("reversed") values ('eelunna');
insert into search_words ("reversed") values ('eerf');
insert into search_words ("reversed") values ('eerht');
insert into search_words ("reversed") values ('eettimmoc');
insert into search_words ("reversed") values ('efas');
insert into search_words ("reversed") values ('efiwdim');
insert into search_words ("reversed") values ('egalliv');
insert into search_words ("reversed") values ('eganiard');
insert into search_words ("reversed") values ('egaro');
insert into search_words ("reversed") values ('egatrohs');
insert into search_words ("reversed") values ('egattoc');
insert into search_words ("reversed") values ('egdirb');
insert into search_words ("reversed") values ('egnahc');
insert into search_words ("reversed") values ('egrahc');
insert into search_words ("reversed") values ('ehcram');
insert into search_words ("reversed") values ('eht');
insert into search_words ("reversed") values ('eid');
insert into search_words ("reversed") values ('eilbup');
insert into search_words ("reversed") values ('ekat');
insert into search_words ("reversed") values ('ekrewtdats');
insert into search_words ("reversed") values ('ekyd');
insert into search_words ("reversed") values ('el');
insert into search_words ("reversed") values ('elas');
insert into search_words ("reversed") values ('elihw');
insert into search_words ("reversed") values ('emil');
insert into search_words ("reversed") values ('emoceb');
insert into search_words ("reversed") values ('emrawnref');
insert into search_words ("reversed") values ('emreawnref');
insert into search_words ("reversed") values ('enal');
insert into search_words ("reversed") values ('enho');
insert into search_words ("reversed") values ('enilno');
insert into search_words ("reversed") values ('eno');
insert into search_words ("reversed") values ('enoyna');
insert into search_words ("reversed") values ('enu');
insert into search_words ("reversed") values ('enuj');
insert into search_words ("reversed") values ('eppank');
insert into search_words ("reversed") values ('era');
insert into search_words ("reversed") values ('erahs');
insert into search_words ("reversed") values ('eraps');
insert into search_words ("reversed") values ('erauqs');
insert into search_words ("reversed") values ('eretiew');
insert into search_words ("reversed") values ('erew');
insert into search_words ("reversed") values ('erofeb');
insert into search_words ("reversed") values ('erom');
insert into search_words ("reversed") values ('erusolc');
insert into search_words ("reversed") values ('ervuor');
insert into search_words ("reversed") values ('esael');
insert into search_words ("reversed") values ('esiwrehto');
insert into search_words ("reversed") values ('esolc');
insert into search_words ("reversed") values ('esuoh');
insert into search_words ("reversed") values ('etager');
insert into search_words ("reversed") values ('etal');
insert into search_words ("reversed") values ('etamitse');
insert into search_words ("reversed") values ('etfark');
insert into search_words ("reversed") values ('etfarksthcisfua');
insert into search_words ("reversed") values ('etfeark');
insert into search_words ("reversed") values ('etfearksthcisfua');
insert into search_words ("reversed") values ('ettezag');
insert into search_words ("reversed") values ('etuaf');
insert into search_words ("reversed") values ('etunim');
insert into search_words ("reversed") values ('etuor');
insert into search_words ("reversed") values ('eugael');
insert into search_words ("reversed") values ('eunitnoc');
insert into search_words ("reversed") values ('euq');
insert into search_words ("reversed") values ('euqahc');
insert into search_words ("reversed") values ('evael');
insert into search_words ("reversed") values ('evah');
insert into search_words ("reversed") values ('eveun');
insert into search_words ("reversed") values ('evif');
insert into search_words ("reversed") values ('evird');
insert into search_words ("reversed") values ('evitarepo');
insert into search_words ("reversed") values ('evlewt');
insert into search_words ("reversed") values ('ffo');
insert into search_words ("reversed") values ('fneuf');
insert into search_words ("reversed") values ('fnuf');
insert into search_words ("reversed") values ('fo');
insert into search_words ("reversed") values ('foor');
insert into search_words ("reversed") values ('gal');
insert into search_words ("reversed") values ('gnidaer');
insert into search_words ("reversed") values ('gnidliub');
insert into search_words ("reversed") values ('gnidnats');
insert into search_words ("reversed") values ('gnidnuorg');
insert into search_words ("reversed") values ('gnigrem');
insert into search_words ("reversed") values ('gnikrap');
insert into search_words ("reversed") values ('gnilcycer');
insert into search_words ("reversed") values ('gniliter');
insert into search_words ("reversed") values ('gnimmiws');
insert into search_words ("reversed") values ('gnineve');
insert into search_words ("reversed") values ('gninniw');
insert into search_words ("reversed") values ('gninrom');
insert into search_words ("reversed") values ('gnir');
insert into search_words ("reversed") values ('gniriw');
insert into search_words ("reversed") values ('gniroom');
insert into search_words ("reversed") values ('gnissorc');
insert into search_words ("reversed") values ('gnisuoh');
insert into search_words ("reversed") values ('gniteem');
insert into search_words ("reversed") values ('gnitsen');
insert into search_words ("reversed") values ('gnittirg');
insert into search_words ("reversed") values ('gniwos');
insert into search_words ("reversed") values ('gniws');
insert into search_words ("reversed") values ('gniyrd');
insert into search_words ("reversed") values ('gnol');
insert into search_words ("reversed") values ('gnola');
insert into search_words ("reversed") values ('gnugilieteb');
insert into search_words ("reversed") values ('gof');
insert into search_words ("reversed") values ('grebneurg');
insert into search_words ("reversed") values ('grebnurg');
insert into search_words ("reversed") values ('hcae');
insert into search_words ("reversed") values ('hcaoc');
insert into search_words ("reversed") values ('hcihw');
insert into search_words ("reversed") values ('hcniw');
insert into search_words ("reversed") values ('hcram');
insert into search_words ("reversed") values ('hgih');
insert into search_words ("reversed") values ('hguone');
insert into search_words ("reversed") values ('hguorht');
insert into search_words ("reversed") values ('hsramtlas');
insert into search_words ("reversed") values ('htapwot');
insert into search_words ("reversed") values ('htiw');
insert into search_words ("reversed") values ('htnin');
insert into search_words ("reversed") values ('htnom');
insert into search_words ("reversed") values ('htob');
insert into search_words ("reversed") values ('htreb');
insert into search_words ("reversed") values ('htron');
insert into search_words ("reversed") values ('htuoy');
insert into search_words ("reversed") values ('idemas');
insert into search_words ("reversed") values ('ieb');
insert into search_words ("reversed") values ('ierd');
insert into search_words ("reversed") values ('kaerb');
insert into search_words ("reversed") values ('kcab');
insert into search_words ("reversed") values ('kcas');
insert into search_words ("reversed") values ('kciht');
insert into search_words ("reversed") values ('kcol');
insert into search_words ("reversed") values ('kcolc');
insert into search_words ("reversed") values ('kcuts');
insert into search_words ("reversed") values ('keew');
insert into search_words ("reversed") values ('knarp');
insert into search_words ("reversed") values ('krap');
insert into search_words ("reversed") values ('krapdniw');
insert into search_words ("reversed") values ('krow');
insert into search_words ("reversed") values ('ksa');
insert into search_words ("reversed") values ('ksir');
insert into search_words ("reversed") values ('l');
insert into search_words ("reversed") values ('laeppa');
insert into search_words ("reversed") values ('laes');
insert into search_words ("reversed") values ('laicos');
insert into search_words ("reversed") values ('lairt');
insert into search_words ("reversed") values ('lanac');
insert into search_words ("reversed") values ('latipsoh');
insert into search_words ("reversed") values ('launna');
insert into search_words ("reversed") values ('lautibah');
insert into search_words ("reversed") values ('led');
insert into search_words ("reversed") values ('lennahc');
insert into search_words ("reversed") values ('lepahc');
insert into search_words ("reversed") values ('letsoh');
insert into search_words ("reversed") values ('leuf');
insert into search_words ("reversed") values ('levart');
insert into search_words ("reversed") values ('level');
insert into search_words ("reversed") values ('levin');
insert into search_words ("reversed") values ('lhawlanummok');
insert into search_words ("reversed") values ('li');
insert into search_words ("reversed") values ('licnuoc');
insert into search_words ("reversed") values ('lirpa');
insert into search_words ("reversed") values ('litnu');
insert into search_words ("reversed") values ('lla');
insert into search_words ("reversed") values ('llaftuo');
insert into search_words ("reversed") values ('llah');
insert into search_words ("reversed") values ('llaw');
insert into search_words ("reversed") values ('lleb');
insert into search_words ("reversed") values ('llewtrop');
insert into search_words ("reversed") values ('llih');
insert into search_words ("reversed") values ('llim');
insert into search_words ("reversed") values ('lliw');
insert into search_words ("reversed") values ('llug');
insert into search_words ("reversed") values ('ma');
insert into search_words ("reversed") values ('maxe');
insert into search_words ("reversed") values ('meht');
insert into search_words ("reversed") values ('mi');
insert into search_words ("reversed") values ('moor');
insert into search_words ("reversed") values ('morf');
insert into search_words ("reversed") values ('mottob');
insert into search_words ("reversed") values ('na');
insert into search_words ("reversed") values ('nac');
insert into search_words ("reversed") values ('naht');
insert into search_words ("reversed") values ('nalp');
insert into search_words ("reversed") values ('nar');
insert into search_words ("reversed") values ('narepus');
insert into search_words ("reversed") values ('ne');
insert into search_words ("reversed") values ('nebah');
insert into search_words ("reversed") values ('ned');
insert into search_words ("reversed") values ('nedip');
insert into search_words ("reversed") values ('neeb');
insert into search_words ("reversed") values ('nees');
insert into search_words ("reversed") values ('neetenin');
insert into search_words ("reversed") values ('neethgie');
insert into search_words ("reversed") values ('neetruof');
insert into search_words ("reversed") values ('neetxis');
insert into search_words ("reversed") values ('neewteb');
insert into search_words ("reversed") values ('nefeurp');
insert into search_words ("reversed") values ('nefurp');
insert into search_words ("reversed") values ('negalna');
insert into search_words ("reversed") values ('nekat');
insert into search_words ("reversed") values ('neknes');
insert into search_words ("reversed") values ('nellow');
insert into search_words ("reversed") values ('nemhanniethcap');
insert into search_words ("reversed") values ('nennirelhaw');
insert into search_words ("reversed") values ('nennirelheaw');
insert into search_words ("reversed") values ('nepo');
insert into search_words ("reversed") values ('nessal');
insert into search_words ("reversed") values ('nessolhcseg');
insert into search_words ("reversed") values ('net');
insert into search_words ("reversed") values ('nethcatugztuhcsnetra');
insert into search_words ("reversed") values ('netimrep');
insert into search_words ("reversed") values ('netztel');
insert into search_words ("reversed") values ('neugis');
insert into search_words ("reversed") values ('neve');
insert into search_words ("reversed") values ('nevele');
insert into search_words ("reversed") values ('neves');
insert into search_words ("reversed") values ('ni');
insert into search_words ("reversed") values ('niar');
insert into search_words ("reversed") values ('niarg');
insert into search_words ("reversed") values ('nie');
insert into search_words ("reversed") values ('nihtiw');
insert into search_words ("reversed") values ('nissab');
insert into search_words ("reversed") values ('nitam');
insert into search_words ("reversed") values ('nmutua');
insert into search_words ("reversed") values ('no');
insert into search_words ("reversed") values ('noillim');
insert into search_words ("reversed") values ('noinu');
insert into search_words ("reversed") values ('noisnep');
insert into search_words ("reversed") values ('noisrevid');
insert into search_words ("reversed") values ('noisseforp');
insert into search_words ("reversed") values ('noisses');
insert into search_words ("reversed") values ('noitacilppa');
insert into search_words ("reversed") values ('noitaicossa');
insert into search_words ("reversed") values ('noitaremolgga');
insert into search_words ("reversed") values ('noitarupe');
insert into search_words ("reversed") values ('noitatlusnoc');
insert into search_words ("reversed") values ('noitats');
insert into search_words ("reversed") values ('noitcelloc');
insert into search_words ("reversed") values ('noititep');
insert into search_words ("reversed") values ('noitseuq');
insert into search_words ("reversed") values ('nootnop');
insert into search_words ("reversed") values ('nori');
insert into search_words ("reversed") values ('nosaes');
insert into search_words ("reversed") values ('nov');
insert into search_words ("reversed") values ('nraw');
insert into search_words ("reversed") values ('nruter');
insert into search_words ("reversed") values ('nu');
insert into search_words ("reversed") values ('nur');
insert into search_words ("reversed") values ('nwad');
insert into search_words ("reversed") values ('nwot');
insert into search_words ("reversed") values ('oc');
insert into search_words ("reversed") values ('og');
insert into search_words ("reversed") values ('oga');
insert into search_words ("reversed") values ('ohw');
insert into search_words ("reversed") values ('ojabed');
insert into search_words ("reversed") values ('omitlu');
insert into search_words ("reversed") values ('on');
insert into search_words ("reversed") values ('orue');
insert into search_words ("reversed") values ('osla');
insert into search_words ("reversed") values ('ot');
insert into search_words ("reversed") values ('owt');
insert into search_words ("reversed") values ('peek');
insert into search_words ("reversed") values ('pihs');
insert into search_words ("reversed") values ('pilsdnal');
insert into search_words ("reversed") values ('pot');
insert into search_words ("reversed") values ('pu');
insert into search_words ("reversed") values ('rac');
insert into search_words ("reversed") values ('raef');
insert into search_words ("reversed") values ('raey');
insert into search_words ("reversed") values ('rap');
insert into search_words ("reversed") values ('ratnavel');
insert into search_words ("reversed") values ('rebmahc');
insert into search_words ("reversed") values ('rebmevon');
insert into search_words ("reversed") values ('red');
insert into search_words ("reversed") values ('redlac');
insert into search_words ("reversed") values ('rednu');
insert into search_words ("reversed") values ('reganam');
insert into search_words ("reversed") values ('regnir');
insert into search_words ("reversed") values ('reh');
insert into search_words ("reversed") values ('rehcilttinhcshcrud');
insert into search_words ("reversed") values ('reheoh');
insert into search_words ("reversed") values ('rehoh');
insert into search_words ("reversed") values ('rehtruf');
insert into search_words ("reversed") values ('relhaw');
insert into search_words ("reversed") values ('relheaw');
insert into search_words ("reversed") values ('remmus');
insert into search_words ("reversed") values ('rengeg');
insert into search_words ("reversed") values ('repeek');
insert into search_words ("reversed") values ('retaw');
insert into search_words ("reversed") values ('retfa');
insert into search_words ("reversed") values ('rethgierf');
insert into search_words ("reversed") values ('retniw');
insert into search_words ("reversed") values ('retsae');
insert into search_words ("reversed") values ('retsam');
insert into search_words ("reversed") values ('rettel');
insert into search_words ("reversed") values ('retuo');
insert into search_words ("reversed") values ('reuf');
insert into search_words ("reversed") values ('revih');
insert into search_words ("reversed") values ('rewef');
insert into search_words ("reversed") values ('rewot');
insert into search_words ("reversed") values ('rhaj');
insert into search_words ("reversed") values ('rieht');
insert into search_words ("reversed") values ('rof');
insert into search_words ("reversed") values ('room');
insert into search_words ("reversed") values ('rop');
insert into search_words ("reversed") values ('rotarepo');
insert into search_words ("reversed") values ('rov');
insert into search_words ("reversed") values ('ruf');
insert into search_words ("reversed") values ('ruobrah');
insert into search_words ("reversed") values ('ruof');
insert into search_words ("reversed") values ('ruoh');
insert into search_words ("reversed") values ('ruoted');
insert into search_words ("reversed") values ('s');
insert into search_words ("reversed") values ('sa');
insert into search_words ("reversed") values ('sad');
insert into search_words ("reversed") values ('sah');
insert into search_words ("reversed") values ('saivull');
insert into search_words ("reversed") values ('sal');
insert into search_words ("reversed") values ('sanrutcon');
insert into search_words ("reversed") values ('sap');
insert into search_words ("reversed") values ('saw');
insert into search_words ("reversed") values ('sboj');
insert into search_words ("reversed") values ('sdaorssorc');
insert into search_words ("reversed") values ('sdeb');
insert into search_words ("reversed") values ('sdeen');
insert into search_words ("reversed") values ('sdehs');
insert into search_words ("reversed") values ('sdiova');
insert into search_words ("reversed") values ('sdleif');
insert into search_words ("reversed") values ('sdnas');
insert into search_words ("reversed") values ('sdne');
insert into search_words ("reversed") values ('sdnif');
insert into search_words ("reversed") values ('secalp');
insert into search_words ("reversed") values ('seciovni');
insert into search_words ("reversed") values ('sed');
insert into search_words ("reversed") values ('seef');
insert into search_words ("reversed") values ('seert');
insert into search_words ("reversed") values ('sehsa');
insert into search_words ("reversed") values ('seinapmoc');
insert into search_words ("reversed") values ('sel');
insert into search_words ("reversed") values ('sellas');
insert into search_words ("reversed") values ('sem');
insert into search_words ("reversed") values ('semag');
insert into search_words ("reversed") values ('seman');
insert into search_words ("reversed") values ('seni');
insert into search_words ("reversed") values ('senigne');
insert into search_words ("reversed") values ('senil');
insert into search_words ("reversed") values ('senneiditouq');
insert into search_words ("reversed") values ('senoiccirtser');
insert into search_words ("reversed") values ('sepoh');
insert into search_words ("reversed") values ('serpa');
insert into search_words ("reversed") values ('sertemolik');
insert into search_words ("reversed") values ('serutemref');
insert into search_words ("reversed") values ('ses');
insert into search_words ("reversed") values ('seslabme');
insert into search_words ("reversed") values ('sessurt');
insert into search_words ("reversed") values ('sesub');
insert into search_words ("reversed") values ('sesylana');
insert into search_words ("reversed") values ('setatse');
insert into search_words ("reversed") values ('setnager');
insert into search_words ("reversed") values ('setunim');
insert into search_words ("reversed") values ('setuor');
insert into search_words ("reversed") values ('seviwdim');
insert into search_words ("reversed") values ('sevom');
insert into search_words ("reversed") values ('sgatnom');
insert into search_words ("reversed") values ('sgniraeb');
insert into search_words ("reversed") values ('sgnissorc');
insert into search_words ("reversed") values ('sgniteem');
insert into search_words ("reversed") values ('sgut');
insert into search_words ("reversed") values ('shtab');
insert into search_words ("reversed") values ('shtnom');
insert into search_words ("reversed") values ('shtrib');
insert into search_words ("reversed") values ('si');
insert into search_words ("reversed") values ('siam');
insert into search_words ("reversed") values ('sierp');
insert into search_words ("reversed") values ('sies');
insert into search_words ("reversed") values ('siht');
insert into search_words ("reversed") values ('siort');
insert into search_words ("reversed") values ('sirper');
insert into search_words ("reversed") values ('skcits');
insert into search_words ("reversed") values ('skeew');
insert into search_words ("reversed") values ('skrowkcirb');
insert into search_words ("reversed") values ('sla');
insert into search_words ("reversed") values ('slangis');
insert into search_words ("reversed") values ('slipup');
insert into search_words ("reversed") values ('sllac');
insert into search_words ("reversed") values ('sloohcs');
insert into search_words ("reversed") values ('smlif');
insert into search_words ("reversed") values ('smotsuc');
insert into search_words ("reversed") values ('smraf');
insert into search_words ("reversed") values ('smrifnoc');
insert into search_words ("reversed") values ('sna');
insert into search_words ("reversed") values ('snalp');
insert into search_words ("reversed") values ('snepo');
insert into search_words ("reversed") values ('snoitseuq');
insert into search_words ("reversed") values ('snosaes');
insert into search_words ("reversed") values ('snur');
insert into search_words ("reversed") values ('soipicinum');
insert into search_words ("reversed") values ('sol');
insert into search_words ("reversed") values ('sortem');
insert into search_words ("reversed") values ('sorue');
insert into search_words ("reversed") values ('sozop');
insert into search_words ("reversed") values ('spmetnirp');
insert into search_words ("reversed") values ('spmup');
insert into search_words ("reversed") values ('sradnelac');
insert into search_words ("reversed") values ('sraey');
insert into search_words ("reversed") values ('srebmun');
insert into search_words ("reversed") values ('sredart');
insert into search_words ("reversed") values ('sreenigne');
insert into search_words ("reversed") values ('sreetnulov');
insert into search_words ("reversed") values ('sregnessap');
insert into search_words ("reversed") values ('srehtom');
insert into search_words ("reversed") values ('sreimerp');
insert into search_words ("reversed") values ('sreklaw');
insert into search_words ("reversed") values ('srekrow');
insert into search_words ("reversed") values ('sremraf');
insert into search_words ("reversed") values ('srepap');
insert into search_words ("reversed") values ('sresinagro');
insert into search_words ("reversed") values ('srevird');
insert into search_words ("reversed") values ('srevor');
insert into search_words ("reversed") values ('sriaper');
insert into search_words ("reversed") values ('sroolf');
insert into search_words ("reversed") values ('srotidua');
insert into search_words ("reversed") values ('srotom');
insert into search_words ("reversed") values ('sruetluciertso');
insert into search_words ("reversed") values ('sruoh');
insert into search_words ("reversed") values ('ssalg');
insert into search_words ("reversed") values ('ssap');
insert into search_words ("reversed") values ('ssapyb');
insert into search_words ("reversed") values ('ssorc');
insert into search_words ("reversed") values ('stalf');
insert into search_words ("reversed") values ('staob');
insert into search_words ("reversed") values ('stcepxe');
insert into search_words ("reversed") values ('stejer');
insert into search_words ("reversed") values ('stekcit');
insert into search_words ("reversed") values ('sti');
insert into search_words ("reversed") values ('stnediser');
insert into search_words ("reversed") values ('stnemtolla');
insert into search_words ("reversed") values ('stnemyap');
insert into search_words ("reversed") values ('stner');
insert into search_words ("reversed") values ('stnerap');
insert into search_words ("reversed") values ('stnet');
insert into search_words ("reversed") values ('stolip');
insert into search_words ("reversed") values ('stuhs');
insert into search_words ("reversed") values ('sub');
insert into search_words ("reversed") values ('swelruc');
insert into search_words ("reversed") values ('swols');
insert into search_words ("reversed") values ('syad');
insert into search_words ("reversed") values ('syadirf');
insert into search_words ("reversed") values ('syadnus');
insert into search_words ("reversed") values ('syadrutas');
insert into search_words ("reversed") values ('syas');
insert into search_words ("reversed") values ('syats');
insert into search_words ("reversed") values ('syoub');
insert into search_words ("reversed") values ('ta');
insert into search_words ("reversed") values ('taefed');
insert into search_words ("reversed") values ('taerg');
insert into search_words ("reversed") values ('taht');
insert into search_words ("reversed") values ('tahw');
insert into search_words ("reversed") values ('taobefil');
insert into search_words ("reversed") values ('taolfer');
insert into search_words ("reversed") values ('tbielb');
insert into search_words ("reversed") values ('tcartnoc');
insert into search_words ("reversed") values ('tcepxe');
insert into search_words ("reversed") values ('teerts');
insert into search_words ("reversed") values ('tekcit');
insert into search_words ("reversed") values ('tekram');
insert into search_words ("reversed") values ('temorp');
insert into search_words ("reversed") values ('tenhcer');
insert into search_words ("reversed") values ('tfel');
insert into search_words ("reversed") values ('tfihs');
insert into search_words ("reversed") values ('tgillibeg');
insert into search_words ("reversed") values ('thcireg');
insert into search_words ("reversed") values ('thcus');
insert into search_words ("reversed") values ('thgie');
insert into search_words ("reversed") values ('thgif');
insert into search_words ("reversed") values ('thgin');
insert into search_words ("reversed") values ('thgintrof');
insert into search_words ("reversed") values ('thguob');
insert into search_words ("reversed") values ('ti');
insert into search_words ("reversed") values ('tidua');
insert into search_words ("reversed") values ('tiehrhem');
insert into search_words ("reversed") values ('tim');
insert into search_words ("reversed") values ('tlahsuah');
insert into search_words ("reversed") values ('tliuber');
insert into search_words ("reversed") values ('tnava');
insert into search_words ("reversed") values ('tnemalcer');
insert into search_words ("reversed") values ('tnemmoc');
insert into search_words ("reversed") values ('tnes');
insert into search_words ("reversed") values ('tnev');
insert into search_words ("reversed") values ('tnezorp');
insert into search_words ("reversed") values ('ton');
insert into search_words ("reversed") values ('tonnac');
insert into search_words ("reversed") values ('toof');
insert into search_words ("reversed") values ('traps');
insert into search_words ("reversed") values ('trevuoc');
insert into search_words ("reversed") values ('trop');
insert into search_words ("reversed") values ('tropsnart');
insert into search_words ("reversed") values ('truhnu');
insert into search_words ("reversed") values ('tsae');
insert into search_words ("reversed") values ('tsaf');
insert into search_words ("reversed") values ('tsal');
insert into search_words ("reversed") values ('tsap');
insert into search_words ("reversed") values ('tseisub');
insert into search_words ("reversed") values ('tseuqer');
insert into search_words ("reversed") values ('tsoc');
insert into search_words ("reversed") values ('tsom');
insert into search_words ("reversed") values ('tsop');
insert into search_words ("reversed") values ('tsorf');
insert into search_words ("reversed") values ('tsum');
insert into search_words ("reversed") values ('tsur');
insert into search_words ("reversed") values ('tsurt');
insert into search_words ("reversed") values ('tub');
insert into search_words ("reversed") values ('tuc');
insert into search_words ("reversed") values ('tuo');
insert into search_words ("reversed") values ('tuoba');
insert into search_words ("reversed") values ('tup');
insert into search_words ("reversed") values ('txen');
insert into search_words ("reversed") values ('ua');
insert into search_words ("reversed") values ('uab');
insert into search_words ("reversed") values ('uae');
insert into search_words ("reversed") values ('ud');
insert into search_words ("reversed") values ('us');
insert into search_words ("reversed") values ('ward');
insert into search_words ("reversed") values ('wen');
insert into search_words ("reversed") values ('werc');
insert into search_words ("reversed") values ('wnc');
insert into search_words ("reversed") values ('wollof');
insert into search_words ("reversed") values ('won');
insert into search_words ("reversed") values ('wor');
insert into search_words ("reversed") values ('xis');
insert into search_words ("reversed") values ('xued');
insert into search_words ("reversed") values ('yad');
insert into search_words ("reversed") values ('yadsruht');
insert into search_words ("reversed") values ('yalp');
insert into search_words ("reversed") values ('yam');
insert into search_words ("reversed") values ('yas');
insert into search_words ("reversed") values ('yats');
insert into search_words ("reversed") values ('yauq');
insert into search_words ("reversed") values ('yaw');
insert into search_words ("reversed") values ('yb');
insert into search_words ("reversed") values ('yduts');
insert into search_words ("reversed") values ('yeht');
insert into search_words ("reversed") values ('yevrus');
insert into search_words ("reversed") values ('ylkeew');
insert into search_words ("reversed") values ('ylno');
insert into search_words ("reversed") values ('ylrae');
insert into search_words ("reversed") values ('ylraey');
insert into search_words ("reversed") values ('yltrohs');
insert into search_words ("reversed") values ('ynapmoc');
insert into search_words ("reversed") values ('yrarbil');
insert into search_words ("reversed") values ('yrd');
insert into search_words ("reversed") values ('yrennac');
insert into search_words ("reversed") values ('yrettol');
insert into search_words ("reversed") values ('yreve');
insert into search_words ("reversed") values ('yrref');
insert into search_words ("reversed") values ('yrrol');
insert into search_words ("reversed") values ('yrt');
insert into search_words ("reversed") values ('yrtsiger');
insert into search_words ("reversed") values ('ytinretam');
insert into search_words ("reversed") values ('ytirohtua');
insert into search_words ("reversed") values ('ytnewt');
insert into search_words ("reversed") values ('ytnuoc');
insert into search_words ("reversed") values ('ytpme');
insert into search_words ("reversed") values ('ytrof');
insert into sessions ("token", "user_id", "seen_at") values ('nW_yGLR2NemRpFeVh0X1fEMJumKDATJKF3LfKPp0z40', 1, 1799430361993);
insert into settings ("key", "value") values ('bot.contact', '"desk@newsroom.example"');
insert into settings ("key", "value") values ('desk.setUp', 'true');
insert into settings ("key", "value") values ('newsroom.name', '"Demo newsroom"');
insert into sign_in_attempts ("email", "origin", "at") values ('nobody@newsroom.example', '127.0.0.1', 1799430361993);
insert into site_design ("name", "color") values ('', '#9c2a20');
insert into site_image_sources ("source_id") values (12);
insert into site_logo ("extension", "digest", "bytes") values ('png', '6b7fa434f92a', X'89504E470D0A1A0A0000000D49484452000000010000000108060000001F15C4890000000D4944415478DA6364F8CF500F00038601805A347D6B0000000049454E44AE426082');
insert into sitemap_files ("source_id", "url", "read_at", "modified", "retry_at", "etag", "last_modified", "children", "seen") values (8, '', 1799428561247, NULL, NULL, NULL, NULL, NULL, X'D2BC97197C7E2C4382AA88C7C5252443CA4BA1A17AC02B43F034EAD14AFF2343');
insert into sites ("id", "name", "started_at", "ended_at", "pause_ms") values (1, 'towpath-times.localhost', 1799428569307, 1799428569307, 1000);
insert into sites ("id", "name", "started_at", "ended_at", "pause_ms") values (2, 'council-papers.localhost', 1799428567277, 1799428567277, 1000);
insert into sites ("id", "name", "started_at", "ended_at", "pause_ms") values (3, 'press-office.localhost', 1799428567277, 1799428568292, 1000);
insert into sites ("id", "name", "started_at", "ended_at", "pause_ms") values (4, 'ashwater-council.localhost', 1799428561247, 1799428566262, 5000);
insert into sites ("id", "name", "started_at", "ended_at", "pause_ms") values (5, 'ashwater-libraries.localhost', 1799428561247, 1799428566262, 5000);
insert into sites ("id", "name", "started_at", "ended_at", "pause_ms") values (6, 'corn-exchange.localhost', 1799428566262, 1799428566262, 5000);
insert into sites ("id", "name", "started_at", "ended_at", "pause_ms") values (7, 'folk-club.localhost', 1799428566262, 1799428566262, 5000);
insert into sites ("id", "name", "started_at", "ended_at", "pause_ms") values (8, 'estuary-courier.localhost', 1799428555217, 1799428555217, 1000);
insert into sites ("id", "name", "started_at", "ended_at", "pause_ms") values (9, 'county-hall.localhost', 1799428569307, 1799428569307, 1000);
insert into sites ("id", "name", "started_at", "ended_at", "pause_ms") values (10, 'talbote.localhost', 1799428555217, 1799428555217, 1000);
insert into sites ("id", "name", "started_at", "ended_at", "pause_ms") values (11, 'echo-des-quais.localhost', 1799428568292, 1799428568292, 1000);
insert into sites ("id", "name", "started_at", "ended_at", "pause_ms") values (12, 'diario-del-cerro.localhost', 1799428555217, 1799428556232, 1000);
insert into sites ("id", "name", "started_at", "ended_at", "pause_ms") values (13, 'harbour-police.localhost', 1799428555217, 1799428555217, 1000);
insert into sites ("id", "name", "started_at", "ended_at", "pause_ms") values (14, 'valley-radio.localhost', 1799428555217, 1799428555217, 1000);
insert into sites ("id", "name", "started_at", "ended_at", "pause_ms") values (15, 'coast-wire.localhost', 1799428555217, 1799428555217, 1000);
insert into sites ("id", "name", "started_at", "ended_at", "pause_ms") values (16, 'evening-star.localhost', 1799428555217, 1799428555217, 1000);
insert into sites ("id", "name", "started_at", "ended_at", "pause_ms") values (17, 'quayside-online.localhost', 1799428555217, 1799428555217, 1000);
insert into sites ("id", "name", "started_at", "ended_at", "pause_ms") values (18, 'portwell-gazette.localhost', 1799428555217, 1799428555217, 1000);
insert into sites ("id", "name", "started_at", "ended_at", "pause_ms") values (19, 'county-post.localhost', 1799428555217, 1799428555217, 1000);
insert into sites ("id", "name", "started_at", "ended_at", "pause_ms") values (20, 'channel-news.localhost', 1799428555217, 1799428555217, 1000);
insert into sites ("id", "name", "started_at", "ended_at", "pause_ms") values (21, 'upland-times.localhost', 1799428555217, 1799428555217, 1000);
insert into sites ("id", "name", "started_at", "ended_at", "pause_ms") values (22, 'island-news.localhost', 1799428555217, 1799428555217, 1000);
insert into sites ("id", "name", "started_at", "ended_at", "pause_ms") values (23, 'planning-notices.localhost', 1799428555217, 1799428555217, 1000);
insert into sites ("id", "name", "started_at", "ended_at", "pause_ms") values (24, 'traffic-ticker.localhost', 1799428555217, 1799428555217, 1000);
insert into sites ("id", "name", "started_at", "ended_at", "pause_ms") values (25, 'courrier-du-port.localhost', 1799397973337, 1799397975307, 1000);
insert into sites ("id", "name", "started_at", "ended_at", "pause_ms") values (26, 'parish-notes.localhost', 1799428567277, 1799428567277, 1000);
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (1, 6, 1799397967277, X'0000FFA225D03A42', X'28E5B1B317589C92CF298999AEBB2D8F2191F08FA9B975AE60829ACE2D4EFED2');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (2, 7, 1799397967277, X'0000FF5C20D03A42', X'85F0F05CB71908CE521B5BDFA5824194868763B2AD9092BEAD82BAC48D4FCBCF');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (3, 23, 1799397967277, X'0000FF0C25D03A42', X'D88D5E9A3FBF50C83FB554D923B5EDB32106BEB5EE7BBBBD73BA1EC1B72BE6D8');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (4, 24, 1799397967277, X'0000FF345FC83A420000FFF407C93A420000FFB4B0C93A420000FF7459CA3A420000FF3402CB3A420000FFF4AACB3A42', X'5A635DB96AECBACDAC2FB05D2B9B90DF2285ABE2451A6706130F0C1811A6361B561A2E28F75E481D26D4866B925F1FC92285ABE2E3F62C0E130F0C181E680919EC3A07B814E44DB692A7A8394A267A81E0EFB7B12285ABE25C73DEE848EE4EFC538A3D6F87251609309C7B58F002F68202FB52E22285ABE27AE02510130F0C18FED6AA9E2F95F30520C8936E947E25ADDA7C7DB32285ABE223160508130F0C186CB225F61E7E91B7F67F62EADC2147842285ABE225C0F6E41CF8C6F8130F0C18');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (5, 1, 1799397967277, X'0000FF6446CF3A420000FF301FD03A420000FF7624D03A42', X'32387B1DC4949B13FCB6F71DE93F3B8C8347D690AB3246B4B7B246E0D1C6EFEEF41D229C10A28D92241C1ADF940F7092E00A1F93E3A279BE880B08C105ECFDCCE14EAABFCC05A5AC5EC4A9C14DD330891E1724940ECC4ABFFB5D70C2F06408D4');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (6, 2, 1799397967277, X'0000FF789CCE3A420000FF8821D03A42', X'47C63520557686AB1EF917B488D0C587B931948C5C60BCCC5D374AD801C8B15472381F44E10F86B4B05A66C9B62EF3A7F8664CB2214060BA3E93A9FD95F86AFE');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (7, 3, 1799397967277, X'0000FF5CF4CE3A42', X'4C726C1F000000000000000009B7569F36B7BCA2661DBDF9BF922D047349E12D');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (8, 4, 1799397967277, X'0000FFB422D03A42', X'D13BF19A08C2989BDCF7340FD5DFEF97304F211620DBCD414F52384FA76E7857');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (9, 25, 1799397967277, X'0000FF041ED03A420000FE8821D03A420000FE0C25D03A42', X'FF88D9BA6105551B00000000000000000000000000000000000000000000000010B4E7F2F7DC488253EF8388000000000000000000000000000000000000000094CE20BA4DFDCFFB14FE66180000000000000000000000000000000000000000');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (10, 26, 1799397967277, X'0000FFFC16D03A420000FF801AD03A42', X'CE30537582B7D8340A1AF465000000000000000000000000000000000000000078DE3802216485AECCF58F340000000000000000000000000000000000000000');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (11, 27, 1799397967277, X'0000FEFC16D03A420000FE801AD03A42', X'27FF885CE6CDF2BD1AF38DBE0000000000000000000000000000000000000000B51AF0AC3AEF5BD7013DD23D0000000000000000000000000000000000000000');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (12, 10, 1799397967277, X'0000FF9633CE3A420000FF5EE3CE3A420000FF2693CF3A42', X'87FD3148AD9FA386FF172BAE002E17A8A39794C6DDF2BBE177B66016F1039D193C7F1ED4CD01608F5E978ED0DBF6BDD4A28D4EE3F56627EE1D178D1452D1D3459D585A41DA00488C1F3FD1638BDFDEB53E204CCF0438BBF941585EFF83F4BC07');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (13, 10, 1799397980322, X'0000FF2693CF3A42', X'9D585A41DA00488C1F3FD1638BDFDEB53E204CCF0438BBF941585EFF83F4BC07');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (14, 8, 1799397980322, X'0000FE301FD03A42', X'306345237D1BAC9D8E43103DD30FB0B3B842AAB7676F37C8912B48E6F707840C');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (15, 10, 1799397980322, X'0000FF5EE3CE3A42', X'3C7F1ED4CD01608F5E978ED0DBF6BDD4A28D4EE3F56627EE1D178D1452D1D345');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (16, 10, 1799397990352, X'0000FF9633CE3A42', X'87FD3148AD9FA386FF172BAE002E17A8A39794C6DDF2BBE177B66016F1039D19');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (17, 1, 1799428555217, X'0000FF313CD03A420000FFDE43D03A420000FF6346D03A42', X'C1F3EFB0CC83A0978B5DC3C96AF9CC88FF337999479E209BAF04EB9EFAA597A9F5D8B758F54AC88D00ADCDC44A64B6A0960082AFD0ADEAB07497F3B0C0FF29C8307C318206EC7CA44B3201C30CC8CA82926BFD820C273284CCE1F99527F3C197');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (18, 2, 1799428555217, X'0000FFF838D03A420000FF6445D03A42', X'0EA14D703025C986091FD2C79A3D428E1DC927B1680CE7D29561E6DF7B73CCF83504FF82CB6C6A98429127DC2514E389BC8852910A8073A0ADF8F5A0ACC566A2');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (19, 3, 1799428555217, X'0000FFDE34D03A420000FFDD44D03A42', X'A0D4BAE5701976BF3F54B26BA37948825D9A73C638E3D6E38285C816A6737F19BEA66CCE81412D9179E8ED9CC6863F8DAC608597693579A79EF4EFA8AB8EA3AB');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (20, 4, 1799428555217, X'0000FF9442D03A42', X'DE781328DB7A778DB84147A27B6EC284832B568D0D19868F2733229297132298');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (21, 16, 1799428555217, X'0000FF6A3FD03A420000FF5842D03A42', X'852B0E208F204C8EC5EECE998669F88CB7A7178D9255FB8D18DCB0930867DA9CE6754500F4C57C7D0000000096496293264AF5A2E61A57B12D6688B7D32519BF');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (22, 17, 1799428555217, X'0000FF7741D03A42', X'4193D5E6FE83AC9B2F9AC8068669F88CB7A7178D9255FB8D18DCB0930867DA9C');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (23, 18, 1799428555217, X'0000FFFB44D03A42', X'A0FCEA3F4A94E80884D4C72D8669F88CB7A7178D9255FB8D18DCB0930867DA9C');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (24, 19, 1799428555217, X'0000FF2E30D03A420000FF0040D03A42', X'166CEC0D1EB66B86C1ED18DC86C83A8C54FBE0ACE6801BB109909CB289F040EB8A6795680383A397CDC2609B6A472E8C2020798CE08635AE449289BFECBFF0C4');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (25, 20, 1799428555217, X'0000FEDE34D03A420000FF3637D03A420000FFA342D03A42', X'1A207ACB0B3B3DC5D72A28DF8FD15A88C4953BB5525454BA224EA6C7CE1AF32A62007D080383A397C1649AA3CD54F0850E0EC0897B32DF9700AC84B99C1DCFC4642075DAB3EB3E92F931049C2B4888906454199F7A98CBAEA8B737BC9E68C1BE');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (26, 21, 1799428555217, X'0000FFF031D03A420000FF6F3AD03A420000FF1A44D03A42', X'FC1D4B50C71CF183B1017EBAE2888C96A6CF49A4392EF1BED3FEB8BF6EB9B1E9CEC654932E3192844B0AB89F5C89088F60F15792AA606FDE5F28FC131175634D18CA5509BFDFFEE3472C8E0CB62471AC3CFDA1C676C0D1CBB1C8D9D35D16F3F5');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (27, 22, 1799428555217, X'0000FF6C2ED03A420000FFB044D03A420000FF9145D03A42', X'6E352A1EE725DC9A8D0423AB325B04DB62DD981284AFDE5187DD5F719B34517C09C64368B45662A52769F0A5C265BB9ADC40A9ADBE223AD1318C64D609756FD8CF328EF9DF9750814B8B26ACD18E4992AFF9BAAE4BF3B4C28518A713A0EF1A2E');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (28, 25, 1799428555217, X'0000FF1C33D03A420000FFA036D03A420000FF243AD03A42', X'9EBDBCB14F54AB3ED7E27F5300000000000000000000000000000000000000009B5EDACFF536131700E26A6C000000000000000000000000000000000000000063C0FAD529F9464D000000000000000000000000000000000000000000000000');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (29, 5, 1799428556232, X'0000FE0040D03A42', X'7192B2CF1875768CF8A9AABE8272B48301F0D68A7B73A09561CB829D0A2FA1AD');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (30, 10, 1799428566262, X'0000FFEE42D03A42', X'BCA6A3439612438212DEC0BFC856739BE2FCB7B8AF4003C18B408FC3371BC0F4');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (31, 8, 1799428568292, X'0000FF4645D03A42', X'8C3132AA922353B6A51B00C2F69E6397802D3EA352E29DBCDC6AF7C0FE3E05C7');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (32, 10, 1799428569307, X'0000FFEE42D03A42', X'BCA6A3439612438212DEC0BFC856739BE2FCB7B8AF4003C18B408FC3371BC0F4');
insert into sketches ("id", "source_id", "at", "story_ids", "keys") values (33, 8, 1799428569307, X'0000FF9640D03A42', X'2C7EAAB7767197809C9913DBBCDE89A4666C30C8AD4635D7BD9965059A416E23');
insert into snapshots ("source_id", "entries") values (1, '[[2259738417990924,115161200383],[3567685726564829,115160854783],[4276254113661866,115146646783],[2291685084643927,115163423743],[1117423816117693,115163258623],[3168047888154744,115162755583]]');
insert into snapshots ("source_id", "entries") values (2, '[[3328853322865011,115161008383],[866450359322205,115135510783],[3502226751736044,115163358463],[3693066281322340,115162544383]]');
insert into snapshots ("source_id", "entries") values (3, '[[4082123264206858,115141270783],[1082861100808306,115163323903],[4295229524694193,115162275583]]');
insert into snapshots ("source_id", "entries") values (4, '[[662356743033850,115161085183],[2215356434088521,115163174143]]');
insert into snapshots ("source_id", "entries") values (5, '[[155195774334477,115163005182]]');
insert into snapshots ("source_id", "entries") values (6, '[[2071814378286602,115161277183]]');
insert into snapshots ("source_id", "entries") values (7, '[[547636681289129,115160931583]]');
insert into snapshots ("source_id", "entries") values (8, '[[3204606876797779,115160854782],[1616241971796634,115163350783],[2406082314816186,115163043583],[3629425378713465,115162813183]]');
insert into snapshots ("source_id", "entries") values (10, '[[4390814882894795,115151677183],[299926617227702,115140157183],[3664974355460387,115128637183],[4334031901297885,115163197183]]');
insert into snapshots ("source_id", "entries") values (16, '[[1401105118883770,115162966783],[2433960967207606,115163158783]]');
insert into snapshots ("source_id", "entries") values (17, '[[4099489967725626,115163101183]]');
insert into snapshots ("source_id", "entries") values (18, '[[3876809959288132,115163331583]]');
insert into snapshots ("source_id", "entries") values (19, '[[418791300045421,115163005183],[4425312689827782,115161968383]]');
insert into snapshots ("source_id", "entries") values (20, '[[3814600253665688,115162429183],[2969740499068844,115163177983],[4498560680168766,115162275582]]');
insert into snapshots ("source_id", "entries") values (21, '[[3693127060549317,115162640383],[1849370370165959,115163273983],[2960426435831825,115162083583]]');
insert into snapshots ("source_id", "entries") values (22, '[[3568194860956961,115163312383],[3479507497034783,115163369983],[3001875269024660,115161853183]]');
insert into snapshots ("source_id", "entries") values (23, '[[3495844579966931,115161238783]]');
insert into snapshots ("source_id", "entries") values (24, '[[3961427220824917,115086128383],[2921368779803485,115075069183],[3723215184803461,115064009983],[4117219669863609,115052950783],[2451631835002316,115041891583],[2361433596792738,115030832383]]');
insert into snapshots ("source_id", "entries") values (25, '[[1820474952737043,115162621183],[3465436278420641,115162390783],[1996287827859717,115162160383]]');
insert into snapshots ("source_id", "entries") values (26, '[[2078234992757399,115160317183],[3734782290544343,115160547583]]');
insert into snapshots ("source_id", "entries") values (27, '[[2468997559943652,115160317182],[1333731146420134,115160547582]]');
insert into sources ("id", "url", "site", "kind", "own_title", "given_title", "site_url", "language", "folder_id", "pages", "sections", "interval_ms", "paused", "created_at", "removed_at", "next_read_at", "wait_reason", "last_read_at", "last_success_at", "failures", "stopped", "problem", "etag", "last_modified", "max_age_ms", "ttl_ms", "moved_to", "moved_reads", "failed_read_count", "document_rules", "selectors") values (1, 'http://estuary-courier.localhost:37109/feed', 'estuary-courier.localhost', 'feed', NULL, 'Estuary Courier', 'http://estuary-courier.localhost:37109/', 'en', 1, 'thumbnails', '[]', NULL, 0, 1799397955217, NULL, 1799429155217, 'interval', 1799428555217, 1799428555217, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
insert into sources ("id", "url", "site", "kind", "own_title", "given_title", "site_url", "language", "folder_id", "pages", "sections", "interval_ms", "paused", "created_at", "removed_at", "next_read_at", "wait_reason", "last_read_at", "last_success_at", "failures", "stopped", "problem", "etag", "last_modified", "max_age_ms", "ttl_ms", "moved_to", "moved_reads", "failed_read_count", "document_rules", "selectors") values (2, 'http://county-hall.localhost:37109/feed', 'county-hall.localhost', 'feed', NULL, 'County Hall press office', 'http://county-hall.localhost:37109/', 'en', 2, 'thumbnails', '[]', NULL, 0, 1799397955217, NULL, 1799429155217, 'interval', 1799428555217, 1799428555217, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
insert into sources ("id", "url", "site", "kind", "own_title", "given_title", "site_url", "language", "folder_id", "pages", "sections", "interval_ms", "paused", "created_at", "removed_at", "next_read_at", "wait_reason", "last_read_at", "last_success_at", "failures", "stopped", "problem", "etag", "last_modified", "max_age_ms", "ttl_ms", "moved_to", "moved_reads", "failed_read_count", "document_rules", "selectors") values (3, 'http://talbote.localhost:37109/feed', 'talbote.localhost', 'feed', NULL, 'Der Talbote', 'http://talbote.localhost:37109/', 'de', 3, 'thumbnails', '[]', NULL, 0, 1799397955217, NULL, 1799429155217, 'interval', 1799428555217, 1799428555217, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
insert into sources ("id", "url", "site", "kind", "own_title", "given_title", "site_url", "language", "folder_id", "pages", "sections", "interval_ms", "paused", "created_at", "removed_at", "next_read_at", "wait_reason", "last_read_at", "last_success_at", "failures", "stopped", "problem", "etag", "last_modified", "max_age_ms", "ttl_ms", "moved_to", "moved_reads", "failed_read_count", "document_rules", "selectors") values (4, 'http://echo-des-quais.localhost:37109/feed', 'echo-des-quais.localhost', 'feed', NULL, 'L’Écho des quais', 'http://echo-des-quais.localhost:37109/', 'fr', 3, 'thumbnails', '[]', NULL, 0, 1799397955217, NULL, 1799429155217, 'interval', 1799428555217, 1799428555217, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
insert into sources ("id", "url", "site", "kind", "own_title", "given_title", "site_url", "language", "folder_id", "pages", "sections", "interval_ms", "paused", "created_at", "removed_at", "next_read_at", "wait_reason", "last_read_at", "last_success_at", "failures", "stopped", "problem", "etag", "last_modified", "max_age_ms", "ttl_ms", "moved_to", "moved_reads", "failed_read_count", "document_rules", "selectors") values (5, 'http://diario-del-cerro.localhost:37109/feed', 'diario-del-cerro.localhost', 'feed', NULL, 'Diario del Cerro', 'http://diario-del-cerro.localhost:37109/', 'es', 3, 'thumbnails', '[]', NULL, 0, 1799397955217, NULL, 1799429156232, 'interval', 1799428556232, 1799428556232, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
insert into sources ("id", "url", "site", "kind", "own_title", "given_title", "site_url", "language", "folder_id", "pages", "sections", "interval_ms", "paused", "created_at", "removed_at", "next_read_at", "wait_reason", "last_read_at", "last_success_at", "failures", "stopped", "problem", "etag", "last_modified", "max_age_ms", "ttl_ms", "moved_to", "moved_reads", "failed_read_count", "document_rules", "selectors") values (6, 'http://harbour-police.localhost:37109/feed', 'harbour-police.localhost', 'feed', NULL, 'Harbour police', 'http://harbour-police.localhost:37109/', 'en', 2, 'thumbnails', '[]', NULL, 0, 1799397955217, NULL, 1799429767277, 'back-off', 1799428567277, 1799397967277, 1, 0, '{"code":"serverError","params":{"status":500}}', NULL, NULL, NULL, NULL, NULL, 0, 1, NULL, NULL);
insert into sources ("id", "url", "site", "kind", "own_title", "given_title", "site_url", "language", "folder_id", "pages", "sections", "interval_ms", "paused", "created_at", "removed_at", "next_read_at", "wait_reason", "last_read_at", "last_success_at", "failures", "stopped", "problem", "etag", "last_modified", "max_age_ms", "ttl_ms", "moved_to", "moved_reads", "failed_read_count", "document_rules", "selectors") values (7, 'http://valley-radio.localhost:37109/feed', 'valley-radio.localhost', 'feed', NULL, 'Valley Radio', 'http://valley-radio.localhost:37109/', 'en', 1, 'thumbnails', '[]', NULL, 0, 1799397955217, NULL, 1799435755217, 'host-pause', 1799428555217, 1799397967277, 0, 0, '{"code":"hostPaused","params":{"host":"valley-radio.localhost"}}', NULL, NULL, NULL, NULL, NULL, 0, 1, NULL, NULL);
insert into sources ("id", "url", "site", "kind", "own_title", "given_title", "site_url", "language", "folder_id", "pages", "sections", "interval_ms", "paused", "created_at", "removed_at", "next_read_at", "wait_reason", "last_read_at", "last_success_at", "failures", "stopped", "problem", "etag", "last_modified", "max_age_ms", "ttl_ms", "moved_to", "moved_reads", "failed_read_count", "document_rules", "selectors") values (8, 'http://towpath-times.localhost:37109/sitemap.xml', 'towpath-times.localhost', 'sitemap', 'Towpath Times', NULL, 'http://towpath-times.localhost:37109/', NULL, 1, 'all', '[]', NULL, 0, 1799397955217, NULL, 1799430366262, 'interval', 1799428566262, 1799428566262, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
insert into sources ("id", "url", "site", "kind", "own_title", "given_title", "site_url", "language", "folder_id", "pages", "sections", "interval_ms", "paused", "created_at", "removed_at", "next_read_at", "wait_reason", "last_read_at", "last_success_at", "failures", "stopped", "problem", "etag", "last_modified", "max_age_ms", "ttl_ms", "moved_to", "moved_reads", "failed_read_count", "document_rules", "selectors") values (9, 'http://council-papers.localhost:37109/finance-committee', 'council-papers.localhost', 'document', 'Town council', 'Finance committee: agenda', 'http://council-papers.localhost:37109/finance-committee', NULL, 9, 'none', '[]', NULL, 0, 1799397955217, NULL, 1799450166262, 'interval', 1799428566262, 1799428566262, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
insert into sources ("id", "url", "site", "kind", "own_title", "given_title", "site_url", "language", "folder_id", "pages", "sections", "interval_ms", "paused", "created_at", "removed_at", "next_read_at", "wait_reason", "last_read_at", "last_success_at", "failures", "stopped", "problem", "etag", "last_modified", "max_age_ms", "ttl_ms", "moved_to", "moved_reads", "failed_read_count", "document_rules", "selectors") values (10, 'http://press-office.localhost:37109/press', 'press-office.localhost', 'list', NULL, 'Town hall press office', NULL, 'en', 9, 'all', '[]', NULL, 0, 1799397955217, NULL, 1799430366262, 'interval', 1799428566262, 1799428566262, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
insert into sources ("id", "url", "site", "kind", "own_title", "given_title", "site_url", "language", "folder_id", "pages", "sections", "interval_ms", "paused", "created_at", "removed_at", "next_read_at", "wait_reason", "last_read_at", "last_success_at", "failures", "stopped", "problem", "etag", "last_modified", "max_age_ms", "ttl_ms", "moved_to", "moved_reads", "failed_read_count", "document_rules", "selectors") values (11, 'http://council-papers.localhost:37109/gazette.pdf', 'council-papers.localhost', 'document', NULL, 'County gazette', 'http://council-papers.localhost:37109/gazette.pdf', NULL, 9, 'none', '[]', NULL, 0, 1799397955217, NULL, 1799450167277, 'interval', 1799428567277, 1799428567277, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
insert into sources ("id", "url", "site", "kind", "own_title", "given_title", "site_url", "language", "folder_id", "pages", "sections", "interval_ms", "paused", "created_at", "removed_at", "next_read_at", "wait_reason", "last_read_at", "last_success_at", "failures", "stopped", "problem", "etag", "last_modified", "max_age_ms", "ttl_ms", "moved_to", "moved_reads", "failed_read_count", "document_rules", "selectors") values (12, 'http://ashwater-council.localhost:37109/calendar.ics', 'ashwater-council.localhost', 'calendar', NULL, 'Ashwater Town Council', NULL, NULL, NULL, 'none', '[]', NULL, 0, 1799397955217, NULL, 1799450166262, 'interval', 1799428566262, 1799428566262, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
insert into sources ("id", "url", "site", "kind", "own_title", "given_title", "site_url", "language", "folder_id", "pages", "sections", "interval_ms", "paused", "created_at", "removed_at", "next_read_at", "wait_reason", "last_read_at", "last_success_at", "failures", "stopped", "problem", "etag", "last_modified", "max_age_ms", "ttl_ms", "moved_to", "moved_reads", "failed_read_count", "document_rules", "selectors") values (13, 'http://ashwater-libraries.localhost:37109/calendar.ics', 'ashwater-libraries.localhost', 'calendar', NULL, 'Ashwater Libraries', NULL, NULL, NULL, 'none', '[]', NULL, 0, 1799397955217, NULL, 1799450167277, 'interval', 1799428567277, 1799428567277, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
insert into sources ("id", "url", "site", "kind", "own_title", "given_title", "site_url", "language", "folder_id", "pages", "sections", "interval_ms", "paused", "created_at", "removed_at", "next_read_at", "wait_reason", "last_read_at", "last_success_at", "failures", "stopped", "problem", "etag", "last_modified", "max_age_ms", "ttl_ms", "moved_to", "moved_reads", "failed_read_count", "document_rules", "selectors") values (14, 'http://corn-exchange.localhost:37109/whats-on', 'corn-exchange.localhost', 'agenda', NULL, 'Corn Exchange', NULL, NULL, NULL, 'none', '[]', NULL, 0, 1799397955217, NULL, 1799450167277, 'interval', 1799428567277, 1799428567277, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
insert into sources ("id", "url", "site", "kind", "own_title", "given_title", "site_url", "language", "folder_id", "pages", "sections", "interval_ms", "paused", "created_at", "removed_at", "next_read_at", "wait_reason", "last_read_at", "last_success_at", "failures", "stopped", "problem", "etag", "last_modified", "max_age_ms", "ttl_ms", "moved_to", "moved_reads", "failed_read_count", "document_rules", "selectors") values (15, 'http://folk-club.localhost:37109/sessions', 'folk-club.localhost', 'agenda', NULL, 'Ashwater Folk Club', NULL, NULL, NULL, 'none', '[]', NULL, 0, 1799397955217, NULL, 1799450167277, 'interval', 1799428567277, 1799428567277, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, '{"record":"div.session","title":"h2","date":"p.when"}');
insert into sources ("id", "url", "site", "kind", "own_title", "given_title", "site_url", "language", "folder_id", "pages", "sections", "interval_ms", "paused", "created_at", "removed_at", "next_read_at", "wait_reason", "last_read_at", "last_success_at", "failures", "stopped", "problem", "etag", "last_modified", "max_age_ms", "ttl_ms", "moved_to", "moved_reads", "failed_read_count", "document_rules", "selectors") values (16, 'http://coast-wire.localhost:37109/feed', 'coast-wire.localhost', 'feed', NULL, 'Coast Newswire', NULL, NULL, 12, 'none', '[]', NULL, 0, 1799397955217, NULL, 1799429155217, 'interval', 1799428555217, 1799428555217, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
insert into sources ("id", "url", "site", "kind", "own_title", "given_title", "site_url", "language", "folder_id", "pages", "sections", "interval_ms", "paused", "created_at", "removed_at", "next_read_at", "wait_reason", "last_read_at", "last_success_at", "failures", "stopped", "problem", "etag", "last_modified", "max_age_ms", "ttl_ms", "moved_to", "moved_reads", "failed_read_count", "document_rules", "selectors") values (17, 'http://evening-star.localhost:37109/feed', 'evening-star.localhost', 'feed', NULL, 'Evening Star', NULL, NULL, 12, 'none', '[]', NULL, 0, 1799397955217, NULL, 1799429155217, 'interval', 1799428555217, 1799428555217, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
insert into sources ("id", "url", "site", "kind", "own_title", "given_title", "site_url", "language", "folder_id", "pages", "sections", "interval_ms", "paused", "created_at", "removed_at", "next_read_at", "wait_reason", "last_read_at", "last_success_at", "failures", "stopped", "problem", "etag", "last_modified", "max_age_ms", "ttl_ms", "moved_to", "moved_reads", "failed_read_count", "document_rules", "selectors") values (18, 'http://quayside-online.localhost:37109/feed', 'quayside-online.localhost', 'feed', NULL, 'Quayside Online', NULL, NULL, 12, 'none', '[]', NULL, 0, 1799397955217, NULL, 1799429155217, 'interval', 1799428555217, 1799428555217, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
insert into sources ("id", "url", "site", "kind", "own_title", "given_title", "site_url", "language", "folder_id", "pages", "sections", "interval_ms", "paused", "created_at", "removed_at", "next_read_at", "wait_reason", "last_read_at", "last_success_at", "failures", "stopped", "problem", "etag", "last_modified", "max_age_ms", "ttl_ms", "moved_to", "moved_reads", "failed_read_count", "document_rules", "selectors") values (19, 'http://portwell-gazette.localhost:37109/feed', 'portwell-gazette.localhost', 'feed', NULL, 'Portwell Gazette', 'http://portwell-gazette.localhost:37109/', 'en', 15, 'none', '[]', NULL, 0, 1799397955217, NULL, 1799429155217, 'interval', 1799428555217, 1799428555217, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
insert into sources ("id", "url", "site", "kind", "own_title", "given_title", "site_url", "language", "folder_id", "pages", "sections", "interval_ms", "paused", "created_at", "removed_at", "next_read_at", "wait_reason", "last_read_at", "last_success_at", "failures", "stopped", "problem", "etag", "last_modified", "max_age_ms", "ttl_ms", "moved_to", "moved_reads", "failed_read_count", "document_rules", "selectors") values (20, 'http://county-post.localhost:37109/feed', 'county-post.localhost', 'feed', NULL, 'County Post', 'http://county-post.localhost:37109/', 'en', 15, 'none', '[]', NULL, 0, 1799397955217, NULL, 1799429155217, 'interval', 1799428555217, 1799428555217, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
insert into sources ("id", "url", "site", "kind", "own_title", "given_title", "site_url", "language", "folder_id", "pages", "sections", "interval_ms", "paused", "created_at", "removed_at", "next_read_at", "wait_reason", "last_read_at", "last_success_at", "failures", "stopped", "problem", "etag", "last_modified", "max_age_ms", "ttl_ms", "moved_to", "moved_reads", "failed_read_count", "document_rules", "selectors") values (21, 'http://channel-news.localhost:37109/feed', 'channel-news.localhost', 'feed', NULL, 'Channel News', 'http://channel-news.localhost:37109/', 'en', 15, 'none', '[]', NULL, 0, 1799397955217, NULL, 1799429155217, 'interval', 1799428555217, 1799428555217, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
insert into sources ("id", "url", "site", "kind", "own_title", "given_title", "site_url", "language", "folder_id", "pages", "sections", "interval_ms", "paused", "created_at", "removed_at", "next_read_at", "wait_reason", "last_read_at", "last_success_at", "failures", "stopped", "problem", "etag", "last_modified", "max_age_ms", "ttl_ms", "moved_to", "moved_reads", "failed_read_count", "document_rules", "selectors") values (22, 'http://upland-times.localhost:37109/feed', 'upland-times.localhost', 'feed', NULL, 'Upland Times', 'http://upland-times.localhost:37109/', 'en', 15, 'none', '[]', NULL, 0, 1799397955217, NULL, 1799429155217, 'interval', 1799428555217, 1799428555217, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
insert into sources ("id", "url", "site", "kind", "own_title", "given_title", "site_url", "language", "folder_id", "pages", "sections", "interval_ms", "paused", "created_at", "removed_at", "next_read_at", "wait_reason", "last_read_at", "last_success_at", "failures", "stopped", "problem", "etag", "last_modified", "max_age_ms", "ttl_ms", "moved_to", "moved_reads", "failed_read_count", "document_rules", "selectors") values (23, 'http://island-news.localhost:37109/feed', 'island-news.localhost', 'feed', NULL, 'Island News', NULL, 'en', 1, 'none', '[]', NULL, 0, 1799397955217, NULL, 1799429155217, 'interval', 1799428555217, 1799428555217, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
insert into sources ("id", "url", "site", "kind", "own_title", "given_title", "site_url", "language", "folder_id", "pages", "sections", "interval_ms", "paused", "created_at", "removed_at", "next_read_at", "wait_reason", "last_read_at", "last_success_at", "failures", "stopped", "problem", "etag", "last_modified", "max_age_ms", "ttl_ms", "moved_to", "moved_reads", "failed_read_count", "document_rules", "selectors") values (24, 'http://planning-notices.localhost:37109/feed', 'planning-notices.localhost', 'feed', NULL, 'Planning notices', NULL, 'en', 1, 'none', '[]', NULL, 0, 1799397955217, NULL, 1799429155217, 'interval', 1799428555217, 1799428555217, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
insert into sources ("id", "url", "site", "kind", "own_title", "given_title", "site_url", "language", "folder_id", "pages", "sections", "interval_ms", "paused", "created_at", "removed_at", "next_read_at", "wait_reason", "last_read_at", "last_success_at", "failures", "stopped", "problem", "etag", "last_modified", "max_age_ms", "ttl_ms", "moved_to", "moved_reads", "failed_read_count", "document_rules", "selectors") values (25, 'http://traffic-ticker.localhost:37109/feed', 'traffic-ticker.localhost', 'feed', NULL, 'Traffic ticker', NULL, 'en', 1, 'none', '[]', NULL, 0, 1799397955217, NULL, 1799429155217, 'interval', 1799428555217, 1799428555217, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
insert into sources ("id", "url", "site", "kind", "own_title", "given_title", "site_url", "language", "folder_id", "pages", "sections", "interval_ms", "paused", "created_at", "removed_at", "next_read_at", "wait_reason", "last_read_at", "last_success_at", "failures", "stopped", "problem", "etag", "last_modified", "max_age_ms", "ttl_ms", "moved_to", "moved_reads", "failed_read_count", "document_rules", "selectors") values (26, 'http://courrier-du-port.localhost:37109/feed', 'courrier-du-port.localhost', 'feed', NULL, 'Le Courrier du Port', NULL, 'fr', NULL, 'thumbnails', '[]', NULL, 0, 1799397955217, NULL, 1799398567277, 'interval', 1799397967277, 1799397967277, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
insert into sources ("id", "url", "site", "kind", "own_title", "given_title", "site_url", "language", "folder_id", "pages", "sections", "interval_ms", "paused", "created_at", "removed_at", "next_read_at", "wait_reason", "last_read_at", "last_success_at", "failures", "stopped", "problem", "etag", "last_modified", "max_age_ms", "ttl_ms", "moved_to", "moved_reads", "failed_read_count", "document_rules", "selectors") values (27, 'http://parish-notes.localhost:37109/feed', 'parish-notes.localhost', 'feed', NULL, 'Parish Notes', NULL, 'en', NULL, 'thumbnails', '[]', NULL, 0, 1799397955217, NULL, 1799429155217, 'interval', 1799428555217, 1799428555217, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
insert into spent_ids ("id") values (115160777983);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115161277183, 6, 1, 1305783043820621, 7707724809658570, 1799394955000, 1799397967277, 'http://harbour-police.localhost:37109/story/0', '0', NULL, NULL, 'Appeal after outboard motors are taken from the marina', 'Seven engines were removed from boats on the outer pontoon in one night.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115160931583, 7, 2, 3545307043552737, 5402017436527754, 1799389555000, 1799397967277, 'http://valley-radio.localhost:37109/story/0', '0', 'http://valley-radio.localhost:37109/picture/0', NULL, 'Hill race moves to June to spare nesting curlews', 'The organisers have also agreed a new route that avoids the top of the moor.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115161238783, 23, 3, 997234809694003, 5603270923330359, 1799394355000, 1799397967277, 'http://island-news.localhost:37109/story/ferry', 'ferry', NULL, NULL, 'Ferry operator confirms plan to cut winter service', 'The company says that only 8 weekly crossings will run until March, and that twelve jobs are at risk.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115086128383, 24, 4, 5746376888078877, 5259620280981636, 1798220755000, 1799397967277, 'http://planning-notices.localhost:37109/story/0', '0', NULL, NULL, 'Application received for Mill Lane', 'The plans for Mill Lane can be seen at the town hall.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115075069183, 24, 4, 6714975864558739, 919523516910128, 1798047955000, 1799397967277, 'http://planning-notices.localhost:37109/story/1', '1', NULL, NULL, 'Application received for Quay Street', 'The plans for Quay Street can be seen at the town hall.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115064009983, 24, 4, 6722631345689051, 1944992353930991, 1797875155000, 1799397967277, 'http://planning-notices.localhost:37109/story/2', '2', NULL, NULL, 'Application received for Chapel Row', 'The plans for Chapel Row can be seen at the town hall.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115052950783, 24, 4, 5895680589427608, 2138976600000297, 1797702355000, 1799397967277, 'http://planning-notices.localhost:37109/story/3', '3', NULL, NULL, 'Application received for Station Road', 'The plans for Station Road can be seen at the town hall.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115041891583, 24, 4, 6484544724781131, 486025727309438, 1797529555000, 1799397967277, 'http://planning-notices.localhost:37109/story/4', '4', NULL, NULL, 'Application received for Orchard Way', 'The plans for Orchard Way can be seen at the town hall.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115030832383, 24, 4, 6314943008012780, 8972462245458109, 1797356755000, 1799397967277, 'http://planning-notices.localhost:37109/story/5', '5', NULL, NULL, 'Application received for North Parade', 'The plans for North Parade can be seen at the town hall.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115161200383, 1, 5, 6218981532659718, 8338862936418234, 1799393755000, 1799397967277, 'http://estuary-courier.localhost:37109/story/3', '3', NULL, NULL, 'Library to open on Sundays for the exam season', 'The reading room will open from ten until four, staffed by volunteers, for eight weeks.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115160854783, 1, 5, 149095875959584, 4871121671907556, 1799388355000, 1799397967277, 'http://estuary-courier.localhost:37109/story/4', '4', 'http://estuary-courier.localhost:37109/picture/4', NULL, 'Old customs house sold to a housing co-operative', 'Twenty-two flats are planned, a third of them at social rents. The clock tower stays open to the public.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115146646783, 1, 5, 3795984918542839, 4525018075392823, 1799166355000, 1799397967277, 'http://estuary-courier.localhost:37109/story/5', '5', 'http://estuary-courier.localhost:37109/picture/5', NULL, 'Lifeboat crew had its busiest year on record', 'The station answered 112 calls, most of them to walkers cut off by the tide.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115161008383, 2, 6, 292980302110644, 2647155314078160, 1799390755000, 1799397967277, 'http://county-hall.localhost:37109/story/2', '2', NULL, NULL, 'Auditors question payments for the bypass study', 'Four invoices were approved after the contract had ended, the annual audit letter says.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115135510783, 2, 6, 8190482314720867, 464433507570540, 1798992355000, 1799397967277, 'http://county-hall.localhost:37109/story/3', '3', NULL, NULL, 'New recycling calendars are in the post', 'Collection days change for about one household in five.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115141270783, 3, 7, 8532498623673924, 5132837603508997, 1799082355000, 1799397967277, 'http://talbote.localhost:37109/story/2', '2', NULL, NULL, 'Freibad sucht Aufsichtskräfte', 'Ohne drei weitere Kräfte bleibt das Bad montags geschlossen.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115161085183, 4, 8, 7918628719065567, 4093484217168384, 1799391955000, 1799397967277, 'http://echo-des-quais.localhost:37109/story/1', '1', 'http://echo-des-quais.localhost:37109/picture/1', NULL, 'Le cinéma du port rouvre avec deux salles', 'Repris par une association, il projettera ses premiers films au printemps.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115161238782, 25, 9, 2279770895553225, 5597182791769771, 1799394355000, 1799397967277, 'http://traffic-ticker.localhost:37109/story/0-0', '0-0', NULL, NULL, 'Lorry sheds its load on the ring road', NULL, NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115161008382, 25, 9, 7585526433141610, 2710541813822149, 1799390755000, 1799397967277, 'http://traffic-ticker.localhost:37109/story/0-1', '0-1', NULL, NULL, 'Signals out at the level crossing', NULL, NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115160317183, 26, 10, 6413235010306929, 2803778073154100, 1799379955000, 1799397967277, 'http://courrier-du-port.localhost:37109/story/0', '0', NULL, NULL, 'Le marché couvert rouvre samedi', NULL, NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115160547583, 26, 10, 3618407548436878, 7939667654161379, 1799383555000, 1799397967277, 'http://courrier-du-port.localhost:37109/story/1', '1', NULL, NULL, 'Régate annulée faute de vent', NULL, NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115160317182, 27, 11, 1646349229659093, 3011178934178425, 1799379955000, 1799397967277, 'http://parish-notes.localhost:37109/story/0', '0', NULL, NULL, 'Churchyard wall to be rebuilt by volunteers', 'null Updated.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115160547582, 27, 11, 5242862600942051, 5220937361257787, 1799383555000, 1799397967277, 'http://parish-notes.localhost:37109/story/1', '1', NULL, NULL, 'Bell-ringer, 16, named after tower prank', NULL, NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115151677183, 10, 12, 5007634372322005, NULL, 1799244955000, 1799397967277, 'http://press-office.localhost:37109/press/203', NULL, 'http://press-office.localhost:37109/picture/press/203', NULL, 'Swimming baths closed for retiling', NULL, X'05C1C109C4300C04C0BFABD80AAE9954A0C40B323236580B4ABABF998B967B41E3092A6187E02BAECE8EFB839C901F124546426E829CA87D0235E6842CF86BEDA2E55ED078824AD821F88AABB3E3FE2027E487449191909B20276A9F408D39210BFE5ABB68B917349EA0127608BEE2EAECB83FC809F921516424E426C889DA2750634EC882BFD62E5AEE058D27A8841D82AFB83A3BEE0F72427E48141909B90972A2F609D49813B2E0AFB58B967B41E3092A6187E02BAECE8EFB839C901F124546426E829CA87D0235E6842CF86BEDA2E55ED078824AD821F88AABB3E3FE2027E487449191909B20276A9F408D39210BFE5ABB68B917349EA0127608BEE2EAECB83FC809F921516424E426C889DA2750634EC882BFD62E5AEE058D27A8841D82AFB83A3BEE0F72427E48141909B90972A2F609D49813B2E0EF0F');
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115140157183, 10, 12, 329257393858210, NULL, 1799064955000, 1799397967277, 'http://press-office.localhost:37109/press/202', NULL, 'http://press-office.localhost:37109/picture/press/202', NULL, 'Residents asked about parking in the old town', 'The survey is open online and at the library for one month.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115128637183, 10, 12, 8471791585845278, NULL, 1798884955000, 1799397967277, 'http://press-office.localhost:37109/press/201', NULL, 'http://press-office.localhost:37109/picture/press/201', NULL, 'Forty lime trees planted along the ring road', 'They replace the ashes that were felled after the dry summer.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115161469951, 9, 13, 8543239047424397, NULL, 1799397967277, 1799397967277, 'http://council-papers.localhost:37109/finance-committee', NULL, NULL, NULL, 'Finance committee: agenda', 'Finance committee: agenda
Thursday at 18:30, in the council chamber.
Minutes of the last meeting
Market hall roof: request for a further 0.4 million
Questions from the public', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115160854782, 8, 14, 3052036842853099, NULL, 1799388355000, 1799397967277, 'http://towpath-times.localhost:37109/local/swing-bridge-stuck-open-for-five-hours', NULL, 'http://towpath-times.localhost:37109/picture/local/swing-bridge-stuck-open-for-five-hours', NULL, 'Swing bridge stuck open for five hours', 'A failed hydraulic seal left the village cut in two on market day.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115161470015, 11, 13, 3612459099515692, NULL, 1799397968292, 1799397968292, 'http://council-papers.localhost:37109/gazette.pdf', NULL, NULL, NULL, 'County gazette', 'County gazette
Notice 14: Mooring fees
The yearly fee for a berth is 310 euros.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115163423743, 1, 5, 1546888290218674, 7105706859359743, 1799428495000, 1799428555217, 'http://estuary-courier.localhost:37109/story/0', '0', 'http://estuary-courier.localhost:37109/picture/0', 'Transport desk', 'Night ferry to return in May after four years', NULL, X'05C1C171C3300C04C0BFABB802128F1FF9A48EB801883C099CC8800380D2A8FBEC3E95D8250B2D3C73D88673EC3B76CA419412E6518ABF2917A45034BC250B6EFC80ACC54029A1128BCFC0E2121D621DA544F3697541B6203BCA912A419412CDB3E02B04C9E6D6D182E7FD76FBD1B1164E8F5F46420AA5441333C605958350E9107C3D3E5FC366113DC6412C174A892546DF881CD688522219C768C4298936EB8EA712154376C4B4C4EA018E4D8B34BCDC4AF303621D46F6C4F7036FC9A46D8C84C0C6A6857234B71A3679FF07');
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115163258623, 1, 5, 3041255688183549, 7740706937316285, 1799425915000, 1799428555217, 'http://estuary-courier.localhost:37109/story/1', '1', 'http://estuary-courier.localhost:37109/picture/1', 'City desk', 'Market hall roof will cost twice the estimate, survey finds', 'Engineers found rust in eleven of the sixteen iron trusses, and say that the glass cannot go back until all have been replaced.

Traders were promised a return by autumn. They now face a second winter in tents on the station car park.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115162755583, 1, 5, 8440168867647925, 7400285979983429, 1799418055000, 1799428555217, 'http://estuary-courier.localhost:37109/story/2', '2', 'http://estuary-courier.localhost:37109/picture/2', NULL, 'Farmers warn of a late sowing as fields stay under water', 'A third of the land behind the east dyke has not drained since November.

The drainage board has hired two more pumps, but says that the outfall can only run for four hours on each tide.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115163358463, 2, 6, 6826226655971517, 6622241837085705, 1799427475000, 1799428555217, 'http://county-hall.localhost:37109/story/0', '0', NULL, NULL, 'Consultation opens on merging three village schools', 'Parents have six weeks to comment on a plan for one new building at the crossroads, with 240 places.

The three schools have 171 pupils between them, 60 fewer than ten years ago. Public meetings will be held in each village.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115162544383, 2, 6, 8960518212622590, 6804603901644427, 1799414755000, 1799428555217, 'http://county-hall.localhost:37109/story/1', '1', NULL, NULL, 'Gritting routes extended to the upland bus lines', 'Nineteen more kilometres of road will be treated before six in the morning.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115163323903, 3, 7, 3431906933431101, 2014777047490084, 1799426935000, 1799428555217, 'http://talbote.localhost:37109/story/0', '0', 'http://talbote.localhost:37109/picture/0', 'Lokalredaktion', 'Bürgerentscheid: Knappe Mehrheit für den Windpark am Grünberg', 'Mit 52 Prozent haben die Wählerinnen und Wähler den Bau von fünf Anlagen gebilligt. Die Beteiligung lag höher als bei der letzten Kommunalwahl.

Die Gemeinde rechnet mit Pachteinnahmen von 400.000 Euro im Jahr. Die Gegner wollen das Artenschutzgutachten vor Gericht prüfen lassen.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115162275583, 3, 7, 793961543154047, 7228044957795568, 1799410555000, 1799428555217, 'http://talbote.localhost:37109/story/1', '1', 'http://talbote.localhost:37109/picture/1', NULL, 'Stadtwerke senken den Preis für Fernwärme', 'Ein durchschnittlicher Haushalt spart ab April rund 140 Euro im Jahr.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115163174143, 4, 8, 7641609870351313, 6447545154089111, 1799424595000, 1799428555217, 'http://echo-des-quais.localhost:37109/story/0', '0', NULL, NULL, 'Les ostréiculteurs réclament des analyses quotidiennes de l’eau', 'Après trois fermetures en un hiver, la profession demande que la station d’épuration publie ses rejets chaque matin.

L’agglomération promet un bassin d’orage, mais pas avant deux ans.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115162966783, 16, 15, 3106320677888246, NULL, 1799421355000, 1799428555217, 'http://coast-wire.localhost:37109/story/0', NULL, NULL, NULL, 'Harbour bridge to close for six weeks of repairs', 'PORTWELL (CNW) - The harbour bridge will close to all traffic for six weeks from May while engineers replace its corroded bearings, the port authority said. A free ferry will cross every twenty minutes.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115163158783, 16, 15, 4097790355218630, NULL, 1799424355000, 1799428555217, 'http://coast-wire.localhost:37109/story/1', NULL, NULL, NULL, 'Lottery: the winning numbers', 'No ticket matched all six numbers in last night’s draw.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115163101183, 17, 16, 117325527766776, NULL, 1799423455000, 1799428555217, 'http://evening-star.localhost:37109/story/0', NULL, NULL, NULL, 'Drivers face a long detour as harbour bridge shuts', 'The harbour bridge will close to all traffic for six weeks from May while engineers replace its corroded bearings, the port authority said. A free ferry will cross every twenty minutes.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115163331583, 18, 17, 6782538018543862, NULL, 1799427055000, 1799428555217, 'http://quayside-online.localhost:37109/story/0', NULL, NULL, NULL, 'Six-week closure for the harbour bridge', 'The harbour bridge will close to all traffic for six weeks from May while engineers replace its corroded bearings, the port authority said. A free ferry will cross every twenty minutes. Traders fear for their summer season.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115163005183, 19, 18, 4233220213088584, 6204159170217748, 1799421955000, 1799428555217, 'http://portwell-gazette.localhost:37109/story/0', '0', 'http://portwell-gazette.localhost:37109/picture/0', NULL, 'Tugs try to free grain ship aground on Gull Sands', 'The harbour master hopes to refloat the Marta Lind on this evening’s high tide.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115161968383, 19, 18, 3190546134458443, 99299197570695, 1799405755000, 1799428555217, 'http://portwell-gazette.localhost:37109/story/1', '1', NULL, NULL, 'Saltmarsh Rovers sack their manager after ninth defeat', 'The club thanked Ines Calder for three seasons, and put the youth coach in charge.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115162429183, 20, 19, 7262443699034546, 2987765518127803, 1799412955000, 1799428555217, 'http://county-post.localhost:37109/story/0', '0', 'http://county-post.localhost:37109/picture/0', NULL, 'Grain ship runs aground on Gull Sands in thick fog', 'The Marta Lind left the channel shortly before dawn. Her crew of fourteen is unhurt, and no fuel has leaked.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115163177983, 20, 19, 2094281733762881, 1491220770353272, 1799424655000, 1799428555217, 'http://county-post.localhost:37109/story/1', '1', 'http://county-post.localhost:37109/picture/1', NULL, 'Birchfield maternity ward to close in the autumn', 'The hospital trust says that it cannot find enough midwives to keep the ward open at night.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115162275582, 20, 19, 3212233902928951, 2561644831528765, 1799410555000, 1799428555217, 'http://county-post.localhost:37109/story/2', '2', 'http://county-post.localhost:37109/picture/2', NULL, 'Landslip shuts the Highcombe pass road', 'Engineers expect the road to stay closed for a fortnight.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115162640383, 21, 20, 8972939313547094, 8790274291985920, 1799416255000, 1799428555217, 'http://channel-news.localhost:37109/story/0', '0', 'http://channel-news.localhost:37109/picture/0', NULL, 'Crew safe as grain ship Marta Lind sticks fast on Gull Sands', 'A lifeboat is standing by the grounded freighter.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115163273983, 21, 20, 4914326314798745, 1107262747423127, 1799426155000, 1799428555217, 'http://channel-news.localhost:37109/story/1', '1', NULL, NULL, 'Midwife shortage ends births at Birchfield maternity ward', 'Mothers will have to travel 35 kilometres to the county hospital.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115162083583, 21, 20, 2063822794296273, 7534137893147625, 1799407555000, 1799428555217, 'http://channel-news.localhost:37109/story/2', '2', NULL, NULL, 'Manager Ines Calder sacked by Saltmarsh Rovers', 'The side is bottom of the league with six games to play.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115163312383, 22, 21, 1366680934899326, 2831174095680910, 1799426755000, 1799428555217, 'http://upland-times.localhost:37109/story/0', '0', NULL, NULL, 'Gull Sands grounding: pilots had warned about the channel', 'A letter sent months before the grain ship ran aground asked for new buoys.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115163369983, 22, 21, 3096030288572605, 8173209420684046, 1799427655000, 1799428555217, 'http://upland-times.localhost:37109/story/1', '1', NULL, NULL, 'Parents to fight closure of Birchfield maternity ward', 'A petition to the hospital trust had 2,000 names within an hour.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115161853183, 22, 21, 7599486133907699, 8466416199854563, 1799403955000, 1799428555217, 'http://upland-times.localhost:37109/story/2', '2', 'http://upland-times.localhost:37109/picture/2', NULL, 'Highcombe pass road blocked by landslip after a week of rain', 'Two farms can be reached only on foot.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115162621183, 25, 9, 7879676106542066, 4165704588682996, 1799415955000, 1799428555217, 'http://traffic-ticker.localhost:37109/story/1-0', '1-0', NULL, NULL, 'Swing bridge stuck open', NULL, NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115162390783, 25, 9, 7152729170106785, 4127318417763495, 1799412355000, 1799428555217, 'http://traffic-ticker.localhost:37109/story/1-1', '1-1', NULL, NULL, 'Diversion around the market square', NULL, NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115162160383, 25, 9, 2187474543451241, 2776824032836469, 1799408755000, 1799428555217, 'http://traffic-ticker.localhost:37109/story/1-2', '1-2', NULL, NULL, 'Fog slows the early buses', NULL, NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115163005182, 5, 22, 6415224434060618, 852424112048077, 1799421955000, 1799428556232, 'http://diario-del-cerro.localhost:37109/story/0', '0', 'http://diario-del-cerro.localhost:37109/picture/0', NULL, 'Los embalses de la comarca superan la mitad de su capacidad', 'Las lluvias del último mes permiten levantar las restricciones nocturnas en nueve municipios.

Los regantes piden prudencia: los pozos siguen seis metros por debajo de su nivel habitual.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115163350783, 8, 14, 3325632322386748, NULL, 1799427355000, 1799428566262, 'http://towpath-times.localhost:37109/local/lock-keepers-cottage-to-become-a-hostel', NULL, 'http://towpath-times.localhost:37109/picture/local/lock-keepers-cottage-to-become-a-hostel', NULL, 'Lock-keeper’s cottage to become a hostel for walkers', 'The canal trust has signed a 30-year lease with a co-operative, which will put in fourteen beds and a drying room.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115163043583, 8, 14, 6657514468681145, NULL, 1799422555000, 1799428566262, 'http://towpath-times.localhost:37109/business/who-bought-the-brickworks', NULL, 'http://towpath-times.localhost:37109/picture/business/who-bought-the-brickworks', NULL, 'Who bought the brickworks, and what they paid', 'Land registry papers lead through three companies to a pension fund.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115162813183, 8, 14, 4343262318442371, NULL, 1799418955000, 1799428566262, 'http://towpath-times.localhost:37109/courts/angler-fined-for-netting-the-weir-pool', NULL, NULL, NULL, NULL, NULL, NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115163197183, 10, 12, 5517908003891411, NULL, 1799424955000, 1799428566262, 'http://press-office.localhost:37109/press/204', NULL, 'http://press-office.localhost:37109/picture/press/204', NULL, 'Night buses to run on Fridays and Saturdays', 'Two routes will be tried for a year, from the station to the estates.', NULL);
insert into stories ("id", "source_id", "host_id", "url_key", "guid_key", "published_at", "seen_at", "url", "guid", "image", "author", "title", "summary", "deflated_summary") values (115163428287, 9, 13, 8543239047424397, NULL, 1799428566262, 1799428566262, 'http://council-papers.localhost:37109/finance-committee', NULL, NULL, NULL, 'Finance committee: agenda', 'Thursday at 16:00, in the council chamber.
Market hall roof: request for a further 1.9 million
Sale of the allotments at Mill Lane (in closed session)', NULL);
insert into story_revisions ("story_id", "source_id", "url_key", "published_at", "url", "guid", "title", "summary") values (115161238783, 23, 997234809694003, 1799394355000, 'http://island-news.localhost:37109/story/ferry', 'ferry', 'Ferry operator denies plan to end winter service', 'The company says that all 14 weekly crossings will run until March, and that no jobs are at risk.');
insert into story_revisions ("story_id", "source_id", "url_key", "published_at", "url", "guid", "title", "summary") values (115151677183, 10, 5007634372322005, 1799244955000, 'http://press-office.localhost:37109/press/203', NULL, 'Swimming baths closed for retiling', 'Season tickets are extended by the three weeks that the work will take.');
insert into submission_form ("is_enabled") values (1);
insert into submissions ("id", "event_id", "calendar_url", "town_id", "organiser", "received_at", "contact_key") values (1, 29, NULL, 1, 'Ashwater Brass Band', 1799430362264, 'submission-contact.6395fb55-5605-44a2-b5a9-4aa004a7ed89');
insert into submissions ("id", "event_id", "calendar_url", "town_id", "organiser", "received_at", "contact_key") values (2, NULL, 'http://brass-band.localhost/calendar.ics', 1, 'Ashwater Brass Band', 1799430362325, 'submission-contact.25f2c029-f8ff-4902-a849-47e7c00d24db');
insert into subscriptions ("trigger_name", "subject_id", "channel_id", "is_digest", "created_at") values ('briefing', 1, 2, 0, 1799428555217);
insert into subscriptions ("trigger_name", "subject_id", "channel_id", "is_digest", "created_at") values ('request', 0, 2, 0, 1799428555217);
insert into subscriptions ("trigger_name", "subject_id", "channel_id", "is_digest", "created_at") values ('topic', 1, 1, 0, 0);
insert into subscriptions ("trigger_name", "subject_id", "channel_id", "is_digest", "created_at") values ('topic', 2, 4, 0, 0);
insert into subscriptions ("trigger_name", "subject_id", "channel_id", "is_digest", "created_at") values ('watchlist', 1, 2, 1, 1799428555217);
insert into subscriptions ("trigger_name", "subject_id", "channel_id", "is_digest", "created_at") values ('watchlist', 1, 3, 0, 1799428555217);
insert into taggings ("story_id", "tag_id", "user_id") values (115161008383, 2, 1);
insert into taggings ("story_id", "tag_id", "user_id") values (115161238783, 1, 1);
insert into taggings ("story_id", "tag_id", "user_id") values (115161238783, 2, 1);
insert into taggings ("story_id", "tag_id", "user_id") values (115162966783, 1, NULL);
insert into taggings ("story_id", "tag_id", "user_id") values (115163101183, 1, NULL);
insert into taggings ("story_id", "tag_id", "user_id") values (115163331583, 1, NULL);
insert into taggings ("story_id", "tag_id", "user_id") values (115163423743, 1, NULL);
insert into tags ("id", "key", "name") values (1, 'transport', 'transport');
insert into tags ("id", "key", "name") values (2, 'follow up', 'follow up');
insert into tombstones ("key", "reason") values (291129094460773, 'takedown');
insert into tombstones ("key", "reason") values (1805732947165183, 'takedown');
insert into tombstones ("key", "reason") values (2698673025669660, 'takedown');
insert into tombstones ("key", "reason") values (3235336893208224, 'takedown');
insert into tombstones ("key", "reason") values (3488486604668927, 'takedown');
insert into tombstones ("key", "reason") values (4369488388572562, 'takedown');
insert into tombstones ("key", "reason") values (6594429944413141, 'takedown');
insert into tombstones ("key", "reason") values (8141709890933748, 'takedown');
insert into tombstones ("key", "reason") values (8847055910615333, 'takedown');
insert into topic_alert_cursor ("revision") values (0);
insert into topic_clustering ("requested_count", "completed_count", "revision", "last_topic_id") values (35, 34, 4, 6);
insert into topic_follows ("topic_id", "user_id", "revision") values (6, 1, 3);
insert into topic_members ("story_id", "topic_id", "host_id", "is_edited", "revision") values (115160854782, 1, 14, 0, 2);
insert into topic_members ("story_id", "topic_id", "host_id", "is_edited", "revision") values (115161853183, 2, 21, 0, 2);
insert into topic_members ("story_id", "topic_id", "host_id", "is_edited", "revision") values (115161968383, 3, 18, 0, 2);
insert into topic_members ("story_id", "topic_id", "host_id", "is_edited", "revision") values (115162083583, 3, 20, 0, 2);
insert into topic_members ("story_id", "topic_id", "host_id", "is_edited", "revision") values (115162275582, 2, 19, 0, 2);
insert into topic_members ("story_id", "topic_id", "host_id", "is_edited", "revision") values (115162429183, 4, 19, 0, 2);
insert into topic_members ("story_id", "topic_id", "host_id", "is_edited", "revision") values (115162621183, 1, 9, 0, 2);
insert into topic_members ("story_id", "topic_id", "host_id", "is_edited", "revision") values (115162640383, 4, 20, 0, 2);
insert into topic_members ("story_id", "topic_id", "host_id", "is_edited", "revision") values (115162966783, 5, 15, 0, 2);
insert into topic_members ("story_id", "topic_id", "host_id", "is_edited", "revision") values (115163005183, 4, 18, 0, 2);
insert into topic_members ("story_id", "topic_id", "host_id", "is_edited", "revision") values (115163101183, 5, 16, 0, 2);
insert into topic_members ("story_id", "topic_id", "host_id", "is_edited", "revision") values (115163177983, 6, 19, 0, 2);
insert into topic_members ("story_id", "topic_id", "host_id", "is_edited", "revision") values (115163273983, 6, 20, 0, 2);
insert into topic_members ("story_id", "topic_id", "host_id", "is_edited", "revision") values (115163312383, 4, 21, 0, 2);
insert into topic_members ("story_id", "topic_id", "host_id", "is_edited", "revision") values (115163331583, 5, 17, 0, 2);
insert into topic_members ("story_id", "topic_id", "host_id", "is_edited", "revision") values (115163369983, 6, 21, 0, 2);
insert into topic_terms ("story_id", "host_id", "terms") values (115151677183, 12, 'Swimming baths closed retiling
Season tickets extended three weeks work take Season tickets extended three weeks work take Season tickets');
insert into topic_terms ("story_id", "host_id", "terms") values (115160547582, 11, 'Bell ringer 16 named tower prank
');
insert into topic_terms ("story_id", "host_id", "terms") values (115160854782, 14, 'Swing bridge stuck open five hours
failed hydraulic seal left village cut two market day');
insert into topic_terms ("story_id", "host_id", "terms") values (115160854783, 5, 'Old customs house sold housing co operative
Twenty two flats planned third social rents clock tower stays open public');
insert into topic_terms ("story_id", "host_id", "terms") values (115160931583, 2, 'Hill race moves June spare nesting curlews
organisers agreed route avoids top moor');
insert into topic_terms ("story_id", "host_id", "terms") values (115161008382, 9, 'Signals level crossing
');
insert into topic_terms ("story_id", "host_id", "terms") values (115161008383, 6, 'Auditors question payments bypass study
Four invoices approved contract ended annual audit letter');
insert into topic_terms ("story_id", "host_id", "terms") values (115161085183, 8, 'cinema port rouvre salles
Repris association projettera premiers films printemps');
insert into topic_terms ("story_id", "host_id", "terms") values (115161200383, 5, 'Library open Sundays exam season
reading room open ten four staffed volunteers eight weeks');
insert into topic_terms ("story_id", "host_id", "terms") values (115161238782, 9, 'Lorry sheds load ring road
');
insert into topic_terms ("story_id", "host_id", "terms") values (115161238783, 3, 'Ferry operator confirms plan cut winter service
company weekly crossings run March twelve jobs risk');
insert into topic_terms ("story_id", "host_id", "terms") values (115161277183, 1, 'Appeal outboard motors taken marina
Seven engines removed boats outer pontoon night');
insert into topic_terms ("story_id", "host_id", "terms") values (115161853183, 21, 'Highcombe pass road blocked landslip week rain
Two farms reached foot');
insert into topic_terms ("story_id", "host_id", "terms") values (115161968383, 18, 'Saltmarsh Rovers sack manager ninth defeat
club thanked Ines Calder three seasons put youth coach charge');
insert into topic_terms ("story_id", "host_id", "terms") values (115162083583, 20, 'Manager Ines Calder sacked Saltmarsh Rovers
side bottom league six games play');
insert into topic_terms ("story_id", "host_id", "terms") values (115162160383, 9, 'Fog slows early buses
');
insert into topic_terms ("story_id", "host_id", "terms") values (115162275582, 19, 'Landslip shuts Highcombe pass road
Engineers expect road stay closed fortnight');
insert into topic_terms ("story_id", "host_id", "terms") values (115162275583, 7, 'Stadtwerke senken Preis Fernwarme
durchschnittlicher Haushalt spart ab April rund 140 Euro Jahr');
insert into topic_terms ("story_id", "host_id", "terms") values (115162390783, 9, 'Diversion around market square
');
insert into topic_terms ("story_id", "host_id", "terms") values (115162429183, 19, 'Grain ship runs aground Gull Sands thick fog
Marta Lind left channel shortly dawn crew fourteen unhurt fuel leaked');
insert into topic_terms ("story_id", "host_id", "terms") values (115162544383, 6, 'Gritting routes extended upland bus lines
Nineteen kilometres road treated six morning');
insert into topic_terms ("story_id", "host_id", "terms") values (115162621183, 9, 'Swing bridge stuck open
');
insert into topic_terms ("story_id", "host_id", "terms") values (115162640383, 20, 'Crew safe grain ship Marta Lind sticks fast Gull Sands
lifeboat standing grounded freighter');
insert into topic_terms ("story_id", "host_id", "terms") values (115162755583, 5, 'Farmers warn late sowing fields stay water
third land behind east dyke drained November drainage board hired two pumps outfall run four hours');
insert into topic_terms ("story_id", "host_id", "terms") values (115162966783, 15, 'Harbour bridge close six weeks repairs
PORTWELL CNW harbour bridge close traffic six weeks engineers replace corroded bearings port authority free ferry');
insert into topic_terms ("story_id", "host_id", "terms") values (115163005182, 22, 'embalses comarca superan mitad capacidad
lluvias ultimo permiten levantar restricciones nocturnas nueve municipios regantes piden prudencia pozos siguen seis metros debajo');
insert into topic_terms ("story_id", "host_id", "terms") values (115163005183, 18, 'Tugs try free grain ship aground Gull Sands
harbour master hopes refloat Marta Lind evening high tide');
insert into topic_terms ("story_id", "host_id", "terms") values (115163043583, 14, 'bought brickworks paid
Land registry papers lead three companies pension fund');
insert into topic_terms ("story_id", "host_id", "terms") values (115163101183, 16, 'Drivers long detour harbour bridge shuts
harbour bridge close traffic six weeks engineers replace corroded bearings port authority free ferry cross every');
insert into topic_terms ("story_id", "host_id", "terms") values (115163158783, 15, 'Lottery winning numbers
ticket matched six numbers last night draw');
insert into topic_terms ("story_id", "host_id", "terms") values (115163174143, 8, 'ostreiculteurs reclament analyses quotidiennes eau
trois fermetures hiver profession demande station epuration publie rejets chaque matin agglomeration promet bassin orage ans');
insert into topic_terms ("story_id", "host_id", "terms") values (115163177983, 19, 'Birchfield maternity ward close autumn
hospital trust cannot find enough midwives keep ward open night');
insert into topic_terms ("story_id", "host_id", "terms") values (115163197183, 12, 'Night buses run Fridays Saturdays
Two routes tried year station estates');
insert into topic_terms ("story_id", "host_id", "terms") values (115163258623, 5, 'Market hall roof cost twice estimate survey finds
Engineers found rust eleven sixteen iron trusses say glass cannot go back replaced Traders promised return');
insert into topic_terms ("story_id", "host_id", "terms") values (115163273983, 20, 'Midwife shortage ends births Birchfield maternity ward
Mothers travel 35 kilometres county hospital');
insert into topic_terms ("story_id", "host_id", "terms") values (115163312383, 21, 'Gull Sands grounding pilots warned channel
letter sent months grain ship ran aground asked buoys');
insert into topic_terms ("story_id", "host_id", "terms") values (115163323903, 7, 'Burgerentscheid Knappe Mehrheit Windpark Grunberg
52 Prozent Wahlerinnen Wahler Bau funf Anlagen gebilligt Beteiligung lag hoher letzten Kommunalwahl Gemeinde rechnet Pachteinnahmen');
insert into topic_terms ("story_id", "host_id", "terms") values (115163331583, 17, 'Six week closure harbour bridge
harbour bridge close traffic six weeks engineers replace corroded bearings port authority free ferry cross every');
insert into topic_terms ("story_id", "host_id", "terms") values (115163350783, 14, 'Lock keeper cottage become hostel walkers
canal trust signed 30 year lease co operative put fourteen beds drying room');
insert into topic_terms ("story_id", "host_id", "terms") values (115163358463, 6, 'Consultation opens merging three village schools
Parents six weeks plan building crossroads 240 places three schools 171 pupils 60 fewer ten years');
insert into topic_terms ("story_id", "host_id", "terms") values (115163369983, 21, 'Parents fight closure Birchfield maternity ward
petition hospital trust 000 names within hour');
insert into topic_terms ("story_id", "host_id", "terms") values (115163423743, 5, 'Night ferry return four years
last crossing leave north quay ten past harbour board county agreed share cost second crew Shift');
insert into town_languages ("town_id", "language") values (1, 'en');
insert into towns ("id", "name", "slug", "time_zone", "country", "dismissed_location_keys", "aliases", "postcodes") values (0, '', '', '', NULL, '[]', '[]', '[]');
insert into towns ("id", "name", "slug", "time_zone", "country", "dismissed_location_keys", "aliases", "postcodes") values (1, 'Ashwater', 'ashwater', 'Europe/London', 'GB', '[]', '[]', '[]');
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (1, 499832, 3, 0, 982, 1015);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (1, 499841, 4, 1, 2395, 1015);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (2, 499832, 3, 0, 1093, 1015);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (2, 499841, 3, 0, 1157, 1015);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (3, 499832, 5, 0, 2713, 1015);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (3, 499841, 3, 0, 1643, 1015);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (4, 499832, 2, 0, 2025, 5015);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (4, 499841, 2, 0, 1862, 5015);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (5, 499832, 2, 0, 2154, 5015);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (5, 499841, 2, 0, 2178, 5015);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (6, 499832, 12, 1, 2657, 5015);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (6, 499841, 2, 0, 858, 5015);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (7, 499832, 10, 0, 2096, 5015);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (7, 499841, 2, 0, 1085, 5015);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (8, 499832, 3, 0, 1130, 1015);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (8, 499841, 1, 0, 2188, 30581880);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (9, 499832, 4, 0, 1053, 1015);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (9, 499841, 4, 0, 1835, 1015);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (10, 499832, 3, 0, 518, 1015);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (10, 499841, 1, 0, 1039, 30579910);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (11, 499832, 1, 0, 356, NULL);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (11, 499841, 3, 0, 1142, 1015);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (12, 499832, 1, 0, 120, NULL);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (12, 499841, 1, 0, 485, 30600000);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (13, 499832, 3, 0, 615, 1015);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (13, 499841, 1, 0, 0, 30582925);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (14, 499832, 1, 0, 357, NULL);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (14, 499841, 1, 0, 0, 30600000);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (15, 499832, 1, 0, 37, NULL);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (15, 499841, 1, 0, 547, 30588955);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (16, 499832, 1, 0, 35, NULL);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (16, 499841, 1, 0, 357, 30587940);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (17, 499832, 1, 0, 38, NULL);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (17, 499841, 1, 0, 387, 30587940);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (18, 499832, 1, 0, 120, NULL);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (18, 499841, 1, 0, 600, 30587940);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (19, 499832, 1, 0, 115, NULL);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (19, 499841, 1, 0, 860, 30587940);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (20, 499832, 1, 0, 116, NULL);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (20, 499841, 1, 0, 760, 30587940);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (21, 499832, 1, 0, 116, NULL);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (21, 499841, 1, 0, 774, 30587940);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (22, 499832, 1, 0, 344, NULL);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (22, 499841, 1, 0, 350, 30587940);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (23, 499832, 1, 0, 1225, NULL);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (23, 499841, 1, 0, 1225, 30587940);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (24, 499832, 1, 0, 492, NULL);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (24, 499841, 1, 0, 482, 30587940);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (25, 499832, 3, 1, 485, 1015);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (26, 499832, 3, 1, 521, 1015);
insert into traffic ("site_id", "hour", "requests", "refusals", "bytes", "shortest_gap") values (26, 499841, 2, 0, 396, 12060);
insert into undo_actions ("id", "user_id", "kind", "at", "change_count") values (1, 1, 'verdict', 1799428555217, 1);
insert into undo_actions ("id", "user_id", "kind", "at", "change_count") values (2, 1, 'verdict', 1799428555217, 1);
insert into undo_actions ("id", "user_id", "kind", "at", "change_count") values (3, 1, 'verdict', 1799428555217, 1);
insert into undo_actions ("id", "user_id", "kind", "at", "change_count") values (4, 1, 'event', 1799428555217, 1);
insert into undo_actions ("id", "user_id", "kind", "at", "change_count") values (5, 1, 'event', 1799428555217, 1);
insert into undo_actions ("id", "user_id", "kind", "at", "change_count") values (6, 1, 'event', 1799428555217, 11);
insert into undo_actions ("id", "user_id", "kind", "at", "change_count") values (7, 1, 'verdict', 1799428555217, 1);
insert into undo_actions ("id", "user_id", "kind", "at", "change_count") values (8, 1, 'note', 1799428555217, 1);
insert into undo_actions ("id", "user_id", "kind", "at", "change_count") values (9, 1, 'tag', 1799428555217, 3);
insert into undo_actions ("id", "user_id", "kind", "at", "change_count") values (10, 1, 'categoryMapping', 1799430359590, 1);
insert into undo_actions ("id", "user_id", "kind", "at", "change_count") values (11, 1, 'event', 1799430359608, 1);
insert into undo_actions ("id", "user_id", "kind", "at", "change_count") values (12, 1, 'eventRule', 1799430359618, 1);
insert into undo_actions ("id", "user_id", "kind", "at", "change_count") values (13, 1, 'verdict', 1799430362345, 1);
insert into undo_actions ("id", "user_id", "kind", "at", "change_count") values (14, 1, 'verdict', 1799430362351, 1);
insert into undo_actions ("id", "user_id", "kind", "at", "change_count") values (15, 1, 'assignment', 1799430362365, 1);
insert into undo_actions ("id", "user_id", "kind", "at", "change_count") values (16, 1, 'pick', 1799430362737, 1);
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (1, 115161008383, 115161008383, '{"state":"inbox","verdict":null,"comeback":null}', '{"state":"kept","verdict":{"note":"Ask for the four invoices.","noteVerdict":"kept","until":null,"userId":1,"at":1799428555217},"comeback":null}');
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (2, 115160854783, 115160854783, '{"state":"inbox","verdict":null,"comeback":null}', '{"state":"snoozed","verdict":{"note":null,"noteVerdict":null,"until":1799516755217,"userId":1,"at":1799428555217},"comeback":null}');
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (3, 115161200383, 115161200383, '{"state":"inbox","verdict":null,"comeback":null}', '{"state":"spiked","verdict":{"note":null,"noteVerdict":null,"until":null,"userId":1,"at":1799428555217},"comeback":null}');
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (4, 2, NULL, '{}', '{"edits":{"description":{"userId":1,"at":1799428555217,"value":"Three designs are on the table to replace the 1931 bridge. Engineers present them and take questions.","base":353891623}}}');
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (5, 28, NULL, '{"verdict":"rejected","decided":{"userId":1,"at":1799428555217}}', '{}');
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (6, 1, NULL, '{}', '{"seen":{"details":{"title":"Farmers’ market","description":"Thirty stalls of growers, bakers and cheesemakers from the valley.","location":"Market Square","price":null,"category":"Markets","url":null,"doors":null,"practical":null},"series":true,"dates":[{"key":"2027-01-11","start":1799654400000,"end":1799672400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-01-18","start":1800259200000,"end":1800277200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-01-25","start":1800864000000,"end":1800882000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-02-01","start":1801468800000,"end":1801486800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-02-08","start":1802073600000,"end":1802091600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-02-15","start":1802678400000,"end":1802696400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-02-22","start":1803283200000,"end":1803301200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-03-01","start":1803888000000,"end":1803906000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-03-08","start":1804492800000,"end":1804510800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-03-15","start":1805097600000,"end":1805115600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-03-22","start":1805702400000,"end":1805720400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-03-29","start":1806303600000,"end":1806321600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-04-05","start":1806908400000,"end":1806926400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-04-12","start":1807513200000,"end":1807531200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-04-19","start":1808118000000,"end":1808136000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-04-26","start":1808722800000,"end":1808740800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-05-03","start":1809327600000,"end":1809345600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-05-10","start":1809932400000,"end":1809950400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-05-17","start":1810537200000,"end":1810555200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-05-24","start":1811142000000,"end":1811160000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-05-31","start":1811746800000,"end":1811764800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-06-07","start":1812351600000,"end":1812369600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-06-14","start":1812956400000,"end":1812974400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-06-21","start":1813561200000,"end":1813579200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-06-28","start":1814166000000,"end":1814184000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-07-05","start":1814770800000,"end":1814788800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-07-12","start":1815375600000,"end":1815393600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-07-19","start":1815980400000,"end":1815998400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-07-26","start":1816585200000,"end":1816603200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-08-02","start":1817190000000,"end":1817208000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-08-09","start":1817794800000,"end":1817812800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-08-16","start":1818399600000,"end":1818417600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-08-23","start":1819004400000,"end":1819022400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-08-30","start":1819609200000,"end":1819627200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-09-06","start":1820214000000,"end":1820232000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-09-13","start":1820818800000,"end":1820836800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-09-20","start":1821423600000,"end":1821441600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-09-27","start":1822028400000,"end":1822046400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-10-04","start":1822633200000,"end":1822651200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-10-11","start":1823238000000,"end":1823256000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-10-18","start":1823842800000,"end":1823860800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-10-25","start":1824447600000,"end":1824465600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-11-01","start":1825056000000,"end":1825074000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-11-08","start":1825660800000,"end":1825678800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-11-15","start":1826265600000,"end":1826283600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-11-22","start":1826870400000,"end":1826888400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-11-29","start":1827475200000,"end":1827493200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-12-06","start":1828080000000,"end":1828098000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-12-13","start":1828684800000,"end":1828702800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-12-20","start":1829289600000,"end":1829307600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-12-27","start":1829894400000,"end":1829912400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2028-01-03","start":1830499200000,"end":1830517200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2028-01-10","start":1831104000000,"end":1831122000000,"allDay":false,"status":"scheduled","floating":true}],"cutAt":1831276800000,"oddOffset":false},"verdict":"approved","category":{"id":14,"origin":"label"},"decided":{"userId":1,"at":1799428555217}}');
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (6, 2, NULL, '{"edits":{"description":{"userId":1,"at":1799428555217,"value":"Three designs are on the table to replace the 1931 bridge. Engineers present them and take questions.","base":353891623}}}', '{"edits":{"description":{"userId":1,"at":1799428555217,"value":"Three designs are on the table to replace the 1931 bridge. Engineers present them and take questions.","base":353891623}},"seen":{"details":{"title":"Public meeting: the new river bridge","description":"Engineers present the three designs and take questions.","location":"Town Hall, Council Chamber","price":null,"category":"Civic","url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799604000000,"end":1799609400000,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false},"verdict":"approved","category":{"id":18,"origin":"label"},"decided":{"userId":1,"at":1799428555217}}');
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (6, 3, NULL, '{}', '{"seen":{"details":{"title":"Ashwater Symphony Orchestra: Brahms & Farrenc","description":null,"location":"Corn Exchange","price":null,"category":"Music","url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799868600000,"end":1799876700000,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false},"verdict":"approved","category":{"id":1,"origin":"label"},"preferred":{},"decided":{"userId":1,"at":1799428555217}}');
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (6, 4, NULL, '{}', '{"seen":{"details":{"title":"Mills and millers: 300 years on the Ash","description":"Tools, ledgers and photographs from the town’s seven mills.","location":"Town Museum, 14 Weir Lane","price":"Free","category":"Exhibitions","url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1797638400000,"end":1804118400000,"allDay":true,"status":"scheduled"}],"cutAt":null,"oddOffset":false},"verdict":"approved","category":{"id":4,"origin":"label"},"decided":{"userId":1,"at":1799428555217}}');
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (6, 8, NULL, '{}', '{"seen":{"details":{"title":"Twinning weekend","description":"Music, food and a boules match with our guests from Brittany.","location":"Market Square","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1800835200000,"end":1801008000000,"allDay":true,"status":"scheduled"}],"cutAt":null,"oddOffset":false},"verdict":"approved","category":null,"decided":{"userId":1,"at":1799428555217}}');
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (6, 9, NULL, '{}', '{"seen":{"details":{"title":"Open day at the fire station","description":null,"location":"Fire Station, Mill Road","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1800266400000,"end":1800288000000,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false},"verdict":"approved","category":null,"decided":{"userId":1,"at":1799428555217}}');
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (6, 10, NULL, '{}', '{"seen":{"details":{"title":"Story time","description":"Picture books and rhymes for the under-fives.","location":"Central Library","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":true,"dates":[{"key":"2027-01-09","start":1799490600000,"end":1799492400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-01-16","start":1800095400000,"end":1800097200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-01-23","start":1800700200000,"end":1800702000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-01-30","start":1801305000000,"end":1801306800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-02-06","start":1801909800000,"end":1801911600000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-02-13","start":1802514600000,"end":1802516400000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-02-20","start":1803119400000,"end":1803121200000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-02-27","start":1803724200000,"end":1803726000000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-03-06","start":1804329000000,"end":1804330800000,"allDay":false,"status":"scheduled","floating":true},{"key":"2027-03-13","start":1804933800000,"end":1804935600000,"allDay":false,"status":"scheduled","floating":true}],"cutAt":1831113000000,"oddOffset":false},"verdict":"approved","category":{"id":6,"origin":"text"},"decided":{"userId":1,"at":1799428555217}}');
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (6, 13, NULL, '{}', '{"seen":{"details":{"title":"Repair café","description":"Bring a toaster, a torn coat or a wobbly chair.","location":"Central Library","price":"Donations welcome","category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1800194400000,"end":1800205200000,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false},"verdict":"approved","category":{"id":8,"origin":"text"},"decided":{"userId":1,"at":1799428555217}}');
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (6, 19, NULL, '{"merged":{"userId":null,"at":1799397969307,"into":3,"position":1}}', '{"merged":{"userId":null,"at":1799397969307,"into":3,"position":1},"seen":{"details":{"title":"Ashwater Symphony Orchestra – Brahms and Farrenc","description":null,"location":"Corn Exchange, 2 Market Street","price":null,"category":null,"url":"http://corn-exchange.localhost:37109/whats-on/orchestra","doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799868600000,"end":null,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false,"page":{"url":"http://corn-exchange.localhost:37109/whats-on/orchestra","details":{"description":"Louise Farrenc’s third symphony, and the Brahms violin concerto.","location":"Corn Exchange, 2 Market Street","price":"18 GBP","practical":"Accessibility: step-free, with a hearing loop"},"times":[{"start":1799868600000,"end":null,"allDay":false,"floating":true}]}}}');
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (6, 21, NULL, '{}', '{"seen":{"details":{"title":"The Tempest","description":null,"location":"Corn Exchange, 2 Market Street","price":null,"category":null,"url":"http://corn-exchange.localhost:37109/whats-on/tempest","doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1800471600000,"end":null,"allDay":false,"status":"scheduled","floating":true}],"cutAt":null,"oddOffset":false,"page":{"url":"http://corn-exchange.localhost:37109/whats-on/tempest","details":{"description":"The youth theatre moves Prospero’s island to a flooded mill.","location":"Corn Exchange, 2 Market Street","price":"14 GBP","practical":"Accessibility: step-free, with a hearing loop"},"times":[{"start":1800471600000,"end":null,"allDay":false,"floating":true}]}},"verdict":"approved","category":null,"decided":{"userId":1,"at":1799428555217}}');
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (6, 28, NULL, '{}', '{"seen":{"details":{"title":"Seed and seedling swap","description":null,"location":"Allotments, Orchard Way","price":"Free","category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"start":1799748000000,"end":1799755200000,"allDay":false,"status":"scheduled","key":""}],"cutAt":null,"oddOffset":false,"credit":"Ashwater Allotment Society","entered":{"userId":1,"at":1799428555217}},"verdict":"approved","category":{"id":11,"origin":"text"},"decided":{"userId":1,"at":1799428555217}}');
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (7, 115161238783, 115161238783, '{"state":"inbox","verdict":null,"comeback":null}', '{"state":"kept","verdict":{"note":null,"noteVerdict":null,"until":null,"userId":1,"at":1799428555217},"comeback":null}');
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (8, 1, 115161238783, 'null', '{"id":1,"story_id":115161238783,"user_id":1,"at":1799428555217,"edited_at":null,"text":"The union says otherwise. Ring both before the conference."}');
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (9, '[115161008383,"follow up"]', 115161008383, 'null', '{"name":"follow up","userId":1}');
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (9, '[115161238783,"follow up"]', 115161238783, 'null', '{"name":"follow up","userId":1}');
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (9, '[115161238783,"transport"]', 115161238783, 'null', '{"name":"transport","userId":1}');
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (10, 7830688858251434, NULL, 'null', '{"categoryId":18}');
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (11, 14, NULL, '{}', '{"edits":{"category":{"userId":1,"at":1799430359605,"value":"#7","base":3574810386}}}');
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (12, 1, NULL, 'null', 'true');
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (13, 115151677183, 115151677183, '{"state":"inbox","verdict":null,"comeback":null}', '{"state":"spiked","verdict":{"note":"Its source is undisclosed.","noteVerdict":"spiked","until":null,"userId":1,"at":1799430362344},"comeback":null}');
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (14, 115160317182, 115160317182, '{"state":"inbox","verdict":null,"comeback":null}', '{"state":"snoozed","verdict":{"note":null,"noteVerdict":null,"until":1799516762349,"userId":1,"at":1799430362350},"comeback":null}');
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (15, 115160547582, 115160547582, 'null', '{"storyId":115160547582,"userId":1,"byId":1,"at":1799430362364}');
insert into undo_changes ("action_id", "key", "story_id", "state_before", "state_after") values (16, 1, NULL, '{"isPicked":false}', '{"isPicked":true}');
insert into upload_targets ("id", "host", "port", "username", "directory", "host_key_type", "fingerprint", "auth_method", "is_active", "site_version", "next_attempt_at", "failure_count", "failed_at", "problem", "succeeded_at", "file_count", "remaining_count") values (1, 'agenda.localhost', 22, 'agenda', '/var/www/agenda', 'ssh-ed25519', 'SHA256:sample', 'password', 1, NULL, 0, 0, NULL, NULL, NULL, 0, 0);
insert into users ("id", "name", "role") values (1, 'Chief', 'administrator');
insert into users ("id", "name", "role") values (2, 'Editor', 'editor');
insert into venues ("id", "town_id", "name", "address", "aliases") values (1, 1, 'Corn Exchange', '2 Market Street', '["The Exchange"]');
insert into verdicts ("story_id", "note", "until", "user_id", "at", "note_verdict") values (115151677183, 'Its source is undisclosed.', NULL, 1, 1799430362344, 'spiked');
insert into verdicts ("story_id", "note", "until", "user_id", "at", "note_verdict") values (115160317182, NULL, 1799516762349, 1, 1799430362350, NULL);
insert into verdicts ("story_id", "note", "until", "user_id", "at", "note_verdict") values (115160854783, NULL, 1799516755217, 1, 1799428555217, NULL);
insert into verdicts ("story_id", "note", "until", "user_id", "at", "note_verdict") values (115161008383, 'Ask for the four invoices.', NULL, 1, 1799428555217, 'kept');
insert into verdicts ("story_id", "note", "until", "user_id", "at", "note_verdict") values (115161200383, NULL, NULL, 1, 1799428555217, NULL);
insert into verdicts ("story_id", "note", "until", "user_id", "at", "note_verdict") values (115163158783, NULL, NULL, 1, 1799428555217, NULL);
insert into versions ("id", "story_id", "seen_at", "replaced_at", "title", "summary") values (1, 115161238783, 1799397967277, 1799428555217, 'Ferry operator denies plan to end winter service', 'The company says that all 14 weekly crossings will run until March, and that no jobs are at risk.');
insert into watch_hits ("watchlist_id", "story_id", "muted") values (1, 115161238783, 0);
insert into watch_hits ("watchlist_id", "story_id", "muted") values (1, 115162966783, 0);
insert into watch_hits ("watchlist_id", "story_id", "muted") values (1, 115163101183, 0);
insert into watch_hits ("watchlist_id", "story_id", "muted") values (1, 115163331583, 0);
insert into watch_hits ("watchlist_id", "story_id", "muted") values (1, 115163423743, 0);
insert into watch_hits ("watchlist_id", "story_id", "muted") values (2, 115162275583, 0);
insert into watch_hits ("watchlist_id", "story_id", "muted") values (2, 115163323903, 0);
insert into watch_hits ("watchlist_id", "story_id", "muted") values (3, 115163158783, 1);
insert into watch_matches ("id", "watchlist_id", "story_id", "at", "is_late") values (1, 1, 115160547582, 1799430362730, 1);
insert into watchlists ("id", "user_id", "name", "query", "source_id", "folder_id", "notify", "tag", "mute", "filters") values (1, 1, 'Crossings', 'ferry OR "harbour bridge"', NULL, NULL, 1, 'Transport', 0, '{}');
insert into watchlists ("id", "user_id", "name", "query", "source_id", "folder_id", "notify", "tag", "mute", "filters") values (2, 1, 'Energy', 'Windpark OR Fernwaerme OR solar*', NULL, NULL, 1, NULL, 0, '{}');
insert into watchlists ("id", "user_id", "name", "query", "source_id", "folder_id", "notify", "tag", "mute", "filters") values (3, 1, 'Lottery', 'lottery', NULL, NULL, 0, NULL, 1, '{}');
insert into written_towns ("slug", "basis", "inputs", "digest", "signature", "events", "written_at") values ('ashwater', 'PPNPsCopskjf0P8s', 'cIH0iUslbIbpK310', 'rwzffCt65AHhcJxD', '4096@1799430362588.1035,140195@1799430362588.1035,37133@1799430360376.1033,44751@1799430362576.1035,61644@1799430360392.1033,7990@1799430360376.1033,26430@1799430360388.1033,4096@1799430362452.1033,4096@1799430362484.1033,20480@1799430362572.1035,4096@1799430362472.1033,4096@1799430362476.1033', 10, 1799430362421);
delete from event_search_config;
insert into event_search_config ("k", "v") values ('version', 4);
delete from event_search_data;
insert into event_search_data ("id", "block") values (1, X'1C8234653A');
insert into event_search_data ("id", "block") values (10, X'00000000FF000001020115000000010E0101010D00001C');
insert into event_search_data ("id", "block") values (1924145348609, X'00000ACA0330313404020E020339333102020B01013202021501020E12020F01020D01020401033330300406010105010161080205050603040608020A0306010102010601010502096C6C6F746D656E74731C020202026E6401020701021001020701080401010301020303020402020404020C01080801010301080801010301080801010301080801010302020305060101040306010103020872636869766973740E02040301650202040302050A020A01020A01020A01020A0202736804060101090405776174657201020E01021801081101010201021101020D01020401020501020F01020601020C010402060104020701020E01021101021301021301021301021302020D010212010210010207010206010206010206010206010205010206020174090601010406021001021001021001021001046261677305020403046B65727301020603056C6C6164731B0601010203026E641D080201010703017214020902086567696E6E6572730F020D01020D01020D01020D02066F61746D616E18020301020301020301020303036F6B730A020304020B0304756C657308020602057261686D7303080901010504036E63680B0205010206040273731D0601010603046964676502080C01010704026E670D020202020201020201020201020204057474616E7908020C0104636166650D0601010303076E63656C6C65640606010102020665696C696468160601010203046C6C617214020803056E7472616C0A020A03020C01020F0102110102110102110102110204686169720D020B030A656573656D616B65727301020802046C65616E0506010103030275620B06010103010601010302036F61740D020703086E63657274696E61190601010608016F03020B0302726E02021301020C12020D01020B0102020304756E74790E02030206726F636865740F0206010206010206010206010564616E636516020303017909060101030204656564730E020903057369676E730202030103656E640C0205030767696E6565727302020D0204766572791602020207786368616E676502021401020D12020E01020C01020301076661726D6572730106010102040472656E6303080301010602066964646C6573190601010303026C6D1706010103030272650908020101060402737416020703037665730A020902066C6F6F64656415020B02036F6F640802030301720A020605020C01020C01020C01020C0203726F6D01020903020604020B0106676C6F766573050202020672616E6172790702040D020C03056F776572730102050205756573747308020A0107686973746F72790E0601010602076F6D65776F726B0B06010102010601010203037573650E060101040301770E02060102696E14020602017316020403046C616E6415020801046A617A7A07060101030D0601010302036F696E05020801046B6E69740F06010102010601010201060101020106010102050474696E670F020401020401020401020401046C616E6504021014020501020501020501020502020504047465726E06060101030302746507060101020D06010102020665646765727304020302066962726172790A020B01020301020301020D01021001021201021201021201021203027665170601010502056F7569736503020201046D6170730E020E0304726B657401080C01010301021601020F05020D0D021001020E01020503037463680802070206656574696E6702060101030D020E01020E01020E01020E0203696C6C0902040C020C0802040503657273040601010405017304080B01010202046F7665731502050205757365756D04020D0402696308020201066E61747465720F060101040106010104010601010401060101040205656564656416020A05036C65730F02090102090102090102090301770206010105120204020469676874180601010302016F1602080307727468736964650B020401026F6601020417060101040306010103020601010402026C6407020307020D06020B02016E0202050206010107020370656E09060101021106010102030601010202017205020A080208020205010205010205010205030563686172641C02030505657374726103060101040202757208020901047061726B0602030404746E6572160209020A686F746F677261706873040205020469616E6F1706010106030563747572650A02020206726573656E7402020E03066F737065726F15020604057669646564050206020575626C6963020601010201077175617274657414060101060307657374696F6E730202120104726174650E020A02036561640E020803076865617273616C1D060101030304706169720D0601010204046C616365020209020568796D65730A02050203696E67050209030376657202060101060306010102160601010502036F616409020503026F6D0F020F01020F01020F01020F0B02030101730302040102090A06010105070207020265611806010105030265641C0601010205046C696E671C06010104030376656E04020A020768616E74696573180601010603036F77730E02050205696C656E74170601010203086E6761726F756E641A060101030205717561726501020D07020E020574616C6C7301020304066E6461726473140202040474696F6E09080301010703036F72790A0601010203047265657402021701021012021101020F01020602037761701C060101050207796D70686F6E7903080601010301057461626C6502020703026B650202110206656D7065737415060101030202686501020A010A06060101040102080108070101080302020206010105010207040202060A0705010104010802010102030202010202010202010802010104020601010504046174726515020404016D02020F040272650F020B01020B01020B01020B030369726403020505027479010202030372656502020204046F7567681602060203696D650A0601010302016F02020803040707090207070209030561737465720D020403036F6C730402020302726E0D02060302776E040408060204726163650E060101020204756E6573140205020777696E6E696E67080601010203016F19060101020105756E6465720A02080201700506010104010676616C6C657901020B0205696F6C696E03020A010477616C6B0606010104050265641602050301791C0204020665656B656E6408060101030302697204020F020202060204080601010504020401020401020401020402036974680802080F0601010402056F62626C790D020A03026F6C0F020701020701020701020702047269746505020B01057965617273040601010602036F75720E06010103010203010203010203010203040274681502030103EE8080010601020301060102030106010203010601020301060102030106010203010601020301060102030106010203010601020301060102030106010203010601020501060102030106010203010601020301060102030106010203020601020301060102030106010203010601020301060102030106010203010601020301060102030106010203010601020304016C06060102020106010202040601020201060102020B06010202030601020202060102020502656E0106010202010601020201060102020106010202010601020203060102020106010202010601020203060102020106010202010601020201060102020106010202010601020202060102020106010202010601020202060102020106010202020601020202060102020601730D06010204050266720D06010203040708120A180E440D1509601409090C0A0616140B090D0B090C130A0B0E0D091C090F0B0E080F061309140A08090A080C09180E0C0D090A07080B08120E0B0E0A0A0E130A0607060910081A12180B0E0B23090A091E08190E0A09090A071C0A110B0B060C160D0B14150A0C0709090F0B0A0B0B0A0C0E0C09080E0B090A081408131109090B080E080C0F0D0A0B0C0A150A0F0A070D46090610080708090A100A0807080B090E080A080B0A0B07060D1E0D0A10090C16078111266D08');
delete from event_search_docsize;
insert into event_search_docsize ("id", "sz", "origin") values (1, X'0D0202', 1);
insert into event_search_docsize ("id", "sz", "origin") values (2, X'170602', 12);
insert into event_search_docsize ("id", "sz", "origin") values (3, X'100502', 9);
insert into event_search_docsize ("id", "sz", "origin") values (4, X'100802', 1);
insert into event_search_docsize ("id", "sz", "origin") values (5, X'0C0302', 1);
insert into event_search_docsize ("id", "sz", "origin") values (6, X'030302', 1);
insert into event_search_docsize ("id", "sz", "origin") values (7, X'040202', 1);
insert into event_search_docsize ("id", "sz", "origin") values (8, X'0E0202', 1);
insert into event_search_docsize ("id", "sz", "origin") values (9, X'050602', 1);
insert into event_search_docsize ("id", "sz", "origin") values (10, X'0B0202', 2);
insert into event_search_docsize ("id", "sz", "origin") values (11, X'050202', 2);
insert into event_search_docsize ("id", "sz", "origin") values (12, X'060202', 2);
insert into event_search_docsize ("id", "sz", "origin") values (13, X'0D0204', 2);
insert into event_search_docsize ("id", "sz", "origin") values (14, X'100502', 2);
insert into event_search_docsize ("id", "sz", "origin") values (15, X'120302', 2);
insert into event_search_docsize ("id", "sz", "origin") values (16, X'120302', 2);
insert into event_search_docsize ("id", "sz", "origin") values (17, X'120302', 2);
insert into event_search_docsize ("id", "sz", "origin") values (18, X'120302', 2);
insert into event_search_docsize ("id", "sz", "origin") values (20, X'0C0502', 6);
insert into event_search_docsize ("id", "sz", "origin") values (21, X'110202', 7);
insert into event_search_docsize ("id", "sz", "origin") values (22, X'0F0102', 8);
insert into event_search_docsize ("id", "sz", "origin") values (23, X'060502', 3);
insert into event_search_docsize ("id", "sz", "origin") values (24, X'050502', 4);
insert into event_search_docsize ("id", "sz", "origin") values (25, X'050502', 4);
insert into event_search_docsize ("id", "sz", "origin") values (26, X'050202', 4);
insert into event_search_docsize ("id", "sz", "origin") values (27, X'050402', 4);
insert into event_search_docsize ("id", "sz", "origin") values (28, X'040402', 11);
insert into event_search_docsize ("id", "sz", "origin") values (29, X'050602', 13);
delete from event_search_idx;
insert into event_search_idx ("segid", "term", "pgno") values (14, X'', 2);
delete from story_search_config;
insert into story_search_config ("k", "v") values ('automerge', 0);
insert into story_search_config ("k", "v") values ('crisismerge', 64);
insert into story_search_config ("k", "v") values ('hashsize', 16777216);
insert into story_search_config ("k", "v") values ('usermerge', 16);
insert into story_search_config ("k", "v") values ('version', 4);
delete from story_search_data;
insert into story_search_data ("id", "block") values (1, X'3C880D832A817A1B8147');
insert into story_search_data ("id", "block") values (10, X'00000006FF00000104020000010101012020000001000000000001150105011F01013C');
insert into story_search_data ("id", "block") values (137438953473, X'000000C70330626583AD80DBF97E0601010502017983AD80DBF97E06010107010A6368757263687961726483AD80DBF97E0601010201046E756C6C83AD80DBF97E0202010772656275696C7483AD80DBF97E060101060102746F83AD80DBF97E0601010401077570646174656483AD80DBF97E0203010A766F6C756E746565727383AD80DBF97E06010108010477616C6C83AD80DBF97E060101030103EE808083AD80DBF97E060104030402323783AD80DBF97E0601040404036C656E83AD80DBF97E06010402040E0D160E130E1116100F0E');
insert into story_search_data ("id", "block") values (2886218022913, X'00000F0E02303083AD81A2A77F021902013083AD81A2A77F06010208F7C340080501020503013083AD8293BB7F022082E800020A01013183AD81A2A77F06010219F7C34008110102110202313283ACFA99C97F020502013483AD81A2A83F080501020503013083AD81D3BD7F020902013683AD80EA817E06010104B8A60106010207F7C34008040102040202373183AD8295C97F021902013883AD81A2A77F020701013283AD8296A37F02090202343083AD8295C97F02130102333083AD81A2A77F0208F2E60008080102080202313083AD81A2A83F080F01020F02013583AD8290B57F020702013883AD82958D7F0601023D01013483AD81A2A77F021A02013083AD8299C77F022603013083AD8293BB7F021F0102353283AD8293BB7F02030102363083AD8295C97F021D01013883AD8194997F020701013983AD81A2A77F0601021AF7C340081201021202013083AD8299C77F023901016183AD80FCE17E0C02010202160A01080701010784D8000207A0EE00081701021740080C01020C97B1400601010999E37F020A96A201020287840008020101058CF200021B84D800020A83C200081901010485EE00080801020883E000041C0983A400020281960002198196001607070C010108010207070CBC000209DA00020283A400061B0C18A340080F01020F02016283AD81D3BD7F020603036F757483ACF4F1F17F0206829BCC00060101048B85A4000601010802046674657283ACF1CEAD7F08090102098F9BD37F060101069C9001020690B40006010103A394000601010887840006010107D8EA00080E010108020567656E646183AD81A2A77F0E04010104010204F7C34006010104030B676C6F6D65726174696F6E83AD828AA97F021603016F83AD8295C97F022203047265656483AD8181B97F020681988E00021504046F756E6483AD81DCED7F06010105A394000601010892E000020B02026C6C83AD81FDD57F020A889A00020883C2000205868C00021584BA00020804076F746D656E747383AD81A2A77F0601021FF7C340081701021703036F6E6783ACF1CEAD7F0601010603017383AD8293BB7F021404016F83AD8181B97F020502016D83AD8293BB7F0601010802016E83AD8296A37F020D0306616C7973657383AD828AA97F0601010603016483ACF78DBD7F08070102078A86DC00020EACC400020A9C90000211A5C0000601010689B0000601010883E000020C85D0000E150102151A170D84BA0004122703056C6167656E83AD8293BB7F020E03046E75616C83AD8186917F020C05036C656583AD80EA817F0601010303017383AD828AA97F02200405776572656483ACFA99C97F02040304796F6E6583AD82958D7F060102340205707065616C83AD8196C57F0601010204086C69636174696F6E83ACC2FCE97F0601010285A380000601010285A380000601010285A380000601010285A380000601010285A38000060101020405726F76656483AD8186917F0205030372657383AD828AA97F02020402696C83AD81D3BD7F02070202726583ACF4F1F17F0601010587DADC0016040F0F0F0F0F0F0F01020484B09400020597B800021282AC000601010603046F756E6483AD81DAC17F06010103031274656E73636875747A67757461636874656E83AD8293BB7F022802017383AD81E9DF7F0601010487840006010108958C0006010107030368657383ACF1CEAD7F080501020503016B83AD8186917F060103020402656483ACF78DBD7F060101038B85A400020C0309736F63696174696F6E83AD818AE97F020502017483ACC2FCE97F020A85A38000020A85A38000020A85A38000020A85A38000020A85A38000020A99E1D400080801020889EFA400020B89AF7F060101048E880102138E8E000A060102061CE8A000021185EE000601010684D8000601024BBC00020F83FE00040A18A3400C03170102031702017583AD818AE97F020B030364697483AD8186917F020D06036F727383AD8186917F06010102030D667369636874736B726166746583ACF7D1B97F06010104030774686F7269747983AD81FDD57F0219889A0002178E8800021704066F6D6174656483AD82958D7F060102220403756D6E83AD828AC77F0601010984F600021F020476616E7483AD828AA97F021E0302656383AD818AE97F0601010703046F69647383AD8181B97F020B01046261636B83AD828FBD7F021303016483ACF7D1B97F020803047373696E83AD828AA97F0219030374687383ACFCCCCD7F0601010303017583AD8293BB7F020B02016583ACC2FCE97F020885A38000020885A38000020885A38000020885A38000020885A380000208A3B08F7F06010105DDE0010205AA98000208A7EC00080501020589B00006010231BC00022603066172696E677383AD81FDD57F0216889A0002148E880002140304636F6D6583AD82958D7F0601010703016483AD82958D7F0601024104017383AD82958D7F08140102140302656E83AD80FCE17E060102228192DC0102170304666F726583AD8194997F06010308C8D4000209878400020AAEF000020682AC0006010233030468696E6483AD81F0E37F020703016983AD8293BB7F021503026C6C83AD80EA817E06010102030372746883AD81A2A83F080D01020D03097465696C6967756E6783AD8293BB7F021104047765656E83AD82958D7F0601023FBC00021B0209697263686669656C6483AD828AC77F0601010285EE000601010785EE0006010107040374687383AD8290B57F0601010502056C6569627483ACF7D1B97F020603056F636B656483AD81B9D97F0601010502046F61726483AD81F0E37F0212A8E40002110402747383AD8196C57F02070302746883AD8194997F060103070403746F6D83AD81C7E17F020503047567687483AD8282AD7F0601010302047265616B83AD82958D7F0601024F030869636B776F726B7383AD8282AD7F06010105040364676583AD80FCE17E0C010103010212EBE80106010103958C000806010103889A0008040101098E8800080401010885D000022B020775696C64696E6783AD8295C97F020E03036F797383AD8292E17F020F030D72676572656E7473636865696483AD8293BB7F0601010203017383AD81E3F17F060101080402657383AD81CCB97F06010106BFA4000601010304046965737483ACFA99C97F0601010603017483AD81F0E37F0218A4AA000601022A02017983ACFA99C97F020E82B3840016060F0F0F0F0F0F0F010206848FAB7F06010107A0E80006010213958C01020CA7EC00060101068E880006010106A1FE000206A5DE00021E8A8A00022903047061737383AD8186917F06010107010663616C64657283AD81C0DD7F0206878400060101040406656E6461727383ACF4F1F17F0601010404026C7383ACFA99C97F020603016E83ACC2FCE97F020785A38000020785A38000020785A38000020785A38000020785A380000207A48DF0000204B78A00021DA4AA00060102350402616C83AD82958D7F080301020304046E65727983AD8299C77F022205026F7483AD828AC77F020884F600021103077061636964616483AD8280817E0601010C03017283AD828FBD7F022B020668616D62657283AD81A2A77F080C01020CF7C340080901020904036E676583ACF4F1F17F020405036E656C83AD81DCED7F0207B5F4000601010A040370656C83ACD2E5E97F0805010105040371756583AD828AA97F0213040372676583AD81C0DD7F02100308757263687961726483AD80DBF97E060101020205696E656D6183AD818AE97F0601010302046C6F636B83AD80FCE17F020F0402736583AD81FDD57F0808010105889A00020684D8000601010689B000020606016483ACFCCCCD7F0601010484B0937F06010210A5C60106010224B1957F0208C6AD41081C01021C050375726583AD8293F77F0601010482AC00060101050302756283AD81C0DD7F020302026E7783AD81FDD57F020302016F83AD80FCE17F060101098198AC000A0D01020D3B030361636883AD81C0DD7F020E03086C6C656374696F6E83ACF4F1F17F020203056D6172636183AD8280817E0601010604046D656E7483AD8295C97F02070505697474656583AD81A2A77F0E03010103010203F7C34006010103040670616E69657383AD8282AD7F020807017983AD8194997F020303086E666572656E636583AD8194997F0601030A050469726D7383AD8194997F06010104040973756C746174696F6E83AD8295C97F06010102040574696E756583AD8299C77F023E05047261637483AD8186917F0208030672726F64656483AD81FDD57F0215889A0002138E880002130302737483AD828FBD7F060101068A8A0002190305747461676583AD82958D7F0C01010501021A0305756E63696C83AD81A2A77F080B01020BF7C34008080102080502747983AD81A2A83F0E02010102010202EE8D40020B899200021404047665727483AD80DBF97F06010104020372657783ACFA99C97F0601010387C3A400020C8CF20006010102AFE800021D03036F737383AD81FDD57F021F889A00021D8E8800021D0603696E6783AD8186917E060101078193B601020409017383AD8194997F02090605726F61647383AD8295C97F0211020675726C65777383AD8181B97F0601010A030573746F6D7383AD80FCE17F0601010303017483ACFA99C97F020C86E3977F080901020997B801060101078185AE00023001016483AD828AA97F040E0E0202617383ACF7D1B97F02078AC2820002270302776E83AD81DCED7F020A03017983AD80FCE17E080E01020E04017383ACF4F1F17F020302016583AD80EA817F060101058195FF7F0A1A010104088AA80106010108030462616A6F83AD8280817E021903046665617483AD81C0DD7F0601010903016C83AD8280817E020403056D616E646583AD828AA97F020A03016E83AD81D3BD7F06010104BFFE00080A01010603017283AD8293BB7F021603017383AD828AA97F060101050304746F757283AD8285EF7F060101060302757883AD818AE97F06010108FFC000021F0202696583AD8293BB7F08060C0B0D030776657273696F6E83AD81DAC17F0601010202077261696E61676583AD81F0E37F02110602656483AD81F0E37F020D04017783AD8289B17F020C0302656983ACF7D1B97F0203030369766583AD8299C77F02280602727383AD8285EF7F0601010203017983ACF1CEAD7F080B01020B0403696E6783AD82958D7F081701021702017583AD818AE97F0601010403107263687363686E6974746C696368657283AD81D3BD7F02030203796B6583AD81F0E37F020A01046561636883AD81F0E37F0224A4E60002290303726C7983AD81CCB97F06010105040B1510150C0E0B1C0C0B0B0C140F0B0D0B0B0B0C0C0B150B81110B1D3B1C150B141C201B0F0B0B0D0B12420F0E0F0B0F10113C0F0D0C30101C1B100D1413730B0D0F191B12140E0E0E0E0B0E0F0B4E1A100D0E14260E0B0E101314230F0F11130C0E0D10101436110D190D1510124C1017120C3B0F0E11130B1B0D14100D0D14110E2029160C0C170D12110E1C100B1410150F0E1A13141A1C102117150B0F1211210C120C0E0B1E0E100B0F150B0D10130F13110C0B0C0D0E0E100D1A0D13');
insert into story_search_data ("id", "block") values (2886218022914, X'00000F1105306561737483AD81F0E37F02090502657283AD82958D7F0601024C03017583AD828AA97F0601010A02046967687483AD8191ED7F020F060365656E83AD8299C77F023503016E83AD81D3BD7F020202056C6576656E83AD828FBD7F020602076D62616C73657383AD8280817E06010103030370747983AD82958D7F0601021D02016E83AD8280817E020C8AA8010205030364656483AD8186917F020A04017383AD8290B57F06010104030767696E6565727383AD80FCE17E0601020FD6DC000202AA98010212889A00021089CE00020284BA00021007017383AD8196C57F020303046F75676883AD828AC77F020A02087075726174696F6E83AD828AA97F020F020673746174657383AD828BDD7F080F01020F0405696D61746583AD828FBD7F06010109020375726F83AD81D3BD7F020ABFFE00022105017383AD81A2A83F0810010210020376656E83AD82958D7F060102500503696E6783AD8280817F020D0402727983AD81FDD57F0220889A00021E8E8800021E020378616D83AD8191ED7F0601010903047065637483AD81D3BD7E020307017383AD82958D7F06010248030674656E64656483ACFCCCCD7F16050F0F0F0F0F0F0F0102058597A4000601010401046661636583AD8285EF7F0601010389CE0002220304696C656483AD80FCE17E08030102030305726D65727383AD81F0E37F0601010205017383AD81B9D97F02030302737483AD81E9DF7F0601010A030375746583AD80EA817F06010104020365617283AD8293F77F022203016583AD81A2A83F080A01020A04017383AD81A2A83F080701020703046C6C656483ACF1CEAD7F08080102080308726D65747572657383AD828AA97F020404066E7761726D6583AD81D3BD7F060101070402727983AD8194997F06010102E9BC00021D889A00021B8E8800021B85D00006010103030377657283AD8295C97F021E020569656C647383AD81F0E37F06010109030367687483AD8296A37F0601010403036C6D7383AD818AE97F020A03056E616E636583AD81A2A77F0E02010102010202F7C3400601010204016483AD828AC77F020905017383AD828FBD7F0601010B0302766583ACF4F1F17F020A8C8AEF7F0601010702046C61747383AD80FCE17F020403046F6F727383AD82958D7F0601022C02026F6783AD81CCB97F0601010290B4000601010B03046C6C6F7783AD8186917F060103078E88000601030C03026F7483AD81B9D97F020903017283ACC2FCE97F080401010485A38000080401010485A38000080401010485A38000080401010485A38000080401010485A38000080401010497C688000205829BCC00080B01020B85BF90000601010584B0937F0601010689B0010C0101050103038BDC00080E01010790BA00081601021640080B01020B9EB540020792DF7F02099DA60102208CF200080C010106889A00020A85EE000807010207878400020D8196000A0A1B0101058196000601010ABC00020B83FE000234A340080E01020E0406746E6967687483AD81D3BD7E020B05017983ACF1CEAD7F060101020303756E6483AD828FBD7F020304017283AD8186917F08020103058BDC00020ADEF6000221A8E4000601010905047465656E83AD81DCED7F020EB8A0000813010213020372656583AD81FDD57F021C82AC000601010585EE00021A8E8800021A04046962616483ACF7D1B97F060101020505676874657283AD81E9DF7F02090305696461797383AD828BDD7F0601010703026F6D83AD8191ED7F020784D80008060101088BE200081D010227DBAE00020F889A00020D85EE00080A01020A889A00020D0402737483AD80FCE17E0601021D020375656C83AD81DCED7F021303026E6483AD8282AD7F020C04016683AD8293BB7F020D03017283AD81D3BD7F06010106BFFE000601010504047468657283AD81A2A77F0818010218F7C3400810010210010567616D657383AD81C7E17F020B03057A6574746583AD81A2A83F0E0301010301020302086562696C6C69677483AD8293BB7F020F0304676E657283AD8293BB7F022503066D65696E646583AD8293BB7F021A0305726963687483AD8293BB7F022A03097363686C6F7373656E83ACF7D1B97F020A02046C61737383AD828FBD7F021002016F83AD828FBD7F021202047261696E83AD81DCED7F060101028CF2000601010596A2000601010692E0000208030365617483AD80FCE17E0601021C0306697474696E6783AD81E3F17F0601010203066F756E64656483AD81E9DF7F02080703696E6783AD8292E17F060101040306756E6265726783AD8293BB7F060101090203756C6C83AD81DCED7F060101078CF2000601010C96A2000601010A92E000060101020105686162656E83AD8293BB7F02050405697475616C83AD8280817E021D03016483ACFA99C97F0601010486ECC8000209818CD0000601010683C200020883A400022403026C6C83ACC2FCE97F020D85A38000020D85A38000020D85A38000020D85A38000020D85A38000020DA3F6BE000813010213ED9600060101038AAD40080B01020B03026E6483AD80FCE17E06010214030572626F757283AD81FDD57F080501010282AC00020385EE0008030101088E8800080301010785D000021003017383AD80FCE17E06010221E08C01021493F600040B0AA4AA000A05010205180306757368616C7483AD81D3BD7F02040302766583AD8181B97F0204818E84000216F800020484D8000601023CBC0004031783FE0002230203656C6483AD8295C97F022703017283AD81DCED7F020B020369676883AD8280817F020F0505636F6D626583AD81B9D97F0601010299E37F0601010503026C6C83AD8181B97F06010102030372656483AD81F0E37F0214030376657283AD828AA97F020702046F68657283AD8293BB7F0213030370657383AD8280817F0205030673706974616C83AD828AC77F020385EE00020C85EE000206040374656C83AD82958D7F060101090302757283AD8296A37F020E05017383AD80FCE17E06010108F4820102220402736583AD80FCE17F060101040604686F6C6483ACF4F1F17F02080503696E6783AD80FCE17F06010108020879647261756C696383AD80FCE17E08040102040102696C83AD818AE97F020602016D83AD81D3BD7F020BBFFE00022202016E83ACF4F1F17F0809010106829BCC000601010689EFA37F0A0A01020A1299E401020C8BE2000A090102091C9EB600020F9C900006010109878400020CA5C00002088196000601010784F60004052385D0000A1201021241BC00022883FE0006010106A3400C0617010206170302657383AD81C0DD7F0205878400060101030306766F6963657383AD8186917F08030103060203726F6E83AD828FBD7F020A02017383ACF78DBD7F080401020485BF90000601030484D5DA40080E01020EA5B9400204958C00020F8CF200020402017483AD828AC77F020703017383ACFA99C97F0601010582B384000601030284C7CB7F06010104E9BC010214889A0002128E88000212819600080102233101046A61687283AD81D3BD7F020CBFFE00022302036F627383AD8194997F02110203756E6583AD8181B97F0601010601046B65657083AD828AC77F020D0502657283AD82958D7F060101030209696C6F6D657472657383AD81E3F17F0204ACC400020884D8000601023E02056E6170706583AD8293BB7F06010103020B6F6D6D756E616C7761686C83AD8293BB7F02180205726166746583ACF7D1B97F020501016C83AD828AA97F081501010902016183AD8280817E08010105058AA80104080603016783AD8293BB7F021203026E6483AD81F0E37F020691CA0002020504736C697083AD81B9D97F0601010799E37F0601010204016583ACDDABE97F0806010106A3F6BE0006010222F7C340081A01021A03017383AD8280817E040209040373656E83AD8293BB7F022C04017483AD80FCE17E06010218A5C6010810010210E78A0002098BDC000601022884BA0002030302746583AD81F0E37F0601010602016583AD80DBF97F06010102AEF000060101020302616483AD8282AD7F0205040367756583AD81C7E17F020804036B656483AD81DCED7F02150402736583AD82958D7F080A01020A0402766583AD8299C77F02060302667483AD80FCE17E0806010206E08C01020503017383AD828AA97F0601010203047474657283AD8186917F020E818CD000020304047A74656E83AD8293BB7F0217030676616E74617283AD8280817E02080402656C83AD8186917E06010106020669627261727983ACF78DBD7F080A01020A8A84B0000601010203066665626F617483ACFA99C97F0601010287D09600020303026D6583ACF1CEAD7F0601010303026E6483AD81DCED7F02048CF2000601010896A200020A0402657383AD81E3F17F0601010902066C757669617383AD8280817E020302036F616483AD8194997E060101050302636B83AD82958D7F0C01010201022003026E6783AD8285EF7F06010105030372727983AD8194997E0601010203017383AD8280817E0A0F060101020305747465727983AD8289B17F0601010201046D61646583AD82958D7F060102260302697383AD828AA97F021C03056E6167657283AD81C0DD7F0601010687840006010102030372636883AD8194997F020D06016583AD80DBF97F060101030403696E6183AD8196C57F0601010A04036B657483AD80FCE17E080D01020DA5C6010812010212B89A0006010105B4FC00060101028AAD40080A01020A0402746183AD81DCED7F02038CF2000601010796A200020903047374657283AD8280817F02040305746368656483AD8289B17F0204040665726E69747983AD828AC77F0601010385EE000601010885EE00060101080402696E83AD828AA97F021403017983AD81FDD57F0210889A00020E8E8800020E85D000060101070206656574696E6783AD81A2A77F081101021108017383AD8295C97F0224030668726865697483AD8293BB7F0601010403057267696E6783AD8295C97F0601010503017383AD8280817E0206030474726F7383AD8280817E0217020669647769666583AD8290B57F06010102060376657383AD828AC77F020B03026C6C83ACDDABE97F0805010105A3F6BE0006010221F7C34008190102190503696F6E83AD81A2A77F081B01021BF7C340081301021303046E75746583AD8299C77F022707017383AD81A2A77F080D01020DDBAE000222889A0002208E8800022003017483AD8293BB7F04021C0402616483AD8280817E0601010902066F6E7461677383ACF7D1B97F020905016883ACF78DBD7F080D01020D06017383AD8292E17F020586E600023603026F7283AD8181B97F02040E0E0D0E0D0B0F130F100D0D2C0B0E121311120E0F0D160F0E0D221511110B0E0F0D0E0E111212240D110F0D1C0B0D140E1015170C8143100D0D1F161E100F11330E0D0C0B14190F15120E100F130E0B230F12100F12240F0F25420E2C2110270D0B0D180E0D0D0E0D1A0F0C120E0E0F150C106E13130D2E0B34130D0F0E0E1F11150F0E140B11171E0C0D260E140C0D0D0F0C140D140E100E1B180E180E100F110E0F0F11100C180D0D0F2E180E0F200C1C130B12110B0E120D1F180E1D0C0E100E10');
insert into story_search_data ("id", "block") values (2886218022915, X'00000F071008306D6F6F72696E6783AD81A2A83F08060102060302726583AD81E3F17F02038CF200021604046E696E6783AD81E3F17F020E0302737483ACFA99C97F02070305746865727383AD8290B57F020204036F727383AD8196C57F06010105030376657383AD8181B97F060101040209756E69636970696F7383AD8280817E020E0302737483AD82958D7F0601023001056E616D656483AD80EA817E0601010505017383AD8296A37F020B02046565647383AD8299C77F023803057374696E6783AD8181B97F0601010903017783ACF4F1F17F060101028C8AEF7F0601021F84D80102088191A800020E82E800020D0302787483AD82958D7F0601024402046967687483AD8196C57F020EF2EC00020A8196000212819600060101028DEA00083C01010203066E657465656E83AD81E3F17F02020402746883AD81C0DD7F06010108030376656C83AD8280817E021C02016F83AD81DCED7F0212ACC40002020307637475726E617383AD8280817E020B030372746883ACC2FCE97F0805010105BF9CDE00020803017483AD81F0E37F020C040369636583AD81A2A83F0804010204030676656D62657283AD81F0E37F020F03017783AD828FBD7F022185D0000601023B02047565766583AD8280817E020D03056D6265727383AD8289B17F080701010501026F6683ACFA99C97F020886E39800020984D800020EA0EE000A0E01020E1197B2000601010B8E88000206958C00020D87840002058CF20008040101048CF2000601010991E800020786E6000601010683A400021AA340081501021503016683ACFA99C97F020D0203686E6583ACF7D1B97F020202026C6483ACF78DBD7F0601010889EFA4000601010202016E83ACFA99C97F0601010886E3977F080C01020C958C010601010582AB7F0601010682AC010208A394000208A39400060101068CF2000601010B87840002238F9E00080B0101098BDC000601010683E000022885D00006010238BC00080801010403016583ACF4F1F17F0207829BCC00080C01020C8A898800020DFEC80006010240BC00020C83FE00020D03046C696E6583ACF78DBD7F080601020604017983AD8194997F0206A5C0000207B78A00021E020370656E83ACF78DBD7F080501020589EFA37F06010105010212958C000806010104D6DC0006010105A1FE0002108AC6000601024A05017383AD8295C97F06010103040672617469766583AD80FCE17F0601010A8198AC000A0E01020E3B07026F7283AD8194997F0601010302047261676583AD828AA97F021B0305636861726483ACC89FE97F08050101050305646572656483AD80FCE17E06010223030867616E697365727383AD8181B97F0203020D737472656963756C746575727383AD828AA97F060101030208746865727769736583AD8194997F060103050202757483AD8186917E060101030405626F61726483AD8196C57F060101040402657283AD8196C57F020A040466616C6C83AD81F0E37F021C010E706163687465696E6E61686D656E83AD8293BB7F021D0302696483AD8282AD7F0601010903047065727383AD8282AD7F020403017283AD818AE97F0203040361646583ACC2FCE97F08060101060404656E747383AD8295C97F0202DA000601010204016B83AD828FBD7F022C0503696E6783ACF78DBD7F0601010503017383AD828AA97F021D04017383AD81B9D97F0601010399E37F060101060506656E6765727383AD8299C77F023A04017483AD8299C77F020C0306796D656E747383AD8186917F060101040206656E73696F6E83AD8282AD7F020B0306726D6974656E83AD8280817E02070306746974696F6E83AD8296A37F020302046964656E83AD8280817E021103046C6F747383AD8292E17F0601010502056C6163657383AD8295C97F021404016E83AD8194997F060101058181B000020A05036E656483AD80FCE17F020605017383ACC2FCE97F020385A38000020385A38000020385A38000020385A38000020385A380000203050374656483ACF1CEAD7F0601010504017983AD81C7E17F020D02066F6E746F6F6E83AD8196C57F020B03017283AD8280817E021804017483AD818AE97F06010105F2EC000218889A0002168E88000216050477656C6C83AD81FDD57F02020302737483ACF4F1F17F0601010803037A6F7383AD8280817E0214020472616E6B83AD80EA817E06010108030365697383AD81D3BD7F0601010504056D6965727383AD818AE97F02090307696E74656D707383AD818AE97F020C03086F66657373696F6E83AD828AA97F020904076A65747465726183AD818AE97F020704036D657483AD828AA97F021705046973656483AD828FBD7F021B04047A656E7483AD8293BB7F020403077564656E63696183AD8280817E0212040366656E83AD8293BB7F022B020575626C696383AD80FCE17F0215A5C600081F010229F3A200022306016583AD828AA97F021003036D707383AD81F0E37F0217030470696C7383AD8295C97F021A03017483AD81C0DD7F020BD4B000081101021101047175617983ACD888E97F0805010105AA90DE00020903016583AD828AA97F020B04057374696F6E83AD8186917F0601010309017383AD81A2A77F081C010226030A6F74696469656E6E657383AD828AA97F0601010701047261636583AD8181B97F060101030302696E83AD81B9D97F0601010C03016E83AD8292E17F020A020665616368656483AD81B9D97F0206040464696E6783AD8191ED7F020303056275696C7483AD80DBF97E06010106030663656976656483ACC2FCE97F0601010385A380000601010385A380000601010385A380000601010385A380000601010385A38000060101030404686E657483AD8293BB7F021B04066C616D656E7483AD828AA97F0601010404036F726483ACFA99C97F06010109040679636C696E6783ACF4F1F17F060101030305666C6F617483AD8280817F0207030667616E74657383AD8280817E02100502746583AD80EA817F060101020405697374727983AD8282AD7F020303046A65747383AD828AA97F021203056D6F76656483AD8196C57F020503036E747383AD80FCE17F020D0305706169727383AD81FDD57F0601010A04046C61636583ACF1CEAD7F080301020390AFA8000213889A0002118E8800021108016483AD828FBD7F021885D00006010232040372697383AD818AE97F02020305717565737483AD81A2A77F0815010215F7C340080D01020D0307736964656E747383ACF78DBD7F06010102040A7472696363696F6E657383AD8280817E020A030674696C696E6783ACFCCCCD7F06010106040375726E83AD828FBD7F021D8A8A00060101050203696E6783ACF1CEAD7F060101088FC5EB7F0601010801060103060502657283AD80EA817E060101030302736B83AD8194997F021402036F616483ACCDC2E97F0806010106A48BC400060101098FC5EB7F06010109A5C0010601010499E37F080501010790B401020603026F6683AD81A2A77F0814010214ED96000601010485D0000601022484DD40080C01020C04016D83AD8191ED7F02048183A0000818010218030375746583AD8181B97F020906017383AD81E3F17F06010103A7EC000803010203040376726583AD80DBF97F06010105AEF0000601010603047665727383AD81C0DD7F060101038784000601010803017783ACD2E5E97F08060101060202756E83AD8194997F020BDCCA00021F9AFA000601010504016483AD81D3BD7F020804017383AD81DCED7F06010104BCDA0002330302737483AD828FBD7F020401017383AD8280817F020E89B000020B8BDC0006010104020361636B83AD81C0DD7F060101040502656483AD81C7E17F060101050302666583AD81E9DF7F06010103ABAE00060102270302696483AD81FDD57F021A889A0002188E8800021803026C6583AD81A2A77F0601021CF7C340081401021404036C657383AD818AE97F060101090406746D6172736883AD81C0DD7F060101028784000601010703046D65646983AD80DBF97F0601010603036E647383AD81DCED7F060101088CF2000601010D96A2000601010B92E0000601010303077475726461797383AD828BDD7F0601010903017983AD828FBD7F020D04017383AD8186917F020F8E88000804010304DCCA00021999E4000205020663686F6F6C7383AD8295C97F0817010108020365616C83AD80FCE17E0A050102051D0403736F6E83ACFCCCCD7F16020F0F0F0F0F0F0F01020284C5A0000601010A81828A00022607017383AD81C0DD7F02090304636F6E6483AD828FBD7F02248A8A00021C0302656E83ACC2FCE97F020985A38000020985A38000020985A38000020985A38000020985A3800002090302697383AD8280817E021603046E6B656E83AD81D3BD7F0601010304017483AD8292E17F02040305727669636583AD8194997F060101098185AE00022E03017383AD818AE97F0208FFC0000211040473696F6E83AD81A2A77F06010225F7C340081D01021D030376656E83AD8196C57F020202046861726583AD8299C77F0217030365647383AD8194997E06010103030369667483AD8299C77F021E04017083AD81DCED7F060101038CF2000601010696A2000601010792E000020903066F727461676583AD8290B57F0601010306026C7983AD81DCED7F0208030375747383AD81D3BD7E06010103B2B2010601010A020369646583AD81C7E17F02030305676E616C7383AD8186917E060101020502656483AD82958D7F0806010206040375656E83AD8280817E021503036E636583AD81F0E37F020EA4AA000601021E84BA00022C03017883AD81C7E17F020A9C9000020B99E400080D010107889A00020B83C20002068AC600080B01010281D200020404047465656E83AD828FBD7F020902046C6F777383AD81CCB97F0601010302056F6369616C83AD80FCE17F020C03026C6483AD80FCE17F0601010503047572636583ACFCCCCD7F06010303030477696E6783AD81F0E37F0601010702047061726583AD8181B97F0601010805017483AD81D3BD7F02050205717561726583AD81DAC17F060101060209746164747765726B6583AD81D3BD7F0601010204046666656483AD8191ED7F020B04056E64696E6783AD81E9DF7F0205040474696F6E83ACCDC2E97F0805010105ACD6E000020387F0E000020D81B400080C01020C83E000022A04017983AD81D3BD7E02079DA6010601010AA4AA000601023605017383AD80FCE17F0211030469636B7383AD81E9DF7F0601010903036F6F6483AD82958D7F0601021C03047265657483ACD888E97F0806010106030375636B83AD80FCE17E06010104EBE801060101040514110E0C0F0F0F130E110B0E11250E27100E0D1011160B1010120E125D0B0D16632A1115360D1C0E0E12111219140E110C0E180E0E0B10140B0F0B14100B121010100E100F130D290F0B100B1C0E0E0D100F0F1112110D0E0E110D1C0B0D0E13170B110E16100E0B100E113A0E120F120F100E0F0E0F0D1121120D1A131412141C0E0C3425140D1516170E180B120C170F0E1516160F191024130B1D1311250B132A0C100B1710180D0E0F0D20120C160D110F0D192F0E100F0E1010100B11150E0F2A190B100F11');
insert into story_search_data ("id", "block") values (2886218022916, X'00000F4E0630737475647983AD8186917F0601010802017583AD8280817E081B01010B030363687483ACF7D1B97F0601010303046D6D657283ACF1CEAD7F080C01020C90C5CA0002258196000601025403056E6461797383AD8191ED7F060101060305706572616E83AD8280817E0601010703047276657983ACF78DBD7F08030102038B8280000601010A020777696D6D696E6783ACFCCCCD7F0601010204026E6783AD80FCE17E06010102EBE80106010102010474616B6583ACFCCCCD7F160E0F0F0F0F0F0F0F01020E05016E83AD8196C57F060101070202656E83AD8191ED7F02088183DC00022083FE00020B0402747383AD828FBD7F0227020368616E83AD8295C97F021F05036B656483AD81C0DD7F020404017483ACF1CEAD7F08060102068AFEA000160A0F0F0F0F0F0F0F01020A84B4EC00020A92E00004050CDCCA00021A99E400020684F600020E03016583ACC2FCE97F04020B85A3800004020B85A3800004020B85A3800004020B85A3800004020B85A3800004020B94A2C4001204080101070102040883A3C40006010107829BCC0012020901010701020209838C8C0004020F82B384002807060B060B060B060B060B060B060B060102070684B0937F0C070102070C0C01040E0884D80006020C0584D77F06010105011007060101060103048BDC00080201010882AB7F06010107010A020103020982AC0008090101098BE200120A071101020A07110C4008080102089EB54004020C87840004020784D8000601010487837F08040101048784010601010482AC00040206878400080D01010685EE0002078784000805050A0D8CF20004041582AC0004020882AC000601010483C20004021583C200060101038196000A020E0101088196000C0B0501020B0583E0000C08091C010108F800020A82AC0008070101098196000A0215010106819600160201020219080E050D0C04BC00041007DA00020583A4001202070A06070B0B0506A3400C0711010207110402697283AD81C0DD7F06010105D39A00022404016D83ACFA99C97F020986E39800020A8198E800021C04017983ACF1CEAD7F080201020290B48000060101088D90000220030369636B83AD81DCED7F0601010A0402726483AD80FCE17F0208F482000203A4AA000601025304017383AD8280817F020C030372656583ACFCCCCD7F16080F0F0F0F0F0F0F01020884F490000208C1D0000207939C00081601010604046F75676883AD8282AD7F0206030675727364617983AD81A2A77F0805010205F7C3400802010202020569636B657483AD8289B17F020307017383ACFCCCCD7F16030F0F0F0F0F0F0F0102030302646583ACFA99C97F021087D79A0002258F9E00021002016F83ACFA99C97F020A86C2AF7F06010104A0E801081301010684D800080101050490B4000601010382AC0006010106B3C800020C8BDB7F020690B4010601010599E400080901010482AC00080601010482AC00020983C200020784D800080C0101058196000E0D01010401020D84D80004050683C20002078196000E01010601024907BC000206DA00080401010383A4000A162901010403017083AD8181B97F020D030377657283AD80EA817E0601010792E001021004016E83ACC2FCE97F020C85A38000020C85A38000020C85A38000020C85A38000020C85A38000020C99E1D4000601010904047061746883AD82958D7F0601023A020672616465727383AD828FBD7F021984BA00022104046666696383AD81FDD57F020B889A0002098E8800020904066E73706F727483AD8194997F0601030BE9BC0006010302889A00060103028E88000601030285D00006010302040376656C83AD8290B57F02060305656174656483AD81E3F17F02090402657383ACF1CEAD7F06010104030369616C83AD8299C77F02320402656483AD828BDD7F080601020603036F697383AD828AA97F02030305757373657383AD828FBD7F020B05017483AD828AC77F02048AC6000804010204819600020703017983AD8280817F06010103020375677383AD8280817F06010102020577656C766583AD8194997F021004036E747983AD80FCE17F02028180F4000221889A00021F8E8800021F030369636583AD828FBD7F0601010703016F83AD80FCE17E080B01020B010203BCF8000202B78A0002159AFA0008020102020106756C74696D6F83AD8280817E020502016E83AD828AA97F04061403016483AD8293BB7F02080402657283AD81F0E37F0601010B04086973636C6F73656483ACFCCCCD7F0601030503016583AD818AE97F020403046875727483AD81DCED7F02100303696F6E83AD8194997F06010303030374696C83AD8191ED7F020982AC00020CFBA400021402017083AD8186917F060103088E88000601030D03046C616E6483AD81E3F17F06010107020373656483AD80FCE17E06010219010476656E7483AD80EA817F060101060206696C6C61676583AD80FCE17E08080102088198E801082A01010702096F6C756E746565727383AD80DBF97E06010108B5F401020D03016E83AD8293BB7F040C1403017283AD8293BB7F022901067761686C657283AD8293BB7F02090705696E6E656E83AD8293BB7F020703056C6B65727383ACFA99C97F020B87FBC4000C01010B01023704016C83AD80DBF97E060101030302726483AD828AC77F080F01010485EE000601010985EE000601010904016E83AD81F0E37F060101030502656483AD8292E17F0601010703017383AD82958D7F080102210684BA00022F030374657283AD81F0E37F0601010C03017983ACC89FE97F0806010106020365656B83AD81B9D97F0601010ADA9E000601010305026C7983AD8194997F020805017383ACFCCCCD7F16090F0F0F0F0F0F0F01020984C5A0000210EBE800080E010108889A00020C8E8800020C81D20002050305697465726583ACF7D1B97F02040302726583ACF1CEAD7F08070102078FB7E400020490B4000204F8F800021A020368617483AD8282AD7F06010107030369636883AD82958D7F080F01020F04026C6583AD81FDD57F0211889A00020F8E8800020F03016F83AD8282AD7F060101020203696C6C83ACFCCCCD7F160D0F0F0F0F0F0F0F01020D84C5A000020582AC00020ACFD800020799E400040719889A0004051985EE00080401020483E00006010105F800020383C2000405198196000810010210BC00022583FE00020503036E636883AD80FCE17E060102170405647061726B83AD8293BB7F0601010704046E696E6783AD8289B17F06010104040374657283AD8194997F06010108FBA400022585D00006010229030472696E6783AD82958D7F0601022F0302746883AD80FCE17E06010215CB80010209CDAC00080B01020BBC0002120502696E83AD8296A37F020C02056F6C6C656E83AD8293BB7F02260302726B83ACFCCCCD7F160C0F0F0F0F0F0F0F01020C050365727383AD8299C77F021F01047965617283ACFA99C97F0601010787F29400080901020989B000080901020905026C7983AD81A2A83F080901020905017383AD8295C97F022183FE000601010A02046F75746883AD81C0DD7F020D0103EE808083ACC2FCE97F0601040385A380000601040385A380000601040385A380000601040385A380000601040385A380000601040394A2C4000601040383A3C40006010403829BCC0006010403C3FC000601040582C890000601040382B3840006010403848FAB7F0601040301060104038E877F06010403010601040392DF7F06010403010601040384D8000601040384D77F06010403010601040384D800060104038784000601040382AB7F06010403010601040382AC00060104038BE20006010403400601040397B14006010403878400060104038784000601040384D8000601040387837F0601040301060104058784000601040382AC00060104038784000601040384D80006010403819600060104038784000601040383C2000601040389B0000601040382AB7F06010403010601040382AC000601040383C2000601040383C20006010403F800060104039E00060104038196000601040383E00006010403F8000601040382AC0006010403DA000601040BBC000601040381960006010403BC0006010403DA000601040383A40006010403A3400601040304013183ACFA99C97F0601040486E3980006010404958C0006010404DEF600060104049EDA00060104048A8A000601040405013083ACF1CEAD7F0601040485BF90000601040485BF90000601040485BF90000601040405013183AD81A2A83F0601040405013683AD81FDD57F060104048BDC000601040405013783AD8285EF7F0601040405013883AD8293F77F0601040405013983AD81C0DD7F06010404BFA4000601040404013283ACF4F1F17F060104048C94A00006010404DDE00006010404B1D8000601040405013083AD81D3BD7E0601040489B00106010404ADDA000601040405013183AD81C7E17F06010404A1FE0006010404A6D6000601040405013283AD81B9D97F06010404D988000601040483C2000601040405013383AD8194997F0601040405013483ACC2FCE97F0601040485A380000601040485A380000601040485A380000601040485A380000601040485A380000601040405013583AD8186917E060104048E880006010404B8A001060104048E8800060104048E88000601040405013683AD80DBF97F060104048E88000601040405013783AD80DBF97E060104048E88000601040404013383ACF7D1B97F060104068A82840006010406BFFE000601040C04013483AD818AE97F06010404FFC0000601040404013583AD8280817E0601040404013683AD8196C57F0601040404013783AD8181B97F0601040404013883AD80FCE17E06010404F7C401060104048E88000601040492E0000601040404013983AD81A2A77F06010404F7C3400601040404016C83ACF7D1B97F06010402898AC000060104028E877F060104020106010402E2B800060104028E8800060104028E8800060104028BDC00060104020502646583AD81D3BD7F06010402BFFE00060104020502656E83ACC2FCE97F0601040285A380000601040285A380000601040285A380000601040285A380000601040285A380000601040294A2C4000601040283A3C40006010402829BCC0006010402838C8C000601040282B3840006010402848FAB7F06010402A0E80006010402010601040284D8000601040284D77F0601040201060104028BDC000601040282AB7F06010402010601040282AC00060104028BE20006010402400601040297B1400601040287840006010402878400060104028BDB7F0601040289B001060104028784000601040285EE0006010402878400060104028CF2000601040282AC000601040282AC000601040283C2000601040283C2000601040281960006010402819600060104110E0F1E1111191315180D170C0D0D39830813171B0F180B2A0E1B0F151781190B14311015182E0D0F0E0D0F0D0F180D0F0F1D0F23100C0B0E140B0E0F1714100F101C1A0C0B100F1A0D1D0D0E130F0E160C320F1F0F10160D5D0F11101B101F0C0F160D210F120E831F31250D140D0D14231B1B1B0D352914141C140D0D0D22143D15');
insert into story_search_data ("id", "block") values (2886218022917, X'0006018D040283AD828FBD7F06010402F8000601040282AC00060104028196000601040281960006010402BC0006010402DA000601040283A40006010402A340060104020730EE80806C657383AD8280817E060104020502667283AD818AE97F06010402FFC000060104020402743183AD8194997F06010405E9BC0006010405889A00060104058E88000601040585D0000601040505013283AD8186917F060104058E8800060104060411756175667369636874736B72616566746583ACF7D1B97F06010403051062756572676572656E7473636865696483AD8293BB7F06010403050A6665726E776165726D6583AD81D3BD7F06010404060475656E6683AD8293BB7F0601040808017283AD81D3BD7F06010403BFFE00060104040509677275656E6265726783AD8293BB7F060104050506686F6568657283AD8293BB7F0601040905076B72616566746583ACF7D1B97F0601040405077072756566656E83AD8293BB7F0601040A0507776165686C657283AD8293BB7F060104070C05696E6E656E83AD8293BB7F060104064412152A141D1C1610141512131313');
insert into story_search_data ("id", "block") values (9010085472763904, X'08000000000000010000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001AD016FCFE0000000000000000');
delete from story_search_docsize;
insert into story_search_docsize ("id", "sz", "origin") values (115030832383, X'0C05000003', 1);
insert into story_search_docsize ("id", "sz", "origin") values (115041891583, X'0C05000003', 1);
insert into story_search_docsize ("id", "sz", "origin") values (115052950783, X'0C05000003', 1);
insert into story_search_docsize ("id", "sz", "origin") values (115064009983, X'0C05000003', 1);
insert into story_search_docsize ("id", "sz", "origin") values (115075069183, X'0C05000003', 1);
insert into story_search_docsize ("id", "sz", "origin") values (115086128383, X'0C05000003', 1);
insert into story_search_docsize ("id", "sz", "origin") values (115128637183, X'0B080B0003', 8);
insert into story_search_docsize ("id", "sz", "origin") values (115135510783, X'0907000003', 2);
insert into story_search_docsize ("id", "sz", "origin") values (115140157183, X'0C080C0003', 7);
insert into story_search_docsize ("id", "sz", "origin") values (115141270783, X'0903000005', 2);
insert into story_search_docsize ("id", "sz", "origin") values (115146646783, X'0F08000003', 2);
insert into story_search_docsize ("id", "sz", "origin") values (115151677183, X'68050D0403', 31);
insert into story_search_docsize ("id", "sz", "origin") values (115160317182, X'0207000003', 32);
insert into story_search_docsize ("id", "sz", "origin") values (115160317183, X'0005000003', 3);
insert into story_search_docsize ("id", "sz", "origin") values (115160547582, X'0007000003', 3);
insert into story_search_docsize ("id", "sz", "origin") values (115160547583, X'0005000003', 3);
insert into story_search_docsize ("id", "sz", "origin") values (115160854782, X'0D07220003', 6);
insert into story_search_docsize ("id", "sz", "origin") values (115160854783, X'1409000003', 2);
insert into story_search_docsize ("id", "sz", "origin") values (115160931583, X'0F09000003', 1);
insert into story_search_docsize ("id", "sz", "origin") values (115161008382, X'0006000003', 3);
insert into story_search_docsize ("id", "sz", "origin") values (115161008383, X'0E07000704', 12);
insert into story_search_docsize ("id", "sz", "origin") values (115161085183, X'0B08000003', 2);
insert into story_search_docsize ("id", "sz", "origin") values (115161200383, X'0F09000003', 2);
insert into story_search_docsize ("id", "sz", "origin") values (115161238782, X'0008000003', 3);
insert into story_search_docsize ("id", "sz", "origin") values (115161238783, X'1308000C05', 21);
insert into story_search_docsize ("id", "sz", "origin") values (115161277183, X'0D09000003', 1);
insert into story_search_docsize ("id", "sz", "origin") values (115161469951, X'1E03280003', 26);
insert into story_search_docsize ("id", "sz", "origin") values (115161470015, X'0F020F0003', 4);
insert into story_search_docsize ("id", "sz", "origin") values (115161853183, X'080B000003', 20);
insert into story_search_docsize ("id", "sz", "origin") values (115161968383, X'0F08000003', 18);
insert into story_search_docsize ("id", "sz", "origin") values (115162083583, X'0C07000003', 19);
insert into story_search_docsize ("id", "sz", "origin") values (115162160383, X'0005000003', 22);
insert into story_search_docsize ("id", "sz", "origin") values (115162275582, X'0A06000003', 19);
insert into story_search_docsize ("id", "sz", "origin") values (115162275583, X'0B06000005', 14);
insert into story_search_docsize ("id", "sz", "origin") values (115162390783, X'0005000003', 22);
insert into story_search_docsize ("id", "sz", "origin") values (115162429183, X'140A000003', 19);
insert into story_search_docsize ("id", "sz", "origin") values (115162544383, X'0D08000003', 14);
insert into story_search_docsize ("id", "sz", "origin") values (115162621183, X'0004000003', 22);
insert into story_search_docsize ("id", "sz", "origin") values (115162640383, X'080C000003', 19);
insert into story_search_docsize ("id", "sz", "origin") values (115162755583, X'240B000003', 13);
insert into story_search_docsize ("id", "sz", "origin") values (115162813183, X'0000000003', 24);
insert into story_search_docsize ("id", "sz", "origin") values (115162966783, X'2109000104', 15);
insert into story_search_docsize ("id", "sz", "origin") values (115163005182, X'1C0B000003', 23);
insert into story_search_docsize ("id", "sz", "origin") values (115163005183, X'0F0A000003', 18);
insert into story_search_docsize ("id", "sz", "origin") values (115163043583, X'0B08000003', 29);
insert into story_search_docsize ("id", "sz", "origin") values (115163101183, X'1F09000104', 16);
insert into story_search_docsize ("id", "sz", "origin") values (115163158783, X'0B04000003', 15);
insert into story_search_docsize ("id", "sz", "origin") values (115163174143, X'1F09000003', 14);
insert into story_search_docsize ("id", "sz", "origin") values (115163177983, X'1108000003', 19);
insert into story_search_docsize ("id", "sz", "origin") values (115163197183, X'0E080E0003', 28);
insert into story_search_docsize ("id", "sz", "origin") values (115163258623, X'2B0A000003', 13);
insert into story_search_docsize ("id", "sz", "origin") values (115163273983, X'0B08000003', 19);
insert into story_search_docsize ("id", "sz", "origin") values (115163312383, X'0E09000003', 20);
insert into story_search_docsize ("id", "sz", "origin") values (115163323903, X'2B0800000B', 14);
insert into story_search_docsize ("id", "sz", "origin") values (115163331583, X'2507000104', 17);
insert into story_search_docsize ("id", "sz", "origin") values (115163350783, X'170A530003', 27);
insert into story_search_docsize ("id", "sz", "origin") values (115163358463, X'2907000003', 14);
insert into story_search_docsize ("id", "sz", "origin") values (115163369983, X'0D08000003', 20);
insert into story_search_docsize ("id", "sz", "origin") values (115163423743, X'3D09000104', 13);
insert into story_search_docsize ("id", "sz", "origin") values (115163428287, X'1C031C0003', 26);
delete from story_search_idx;
insert into story_search_idx ("segid", "term", "pgno") values (1, X'', 2);
insert into story_search_idx ("segid", "term", "pgno") values (21, X'', 2);
insert into story_search_idx ("segid", "term", "pgno") values (21, X'30656173', 4);
insert into story_search_idx ("segid", "term", "pgno") values (21, X'306D6F6F7269', 6);
insert into story_search_idx ("segid", "term", "pgno") values (21, X'3073747564', 8);
insert into story_search_idx ("segid", "term", "pgno") values (21, X'30EE80806C6573', 10);
delete from sqlite_sequence;
insert into sqlite_sequence ("name", "seq") values ('towns', 1);
insert into sqlite_sequence ("name", "seq") values ('categories', 20);
insert into sqlite_sequence ("name", "seq") values ('channels', 4);
insert into sqlite_sequence ("name", "seq") values ('outbox', 8);
insert into sqlite_sequence ("name", "seq") values ('search_word_backlog', 33);
insert into sqlite_sequence ("name", "seq") values ('sources', 27);
insert into sqlite_sequence ("name", "seq") values ('folders', 21);
insert into sqlite_sequence ("name", "seq") values ('requests', 3);
insert into sqlite_sequence ("name", "seq") values ('sketches', 33);
insert into sqlite_sequence ("name", "seq") values ('events', 29);
insert into sqlite_sequence ("name", "seq") values ('undo_actions', 16);
insert into sqlite_sequence ("name", "seq") values ('exports', 1);
insert into sqlite_sequence ("name", "seq") values ('watchlists', 3);
insert into sqlite_sequence ("name", "seq") values ('notes', 1);
insert into sqlite_sequence ("name", "seq") values ('event_rules', 1);
insert into sqlite_sequence ("name", "seq") values ('submissions', 2);
insert into sqlite_sequence ("name", "seq") values ('erasures', 2);
insert into sqlite_sequence ("name", "seq") values ('upload_targets', 1);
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
CREATE INDEX event_views_unmatched on event_views (town_id) where matched <> identity;
CREATE INDEX event_suggestions_by_other on event_suggestions (other_id);
CREATE INDEX exported_dates_by_event on exported_dates (event_id);
CREATE INDEX request_steps_by_request on request_steps (request_id);
CREATE INDEX request_steps_by_story on request_steps (story_id) where story_id is not null;
CREATE INDEX sketches_by_time on sketches (at);
CREATE INDEX watch_hits_by_story on watch_hits (story_id);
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
CREATE INDEX event_views_by_repeat on event_views (repeat_key) where repeat_key is not null;
CREATE INDEX event_views_by_end on event_views
  (town_id, last_end, state, snoozed_until, missing, series, first_start, repeat_key, words);
CREATE UNIQUE INDEX upload_targets_active on upload_targets (is_active) where is_active;
CREATE INDEX topic_members_by_topic on topic_members (topic_id, host_id);
CREATE INDEX topic_members_edited on topic_members (topic_id) where is_edited;
CREATE INDEX outbox_pending on outbox (channel_id) where state = 'pending';
CREATE INDEX outbox_by_story on outbox (story_id, story_key);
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
CREATE TRIGGER topic_members_follow_the_host after update of host_id on stories when new.host_id <> old.host_id
begin update topic_members set host_id = new.host_id where story_id = new.id; end;
CREATE TRIGGER topic_terms_follow_the_text after update of title, summary, deflated_summary on stories
when (new.title, new.summary, new.deflated_summary) is not (old.title, old.summary, old.deflated_summary)
begin delete from topic_terms where story_id = new.id; update topic_clustering set requested_count = requested_count + 1; end;
CREATE TRIGGER topic_terms_omit_hidden after insert on hidden
begin delete from topic_terms where story_id = new.story_id; end;
CREATE TRIGGER topic_terms_return_when_shown after delete on hidden
begin update topic_clustering set requested_count = requested_count + 1; end;
CREATE TRIGGER create_desktop_channel after insert on users
when not exists (select 1 from channels where user_id = new.id) begin
  insert into channels (kind, user_id) values ('desktop', new.id);
  insert or ignore into subscriptions (trigger_name, subject_id, channel_id)
    select 'topic', user_id, id from channels where user_id = new.id;
end;
pragma user_version = 15;
commit;
