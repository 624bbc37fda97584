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
) strict;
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
CREATE VIRTUAL TABLE story_search using fts5 (
  summary, title, page, notes, marks,
  content = '', contentless_delete = 1, tokenize = 'unicode61 remove_diacritics 2'
);
CREATE VIRTUAL TABLE event_search using fts5 (text, content = '', contentless_delete = 1, tokenize = 'unicode61 remove_diacritics 2');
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
) strict;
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
CREATE TABLE seal_key (key blob not null) strict;
CREATE TABLE still_counted (story_id integer primary key) strict;
insert into accounts values (1, 'chief@newsroom.example', '{"N":32768,"r":8,"p":3,"salt":"iyp0NjpTki7DD3ZD_PqxA8yEVVTVTlAEqTQUcT1fWdM","key":"UPJ5EHy4/5+HZqehOaaLxWaJg65OkqeBMvbPZDO0NIU="}', NULL, 0);
insert into accounts values (2, 'editor@newsroom.example', NULL, NULL, 0);
insert into activity values (1, 6, 1798898458000, 1806674458000, 0, NULL, NULL, 0, '[[20817,1],[20820,5]]');
insert into activity values (2, 4, 1798897438000, 1806673438000, 0, NULL, NULL, 0, '[[20815,1],[20820,3]]');
insert into activity values (3, 3, 1798896898000, 1806672898000, 0, NULL, NULL, 0, '[[20816,1],[20820,2]]');
insert into activity values (4, 2, 1798894558000, 1806670558000, 0, NULL, NULL, 0, '[[20820,2]]');
insert into activity values (5, 1, 1798891918000, 1806667918000, 0, NULL, NULL, 0, '[[20820,1]]');
insert into activity values (6, 1, 1798864918000, 1806640918000, 0, NULL, NULL, 0, '[[20820,1]]');
insert into activity values (7, 1, 1798859518000, 1806635518000, 0, NULL, NULL, 0, '[[20820,1]]');
insert into activity values (8, 4, 1798897318000, 1806673318000, 0, NULL, NULL, 0, '[[20820,4]]');
insert into activity values (9, 1, 1798898524000, 1806674524000, 0, NULL, NULL, 0, '[[20820,2]]');
insert into activity values (10, 1, 1798867925000, 1806643925000, 0, NULL, NULL, 0, '[[20820,1]]');
insert into activity values (11, 0, 1798867925440, 1806643925440, 0, NULL, NULL, 0, '[[20820,9]]');
insert into activity values (12, 0, 1798867925440, 1806643925440, 0, NULL, NULL, 0, '[[20820,5]]');
insert into activity values (13, 0, 1798867925440, 1806643925440, 0, NULL, NULL, 0, '[[20820,5]]');
insert into activity values (14, 2, 1798894318000, 1806670318000, 0, NULL, NULL, 0, '[[20820,2]]');
insert into activity values (15, 1, 1798893418000, 1806669418000, 0, NULL, NULL, 0, '[[20820,1]]');
insert into activity values (16, 1, 1798897018000, 1806673018000, 0, NULL, NULL, 0, '[[20820,1]]');
insert into activity values (17, 1, 1798864318000, 1806640318000, 0, NULL, NULL, 0, '[[20820,1]]');
insert into activity values (18, 6, 1797690718000, 1798036318000, 0, NULL, NULL, 0, '[[20796,1],[20798,1],[20800,1],[20802,1],[20804,1],[20806,1]]');
insert into activity values (19, 3, 1798885918000, 1806661918000, 0, 1798867924425, 1798898518395, 0, '[[20820,6]]');
insert into activity values (20, 2, 1798853518000, 1806629518000, 0, NULL, NULL, 0, '[[20820,2]]');
insert into activity values (21, 2, 1798853518000, 1806629518000, 0, NULL, NULL, 0, '[[20820,2]]');
insert into addresses values (1, 'http://towpath-times.localhost:38661/sitemap.xml', 1, 1798898519410, 8, NULL);
insert into addresses values (2, 'http://council-papers.localhost:38661/finance-committee', 2, 1798898519410, 9, NULL);
insert into addresses values (3, 'http://ashwater-council.localhost:38661/calendar.ics', 3, 1798898524425, 11, NULL);
insert into addresses values (4, 'http://ashwater-libraries.localhost:38661/calendar.ics', 4, 1798898524425, 12, NULL);
insert into addresses values (5, 'http://corn-exchange.localhost:38661/whats-on', 5, 1798898524425, 13, NULL);
insert into addresses values (6, 'http://estuary-courier.localhost:38661/feed', 6, 1798898518395, 1, NULL);
insert into addresses values (7, 'http://county-hall.localhost:38661/feed', 7, 1798898518395, 2, NULL);
insert into addresses values (8, 'http://talbote.localhost:38661/feed', 8, 1798898518395, 3, NULL);
insert into addresses values (9, 'http://echo-des-quais.localhost:38661/feed', 9, 1798898518395, 4, NULL);
insert into addresses values (10, 'http://diario-del-cerro.localhost:38661/feed', 10, 1798898518395, 5, NULL);
insert into addresses values (11, 'http://harbour-police.localhost:38661/feed', 11, 1798898518395, 6, NULL);
insert into addresses values (12, 'http://valley-radio.localhost:38661/feed', 12, 1798898518395, 7, NULL);
insert into addresses values (13, 'http://towpath-times.localhost:38661/robots.txt', 1, NULL, NULL, NULL);
insert into addresses values (14, 'http://council-papers.localhost:38661/robots.txt', 2, NULL, NULL, NULL);
insert into addresses values (15, 'http://ashwater-council.localhost:38661/robots.txt', 3, NULL, NULL, NULL);
insert into addresses values (16, 'http://ashwater-libraries.localhost:38661/robots.txt', 4, NULL, NULL, NULL);
insert into addresses values (17, 'http://corn-exchange.localhost:38661/robots.txt', 5, NULL, NULL, NULL);
insert into addresses values (18, 'http://coast-wire.localhost:38661/feed', 13, 1798898518395, 14, NULL);
insert into addresses values (19, 'http://evening-star.localhost:38661/feed', 14, 1798898518395, 15, NULL);
insert into addresses values (20, 'http://quayside-online.localhost:38661/feed', 15, 1798898518395, 16, NULL);
insert into addresses values (21, 'http://island-news.localhost:38661/feed', 16, 1798898518395, 17, NULL);
insert into addresses values (22, 'http://planning-notices.localhost:38661/feed', 17, 1798898518395, 18, NULL);
insert into addresses values (23, 'http://traffic-ticker.localhost:38661/feed', 18, 1798898518395, 19, NULL);
insert into addresses values (24, 'http://courrier-du-port.localhost:38661/feed', 19, 1798867918395, 20, NULL);
insert into addresses values (25, 'http://parish-notes.localhost:38661/feed', 20, 1798898518395, 21, NULL);
insert into addresses values (26, 'http://council-papers.localhost:38661/gazette.pdf', 2, 1798898525440, 10, NULL);
insert into addresses values (27, 'http://estuary-courier.localhost:38661/story/3', 6, NULL, NULL, NULL);
insert into addresses values (28, 'http://county-hall.localhost:38661/story/2', 7, NULL, NULL, NULL);
insert into addresses values (29, 'http://talbote.localhost:38661/story/2', 8, NULL, NULL, NULL);
insert into addresses values (30, 'http://harbour-police.localhost:38661/story/0', 11, NULL, NULL, NULL);
insert into addresses values (31, 'http://courrier-du-port.localhost:38661/story/1', 19, NULL, NULL, NULL);
insert into addresses values (32, 'http://parish-notes.localhost:38661/story/1', 20, NULL, NULL, NULL);
insert into addresses values (33, 'http://towpath-times.localhost:38661/local/swing-bridge-stuck-open-for-five-hours', 1, NULL, NULL, NULL);
insert into addresses values (34, 'http://estuary-courier.localhost:38661/robots.txt', 6, NULL, NULL, NULL);
insert into addresses values (35, 'http://county-hall.localhost:38661/robots.txt', 7, NULL, NULL, NULL);
insert into addresses values (36, 'http://talbote.localhost:38661/robots.txt', 8, NULL, NULL, NULL);
insert into addresses values (37, 'http://harbour-police.localhost:38661/robots.txt', 11, NULL, NULL, NULL);
insert into addresses values (38, 'http://courrier-du-port.localhost:38661/robots.txt', 19, NULL, NULL, NULL);
insert into addresses values (39, 'http://parish-notes.localhost:38661/robots.txt', 20, NULL, NULL, NULL);
insert into addresses values (40, 'http://corn-exchange.localhost:38661/whats-on/orchestra', 5, NULL, NULL, NULL);
insert into addresses values (41, 'http://courrier-du-port.localhost:38661/story/0', 19, NULL, NULL, NULL);
insert into addresses values (42, 'http://parish-notes.localhost:38661/story/0', 20, NULL, NULL, NULL);
insert into addresses values (43, 'http://corn-exchange.localhost:38661/whats-on/jazz', 5, NULL, NULL, NULL);
insert into addresses values (44, 'http://county-hall.localhost:38661/story/3', 7, NULL, NULL, NULL);
insert into addresses values (45, 'http://corn-exchange.localhost:38661/whats-on/tempest', 5, NULL, NULL, NULL);
insert into addresses values (46, 'http://corn-exchange.localhost:38661/whats-on/ceilidh', 5, NULL, NULL, NULL);
insert into addresses values (47, 'http://corn-exchange.localhost:38661/whats-on/film', 5, NULL, NULL, NULL);
insert into addresses values (48, 'http://corn-exchange.localhost:38661/whats-on/film/', 5, NULL, NULL, NULL);
insert into addresses values (49, 'http://county-hall.localhost:38661/story/0', 7, NULL, NULL, NULL);
insert into addresses values (50, 'http://echo-des-quais.localhost:38661/story/0', 9, NULL, NULL, NULL);
insert into addresses values (51, 'http://towpath-times.localhost:38661/local/lock-keepers-cottage-to-become-a-hostel', 1, NULL, NULL, NULL);
insert into addresses values (52, 'http://echo-des-quais.localhost:38661/robots.txt', 9, NULL, NULL, NULL);
insert into addresses values (53, 'http://towpath-times.localhost:38661/business/who-bought-the-brickworks', 1, NULL, NULL, NULL);
insert into addresses values (54, 'http://county-hall.localhost:38661/story/1', 7, NULL, NULL, NULL);
insert into addresses values (55, 'http://towpath-times.localhost:38661/courts/angler-fined-for-netting-the-weir-pool', 1, NULL, NULL, NULL);
insert into agenda_sources values (11, 1, 'http://ashwater-council.localhost:38661/events', NULL, NULL, 0, '[{"uid":"eQJpm-Qsio5G-7tF","title":null,"problem":{"code":"eventPrivate"}}]');
insert into agenda_sources values (12, 1, 'http://ashwater-libraries.localhost:38661/events', NULL, 'Libraries', 0, '[{"uid":"7y0SfeN7lCuq0GFF","title":"Poetry evening","problem":{"code":"eventBadRule"}}]');
insert into agenda_sources values (13, 1, NULL, NULL, 'Stage', 0, '[]');
insert into assignments values (115126855615, 1, 1, 1798900321148);
insert into changes values ('erasures', 203);
insert into changes values ('events', 178);
insert into changes values ('exclusions', 119);
insert into changes values ('notes', 195);
insert into changes values ('pages', 185);
insert into changes values ('people', 197);
insert into changes values ('policy', 201);
insert into changes values ('publications', 206);
insert into changes values ('requests', 202);
insert into changes values ('settings', 1);
insert into changes values ('sources', 205);
insert into changes values ('status', 186);
insert into changes values ('stories', 196);
insert into changes values ('watchlists', 194);
insert into comebacks values (115127316415, 1798898518395, 1, 1798898518395);
insert into counts values (-11, 'inbox', 1);
insert into counts values (-9, 'inbox', 1);
insert into counts values (-3, 'inbox', 5);
insert into counts values (-2, 'inbox', 3);
insert into counts values (-1, 'inbox', 15);
insert into counts values (0, 'inbox', 25);
insert into counts values (0, 'kept', 1);
insert into counts values (0, 'snoozed', 2);
insert into counts values (1, 'inbox', 3);
insert into counts values (2, 'inbox', 2);
insert into counts values (3, 'inbox', 2);
insert into counts values (4, 'inbox', 2);
insert into counts values (5, 'inbox', 1);
insert into counts values (6, 'inbox', 1);
insert into counts values (7, 'inbox', 1);
insert into counts values (8, 'inbox', 4);
insert into counts values (9, 'inbox', 1);
insert into counts values (14, 'inbox', 1);
insert into counts values (15, 'inbox', 1);
insert into counts values (16, 'inbox', 1);
insert into counts values (17, 'inbox', 1);
insert into counts values (19, 'inbox', 6);
insert into counts values (20, 'inbox', 0);
insert into counts values (21, 'inbox', 0);
insert into disclosure_export values (1, '[{"lanes":{"feed":{"maxBytes":10485760,"timeoutMs":20000,"minIntervalMs":600000,"defaultIntervalMs":600000,"maxBackoffMs":86400000,"pagesPerRun":14,"pauseMs":2000,"robotsMaxAgeMs":600000,"redirects":5},"sitemap":{"maxBytes":52428800,"timeoutMs":30000,"minIntervalMs":600000,"defaultIntervalMs":1800000,"maxBackoffMs":86400000,"pagesPerRun":50,"pauseMs":1000,"robotsMaxAgeMs":600000,"redirects":5},"agenda":{"maxBytes":1048576,"timeoutMs":8000,"minIntervalMs":21600000,"defaultIntervalMs":21600000,"maxBackoffMs":604800000,"pagesPerRun":30,"pauseMs":5000,"robotsMaxAgeMs":0,"redirects":0},"document":{"maxBytes":26214400,"timeoutMs":30000,"minIntervalMs":3600000,"defaultIntervalMs":21600000,"maxBackoffMs":86400000,"pagesPerRun":0,"pauseMs":1000,"robotsMaxAgeMs":600000,"redirects":5},"person":{"maxBytes":10485760,"timeoutMs":20000,"minIntervalMs":0,"defaultIntervalMs":0,"maxBackoffMs":0,"pagesPerRun":1,"pauseMs":0,"robotsMaxAgeMs":600000,"redirects":5}},"article":{"maxBytes":10485760,"timeoutMs":20000},"robots":{"maxBytes":524288,"timeoutMs":10000,"redirects":5,"maxCrawlDelayMs":10000},"hostPause":{"defaultMs":3600000,"maxMs":86400000},"maxHintedIntervalMs":3600000,"checkNowIntervalMs":60000,"readerMemoryMs":600000,"personFailureMs":86400000,"ledgerRetentionMs":7776000000,"requestDeadlineMs":259200000,"retention":{"storiesMs":0,"pageTextMs":0}},["Demo newsroom","Copytaster","","desk@newsroom.example"]]', 1798900321157);
insert into document_versions values (115127547199, '{"since":null,"passages":[],"omitted":0,"gap":null}');
insert into document_versions values (115127547263, '{"since":null,"passages":[],"omitted":0,"gap":null}');
insert into document_versions values (115129505599, '{"since":1798867924425,"passages":[{"context":"Finance committee: agenda","before":"Thursday at 18:30, in the council chamber.","after":"Thursday at 16:00, in the council chamber."},{"context":"Minutes of the last meeting","before":"Market hall roof: request for a further 0.4 million","after":"Market hall roof: request for a further 1.9 million\nSale of the allotments at Mill Lane (in closed session)"}],"omitted":0,"gap":null}');
insert into documents values (9, 115127547199, 'c28a0b4d8141774165670df30970ce77b86d102266074fba8752dac3acefae94', 1798898524425);
insert into documents values (10, 115127547263, '573dae9afe69b8ca2b5e8a0a508edfbf6463d33107cfbe6e96ae376136288523', 1798898525440);
insert into event_actions values (1, 1, 1798898518395);
insert into event_actions values (2, 1, 1798898518395);
insert into event_actions values (3, 1, 1798898518395);
insert into event_dates values (1, 1799136000000, '2027-01-05', 1799154000000, 0, NULL);
insert into event_dates values (1, 1799740800000, '2027-01-12', 1799758800000, 0, NULL);
insert into event_dates values (1, 1800345600000, '2027-01-19', 1800363600000, 0, NULL);
insert into event_dates values (1, 1800950400000, '2027-01-26', 1800968400000, 0, NULL);
insert into event_dates values (1, 1801555200000, '2027-02-02', 1801573200000, 0, NULL);
insert into event_dates values (1, 1802160000000, '2027-02-09', 1802178000000, 0, NULL);
insert into event_dates values (1, 1802764800000, '2027-02-16', 1802782800000, 0, NULL);
insert into event_dates values (1, 1803369600000, '2027-02-23', 1803387600000, 0, NULL);
insert into event_dates values (1, 1803974400000, '2027-03-02', 1803992400000, 0, NULL);
insert into event_dates values (1, 1804579200000, '2027-03-09', 1804597200000, 0, NULL);
insert into event_dates values (1, 1805184000000, '2027-03-16', 1805202000000, 0, NULL);
insert into event_dates values (1, 1805788800000, '2027-03-23', 1805806800000, 0, NULL);
insert into event_dates values (1, 1806390000000, '2027-03-30', 1806408000000, 0, NULL);
insert into event_dates values (1, 1806994800000, '2027-04-06', 1807012800000, 0, NULL);
insert into event_dates values (1, 1807599600000, '2027-04-13', 1807617600000, 0, NULL);
insert into event_dates values (1, 1808204400000, '2027-04-20', 1808222400000, 0, NULL);
insert into event_dates values (1, 1808809200000, '2027-04-27', 1808827200000, 0, NULL);
insert into event_dates values (1, 1809414000000, '2027-05-04', 1809432000000, 0, NULL);
insert into event_dates values (1, 1810018800000, '2027-05-11', 1810036800000, 0, NULL);
insert into event_dates values (1, 1810623600000, '2027-05-18', 1810641600000, 0, NULL);
insert into event_dates values (1, 1811228400000, '2027-05-25', 1811246400000, 0, NULL);
insert into event_dates values (1, 1811833200000, '2027-06-01', 1811851200000, 0, NULL);
insert into event_dates values (1, 1812438000000, '2027-06-08', 1812456000000, 0, NULL);
insert into event_dates values (1, 1813042800000, '2027-06-15', 1813060800000, 0, NULL);
insert into event_dates values (1, 1813647600000, '2027-06-22', 1813665600000, 0, NULL);
insert into event_dates values (1, 1814252400000, '2027-06-29', 1814270400000, 0, NULL);
insert into event_dates values (1, 1814857200000, '2027-07-06', 1814875200000, 0, NULL);
insert into event_dates values (1, 1815462000000, '2027-07-13', 1815480000000, 0, NULL);
insert into event_dates values (1, 1816066800000, '2027-07-20', 1816084800000, 0, NULL);
insert into event_dates values (1, 1816671600000, '2027-07-27', 1816689600000, 0, NULL);
insert into event_dates values (1, 1817276400000, '2027-08-03', 1817294400000, 0, NULL);
insert into event_dates values (1, 1817881200000, '2027-08-10', 1817899200000, 0, NULL);
insert into event_dates values (1, 1818486000000, '2027-08-17', 1818504000000, 0, NULL);
insert into event_dates values (1, 1819090800000, '2027-08-24', 1819108800000, 0, NULL);
insert into event_dates values (1, 1819695600000, '2027-08-31', 1819713600000, 0, NULL);
insert into event_dates values (1, 1820300400000, '2027-09-07', 1820318400000, 0, NULL);
insert into event_dates values (1, 1820905200000, '2027-09-14', 1820923200000, 0, NULL);
insert into event_dates values (1, 1821510000000, '2027-09-21', 1821528000000, 0, NULL);
insert into event_dates values (1, 1822114800000, '2027-09-28', 1822132800000, 0, NULL);
insert into event_dates values (1, 1822719600000, '2027-10-05', 1822737600000, 0, NULL);
insert into event_dates values (1, 1823324400000, '2027-10-12', 1823342400000, 0, NULL);
insert into event_dates values (1, 1823929200000, '2027-10-19', 1823947200000, 0, NULL);
insert into event_dates values (1, 1824534000000, '2027-10-26', 1824552000000, 0, NULL);
insert into event_dates values (1, 1825142400000, '2027-11-02', 1825160400000, 0, NULL);
insert into event_dates values (1, 1825747200000, '2027-11-09', 1825765200000, 0, NULL);
insert into event_dates values (1, 1826352000000, '2027-11-16', 1826370000000, 0, NULL);
insert into event_dates values (1, 1826956800000, '2027-11-23', 1826974800000, 0, NULL);
insert into event_dates values (1, 1827561600000, '2027-11-30', 1827579600000, 0, NULL);
insert into event_dates values (1, 1828166400000, '2027-12-07', 1828184400000, 0, NULL);
insert into event_dates values (1, 1828771200000, '2027-12-14', 1828789200000, 0, NULL);
insert into event_dates values (1, 1829376000000, '2027-12-21', 1829394000000, 0, NULL);
insert into event_dates values (1, 1829980800000, '2027-12-28', 1829998800000, 0, NULL);
insert into event_dates values (1, 1830585600000, '2028-01-04', 1830603600000, 0, NULL);
insert into event_dates values (2, 1799091000000, '', 1799096400000, 0, NULL);
insert into event_dates values (3, 1799350200000, '', 1799358300000, 0, NULL);
insert into event_dates values (4, 1797120000000, '', 1803600000000, 1, NULL);
insert into event_dates values (5, 1799798400000, '', 1799884800000, 1, NULL);
insert into event_dates values (6, 1799602200000, '', 1799607600000, 0, NULL);
insert into event_dates values (7, 1799442000000, '', 1799449200000, 0, NULL);
insert into event_dates values (8, 1800316800000, '', 1800489600000, 1, NULL);
insert into event_dates values (9, 1799748000000, '', 1799769600000, 0, NULL);
insert into event_dates values (10, 1798972200000, '2027-01-03', 1798974000000, 0, NULL);
insert into event_dates values (10, 1799577000000, '2027-01-10', 1799578800000, 0, '{"status":"cancelled"}');
insert into event_dates values (10, 1800181800000, '2027-01-17', 1800183600000, 0, NULL);
insert into event_dates values (10, 1800786600000, '2027-01-24', 1800788400000, 0, NULL);
insert into event_dates values (10, 1801391400000, '2027-01-31', 1801393200000, 0, NULL);
insert into event_dates values (10, 1801996200000, '2027-02-07', 1801998000000, 0, NULL);
insert into event_dates values (10, 1802601000000, '2027-02-14', 1802602800000, 0, NULL);
insert into event_dates values (10, 1803205800000, '2027-02-21', 1803207600000, 0, NULL);
insert into event_dates values (10, 1803810600000, '2027-02-28', 1803812400000, 0, NULL);
insert into event_dates values (10, 1804415400000, '2027-03-07', 1804417200000, 0, NULL);
insert into event_dates values (11, 1799078400000, '', 1799083800000, 0, NULL);
insert into event_dates values (12, 1799078400000, '', 1799083800000, 0, NULL);
insert into event_dates values (13, 1799676000000, '', 1799686800000, 0, NULL);
insert into event_dates values (14, 1800037800000, '', 1800043200000, 0, NULL);
insert into event_dates values (16, 1799442000000, '', NULL, 0, NULL);
insert into event_dates values (17, 1799953200000, '', NULL, 0, NULL);
insert into event_dates values (18, 1800561600000, '', NULL, 0, NULL);
insert into event_dates values (19, 1800986400000, '', NULL, 0, NULL);
insert into event_dates values (20, 1799229600000, '', 1799236800000, 0, NULL);
insert into event_listings values (1, 11, 'X-zrZv_IbzjZUnhs', 'farmersmarket', 'marketsquare', 1, 1799136000000, 1830603600000, 3048786525169410, NULL, NULL, 0, NULL, '{"entries":[{"start":{"wall":1799136000000,"allDay":false,"zone":"Europe/London"},"end":{"wall":1799154000000,"allDay":false,"zone":"Europe/London"},"status":"scheduled","details":{"title":"Farmers’ market","description":"Thirty stalls of growers, bakers and cheesemakers from the valley.","location":"Market Square","price":null,"category":"Markets","url":null,"doors":null,"practical":null},"rules":["FREQ=WEEKLY"],"added":[],"excluded":[]}],"overrides":[]}', '{"details":{"title":"Farmers’ market","description":"Thirty stalls of growers, bakers and cheesemakers from the valley.","location":"Market Square","price":null,"category":"Markets","url":null,"doors":null,"practical":null},"series":true,"dates":[{"key":"2027-01-05","start":1799136000000,"end":1799154000000,"allDay":false,"status":"scheduled"},{"key":"2027-01-12","start":1799740800000,"end":1799758800000,"allDay":false,"status":"scheduled"},{"key":"2027-01-19","start":1800345600000,"end":1800363600000,"allDay":false,"status":"scheduled"},{"key":"2027-01-26","start":1800950400000,"end":1800968400000,"allDay":false,"status":"scheduled"},{"key":"2027-02-02","start":1801555200000,"end":1801573200000,"allDay":false,"status":"scheduled"},{"key":"2027-02-09","start":1802160000000,"end":1802178000000,"allDay":false,"status":"scheduled"},{"key":"2027-02-16","start":1802764800000,"end":1802782800000,"allDay":false,"status":"scheduled"},{"key":"2027-02-23","start":1803369600000,"end":1803387600000,"allDay":false,"status":"scheduled"},{"key":"2027-03-02","start":1803974400000,"end":1803992400000,"allDay":false,"status":"scheduled"},{"key":"2027-03-09","start":1804579200000,"end":1804597200000,"allDay":false,"status":"scheduled"},{"key":"2027-03-16","start":1805184000000,"end":1805202000000,"allDay":false,"status":"scheduled"},{"key":"2027-03-23","start":1805788800000,"end":1805806800000,"allDay":false,"status":"scheduled"},{"key":"2027-03-30","start":1806390000000,"end":1806408000000,"allDay":false,"status":"scheduled"},{"key":"2027-04-06","start":1806994800000,"end":1807012800000,"allDay":false,"status":"scheduled"},{"key":"2027-04-13","start":1807599600000,"end":1807617600000,"allDay":false,"status":"scheduled"},{"key":"2027-04-20","start":1808204400000,"end":1808222400000,"allDay":false,"status":"scheduled"},{"key":"2027-04-27","start":1808809200000,"end":1808827200000,"allDay":false,"status":"scheduled"},{"key":"2027-05-04","start":1809414000000,"end":1809432000000,"allDay":false,"status":"scheduled"},{"key":"2027-05-11","start":1810018800000,"end":1810036800000,"allDay":false,"status":"scheduled"},{"key":"2027-05-18","start":1810623600000,"end":1810641600000,"allDay":false,"status":"scheduled"},{"key":"2027-05-25","start":1811228400000,"end":1811246400000,"allDay":false,"status":"scheduled"},{"key":"2027-06-01","start":1811833200000,"end":1811851200000,"allDay":false,"status":"scheduled"},{"key":"2027-06-08","start":1812438000000,"end":1812456000000,"allDay":false,"status":"scheduled"},{"key":"2027-06-15","start":1813042800000,"end":1813060800000,"allDay":false,"status":"scheduled"},{"key":"2027-06-22","start":1813647600000,"end":1813665600000,"allDay":false,"status":"scheduled"},{"key":"2027-06-29","start":1814252400000,"end":1814270400000,"allDay":false,"status":"scheduled"},{"key":"2027-07-06","start":1814857200000,"end":1814875200000,"allDay":false,"status":"scheduled"},{"key":"2027-07-13","start":1815462000000,"end":1815480000000,"allDay":false,"status":"scheduled"},{"key":"2027-07-20","start":1816066800000,"end":1816084800000,"allDay":false,"status":"scheduled"},{"key":"2027-07-27","start":1816671600000,"end":1816689600000,"allDay":false,"status":"scheduled"},{"key":"2027-08-03","start":1817276400000,"end":1817294400000,"allDay":false,"status":"scheduled"},{"key":"2027-08-10","start":1817881200000,"end":1817899200000,"allDay":false,"status":"scheduled"},{"key":"2027-08-17","start":1818486000000,"end":1818504000000,"allDay":false,"status":"scheduled"},{"key":"2027-08-24","start":1819090800000,"end":1819108800000,"allDay":false,"status":"scheduled"},{"key":"2027-08-31","start":1819695600000,"end":1819713600000,"allDay":false,"status":"scheduled"},{"key":"2027-09-07","start":1820300400000,"end":1820318400000,"allDay":false,"status":"scheduled"},{"key":"2027-09-14","start":1820905200000,"end":1820923200000,"allDay":false,"status":"scheduled"},{"key":"2027-09-21","start":1821510000000,"end":1821528000000,"allDay":false,"status":"scheduled"},{"key":"2027-09-28","start":1822114800000,"end":1822132800000,"allDay":false,"status":"scheduled"},{"key":"2027-10-05","start":1822719600000,"end":1822737600000,"allDay":false,"status":"scheduled"},{"key":"2027-10-12","start":1823324400000,"end":1823342400000,"allDay":false,"status":"scheduled"},{"key":"2027-10-19","start":1823929200000,"end":1823947200000,"allDay":false,"status":"scheduled"},{"key":"2027-10-26","start":1824534000000,"end":1824552000000,"allDay":false,"status":"scheduled"},{"key":"2027-11-02","start":1825142400000,"end":1825160400000,"allDay":false,"status":"scheduled"},{"key":"2027-11-09","start":1825747200000,"end":1825765200000,"allDay":false,"status":"scheduled"},{"key":"2027-11-16","start":1826352000000,"end":1826370000000,"allDay":false,"status":"scheduled"},{"key":"2027-11-23","start":1826956800000,"end":1826974800000,"allDay":false,"status":"scheduled"},{"key":"2027-11-30","start":1827561600000,"end":1827579600000,"allDay":false,"status":"scheduled"},{"key":"2027-12-07","start":1828166400000,"end":1828184400000,"allDay":false,"status":"scheduled"},{"key":"2027-12-14","start":1828771200000,"end":1828789200000,"allDay":false,"status":"scheduled"},{"key":"2027-12-21","start":1829376000000,"end":1829394000000,"allDay":false,"status":"scheduled"},{"key":"2027-12-28","start":1829980800000,"end":1829998800000,"allDay":false,"status":"scheduled"},{"key":"2028-01-04","start":1830585600000,"end":1830603600000,"allDay":false,"status":"scheduled"}],"cutAt":1830758400000,"oddOffset":false}');
insert into event_listings values (2, 11, 'a4ayc_80_OGda4BO', 'publicmeetingnewriverbridge', 'cornexchange2marketstreet', 0, 1799091000000, 1799096400000, 3889188821769579, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"Public meeting: the new river bridge","description":"Engineers present the three designs and take questions.","location":"Corn Exchange, 2 Market Street","price":null,"category":"Civic","url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799091000000,"end":1799096400000,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false}');
insert into event_listings values (3, 11, '1HNeOiZeFu7gP1lx', 'ashwatersymphonyorchestrabrahmsfarrenc', 'cornexchange', 0, 1799350200000, 1799358300000, 7858544515533126, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"Ashwater Symphony Orchestra: Brahms & Farrenc","description":null,"location":"Corn Exchange","price":null,"category":"Music","url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799350200000,"end":1799358300000,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false}');
insert into event_listings values (4, 11, 'TgdAhWK-24tgzgXB', 'millsmillers300yearsonash', 'townmuseum14weirlane', 0, 1797120000000, 1803600000000, 4477605668473233, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"Mills and millers: 300 years on the Ash","description":"Tools, ledgers and photographs from the town’s seven mills.","location":"Town Museum, 14 Weir Lane","price":"Free","category":"Exhibitions","url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1797120000000,"end":1803600000000,"allDay":true,"status":"scheduled"}],"cutAt":null,"oddOffset":false}');
insert into event_listings values (5, 11, 'SyJ3d9TdH8Ycb4hP', 'rivercleanup', '', 0, 1799798400000, 1799884800000, 4024868238386270, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"River clean-up","description":"Gloves and bags are provided. To join, ring […] or write to […].","location":null,"price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799798400000,"end":1799884800000,"allDay":true,"status":"scheduled"}],"cutAt":null,"oddOffset":false}');
insert into event_listings values (6, 11, '7y0SfeN7lCuq0GFF', 'cancelledlanternwalk', 'weirpark', 0, 1799602200000, 1799607600000, 6365130428022300, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"CANCELLED: Lantern walk","description":null,"location":"Weir Park","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799602200000,"end":1799607600000,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false}');
insert into event_listings values (7, 11, '5_bAEXdujbfNMwtU', 'latejazz', 'oldgranary', 0, 1799442000000, 1799449200000, 6811024343533970, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"Late jazz","description":null,"location":"The Old Granary","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799442000000,"end":1799449200000,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false}');
insert into event_listings values (8, 11, 'LGJCMs3SIXcSlN-7', 'twinningweekend', 'marketsquare', 0, 1800316800000, 1800489600000, 506037339920360, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"Twinning weekend","description":"Music, food and a boules match with our guests from Brittany.","location":"Market Square","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1800316800000,"end":1800489600000,"allDay":true,"status":"scheduled"}],"cutAt":null,"oddOffset":false}');
insert into event_listings values (9, 11, 'GVgeJ9587QD_HOUL', 'opendayatfirestation', 'firestationmillroad', 0, 1799748000000, 1799769600000, 5837690732424333, 1798898524425, NULL, 0, NULL, NULL, '{"details":{"title":"Open day at the fire station","description":null,"location":"Fire Station, Mill Road","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799748000000,"end":1799769600000,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false}');
insert into event_listings values (10, 12, 'X-zrZv_IbzjZUnhs', 'storytime', 'centrallibrary', 1, 1798972200000, 1804417200000, 4290180068409408, NULL, NULL, 0, NULL, '{"entries":[{"start":{"wall":1798972200000,"allDay":false,"zone":"Europe/London"},"end":{"wall":1798974000000,"allDay":false,"zone":"Europe/London"},"status":"scheduled","details":{"title":"Story time","description":"Picture books and rhymes for the under-fives.","location":"Central Library","price":null,"category":null,"url":null,"doors":null,"practical":null},"rules":["FREQ=WEEKLY;COUNT=10"],"added":[],"excluded":[{"wall":1799577000000,"allDay":false,"zone":"Europe/London"}]}],"overrides":[]}', '{"details":{"title":"Story time","description":"Picture books and rhymes for the under-fives.","location":"Central Library","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":true,"dates":[{"key":"2027-01-03","start":1798972200000,"end":1798974000000,"allDay":false,"status":"scheduled"},{"key":"2027-01-10","start":1799577000000,"end":1799578800000,"allDay":false,"status":"cancelled"},{"key":"2027-01-17","start":1800181800000,"end":1800183600000,"allDay":false,"status":"scheduled"},{"key":"2027-01-24","start":1800786600000,"end":1800788400000,"allDay":false,"status":"scheduled"},{"key":"2027-01-31","start":1801391400000,"end":1801393200000,"allDay":false,"status":"scheduled"},{"key":"2027-02-07","start":1801996200000,"end":1801998000000,"allDay":false,"status":"scheduled"},{"key":"2027-02-14","start":1802601000000,"end":1802602800000,"allDay":false,"status":"scheduled"},{"key":"2027-02-21","start":1803205800000,"end":1803207600000,"allDay":false,"status":"scheduled"},{"key":"2027-02-28","start":1803810600000,"end":1803812400000,"allDay":false,"status":"scheduled"},{"key":"2027-03-07","start":1804415400000,"end":1804417200000,"allDay":false,"status":"scheduled"}],"cutAt":1830594600000,"oddOffset":false}');
insert into event_listings values (11, 12, 'a4ayc_80_OGda4BO', 'homeworkclub', 'ashwaterlibrarynorthsidebranch', 0, 1799078400000, 1799083800000, 959688794304386, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"Homework club","description":null,"location":"Ashwater Library, Northside branch","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799078400000,"end":1799083800000,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false}');
insert into event_listings values (12, 12, '1HNeOiZeFu7gP1lx', 'homeworkclub', 'ashwaterlibraryweirendbranch', 0, 1799078400000, 1799083800000, 2777894390827633, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"Homework club","description":null,"location":"Ashwater Library, Weir End branch","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799078400000,"end":1799083800000,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false}');
insert into event_listings values (13, 12, 'TgdAhWK-24tgzgXB', 'repaircafe', 'centrallibrary', 0, 1799676000000, 1799686800000, 6775286257402643, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"Repair café","description":"Bring a toaster, a torn coat or a wobbly chair.","location":"Central Library","price":"Donations welcome","category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799676000000,"end":1799686800000,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false}');
insert into event_listings values (14, 12, 'SyJ3d9TdH8Ycb4hP', 'traceyourhouseshistory', 'centrallibrary', 0, 1800037800000, 1800043200000, 8757377937228898, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"Trace your house’s history","description":"The county archivist shows how to read deeds, rate books and old maps.","location":"Central Library","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1800037800000,"end":1800043200000,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false}');
insert into event_listings values (15, 13, NULL, 'ashwatersymphonyorchestrabrahmsfarrenc', 'cornexchange2marketstreet', 0, 1799350200000, 1799350200001, 2156165876851383, NULL, 1378500417045911, 1, 'http://corn-exchange.localhost:38661/whats-on/orchestra', NULL, '{"details":{"title":"Ashwater Symphony Orchestra – Brahms and Farrenc","description":null,"location":"Corn Exchange, 2 Market Street","price":null,"category":null,"url":"http://corn-exchange.localhost:38661/whats-on/orchestra","doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799350200000,"end":null,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false,"page":{"url":"http://corn-exchange.localhost:38661/whats-on/orchestra","details":{"description":"Louise Farrenc’s third symphony, and the Brahms violin concerto.","location":"Corn Exchange, 2 Market Street","price":"18 GBP","practical":"Accessibility: step-free, with a hearing loop"},"times":[{"start":1799350200000,"end":null,"allDay":false}]}}');
insert into event_listings values (16, 13, NULL, 'latejazzweirquartet', 'oldgranary', 0, 1799442000000, 1799442000001, 3936630910931098, NULL, 4923315617363801, 1, 'http://corn-exchange.localhost:38661/whats-on/jazz', NULL, '{"details":{"title":"Late jazz: the Weir Quartet","description":null,"location":"The Old Granary","price":null,"category":null,"url":"http://corn-exchange.localhost:38661/whats-on/jazz","doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799442000000,"end":null,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false,"page":{"url":"http://corn-exchange.localhost:38661/whats-on/jazz","details":{"description":"Standards and new tunes, in the cellar bar.","location":"The Old Granary","price":"9 GBP","practical":"Accessibility: step-free, with a hearing loop"},"times":[{"start":1799442000000,"end":null,"allDay":false}]}}');
insert into event_listings values (17, 13, NULL, 'tempest', 'cornexchange2marketstreet', 0, 1799953200000, 1799953200001, 7812122662797901, NULL, 7182240687955697, 1, 'http://corn-exchange.localhost:38661/whats-on/tempest', NULL, '{"details":{"title":"The Tempest","description":null,"location":"Corn Exchange, 2 Market Street","price":null,"category":null,"url":"http://corn-exchange.localhost:38661/whats-on/tempest","doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799953200000,"end":null,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false,"page":{"url":"http://corn-exchange.localhost:38661/whats-on/tempest","details":{"description":"The youth theatre moves Prospero’s island to a flooded mill.","location":"Corn Exchange, 2 Market Street","price":"14 GBP","practical":"Accessibility: step-free, with a hearing loop"},"times":[{"start":1799953200000,"end":null,"allDay":false}]}}');
insert into event_listings values (18, 13, NULL, 'ceilidh', 'cornexchange2marketstreet', 0, 1800561600000, 1800561600001, 1549568614361541, NULL, 4123322036485485, 1, 'http://corn-exchange.localhost:38661/whats-on/ceilidh', NULL, '{"details":{"title":"Ceilidh","description":null,"location":"Corn Exchange, 2 Market Street","price":null,"category":null,"url":"http://corn-exchange.localhost:38661/whats-on/ceilidh","doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1800561600000,"end":null,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false,"page":{"url":"http://corn-exchange.localhost:38661/whats-on/ceilidh","details":{"description":"Every dance is walked through first. No partner needed.","location":"Corn Exchange, 2 Market Street","price":"7.50 GBP","practical":"Accessibility: step-free, with a hearing loop"},"times":[{"start":1800561600000,"end":null,"allDay":false}]}}');
insert into event_listings values (19, 13, NULL, 'silentfilmwithlivepiano', 'cornexchange2marketstreet', 0, 1800986400000, 1800986400001, 6354900068117137, NULL, 7983916461471537, 1, 'http://corn-exchange.localhost:38661/whats-on/film', NULL, '{"details":{"title":"Silent film with live piano","description":null,"location":"Corn Exchange, 2 Market Street","price":null,"category":null,"url":"http://corn-exchange.localhost:38661/whats-on/film","doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1800986400000,"end":null,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false}');
insert into event_listings values (20, NULL, NULL, 'seedseedlingswap', 'allotmentsorchardway', 0, 1799229600000, 1799236800000, 5996452020954096, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"Seed and seedling swap","description":null,"location":"Allotments, Orchard Way","price":"Free","category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"start":1799229600000,"end":1799236800000,"allDay":false,"status":"scheduled","key":""}],"cutAt":null,"oddOffset":false,"credit":"Ashwater Allotment Society","entered":{"userId":1,"at":1798898518395}}');
insert into event_pages values (1378500417045911, 'http://corn-exchange.localhost:38661/whats-on/orchestra', 'read', NULL, NULL, '{"events":[{"start":1799350200000,"end":null,"allDay":false,"status":"scheduled","details":{"title":"Ashwater Symphony Orchestra – Brahms and Farrenc","description":"Louise Farrenc’s third symphony, and the Brahms violin concerto.","location":"Corn Exchange, 2 Market Street","price":"18 GBP","category":null,"url":"http://corn-exchange.localhost:38661/whats-on/orchestra","doors":null,"practical":null}}],"headings":["Ashwater Symphony Orchestra – Brahms and Farrenc","Ashwater Symphony Orchestra – Brahms and Farrenc"],"labelled":{"price":null,"doors":null,"practical":"Accessibility: step-free, with a hearing loop","begins":null}}');
insert into event_pages values (4123322036485485, 'http://corn-exchange.localhost:38661/whats-on/ceilidh', 'read', NULL, NULL, '{"events":[{"start":1800561600000,"end":null,"allDay":false,"status":"scheduled","details":{"title":"Ceilidh","description":"Every dance is walked through first. No partner needed.","location":"Corn Exchange, 2 Market Street","price":"7.50 GBP","category":null,"url":"http://corn-exchange.localhost:38661/whats-on/ceilidh","doors":null,"practical":null}}],"headings":["Ceilidh","Ceilidh"],"labelled":{"price":null,"doors":null,"practical":"Accessibility: step-free, with a hearing loop","begins":null}}');
insert into event_pages values (4923315617363801, 'http://corn-exchange.localhost:38661/whats-on/jazz', 'read', NULL, NULL, '{"events":[{"start":1799442000000,"end":null,"allDay":false,"status":"scheduled","details":{"title":"Late jazz: the Weir Quartet","description":"Standards and new tunes, in the cellar bar.","location":"The Old Granary","price":"9 GBP","category":null,"url":"http://corn-exchange.localhost:38661/whats-on/jazz","doors":null,"practical":null}}],"headings":["Late jazz: the Weir Quartet","Late jazz: the Weir Quartet"],"labelled":{"price":null,"doors":null,"practical":"Accessibility: step-free, with a hearing loop","begins":null}}');
insert into event_pages values (7182240687955697, 'http://corn-exchange.localhost:38661/whats-on/tempest', 'read', NULL, NULL, '{"events":[{"start":1799953200000,"end":null,"allDay":false,"status":"scheduled","details":{"title":"The Tempest","description":"The youth theatre moves Prospero’s island to a flooded mill.","location":"Corn Exchange, 2 Market Street","price":"14 GBP","category":null,"url":"http://corn-exchange.localhost:38661/whats-on/tempest","doors":null,"practical":null}}],"headings":["The Tempest","The Tempest"],"labelled":{"price":null,"doors":null,"practical":"Accessibility: step-free, with a hearing loop","begins":null}}');
insert into event_pages values (7983916461471537, 'http://corn-exchange.localhost:38661/whats-on/film', 'moved', 'http://corn-exchange.localhost:38661/whats-on/film/', '{"code":"moved","params":{"url":"http://corn-exchange.localhost:38661/whats-on/film/"}}', NULL);
insert into event_suggestions values (16, 7);
insert into event_suggestions values (7, 16);
insert into event_undo values (1, 2, NULL, '{}');
insert into event_undo values (2, 20, NULL, '{"verdict":"rejected","decided":{"userId":1,"at":1798898518395}}');
insert into event_undo values (3, 1, NULL, '{}');
insert into event_undo values (3, 2, 1, '{"edits":{"description":{"userId":1,"at":1798898518395,"value":"Three designs are on the table to replace the 1931 bridge. Engineers present them and take questions."}}}');
insert into event_undo values (3, 3, NULL, '{"distinct":[]}');
insert into event_undo values (3, 15, NULL, '{"merged":{"userId":null,"at":1798867926455,"into":3}}');
insert into event_undo values (3, 4, NULL, '{}');
insert into event_undo values (3, 8, NULL, '{}');
insert into event_undo values (3, 9, NULL, '{}');
insert into event_undo values (3, 10, NULL, '{}');
insert into event_undo values (3, 13, NULL, '{}');
insert into event_undo values (3, 17, NULL, '{}');
insert into event_undo values (3, 20, 2, '{}');
insert into event_views values (1, 1, 'approved', 0, 0, 1, 1799136000000, 1830603600000, 5897259485018095, 5897259485018095, 'farmersmarketmarketsquaremarkets', '{"version":3,"title":"Farmers’ market","location":"Market Square","price":null,"category":"Markets","url":null,"warnings":[],"edited":false,"dateCount":53,"credits":[11]}');
insert into event_views values (2, 1, 'changed', 0, 0, 0, 1799091000000, 1799096400000, 7098805458961297, 7098805458961297, 'publicmeetingnewriverbridgecornexchange2marketstreetcivic', '{"version":4,"title":"Public meeting: the new river bridge","location":"Corn Exchange, 2 Market Street","price":null,"category":"Civic","url":null,"warnings":[],"edited":true,"dateCount":1,"credits":[11]}');
insert into event_views values (3, 1, 'approved', 0, 0, 0, 1799350200000, 1799358300000, 614308227482668, 614308227482668, 'ashwatersymphonyorchestrabrahmsfarrenccornexchange2marketstreetmusic', '{"version":5,"title":"Ashwater Symphony Orchestra: Brahms & Farrenc","location":"Corn Exchange, 2 Market Street","price":"18 GBP","category":"Music","url":"http://corn-exchange.localhost:38661/whats-on/orchestra","warnings":[],"edited":false,"dateCount":1,"credits":[11,13],"distinct":[]}');
insert into event_views values (4, 1, 'approved', 0, 0, 0, 1797120000000, 1803600000000, 256775365718286, 256775365718286, 'millsmillers300yearsonashtownmuseum14weirlaneexhibitions', '{"version":2,"title":"Mills and millers: 300 years on the Ash","location":"Town Museum, 14 Weir Lane","price":"Free","category":"Exhibitions","url":null,"warnings":[],"edited":false,"dateCount":1,"credits":[11]}');
insert into event_views values (5, 1, 'pending', 0, 0, 0, 1799798400000, 1799884800000, 1643491688253218, 1643491688253218, 'rivercleanup', '{"version":1,"title":"River clean-up","location":null,"price":null,"category":null,"url":null,"warnings":["no-time","no-place"],"edited":false,"dateCount":1,"credits":[11]}');
insert into event_views values (6, 1, 'pending', 0, 0, 0, 1799602200000, 1799607600000, 2104295603304901, 2104295603304901, 'cancelledlanternwalkweirpark', '{"version":1,"title":"CANCELLED: Lantern walk","location":"Weir Park","price":null,"category":null,"url":null,"warnings":["cancelled-in-title"],"edited":false,"dateCount":1,"credits":[11]}');
insert into event_views values (7, 1, 'pending', 0, 0, 0, 1799442000000, 1799449200000, 6182590778934319, 6182590778934319, 'latejazzoldgranary', '{"version":1,"title":"Late jazz","location":"The Old Granary","price":null,"category":null,"url":null,"warnings":[],"edited":false,"dateCount":1,"credits":[11]}');
insert into event_views values (8, 1, 'approved', 0, 0, 0, 1800316800000, 1800489600000, 5915184579546972, 5915184579546972, 'twinningweekendmarketsquare', '{"version":2,"title":"Twinning weekend","location":"Market Square","price":null,"category":null,"url":null,"warnings":[],"edited":false,"dateCount":1,"credits":[11]}');
insert into event_views values (9, 1, 'approved', 0, 1, 0, 1799748000000, 1799769600000, 2674813189357888, 2674813189357888, 'opendayatfirestationfirestationmillroad', '{"version":3,"title":"Open day at the fire station","location":"Fire Station, Mill Road","price":null,"category":null,"url":null,"warnings":["missing"],"edited":false,"dateCount":1,"credits":[11]}');
insert into event_views values (10, 1, 'changed', 0, 0, 1, 1798972200000, 1804417200000, 7719947566302641, 7719947566302641, 'storytimecentrallibrarylibraries', '{"version":4,"title":"Story time","location":"Central Library","price":null,"category":"Libraries","url":null,"warnings":[],"edited":false,"dateCount":10,"credits":[12]}');
insert into event_views values (11, 1, 'pending', 0, 0, 0, 1799078400000, 1799083800000, 5980639127121830, 5980639127121830, 'homeworkclubashwaterlibrarynorthsidebranchlibraries', '{"version":1,"title":"Homework club","location":"Ashwater Library, Northside branch","price":null,"category":"Libraries","url":null,"warnings":[],"edited":false,"dateCount":1,"credits":[12]}');
insert into event_views values (12, 1, 'pending', 0, 0, 0, 1799078400000, 1799083800000, 7328335429583129, 7328335429583129, 'homeworkclubashwaterlibraryweirendbranchlibraries', '{"version":1,"title":"Homework club","location":"Ashwater Library, Weir End branch","price":null,"category":"Libraries","url":null,"warnings":[],"edited":false,"dateCount":1,"credits":[12]}');
insert into event_views values (13, 1, 'approved', 0, 0, 0, 1799676000000, 1799686800000, 8142592715969623, 8142592715969623, 'repaircafecentrallibrarylibraries', '{"version":2,"title":"Repair café","location":"Central Library","price":"Donations welcome","category":"Libraries","url":null,"warnings":[],"edited":false,"dateCount":1,"credits":[12]}');
insert into event_views values (14, 1, 'pending', 0, 0, 0, 1800037800000, 1800043200000, 8547813562842387, 8547813562842387, 'traceyourhouseshistorycentrallibrarylibraries', '{"version":1,"title":"Trace your house’s history","location":"Central Library","price":null,"category":"Libraries","url":null,"warnings":[],"edited":false,"dateCount":1,"credits":[12]}');
insert into event_views values (16, 1, 'pending', 0, 0, 0, 1799442000000, 1799442000001, 6909692199895577, 6909692199895577, 'latejazzweirquartetoldgranarystage', '{"version":2,"title":"Late jazz: the Weir Quartet","location":"The Old Granary","price":"9 GBP","category":"Stage","url":"http://corn-exchange.localhost:38661/whats-on/jazz","warnings":[],"edited":false,"dateCount":1,"credits":[13]}');
insert into event_views values (17, 1, 'approved', 0, 0, 0, 1799953200000, 1799953200001, 2125195967240413, 2125195967240413, 'tempestcornexchange2marketstreetstage', '{"version":4,"title":"The Tempest","location":"Corn Exchange, 2 Market Street","price":"14 GBP","category":"Stage","url":"http://corn-exchange.localhost:38661/whats-on/tempest","warnings":[],"edited":false,"dateCount":1,"credits":[13]}');
insert into event_views values (18, 1, 'pending', 0, 0, 0, 1800561600000, 1800561600001, 3606126987509242, 3606126987509242, 'ceilidhcornexchange2marketstreetstage', '{"version":3,"title":"Ceilidh","location":"Corn Exchange, 2 Market Street","price":"7.50 GBP","category":"Stage","url":"http://corn-exchange.localhost:38661/whats-on/ceilidh","warnings":[],"edited":false,"dateCount":1,"credits":[13]}');
insert into event_views values (19, 1, 'pending', 0, 0, 0, 1800986400000, 1800986400001, 8224492376324564, 8224492376324564, 'silentfilmwithlivepianocornexchange2marketstreetstage', '{"version":2,"title":"Silent film with live piano","location":"Corn Exchange, 2 Market Street","price":null,"category":"Stage","url":"http://corn-exchange.localhost:38661/whats-on/film","warnings":[],"edited":false,"dateCount":1,"credits":[13]}');
insert into event_views values (20, 1, 'approved', 0, 0, 0, 1799229600000, 1799236800000, 762746171343293, 762746171343293, 'seedseedlingswapallotmentsorchardway', '{"version":3,"title":"Seed and seedling swap","location":"Allotments, Orchard Way","price":"Free","category":null,"url":null,"warnings":[],"edited":false,"dateCount":1,"credits":["Ashwater Allotment Society"]}');
insert into events values (1, 1, NULL, 3, 3, '', '{"seen":{"details":{"title":"Farmers’ market","description":"Thirty stalls of growers, bakers and cheesemakers from the valley.","location":"Market Square","price":null,"category":"Markets","url":null,"doors":null,"practical":null},"series":true,"dates":[{"key":"2027-01-05","start":1799136000000,"end":1799154000000,"allDay":false,"status":"scheduled"},{"key":"2027-01-12","start":1799740800000,"end":1799758800000,"allDay":false,"status":"scheduled"},{"key":"2027-01-19","start":1800345600000,"end":1800363600000,"allDay":false,"status":"scheduled"},{"key":"2027-01-26","start":1800950400000,"end":1800968400000,"allDay":false,"status":"scheduled"},{"key":"2027-02-02","start":1801555200000,"end":1801573200000,"allDay":false,"status":"scheduled"},{"key":"2027-02-09","start":1802160000000,"end":1802178000000,"allDay":false,"status":"scheduled"},{"key":"2027-02-16","start":1802764800000,"end":1802782800000,"allDay":false,"status":"scheduled"},{"key":"2027-02-23","start":1803369600000,"end":1803387600000,"allDay":false,"status":"scheduled"},{"key":"2027-03-02","start":1803974400000,"end":1803992400000,"allDay":false,"status":"scheduled"},{"key":"2027-03-09","start":1804579200000,"end":1804597200000,"allDay":false,"status":"scheduled"},{"key":"2027-03-16","start":1805184000000,"end":1805202000000,"allDay":false,"status":"scheduled"},{"key":"2027-03-23","start":1805788800000,"end":1805806800000,"allDay":false,"status":"scheduled"},{"key":"2027-03-30","start":1806390000000,"end":1806408000000,"allDay":false,"status":"scheduled"},{"key":"2027-04-06","start":1806994800000,"end":1807012800000,"allDay":false,"status":"scheduled"},{"key":"2027-04-13","start":1807599600000,"end":1807617600000,"allDay":false,"status":"scheduled"},{"key":"2027-04-20","start":1808204400000,"end":1808222400000,"allDay":false,"status":"scheduled"},{"key":"2027-04-27","start":1808809200000,"end":1808827200000,"allDay":false,"status":"scheduled"},{"key":"2027-05-04","start":1809414000000,"end":1809432000000,"allDay":false,"status":"scheduled"},{"key":"2027-05-11","start":1810018800000,"end":1810036800000,"allDay":false,"status":"scheduled"},{"key":"2027-05-18","start":1810623600000,"end":1810641600000,"allDay":false,"status":"scheduled"},{"key":"2027-05-25","start":1811228400000,"end":1811246400000,"allDay":false,"status":"scheduled"},{"key":"2027-06-01","start":1811833200000,"end":1811851200000,"allDay":false,"status":"scheduled"},{"key":"2027-06-08","start":1812438000000,"end":1812456000000,"allDay":false,"status":"scheduled"},{"key":"2027-06-15","start":1813042800000,"end":1813060800000,"allDay":false,"status":"scheduled"},{"key":"2027-06-22","start":1813647600000,"end":1813665600000,"allDay":false,"status":"scheduled"},{"key":"2027-06-29","start":1814252400000,"end":1814270400000,"allDay":false,"status":"scheduled"},{"key":"2027-07-06","start":1814857200000,"end":1814875200000,"allDay":false,"status":"scheduled"},{"key":"2027-07-13","start":1815462000000,"end":1815480000000,"allDay":false,"status":"scheduled"},{"key":"2027-07-20","start":1816066800000,"end":1816084800000,"allDay":false,"status":"scheduled"},{"key":"2027-07-27","start":1816671600000,"end":1816689600000,"allDay":false,"status":"scheduled"},{"key":"2027-08-03","start":1817276400000,"end":1817294400000,"allDay":false,"status":"scheduled"},{"key":"2027-08-10","start":1817881200000,"end":1817899200000,"allDay":false,"status":"scheduled"},{"key":"2027-08-17","start":1818486000000,"end":1818504000000,"allDay":false,"status":"scheduled"},{"key":"2027-08-24","start":1819090800000,"end":1819108800000,"allDay":false,"status":"scheduled"},{"key":"2027-08-31","start":1819695600000,"end":1819713600000,"allDay":false,"status":"scheduled"},{"key":"2027-09-07","start":1820300400000,"end":1820318400000,"allDay":false,"status":"scheduled"},{"key":"2027-09-14","start":1820905200000,"end":1820923200000,"allDay":false,"status":"scheduled"},{"key":"2027-09-21","start":1821510000000,"end":1821528000000,"allDay":false,"status":"scheduled"},{"key":"2027-09-28","start":1822114800000,"end":1822132800000,"allDay":false,"status":"scheduled"},{"key":"2027-10-05","start":1822719600000,"end":1822737600000,"allDay":false,"status":"scheduled"},{"key":"2027-10-12","start":1823324400000,"end":1823342400000,"allDay":false,"status":"scheduled"},{"key":"2027-10-19","start":1823929200000,"end":1823947200000,"allDay":false,"status":"scheduled"},{"key":"2027-10-26","start":1824534000000,"end":1824552000000,"allDay":false,"status":"scheduled"},{"key":"2027-11-02","start":1825142400000,"end":1825160400000,"allDay":false,"status":"scheduled"},{"key":"2027-11-09","start":1825747200000,"end":1825765200000,"allDay":false,"status":"scheduled"},{"key":"2027-11-16","start":1826352000000,"end":1826370000000,"allDay":false,"status":"scheduled"},{"key":"2027-11-23","start":1826956800000,"end":1826974800000,"allDay":false,"status":"scheduled"},{"key":"2027-11-30","start":1827561600000,"end":1827579600000,"allDay":false,"status":"scheduled"},{"key":"2027-12-07","start":1828166400000,"end":1828184400000,"allDay":false,"status":"scheduled"},{"key":"2027-12-14","start":1828771200000,"end":1828789200000,"allDay":false,"status":"scheduled"},{"key":"2027-12-21","start":1829376000000,"end":1829394000000,"allDay":false,"status":"scheduled"},{"key":"2027-12-28","start":1829980800000,"end":1829998800000,"allDay":false,"status":"scheduled"},{"key":"2028-01-04","start":1830585600000,"end":1830603600000,"allDay":false,"status":"scheduled"}],"cutAt":1830758400000,"oddOffset":false},"verdict":"approved","preferred":{},"decided":{"userId":1,"at":1798898518395}}');
insert into events values (2, 1, NULL, 4, 3, '', '{"edits":{"description":{"userId":1,"at":1798898518395,"value":"Three designs are on the table to replace the 1931 bridge. Engineers present them and take questions."}},"seen":{"details":{"title":"Public meeting: the new river bridge","description":"Engineers present the three designs and take questions.","location":"Town Hall, Council Chamber","price":null,"category":"Civic","url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799085600000,"end":1799091000000,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false},"verdict":"approved","preferred":{},"decided":{"userId":1,"at":1798898518395}}');
insert into events values (3, 1, NULL, 5, 3, 'corn-exchange.localhost:38661', '{"distinct":[],"seen":{"details":{"title":"Ashwater Symphony Orchestra: Brahms & Farrenc","description":null,"location":"Corn Exchange","price":null,"category":"Music","url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799350200000,"end":1799358300000,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false},"verdict":"approved","preferred":{},"decided":{"userId":1,"at":1798898518395}}');
insert into events values (4, 1, NULL, 2, 3, '', '{"seen":{"details":{"title":"Mills and millers: 300 years on the Ash","description":"Tools, ledgers and photographs from the town’s seven mills.","location":"Town Museum, 14 Weir Lane","price":"Free","category":"Exhibitions","url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1797120000000,"end":1803600000000,"allDay":true,"status":"scheduled"}],"cutAt":null,"oddOffset":false},"verdict":"approved","preferred":{},"decided":{"userId":1,"at":1798898518395}}');
insert into events values (5, 1, NULL, 1, NULL, '', '{}');
insert into events values (6, 1, NULL, 1, NULL, '', '{}');
insert into events values (7, 1, NULL, 1, NULL, '', '{}');
insert into events values (8, 1, NULL, 2, 3, '', '{"seen":{"details":{"title":"Twinning weekend","description":"Music, food and a boules match with our guests from Brittany.","location":"Market Square","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1800316800000,"end":1800489600000,"allDay":true,"status":"scheduled"}],"cutAt":null,"oddOffset":false},"verdict":"approved","preferred":{},"decided":{"userId":1,"at":1798898518395}}');
insert into events values (9, 1, NULL, 3, 3, '', '{"seen":{"details":{"title":"Open day at the fire station","description":null,"location":"Fire Station, Mill Road","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799748000000,"end":1799769600000,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false},"verdict":"approved","preferred":{},"decided":{"userId":1,"at":1798898518395}}');
insert into events values (10, 1, NULL, 4, 3, '', '{"seen":{"details":{"title":"Story time","description":"Picture books and rhymes for the under-fives.","location":"Central Library","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":true,"dates":[{"key":"2027-01-03","start":1798972200000,"end":1798974000000,"allDay":false,"status":"scheduled"},{"key":"2027-01-10","start":1799577000000,"end":1799578800000,"allDay":false,"status":"scheduled"},{"key":"2027-01-17","start":1800181800000,"end":1800183600000,"allDay":false,"status":"scheduled"},{"key":"2027-01-24","start":1800786600000,"end":1800788400000,"allDay":false,"status":"scheduled"},{"key":"2027-01-31","start":1801391400000,"end":1801393200000,"allDay":false,"status":"scheduled"},{"key":"2027-02-07","start":1801996200000,"end":1801998000000,"allDay":false,"status":"scheduled"},{"key":"2027-02-14","start":1802601000000,"end":1802602800000,"allDay":false,"status":"scheduled"},{"key":"2027-02-21","start":1803205800000,"end":1803207600000,"allDay":false,"status":"scheduled"},{"key":"2027-02-28","start":1803810600000,"end":1803812400000,"allDay":false,"status":"scheduled"},{"key":"2027-03-07","start":1804415400000,"end":1804417200000,"allDay":false,"status":"scheduled"}],"cutAt":1830594600000,"oddOffset":false},"verdict":"approved","preferred":{},"decided":{"userId":1,"at":1798898518395}}');
insert into events values (11, 1, NULL, 1, NULL, '', '{}');
insert into events values (12, 1, NULL, 1, NULL, '', '{}');
insert into events values (13, 1, NULL, 2, 3, '', '{"seen":{"details":{"title":"Repair café","description":"Bring a toaster, a torn coat or a wobbly chair.","location":"Central Library","price":"Donations welcome","category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799676000000,"end":1799686800000,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false},"verdict":"approved","preferred":{},"decided":{"userId":1,"at":1798898518395}}');
insert into events values (14, 1, NULL, 1, NULL, '', '{}');
insert into events values (15, 1, 3, 1, 3, 'corn-exchange.localhost:38661', '{"merged":{"userId":null,"at":1798867926455,"into":3},"seen":{"details":{"title":"Ashwater Symphony Orchestra – Brahms and Farrenc","description":null,"location":"Corn Exchange, 2 Market Street","price":null,"category":null,"url":"http://corn-exchange.localhost:38661/whats-on/orchestra","doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799350200000,"end":null,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false,"page":{"url":"http://corn-exchange.localhost:38661/whats-on/orchestra","details":{"description":"Louise Farrenc’s third symphony, and the Brahms violin concerto.","location":"Corn Exchange, 2 Market Street","price":"18 GBP","practical":"Accessibility: step-free, with a hearing loop"},"times":[{"start":1799350200000,"end":null,"allDay":false}]}}}');
insert into events values (16, 1, NULL, 2, NULL, 'corn-exchange.localhost:38661', '{}');
insert into events values (17, 1, NULL, 4, 3, 'corn-exchange.localhost:38661', '{"seen":{"details":{"title":"The Tempest","description":null,"location":"Corn Exchange, 2 Market Street","price":null,"category":null,"url":"http://corn-exchange.localhost:38661/whats-on/tempest","doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799953200000,"end":null,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false,"page":{"url":"http://corn-exchange.localhost:38661/whats-on/tempest","details":{"description":"The youth theatre moves Prospero’s island to a flooded mill.","location":"Corn Exchange, 2 Market Street","price":"14 GBP","practical":"Accessibility: step-free, with a hearing loop"},"times":[{"start":1799953200000,"end":null,"allDay":false}]}},"verdict":"approved","preferred":{},"decided":{"userId":1,"at":1798898518395}}');
insert into events values (18, 1, NULL, 3, NULL, 'corn-exchange.localhost:38661', '{}');
insert into events values (19, 1, NULL, 2, NULL, 'corn-exchange.localhost:38661', '{}');
insert into events values (20, 1, NULL, 3, 3, '', '{"seen":{"details":{"title":"Seed and seedling swap","description":null,"location":"Allotments, Orchard Way","price":"Free","category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"start":1799229600000,"end":1799236800000,"allDay":false,"status":"scheduled","key":""}],"cutAt":null,"oddOffset":false,"credit":"Ashwater Allotment Society","entered":{"userId":1,"at":1798898518395}},"verdict":"approved","preferred":{},"decided":{"userId":1,"at":1798898518395}}');
insert into exclusions values ('courrier-du-port.localhost', '', NULL, 1, 1798898518395, NULL);
insert into exclusions values ('parish-notes.localhost', '/obituaries', 'Families asked the parish not to pass these on.', 1, 1798867918395, NULL);
insert into exported_dates values (1, 1, '2027-01-05', '5QFmP3LF/vQeFen0', 1799136000000, 0);
insert into exported_dates values (1, 1, '2027-01-12', 'M0FClwgjEahcPaed', 1799740800000, 0);
insert into exported_dates values (1, 2, '', '/gFfZsS5lmgS/q8O', 1799085600000, 0);
insert into exported_dates values (1, 3, '', 'QLqJblULAB381bHE', 1799350200000, 0);
insert into exported_dates values (1, 4, '', 'Rq1dOynif8PsaSC8', 1797120000000, 1);
insert into exported_dates values (1, 9, '', 'XPysk9SQAd/DQyvY', 1799748000000, 0);
insert into exported_dates values (1, 10, '2027-01-03', '9YpZ3Y3ymUFByC2y', 1798972200000, 0);
insert into exported_dates values (1, 10, '2027-01-10', 'qq4TbAXE5vY3SXji', 1799577000000, 0);
insert into exported_dates values (1, 13, '', '6iNPynIwNE230nSK', 1799676000000, 0);
insert into exported_dates values (1, 17, '', 'Tmb8n6V8WNJ+kS99', 1799953200000, 0);
insert into exported_dates values (1, 20, '', 'K+mVNYeZR8y+UVJI', 1799229600000, 0);
insert into exports values (1, 1, 'print', '2027-01-02', '2027-01-15', 1, 1798898518395);
insert into folders values (1, 'Local');
insert into folders values (2, 'Officials');
insert into folders values (3, 'Abroad');
insert into folders values (9, 'Public documents');
insert into folders values (11, 'Wires');
insert into handout_stories values (115126855615, 1);
insert into handouts values (1, 'citation', 'plain', 1, 1798900321143);
insert into hidden values (115126394815);
insert into hidden values (115126625215);
insert into history values (1, 0, 'excluded', 'parish-notes.localhost/obituaries', '["parish-notes.localhost","/obituaries"]', NULL);
insert into history values (2, 20, 'robots', 'bot http://towpath-times.localhost:38661', '["towpath-times.localhost",null]', 'User-agent: CopytasterBot
Disallow: /courts/
Sitemap: /sitemap.xml');
insert into history values (3, 20, 'robots', 'bot http://council-papers.localhost:38661', '["council-papers.localhost",null]', '');
insert into history values (4, 20, 'robots', 'bot http://ashwater-council.localhost:38661', '["ashwater-council.localhost",null]', '');
insert into history values (5, 22, 'robots', 'bot http://ashwater-libraries.localhost:38661', '["ashwater-libraries.localhost",null]', '');
insert into history values (6, 22, 'robots', 'bot http://corn-exchange.localhost:38661', '["corn-exchange.localhost",null]', '');
insert into history values (7, 33, 'robots', 'bot http://estuary-courier.localhost:38661', '["estuary-courier.localhost",null]', '');
insert into history values (8, 33, 'robots', 'bot http://county-hall.localhost:38661', '["county-hall.localhost",null]', '');
insert into history values (9, 33, 'robots', 'bot http://talbote.localhost:38661', '["talbote.localhost",null]', '');
insert into history values (10, 34, 'robots', 'bot http://harbour-police.localhost:38661', '["harbour-police.localhost",null]', '');
insert into history values (11, 37, 'robots', 'bot http://courrier-du-port.localhost:38661', '["courrier-du-port.localhost",3000]', 'User-agent: CopytasterBot
Disallow: /story/1
Crawl-delay: 3
');
insert into history values (12, 39, 'robots', 'bot http://parish-notes.localhost:38661', '["parish-notes.localhost",3000]', 'User-agent: CopytasterBot
Disallow: /story/1
Crawl-delay: 3
');
insert into history values (13, 53, 'excluded', 'courrier-du-port.localhost', '["courrier-du-port.localhost",""]', NULL);
insert into history values (14, 72, 'pause', 'valley-radio.localhost', '[1798898518395,1798905718395]', NULL);
insert into history values (15, 82, 'robots', 'bot http://echo-des-quais.localhost:38661', '["echo-des-quais.localhost",null]', '');
insert into history values (16, 87, 'limit', 'feed.pause', 2000, NULL);
insert into history values (17, 87, 'pause', 'busy.localhost', '[1798900321218,1798903921218]', NULL);
insert into host_pauses values ('busy.localhost', 1798900321218, 1798903921218);
insert into host_pauses values ('valley-radio.localhost', 1798898518395, 1798905718395);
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
insert into invitations values (2, '5bRRXYgscPloOR3tT5PSgkS1q1M4jgxQrk21fOyPrb0', 1799505121150);
insert into ledger values (1, 1798867918395, 0, 'bot', 'feed', 'feed', 0, 1, 6, 6, 'ok', 200, 856, 'P3');
insert into ledger values (2, 1798867918395, 0, 'bot', 'feed', 'feed', 0, 2, 7, 7, 'ok', 200, 549, 'P3');
insert into ledger values (3, 1798867918395, 0, 'bot', 'feed', 'feed', 0, 3, 8, 8, 'ok', 200, 302, 'P3');
insert into ledger values (4, 1798867918395, 0, 'bot', 'feed', 'feed', 0, 4, 9, 9, 'ok', 200, 356, 'P3');
insert into ledger values (5, 1798867918395, 0, 'bot', 'feed', 'feed', 0, 5, 10, 10, 'ok', 200, 120, 'P3');
insert into ledger values (6, 1798867918395, 0, 'bot', 'feed', 'feed', 0, 6, 11, 11, 'ok', 200, 340, 'P3');
insert into ledger values (7, 1798867918395, 0, 'bot', 'feed', 'feed', 0, 7, 12, 12, 'ok', 200, 357, 'P3');
insert into ledger values (8, 1798867918395, 0, 'bot', 'sitemap', 'robots', 0, 8, 1, 13, 'ok', 200, 66, 'P14');
insert into ledger values (9, 1798867918395, 0, 'bot', 'document', 'robots', 0, 9, 2, 14, 'error', 404, 0, 'P15');
insert into ledger values (10, 1798867918395, 1015, 'bot', 'agenda', 'robots', 0, 11, 3, 15, 'error', 404, 0, 'P15');
insert into ledger values (11, 1798867918395, 1015, 'bot', 'agenda', 'robots', 0, 12, 4, 16, 'error', 404, 0, 'P15');
insert into ledger values (12, 1798867918395, 1015, 'bot', 'agenda', 'robots', 0, 13, 5, 17, 'error', 404, 0, 'P15');
insert into ledger values (13, 1798867918395, 6030, 'bot', 'feed', 'feed', 0, 14, 13, 18, 'ok', 200, 37, 'P3');
insert into ledger values (14, 1798867918395, 6030, 'bot', 'feed', 'feed', 0, 15, 14, 19, 'ok', 200, 35, 'P3');
insert into ledger values (15, 1798867918395, 6030, 'bot', 'feed', 'feed', 0, 16, 15, 20, 'ok', 200, 38, 'P3');
insert into ledger values (16, 1798867918395, 6030, 'bot', 'feed', 'feed', 0, 17, 16, 21, 'ok', 200, 344, 'P3');
insert into ledger values (17, 1798867918395, 6030, 'bot', 'feed', 'feed', 0, 18, 17, 22, 'ok', 200, 1225, 'P3');
insert into ledger values (18, 1798867918395, 6030, 'bot', 'feed', 'feed', 0, 19, 18, 23, 'ok', 200, 492, 'P3');
insert into ledger values (19, 1798867918395, 6030, 'bot', 'feed', 'feed', 0, 20, 19, 24, 'ok', 200, 322, 'P3');
insert into ledger values (20, 1798867918395, 6030, 'bot', 'feed', 'feed', 0, 21, 20, 25, 'ok', 200, 336, 'P3');
insert into ledger values (21, 1798867919410, 5015, 'bot', 'sitemap', 'sitemap', 0, 8, 1, 1, 'ok', 200, 123, 'P3');
insert into ledger values (22, 1798867919410, 5015, 'bot', 'document', 'document', 0, 9, 2, 2, 'ok', 200, 386, 'P3');
insert into ledger values (23, 1798867924425, 0, 'bot', 'agenda', 'calendar', 0, 11, 3, 3, 'ok', 200, 2025, 'P3');
insert into ledger values (24, 1798867924425, 0, 'bot', 'agenda', 'calendar', 0, 12, 4, 4, 'ok', 200, 1214, 'P3');
insert into ledger values (25, 1798867924425, 0, 'bot', 'agenda', 'agenda', 0, 13, 5, 5, 'ok', 200, 858, 'P3');
insert into ledger values (26, 1798867925440, 0, 'bot', 'document', 'document', 0, 10, 2, 26, 'ok', 200, 707, 'P3');
insert into ledger values (27, 1798867925440, 0, 'bot', 'feed', 'robots', 0, 1, 6, 34, 'error', 404, 0, 'P15');
insert into ledger values (28, 1798867925440, 0, 'bot', 'feed', 'robots', 0, 2, 7, 35, 'error', 404, 0, 'P15');
insert into ledger values (29, 1798867925440, 1015, 'bot', 'feed', 'robots', 0, 3, 8, 36, 'error', 404, 0, 'P15');
insert into ledger values (30, 1798867925440, 1015, 'bot', 'feed', 'robots', 0, 6, 11, 37, 'error', 404, 0, 'P15');
insert into ledger values (31, 1798867925440, 2030, 'bot', 'feed', 'robots', 0, 20, 19, 38, 'ok', 200, 60, 'P14');
insert into ledger values (32, 1798867925440, 4000, 'bot', 'feed', 'robots', 0, 21, 20, 39, 'ok', 200, 60, 'P14');
insert into ledger values (33, 1798867925440, 4000, 'bot', 'sitemap', 'sitemap-article', 0, 8, 1, 33, 'ok', 200, 793, 'P4');
insert into ledger values (34, 1798867926455, 2985, 'bot', 'feed', 'feed-article', 0, 1, 6, 27, 'ok', 200, 274, 'P4');
insert into ledger values (35, 1798867926455, 4030, 'bot', 'feed', 'feed-article', 0, 2, 7, 28, 'ok', 200, 276, 'P4');
insert into ledger values (36, 1798867927470, 3015, 'bot', 'feed', 'feed-article', 0, 3, 8, 29, 'ok', 200, 216, 'P4');
insert into ledger values (37, 1798867927470, 4985, 'bot', 'feed', 'feed-article', 0, 6, 11, 30, 'ok', 200, 275, 'P4');
insert into ledger values (38, 1798867929440, 0, 'bot', 'feed', 'feed-article', 0, 20, 19, 31, 'refused', NULL, 0, 'P13');
insert into ledger values (39, 1798867929440, 3015, 'bot', 'agenda', 'robots', 0, 13, 5, 17, 'error', 404, 0, 'P15');
insert into ledger values (40, 1798867929440, 0, 'bot', 'feed', 'feed-article', 0, 21, 20, 32, 'refused', NULL, 0, 'P13');
insert into ledger values (41, 1798867930485, 1970, 'bot', 'feed', 'feed-article', 0, 20, 19, 41, 'ok', 200, 103, 'P4');
insert into ledger values (42, 1798867932455, 0, 'bot', 'feed', 'feed-article', 0, 21, 20, 42, 'ok', 200, 125, 'P4');
insert into ledger values (43, 1798867937470, 0, 'bot', 'agenda', 'event-page', 0, 13, 5, 40, 'ok', 200, 544, 'P5');
insert into ledger values (44, 1798867937470, 0, 'bot', 'feed', 'feed-article', 0, 2, 7, 44, 'ok', 200, 228, 'P4');
insert into ledger values (45, 1798867942485, 0, 'bot', 'agenda', 'robots', 0, 13, 5, 17, 'error', 404, 0, 'P15');
insert into ledger values (46, 1798867947500, 0, 'bot', 'agenda', 'event-page', 0, 13, 5, 43, 'ok', 200, 431, 'P5');
insert into ledger values (47, 1798867952515, 0, 'bot', 'agenda', 'robots', 0, 13, 5, 17, 'error', 404, 0, 'P15');
insert into ledger values (48, 1798867957530, 0, 'bot', 'agenda', 'event-page', 0, 13, 5, 45, 'ok', 200, 421, 'P5');
insert into ledger values (49, 1798867962545, 0, 'bot', 'agenda', 'robots', 0, 13, 5, 17, 'error', 404, 0, 'P15');
insert into ledger values (50, 1798867967560, 0, 'bot', 'agenda', 'event-page', 0, 13, 5, 46, 'ok', 200, 403, 'P5');
insert into ledger values (51, 1798867972575, 0, 'bot', 'agenda', 'robots', 0, 13, 5, 17, 'error', 404, 0, 'P15');
insert into ledger values (52, 1798867977590, 0, 'bot', 'agenda', 'event-page', 0, 13, 5, 47, 'redirect', 301, 0, 'P20');
insert into ledger values (53, 1798867977590, 0, 'bot', 'agenda', 'event-page', 1, 13, 5, 48, 'refused', NULL, 0, 'P20');
insert into ledger values (54, 1798898518395, 0, 'bot', 'feed', 'feed', 0, 1, 6, 6, 'ok', 200, 2188, 'P3');
insert into ledger values (55, 1798898518395, 0, 'bot', 'feed', 'feed', 0, 2, 7, 7, 'ok', 200, 1143, 'P3');
insert into ledger values (56, 1798898518395, 0, 'bot', 'feed', 'feed', 0, 3, 8, 8, 'ok', 200, 1039, 'P3');
insert into ledger values (57, 1798898518395, 0, 'bot', 'feed', 'feed', 0, 4, 9, 9, 'ok', 200, 715, 'P3');
insert into ledger values (58, 1798898518395, 0, 'bot', 'feed', 'feed', 0, 5, 10, 10, 'ok', 200, 485, 'P3');
insert into ledger values (59, 1798898518395, 0, 'bot', 'feed', 'feed', 0, 6, 11, 11, 'error', 500, 0, 'P17');
insert into ledger values (60, 1798898518395, 0, 'bot', 'feed', 'feed', 0, 7, 12, 12, 'error', 429, 0, 'P16');
insert into ledger values (61, 1798898518395, 0, 'bot', 'feed', 'feed', 0, 14, 13, 18, 'ok', 200, 547, 'P3');
insert into ledger values (62, 1798898518395, 0, 'bot', 'feed', 'feed', 0, 15, 14, 19, 'ok', 200, 357, 'P3');
insert into ledger values (63, 1798898518395, 0, 'bot', 'feed', 'feed', 0, 16, 15, 20, 'ok', 200, 387, 'P3');
insert into ledger values (64, 1798898518395, 0, 'bot', 'feed', 'feed', 0, 17, 16, 21, 'ok', 200, 350, 'P3');
insert into ledger values (65, 1798898518395, 0, 'bot', 'feed', 'feed', 0, 18, 17, 22, 'ok', 200, 1225, 'P3');
insert into ledger values (66, 1798898518395, 0, 'bot', 'feed', 'feed', 0, 19, 18, 23, 'ok', 200, 482, 'P3');
insert into ledger values (67, 1798898518395, 0, 'bot', 'feed', 'feed', 0, 21, 20, 25, 'ok', 200, 336, 'P3');
insert into ledger values (68, 1798898518395, 0, 'bot', 'sitemap', 'robots', 0, 8, 1, 13, 'ok', 200, 66, 'P14');
insert into ledger values (69, 1798898518395, 0, 'bot', 'document', 'robots', 0, 9, 2, 14, 'error', 404, 0, 'P15');
insert into ledger values (70, 1798898518395, 1015, 'bot', 'agenda', 'robots', 0, 11, 3, 15, 'error', 404, 0, 'P15');
insert into ledger values (71, 1798898518395, 1015, 'bot', 'agenda', 'robots', 0, 12, 4, 16, 'error', 404, 0, 'P15');
insert into ledger values (72, 1798898518395, 1015, 'bot', 'agenda', 'robots', 0, 13, 5, 17, 'error', 404, 0, 'P15');
insert into ledger values (73, 1798898519410, 0, 'bot', 'sitemap', 'sitemap', 0, 8, 1, 1, 'ok', 200, 433, 'P3');
insert into ledger values (74, 1798898519410, 5015, 'bot', 'document', 'document', 0, 9, 2, 2, 'ok', 200, 450, 'P3');
insert into ledger values (75, 1798898524425, 0, 'bot', 'agenda', 'calendar', 0, 11, 3, 3, 'ok', 200, 1862, 'P3');
insert into ledger values (76, 1798898524425, 0, 'bot', 'agenda', 'calendar', 0, 12, 4, 4, 'ok', 200, 1238, 'P3');
insert into ledger values (77, 1798898524425, 0, 'bot', 'agenda', 'agenda', 0, 13, 5, 5, 'ok', 200, 858, 'P3');
insert into ledger values (78, 1798898525440, 0, 'bot', 'document', 'document', 0, 10, 2, 26, 'ok', 200, 707, 'P3');
insert into ledger values (79, 1798898525440, 0, 'bot', 'feed', 'robots', 0, 21, 20, 39, 'ok', 200, 60, 'P14');
insert into ledger values (80, 1798898525440, 0, 'bot', 'feed', 'robots', 0, 2, 7, 35, 'error', 404, 0, 'P15');
insert into ledger values (81, 1798898525440, 0, 'bot', 'feed', 'robots', 0, 4, 9, 52, 'error', 404, 0, 'P15');
insert into ledger values (82, 1798898525440, 1015, 'bot', 'sitemap', 'sitemap-article', 0, 8, 1, 51, 'ok', 200, 1159, 'P4');
insert into ledger values (83, 1798898526455, 0, 'bot', 'feed', 'feed-article', 0, 2, 7, 49, 'ok', 200, 426, 'P4');
insert into ledger values (84, 1798898526455, 0, 'bot', 'feed', 'feed-article', 0, 4, 9, 50, 'ok', 200, 427, 'P4');
insert into ledger values (85, 1798898527470, 0, 'bot', 'feed', 'feed-article', 0, 2, 7, 54, 'ok', 200, 266, 'P4');
insert into ledger values (86, 1798898527470, 0, 'bot', 'sitemap', 'sitemap-article', 0, 8, 1, 53, 'ok', 200, 737, 'P4');
insert into ledger values (87, 1798898527470, 0, 'bot', 'sitemap', 'sitemap-article', 0, 8, 1, 55, 'refused', NULL, 0, 'P13');
insert into limits values ('feed.pause', 2000);
insert into listings values (1, 115112724415, 'archive');
insert into listings values (1, 115126932415, 'snoozed');
insert into listings values (1, 115127278015, 'spiked');
insert into listings values (1, 115128833215, 'inbox');
insert into listings values (1, 115129336255, 'inbox');
insert into listings values (1, 115129501375, 'inbox');
insert into listings values (2, 115101588415, 'archive');
insert into listings values (2, 115127086015, 'kept');
insert into listings values (2, 115128622015, 'inbox');
insert into listings values (2, 115129436095, 'inbox');
insert into listings values (3, 115107348415, 'archive');
insert into listings values (3, 115128353215, 'inbox');
insert into listings values (3, 115129401535, 'inbox');
insert into listings values (4, 115127162815, 'inbox');
insert into listings values (4, 115129251775, 'inbox');
insert into listings values (5, 115129082815, 'inbox');
insert into listings values (6, 115127354815, 'inbox');
insert into listings values (7, 115127009215, 'inbox');
insert into listings values (8, 115126932414, 'inbox');
insert into listings values (8, 115128890815, 'inbox');
insert into listings values (8, 115129121215, 'inbox');
insert into listings values (8, 115129428415, 'inbox');
insert into listings values (9, 115127547199, 'archive');
insert into listings values (9, 115129505599, 'inbox');
insert into listings values (10, 115127547263, 'archive');
insert into listings values (14, 115129044415, 'inbox');
insert into listings values (14, 115129236415, 'spiked');
insert into listings values (15, 115129178815, 'inbox');
insert into listings values (16, 115129409215, 'inbox');
insert into listings values (17, 115127316415, 'inbox');
insert into listings values (18, 114996910015, 'archive');
insert into listings values (18, 115007969215, 'archive');
insert into listings values (18, 115019028415, 'archive');
insert into listings values (18, 115030087615, 'archive');
insert into listings values (18, 115041146815, 'archive');
insert into listings values (18, 115052206015, 'archive');
insert into listings values (19, 115126855615, 'inbox');
insert into listings values (19, 115127086014, 'inbox');
insert into listings values (19, 115127316414, 'inbox');
insert into listings values (19, 115128238015, 'inbox');
insert into listings values (19, 115128468415, 'inbox');
insert into listings values (19, 115128698815, 'inbox');
insert into listings values (20, 115126394815, 'inbox');
insert into listings values (20, 115126625215, 'inbox');
insert into listings values (21, 115126394814, 'spiked');
insert into listings values (21, 115126625214, 'snoozed');
insert into notes values (1, 115127316415, 1, 1798898518395, NULL, 'The union says otherwise. Ring both before the conference.');
insert into page_counts values (1, 1798867918395, 1);
insert into page_counts values (2, 1798898518395, 2);
insert into page_counts values (3, 1798867918395, 1);
insert into page_counts values (4, 1798898518395, 1);
insert into page_counts values (6, 1798867918395, 1);
insert into page_counts values (8, 1798898519410, 2);
insert into page_counts values (20, 1798867918395, 1);
insert into page_counts values (21, 1798867918395, 1);
insert into page_queue values (8, 115128890815, 0, 1798898527470);
insert into page_queue values (20, 115126625215, 0, 1798867929440);
insert into page_queue values (21, 115126625214, 0, 1798867929440);
insert into page_texts values (115126932414, 1798867937470, 'A failed hydraulic seal left the village cut in two on market day.

Engineers closed the bridge by hand, with a winch last used in the great frost. A new seal has been ordered.');
insert into page_texts values (115127547199, 1798898524425, 'Finance committee: agenda
Thursday at 16:00, in the council chamber.
Minutes of the last meeting
Market hall roof: request for a further 1.9 million
Sale of the allotments at Mill Lane (in closed session)
Questions from the public');
insert into page_texts values (115127547263, 1798867925440, 'County gazette
Notice 14: Mooring fees
The yearly fee for a berth is 310 euros.');
insert into page_texts values (115129428415, 1798898526455, 'The canal trust has signed a 30-year lease with a co-operative, which will put in fourteen beds and a drying room.

The cottage has stood empty since the lock was automated. Its roof was made safe last winter, but the floors and the wiring must be replaced before anyone can stay.

Walkers on the towpath now have 38 kilometres between one bed and the next. The co-operative expects to open at Easter, and to break even in its third summer.');
insert into page_texts values (115129505599, 1798898524425, 'Thursday at 16:00, in the council chamber.
Market hall roof: request for a further 1.9 million
Sale of the allotments at Mill Lane (in closed session)');
insert into page_visits values (138659212196701, 'bot', 1798867937470, 'no-picture', 'P4', NULL);
insert into page_visits values (581828598241093, 'bot', 1798898526455, 'no-picture', 'P4', NULL);
insert into page_visits values (712807994881173, 'bot', 1798898526455, 'no-picture', 'P4', NULL);
insert into page_visits values (2124581711296775, 'bot', 1798867937470, 'no-picture', 'P4', NULL);
insert into page_visits values (2253917521874662, 'bot', 1798898527470, 'no-picture', 'P4', NULL);
insert into page_visits values (3405269766097507, 'bot', 1798867937470, 'no-picture', 'P4', NULL);
insert into page_visits values (3851546781879262, 'bot', 1798898526455, 'text', 'P4', NULL);
insert into page_visits values (3896504241314130, 'bot', 1798867937470, 'no-picture', 'P4', NULL);
insert into page_visits values (4000712076672149, 'bot', 1798867937470, 'no-picture', 'P4', NULL);
insert into page_visits values (4265626707462563, 'bot', 1798867937470, 'text', 'P4', NULL);
insert into page_visits values (5756867099867236, 'bot', 1798867937470, 'no-picture', 'P4', NULL);
insert into page_visits values (6207889686938761, 'bot', 1798898527470, 'paywall', 'P7', NULL);
insert into page_visits values (7864948397261150, 'bot', 1798867937470, 'no-picture', 'P4', NULL);
insert into public_addresses values (1);
insert into publication values ('78c579cfd8e36189', NULL, NULL, NULL);
insert into published_dates values (1, '2027-01-05', 1, '5QFmP3LF/vQeFen0', 0, 1798900319912, 1798900319912, 1799154000000);
insert into published_dates values (1, '2027-01-12', 1, 'M0FClwgjEahcPaed', 0, 1798900319912, 1798900319912, 1799758800000);
insert into published_dates values (1, '2027-01-19', 1, 'PpllcBebPsheaZKN', 0, 1798900319912, 1798900319912, 1800363600000);
insert into published_dates values (1, '2027-01-26', 1, 'IBEPZwZ5TK1dbGSX', 0, 1798900319912, 1798900319912, 1800968400000);
insert into published_dates values (1, '2027-02-02', 1, 'XVoxWFLQBDVKalpR', 0, 1798900319912, 1798900319912, 1801573200000);
insert into published_dates values (1, '2027-02-09', 1, 'aM+so2GtfkRzjtGo', 0, 1798900319912, 1798900319912, 1802178000000);
insert into published_dates values (1, '2027-02-16', 1, 'OR35TnCfRAYjVUHR', 0, 1798900319912, 1798900319912, 1802782800000);
insert into published_dates values (1, '2027-02-23', 1, '4awoyUasdk4MyDOX', 0, 1798900319912, 1798900319912, 1803387600000);
insert into published_dates values (1, '2027-03-02', 1, '3w4Rcf/xz/089mgv', 0, 1798900319912, 1798900319912, 1803992400000);
insert into published_dates values (1, '2027-03-09', 1, 'imqTwI17O/q90emR', 0, 1798900319912, 1798900319912, 1804597200000);
insert into published_dates values (1, '2027-03-16', 1, 'DtKElmQQiUgQncSP', 0, 1798900319912, 1798900319912, 1805202000000);
insert into published_dates values (1, '2027-03-23', 1, 'scGtDxwrEzC5KTc6', 0, 1798900319912, 1798900319912, 1805806800000);
insert into published_dates values (1, '2027-03-30', 1, 'XpwzIkA5EawzO7ew', 0, 1798900319912, 1798900319912, 1806408000000);
insert into published_dates values (1, '2027-04-06', 1, 'Bi4GunPhRxNW1STq', 0, 1798900319912, 1798900319912, 1807012800000);
insert into published_dates values (1, '2027-04-13', 1, 'Os4IQYn3iu7p/2Zc', 0, 1798900319912, 1798900319912, 1807617600000);
insert into published_dates values (1, '2027-04-20', 1, 'vZ3Mowj4ZVHQ6AYR', 0, 1798900319912, 1798900319912, 1808222400000);
insert into published_dates values (1, '2027-04-27', 1, 'XVpdJLSB4hX7Warf', 0, 1798900319912, 1798900319912, 1808827200000);
insert into published_dates values (1, '2027-05-04', 1, 'EiaPNn+lrtOv0RHw', 0, 1798900319912, 1798900319912, 1809432000000);
insert into published_dates values (1, '2027-05-11', 1, 'X3hRMBNCQdHcZldG', 0, 1798900319912, 1798900319912, 1810036800000);
insert into published_dates values (1, '2027-05-18', 1, 'upX0AHkSIomx9O+M', 0, 1798900319912, 1798900319912, 1810641600000);
insert into published_dates values (1, '2027-05-25', 1, 'ljiLcjNo5iojc8aF', 0, 1798900319912, 1798900319912, 1811246400000);
insert into published_dates values (1, '2027-06-01', 1, 'bRyM2E35gAUYJuZa', 0, 1798900319912, 1798900319912, 1811851200000);
insert into published_dates values (1, '2027-06-08', 1, 'y6l77HvwH9GFRVJO', 0, 1798900319912, 1798900319912, 1812456000000);
insert into published_dates values (1, '2027-06-15', 1, 'qSL6krcorh8Q7sHg', 0, 1798900319912, 1798900319912, 1813060800000);
insert into published_dates values (1, '2027-06-22', 1, '9ZUNsNH7bajljyoC', 0, 1798900319912, 1798900319912, 1813665600000);
insert into published_dates values (1, '2027-06-29', 1, 'NF3vZXoJvdYGrWY9', 0, 1798900319912, 1798900319912, 1814270400000);
insert into published_dates values (1, '2027-07-06', 1, 'T/MEAkI105FFKDXe', 0, 1798900319912, 1798900319912, 1814875200000);
insert into published_dates values (1, '2027-07-13', 1, 'vWRZY0b5akVRFGiJ', 0, 1798900319912, 1798900319912, 1815480000000);
insert into published_dates values (1, '2027-07-20', 1, 'Z0WdtiDuPyFarEQU', 0, 1798900319912, 1798900319912, 1816084800000);
insert into published_dates values (1, '2027-07-27', 1, '8juXb+BGljzOQfk+', 0, 1798900319912, 1798900319912, 1816689600000);
insert into published_dates values (1, '2027-08-03', 1, 'noVAmMhxFJw29+li', 0, 1798900319912, 1798900319912, 1817294400000);
insert into published_dates values (1, '2027-08-10', 1, 'tWgTliH1uQzYYgHI', 0, 1798900319912, 1798900319912, 1817899200000);
insert into published_dates values (1, '2027-08-17', 1, '3oTxhDW7VoIf7CU+', 0, 1798900319912, 1798900319912, 1818504000000);
insert into published_dates values (1, '2027-08-24', 1, 'cLxxcIcLjzFPlBpv', 0, 1798900319912, 1798900319912, 1819108800000);
insert into published_dates values (1, '2027-08-31', 1, 'izDoay9c7ikfuPx/', 0, 1798900319912, 1798900319912, 1819713600000);
insert into published_dates values (1, '2027-09-07', 1, 'ORt4R7yxr3LnbLzg', 0, 1798900319912, 1798900319912, 1820318400000);
insert into published_dates values (1, '2027-09-14', 1, 'DyDHASSg7cx97e5k', 0, 1798900319912, 1798900319912, 1820923200000);
insert into published_dates values (1, '2027-09-21', 1, '1WGWzfztT0Om2Vry', 0, 1798900319912, 1798900319912, 1821528000000);
insert into published_dates values (1, '2027-09-28', 1, 'uZxfufCNUUph6Z9P', 0, 1798900319912, 1798900319912, 1822132800000);
insert into published_dates values (1, '2027-10-05', 1, 'T5UYaMeSfChWhSPO', 0, 1798900319912, 1798900319912, 1822737600000);
insert into published_dates values (1, '2027-10-12', 1, 'CLWjOxeR876NBqZD', 0, 1798900319912, 1798900319912, 1823342400000);
insert into published_dates values (1, '2027-10-19', 1, 'iJFHca94K5w+jQQc', 0, 1798900319912, 1798900319912, 1823947200000);
insert into published_dates values (1, '2027-10-26', 1, 'CTISMfK7dr66zsDW', 0, 1798900319912, 1798900319912, 1824552000000);
insert into published_dates values (1, '2027-11-02', 1, 's+UhrJr4yJUUkkic', 0, 1798900319912, 1798900319912, 1825160400000);
insert into published_dates values (1, '2027-11-09', 1, 'A0UFwxZcNdPN3ZkU', 0, 1798900319912, 1798900319912, 1825765200000);
insert into published_dates values (1, '2027-11-16', 1, '+3KBX2TJi8yAz2Za', 0, 1798900319912, 1798900319912, 1826370000000);
insert into published_dates values (1, '2027-11-23', 1, 'AST+x7cXgStNyDDE', 0, 1798900319912, 1798900319912, 1826974800000);
insert into published_dates values (1, '2027-11-30', 1, 's1DWmzc5IRsaSWJF', 0, 1798900319912, 1798900319912, 1827579600000);
insert into published_dates values (1, '2027-12-07', 1, 'ZUmqZsz4Ua7Qxwn3', 0, 1798900319912, 1798900319912, 1828184400000);
insert into published_dates values (1, '2027-12-14', 1, '/0KuIlTV+tQTCwmK', 0, 1798900319912, 1798900319912, 1828789200000);
insert into published_dates values (1, '2027-12-21', 1, 'ODdNm99hxDPqhBo/', 0, 1798900319912, 1798900319912, 1829394000000);
insert into published_dates values (1, '2027-12-28', 1, 'izRQN03xLuGon4m5', 0, 1798900319912, 1798900319912, 1829998800000);
insert into published_dates values (1, '2028-01-04', 1, 'xbZwKzXxv8nnxjeU', 0, 1798900319912, 1798900319912, 1830603600000);
insert into published_dates values (2, '', 1, 'QwDzTJ2zjVr36vzI', 0, 1798900319912, 1798900319912, 1799091000000);
insert into published_dates values (3, '', 1, 'QLqJblULAB381bHE', 0, 1798900319912, 1798900319912, 1799358300000);
insert into published_dates values (4, '', 1, 'Rq1dOynif8PsaSC8', 0, 1798900319912, 1798900319912, 1803600000000);
insert into published_dates values (8, '', 1, 'FO/KDkCnnVP7HgLu', 0, 1798900319912, 1798900319912, 1800489600000);
insert into published_dates values (9, '', 1, 'XPysk9SQAd/DQyvY', 0, 1798900319912, 1798900319912, 1799769600000);
insert into published_dates values (10, '2027-01-03', 1, '9YpZ3Y3ymUFByC2y', 0, 1798900319912, 1798900319912, 1798974000000);
insert into published_dates values (10, '2027-01-10', 1, 'Rg7uDopp2Z8l9xAX', 0, 1798900319912, 1798900319912, 1799578800000);
insert into published_dates values (10, '2027-01-17', 1, 'ephSApYq1WUNIC4i', 0, 1798900319912, 1798900319912, 1800183600000);
insert into published_dates values (10, '2027-01-24', 1, 'sgQQ56EkY86Fl26s', 0, 1798900319912, 1798900319912, 1800788400000);
insert into published_dates values (10, '2027-01-31', 1, 'Ym3V3n1I3JId4Sch', 0, 1798900319912, 1798900319912, 1801393200000);
insert into published_dates values (10, '2027-02-07', 1, 'yfOnxAoIEoRDsJ+A', 0, 1798900319912, 1798900319912, 1801998000000);
insert into published_dates values (10, '2027-02-14', 1, 'fk1/WGF8T5nhKiG1', 0, 1798900319912, 1798900319912, 1802602800000);
insert into published_dates values (10, '2027-02-21', 1, '/VzJKIXhXebcr2hN', 0, 1798900319912, 1798900319912, 1803207600000);
insert into published_dates values (10, '2027-02-28', 1, 'ktSB/gvgIx1i32u8', 0, 1798900319912, 1798900319912, 1803812400000);
insert into published_dates values (10, '2027-03-07', 1, 'jMY3j9Yhf8Ogkrra', 0, 1798900319912, 1798900319912, 1804417200000);
insert into published_dates values (13, '', 1, '6iNPynIwNE230nSK', 0, 1798900319912, 1798900319912, 1799686800000);
insert into published_dates values (17, '', 1, 'Tmb8n6V8WNJ+kS99', 0, 1798900319912, 1798900319912, 1799953200001);
insert into published_dates values (20, '', 1, 'K+mVNYeZR8y+UVJI', 0, 1798900319912, 1798900319912, 1799236800000);
insert into queue values (114996910015, 'archive', 16, NULL);
insert into queue values (115007969215, 'archive', 15, NULL);
insert into queue values (115019028415, 'archive', 14, NULL);
insert into queue values (115030087615, 'archive', 13, NULL);
insert into queue values (115041146815, 'archive', 12, NULL);
insert into queue values (115052206015, 'archive', 11, NULL);
insert into queue values (115101588415, 'archive', 5, NULL);
insert into queue values (115107348415, 'archive', 6, NULL);
insert into queue values (115112724415, 'archive', 3, NULL);
insert into queue values (115126394814, 'spiked', 22, NULL);
insert into queue values (115126394815, 'inbox', 20, NULL);
insert into queue values (115126625214, 'snoozed', 23, NULL);
insert into queue values (115126625215, 'inbox', 21, NULL);
insert into queue values (115126855615, 'inbox', 19, NULL);
insert into queue values (115126932414, 'inbox', 25, NULL);
insert into queue values (115126932415, 'snoozed', 2, NULL);
insert into queue values (115127009215, 'inbox', 9, NULL);
insert into queue values (115127086014, 'inbox', 18, NULL);
insert into queue values (115127086015, 'kept', 4, NULL);
insert into queue values (115127162815, 'inbox', 7, NULL);
insert into queue values (115127278015, 'spiked', 1, NULL);
insert into queue values (115127316414, 'inbox', 17, NULL);
insert into queue values (115127316415, 'inbox', 38, NULL);
insert into queue values (115127354815, 'inbox', 8, NULL);
insert into queue values (115127547199, 'archive', 24, NULL);
insert into queue values (115127547263, 'archive', 26, NULL);
insert into queue values (115128238015, 'inbox', 41, NULL);
insert into queue values (115128353215, 'inbox', 33, NULL);
insert into queue values (115128468415, 'inbox', 40, NULL);
insert into queue values (115128622015, 'inbox', 31, NULL);
insert into queue values (115128698815, 'inbox', 39, NULL);
insert into queue values (115128833215, 'inbox', 29, NULL);
insert into queue values (115128890815, 'inbox', 44, NULL);
insert into queue values (115129044415, 'inbox', 36, 115129044415);
insert into queue values (115129082815, 'inbox', 35, NULL);
insert into queue values (115129121215, 'inbox', 43, NULL);
insert into queue values (115129178815, 'inbox', 36, 115129044415);
insert into queue values (115129236415, 'spiked', 37, NULL);
insert into queue values (115129251775, 'inbox', 34, NULL);
insert into queue values (115129336255, 'inbox', 28, NULL);
insert into queue values (115129401535, 'inbox', 32, NULL);
insert into queue values (115129409215, 'inbox', 36, 115129044415);
insert into queue values (115129428415, 'inbox', 42, NULL);
insert into queue values (115129436095, 'inbox', 30, NULL);
insert into queue values (115129501375, 'inbox', 27, NULL);
insert into queue values (115129505599, 'inbox', 45, NULL);
insert into reads values (115126394814, 1, 1);
insert into request_steps values (1, 2, 'excluded', 'courrier-du-port.localhost', NULL, NULL, NULL, '{"handouts":[],"exports":[]}', 1, 1798898518395);
insert into request_steps values (2, 1, 'blocked', 'http://parish-notes.localhost/story/9', NULL, NULL, NULL, '{"handouts":[],"exports":[]}', 1, 1798900321197);
insert into requests values (1, 'takedown', 'http://parish-notes.localhost:38661/story/1', 'editor@parish-notes.example', 'We should not have named a minor, and have withdrawn the article. Please remove your copy.', 'en', 1798867918395, 1799127118395, 1, NULL, NULL);
insert into requests values (2, 'exclusion', 'courrier-du-port.localhost', 'redaction@courrier-du-port.example', 'Merci de ne plus lire notre site.', 'fr', 1798891318395, 1799150518395, 1, 1798898518395, 1);
insert into robots values ('http://estuary-courier.localhost:38661', 'bot', 'estuary-courier.localhost', 1798867925440, 0, 1798867925440, NULL, '');
insert into robots values ('http://talbote.localhost:38661', 'bot', 'talbote.localhost', 1798867926455, 0, 1798867926455, NULL, '');
insert into robots values ('http://harbour-police.localhost:38661', 'bot', 'harbour-police.localhost', 1798867926455, 0, 1798867926455, NULL, '');
insert into robots values ('http://courrier-du-port.localhost:38661', 'bot', 'courrier-du-port.localhost', 1798867927470, 0, 1798867927470, 3000, 'User-agent: CopytasterBot
Disallow: /story/1
Crawl-delay: 3
');
insert into robots values ('http://towpath-times.localhost:38661', 'bot', 'towpath-times.localhost', 1798898518395, 0, 1798898518395, NULL, 'User-agent: CopytasterBot
Disallow: /courts/
Sitemap: /sitemap.xml');
insert into robots values ('http://council-papers.localhost:38661', 'bot', 'council-papers.localhost', 1798898518395, 0, 1798898518395, NULL, '');
insert into robots values ('http://ashwater-council.localhost:38661', 'bot', 'ashwater-council.localhost', 1798898519410, 0, 1798898519410, NULL, '');
insert into robots values ('http://ashwater-libraries.localhost:38661', 'bot', 'ashwater-libraries.localhost', 1798898519410, 0, 1798898519410, NULL, '');
insert into robots values ('http://corn-exchange.localhost:38661', 'bot', 'corn-exchange.localhost', 1798898519410, 0, 1798898519410, NULL, '');
insert into robots values ('http://parish-notes.localhost:38661', 'bot', 'parish-notes.localhost', 1798898525440, 0, 1798898525440, 3000, 'User-agent: CopytasterBot
Disallow: /story/1
Crawl-delay: 3
');
insert into robots values ('http://county-hall.localhost:38661', 'bot', 'county-hall.localhost', 1798898525440, 0, 1798898525440, NULL, '');
insert into robots values ('http://echo-des-quais.localhost:38661', 'bot', 'echo-des-quais.localhost', 1798898525440, 0, 1798898525440, NULL, '');
insert into seal_key values (X'7D5E0F114BF49FED85A1131E793E484D308EEADF476DC9E932F84AB16030A047');
insert into sessions values ('WRhkwTCaRoxZIS6aekjSxH17WF3wy134caszdKCZcT8', 1, 1798900320887);
insert into settings values ('bot.contact', '"desk@newsroom.example"');
insert into settings values ('desk.setUp', 'true');
insert into settings values ('newsroom.name', '"Demo newsroom"');
insert into sign_in_attempts values ('nobody@newsroom.example', '127.0.0.1', 1798900320887);
insert into sitemap_files values (8, '', 1798898519410, NULL, NULL, NULL, NULL, NULL, X'00B1094149B62843A421553A57262E43A8B6394F98F91243C0F4DDA18FCEF542');
insert into sites values (1, 'towpath-times.localhost', 1798898527470, 1798898527470, 1000);
insert into sites values (2, 'council-papers.localhost', 1798898525440, 1798898525440, 1000);
insert into sites values (3, 'ashwater-council.localhost', 1798898524425, 1798898524425, 5000);
insert into sites values (4, 'ashwater-libraries.localhost', 1798898524425, 1798898524425, 5000);
insert into sites values (5, 'corn-exchange.localhost', 1798898524425, 1798898524425, 5000);
insert into sites values (6, 'estuary-courier.localhost', 1798898518395, 1798898518395, 1000);
insert into sites values (7, 'county-hall.localhost', 1798898527470, 1798898527470, 1000);
insert into sites values (8, 'talbote.localhost', 1798898518395, 1798898518395, 1000);
insert into sites values (9, 'echo-des-quais.localhost', 1798898526455, 1798898526455, 1000);
insert into sites values (10, 'diario-del-cerro.localhost', 1798898518395, 1798898518395, 1000);
insert into sites values (11, 'harbour-police.localhost', 1798898518395, 1798898518395, 1000);
insert into sites values (12, 'valley-radio.localhost', 1798898518395, 1798898518395, 1000);
insert into sites values (13, 'coast-wire.localhost', 1798898518395, 1798898518395, 1000);
insert into sites values (14, 'evening-star.localhost', 1798898518395, 1798898518395, 1000);
insert into sites values (15, 'quayside-online.localhost', 1798898518395, 1798898518395, 1000);
insert into sites values (16, 'island-news.localhost', 1798898518395, 1798898518395, 1000);
insert into sites values (17, 'planning-notices.localhost', 1798898518395, 1798898518395, 1000);
insert into sites values (18, 'traffic-ticker.localhost', 1798898518395, 1798898518395, 1000);
insert into sites values (19, 'courrier-du-port.localhost', 1798867930485, 1798867932455, 1000);
insert into sites values (20, 'parish-notes.localhost', 1798898525440, 1798898525440, 1000);
insert into sketches values (1, 1, 1798867924425, X'0000BFC740CD3A420000BF9319CE3A420000BFD91ECE3A42', X'32387B1DC4949B13FCB6F71DE93F3B8C8347D690AB3246B4B7B246E0D1C6EFEEF41D229C10A28D92241C1ADF940F7092E00A1F93E3A279BE880B08C105ECFDCCE14EAABFCC05A5AC5EC4A9C14DD330891E1724940ECC4ABFFB5D70C2F06408D4');
insert into sketches values (2, 2, 1798867924425, X'0000BFDB96CC3A420000BFEB1BCE3A42', X'47C63520557686AB1EF917B488D0C587B931948C5C60BCCC5D374AD801C8B15472381F44E10F86B4B05A66C9B62EF3A7F8664CB2214060BA3E93A9FD95F86AFE');
insert into sketches values (3, 3, 1798867924425, X'0000BFBFEECC3A42', X'4C726C1F000000000000000009B7569F36B7BCA2661DBDF9BF922D047349E12D');
insert into sketches values (4, 4, 1798867924425, X'0000BF171DCE3A42', X'D13BF19A08C2989BDCF7340FD5DFEF97304F211620DBCD414F52384FA76E7857');
insert into sketches values (5, 6, 1798867924425, X'0000BF0520CE3A42', X'28E5B1B317589C92CF298999AEBB2D8F2191F08FA9B975AE60829ACE2D4EFED2');
insert into sketches values (6, 7, 1798867924425, X'0000BFBF1ACE3A42', X'85F0F05CB71908CE521B5BDFA5824194868763B2AD9092BEAD82BAC48D4FCBCF');
insert into sketches values (7, 17, 1798867924425, X'0000BF6F1FCE3A42', X'D88D5E9A3FBF50C83FB554D923B5EDB32106BEB5EE7BBBBD73BA1EC1B72BE6D8');
insert into sketches values (8, 18, 1798867924425, X'0000BF9759C63A420000BF5702C73A420000BF17ABC73A420000BFD753C83A420000BF97FCC83A420000BF57A5C93A42', X'5A635DB96AECBACDAC2FB05D2B9B90DF2285ABE2451A6706130F0C1811A6361B561A2E28F75E481D26D4866B925F1FC92285ABE2E3F62C0E130F0C181E680919EC3A07B814E44DB692A7A8394A267A81E0EFB7B12285ABE25C73DEE848EE4EFC538A3D6F87251609309C7B58F002F68202FB52E22285ABE27AE02510130F0C18FED6AA9E2F95F30520C8936E947E25ADDA7C7DB32285ABE223160508130F0C186CB225F61E7E91B7F67F62EADC2147842285ABE225C0F6E41CF8C6F8130F0C18');
insert into sketches values (9, 19, 1798867924425, X'0000BF6718CE3A420000BEEB1BCE3A420000BE6F1FCE3A42', X'FF88D9BA6105551B00000000000000000000000000000000000000000000000010B4E7F2F7DC488253EF8388000000000000000000000000000000000000000094CE20BA4DFDCFFB14FE66180000000000000000000000000000000000000000');
insert into sketches values (10, 20, 1798867924425, X'0000BF5F11CE3A420000BFE314CE3A42', X'CE30537582B7D8340A1AF465000000000000000000000000000000000000000078DE3802216485AECCF58F340000000000000000000000000000000000000000');
insert into sketches values (11, 21, 1798867924425, X'0000BE5F11CE3A420000BEE314CE3A42', X'27FF885CE6CDF2BD1AF38DBE0000000000000000000000000000000000000000B51AF0AC3AEF5BD7013DD23D0000000000000000000000000000000000000000');
insert into sketches values (12, 8, 1798867937470, X'0000BE9319CE3A42', X'306345237D1BAC9D8E43103DD30FB0B3B842AAB7676F37C8912B48E6F707840C');
insert into sketches values (13, 1, 1798898518395, X'0000BF9436CE3A420000BF413ECE3A420000BFC640CE3A42', X'C1F3EFB0CC83A0978B5DC3C96AF9CC88FF337999479E209BAF04EB9EFAA597A9F5D8B758F54AC88D00ADCDC44A64B6A0960082AFD0ADEAB07497F3B0C0FF29C8307C318206EC7CA44B3201C30CC8CA82926BFD820C273284CCE1F99527F3C197');
insert into sketches values (14, 2, 1798898518395, X'0000BF5B33CE3A420000BFC73FCE3A42', X'0EA14D703025C986091FD2C79A3D428E1DC927B1680CE7D29561E6DF7B73CCF83504FF82CB6C6A98429127DC2514E389BC8852910A8073A0ADF8F5A0ACC566A2');
insert into sketches values (15, 3, 1798898518395, X'0000BF412FCE3A420000BF403FCE3A42', X'A0D4BAE5701976BF3F54B26BA37948825D9A73C638E3D6E38285C816A6737F19BEA66CCE81412D9179E8ED9CC6863F8DAC608597693579A79EF4EFA8AB8EA3AB');
insert into sketches values (16, 4, 1798898518395, X'0000BFF73CCE3A42', X'DE781328DB7A778DB84147A27B6EC284832B568D0D19868F2733229297132298');
insert into sketches values (17, 5, 1798898518395, X'0000BF633ACE3A42', X'7192B2CF1875768CF8A9AABE8272B48301F0D68A7B73A09561CB829D0A2FA1AD');
insert into sketches values (18, 14, 1798898518395, X'0000BFCD39CE3A420000BFBB3CCE3A42', X'852B0E208F204C8EC5EECE998669F88CB7A7178D9255FB8D18DCB0930867DA9CE6754500F4C57C7D0000000096496293264AF5A2E61A57B12D6688B7D32519BF');
insert into sketches values (19, 15, 1798898518395, X'0000BFDA3BCE3A42', X'4193D5E6FE83AC9B2F9AC8068669F88CB7A7178D9255FB8D18DCB0930867DA9C');
insert into sketches values (20, 16, 1798898518395, X'0000BF5E3FCE3A42', X'A0FCEA3F4A94E80884D4C72D8669F88CB7A7178D9255FB8D18DCB0930867DA9C');
insert into sketches values (21, 19, 1798898518395, X'0000BF7F2DCE3A420000BF0331CE3A420000BF8734CE3A42', X'9EBDBCB14F54AB3ED7E27F5300000000000000000000000000000000000000009B5EDACFF536131700E26A6C000000000000000000000000000000000000000063C0FAD529F9464D000000000000000000000000000000000000000000000000');
insert into sketches values (22, 8, 1798898526455, X'0000BFA93FCE3A42', X'8C3132AA922353B6A51B00C2F69E6397802D3EA352E29DBCDC6AF7C0FE3E05C7');
insert into sketches values (23, 8, 1798898527470, X'0000BFF93ACE3A42', X'2C7EAAB7767197809C9913DBBCDE89A4666C30C8AD4635D7BD9965059A416E23');
insert into snapshots values (1, '[[3852665567023365,115127278015],[962275461880723,115126932415],[3240356882743200,115112724415],[182312107942025,115129501375],[629331200136364,115129336255],[3553670116714226,115128833215]]');
insert into snapshots values (2, '[[564824209385144,115127086015],[2270722235356183,115101588415],[3193058325984233,115129436095],[4083427317829639,115128622015]]');
insert into snapshots values (3, '[[3766260813657636,115107348415],[4370702084074253,115129401535],[437900576990010,115128353215]]');
insert into snapshots values (4, '[[513130734990369,115127162815],[1454071029219311,115129251775]]');
insert into snapshots values (5, '[[4143711063600757,115129082815]]');
insert into snapshots values (6, '[[3952759522295515,115127354815]]');
insert into snapshots values (7, '[[589036367222329,115127009215]]');
insert into snapshots values (8, '[[1223061105680437,115126932414],[52021358812815,115129428415],[3502306620853923,115129121215],[1951707552368608,115128890815]]');
insert into snapshots values (14, '[[2541683773324355,115129044415],[471243017464561,115129236415]]');
insert into snapshots values (15, '[[3774923369501743,115129178815]]');
insert into snapshots values (16, '[[1057974398681278,115129409215]]');
insert into snapshots values (17, '[[3868233460536137,115127316415]]');
insert into snapshots values (18, '[[246880028067624,115052206015],[186102785934443,115041146815],[2668234668085674,115030087615],[3457034514495196,115019028415],[2736992624840779,115007969215],[1241262047141964,114996910015]]');
insert into snapshots values (19, '[[1147827496121106,115128698815],[3670380473525220,115128468415],[1580059180999576,115128238015]]');
insert into snapshots values (20, '[[2661720945256998,115126394815],[2867298833720341,115126625215]]');
insert into snapshots values (21, '[[3428316983804830,115126394814],[932311421204168,115126625214]]');
insert into sources values (1, 'http://estuary-courier.localhost:38661/feed', 'estuary-courier.localhost', 'feed', NULL, 'Estuary Courier', 'http://estuary-courier.localhost:38661/', 'en', 1, 'thumbnails', '[]', NULL, 0, 1798867918395, NULL, 1798899118395, 'interval', 1798898518395, 1798898518395, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (2, 'http://county-hall.localhost:38661/feed', 'county-hall.localhost', 'feed', NULL, 'County Hall press office', 'http://county-hall.localhost:38661/', 'en', 2, 'thumbnails', '[]', NULL, 0, 1798867918395, NULL, 1798899118395, 'interval', 1798898518395, 1798898518395, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (3, 'http://talbote.localhost:38661/feed', 'talbote.localhost', 'feed', NULL, 'Der Talbote', 'http://talbote.localhost:38661/', 'de', 3, 'thumbnails', '[]', NULL, 0, 1798867918395, NULL, 1798899118395, 'interval', 1798898518395, 1798898518395, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (4, 'http://echo-des-quais.localhost:38661/feed', 'echo-des-quais.localhost', 'feed', NULL, 'L’Écho des quais', 'http://echo-des-quais.localhost:38661/', 'fr', 3, 'thumbnails', '[]', NULL, 0, 1798867918395, NULL, 1798899118395, 'interval', 1798898518395, 1798898518395, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (5, 'http://diario-del-cerro.localhost:38661/feed', 'diario-del-cerro.localhost', 'feed', NULL, 'Diario del Cerro', 'http://diario-del-cerro.localhost:38661/', 'es', 3, 'thumbnails', '[]', NULL, 0, 1798867918395, NULL, 1798899118395, 'interval', 1798898518395, 1798898518395, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (6, 'http://harbour-police.localhost:38661/feed', 'harbour-police.localhost', 'feed', NULL, 'Harbour police', 'http://harbour-police.localhost:38661/', 'en', 2, 'thumbnails', '[]', NULL, 0, 1798867918395, NULL, 1798899718395, 'back-off', 1798898518395, 1798867924425, 1, 0, '{"code":"serverError","params":{"status":500}}', NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (7, 'http://valley-radio.localhost:38661/feed', 'valley-radio.localhost', 'feed', NULL, 'Valley Radio', 'http://valley-radio.localhost:38661/', 'en', 1, 'thumbnails', '[]', NULL, 0, 1798867918395, NULL, 1798905718395, 'host-pause', 1798898518395, 1798867924425, 0, 0, '{"code":"hostPaused","params":{"host":"valley-radio.localhost"}}', NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (8, 'http://towpath-times.localhost:38661/sitemap.xml', 'towpath-times.localhost', 'sitemap', 'Towpath Times', NULL, 'http://towpath-times.localhost:38661/', NULL, 1, 'all', '[]', NULL, 0, 1798867918395, NULL, 1798900324425, 'interval', 1798898524425, 1798898524425, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (9, 'http://council-papers.localhost:38661/finance-committee', 'council-papers.localhost', 'document', 'Town council', 'Finance committee: agenda', 'http://council-papers.localhost:38661/finance-committee', NULL, 9, 'none', '[]', NULL, 0, 1798867918395, NULL, 1798920124425, 'interval', 1798898524425, 1798898524425, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (10, 'http://council-papers.localhost:38661/gazette.pdf', 'council-papers.localhost', 'document', NULL, 'County gazette', 'http://council-papers.localhost:38661/gazette.pdf', NULL, 9, 'none', '[]', NULL, 0, 1798867918395, NULL, 1798920125440, 'interval', 1798898525440, 1798898525440, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (11, 'http://ashwater-council.localhost:38661/calendar.ics', 'ashwater-council.localhost', 'calendar', NULL, 'Ashwater Town Council', NULL, NULL, NULL, 'none', '[]', NULL, 0, 1798867918395, NULL, 1798920125440, 'interval', 1798898525440, 1798898525440, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (12, 'http://ashwater-libraries.localhost:38661/calendar.ics', 'ashwater-libraries.localhost', 'calendar', NULL, 'Ashwater Libraries', NULL, NULL, NULL, 'none', '[]', NULL, 0, 1798867918395, NULL, 1798920125440, 'interval', 1798898525440, 1798898525440, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (13, 'http://corn-exchange.localhost:38661/whats-on', 'corn-exchange.localhost', 'agenda', NULL, 'Corn Exchange', NULL, NULL, NULL, 'none', '[]', NULL, 0, 1798867918395, NULL, 1798920125440, 'interval', 1798898525440, 1798898525440, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (14, 'http://coast-wire.localhost:38661/feed', 'coast-wire.localhost', 'feed', NULL, 'Coast Newswire', NULL, NULL, 11, 'none', '[]', NULL, 0, 1798867918395, NULL, 1798899118395, 'interval', 1798898518395, 1798898518395, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (15, 'http://evening-star.localhost:38661/feed', 'evening-star.localhost', 'feed', NULL, 'Evening Star', NULL, NULL, 11, 'none', '[]', NULL, 0, 1798867918395, NULL, 1798899118395, 'interval', 1798898518395, 1798898518395, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (16, 'http://quayside-online.localhost:38661/feed', 'quayside-online.localhost', 'feed', NULL, 'Quayside Online', NULL, NULL, 11, 'none', '[]', NULL, 0, 1798867918395, NULL, 1798899118395, 'interval', 1798898518395, 1798898518395, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (17, 'http://island-news.localhost:38661/feed', 'island-news.localhost', 'feed', NULL, 'Island News', NULL, 'en', 1, 'none', '[]', NULL, 0, 1798867918395, NULL, 1798899118395, 'interval', 1798898518395, 1798898518395, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (18, 'http://planning-notices.localhost:38661/feed', 'planning-notices.localhost', 'feed', NULL, 'Planning notices', NULL, 'en', 1, 'none', '[]', NULL, 0, 1798867918395, NULL, 1798899118395, 'interval', 1798898518395, 1798898518395, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (19, 'http://traffic-ticker.localhost:38661/feed', 'traffic-ticker.localhost', 'feed', NULL, 'Traffic ticker', NULL, 'en', 1, 'none', '[]', NULL, 0, 1798867918395, NULL, 1798899118395, 'interval', 1798898518395, 1798898518395, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (20, 'http://courrier-du-port.localhost:38661/feed', 'courrier-du-port.localhost', 'feed', NULL, 'Le Courrier du Port', NULL, 'fr', NULL, 'thumbnails', '[]', NULL, 0, 1798867918395, NULL, 1798868524425, 'interval', 1798867924425, 1798867924425, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (21, 'http://parish-notes.localhost:38661/feed', 'parish-notes.localhost', 'feed', NULL, 'Parish Notes', NULL, 'en', NULL, 'thumbnails', '[]', NULL, 0, 1798867918395, NULL, 1798899118395, 'interval', 1798898518395, 1798898518395, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into stories values (115127278015, 1, 1, 5756867099867236, 8338862936418234, 1798863718000, 1798867924425, 'http://estuary-courier.localhost:38661/story/3', '3', NULL, NULL, 'Library to open on Sundays for the exam season', 'The reading room will open from ten until four, staffed by volunteers, for eight weeks.', NULL);
insert into stories values (115126932415, 1, 1, 396595145162586, 4871121671907556, 1798858318000, 1798867924425, 'http://estuary-courier.localhost:38661/story/4', '4', 'http://estuary-courier.localhost:38661/picture/4', NULL, 'Old customs house sold to a housing co-operative', 'Twenty-two flats are planned, a third of them at social rents. The clock tower stays open to the public.', NULL);
insert into stories values (115112724415, 1, 1, 5064848885548485, 4525018075392823, 1798636318000, 1798867924425, 'http://estuary-courier.localhost:38661/story/5', '5', 'http://estuary-courier.localhost:38661/picture/5', NULL, 'Lifeboat crew had its busiest year on record', 'The station answered 112 calls, most of them to walkers cut off by the tide.', NULL);
insert into stories values (115127086015, 2, 2, 3896504241314130, 2647155314078160, 1798860718000, 1798867924425, 'http://county-hall.localhost:38661/story/2', '2', NULL, NULL, 'Auditors question payments for the bypass study', 'Four invoices were approved after the contract had ended, the annual audit letter says.', NULL);
insert into stories values (115101588415, 2, 2, 138659212196701, 464433507570540, 1798462318000, 1798867924425, 'http://county-hall.localhost:38661/story/3', '3', NULL, NULL, 'New recycling calendars are in the post', 'Collection days change for about one household in five.', NULL);
insert into stories values (115107348415, 3, 3, 7864948397261150, 5132837603508997, 1798552318000, 1798867924425, 'http://talbote.localhost:38661/story/2', '2', NULL, NULL, 'Freibad sucht Aufsichtskräfte', 'Ohne drei weitere Kräfte bleibt das Bad montags geschlossen.', NULL);
insert into stories values (115127162815, 4, 4, 4674861464965594, 4093484217168384, 1798861918000, 1798867924425, 'http://echo-des-quais.localhost:38661/story/1', '1', 'http://echo-des-quais.localhost:38661/picture/1', NULL, 'Le cinéma du port rouvre avec deux salles', 'Repris par une association, il projettera ses premiers films au printemps.', NULL);
insert into stories values (115127354815, 6, 5, 2124581711296775, 7707724809658570, 1798864918000, 1798867924425, 'http://harbour-police.localhost:38661/story/0', '0', NULL, NULL, 'Appeal after outboard motors are taken from the marina', 'Seven engines were removed from boats on the outer pontoon in one night.', NULL);
insert into stories values (115127009215, 7, 6, 1743976792069582, 5402017436527754, 1798859518000, 1798867924425, 'http://valley-radio.localhost:38661/story/0', '0', 'http://valley-radio.localhost:38661/picture/0', NULL, 'Hill race moves to June to spare nesting curlews', 'The organisers have also agreed a new route that avoids the top of the moor.', NULL);
insert into stories values (115127316415, 17, 7, 5017518581915261, 4846429327834925, 1798864318000, 1798867924425, 'http://island-news.localhost:38661/story/ferry', 'ferry', NULL, NULL, 'Ferry operator confirms plan to cut winter service', 'The company says that only 8 weekly crossings will run until March, and that twelve jobs are at risk.', NULL);
insert into stories values (115052206015, 18, 8, 221697598680262, 6643387260015398, 1797690718000, 1798867924425, 'http://planning-notices.localhost:38661/story/0', '0', NULL, NULL, 'Application received for Mill Lane', 'The plans for Mill Lane can be seen at the town hall.', NULL);
insert into stories values (115041146815, 18, 8, 7849261115299174, 4535067370608021, 1797517918000, 1798867924425, 'http://planning-notices.localhost:38661/story/1', '1', NULL, NULL, 'Application received for Quay Street', 'The plans for Quay Street can be seen at the town hall.', NULL);
insert into stories values (115030087615, 18, 8, 5328177291696288, 4184020465532443, 1797345118000, 1798867924425, 'http://planning-notices.localhost:38661/story/2', '2', NULL, NULL, 'Application received for Chapel Row', 'The plans for Chapel Row can be seen at the town hall.', NULL);
insert into stories values (115019028415, 18, 8, 402547834664691, 6762252925520028, 1797172318000, 1798867924425, 'http://planning-notices.localhost:38661/story/3', '3', NULL, NULL, 'Application received for Station Road', 'The plans for Station Road can be seen at the town hall.', NULL);
insert into stories values (115007969215, 18, 8, 430918737794876, 7414269067801260, 1796999518000, 1798867924425, 'http://planning-notices.localhost:38661/story/4', '4', NULL, NULL, 'Application received for Orchard Way', 'The plans for Orchard Way can be seen at the town hall.', NULL);
insert into stories values (114996910015, 18, 8, 8093597907172987, 6695989573906152, 1796826718000, 1798867924425, 'http://planning-notices.localhost:38661/story/5', '5', NULL, NULL, 'Application received for North Parade', 'The plans for North Parade can be seen at the town hall.', NULL);
insert into stories values (115127316414, 19, 9, 106353085684457, 51918540711935, 1798864318000, 1798867924425, 'http://traffic-ticker.localhost:38661/story/0-0', '0-0', NULL, NULL, 'Lorry sheds its load on the ring road', NULL, NULL);
insert into stories values (115127086014, 19, 9, 7588505991067974, 6278652505416121, 1798860718000, 1798867924425, 'http://traffic-ticker.localhost:38661/story/0-1', '0-1', NULL, NULL, 'Signals out at the level crossing', NULL, NULL);
insert into stories values (115126855615, 19, 9, 8090911838627922, 7930305702126180, 1798857118000, 1798867924425, 'http://traffic-ticker.localhost:38661/story/0-2', '0-2', NULL, NULL, 'Coast road clear again', NULL, NULL);
insert into stories values (115126394815, 20, 10, 3405269766097507, 2987765518127803, 1798849918000, 1798867924425, 'http://courrier-du-port.localhost:38661/story/0', '0', NULL, NULL, 'Le marché couvert rouvre samedi', NULL, NULL);
insert into stories values (115126625215, 20, 10, 7177692112751409, 1491220770353272, 1798853518000, 1798867924425, 'http://courrier-du-port.localhost:38661/story/1', '1', NULL, NULL, 'Régate annulée faute de vent', NULL, NULL);
insert into stories values (115126394814, 21, 11, 4000712076672149, 8790274291985920, 1798849918000, 1798867924425, 'http://parish-notes.localhost:38661/story/0', '0', NULL, NULL, 'Churchyard wall to be rebuilt by volunteers', 'null

null

null

null

null

null

null

null', NULL);
insert into stories values (115126625214, 21, 11, 7265224277133030, 1107262747423127, 1798853518000, 1798867924425, 'http://parish-notes.localhost:38661/story/1', '1', NULL, NULL, 'Bell-ringer, 16, named after tower prank', NULL, NULL);
insert into stories values (115127547199, 9, 12, 1587138993334240, NULL, 1798867924425, 1798867924425, 'http://council-papers.localhost:38661/finance-committee', NULL, NULL, NULL, 'Finance committee: agenda', 'Finance committee: agenda
Thursday at 18:30, in the council chamber.
Minutes of the last meeting
Market hall roof: request for a further 0.4 million
Questions from the public', NULL);
insert into stories values (115126932414, 8, 13, 4265626707462563, NULL, 1798858318000, 1798867924425, 'http://towpath-times.localhost:38661/local/swing-bridge-stuck-open-for-five-hours', NULL, 'http://towpath-times.localhost:38661/picture/local/swing-bridge-stuck-open-for-five-hours', NULL, 'Swing bridge stuck open for five hours', 'A failed hydraulic seal left the village cut in two on market day.', NULL);
insert into stories values (115127547263, 10, 12, 5335321296869690, NULL, 1798867925440, 1798867925440, 'http://council-papers.localhost:38661/gazette.pdf', NULL, NULL, NULL, 'County gazette', 'County gazette
Notice 14: Mooring fees
The yearly fee for a berth is 310 euros.', NULL);
insert into stories values (115129501375, 1, 1, 4483600521910024, 7105706859359743, 1798898458000, 1798898518395, 'http://estuary-courier.localhost:38661/story/0', '0', 'http://estuary-courier.localhost:38661/picture/0', 'Transport desk', 'Night ferry to return in May after four years', NULL, X'05C1C171C3300C04C0BFABB802128F1FF9A48EB801883C099CC8800380D2A8FBEC3E95D8250B2D3C73D88673EC3B76CA419412E6518ABF2917A45034BC250B6EFC80ACC54029A1128BCFC0E2121D621DA544F3697541B6203BCA912A419412CDB3E02B04C9E6D6D182E7FD76FBD1B1164E8F5F46420AA5441333C605958350E9107C3D3E5FC366113DC6412C174A892546DF881CD688522219C768C4298936EB8EA712154376C4B4C4EA018E4D8B34BCDC4AF303621D46F6C4F7036FC9A46D8C84C0C6A6857234B71A3679FF07');
insert into stories values (115129336255, 1, 1, 4663716517318287, 7740706937316285, 1798895878000, 1798898518395, 'http://estuary-courier.localhost:38661/story/1', '1', 'http://estuary-courier.localhost:38661/picture/1', 'City desk', 'Market hall roof will cost twice the estimate, survey finds', 'Engineers found rust in eleven of the sixteen iron trusses, and say that the glass cannot go back until all have been replaced.

Traders were promised a return by autumn. They now face a second winter in tents on the station car park.', NULL);
insert into stories values (115128833215, 1, 1, 1689011132615639, 7400285979983429, 1798888018000, 1798898518395, 'http://estuary-courier.localhost:38661/story/2', '2', 'http://estuary-courier.localhost:38661/picture/2', NULL, 'Farmers warn of a late sowing as fields stay under water', 'A third of the land behind the east dyke has not drained since November.

The drainage board has hired two more pumps, but says that the outfall can only run for four hours on each tide.', NULL);
insert into stories values (115129436095, 2, 2, 712807994881173, 6622241837085705, 1798897438000, 1798898518395, 'http://county-hall.localhost:38661/story/0', '0', NULL, NULL, 'Consultation opens on merging three village schools', 'Parents have six weeks to comment on a plan for one new building at the crossroads, with 240 places.

The three schools have 171 pupils between them, 60 fewer than ten years ago. Public meetings will be held in each village.', NULL);
insert into stories values (115128622015, 2, 2, 2253917521874662, 6804603901644427, 1798884718000, 1798898518395, 'http://county-hall.localhost:38661/story/1', '1', NULL, NULL, 'Gritting routes extended to the upland bus lines', 'Nineteen more kilometres of road will be treated before six in the morning.', NULL);
insert into stories values (115129401535, 3, 3, 2351761071030805, 2014777047490084, 1798896898000, 1798898518395, 'http://talbote.localhost:38661/story/0', '0', 'http://talbote.localhost:38661/picture/0', 'Lokalredaktion', 'Bürgerentscheid: Knappe Mehrheit für den Windpark am Grünberg', 'Mit 52 Prozent haben die Wählerinnen und Wähler den Bau von fünf Anlagen gebilligt. Die Beteiligung lag höher als bei der letzten Kommunalwahl.

Die Gemeinde rechnet mit Pachteinnahmen von 400.000 Euro im Jahr. Die Gegner wollen das Artenschutzgutachten vor Gericht prüfen lassen.', NULL);
insert into stories values (115128353215, 3, 3, 5437864625143971, 7228044957795568, 1798880518000, 1798898518395, 'http://talbote.localhost:38661/story/1', '1', 'http://talbote.localhost:38661/picture/1', NULL, 'Stadtwerke senken den Preis für Fernwärme', 'Ein durchschnittlicher Haushalt spart ab April rund 140 Euro im Jahr.', NULL);
insert into stories values (115129251775, 4, 4, 581828598241093, 6447545154089111, 1798894558000, 1798898518395, 'http://echo-des-quais.localhost:38661/story/0', '0', NULL, NULL, 'Les ostréiculteurs réclament des analyses quotidiennes de l’eau', 'Après trois fermetures en un hiver, la profession demande que la station d’épuration publie ses rejets chaque matin.

L’agglomération promet un bassin d’orage, mais pas avant deux ans.', NULL);
insert into stories values (115129082815, 5, 14, 1042866092073572, 852424112048077, 1798891918000, 1798898518395, 'http://diario-del-cerro.localhost:38661/story/0', '0', 'http://diario-del-cerro.localhost:38661/picture/0', NULL, 'Los embalses de la comarca superan la mitad de su capacidad', 'Las lluvias del último mes permiten levantar las restricciones nocturnas en nueve municipios.

Los regantes piden prudencia: los pozos siguen seis metros por debajo de su nivel habitual.', NULL);
insert into stories values (115129044415, 14, 15, 844646456507028, NULL, 1798891318000, 1798898518395, 'http://coast-wire.localhost:38661/story/0', NULL, NULL, NULL, 'Harbour bridge to close for six weeks of repairs', 'PORTWELL (CNW) - The harbour bridge will close to all traffic for six weeks from May while engineers replace its corroded bearings, the port authority said. A free ferry will cross every twenty minutes.', NULL);
insert into stories values (115129236415, 14, 15, 6957920468922072, NULL, 1798894318000, 1798898518395, 'http://coast-wire.localhost:38661/story/1', NULL, NULL, NULL, 'Lottery: the winning numbers', 'No ticket matched all six numbers in last night’s draw.', NULL);
insert into stories values (115129178815, 15, 16, 8053562997925215, NULL, 1798893418000, 1798898518395, 'http://evening-star.localhost:38661/story/0', NULL, NULL, NULL, 'Drivers face a long detour as harbour bridge shuts', 'The harbour bridge will close to all traffic for six weeks from May while engineers replace its corroded bearings, the port authority said. A free ferry will cross every twenty minutes.', NULL);
insert into stories values (115129409215, 16, 17, 2830799341107926, NULL, 1798897018000, 1798898518395, 'http://quayside-online.localhost:38661/story/0', NULL, NULL, NULL, 'Six-week closure for the harbour bridge', 'The harbour bridge will close to all traffic for six weeks from May while engineers replace its corroded bearings, the port authority said. A free ferry will cross every twenty minutes. Traders fear for their summer season.', NULL);
insert into stories values (115128698815, 19, 9, 8277086313203340, 576178292025580, 1798885918000, 1798898518395, 'http://traffic-ticker.localhost:38661/story/1-0', '1-0', NULL, NULL, 'Swing bridge stuck open', NULL, NULL);
insert into stories values (115128468415, 19, 9, 3768175859580168, 4890444924278991, 1798882318000, 1798898518395, 'http://traffic-ticker.localhost:38661/story/1-1', '1-1', NULL, NULL, 'Diversion around the market square', NULL, NULL);
insert into stories values (115128238015, 19, 9, 6422712907023350, 4715981503274375, 1798878718000, 1798898518395, 'http://traffic-ticker.localhost:38661/story/1-2', '1-2', NULL, NULL, 'Fog slows the early buses', NULL, NULL);
insert into stories values (115129428415, 8, 13, 3851546781879262, NULL, 1798897318000, 1798898524425, 'http://towpath-times.localhost:38661/local/lock-keepers-cottage-to-become-a-hostel', NULL, 'http://towpath-times.localhost:38661/picture/local/lock-keepers-cottage-to-become-a-hostel', NULL, 'Lock-keeper’s cottage to become a hostel for walkers', 'The canal trust has signed a 30-year lease with a co-operative, which will put in fourteen beds and a drying room.', NULL);
insert into stories values (115129121215, 8, 13, 6207889686938761, NULL, 1798892518000, 1798898524425, 'http://towpath-times.localhost:38661/business/who-bought-the-brickworks', NULL, 'http://towpath-times.localhost:38661/picture/business/who-bought-the-brickworks', NULL, 'Who bought the brickworks, and what they paid', 'Land registry papers lead through three companies to a pension fund.', NULL);
insert into stories values (115128890815, 8, 13, 5802692133107450, NULL, 1798888918000, 1798898524425, 'http://towpath-times.localhost:38661/courts/angler-fined-for-netting-the-weir-pool', NULL, NULL, NULL, NULL, NULL, NULL);
insert into stories values (115129505599, 9, 12, 1587138993334240, NULL, 1798898524425, 1798898524425, 'http://council-papers.localhost:38661/finance-committee', NULL, NULL, NULL, 'Finance committee: agenda', 'Thursday at 16:00, in the council chamber.
Market hall roof: request for a further 1.9 million
Sale of the allotments at Mill Lane (in closed session)', NULL);
insert into taggings values (115127086015, 2, 1);
insert into taggings values (115127316415, 1, 1);
insert into taggings values (115127316415, 2, 1);
insert into taggings values (115129044415, 1, NULL);
insert into taggings values (115129178815, 1, NULL);
insert into taggings values (115129409215, 1, NULL);
insert into taggings values (115129501375, 1, NULL);
insert into tags values (1, 'transport', 'transport');
insert into tags values (2, 'follow up', 'follow up');
insert into tombstones values (8141709890933748, 'takedown');
insert into town_languages values (1, 'en');
insert into towns values (1, 'Ashwater', 'ashwater', 'Europe/London', 'GB');
insert into traffic values (1, 499685, 3, 0, 982, 1015);
insert into traffic values (1, 499694, 4, 1, 2395, 1015);
insert into traffic values (2, 499685, 3, 0, 1093, 1015);
insert into traffic values (2, 499694, 3, 0, 1157, 1015);
insert into traffic values (3, 499685, 2, 0, 2025, 5015);
insert into traffic values (3, 499694, 2, 0, 1862, 5015);
insert into traffic values (4, 499685, 2, 0, 1214, 5015);
insert into traffic values (4, 499694, 2, 0, 1238, 5015);
insert into traffic values (5, 499685, 12, 1, 2657, 5015);
insert into traffic values (5, 499694, 2, 0, 858, 5015);
insert into traffic values (6, 499685, 3, 0, 1130, 1015);
insert into traffic values (6, 499694, 1, 0, 2188, 30588955);
insert into traffic values (7, 499685, 4, 0, 1053, 1015);
insert into traffic values (7, 499694, 4, 0, 1835, 1015);
insert into traffic values (8, 499685, 3, 0, 518, 1015);
insert into traffic values (8, 499694, 1, 0, 1039, 30587910);
insert into traffic values (9, 499685, 1, 0, 356, NULL);
insert into traffic values (9, 499694, 3, 0, 1142, 1015);
insert into traffic values (10, 499685, 1, 0, 120, NULL);
insert into traffic values (10, 499694, 1, 0, 485, 30600000);
insert into traffic values (11, 499685, 3, 0, 615, 1015);
insert into traffic values (11, 499694, 1, 0, 0, 30585940);
insert into traffic values (12, 499685, 1, 0, 357, NULL);
insert into traffic values (12, 499694, 1, 0, 0, 30600000);
insert into traffic values (13, 499685, 1, 0, 37, NULL);
insert into traffic values (13, 499694, 1, 0, 547, 30593970);
insert into traffic values (14, 499685, 1, 0, 35, NULL);
insert into traffic values (14, 499694, 1, 0, 357, 30593970);
insert into traffic values (15, 499685, 1, 0, 38, NULL);
insert into traffic values (15, 499694, 1, 0, 387, 30593970);
insert into traffic values (16, 499685, 1, 0, 344, NULL);
insert into traffic values (16, 499694, 1, 0, 350, 30593970);
insert into traffic values (17, 499685, 1, 0, 1225, NULL);
insert into traffic values (17, 499694, 1, 0, 1225, 30593970);
insert into traffic values (18, 499685, 1, 0, 492, NULL);
insert into traffic values (18, 499694, 1, 0, 482, 30593970);
insert into traffic values (19, 499685, 3, 1, 485, 1015);
insert into traffic values (20, 499685, 3, 1, 521, 1015);
insert into traffic values (20, 499694, 2, 0, 396, 7045);
insert into users values (1, 'Chief', 'administrator');
insert into users values (2, 'Editor', 'editor');
insert into venues values (1, 1, 'Corn Exchange', '2 Market Street', '["The Exchange"]');
insert into verdicts values (115126394814, 'Its source is undisclosed.', NULL, 1, 1798900321120);
insert into verdicts values (115126625214, NULL, 1798986721135, 1, 1798900321136);
insert into verdicts values (115126932415, NULL, 1798986718395, 1, 1798898518395);
insert into verdicts values (115127086015, 'Ask for the four invoices.', NULL, 1, 1798898518395);
insert into verdicts values (115127278015, NULL, NULL, 1, 1798898518395);
insert into verdicts values (115129236415, NULL, NULL, 1, 1798898518395);
insert into versions values (1, 115127316415, 1798867924425, 1798898518395, 'Ferry operator denies plan to end winter service', 'The company says that all 14 weekly crossings will run until March, and that no jobs are at risk.');
insert into watch_alerts values (115126855615, 1, 1, 1798900321217, 0);
insert into watch_hits values (1, 115127316415, 0);
insert into watch_hits values (1, 115129044415, 0);
insert into watch_hits values (1, 115129178815, 0);
insert into watch_hits values (1, 115129409215, 0);
insert into watch_hits values (1, 115129501375, 0);
insert into watch_hits values (2, 115128353215, 0);
insert into watch_hits values (2, 115129401535, 0);
insert into watch_hits values (3, 115129236415, 1);
insert into watchlists values (1, 1, 'Crossings', 'ferry OR "harbour bridge"', NULL, NULL, 1, 'Transport', 0);
insert into watchlists values (2, 1, 'Energy', 'Windpark OR Fernwaerme OR solar*', NULL, NULL, 1, NULL, 0);
insert into watchlists values (3, 1, 'Lottery', 'lottery', NULL, NULL, 0, NULL, 1);
insert into written_towns values ('ashwater', 'Ss8yhmmU/PsXc+WmDf4rkCvU/6oKFQlnn/vS2uHGCX0=', 'EGZIMROQGqeKEkHAbO34wj6ZtpiAu/vRQP5jvATeNlw=', '22vjTVfSuJdwrnDnWV99aQ/Ea0QvGsNtAyIpOosnJNc=', '36644@1798900320346.9531,76796@1798900320366.9531,61170@1798900320374.9531,7245@1798900320382.9531,24632@1798900320390.9531', 10, 1798900319912);
delete from event_search_config;
insert into event_search_config values ('version', 4);
delete from event_search_data;
insert into event_search_data values (1, X'138229');
insert into event_search_data values (10, X'00000000FF000001010F29000F0101010101010609020101020201020503010103030105050401010404010101050101050501010106010106060000010701010707010101080101080801010109010109090104060A01010A0A0101010B01010B0B0101010C01010C0C01030A0D01010D0D0000010E01010E0E0000010F01010F0F000001');
insert into event_search_data values (137438953473, X'0000038E03303134040216010333303004020501016108020702026E6401020901020D0204030B0102060302060202726505020802027368040209040577617465720102100102140104020901021901021001020701020701021101020C02017409020401046261677305020703046B65727301020802056F756C657308020802057261686D7303020503046964676502020704057474616E7908020E010963616E63656C6C6564060202020668616D626572020213030A656573656D616B65727301020A02046C65616E05020302036F726E0302070305756E63696C02021201036461790902030206657369676E7302020C0109656E67696E656572730202080207786368616E676503020801076661726D657273010202040472656E6303020602036972650904060402036F6F640802050203726F6D01020B03020E04020D0106676C6F766573050205020672616E61727907020603056F776572730102070205756573747308020C010468616C6C02021101046A617A7A07020302036F696E05020B01046C616E6504021804047465726E06020303027465070202020665646765727304020B01066D61726B65740104030D07020F03037463680802090206656574696E670202030203696C6C09020A0503657273040204050173040402130205757365756D0402150402696308020401036E657702020501026F6601020602026C6407020502016E040207020370656E09020202017205020D0307636865737472610302040202757208020B01047061726B060206020A686F746F67726170687304020D0206726573656E7402020903066F7669646564050209020575626C696302020201097175657374696F6E7302020F010472696E6705020C030376657202020603020202036F616409020B01017304021102046576656E0402120205717561726501020F070210020574616C6C73010205040474696F6E090407040207796D70686F6E79030203010474616B6502020E0202686501020C0104040802040809030204020205030469727479010204030372656502020B02016F05040A0703036F6C7304020A0302776E02021002041006020777696E6E696E6708020201027570050204010676616C6C657901020D010477616C6B060204020665656B656E6408020303026972040217020205020369746808020A02047269746505020E010579656172730402060103EE808001021101021501020A01021A01021101020801020801021201020D04070806140707230609090A0A090A0E0B0F09080A080B0E0C0C0909080E0B0B0A0A0909080909070B0F080B0808070A070807070608060C07090F0B0B0A0E090B0806090D0A0A0C0915090807080B0C070B090B0A08090A');
insert into event_search_data values (274877906945, X'000001DC0230610D0605040602026E640A0206040211020872636869766973740E02090207736877617465720A020E01040406010404070102100102160105626F6F6B730A0205040210020572616E63680B02070102080303696E670D02040104636166650D02030206656E7472616C0A020C03020E0102140204686169720D020D02036C75620B020301020302036F61740D02090304756E74790E0208010564656564730E020E0103656E640C0207010566697665730A020B02026F720A02080107686973746F72790E020602076F6D65776F726B0B020201020203037573650E02040301770E020B01076C6962726172790A020D01020501020501020F01021501046D6170730E021301096E6F727468736964650B020601036F6C640E02120201720D020A0107706963747572650A02040104726174650E020F02036561640E020D0304706169720D0202020568796D65730A02070101730E02050204686F77730E020A0204746F72790A020201037468650A02090402070203696D650A020302016F0E020C030561737465720D02060302726E0D02080204726163650E02020105756E6465720A020A0104776569720C020602056F62626C790D020C0104796F75720E02030103EE80800A020F01020901020A01021101021704080A0D1A0D0D080911090B08090A080A070C0F080618090E08060C0908090A0609090B08060A07090A090A09');
insert into event_search_data values (412316860417, X'000001510230320F020A0202060102050102090103616E640F02060207736877617465720F04020D01020A01020901020801020C0106627261686D730F020501076365696C69646812020202036F726E0F0208020204010203010207010865786368616E67650F0209020205010204010208010766617272656E630F02070203696C6D13020301076772616E61727910020901046A617A7A10020301046C617465100202020369766513020501066D61726B65740F020B02020701020601020A01036F6C64100208020872636865737472610F020401057069616E6F130206010771756172746574100206010673696C656E74130202020574726565740F020C02020801020701020B0207796D70686F6E790F0203010774656D70657374110203020268651004040501020201047765697210020502036974681302040103EE80800F020E01020B01020A01020901020D040F08190B0C11160C080C09090814080D0A0C0B130C0C0B0908');
insert into event_search_data values (549755813889, X'0000006209306173687761746572030402090106627261686D730302050104636F726E030207010865786368616E6765030208010766617272656E6303020601096F7263686573747261030204010873796D70686F6E790302030103EE808003020A040E0B090D0C0E0D');
insert into event_search_data values (687194767361, X'000000A20430616E6403020C020773687761746572030402130106627261686D730304050B0108636F6E636572746F0302100302726E030211010865786368616E6765030212010766617272656E630304060401066C6F7569736503020701096F72636865737472610302040101730302090207796D70686F6E790304030A010374686503020D030369726403020A010676696F6C696E03020F0103EE808003021404080D0C0D070D0D0B0E060D08080B');
insert into event_search_data values (824633720833, X'0000009E0430616E64100208020773687761746572100212010362617210020E010663656C6C617210020D01076772616E6172791002110102696E10020B01046A617A7A10020301046C61746510020201036E657710020901036F6C6410021001077175617274657410020601097374616E646172647310020701037468651006040A050204756E657310020A0104776569721002050103EE808010021304080C080B0C07090908080C0E0A0909');
insert into event_search_data values (962072674305, X'000000B702303211021101016111020C0207736877617465721102140104636F726E11020F010865786368616E67651102100107666C6F6F64656411020D010669736C616E6411020A01066D61726B65741102120203696C6C11020E02046F766573110207010870726F737065726F11020801017311020902057472656574110213010774656D70657374110203020268651104020404046174726511020602016F11020B0105796F7574681102050103EE80801102150406060C090D0C0B0B08090D060A0C0809060A');
insert into event_search_data values (1099511627777, X'000000AE02303212020E0108617368776174657212021101076365696C69646812020202036F726E12020C010564616E6365120204010565766572791202030207786368616E676512020D010566697273741202080102697312020501066D61726B657412020F01066E656564656412020B02016F1202090107706172746E657212020A010673747265657412021001077468726F756768120207010677616C6B65641202060103EE808012021204060D0C080A0A0C0A070B0B060C0B0C0B');
insert into event_search_data values (1236950581249, X'000002BF0230320302130E021101020E01020901016111020C02026E6401020902020C0702060207736877617465720102100204021607020E07021401021101020C010662616B65727301020802046F6F6B730A020502057261686D730304050B01076365696C69646812020203056E7472616C0A020C020B68656573656D616B65727301020A02076F6E636572746F0302100302726E0302110E020F01020C010207010564616E6365120204010565766572791202030207786368616E67650302120E021001020D01020801076661726D657273010202040472656E63030406040203696C6D130203030372737412020803037665730A020B02066C6F6F64656411020D02026F720A02080203726F6D01020B010767726F776572730102070102697312020503046C616E6411020A01076C6962726172790A020D0302766513020502056F7569736503020701066D61726B65740104030D0202140E021201020F01020A0203696C6C11020E02046F76657311020701066E656564656412020B02016F12020901026F66010206020872636865737472610302040107706172746E657212020A020469616E6F130206030563747572650A02040207726F737065726F11020801067268796D65730A02070101730302090E02090205696C656E741302020205717561726501020F020574616C6C7301020503036F72790A02020304726565740302150E021301021001020B0207796D70686F6E790304030A010774656D706573741102030202686501020C02020D07020907040204040461747265110206030369726403020A050274790102040305726F7567681202070203696D650A020302016F11020B0105756E6465720A020A010676616C6C657901020D0205696F6C696E03020F010677616C6B656412020602036974681302040105796F7574681102050103EE808001021102021707020F07021501021201020D040F060D1C0B090B0C0A100C100A0A150C0A0808080B07080C07090C070A1808090B06070D0C090A0C0B090A0A0A08120D0C110908070A08060A0B0A0B080A');
insert into event_search_data values (1374389534721, X'000000FF0530313933310202110103616E640202160202726502020A02077368776174657202021D01066272696467650204070D01076368616D62657202021C02066F756E63696C02021B010764657369676E730202090109656E67696E65657273020213010468616C6C02021A01076D656574696E6702020301036E657702020501026F6E02020B010770726573656E74020214020575626C696302020201097175657374696F6E7302021801077265706C61636502020F02046976657202020601057461626C6502020D03026B65020217020268650206040A0604016D020215030372656502020802016F02020E0302776E0202190103EE808002021E040908070C0C0C0B0C0E090C08070C0A0E0C090A070906080607');
insert into event_search_data values (1511828488193, X'0000005C0B30616C6C6F746D656E747314020602026E6414020302077368776174657214020901076F72636861726414020701047365656414020205046C696E67140204020377617014020501037761791402080103EE808014020A040F070C0C09090808');
insert into event_search_data values (1649267441665, X'000004AF0330313404021602033933310202110101320302130E02110103333030040205010161080207050605040604020C02096C6C6F746D656E747314020602026E6401020901021601020C0104030B0402060202060A02030202726502020A020273680402090405776174657201021001021D0104021601021904021101020C01020E030210040214030209020174090204010662616B65727301020802046F6F6B730A02050304756C657308020802057261686D730304050B0304696467650204070D04026E670D020404057474616E7908020E0104636166650D02030206656E7472616C0A020C03020E0204686169720D020D04046D62657202021C030A656573656D616B65727301020A02036F61740D020903066E636572746F0302100302726E0302110E020F0305756E63696C02021B01036461790902030206657369676E730202090109656E67696E656572730202130207786368616E67650302120E021001076661726D657273010202040472656E630304060402036972650904060403037665730A020B02066C6F6F64656411020D02036F6F640802050301720A02080203726F6D01020B03020E04020D010767726F776572730102070205756573747308020C010468616C6C02021A010669736C616E6411020A01046C616E65040218020665646765727304020B02066962726172790A020D03020F02056F7569736503020701066D61726B65740104030D02021405020F09021203037463680802090206656574696E670202030203696C6C09020A08020E05036572730402040501730404021302046F7665731102070205757365756D0402150402696308020401036E657702020501026F6601020602016E02020B020207020370656E0902020201720D020A03056368617264140207050565737472610302040202757208020B010B70686F746F67726170687304020D02066963747572650A02040206726573656E7402021403066F737065726F110208020575626C696302020201097175657374696F6E7302021801067265706169720D020204046C61636502020F020568796D65730A020702046976657202020602036F616409020B0101730302090102110D0209020365656414020205046C696E67140204030376656E0402120205717561726501020F070210020574616C6C73010205040474696F6E0904070403036F72790A02020304726565740302150E021302037761701402050207796D70686F6E790304030A01057461626C6502020D03026B650202170206656D706573741102030202686501020C0106040A0601020D010408090502050102090704020404046174726511020604016D020215030369726403020A0502747901020403037265650202080203696D650A020302016F02020E0F020B030561737465720D020603036F6C7304020A0302726E0D02080302776E02021902041006020777696E6E696E670802020105756E6465720A020A010676616C6C657901020D0205696F6C696E03020F0103776179140208020665656B656E6408020303026972040217020369746808020A02056F62626C790D020C0105796561727304020602046F7574681102050103EE808001021101021E01021701021A04021201020D01020F03021104021503020A04070809080E0E1A070726060B09090B0A070A090E09090F080B0A0A080B0E0F0C0A09080B08060E0C0A090B090B0E0A15080B0B0807090A0708070908060A0A07100B0B0B0A0E0B090A09080C0809080D0A0A080C080D0A070B1D090608070808090A08070B0C0A0B0A080B07080A0A09');
insert into event_search_data values (1786706395137, X'0000010805303139333102021101013202021B0103616E640202160202726502020A02077368776174657202021E01066272696467650204070D0104636F726E020219010764657369676E730202090109656E67696E656572730202130207786368616E676502021A01066D61726B657402021C0206656574696E6702020301036E657702020501026F6E02020B010770726573656E74020214020575626C696302020201097175657374696F6E7302021801077265706C61636502020F020469766572020206010673747265657402021D01057461626C6502020D03026B65020217020268650206040A0604016D020215030372656502020802016F02020E0103EE808002021F04090608070C0C090C0E0C0B0B08070C0A0E0C090B0A0709060806');
insert into event_search_data values (1924145348609, X'000000610930617368776174657209020C02017409020401036461790902030104666972650904060401046D696C6C09020A01046F70656E0902020104726F616409020B010773746174696F6E0904070401037468650902050103EE808009020D040D06080A0909090D08');
insert into event_search_data values (2061584302081, X'0000008E0430616E640A02060207736877617465720A020E0105626F6F6B730A0205010763656E7472616C0A020C010566697665730A020B02026F720A020801076C6962726172790A020D0107706963747572650A020401067268796D65730A0207010573746F72790A020201037468650A02090203696D650A02030105756E6465720A020A0103EE80800A020F04080C0A0C0A070C0C0B0A08080A');
insert into event_search_data values (9007336693694464, X'04000000000000060000000000000001000000020000000300000004000000000000000000000000000000080000000900000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
insert into event_search_data values (9007474132647936, X'0400000000000002000000000000000000000000000000000000000000000000000000000000000000000000000000000000000A00000000000000000000000D000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
insert into event_search_data values (9007611571601408, X'04000000000000050000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F00000010000000110000001200000013000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
insert into event_search_data values (9007749010554880, X'04000000000000010000000000000000000000000000000300000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
insert into event_search_data values (9007886449508352, X'04000000000000010000000000000000000000000000000300000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
insert into event_search_data values (9008161327415296, X'04000000000000010000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000110000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
insert into event_search_data values (9008298766368768, X'04000000000000010000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001200000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
insert into event_search_data values (9008436205322240, X'0400000000000004000000000000000100000000000000030000000000000000000000000000000000000000000000000000000A000000000000000000000000000000000000000000000000000000110000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
insert into event_search_data values (9008573644275712, X'04000000000000010000000000000000000000020000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
insert into event_search_data values (9008711083229184, X'04000000000000010000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000140000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
insert into event_search_data values (9008848522182656, X'0400000000000003000000000000000000000002000000000000000000000000000000000000000000000000000000090000000A000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
delete from event_search_docsize;
insert into event_search_docsize values (1, X'10', 12);
insert into event_search_docsize values (2, X'1E', 13);
insert into event_search_docsize values (3, X'16', 12);
insert into event_search_docsize values (4, X'19', 12);
insert into event_search_docsize values (5, X'10', 1);
insert into event_search_docsize values (6, X'07', 1);
insert into event_search_docsize values (7, X'07', 1);
insert into event_search_docsize values (8, X'11', 12);
insert into event_search_docsize values (9, X'0C', 14);
insert into event_search_docsize values (10, X'0E', 15);
insert into event_search_docsize values (11, X'08', 2);
insert into event_search_docsize values (12, X'09', 2);
insert into event_search_docsize values (13, X'10', 12);
insert into event_search_docsize values (14, X'16', 2);
insert into event_search_docsize values (16, X'12', 6);
insert into event_search_docsize values (17, X'14', 12);
insert into event_search_docsize values (18, X'11', 9);
insert into event_search_docsize values (19, X'0C', 9);
insert into event_search_docsize values (20, X'09', 12);
delete from event_search_idx;
insert into event_search_idx values (1, X'', 2);
insert into event_search_idx values (2, X'', 2);
insert into event_search_idx values (3, X'', 2);
insert into event_search_idx values (4, X'', 2);
insert into event_search_idx values (5, X'', 2);
insert into event_search_idx values (6, X'', 2);
insert into event_search_idx values (7, X'', 2);
insert into event_search_idx values (8, X'', 2);
insert into event_search_idx values (9, X'', 2);
insert into event_search_idx values (10, X'', 2);
insert into event_search_idx values (11, X'', 2);
insert into event_search_idx values (12, X'', 2);
insert into event_search_idx values (13, X'', 2);
insert into event_search_idx values (14, X'', 2);
insert into event_search_idx values (15, X'', 2);
delete from story_search_config;
insert into story_search_config values ('automerge', 0);
insert into story_search_config values ('crisismerge', 64);
insert into story_search_config values ('hashsize', 4194304);
insert into story_search_config values ('usermerge', 16);
insert into story_search_config values ('version', 4);
delete from story_search_data;
insert into story_search_data values (1, X'2E8577823081481B63');
insert into story_search_data values (10, X'00000005FF0000010203000001010101181800000100020C0103010B0103210E01020C17010110');
insert into story_search_data values (137438953473, X'000000F30330626583ACF0C5BF3E0601010502017983ACF0C5BF3E06010107010A6368757263687961726483ACF0C5BF3E060101020102697383ACF0C5BF3E060103040202747383ACF0C5BF3E0601030201046E756C6C83ACF0C5BF3E100203030303030303010772656275696C7483ACF0C5BF3E060101060106736F7572636583ACF0C5BF3E060103030102746F83ACF0C5BF3E06010104010B756E646973636C6F73656483ACF0C5BF3E06010305010A766F6C756E746565727383ACF0C5BF3E06010108010477616C6C83ACF0C5BF3E060101030103EE808083ACF0C5BF3E060104020402323183ACF0C5BF3E06010403040E0D160E0E1513120E1716100F');
insert into story_search_data values (1649267441665, X'00000EFB02303083ACF18BEA3F08190102190202303083ACF1FD813F0220010331313283ACEA838F3F020502013483ACF0FDDF3F02078E8B40080501020503013083ACF1BD833F020902013683ACF0D3C73E060101040202373183ACF1FF8F3F021902013883ACF18BEA3F0807010207010332343083ACF1FF8F3F02130102333083ACF18BEA3F08080102080202313083ACF18BEA7F080F01020F01013483ACF18BEA3F081A01021A02013083ACF2838D3F022603013083ACF1FD813F021F0102353283ACF1FD813F02030102363083ACF1FF8F3F021D0102393083ACF2838D3F023901016183ACF0E6A73E0C02010202160A01080701010784D8000207A0EB00081701021740080C01020CCEBE4008020101059EDA00041C09868C00020983FE00061B0C1802016283ACF1BD833F020603036F757483ACE4DBB73F020602046674657283ACF0D3C73E060101069C9001020690B4000601010381838200080E01010802046761696E83ACF0E1CF3F060101050304656E646183ACF18BEA3F0E0401010401020403016F83ACF1FF8F3F022203047265656483ACF0EAFF3F020681988E00021502026C6C83ACF0FDDF3F0206FBA400021503017383ACF1FD813F021404016F83ACF0EAFF3F020502016D83ACF1FD813F0601010802026E6483ACF0FDDF3F020EFBA400020C8A8A0004122703056C6167656E83ACF1FD813F020E03046E75616C83ACF0EFD73F020C05036C656583ACF0D3C73F06010103030673776572656483ACEA838F3F02040205707065616C83ACF1808B3F0601010204086C69636174696F6E83ACB2E6AF3F0601010285A380000601010285A380000601010285A380000601010285A380000601010285A38000060101020405726F76656483ACF0EFD73F0205030372696C83ACF1BD833F02070202726583ACE4DBB73F060101058C8AF000020597B800021282AC0006010106031274656E73636875747A67757461636874656E83ACF1FD813F022802017383ACF1DAA93F0601010803016B83ACF0EFD73F060103020309736F63696174696F6E83ACF0F4AF3F020502017483ACB2E6AF3F020A85A38000020A85A38000020A85A38000020A85A38000020A85A38000020AA3D0F800020B89AF7F060101048E880102138E8B000806010206F3A500020F83FE00040A1802017583ACF0F4AF3F020B030364697483ACF0EFD73F020D06036F727383ACF0EFD73F06010102030D667369636874736B726166746583ACE7BAFF3F06010104030474756D6E83ACF1F9833F021F020376656383ACF0F4AF3F0601010703046F69647383ACF0EAFF3F020B01046261636B83ACF1F9833F021303016483ACE7BAFF3F020803017583ACF1FD813F020B02016583ACB2E6AF3F020885A38000020885A38000020885A38000020885A38000020885A380000208A3B08F7F060101058187F8010208B1D80002260302656E83ACF0E6A73E060102228192DC0102170304666F726583ACF0FDDF3F06010308CFD800020A030468696E6483ACF1DAA93F020703016983ACF1FD813F021503026C6C83ACF0D3C73E06010102030372746883ACF18BEA7F080D01020D03097465696C6967756E6783ACF1FD813F021104047765656E83ACF1FF8F3F021B02056C6569627483ACE7BAFF3F020602046F61726483ACF1DAA93F0212A8E40002110402747383ACF1808B3F02070302746883ACF0FDDF3F060103070205726964676583ACF0E6A73E0C010103010212819CE601022B020775696C64696E6783ACF1FF8F3F020E030D72676572656E7473636865696483ACF1FD813F0601010203017383ACF1CDB73F0601010804046965737483ACEA838F3F0601010603017483ACF1DAA93F021802017983ACEA838F3F020E86C2AF7F06010107A0E80006010213958C01020CFDD000021E8A8A00022903047061737383ACF0EFD73F06010107010963616C656E6461727383ACE4DBB73F0601010404026C7383ACEA838F3F020603016E83ACB2E6AF3F020785A38000020785A38000020785A38000020785A38000020785A380000207A4C4FA00021D04046E65727983ACF2838D3F022205026F7483ACF1F9833F021103017283ACF1F9833F022B020668616D62657283ACF18BEA3F080C01020C04036E676583ACE4DBB73F0204040370656C83ACC2CFAF3F08050101050308757263687961726483ACF0C5BF3E060101020205696E656D6183ACF0F4AF3F0601010302046C65617283ACF0E1CF3F0601010403036F636B83ACF0E6A73F020F040373656483ACF0E6A73E0601021002016F83ACF0E6A73F06010109030361737483ACF0E1CF3F0601010203086C6C656374696F6E83ACE4DBB73F020203056D6D656E7483ACF1FF8F3F02070505697474656583ACF18BEA3F0E03010103010203040470616E7983ACF0FDDF3F020303086E666572656E636583ACF0FDDF3F0601030A040973756C746174696F6E83ACF1FF8F3F06010102040574696E756583ACF2838D3F023E05047261637483ACF0EFD73F02080302737483ACF1F9833F060101068A8A0002190305756E63696C83ACF18BEA3F080B01020B0502747983ACF18BEA7F0E02010102010202F7A240021404047665727483ACF0C5BF3F06010104020372657783ACEA838F3F0601010387FFFE00021D03066F7373696E6783ACF0EFD73E060101078193B601020409017383ACF0FDDF3F02090605726F61647383ACF1FF8F3F0211020675726C65777383ACF0EAFF3F0601010A030573746F6D7383ACF0E6A73F0601010303017483ACEA838F3F020C86E3977F0809010209819CE6010230010364617383ACE7BAFF3F02078AC28200022703017983ACF0E6A73E080E01020E04017383ACE4DBB73F020302016583ACF0D3C73F0601010503016E83ACF1BD833F06010104BFFE00080A010106040369657383ACF0FDDF3F0601010403017283ACF1FD813F02160302757883ACF0F4AF3F060101080202696583ACF1FD813F08060C0B0D02077261696E61676583ACF1DAA93F02110602656483ACF1DAA93F020D0302656983ACE7BAFF3F0203030369766583ACF2838D3F022802017583ACF0F4AF3F0601010403107263687363686E6974746C696368657283ACF1BD833F02030203796B6583ACF1DAA93F020A01046561636883ACF1DAA93F0224A4E60002290302737483ACF1DAA93F020902046967687483ACF0FBB33F020F060365656E83ACF2838D3F023503016E83ACF1BD833F020202056C6576656E83ACF1F9833F020602026E6483ACF0FDDF3F060101070402656483ACF0EFD73F020A030767696E6565727383ACF0E6A73E0601020F8192DC01020207017383ACF1808B3F020302077374696D61746583ACF1F9833F06010109020375726F83ACF1BD833F020ABFFE00022105017383ACF18BEA7F0810010210020378616D83ACF0FBB33F06010109030674656E64656483ACF1CDB73F0601010401046661636583ACF1F9833F02220304696C656483ACF0E6A73E08030102030305726D65727383ACF1DAA93F06010102030375746583ACF0D3C73F060101040202656583ACF18BEA7F080A01020A04017383ACF18BEA7F08070102070307726E7761726D6583ACF1BD833F060101070402727983ACF0FDDF3F060101028185AE0006010103030377657283ACF1FF8F3F021E020569656C647383ACF1DAA93F0601010903036C6D7383ACF0F4AF3F020A03056E616E636583ACF18BEA3F0E020101020102020402647383ACF1F9833F0601010B0302766583ACE4DBB73F020A8C8AEF7F0601010702046C61747383ACF0E6A73F020402056F6C6C6F7783ACF0EFD73F060103078E88000601030C03017283ACB2E6AF3F080401010485A38000080401010485A38000080401010485A38000080401010485A38000080401010485A38000080401010497C6880002058C8AEF7F0601010689B0010C0101050103038BDC00080E01010790B700081601021640080B01020BCEBE400220A4E600020B83FE0002340303756E6483ACF1F9833F020304017283ACF0EFD73F08020103058BDC00020ADEF6000221A8E40006010109020672656962616483ACE7BAFF3F0601010203026F6D83ACF0FBB33F020784D80008060101088BDF00081D01021D0402737483ACF0E6A73E0601021D0203756E6683ACF1FD813F020D03017283ACF1BD833F06010106BFFE000601010504047468657283ACF18BEA3F0818010218010767617A6574746583ACF18BEA7F0E0301010301020302086562696C6C69677483ACF1FD813F020F0304676E657283ACF1FD813F022503066D65696E646583ACF1FD813F021A0305726963687483ACF1FD813F022A03097363686C6F7373656E83ACE7BAFF3F020A02046C61737383ACF1F9833F021002016F83ACF1F9833F021202047265617483ACF0E6A73E0601021C0306697474696E6783ACF1CDB73F060101020306756E6265726783ACF1FD813F060101090105686162656E83ACF1FD813F020503016483ACEA838F3F0601010486ECC80002098193B600022403026C6C83ACB2E6AF3F020D85A38000020D85A38000020D85A38000020D85A38000020D85A38000020DA3F6BB000813010213ED99000601010303026E6483ACF0E6A73E06010214030572626F757283ACF2838D3F021003017383ACF0E6A73E06010221F48201040B0A0306757368616C7483ACF1BD833F02040302766583ACF0EAFF3F0204818E84000216868C0004031783FE0002230203656C6483ACF1FF8F3F02270203696C6C83ACF0EAFF3F06010102030372656483ACF1DAA93F021402046F68657283ACF1FD813F0213030375727383ACF0E6A73E06010108F4820102220402736583ACF0E6A73F060101040604686F6C6483ACE4DBB73F02080503696E6783ACF0E6A73F06010108020879647261756C696383ACF0E6A73E08040102040102696C83ACF0F4AF3F020602016D83ACF1BD833F020BBFFE00022202016E83ACE4DBB73F08090101068C8AEF7F0A0A01020A1299E401020C8BDF000809010209C1CD00020CABCC00040523868C00022883FE00060101060306766F6963657383ACF0EFD73F08030103060203726F6E83ACF1F9833F020A02017383ACF18BEA7F080E01020E0202747383ACEA838F3F0601010586FACF7F0601010401046A61687283ACF1BD833F020CBFFE00022302036F627383ACF0FDDF3F02110203756E6583ACF0EAFF3F06010106010A6B696C6F6D657472657383ACF1CDB73F020402056E6170706583ACF1FD813F06010103020B6F6D6D756E616C7761686C83ACF1FD813F02180205726166746583ACE7BAFF3F020501036C616783ACF1FD813F0212040E0C0D130B0D0C0E0D0F0F0E0B0B0C0C0C430B0D2510140B14110B0B0D170F0E0F10113C0F0D201C0D0D134E0B0D0F190E0F0E0E0B0B3C14150E0B0E10130E0F130C0E1A11190D100B2910150C2F0E0C0B130D101411100D0F0D0F120F150E14150F0E1312171015180B0F12111A130E0B0D150F0B0E0F110C0C0D0D1A0D130C0E0D0B0F0E0C190B13120E0F120E11110F0F0E13160D110D150E140E18780D1F121C0E0D141117120E100F130E0B1012120F193A0E0F13101D0D0F0D0E140E0E0F150C103C130D0E16130D0F1411150F');
insert into story_search_data values (1649267441666, X'00000EFB05306C616E6483ACF1DAA93F020604016583ACCD95AF3F080601010603047373656E83ACF1FD813F022C04017483ACF0E6A73E06010218A5C3010810010210F7A30002030302746583ACF1DAA93F0601010602016583ACF0C5BF3F06010102AEF00006010102030361766583ACF2838D3F02060302667483ACF0E6A73E080601020603047474657283ACF0EFD73F020E04047A74656E83ACF1FD813F0217030376656C83ACF0EFD73E06010106020669627261727983ACF0FBB33F0601010203066665626F617483ACEA838F3F0601010203036E657383ACF1CDB73F0601010902036F616483ACF0FDDF3E06010105030372727983ACF0FDDF3E0601010201056D6172636883ACF0FDDF3F020D06016583ACF0C5BF3F060101030403696E6183ACF1808B3F0601010A04036B657483ACF0E6A73E080D01020DA5C3010812010212ED99000601010203017983ACF2838D3F060101070206656574696E6783ACF18BEA3F081101021108017383ACF1FF8F3F0224030668726865697483ACF1FD813F0601010403057267696E6783ACF1FF8F3F060101050203696C6C83ACCD95AF3F08050101050503696F6E83ACF18BEA3F081B01021B03046E75746583ACF2838D3F022707017383ACF18BEA3F080D01020D03017483ACF1FD813F04021C02066F6E7461677383ACE7BAFF3F02090502687383ACF2838D3F023603026F7283ACF0EAFF3F02100503696E6783ACF18BEA7F08060102060302726583ACF1CDB73F02038CF200021604046E696E6783ACF1CDB73F020E0302737483ACEA838F3F02070304746F727383ACF1808B3F06010105030376657383ACF0EAFF3F0601010401056E616D656483ACF0D3C73E0601010502046565647383ACF2838D3F023803057374696E6783ACF0EAFF3F0601010903017783ACE4DBB73F060101028C8AEF7F0601021F84D801020881949000020D02046967687483ACF1808B3F020E81838200083C01010203066E657465656E83ACF1CDB73F020202016F83ACF0FDDF3F0210030372746883ACB2E6AF3F0805010105BF9CDE00020803017483ACF1DAA93F020C040369636583ACF18BEA7F0804010204030676656D62657283ACF1DAA93F020F03017783ACF1F9833F022101026F6683ACEA838F3F020886E39800020984D800020EA0EB00080E01020EC1CD0002058CF20008040101049EDA0002078A8A00021A03016683ACEA838F3F020D0203686E6583ACE7BAFF3F020202026C6483ACF0E6A73F0601010202016E83ACEA838F3F0601010886E3977F080C01020C958C010601010582AB7F0601010682AC010208DA9E0002239EDA000228868C00080801010403016583ACE4DBB73F02078CA4D400020DFF8400020C83FE00020D03026C7983ACF1DAA93F021E020370656E83ACF0E6A73E06010105010212958C00080601010405017383ACF1FF8F3F06010103040672617469766583ACF0E6A73F0601010A07026F7283ACF0FDDF3F06010103020672636861726483ACB889AF3F08050101050305646572656483ACF0E6A73E06010223030867616E697365727383ACF0EAFF3F02030208746865727769736583ACF0FDDF3F060103050202757483ACF0EFD73E060101030405626F61726483ACF1808B3F060101040402657283ACF1808B3F020A040466616C6C83ACF1DAA93F021C010E706163687465696E6E61686D656E83ACF1FD813F021D03017283ACF0F4AF3F0203040361646583ACB2E6AF3F08060101060404656E747383ACF1FF8F3F020204016B83ACF1F9833F022C03087373656E6765727383ACF2838D3F023A04017483ACF2838D3F020C0306796D656E747383ACF0EFD73F0601010402056C6163657383ACF1FF8F3F021404016E83ACF0FDDF3F060101058181B000020A05036E656483ACF0E6A73F020605017383ACB2E6AF3F020385A38000020385A38000020385A38000020385A38000020385A38000020302066F6E746F6F6E83ACF1808B3F020B0302727483ACF0F4AF3F060101050302737483ACE4DBB73F06010108020472616E6B83ACF0D3C73E06010108030365697383ACF1BD833F0601010504056D6965727383ACF0F4AF3F02090307696E74656D707383ACF0F4AF3F020C03086F6A65747465726183ACF0F4AF3F020704056D6973656483ACF1F9833F021B04047A656E7483ACF1FD813F020403047566656E83ACF1FD813F022B020575626C696383ACF0E6A73F0215A5C300081F01021FF3A500022303036D707383ACF1DAA93F0217030470696C7383ACF1FF8F3F021A01047175617983ACC7F2AF3F0805010105AA90DE0002090306657374696F6E83ACF0EFD73F0601010309017383ACF18BEA3F081C01021C01047261636583ACF0EAFF3F060101030206656164696E6783ACF0FBB33F020303056275696C7483ACF0C5BF3E06010106030663656976656483ACB2E6AF3F0601010385A380000601010385A380000601010385A380000601010385A380000601010385A38000060101030404686E657483ACF1FD813F021B04036F726483ACEA838F3F06010109040679636C696E6783ACE4DBB73F0601010303046761746583ACF0D3C73F0601010203056D6F76656483ACF1808B3F020503036E747383ACF0E6A73F020D0306706C6163656483ACF1F9833F0218040372697383ACF0F4AF3F02020305717565737483ACF18BEA3F081501021503047475726E83ACF1F9833F021D8A8A00060101050203696E6783ACF0FDDF3E0601010801060103060502657283ACF0D3C73E060101030302736B83ACF0FDDF3F021402036F616483ACBDACAF3F0806010106B3B5A000060101039C8F7F06010109CFD801020603026F6683ACF18BEA3F0814010214ED99000601010404016D83ACF0FBB33F0204030375746583ACF0EAFF3F020906017383ACF1CDB73F06010103040376726583ACF0C5BF3F06010105AEF0000601010603017783ACC2CFAF3F08060101060202756E83ACF0FDDF3F020BDCCA00021F04016483ACF1BD833F020804017383ACF2838D3F02330302737483ACF1F9833F0204010673616C6C657383ACF0F4AF3F0601010903046D65646983ACF0C5BF3F0601010603017983ACF1F9833F020D04017383ACF0EFD73F020F8E88000804010304DCCA000219020663686F6F6C7383ACF1FF8F3F0817010108020365616C83ACF0E6A73E0A050102051D0403736F6E83ACF0FBB33F0601010A0304636F6E6483ACF1F9833F02248A8A00021C0302656E83ACB2E6AF3F020985A38000020985A38000020985A38000020985A38000020985A38000020903046E6B656E83ACF1BD833F060101030305727669636583ACF0FDDF3F060101098185AE00022E03017383ACF0F4AF3F0208030376656E83ACF1808B3F020202046861726583ACF2838D3F0217030365647383ACF0FDDF3E06010103030369667483ACF2838D3F021E020669676E616C7383ACF0EFD73E0601010203036E636583ACF1DAA93F020EA8E400022C03017883ACF1CDB73F020BB1D800020404047465656E83ACF1F9833F020902056F6369616C83ACF0E6A73F020C03026C6483ACF0E6A73F06010105030477696E6783ACF1DAA93F0601010702047061726583ACF0EAFF3F0601010805017483ACF1BD833F02050209746164747765726B6583ACF1BD833F0601010204046666656483ACF0FBB33F020B040474696F6E83ACBDACAF3F0805010105ACD6E000020387F5F400022A04017983ACF1DAA93F0601010A05017383ACF0E6A73F021103047265657483ACC7F2AF3F0806010106030375636B83ACF0E6A73E060101040402647983ACF0EFD73F0601010802047563687483ACE7BAFF3F0601010303056E6461797383ACF0FBB33F0601010603047276657983ACF1F9833F0601010A020477696E6783ACF0E6A73E06010102010574616B656E83ACF1808B3F060101070202656E83ACF0FBB33F02088183DC00022083FE00020B0402747383ACF1F9833F0227020368616E83ACF1FF8F3F021F04017483ACF0EAFF3F020A92E00004050CDCCA00021A9EDA00020E03016583ACB2E6AF3F04020B85A3800004020B85A3800004020B85A3800004020B85A3800004020B85A3800004020B97C688000601010785A7D80004020F86E3977F0C070102070C0C01040E0884D80006020C0584D77F06010105011007060101060103048BDC00080201010882AB7F06010107010A020103020982AC0008090101098BDF00100A071101020A0711400808010208C1CC40080D0101068CF2000805050A0D9EDA000C08091C010108868C0004100783FE001202070A06070B0B050604016D83ACEA838F3F020986E39800020A8198E800021C04017983ACF1F9833F0220030369726483ACF0E6A73F0208F482000203030372656583ACF1FF8F3F0816010106030675727364617983ACF18BEA3F0805010205020369646583ACEA838F3F021087D79A00022502016F83ACEA838F3F020A86C2AF7F06010104A0E801081301010684D800080101050490B4000601010382AC0006010106CFD80006010105B1D800020683FE000A162901010403017083ACF0EAFF3F020D030377657283ACF0D3C73E0601010792E001021004016E83ACB2E6AF3F020C85A38000020C85A38000020C85A38000020C85A38000020C85A38000020C020672616465727383ACF1F9833F021904066E73706F727483ACF0FDDF3F0601030B8185AE00060103020305656174656483ACF1CDB73F0209030369616C83ACF2838D3F02320305757373657383ACF1F9833F020B020577656E747983ACF0E6A73F0202030369636583ACF1F9833F0601010703016F83ACF0E6A73E080B01020B010203F4820002150103756E6483ACF1FD813F02080402657283ACF1DAA93F0601010B03016583ACF0F4AF3F02040303696F6E83ACF0FDDF3F06010303030374696C83ACF0FBB33F020982AC00020CFBA400021402017083ACF0EFD73F060103088E88000601030D03046C616E6483ACF1CDB73F06010107020373656483ACF0E6A73E06010219010476656E7483ACF0D3C73F060101060206696C6C61676583ACF0E6A73E08080102088198E801082A01010702096F6C756E746565727383ACF0C5BF3E06010108B5F401020D03016E83ACF1FD813F040C1403017283ACF1FD813F022901067761686C657283ACF1FD813F02090705696E6E656E83ACF1FD813F020703056C6B65727383ACEA838F3F020B04016C83ACF0C5BF3E060101030302726E83ACF1DAA93F0601010303017383ACF2838D3F022F030374657283ACF1DAA93F0601010C03017983ACB889AF3F0806010106020565656B6C7983ACF0FDDF3F0208040E0E0E1A0E140D0F0E0E0F12120F0F0F0F0D0F1F0D130B121110100E0E0C100C0C10110E0C100F110E112017100B160B10100B360B0D0E3B1B0C1A0D120E131112140E110C0E180B100E0B120B120F130D29100E0E100F0F11120F0E0E1C0D0E17120E1010113A0E0F12100F0D100D1215140E0C24160B0D0D160E110B0B0C12100B1813110F132A10170B0D0E0F0D1212100E0F0E10100B150E1D0D0B110F0E1011101011170C0D1B8142170B12101313460B1429101A0F0D0F0F0F160D0E0B0F1714100F101C1A0C0B100F0F0D0E0B0F0E');
insert into story_search_data values (1649267441667, X'0000035606307765656B7383ACF0FBB33F02108183DC0002050305697465726583ACE7BAFF3F02040302726583ACF0EFD73F020490B4000204F8F800021A0203696C6C83ACF0FBB33F020582AC00020ACFD8000207ABCC0006010105868C00022583FE00020503036E636883ACF0E6A73E060102170405647061726B83ACF1FD813F06010107040374657283ACF0FDDF3F06010108FBA40002250302746883ACF0E6A73E060102158198E801021202056F6C6C656E83ACF1FD813F02260305726B65727383ACF2838D3F021F01047965617283ACEA838F3F0601010705026C7983ACF18BEA7F080901020905017383ACF1FF8F3F022183FE000601010A0103EE808083ACB2E6AF3F0601040285A380000601040285A380000601040285A380000601040285A380000601040285A380000601040297C688000601040282DFC8000601040282C890000601040286C2AF7F0601040201060104028E877F0601040201060104028E88000601040284D77F06010402010601040284D8000601040284D77F06010402010601040284D800060104028784000601040282AB7F06010402010601040282AC00060104028BDF00060104024006010402B198400601040290B400060104028CF200060104029EDA000601040283FE0006010402828E000601040283FE000601040204013183ACEA838F3F0601040386E3980006010403958C0006010403DEF600060104039EDA00060104038A8A000601040305013083ACF18BEA7F0601040305013783ACF0FDDF3F0601040305013883ACB2E6AF3F0601040385A380000601040385A380000601040385A380000601040385A380000601040385A380000601040305013983ACF0E1CF3F060104038E877F060104038E88000601040304013283ACE4DBB73F060104038C94A00006010403DDE00006010403B1D8000601040305013083ACF0C5BF3F060104038E88000601040305013183ACF0C5BF3E060104038E88000601040304013383ACE7BAFF3F060104038A82840006010403BFFE000601040304013483ACF0F4AF3F0601040304013683ACF1808B3F0601040304013783ACF0EAFF3F0601040304013883ACF0E6A73E0601040304013983ACF18BEA3F060104030402743183ACF0FDDF3F060104048185AE000601040405013283ACF0EFD73F060104048E88000601040504150F16280F1114140F0F100F12816C310D0D351B2314141C0D0D0D0D0D16');
insert into story_search_data values (1924145348609, X'00000EF802303083ACF18BEA3F021902013083ACF18BEA3F06010208F7C400080501020501013183ACF18BEA3F06010219F7C400081101021102013683ACF18BEA3F06010207F7C400080401020402013883ACF18BEA3F02070102333083ACF18BEA3F0208F2E900080801020802013883ACF1FED33F0601023D01013483ACF18BEA3F021A01013883ACF0FDDF3F020701013983ACF18BEA3F0601021AF7C400081201021201016183ACF18BEA3F0817010217DBB100021B84D800020A83C20008190101048E880002198196001607070C010108010207070C84DB00080F01020F020567656E646183ACF18BEA3F0E04010104010204F7C40006010104030B676C6F6D65726174696F6E83ACF1F3EF3F021602026C6C83ACF1E79B3F020A889A00020883C20002058AC600020804076F746D656E747383ACF18BEA3F0601021FF7C400081701021702076E616C7973657383ACF1F3EF3F0601010603016483ACF0FDDF3F020EEE94000601010692E0000E150102151A170D03017383ACF1F3EF3F02200304796F6E6583ACF1FED33F0601023402047072657383ACF1F3EF3F02020202726583ACF0FDDF3F021203046F756E6483ACF1C4873F0601010302017383ACF1EFB53F0601010702017483ACF0FDDF3F02138E8B000A060102061CF2E9000601024B84DB000C03170102031702087574686F7269747983ACF1E79B3F0219889A0002178E8800021704066F6D6174656483ACF1FED33F06010222020476616E7483ACF1F3EF3F021E010662617373696E83ACF1F3EF3F021902016583ACF0C5BF3E0601010581B994010601023103066172696E677383ACF1E79B3F0216889A0002148E880002140304636F6D6583ACF1FED33F0601010703016483ACF1FED33F0601024104017383ACF1FED33F08140102140304666F726583ACF0FDDF3F060103088180F400060102330305747765656E83ACF1FED33F0601023F02036F746883ACF0FDDF3F0601030703047567687483ACF1EBF33F0601010302047265616B83ACF1FED33F0601024F030869636B776F726B7383ACF1EBF33F06010105040364676583ACF1D28F3F06010103958C000806010103889A0008040101098E8800080401010802047573657383ACF1B5FF3F0601010603017483ACF1FED33F0601022A02017983ACF0C5BF3E06010107010363616E83ACF1FED33F060102350402616C83ACF1FED33F080301020303077061636964616483ACF1E9C73F0601010C020668616D62657283ACF18BEA3F080C01020CF7C4000809010209040371756583ACF1F3EF3F02130308757263687961726483ACF0C5BF3E0601010202046C6F736583ACF1E79B3F0808010105889A0002068E8800020606016483ACF18BEA3F06010224F7C400081C01021C050375726583ACF1FDBD3F0601010402026E7783ACF1E79B3F020302016F83ACF1FED33F0A0D01020D3B03056D6172636183ACF1E9C73F0601010604066D697474656583ACF18BEA3F0E03010103010203F7C40006010103040670616E69657383ACF1EBF33F020807017983ACF0FDDF3F020303086E666572656E636583ACF0FDDF3F0601030A050469726D7383ACF0FDDF3F06010104030672726F64656483ACF1E79B3F0215889A0002138E880002130305747461676583ACF1FED33F0C01010501021A0305756E63696C83ACF18BEA3F080B01020BF7C40008080102080204726F737383ACF1E79B3F021F889A00021D8E8800021D0604696E677383ACF0FDDF3F02090202757483ACF0FDDF3F0601010701016483ACF1F3EF3F040E0E02016583ACF1E9C73F0A1A010104088AA80006010108030462616A6F83ACF1E9C73F021903016C83ACF1E9C73F020403056D616E646583ACF1F3EF3F020A03017383ACF1F3EF3F060101050304746F757283ACF1EFB53F060101060302757883ACF1F3EF3F021F02086976657273696F6E83ACF1C4873F06010102020372617783ACF1F2F73F020C0305697665727383ACF1EFB53F06010102030479696E6783ACF1FED33F081701021701056561726C7983ACF1B5FF3F0601010503047374657283ACF1FED33F0601024C03017583ACF1F3EF3F0601010A02076D62616C73657383ACF1E9C73F06010103030370747983ACF1FED33F0601021D02016E83ACF1E9C73F020C8AA8000205030767696E6565727383ACF1E79B3F0212889A0002108E8800021002087075726174696F6E83ACF1F3EF3F020F020376656E83ACF1FED33F060102500402727983ACF1E79B3F0220889A00021E8E8800021E020678706563747383ACF1FED33F0601024801046661636583ACF1EFB53F06010103020365617283ACF1FDBD3F02220308726D65747572657383ACF1F3EF3F02040402727983ACF0FDDF3F06010102E9BC00021D889A00021B8E8800021B0206696E616E636583ACF18BEA3F0E02010102010202F7C4000601010202056C6F6F727383ACF1FED33F0601022C02026F6783ACF1B5FF3F0601010203046C6C6F7783ACF0FDDF3F0601030C03017283ACF18BEA3F0816010216DBB100080C010106889A00020A8E88000A0A1B0101058196000601010A84DB00080E01020E030675727465656E83ACF1FED33F0813010213020372656583ACF1E79B3F021C889A00021A8E8800021A03026F6D83ACF18BEA3F081D010227DBB100020F889A00020D8E8800020D0203756E6483ACF1EBF33F020C0305727468657283ACF18BEA3F0818010218F7C40008100102100108686162697475616C83ACF1E9C73F021D03026C6C83ACF18BEA3F0813010213F7C400080B01020B030572626F757283ACF1E79B3F0805010102889A0008030101088E8800080301010703017383ACF1FED33F0A05010205180302766583ACF1FED33F0601023C02046976657283ACF1F3EF3F020702056F7374656C83ACF1FED33F060101090102696E83ACF18BEA3F0A090102091CE78D0002088BDC000A120102124184DB000C0617010206170202747383ACF1E79B3F0214889A0002128E88000212819600080102233101046A6F627383ACF0FDDF3F021101066B656570657283ACF1FED33F060101030209696C6F6D657472657383ACF1FED33F0601023E01016C83ACF1F3EF3F081501010902016183ACF1E9C73F08010105058AA80004080603026E6483ACF1EBF33F020204016583ACF18BEA3F06010222F7C400081A01021A03017383ACF1E9C73F04020904017483ACF18BEA3F0810010210E78D0002098BDC0006010228020365616483ACF1EBF33F02050402736583ACF1FED33F080A01020A03017383ACF1F3EF3F06010102030676616E74617283ACF1E9C73F020802066C757669617383ACF1E9C73F020302036F636B83ACF1FED33F0C01010201022003026E6783ACF1EFB53F0601010503017383ACF1E9C73F0A0F060101020305747465727983ACF1F2F73F0601010201046D61646583ACF1FED33F060102260302697383ACF1F3EF3F021C030372636883ACF0FDDF3F020D04036B657483ACF18BEA3F0812010212B89D0006010105BFA700080A01020A0305746368656483ACF1F2F73F02040402696E83ACF1F3EF3F021403017983ACF1E79B3F0210889A00020E8E8800020E0206656574696E6783ACF18BEA3F081101021103017383ACF1E9C73F0206030474726F7383ACF1E9C73F02170203696C6C83ACF18BEA3F06010221F7C40008190102190503696F6E83ACF18BEA3F081B01021BF7C400081301021303056E7574657383ACF18BEA3F080D01020DDBB1000222889A0002208E88000220030374616483ACF1E9C73F060101090209756E69636970696F7383ACF1E9C73F020E0302737483ACF1FED33F0601023001046E65787483ACF1FED33F0601024402046967687483ACF1F2F73F020A030376656C83ACF1E9C73F021C02016F83ACF1F2F73F02020307637475726E617383ACF1E9C73F020B03017783ACF1FED33F0601023B02047565766583ACF1E9C73F020D03026C6C83ACF0C5BF3E10020303030303030303056D6265727383ACF1F2F73F080701010501026F6683ACF18BEA3F0A0E01020E11DBB100060101099C9300081501021502016E83ACF1FED33F0601023803016583ACF1FED33F0601024003026C7983ACF0FDDF3F0206020370656E83ACF1D28F3F06010105ACC4000601024A040672617469766583ACF1FED33F0A0E01020E3B07026F7283ACF0FDDF3F0601010302047261676583ACF1F3EF3F021B020D737472656963756C746575727383ACF1F3EF3F060101030208746865727769736583ACF0FDDF3F0601030501047061696483ACF1EBF33F0601010903047065727383ACF1EBF33F020403017383ACF1F3EF3F021D0206656E73696F6E83ACF1EBF33F020B0306726D6974656E83ACF1E9C73F020702046964656E83ACF1E9C73F021102036C616E83ACF0FDDF3F0601010502026F7283ACF1E9C73F021804017483ACF1E79B3F0218889A0002168E88000216050477656C6C83ACF1E79B3F020203037A6F7383ACF1E9C73F02140209726F66657373696F6E83ACF1F3EF3F020904036D657483ACF1F3EF3F021703077564656E63696183ACF1E9C73F0212020575626C696383ACF18BEA3F081F01022906016583ACF1F3EF3F021003017483ACF1FED33F0811010211010371756583ACF1F3EF3F020B04067374696F6E7383ACF18BEA3F081C010226030A6F74696469656E6E657383ACF1F3EF3F06010107010772656275696C7483ACF0C5BF3E060101060307636C616D656E7483ACF1F3EF3F06010104030667616E74657383ACF1E9C73F02100405697374727983ACF1EBF33F020303046A65747383ACF1F3EF3F02120305706169727383ACF1E79B3F0601010A04046C61636583ACF1E79B3F0213889A0002118E8800021108016483ACF1FED33F060102320305717565737483ACF18BEA3F0815010215F7C400080D01020D030B737472696363696F6E657383ACF1E9C73F020A0203696E6783ACF0FDDF3F060103060302736B83ACF0FDDF3F021402036F6F6683ACF18BEA3F0814010214F2E9000601022484DB00080C01020C04016D83ACF1FED33F08180102180202756E83ACF0FDDF3F020B01017383ACF1F2F73F020B8BDC0006010104020361666583ACF1FED33F060102270302696483ACF1E79B3F021A889A0002188E8800021803026C6583ACF18BEA3F0601021CF7C40008140102140302797383ACF0FDDF3F080401030402056561736F6E83ACF1FDBD3F02260302697383ACF1E9C73F02160305727669636583ACF0FDDF3F0601010903017383ACF1F3EF3F0211040473696F6E83ACF18BEA3F06010225F7C400081D01021D040B1515150B140D0B0B153C1C151B1B131D0B100E0C100D251C120E10151A100D0E18110F10101427100D0D0F0F131B0D141B150F0C0F111D100B14101A141A180E0E0C160E0B0F0D100C140D111111100D130F101B120F1612100D121D1D110E103313171E0D1A1217220F0E0E11281E0E12150E140C150C1A0D0F0D1010120E0F11100C0D1F0F0C15130B0E1718210F130E100E0D0B110D0E13121F0D0D0C16140E0E1914100E0B10100E0F0C150E0D130D11120B0E0D13161313100F0E11180D1A150F0C1F0E0C120F16160F0F0C110B');
insert into story_search_data values (1924145348610, X'000005930630736875747383ACF1EFB53F0601010A020569676E656483ACF1FED33F0806010206040375656E83ACF1E9C73F021503036E636583ACF1FED33F0601021E03017883ACF1E79B3F080D010107889A00020B83C20002068AC600080B01010202046C6F777383ACF1B5FF3F060101030205717561726583ACF1C4873F060101060206746174696F6E83ACF1F3EF3F020D04017983ACF1FED33F0601023603036F6F6483ACF1FED33F0601021C030375636B83ACF1D28F3F0601010402017583ACF1E9C73F081B01010B03046D6D657283ACF1FDBD3F0225819600060102540305706572616E83ACF1E9C73F06010107020477696E6783ACF1D28F3F0601010201047468617483ACF0FDDF3F04050C03016583ACF0FDDF3F0A02010302098E8B00120A071101020A07110CAA9500060101048E880006010104A3940004041584D8000601010483C20004021583C200060101038AC6000A0215010106819600160201020219080E050D0C0484DB000C0711010207110402697283ACF1FDBD3F022404017983ACF1EBF33F06010108030369726483ACF1FED33F06010253030372656583ACF1EBF33F020704046F75676883ACF1EBF33F0206030675727364617983ACF18BEA3F0805010205F7C4000802010202020569636B657483ACF1F2F73F020302016F83ACF0C5BF3E06010104B8A00106010106E9BC00080901010484D800020983C20002078E880002078196000E010106010249070305777061746883ACF1FED33F0601023A020672616465727383ACF1FDBD3F022104046666696383ACF1E79B3F020B889A0002098E8800020904066E73706F727483ACF0FDDF3F0601030BE9BC0006010302889A00060103028E88000601030203036F697383ACF1F3EF3F0203030375737483ACF1FED33F0804010204020577656C766583ACF0FDDF3F021004036E747983ACF1E79B3F0221889A00021F8E8800021F0106756C74696D6F83ACF1E9C73F020502016E83ACF1F3EF3F0406140303696F6E83ACF0FDDF3F06010303030374696C83ACF0FDDF3F020C02017083ACF0FDDF3F0601030D010A766F6C756E746565727383ACF0C5BF3E06010108010777616C6B65727383ACF1FED33F0C01010B01023704016C83ACF0C5BF3E0601010303017383ACF1FED33F0801022106020365656B83ACF1FDBD3F0601010305026C7983ACF0FDDF3F020805017383ACF1E79B3F080E010108889A00020C8E8800020C020368617483ACF1EBF33F06010107030369636883ACF1FED33F080F01020F04026C6583ACF1E79B3F0211889A00020F8E8800020F03016F83ACF1EBF33F060101020203696C6C83ACF0FDDF3F020AE9BC00040719889A000405198E8800040519819600081001021003056E6E696E6783ACF1F2F73F06010104040374657283ACF0FDDF3F060101088180F40006010229030472696E6783ACF1FED33F0601022F0302746883ACF1FED33F080B01020B01047965617283ACF1FED33F08090102090103EE808083ACF0C5BF3E06010402B8A001060104028E8B0006010402AA9500060104028E8800060104028E8800060104028BDC000601040289B0000601040282AC000601040282AC000601040283C2000601040283C20006010402F8000601040289CE00060104028196000601040284DB00060104020402313483ACF1E79B3F060104038BDC000601040305013583ACF1EFB53F0601040305013683ACF1FDBD3F0601040305013783ACF0FDDF3F0601040305013983ACF1B5FF3F060104038E8800060104038E8800060104030402323183ACF0C5BF3E0601040304013483ACF1F3EF3F0601040304013583ACF1E9C73F0601040304013883ACF1DDEB3F060104038E88000601040392E0000601040304013983ACF18BEA3F06010403F7C400060104030402743183ACF0FDDF3F06010404E9BC0006010404889A00060104048E88000601040405013283ACF0FDDF3F060104050411120D0F201011100D0F0F0E1511100F660C0D0F0D0E1B0F36111018270D100F17100C0F0D0D16160D0E0F0C180F10160D271117100F1177150D0D0D1B0E0D0D1B1423');
insert into story_search_data values (9008848522182656, X'08000000000000030000001ACE22F53F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001ACE115FBE0000001ACE1F6FBF');
insert into story_search_data values (9009123400089600, X'08000000000000010000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001ACE115FBE0000000000000000');
delete from story_search_docsize;
insert into story_search_docsize values (114996910015, X'0C05000002', 2);
insert into story_search_docsize values (115007969215, X'0C05000002', 2);
insert into story_search_docsize values (115019028415, X'0C05000002', 2);
insert into story_search_docsize values (115030087615, X'0C05000002', 2);
insert into story_search_docsize values (115041146815, X'0C05000002', 2);
insert into story_search_docsize values (115052206015, X'0C05000002', 2);
insert into story_search_docsize values (115101588415, X'0907000002', 1);
insert into story_search_docsize values (115107348415, X'0903000002', 1);
insert into story_search_docsize values (115112724415, X'0F08000002', 1);
insert into story_search_docsize values (115126394814, X'0807000402', 24);
insert into story_search_docsize values (115126394815, X'0005000002', 2);
insert into story_search_docsize values (115126625214, X'0007000002', 2);
insert into story_search_docsize values (115126625215, X'0005000002', 2);
insert into story_search_docsize values (115126855615, X'0004000002', 2);
insert into story_search_docsize values (115126932414, X'0D07220002', 4);
insert into story_search_docsize values (115126932415, X'1409000002', 1);
insert into story_search_docsize values (115127009215, X'0F09000002', 1);
insert into story_search_docsize values (115127086014, X'0006000002', 2);
insert into story_search_docsize values (115127086015, X'0E07000703', 8);
insert into story_search_docsize values (115127162815, X'0B08000002', 1);
insert into story_search_docsize values (115127278015, X'0F09000002', 1);
insert into story_search_docsize values (115127316414, X'0008000002', 2);
insert into story_search_docsize values (115127316415, X'1308000C04', 17);
insert into story_search_docsize values (115127354815, X'0D09000002', 1);
insert into story_search_docsize values (115127547199, X'1E03280002', 20);
insert into story_search_docsize values (115127547263, X'0F020F0002', 3);
insert into story_search_docsize values (115128238015, X'0005000002', 18);
insert into story_search_docsize values (115128353215, X'0B06000002', 11);
insert into story_search_docsize values (115128468415, X'0005000002', 18);
insert into story_search_docsize values (115128622015, X'0D08000002', 10);
insert into story_search_docsize values (115128698815, X'0004000002', 18);
insert into story_search_docsize values (115128833215, X'240B000002', 9);
insert into story_search_docsize values (115128890815, X'0000000002', 19);
insert into story_search_docsize values (115129044415, X'2109000103', 14);
insert into story_search_docsize values (115129082815, X'1C0B000002', 13);
insert into story_search_docsize values (115129121215, X'0B08000002', 22);
insert into story_search_docsize values (115129178815, X'1F09000103', 15);
insert into story_search_docsize values (115129236415, X'0B04000002', 14);
insert into story_search_docsize values (115129251775, X'1F09000002', 12);
insert into story_search_docsize values (115129336255, X'2B0A000002', 9);
insert into story_search_docsize values (115129401535, X'2B08000002', 11);
insert into story_search_docsize values (115129409215, X'2507000103', 16);
insert into story_search_docsize values (115129428415, X'170A530002', 21);
insert into story_search_docsize values (115129436095, X'2907000002', 10);
insert into story_search_docsize values (115129501375, X'3D09000103', 9);
insert into story_search_docsize values (115129505599, X'1C031C0002', 20);
delete from story_search_idx;
insert into story_search_idx values (1, X'', 2);
insert into story_search_idx values (12, X'', 2);
insert into story_search_idx values (12, X'306C616E', 4);
insert into story_search_idx values (12, X'307765656B73', 6);
insert into story_search_idx values (14, X'', 2);
insert into story_search_idx values (14, X'307368', 4);
delete from sqlite_sequence;
insert into sqlite_sequence values ('sources', 21);
insert into sqlite_sequence values ('folders', 16);
insert into sqlite_sequence values ('towns', 1);
insert into sqlite_sequence values ('requests', 2);
insert into sqlite_sequence values ('sketches', 23);
insert into sqlite_sequence values ('events', 20);
insert into sqlite_sequence values ('event_actions', 3);
insert into sqlite_sequence values ('exports', 1);
insert into sqlite_sequence values ('watchlists', 3);
insert into sqlite_sequence values ('notes', 1);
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
CREATE TRIGGER listings_follow_the_queue after update of state on queue when new.state <> old.state
begin update listings set story_state = new.state where story_id = new.story_id; end;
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
CREATE TRIGGER still_counted_follows_hidden after delete on hidden
begin delete from still_counted where story_id = old.story_id; end;
CREATE INDEX queue_kept on queue (story_id, group_id) where state = 'kept';
CREATE INDEX verdicts_with_a_note on verdicts (story_id) where note is not null;
CREATE INDEX addresses_by_site on addresses (site_id);
pragma user_version = 12;
commit;
