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
) strict;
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
) strict;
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
) strict;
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
) strict;
CREATE TABLE events (
  id integer primary key autoincrement,
  town_id integer not null references towns on delete cascade,
  merged_into integer,
  version integer not null default 0,
  action_id integer,
  -- The hosts of every link in the event, by which an exclusion finds it.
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
CREATE TABLE event_actions (id integer primary key autoincrement, user_id integer not null, at integer not null) strict;
CREATE TABLE event_undo (
  action_id integer not null references event_actions on delete cascade,
  event_id integer not null references events on delete cascade,
  earlier_action_id integer,
  decision text not null,
  primary key (action_id, event_id)
) strict;
CREATE TABLE publication (desk_key text not null, folder text, address text, problem text) strict;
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
) strict;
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
) strict;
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
) strict;
CREATE TABLE watch_hits (
  watchlist_id integer not null references watchlists on delete cascade,
  story_id integer not null references stories on delete cascade,
  muted integer not null default 0, waiting integer not null default 1,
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
CREATE TABLE seal_key (key blob not null) strict;
CREATE TABLE still_counted (story_id integer primary key) strict;
CREATE TABLE spent_ids (id integer primary key) strict;
CREATE VIRTUAL TABLE story_search using fts5 (
  summary, title, page, notes, marks,
  content = '', contentless_delete = 1, tokenize = 'unicode61 remove_diacritics 2'
);
CREATE VIRTUAL TABLE event_search using fts5 (text, content = '', contentless_delete = 1, tokenize = 'unicode61 remove_diacritics 2');
insert into accounts values (1, 'chief@newsroom.example', '{"N":32768,"r":8,"p":3,"salt":"eMEGPjrvW2RyBbiMESeb2YcdSmlUUhOAzgwach5R_5s","key":"8MqTEnv/+c0xgO2oU9/XysldrUux9oUODcIx5pfqeFw="}', NULL, 0);
insert into accounts values (2, 'editor@newsroom.example', NULL, NULL, 0);
insert into activity values (1, 6, 1799066797000, 1806842797000, 0, NULL, NULL, 0, '[[20819,1],[20822,5]]');
insert into activity values (2, 4, 1799065777000, 1806841777000, 0, NULL, NULL, 0, '[[20817,1],[20822,3]]');
insert into activity values (3, 3, 1799065237000, 1806841237000, 0, NULL, NULL, 0, '[[20818,1],[20822,2]]');
insert into activity values (4, 2, 1799062897000, 1806838897000, 0, NULL, NULL, 0, '[[20822,2]]');
insert into activity values (5, 1, 1799060257000, 1806836257000, 0, NULL, NULL, 0, '[[20822,1]]');
insert into activity values (6, 1, 1799033257000, 1806809257000, 0, NULL, NULL, 0, '[[20822,1]]');
insert into activity values (7, 1, 1799027857000, 1806803857000, 0, NULL, NULL, 0, '[[20822,1]]');
insert into activity values (8, 4, 1799065657000, 1806841657000, 0, NULL, NULL, 0, '[[20822,4]]');
insert into activity values (9, 1, 1799066863000, 1806842863000, 0, NULL, NULL, 0, '[[20822,2]]');
insert into activity values (10, 1, 1799036264000, 1806812264000, 0, NULL, NULL, 0, '[[20822,1]]');
insert into activity values (11, 0, 1799036263255, 1806812263255, 0, NULL, NULL, 0, '[[20822,9]]');
insert into activity values (12, 0, 1799036264270, 1806812264270, 0, NULL, NULL, 0, '[[20822,5]]');
insert into activity values (13, 0, 1799036264270, 1806812264270, 0, NULL, NULL, 0, '[[20822,5]]');
insert into activity values (14, 2, 1799062657000, 1806838657000, 0, NULL, NULL, 0, '[[20822,2]]');
insert into activity values (15, 1, 1799061757000, 1806837757000, 0, NULL, NULL, 0, '[[20822,1]]');
insert into activity values (16, 1, 1799065357000, 1806841357000, 0, NULL, NULL, 0, '[[20822,1]]');
insert into activity values (17, 1, 1799032657000, 1806808657000, 0, NULL, NULL, 0, '[[20822,1]]');
insert into activity values (18, 6, 1797859057000, 1798204657000, 0, NULL, NULL, 0, '[[20798,1],[20800,1],[20802,1],[20804,1],[20806,1],[20808,1]]');
insert into activity values (19, 3, 1799054257000, 1806830257000, 0, 1799036263255, 1799066862240, 0, '[[20822,6]]');
insert into activity values (20, 2, 1799021857000, 1806797857000, 0, NULL, NULL, 0, '[[20821,1],[20822,1]]');
insert into activity values (21, 2, 1799021857000, 1806797857000, 0, NULL, NULL, 0, '[[20821,1],[20822,1]]');
insert into addresses values (1, 'http://towpath-times.localhost:45913/sitemap.xml', 1, 1799066858240, 8, NULL, 73, 433);
insert into addresses values (2, 'http://council-papers.localhost:45913/finance-committee', 2, 1799066858240, 9, NULL, 74, 450);
insert into addresses values (3, 'http://ashwater-council.localhost:45913/calendar.ics', 3, 1799066862240, 11, NULL, 75, 1862);
insert into addresses values (4, 'http://ashwater-libraries.localhost:45913/calendar.ics', 4, 1799066863255, 12, NULL, 76, 1238);
insert into addresses values (5, 'http://corn-exchange.localhost:45913/whats-on', 5, 1799066863255, 13, NULL, 77, 858);
insert into addresses values (6, 'http://estuary-courier.localhost:45913/feed', 6, 1799066857225, 1, NULL, 54, 2188);
insert into addresses values (7, 'http://county-hall.localhost:45913/feed', 7, 1799066857225, 2, NULL, 55, 1143);
insert into addresses values (8, 'http://talbote.localhost:45913/feed', 8, 1799066857225, 3, NULL, 56, 1039);
insert into addresses values (9, 'http://echo-des-quais.localhost:45913/feed', 9, 1799066857225, 4, NULL, 57, 715);
insert into addresses values (10, 'http://diario-del-cerro.localhost:45913/feed', 10, 1799066857225, 5, NULL, 58, 485);
insert into addresses values (11, 'http://harbour-police.localhost:45913/feed', 11, 1799066857225, 6, NULL, 59, 340);
insert into addresses values (12, 'http://valley-radio.localhost:45913/feed', 12, 1799066857225, 7, NULL, 60, 357);
insert into addresses values (13, 'http://towpath-times.localhost:45913/robots.txt', 1, NULL, NULL, NULL, 68, 66);
insert into addresses values (14, 'http://council-papers.localhost:45913/robots.txt', 2, NULL, NULL, NULL, 69, NULL);
insert into addresses values (15, 'http://ashwater-council.localhost:45913/robots.txt', 3, NULL, NULL, NULL, 70, NULL);
insert into addresses values (16, 'http://ashwater-libraries.localhost:45913/robots.txt', 4, NULL, NULL, NULL, 71, NULL);
insert into addresses values (17, 'http://corn-exchange.localhost:45913/robots.txt', 5, NULL, NULL, NULL, 72, NULL);
insert into addresses values (18, 'http://coast-wire.localhost:45913/feed', 13, 1799066857225, 14, NULL, 61, 547);
insert into addresses values (19, 'http://evening-star.localhost:45913/feed', 14, 1799066857225, 15, NULL, 62, 357);
insert into addresses values (20, 'http://quayside-online.localhost:45913/feed', 15, 1799066857225, 16, NULL, 63, 387);
insert into addresses values (21, 'http://island-news.localhost:45913/feed', 16, 1799066857225, 17, NULL, 64, 350);
insert into addresses values (22, 'http://planning-notices.localhost:45913/feed', 17, 1799066857225, 18, NULL, 65, 1225);
insert into addresses values (23, 'http://traffic-ticker.localhost:45913/feed', 18, 1799066857225, 19, NULL, 66, 482);
insert into addresses values (24, 'http://courrier-du-port.localhost:45913/feed', 19, 1799036257225, 20, NULL, 19, 322);
insert into addresses values (25, 'http://parish-notes.localhost:45913/feed', 20, 1799066857225, 21, NULL, 67, 336);
insert into addresses values (26, 'http://council-papers.localhost:45913/gazette.pdf', 2, 1799066863255, 10, NULL, 78, 707);
insert into addresses values (27, 'http://estuary-courier.localhost:45913/story/3', 6, NULL, NULL, NULL, 34, 274);
insert into addresses values (28, 'http://county-hall.localhost:45913/story/2', 7, NULL, NULL, NULL, 35, 276);
insert into addresses values (29, 'http://talbote.localhost:45913/story/2', 8, NULL, NULL, NULL, 36, 216);
insert into addresses values (30, 'http://harbour-police.localhost:45913/story/0', 11, NULL, NULL, NULL, 37, 275);
insert into addresses values (31, 'http://courrier-du-port.localhost:45913/story/1', 19, NULL, NULL, NULL, 38, NULL);
insert into addresses values (32, 'http://parish-notes.localhost:45913/story/1', 20, NULL, NULL, NULL, 39, NULL);
insert into addresses values (33, 'http://towpath-times.localhost:45913/local/swing-bridge-stuck-open-for-five-hours', 1, NULL, NULL, NULL, 33, 793);
insert into addresses values (34, 'http://estuary-courier.localhost:45913/robots.txt', 6, NULL, NULL, NULL, 27, NULL);
insert into addresses values (35, 'http://county-hall.localhost:45913/robots.txt', 7, NULL, NULL, NULL, 80, NULL);
insert into addresses values (36, 'http://talbote.localhost:45913/robots.txt', 8, NULL, NULL, NULL, 29, NULL);
insert into addresses values (37, 'http://harbour-police.localhost:45913/robots.txt', 11, NULL, NULL, NULL, 30, NULL);
insert into addresses values (38, 'http://courrier-du-port.localhost:45913/robots.txt', 19, NULL, NULL, NULL, 31, 60);
insert into addresses values (39, 'http://parish-notes.localhost:45913/robots.txt', 20, NULL, NULL, NULL, 79, 60);
insert into addresses values (40, 'http://corn-exchange.localhost:45913/whats-on/orchestra', 5, NULL, NULL, NULL, 43, 544);
insert into addresses values (41, 'http://courrier-du-port.localhost:45913/story/0', 19, NULL, NULL, NULL, 41, 103);
insert into addresses values (42, 'http://parish-notes.localhost:45913/story/0', 20, NULL, NULL, NULL, 42, 125);
insert into addresses values (43, 'http://corn-exchange.localhost:45913/whats-on/jazz', 5, NULL, NULL, NULL, 46, 431);
insert into addresses values (44, 'http://county-hall.localhost:45913/story/3', 7, NULL, NULL, NULL, 44, 228);
insert into addresses values (45, 'http://corn-exchange.localhost:45913/whats-on/tempest', 5, NULL, NULL, NULL, 48, 421);
insert into addresses values (46, 'http://corn-exchange.localhost:45913/whats-on/ceilidh', 5, NULL, NULL, NULL, 50, 403);
insert into addresses values (47, 'http://corn-exchange.localhost:45913/whats-on/film', 5, NULL, NULL, NULL, 52, NULL);
insert into addresses values (48, 'http://corn-exchange.localhost:45913/whats-on/film/', 5, NULL, NULL, NULL, 53, NULL);
insert into addresses values (49, 'http://county-hall.localhost:45913/story/0', 7, NULL, NULL, NULL, 83, 426);
insert into addresses values (50, 'http://echo-des-quais.localhost:45913/story/0', 9, NULL, NULL, NULL, 84, 427);
insert into addresses values (51, 'http://towpath-times.localhost:45913/local/lock-keepers-cottage-to-become-a-hostel', 1, NULL, NULL, NULL, 82, 1159);
insert into addresses values (52, 'http://echo-des-quais.localhost:45913/robots.txt', 9, NULL, NULL, NULL, 81, NULL);
insert into addresses values (53, 'http://towpath-times.localhost:45913/business/who-bought-the-brickworks', 1, NULL, NULL, NULL, 85, 737);
insert into addresses values (54, 'http://county-hall.localhost:45913/story/1', 7, NULL, NULL, NULL, 86, 266);
insert into addresses values (55, 'http://towpath-times.localhost:45913/courts/angler-fined-for-netting-the-weir-pool', 1, NULL, NULL, NULL, 87, NULL);
insert into agenda_sources values (11, 1, 'http://ashwater-council.localhost:45913/events', NULL, NULL, 0, '[{"uid":"eQJpm-Qsio5G-7tF","title":null,"problem":{"code":"eventPrivate"}}]');
insert into agenda_sources values (12, 1, 'http://ashwater-libraries.localhost:45913/events', NULL, 'Libraries', 0, '[{"uid":"7y0SfeN7lCuq0GFF","title":"Poetry evening","problem":{"code":"eventBadRule"}}]');
insert into agenda_sources values (13, 1, NULL, NULL, 'Stage', 0, '[]');
insert into assignments values (115137629311, 1, 1, 1799068659006);
insert into changes values ('erasures', 179);
insert into changes values ('events', 177);
insert into changes values ('exclusions', 119);
insert into changes values ('notes', 166);
insert into changes values ('pages', 156);
insert into changes values ('people', 168);
insert into changes values ('policy', 172);
insert into changes values ('publications', 183);
insert into changes values ('requests', 178);
insert into changes values ('settings', 1);
insert into changes values ('sources', 181);
insert into changes values ('status', 157);
insert into changes values ('stories', 175);
insert into changes values ('watchlists', 165);
insert into comebacks values (115138090111, 1799066862240, 1, 1799066857225);
insert into counts values (-11, 'inbox', 1);
insert into counts values (-9, 'inbox', 1);
insert into counts values (-3, 'inbox', 5);
insert into counts values (-2, 'inbox', 3);
insert into counts values (-1, 'inbox', 14);
insert into counts values (0, 'inbox', 24);
insert into counts values (0, 'kept', 1);
insert into counts values (0, 'snoozed', 2);
insert into counts values (1, 'inbox', 3);
insert into counts values (2, 'inbox', 2);
insert into counts values (3, 'inbox', 2);
insert into counts values (4, 'inbox', 2);
insert into counts values (5, 'inbox', 1);
insert into counts values (6, 'inbox', 1);
insert into counts values (7, 'inbox', 1);
insert into counts values (8, 'inbox', 3);
insert into counts values (9, 'inbox', 1);
insert into counts values (14, 'inbox', 1);
insert into counts values (15, 'inbox', 1);
insert into counts values (16, 'inbox', 1);
insert into counts values (17, 'inbox', 1);
insert into counts values (19, 'inbox', 6);
insert into counts values (20, 'inbox', 0);
insert into counts values (21, 'inbox', 0);
insert into disclosure_export values (1, '[{"lanes":{"feed":{"maxBytes":10485760,"timeoutMs":20000,"minIntervalMs":600000,"defaultIntervalMs":600000,"maxBackoffMs":86400000,"pagesPerRun":14,"pauseMs":2000,"robotsMaxAgeMs":600000,"redirects":5},"sitemap":{"maxBytes":52428800,"timeoutMs":30000,"minIntervalMs":600000,"defaultIntervalMs":1800000,"maxBackoffMs":86400000,"pagesPerRun":50,"pauseMs":1000,"robotsMaxAgeMs":600000,"redirects":5},"agenda":{"maxBytes":1048576,"timeoutMs":8000,"minIntervalMs":21600000,"defaultIntervalMs":21600000,"maxBackoffMs":604800000,"pagesPerRun":30,"pauseMs":5000,"robotsMaxAgeMs":0,"redirects":0},"document":{"maxBytes":26214400,"timeoutMs":30000,"minIntervalMs":3600000,"defaultIntervalMs":21600000,"maxBackoffMs":86400000,"pagesPerRun":0,"pauseMs":1000,"robotsMaxAgeMs":600000,"redirects":5},"person":{"maxBytes":10485760,"timeoutMs":20000,"minIntervalMs":0,"defaultIntervalMs":0,"maxBackoffMs":0,"pagesPerRun":1,"pauseMs":0,"robotsMaxAgeMs":600000,"redirects":5}},"article":{"maxBytes":10485760,"timeoutMs":20000},"robots":{"maxBytes":524288,"timeoutMs":10000,"redirects":5,"maxCrawlDelayMs":10000},"hostPause":{"defaultMs":3600000,"maxMs":86400000},"maxHintedIntervalMs":3600000,"checkNowIntervalMs":60000,"readerMemoryMs":600000,"personFailureMs":86400000,"ledgerRetentionMs":7776000000,"requestDeadlineMs":259200000,"retention":{"storiesMs":0,"pageTextMs":0}},["Demo newsroom","Copytaster","","desk@newsroom.example"]]', 1799068659012);
insert into document_versions values (115138320895, '{"since":null,"passages":[],"omitted":0,"gap":null}');
insert into document_versions values (115138320959, '{"since":null,"passages":[],"omitted":0,"gap":null}');
insert into document_versions values (115140279295, '{"since":1799036263255,"passages":[{"context":"Finance committee: agenda","before":"Thursday at 18:30, in the council chamber.","after":"Thursday at 16:00, in the council chamber."},{"context":"Minutes of the last meeting","before":"Market hall roof: request for a further 0.4 million","after":"Market hall roof: request for a further 1.9 million\nSale of the allotments at Mill Lane (in closed session)"}],"omitted":0,"gap":null}');
insert into documents values (9, 115138320895, 'c28a0b4d8141774165670df30970ce77b86d102266074fba8752dac3acefae94', 1799066863255);
insert into documents values (10, 115138320959, '573dae9afe69b8ca2b5e8a0a508edfbf6463d33107cfbe6e96ae376136288523', 1799066863255);
insert into event_actions values (1, 1, 1799066857225);
insert into event_actions values (2, 1, 1799066857225);
insert into event_actions values (3, 1, 1799066857225);
insert into event_dates values (1, 1799308800000, '2027-01-07', 1799326800000, 0, NULL);
insert into event_dates values (1, 1799913600000, '2027-01-14', 1799931600000, 0, NULL);
insert into event_dates values (1, 1800518400000, '2027-01-21', 1800536400000, 0, NULL);
insert into event_dates values (1, 1801123200000, '2027-01-28', 1801141200000, 0, NULL);
insert into event_dates values (1, 1801728000000, '2027-02-04', 1801746000000, 0, NULL);
insert into event_dates values (1, 1802332800000, '2027-02-11', 1802350800000, 0, NULL);
insert into event_dates values (1, 1802937600000, '2027-02-18', 1802955600000, 0, NULL);
insert into event_dates values (1, 1803542400000, '2027-02-25', 1803560400000, 0, NULL);
insert into event_dates values (1, 1804147200000, '2027-03-04', 1804165200000, 0, NULL);
insert into event_dates values (1, 1804752000000, '2027-03-11', 1804770000000, 0, NULL);
insert into event_dates values (1, 1805356800000, '2027-03-18', 1805374800000, 0, NULL);
insert into event_dates values (1, 1805961600000, '2027-03-25', 1805979600000, 0, NULL);
insert into event_dates values (1, 1806562800000, '2027-04-01', 1806580800000, 0, NULL);
insert into event_dates values (1, 1807167600000, '2027-04-08', 1807185600000, 0, NULL);
insert into event_dates values (1, 1807772400000, '2027-04-15', 1807790400000, 0, NULL);
insert into event_dates values (1, 1808377200000, '2027-04-22', 1808395200000, 0, NULL);
insert into event_dates values (1, 1808982000000, '2027-04-29', 1809000000000, 0, NULL);
insert into event_dates values (1, 1809586800000, '2027-05-06', 1809604800000, 0, NULL);
insert into event_dates values (1, 1810191600000, '2027-05-13', 1810209600000, 0, NULL);
insert into event_dates values (1, 1810796400000, '2027-05-20', 1810814400000, 0, NULL);
insert into event_dates values (1, 1811401200000, '2027-05-27', 1811419200000, 0, NULL);
insert into event_dates values (1, 1812006000000, '2027-06-03', 1812024000000, 0, NULL);
insert into event_dates values (1, 1812610800000, '2027-06-10', 1812628800000, 0, NULL);
insert into event_dates values (1, 1813215600000, '2027-06-17', 1813233600000, 0, NULL);
insert into event_dates values (1, 1813820400000, '2027-06-24', 1813838400000, 0, NULL);
insert into event_dates values (1, 1814425200000, '2027-07-01', 1814443200000, 0, NULL);
insert into event_dates values (1, 1815030000000, '2027-07-08', 1815048000000, 0, NULL);
insert into event_dates values (1, 1815634800000, '2027-07-15', 1815652800000, 0, NULL);
insert into event_dates values (1, 1816239600000, '2027-07-22', 1816257600000, 0, NULL);
insert into event_dates values (1, 1816844400000, '2027-07-29', 1816862400000, 0, NULL);
insert into event_dates values (1, 1817449200000, '2027-08-05', 1817467200000, 0, NULL);
insert into event_dates values (1, 1818054000000, '2027-08-12', 1818072000000, 0, NULL);
insert into event_dates values (1, 1818658800000, '2027-08-19', 1818676800000, 0, NULL);
insert into event_dates values (1, 1819263600000, '2027-08-26', 1819281600000, 0, NULL);
insert into event_dates values (1, 1819868400000, '2027-09-02', 1819886400000, 0, NULL);
insert into event_dates values (1, 1820473200000, '2027-09-09', 1820491200000, 0, NULL);
insert into event_dates values (1, 1821078000000, '2027-09-16', 1821096000000, 0, NULL);
insert into event_dates values (1, 1821682800000, '2027-09-23', 1821700800000, 0, NULL);
insert into event_dates values (1, 1822287600000, '2027-09-30', 1822305600000, 0, NULL);
insert into event_dates values (1, 1822892400000, '2027-10-07', 1822910400000, 0, NULL);
insert into event_dates values (1, 1823497200000, '2027-10-14', 1823515200000, 0, NULL);
insert into event_dates values (1, 1824102000000, '2027-10-21', 1824120000000, 0, NULL);
insert into event_dates values (1, 1824706800000, '2027-10-28', 1824724800000, 0, NULL);
insert into event_dates values (1, 1825315200000, '2027-11-04', 1825333200000, 0, NULL);
insert into event_dates values (1, 1825920000000, '2027-11-11', 1825938000000, 0, NULL);
insert into event_dates values (1, 1826524800000, '2027-11-18', 1826542800000, 0, NULL);
insert into event_dates values (1, 1827129600000, '2027-11-25', 1827147600000, 0, NULL);
insert into event_dates values (1, 1827734400000, '2027-12-02', 1827752400000, 0, NULL);
insert into event_dates values (1, 1828339200000, '2027-12-09', 1828357200000, 0, NULL);
insert into event_dates values (1, 1828944000000, '2027-12-16', 1828962000000, 0, NULL);
insert into event_dates values (1, 1829548800000, '2027-12-23', 1829566800000, 0, NULL);
insert into event_dates values (1, 1830153600000, '2027-12-30', 1830171600000, 0, NULL);
insert into event_dates values (1, 1830758400000, '2028-01-06', 1830776400000, 0, NULL);
insert into event_dates values (2, 1799263800000, '', 1799269200000, 0, NULL);
insert into event_dates values (3, 1799523000000, '', 1799531100000, 0, NULL);
insert into event_dates values (4, 1797292800000, '', 1803772800000, 1, NULL);
insert into event_dates values (5, 1799971200000, '', 1800057600000, 1, NULL);
insert into event_dates values (6, 1799775000000, '', 1799780400000, 0, NULL);
insert into event_dates values (7, 1799614800000, '', 1799622000000, 0, NULL);
insert into event_dates values (8, 1800489600000, '', 1800662400000, 1, NULL);
insert into event_dates values (9, 1799920800000, '', 1799942400000, 0, NULL);
insert into event_dates values (10, 1799145000000, '2027-01-05', 1799146800000, 0, NULL);
insert into event_dates values (10, 1799749800000, '2027-01-12', 1799751600000, 0, '{"status":"cancelled"}');
insert into event_dates values (10, 1800354600000, '2027-01-19', 1800356400000, 0, NULL);
insert into event_dates values (10, 1800959400000, '2027-01-26', 1800961200000, 0, NULL);
insert into event_dates values (10, 1801564200000, '2027-02-02', 1801566000000, 0, NULL);
insert into event_dates values (10, 1802169000000, '2027-02-09', 1802170800000, 0, NULL);
insert into event_dates values (10, 1802773800000, '2027-02-16', 1802775600000, 0, NULL);
insert into event_dates values (10, 1803378600000, '2027-02-23', 1803380400000, 0, NULL);
insert into event_dates values (10, 1803983400000, '2027-03-02', 1803985200000, 0, NULL);
insert into event_dates values (10, 1804588200000, '2027-03-09', 1804590000000, 0, NULL);
insert into event_dates values (11, 1799251200000, '', 1799256600000, 0, NULL);
insert into event_dates values (12, 1799251200000, '', 1799256600000, 0, NULL);
insert into event_dates values (13, 1799848800000, '', 1799859600000, 0, NULL);
insert into event_dates values (14, 1800210600000, '', 1800216000000, 0, NULL);
insert into event_dates values (16, 1799614800000, '', NULL, 0, NULL);
insert into event_dates values (17, 1800126000000, '', NULL, 0, NULL);
insert into event_dates values (18, 1800734400000, '', NULL, 0, NULL);
insert into event_dates values (19, 1801159200000, '', NULL, 0, NULL);
insert into event_dates values (20, 1799402400000, '', 1799409600000, 0, NULL);
insert into event_listings values (1, 11, 'X-zrZv_IbzjZUnhs', 'farmersmarket', 'marketsquare', 1, 1799308800000, 1830776400000, 6573772539984087, NULL, NULL, 0, NULL, '{"entries":[{"start":{"wall":1799308800000,"allDay":false,"zone":"Europe/London"},"end":{"wall":1799326800000,"allDay":false,"zone":"Europe/London"},"status":"scheduled","details":{"title":"Farmers’ market","description":"Thirty stalls of growers, bakers and cheesemakers from the valley.","location":"Market Square","price":null,"category":"Markets","url":null,"doors":null,"practical":null},"rules":["FREQ=WEEKLY"],"added":[],"excluded":[]}],"overrides":[]}', '{"details":{"title":"Farmers’ market","description":"Thirty stalls of growers, bakers and cheesemakers from the valley.","location":"Market Square","price":null,"category":"Markets","url":null,"doors":null,"practical":null},"series":true,"dates":[{"key":"2027-01-07","start":1799308800000,"end":1799326800000,"allDay":false,"status":"scheduled"},{"key":"2027-01-14","start":1799913600000,"end":1799931600000,"allDay":false,"status":"scheduled"},{"key":"2027-01-21","start":1800518400000,"end":1800536400000,"allDay":false,"status":"scheduled"},{"key":"2027-01-28","start":1801123200000,"end":1801141200000,"allDay":false,"status":"scheduled"},{"key":"2027-02-04","start":1801728000000,"end":1801746000000,"allDay":false,"status":"scheduled"},{"key":"2027-02-11","start":1802332800000,"end":1802350800000,"allDay":false,"status":"scheduled"},{"key":"2027-02-18","start":1802937600000,"end":1802955600000,"allDay":false,"status":"scheduled"},{"key":"2027-02-25","start":1803542400000,"end":1803560400000,"allDay":false,"status":"scheduled"},{"key":"2027-03-04","start":1804147200000,"end":1804165200000,"allDay":false,"status":"scheduled"},{"key":"2027-03-11","start":1804752000000,"end":1804770000000,"allDay":false,"status":"scheduled"},{"key":"2027-03-18","start":1805356800000,"end":1805374800000,"allDay":false,"status":"scheduled"},{"key":"2027-03-25","start":1805961600000,"end":1805979600000,"allDay":false,"status":"scheduled"},{"key":"2027-04-01","start":1806562800000,"end":1806580800000,"allDay":false,"status":"scheduled"},{"key":"2027-04-08","start":1807167600000,"end":1807185600000,"allDay":false,"status":"scheduled"},{"key":"2027-04-15","start":1807772400000,"end":1807790400000,"allDay":false,"status":"scheduled"},{"key":"2027-04-22","start":1808377200000,"end":1808395200000,"allDay":false,"status":"scheduled"},{"key":"2027-04-29","start":1808982000000,"end":1809000000000,"allDay":false,"status":"scheduled"},{"key":"2027-05-06","start":1809586800000,"end":1809604800000,"allDay":false,"status":"scheduled"},{"key":"2027-05-13","start":1810191600000,"end":1810209600000,"allDay":false,"status":"scheduled"},{"key":"2027-05-20","start":1810796400000,"end":1810814400000,"allDay":false,"status":"scheduled"},{"key":"2027-05-27","start":1811401200000,"end":1811419200000,"allDay":false,"status":"scheduled"},{"key":"2027-06-03","start":1812006000000,"end":1812024000000,"allDay":false,"status":"scheduled"},{"key":"2027-06-10","start":1812610800000,"end":1812628800000,"allDay":false,"status":"scheduled"},{"key":"2027-06-17","start":1813215600000,"end":1813233600000,"allDay":false,"status":"scheduled"},{"key":"2027-06-24","start":1813820400000,"end":1813838400000,"allDay":false,"status":"scheduled"},{"key":"2027-07-01","start":1814425200000,"end":1814443200000,"allDay":false,"status":"scheduled"},{"key":"2027-07-08","start":1815030000000,"end":1815048000000,"allDay":false,"status":"scheduled"},{"key":"2027-07-15","start":1815634800000,"end":1815652800000,"allDay":false,"status":"scheduled"},{"key":"2027-07-22","start":1816239600000,"end":1816257600000,"allDay":false,"status":"scheduled"},{"key":"2027-07-29","start":1816844400000,"end":1816862400000,"allDay":false,"status":"scheduled"},{"key":"2027-08-05","start":1817449200000,"end":1817467200000,"allDay":false,"status":"scheduled"},{"key":"2027-08-12","start":1818054000000,"end":1818072000000,"allDay":false,"status":"scheduled"},{"key":"2027-08-19","start":1818658800000,"end":1818676800000,"allDay":false,"status":"scheduled"},{"key":"2027-08-26","start":1819263600000,"end":1819281600000,"allDay":false,"status":"scheduled"},{"key":"2027-09-02","start":1819868400000,"end":1819886400000,"allDay":false,"status":"scheduled"},{"key":"2027-09-09","start":1820473200000,"end":1820491200000,"allDay":false,"status":"scheduled"},{"key":"2027-09-16","start":1821078000000,"end":1821096000000,"allDay":false,"status":"scheduled"},{"key":"2027-09-23","start":1821682800000,"end":1821700800000,"allDay":false,"status":"scheduled"},{"key":"2027-09-30","start":1822287600000,"end":1822305600000,"allDay":false,"status":"scheduled"},{"key":"2027-10-07","start":1822892400000,"end":1822910400000,"allDay":false,"status":"scheduled"},{"key":"2027-10-14","start":1823497200000,"end":1823515200000,"allDay":false,"status":"scheduled"},{"key":"2027-10-21","start":1824102000000,"end":1824120000000,"allDay":false,"status":"scheduled"},{"key":"2027-10-28","start":1824706800000,"end":1824724800000,"allDay":false,"status":"scheduled"},{"key":"2027-11-04","start":1825315200000,"end":1825333200000,"allDay":false,"status":"scheduled"},{"key":"2027-11-11","start":1825920000000,"end":1825938000000,"allDay":false,"status":"scheduled"},{"key":"2027-11-18","start":1826524800000,"end":1826542800000,"allDay":false,"status":"scheduled"},{"key":"2027-11-25","start":1827129600000,"end":1827147600000,"allDay":false,"status":"scheduled"},{"key":"2027-12-02","start":1827734400000,"end":1827752400000,"allDay":false,"status":"scheduled"},{"key":"2027-12-09","start":1828339200000,"end":1828357200000,"allDay":false,"status":"scheduled"},{"key":"2027-12-16","start":1828944000000,"end":1828962000000,"allDay":false,"status":"scheduled"},{"key":"2027-12-23","start":1829548800000,"end":1829566800000,"allDay":false,"status":"scheduled"},{"key":"2027-12-30","start":1830153600000,"end":1830171600000,"allDay":false,"status":"scheduled"},{"key":"2028-01-06","start":1830758400000,"end":1830776400000,"allDay":false,"status":"scheduled"}],"cutAt":1830931200000,"oddOffset":false}');
insert into event_listings values (2, 11, 'a4ayc_80_OGda4BO', 'publicmeetingnewriverbridge', 'cornexchange2marketstreet', 0, 1799263800000, 1799269200000, 1743496861380735, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"Public meeting: the new river bridge","description":"Engineers present the three designs and take questions.","location":"Corn Exchange, 2 Market Street","price":null,"category":"Civic","url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799263800000,"end":1799269200000,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false}');
insert into event_listings values (3, 11, '1HNeOiZeFu7gP1lx', 'ashwatersymphonyorchestrabrahmsfarrenc', 'cornexchange', 0, 1799523000000, 1799531100000, 8253432412789999, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"Ashwater Symphony Orchestra: Brahms & Farrenc","description":null,"location":"Corn Exchange","price":null,"category":"Music","url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799523000000,"end":1799531100000,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false}');
insert into event_listings values (4, 11, 'TgdAhWK-24tgzgXB', 'millsmillers300yearsonash', 'townmuseum14weirlane', 0, 1797292800000, 1803772800000, 3381826130701328, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"Mills and millers: 300 years on the Ash","description":"Tools, ledgers and photographs from the town’s seven mills.","location":"Town Museum, 14 Weir Lane","price":"Free","category":"Exhibitions","url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1797292800000,"end":1803772800000,"allDay":true,"status":"scheduled"}],"cutAt":null,"oddOffset":false}');
insert into event_listings values (5, 11, 'SyJ3d9TdH8Ycb4hP', 'rivercleanup', '', 0, 1799971200000, 1800057600000, 7597761386073377, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"River clean-up","description":"Gloves and bags are provided. To join, ring […] or write to […].","location":null,"price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799971200000,"end":1800057600000,"allDay":true,"status":"scheduled"}],"cutAt":null,"oddOffset":false}');
insert into event_listings values (6, 11, '7y0SfeN7lCuq0GFF', 'cancelledlanternwalk', 'weirpark', 0, 1799775000000, 1799780400000, 3375498960022688, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"CANCELLED: Lantern walk","description":null,"location":"Weir Park","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799775000000,"end":1799780400000,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false}');
insert into event_listings values (7, 11, '5_bAEXdujbfNMwtU', 'latejazz', 'oldgranary', 0, 1799614800000, 1799622000000, 1499524123673442, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"Late jazz","description":null,"location":"The Old Granary","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799614800000,"end":1799622000000,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false}');
insert into event_listings values (8, 11, 'LGJCMs3SIXcSlN-7', 'twinningweekend', 'marketsquare', 0, 1800489600000, 1800662400000, 2188393524882801, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"Twinning weekend","description":"Music, food and a boules match with our guests from Brittany.","location":"Market Square","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1800489600000,"end":1800662400000,"allDay":true,"status":"scheduled"}],"cutAt":null,"oddOffset":false}');
insert into event_listings values (9, 11, 'GVgeJ9587QD_HOUL', 'opendayatfirestation', 'firestationmillroad', 0, 1799920800000, 1799942400000, 7966523719562623, 1799066863255, NULL, 0, NULL, NULL, '{"details":{"title":"Open day at the fire station","description":null,"location":"Fire Station, Mill Road","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799920800000,"end":1799942400000,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false}');
insert into event_listings values (10, 12, 'X-zrZv_IbzjZUnhs', 'storytime', 'centrallibrary', 1, 1799145000000, 1804590000000, 2746389803036283, NULL, NULL, 0, NULL, '{"entries":[{"start":{"wall":1799145000000,"allDay":false,"zone":"Europe/London"},"end":{"wall":1799146800000,"allDay":false,"zone":"Europe/London"},"status":"scheduled","details":{"title":"Story time","description":"Picture books and rhymes for the under-fives.","location":"Central Library","price":null,"category":null,"url":null,"doors":null,"practical":null},"rules":["FREQ=WEEKLY;COUNT=10"],"added":[],"excluded":[{"wall":1799749800000,"allDay":false,"zone":"Europe/London"}]}],"overrides":[]}', '{"details":{"title":"Story time","description":"Picture books and rhymes for the under-fives.","location":"Central Library","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":true,"dates":[{"key":"2027-01-05","start":1799145000000,"end":1799146800000,"allDay":false,"status":"scheduled"},{"key":"2027-01-12","start":1799749800000,"end":1799751600000,"allDay":false,"status":"cancelled"},{"key":"2027-01-19","start":1800354600000,"end":1800356400000,"allDay":false,"status":"scheduled"},{"key":"2027-01-26","start":1800959400000,"end":1800961200000,"allDay":false,"status":"scheduled"},{"key":"2027-02-02","start":1801564200000,"end":1801566000000,"allDay":false,"status":"scheduled"},{"key":"2027-02-09","start":1802169000000,"end":1802170800000,"allDay":false,"status":"scheduled"},{"key":"2027-02-16","start":1802773800000,"end":1802775600000,"allDay":false,"status":"scheduled"},{"key":"2027-02-23","start":1803378600000,"end":1803380400000,"allDay":false,"status":"scheduled"},{"key":"2027-03-02","start":1803983400000,"end":1803985200000,"allDay":false,"status":"scheduled"},{"key":"2027-03-09","start":1804588200000,"end":1804590000000,"allDay":false,"status":"scheduled"}],"cutAt":1830767400000,"oddOffset":false}');
insert into event_listings values (11, 12, 'a4ayc_80_OGda4BO', 'homeworkclub', 'ashwaterlibrarynorthsidebranch', 0, 1799251200000, 1799256600000, 7780152921585433, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"Homework club","description":null,"location":"Ashwater Library, Northside branch","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799251200000,"end":1799256600000,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false}');
insert into event_listings values (12, 12, '1HNeOiZeFu7gP1lx', 'homeworkclub', 'ashwaterlibraryweirendbranch', 0, 1799251200000, 1799256600000, 3781539445665564, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"Homework club","description":null,"location":"Ashwater Library, Weir End branch","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799251200000,"end":1799256600000,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false}');
insert into event_listings values (13, 12, 'TgdAhWK-24tgzgXB', 'repaircafe', 'centrallibrary', 0, 1799848800000, 1799859600000, 6297416504394654, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"Repair café","description":"Bring a toaster, a torn coat or a wobbly chair.","location":"Central Library","price":"Donations welcome","category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799848800000,"end":1799859600000,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false}');
insert into event_listings values (14, 12, 'SyJ3d9TdH8Ycb4hP', 'traceyourhouseshistory', 'centrallibrary', 0, 1800210600000, 1800216000000, 4814310616437082, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"Trace your house’s history","description":"The county archivist shows how to read deeds, rate books and old maps.","location":"Central Library","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1800210600000,"end":1800216000000,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false}');
insert into event_listings values (15, 13, NULL, 'ashwatersymphonyorchestrabrahmsfarrenc', 'cornexchange2marketstreet', 0, 1799523000000, 1799523000001, 5794913008968093, NULL, 3967081906980890, 1, 'http://corn-exchange.localhost:45913/whats-on/orchestra', NULL, '{"details":{"title":"Ashwater Symphony Orchestra – Brahms and Farrenc","description":null,"location":"Corn Exchange, 2 Market Street","price":null,"category":null,"url":"http://corn-exchange.localhost:45913/whats-on/orchestra","doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799523000000,"end":null,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false,"page":{"url":"http://corn-exchange.localhost:45913/whats-on/orchestra","details":{"description":"Louise Farrenc’s third symphony, and the Brahms violin concerto.","location":"Corn Exchange, 2 Market Street","price":"18 GBP","practical":"Accessibility: step-free, with a hearing loop"},"times":[{"start":1799523000000,"end":null,"allDay":false}]}}');
insert into event_listings values (16, 13, NULL, 'latejazzweirquartet', 'oldgranary', 0, 1799614800000, 1799614800001, 7551532761815724, NULL, 2980037359288308, 1, 'http://corn-exchange.localhost:45913/whats-on/jazz', NULL, '{"details":{"title":"Late jazz: the Weir Quartet","description":null,"location":"The Old Granary","price":null,"category":null,"url":"http://corn-exchange.localhost:45913/whats-on/jazz","doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799614800000,"end":null,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false,"page":{"url":"http://corn-exchange.localhost:45913/whats-on/jazz","details":{"description":"Standards and new tunes, in the cellar bar.","location":"The Old Granary","price":"9 GBP","practical":"Accessibility: step-free, with a hearing loop"},"times":[{"start":1799614800000,"end":null,"allDay":false}]}}');
insert into event_listings values (17, 13, NULL, 'tempest', 'cornexchange2marketstreet', 0, 1800126000000, 1800126000001, 944173783082178, NULL, 1529571589370763, 1, 'http://corn-exchange.localhost:45913/whats-on/tempest', NULL, '{"details":{"title":"The Tempest","description":null,"location":"Corn Exchange, 2 Market Street","price":null,"category":null,"url":"http://corn-exchange.localhost:45913/whats-on/tempest","doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1800126000000,"end":null,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false,"page":{"url":"http://corn-exchange.localhost:45913/whats-on/tempest","details":{"description":"The youth theatre moves Prospero’s island to a flooded mill.","location":"Corn Exchange, 2 Market Street","price":"14 GBP","practical":"Accessibility: step-free, with a hearing loop"},"times":[{"start":1800126000000,"end":null,"allDay":false}]}}');
insert into event_listings values (18, 13, NULL, 'ceilidh', 'cornexchange2marketstreet', 0, 1800734400000, 1800734400001, 4035790704139194, NULL, 3269899334156926, 1, 'http://corn-exchange.localhost:45913/whats-on/ceilidh', NULL, '{"details":{"title":"Ceilidh","description":null,"location":"Corn Exchange, 2 Market Street","price":null,"category":null,"url":"http://corn-exchange.localhost:45913/whats-on/ceilidh","doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1800734400000,"end":null,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false,"page":{"url":"http://corn-exchange.localhost:45913/whats-on/ceilidh","details":{"description":"Every dance is walked through first. No partner needed.","location":"Corn Exchange, 2 Market Street","price":"7.50 GBP","practical":"Accessibility: step-free, with a hearing loop"},"times":[{"start":1800734400000,"end":null,"allDay":false}]}}');
insert into event_listings values (19, 13, NULL, 'silentfilmwithlivepiano', 'cornexchange2marketstreet', 0, 1801159200000, 1801159200001, 8159896179542282, NULL, 5613773406247874, 1, 'http://corn-exchange.localhost:45913/whats-on/film', NULL, '{"details":{"title":"Silent film with live piano","description":null,"location":"Corn Exchange, 2 Market Street","price":null,"category":null,"url":"http://corn-exchange.localhost:45913/whats-on/film","doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1801159200000,"end":null,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false}');
insert into event_listings values (20, NULL, NULL, 'seedseedlingswap', 'allotmentsorchardway', 0, 1799402400000, 1799409600000, 1721056425589160, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"Seed and seedling swap","description":null,"location":"Allotments, Orchard Way","price":"Free","category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"start":1799402400000,"end":1799409600000,"allDay":false,"status":"scheduled","key":""}],"cutAt":null,"oddOffset":false,"credit":"Ashwater Allotment Society","entered":{"userId":1,"at":1799066857225}}');
insert into event_pages values (1529571589370763, 'http://corn-exchange.localhost:45913/whats-on/tempest', 'read', NULL, NULL, '{"events":[{"start":1800126000000,"end":null,"allDay":false,"status":"scheduled","details":{"title":"The Tempest","description":"The youth theatre moves Prospero’s island to a flooded mill.","location":"Corn Exchange, 2 Market Street","price":"14 GBP","category":null,"url":"http://corn-exchange.localhost:45913/whats-on/tempest","doors":null,"practical":null}}],"headings":["The Tempest","The Tempest"],"labelled":{"price":null,"doors":null,"practical":"Accessibility: step-free, with a hearing loop","begins":null}}');
insert into event_pages values (2980037359288308, 'http://corn-exchange.localhost:45913/whats-on/jazz', 'read', NULL, NULL, '{"events":[{"start":1799614800000,"end":null,"allDay":false,"status":"scheduled","details":{"title":"Late jazz: the Weir Quartet","description":"Standards and new tunes, in the cellar bar.","location":"The Old Granary","price":"9 GBP","category":null,"url":"http://corn-exchange.localhost:45913/whats-on/jazz","doors":null,"practical":null}}],"headings":["Late jazz: the Weir Quartet","Late jazz: the Weir Quartet"],"labelled":{"price":null,"doors":null,"practical":"Accessibility: step-free, with a hearing loop","begins":null}}');
insert into event_pages values (3269899334156926, 'http://corn-exchange.localhost:45913/whats-on/ceilidh', 'read', NULL, NULL, '{"events":[{"start":1800734400000,"end":null,"allDay":false,"status":"scheduled","details":{"title":"Ceilidh","description":"Every dance is walked through first. No partner needed.","location":"Corn Exchange, 2 Market Street","price":"7.50 GBP","category":null,"url":"http://corn-exchange.localhost:45913/whats-on/ceilidh","doors":null,"practical":null}}],"headings":["Ceilidh","Ceilidh"],"labelled":{"price":null,"doors":null,"practical":"Accessibility: step-free, with a hearing loop","begins":null}}');
insert into event_pages values (3967081906980890, 'http://corn-exchange.localhost:45913/whats-on/orchestra', 'read', NULL, NULL, '{"events":[{"start":1799523000000,"end":null,"allDay":false,"status":"scheduled","details":{"title":"Ashwater Symphony Orchestra – Brahms and Farrenc","description":"Louise Farrenc’s third symphony, and the Brahms violin concerto.","location":"Corn Exchange, 2 Market Street","price":"18 GBP","category":null,"url":"http://corn-exchange.localhost:45913/whats-on/orchestra","doors":null,"practical":null}}],"headings":["Ashwater Symphony Orchestra – Brahms and Farrenc","Ashwater Symphony Orchestra – Brahms and Farrenc"],"labelled":{"price":null,"doors":null,"practical":"Accessibility: step-free, with a hearing loop","begins":null}}');
insert into event_pages values (5613773406247874, 'http://corn-exchange.localhost:45913/whats-on/film', 'moved', 'http://corn-exchange.localhost:45913/whats-on/film/', '{"code":"moved","params":{"url":"http://corn-exchange.localhost:45913/whats-on/film/"}}', NULL);
insert into event_suggestions values (16, 7);
insert into event_suggestions values (7, 16);
insert into event_undo values (1, 2, NULL, '{}');
insert into event_undo values (2, 20, NULL, '{"verdict":"rejected","decided":{"userId":1,"at":1799066857225}}');
insert into event_undo values (3, 1, NULL, '{}');
insert into event_undo values (3, 2, 1, '{"edits":{"description":{"userId":1,"at":1799066857225,"value":"Three designs are on the table to replace the 1931 bridge. Engineers present them and take questions."}}}');
insert into event_undo values (3, 3, NULL, '{"distinct":[]}');
insert into event_undo values (3, 15, NULL, '{"merged":{"userId":null,"at":1799036265285,"into":3}}');
insert into event_undo values (3, 4, NULL, '{}');
insert into event_undo values (3, 8, NULL, '{}');
insert into event_undo values (3, 9, NULL, '{}');
insert into event_undo values (3, 10, NULL, '{}');
insert into event_undo values (3, 13, NULL, '{}');
insert into event_undo values (3, 17, NULL, '{}');
insert into event_undo values (3, 20, 2, '{}');
insert into event_views values (1, 1, 'approved', 0, 0, 1, 1799308800000, 1830776400000, 5897259485018095, 5897259485018095, 'farmersmarketmarketsquaremarkets', '{"version":3,"title":"Farmers’ market","location":"Market Square","price":null,"category":"Markets","url":null,"warnings":[],"edited":false,"dateCount":53,"credits":[11]}');
insert into event_views values (2, 1, 'changed', 0, 0, 0, 1799263800000, 1799269200000, 3963963896668055, 3963963896668055, 'publicmeetingnewriverbridgecornexchange2marketstreetcivic', '{"version":4,"title":"Public meeting: the new river bridge","location":"Corn Exchange, 2 Market Street","price":null,"category":"Civic","url":null,"warnings":[],"edited":true,"dateCount":1,"credits":[11]}');
insert into event_views values (3, 1, 'approved', 0, 0, 0, 1799523000000, 1799531100000, 7402626408880737, 7402626408880737, 'ashwatersymphonyorchestrabrahmsfarrenccornexchange2marketstreetmusic', '{"version":5,"title":"Ashwater Symphony Orchestra: Brahms & Farrenc","location":"Corn Exchange, 2 Market Street","price":"18 GBP","category":"Music","url":"http://corn-exchange.localhost:45913/whats-on/orchestra","warnings":[],"edited":false,"dateCount":1,"credits":[11,13],"distinct":[]}');
insert into event_views values (4, 1, 'approved', 0, 0, 0, 1797292800000, 1803772800000, 1554840538578342, 1554840538578342, 'millsmillers300yearsonashtownmuseum14weirlaneexhibitions', '{"version":2,"title":"Mills and millers: 300 years on the Ash","location":"Town Museum, 14 Weir Lane","price":"Free","category":"Exhibitions","url":null,"warnings":[],"edited":false,"dateCount":1,"credits":[11]}');
insert into event_views values (5, 1, 'pending', 0, 0, 0, 1799971200000, 1800057600000, 3527074419035582, 3527074419035582, 'rivercleanup', '{"version":1,"title":"River clean-up","location":null,"price":null,"category":null,"url":null,"warnings":["no-time","no-place"],"edited":false,"dateCount":1,"credits":[11]}');
insert into event_views values (6, 1, 'pending', 0, 0, 0, 1799775000000, 1799780400000, 8689429244943792, 8689429244943792, 'cancelledlanternwalkweirpark', '{"version":1,"title":"CANCELLED: Lantern walk","location":"Weir Park","price":null,"category":null,"url":null,"warnings":["cancelled-in-title"],"edited":false,"dateCount":1,"credits":[11]}');
insert into event_views values (7, 1, 'pending', 0, 0, 0, 1799614800000, 1799622000000, 4212780250549486, 4212780250549486, 'latejazzoldgranary', '{"version":1,"title":"Late jazz","location":"The Old Granary","price":null,"category":null,"url":null,"warnings":[],"edited":false,"dateCount":1,"credits":[11]}');
insert into event_views values (8, 1, 'approved', 0, 0, 0, 1800489600000, 1800662400000, 4318944386570202, 4318944386570202, 'twinningweekendmarketsquare', '{"version":2,"title":"Twinning weekend","location":"Market Square","price":null,"category":null,"url":null,"warnings":[],"edited":false,"dateCount":1,"credits":[11]}');
insert into event_views values (9, 1, 'approved', 0, 1, 0, 1799920800000, 1799942400000, 2450127154076406, 2450127154076406, 'opendayatfirestationfirestationmillroad', '{"version":3,"title":"Open day at the fire station","location":"Fire Station, Mill Road","price":null,"category":null,"url":null,"warnings":["missing"],"edited":false,"dateCount":1,"credits":[11]}');
insert into event_views values (10, 1, 'changed', 0, 0, 1, 1799145000000, 1804590000000, 7719947566302641, 7719947566302641, 'storytimecentrallibrarylibraries', '{"version":4,"title":"Story time","location":"Central Library","price":null,"category":"Libraries","url":null,"warnings":[],"edited":false,"dateCount":10,"credits":[12]}');
insert into event_views values (11, 1, 'pending', 0, 0, 0, 1799251200000, 1799256600000, 3139138876615478, 3139138876615478, 'homeworkclubashwaterlibrarynorthsidebranchlibraries', '{"version":1,"title":"Homework club","location":"Ashwater Library, Northside branch","price":null,"category":"Libraries","url":null,"warnings":[],"edited":false,"dateCount":1,"credits":[12]}');
insert into event_views values (12, 1, 'pending', 0, 0, 0, 1799251200000, 1799256600000, 4732583343895771, 4732583343895771, 'homeworkclubashwaterlibraryweirendbranchlibraries', '{"version":1,"title":"Homework club","location":"Ashwater Library, Weir End branch","price":null,"category":"Libraries","url":null,"warnings":[],"edited":false,"dateCount":1,"credits":[12]}');
insert into event_views values (13, 1, 'approved', 0, 0, 0, 1799848800000, 1799859600000, 8500922430699118, 8500922430699118, 'repaircafecentrallibrarylibraries', '{"version":2,"title":"Repair café","location":"Central Library","price":"Donations welcome","category":"Libraries","url":null,"warnings":[],"edited":false,"dateCount":1,"credits":[12]}');
insert into event_views values (14, 1, 'pending', 0, 0, 0, 1800210600000, 1800216000000, 4720924087099606, 4720924087099606, 'traceyourhouseshistorycentrallibrarylibraries', '{"version":1,"title":"Trace your house’s history","location":"Central Library","price":null,"category":"Libraries","url":null,"warnings":[],"edited":false,"dateCount":1,"credits":[12]}');
insert into event_views values (16, 1, 'pending', 0, 0, 0, 1799614800000, 1799614800001, 1947288174693289, 1947288174693289, 'latejazzweirquartetoldgranarystage', '{"version":2,"title":"Late jazz: the Weir Quartet","location":"The Old Granary","price":"9 GBP","category":"Stage","url":"http://corn-exchange.localhost:45913/whats-on/jazz","warnings":[],"edited":false,"dateCount":1,"credits":[13]}');
insert into event_views values (17, 1, 'approved', 0, 0, 0, 1800126000000, 1800126000001, 5182076905737445, 5182076905737445, 'tempestcornexchange2marketstreetstage', '{"version":4,"title":"The Tempest","location":"Corn Exchange, 2 Market Street","price":"14 GBP","category":"Stage","url":"http://corn-exchange.localhost:45913/whats-on/tempest","warnings":[],"edited":false,"dateCount":1,"credits":[13]}');
insert into event_views values (18, 1, 'pending', 0, 0, 0, 1800734400000, 1800734400001, 888697850305908, 888697850305908, 'ceilidhcornexchange2marketstreetstage', '{"version":3,"title":"Ceilidh","location":"Corn Exchange, 2 Market Street","price":"7.50 GBP","category":"Stage","url":"http://corn-exchange.localhost:45913/whats-on/ceilidh","warnings":[],"edited":false,"dateCount":1,"credits":[13]}');
insert into event_views values (19, 1, 'pending', 0, 0, 0, 1801159200000, 1801159200001, 4978746335168854, 4978746335168854, 'silentfilmwithlivepianocornexchange2marketstreetstage', '{"version":2,"title":"Silent film with live piano","location":"Corn Exchange, 2 Market Street","price":null,"category":"Stage","url":"http://corn-exchange.localhost:45913/whats-on/film","warnings":[],"edited":false,"dateCount":1,"credits":[13]}');
insert into event_views values (20, 1, 'approved', 0, 0, 0, 1799402400000, 1799409600000, 4054874790489071, 4054874790489071, 'seedseedlingswapallotmentsorchardway', '{"version":3,"title":"Seed and seedling swap","location":"Allotments, Orchard Way","price":"Free","category":null,"url":null,"warnings":[],"edited":false,"dateCount":1,"credits":["Ashwater Allotment Society"]}');
insert into events values (1, 1, NULL, 3, 3, '', '{"seen":{"details":{"title":"Farmers’ market","description":"Thirty stalls of growers, bakers and cheesemakers from the valley.","location":"Market Square","price":null,"category":"Markets","url":null,"doors":null,"practical":null},"series":true,"dates":[{"key":"2027-01-07","start":1799308800000,"end":1799326800000,"allDay":false,"status":"scheduled"},{"key":"2027-01-14","start":1799913600000,"end":1799931600000,"allDay":false,"status":"scheduled"},{"key":"2027-01-21","start":1800518400000,"end":1800536400000,"allDay":false,"status":"scheduled"},{"key":"2027-01-28","start":1801123200000,"end":1801141200000,"allDay":false,"status":"scheduled"},{"key":"2027-02-04","start":1801728000000,"end":1801746000000,"allDay":false,"status":"scheduled"},{"key":"2027-02-11","start":1802332800000,"end":1802350800000,"allDay":false,"status":"scheduled"},{"key":"2027-02-18","start":1802937600000,"end":1802955600000,"allDay":false,"status":"scheduled"},{"key":"2027-02-25","start":1803542400000,"end":1803560400000,"allDay":false,"status":"scheduled"},{"key":"2027-03-04","start":1804147200000,"end":1804165200000,"allDay":false,"status":"scheduled"},{"key":"2027-03-11","start":1804752000000,"end":1804770000000,"allDay":false,"status":"scheduled"},{"key":"2027-03-18","start":1805356800000,"end":1805374800000,"allDay":false,"status":"scheduled"},{"key":"2027-03-25","start":1805961600000,"end":1805979600000,"allDay":false,"status":"scheduled"},{"key":"2027-04-01","start":1806562800000,"end":1806580800000,"allDay":false,"status":"scheduled"},{"key":"2027-04-08","start":1807167600000,"end":1807185600000,"allDay":false,"status":"scheduled"},{"key":"2027-04-15","start":1807772400000,"end":1807790400000,"allDay":false,"status":"scheduled"},{"key":"2027-04-22","start":1808377200000,"end":1808395200000,"allDay":false,"status":"scheduled"},{"key":"2027-04-29","start":1808982000000,"end":1809000000000,"allDay":false,"status":"scheduled"},{"key":"2027-05-06","start":1809586800000,"end":1809604800000,"allDay":false,"status":"scheduled"},{"key":"2027-05-13","start":1810191600000,"end":1810209600000,"allDay":false,"status":"scheduled"},{"key":"2027-05-20","start":1810796400000,"end":1810814400000,"allDay":false,"status":"scheduled"},{"key":"2027-05-27","start":1811401200000,"end":1811419200000,"allDay":false,"status":"scheduled"},{"key":"2027-06-03","start":1812006000000,"end":1812024000000,"allDay":false,"status":"scheduled"},{"key":"2027-06-10","start":1812610800000,"end":1812628800000,"allDay":false,"status":"scheduled"},{"key":"2027-06-17","start":1813215600000,"end":1813233600000,"allDay":false,"status":"scheduled"},{"key":"2027-06-24","start":1813820400000,"end":1813838400000,"allDay":false,"status":"scheduled"},{"key":"2027-07-01","start":1814425200000,"end":1814443200000,"allDay":false,"status":"scheduled"},{"key":"2027-07-08","start":1815030000000,"end":1815048000000,"allDay":false,"status":"scheduled"},{"key":"2027-07-15","start":1815634800000,"end":1815652800000,"allDay":false,"status":"scheduled"},{"key":"2027-07-22","start":1816239600000,"end":1816257600000,"allDay":false,"status":"scheduled"},{"key":"2027-07-29","start":1816844400000,"end":1816862400000,"allDay":false,"status":"scheduled"},{"key":"2027-08-05","start":1817449200000,"end":1817467200000,"allDay":false,"status":"scheduled"},{"key":"2027-08-12","start":1818054000000,"end":1818072000000,"allDay":false,"status":"scheduled"},{"key":"2027-08-19","start":1818658800000,"end":1818676800000,"allDay":false,"status":"scheduled"},{"key":"2027-08-26","start":1819263600000,"end":1819281600000,"allDay":false,"status":"scheduled"},{"key":"2027-09-02","start":1819868400000,"end":1819886400000,"allDay":false,"status":"scheduled"},{"key":"2027-09-09","start":1820473200000,"end":1820491200000,"allDay":false,"status":"scheduled"},{"key":"2027-09-16","start":1821078000000,"end":1821096000000,"allDay":false,"status":"scheduled"},{"key":"2027-09-23","start":1821682800000,"end":1821700800000,"allDay":false,"status":"scheduled"},{"key":"2027-09-30","start":1822287600000,"end":1822305600000,"allDay":false,"status":"scheduled"},{"key":"2027-10-07","start":1822892400000,"end":1822910400000,"allDay":false,"status":"scheduled"},{"key":"2027-10-14","start":1823497200000,"end":1823515200000,"allDay":false,"status":"scheduled"},{"key":"2027-10-21","start":1824102000000,"end":1824120000000,"allDay":false,"status":"scheduled"},{"key":"2027-10-28","start":1824706800000,"end":1824724800000,"allDay":false,"status":"scheduled"},{"key":"2027-11-04","start":1825315200000,"end":1825333200000,"allDay":false,"status":"scheduled"},{"key":"2027-11-11","start":1825920000000,"end":1825938000000,"allDay":false,"status":"scheduled"},{"key":"2027-11-18","start":1826524800000,"end":1826542800000,"allDay":false,"status":"scheduled"},{"key":"2027-11-25","start":1827129600000,"end":1827147600000,"allDay":false,"status":"scheduled"},{"key":"2027-12-02","start":1827734400000,"end":1827752400000,"allDay":false,"status":"scheduled"},{"key":"2027-12-09","start":1828339200000,"end":1828357200000,"allDay":false,"status":"scheduled"},{"key":"2027-12-16","start":1828944000000,"end":1828962000000,"allDay":false,"status":"scheduled"},{"key":"2027-12-23","start":1829548800000,"end":1829566800000,"allDay":false,"status":"scheduled"},{"key":"2027-12-30","start":1830153600000,"end":1830171600000,"allDay":false,"status":"scheduled"},{"key":"2028-01-06","start":1830758400000,"end":1830776400000,"allDay":false,"status":"scheduled"}],"cutAt":1830931200000,"oddOffset":false},"verdict":"approved","preferred":{},"decided":{"userId":1,"at":1799066857225}}', 4624450552991441);
insert into events values (2, 1, NULL, 4, 3, '', '{"edits":{"description":{"userId":1,"at":1799066857225,"value":"Three designs are on the table to replace the 1931 bridge. Engineers present them and take questions."}},"seen":{"details":{"title":"Public meeting: the new river bridge","description":"Engineers present the three designs and take questions.","location":"Town Hall, Council Chamber","price":null,"category":"Civic","url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799258400000,"end":1799263800000,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false},"verdict":"approved","preferred":{},"decided":{"userId":1,"at":1799066857225}}', 359529229803103);
insert into events values (3, 1, NULL, 5, 3, 'corn-exchange.localhost:45913', '{"distinct":[],"seen":{"details":{"title":"Ashwater Symphony Orchestra: Brahms & Farrenc","description":null,"location":"Corn Exchange","price":null,"category":"Music","url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799523000000,"end":1799531100000,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false},"verdict":"approved","preferred":{},"decided":{"userId":1,"at":1799066857225}}', 6495405668971571);
insert into events values (4, 1, NULL, 2, 3, '', '{"seen":{"details":{"title":"Mills and millers: 300 years on the Ash","description":"Tools, ledgers and photographs from the town’s seven mills.","location":"Town Museum, 14 Weir Lane","price":"Free","category":"Exhibitions","url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1797292800000,"end":1803772800000,"allDay":true,"status":"scheduled"}],"cutAt":null,"oddOffset":false},"verdict":"approved","preferred":{},"decided":{"userId":1,"at":1799066857225}}', 5552823882934419);
insert into events values (5, 1, NULL, 1, NULL, '', '{}', 7932850669536689);
insert into events values (6, 1, NULL, 1, NULL, '', '{}', 6958514903805022);
insert into events values (7, 1, NULL, 1, NULL, '', '{}', 6844589884189767);
insert into events values (8, 1, NULL, 2, 3, '', '{"seen":{"details":{"title":"Twinning weekend","description":"Music, food and a boules match with our guests from Brittany.","location":"Market Square","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1800489600000,"end":1800662400000,"allDay":true,"status":"scheduled"}],"cutAt":null,"oddOffset":false},"verdict":"approved","preferred":{},"decided":{"userId":1,"at":1799066857225}}', 3129984067283233);
insert into events values (9, 1, NULL, 3, 3, '', '{"seen":{"details":{"title":"Open day at the fire station","description":null,"location":"Fire Station, Mill Road","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799920800000,"end":1799942400000,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false},"verdict":"approved","preferred":{},"decided":{"userId":1,"at":1799066857225}}', 226233716715769);
insert into events values (10, 1, NULL, 4, 3, '', '{"seen":{"details":{"title":"Story time","description":"Picture books and rhymes for the under-fives.","location":"Central Library","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":true,"dates":[{"key":"2027-01-05","start":1799145000000,"end":1799146800000,"allDay":false,"status":"scheduled"},{"key":"2027-01-12","start":1799749800000,"end":1799751600000,"allDay":false,"status":"scheduled"},{"key":"2027-01-19","start":1800354600000,"end":1800356400000,"allDay":false,"status":"scheduled"},{"key":"2027-01-26","start":1800959400000,"end":1800961200000,"allDay":false,"status":"scheduled"},{"key":"2027-02-02","start":1801564200000,"end":1801566000000,"allDay":false,"status":"scheduled"},{"key":"2027-02-09","start":1802169000000,"end":1802170800000,"allDay":false,"status":"scheduled"},{"key":"2027-02-16","start":1802773800000,"end":1802775600000,"allDay":false,"status":"scheduled"},{"key":"2027-02-23","start":1803378600000,"end":1803380400000,"allDay":false,"status":"scheduled"},{"key":"2027-03-02","start":1803983400000,"end":1803985200000,"allDay":false,"status":"scheduled"},{"key":"2027-03-09","start":1804588200000,"end":1804590000000,"allDay":false,"status":"scheduled"}],"cutAt":1830767400000,"oddOffset":false},"verdict":"approved","preferred":{},"decided":{"userId":1,"at":1799066857225}}', 8022146197500763);
insert into events values (11, 1, NULL, 1, NULL, '', '{}', 7308999974750998);
insert into events values (12, 1, NULL, 1, NULL, '', '{}', 4692487132351079);
insert into events values (13, 1, NULL, 2, 3, '', '{"seen":{"details":{"title":"Repair café","description":"Bring a toaster, a torn coat or a wobbly chair.","location":"Central Library","price":"Donations welcome","category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799848800000,"end":1799859600000,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false},"verdict":"approved","preferred":{},"decided":{"userId":1,"at":1799066857225}}', 7481468559138781);
insert into events values (14, 1, NULL, 1, NULL, '', '{}', 6266282685676459);
insert into events values (15, 1, 3, 1, 3, 'corn-exchange.localhost:45913', '{"merged":{"userId":null,"at":1799036265285,"into":3},"seen":{"details":{"title":"Ashwater Symphony Orchestra – Brahms and Farrenc","description":null,"location":"Corn Exchange, 2 Market Street","price":null,"category":null,"url":"http://corn-exchange.localhost:45913/whats-on/orchestra","doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799523000000,"end":null,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false,"page":{"url":"http://corn-exchange.localhost:45913/whats-on/orchestra","details":{"description":"Louise Farrenc’s third symphony, and the Brahms violin concerto.","location":"Corn Exchange, 2 Market Street","price":"18 GBP","practical":"Accessibility: step-free, with a hearing loop"},"times":[{"start":1799523000000,"end":null,"allDay":false}]}}}', NULL);
insert into events values (16, 1, NULL, 2, NULL, 'corn-exchange.localhost:45913', '{}', 3135701543438939);
insert into events values (17, 1, NULL, 4, 3, 'corn-exchange.localhost:45913', '{"seen":{"details":{"title":"The Tempest","description":null,"location":"Corn Exchange, 2 Market Street","price":null,"category":null,"url":"http://corn-exchange.localhost:45913/whats-on/tempest","doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1800126000000,"end":null,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false,"page":{"url":"http://corn-exchange.localhost:45913/whats-on/tempest","details":{"description":"The youth theatre moves Prospero’s island to a flooded mill.","location":"Corn Exchange, 2 Market Street","price":"14 GBP","practical":"Accessibility: step-free, with a hearing loop"},"times":[{"start":1800126000000,"end":null,"allDay":false}]}},"verdict":"approved","preferred":{},"decided":{"userId":1,"at":1799066857225}}', 4059753244914223);
insert into events values (18, 1, NULL, 3, NULL, 'corn-exchange.localhost:45913', '{}', 325353757534612);
insert into events values (19, 1, NULL, 2, NULL, 'corn-exchange.localhost:45913', '{}', 5927786416122045);
insert into events values (20, 1, NULL, 3, 3, '', '{"seen":{"details":{"title":"Seed and seedling swap","description":null,"location":"Allotments, Orchard Way","price":"Free","category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"start":1799402400000,"end":1799409600000,"allDay":false,"status":"scheduled","key":""}],"cutAt":null,"oddOffset":false,"credit":"Ashwater Allotment Society","entered":{"userId":1,"at":1799066857225}},"verdict":"approved","preferred":{},"decided":{"userId":1,"at":1799066857225}}', 4603024015828154);
insert into exclusions values ('courrier-du-port.localhost', '', NULL, 1, 1799066857225, NULL);
insert into exclusions values ('parish-notes.localhost', '/obituaries', 'Families asked the parish not to pass these on.', 1, 1799036257225, NULL);
insert into exported_dates values (1, 1, '2027-01-07', 'mHFLn1sBI3VEQ6DQ', 1799308800000, 0);
insert into exported_dates values (1, 1, '2027-01-14', 'CGkTdXBV9jfBDgk6', 1799913600000, 0);
insert into exported_dates values (1, 2, '', 'Sjif4fZJTeQdGzB1', 1799258400000, 0);
insert into exported_dates values (1, 3, '', 'wUPNHaMjmQtUob9j', 1799523000000, 0);
insert into exported_dates values (1, 4, '', 'L9jFgqXnPjccqqfp', 1797292800000, 1);
insert into exported_dates values (1, 9, '', 'D/6IEwRX2DneK1lv', 1799920800000, 0);
insert into exported_dates values (1, 10, '2027-01-05', 'zevQXu4CVklQQ/R7', 1799145000000, 0);
insert into exported_dates values (1, 10, '2027-01-12', 'e13DS3B8cBPdNfOR', 1799749800000, 0);
insert into exported_dates values (1, 13, '', 'Dvx+3zkcU+PcIAer', 1799848800000, 0);
insert into exported_dates values (1, 17, '', '4iNUdk0+axV8co1Y', 1800126000000, 0);
insert into exported_dates values (1, 20, '', 'sh9VejqOXzdyh+Jo', 1799402400000, 0);
insert into exports values (1, 1, 'print', '2027-01-04', '2027-01-17', 1, 1799066857225);
insert into folders values (1, 'Local');
insert into folders values (2, 'Officials');
insert into folders values (3, 'Abroad');
insert into folders values (9, 'Public documents');
insert into folders values (11, 'Wires');
insert into handout_stories values (115137629311, 1);
insert into handouts values (1, 'citation', 'plain', 1, 1799068659002);
insert into hidden values (115137168511);
insert into hidden values (115137398911);
insert into history values (1, 0, 'excluded', 'parish-notes.localhost/obituaries', '["parish-notes.localhost","/obituaries"]', NULL);
insert into history values (2, 20, 'robots', 'bot http://towpath-times.localhost:45913', '["towpath-times.localhost",null]', 'User-agent: CopytasterBot
Disallow: /courts/
Sitemap: /sitemap.xml');
insert into history values (3, 20, 'robots', 'bot http://council-papers.localhost:45913', '["council-papers.localhost",null]', '');
insert into history values (4, 20, 'robots', 'bot http://ashwater-council.localhost:45913', '["ashwater-council.localhost",null]', '');
insert into history values (5, 20, 'robots', 'bot http://ashwater-libraries.localhost:45913', '["ashwater-libraries.localhost",null]', '');
insert into history values (6, 22, 'robots', 'bot http://corn-exchange.localhost:45913', '["corn-exchange.localhost",null]', '');
insert into history values (7, 33, 'robots', 'bot http://estuary-courier.localhost:45913', '["estuary-courier.localhost",null]', '');
insert into history values (8, 33, 'robots', 'bot http://county-hall.localhost:45913', '["county-hall.localhost",null]', '');
insert into history values (9, 33, 'robots', 'bot http://talbote.localhost:45913', '["talbote.localhost",null]', '');
insert into history values (10, 34, 'robots', 'bot http://harbour-police.localhost:45913', '["harbour-police.localhost",null]', '');
insert into history values (11, 37, 'robots', 'bot http://courrier-du-port.localhost:45913', '["courrier-du-port.localhost",3000]', 'User-agent: CopytasterBot
Disallow: /story/1
Crawl-delay: 3
');
insert into history values (12, 38, 'robots', 'bot http://parish-notes.localhost:45913', '["parish-notes.localhost",3000]', 'User-agent: CopytasterBot
Disallow: /story/1
Crawl-delay: 3
');
insert into history values (13, 53, 'excluded', 'courrier-du-port.localhost', '["courrier-du-port.localhost",""]', NULL);
insert into history values (14, 72, 'pause', 'valley-radio.localhost', '[1799066857225,1799074057225]', NULL);
insert into history values (15, 82, 'robots', 'bot http://echo-des-quais.localhost:45913', '["echo-des-quais.localhost",null]', '');
insert into history values (16, 87, 'limit', 'feed.pause', 2000, NULL);
insert into history values (17, 87, 'pause', 'busy.localhost', '[1799068659061,1799072259061]', NULL);
insert into host_pauses values ('busy.localhost', 1799068659061, 1799072259061);
insert into host_pauses values ('valley-radio.localhost', 1799066857225, 1799074057225);
insert into hosts values (1, 'estuary-courier.localhost', 'estuary-courier.localhost');
insert into hosts values (2, 'county-hall.localhost', 'county-hall.localhost');
insert into hosts values (3, 'talbote.localhost', 'talbote.localhost');
insert into hosts values (4, 'echo-des-quais.localhost', 'echo-des-quais.localhost');
insert into hosts values (5, 'harbour-police.localhost', 'harbour-police.localhost');
insert into hosts values (6, 'valley-radio.localhost', 'valley-radio.localhost');
insert into hosts values (7, 'island-news.localhost', 'island-news.localhost');
insert into hosts values (8, 'planning-notices.localhost', 'planning-notices.localhost');
insert into hosts values (9, 'traffic-ticker.localhost', 'traffic-ticker.localhost');
insert into hosts values (10, 'courrier-du-port.localhost', 'courrier-du-port.localhost');
insert into hosts values (11, 'parish-notes.localhost', 'parish-notes.localhost');
insert into hosts values (12, 'council-papers.localhost', 'council-papers.localhost');
insert into hosts values (13, 'towpath-times.localhost', 'towpath-times.localhost');
insert into hosts values (14, 'diario-del-cerro.localhost', 'diario-del-cerro.localhost');
insert into hosts values (15, 'coast-wire.localhost', 'coast-wire.localhost');
insert into hosts values (16, 'evening-star.localhost', 'evening-star.localhost');
insert into hosts values (17, 'quayside-online.localhost', 'quayside-online.localhost');
insert into invitations values (2, '-niuRsAcbCHAhQ61fh-c__BpzvROHoInc1jZ9yFRb3c', 1799673459008);
insert into ledger values (1, 1799036257225, 0, 'bot', 'feed', 'feed', 0, 1, 6, 6, 'ok', 200, 856, 'P3');
insert into ledger values (2, 1799036257225, 0, 'bot', 'feed', 'feed', 0, 2, 7, 7, 'ok', 200, 549, 'P3');
insert into ledger values (3, 1799036257225, 0, 'bot', 'feed', 'feed', 0, 3, 8, 8, 'ok', 200, 302, 'P3');
insert into ledger values (4, 1799036257225, 0, 'bot', 'feed', 'feed', 0, 4, 9, 9, 'ok', 200, 356, 'P3');
insert into ledger values (5, 1799036257225, 0, 'bot', 'feed', 'feed', 0, 5, 10, 10, 'ok', 200, 120, 'P3');
insert into ledger values (6, 1799036257225, 0, 'bot', 'feed', 'feed', 0, 6, 11, 11, 'ok', 200, 340, 'P3');
insert into ledger values (7, 1799036257225, 0, 'bot', 'feed', 'feed', 0, 7, 12, 12, 'ok', 200, 357, 'P3');
insert into ledger values (8, 1799036257225, 0, 'bot', 'sitemap', 'robots', 0, 8, 1, 13, 'ok', 200, 66, 'P14');
insert into ledger values (9, 1799036257225, 0, 'bot', 'document', 'robots', 0, 9, 2, 14, 'error', 404, 0, 'P15');
insert into ledger values (10, 1799036257225, 0, 'bot', 'agenda', 'robots', 0, 11, 3, 15, 'error', 404, 0, 'P15');
insert into ledger values (11, 1799036257225, 1015, 'bot', 'agenda', 'robots', 0, 12, 4, 16, 'error', 404, 0, 'P15');
insert into ledger values (12, 1799036257225, 1015, 'bot', 'agenda', 'robots', 0, 13, 5, 17, 'error', 404, 0, 'P15');
insert into ledger values (13, 1799036257225, 6030, 'bot', 'feed', 'feed', 0, 14, 13, 18, 'ok', 200, 37, 'P3');
insert into ledger values (14, 1799036257225, 6030, 'bot', 'feed', 'feed', 0, 15, 14, 19, 'ok', 200, 35, 'P3');
insert into ledger values (15, 1799036257225, 6030, 'bot', 'feed', 'feed', 0, 16, 15, 20, 'ok', 200, 38, 'P3');
insert into ledger values (16, 1799036257225, 6030, 'bot', 'feed', 'feed', 0, 17, 16, 21, 'ok', 200, 344, 'P3');
insert into ledger values (17, 1799036257225, 6030, 'bot', 'feed', 'feed', 0, 18, 17, 22, 'ok', 200, 1225, 'P3');
insert into ledger values (18, 1799036257225, 6030, 'bot', 'feed', 'feed', 0, 19, 18, 23, 'ok', 200, 492, 'P3');
insert into ledger values (19, 1799036257225, 6030, 'bot', 'feed', 'feed', 0, 20, 19, 24, 'ok', 200, 322, 'P3');
insert into ledger values (20, 1799036257225, 6030, 'bot', 'feed', 'feed', 0, 21, 20, 25, 'ok', 200, 336, 'P3');
insert into ledger values (21, 1799036258240, 5015, 'bot', 'sitemap', 'sitemap', 0, 8, 1, 1, 'ok', 200, 123, 'P3');
insert into ledger values (22, 1799036258240, 5015, 'bot', 'document', 'document', 0, 9, 2, 2, 'ok', 200, 386, 'P3');
insert into ledger values (23, 1799036263255, 0, 'bot', 'agenda', 'calendar', 0, 11, 3, 3, 'ok', 200, 2025, 'P3');
insert into ledger values (24, 1799036263255, 0, 'bot', 'agenda', 'calendar', 0, 12, 4, 4, 'ok', 200, 1214, 'P3');
insert into ledger values (25, 1799036263255, 0, 'bot', 'agenda', 'agenda', 0, 13, 5, 5, 'ok', 200, 858, 'P3');
insert into ledger values (26, 1799036264270, 0, 'bot', 'document', 'document', 0, 10, 2, 26, 'ok', 200, 707, 'P3');
insert into ledger values (27, 1799036264270, 0, 'bot', 'feed', 'robots', 0, 1, 6, 34, 'error', 404, 0, 'P15');
insert into ledger values (28, 1799036264270, 0, 'bot', 'feed', 'robots', 0, 2, 7, 35, 'error', 404, 0, 'P15');
insert into ledger values (29, 1799036264270, 1015, 'bot', 'feed', 'robots', 0, 3, 8, 36, 'error', 404, 0, 'P15');
insert into ledger values (30, 1799036264270, 1015, 'bot', 'feed', 'robots', 0, 6, 11, 37, 'error', 404, 0, 'P15');
insert into ledger values (31, 1799036264270, 2030, 'bot', 'feed', 'robots', 0, 20, 19, 38, 'ok', 200, 60, 'P14');
insert into ledger values (32, 1799036264270, 2030, 'bot', 'feed', 'robots', 0, 21, 20, 39, 'ok', 200, 60, 'P14');
insert into ledger values (33, 1799036264270, 4000, 'bot', 'sitemap', 'sitemap-article', 0, 8, 1, 33, 'ok', 200, 793, 'P4');
insert into ledger values (34, 1799036265285, 2985, 'bot', 'feed', 'feed-article', 0, 1, 6, 27, 'ok', 200, 274, 'P4');
insert into ledger values (35, 1799036265285, 2985, 'bot', 'feed', 'feed-article', 0, 2, 7, 28, 'ok', 200, 276, 'P4');
insert into ledger values (36, 1799036266300, 3015, 'bot', 'feed', 'feed-article', 0, 3, 8, 29, 'ok', 200, 216, 'P4');
insert into ledger values (37, 1799036266300, 3015, 'bot', 'feed', 'feed-article', 0, 6, 11, 30, 'ok', 200, 275, 'P4');
insert into ledger values (38, 1799036266300, 0, 'bot', 'feed', 'feed-article', 0, 20, 19, 31, 'refused', NULL, 0, 'P13');
insert into ledger values (39, 1799036268270, 0, 'bot', 'feed', 'feed-article', 0, 21, 20, 32, 'refused', NULL, 0, 'P13');
insert into ledger values (40, 1799036268270, 1045, 'bot', 'agenda', 'robots', 0, 13, 5, 17, 'error', 404, 0, 'P15');
insert into ledger values (41, 1799036269315, 0, 'bot', 'feed', 'feed-article', 0, 20, 19, 41, 'ok', 200, 103, 'P4');
insert into ledger values (42, 1799036269315, 0, 'bot', 'feed', 'feed-article', 0, 21, 20, 42, 'ok', 200, 125, 'P4');
insert into ledger values (43, 1799036274330, 0, 'bot', 'agenda', 'event-page', 0, 13, 5, 40, 'ok', 200, 544, 'P5');
insert into ledger values (44, 1799036274330, 0, 'bot', 'feed', 'feed-article', 0, 2, 7, 44, 'ok', 200, 228, 'P4');
insert into ledger values (45, 1799036279345, 0, 'bot', 'agenda', 'robots', 0, 13, 5, 17, 'error', 404, 0, 'P15');
insert into ledger values (46, 1799036284360, 0, 'bot', 'agenda', 'event-page', 0, 13, 5, 43, 'ok', 200, 431, 'P5');
insert into ledger values (47, 1799036289375, 0, 'bot', 'agenda', 'robots', 0, 13, 5, 17, 'error', 404, 0, 'P15');
insert into ledger values (48, 1799036294390, 0, 'bot', 'agenda', 'event-page', 0, 13, 5, 45, 'ok', 200, 421, 'P5');
insert into ledger values (49, 1799036299405, 0, 'bot', 'agenda', 'robots', 0, 13, 5, 17, 'error', 404, 0, 'P15');
insert into ledger values (50, 1799036304420, 0, 'bot', 'agenda', 'event-page', 0, 13, 5, 46, 'ok', 200, 403, 'P5');
insert into ledger values (51, 1799036309435, 0, 'bot', 'agenda', 'robots', 0, 13, 5, 17, 'error', 404, 0, 'P15');
insert into ledger values (52, 1799036314450, 0, 'bot', 'agenda', 'event-page', 0, 13, 5, 47, 'redirect', 301, 0, 'P20');
insert into ledger values (53, 1799036314450, 0, 'bot', 'agenda', 'event-page', 1, 13, 5, 48, 'refused', NULL, 0, 'P20');
insert into ledger values (54, 1799066857225, 0, 'bot', 'feed', 'feed', 0, 1, 6, 6, 'ok', 200, 2188, 'P3');
insert into ledger values (55, 1799066857225, 0, 'bot', 'feed', 'feed', 0, 2, 7, 7, 'ok', 200, 1143, 'P3');
insert into ledger values (56, 1799066857225, 0, 'bot', 'feed', 'feed', 0, 3, 8, 8, 'ok', 200, 1039, 'P3');
insert into ledger values (57, 1799066857225, 0, 'bot', 'feed', 'feed', 0, 4, 9, 9, 'ok', 200, 715, 'P3');
insert into ledger values (58, 1799066857225, 0, 'bot', 'feed', 'feed', 0, 5, 10, 10, 'ok', 200, 485, 'P3');
insert into ledger values (59, 1799066857225, 0, 'bot', 'feed', 'feed', 0, 6, 11, 11, 'error', 500, 0, 'P17');
insert into ledger values (60, 1799066857225, 0, 'bot', 'feed', 'feed', 0, 7, 12, 12, 'error', 429, 0, 'P16');
insert into ledger values (61, 1799066857225, 0, 'bot', 'feed', 'feed', 0, 14, 13, 18, 'ok', 200, 547, 'P3');
insert into ledger values (62, 1799066857225, 0, 'bot', 'feed', 'feed', 0, 15, 14, 19, 'ok', 200, 357, 'P3');
insert into ledger values (63, 1799066857225, 0, 'bot', 'feed', 'feed', 0, 16, 15, 20, 'ok', 200, 387, 'P3');
insert into ledger values (64, 1799066857225, 0, 'bot', 'feed', 'feed', 0, 17, 16, 21, 'ok', 200, 350, 'P3');
insert into ledger values (65, 1799066857225, 0, 'bot', 'feed', 'feed', 0, 18, 17, 22, 'ok', 200, 1225, 'P3');
insert into ledger values (66, 1799066857225, 0, 'bot', 'feed', 'feed', 0, 19, 18, 23, 'ok', 200, 482, 'P3');
insert into ledger values (67, 1799066857225, 0, 'bot', 'feed', 'feed', 0, 21, 20, 25, 'ok', 200, 336, 'P3');
insert into ledger values (68, 1799066857225, 0, 'bot', 'sitemap', 'robots', 0, 8, 1, 13, 'ok', 200, 66, 'P14');
insert into ledger values (69, 1799066857225, 0, 'bot', 'document', 'robots', 0, 9, 2, 14, 'error', 404, 0, 'P15');
insert into ledger values (70, 1799066857225, 0, 'bot', 'agenda', 'robots', 0, 11, 3, 15, 'error', 404, 0, 'P15');
insert into ledger values (71, 1799066857225, 1015, 'bot', 'agenda', 'robots', 0, 12, 4, 16, 'error', 404, 0, 'P15');
insert into ledger values (72, 1799066857225, 1015, 'bot', 'agenda', 'robots', 0, 13, 5, 17, 'error', 404, 0, 'P15');
insert into ledger values (73, 1799066858240, 0, 'bot', 'sitemap', 'sitemap', 0, 8, 1, 1, 'ok', 200, 433, 'P3');
insert into ledger values (74, 1799066858240, 0, 'bot', 'document', 'document', 0, 9, 2, 2, 'ok', 200, 450, 'P3');
insert into ledger values (75, 1799066862240, 1015, 'bot', 'agenda', 'calendar', 0, 11, 3, 3, 'ok', 200, 1862, 'P3');
insert into ledger values (76, 1799066863255, 0, 'bot', 'agenda', 'calendar', 0, 12, 4, 4, 'ok', 200, 1238, 'P3');
insert into ledger values (77, 1799066863255, 0, 'bot', 'agenda', 'agenda', 0, 13, 5, 5, 'ok', 200, 858, 'P3');
insert into ledger values (78, 1799066863255, 0, 'bot', 'document', 'document', 0, 10, 2, 26, 'ok', 200, 707, 'P3');
insert into ledger values (79, 1799066863255, 0, 'bot', 'feed', 'robots', 0, 21, 20, 39, 'ok', 200, 60, 'P14');
insert into ledger values (80, 1799066863255, 0, 'bot', 'feed', 'robots', 0, 2, 7, 35, 'error', 404, 0, 'P15');
insert into ledger values (81, 1799066863255, 0, 'bot', 'feed', 'robots', 0, 4, 9, 52, 'error', 404, 0, 'P15');
insert into ledger values (82, 1799066863255, 1015, 'bot', 'sitemap', 'sitemap-article', 0, 8, 1, 51, 'ok', 200, 1159, 'P4');
insert into ledger values (83, 1799066864270, 0, 'bot', 'feed', 'feed-article', 0, 2, 7, 49, 'ok', 200, 426, 'P4');
insert into ledger values (84, 1799066864270, 0, 'bot', 'feed', 'feed-article', 0, 4, 9, 50, 'ok', 200, 427, 'P4');
insert into ledger values (85, 1799066865285, 0, 'bot', 'sitemap', 'sitemap-article', 0, 8, 1, 53, 'ok', 200, 737, 'P4');
insert into ledger values (86, 1799066865285, 0, 'bot', 'feed', 'feed-article', 0, 2, 7, 54, 'ok', 200, 266, 'P4');
insert into ledger values (87, 1799066865285, 0, 'bot', 'sitemap', 'sitemap-article', 0, 8, 1, 55, 'refused', NULL, 0, 'P13');
insert into limits values ('feed.pause', 2000);
insert into listings values (1, 115123498111, 'archive');
insert into listings values (1, 115137706111, 'snoozed');
insert into listings values (1, 115138051711, 'spiked');
insert into listings values (1, 115139606911, 'inbox');
insert into listings values (1, 115140109951, 'inbox');
insert into listings values (1, 115140275071, 'inbox');
insert into listings values (2, 115112362111, 'archive');
insert into listings values (2, 115137859711, 'kept');
insert into listings values (2, 115139395711, 'inbox');
insert into listings values (2, 115140209791, 'inbox');
insert into listings values (3, 115118122111, 'archive');
insert into listings values (3, 115139126911, 'inbox');
insert into listings values (3, 115140175231, 'inbox');
insert into listings values (4, 115137936511, 'inbox');
insert into listings values (4, 115140025471, 'inbox');
insert into listings values (5, 115139856511, 'inbox');
insert into listings values (6, 115138128511, 'inbox');
insert into listings values (7, 115137782911, 'inbox');
insert into listings values (8, 115139664511, 'inbox');
insert into listings values (8, 115139894911, 'inbox');
insert into listings values (8, 115140202111, 'inbox');
insert into listings values (9, 115138320895, 'archive');
insert into listings values (9, 115140279295, 'inbox');
insert into listings values (10, 115138320959, 'archive');
insert into listings values (14, 115139818111, 'inbox');
insert into listings values (14, 115140010111, 'spiked');
insert into listings values (15, 115139952511, 'inbox');
insert into listings values (16, 115140182911, 'inbox');
insert into listings values (17, 115138090111, 'inbox');
insert into listings values (18, 115007683711, 'archive');
insert into listings values (18, 115018742911, 'archive');
insert into listings values (18, 115029802111, 'archive');
insert into listings values (18, 115040861311, 'archive');
insert into listings values (18, 115051920511, 'archive');
insert into listings values (18, 115062979711, 'archive');
insert into listings values (19, 115137629311, 'inbox');
insert into listings values (19, 115137859710, 'inbox');
insert into listings values (19, 115138090110, 'inbox');
insert into listings values (19, 115139011711, 'inbox');
insert into listings values (19, 115139242111, 'inbox');
insert into listings values (19, 115139472511, 'inbox');
insert into listings values (20, 115137168511, 'inbox');
insert into listings values (20, 115137398911, 'inbox');
insert into listings values (21, 115137168510, 'spiked');
insert into listings values (21, 115137398910, 'snoozed');
insert into notes values (1, 115138090111, 1, 1799066857225, NULL, 'The union says otherwise. Ring both before the conference.');
insert into page_counts values (1, 1799036257225, 1);
insert into page_counts values (2, 1799066857225, 2);
insert into page_counts values (3, 1799036257225, 1);
insert into page_counts values (4, 1799066857225, 1);
insert into page_counts values (6, 1799036257225, 1);
insert into page_counts values (8, 1799066858240, 2);
insert into page_counts values (20, 1799036257225, 1);
insert into page_counts values (21, 1799036257225, 1);
insert into page_queue values (8, 115139664511, 0, 1799066865285);
insert into page_queue values (20, 115137398911, 0, 1799036268270);
insert into page_queue values (21, 115137398910, 0, 1799036268270);
insert into page_texts values (115138320895, 1799066863255, 'Finance committee: agenda
Thursday at 16:00, in the council chamber.
Minutes of the last meeting
Market hall roof: request for a further 1.9 million
Sale of the allotments at Mill Lane (in closed session)
Questions from the public');
insert into page_texts values (115138320959, 1799036264270, 'County gazette
Notice 14: Mooring fees
The yearly fee for a berth is 310 euros.');
insert into page_texts values (115140202111, 1799066864270, 'The canal trust has signed a 30-year lease with a co-operative, which will put in fourteen beds and a drying room.

The cottage has stood empty since the lock was automated. Its roof was made safe last winter, but the floors and the wiring must be replaced before anyone can stay.

Walkers on the towpath now have 38 kilometres between one bed and the next. The co-operative expects to open at Easter, and to break even in its third summer.');
insert into page_texts values (115140279295, 1799066863255, 'Thursday at 16:00, in the council chamber.
Market hall roof: request for a further 1.9 million
Sale of the allotments at Mill Lane (in closed session)');
insert into page_visits values (227286272567747, 'bot', 1799066865285, 'paywall', 'P7', NULL);
insert into page_visits values (2239793069701486, 'bot', 1799036274330, 'no-picture', 'P4', NULL);
insert into page_visits values (2467489444102591, 'bot', 1799036274330, 'no-picture', 'P4', NULL);
insert into page_visits values (3074770450076432, 'bot', 1799036274330, 'no-picture', 'P4', NULL);
insert into page_visits values (3357328419757203, 'bot', 1799036274330, 'no-picture', 'P4', NULL);
insert into page_visits values (3545692063228109, 'bot', 1799036274330, 'text', 'P4', NULL);
insert into page_visits values (3734410808376086, 'bot', 1799036274330, 'no-picture', 'P4', NULL);
insert into page_visits values (3962089271553414, 'bot', 1799036274330, 'no-picture', 'P4', NULL);
insert into page_visits values (4045253521264701, 'bot', 1799036274330, 'no-picture', 'P4', NULL);
insert into page_visits values (4173624894965329, 'bot', 1799066864270, 'no-picture', 'P4', NULL);
insert into page_visits values (4509797520679579, 'bot', 1799066864270, 'text', 'P4', NULL);
insert into page_visits values (5224620876702060, 'bot', 1799066865285, 'no-picture', 'P4', NULL);
insert into page_visits values (6955662248797739, 'bot', 1799066864270, 'no-picture', 'P4', NULL);
insert into public_addresses values (1);
insert into publication values ('72fc1a6f86a8fd74', NULL, NULL, NULL);
insert into published_dates values (1, '2027-01-07', 1, 'mHFLn1sBI3VEQ6DQ', 0, 1799068658166, 1799068658166, 1799326800000);
insert into published_dates values (1, '2027-01-14', 1, 'CGkTdXBV9jfBDgk6', 0, 1799068658166, 1799068658166, 1799931600000);
insert into published_dates values (1, '2027-01-21', 1, 'iH9uyHmG0IIn/92D', 0, 1799068658166, 1799068658166, 1800536400000);
insert into published_dates values (1, '2027-01-28', 1, 'MYemYBJBHZaiw+9N', 0, 1799068658166, 1799068658166, 1801141200000);
insert into published_dates values (1, '2027-02-04', 1, 'irH893Eh6AvuUX26', 0, 1799068658166, 1799068658166, 1801746000000);
insert into published_dates values (1, '2027-02-11', 1, 'tyofxCLBcGe2BeXX', 0, 1799068658166, 1799068658166, 1802350800000);
insert into published_dates values (1, '2027-02-18', 1, 'ZnyHEHEOC5+l8Df+', 0, 1799068658166, 1799068658166, 1802955600000);
insert into published_dates values (1, '2027-02-25', 1, 'eOAHRqxUWcdqgwc3', 0, 1799068658166, 1799068658166, 1803560400000);
insert into published_dates values (1, '2027-03-04', 1, 'O9GJtEXG1DlKFNWr', 0, 1799068658166, 1799068658166, 1804165200000);
insert into published_dates values (1, '2027-03-11', 1, 'sR9/xkiwb7nklY9v', 0, 1799068658166, 1799068658166, 1804770000000);
insert into published_dates values (1, '2027-03-18', 1, 'IcZ7HTtN0xOXhACW', 0, 1799068658166, 1799068658166, 1805374800000);
insert into published_dates values (1, '2027-03-25', 1, 'AafP0E5CQwVoN/Y6', 0, 1799068658166, 1799068658166, 1805979600000);
insert into published_dates values (1, '2027-04-01', 1, '9pbL9B4s9+1jRWYS', 0, 1799068658166, 1799068658166, 1806580800000);
insert into published_dates values (1, '2027-04-08', 1, 'Nur/rWBB0Am+hmcS', 0, 1799068658166, 1799068658166, 1807185600000);
insert into published_dates values (1, '2027-04-15', 1, 'xZ+NTE28ljBQfHoZ', 0, 1799068658166, 1799068658166, 1807790400000);
insert into published_dates values (1, '2027-04-22', 1, 'Jy7L6yrzh1qIi+UP', 0, 1799068658166, 1799068658166, 1808395200000);
insert into published_dates values (1, '2027-04-29', 1, 'lw0VYgniJ8IM6uAl', 0, 1799068658166, 1799068658166, 1809000000000);
insert into published_dates values (1, '2027-05-06', 1, 'UuxCQl+7Yc87y+/q', 0, 1799068658166, 1799068658166, 1809604800000);
insert into published_dates values (1, '2027-05-13', 1, 'vzqRwGhGY/dcD/o0', 0, 1799068658166, 1799068658166, 1810209600000);
insert into published_dates values (1, '2027-05-20', 1, '4vphuHaCHR/fi7zP', 0, 1799068658166, 1799068658166, 1810814400000);
insert into published_dates values (1, '2027-05-27', 1, 'A8YuUpCeef7W+xw6', 0, 1799068658166, 1799068658166, 1811419200000);
insert into published_dates values (1, '2027-06-03', 1, 'k6VhSD8cH35DHmSR', 0, 1799068658166, 1799068658166, 1812024000000);
insert into published_dates values (1, '2027-06-10', 1, 'YNqZO3HxC7drxfAG', 0, 1799068658166, 1799068658166, 1812628800000);
insert into published_dates values (1, '2027-06-17', 1, '+OXn8taot28dFdUF', 0, 1799068658166, 1799068658166, 1813233600000);
insert into published_dates values (1, '2027-06-24', 1, 'dFjpu6PAeLQxpq+q', 0, 1799068658166, 1799068658166, 1813838400000);
insert into published_dates values (1, '2027-07-01', 1, 'wZlLyT1xHGuLoWHa', 0, 1799068658166, 1799068658166, 1814443200000);
insert into published_dates values (1, '2027-07-08', 1, 'xe1tlsCKpixl5NDV', 0, 1799068658166, 1799068658166, 1815048000000);
insert into published_dates values (1, '2027-07-15', 1, '5+ZqRzvGTljK/qLH', 0, 1799068658166, 1799068658166, 1815652800000);
insert into published_dates values (1, '2027-07-22', 1, 'xOhYDqwzt91jhl+6', 0, 1799068658166, 1799068658166, 1816257600000);
insert into published_dates values (1, '2027-07-29', 1, 'AQLfK+sUKIs8jzH5', 0, 1799068658166, 1799068658166, 1816862400000);
insert into published_dates values (1, '2027-08-05', 1, 'FjxzwHQJQGloBiHq', 0, 1799068658166, 1799068658166, 1817467200000);
insert into published_dates values (1, '2027-08-12', 1, 'OvZTlwOAJqkGsJQe', 0, 1799068658166, 1799068658166, 1818072000000);
insert into published_dates values (1, '2027-08-19', 1, 'VYOza3mM5qeyi4S9', 0, 1799068658166, 1799068658166, 1818676800000);
insert into published_dates values (1, '2027-08-26', 1, 'k+1Z6dv9rGfLcdZz', 0, 1799068658166, 1799068658166, 1819281600000);
insert into published_dates values (1, '2027-09-02', 1, 'RP69FX9egs4bj6V5', 0, 1799068658166, 1799068658166, 1819886400000);
insert into published_dates values (1, '2027-09-09', 1, '48ULrf5ViunzDo65', 0, 1799068658166, 1799068658166, 1820491200000);
insert into published_dates values (1, '2027-09-16', 1, 'QfV8vxx7zygGiGmi', 0, 1799068658166, 1799068658166, 1821096000000);
insert into published_dates values (1, '2027-09-23', 1, 'v6ZePFcAXRDjLOu/', 0, 1799068658166, 1799068658166, 1821700800000);
insert into published_dates values (1, '2027-09-30', 1, 'snaK7FE+L5upq+ad', 0, 1799068658166, 1799068658166, 1822305600000);
insert into published_dates values (1, '2027-10-07', 1, 'WQZuldyfg0rKyv13', 0, 1799068658166, 1799068658166, 1822910400000);
insert into published_dates values (1, '2027-10-14', 1, 'ph7Wg73+PqyWOLuq', 0, 1799068658166, 1799068658166, 1823515200000);
insert into published_dates values (1, '2027-10-21', 1, '7kSnAx1ov29mMLpR', 0, 1799068658166, 1799068658166, 1824120000000);
insert into published_dates values (1, '2027-10-28', 1, 'VAvDLpBKMQOeHPWf', 0, 1799068658166, 1799068658166, 1824724800000);
insert into published_dates values (1, '2027-11-04', 1, 'nfq4iTjusXgj/hhc', 0, 1799068658166, 1799068658166, 1825333200000);
insert into published_dates values (1, '2027-11-11', 1, 'B4Z53UVdvqfMJfu0', 0, 1799068658166, 1799068658166, 1825938000000);
insert into published_dates values (1, '2027-11-18', 1, 'BRJ0BNiUCXVwfv3T', 0, 1799068658166, 1799068658166, 1826542800000);
insert into published_dates values (1, '2027-11-25', 1, 'oJ49gr/376P/SiIm', 0, 1799068658166, 1799068658166, 1827147600000);
insert into published_dates values (1, '2027-12-02', 1, 'DCJ2ZvKbERZL79XW', 0, 1799068658166, 1799068658166, 1827752400000);
insert into published_dates values (1, '2027-12-09', 1, 'Liw9rlog0u3Lx8Rx', 0, 1799068658166, 1799068658166, 1828357200000);
insert into published_dates values (1, '2027-12-16', 1, 'nrdyWj2F8n0/rQ2A', 0, 1799068658166, 1799068658166, 1828962000000);
insert into published_dates values (1, '2027-12-23', 1, 'cwlKrDzGjb9s7teR', 0, 1799068658166, 1799068658166, 1829566800000);
insert into published_dates values (1, '2027-12-30', 1, 'mAoDaMxL9umQt6z3', 0, 1799068658166, 1799068658166, 1830171600000);
insert into published_dates values (1, '2028-01-06', 1, 'lPPYqCQEgB9Jym1Y', 0, 1799068658166, 1799068658166, 1830776400000);
insert into published_dates values (2, '', 1, 'XTWpnISnbTkPeaR1', 0, 1799068658166, 1799068658166, 1799263800000);
insert into published_dates values (3, '', 1, 'wUPNHaMjmQtUob9j', 0, 1799068658166, 1799068658166, 1799531100000);
insert into published_dates values (4, '', 1, 'L9jFgqXnPjccqqfp', 0, 1799068658166, 1799068658166, 1803772800000);
insert into published_dates values (8, '', 1, 'YX+8JTH6oC0Sfq/x', 0, 1799068658166, 1799068658166, 1800662400000);
insert into published_dates values (9, '', 1, 'D/6IEwRX2DneK1lv', 0, 1799068658166, 1799068658166, 1799942400000);
insert into published_dates values (10, '2027-01-05', 1, 'zevQXu4CVklQQ/R7', 0, 1799068658166, 1799068658166, 1799146800000);
insert into published_dates values (10, '2027-01-12', 1, '0WUayB+ODNKJfoSN', 0, 1799068658166, 1799068658166, 1799751600000);
insert into published_dates values (10, '2027-01-19', 1, 'IAE9Ir5NB+QYiSjF', 0, 1799068658166, 1799068658166, 1800356400000);
insert into published_dates values (10, '2027-01-26', 1, 'Q1Bd6KpyNezrQsfK', 0, 1799068658166, 1799068658166, 1800961200000);
insert into published_dates values (10, '2027-02-02', 1, 't2kK0GeWNm68vxtJ', 0, 1799068658166, 1799068658166, 1801566000000);
insert into published_dates values (10, '2027-02-09', 1, 'xgKsYIk7D9OzsyhR', 0, 1799068658166, 1799068658166, 1802170800000);
insert into published_dates values (10, '2027-02-16', 1, 'eqoGlbJcYgv7AfN7', 0, 1799068658166, 1799068658166, 1802775600000);
insert into published_dates values (10, '2027-02-23', 1, 'Onlbb2ImGemLTcDi', 0, 1799068658166, 1799068658166, 1803380400000);
insert into published_dates values (10, '2027-03-02', 1, 'UIPxqJ8ufoH2OUvB', 0, 1799068658166, 1799068658166, 1803985200000);
insert into published_dates values (10, '2027-03-09', 1, 'RZ8QFYdXK5sVOORC', 0, 1799068658166, 1799068658166, 1804590000000);
insert into published_dates values (13, '', 1, 'Dvx+3zkcU+PcIAer', 0, 1799068658166, 1799068658166, 1799859600000);
insert into published_dates values (17, '', 1, '4iNUdk0+axV8co1Y', 0, 1799068658166, 1799068658166, 1800126000001);
insert into published_dates values (20, '', 1, 'sh9VejqOXzdyh+Jo', 0, 1799068658166, 1799068658166, 1799409600000);
insert into queue values (115007683711, 'archive', 16, NULL);
insert into queue values (115018742911, 'archive', 15, NULL);
insert into queue values (115029802111, 'archive', 14, NULL);
insert into queue values (115040861311, 'archive', 13, NULL);
insert into queue values (115051920511, 'archive', 12, NULL);
insert into queue values (115062979711, 'archive', 11, NULL);
insert into queue values (115112362111, 'archive', 5, NULL);
insert into queue values (115118122111, 'archive', 6, NULL);
insert into queue values (115123498111, 'archive', 3, NULL);
insert into queue values (115137168510, 'spiked', 22, NULL);
insert into queue values (115137168511, 'inbox', 20, NULL);
insert into queue values (115137398910, 'snoozed', 23, NULL);
insert into queue values (115137398911, 'inbox', 21, NULL);
insert into queue values (115137629311, 'inbox', 19, NULL);
insert into queue values (115137706111, 'snoozed', 2, NULL);
insert into queue values (115137782911, 'inbox', 9, NULL);
insert into queue values (115137859710, 'inbox', 18, NULL);
insert into queue values (115137859711, 'kept', 4, NULL);
insert into queue values (115137936511, 'inbox', 7, NULL);
insert into queue values (115138051711, 'spiked', 1, NULL);
insert into queue values (115138090110, 'inbox', 17, NULL);
insert into queue values (115138090111, 'inbox', 38, NULL);
insert into queue values (115138128511, 'inbox', 8, NULL);
insert into queue values (115138320895, 'archive', 24, NULL);
insert into queue values (115138320959, 'archive', 26, NULL);
insert into queue values (115139011711, 'inbox', 41, NULL);
insert into queue values (115139126911, 'inbox', 33, NULL);
insert into queue values (115139242111, 'inbox', 40, NULL);
insert into queue values (115139395711, 'inbox', 31, NULL);
insert into queue values (115139472511, 'inbox', 39, NULL);
insert into queue values (115139606911, 'inbox', 29, NULL);
insert into queue values (115139664511, 'inbox', 44, NULL);
insert into queue values (115139818111, 'inbox', 36, 115139818111);
insert into queue values (115139856511, 'inbox', 35, NULL);
insert into queue values (115139894911, 'inbox', 43, NULL);
insert into queue values (115139952511, 'inbox', 36, 115139818111);
insert into queue values (115140010111, 'spiked', 37, NULL);
insert into queue values (115140025471, 'inbox', 34, NULL);
insert into queue values (115140109951, 'inbox', 28, NULL);
insert into queue values (115140175231, 'inbox', 32, NULL);
insert into queue values (115140182911, 'inbox', 36, 115139818111);
insert into queue values (115140202111, 'inbox', 42, NULL);
insert into queue values (115140209791, 'inbox', 30, NULL);
insert into queue values (115140275071, 'inbox', 27, NULL);
insert into queue values (115140279295, 'inbox', 45, NULL);
insert into reads values (115137168510, 1, 1);
insert into request_steps values (1, 2, 'excluded', 'courrier-du-port.localhost', NULL, NULL, NULL, '{"handouts":[],"exports":[]}', 1, 1799066857225);
insert into request_steps values (2, 1, 'blocked', 'http://parish-notes.localhost/story/9', NULL, NULL, NULL, '{"handouts":[],"exports":[]}', 1, 1799068659020);
insert into request_steps values (3, 3, 'withdrawn', 'http://towpath-times.localhost:45913/local/swing-bridge-stuck-open-for-five-hours', NULL, NULL, NULL, '{"handouts":[],"exports":[]}', 1, 1799068659026);
insert into requests values (1, 'takedown', 'http://parish-notes.localhost:45913/story/1', 'editor@parish-notes.example', 'We should not have named a minor, and have withdrawn the article. Please remove your copy.', 'en', 1799036257225, 1799295457225, 1, NULL, NULL);
insert into requests values (2, 'exclusion', 'courrier-du-port.localhost', 'redaction@courrier-du-port.example', 'Merci de ne plus lire notre site.', 'fr', 1799059657225, 1799318857225, 1, 1799066857225, 1);
insert into requests values (3, 'takedown', 'http://towpath-times.localhost:45913/local/swing-bridge-stuck-open-for-five-hours', '', '', 'en', 1799068659026, 1799327859026, 1, 1799068659026, 1);
insert into robots values ('http://estuary-courier.localhost:45913', 'bot', 'estuary-courier.localhost', 1799036264270, 0, 1799036264270, NULL, '');
insert into robots values ('http://talbote.localhost:45913', 'bot', 'talbote.localhost', 1799036265285, 0, 1799036265285, NULL, '');
insert into robots values ('http://harbour-police.localhost:45913', 'bot', 'harbour-police.localhost', 1799036265285, 0, 1799036265285, NULL, '');
insert into robots values ('http://courrier-du-port.localhost:45913', 'bot', 'courrier-du-port.localhost', 1799036266300, 0, 1799036266300, 3000, 'User-agent: CopytasterBot
Disallow: /story/1
Crawl-delay: 3
');
insert into robots values ('http://towpath-times.localhost:45913', 'bot', 'towpath-times.localhost', 1799066857225, 0, 1799066857225, NULL, 'User-agent: CopytasterBot
Disallow: /courts/
Sitemap: /sitemap.xml');
insert into robots values ('http://council-papers.localhost:45913', 'bot', 'council-papers.localhost', 1799066857225, 0, 1799066857225, NULL, '');
insert into robots values ('http://ashwater-council.localhost:45913', 'bot', 'ashwater-council.localhost', 1799066857225, 0, 1799066857225, NULL, '');
insert into robots values ('http://ashwater-libraries.localhost:45913', 'bot', 'ashwater-libraries.localhost', 1799066858240, 0, 1799066858240, NULL, '');
insert into robots values ('http://corn-exchange.localhost:45913', 'bot', 'corn-exchange.localhost', 1799066858240, 0, 1799066858240, NULL, '');
insert into robots values ('http://parish-notes.localhost:45913', 'bot', 'parish-notes.localhost', 1799066863255, 0, 1799066863255, 3000, 'User-agent: CopytasterBot
Disallow: /story/1
Crawl-delay: 3
');
insert into robots values ('http://county-hall.localhost:45913', 'bot', 'county-hall.localhost', 1799066863255, 0, 1799066863255, NULL, '');
insert into robots values ('http://echo-des-quais.localhost:45913', 'bot', 'echo-des-quais.localhost', 1799066863255, 0, 1799066863255, NULL, '');
insert into seal_key values (X'17770FCEBEA0810536D996C316BBB3F05BBE187F7A49A2EC02A53D96B7C5B1E5');
insert into sessions values ('NrktMnAU3SNHShueDYsklYmLySIxWr0Z9gNb-kprMRw', 1, 1799068658806);
insert into settings values ('bot.contact', '"desk@newsroom.example"');
insert into settings values ('desk.setUp', 'true');
insert into settings values ('newsroom.name', '"Demo newsroom"');
insert into sign_in_attempts values ('nobody@newsroom.example', '127.0.0.1', 1799068658806);
insert into sitemap_files values (8, '', 1799066858240, NULL, NULL, NULL, NULL, NULL, X'80560AD81EABF4425829448E919D2643EC9E22E17E2D2243948F424154502E43');
insert into sites values (1, 'towpath-times.localhost', 1799066865285, 1799066865285, 1000);
insert into sites values (2, 'council-papers.localhost', 1799066863255, 1799066863255, 1000);
insert into sites values (3, 'ashwater-council.localhost', 1799066862240, 1799066863255, 5000);
insert into sites values (4, 'ashwater-libraries.localhost', 1799066863255, 1799066863255, 5000);
insert into sites values (5, 'corn-exchange.localhost', 1799066863255, 1799066863255, 5000);
insert into sites values (6, 'estuary-courier.localhost', 1799066857225, 1799066857225, 1000);
insert into sites values (7, 'county-hall.localhost', 1799066865285, 1799066865285, 1000);
insert into sites values (8, 'talbote.localhost', 1799066857225, 1799066857225, 1000);
insert into sites values (9, 'echo-des-quais.localhost', 1799066864270, 1799066864270, 1000);
insert into sites values (10, 'diario-del-cerro.localhost', 1799066857225, 1799066857225, 1000);
insert into sites values (11, 'harbour-police.localhost', 1799066857225, 1799066857225, 1000);
insert into sites values (12, 'valley-radio.localhost', 1799066857225, 1799066857225, 1000);
insert into sites values (13, 'coast-wire.localhost', 1799066857225, 1799066857225, 1000);
insert into sites values (14, 'evening-star.localhost', 1799066857225, 1799066857225, 1000);
insert into sites values (15, 'quayside-online.localhost', 1799066857225, 1799066857225, 1000);
insert into sites values (16, 'island-news.localhost', 1799066857225, 1799066857225, 1000);
insert into sites values (17, 'planning-notices.localhost', 1799066857225, 1799066857225, 1000);
insert into sites values (18, 'traffic-ticker.localhost', 1799066857225, 1799066857225, 1000);
insert into sites values (19, 'courrier-du-port.localhost', 1799036269315, 1799036269315, 1000);
insert into sites values (20, 'parish-notes.localhost', 1799066863255, 1799066863255, 1000);
insert into sketches values (1, 1, 1799036263255, X'00007F2CE5CD3A4200007FF8BDCE3A4200007F3EC3CE3A42', X'32387B1DC4949B13FCB6F71DE93F3B8C8347D690AB3246B4B7B246E0D1C6EFEEF41D229C10A28D92241C1ADF940F7092E00A1F93E3A279BE880B08C105ECFDCCE14EAABFCC05A5AC5EC4A9C14DD330891E1724940ECC4ABFFB5D70C2F06408D4');
insert into sketches values (2, 2, 1799036263255, X'00007F403BCD3A4200007F50C0CE3A42', X'47C63520557686AB1EF917B488D0C587B931948C5C60BCCC5D374AD801C8B15472381F44E10F86B4B05A66C9B62EF3A7F8664CB2214060BA3E93A9FD95F86AFE');
insert into sketches values (3, 3, 1799036263255, X'00007F2493CD3A42', X'4C726C1F000000000000000009B7569F36B7BCA2661DBDF9BF922D047349E12D');
insert into sketches values (4, 4, 1799036263255, X'00007F7CC1CE3A42', X'D13BF19A08C2989BDCF7340FD5DFEF97304F211620DBCD414F52384FA76E7857');
insert into sketches values (5, 6, 1799036263255, X'00007F6AC4CE3A42', X'28E5B1B317589C92CF298999AEBB2D8F2191F08FA9B975AE60829ACE2D4EFED2');
insert into sketches values (6, 7, 1799036263255, X'00007F24BFCE3A42', X'85F0F05CB71908CE521B5BDFA5824194868763B2AD9092BEAD82BAC48D4FCBCF');
insert into sketches values (7, 17, 1799036263255, X'00007FD4C3CE3A42', X'D88D5E9A3FBF50C83FB554D923B5EDB32106BEB5EE7BBBBD73BA1EC1B72BE6D8');
insert into sketches values (8, 18, 1799036263255, X'00007FFCFDC63A4200007FBCA6C73A4200007F7C4FC83A4200007F3CF8C83A4200007FFCA0C93A4200007FBC49CA3A42', X'5A635DB96AECBACDAC2FB05D2B9B90DF2285ABE2451A6706130F0C1811A6361B561A2E28F75E481D26D4866B925F1FC92285ABE2E3F62C0E130F0C181E680919EC3A07B814E44DB692A7A8394A267A81E0EFB7B12285ABE25C73DEE848EE4EFC538A3D6F87251609309C7B58F002F68202FB52E22285ABE27AE02510130F0C18FED6AA9E2F95F30520C8936E947E25ADDA7C7DB32285ABE223160508130F0C186CB225F61E7E91B7F67F62EADC2147842285ABE225C0F6E41CF8C6F8130F0C18');
insert into sketches values (9, 19, 1799036263255, X'00007FCCBCCE3A4200007E50C0CE3A4200007ED4C3CE3A42', X'FF88D9BA6105551B00000000000000000000000000000000000000000000000010B4E7F2F7DC488253EF8388000000000000000000000000000000000000000094CE20BA4DFDCFFB14FE66180000000000000000000000000000000000000000');
insert into sketches values (10, 20, 1799036263255, X'00007FC4B5CE3A4200007F48B9CE3A42', X'CE30537582B7D8340A1AF465000000000000000000000000000000000000000078DE3802216485AECCF58F340000000000000000000000000000000000000000');
insert into sketches values (11, 21, 1799036263255, X'00007EC4B5CE3A4200007E48B9CE3A42', X'27FF885CE6CDF2BD1AF38DBE0000000000000000000000000000000000000000B51AF0AC3AEF5BD7013DD23D0000000000000000000000000000000000000000');
insert into sketches values (12, 8, 1799036274330, X'00007EF8BDCE3A42', X'306345237D1BAC9D8E43103DD30FB0B3B842AAB7676F37C8912B48E6F707840C');
insert into sketches values (13, 1, 1799066862240, X'00007FF9DACE3A4200007FA6E2CE3A4200007F2BE5CE3A42', X'C1F3EFB0CC83A0978B5DC3C96AF9CC88FF337999479E209BAF04EB9EFAA597A9F5D8B758F54AC88D00ADCDC44A64B6A0960082AFD0ADEAB07497F3B0C0FF29C8307C318206EC7CA44B3201C30CC8CA82926BFD820C273284CCE1F99527F3C197');
insert into sketches values (14, 2, 1799066862240, X'00007FC0D7CE3A4200007F2CE4CE3A42', X'0EA14D703025C986091FD2C79A3D428E1DC927B1680CE7D29561E6DF7B73CCF83504FF82CB6C6A98429127DC2514E389BC8852910A8073A0ADF8F5A0ACC566A2');
insert into sketches values (15, 3, 1799066862240, X'00007FA6D3CE3A4200007FA5E3CE3A42', X'A0D4BAE5701976BF3F54B26BA37948825D9A73C638E3D6E38285C816A6737F19BEA66CCE81412D9179E8ED9CC6863F8DAC608597693579A79EF4EFA8AB8EA3AB');
insert into sketches values (16, 4, 1799066862240, X'00007F5CE1CE3A42', X'DE781328DB7A778DB84147A27B6EC284832B568D0D19868F2733229297132298');
insert into sketches values (17, 5, 1799066862240, X'00007FC8DECE3A42', X'7192B2CF1875768CF8A9AABE8272B48301F0D68A7B73A09561CB829D0A2FA1AD');
insert into sketches values (18, 14, 1799066862240, X'00007F32DECE3A4200007F20E1CE3A42', X'852B0E208F204C8EC5EECE998669F88CB7A7178D9255FB8D18DCB0930867DA9CE6754500F4C57C7D0000000096496293264AF5A2E61A57B12D6688B7D32519BF');
insert into sketches values (19, 15, 1799066862240, X'00007F3FE0CE3A42', X'4193D5E6FE83AC9B2F9AC8068669F88CB7A7178D9255FB8D18DCB0930867DA9C');
insert into sketches values (20, 16, 1799066862240, X'00007FC3E3CE3A42', X'A0FCEA3F4A94E80884D4C72D8669F88CB7A7178D9255FB8D18DCB0930867DA9C');
insert into sketches values (21, 19, 1799066862240, X'00007FE4D1CE3A4200007F68D5CE3A4200007FECD8CE3A42', X'9EBDBCB14F54AB3ED7E27F5300000000000000000000000000000000000000009B5EDACFF536131700E26A6C000000000000000000000000000000000000000063C0FAD529F9464D000000000000000000000000000000000000000000000000');
insert into sketches values (22, 8, 1799066864270, X'00007F0EE4CE3A42', X'8C3132AA922353B6A51B00C2F69E6397802D3EA352E29DBCDC6AF7C0FE3E05C7');
insert into sketches values (23, 8, 1799066865285, X'00007F5EDFCE3A42', X'2C7EAAB7767197809C9913DBBCDE89A4666C30C8AD4635D7BD9965059A416E23');
insert into snapshots values (1, '[[3443922799645963,115138051711],[4249733558472825,115137706111],[452902538315755,115123498111],[1537642339273205,115140275071],[1016166146116941,115140109951],[2715193989662364,115139606911]]');
insert into snapshots values (2, '[[723942011256429,115137859711],[1131013306531347,115112362111],[494805472522669,115140209791],[648560429234049,115139395711]]');
insert into snapshots values (3, '[[1297103758283567,115118122111],[2947618747194440,115140175231],[877060912735767,115139126911]]');
insert into snapshots values (4, '[[1771991143858031,115137936511],[2810368386990456,115140025471]]');
insert into snapshots values (5, '[[2595048564103326,115139856511]]');
insert into snapshots values (6, '[[2069513564833705,115138128511]]');
insert into snapshots values (7, '[[2959460960334879,115137782911]]');
insert into snapshots values (8, '[[3761841813637753,115137706110],[644032342274433,115140202111],[2491737744814120,115139894911],[1009579033090320,115139664511]]');
insert into snapshots values (14, '[[294859750246737,115139818111],[624195559296549,115140010111]]');
insert into snapshots values (15, '[[4053353516814898,115139952511]]');
insert into snapshots values (16, '[[4126464690842685,115140182911]]');
insert into snapshots values (17, '[[1881447117473423,115138090111]]');
insert into snapshots values (18, '[[169804040127818,115062979711],[2399435675598900,115051920511],[3450711390096165,115040861311],[1869856102122888,115029802111],[186064971741579,115018742911],[738890742668211,115007683711]]');
insert into snapshots values (19, '[[1157506050028843,115139472511],[1933375525616235,115139242111],[3689800756963305,115139011711]]');
insert into snapshots values (20, '[[208125142619840,115137168511],[3514279346867065,115137398911]]');
insert into snapshots values (21, '[[2821887657119535,115137168510],[1184885537325520,115137398910]]');
insert into sources values (1, 'http://estuary-courier.localhost:45913/feed', 'estuary-courier.localhost', 'feed', NULL, 'Estuary Courier', 'http://estuary-courier.localhost:45913/', 'en', 1, 'thumbnails', '[]', NULL, 0, 1799036257225, NULL, 1799067462240, 'interval', 1799066862240, 1799066862240, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (2, 'http://county-hall.localhost:45913/feed', 'county-hall.localhost', 'feed', NULL, 'County Hall press office', 'http://county-hall.localhost:45913/', 'en', 2, 'thumbnails', '[]', NULL, 0, 1799036257225, NULL, 1799067462240, 'interval', 1799066862240, 1799066862240, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (3, 'http://talbote.localhost:45913/feed', 'talbote.localhost', 'feed', NULL, 'Der Talbote', 'http://talbote.localhost:45913/', 'de', 3, 'thumbnails', '[]', NULL, 0, 1799036257225, NULL, 1799067462240, 'interval', 1799066862240, 1799066862240, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (4, 'http://echo-des-quais.localhost:45913/feed', 'echo-des-quais.localhost', 'feed', NULL, 'L’Écho des quais', 'http://echo-des-quais.localhost:45913/', 'fr', 3, 'thumbnails', '[]', NULL, 0, 1799036257225, NULL, 1799067462240, 'interval', 1799066862240, 1799066862240, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (5, 'http://diario-del-cerro.localhost:45913/feed', 'diario-del-cerro.localhost', 'feed', NULL, 'Diario del Cerro', 'http://diario-del-cerro.localhost:45913/', 'es', 3, 'thumbnails', '[]', NULL, 0, 1799036257225, NULL, 1799067462240, 'interval', 1799066862240, 1799066862240, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (6, 'http://harbour-police.localhost:45913/feed', 'harbour-police.localhost', 'feed', NULL, 'Harbour police', 'http://harbour-police.localhost:45913/', 'en', 2, 'thumbnails', '[]', NULL, 0, 1799036257225, NULL, 1799068063255, 'back-off', 1799066863255, 1799036263255, 1, 0, '{"code":"serverError","params":{"status":500}}', NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (7, 'http://valley-radio.localhost:45913/feed', 'valley-radio.localhost', 'feed', NULL, 'Valley Radio', 'http://valley-radio.localhost:45913/', 'en', 1, 'thumbnails', '[]', NULL, 0, 1799036257225, NULL, 1799074057225, 'host-pause', 1799066857225, 1799036263255, 0, 0, '{"code":"hostPaused","params":{"host":"valley-radio.localhost"}}', NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (8, 'http://towpath-times.localhost:45913/sitemap.xml', 'towpath-times.localhost', 'sitemap', 'Towpath Times', NULL, 'http://towpath-times.localhost:45913/', NULL, 1, 'all', '[]', NULL, 0, 1799036257225, NULL, 1799068662240, 'interval', 1799066862240, 1799066862240, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (9, 'http://council-papers.localhost:45913/finance-committee', 'council-papers.localhost', 'document', 'Town council', 'Finance committee: agenda', 'http://council-papers.localhost:45913/finance-committee', NULL, 9, 'none', '[]', NULL, 0, 1799036257225, NULL, 1799088463255, 'interval', 1799066863255, 1799066863255, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (10, 'http://council-papers.localhost:45913/gazette.pdf', 'council-papers.localhost', 'document', NULL, 'County gazette', 'http://council-papers.localhost:45913/gazette.pdf', NULL, 9, 'none', '[]', NULL, 0, 1799036257225, NULL, 1799088463255, 'interval', 1799066863255, 1799066863255, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (11, 'http://ashwater-council.localhost:45913/calendar.ics', 'ashwater-council.localhost', 'calendar', NULL, 'Ashwater Town Council', NULL, NULL, NULL, 'none', '[]', NULL, 0, 1799036257225, NULL, 1799088463255, 'interval', 1799066863255, 1799066863255, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (12, 'http://ashwater-libraries.localhost:45913/calendar.ics', 'ashwater-libraries.localhost', 'calendar', NULL, 'Ashwater Libraries', NULL, NULL, NULL, 'none', '[]', NULL, 0, 1799036257225, NULL, 1799088463255, 'interval', 1799066863255, 1799066863255, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (13, 'http://corn-exchange.localhost:45913/whats-on', 'corn-exchange.localhost', 'agenda', NULL, 'Corn Exchange', NULL, NULL, NULL, 'none', '[]', NULL, 0, 1799036257225, NULL, 1799088463255, 'interval', 1799066863255, 1799066863255, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (14, 'http://coast-wire.localhost:45913/feed', 'coast-wire.localhost', 'feed', NULL, 'Coast Newswire', NULL, NULL, 11, 'none', '[]', NULL, 0, 1799036257225, NULL, 1799067462240, 'interval', 1799066862240, 1799066862240, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (15, 'http://evening-star.localhost:45913/feed', 'evening-star.localhost', 'feed', NULL, 'Evening Star', NULL, NULL, 11, 'none', '[]', NULL, 0, 1799036257225, NULL, 1799067462240, 'interval', 1799066862240, 1799066862240, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (16, 'http://quayside-online.localhost:45913/feed', 'quayside-online.localhost', 'feed', NULL, 'Quayside Online', NULL, NULL, 11, 'none', '[]', NULL, 0, 1799036257225, NULL, 1799067462240, 'interval', 1799066862240, 1799066862240, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (17, 'http://island-news.localhost:45913/feed', 'island-news.localhost', 'feed', NULL, 'Island News', NULL, 'en', 1, 'none', '[]', NULL, 0, 1799036257225, NULL, 1799067462240, 'interval', 1799066862240, 1799066862240, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (18, 'http://planning-notices.localhost:45913/feed', 'planning-notices.localhost', 'feed', NULL, 'Planning notices', NULL, 'en', 1, 'none', '[]', NULL, 0, 1799036257225, NULL, 1799067462240, 'interval', 1799066862240, 1799066862240, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (19, 'http://traffic-ticker.localhost:45913/feed', 'traffic-ticker.localhost', 'feed', NULL, 'Traffic ticker', NULL, 'en', 1, 'none', '[]', NULL, 0, 1799036257225, NULL, 1799067462240, 'interval', 1799066862240, 1799066862240, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (20, 'http://courrier-du-port.localhost:45913/feed', 'courrier-du-port.localhost', 'feed', NULL, 'Le Courrier du Port', NULL, 'fr', NULL, 'thumbnails', '[]', NULL, 0, 1799036257225, NULL, 1799036863255, 'interval', 1799036263255, 1799036263255, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (21, 'http://parish-notes.localhost:45913/feed', 'parish-notes.localhost', 'feed', NULL, 'Parish Notes', NULL, 'en', NULL, 'thumbnails', '[]', NULL, 0, 1799036257225, NULL, 1799067462240, 'interval', 1799066862240, 1799066862240, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into spent_ids values (115137706110);
insert into stories values (115138051711, 1, 1, 2239793069701486, 8338862936418234, 1799032057000, 1799036263255, 'http://estuary-courier.localhost:45913/story/3', '3', NULL, NULL, 'Library to open on Sundays for the exam season', 'The reading room will open from ten until four, staffed by volunteers, for eight weeks.', NULL);
insert into stories values (115137706111, 1, 1, 6983204840271321, 4871121671907556, 1799026657000, 1799036263255, 'http://estuary-courier.localhost:45913/story/4', '4', 'http://estuary-courier.localhost:45913/picture/4', NULL, 'Old customs house sold to a housing co-operative', 'Twenty-two flats are planned, a third of them at social rents. The clock tower stays open to the public.', NULL);
insert into stories values (115123498111, 1, 1, 1847942324463582, 4525018075392823, 1798804657000, 1799036263255, 'http://estuary-courier.localhost:45913/story/5', '5', 'http://estuary-courier.localhost:45913/picture/5', NULL, 'Lifeboat crew had its busiest year on record', 'The station answered 112 calls, most of them to walkers cut off by the tide.', NULL);
insert into stories values (115137859711, 2, 2, 3734410808376086, 2647155314078160, 1799029057000, 1799036263255, 'http://county-hall.localhost:45913/story/2', '2', NULL, NULL, 'Auditors question payments for the bypass study', 'Four invoices were approved after the contract had ended, the annual audit letter says.', NULL);
insert into stories values (115112362111, 2, 2, 3962089271553414, 464433507570540, 1798630657000, 1799036263255, 'http://county-hall.localhost:45913/story/3', '3', NULL, NULL, 'New recycling calendars are in the post', 'Collection days change for about one household in five.', NULL);
insert into stories values (115118122111, 3, 3, 4045253521264701, 5132837603508997, 1798720657000, 1799036263255, 'http://talbote.localhost:45913/story/2', '2', NULL, NULL, 'Freibad sucht Aufsichtskräfte', 'Ohne drei weitere Kräfte bleibt das Bad montags geschlossen.', NULL);
insert into stories values (115137936511, 4, 4, 6493356158288222, 4093484217168384, 1799030257000, 1799036263255, 'http://echo-des-quais.localhost:45913/story/1', '1', 'http://echo-des-quais.localhost:45913/picture/1', NULL, 'Le cinéma du port rouvre avec deux salles', 'Repris par une association, il projettera ses premiers films au printemps.', NULL);
insert into stories values (115138128511, 6, 5, 3074770450076432, 7707724809658570, 1799033257000, 1799036263255, 'http://harbour-police.localhost:45913/story/0', '0', NULL, NULL, 'Appeal after outboard motors are taken from the marina', 'Seven engines were removed from boats on the outer pontoon in one night.', NULL);
insert into stories values (115137782911, 7, 6, 1403785216468992, 5402017436527754, 1799027857000, 1799036263255, 'http://valley-radio.localhost:45913/story/0', '0', 'http://valley-radio.localhost:45913/picture/0', NULL, 'Hill race moves to June to spare nesting curlews', 'The organisers have also agreed a new route that avoids the top of the moor.', NULL);
insert into stories values (115138090111, 17, 7, 2206670706667070, 4846429327834925, 1799032657000, 1799036263255, 'http://island-news.localhost:45913/story/ferry', 'ferry', NULL, NULL, 'Ferry operator confirms plan to cut winter service', 'The company says that only 8 weekly crossings will run until March, and that twelve jobs are at risk.', NULL);
insert into stories values (115062979711, 18, 8, 4018003653435957, 6643387260015398, 1797859057000, 1799036263255, 'http://planning-notices.localhost:45913/story/0', '0', NULL, NULL, 'Application received for Mill Lane', 'The plans for Mill Lane can be seen at the town hall.', NULL);
insert into stories values (115051920511, 18, 8, 6401081389441510, 4535067370608021, 1797686257000, 1799036263255, 'http://planning-notices.localhost:45913/story/1', '1', NULL, NULL, 'Application received for Quay Street', 'The plans for Quay Street can be seen at the town hall.', NULL);
insert into stories values (115040861311, 18, 8, 7410972181442362, 4184020465532443, 1797513457000, 1799036263255, 'http://planning-notices.localhost:45913/story/2', '2', NULL, NULL, 'Application received for Chapel Row', 'The plans for Chapel Row can be seen at the town hall.', NULL);
insert into stories values (115029802111, 18, 8, 4476837455308413, 6762252925520028, 1797340657000, 1799036263255, 'http://planning-notices.localhost:45913/story/3', '3', NULL, NULL, 'Application received for Station Road', 'The plans for Station Road can be seen at the town hall.', NULL);
insert into stories values (115018742911, 18, 8, 4214489419950219, 7414269067801260, 1797167857000, 1799036263255, 'http://planning-notices.localhost:45913/story/4', '4', NULL, NULL, 'Application received for Orchard Way', 'The plans for Orchard Way can be seen at the town hall.', NULL);
insert into stories values (115007683711, 18, 8, 3247797607603944, 6695989573906152, 1796995057000, 1799036263255, 'http://planning-notices.localhost:45913/story/5', '5', NULL, NULL, 'Application received for North Parade', 'The plans for North Parade can be seen at the town hall.', NULL);
insert into stories values (115138090110, 19, 9, 6228015336833156, 51918540711935, 1799032657000, 1799036263255, 'http://traffic-ticker.localhost:45913/story/0-0', '0-0', NULL, NULL, 'Lorry sheds its load on the ring road', NULL, NULL);
insert into stories values (115137859710, 19, 9, 1650724907483891, 6278652505416121, 1799029057000, 1799036263255, 'http://traffic-ticker.localhost:45913/story/0-1', '0-1', NULL, NULL, 'Signals out at the level crossing', NULL, NULL);
insert into stories values (115137629311, 19, 9, 7584279910827435, 7930305702126180, 1799025457000, 1799036263255, 'http://traffic-ticker.localhost:45913/story/0-2', '0-2', NULL, NULL, 'Coast road clear again', NULL, NULL);
insert into stories values (115137168511, 20, 10, 2467489444102591, 2987765518127803, 1799018257000, 1799036263255, 'http://courrier-du-port.localhost:45913/story/0', '0', NULL, NULL, 'Le marché couvert rouvre samedi', NULL, NULL);
insert into stories values (115137398911, 20, 10, 4939511657710588, 1491220770353272, 1799021857000, 1799036263255, 'http://courrier-du-port.localhost:45913/story/1', '1', NULL, NULL, 'Régate annulée faute de vent', NULL, NULL);
insert into stories values (115137168510, 21, 11, 3357328419757203, 8790274291985920, 1799018257000, 1799036263255, 'http://parish-notes.localhost:45913/story/0', '0', NULL, NULL, 'Churchyard wall to be rebuilt by volunteers', 'null

null

null

null

null

null

null

null', NULL);
insert into stories values (115137398910, 21, 11, 116670268943204, 1107262747423127, 1799021857000, 1799036263255, 'http://parish-notes.localhost:45913/story/1', '1', NULL, NULL, 'Bell-ringer, 16, named after tower prank', NULL, NULL);
insert into stories values (115138320895, 9, 12, 8034746746814380, NULL, 1799036263255, 1799036263255, 'http://council-papers.localhost:45913/finance-committee', NULL, NULL, NULL, 'Finance committee: agenda', 'Finance committee: agenda
Thursday at 18:30, in the council chamber.
Minutes of the last meeting
Market hall roof: request for a further 0.4 million
Questions from the public', NULL);
insert into stories values (115138320959, 10, 12, 6814472404350897, NULL, 1799036264270, 1799036264270, 'http://council-papers.localhost:45913/gazette.pdf', NULL, NULL, NULL, 'County gazette', 'County gazette
Notice 14: Mooring fees
The yearly fee for a berth is 310 euros.', NULL);
insert into stories values (115140275071, 1, 1, 3840856045344779, 7105706859359743, 1799066797000, 1799066862240, 'http://estuary-courier.localhost:45913/story/0', '0', 'http://estuary-courier.localhost:45913/picture/0', 'Transport desk', 'Night ferry to return in May after four years', NULL, X'05C1C171C3300C04C0BFABB802128F1FF9A48EB801883C099CC8800380D2A8FBEC3E95D8250B2D3C73D88673EC3B76CA419412E6518ABF2917A45034BC250B6EFC80ACC54029A1128BCFC0E2121D621DA544F3697541B6203BCA912A419412CDB3E02B04C9E6D6D182E7FD76FBD1B1164E8F5F46420AA5441333C605958350E9107C3D3E5FC366113DC6412C174A892546DF881CD688522219C768C4298936EB8EA712154376C4B4C4EA018E4D8B34BCDC4AF303621D46F6C4F7036FC9A46D8C84C0C6A6857234B71A3679FF07');
insert into stories values (115140109951, 1, 1, 5102814173032085, 7740706937316285, 1799064217000, 1799066862240, 'http://estuary-courier.localhost:45913/story/1', '1', 'http://estuary-courier.localhost:45913/picture/1', 'City desk', 'Market hall roof will cost twice the estimate, survey finds', 'Engineers found rust in eleven of the sixteen iron trusses, and say that the glass cannot go back until all have been replaced.

Traders were promised a return by autumn. They now face a second winter in tents on the station car park.', NULL);
insert into stories values (115139606911, 1, 1, 1658724697434926, 7400285979983429, 1799056357000, 1799066862240, 'http://estuary-courier.localhost:45913/story/2', '2', 'http://estuary-courier.localhost:45913/picture/2', NULL, 'Farmers warn of a late sowing as fields stay under water', 'A third of the land behind the east dyke has not drained since November.

The drainage board has hired two more pumps, but says that the outfall can only run for four hours on each tide.', NULL);
insert into stories values (115140209791, 2, 2, 6955662248797739, 6622241837085705, 1799065777000, 1799066862240, 'http://county-hall.localhost:45913/story/0', '0', NULL, NULL, 'Consultation opens on merging three village schools', 'Parents have six weeks to comment on a plan for one new building at the crossroads, with 240 places.

The three schools have 171 pupils between them, 60 fewer than ten years ago. Public meetings will be held in each village.', NULL);
insert into stories values (115139395711, 2, 2, 5224620876702060, 6804603901644427, 1799053057000, 1799066862240, 'http://county-hall.localhost:45913/story/1', '1', NULL, NULL, 'Gritting routes extended to the upland bus lines', 'Nineteen more kilometres of road will be treated before six in the morning.', NULL);
insert into stories values (115140175231, 3, 3, 8893288249570626, 2014777047490084, 1799065237000, 1799066862240, 'http://talbote.localhost:45913/story/0', '0', 'http://talbote.localhost:45913/picture/0', 'Lokalredaktion', 'Bürgerentscheid: Knappe Mehrheit für den Windpark am Grünberg', 'Mit 52 Prozent haben die Wählerinnen und Wähler den Bau von fünf Anlagen gebilligt. Die Beteiligung lag höher als bei der letzten Kommunalwahl.

Die Gemeinde rechnet mit Pachteinnahmen von 400.000 Euro im Jahr. Die Gegner wollen das Artenschutzgutachten vor Gericht prüfen lassen.', NULL);
insert into stories values (115139126911, 3, 3, 3990920335531125, 7228044957795568, 1799048857000, 1799066862240, 'http://talbote.localhost:45913/story/1', '1', 'http://talbote.localhost:45913/picture/1', NULL, 'Stadtwerke senken den Preis für Fernwärme', 'Ein durchschnittlicher Haushalt spart ab April rund 140 Euro im Jahr.', NULL);
insert into stories values (115140025471, 4, 4, 4173624894965329, 6447545154089111, 1799062897000, 1799066862240, 'http://echo-des-quais.localhost:45913/story/0', '0', NULL, NULL, 'Les ostréiculteurs réclament des analyses quotidiennes de l’eau', 'Après trois fermetures en un hiver, la profession demande que la station d’épuration publie ses rejets chaque matin.

L’agglomération promet un bassin d’orage, mais pas avant deux ans.', NULL);
insert into stories values (115139856511, 5, 14, 8296628991902304, 852424112048077, 1799060257000, 1799066862240, 'http://diario-del-cerro.localhost:45913/story/0', '0', 'http://diario-del-cerro.localhost:45913/picture/0', NULL, 'Los embalses de la comarca superan la mitad de su capacidad', 'Las lluvias del último mes permiten levantar las restricciones nocturnas en nueve municipios.

Los regantes piden prudencia: los pozos siguen seis metros por debajo de su nivel habitual.', NULL);
insert into stories values (115139818111, 14, 15, 4530643027808527, NULL, 1799059657000, 1799066862240, 'http://coast-wire.localhost:45913/story/0', NULL, NULL, NULL, 'Harbour bridge to close for six weeks of repairs', 'PORTWELL (CNW) - The harbour bridge will close to all traffic for six weeks from May while engineers replace its corroded bearings, the port authority said. A free ferry will cross every twenty minutes.', NULL);
insert into stories values (115140010111, 14, 15, 5737007098861452, NULL, 1799062657000, 1799066862240, 'http://coast-wire.localhost:45913/story/1', NULL, NULL, NULL, 'Lottery: the winning numbers', 'No ticket matched all six numbers in last night’s draw.', NULL);
insert into stories values (115139952511, 15, 16, 6139179292350555, NULL, 1799061757000, 1799066862240, 'http://evening-star.localhost:45913/story/0', NULL, NULL, NULL, 'Drivers face a long detour as harbour bridge shuts', 'The harbour bridge will close to all traffic for six weeks from May while engineers replace its corroded bearings, the port authority said. A free ferry will cross every twenty minutes.', NULL);
insert into stories values (115140182911, 16, 17, 7588911589674709, NULL, 1799065357000, 1799066862240, 'http://quayside-online.localhost:45913/story/0', NULL, NULL, NULL, 'Six-week closure for the harbour bridge', 'The harbour bridge will close to all traffic for six weeks from May while engineers replace its corroded bearings, the port authority said. A free ferry will cross every twenty minutes. Traders fear for their summer season.', NULL);
insert into stories values (115139472511, 19, 9, 3678167330057926, 576178292025580, 1799054257000, 1799066862240, 'http://traffic-ticker.localhost:45913/story/1-0', '1-0', NULL, NULL, 'Swing bridge stuck open', NULL, NULL);
insert into stories values (115139242111, 19, 9, 1468481718916214, 4890444924278991, 1799050657000, 1799066862240, 'http://traffic-ticker.localhost:45913/story/1-1', '1-1', NULL, NULL, 'Diversion around the market square', NULL, NULL);
insert into stories values (115139011711, 19, 9, 577209333595451, 4715981503274375, 1799047057000, 1799066862240, 'http://traffic-ticker.localhost:45913/story/1-2', '1-2', NULL, NULL, 'Fog slows the early buses', NULL, NULL);
insert into stories values (115140202111, 8, 13, 4509797520679579, NULL, 1799065657000, 1799066862240, 'http://towpath-times.localhost:45913/local/lock-keepers-cottage-to-become-a-hostel', NULL, 'http://towpath-times.localhost:45913/picture/local/lock-keepers-cottage-to-become-a-hostel', NULL, 'Lock-keeper’s cottage to become a hostel for walkers', 'The canal trust has signed a 30-year lease with a co-operative, which will put in fourteen beds and a drying room.', NULL);
insert into stories values (115139894911, 8, 13, 227286272567747, NULL, 1799060857000, 1799066862240, 'http://towpath-times.localhost:45913/business/who-bought-the-brickworks', NULL, 'http://towpath-times.localhost:45913/picture/business/who-bought-the-brickworks', NULL, 'Who bought the brickworks, and what they paid', 'Land registry papers lead through three companies to a pension fund.', NULL);
insert into stories values (115139664511, 8, 13, 5589526201020457, NULL, 1799057257000, 1799066862240, 'http://towpath-times.localhost:45913/courts/angler-fined-for-netting-the-weir-pool', NULL, NULL, NULL, NULL, NULL, NULL);
insert into stories values (115140279295, 9, 12, 8034746746814380, NULL, 1799066863255, 1799066863255, 'http://council-papers.localhost:45913/finance-committee', NULL, NULL, NULL, 'Finance committee: agenda', 'Thursday at 16:00, in the council chamber.
Market hall roof: request for a further 1.9 million
Sale of the allotments at Mill Lane (in closed session)', NULL);
insert into taggings values (115137859711, 2, 1);
insert into taggings values (115138090111, 1, 1);
insert into taggings values (115138090111, 2, 1);
insert into taggings values (115139818111, 1, NULL);
insert into taggings values (115139952511, 1, NULL);
insert into taggings values (115140182911, 1, NULL);
insert into taggings values (115140275071, 1, NULL);
insert into tags values (1, 'transport', 'transport');
insert into tags values (2, 'follow up', 'follow up');
insert into tombstones values (599604690387264, 'takedown');
insert into tombstones values (3545692063228109, 'takedown');
insert into tombstones values (5284974896250301, 'takedown');
insert into tombstones values (6608926042332546, 'takedown');
insert into tombstones values (8141709890933748, 'takedown');
insert into tombstones values (8174410795617786, 'takedown');
insert into town_languages values (1, 'en');
insert into towns values (1, 'Ashwater', 'ashwater', 'Europe/London', 'GB');
insert into traffic values (1, 499732, 3, 0, 982, 1015);
insert into traffic values (1, 499740, 4, 1, 2395, 1015);
insert into traffic values (2, 499732, 3, 0, 1093, 1015);
insert into traffic values (2, 499740, 3, 0, 1157, 1015);
insert into traffic values (3, 499732, 2, 0, 2025, 6030);
insert into traffic values (3, 499740, 2, 0, 1862, 5015);
insert into traffic values (4, 499732, 2, 0, 1214, 5015);
insert into traffic values (4, 499740, 2, 0, 1238, 5015);
insert into traffic values (5, 499732, 12, 1, 2657, 5015);
insert into traffic values (5, 499740, 2, 0, 858, 5015);
insert into traffic values (6, 499732, 3, 0, 1130, 1015);
insert into traffic values (6, 499740, 1, 0, 2188, 30588955);
insert into traffic values (7, 499732, 4, 0, 1053, 1015);
insert into traffic values (7, 499740, 4, 0, 1835, 1015);
insert into traffic values (8, 499732, 3, 0, 518, 1015);
insert into traffic values (8, 499740, 1, 0, 1039, 30587910);
insert into traffic values (9, 499732, 1, 0, 356, NULL);
insert into traffic values (9, 499740, 3, 0, 1142, 1015);
insert into traffic values (10, 499732, 1, 0, 120, NULL);
insert into traffic values (10, 499740, 1, 0, 485, 30600000);
insert into traffic values (11, 499732, 3, 0, 615, 1015);
insert into traffic values (11, 499740, 1, 0, 0, 30587910);
insert into traffic values (12, 499732, 1, 0, 357, NULL);
insert into traffic values (12, 499740, 1, 0, 0, 30600000);
insert into traffic values (13, 499732, 1, 0, 37, NULL);
insert into traffic values (13, 499740, 1, 0, 547, 30593970);
insert into traffic values (14, 499732, 1, 0, 35, NULL);
insert into traffic values (14, 499740, 1, 0, 357, 30593970);
insert into traffic values (15, 499732, 1, 0, 38, NULL);
insert into traffic values (15, 499740, 1, 0, 387, 30593970);
insert into traffic values (16, 499732, 1, 0, 344, NULL);
insert into traffic values (16, 499740, 1, 0, 350, 30593970);
insert into traffic values (17, 499732, 1, 0, 1225, NULL);
insert into traffic values (17, 499740, 1, 0, 1225, 30593970);
insert into traffic values (18, 499732, 1, 0, 492, NULL);
insert into traffic values (18, 499740, 1, 0, 482, 30593970);
insert into traffic values (19, 499732, 3, 1, 485, 1015);
insert into traffic values (20, 499732, 3, 1, 521, 1015);
insert into traffic values (20, 499740, 2, 0, 396, 6030);
insert into users values (1, 'Chief', 'administrator');
insert into users values (2, 'Editor', 'editor');
insert into venues values (1, 1, 'Corn Exchange', '2 Market Street', '["The Exchange"]');
insert into verdicts values (115137168510, 'Its source is undisclosed.', NULL, 1, 1799068658986);
insert into verdicts values (115137398910, NULL, 1799155058997, 1, 1799068658998);
insert into verdicts values (115137706111, NULL, 1799155057225, 1, 1799066857225);
insert into verdicts values (115137859711, 'Ask for the four invoices.', NULL, 1, 1799066857225);
insert into verdicts values (115138051711, NULL, NULL, 1, 1799066857225);
insert into verdicts values (115140010111, NULL, NULL, 1, 1799066862240);
insert into versions values (1, 115138090111, 1799036263255, 1799066862240, 'Ferry operator denies plan to end winter service', 'The company says that all 14 weekly crossings will run until March, and that no jobs are at risk.');
insert into watch_alerts values (115137629311, 1, 1, 1799068659061, 0);
insert into watch_hits values (1, 115138090111, 0, 1);
insert into watch_hits values (1, 115139818111, 0, 1);
insert into watch_hits values (1, 115139952511, 0, 1);
insert into watch_hits values (1, 115140182911, 0, 1);
insert into watch_hits values (1, 115140275071, 0, 1);
insert into watch_hits values (2, 115139126911, 0, 1);
insert into watch_hits values (2, 115140175231, 0, 1);
insert into watch_hits values (3, 115140010111, 1, 0);
insert into watchlists values (1, 1, 'Crossings', 'ferry OR "harbour bridge"', NULL, NULL, 1, 'Transport', 0);
insert into watchlists values (2, 1, 'Energy', 'Windpark OR Fernwaerme OR solar*', NULL, NULL, 1, NULL, 0);
insert into watchlists values (3, 1, 'Lottery', 'lottery', NULL, NULL, 0, NULL, 1);
insert into written_towns values ('ashwater', 'NrhNcNNF35gnyL8QLr/RCoKLpEjoPQamzXcLc7Xz3ko=', 'aBTf93Osn13oXIZP9Q/0Lt9ODX9cnTyAbOL7qDygiX0=', 'CHenxH0F12imI8KvITJrwHopm9+t20JlleL+FllnQNU=', '36644@1799068658432.4187,76861@1799068658440.4187,61170@1799068658444.4187,7269@1799068658452.4187,24632@1799068658456.4187', 10, 1799068658166);
delete from event_search_config;
insert into event_search_config values ('version', 4);
delete from event_search_data;
insert into event_search_data values (1, X'138229');
insert into event_search_data values (10, X'00000000FF000001020113000000010C0101010B000013');
insert into event_search_data values (1649267441665, X'0000070D03303134040216020339333102021101013202021B0102130E021101020E0102090103333030040205010161080207050605040604020C02096C6C6F746D656E747314020602026E6401020901021601020C0104030B010206030206020206040211020208040203020872636869766973740E020903016502020A030208020273680402090405776174657201021001021E0104021601021901021001020701020701021101020C01020E010404060104040701021001021602021201021401021101020C01020902017409020401046261677305020703046B65727301020803017210020E02046F6F6B730A02050402100304756C657308020802057261686D730304050B04036E63680B02070102080304696467650204070D04026E670D020404057474616E7908020E0104636166650D020303076E63656C6C6564060202020665696C69646812020203046C6C617210020D03056E7472616C0A020C03020E0102140204686169720D020D030A656573656D616B65727301020A02046C65616E050203030275620B020301020302036F61740D020903066E636572746F0302100302726E0202190102110E020F01020C0102070304756E74790E0208010564616E63651202040301790902030204656564730E020E03057369676E730202090103656E640C0207030767696E656572730202130204766572791202030207786368616E676502021A0102120E021001020D01020801076661726D657273010202040472656E63030406040203696C6D13020303027265090406040402737412020803037665730A020B02066C6F6F64656411020D02036F6F640802050301720A02080203726F6D01020B03020E04020D0106676C6F766573050205020672616E61727907020609021103056F776572730102070205756573747308020C0107686973746F72790E020602076F6D65776F726B0B020201020203037573650E02040301770E020B0102696E10020B02017312020503046C616E6411020A01046A617A7A07020309020302036F696E05020B01046C616E6504021804047465726E06020303027465070202090202020665646765727304020B02066962726172790A020D01020501020501020F0102150302766513020502056F7569736503020701046D6170730E02130304726B65740104030D01021C01021405020F09021201020F01020A03037463680802090206656574696E670202030203696C6C09020A08020E05036572730402040501730404021302046F7665731102070205757365756D0402150402696308020401066E656564656412020B0301770202050E020902016F1202090307727468736964650B020601026F6601020602026C6407020507021202021002016E02020B020207020370656E09020202017205020D08020A03056368617264140207050565737472610302040202757208020B01047061726B0602060404746E657212020A020A686F746F67726170687304020D020469616E6F130206030563747572650A02040206726573656E7402021403066F737065726F11020804057669646564050209020575626C69630202020107717561727465741002060307657374696F6E730202180104726174650E020F02036561640E020D0304706169720D020204046C61636502020F020568796D65730A02070203696E6705020C030376657202020603020202036F616409020B0101730302090102110A0205030209020365656414020205046C696E67140204030376656E0402120204686F77730E020A0205696C656E741302020205717561726501020F070210020574616C6C7301020504066E6461726473100207040474696F6E0904070403036F72790A020203047265657402021D0102150E021301021001020B02037761701402050207796D70686F6E790304030A01057461626C6502020D03026B650202170206656D706573741102030202686501020C0106040A0601020D010408090302040202050102090402070206040A050104020404046174726511020604016D020215030369726403020A05027479010204030372656502020804046F7567681202070203696D650A020302016F02020E03040A0709020C03020B030561737465720D020603036F6C7304020A0302726E0D02080302776E040410060204726163650E02020204756E657310020A020777696E6E696E670802020105756E6465720A020A020170050204010676616C6C657901020D0205696F6C696E03020F010477616C6B06020405026564120206030179140208020665656B656E6408020303026972040217020205060206040205020369746808020A0B020402056F62626C790D020C02047269746505020E0105796561727304020602036F75720E0203040274681102050103EE808001021101021F01021701021A01021101020801020801021201020D01020F01020901020A01021101021702021301021501021201020D01020A04070812080E0E230D090743060909060C090B0B0A070A090C0B0910090F090A080B13090A06090A080C09180C0A080807080B08060E0B0E0A0A0C0F08060706090C0809090A0B17070A091C080B0B0807090A070B09060C070D0908090A0A0709090F090A0B0B0A0A0C0C090809090A080B080F080908090A0D0A0B0A0815080D0A070B2809060807080908100A08070809090C0A060B0A0907060B100B0A090A0807');
delete from event_search_docsize;
insert into event_search_docsize values (1, X'10', 1);
insert into event_search_docsize values (2, X'1E', 11);
insert into event_search_docsize values (3, X'16', 8);
insert into event_search_docsize values (4, X'19', 1);
insert into event_search_docsize values (5, X'10', 1);
insert into event_search_docsize values (6, X'07', 1);
insert into event_search_docsize values (7, X'07', 1);
insert into event_search_docsize values (8, X'11', 1);
insert into event_search_docsize values (9, X'0C', 1);
insert into event_search_docsize values (10, X'0E', 2);
insert into event_search_docsize values (11, X'08', 2);
insert into event_search_docsize values (12, X'09', 2);
insert into event_search_docsize values (13, X'10', 2);
insert into event_search_docsize values (14, X'16', 2);
insert into event_search_docsize values (16, X'12', 5);
insert into event_search_docsize values (17, X'14', 6);
insert into event_search_docsize values (18, X'11', 7);
insert into event_search_docsize values (19, X'0C', 3);
insert into event_search_docsize values (20, X'09', 10);
delete from event_search_idx;
insert into event_search_idx values (12, X'', 2);
delete from story_search_config;
insert into story_search_config values ('automerge', 0);
insert into story_search_config values ('crisismerge', 64);
insert into story_search_config values ('hashsize', 16777216);
insert into story_search_config values ('usermerge', 16);
insert into story_search_config values ('version', 4);
delete from story_search_data;
insert into story_search_data values (1, X'2D856A822981261B61');
insert into story_search_data values (10, X'00000006FF0000010401000000000000000001060104010E00002D');
insert into story_search_data values (824633720833, X'00000F0502303083ACF69DB37F021902013083ACF69DB37F06010208F7C400080501020503013083ACF78ECA7F022001013183ACF69DB37F06010219F7C40008110102110202313283ACEF94D87F020502013483ACF69DB43F080501020503013083ACF6CECC7F020902013683ACF5E5907E06010104B8A30106010207F7C40008040102040202373183ACF790D87F021902013883ACF69DB37F0207010332343083ACF790D87F02130102333083ACF69DB37F0208F2E90008080102080202313083ACF69DB43F080F01020F02013883ACF7909C7F0601023D01013483ACF69DB37F021A02013083ACF794D67F022603013083ACF78ECA7F021F0102353283ACF78ECA7F02030102363083ACF790D87F021D01013883ACF68FA87F020701013983ACF69DB37F0601021AF7C400081201021202013083ACF794D67F023901016183ACF5F7F07F080701010784D8000207A0EB00081701021740080C01020CCEBE4008020101058CF200021B84D800020A83C200081901010489CE00041C0984BA0002198196001607070C010108010207070CBC00020983FE00061B0C18A100080F01020F02016283ACF6CECC7F020603036F757483ACE9ED807F020602046674657283ACF5E5907E060101069C9001020690B4000601010381838200080E01010802046761696E83ACF5F3987F060101050304656E646183ACF69DB37F0E04010104010204F7C40006010104030B676C6F6D65726174696F6E83ACF785B87F021603016F83ACF790D87F022203047265656483ACF5FCC87F020681988E00021502026C6C83ACF6F8E47F020A889A00020883C2000205868C00021584BA00020804076F746D656E747383ACF69DB37F0601021FF7C400081701021703017383ACF78ECA7F021404016F83ACF5FCC87F020502016D83ACF78ECA7F0601010802076E616C7973657383ACF785B87F0601010603016483ACF68FA87F020EEE9400060101068D9000020C85D0000E150102151A170D84BA0004122703056C6167656E83ACF78ECA7F020E03046E75616C83ACF681A07F020C05036C656583ACF5E5907F0601010303017383ACF785B87F02200405776572656483ACEF94D87F02040304796F6E6583ACF7909C7F060102340205707065616C83ACF691D47F0601010204086C69636174696F6E83ACB7F7F87F0601010285A380000601010285A380000601010285A380000601010285A380000601010285A38000060101020405726F76656483ACF681A07F0205030372657383ACF785B87F02020402696C83ACF6CECC7F02070202726583ACE9ED807F060101058C8AF000020597B800021282AC000601010603046F756E6483ACF6D5D07F06010103031274656E73636875747A67757461636874656E83ACF78ECA7F022802017383ACF6EBF27F06010108958C000601010703016B83ACF681A07F060103020309736F63696174696F6E83ACF685F87F020502017483ACB7F7F87F020A85A38000020A85A38000020A85A38000020A85A38000020A85A38000020AA3D0F800020B89AF7F060101048E880102138E8B000A060102061CF2E9000601024BBC00020F83FE00040A18A1000C03170102031702017583ACF685F87F020B030364697483ACF681A07F020D06036F727383ACF681A07F06010102030D667369636874736B726166746583ACECCCC87F06010104030774686F7269747983ACF6F8E47F0219889A0002178E8800021704066F6D6174656483ACF7909C7F060102220403756D6E83ACF78ACC7F021F020476616E7483ACF785B87F021E0302656383ACF685F87F0601010703046F69647383ACF5FCC87F020B01046261636B83ACF78ACC7F021303016483ACECCCC87F020803047373696E83ACF785B87F021903017583ACF78ECA7F020B02016583ACB7F7F87F020885A38000020885A38000020885A38000020885A38000020885A380000208A3B08F7F060101058187F8010208B19C0006010231BC00022603066172696E677383ACF6F8E47F0216889A0002148E880002140304636F6D6583ACF7909C7F0601010703016483ACF7909C7F0601024104017383ACF7909C7F08140102140302656E83ACF78ACC7F02170304666F726583ACF68FA87F06010308CFD800020AB19C0006010233030468696E6483ACF6EBF27F020703016983ACF78ECA7F021503026C6C83ACF5E5907E06010102030372746883ACF69DB43F080D01020D03097465696C6967756E6783ACF78ECA7F021104047765656E83ACF7909C7F0601023FBC00021B02056C6569627483ACECCCC87F020602046F61726483ACF6EBF27F0212A8E40002110402747383ACF691D47F02070302746883ACF68FA87F0601030703047567687483ACF6FDBC7F0601010302047265616B83ACF7909C7F0601024F030869636B776F726B7383ACF6FDBC7F06010105040364676583ACF6E3D87F06010103958C000806010103889A0008040101098E8800080401010885D000022B020775696C64696E6783ACF790D87F020E030D72676572656E7473636865696483ACF78ECA7F0601010203017383ACF6DF807F060101080402657383ACF6C7C87F0601010604046965737483ACEF94D87F0601010603017483ACF6EBF27F0218A4AA000601022A02017983ACEF94D87F020E86C2AF7F06010107B5F401020CFDD000021E8A8A00022903047061737383ACF681A07F06010107010963616C656E6461727383ACE9ED807F0601010404026C7383ACEF94D87F020603016E83ACB7F7F87F020785A38000020785A38000020785A38000020785A38000020785A380000207A4C4FA00021DA4AA00060102350402616C83ACF7909C7F080301020304046E65727983ACF794D67F022205026F7483ACF78ACC7F021103077061636964616483ACF6FB907F0601010C03017283ACF78ACC7F022B020668616D62657283ACF69DB37F080C01020CF7C400080901020904036E676583ACE9ED807F0204040370656C83ACC7E0F87F0805010105040371756583ACF785B87F02130308757263687961726483ACF5D7887E060101020205696E656D6183ACF685F87F0601010302046C65617283ACF5F3987F0601010403036F636B83ACF5F7F07F020F0402736583ACF6F8E47F0808010105889A0002068E8800020606016483ACF69DB37F06010224F7C400081C01021C050375726583ACF78F867F0601010402026E7783ACF6F8E47F020302016F83ACF5F7F07F060101098198AC000A0D01020D3B030361737483ACF5F3987F0601010203086C6C656374696F6E83ACE9ED807F020203056D6172636183ACF6FB907F0601010604046D656E7483ACF790D87F02070505697474656583ACF69DB37F0E03010103010203F7C40006010103040670616E69657383ACF6FDBC7F020807017983ACF68FA87F020303086E666572656E636583ACF68FA87F0601030A050469726D7383ACF68FA87F06010104040973756C746174696F6E83ACF790D87F06010102040574696E756583ACF794D67F023E05047261637483ACF681A07F0208030672726F64656483ACF6F8E47F0215889A0002138E880002130302737483ACF78ACC7F060101068A8A0002190305747461676583ACF7909C7F0C01010501021A0305756E63696C83ACF69DB37F080B01020BF7C40008080102080502747983ACF69DB43F0E02010102010202F7A240021404047665727483ACF5D7887F06010104020372657783ACEF94D87F0601010387FFFE00021D03036F737383ACF6F8E47F021F889A00021D8E8800021D0603696E6783ACF681A07E060101078193B601020409017383ACF68FA87F02090605726F61647383ACF790D87F0211020675726C65777383ACF5FCC87F0601010A030573746F6D7383ACF5F7F07F0601010303017483ACEF94D87F020C86FAD000060101078185AE00023001016483ACF785B87F040E0E0202617383ACECCCC87F02078AC2820002270302797383ACE9ED807F020302016583ACF5E5907F06010105819680000A1A010104088AA80006010108030462616A6F83ACF6FB907F021903016C83ACF6FB907F020403056D616E646583ACF785B87F020A03016E83ACF6CECC7F06010104BFFE00080A01010603017283ACF78ECA7F021603017383ACF785B87F060101050304746F757283ACF780FE7F060101060302757883ACF685F87F06010108FFC000021F0202696583ACF78ECA7F08060C0B0D030776657273696F6E83ACF6D5D07F0601010202077261696E61676583ACF6EBF27F02110602656483ACF6EBF27F020D04017783ACF784C07F020C0302656983ACECCCC87F0203030369766583ACF794D67F02280602727383ACF780FE7F06010102030479696E6783ACF7909C7F081701021702017583ACF685F87F0601010403107263687363686E6974746C696368657283ACF6CECC7F02030203796B6583ACF6EBF27F020A01046561636883ACF6EBF27F0224A4E60002290303726C7983ACF6C7C87F060101050302737483ACF6EBF27F02090502657283ACF7909C7F0601024C03017583ACF785B87F0601010A02046967687483ACF68CFC7F020F060365656E83ACF794D67F023503016E83ACF6CECC7F020202056C6576656E83ACF78ACC7F020602076D62616C73657383ACF6FB907F06010103030370747983ACF7909C7F0601021D02016E83ACF6FB907F020C8AA8000205030364656483ACF681A07F020A030767696E6565727383ACF6F8E47F0212889A00021089CE00020284BA00021007017383ACF691D47F020302087075726174696F6E83ACF785B87F020F02077374696D61746583ACF78ACC7F06010109020375726F83ACF6CECC7F020ABFFE00022105017383ACF69DB43F0810010210020376656E83ACF7909C7F060102500402727983ACF6F8E47F0220889A00021E8E8800021E020378616D83ACF68CFC7F060101090305706563747383ACF7909C7F06010248030674656E64656483ACF6DF807F0601010401046661636583ACF780FE7F0601010389CE0002220305726D65727383ACF6EBF27F06010102030375746583ACF5E5907F06010104020365617283ACF78F867F022203016583ACF69DB43F080A01020A04017383ACF69DB43F08070102070308726D65747572657383ACF785B87F020404066E7761726D6583ACF6CECC7F060101070402727983ACF68FA87F06010102E9BC00021D889A00021B8E8800021B85D00006010103030377657283ACF790D87F021E020569656C647383ACF6EBF27F0601010903036C6D7383ACF685F87F020A03056E616E636583ACF69DB37F0E02010102010202F7C400060101020402647383ACF78ACC7F0601010B0302766583ACE9ED807F02040B150B150C0E0B1C0C0B0D140F0D0B0B0B0C0C0B150B670B0D25101B150B14201B0B0B0D13280F0E0F0B0F10113C0F0D0C20101C140D135E0B0D0F191B120D0E0E0E0E0B0E0B421A100D0E0C1C0E0B0E1013140F130C0E1010142C11190D0E10122210150C360F0E0C130B1B0D100D1411100D19150F0C170F12110E1C100B1410150F0E1A13141A17101517150B0F1211190C120C1E0E0B0F150B0D10130F13110C0B0C0D0E110D1A0D130F0C0E0D0E0D0B0F130F100D200B1213120E0F160F111215110F0D0E0E1212240D110D1C0E');
insert into story_search_data values (824633720834, X'00000F090A0630666C61747383ACF5F7F07F020403046F6F727383ACF7909C7F0601022C02026F6783ACF6C7C87F0601010203046C6C6F7783ACF681A07F060103078E88000601030C03017283ACB7F7F87F080401010485A38000080401010485A38000080401010485A38000080401010485A38000080401010485A38000080401010497C6880002058C94A0000C0101050103038BDC00080E01010790B700081601021640080B01020BCEBE4002208CF200080C010106889A00020A8E88000A0A1B0101058196000601010ABC00020B83FE000234A100080E01020E0303756E6483ACF78ACC7F020304017283ACF681A07F08020103058BDC00020ADEF6000221A8E4000601010905047465656E83ACF7909C7F0813010213020372656583ACF6F8E47F021C889A00021A8E8800021A04046962616483ACECCCC87F0601010203026F6D83ACF68CFC7F020784D80008060101088BDF00081D010227DBB100020F889A00020D8E8800020D0203756E6483ACF6FDBC7F020C04016683ACF78ECA7F020D03017283ACF6CECC7F06010106BFFE000601010504047468657283ACF69DB37F0818010218F7C4000810010210010767617A6574746583ACF69DB43F0E0301010301020302086562696C6C69677483ACF78ECA7F020F0304676E657283ACF78ECA7F022503066D65696E646583ACF78ECA7F021A0305726963687483ACF78ECA7F022A03097363686C6F7373656E83ACECCCC87F020A02046C61737383ACF78ACC7F021002016F83ACF78ACC7F0212020772697474696E6783ACF6DF807F060101020306756E6265726783ACF78ECA7F060101090105686162656E83ACF78ECA7F02050405697475616C83ACF6FB907F021D03016483ACEF94D87F0601010486ECC80002098193B600022403026C6C83ACB7F7F87F020D85A38000020D85A38000020D85A38000020D85A38000020D85A38000020DA3F6BB000813010213ED9900060101038AAB00080B01020B030572626F757283ACF6F8E47F0805010102889A0008030101088E8800080301010785D000021003017383ACF6EBF27F040B0AA4AA000A05010205180306757368616C7483ACF6CECC7F02040302766583ACF5FCC87F0204818E8400021685D0000601023CBC0004031783FE0002230203656C6483ACF790D87F02270203696C6C83ACF5FCC87F06010102030372656483ACF6EBF27F0214030376657283ACF785B87F020702046F68657283ACF78ECA7F021303047374656C83ACF7909C7F06010109030375727383ACF6EBF27F02220402736583ACF5F7F07F060101040604686F6C6483ACE9ED807F02080503696E6783ACF5F7F07F060101080102696C83ACF685F87F020602016D83ACF6CECC7F020BBFFE00022202016E83ACE9ED807F08090101068CA4D400020C8BDF000A090102091CC1CD00020CA5C0000208868C0004052385D0000A1201021241BC00022883FE0006010106A1000C0617010206170306766F6963657383ACF681A07F08030103060203726F6E83ACF78ACC7F020A02017383ACF5D7887E06010304C6AB41080E01020E0202747383ACEF94D87F0601010586C2AF7F06010302B8A00006010104E9BC010214889A0002128E88000212819600080102233101046A61687283ACF6CECC7F020CBFFE00022302036F627383ACF68FA87F02110203756E6583ACF5FCC87F0601010601066B656570657283ACF7909C7F060101030209696C6F6D657472657383ACF6DF807F0204B19C000601023E02056E6170706583ACF78ECA7F06010103020B6F6D6D756E616C7761686C83ACF78ECA7F02180205726166746583ACECCCC87F020501016C83ACF785B87F081501010902016183ACF6FB907F08010105058AA80004080603016783ACF78ECA7F021203026E6483ACF6EBF27F020691CA00020204016583ACD2A6F87F0806010106A3F6BB0006010222F7C400081A01021A03017383ACF6FB907F040209040373656E83ACF78ECA7F022C04017483ACF69DB37F0810010210E78D0002098BDC000601022884BA0002030302746583ACF6EBF27F0601010602016583ACF5D7887F06010102AEF000060101020302616483ACF6FDBC7F02050402736583ACF7909C7F080A01020A0402766583ACF794D67F020603017383ACF785B87F0601010203047474657283ACF681A07F020E04047A74656E83ACF78ECA7F0217030676616E74617283ACF6FB907F02080402656C83ACF681A07E06010106020669627261727983ACF68CFC7F0601010203066665626F617483ACEF94D87F0601010203036E657383ACF6DF807F0601010902066C757669617383ACF6FB907F020302036F616483ACF68FA87E060101050302636B83ACF7909C7F0C01010201022003026E6783ACF780FE7F06010105030372727983ACF68FA87E0601010203017383ACF6FB907F0A0F060101020305747465727983ACF784C07F0601010201046D61646583ACF7909C7F060102260302697383ACF785B87F021C030372636883ACF68FA87F020D06016583ACF5D7887F060101030403696E6183ACF691D47F0601010A04036B657483ACF69DB37F0812010212B89D0006010105B4FC00060101028AAB00080A01020A0305746368656483ACF784C07F02040402696E83ACF785B87F021403017983ACF6F8E47F0210889A00020E8E8800020E85D000060101070206656574696E6783ACF69DB37F081101021108017383ACF790D87F0224030668726865697483ACF78ECA7F0601010403057267696E6783ACF790D87F0601010503017383ACF6FB907F0206030474726F7383ACF6FB907F02170203696C6C83ACD2A6F87F0805010105A3F6BB0006010221F7C40008190102190503696F6E83ACF69DB37F081B01021BF7C400081301021303046E75746583ACF794D67F022707017383ACF69DB37F080D01020DDBB1000222889A0002208E8800022003017483ACF78ECA7F04021C0402616483ACF6FB907F0601010902066F6E7461677383ACECCCC87F02090502687383ACF794D67F023603026F7283ACF5FCC87F02100503696E6783ACF69DB43F08060102060302726583ACF6DF807F02038CF200021604046E696E6783ACF6DF807F020E0302737483ACEF94D87F02070304746F727383ACF691D47F06010105030376657383ACF5FCC87F060101040209756E69636970696F7383ACF6FB907F020E0302737483ACF7909C7F0601023001056E616D656483ACF5E5907E0601010502046565647383ACF794D67F023803057374696E6783ACF5FCC87F0601010903017783ACE9ED807F060101028C8FC800020881949000020D0302787483ACF7909C7F0601024402046967687483ACF691D47F020EF2EC00020A909600083C01010203066E657465656E83ACF6DF807F0202030376656C83ACF6FB907F021C02016F83ACF784C07F02020307637475726E617383ACF6FB907F020B030372746883ACB7F7F87F0805010105BF9CDE00020803017483ACF6EBF27F020C040369636583ACF69DB43F0804010204030676656D62657283ACF6EBF27F020F03017783ACF78ACC7F022185D0000601023B02047565766583ACF6FB907F020D03026C6C83ACF5D7887E10020303030303030303056D6265727383ACF784C07F080701010501026F6683ACEF94D87F020886E39800020984D800020EA0EB000A0E01020E11C1CD0002058CF20008040101048CF2000601010991E80002078A8A00021AA100081501021503016683ACEF94D87F020D0203686E6583ACECCCC87F020202026C6483ACF5F7F07F0601010202016E83ACEF94D87F0601010886F8A4000601010582AB7F0601010682AC010208DA9E0002239EDA00022885D00006010238BC00080801010403016583ACE9ED807F02078CA4D400020DFEC80006010240BC00020C83FE00020D03026C7983ACF68FA87F0206DCCA00021E020370656E83ACF5F7F07F0212958C000806010104D6DC0006010105ACC4000601024A05017383ACF790D87F06010103040672617469766583ACF5F7F07F0601010A8198AC000A0E01020E3B07026F7283ACF68FA87F0601010302047261676583ACF785B87F021B0305636861726483ACBD9AF87F0805010105030867616E697365727383ACF5FCC87F0203020D737472656963756C746575727383ACF785B87F060101030208746865727769736583ACF68FA87F060103050202757483ACF681A07E060101030405626F61726483ACF691D47F060101040402657283ACF691D47F020A040466616C6C83ACF6EBF27F021C010E706163687465696E6E61686D656E83ACF78ECA7F021D0302696483ACF6FDBC7F0601010903047065727383ACF6FDBC7F020403017283ACF685F87F0203040361646583ACB7F7F87F08060101060404656E747383ACF790D87F020204016B83ACF78ACC7F022C03017383ACF785B87F021D040773656E6765727383ACF794D67F023A04017483ACF794D67F020C0306796D656E747383ACF681A07F060101040206656E73696F6E83ACF6FDBC7F020B0306726D6974656E83ACF6FB907F020702046964656E83ACF6FB907F021102056C6163657383ACF790D87F021404016E83ACF68FA87F060101058181B000020A05036E656483ACF5F7F07F020605017383ACB7F7F87F020385A38000020385A38000020385A38000020385A38000020385A38000020302066F6E746F6F6E83ACF691D47F020B03017283ACF6FB907F021804017483ACF685F87F06010105F2EC000218889A0002168E88000216050477656C6C83ACF6F8E47F02020302737483ACE9ED807F0601010803037A6F7383ACF6FB907F0214020472616E6B83ACF5E5907E06010108030365697383ACF6CECC7F0601010504056D6965727383ACF685F87F02090307696E74656D707383ACF685F87F020C03086F66657373696F6E83ACF785B87F020904076A65747465726183ACF685F87F020704036D657483ACF785B87F021705046973656483ACF78ACC7F021B04047A656E7483ACF78ECA7F020403077564656E63696183ACF6FB907F0212040366656E83ACF78ECA7F022B020575626C696383ACF5F7F07F0215A5C300081F010229F3A500022306016583ACF785B87F021003036D707383ACF6EBF27F0217030470696C7383ACF790D87F021A03017483ACF7909C7F081101021101047175617983ACCD83F87F0805010105AA90DE00020903016583ACF785B87F020B04057374696F6E83ACF681A07F0601010309017383ACF69DB37F081C010226030A6F74696469656E6E657383ACF785B87F0601010701047261636583ACF5FCC87F060101030206656164696E6783ACF68CFC7F020303056275696C7483ACF5D7887E06050F100E1781140D1F1117102B0D0B141917120E100F130E0B13120F0F1942271510230D0F0D0D0E100D0E0E0F0C104A130D1534130D0F121A11150F0E140B111E0C0D1F0E140C0F0C0D0E0E100E12120F100F110E0F0F11100C0D0D0F260F0C1C130B12110B0E20180E1D0C0E100C0C10110E0C100F130E110E11190E1B100D0B11160B1010120E1312450B0D0E392111230D1C0E0E121219140E110C0E180E0E0B100E0B0B110B1210100E0F130D29100B1C0E0E0D100F0F1112110D0E0E110D1C0B0D0E0E170B110E161010');
insert into story_search_data values (824633720835, X'00000F240101060930726563656976656483ACB7F7F87F0601010385A380000601010385A380000601010385A380000601010385A380000601010385A38000060101030404686E657483ACF78ECA7F021B04066C616D656E7483ACF785B87F0601010404036F726483ACEF94D87F06010109040679636C696E6783ACE9ED807F06010103030667616E74657383ACF6FB907F02100502746583ACF5E5907F060101020405697374727983ACF6FDBC7F020303046A65747383ACF785B87F021203056D6F76656483ACF691D47F020503036E747383ACF5F7F07F020D0305706169727383ACF6F8E47F0601010A04046C61636583ACF6F8E47F0213889A0002118E8800021108016483ACF78ACC7F021885D00006010232040372697383ACF685F87F02020305717565737483ACF69DB37F0815010215F7C400080D01020D030B737472696363696F6E657383ACF6FB907F020A03047475726E83ACF78ACC7F021D8A8A00060101050203696E6783ACF68FA87E0601010801060103060502657283ACF5E5907E060101030302736B83ACF68FA87F021402036F616483ACC2BDF87F0806010106B3B5A000060101039C8F7F06010109CFD801020603026F6683ACF69DB37F0814010214ED99000601010485D0000601022484DB00080C01020C04016D83ACF68CFC7F02048183A0000818010218030375746583ACF5FCC87F020906017383ACF6DF807F06010103040376726583ACF5D7887F06010105AEF0000601010603017783ACC7E0F87F08060101060202756E83ACF68FA87F020BDCCA00021F04016483ACF6CECC7F020804017383ACF794D67F02330302737483ACF78ACC7F020401017383ACF784C07F020B8BDC0006010104020361666583ACF7909C7F060102270302696483ACF6F8E47F021A889A0002188E8800021803026C6583ACF69DB37F0601021CF7C400081401021404036C657383ACF685F87F0601010903046D65646983ACF5D7887F0601010603017983ACF78ACC7F020D04017383ACF681A07F020F8E88000804010304DCCA000219020663686F6F6C7383ACF790D87F081701010802056561736F6E83ACF68CFC7F0601010A81828A0002260304636F6E6483ACF78ACC7F02248A8A00021C0302656E83ACB7F7F87F020985A38000020985A38000020985A38000020985A38000020985A3800002090302697383ACF6FB907F021603046E6B656E83ACF6CECC7F060101030305727669636583ACF68FA87F060101098185AE00022E03017383ACF685F87F0208FFC0000211040473696F6E83ACF69DB37F06010225F7C400081D01021D030376656E83ACF691D47F020202046861726583ACF794D67F0217030365647383ACF68FA87E06010103030369667483ACF794D67F021E030375747383ACF780FE7F0601010A020669676E616C7383ACF681A07E060101020502656483ACF7909C7F0806010206040375656E83ACF6FB907F021503036E636583ACF6EBF27F020EA4AA000601021E84BA00022C03017883ACF6DF807F020B99E400080D010107889A00020B83C20002068AC600080B01010281D200020404047465656E83ACF78ACC7F020902046C6F777383ACF6C7C87F0601010302056F6369616C83ACF5F7F07F020C03026C6483ACF5F7F07F0601010503047572636583ACF5D7887E06010303030477696E6783ACF6EBF27F0601010702047061726583ACF5FCC87F0601010805017483ACF6CECC7F02050205717561726583ACF6D5D07F060101060209746164747765726B6583ACF6CECC7F0601010204046666656483ACF68CFC7F020B040474696F6E83ACC2BDF87F0805010105ACD6E000020387F0E000020D859400022A04017983ACF6EBF27F0601010AA4AA000601023605017383ACF5F7F07F021103036F6F6483ACF7909C7F0601021C03047265657483ACCD83F87F0806010106030375636B83ACF6E3D87F060101040402647983ACF681A07F0601010802017583ACF6FB907F081B01010B030363687483ACECCCC87F0601010303046D6D657283ACF78F867F02258196000601025403056E6461797383ACF68CFC7F060101060305706572616E83ACF6FB907F0601010703047276657983ACF78ACC7F0601010A020477696E6783ACF6E3D87F06010102010574616B656E83ACF691D47F060101070202656E83ACF68CFC7F02088183DC00022083FE00020B0402747383ACF78ACC7F0227020368616E83ACF790D87F021F04017483ACF5FCC87F020A92E00004050CDCCA00021A9EDA00020E03016583ACB7F7F87F04020B85A3800004020B85A3800004020B85A3800004020B85A3800004020B85A3800004020B97C688000601010785A7D80004020F86E39800040E0884D80006020C0584D77F06010105011007060101060103048BDC00080201010882AB7F06010107010A020103020982AC0008090101098BDF00120A071101020A07110C400808010208AA9440060101048E88000601010489B000080D0101068CF2000805050A0D8CF20004041584D8000601010483C20004021583C20006010103868C000C08091C01010884BA000A0215010106819600160201020219080E050D0C04BC0004100783FE001202070A06070B0B0506A1000C0711010207110402697283ACF78F867F022404016D83ACEF94D87F020986E39800020A8198E800021C04017983ACF6FDBC7F060101088D90000220030369726483ACF5F7F07F0208F482000203A4AA0006010253030372656583ACF6FDBC7F0207939C00081601010604046F75676883ACF6FDBC7F0206030675727364617983ACF69DB37F0805010205F7C4000802010202020569636B657483ACF784C07F02030302646583ACEF94D87F021087D79A00022502016F83ACEF94D87F020A86C2AF7F06010104A0E801081301010684D800080101050490B4000601010382AC0006010106CFD8000601010599E400080901010484D800020983C20002078E880002078196000E01010601024907BC00020683FE000A162901010403017083ACF5FCC87F020D030377657283ACF5E5907E0601010792E001021004016E83ACB7F7F87F020C85A38000020C85A38000020C85A38000020C85A38000020C85A38000020C04047061746883ACF7909C7F0601023A020672616465727383ACF78ACC7F021984BA00022104046666696383ACF6F8E47F020B889A0002098E8800020904066E73706F727483ACF68FA87F0601030BE9BC0006010302889A00060103028E88000601030285D000060103020305656174656483ACF6DF807F0209030369616C83ACF794D67F023203036F697383ACF785B87F02030305757373657383ACF78ACC7F020B05017483ACF7909C7F0804010204020577656C766583ACF68FA87F021004036E747983ACF5F7F07F02028180F4000221889A00021F8E8800021F030369636583ACF78ACC7F0601010703016F83ACF5F7F07F0203F4820002150106756C74696D6F83ACF6FB907F020502016E83ACF785B87F04061403016483ACF78ECA7F02080402657283ACF6EBF27F0601010B04086973636C6F73656483ACF5D7887E0601030503016583ACF685F87F02040303696F6E83ACF68FA87F06010303030374696C83ACF68CFC7F020982AC00020CFBA400021402017083ACF681A07F060103088E88000601030D03046C616E6483ACF6DF807F06010107010476656E7483ACF5E5907F060101060206696C6C61676583ACF790D87F082A01010702096F6C756E746565727383ACF5D7887E06010108B5F401020D03016E83ACF78ECA7F040C1403017283ACF78ECA7F022901067761686C657283ACF78ECA7F02090705696E6E656E83ACF78ECA7F020703056C6B65727383ACEF94D87F020B87FBC4000C01010B01023704016C83ACF5D7887E060101030302726E83ACF6EBF27F0601010303017383ACF7909C7F080102210684BA00022F030374657283ACF6EBF27F0601010C03017983ACBD9AF87F0806010106020365656B83ACF78F867F0601010305026C7983ACF68FA87F020805017383ACF68CFC7F0210EBE800080E010108889A00020C8E8800020C81D20002050305697465726583ACECCCC87F02040302726583ACF681A07F020490B4000204F8F800021A020368617483ACF6FDBC7F06010107030369636883ACF7909C7F080F01020F04026C6583ACF6F8E47F0211889A00020F8E8800020F03016F83ACF6FDBC7F060101020203696C6C83ACF68CFC7F020582AC00020ACFD800020799E400040719889A0004051989CE000601010584BA000405198196000810010210BC00022583FE00020503066E647061726B83ACF78ECA7F0601010704046E696E6783ACF784C07F06010104040374657283ACF68FA87F06010108FBA400022585D00006010229030472696E6783ACF7909C7F0601022F0302746883ACF7909C7F080B01020BBC00021202056F6C6C656E83ACF78ECA7F02260305726B65727383ACF794D67F021F01047965617283ACEF94D87F0601010787FBC400080901020905026C7983ACF69DB43F080901020905017383ACF790D87F022183FE000601010A0103EE808083ACB7F7F87F0601040285A380000601040285A380000601040285A380000601040285A380000601040285A380000601040297C688000601040282DFC8000601040282C890000601040286C2AF7F0601040201060104028E877F0601040201060104028E88000601040284D8000601040284D8000601040284D77F06010402010601040284D800060104028784000601040282AB7F06010402010601040282AC00060104028BDF00060104024006010402AA944006010402878400060104028784000601040289B0000601040284D80006010402889A000601040283C2000601040289B0000601040282AC000601040282AC000601040283C2000601040283C20006010402F800060104028594000601040283FE0006010402BC000601040281960006010402BC000601040283FE0006010402A1000601040204013183ACEF94D87F0601040386E3980006010403958C0006010403DEF600060104039EDA00060104038A8A000601040305013083ACF69DB43F0601040305013483ACF6F8E47F060104038BDC000601040305013583ACF780FE7F0601040305013683ACF78F867F0601040305013783ACF68FA87F0601040305013883ACB7F7F87F0601040385A380000601040385A380000601040385A380000601040385A380000601040385A380000601040305013983ACF5F3987F060104038E877F060104038E880006010403B8A001060104038E8800060104038E88000601040304013283ACE9ED807F060104038C94A00006010403DDE00006010403B1D8000601040305013083ACF5D7887F060104038E880006010403073C0E120F12100E0F0E0F0D1118120D1A1515140E0C2425140D0D160E110B0B0C120F16160F100B181317132A0C101710180D0E0F0D0F120F0D192A0E100F0E1010100B11150E22140B0F110F0E0E0F151111101011170C0D1B82030C171219150E1B0F12670B14291015182E0F0D0D0F0E0F1D0F10100C0B0E140B0F17141010131A0C0B100F1A0D0E130F0E0F0C220F160F10160D4112101B10130F0F190F12823E310D140D0D0D353023');
insert into story_search_data values (824633720836, X'000000E00630EE8080323183ACF5D7887E060104038E88000601040304013383ACECCCC87F060104038A82840006010403BFFE000601040304013483ACF685F87F06010403FFC0000601040304013583ACF6FB907F0601040304013683ACF691D47F0601040304013783ACF5FCC87F0601040304013883ACF6EFB47F060104038E88000601040392E0000601040304013983ACF69DB37F06010403F7C400060104030402743183ACF68FA87F06010404E9BC0006010404889A00060104048E88000601040485D0000601040405013283ACF681A07F060104048E88000601040504181C140D0D0D1B142A');
delete from story_search_docsize;
insert into story_search_docsize values (115007683711, X'0C05000002', 2);
insert into story_search_docsize values (115018742911, X'0C05000002', 2);
insert into story_search_docsize values (115029802111, X'0C05000002', 2);
insert into story_search_docsize values (115040861311, X'0C05000002', 2);
insert into story_search_docsize values (115051920511, X'0C05000002', 2);
insert into story_search_docsize values (115062979711, X'0C05000002', 2);
insert into story_search_docsize values (115112362111, X'0907000002', 1);
insert into story_search_docsize values (115118122111, X'0903000002', 1);
insert into story_search_docsize values (115123498111, X'0F08000002', 1);
insert into story_search_docsize values (115137168510, X'0807000402', 14);
insert into story_search_docsize values (115137168511, X'0005000002', 2);
insert into story_search_docsize values (115137398910, X'0007000002', 2);
insert into story_search_docsize values (115137398911, X'0005000002', 2);
insert into story_search_docsize values (115137629311, X'0004000002', 2);
insert into story_search_docsize values (115137706111, X'1409000002', 1);
insert into story_search_docsize values (115137782911, X'0F09000002', 1);
insert into story_search_docsize values (115137859710, X'0006000002', 2);
insert into story_search_docsize values (115137859711, X'0E07000703', 8);
insert into story_search_docsize values (115137936511, X'0B08000002', 1);
insert into story_search_docsize values (115138051711, X'0F09000002', 1);
insert into story_search_docsize values (115138090110, X'0008000002', 2);
insert into story_search_docsize values (115138090111, X'1308000C04', 9);
insert into story_search_docsize values (115138128511, X'0D09000002', 1);
insert into story_search_docsize values (115138320895, X'1E03280002', 10);
insert into story_search_docsize values (115138320959, X'0F020F0002', 3);
insert into story_search_docsize values (115139011711, X'0005000002', 9);
insert into story_search_docsize values (115139126911, X'0B06000002', 9);
insert into story_search_docsize values (115139242111, X'0005000002', 9);
insert into story_search_docsize values (115139395711, X'0D08000002', 9);
insert into story_search_docsize values (115139472511, X'0004000002', 9);
insert into story_search_docsize values (115139606911, X'240B000002', 9);
insert into story_search_docsize values (115139664511, X'0000000002', 9);
insert into story_search_docsize values (115139818111, X'2109000103', 9);
insert into story_search_docsize values (115139856511, X'1C0B000002', 9);
insert into story_search_docsize values (115139894911, X'0B08000002', 12);
insert into story_search_docsize values (115139952511, X'1F09000103', 9);
insert into story_search_docsize values (115140010111, X'0B04000002', 9);
insert into story_search_docsize values (115140025471, X'1F09000002', 9);
insert into story_search_docsize values (115140109951, X'2B0A000002', 9);
insert into story_search_docsize values (115140175231, X'2B08000002', 9);
insert into story_search_docsize values (115140182911, X'2507000103', 9);
insert into story_search_docsize values (115140202111, X'170A530002', 11);
insert into story_search_docsize values (115140209791, X'2907000002', 9);
insert into story_search_docsize values (115140275071, X'3D09000103', 9);
insert into story_search_docsize values (115140279295, X'1C031C0002', 10);
delete from story_search_idx;
insert into story_search_idx values (6, X'', 2);
insert into story_search_idx values (6, X'30666C', 4);
insert into story_search_idx values (6, X'30726563', 6);
insert into story_search_idx values (6, X'30EE80803231', 8);
delete from sqlite_sequence;
insert into sqlite_sequence values ('sources', 21);
insert into sqlite_sequence values ('folders', 16);
insert into sqlite_sequence values ('towns', 1);
insert into sqlite_sequence values ('requests', 3);
insert into sqlite_sequence values ('sketches', 23);
insert into sqlite_sequence values ('events', 20);
insert into sqlite_sequence values ('event_actions', 3);
insert into sqlite_sequence values ('exports', 1);
insert into sqlite_sequence values ('watchlists', 3);
insert into sqlite_sequence values ('notes', 1);
insert into sqlite_sequence values ('erasures', 1);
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
CREATE INDEX event_undo_by_event on event_undo (event_id);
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
CREATE INDEX watch_hits_waiting on watch_hits (watchlist_id, story_id) where waiting;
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
CREATE TRIGGER watch_hits_follow_the_queue after update of state on queue when (new.state = 'inbox') <> (old.state = 'inbox')
begin update watch_hits set waiting = new.state = 'inbox' where story_id = new.story_id; end;
CREATE TRIGGER addresses_follow_the_ledger after insert on ledger
begin update addresses set last_entry_id = new.id where id = new.address_id; end;
pragma user_version = 13;
commit;
