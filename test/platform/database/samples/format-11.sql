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
) strict;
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
insert into accounts values (1, 'chief@newsroom.example', '{"N":32768,"r":8,"p":3,"salt":"ODr_SpZuUx7OsVJvpKfX_Nz5AM0blQVkEtHRMTMh-0I","key":"uT5W8h2kKbHHVdyPMqjs5DTgDPMGmjI3n5bM30rWNdY="}', NULL, 0);
insert into accounts values (2, 'editor@newsroom.example', NULL, NULL, 0);
insert into activity values (1, 6, 1798881737000, 1806657737000, 0, NULL, NULL, 0, '[[20817,1],[20819,2],[20820,3]]');
insert into activity values (2, 4, 1798880717000, 1806656717000, 0, NULL, NULL, 0, '[[20815,1],[20819,1],[20820,2]]');
insert into activity values (3, 3, 1798880177000, 1806656177000, 0, NULL, NULL, 0, '[[20816,1],[20820,2]]');
insert into activity values (4, 2, 1798877837000, 1806653837000, 0, NULL, NULL, 0, '[[20819,1],[20820,1]]');
insert into activity values (5, 1, 1798875197000, 1806651197000, 0, NULL, NULL, 0, '[[20820,1]]');
insert into activity values (6, 1, 1798848197000, 1806624197000, 0, NULL, NULL, 0, '[[20820,1]]');
insert into activity values (7, 1, 1798842797000, 1806618797000, 0, NULL, NULL, 0, '[[20819,1]]');
insert into activity values (8, 4, 1798880597000, 1806656597000, 0, NULL, NULL, 0, '[[20819,1],[20820,3]]');
insert into activity values (9, 1, 1798881803000, 1806657803000, 0, NULL, NULL, 0, '[[20820,2]]');
insert into activity values (10, 1, 1798851204000, 1806627204000, 0, NULL, NULL, 0, '[[20820,1]]');
insert into activity values (11, 0, 1798851204778, 1806627204778, 0, NULL, NULL, 0, '[[20820,9]]');
insert into activity values (12, 0, 1798851204778, 1806627204778, 0, NULL, NULL, 0, '[[20820,5]]');
insert into activity values (13, 0, 1798851204778, 1806627204778, 0, NULL, NULL, 0, '[[20820,5]]');
insert into activity values (14, 2, 1798877597000, 1806653597000, 0, NULL, NULL, 0, '[[20820,2]]');
insert into activity values (15, 1, 1798876697000, 1806652697000, 0, NULL, NULL, 0, '[[20820,1]]');
insert into activity values (16, 1, 1798880297000, 1806656297000, 0, NULL, NULL, 0, '[[20820,1]]');
insert into activity values (17, 1, 1798847597000, 1806623597000, 0, NULL, NULL, 0, '[[20819,1]]');
insert into activity values (18, 6, 1797673997000, 1798019597000, 0, NULL, NULL, 0, '[[20796,1],[20798,1],[20800,1],[20802,1],[20804,1],[20806,1]]');
insert into activity values (19, 3, 1798869197000, 1806645197000, 0, 1798851203763, 1798881797733, 0, '[[20819,3],[20820,3]]');
insert into activity values (20, 2, 1798836797000, 1806612797000, 0, NULL, NULL, 0, '[[20819,2]]');
insert into activity values (21, 2, 1798836797000, 1806612797000, 0, NULL, NULL, 0, '[[20819,2]]');
insert into addresses values (1, 'http://towpath-times.localhost:39421/sitemap.xml', 1, 1798881798748, 8, NULL);
insert into addresses values (2, 'http://council-papers.localhost:39421/finance-committee', 2, 1798881798748, 9, NULL);
insert into addresses values (3, 'http://ashwater-council.localhost:39421/calendar.ics', 3, 1798881803763, 11, NULL);
insert into addresses values (4, 'http://ashwater-libraries.localhost:39421/calendar.ics', 4, 1798881803763, 12, NULL);
insert into addresses values (5, 'http://corn-exchange.localhost:39421/whats-on', 5, 1798881803763, 13, NULL);
insert into addresses values (6, 'http://estuary-courier.localhost:39421/feed', 6, 1798881797733, 1, NULL);
insert into addresses values (7, 'http://county-hall.localhost:39421/feed', 7, 1798881797733, 2, NULL);
insert into addresses values (8, 'http://talbote.localhost:39421/feed', 8, 1798881797733, 3, NULL);
insert into addresses values (9, 'http://echo-des-quais.localhost:39421/feed', 9, 1798881797733, 4, NULL);
insert into addresses values (10, 'http://diario-del-cerro.localhost:39421/feed', 10, 1798881797733, 5, NULL);
insert into addresses values (11, 'http://harbour-police.localhost:39421/feed', 11, 1798881797733, 6, NULL);
insert into addresses values (12, 'http://valley-radio.localhost:39421/feed', 12, 1798881797733, 7, NULL);
insert into addresses values (13, 'http://towpath-times.localhost:39421/robots.txt', 1, NULL, NULL, NULL);
insert into addresses values (14, 'http://council-papers.localhost:39421/robots.txt', 2, NULL, NULL, NULL);
insert into addresses values (15, 'http://ashwater-council.localhost:39421/robots.txt', 3, NULL, NULL, NULL);
insert into addresses values (16, 'http://ashwater-libraries.localhost:39421/robots.txt', 4, NULL, NULL, NULL);
insert into addresses values (17, 'http://corn-exchange.localhost:39421/robots.txt', 5, NULL, NULL, NULL);
insert into addresses values (18, 'http://coast-wire.localhost:39421/feed', 13, 1798881797733, 14, NULL);
insert into addresses values (19, 'http://evening-star.localhost:39421/feed', 14, 1798881797733, 15, NULL);
insert into addresses values (20, 'http://quayside-online.localhost:39421/feed', 15, 1798881797733, 16, NULL);
insert into addresses values (21, 'http://island-news.localhost:39421/feed', 16, 1798881797733, 17, NULL);
insert into addresses values (22, 'http://planning-notices.localhost:39421/feed', 17, 1798881797733, 18, NULL);
insert into addresses values (23, 'http://traffic-ticker.localhost:39421/feed', 18, 1798881797733, 19, NULL);
insert into addresses values (24, 'http://courrier-du-port.localhost:39421/feed', 19, 1798851197733, 20, NULL);
insert into addresses values (25, 'http://parish-notes.localhost:39421/feed', 20, 1798881797733, 21, NULL);
insert into addresses values (26, 'http://council-papers.localhost:39421/gazette.pdf', 2, 1798881804778, 10, NULL);
insert into addresses values (27, 'http://estuary-courier.localhost:39421/story/3', 6, NULL, NULL, NULL);
insert into addresses values (28, 'http://county-hall.localhost:39421/story/2', 7, NULL, NULL, NULL);
insert into addresses values (29, 'http://talbote.localhost:39421/story/2', 8, NULL, NULL, NULL);
insert into addresses values (30, 'http://harbour-police.localhost:39421/story/0', 11, NULL, NULL, NULL);
insert into addresses values (31, 'http://courrier-du-port.localhost:39421/story/1', 19, NULL, NULL, NULL);
insert into addresses values (32, 'http://parish-notes.localhost:39421/story/1', 20, NULL, NULL, NULL);
insert into addresses values (33, 'http://towpath-times.localhost:39421/local/swing-bridge-stuck-open-for-five-hours', 1, NULL, NULL, NULL);
insert into addresses values (34, 'http://estuary-courier.localhost:39421/robots.txt', 6, NULL, NULL, NULL);
insert into addresses values (35, 'http://county-hall.localhost:39421/robots.txt', 7, NULL, NULL, NULL);
insert into addresses values (36, 'http://talbote.localhost:39421/robots.txt', 8, NULL, NULL, NULL);
insert into addresses values (37, 'http://harbour-police.localhost:39421/robots.txt', 11, NULL, NULL, NULL);
insert into addresses values (38, 'http://courrier-du-port.localhost:39421/robots.txt', 19, NULL, NULL, NULL);
insert into addresses values (39, 'http://parish-notes.localhost:39421/robots.txt', 20, NULL, NULL, NULL);
insert into addresses values (40, 'http://corn-exchange.localhost:39421/whats-on/orchestra', 5, NULL, NULL, NULL);
insert into addresses values (41, 'http://courrier-du-port.localhost:39421/story/0', 19, NULL, NULL, NULL);
insert into addresses values (42, 'http://parish-notes.localhost:39421/story/0', 20, NULL, NULL, NULL);
insert into addresses values (43, 'http://corn-exchange.localhost:39421/whats-on/jazz', 5, NULL, NULL, NULL);
insert into addresses values (44, 'http://county-hall.localhost:39421/story/3', 7, NULL, NULL, NULL);
insert into addresses values (45, 'http://corn-exchange.localhost:39421/whats-on/tempest', 5, NULL, NULL, NULL);
insert into addresses values (46, 'http://corn-exchange.localhost:39421/whats-on/ceilidh', 5, NULL, NULL, NULL);
insert into addresses values (47, 'http://corn-exchange.localhost:39421/whats-on/film', 5, NULL, NULL, NULL);
insert into addresses values (48, 'http://corn-exchange.localhost:39421/whats-on/film/', 5, NULL, NULL, NULL);
insert into addresses values (49, 'http://county-hall.localhost:39421/story/0', 7, NULL, NULL, NULL);
insert into addresses values (50, 'http://echo-des-quais.localhost:39421/story/0', 9, NULL, NULL, NULL);
insert into addresses values (51, 'http://towpath-times.localhost:39421/local/lock-keepers-cottage-to-become-a-hostel', 1, NULL, NULL, NULL);
insert into addresses values (52, 'http://echo-des-quais.localhost:39421/robots.txt', 9, NULL, NULL, NULL);
insert into addresses values (53, 'http://towpath-times.localhost:39421/business/who-bought-the-brickworks', 1, NULL, NULL, NULL);
insert into addresses values (54, 'http://county-hall.localhost:39421/story/1', 7, NULL, NULL, NULL);
insert into addresses values (55, 'http://towpath-times.localhost:39421/courts/angler-fined-for-netting-the-weir-pool', 1, NULL, NULL, NULL);
insert into agenda_sources values (11, 1, 'http://ashwater-council.localhost:39421/events', NULL, NULL, 0, '[{"uid":"eQJpm-Qsio5G-7tF","title":null,"problem":{"code":"eventPrivate"}}]');
insert into agenda_sources values (12, 1, 'http://ashwater-libraries.localhost:39421/events', NULL, 'Libraries', 0, '[{"uid":"7y0SfeN7lCuq0GFF","title":"Poetry evening","problem":{"code":"eventBadRule"}}]');
insert into agenda_sources values (13, 1, NULL, NULL, 'Stage', 0, '[]');
insert into assignments values (115125785471, 1, 1, 1798883602158);
insert into changes values ('erasures', 192);
insert into changes values ('events', 167);
insert into changes values ('exclusions', 119);
insert into changes values ('notes', 184);
insert into changes values ('pages', 175);
insert into changes values ('people', 186);
insert into changes values ('policy', 190);
insert into changes values ('publications', 195);
insert into changes values ('requests', 191);
insert into changes values ('settings', 1);
insert into changes values ('sources', 194);
insert into changes values ('status', 176);
insert into changes values ('stories', 185);
insert into changes values ('watchlists', 183);
insert into comebacks values (115126246271, 1798881797733, 1, 1798881797733);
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
insert into disclosure_export values (1, '[{"lanes":{"feed":{"maxBytes":10485760,"timeoutMs":20000,"minIntervalMs":600000,"defaultIntervalMs":600000,"maxBackoffMs":86400000,"pagesPerRun":14,"pauseMs":2000,"robotsMaxAgeMs":600000,"redirects":5},"sitemap":{"maxBytes":52428800,"timeoutMs":30000,"minIntervalMs":600000,"defaultIntervalMs":1800000,"maxBackoffMs":86400000,"pagesPerRun":50,"pauseMs":1000,"robotsMaxAgeMs":600000,"redirects":5},"agenda":{"maxBytes":1048576,"timeoutMs":8000,"minIntervalMs":21600000,"defaultIntervalMs":21600000,"maxBackoffMs":604800000,"pagesPerRun":30,"pauseMs":5000,"robotsMaxAgeMs":0,"redirects":0},"document":{"maxBytes":26214400,"timeoutMs":30000,"minIntervalMs":3600000,"defaultIntervalMs":21600000,"maxBackoffMs":86400000,"pagesPerRun":0,"pauseMs":1000,"robotsMaxAgeMs":600000,"redirects":5},"person":{"maxBytes":10485760,"timeoutMs":20000,"minIntervalMs":0,"defaultIntervalMs":0,"maxBackoffMs":0,"pagesPerRun":1,"pauseMs":0,"robotsMaxAgeMs":600000,"redirects":5}},"article":{"maxBytes":10485760,"timeoutMs":20000},"robots":{"maxBytes":524288,"timeoutMs":10000,"redirects":5,"maxCrawlDelayMs":10000},"hostPause":{"defaultMs":3600000,"maxMs":86400000},"maxHintedIntervalMs":3600000,"checkNowIntervalMs":60000,"readerMemoryMs":600000,"personFailureMs":86400000,"ledgerRetentionMs":7776000000,"requestDeadlineMs":259200000,"retention":{"storiesMs":0,"pageTextMs":0}},["Demo newsroom","Copytaster","","desk@newsroom.example"]]', 1798883602170);
insert into document_versions values (115126477055, '{"since":null,"passages":[],"omitted":0,"gap":null}');
insert into document_versions values (115126477119, '{"since":null,"passages":[],"omitted":0,"gap":null}');
insert into document_versions values (115128435455, '{"since":1798851203763,"passages":[{"context":"Finance committee: agenda","before":"Thursday at 18:30, in the council chamber.","after":"Thursday at 16:00, in the council chamber."},{"context":"Minutes of the last meeting","before":"Market hall roof: request for a further 0.4 million","after":"Market hall roof: request for a further 1.9 million\nSale of the allotments at Mill Lane (in closed session)"}],"omitted":0,"gap":null}');
insert into documents values (9, 115126477055, 'c28a0b4d8141774165670df30970ce77b86d102266074fba8752dac3acefae94', 1798881803763);
insert into documents values (10, 115126477119, '573dae9afe69b8ca2b5e8a0a508edfbf6463d33107cfbe6e96ae376136288523', 1798881804778);
insert into event_actions values (1, 1, 1798881797733);
insert into event_actions values (2, 1, 1798881797733);
insert into event_actions values (3, 1, 1798881797733);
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
insert into event_listings values (9, 11, 'GVgeJ9587QD_HOUL', 'opendayatfirestation', 'firestationmillroad', 0, 1799748000000, 1799769600000, 5837690732424333, 1798881804778, NULL, 0, NULL, NULL, '{"details":{"title":"Open day at the fire station","description":null,"location":"Fire Station, Mill Road","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799748000000,"end":1799769600000,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false}');
insert into event_listings values (10, 12, 'X-zrZv_IbzjZUnhs', 'storytime', 'centrallibrary', 1, 1798972200000, 1804417200000, 4290180068409408, NULL, NULL, 0, NULL, '{"entries":[{"start":{"wall":1798972200000,"allDay":false,"zone":"Europe/London"},"end":{"wall":1798974000000,"allDay":false,"zone":"Europe/London"},"status":"scheduled","details":{"title":"Story time","description":"Picture books and rhymes for the under-fives.","location":"Central Library","price":null,"category":null,"url":null,"doors":null,"practical":null},"rules":["FREQ=WEEKLY;COUNT=10"],"added":[],"excluded":[{"wall":1799577000000,"allDay":false,"zone":"Europe/London"}]}],"overrides":[]}', '{"details":{"title":"Story time","description":"Picture books and rhymes for the under-fives.","location":"Central Library","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":true,"dates":[{"key":"2027-01-03","start":1798972200000,"end":1798974000000,"allDay":false,"status":"scheduled"},{"key":"2027-01-10","start":1799577000000,"end":1799578800000,"allDay":false,"status":"cancelled"},{"key":"2027-01-17","start":1800181800000,"end":1800183600000,"allDay":false,"status":"scheduled"},{"key":"2027-01-24","start":1800786600000,"end":1800788400000,"allDay":false,"status":"scheduled"},{"key":"2027-01-31","start":1801391400000,"end":1801393200000,"allDay":false,"status":"scheduled"},{"key":"2027-02-07","start":1801996200000,"end":1801998000000,"allDay":false,"status":"scheduled"},{"key":"2027-02-14","start":1802601000000,"end":1802602800000,"allDay":false,"status":"scheduled"},{"key":"2027-02-21","start":1803205800000,"end":1803207600000,"allDay":false,"status":"scheduled"},{"key":"2027-02-28","start":1803810600000,"end":1803812400000,"allDay":false,"status":"scheduled"},{"key":"2027-03-07","start":1804415400000,"end":1804417200000,"allDay":false,"status":"scheduled"}],"cutAt":1830594600000,"oddOffset":false}');
insert into event_listings values (11, 12, 'a4ayc_80_OGda4BO', 'homeworkclub', 'ashwaterlibrarynorthsidebranch', 0, 1799078400000, 1799083800000, 959688794304386, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"Homework club","description":null,"location":"Ashwater Library, Northside branch","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799078400000,"end":1799083800000,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false}');
insert into event_listings values (12, 12, '1HNeOiZeFu7gP1lx', 'homeworkclub', 'ashwaterlibraryweirendbranch', 0, 1799078400000, 1799083800000, 2777894390827633, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"Homework club","description":null,"location":"Ashwater Library, Weir End branch","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799078400000,"end":1799083800000,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false}');
insert into event_listings values (13, 12, 'TgdAhWK-24tgzgXB', 'repaircafe', 'centrallibrary', 0, 1799676000000, 1799686800000, 6775286257402643, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"Repair café","description":"Bring a toaster, a torn coat or a wobbly chair.","location":"Central Library","price":"Donations welcome","category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799676000000,"end":1799686800000,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false}');
insert into event_listings values (14, 12, 'SyJ3d9TdH8Ycb4hP', 'traceyourhouseshistory', 'centrallibrary', 0, 1800037800000, 1800043200000, 8757377937228898, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"Trace your house’s history","description":"The county archivist shows how to read deeds, rate books and old maps.","location":"Central Library","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1800037800000,"end":1800043200000,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false}');
insert into event_listings values (15, 13, NULL, 'ashwatersymphonyorchestrabrahmsfarrenc', 'cornexchange2marketstreet', 0, 1799350200000, 1799350200001, 8396656950289048, NULL, 1658628082613960, 1, 'http://corn-exchange.localhost:39421/whats-on/orchestra', NULL, '{"details":{"title":"Ashwater Symphony Orchestra – Brahms and Farrenc","description":null,"location":"Corn Exchange, 2 Market Street","price":null,"category":null,"url":"http://corn-exchange.localhost:39421/whats-on/orchestra","doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799350200000,"end":null,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false,"page":{"url":"http://corn-exchange.localhost:39421/whats-on/orchestra","details":{"description":"Louise Farrenc’s third symphony, and the Brahms violin concerto.","location":"Corn Exchange, 2 Market Street","price":"18 GBP","practical":"Accessibility: step-free, with a hearing loop"},"times":[{"start":1799350200000,"end":null,"allDay":false}]}}');
insert into event_listings values (16, 13, NULL, 'latejazzweirquartet', 'oldgranary', 0, 1799442000000, 1799442000001, 7051399514631429, NULL, 8521105218136845, 1, 'http://corn-exchange.localhost:39421/whats-on/jazz', NULL, '{"details":{"title":"Late jazz: the Weir Quartet","description":null,"location":"The Old Granary","price":null,"category":null,"url":"http://corn-exchange.localhost:39421/whats-on/jazz","doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799442000000,"end":null,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false,"page":{"url":"http://corn-exchange.localhost:39421/whats-on/jazz","details":{"description":"Standards and new tunes, in the cellar bar.","location":"The Old Granary","price":"9 GBP","practical":"Accessibility: step-free, with a hearing loop"},"times":[{"start":1799442000000,"end":null,"allDay":false}]}}');
insert into event_listings values (17, 13, NULL, 'tempest', 'cornexchange2marketstreet', 0, 1799953200000, 1799953200001, 5366999674247629, NULL, 4714275332723362, 1, 'http://corn-exchange.localhost:39421/whats-on/tempest', NULL, '{"details":{"title":"The Tempest","description":null,"location":"Corn Exchange, 2 Market Street","price":null,"category":null,"url":"http://corn-exchange.localhost:39421/whats-on/tempest","doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799953200000,"end":null,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false,"page":{"url":"http://corn-exchange.localhost:39421/whats-on/tempest","details":{"description":"The youth theatre moves Prospero’s island to a flooded mill.","location":"Corn Exchange, 2 Market Street","price":"14 GBP","practical":"Accessibility: step-free, with a hearing loop"},"times":[{"start":1799953200000,"end":null,"allDay":false}]}}');
insert into event_listings values (18, 13, NULL, 'ceilidh', 'cornexchange2marketstreet', 0, 1800561600000, 1800561600001, 8558896920055823, NULL, 1627044445401900, 1, 'http://corn-exchange.localhost:39421/whats-on/ceilidh', NULL, '{"details":{"title":"Ceilidh","description":null,"location":"Corn Exchange, 2 Market Street","price":null,"category":null,"url":"http://corn-exchange.localhost:39421/whats-on/ceilidh","doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1800561600000,"end":null,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false,"page":{"url":"http://corn-exchange.localhost:39421/whats-on/ceilidh","details":{"description":"Every dance is walked through first. No partner needed.","location":"Corn Exchange, 2 Market Street","price":"7.50 GBP","practical":"Accessibility: step-free, with a hearing loop"},"times":[{"start":1800561600000,"end":null,"allDay":false}]}}');
insert into event_listings values (19, 13, NULL, 'silentfilmwithlivepiano', 'cornexchange2marketstreet', 0, 1800986400000, 1800986400001, 2330909851708024, NULL, 4349635241095503, 1, 'http://corn-exchange.localhost:39421/whats-on/film', NULL, '{"details":{"title":"Silent film with live piano","description":null,"location":"Corn Exchange, 2 Market Street","price":null,"category":null,"url":"http://corn-exchange.localhost:39421/whats-on/film","doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1800986400000,"end":null,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false}');
insert into event_listings values (20, NULL, NULL, 'seedseedlingswap', 'allotmentsorchardway', 0, 1799229600000, 1799236800000, 227504464241907, NULL, NULL, 0, NULL, NULL, '{"details":{"title":"Seed and seedling swap","description":null,"location":"Allotments, Orchard Way","price":"Free","category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"start":1799229600000,"end":1799236800000,"allDay":false,"status":"scheduled","key":""}],"cutAt":null,"oddOffset":false,"credit":"Ashwater Allotment Society","entered":{"userId":1,"at":1798881797733}}');
insert into event_pages values (1627044445401900, 'http://corn-exchange.localhost:39421/whats-on/ceilidh', 'read', NULL, NULL, '{"events":[{"start":1800561600000,"end":null,"allDay":false,"status":"scheduled","details":{"title":"Ceilidh","description":"Every dance is walked through first. No partner needed.","location":"Corn Exchange, 2 Market Street","price":"7.50 GBP","category":null,"url":"http://corn-exchange.localhost:39421/whats-on/ceilidh","doors":null,"practical":null}}],"headings":["Ceilidh","Ceilidh"],"labelled":{"price":null,"doors":null,"practical":"Accessibility: step-free, with a hearing loop","begins":null}}');
insert into event_pages values (1658628082613960, 'http://corn-exchange.localhost:39421/whats-on/orchestra', 'read', NULL, NULL, '{"events":[{"start":1799350200000,"end":null,"allDay":false,"status":"scheduled","details":{"title":"Ashwater Symphony Orchestra – Brahms and Farrenc","description":"Louise Farrenc’s third symphony, and the Brahms violin concerto.","location":"Corn Exchange, 2 Market Street","price":"18 GBP","category":null,"url":"http://corn-exchange.localhost:39421/whats-on/orchestra","doors":null,"practical":null}}],"headings":["Ashwater Symphony Orchestra – Brahms and Farrenc","Ashwater Symphony Orchestra – Brahms and Farrenc"],"labelled":{"price":null,"doors":null,"practical":"Accessibility: step-free, with a hearing loop","begins":null}}');
insert into event_pages values (4349635241095503, 'http://corn-exchange.localhost:39421/whats-on/film', 'moved', 'http://corn-exchange.localhost:39421/whats-on/film/', '{"code":"moved","params":{"url":"http://corn-exchange.localhost:39421/whats-on/film/"}}', NULL);
insert into event_pages values (4714275332723362, 'http://corn-exchange.localhost:39421/whats-on/tempest', 'read', NULL, NULL, '{"events":[{"start":1799953200000,"end":null,"allDay":false,"status":"scheduled","details":{"title":"The Tempest","description":"The youth theatre moves Prospero’s island to a flooded mill.","location":"Corn Exchange, 2 Market Street","price":"14 GBP","category":null,"url":"http://corn-exchange.localhost:39421/whats-on/tempest","doors":null,"practical":null}}],"headings":["The Tempest","The Tempest"],"labelled":{"price":null,"doors":null,"practical":"Accessibility: step-free, with a hearing loop","begins":null}}');
insert into event_pages values (8521105218136845, 'http://corn-exchange.localhost:39421/whats-on/jazz', 'read', NULL, NULL, '{"events":[{"start":1799442000000,"end":null,"allDay":false,"status":"scheduled","details":{"title":"Late jazz: the Weir Quartet","description":"Standards and new tunes, in the cellar bar.","location":"The Old Granary","price":"9 GBP","category":null,"url":"http://corn-exchange.localhost:39421/whats-on/jazz","doors":null,"practical":null}}],"headings":["Late jazz: the Weir Quartet","Late jazz: the Weir Quartet"],"labelled":{"price":null,"doors":null,"practical":"Accessibility: step-free, with a hearing loop","begins":null}}');
insert into event_suggestions values (16, 7);
insert into event_suggestions values (7, 16);
insert into event_undo values (1, 2, NULL, '{}');
insert into event_undo values (2, 20, NULL, '{"verdict":"rejected","decided":{"userId":1,"at":1798881797733}}');
insert into event_undo values (3, 1, NULL, '{}');
insert into event_undo values (3, 2, 1, '{"edits":{"description":{"userId":1,"at":1798881797733,"value":"Three designs are on the table to replace the 1931 bridge. Engineers present them and take questions."}}}');
insert into event_undo values (3, 3, NULL, '{"distinct":[]}');
insert into event_undo values (3, 15, NULL, '{"merged":{"userId":null,"at":1798851204778,"into":3}}');
insert into event_undo values (3, 4, NULL, '{}');
insert into event_undo values (3, 8, NULL, '{}');
insert into event_undo values (3, 9, NULL, '{}');
insert into event_undo values (3, 10, NULL, '{}');
insert into event_undo values (3, 13, NULL, '{}');
insert into event_undo values (3, 17, NULL, '{}');
insert into event_undo values (3, 20, 2, '{}');
insert into event_views values (1, 1, 'approved', 0, 0, 1, 1799136000000, 1830603600000, 5897259485018095, 5897259485018095, 'farmersmarketmarketsquaremarkets', '{"version":3,"title":"Farmers’ market","location":"Market Square","price":null,"category":"Markets","url":null,"warnings":[],"edited":false,"dateCount":53,"credits":[11]}');
insert into event_views values (2, 1, 'changed', 0, 0, 0, 1799091000000, 1799096400000, 7098805458961297, 7098805458961297, 'publicmeetingnewriverbridgecornexchange2marketstreetcivic', '{"version":4,"title":"Public meeting: the new river bridge","location":"Corn Exchange, 2 Market Street","price":null,"category":"Civic","url":null,"warnings":[],"edited":true,"dateCount":1,"credits":[11]}');
insert into event_views values (3, 1, 'approved', 0, 0, 0, 1799350200000, 1799358300000, 614308227482668, 614308227482668, 'ashwatersymphonyorchestrabrahmsfarrenccornexchange2marketstreetmusic', '{"version":5,"title":"Ashwater Symphony Orchestra: Brahms & Farrenc","location":"Corn Exchange, 2 Market Street","price":"18 GBP","category":"Music","url":"http://corn-exchange.localhost:39421/whats-on/orchestra","warnings":[],"edited":false,"dateCount":1,"credits":[11,13],"distinct":[]}');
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
insert into event_views values (16, 1, 'pending', 0, 0, 0, 1799442000000, 1799442000001, 6909692199895577, 6909692199895577, 'latejazzweirquartetoldgranarystage', '{"version":2,"title":"Late jazz: the Weir Quartet","location":"The Old Granary","price":"9 GBP","category":"Stage","url":"http://corn-exchange.localhost:39421/whats-on/jazz","warnings":[],"edited":false,"dateCount":1,"credits":[13]}');
insert into event_views values (17, 1, 'approved', 0, 0, 0, 1799953200000, 1799953200001, 2125195967240413, 2125195967240413, 'tempestcornexchange2marketstreetstage', '{"version":4,"title":"The Tempest","location":"Corn Exchange, 2 Market Street","price":"14 GBP","category":"Stage","url":"http://corn-exchange.localhost:39421/whats-on/tempest","warnings":[],"edited":false,"dateCount":1,"credits":[13]}');
insert into event_views values (18, 1, 'pending', 0, 0, 0, 1800561600000, 1800561600001, 3606126987509242, 3606126987509242, 'ceilidhcornexchange2marketstreetstage', '{"version":3,"title":"Ceilidh","location":"Corn Exchange, 2 Market Street","price":"7.50 GBP","category":"Stage","url":"http://corn-exchange.localhost:39421/whats-on/ceilidh","warnings":[],"edited":false,"dateCount":1,"credits":[13]}');
insert into event_views values (19, 1, 'pending', 0, 0, 0, 1800986400000, 1800986400001, 8224492376324564, 8224492376324564, 'silentfilmwithlivepianocornexchange2marketstreetstage', '{"version":2,"title":"Silent film with live piano","location":"Corn Exchange, 2 Market Street","price":null,"category":"Stage","url":"http://corn-exchange.localhost:39421/whats-on/film","warnings":[],"edited":false,"dateCount":1,"credits":[13]}');
insert into event_views values (20, 1, 'approved', 0, 0, 0, 1799229600000, 1799236800000, 762746171343293, 762746171343293, 'seedseedlingswapallotmentsorchardway', '{"version":3,"title":"Seed and seedling swap","location":"Allotments, Orchard Way","price":"Free","category":null,"url":null,"warnings":[],"edited":false,"dateCount":1,"credits":["Ashwater Allotment Society"]}');
insert into events values (1, 1, NULL, 3, 3, '', '{"seen":{"details":{"title":"Farmers’ market","description":"Thirty stalls of growers, bakers and cheesemakers from the valley.","location":"Market Square","price":null,"category":"Markets","url":null,"doors":null,"practical":null},"series":true,"dates":[{"key":"2027-01-05","start":1799136000000,"end":1799154000000,"allDay":false,"status":"scheduled"},{"key":"2027-01-12","start":1799740800000,"end":1799758800000,"allDay":false,"status":"scheduled"},{"key":"2027-01-19","start":1800345600000,"end":1800363600000,"allDay":false,"status":"scheduled"},{"key":"2027-01-26","start":1800950400000,"end":1800968400000,"allDay":false,"status":"scheduled"},{"key":"2027-02-02","start":1801555200000,"end":1801573200000,"allDay":false,"status":"scheduled"},{"key":"2027-02-09","start":1802160000000,"end":1802178000000,"allDay":false,"status":"scheduled"},{"key":"2027-02-16","start":1802764800000,"end":1802782800000,"allDay":false,"status":"scheduled"},{"key":"2027-02-23","start":1803369600000,"end":1803387600000,"allDay":false,"status":"scheduled"},{"key":"2027-03-02","start":1803974400000,"end":1803992400000,"allDay":false,"status":"scheduled"},{"key":"2027-03-09","start":1804579200000,"end":1804597200000,"allDay":false,"status":"scheduled"},{"key":"2027-03-16","start":1805184000000,"end":1805202000000,"allDay":false,"status":"scheduled"},{"key":"2027-03-23","start":1805788800000,"end":1805806800000,"allDay":false,"status":"scheduled"},{"key":"2027-03-30","start":1806390000000,"end":1806408000000,"allDay":false,"status":"scheduled"},{"key":"2027-04-06","start":1806994800000,"end":1807012800000,"allDay":false,"status":"scheduled"},{"key":"2027-04-13","start":1807599600000,"end":1807617600000,"allDay":false,"status":"scheduled"},{"key":"2027-04-20","start":1808204400000,"end":1808222400000,"allDay":false,"status":"scheduled"},{"key":"2027-04-27","start":1808809200000,"end":1808827200000,"allDay":false,"status":"scheduled"},{"key":"2027-05-04","start":1809414000000,"end":1809432000000,"allDay":false,"status":"scheduled"},{"key":"2027-05-11","start":1810018800000,"end":1810036800000,"allDay":false,"status":"scheduled"},{"key":"2027-05-18","start":1810623600000,"end":1810641600000,"allDay":false,"status":"scheduled"},{"key":"2027-05-25","start":1811228400000,"end":1811246400000,"allDay":false,"status":"scheduled"},{"key":"2027-06-01","start":1811833200000,"end":1811851200000,"allDay":false,"status":"scheduled"},{"key":"2027-06-08","start":1812438000000,"end":1812456000000,"allDay":false,"status":"scheduled"},{"key":"2027-06-15","start":1813042800000,"end":1813060800000,"allDay":false,"status":"scheduled"},{"key":"2027-06-22","start":1813647600000,"end":1813665600000,"allDay":false,"status":"scheduled"},{"key":"2027-06-29","start":1814252400000,"end":1814270400000,"allDay":false,"status":"scheduled"},{"key":"2027-07-06","start":1814857200000,"end":1814875200000,"allDay":false,"status":"scheduled"},{"key":"2027-07-13","start":1815462000000,"end":1815480000000,"allDay":false,"status":"scheduled"},{"key":"2027-07-20","start":1816066800000,"end":1816084800000,"allDay":false,"status":"scheduled"},{"key":"2027-07-27","start":1816671600000,"end":1816689600000,"allDay":false,"status":"scheduled"},{"key":"2027-08-03","start":1817276400000,"end":1817294400000,"allDay":false,"status":"scheduled"},{"key":"2027-08-10","start":1817881200000,"end":1817899200000,"allDay":false,"status":"scheduled"},{"key":"2027-08-17","start":1818486000000,"end":1818504000000,"allDay":false,"status":"scheduled"},{"key":"2027-08-24","start":1819090800000,"end":1819108800000,"allDay":false,"status":"scheduled"},{"key":"2027-08-31","start":1819695600000,"end":1819713600000,"allDay":false,"status":"scheduled"},{"key":"2027-09-07","start":1820300400000,"end":1820318400000,"allDay":false,"status":"scheduled"},{"key":"2027-09-14","start":1820905200000,"end":1820923200000,"allDay":false,"status":"scheduled"},{"key":"2027-09-21","start":1821510000000,"end":1821528000000,"allDay":false,"status":"scheduled"},{"key":"2027-09-28","start":1822114800000,"end":1822132800000,"allDay":false,"status":"scheduled"},{"key":"2027-10-05","start":1822719600000,"end":1822737600000,"allDay":false,"status":"scheduled"},{"key":"2027-10-12","start":1823324400000,"end":1823342400000,"allDay":false,"status":"scheduled"},{"key":"2027-10-19","start":1823929200000,"end":1823947200000,"allDay":false,"status":"scheduled"},{"key":"2027-10-26","start":1824534000000,"end":1824552000000,"allDay":false,"status":"scheduled"},{"key":"2027-11-02","start":1825142400000,"end":1825160400000,"allDay":false,"status":"scheduled"},{"key":"2027-11-09","start":1825747200000,"end":1825765200000,"allDay":false,"status":"scheduled"},{"key":"2027-11-16","start":1826352000000,"end":1826370000000,"allDay":false,"status":"scheduled"},{"key":"2027-11-23","start":1826956800000,"end":1826974800000,"allDay":false,"status":"scheduled"},{"key":"2027-11-30","start":1827561600000,"end":1827579600000,"allDay":false,"status":"scheduled"},{"key":"2027-12-07","start":1828166400000,"end":1828184400000,"allDay":false,"status":"scheduled"},{"key":"2027-12-14","start":1828771200000,"end":1828789200000,"allDay":false,"status":"scheduled"},{"key":"2027-12-21","start":1829376000000,"end":1829394000000,"allDay":false,"status":"scheduled"},{"key":"2027-12-28","start":1829980800000,"end":1829998800000,"allDay":false,"status":"scheduled"},{"key":"2028-01-04","start":1830585600000,"end":1830603600000,"allDay":false,"status":"scheduled"}],"cutAt":1830758400000,"oddOffset":false},"verdict":"approved","preferred":{},"decided":{"userId":1,"at":1798881797733}}');
insert into events values (2, 1, NULL, 4, 3, '', '{"edits":{"description":{"userId":1,"at":1798881797733,"value":"Three designs are on the table to replace the 1931 bridge. Engineers present them and take questions."}},"seen":{"details":{"title":"Public meeting: the new river bridge","description":"Engineers present the three designs and take questions.","location":"Town Hall, Council Chamber","price":null,"category":"Civic","url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799085600000,"end":1799091000000,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false},"verdict":"approved","preferred":{},"decided":{"userId":1,"at":1798881797733}}');
insert into events values (3, 1, NULL, 5, 3, 'corn-exchange.localhost:39421', '{"distinct":[],"seen":{"details":{"title":"Ashwater Symphony Orchestra: Brahms & Farrenc","description":null,"location":"Corn Exchange","price":null,"category":"Music","url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799350200000,"end":1799358300000,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false},"verdict":"approved","preferred":{},"decided":{"userId":1,"at":1798881797733}}');
insert into events values (4, 1, NULL, 2, 3, '', '{"seen":{"details":{"title":"Mills and millers: 300 years on the Ash","description":"Tools, ledgers and photographs from the town’s seven mills.","location":"Town Museum, 14 Weir Lane","price":"Free","category":"Exhibitions","url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1797120000000,"end":1803600000000,"allDay":true,"status":"scheduled"}],"cutAt":null,"oddOffset":false},"verdict":"approved","preferred":{},"decided":{"userId":1,"at":1798881797733}}');
insert into events values (5, 1, NULL, 1, NULL, '', '{}');
insert into events values (6, 1, NULL, 1, NULL, '', '{}');
insert into events values (7, 1, NULL, 1, NULL, '', '{}');
insert into events values (8, 1, NULL, 2, 3, '', '{"seen":{"details":{"title":"Twinning weekend","description":"Music, food and a boules match with our guests from Brittany.","location":"Market Square","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1800316800000,"end":1800489600000,"allDay":true,"status":"scheduled"}],"cutAt":null,"oddOffset":false},"verdict":"approved","preferred":{},"decided":{"userId":1,"at":1798881797733}}');
insert into events values (9, 1, NULL, 3, 3, '', '{"seen":{"details":{"title":"Open day at the fire station","description":null,"location":"Fire Station, Mill Road","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799748000000,"end":1799769600000,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false},"verdict":"approved","preferred":{},"decided":{"userId":1,"at":1798881797733}}');
insert into events values (10, 1, NULL, 4, 3, '', '{"seen":{"details":{"title":"Story time","description":"Picture books and rhymes for the under-fives.","location":"Central Library","price":null,"category":null,"url":null,"doors":null,"practical":null},"series":true,"dates":[{"key":"2027-01-03","start":1798972200000,"end":1798974000000,"allDay":false,"status":"scheduled"},{"key":"2027-01-10","start":1799577000000,"end":1799578800000,"allDay":false,"status":"scheduled"},{"key":"2027-01-17","start":1800181800000,"end":1800183600000,"allDay":false,"status":"scheduled"},{"key":"2027-01-24","start":1800786600000,"end":1800788400000,"allDay":false,"status":"scheduled"},{"key":"2027-01-31","start":1801391400000,"end":1801393200000,"allDay":false,"status":"scheduled"},{"key":"2027-02-07","start":1801996200000,"end":1801998000000,"allDay":false,"status":"scheduled"},{"key":"2027-02-14","start":1802601000000,"end":1802602800000,"allDay":false,"status":"scheduled"},{"key":"2027-02-21","start":1803205800000,"end":1803207600000,"allDay":false,"status":"scheduled"},{"key":"2027-02-28","start":1803810600000,"end":1803812400000,"allDay":false,"status":"scheduled"},{"key":"2027-03-07","start":1804415400000,"end":1804417200000,"allDay":false,"status":"scheduled"}],"cutAt":1830594600000,"oddOffset":false},"verdict":"approved","preferred":{},"decided":{"userId":1,"at":1798881797733}}');
insert into events values (11, 1, NULL, 1, NULL, '', '{}');
insert into events values (12, 1, NULL, 1, NULL, '', '{}');
insert into events values (13, 1, NULL, 2, 3, '', '{"seen":{"details":{"title":"Repair café","description":"Bring a toaster, a torn coat or a wobbly chair.","location":"Central Library","price":"Donations welcome","category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799676000000,"end":1799686800000,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false},"verdict":"approved","preferred":{},"decided":{"userId":1,"at":1798881797733}}');
insert into events values (14, 1, NULL, 1, NULL, '', '{}');
insert into events values (15, 1, 3, 1, 3, 'corn-exchange.localhost:39421', '{"merged":{"userId":null,"at":1798851204778,"into":3},"seen":{"details":{"title":"Ashwater Symphony Orchestra – Brahms and Farrenc","description":null,"location":"Corn Exchange, 2 Market Street","price":null,"category":null,"url":"http://corn-exchange.localhost:39421/whats-on/orchestra","doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799350200000,"end":null,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false,"page":{"url":"http://corn-exchange.localhost:39421/whats-on/orchestra","details":{"description":"Louise Farrenc’s third symphony, and the Brahms violin concerto.","location":"Corn Exchange, 2 Market Street","price":"18 GBP","practical":"Accessibility: step-free, with a hearing loop"},"times":[{"start":1799350200000,"end":null,"allDay":false}]}}}');
insert into events values (16, 1, NULL, 2, NULL, 'corn-exchange.localhost:39421', '{}');
insert into events values (17, 1, NULL, 4, 3, 'corn-exchange.localhost:39421', '{"seen":{"details":{"title":"The Tempest","description":null,"location":"Corn Exchange, 2 Market Street","price":null,"category":null,"url":"http://corn-exchange.localhost:39421/whats-on/tempest","doors":null,"practical":null},"series":false,"dates":[{"key":"","start":1799953200000,"end":null,"allDay":false,"status":"scheduled"}],"cutAt":null,"oddOffset":false,"page":{"url":"http://corn-exchange.localhost:39421/whats-on/tempest","details":{"description":"The youth theatre moves Prospero’s island to a flooded mill.","location":"Corn Exchange, 2 Market Street","price":"14 GBP","practical":"Accessibility: step-free, with a hearing loop"},"times":[{"start":1799953200000,"end":null,"allDay":false}]}},"verdict":"approved","preferred":{},"decided":{"userId":1,"at":1798881797733}}');
insert into events values (18, 1, NULL, 3, NULL, 'corn-exchange.localhost:39421', '{}');
insert into events values (19, 1, NULL, 2, NULL, 'corn-exchange.localhost:39421', '{}');
insert into events values (20, 1, NULL, 3, 3, '', '{"seen":{"details":{"title":"Seed and seedling swap","description":null,"location":"Allotments, Orchard Way","price":"Free","category":null,"url":null,"doors":null,"practical":null},"series":false,"dates":[{"start":1799229600000,"end":1799236800000,"allDay":false,"status":"scheduled","key":""}],"cutAt":null,"oddOffset":false,"credit":"Ashwater Allotment Society","entered":{"userId":1,"at":1798881797733}},"verdict":"approved","preferred":{},"decided":{"userId":1,"at":1798881797733}}');
insert into exclusions values ('courrier-du-port.localhost', '', NULL, 1, 1798881797733, NULL);
insert into exclusions values ('parish-notes.localhost', '/obituaries', 'Families asked the parish not to pass these on.', 1, 1798851197733, NULL);
insert into exported_dates values (1, 1, '2027-01-05', 'xusM8BtzAA0K2QtS', 1799136000000, 0);
insert into exported_dates values (1, 1, '2027-01-12', 'fzMQOufGkxk2UkNB', 1799740800000, 0);
insert into exported_dates values (1, 2, '', '3yp1VyL3t8mZMvS8', 1799085600000, 0);
insert into exported_dates values (1, 3, '', '0NNaNoRbTb6dsQTw', 1799350200000, 0);
insert into exported_dates values (1, 4, '', '8EfMoXX+MOqO+9jZ', 1797120000000, 1);
insert into exported_dates values (1, 9, '', 'CVhdQHKr7/2WBksh', 1799748000000, 0);
insert into exported_dates values (1, 10, '2027-01-03', 'd9bRlEYMi5d7GENr', 1798972200000, 0);
insert into exported_dates values (1, 10, '2027-01-10', 'tvu9Kg6zSLchoKMs', 1799577000000, 0);
insert into exported_dates values (1, 13, '', 'YYiS+c/ce87IuFoX', 1799676000000, 0);
insert into exported_dates values (1, 17, '', 'UAluAyUQZjNSC/Ed', 1799953200000, 0);
insert into exported_dates values (1, 20, '', 'K+mVNYeZR8y+UVJI', 1799229600000, 0);
insert into exports values (1, 1, 'print', '2027-01-02', '2027-01-15', 1, 1798881797733);
insert into folders values (1, 'Local');
insert into folders values (2, 'Officials');
insert into folders values (3, 'Abroad');
insert into folders values (9, 'Public documents');
insert into folders values (11, 'Wires');
insert into handout_stories values (115125785471, 1);
insert into handouts values (1, 'citation', 'plain', 1, 1798883602141);
insert into hidden values (115125324671);
insert into hidden values (115125555071);
insert into history values (1, 0, 'excluded', 'parish-notes.localhost/obituaries', '["parish-notes.localhost","/obituaries"]', NULL);
insert into history values (2, 20, 'robots', 'bot http://towpath-times.localhost:39421', '["towpath-times.localhost",null]', 'User-agent: CopytasterBot
Disallow: /courts/
Sitemap: /sitemap.xml');
insert into history values (3, 20, 'robots', 'bot http://council-papers.localhost:39421', '["council-papers.localhost",null]', '');
insert into history values (4, 20, 'robots', 'bot http://ashwater-council.localhost:39421', '["ashwater-council.localhost",null]', '');
insert into history values (5, 22, 'robots', 'bot http://ashwater-libraries.localhost:39421', '["ashwater-libraries.localhost",null]', '');
insert into history values (6, 22, 'robots', 'bot http://corn-exchange.localhost:39421', '["corn-exchange.localhost",null]', '');
insert into history values (7, 33, 'robots', 'bot http://estuary-courier.localhost:39421', '["estuary-courier.localhost",null]', '');
insert into history values (8, 33, 'robots', 'bot http://county-hall.localhost:39421', '["county-hall.localhost",null]', '');
insert into history values (9, 33, 'robots', 'bot http://talbote.localhost:39421', '["talbote.localhost",null]', '');
insert into history values (10, 35, 'robots', 'bot http://harbour-police.localhost:39421', '["harbour-police.localhost",null]', '');
insert into history values (11, 37, 'robots', 'bot http://courrier-du-port.localhost:39421', '["courrier-du-port.localhost",3000]', 'User-agent: CopytasterBot
Disallow: /story/1
Crawl-delay: 3
');
insert into history values (12, 39, 'robots', 'bot http://parish-notes.localhost:39421', '["parish-notes.localhost",3000]', 'User-agent: CopytasterBot
Disallow: /story/1
Crawl-delay: 3
');
insert into history values (13, 53, 'excluded', 'courrier-du-port.localhost', '["courrier-du-port.localhost",""]', NULL);
insert into history values (14, 72, 'pause', 'valley-radio.localhost', '[1798881797733,1798888997733]', NULL);
insert into history values (15, 82, 'robots', 'bot http://echo-des-quais.localhost:39421', '["echo-des-quais.localhost",null]', '');
insert into history values (16, 87, 'limit', 'feed.pause', 2000, NULL);
insert into history values (17, 87, 'pause', 'busy.localhost', '[1798883602198,1798887202198]', NULL);
insert into host_pauses values ('busy.localhost', 1798883602198, 1798887202198);
insert into host_pauses values ('valley-radio.localhost', 1798881797733, 1798888997733);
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
insert into invitations values (2, '42Ua5gyAkG-oVI2QkpuQIOKI16v3syq2zhO8hyMEYok', 1799488402161);
insert into ledger values (1, 1798851197733, 0, 'bot', 'feed', 'feed', 0, 1, 6, 6, 'ok', 200, 856, 'P3');
insert into ledger values (2, 1798851197733, 0, 'bot', 'feed', 'feed', 0, 2, 7, 7, 'ok', 200, 549, 'P3');
insert into ledger values (3, 1798851197733, 0, 'bot', 'feed', 'feed', 0, 3, 8, 8, 'ok', 200, 302, 'P3');
insert into ledger values (4, 1798851197733, 0, 'bot', 'feed', 'feed', 0, 4, 9, 9, 'ok', 200, 356, 'P3');
insert into ledger values (5, 1798851197733, 0, 'bot', 'feed', 'feed', 0, 5, 10, 10, 'ok', 200, 120, 'P3');
insert into ledger values (6, 1798851197733, 0, 'bot', 'feed', 'feed', 0, 6, 11, 11, 'ok', 200, 340, 'P3');
insert into ledger values (7, 1798851197733, 0, 'bot', 'feed', 'feed', 0, 7, 12, 12, 'ok', 200, 357, 'P3');
insert into ledger values (8, 1798851197733, 0, 'bot', 'sitemap', 'robots', 0, 8, 1, 13, 'ok', 200, 66, 'P14');
insert into ledger values (9, 1798851197733, 0, 'bot', 'document', 'robots', 0, 9, 2, 14, 'error', 404, 0, 'P15');
insert into ledger values (10, 1798851197733, 1015, 'bot', 'agenda', 'robots', 0, 11, 3, 15, 'error', 404, 0, 'P15');
insert into ledger values (11, 1798851197733, 1015, 'bot', 'agenda', 'robots', 0, 12, 4, 16, 'error', 404, 0, 'P15');
insert into ledger values (12, 1798851197733, 1015, 'bot', 'agenda', 'robots', 0, 13, 5, 17, 'error', 404, 0, 'P15');
insert into ledger values (13, 1798851197733, 6030, 'bot', 'feed', 'feed', 0, 14, 13, 18, 'ok', 200, 37, 'P3');
insert into ledger values (14, 1798851197733, 6030, 'bot', 'feed', 'feed', 0, 15, 14, 19, 'ok', 200, 35, 'P3');
insert into ledger values (15, 1798851197733, 6030, 'bot', 'feed', 'feed', 0, 16, 15, 20, 'ok', 200, 38, 'P3');
insert into ledger values (16, 1798851197733, 6030, 'bot', 'feed', 'feed', 0, 17, 16, 21, 'ok', 200, 344, 'P3');
insert into ledger values (17, 1798851197733, 6030, 'bot', 'feed', 'feed', 0, 18, 17, 22, 'ok', 200, 1225, 'P3');
insert into ledger values (18, 1798851197733, 6030, 'bot', 'feed', 'feed', 0, 19, 18, 23, 'ok', 200, 492, 'P3');
insert into ledger values (19, 1798851197733, 6030, 'bot', 'feed', 'feed', 0, 20, 19, 24, 'ok', 200, 322, 'P3');
insert into ledger values (20, 1798851197733, 6030, 'bot', 'feed', 'feed', 0, 21, 20, 25, 'ok', 200, 336, 'P3');
insert into ledger values (21, 1798851198748, 5015, 'bot', 'sitemap', 'sitemap', 0, 8, 1, 1, 'ok', 200, 123, 'P3');
insert into ledger values (22, 1798851198748, 5015, 'bot', 'document', 'document', 0, 9, 2, 2, 'ok', 200, 386, 'P3');
insert into ledger values (23, 1798851203763, 0, 'bot', 'agenda', 'calendar', 0, 11, 3, 3, 'ok', 200, 2025, 'P3');
insert into ledger values (24, 1798851203763, 0, 'bot', 'agenda', 'calendar', 0, 12, 4, 4, 'ok', 200, 1214, 'P3');
insert into ledger values (25, 1798851203763, 0, 'bot', 'agenda', 'agenda', 0, 13, 5, 5, 'ok', 200, 858, 'P3');
insert into ledger values (26, 1798851204778, 0, 'bot', 'document', 'document', 0, 10, 2, 26, 'ok', 200, 707, 'P3');
insert into ledger values (27, 1798851204778, 0, 'bot', 'feed', 'robots', 0, 1, 6, 34, 'error', 404, 0, 'P15');
insert into ledger values (28, 1798851204778, 0, 'bot', 'feed', 'robots', 0, 2, 7, 35, 'error', 404, 0, 'P15');
insert into ledger values (29, 1798851204778, 1015, 'bot', 'feed', 'robots', 0, 3, 8, 36, 'error', 404, 0, 'P15');
insert into ledger values (30, 1798851204778, 1015, 'bot', 'feed', 'robots', 0, 6, 11, 37, 'error', 404, 0, 'P15');
insert into ledger values (31, 1798851204778, 4000, 'bot', 'feed', 'robots', 0, 20, 19, 38, 'ok', 200, 60, 'P14');
insert into ledger values (32, 1798851204778, 4000, 'bot', 'feed', 'robots', 0, 21, 20, 39, 'ok', 200, 60, 'P14');
insert into ledger values (33, 1798851204778, 4000, 'bot', 'sitemap', 'sitemap-article', 0, 8, 1, 33, 'ok', 200, 793, 'P4');
insert into ledger values (34, 1798851205793, 2985, 'bot', 'feed', 'feed-article', 0, 1, 6, 27, 'ok', 200, 274, 'P4');
insert into ledger values (35, 1798851205793, 2985, 'bot', 'feed', 'feed-article', 0, 2, 7, 28, 'ok', 200, 276, 'P4');
insert into ledger values (36, 1798851208778, 3015, 'bot', 'agenda', 'robots', 0, 13, 5, 17, 'error', 404, 0, 'P15');
insert into ledger values (37, 1798851208778, 3015, 'bot', 'feed', 'feed-article', 0, 3, 8, 29, 'ok', 200, 216, 'P4');
insert into ledger values (38, 1798851208778, 0, 'bot', 'feed', 'feed-article', 0, 20, 19, 31, 'refused', NULL, 0, 'P13');
insert into ledger values (39, 1798851208778, 8030, 'bot', 'feed', 'feed-article', 0, 6, 11, 30, 'ok', 200, 275, 'P4');
insert into ledger values (40, 1798851208778, 0, 'bot', 'feed', 'feed-article', 0, 21, 20, 32, 'refused', NULL, 0, 'P13');
insert into ledger values (41, 1798851211793, 5015, 'bot', 'feed', 'feed-article', 0, 20, 19, 41, 'ok', 200, 103, 'P4');
insert into ledger values (42, 1798851211793, 5015, 'bot', 'feed', 'feed-article', 0, 21, 20, 42, 'ok', 200, 125, 'P4');
insert into ledger values (43, 1798851216808, 0, 'bot', 'agenda', 'event-page', 0, 13, 5, 40, 'ok', 200, 544, 'P5');
insert into ledger values (44, 1798851216808, 0, 'bot', 'feed', 'feed-article', 0, 2, 7, 44, 'ok', 200, 228, 'P4');
insert into ledger values (45, 1798851221823, 0, 'bot', 'agenda', 'robots', 0, 13, 5, 17, 'error', 404, 0, 'P15');
insert into ledger values (46, 1798851226838, 0, 'bot', 'agenda', 'event-page', 0, 13, 5, 43, 'ok', 200, 431, 'P5');
insert into ledger values (47, 1798851231853, 0, 'bot', 'agenda', 'robots', 0, 13, 5, 17, 'error', 404, 0, 'P15');
insert into ledger values (48, 1798851236868, 0, 'bot', 'agenda', 'event-page', 0, 13, 5, 45, 'ok', 200, 421, 'P5');
insert into ledger values (49, 1798851241883, 0, 'bot', 'agenda', 'robots', 0, 13, 5, 17, 'error', 404, 0, 'P15');
insert into ledger values (50, 1798851246898, 0, 'bot', 'agenda', 'event-page', 0, 13, 5, 46, 'ok', 200, 403, 'P5');
insert into ledger values (51, 1798851251913, 0, 'bot', 'agenda', 'robots', 0, 13, 5, 17, 'error', 404, 0, 'P15');
insert into ledger values (52, 1798851256928, 0, 'bot', 'agenda', 'event-page', 0, 13, 5, 47, 'redirect', 301, 0, 'P20');
insert into ledger values (53, 1798851256928, 0, 'bot', 'agenda', 'event-page', 1, 13, 5, 48, 'refused', NULL, 0, 'P20');
insert into ledger values (54, 1798881797733, 0, 'bot', 'feed', 'feed', 0, 1, 6, 6, 'ok', 200, 2188, 'P3');
insert into ledger values (55, 1798881797733, 0, 'bot', 'feed', 'feed', 0, 2, 7, 7, 'ok', 200, 1143, 'P3');
insert into ledger values (56, 1798881797733, 0, 'bot', 'feed', 'feed', 0, 3, 8, 8, 'ok', 200, 1039, 'P3');
insert into ledger values (57, 1798881797733, 0, 'bot', 'feed', 'feed', 0, 4, 9, 9, 'ok', 200, 715, 'P3');
insert into ledger values (58, 1798881797733, 0, 'bot', 'feed', 'feed', 0, 5, 10, 10, 'ok', 200, 485, 'P3');
insert into ledger values (59, 1798881797733, 0, 'bot', 'feed', 'feed', 0, 6, 11, 11, 'error', 500, 0, 'P17');
insert into ledger values (60, 1798881797733, 0, 'bot', 'feed', 'feed', 0, 7, 12, 12, 'error', 429, 0, 'P16');
insert into ledger values (61, 1798881797733, 0, 'bot', 'feed', 'feed', 0, 14, 13, 18, 'ok', 200, 547, 'P3');
insert into ledger values (62, 1798881797733, 0, 'bot', 'feed', 'feed', 0, 15, 14, 19, 'ok', 200, 357, 'P3');
insert into ledger values (63, 1798881797733, 0, 'bot', 'feed', 'feed', 0, 16, 15, 20, 'ok', 200, 387, 'P3');
insert into ledger values (64, 1798881797733, 0, 'bot', 'feed', 'feed', 0, 17, 16, 21, 'ok', 200, 350, 'P3');
insert into ledger values (65, 1798881797733, 0, 'bot', 'feed', 'feed', 0, 18, 17, 22, 'ok', 200, 1225, 'P3');
insert into ledger values (66, 1798881797733, 0, 'bot', 'feed', 'feed', 0, 19, 18, 23, 'ok', 200, 482, 'P3');
insert into ledger values (67, 1798881797733, 0, 'bot', 'feed', 'feed', 0, 21, 20, 25, 'ok', 200, 336, 'P3');
insert into ledger values (68, 1798881797733, 0, 'bot', 'sitemap', 'robots', 0, 8, 1, 13, 'ok', 200, 66, 'P14');
insert into ledger values (69, 1798881797733, 0, 'bot', 'document', 'robots', 0, 9, 2, 14, 'error', 404, 0, 'P15');
insert into ledger values (70, 1798881797733, 1015, 'bot', 'agenda', 'robots', 0, 11, 3, 15, 'error', 404, 0, 'P15');
insert into ledger values (71, 1798881797733, 1015, 'bot', 'agenda', 'robots', 0, 12, 4, 16, 'error', 404, 0, 'P15');
insert into ledger values (72, 1798881797733, 1015, 'bot', 'agenda', 'robots', 0, 13, 5, 17, 'error', 404, 0, 'P15');
insert into ledger values (73, 1798881798748, 0, 'bot', 'sitemap', 'sitemap', 0, 8, 1, 1, 'ok', 200, 433, 'P3');
insert into ledger values (74, 1798881798748, 5015, 'bot', 'document', 'document', 0, 9, 2, 2, 'ok', 200, 450, 'P3');
insert into ledger values (75, 1798881803763, 0, 'bot', 'agenda', 'calendar', 0, 11, 3, 3, 'ok', 200, 1862, 'P3');
insert into ledger values (76, 1798881803763, 0, 'bot', 'agenda', 'calendar', 0, 12, 4, 4, 'ok', 200, 1238, 'P3');
insert into ledger values (77, 1798881803763, 0, 'bot', 'agenda', 'agenda', 0, 13, 5, 5, 'ok', 200, 858, 'P3');
insert into ledger values (78, 1798881804778, 0, 'bot', 'document', 'document', 0, 10, 2, 26, 'ok', 200, 707, 'P3');
insert into ledger values (79, 1798881804778, 0, 'bot', 'feed', 'robots', 0, 21, 20, 39, 'ok', 200, 60, 'P14');
insert into ledger values (80, 1798881804778, 0, 'bot', 'feed', 'robots', 0, 2, 7, 35, 'error', 404, 0, 'P15');
insert into ledger values (81, 1798881804778, 0, 'bot', 'feed', 'robots', 0, 4, 9, 52, 'error', 404, 0, 'P15');
insert into ledger values (82, 1798881804778, 1015, 'bot', 'sitemap', 'sitemap-article', 0, 8, 1, 51, 'ok', 200, 1159, 'P4');
insert into ledger values (83, 1798881805793, 0, 'bot', 'feed', 'feed-article', 0, 2, 7, 49, 'ok', 200, 426, 'P4');
insert into ledger values (84, 1798881805793, 0, 'bot', 'feed', 'feed-article', 0, 4, 9, 50, 'ok', 200, 427, 'P4');
insert into ledger values (85, 1798881806808, 0, 'bot', 'sitemap', 'sitemap-article', 0, 8, 1, 53, 'ok', 200, 737, 'P4');
insert into ledger values (86, 1798881806808, 0, 'bot', 'feed', 'feed-article', 0, 2, 7, 54, 'ok', 200, 266, 'P4');
insert into ledger values (87, 1798881806808, 0, 'bot', 'sitemap', 'sitemap-article', 0, 8, 1, 55, 'refused', NULL, 0, 'P13');
insert into limits values ('feed.pause', 2000);
insert into listings values (1, 115111654271, 'archive');
insert into listings values (1, 115125862271, 'snoozed');
insert into listings values (1, 115126207871, 'spiked');
insert into listings values (1, 115127763071, 'inbox');
insert into listings values (1, 115128266111, 'inbox');
insert into listings values (1, 115128431231, 'inbox');
insert into listings values (2, 115100518271, 'archive');
insert into listings values (2, 115126015871, 'kept');
insert into listings values (2, 115127551871, 'inbox');
insert into listings values (2, 115128365951, 'inbox');
insert into listings values (3, 115106278271, 'archive');
insert into listings values (3, 115127283071, 'inbox');
insert into listings values (3, 115128331391, 'inbox');
insert into listings values (4, 115126092671, 'inbox');
insert into listings values (4, 115128181631, 'inbox');
insert into listings values (5, 115128012671, 'inbox');
insert into listings values (6, 115126284671, 'inbox');
insert into listings values (7, 115125939071, 'inbox');
insert into listings values (8, 115125862270, 'inbox');
insert into listings values (8, 115127820671, 'inbox');
insert into listings values (8, 115128051071, 'inbox');
insert into listings values (8, 115128358271, 'inbox');
insert into listings values (9, 115126477055, 'archive');
insert into listings values (9, 115128435455, 'inbox');
insert into listings values (10, 115126477119, 'archive');
insert into listings values (14, 115127974271, 'inbox');
insert into listings values (14, 115128166271, 'spiked');
insert into listings values (15, 115128108671, 'inbox');
insert into listings values (16, 115128339071, 'inbox');
insert into listings values (17, 115126246271, 'inbox');
insert into listings values (18, 114995839871, 'archive');
insert into listings values (18, 115006899071, 'archive');
insert into listings values (18, 115017958271, 'archive');
insert into listings values (18, 115029017471, 'archive');
insert into listings values (18, 115040076671, 'archive');
insert into listings values (18, 115051135871, 'archive');
insert into listings values (19, 115125785471, 'inbox');
insert into listings values (19, 115126015870, 'inbox');
insert into listings values (19, 115126246270, 'inbox');
insert into listings values (19, 115127167871, 'inbox');
insert into listings values (19, 115127398271, 'inbox');
insert into listings values (19, 115127628671, 'inbox');
insert into listings values (20, 115125324671, 'inbox');
insert into listings values (20, 115125555071, 'inbox');
insert into listings values (21, 115125324670, 'spiked');
insert into listings values (21, 115125555070, 'snoozed');
insert into notes values (1, 115126246271, 1, 1798881797733, NULL, 'The union says otherwise. Ring both before the conference.');
insert into page_counts values (1, 1798851197733, 1);
insert into page_counts values (2, 1798881797733, 2);
insert into page_counts values (3, 1798851197733, 1);
insert into page_counts values (4, 1798881797733, 1);
insert into page_counts values (6, 1798851197733, 1);
insert into page_counts values (8, 1798881798748, 2);
insert into page_counts values (20, 1798851197733, 1);
insert into page_counts values (21, 1798851197733, 1);
insert into page_queue values (8, 115127820671, 0, 1798881806808);
insert into page_queue values (20, 115125555071, 0, 1798851208778);
insert into page_queue values (21, 115125555070, 0, 1798851208778);
insert into page_texts values (115125862270, 1798851216808, 'A failed hydraulic seal left the village cut in two on market day.

Engineers closed the bridge by hand, with a winch last used in the great frost. A new seal has been ordered.');
insert into page_texts values (115126477055, 1798881803763, 'Finance committee: agenda
Thursday at 16:00, in the council chamber.
Minutes of the last meeting
Market hall roof: request for a further 1.9 million
Sale of the allotments at Mill Lane (in closed session)
Questions from the public');
insert into page_texts values (115126477119, 1798851204778, 'County gazette
Notice 14: Mooring fees
The yearly fee for a berth is 310 euros.');
insert into page_texts values (115128358271, 1798881805793, 'The canal trust has signed a 30-year lease with a co-operative, which will put in fourteen beds and a drying room.

The cottage has stood empty since the lock was automated. Its roof was made safe last winter, but the floors and the wiring must be replaced before anyone can stay.

Walkers on the towpath now have 38 kilometres between one bed and the next. The co-operative expects to open at Easter, and to break even in its third summer.');
insert into page_texts values (115128435455, 1798881803763, 'Thursday at 16:00, in the council chamber.
Market hall roof: request for a further 1.9 million
Sale of the allotments at Mill Lane (in closed session)');
insert into page_visits values (1412754132405212, 'bot', 1798881805793, 'no-picture', 'P4', NULL);
insert into page_visits values (2361453748330048, 'bot', 1798851216808, 'no-picture', 'P4', NULL);
insert into page_visits values (2799451390158617, 'bot', 1798851221823, 'no-picture', 'P4', NULL);
insert into page_visits values (2848438456738868, 'bot', 1798851216808, 'no-picture', 'P4', NULL);
insert into page_visits values (3914805041374601, 'bot', 1798881805793, 'text', 'P4', NULL);
insert into page_visits values (4950678563220985, 'bot', 1798851216808, 'text', 'P4', NULL);
insert into page_visits values (5836851175389073, 'bot', 1798881806808, 'paywall', 'P7', NULL);
insert into page_visits values (6147304229115207, 'bot', 1798851216808, 'no-picture', 'P4', NULL);
insert into page_visits values (6789609350799888, 'bot', 1798881806808, 'no-picture', 'P4', NULL);
insert into page_visits values (6975452314882112, 'bot', 1798851216808, 'no-picture', 'P4', NULL);
insert into page_visits values (7121182874263967, 'bot', 1798881805793, 'no-picture', 'P4', NULL);
insert into page_visits values (7132980950609498, 'bot', 1798851216808, 'no-picture', 'P4', NULL);
insert into page_visits values (7556287788847320, 'bot', 1798851216808, 'no-picture', 'P4', NULL);
insert into public_addresses values (1);
insert into publication values ('7b325b9483653b83', NULL, NULL, NULL);
insert into published_dates values (1, '2027-01-05', 1, 'xusM8BtzAA0K2QtS', 0, 1798883599944, 1798883599944, 1799154000000);
insert into published_dates values (1, '2027-01-12', 1, 'fzMQOufGkxk2UkNB', 0, 1798883599944, 1798883599944, 1799758800000);
insert into published_dates values (1, '2027-01-19', 1, '23OJVEF797BNh2oT', 0, 1798883599944, 1798883599944, 1800363600000);
insert into published_dates values (1, '2027-01-26', 1, 'T0ZypkZvVpwn9ud+', 0, 1798883599944, 1798883599944, 1800968400000);
insert into published_dates values (1, '2027-02-02', 1, '0ahu2W2ECnqLWWbF', 0, 1798883599944, 1798883599944, 1801573200000);
insert into published_dates values (1, '2027-02-09', 1, 'qFmrlzZLGoPAIPab', 0, 1798883599944, 1798883599944, 1802178000000);
insert into published_dates values (1, '2027-02-16', 1, 'QfbIvTFO0+USzMcS', 0, 1798883599944, 1798883599944, 1802782800000);
insert into published_dates values (1, '2027-02-23', 1, 'kIBnI8dDyJVjMhWB', 0, 1798883599944, 1798883599944, 1803387600000);
insert into published_dates values (1, '2027-03-02', 1, 'IFHZo7OctOn8lmfu', 0, 1798883599944, 1798883599944, 1803992400000);
insert into published_dates values (1, '2027-03-09', 1, 'mfdpLeuCVd3DV5ip', 0, 1798883599944, 1798883599944, 1804597200000);
insert into published_dates values (1, '2027-03-16', 1, 'WXTX1N5BaME48uRB', 0, 1798883599944, 1798883599944, 1805202000000);
insert into published_dates values (1, '2027-03-23', 1, 'oBWUC62re3gxMiHF', 0, 1798883599944, 1798883599944, 1805806800000);
insert into published_dates values (1, '2027-03-30', 1, '7iqdMeLjOvP9nQce', 0, 1798883599944, 1798883599944, 1806408000000);
insert into published_dates values (1, '2027-04-06', 1, 'n6MkPARIVShjVwBe', 0, 1798883599944, 1798883599944, 1807012800000);
insert into published_dates values (1, '2027-04-13', 1, '2fwcY3B2zLstjV1/', 0, 1798883599944, 1798883599944, 1807617600000);
insert into published_dates values (1, '2027-04-20', 1, 'pRWr3OeGGV6hwdaS', 0, 1798883599944, 1798883599944, 1808222400000);
insert into published_dates values (1, '2027-04-27', 1, 'ZkUuCDmOZDWXjJsv', 0, 1798883599944, 1798883599944, 1808827200000);
insert into published_dates values (1, '2027-05-04', 1, 'f3sNic8DuaPuLTKG', 0, 1798883599944, 1798883599944, 1809432000000);
insert into published_dates values (1, '2027-05-11', 1, '6VlLPgm/DQJfaG83', 0, 1798883599944, 1798883599944, 1810036800000);
insert into published_dates values (1, '2027-05-18', 1, 'wixuQu7EDBX3BpL1', 0, 1798883599944, 1798883599944, 1810641600000);
insert into published_dates values (1, '2027-05-25', 1, 'EbjKX47+jc64ISzu', 0, 1798883599944, 1798883599944, 1811246400000);
insert into published_dates values (1, '2027-06-01', 1, 'YjNhu7UaXeHeoML3', 0, 1798883599944, 1798883599944, 1811851200000);
insert into published_dates values (1, '2027-06-08', 1, '55QyEYkXiuPIaEIV', 0, 1798883599944, 1798883599944, 1812456000000);
insert into published_dates values (1, '2027-06-15', 1, 'h7c/PCF9WJcDOXGP', 0, 1798883599944, 1798883599944, 1813060800000);
insert into published_dates values (1, '2027-06-22', 1, 'sG03Uf8go+muGp3q', 0, 1798883599944, 1798883599944, 1813665600000);
insert into published_dates values (1, '2027-06-29', 1, 'iu/o6/Zj1IReQgVp', 0, 1798883599944, 1798883599944, 1814270400000);
insert into published_dates values (1, '2027-07-06', 1, 'fxDgvzSBq463BE+q', 0, 1798883599944, 1798883599944, 1814875200000);
insert into published_dates values (1, '2027-07-13', 1, '9vKPBQHpMJWeHIAj', 0, 1798883599944, 1798883599944, 1815480000000);
insert into published_dates values (1, '2027-07-20', 1, 'WrS6wFuIxAd0TwbX', 0, 1798883599944, 1798883599944, 1816084800000);
insert into published_dates values (1, '2027-07-27', 1, 'na9wmOjOMBaJqqjB', 0, 1798883599944, 1798883599944, 1816689600000);
insert into published_dates values (1, '2027-08-03', 1, 'jU6YhC6Z1FYwhTpK', 0, 1798883599944, 1798883599944, 1817294400000);
insert into published_dates values (1, '2027-08-10', 1, 'irdkXUtmBuNsaUTV', 0, 1798883599944, 1798883599944, 1817899200000);
insert into published_dates values (1, '2027-08-17', 1, '8OhlrOTneiErUjXH', 0, 1798883599944, 1798883599944, 1818504000000);
insert into published_dates values (1, '2027-08-24', 1, 'CvVrdKV6KLhgbqG2', 0, 1798883599944, 1798883599944, 1819108800000);
insert into published_dates values (1, '2027-08-31', 1, '6WGr9bq82MWXG5F+', 0, 1798883599944, 1798883599944, 1819713600000);
insert into published_dates values (1, '2027-09-07', 1, 'UoLs4n03X9M4Yoei', 0, 1798883599944, 1798883599944, 1820318400000);
insert into published_dates values (1, '2027-09-14', 1, 'QtWJ5vGRhuCqvbkL', 0, 1798883599944, 1798883599944, 1820923200000);
insert into published_dates values (1, '2027-09-21', 1, 'bnC6JnJLz9qxcjbL', 0, 1798883599944, 1798883599944, 1821528000000);
insert into published_dates values (1, '2027-09-28', 1, 'HqPWmQ3bgMsLtr+c', 0, 1798883599944, 1798883599944, 1822132800000);
insert into published_dates values (1, '2027-10-05', 1, 'qHwzCb1iInGdXFqX', 0, 1798883599944, 1798883599944, 1822737600000);
insert into published_dates values (1, '2027-10-12', 1, 'I5iZv/NqbF2RNGmN', 0, 1798883599944, 1798883599944, 1823342400000);
insert into published_dates values (1, '2027-10-19', 1, 'UNBZzVKkCU91Lbc9', 0, 1798883599944, 1798883599944, 1823947200000);
insert into published_dates values (1, '2027-10-26', 1, 'x7+zFF9i9B6dh0tS', 0, 1798883599944, 1798883599944, 1824552000000);
insert into published_dates values (1, '2027-11-02', 1, 'KRi0ERZdymubDD4E', 0, 1798883599944, 1798883599944, 1825160400000);
insert into published_dates values (1, '2027-11-09', 1, 'U4RNku1rmyYN+8uQ', 0, 1798883599944, 1798883599944, 1825765200000);
insert into published_dates values (1, '2027-11-16', 1, 'bH6FsCa+ZQK3Xim9', 0, 1798883599944, 1798883599944, 1826370000000);
insert into published_dates values (1, '2027-11-23', 1, 'ToD0je52dBDR0RJ0', 0, 1798883599944, 1798883599944, 1826974800000);
insert into published_dates values (1, '2027-11-30', 1, '6n56uCHEkLNtmPF4', 0, 1798883599944, 1798883599944, 1827579600000);
insert into published_dates values (1, '2027-12-07', 1, 'dy5uPTLBj5CtLglb', 0, 1798883599944, 1798883599944, 1828184400000);
insert into published_dates values (1, '2027-12-14', 1, 'DqLq2YnqAELzwOI1', 0, 1798883599944, 1798883599944, 1828789200000);
insert into published_dates values (1, '2027-12-21', 1, 'FRHyHsdtG/ve/iS0', 0, 1798883599944, 1798883599944, 1829394000000);
insert into published_dates values (1, '2027-12-28', 1, 'qn47J2F8zLvyutFS', 0, 1798883599944, 1798883599944, 1829998800000);
insert into published_dates values (1, '2028-01-04', 1, 'kEDf1mnrQNUTOrKG', 0, 1798883599944, 1798883599944, 1830603600000);
insert into published_dates values (2, '', 1, '0gVQoQhPrL6z4TrK', 0, 1798883599944, 1798883599944, 1799091000000);
insert into published_dates values (3, '', 1, '0NNaNoRbTb6dsQTw', 0, 1798883599944, 1798883599944, 1799358300000);
insert into published_dates values (4, '', 1, '8EfMoXX+MOqO+9jZ', 0, 1798883599944, 1798883599944, 1803600000000);
insert into published_dates values (8, '', 1, 'JCUPgFmzVVeLj5U+', 0, 1798883599944, 1798883599944, 1800489600000);
insert into published_dates values (9, '', 1, 'CVhdQHKr7/2WBksh', 0, 1798883599944, 1798883599944, 1799769600000);
insert into published_dates values (10, '2027-01-03', 1, 'd9bRlEYMi5d7GENr', 0, 1798883599944, 1798883599944, 1798974000000);
insert into published_dates values (10, '2027-01-10', 1, 'gvBFNoQcpqsjuTcJ', 0, 1798883599944, 1798883599944, 1799578800000);
insert into published_dates values (10, '2027-01-17', 1, 'yVV4N5/AfvJbhaho', 0, 1798883599944, 1798883599944, 1800183600000);
insert into published_dates values (10, '2027-01-24', 1, 'xJoca7MtcozrRhMK', 0, 1798883599944, 1798883599944, 1800788400000);
insert into published_dates values (10, '2027-01-31', 1, 'IiEYMTFeJnKLeW9B', 0, 1798883599944, 1798883599944, 1801393200000);
insert into published_dates values (10, '2027-02-07', 1, 'ObsBrdxkIBpuFKK8', 0, 1798883599944, 1798883599944, 1801998000000);
insert into published_dates values (10, '2027-02-14', 1, 'E/C2qtPG/s4QaaBO', 0, 1798883599944, 1798883599944, 1802602800000);
insert into published_dates values (10, '2027-02-21', 1, 'GVFpF8xkxNxpx+De', 0, 1798883599944, 1798883599944, 1803207600000);
insert into published_dates values (10, '2027-02-28', 1, 'gHTkU2n6gRCIxfWN', 0, 1798883599944, 1798883599944, 1803812400000);
insert into published_dates values (10, '2027-03-07', 1, 'VI5g/jt0RJiT5V3v', 0, 1798883599944, 1798883599944, 1804417200000);
insert into published_dates values (13, '', 1, 'YYiS+c/ce87IuFoX', 0, 1798883599944, 1798883599944, 1799686800000);
insert into published_dates values (17, '', 1, 'UAluAyUQZjNSC/Ed', 0, 1798883599944, 1798883599944, 1799953200001);
insert into published_dates values (20, '', 1, 'K+mVNYeZR8y+UVJI', 0, 1798883599944, 1798883599944, 1799236800000);
insert into queue values (114995839871, 'archive', 16, NULL);
insert into queue values (115006899071, 'archive', 15, NULL);
insert into queue values (115017958271, 'archive', 14, NULL);
insert into queue values (115029017471, 'archive', 13, NULL);
insert into queue values (115040076671, 'archive', 12, NULL);
insert into queue values (115051135871, 'archive', 11, NULL);
insert into queue values (115100518271, 'archive', 5, NULL);
insert into queue values (115106278271, 'archive', 6, NULL);
insert into queue values (115111654271, 'archive', 3, NULL);
insert into queue values (115125324670, 'spiked', 22, NULL);
insert into queue values (115125324671, 'inbox', 20, NULL);
insert into queue values (115125555070, 'snoozed', 23, NULL);
insert into queue values (115125555071, 'inbox', 21, NULL);
insert into queue values (115125785471, 'inbox', 19, NULL);
insert into queue values (115125862270, 'inbox', 25, NULL);
insert into queue values (115125862271, 'snoozed', 2, NULL);
insert into queue values (115125939071, 'inbox', 9, NULL);
insert into queue values (115126015870, 'inbox', 18, NULL);
insert into queue values (115126015871, 'kept', 4, NULL);
insert into queue values (115126092671, 'inbox', 7, NULL);
insert into queue values (115126207871, 'spiked', 1, NULL);
insert into queue values (115126246270, 'inbox', 17, NULL);
insert into queue values (115126246271, 'inbox', 38, NULL);
insert into queue values (115126284671, 'inbox', 8, NULL);
insert into queue values (115126477055, 'archive', 24, NULL);
insert into queue values (115126477119, 'archive', 26, NULL);
insert into queue values (115127167871, 'inbox', 41, NULL);
insert into queue values (115127283071, 'inbox', 33, NULL);
insert into queue values (115127398271, 'inbox', 40, NULL);
insert into queue values (115127551871, 'inbox', 31, NULL);
insert into queue values (115127628671, 'inbox', 39, NULL);
insert into queue values (115127763071, 'inbox', 29, NULL);
insert into queue values (115127820671, 'inbox', 44, NULL);
insert into queue values (115127974271, 'inbox', 36, 115127974271);
insert into queue values (115128012671, 'inbox', 35, NULL);
insert into queue values (115128051071, 'inbox', 43, NULL);
insert into queue values (115128108671, 'inbox', 36, 115127974271);
insert into queue values (115128166271, 'spiked', 37, NULL);
insert into queue values (115128181631, 'inbox', 34, NULL);
insert into queue values (115128266111, 'inbox', 28, NULL);
insert into queue values (115128331391, 'inbox', 32, NULL);
insert into queue values (115128339071, 'inbox', 36, 115127974271);
insert into queue values (115128358271, 'inbox', 42, NULL);
insert into queue values (115128365951, 'inbox', 30, NULL);
insert into queue values (115128431231, 'inbox', 27, NULL);
insert into queue values (115128435455, 'inbox', 45, NULL);
insert into reads values (115125324670, 1, 1);
insert into request_steps values (1, 2, 'excluded', 'courrier-du-port.localhost', NULL, NULL, NULL, '{"handouts":[],"exports":[]}', 1, 1798881797733);
insert into request_steps values (2, 1, 'blocked', 'http://parish-notes.localhost/story/9', NULL, NULL, NULL, '{"handouts":[],"exports":[]}', 1, 1798883602189);
insert into requests values (1, 'takedown', 'http://parish-notes.localhost:39421/story/1', 'editor@parish-notes.example', 'We should not have named a minor, and have withdrawn the article. Please remove your copy.', 'en', 1798851197733, 1799110397733, 1, NULL, NULL);
insert into requests values (2, 'exclusion', 'courrier-du-port.localhost', 'redaction@courrier-du-port.example', 'Merci de ne plus lire notre site.', 'fr', 1798874597733, 1799133797733, 1, 1798881797733, 1);
insert into robots values ('http://estuary-courier.localhost:39421', 'bot', 'estuary-courier.localhost', 1798851204778, 0, 1798851204778, NULL, '');
insert into robots values ('http://talbote.localhost:39421', 'bot', 'talbote.localhost', 1798851205793, 0, 1798851205793, NULL, '');
insert into robots values ('http://harbour-police.localhost:39421', 'bot', 'harbour-police.localhost', 1798851205793, 0, 1798851205793, NULL, '');
insert into robots values ('http://courrier-du-port.localhost:39421', 'bot', 'courrier-du-port.localhost', 1798851208778, 0, 1798851208778, 3000, 'User-agent: CopytasterBot
Disallow: /story/1
Crawl-delay: 3
');
insert into robots values ('http://towpath-times.localhost:39421', 'bot', 'towpath-times.localhost', 1798881797733, 0, 1798881797733, NULL, 'User-agent: CopytasterBot
Disallow: /courts/
Sitemap: /sitemap.xml');
insert into robots values ('http://council-papers.localhost:39421', 'bot', 'council-papers.localhost', 1798881797733, 0, 1798881797733, NULL, '');
insert into robots values ('http://ashwater-council.localhost:39421', 'bot', 'ashwater-council.localhost', 1798881798748, 0, 1798881798748, NULL, '');
insert into robots values ('http://ashwater-libraries.localhost:39421', 'bot', 'ashwater-libraries.localhost', 1798881798748, 0, 1798881798748, NULL, '');
insert into robots values ('http://corn-exchange.localhost:39421', 'bot', 'corn-exchange.localhost', 1798881798748, 0, 1798881798748, NULL, '');
insert into robots values ('http://parish-notes.localhost:39421', 'bot', 'parish-notes.localhost', 1798881804778, 0, 1798881804778, 3000, 'User-agent: CopytasterBot
Disallow: /story/1
Crawl-delay: 3
');
insert into robots values ('http://county-hall.localhost:39421', 'bot', 'county-hall.localhost', 1798881804778, 0, 1798881804778, NULL, '');
insert into robots values ('http://echo-des-quais.localhost:39421', 'bot', 'echo-des-quais.localhost', 1798881804778, 0, 1798881804778, NULL, '');
insert into seal_key values (X'00C769F1F5BCEC0C0009D2BDC546914C63DC3E065C454E4AA3426E005B1AFF41');
insert into sessions values ('3hWnvhq7mTDriBT3TGenHj7YLTZPROzAXInboHy9Swg', 1, 1798883601604);
insert into settings values ('bot.contact', '"desk@newsroom.example"');
insert into settings values ('desk.setUp', 'true');
insert into settings values ('newsroom.name', '"Demo newsroom"');
insert into sign_in_attempts values ('nobody@newsroom.example', '127.0.0.1', 1798883601605);
insert into sitemap_files values (8, '', 1798881798748, NULL, NULL, NULL, NULL, NULL, X'20E245990398064340B9071F8A77094346650F431FF6264304F5CB466F772943');
insert into sites values (1, 'towpath-times.localhost', 1798881806808, 1798881806808, 1000);
insert into sites values (2, 'council-papers.localhost', 1798881804778, 1798881804778, 1000);
insert into sites values (3, 'ashwater-council.localhost', 1798881803763, 1798881803763, 5000);
insert into sites values (4, 'ashwater-libraries.localhost', 1798881803763, 1798881803763, 5000);
insert into sites values (5, 'corn-exchange.localhost', 1798881803763, 1798881803763, 5000);
insert into sites values (6, 'estuary-courier.localhost', 1798881797733, 1798881797733, 1000);
insert into sites values (7, 'county-hall.localhost', 1798881806808, 1798881806808, 1000);
insert into sites values (8, 'talbote.localhost', 1798881797733, 1798881797733, 1000);
insert into sites values (9, 'echo-des-quais.localhost', 1798881805793, 1798881805793, 1000);
insert into sites values (10, 'diario-del-cerro.localhost', 1798881797733, 1798881797733, 1000);
insert into sites values (11, 'harbour-police.localhost', 1798881797733, 1798881797733, 1000);
insert into sites values (12, 'valley-radio.localhost', 1798881797733, 1798881797733, 1000);
insert into sites values (13, 'coast-wire.localhost', 1798881797733, 1798881797733, 1000);
insert into sites values (14, 'evening-star.localhost', 1798881797733, 1798881797733, 1000);
insert into sites values (15, 'quayside-online.localhost', 1798881797733, 1798881797733, 1000);
insert into sites values (16, 'island-news.localhost', 1798881797733, 1798881797733, 1000);
insert into sites values (17, 'planning-notices.localhost', 1798881797733, 1798881797733, 1000);
insert into sites values (18, 'traffic-ticker.localhost', 1798881797733, 1798881797733, 1000);
insert into sites values (19, 'courrier-du-port.localhost', 1798851211793, 1798851216808, 1000);
insert into sites values (20, 'parish-notes.localhost', 1798881804778, 1798881804778, 1000);
insert into sketches values (1, 1, 1798851203763, X'00007F7330CD3A4200007F3F09CE3A4200007F850ECE3A42', X'32387B1DC4949B13FCB6F71DE93F3B8C8347D690AB3246B4B7B246E0D1C6EFEEF41D229C10A28D92241C1ADF940F7092E00A1F93E3A279BE880B08C105ECFDCCE14EAABFCC05A5AC5EC4A9C14DD330891E1724940ECC4ABFFB5D70C2F06408D4');
insert into sketches values (2, 2, 1798851203763, X'00007F8786CC3A4200007F970BCE3A42', X'47C63520557686AB1EF917B488D0C587B931948C5C60BCCC5D374AD801C8B15472381F44E10F86B4B05A66C9B62EF3A7F8664CB2214060BA3E93A9FD95F86AFE');
insert into sketches values (3, 3, 1798851203763, X'00007F6BDECC3A42', X'4C726C1F000000000000000009B7569F36B7BCA2661DBDF9BF922D047349E12D');
insert into sketches values (4, 4, 1798851203763, X'00007FC30CCE3A42', X'D13BF19A08C2989BDCF7340FD5DFEF97304F211620DBCD414F52384FA76E7857');
insert into sketches values (5, 6, 1798851203763, X'00007FB10FCE3A42', X'28E5B1B317589C92CF298999AEBB2D8F2191F08FA9B975AE60829ACE2D4EFED2');
insert into sketches values (6, 7, 1798851203763, X'00007F6B0ACE3A42', X'85F0F05CB71908CE521B5BDFA5824194868763B2AD9092BEAD82BAC48D4FCBCF');
insert into sketches values (7, 17, 1798851203763, X'00007F1B0FCE3A42', X'D88D5E9A3FBF50C83FB554D923B5EDB32106BEB5EE7BBBBD73BA1EC1B72BE6D8');
insert into sketches values (8, 18, 1798851203763, X'00007F4349C63A4200007F03F2C63A4200007FC39AC73A4200007F8343C83A4200007F43ECC83A4200007F0395C93A42', X'5A635DB96AECBACDAC2FB05D2B9B90DF2285ABE2451A6706130F0C1811A6361B561A2E28F75E481D26D4866B925F1FC92285ABE2E3F62C0E130F0C181E680919EC3A07B814E44DB692A7A8394A267A81E0EFB7B12285ABE25C73DEE848EE4EFC538A3D6F87251609309C7B58F002F68202FB52E22285ABE27AE02510130F0C18FED6AA9E2F95F30520C8936E947E25ADDA7C7DB32285ABE223160508130F0C186CB225F61E7E91B7F67F62EADC2147842285ABE225C0F6E41CF8C6F8130F0C18');
insert into sketches values (9, 19, 1798851203763, X'00007F1308CE3A4200007E970BCE3A4200007E1B0FCE3A42', X'FF88D9BA6105551B00000000000000000000000000000000000000000000000010B4E7F2F7DC488253EF8388000000000000000000000000000000000000000094CE20BA4DFDCFFB14FE66180000000000000000000000000000000000000000');
insert into sketches values (10, 20, 1798851203763, X'00007F0B01CE3A4200007F8F04CE3A42', X'CE30537582B7D8340A1AF465000000000000000000000000000000000000000078DE3802216485AECCF58F340000000000000000000000000000000000000000');
insert into sketches values (11, 21, 1798851203763, X'00007E0B01CE3A4200007E8F04CE3A42', X'27FF885CE6CDF2BD1AF38DBE0000000000000000000000000000000000000000B51AF0AC3AEF5BD7013DD23D0000000000000000000000000000000000000000');
insert into sketches values (12, 8, 1798851216808, X'00007E3F09CE3A42', X'306345237D1BAC9D8E43103DD30FB0B3B842AAB7676F37C8912B48E6F707840C');
insert into sketches values (13, 1, 1798881797733, X'00007F4026CE3A4200007FED2DCE3A4200007F7230CE3A42', X'C1F3EFB0CC83A0978B5DC3C96AF9CC88FF337999479E209BAF04EB9EFAA597A9F5D8B758F54AC88D00ADCDC44A64B6A0960082AFD0ADEAB07497F3B0C0FF29C8307C318206EC7CA44B3201C30CC8CA82926BFD820C273284CCE1F99527F3C197');
insert into sketches values (14, 2, 1798881797733, X'00007F0723CE3A4200007F732FCE3A42', X'0EA14D703025C986091FD2C79A3D428E1DC927B1680CE7D29561E6DF7B73CCF83504FF82CB6C6A98429127DC2514E389BC8852910A8073A0ADF8F5A0ACC566A2');
insert into sketches values (15, 3, 1798881797733, X'00007FED1ECE3A4200007FEC2ECE3A42', X'A0D4BAE5701976BF3F54B26BA37948825D9A73C638E3D6E38285C816A6737F19BEA66CCE81412D9179E8ED9CC6863F8DAC608597693579A79EF4EFA8AB8EA3AB');
insert into sketches values (16, 4, 1798881797733, X'00007FA32CCE3A42', X'DE781328DB7A778DB84147A27B6EC284832B568D0D19868F2733229297132298');
insert into sketches values (17, 5, 1798881797733, X'00007F0F2ACE3A42', X'7192B2CF1875768CF8A9AABE8272B48301F0D68A7B73A09561CB829D0A2FA1AD');
insert into sketches values (18, 14, 1798881797733, X'00007F7929CE3A4200007F672CCE3A42', X'852B0E208F204C8EC5EECE998669F88CB7A7178D9255FB8D18DCB0930867DA9CE6754500F4C57C7D0000000096496293264AF5A2E61A57B12D6688B7D32519BF');
insert into sketches values (19, 15, 1798881797733, X'00007F862BCE3A42', X'4193D5E6FE83AC9B2F9AC8068669F88CB7A7178D9255FB8D18DCB0930867DA9C');
insert into sketches values (20, 16, 1798881797733, X'00007F0A2FCE3A42', X'A0FCEA3F4A94E80884D4C72D8669F88CB7A7178D9255FB8D18DCB0930867DA9C');
insert into sketches values (21, 19, 1798881797733, X'00007F2B1DCE3A4200007FAF20CE3A4200007F3324CE3A42', X'9EBDBCB14F54AB3ED7E27F5300000000000000000000000000000000000000009B5EDACFF536131700E26A6C000000000000000000000000000000000000000063C0FAD529F9464D000000000000000000000000000000000000000000000000');
insert into sketches values (22, 8, 1798881805793, X'00007F552FCE3A42', X'8C3132AA922353B6A51B00C2F69E6397802D3EA352E29DBCDC6AF7C0FE3E05C7');
insert into sketches values (23, 8, 1798881806808, X'00007FA52ACE3A42', X'2C7EAAB7767197809C9913DBBCDE89A4666C30C8AD4635D7BD9965059A416E23');
insert into snapshots values (1, '[[1559358609305705,115126207871],[1386765368516804,115125862271],[232425403593574,115111654271],[2887734518510130,115128431231],[4156848272648508,115128266111],[2096883258637442,115127763071]]');
insert into snapshots values (2, '[[3845348253726761,115126015871],[390905003220893,115100518271],[2046930745444158,115128365951],[134509031897607,115127551871]]');
insert into snapshots values (3, '[[464830694963743,115106278271],[355644715931485,115128331391],[2028585278360585,115127283071]]');
insert into snapshots values (4, '[[3974631358513528,115126092671],[1165285322669184,115128181631]]');
insert into snapshots values (5, '[[446405156513118,115128012671]]');
insert into snapshots values (6, '[[1097211080178404,115126284671]]');
insert into snapshots values (7, '[[2460311210985676,115125939071]]');
insert into snapshots values (8, '[[104640296717324,115125862270],[3573453023183815,115128358271],[848237102547107,115128051071],[632588200135168,115127820671]]');
insert into snapshots values (14, '[[2845901391016128,115127974271],[2985795953154370,115128166271]]');
insert into snapshots values (15, '[[3735705151701385,115128108671]]');
insert into snapshots values (16, '[[4170261627658110,115128339071]]');
insert into snapshots values (17, '[[2750588990246463,115126246271]]');
insert into snapshots values (18, '[[1156094655591656,115051135871],[1205759611840762,115040076671],[1164882962150686,115029017471],[3586644543993318,115017958271],[619259005912701,115006899071],[3268879146278813,114995839871]]');
insert into snapshots values (19, '[[292799414295121,115127628671],[1092410571789256,115127398271],[464029978809503,115127167871]]');
insert into snapshots values (20, '[[1604348772910843,115125324671],[2554035938111917,115125555071]]');
insert into snapshots values (21, '[[144401975466922,115125324670],[1148395861901488,115125555070]]');
insert into sources values (1, 'http://estuary-courier.localhost:39421/feed', 'estuary-courier.localhost', 'feed', NULL, 'Estuary Courier', 'http://estuary-courier.localhost:39421/', 'en', 1, 'thumbnails', '[]', NULL, 0, 1798851197733, NULL, 1798882397733, 'interval', 1798881797733, 1798881797733, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (2, 'http://county-hall.localhost:39421/feed', 'county-hall.localhost', 'feed', NULL, 'County Hall press office', 'http://county-hall.localhost:39421/', 'en', 2, 'thumbnails', '[]', NULL, 0, 1798851197733, NULL, 1798882397733, 'interval', 1798881797733, 1798881797733, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (3, 'http://talbote.localhost:39421/feed', 'talbote.localhost', 'feed', NULL, 'Der Talbote', 'http://talbote.localhost:39421/', 'de', 3, 'thumbnails', '[]', NULL, 0, 1798851197733, NULL, 1798882397733, 'interval', 1798881797733, 1798881797733, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (4, 'http://echo-des-quais.localhost:39421/feed', 'echo-des-quais.localhost', 'feed', NULL, 'L’Écho des quais', 'http://echo-des-quais.localhost:39421/', 'fr', 3, 'thumbnails', '[]', NULL, 0, 1798851197733, NULL, 1798882397733, 'interval', 1798881797733, 1798881797733, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (5, 'http://diario-del-cerro.localhost:39421/feed', 'diario-del-cerro.localhost', 'feed', NULL, 'Diario del Cerro', 'http://diario-del-cerro.localhost:39421/', 'es', 3, 'thumbnails', '[]', NULL, 0, 1798851197733, NULL, 1798882397733, 'interval', 1798881797733, 1798881797733, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (6, 'http://harbour-police.localhost:39421/feed', 'harbour-police.localhost', 'feed', NULL, 'Harbour police', 'http://harbour-police.localhost:39421/', 'en', 2, 'thumbnails', '[]', NULL, 0, 1798851197733, NULL, 1798883004778, 'back-off', 1798881804778, 1798851203763, 1, 0, '{"code":"serverError","params":{"status":500}}', NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (7, 'http://valley-radio.localhost:39421/feed', 'valley-radio.localhost', 'feed', NULL, 'Valley Radio', 'http://valley-radio.localhost:39421/', 'en', 1, 'thumbnails', '[]', NULL, 0, 1798851197733, NULL, 1798888997733, 'host-pause', 1798881797733, 1798851203763, 0, 0, '{"code":"hostPaused","params":{"host":"valley-radio.localhost"}}', NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (8, 'http://towpath-times.localhost:39421/sitemap.xml', 'towpath-times.localhost', 'sitemap', 'Towpath Times', NULL, 'http://towpath-times.localhost:39421/', NULL, 1, 'all', '[]', NULL, 0, 1798851197733, NULL, 1798883603763, 'interval', 1798881803763, 1798881803763, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (9, 'http://council-papers.localhost:39421/finance-committee', 'council-papers.localhost', 'document', 'Town council', 'Finance committee: agenda', 'http://council-papers.localhost:39421/finance-committee', NULL, 9, 'none', '[]', NULL, 0, 1798851197733, NULL, 1798903403763, 'interval', 1798881803763, 1798881803763, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (10, 'http://council-papers.localhost:39421/gazette.pdf', 'council-papers.localhost', 'document', NULL, 'County gazette', 'http://council-papers.localhost:39421/gazette.pdf', NULL, 9, 'none', '[]', NULL, 0, 1798851197733, NULL, 1798903404778, 'interval', 1798881804778, 1798881804778, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (11, 'http://ashwater-council.localhost:39421/calendar.ics', 'ashwater-council.localhost', 'calendar', NULL, 'Ashwater Town Council', NULL, NULL, NULL, 'none', '[]', NULL, 0, 1798851197733, NULL, 1798903404778, 'interval', 1798881804778, 1798881804778, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (12, 'http://ashwater-libraries.localhost:39421/calendar.ics', 'ashwater-libraries.localhost', 'calendar', NULL, 'Ashwater Libraries', NULL, NULL, NULL, 'none', '[]', NULL, 0, 1798851197733, NULL, 1798903404778, 'interval', 1798881804778, 1798881804778, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (13, 'http://corn-exchange.localhost:39421/whats-on', 'corn-exchange.localhost', 'agenda', NULL, 'Corn Exchange', NULL, NULL, NULL, 'none', '[]', NULL, 0, 1798851197733, NULL, 1798903404778, 'interval', 1798881804778, 1798881804778, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (14, 'http://coast-wire.localhost:39421/feed', 'coast-wire.localhost', 'feed', NULL, 'Coast Newswire', NULL, NULL, 11, 'none', '[]', NULL, 0, 1798851197733, NULL, 1798882397733, 'interval', 1798881797733, 1798881797733, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (15, 'http://evening-star.localhost:39421/feed', 'evening-star.localhost', 'feed', NULL, 'Evening Star', NULL, NULL, 11, 'none', '[]', NULL, 0, 1798851197733, NULL, 1798882397733, 'interval', 1798881797733, 1798881797733, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (16, 'http://quayside-online.localhost:39421/feed', 'quayside-online.localhost', 'feed', NULL, 'Quayside Online', NULL, NULL, 11, 'none', '[]', NULL, 0, 1798851197733, NULL, 1798882397733, 'interval', 1798881797733, 1798881797733, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (17, 'http://island-news.localhost:39421/feed', 'island-news.localhost', 'feed', NULL, 'Island News', NULL, 'en', 1, 'none', '[]', NULL, 0, 1798851197733, NULL, 1798882397733, 'interval', 1798881797733, 1798881797733, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (18, 'http://planning-notices.localhost:39421/feed', 'planning-notices.localhost', 'feed', NULL, 'Planning notices', NULL, 'en', 1, 'none', '[]', NULL, 0, 1798851197733, NULL, 1798882397733, 'interval', 1798881797733, 1798881797733, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (19, 'http://traffic-ticker.localhost:39421/feed', 'traffic-ticker.localhost', 'feed', NULL, 'Traffic ticker', NULL, 'en', 1, 'none', '[]', NULL, 0, 1798851197733, NULL, 1798882397733, 'interval', 1798881797733, 1798881797733, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (20, 'http://courrier-du-port.localhost:39421/feed', 'courrier-du-port.localhost', 'feed', NULL, 'Le Courrier du Port', NULL, 'fr', NULL, 'thumbnails', '[]', NULL, 0, 1798851197733, NULL, 1798851803763, 'interval', 1798851203763, 1798851203763, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into sources values (21, 'http://parish-notes.localhost:39421/feed', 'parish-notes.localhost', 'feed', NULL, 'Parish Notes', NULL, 'en', NULL, 'thumbnails', '[]', NULL, 0, 1798851197733, NULL, 1798882397733, 'interval', 1798881797733, 1798881797733, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
insert into stories values (115126207871, 1, 1, 6147304229115207, 8338862936418234, 1798846997000, 1798851203763, 'http://estuary-courier.localhost:39421/story/3', '3', NULL, NULL, 'Library to open on Sundays for the exam season', 'The reading room will open from ten until four, staffed by volunteers, for eight weeks.');
insert into stories values (115125862271, 1, 1, 7044649102067428, 4871121671907556, 1798841597000, 1798851203763, 'http://estuary-courier.localhost:39421/story/4', '4', 'http://estuary-courier.localhost:39421/picture/4', NULL, 'Old customs house sold to a housing co-operative', 'Twenty-two flats are planned, a third of them at social rents. The clock tower stays open to the public.');
insert into stories values (115111654271, 1, 1, 5456097366154423, 4525018075392823, 1798619597000, 1798851203763, 'http://estuary-courier.localhost:39421/story/5', '5', 'http://estuary-courier.localhost:39421/picture/5', NULL, 'Lifeboat crew had its busiest year on record', 'The station answered 112 calls, most of them to walkers cut off by the tide.');
insert into stories values (115126015871, 2, 2, 7132980950609498, 2647155314078160, 1798843997000, 1798851203763, 'http://county-hall.localhost:39421/story/2', '2', NULL, NULL, 'Auditors question payments for the bypass study', 'Four invoices were approved after the contract had ended, the annual audit letter says.');
insert into stories values (115100518271, 2, 2, 2799451390158617, 464433507570540, 1798445597000, 1798851203763, 'http://county-hall.localhost:39421/story/3', '3', NULL, NULL, 'New recycling calendars are in the post', 'Collection days change for about one household in five.');
insert into stories values (115106278271, 3, 3, 7556287788847320, 5132837603508997, 1798535597000, 1798851203763, 'http://talbote.localhost:39421/story/2', '2', NULL, NULL, 'Freibad sucht Aufsichtskräfte', 'Ohne drei weitere Kräfte bleibt das Bad montags geschlossen.');
insert into stories values (115126092671, 4, 4, 4800149840910939, 4093484217168384, 1798845197000, 1798851203763, 'http://echo-des-quais.localhost:39421/story/1', '1', 'http://echo-des-quais.localhost:39421/picture/1', NULL, 'Le cinéma du port rouvre avec deux salles', 'Repris par une association, il projettera ses premiers films au printemps.');
insert into stories values (115126284671, 6, 5, 2361453748330048, 7707724809658570, 1798848197000, 1798851203763, 'http://harbour-police.localhost:39421/story/0', '0', NULL, NULL, 'Appeal after outboard motors are taken from the marina', 'Seven engines were removed from boats on the outer pontoon in one night.');
insert into stories values (115125939071, 7, 6, 3567086731224885, 5402017436527754, 1798842797000, 1798851203763, 'http://valley-radio.localhost:39421/story/0', '0', 'http://valley-radio.localhost:39421/picture/0', NULL, 'Hill race moves to June to spare nesting curlews', 'The organisers have also agreed a new route that avoids the top of the moor.');
insert into stories values (115126246271, 17, 7, 5085731627993457, 4846429327834925, 1798847597000, 1798851203763, 'http://island-news.localhost:39421/story/ferry', 'ferry', NULL, NULL, 'Ferry operator confirms plan to cut winter service', 'The company says that only 8 weekly crossings will run until March, and that twelve jobs are at risk.');
insert into stories values (115051135871, 18, 8, 549199081711574, 6643387260015398, 1797673997000, 1798851203763, 'http://planning-notices.localhost:39421/story/0', '0', NULL, NULL, 'Application received for Mill Lane', 'The plans for Mill Lane can be seen at the town hall.');
insert into stories values (115040076671, 18, 8, 782800106269094, 4535067370608021, 1797501197000, 1798851203763, 'http://planning-notices.localhost:39421/story/1', '1', NULL, NULL, 'Application received for Quay Street', 'The plans for Quay Street can be seen at the town hall.');
insert into stories values (115029017471, 18, 8, 1425943442160155, 4184020465532443, 1797328397000, 1798851203763, 'http://planning-notices.localhost:39421/story/2', '2', NULL, NULL, 'Application received for Chapel Row', 'The plans for Chapel Row can be seen at the town hall.');
insert into stories values (115017958271, 18, 8, 207119671039129, 6762252925520028, 1797155597000, 1798851203763, 'http://planning-notices.localhost:39421/story/3', '3', NULL, NULL, 'Application received for Station Road', 'The plans for Station Road can be seen at the town hall.');
insert into stories values (115006899071, 18, 8, 4187993761787164, 7414269067801260, 1796982797000, 1798851203763, 'http://planning-notices.localhost:39421/story/4', '4', NULL, NULL, 'Application received for Orchard Way', 'The plans for Orchard Way can be seen at the town hall.');
insert into stories values (114995839871, 18, 8, 4386706766919251, 6695989573906152, 1796809997000, 1798851203763, 'http://planning-notices.localhost:39421/story/5', '5', NULL, NULL, 'Application received for North Parade', 'The plans for North Parade can be seen at the town hall.');
insert into stories values (115126246270, 19, 9, 8041788765524635, 51918540711935, 1798847597000, 1798851203763, 'http://traffic-ticker.localhost:39421/story/0-0', '0-0', NULL, NULL, 'Lorry sheds its load on the ring road', NULL);
insert into stories values (115126015870, 19, 9, 3752656282022680, 6278652505416121, 1798843997000, 1798851203763, 'http://traffic-ticker.localhost:39421/story/0-1', '0-1', NULL, NULL, 'Signals out at the level crossing', NULL);
insert into stories values (115125785471, 19, 9, 6255112633889252, 7930305702126180, 1798840397000, 1798851203763, 'http://traffic-ticker.localhost:39421/story/0-2', '0-2', NULL, NULL, 'Coast road clear again', NULL);
insert into stories values (115125324671, 20, 10, 6975452314882112, 2987765518127803, 1798833197000, 1798851203763, 'http://courrier-du-port.localhost:39421/story/0', '0', NULL, NULL, 'Le marché couvert rouvre samedi', NULL);
insert into stories values (115125555071, 20, 10, 6764094926172787, 1491220770353272, 1798836797000, 1798851203763, 'http://courrier-du-port.localhost:39421/story/1', '1', NULL, NULL, 'Régate annulée faute de vent', NULL);
insert into stories values (115125324670, 21, 11, 2848438456738868, 8790274291985920, 1798833197000, 1798851203763, 'http://parish-notes.localhost:39421/story/0', '0', NULL, NULL, 'Churchyard wall to be rebuilt by volunteers', NULL);
insert into stories values (115125555070, 21, 11, 5257294586428411, 1107262747423127, 1798836797000, 1798851203763, 'http://parish-notes.localhost:39421/story/1', '1', NULL, NULL, 'Bell-ringer, 16, named after tower prank', NULL);
insert into stories values (115126477055, 9, 12, 1566178998740774, NULL, 1798851203763, 1798851203763, 'http://council-papers.localhost:39421/finance-committee', NULL, NULL, NULL, 'Finance committee: agenda', 'Finance committee: agenda
Thursday at 18:30, in the council chamber.
Minutes of the last meeting
Market hall roof: request for a further 0.4 million
Questions from the public');
insert into stories values (115125862270, 8, 13, 4950678563220985, NULL, 1798841597000, 1798851203763, 'http://towpath-times.localhost:39421/local/swing-bridge-stuck-open-for-five-hours', NULL, 'http://towpath-times.localhost:39421/picture/local/swing-bridge-stuck-open-for-five-hours', NULL, 'Swing bridge stuck open for five hours', 'A failed hydraulic seal left the village cut in two on market day.');
insert into stories values (115126477119, 10, 12, 5139476942851635, NULL, 1798851204778, 1798851204778, 'http://council-papers.localhost:39421/gazette.pdf', NULL, NULL, NULL, 'County gazette', 'County gazette
Notice 14: Mooring fees
The yearly fee for a berth is 310 euros.');
insert into stories values (115128431231, 1, 1, 6408869785522154, 7105706859359743, 1798881737000, 1798881797733, 'http://estuary-courier.localhost:39421/story/0', '0', 'http://estuary-courier.localhost:39421/picture/0', 'Transport desk', 'Night ferry to return in May after four years', 'The last crossing will leave the north quay at ten past one, after the harbour board and the county agreed to share the cost of a second crew.

Shift workers at the cannery have had a 40-minute drive by the bridge since the service was cut. The trial runs for eighteen months, and needs 90 passengers a night to continue.');
insert into stories values (115128266111, 1, 1, 6397451515688361, 7740706937316285, 1798879157000, 1798881797733, 'http://estuary-courier.localhost:39421/story/1', '1', 'http://estuary-courier.localhost:39421/picture/1', 'City desk', 'Market hall roof will cost twice the estimate, survey finds', 'Engineers found rust in eleven of the sixteen iron trusses, and say that the glass cannot go back until all have been replaced.

Traders were promised a return by autumn. They now face a second winter in tents on the station car park.');
insert into stories values (115127763071, 1, 1, 4464177512117073, 7400285979983429, 1798871297000, 1798881797733, 'http://estuary-courier.localhost:39421/story/2', '2', 'http://estuary-courier.localhost:39421/picture/2', NULL, 'Farmers warn of a late sowing as fields stay under water', 'A third of the land behind the east dyke has not drained since November.

The drainage board has hired two more pumps, but says that the outfall can only run for four hours on each tide.');
insert into stories values (115128365951, 2, 2, 7121182874263967, 6622241837085705, 1798880717000, 1798881797733, 'http://county-hall.localhost:39421/story/0', '0', NULL, NULL, 'Consultation opens on merging three village schools', 'Parents have six weeks to comment on a plan for one new building at the crossroads, with 240 places.

The three schools have 171 pupils between them, 60 fewer than ten years ago. Public meetings will be held in each village.');
insert into stories values (115127551871, 2, 2, 6789609350799888, 6804603901644427, 1798867997000, 1798881797733, 'http://county-hall.localhost:39421/story/1', '1', NULL, NULL, 'Gritting routes extended to the upland bus lines', 'Nineteen more kilometres of road will be treated before six in the morning.');
insert into stories values (115128331391, 3, 3, 5254666155791895, 2014777047490084, 1798880177000, 1798881797733, 'http://talbote.localhost:39421/story/0', '0', 'http://talbote.localhost:39421/picture/0', 'Lokalredaktion', 'Bürgerentscheid: Knappe Mehrheit für den Windpark am Grünberg', 'Mit 52 Prozent haben die Wählerinnen und Wähler den Bau von fünf Anlagen gebilligt. Die Beteiligung lag höher als bei der letzten Kommunalwahl.

Die Gemeinde rechnet mit Pachteinnahmen von 400.000 Euro im Jahr. Die Gegner wollen das Artenschutzgutachten vor Gericht prüfen lassen.');
insert into stories values (115127283071, 3, 3, 36287432945829, 7228044957795568, 1798863797000, 1798881797733, 'http://talbote.localhost:39421/story/1', '1', 'http://talbote.localhost:39421/picture/1', NULL, 'Stadtwerke senken den Preis für Fernwärme', 'Ein durchschnittlicher Haushalt spart ab April rund 140 Euro im Jahr.');
insert into stories values (115128181631, 4, 4, 1412754132405212, 6447545154089111, 1798877837000, 1798881797733, 'http://echo-des-quais.localhost:39421/story/0', '0', NULL, NULL, 'Les ostréiculteurs réclament des analyses quotidiennes de l’eau', 'Après trois fermetures en un hiver, la profession demande que la station d’épuration publie ses rejets chaque matin.

L’agglomération promet un bassin d’orage, mais pas avant deux ans.');
insert into stories values (115128012671, 5, 14, 3265567059147904, 852424112048077, 1798875197000, 1798881797733, 'http://diario-del-cerro.localhost:39421/story/0', '0', 'http://diario-del-cerro.localhost:39421/picture/0', NULL, 'Los embalses de la comarca superan la mitad de su capacidad', 'Las lluvias del último mes permiten levantar las restricciones nocturnas en nueve municipios.

Los regantes piden prudencia: los pozos siguen seis metros por debajo de su nivel habitual.');
insert into stories values (115127974271, 14, 15, 7234322988361773, NULL, 1798874597000, 1798881797733, 'http://coast-wire.localhost:39421/story/0', NULL, NULL, NULL, 'Harbour bridge to close for six weeks of repairs', 'PORTWELL (CNW) - The harbour bridge will close to all traffic for six weeks from May while engineers replace its corroded bearings, the port authority said. A free ferry will cross every twenty minutes.');
insert into stories values (115128166271, 14, 15, 7058519140114031, NULL, 1798877597000, 1798881797733, 'http://coast-wire.localhost:39421/story/1', NULL, NULL, NULL, 'Lottery: the winning numbers', 'No ticket matched all six numbers in last night’s draw.');
insert into stories values (115128108671, 15, 16, 2714568818390001, NULL, 1798876697000, 1798881797733, 'http://evening-star.localhost:39421/story/0', NULL, NULL, NULL, 'Drivers face a long detour as harbour bridge shuts', 'The harbour bridge will close to all traffic for six weeks from May while engineers replace its corroded bearings, the port authority said. A free ferry will cross every twenty minutes.');
insert into stories values (115128339071, 16, 17, 2797811084248050, NULL, 1798880297000, 1798881797733, 'http://quayside-online.localhost:39421/story/0', NULL, NULL, NULL, 'Six-week closure for the harbour bridge', 'The harbour bridge will close to all traffic for six weeks from May while engineers replace its corroded bearings, the port authority said. A free ferry will cross every twenty minutes. Traders fear for their summer season.');
insert into stories values (115127628671, 19, 9, 704490588385737, 576178292025580, 1798869197000, 1798881797733, 'http://traffic-ticker.localhost:39421/story/1-0', '1-0', NULL, NULL, 'Swing bridge stuck open', NULL);
insert into stories values (115127398271, 19, 9, 1724976866096747, 4890444924278991, 1798865597000, 1798881797733, 'http://traffic-ticker.localhost:39421/story/1-1', '1-1', NULL, NULL, 'Diversion around the market square', NULL);
insert into stories values (115127167871, 19, 9, 4692947742028320, 4715981503274375, 1798861997000, 1798881797733, 'http://traffic-ticker.localhost:39421/story/1-2', '1-2', NULL, NULL, 'Fog slows the early buses', NULL);
insert into stories values (115128358271, 8, 13, 3914805041374601, NULL, 1798880597000, 1798881803763, 'http://towpath-times.localhost:39421/local/lock-keepers-cottage-to-become-a-hostel', NULL, 'http://towpath-times.localhost:39421/picture/local/lock-keepers-cottage-to-become-a-hostel', NULL, 'Lock-keeper’s cottage to become a hostel for walkers', 'The canal trust has signed a 30-year lease with a co-operative, which will put in fourteen beds and a drying room.');
insert into stories values (115128051071, 8, 13, 5836851175389073, NULL, 1798875797000, 1798881803763, 'http://towpath-times.localhost:39421/business/who-bought-the-brickworks', NULL, 'http://towpath-times.localhost:39421/picture/business/who-bought-the-brickworks', NULL, 'Who bought the brickworks, and what they paid', 'Land registry papers lead through three companies to a pension fund.');
insert into stories values (115127820671, 8, 13, 5134199197628315, NULL, 1798872197000, 1798881803763, 'http://towpath-times.localhost:39421/courts/angler-fined-for-netting-the-weir-pool', NULL, NULL, NULL, NULL, NULL);
insert into stories values (115128435455, 9, 12, 1566178998740774, NULL, 1798881803763, 1798881803763, 'http://council-papers.localhost:39421/finance-committee', NULL, NULL, NULL, 'Finance committee: agenda', 'Thursday at 16:00, in the council chamber.
Market hall roof: request for a further 1.9 million
Sale of the allotments at Mill Lane (in closed session)');
insert into taggings values (115126015871, 2, 1);
insert into taggings values (115126246271, 1, 1);
insert into taggings values (115126246271, 2, 1);
insert into taggings values (115127974271, 1, NULL);
insert into taggings values (115128108671, 1, NULL);
insert into taggings values (115128339071, 1, NULL);
insert into taggings values (115128431231, 1, NULL);
insert into tags values (1, 'transport', 'transport');
insert into tags values (2, 'follow up', 'follow up');
insert into tombstones values (8141709890933748, 'takedown');
insert into town_languages values (1, 'en');
insert into towns values (1, 'Ashwater', 'ashwater', 'Europe/London', 'GB');
insert into traffic values (1, 499680, 3, 0, 982, 1015);
insert into traffic values (1, 499689, 4, 1, 2395, 1015);
insert into traffic values (2, 499680, 3, 0, 1093, 1015);
insert into traffic values (2, 499689, 3, 0, 1157, 1015);
insert into traffic values (3, 499680, 2, 0, 2025, 5015);
insert into traffic values (3, 499689, 2, 0, 1862, 5015);
insert into traffic values (4, 499680, 2, 0, 1214, 5015);
insert into traffic values (4, 499689, 2, 0, 1238, 5015);
insert into traffic values (5, 499680, 12, 1, 2657, 5015);
insert into traffic values (5, 499689, 2, 0, 858, 5015);
insert into traffic values (6, 499680, 3, 0, 1130, 1015);
insert into traffic values (6, 499689, 1, 0, 2188, 30588955);
insert into traffic values (7, 499680, 4, 0, 1053, 1015);
insert into traffic values (7, 499689, 4, 0, 1835, 1015);
insert into traffic values (8, 499680, 3, 0, 518, 2985);
insert into traffic values (8, 499689, 1, 0, 1039, 30585940);
insert into traffic values (9, 499680, 1, 0, 356, NULL);
insert into traffic values (9, 499689, 3, 0, 1142, 1015);
insert into traffic values (10, 499680, 1, 0, 120, NULL);
insert into traffic values (10, 499689, 1, 0, 485, 30600000);
insert into traffic values (11, 499680, 3, 0, 615, 2985);
insert into traffic values (11, 499689, 1, 0, 0, 30580925);
insert into traffic values (12, 499680, 1, 0, 357, NULL);
insert into traffic values (12, 499689, 1, 0, 0, 30600000);
insert into traffic values (13, 499680, 1, 0, 37, NULL);
insert into traffic values (13, 499689, 1, 0, 547, 30593970);
insert into traffic values (14, 499680, 1, 0, 35, NULL);
insert into traffic values (14, 499689, 1, 0, 357, 30593970);
insert into traffic values (15, 499680, 1, 0, 38, NULL);
insert into traffic values (15, 499689, 1, 0, 387, 30593970);
insert into traffic values (16, 499680, 1, 0, 344, NULL);
insert into traffic values (16, 499689, 1, 0, 350, 30593970);
insert into traffic values (17, 499680, 1, 0, 1225, NULL);
insert into traffic values (17, 499689, 1, 0, 1225, 30593970);
insert into traffic values (18, 499680, 1, 0, 492, NULL);
insert into traffic values (18, 499689, 1, 0, 482, 30593970);
insert into traffic values (19, 499680, 3, 1, 485, 1015);
insert into traffic values (20, 499680, 3, 1, 521, 1015);
insert into traffic values (20, 499689, 2, 0, 396, 7045);
insert into users values (1, 'Chief', 'administrator');
insert into users values (2, 'Editor', 'editor');
insert into venues values (1, 1, 'Corn Exchange', '2 Market Street', '["The Exchange"]');
insert into verdicts values (115125324670, 'Its source is undisclosed.', NULL, 1, 1798883602101);
insert into verdicts values (115125555070, NULL, 1798970002124, 1, 1798883602128);
insert into verdicts values (115125862271, NULL, 1798969997733, 1, 1798881797733);
insert into verdicts values (115126015871, 'Ask for the four invoices.', NULL, 1, 1798881797733);
insert into verdicts values (115126207871, NULL, NULL, 1, 1798881797733);
insert into verdicts values (115128166271, NULL, NULL, 1, 1798881797733);
insert into versions values (1, 115126246271, 1798851203763, 1798881797733, 'Ferry operator denies plan to end winter service', 'The company says that all 14 weekly crossings will run until March, and that no jobs are at risk.');
insert into watch_alerts values (115125785471, 1, 1, 1798883602198, 0);
insert into watch_hits values (1, 115126246271, 0);
insert into watch_hits values (1, 115127974271, 0);
insert into watch_hits values (1, 115128108671, 0);
insert into watch_hits values (1, 115128339071, 0);
insert into watch_hits values (1, 115128431231, 0);
insert into watch_hits values (2, 115127283071, 0);
insert into watch_hits values (2, 115128331391, 0);
insert into watch_hits values (3, 115128166271, 1);
insert into watchlists values (1, 1, 'Crossings', 'ferry OR "harbour bridge"', NULL, NULL, 1, 'Transport', 0);
insert into watchlists values (2, 1, 'Energy', 'Windpark OR Fernwaerme OR solar*', NULL, NULL, 1, NULL, 0);
insert into watchlists values (3, 1, 'Lottery', 'lottery', NULL, NULL, 0, NULL, 1);
insert into written_towns values ('ashwater', 'hWUOu/s0HvcTOC/YRT3mZHbmeglceH9bkLQb0UIquzQ=', 'QfkBF2LuIBIdDWCZWBdyI3Ue28bINKTLj1XUlvv6/Qg=', 'sbenk/N8xr/zM650jo2PDRQBVTkNc41Df951BLQNvjw=', '36644@1798883600626.7803,76796@1798883600662.7803,61170@1798883600678.7803,7245@1798883600702.7803,24632@1798883600722.7803', 10, 1798883599944);
delete from event_search_config;
insert into event_search_config values ('version', 4);
delete from event_search_data;
insert into event_search_data values (1, X'138229');
insert into event_search_data values (10, X'00000000FF000001010E28000E010101010101080E020101020201050503010103030101010401010404010101050101050500000106010106060101010701010707010101080101080801040609010109090101010A01010A0A0101010B01010B0B01030A0C01010C0C0000010D01010D0D0000010E01010E0E000001');
insert into event_search_data values (137438953473, X'00000519033031340402160103333030040205010161080207050605040602026E6401020901020D0204030B010206030206020206040211020872636869766973740E020903016505020802027368040209040577617465720102100102140104020901021901021001020701020701021101020C01020E010404060104040701021001021602017409020401046261677305020703046B65727301020802046F6F6B730A02050402100304756C657308020802057261686D7303020504036E63680B020701020803046964676502020704026E670D020404057474616E7908020E0104636166650D020303076E63656C6C65640602020206656E7472616C0A020C03020E0102140204686169720D020D04046D626572020213030A656573656D616B65727301020A02046C65616E050203030275620B020301020302036F61740D02090302726E0302070305756E63696C020212050274790E020801036461790902030204656564730E020E03057369676E7302020C0103656E640C0207030767696E656572730202080207786368616E676503020801076661726D657273010202040472656E6303020602036972650904060403037665730A020B02036F6F640802050301720A02080203726F6D01020B03020E04020D0106676C6F766573050205020672616E61727907020603056F776572730102070205756573747308020C010468616C6C02021102066973746F72790E020602076F6D65776F726B0B020201020203037573650E02040301770E020B01046A617A7A07020302036F696E05020B01046C616E6504021804047465726E06020303027465070202020665646765727304020B02066962726172790A020D01020501020501020F01021501046D6170730E02130304726B65740104030D07020F03037463680802090206656574696E670202030203696C6C09020A0503657273040204050173040402130205757365756D0402150402696308020401036E657702020502086F727468736964650B020601026F6601020602026C6407020507021202016E040207020370656E09020202017205020D08020A0307636865737472610302040202757208020B01047061726B060206020A686F746F67726170687304020D02066963747572650A02040206726573656E7402020903066F7669646564050209020575626C696302020201097175657374696F6E7302020F0104726174650E020F02036561640E020D0304706169720D0202020568796D65730A02070203696E6705020C030376657202020603020202036F616409020B0101730402110A020502046576656E0402120204686F77730E020A0205717561726501020F070210020574616C6C73010205040474696F6E0904070403036F72790A02020207796D70686F6E79030203010474616B6502020E0202686501020C0104040802040809030204020205010209040207030469727479010204030372656502020B0203696D650A020302016F05040A0709020C030561737465720D020603036F6C7304020A0302726E0D02080302776E020210020410060204726163650E0202020777696E6E696E670802020105756E6465720A020A020170050204010676616C6C657901020D010477616C6B060204020665656B656E6408020303026972040217020205060206020369746808020A02056F62626C790D020C02047269746505020E0105796561727304020602036F75720E02030103EE808001021101021501020A01021A01021101020801020801021201020D01020F01020901020A0102110102170407080B1A0D0607340609090C090A0B09070A090C1109090F090A08070A0708090A080C0C0C09090808060E0B0B0A0A090B0F080609080909070B17090D080B0808070A07080D070A0608090C07090F0B0B0B0A0E0908090A080B080909090D0A0A080C091B0908080A0A08070B090C0A060B090B0D080A090A08');
insert into event_search_data values (274877906945, X'000001510230320F020A0202060102050102090103616E640F02060207736877617465720F04020D01020A01020901020801020C0106627261686D730F020501076365696C69646812020202036F726E0F0208020204010203010207010865786368616E67650F0209020205010204010208010766617272656E630F02070203696C6D13020301076772616E61727910020901046A617A7A10020301046C617465100202020369766513020501066D61726B65740F020B02020701020601020A01036F6C64100208020872636865737472610F020401057069616E6F130206010771756172746574100206010673696C656E74130202020574726565740F020C02020801020701020B0207796D70686F6E790F0203010774656D70657374110203020268651004040501020201047765697210020502036974681302040103EE80800F020E01020B01020A01020901020D040F08190B0C11160C080C09090814080D0A0C0B130C0C0B0908');
insert into event_search_data values (412316860417, X'0000006209306173687761746572030402090106627261686D730302050104636F726E030207010865786368616E6765030208010766617272656E6303020601096F7263686573747261030204010873796D70686F6E790302030103EE808003020A040E0B090D0C0E0D');
insert into event_search_data values (549755813889, X'000000A20430616E6403020C020773687761746572030402130106627261686D730304050B0108636F6E636572746F0302100302726E030211010865786368616E6765030212010766617272656E630304060401066C6F7569736503020701096F72636865737472610302040101730302090207796D70686F6E790304030A010374686503020D030369726403020A010676696F6C696E03020F0103EE808003021404080D0C0D070D0D0B0E060D08080B');
insert into event_search_data values (687194767361, X'0000009E0430616E64100208020773687761746572100212010362617210020E010663656C6C617210020D01076772616E6172791002110102696E10020B01046A617A7A10020301046C61746510020201036E657710020901036F6C6410021001077175617274657410020601097374616E646172647310020701037468651006040A050204756E657310020A0104776569721002050103EE808010021304080C080B0C07090908080C0E0A0909');
insert into event_search_data values (824633720833, X'000000B702303211021101016111020C0207736877617465721102140104636F726E11020F010865786368616E67651102100107666C6F6F64656411020D010669736C616E6411020A01066D61726B65741102120203696C6C11020E02046F766573110207010870726F737065726F11020801017311020902057472656574110213010774656D70657374110203020268651104020404046174726511020602016F11020B0105796F7574681102050103EE80801102150406060C090D0C0B0B08090D060A0C0809060A');
insert into event_search_data values (962072674305, X'000000AE02303212020E0108617368776174657212021101076365696C69646812020202036F726E12020C010564616E6365120204010565766572791202030207786368616E676512020D010566697273741202080102697312020501066D61726B657412020F01066E656564656412020B02016F1202090107706172746E657212020A010673747265657412021001077468726F756768120207010677616C6B65641202060103EE808012021204060D0C080A0A0C0A070B0B060C0B0C0B');
insert into event_search_data values (1099511627777, X'000002BF0230320302130E021101020E01020901016111020C02026E6401020902020C0702060207736877617465720102100204021607020E07021401021101020C010662616B65727301020802046F6F6B730A020502057261686D730304050B01076365696C69646812020203056E7472616C0A020C020B68656573656D616B65727301020A02076F6E636572746F0302100302726E0302110E020F01020C010207010564616E6365120204010565766572791202030207786368616E67650302120E021001020D01020801076661726D657273010202040472656E63030406040203696C6D130203030372737412020803037665730A020B02066C6F6F64656411020D02026F720A02080203726F6D01020B010767726F776572730102070102697312020503046C616E6411020A01076C6962726172790A020D0302766513020502056F7569736503020701066D61726B65740104030D0202140E021201020F01020A0203696C6C11020E02046F76657311020701066E656564656412020B02016F12020901026F66010206020872636865737472610302040107706172746E657212020A020469616E6F130206030563747572650A02040207726F737065726F11020801067268796D65730A02070101730302090E02090205696C656E741302020205717561726501020F020574616C6C7301020503036F72790A02020304726565740302150E021301021001020B0207796D70686F6E790304030A010774656D706573741102030202686501020C02020D07020907040204040461747265110206030369726403020A050274790102040305726F7567681202070203696D650A020302016F11020B0105756E6465720A020A010676616C6C657901020D0205696F6C696E03020F010677616C6B656412020602036974681302040105796F7574681102050103EE808001021102021707020F07021501021201020D040F060D1C0B090B0C0A100C100A0A150C0A0808080B07080C07090C070A1808090B06070D0C090A0C0B090A0A0A08120D0C110908070A08060A0B0A0B080A');
insert into event_search_data values (1236950581249, X'000000FF0530313933310202110103616E640202160202726502020A02077368776174657202021D01066272696467650204070D01076368616D62657202021C02066F756E63696C02021B010764657369676E730202090109656E67696E65657273020213010468616C6C02021A01076D656574696E6702020301036E657702020501026F6E02020B010770726573656E74020214020575626C696302020201097175657374696F6E7302021801077265706C61636502020F02046976657202020601057461626C6502020D03026B65020217020268650206040A0604016D020215030372656502020802016F02020E0302776E0202190103EE808002021E040908070C0C0C0B0C0E090C08070C0A0E0C090A070906080607');
insert into event_search_data values (1374389534721, X'0000005C0B30616C6C6F746D656E747314020602026E6414020302077368776174657214020901076F72636861726414020701047365656414020205046C696E67140204020377617014020501037761791402080103EE808014020A040F070C0C09090808');
insert into event_search_data values (1511828488193, X'000004AF0330313404021602033933310202110101320302130E02110103333030040205010161080207050605040604020C02096C6C6F746D656E747314020602026E6401020901021601020C0104030B0402060202060A02030202726502020A020273680402090405776174657201021001021D0104021601021904021101020C01020E030210040214030209020174090204010662616B65727301020802046F6F6B730A02050304756C657308020802057261686D730304050B0304696467650204070D04026E670D020404057474616E7908020E0104636166650D02030206656E7472616C0A020C03020E0204686169720D020D04046D62657202021C030A656573656D616B65727301020A02036F61740D020903066E636572746F0302100302726E0302110E020F0305756E63696C02021B01036461790902030206657369676E730202090109656E67696E656572730202130207786368616E67650302120E021001076661726D657273010202040472656E630304060402036972650904060403037665730A020B02066C6F6F64656411020D02036F6F640802050301720A02080203726F6D01020B03020E04020D010767726F776572730102070205756573747308020C010468616C6C02021A010669736C616E6411020A01046C616E65040218020665646765727304020B02066962726172790A020D03020F02056F7569736503020701066D61726B65740104030D02021405020F09021203037463680802090206656574696E670202030203696C6C09020A08020E05036572730402040501730404021302046F7665731102070205757365756D0402150402696308020401036E657702020501026F6601020602016E02020B020207020370656E0902020201720D020A03056368617264140207050565737472610302040202757208020B010B70686F746F67726170687304020D02066963747572650A02040206726573656E7402021403066F737065726F110208020575626C696302020201097175657374696F6E7302021801067265706169720D020204046C61636502020F020568796D65730A020702046976657202020602036F616409020B0101730302090102110D0209020365656414020205046C696E67140204030376656E0402120205717561726501020F070210020574616C6C73010205040474696F6E0904070403036F72790A02020304726565740302150E021302037761701402050207796D70686F6E790304030A01057461626C6502020D03026B650202170206656D706573741102030202686501020C0106040A0601020D010408090502050102090704020404046174726511020604016D020215030369726403020A0502747901020403037265650202080203696D650A020302016F02020E0F020B030561737465720D020603036F6C7304020A0302726E0D02080302776E02021902041006020777696E6E696E670802020105756E6465720A020A010676616C6C657901020D0205696F6C696E03020F0103776179140208020665656B656E6408020303026972040217020369746808020A02056F62626C790D020C0105796561727304020602046F7574681102050103EE808001021101021E01021701021A04021201020D01020F03021104021503020A04070809080E0E1A070726060B09090B0A070A090E09090F080B0A0A080B0E0F0C0A09080B08060E0C0A090B090B0E0A15080B0B0807090A0708070908060A0A07100B0B0B0A0E0B090A09080C0809080D0A0A080C080D0A070B1D090608070808090A08070B0C0A0B0A080B07080A0A09');
insert into event_search_data values (1649267441665, X'0000010805303139333102021101013202021B0103616E640202160202726502020A02077368776174657202021E01066272696467650204070D0104636F726E020219010764657369676E730202090109656E67696E656572730202130207786368616E676502021A01066D61726B657402021C0206656574696E6702020301036E657702020501026F6E02020B010770726573656E74020214020575626C696302020201097175657374696F6E7302021801077265706C61636502020F020469766572020206010673747265657402021D01057461626C6502020D03026B65020217020268650206040A0604016D020215030372656502020802016F02020E0103EE808002021F04090608070C0C090C0E0C0B0B08070C0A0E0C090B0A0709060806');
insert into event_search_data values (1786706395137, X'000000610930617368776174657209020C02017409020401036461790902030104666972650904060401046D696C6C09020A01046F70656E0902020104726F616409020B010773746174696F6E0904070401037468650902050103EE808009020D040D06080A0909090D08');
insert into event_search_data values (1924145348609, X'0000008E0430616E640A02060207736877617465720A020E0105626F6F6B730A0205010763656E7472616C0A020C010566697665730A020B02026F720A020801076C6962726172790A020D0107706963747572650A020401067268796D65730A0207010573746F72790A020201037468650A02090203696D650A02030105756E6465720A020A0103EE80800A020F04080C0A0C0A070C0C0B0A08080A');
insert into event_search_data values (9007336693694464, X'0400000000000008000000000000000100000002000000030000000400000000000000000000000000000008000000090000000A00000000000000000000000D000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
insert into event_search_data values (9007474132647936, X'04000000000000050000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F00000010000000110000001200000013000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
insert into event_search_data values (9007611571601408, X'04000000000000010000000000000000000000000000000300000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
insert into event_search_data values (9007749010554880, X'04000000000000010000000000000000000000000000000300000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
insert into event_search_data values (9008023888461824, X'04000000000000010000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000110000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
insert into event_search_data values (9008161327415296, X'04000000000000010000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001200000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
insert into event_search_data values (9008298766368768, X'0400000000000004000000000000000100000000000000030000000000000000000000000000000000000000000000000000000A000000000000000000000000000000000000000000000000000000110000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
insert into event_search_data values (9008436205322240, X'04000000000000010000000000000000000000020000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
insert into event_search_data values (9008573644275712, X'04000000000000010000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000140000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
insert into event_search_data values (9008711083229184, X'0400000000000003000000000000000000000002000000000000000000000000000000000000000000000000000000090000000A000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
delete from event_search_docsize;
insert into event_search_docsize values (1, X'10', 11);
insert into event_search_docsize values (2, X'1E', 12);
insert into event_search_docsize values (3, X'16', 11);
insert into event_search_docsize values (4, X'19', 11);
insert into event_search_docsize values (5, X'10', 1);
insert into event_search_docsize values (6, X'07', 1);
insert into event_search_docsize values (7, X'07', 1);
insert into event_search_docsize values (8, X'11', 11);
insert into event_search_docsize values (9, X'0C', 13);
insert into event_search_docsize values (10, X'0E', 14);
insert into event_search_docsize values (11, X'08', 1);
insert into event_search_docsize values (12, X'09', 1);
insert into event_search_docsize values (13, X'10', 11);
insert into event_search_docsize values (14, X'16', 1);
insert into event_search_docsize values (16, X'12', 5);
insert into event_search_docsize values (17, X'14', 11);
insert into event_search_docsize values (18, X'11', 8);
insert into event_search_docsize values (19, X'0C', 8);
insert into event_search_docsize values (20, X'09', 11);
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
delete from story_search_config;
insert into story_search_config values ('automerge', 16);
insert into story_search_config values ('crisismerge', 64);
insert into story_search_config values ('hashsize', 4194304);
insert into story_search_config values ('version', 4);
delete from story_search_data;
insert into story_search_data values (1, X'2E856F823081481B63');
insert into story_search_data values (10, X'00000003FF00000101141F00140101010101000003020101020201021003010103030103060401010404000001050101050500000106010106060101010701010707010101080101080801010109010109090101020A01010A0A0000030B01010B0B0000080C01010C0C0000010D01010D0D0000010E01010E0E0000010F01010F0F00000310010110100102031101011111000002120101121200000113010113130000011401011414000001');
insert into story_search_data values (137438953473, X'000003E2043031313283ACE9C1E67F020501016183ACF0A4FE7F080701010702076E73776572656483ACE9C1E67F02040202726583ACF0A4FE7F020502017483ACF0A4FE7F020B01076275736965737483ACE9C1E67F0601010602017983ACE9C1E67F020E86F8A400020C010563616C6C7383ACE9C1E67F020602046C6F636B83ACF0A4FE7F020F02016F83ACF0A4FE7F06010109020372657783ACE9C1E67F0601010302067573746F6D7383ACF0A4FE7F0601010303017483ACE9C1E67F020C0105656967687483ACF0BA8A7F020F020378616D83ACF0BA8A7F060101090105666C61747383ACF0A4FE7F020402026F7283ACF0BA8A7F080E0101070302757283ACF0BA8A7F020A0203726F6D83ACF0BA8A7F0207010368616483ACE9C1E67F0601010402046F75736583ACF0A4FE7F060101040503696E6783ACF0A4FE7F06010108010369747383ACE9C1E67F0601010501076C69627261727983ACF0BA8A7F0601010203066665626F617483ACE9C1E67F0601010201046D6F737483ACE9C1E67F020701026F6683ACE9C1E67F020886E39800020903016683ACE9C1E67F020D02026C6483ACF0A4FE7F0601010202016E83ACE9C1E67F0601010886F8A40006010105020370656E83ACF0A4FE7F0212958C000806010104040672617469766583ACF0A4FE7F0601010A0107706C616E6E656483ACF0A4FE7F0206020575626C696383ACF0A4FE7F0215010772656164696E6783ACF0BA8A7F02030304636F726483ACE9C1E67F0601010903036E747383ACF0A4FE7F020D02036F6F6D83ACF0BA8A7F02040106736561736F6E83ACF0BA8A7F0601010A02056F6369616C83ACF0A4FE7F020C03026C6483ACF0A4FE7F06010105020674616666656483ACF0BA8A7F020B040474696F6E83ACE9C1E67F02030402797383ACF0A4FE7F02110206756E6461797383ACF0BA8A7F06010106010374656E83ACF0BA8A7F02080202686583ACE9C1E67F04020F86E39800040E08958C00080201010804016D83ACE9C1E67F020986E39800020A030369726483ACF0A4FE7F0208020369646583ACE9C1E67F021002016F83ACE9C1E67F020A86E398000813010106958C0006010103030377657283ACF0A4FE7F0210020577656E747983ACF0A4FE7F020203016F83ACF0A4FE7F02030105756E74696C83ACF0BA8A7F0209010A766F6C756E746565727383ACF0BA8A7F020D010777616C6B65727383ACE9C1E67F020B020465656B7383ACF0BA8A7F02100203696C6C83ACF0BA8A7F020501047965617283ACE9C1E67F060101070103EE808083ACE9C1E67F0601040286E3980006010402958C000601040204013183ACE9C1E67F0601040386E3980006010403958C0006010403040D0E110C0B13110F0E0D0F120B0F0F0F0F0C0D0F100F0F13120E120B0E151512110F11100D0D120F0E100E0C120D1C110D0D1B0D0F0B0F14110E0D101E');
insert into story_search_data values (274877906945, X'00000BD70330313483ACF0BCB67F020701016183ACF0A9D67F02070204626F757483ACE49A8E7F020602046674657283ACF0AEAE7F020690B4000601010302046761696E83ACF0A0A67F0601010503047265656483ACF0A9D67F020602026C6C83ACF0BCB67F02060302736F83ACF0A9D67F020502026E6483ACF0BCB67F020E03046E75616C83ACF0AEAE7F020C0205707065616C83ACF0BEE27F0601010204086C69636174696F6E83ACB2A5867F0601010285A380000601010285A380000601010285A380000601010285A380000601010285A38000060101020405726F76656483ACF0AEAE7F02050202726583ACE49A8E7F060101058CA2A800021282AC0006010106020A73736F63696174696F6E83ACF0B3867F020502017483ACB2A5867F020A85A38000020A85A38000020A85A38000020A85A38000020A85A38000020AA3DAA77F060101048E8801021302017583ACF0B3867F020B030364697483ACF0AEAE7F020D06036F727383ACF0AEAE7F06010102030D667369636874736B726166746583ACE6F9D67F06010104020376656383ACF0B3867F0601010703046F69647383ACF0A9D67F020B010362616483ACE6F9D67F020802016583ACB2A5867F020885A38000020885A38000020885A38000020885A38000020885A38000020802056C6569627483ACE6F9D67F020602046F61747383ACF0BEE27F02070205797061737383ACF0AEAE7F06010107010963616C656E6461727383ACE49A8E7F0601010403016E83ACB2A5867F020785A38000020785A38000020785A38000020785A38000020785A380000207020568616E676583ACE49A8E7F0204040370656C83ACC28E867F08050101050205696E656D6183ACF0B3867F0601010302046C65617283ACF0A0A67F0601010402046F61737483ACF0A0A67F0601010203086C6C656374696F6E83ACE49A8E7F020203056D70616E7983ACF0BCB67F020303066E747261637483ACF0AEAE7F02080207726F7373696E6783ACF0AEAE7E0601010709017383ACF0BCB67F0209020675726C65777383ACF0A9D67F0601010A010364617383ACE6F9D67F02070302797383ACE49A8E7F02030205656E69657383ACF0BCB67F060101040302757883ACF0B3867F06010108020372656983ACE6F9D67F020302017583ACF0B3867F060101040103656E6483ACF0BCB67F060101070402656483ACF0AEAE7F020A030567696E657383ACF0BEE27F02030105666572727983ACF0BCB67F060101020204696C6D7383ACF0B3867F020A0302766583ACE49A8E7F020A02026F7283ACB2A5867F080401010485A38000080401010485A38000080401010485A38000080401010485A38000080401010485A38000080401010497C6880002058C94A000060101050302757283ACF0AEAE7F0202020672656962616483ACE6F9D67F0601010203026F6D83ACF0BEE27F0806010108010B67657363686C6F7373656E83ACE6F9D67F020A010368616483ACF0AEAE7F020903026C6C83ACB2A5867F020D85A38000020D85A38000020D85A38000020D85A38000020D85A38000020D0302766583ACF0A9D67F02040203696C6C83ACF0A9D67F0601010202086F757365686F6C6483ACE49A8E7F02080102696C83ACF0B3867F020602016E83ACE49A8E7F08090101068CA4D400020C0306766F6963657383ACF0AEAE7F02030202747383ACF0BCB67E0601010401046A6F627383ACF0BCB67F02110203756E6583ACF0A9D67F0601010601066B726166746583ACE6F9D67F020501046C616E6583ACCCD4867F080601010602016583ACF0B3867F0601010203047474657283ACF0AEAE7F020E030376656C83ACF0AEAE7E0601010602036F616483ACF0BCB67E06010105030372727983ACF0BCB67E0601010201056D6172636883ACF0BCB67F020D0403696E6183ACF0BEE27F0601010A0203696C6C83ACCCD4867F080501010502066F6E7461677383ACE6F9D67F020903026F7283ACF0A9D67F02100304746F727383ACF0BEE27F06010105030376657383ACF0A9D67F0601010401076E657374696E6783ACF0A9D67F0601010903017783ACE49A8E7F060101028C8FC800020802046967687483ACF0BEE27F020E02016F83ACF0BCB67F0210030372746883ACB2A5867F080501010501026F6683ACF0A9D67F020E0203686E6583ACE6F9D67F020202016E83ACF0BCB67E0601010682AC01020803016583ACE49A8E7F02078CA4D400020D020770657261746F7283ACF0BCB67F06010103020672636861726483ACB7C8867F0805010105030867616E697365727383ACF0A9D67F02030202757483ACF0AEAE7E060101030405626F61726483ACF0BEE27F060101040402657283ACF0BEE27F020A010370617283ACF0B3867F0203040361646583ACB2A5867F08060101060306796D656E747383ACF0AEAE7F0601010402036C616E83ACF0BCB67F0601010505017383ACB2A5867F020385A38000020385A38000020385A38000020385A38000020385A38000020302066F6E746F6F6E83ACF0BEE27F020B0302727483ACF0B3867F060101050302737483ACE49A8E7F06010108020772656D6965727383ACF0B3867F02090307696E74656D707383ACF0B3867F020C03086F6A65747465726183ACF0B3867F020701047175617983ACC7B1867F08050101050306657374696F6E83ACF0AEAE7F0601010301047261636583ACF0A9D67F0601010302076563656976656483ACB2A5867F0601010385A380000601010385A380000601010385A380000601010385A380000601010385A3800006010103040679636C696E6783ACE49A8E7F0601010303056D6F76656483ACF0BEE27F020503047072697383ACF0B3867F02020203696E6783ACF0BCB67E060101080302736B83ACF0BCB67F021402036F616483ACBCEB867F0806010106B3B5A000060101039C8F7F06010109030375746583ACF0A9D67F0209040376726583ACF0B3867F0601010603017783ACC28E867F08060101060202756E83ACF0BCB67F020B010673616C6C657383ACF0B3867F060101090302797383ACF0AEAE7F020F8E88000204020365656E83ACB2A5867F020985A38000020985A38000020985A38000020985A38000020985A3800002090305727669636583ACF0BCB67F0601010903017383ACF0B3867F0208030376656E83ACF0BEE27F020202046865647383ACF0BCB67E06010103020669676E616C7383ACF0AEAE7E0601010202047061726583ACF0A9D67F060101080206746174696F6E83ACBCEB867F080501010503047265657483ACC7B1867F0806010106030375647983ACF0AEAE7F0601010802047563687483ACE6F9D67F06010103010574616B656E83ACF0BEE27F06010107020368617483ACF0A9D67F020A92E00004050C03016583ACB2A5867F04020B85A3800004020B85A3800004020B85A3800004020B85A3800004020B85A3800004020B97C68800060101078C8FC80006020C0584D77F06010105010A07060101068E877F0601010701020282AC00080901010902016F83ACF0A9D67F080101050492E0000601010603017083ACF0A9D67F020D0302776E83ACB2A5867F020C85A38000020C85A38000020C85A38000020C85A38000020C85A38000020C0103756E6583ACF0B3867F0204030374696C83ACF0BCB67F020C010377617983ACB7C8867F0806010106020565656B6C7983ACF0BCB67F02080305697465726583ACE6F9D67F02040302726583ACF0AEAE7F020490B40002040203696C6C83ACF0BCB67F020A03046E74657283ACF0BCB67F060101080103EE808083ACB2A5867F0601040285A380000601040285A380000601040285A380000601040285A380000601040285A380000601040297C688000601040282DFC8000601040289A6D0000601040289B0000601040284D77F06010402010601040284D8000601040289AF7F06010402010601040282AC00060104020402313783ACF0BCB67F0601040305013883ACB2A5867F0601040385A380000601040385A380000601040385A380000601040385A380000601040385A380000601040305013983ACF0A0A67F060104038E877F060104038E88000601040304013283ACE49A8E7F060104038C94A0000601040304013383ACE6F9D67F0601040304013483ACF0B3867F0601040304013683ACF0BEE27F0601040304013783ACF0A9D67F06010403040C0B0E15100E0C0C0C0E113C0F1B14360B0D0F190F0E0D290F0E1115290F10111010120F10130B120D0C110E0D0D0F0C0F110E0C4A0C120F150D2A0C0F120C14100E0E0F10110D0E0F0F0F0F0F10100C100F13130E0B100C0D12111313120E110C0D10120F29100E0E1111121112103B120F0E0F0C1F0D0F0E0C12112B110B0D10121013110F1011135F150B2A0D0D100F0F110D107C0E351B150D0D0D');
insert into story_search_data values (412316860417, X'000003E202303083ACF0CAC17F08190102190102313683ACF0929E7E0601010402013883ACF0CAC17F08070102070102333083ACF0CAC17F080801020801013483ACF0CAC17F081A01021A01016183ACF0CAC17F081701021702046674657283ACF0929E7E06010106020567656E646183ACF0CAC17F0E0401010401020402066E6E756C656583ACF0929E7F0601010302017483ACF0CAC17F08060102060102626583ACF084967E0601010503026C6C83ACF0929E7E0601010202017983ACF084967E0601010701076368616D62657283ACF0CAC17F080C01020C0308757263687961726483ACF084967E0601010202086F6D6D697474656583ACF0CAC17F0E030101030102030305756E63696C83ACF0CAC17F080B01020B04047665727483ACF084967F060101040102646583ACF0929E7F060101050105666175746583ACF0929E7F060101040206696E616E636583ACF0CAC17F0E0201010201020202026F7283ACF0CAC17F08160102160203726F6D83ACF0CAC17F081D01021D020675727468657283ACF0CAC17F0818010218010468616C6C83ACF0CAC17F08130102130102696E83ACF0CAC17F080901020901046C61737483ACF0CAC17F081001021002016583ACF084967F0601010201066D617263686583ACF084967F0601010304036B657483ACF0CAC17F08120102120206656574696E6783ACF0CAC17F08110102110206696C6C696F6E83ACF0CAC17F081B01021B03056E7574657383ACF0CAC17F080D01020D01056E616D656483ACF0929E7E0601010501026F6683ACF0CAC17F080E01020E01057072616E6B83ACF0929E7E06010108020575626C696383ACF0CAC17F081F01021F01097175657374696F6E7383ACF0CAC17F081C01021C010772656275696C7483ACF084967E0601010603046761746583ACF0929E7F060101020305717565737483ACF0CAC17F08150102150205696E67657283ACF0929E7E0601010302036F6F6683ACF0CAC17F081401021403047576726583ACF084967F06010105010673616D65646983ACF084967F06010106010374686583ACF0CAC17F100A071101020A0711030675727364617983ACF0CAC17F080501020502016F83ACF084967E06010104030377657283ACF0929E7E06010107010476656E7483ACF0929E7F0601010602096F6C756E746565727383ACF084967E06010108010477616C6C83ACF084967E060101030103EE808083ACF084967E0601040201060104028E877F06010402010601040292DF7F06010402A5C301060104020402323083ACF084967F060104038E88000601040305013183ACF084967E060104038E88000601040304013883ACF0A4FE7E0601040304013983ACF0CAC17F06010403040E0E0E0F0E0E1015120E0E0E0D14141812100E11160F1013110F110D1210131312110F1112161310121110101214130D0F1015102E15140D');
insert into story_search_data values (549755813889, X'000001250330313483ACF0CAC23F0805010205010333313083ACF0CAC23F080F01020F01016183ACF0CAC23F080C01020C0105626572746883ACF0CAC23F080D01020D0106636F756E747983ACF0CAC23F0E0201010201020201056575726F7383ACF0CAC23F0810010210010366656583ACF0CAC23F080A01020A04017383ACF0CAC23F080701020702026F7283ACF0CAC23F080B01020B010767617A6574746583ACF0CAC23F0E030101030102030102697383ACF0CAC23F080E01020E01076D6F6F72696E6783ACF0CAC23F080601020601066E6F7469636583ACF0CAC23F0804010204010374686583ACF0CAC23F08080102080106796561726C7983ACF0CAC23F08090102090103EE808083ACF0CAC23F060104020402313083ACF0CAC23F06010403040F100E121612100E0F170F141310130F');
insert into story_search_data values (687194767361, X'0000025202306183ACF0A4FE7E0C02010202160A01046265656E83ACF0A4FE7E060102220205726964676583ACF0A4FE7E0C01010301021202017983ACF0A4FE7E060102130106636C6F73656483ACF0A4FE7E060102100202757483ACF0A4FE7E0809010209010364617983ACF0A4FE7E080E01020E0109656E67696E6565727383ACF0A4FE7E0601020F01066661696C656483ACF0A4FE7E0803010203020369766583ACF0A4FE7E0601010702026F7283ACF0A4FE7E060101060204726F737483ACF0A4FE7E0601021D0105677265617483ACF0A4FE7E0601021C010468616E6483ACF0A4FE7E0601021403017383ACF0A4FE7E0601022102046F75727383ACF0A4FE7E06010108020879647261756C696383ACF0A4FE7E08040102040102696E83ACF0A4FE7E0A0A01020A1201046C61737483ACF0A4FE7E06010218020365667483ACF0A4FE7E080601020601066D61726B657483ACF0A4FE7E080D01020D01036E657783ACF0A4FE7E0601021F01026F6E83ACF0A4FE7E080C01020C020370656E83ACF0A4FE7E06010105020672646572656483ACF0A4FE7E0601022301047365616C83ACF0A4FE7E0A050102051D02047475636B83ACF0A4FE7E06010104020477696E6783ACF0A4FE7E06010102010374686583ACF0A4FE7E0C070102070C0C0202776F83ACF0A4FE7E080B01020B01047573656483ACF0A4FE7E06010219010776696C6C61676583ACF0A4FE7E0808010208010577696E636883ACF0A4FE7E060102170302746883ACF0A4FE7E060102150103EE808083ACF0A4FE7E0601040204013883ACF0A4FE7E06010403041010140D120F1015130F0E1011100D1015101010130F0F0F12121010120F1014110E0F');
insert into story_search_data values (824633720833, X'000001680630616674657283ACF0AEAE7F020602056E6E75616C83ACF0AEAE7F020C02077070726F76656483ACF0AEAE7F02050202736B83ACF0AEAE7F0601030202047564697483ACF0AEAE7F020D06036F727383ACF0AEAE7F06010102010662797061737383ACF0AEAE7F060101070108636F6E747261637483ACF0AEAE7F02080105656E64656483ACF0AEAE7F020A0103666F7283ACF0AEAE7F0C0101050103030302757283ACF0AEAE7F0802010305010368616483ACF0AEAE7F02090108696E766F6963657383ACF0AEAE7F080301030601066C657474657283ACF0AEAE7F020E01087061796D656E747383ACF0AEAE7F0601010401087175657374696F6E83ACF0AEAE7F0601010301047361797383ACF0AEAE7F020F02047475647983ACF0AEAE7F06010108010374686583ACF0AEAE7F10070601010601030401047765726583ACF0AEAE7F02040103EE808083ACF0AEAE7F0601040204013283ACF0AEAE7F06010403040F0F110E0E0F12120F120F0D151014140E10140E0F');
insert into story_search_data values (962072674305, X'000002090330313483ACF0BCB67F02070103616C6C83ACF0BCB67F020602026E6483ACF0BCB67F020E0202726583ACF0BCB67F021202017483ACF0BCB67F021301066265666F726583ACF0BCB67F0601030802036F746883ACF0BCB67F060103070107636F6D70616E7983ACF0BCB67F020303086E666572656E636583ACF0BCB67F0601030A0208726F7373696E677383ACF0BCB67F0209010664656E69657383ACF0BCB67F060101040103656E6483ACF0BCB67F060101070105666572727983ACF0BCB67F0601010201046A6F627383ACF0BCB67F021101056D6172636883ACF0BCB67F020D01026E6F83ACF0BCB67F021001086F70657261746F7283ACF0BCB67F060101030208746865727769736583ACF0BCB67F060103050104706C616E83ACF0BCB67F06010105010472696E6783ACF0BCB67F060103060302736B83ACF0BCB67F02140202756E83ACF0BCB67F020B01047361797383ACF0BCB67F0804010304020665727669636583ACF0BCB67F0601010901047468617483ACF0BCB67F04050C03016583ACF0BCB67F0A020103020902016F83ACF0BCB67F060101060105756E696F6E83ACF0BCB67F06010303030374696C83ACF0BCB67F020C01067765656B6C7983ACF0BCB67F02080203696C6C83ACF0BCB67F020A03046E74657283ACF0BCB67F060101080103EE808083ACF0BCB67F060104020402313783ACF0BCB67F06010403040C0D0C0C0B120F111412120F110E0F0C141410100C0C11120F0F0D110D100D100F');
insert into story_search_data values (1099511627777, X'0000022B0330313483ACF0BCB67F02070103616C6C83ACF0BCB67F020602026E6483ACF0BCB67F020E0202726583ACF0BCB67F021202017483ACF0BCB67F021301066265666F726583ACF0BCB67F0601030802036F746883ACF0BCB67F060103070107636F6D70616E7983ACF0BCB67F020303086E666572656E636583ACF0BCB67F0601030A0208726F7373696E677383ACF0BCB67F0209010664656E69657383ACF0BCB67F060101040103656E6483ACF0BCB67F060101070105666572727983ACF0BCB67F0601010201046A6F627383ACF0BCB67F021101056D6172636883ACF0BCB67F020D01026E6F83ACF0BCB67F021001086F70657261746F7283ACF0BCB67F060101030208746865727769736583ACF0BCB67F060103050104706C616E83ACF0BCB67F06010105010472696E6783ACF0BCB67F060103060302736B83ACF0BCB67F02140202756E83ACF0BCB67F020B01047361797383ACF0BCB67F0804010304020665727669636583ACF0BCB67F0601010901047468617483ACF0BCB67F04050C03016583ACF0BCB67F0A020103020902016F83ACF0BCB67F06010106020872616E73706F727483ACF0BCB67F0601030B0105756E696F6E83ACF0BCB67F06010303030374696C83ACF0BCB67F020C01067765656B6C7983ACF0BCB67F02080203696C6C83ACF0BCB67F020A03046E74657283ACF0BCB67F060101080103EE808083ACF0BCB67F060104020402313783ACF0BCB67F060104030402743183ACF0BCB67F06010404040C0D0C0C0B120F111412120F110E0F0C141410100C0C11120F0F0D14110D100D100F0E');
insert into story_search_data values (1236950581249, X'000003A80330313483ACF0BCB67F02070105616674657283ACF0AEAE7F020602026C6C83ACF0BCB67F020602026E6483ACF0BCB67F020E03046E75616C83ACF0AEAE7F020C02077070726F76656483ACF0AEAE7F02050202726583ACF0BCB67F02120202736B83ACF0AEAE7F0601030202017483ACF0BCB67F021302047564697483ACF0AEAE7F020D06036F727383ACF0AEAE7F0601010201066265666F726583ACF0BCB67F0601030802036F746883ACF0BCB67F060103070205797061737383ACF0AEAE7F060101070107636F6D70616E7983ACF0BCB67F020303086E666572656E636583ACF0BCB67F0601030A0405747261637483ACF0AEAE7F02080208726F7373696E677383ACF0BCB67F0209010664656E69657383ACF0BCB67F060101040103656E6483ACF0BCB67F060101070402656483ACF0AEAE7F020A0105666572727983ACF0BCB67F0601010202056F6C6C6F7783ACF0AEAE7F060103078E88000601030C03017283ACF0AEAE7F0C0101050103030302757283ACF0AEAE7F0802010305010368616483ACF0AEAE7F02090108696E766F6963657383ACF0AEAE7F080301030601046A6F627383ACF0BCB67F021101066C657474657283ACF0AEAE7F020E01056D6172636883ACF0BCB67F020D01026E6F83ACF0BCB67F021001086F70657261746F7283ACF0BCB67F060101030208746865727769736583ACF0BCB67F0601030501087061796D656E747383ACF0AEAE7F0601010402036C616E83ACF0BCB67F0601010501087175657374696F6E83ACF0AEAE7F06010103010472696E6783ACF0BCB67F060103060302736B83ACF0BCB67F02140202756E83ACF0BCB67F020B01047361797383ACF0AEAE7F020F8E88000804010304020665727669636583ACF0BCB67F0601010902047475647983ACF0AEAE7F0601010801047468617483ACF0BCB67F04050C03016583ACF0AEAE7F1007060101060103048E88000A020103020902016F83ACF0BCB67F06010106020872616E73706F727483ACF0BCB67F0601030B0105756E696F6E83ACF0BCB67F06010303030374696C83ACF0BCB67F020C02017083ACF0AEAE7F060103088E88000601030D01067765656B6C7983ACF0BCB67F02080302726583ACF0AEAE7F02040203696C6C83ACF0BCB67F020A03046E74657283ACF0BCB67F060101080103EE808083ACF0AEAE7F060104028E8800060104020402313783ACF0BCB67F0601040304013283ACF0AEAE7F060104030402743183ACF0BCB67F0601040405013283ACF0AEAE7F060104048E880006010405040C0F0C0C0E110C0E0B0E0F120F1111140F12120F0C1118100F0D150E100F0C1414140F14100C0C1612100F1B0D14110D14100C0D10160E0D0E');
insert into story_search_data values (1374389534721, X'0000078B0330343083ACF1C1E47F02260102393083ACF1C1E47F023901016183ACF199807F08020101059EDA00041C098A8A00061B0C1802046674657283ACF1C1E47F080E0101080205677265656483ACF1C1E47F021502026C6C83ACF1B7DA7F021502026E6483ACF1B7DA7F020C8A8A0004122702017383ACF199807F0601010802017483ACF1C1E47F040A1802057574756D6E83ACF1B7DA7F021F01046261636B83ACF1B7DA7F0213020365656E83ACF1B7DA7F0217030468696E6483ACF199807F020702046F61726483ACF199807F0212A8E40002110205726964676583ACF1C1E47F022B0202757483ACF199807F021802017983ACF1B7DA7F021E8A8A000229010363616E83ACF199807F021D04046E65727983ACF1C1E47F022205026F7483ACF1B7DA7F021103017283ACF1B7DA7F022B02076F6E74696E756583ACF1C1E47F023E0302737483ACF1B7DA7F060101068A8A0002190304756E747983ACF1C1E47F0214020372657783ACF1C1E47F021D03066F7373696E6783ACF1C1E47F02040202757483ACF1C1E47F02300108647261696E61676583ACF199807F02110602656483ACF199807F020D030369766583ACF1C1E47F02280203796B6583ACF199807F020A01046561636883ACF199807F02240302737483ACF199807F020902076967687465656E83ACF1C1E47F023502056C6576656E83ACF1B7DA7F020602086E67696E6565727383ACF1B7DA7F020202077374696D61746583ACF1B7DA7F0601010901046661636583ACF1B7DA7F02220305726D65727383ACF199807F0601010202046572727983ACF1C1E47F06010103020569656C647383ACF199807F0601010903036E647383ACF1B7DA7F0601010B02026F7283ACF199807F0220A8E40002340303756E6483ACF1B7DA7F020304017283ACF199807F0221A8E400060101090105676C61737383ACF1B7DA7F021002016F83ACF1B7DA7F0212010368616483ACF1C1E47F022403026C6C83ACF1B7DA7F06010103030572626F757283ACF1C1E47F021003017383ACF199807F040B0A0302766583ACF1B7DA7F02168A8A00022302046972656483ACF199807F021402046F75727383ACF199807F02220102696E83ACF1B7DA7F0405238A8A00060101060203726F6E83ACF1B7DA7F020A01046C616E6483ACF199807F02060302737483ACF1C1E47F02030302746583ACF199807F0601010602046561766583ACF1C1E47F020601066D61726B657483ACF1B7DA7F0601010203017983ACF1C1E47F060101070205696E75746583ACF1C1E47F022702056F6E74687383ACF1C1E47F02360302726583ACF199807F021601056E6565647383ACF1C1E47F023802046967687483ACF1C1E47F083C01010202046F72746883ACF1C1E47F020803017483ACF199807F020C030676656D62657283ACF199807F020F03017783ACF1B7DA7F022101026F6683ACF199807F08040101049EDA0002078A8A00021A02016E83ACF199807F02239EDA00022803016583ACF1C1E47F020D03026C7983ACF199807F021E0206757466616C6C83ACF199807F021C01047061726B83ACF1B7DA7F022C03087373656E6765727383ACF1C1E47F023A04017483ACF1C1E47F020C0207726F6D6973656483ACF1B7DA7F021B0204756D707383ACF199807F021701047175617983ACF1C1E47F020901087265706C6163656483ACF1B7DA7F021803047475726E83ACF1B7DA7F021D8A8A000601010502036F6F6683ACF1B7DA7F060101040202756E83ACF199807F021F04017383ACF1C1E47F02330302737483ACF1B7DA7F0204010373617983ACF1B7DA7F020D04017383ACF199807F0219020565636F6E6483ACF1B7DA7F02248A8A00021C0305727669636583ACF1C1E47F022E02046861726583ACF1C1E47F0217030369667483ACF1C1E47F021E0204696E636583ACF199807F020EA8E400022C0305787465656E83ACF1B7DA7F020902056F77696E6783ACF199807F060101070206746174696F6E83ACF1B7DA7F022A04017983ACF199807F0601010A0205757276657983ACF1B7DA7F0601010A010374656E83ACF1C1E47F020B0402747383ACF1B7DA7F0227020368617483ACF199807F021A9EDA00020E03016583ACF199807F0805050A0D9EDA000C08091C0101088A8A001202070A06070B0B050604017983ACF1B7DA7F0220030369726483ACF199807F0203020369646583ACF199807F022502016F83ACF1C1E47F0A1629010104020672616465727383ACF1B7DA7F021904066E73706F727483ACF1C1E47F06010302030369616C83ACF1C1E47F02320305757373657383ACF1B7DA7F020B02047769636583ACF1B7DA7F0601010703016F83ACF199807F02150105756E64657283ACF199807F0601010B030374696C83ACF1B7DA7F021401047761726E83ACF199807F0601010303017383ACF1C1E47F022F030374657283ACF199807F0601010C020365726583ACF1B7DA7F021A0203696C6C83ACF1B7DA7F060101058A8A00020503046E74657283ACF1B7DA7F022502066F726B65727383ACF1C1E47F021F0105796561727383ACF1C1E47F0601010A0103EE808083ACF199807F060104029EDA00060104028A8A000601040204013183ACF199807F060104039EDA00060104038A8A00060104030402743183ACF1C1E47F06010404040C0C1B110F0C120D0C0F0E0D0E130F0C100D0E0C0B11130E0D100C120C0D0D0E0C110F12130E1110110F110D120F0B0D0E0F0C110E0E140D0E0C0E0E120D0F0F0C0F110E0B100B19100B0C100E120B110E0E12150F0C0B0C0D0B140F0E0D130F11100D110D0C12250B0D0D0F10120D0F100B110D100B0F0D140E10111D1B');
insert into story_search_data values (1511828488193, X'00000D9A043030303083ACF1BBD87F0220010331343083ACF0FBDA7F02090202373183ACF1BDE67F0219010332343083ACF1BDE67F0213010334303083ACF1BBD87F021F0102353283ACF1BBD87F02030102363083ACF1BDE67F021D01016183ACF1A5F27F021B97F400020902016283ACF0FBDA7F0206020C67676C6F6D65726174696F6E83ACF1B2C67F021603016F83ACF1BDE67F022202026C6C83ACF1A5F27F020A8BDC00020503017383ACF1BBD87F021402016D83ACF1BBD87F0601010802076E616C7973657383ACF1B2C67F0601010603056C6167656E83ACF1BBD87F020E03017383ACF1B2C67F022002047072657383ACF1B2C67F02020402696C83ACF0FBDA7F020702137274656E73636875747A67757461636874656E83ACF1BBD87F022802017483ACF1BDE67F020F02087574686F7269747983ACF1A5F27F0219020476616E7483ACF1B2C67F021E010662617373696E83ACF1B2C67F021903017583ACF1BBD87F020B02016583ACF18C8E7F0208B1D800022603066172696E677383ACF1A5F27F02160304666F726583ACF18C8E7F020A03016983ACF1BBD87F021503097465696C6967756E6783ACF1BBD87F021104047765656E83ACF1BDE67F021B0205726964676583ACF1A5F27F0806010103020775696C64696E6783ACF1BDE67F020E030D72676572656E7473636865696483ACF1BBD87F0601010203017383ACF18C8E7F06010108010963617061636964616483ACF1A89E7F0601010C0205686171756583ACF1B2C67F021302046C6F736583ACF1A5F27F080801010502026E7783ACF1A5F27F020302066F6D6172636183ACF1A89E7F0601010604046D656E7483ACF1BDE67F0207030A6E73756C746174696F6E83ACF1BDE67F06010102030672726F64656483ACF1A5F27F02150204726F737383ACF1A5F27F021F0605726F61647383ACF1BDE67F021101016483ACF1B2C67F040E0E0202617383ACF1BBD87F022702016583ACF1A89E7F0A1A010104088AA80006010108030462616A6F83ACF1A89E7F021903016C83ACF1A89E7F020403056D616E646583ACF1B2C67F020A03016E83ACF0FBDA7F06010104BFFE00080A01010603017283ACF1BBD87F021603017383ACF1B2C67F060101050302757883ACF1B2C67F021F0202696583ACF1BBD87F08060C0B0D020372617783ACF1B1CE7F020C0211757263687363686E6974746C696368657283ACF0FBDA7F020301046561636883ACF1BDE67F022903017583ACF1B2C67F0601010A0202696E83ACF0FBDA7F020202076D62616C73657383ACF1A89E7F0601010302016E83ACF1A89E7F020C8AA8000205030767696E6565727383ACF1A5F27F021202087075726174696F6E83ACF1B2C67F020F020375726F83ACF0FBDA7F020ABFFE00022102047665727983ACF1A5F27F022002077874656E64656483ACF18C8E7F06010104010A6665726D65747572657383ACF1B2C67F020404066E7761726D6583ACF0FBDA7F060101070402727983ACF1A5F27F021D030377657283ACF1BDE67F021E02026F7283ACF1A5F27F080C01010697F400020B020372656583ACF1A5F27F021C03026F6D83ACF1A5F27F020F0203756E6683ACF1BBD87F020D03017283ACF0FBDA7F06010106BFFE00060101050109676562696C6C69677483ACF1BBD87F020F0304676E657283ACF1BBD87F022503066D65696E646583ACF1BBD87F021A0305726963687483ACF1BBD87F022A020772697474696E6783ACF18C8E7F060101020306756E6265726783ACF1BBD87F060101090105686162656E83ACF1BBD87F02050405697475616C83ACF1A89E7F021D030572626F757283ACF1A5F27F08050101020306757368616C7483ACF0FBDA7F02040302766583ACF1BDE67F0403170203656C6483ACF1BDE67F022702046976657283ACF1B2C67F020702046F68657283ACF1BBD87F02130102696D83ACF0FBDA7F020BBFFE00022202016E83ACF18C8E7F020CA5C00002088C980002280202747383ACF1A5F27F021401046A61687283ACF0FBDA7F020CBFFE000223010A6B696C6F6D657472657383ACF18C8E7F020402056E6170706583ACF1BBD87F06010103020B6F6D6D756E616C7761686C83ACF1BBD87F021801016C83ACF1B2C67F081501010902016183ACF1A89E7F08010105058AA80004080603016783ACF1BBD87F021203017383ACF1A89E7F040209040373656E83ACF1BBD87F022C04017483ACF1B1CE7F02090202657383ACF1B2C67F060101020305747A74656E83ACF1BBD87F0217030676616E74617283ACF1A89E7F02080204696E657383ACF18C8E7F0601010902066C757669617383ACF1A89E7F020302026F7383ACF1A89E7F0A0F060101020305747465727983ACF1B1CE7F0601010201046D61697383ACF1B2C67F021C0305746368656483ACF1B1CE7F02040402696E83ACF1B2C67F021403017983ACF1A5F27F02100207656574696E677383ACF1BDE67F0224030668726865697483ACF1BBD87F0601010403057267696E6783ACF1BDE67F0601010503017383ACF1A89E7F0206030474726F7383ACF1A89E7F02170206696E7574657383ACF1A5F27F022203017483ACF1BBD87F04021C0402616483ACF1A89E7F0601010902036F726583ACF18C8E7F020304046E696E6783ACF18C8E7F020E0209756E69636970696F7383ACF1A89E7F020E01036E657783ACF1BDE67F020D02046967687483ACF1B1CE7F020A03066E657465656E83ACF18C8E7F0202030376656C83ACF1A89E7F021C02016F83ACF1B1CE7F02020307637475726E617383ACF1A89E7F020B02047565766583ACF1A89E7F020D03056D6265727383ACF1B1CE7F080701010501026F6683ACF18C8E7F020599E4000601010902016E83ACF1BDE67F080801010403016583ACF1BDE67F020C020470656E7383ACF1BDE67F0601010302047261676583ACF1B2C67F021B020D737472656963756C746575727383ACF1B2C67F06010103010E706163687465696E6E61686D656E83ACF1BBD87F021D030572656E747383ACF1BDE67F020203017383ACF1B2C67F021D020765726D6974656E83ACF1A89E7F020702046964656E83ACF1A89E7F021102056C6163657383ACF1BDE67F021404016E83ACF1BDE67F020A02026F7283ACF1A89E7F021804017483ACF1A5F27F0218050477656C6C83ACF1A5F27F020203037A6F7383ACF1A89E7F021402047265697383ACF0FBDA7F0601010503086F66657373696F6E83ACF1B2C67F020904036D657483ACF1B2C67F021704047A656E7483ACF1BBD87F020403077564656E63696183ACF1A89E7F0212040366656E83ACF1BBD87F022B020575626C696383ACF1BDE67F022306016583ACF1B2C67F0210030470696C7383ACF1BDE67F021A010371756583ACF1B2C67F020B030A6F74696469656E6E657383ACF1B2C67F060101070107726563686E657483ACF1BBD87F021B04066C616D656E7483ACF1B2C67F06010104030667616E74657383ACF1A89E7F021003046A65747383ACF1B2C67F02120305706169727383ACF1A5F27F0601010A04046C61636583ACF1A5F27F0213030B737472696363696F6E657383ACF1A89E7F020A02036F616483ACF18C8E7F020603047574657383ACF18C8E7F060101030203756E6483ACF0FBDA7F020801017383ACF1B1CE7F020B020361696483ACF1A5F27F021A020663686F6F6C7383ACF1BDE67F0817010108020365697383ACF1A89E7F021603046E6B656E83ACF0FBDA7F0601010303017383ACF1B2C67F02110205696775656E83ACF1A89E7F021503017883ACF18C8E7F020B99E400080D0101078BDC0002068C9800020402047061727483ACF0FBDA7F02050209746164747765726B6583ACF0FBDA7F06010102040474696F6E83ACF1B2C67F020D02017583ACF1A89E7F081B01010B0305706572616E83ACF1A89E7F06010107010374656E83ACF1BDE67F0220020368616E83ACF1BDE67F021F03016583ACF18C8E7F080D01010699E4000404158BDC00060101038C980004100704016D83ACF1BDE67F021C030372656583ACF1BDE67F0816010106020569636B657483ACF1B1CE7F020302016F83ACF18C8E7F0601010599E400080901010497F4000206020672616666696383ACF1A5F27F020B04066E73706F727483ACF1A5F27F060103020305656174656483ACF18C8E7F020903036F697383ACF1B2C67F0203020577656E747983ACF1A5F27F02210106756C74696D6F83ACF1A89E7F020502016E83ACF1B2C67F04061403016483ACF1BBD87F02080205706C616E6483ACF18C8E7F06010107010776696C6C61676583ACF1BDE67F082A01010702026F6E83ACF1BBD87F040C1403017283ACF1BBD87F022901067761686C657283ACF1BBD87F02090705696E6E656E83ACF1BBD87F0207020465656B7383ACF1A5F27F080E01010897F4000205020468696C6583ACF1A5F27F02110203696C6C83ACF18C8E7F020799E40004071997F400022503066E647061726B83ACF1BBD87F0601010704046E696E6783ACF1B1CE7F060101040302746883ACF1BDE67F021202056F6C6C656E83ACF1BBD87F02260105796561727383ACF1BDE67F02210103EE808083ACF0FBDA7F0601040290B4000601040299E4000601040282AC000601040289B00006010402F8000601040289920006010402828E00060104020402313483ACF1A5F27F060104038BDC000601040304013283ACF18C8E7F06010403B1D8000601040304013383ACF0FBDA7F06010403BFFE000601040304013483ACF1B2C67F0601040304013583ACF1A89E7F060104030402743183ACF1A5F27F06010404040D0D0C0D0D0C0C100B160B110B0D130F0B0E0C1D0B120E100B10100E0B130E1211190D150F110C120E16100E0F0C0C160E0B0F150B0D0C0F0D1B0E0D0C13101112120E1314120C0D140D0C0D14130E100F13120F0F12100D0D0E0E11150C131411150E140B0C0D0B0E0F10101010110E0F0C0B1112110B0E100C0E0D0E130D0E100D0B110E12130E0B100E19180F0B110E0F0B0C0B0E0D10120D0E110D0F0B0E0D161112100E110E150D100D0B0D130D100B0F1D0E150E0E110D0D210B100F1A10120F0D0F100C0B11140D0B100F160E1812100C0F0F3F1514140D0D');
insert into story_search_data values (1649267441665, X'0000024E02306183ACF1AE8C7F081901010402026C6C83ACF1AE8C7F020802017383ACF1AE8C7F0601010702087574686F7269747983ACF1AE8C7F0217010862656172696E677383ACF1AE8C7F02140205726964676583ACF1AE8C7F08040101090105636C6F736583ACF1AE8C7F020602076F72726F64656483ACF1AE8C7F02130204726F737383ACF1AE8C7F021D01066465746F757283ACF1AE8C7F06010106020672697665727383ACF1AE8C7F060101020109656E67696E6565727383ACF1AE8C7F021002047665727983ACF1AE8C7F021E01046661636583ACF1AE8C7F0601010302046572727983ACF1AE8C7F021B02026F7283ACF1AE8C7F020A020372656583ACF1AE8C7F021A03026F6D83ACF1AE8C7F020D0107686172626F757283ACF1AE8C7F0803010108010369747383ACF1AE8C7F021201046C6F6E6783ACF1AE8C7F0601010501036D617983ACF1AE8C7F020E0206696E7574657383ACF1AE8C7F02200104706F727483ACF1AE8C7F021601077265706C61636583ACF1AE8C7F021101047361696483ACF1AE8C7F021802046875747383ACF1AE8C7F0601010A0202697883ACF1AE8C7F020B010374686583ACF1AE8C7F04021502016F83ACF1AE8C7F0207020672616666696383ACF1AE8C7F020904066E73706F727483ACF1AE8C7F06010302020577656E747983ACF1AE8C7F021F01057765656B7383ACF1AE8C7F020C020468696C6583ACF1AE8C7F020F0203696C6C83ACF1AE8C7F0405190103EE808083ACF1AE8C7F060104020402313583ACF1AE8C7F060104030402743183ACF1AE8C7F06010404040E0C0D1212120F110E1212130E100E0C0D0C140D100D100E110E100C0E0B10120F0F0E0E0F0E');
insert into story_search_data values (1786706395137, X'0000025402306183ACF1BC947F021902026C6C83ACF1BC947F020802087574686F7269747983ACF1BC947F0217010862656172696E677383ACF1BC947F02140205726964676583ACF1BC947F08040101080105636C6F736583ACF1BC947F0206050375726583ACF1BC947F0601010402076F72726F64656483ACF1BC947F02130204726F737383ACF1BC947F021D0109656E67696E6565727383ACF1BC947F021002047665727983ACF1BC947F021E01046665617283ACF1BC947F0222030372727983ACF1BC947F021B02026F7283ACF1BC947F0A0A1B010105020372656583ACF1BC947F021A03026F6D83ACF1BC947F020D0107686172626F757283ACF1BC947F0803010107010369747383ACF1BC947F021201036D617983ACF1BC947F020E0206696E7574657383ACF1BC947F02200104706F727483ACF1BC947F021601077265706C61636583ACF1BC947F021101047361696483ACF1BC947F021802056561736F6E83ACF1BC947F02260202697883ACF1BC947F080B0101020205756D6D657283ACF1BC947F0225010374686583ACF1BC947F0A02150101060402697283ACF1BC947F022402016F83ACF1BC947F0207020672616465727383ACF1BC947F022104046666696383ACF1BC947F020904066E73706F727483ACF1BC947F06010302020577656E747983ACF1BC947F021F01047765656B83ACF1BC947F0601010305017383ACF1BC947F020C020468696C6583ACF1BC947F020F0203696C6C83ACF1BC947F0405190103EE808083ACF1BC947F060104020402313683ACF1BC947F060104030402743183ACF1BC947F06010404040B0C1212120F0F110E130E0E0D100D0C140D0D100E110E0F0F0F110C0B100E120F100B0E0E0F0E');
insert into story_search_data values (1924145348609, X'0000025602303883ACF0BCB67F02070103616E6483ACF0BCB67F020E0202726583ACF0BCB67F021202017483ACF0BCB67F021301066265666F726583ACF0BCB67F0601030802036F746883ACF0BCB67F060103070107636F6D70616E7983ACF0BCB67F020303086E666572656E636583ACF0BCB67F0601030A050469726D7383ACF0BCB67F060101040208726F7373696E677383ACF0BCB67F02090202757483ACF0BCB67F060101070105666572727983ACF0BCB67F0601010202056F6C6C6F7783ACF0BCB67F0601030C01046A6F627383ACF0BCB67F021101056D6172636883ACF0BCB67F020D01046F6E6C7983ACF0BCB67F0206020770657261746F7283ACF0BCB67F060101030208746865727769736583ACF0BCB67F060103050104706C616E83ACF0BCB67F06010105010472696E6783ACF0BCB67F060103060302736B83ACF0BCB67F02140202756E83ACF0BCB67F020B01047361797383ACF0BCB67F0804010304020665727669636583ACF0BCB67F0601010901047468617483ACF0BCB67F04050C03016583ACF0BCB67F0A020103020902016F83ACF0BCB67F06010106020872616E73706F727483ACF0BCB67F0601030B020577656C766583ACF0BCB67F02100105756E696F6E83ACF0BCB67F06010303030374696C83ACF0BCB67F020C02017083ACF0BCB67F0601030D01067765656B6C7983ACF0BCB67F02080203696C6C83ACF0BCB67F020A03046E74657283ACF0BCB67F060101080103EE808083ACF0BCB67F060104020402313783ACF0BCB67F060104030402743183ACF0BCB67F0601040405013283ACF0BCB67F06010405040B0D0C0B120F111410120E11110E0F0E131410100C0C11120F0F0D140F110D0D100D100F0E0E');
insert into story_search_data values (2061584302081, X'00000120073061726F756E6483ACF182DE7F06010103010662726964676583ACF190E67F0601010302047573657383ACF0F4D67F060101060109646976657273696F6E83ACF182DE7F0601010201056561726C7983ACF0F4D67F060101050103666F6783ACF0F4D67F0601010201066D61726B657483ACF182DE7F0601010501046F70656E83ACF190E67F060101050105736C6F777383ACF0F4D67F060101030205717561726583ACF182DE7F0601010602047475636B83ACF190E67F06010104020477696E6783ACF190E67F06010102010374686583ACF0F4D67F060101048E8800060101040103EE808083ACF0F4D67F060104028E8800060104028E8800060104020402313983ACF0F4D67F060104038E8800060104038E8800060104030412121015110F121011111010161D');
insert into story_search_data values (2199023255553, X'0000003C0430EE808083ACF19CC27F060104028E88000601040292E0000601040204013883ACF19CC27F060104038E88000601040392E00006010403041D');
insert into story_search_data values (2336462209025, X'0000038F02303083ACF0CAC17F021902013083ACF0CAC17F06010208F7C400080501020501013183ACF0CAC17F06010219F7C400081101021102013683ACF0CAC17F06010207F7C400080401020402013883ACF0CAC17F02070102333083ACF0CAC17F020801013483ACF0CAC17F021A01013983ACF0CAC17F0601021AF7C400081201021201016183ACF0CAC17F0817010217F7C400080F01020F020567656E646183ACF0CAC17F0E04010104010204F7C4000601010402096C6C6F746D656E747383ACF0CAC17F0601021FF7C400081701021702017483ACF0CAC17F0A060102061CF7C4000C03170102031701076368616D62657283ACF0CAC17F080C01020CF7C400080901020902056C6F73656483ACF0CAC17F06010224F7C400081C01021C02086F6D6D697474656583ACF0CAC17F0E03010103010203F7C400060101030305756E63696C83ACF0CAC17F080B01020BF7C4000808010208010766696E616E636583ACF0CAC17F0E02010102010202F7C4000601010202026F7283ACF0CAC17F0816010216F7C400080E01020E0203726F6D83ACF0CAC17F081D010227020675727468657283ACF0CAC17F0818010218F7C4000810010210010468616C6C83ACF0CAC17F0813010213F7C400080B01020B0102696E83ACF0CAC17F0A090102091CF7C4000C06170102061701046C616E6583ACF0CAC17F06010222F7C400081A01021A0302737483ACF0CAC17F081001021001066D61726B657483ACF0CAC17F0812010212F7C400080A01020A0206656574696E6783ACF0CAC17F08110102110203696C6C83ACF0CAC17F06010221F7C40008190102190503696F6E83ACF0CAC17F081B01021BF7C400081301021303056E7574657383ACF0CAC17F080D01020D01026F6683ACF0CAC17F0A0E01020E11F7C400081501021501067075626C696383ACF0CAC17F081F01022901097175657374696F6E7383ACF0CAC17F081C01022601077265717565737483ACF0CAC17F0815010215F7C400080D01020D02036F6F6683ACF0CAC17F0814010214F7C400080C01020C010473616C6583ACF0CAC17F0601021CF7C40008140102140206657373696F6E83ACF0CAC17F06010225F7C400081D01021D010374686583ACF0CAC17F120A071101020A07110CF7C4000C071101020711030675727364617983ACF0CAC17F0805010205F7C40008020102020103EE808083ACF0CAC17F06010402F7C4000601040204013983ACF0CAC17F06010403F7C40006010403040B1515150B0C0B15161C1D191C191F1A1E17101B191A180F1B131718121813161C18181A1F1B16');
insert into story_search_data values (2473901162497, X'000004850330333083ACF1BDAA7F080801020802013883ACF1BDAA7F0601023D01016183ACF1BDAA7F1607070C010108010207070C02026E6483ACF1BDAA7F0E150102151A170D0304796F6E6583ACF1BDAA7F0601023402017483ACF1BDAA7F0601024B020875746F6D6174656483ACF1BDAA7F060102220102626583ACF1BDAA7F060102310304636F6D6583ACF1BDAA7F0601010703016483ACF1BDAA7F0601024104017383ACF1BDAA7F08140102140304666F726583ACF1BDAA7F060102330305747765656E83ACF1BDAA7F0601023F02047265616B83ACF1BDAA7F0601024F0202757483ACF1BDAA7F0601022A010363616E83ACF1BDAA7F060102350402616C83ACF1BDAA7F080301020302016F83ACF1BDAA7F0A0D01020D3B0305747461676583ACF1BDAA7F0C01010501021A0106647279696E6783ACF1BDAA7F0817010217010665617374657283ACF1BDAA7F0601024C02046D70747983ACF1BDAA7F0601021D020376656E83ACF1BDAA7F06010250020678706563747383ACF1BDAA7F060102480106666C6F6F727383ACF1BDAA7F0601022C02026F7283ACF1BDAA7F0601010A030675727465656E83ACF1BDAA7F0813010213010368617383ACF1BDAA7F0A05010205180302766583ACF1BDAA7F0601023C02056F7374656C83ACF1BDAA7F060101090102696E83ACF1BDAA7F0A12010212410202747383ACF1BDAA7F080102233101066B656570657283ACF1BDAA7F060101030209696C6F6D657472657383ACF1BDAA7F0601023E01046C61737483ACF1BDAA7F0601022802046561736583ACF1BDAA7F080A01020A02036F636B83ACF1BDAA7F0C01010201022001046D61646583ACF1BDAA7F06010226020375737483ACF1BDAA7F0601023001046E65787483ACF1BDAA7F0601024402026F7783ACF1BDAA7F0601023B01026F6E83ACF1BDAA7F0601023803016583ACF1BDAA7F06010240020370656E83ACF1BDAA7F0601024A040672617469766583ACF1BDAA7F0A0E01020E3B010370757483ACF1BDAA7F081101021101087265706C6163656483ACF1BDAA7F0601023202036F6F6683ACF1BDAA7F0601022404016D83ACF1BDAA7F081801021801017383ACF1BDAA7F06010104020361666583ACF1BDAA7F06010227020569676E656483ACF1BDAA7F080601020603036E636583ACF1BDAA7F0601021E020374617983ACF1BDAA7F0601023603036F6F6483ACF1BDAA7F0601021C0205756D6D657283ACF1BDAA7F06010254010374686583ACF1BDAA7F160201020219080E050D0C04030369726483ACF1BDAA7F0601025302016F83ACF1BDAA7F0E010106010249070305777061746883ACF1BDAA7F0601023A02047275737483ACF1BDAA7F0804010204010777616C6B65727383ACF1BDAA7F0C01010B01023703017383ACF1BDAA7F080102210602046869636883ACF1BDAA7F080F01020F0203696C6C83ACF1BDAA7F081001021003046E74657283ACF1BDAA7F06010229030472696E6783ACF1BDAA7F0601022F0302746883ACF1BDAA7F080B01020B01047965617283ACF1BDAA7F08090102090103EE808083ACF1BDAA7F0601040204013883ACF1BDAA7F06010403040F0D1512100D140E100D0E1011100E0F0F0F141312100F12120E13110E11100F1215101112100F100E0E0D0F1410140F0E0D0F120F0F0F11170F111111160E111010100F110F');
insert into story_search_data values (2611340115969, X'0000013B02306183ACF1AACA7F020A02026E6483ACF1AACA7F060101060106626F7567687483ACF1AACA7F0601010302097269636B776F726B7383ACF1AACA7F060101050109636F6D70616E69657383ACF1AACA7F0208010466756E6483ACF1AACA7F020C01046C616E6483ACF1AACA7F0202020365616483ACF1AACA7F020501047061696483ACF1AACA7F0601010903047065727383ACF1AACA7F02040206656E73696F6E83ACF1AACA7F020B0108726567697374727983ACF1AACA7F0203010374686583ACF1AACA7F0601010404017983ACF1AACA7F06010108030372656583ACF1AACA7F020704046F75676883ACF1AACA7F020602016F83ACF1AACA7F020901047768617483ACF1AACA7F0601010703016F83ACF1AACA7F060101020103EE808083ACF1AACA7F0601040204013883ACF1AACA7F06010403040B0E1215130E0E0D100E10120F0D0D0E0B100D0F');
insert into story_search_data values (2748779069441, X'000000DE0330626583ACF084967E0601010502017983ACF084967E06010107010A6368757263687961726483ACF084967E060101020102697383ACF084967E060103040202747383ACF084967E06010302010772656275696C7483ACF084967E060101060106736F7572636583ACF084967E060103030102746F83ACF084967E06010104010B756E646973636C6F73656483ACF084967E06010305010A766F6C756E746565727383ACF084967E06010108010477616C6C83ACF084967E060101030103EE808083ACF084967E060104020402323183ACF084967E06010403040E0D160E0E13120E1716100F');
insert into story_search_data values (9007474132647936, X'08000000000000020000001ACE0F1B7F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001ACE0B977F');
insert into story_search_data values (9007611571601408, X'08000000000000030000001ACE010B7E000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001ACE093F7E0000001ACE12A0FF');
insert into story_search_data values (9008023888461824, X'080000000000000100000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001ACE0B977F');
insert into story_search_data values (9008161327415296, X'080000000000000100000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001ACE0F1B7F');
insert into story_search_data values (9008298766368768, X'080000000000000100000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001ACE0F1B7F');
insert into story_search_data values (9008436205322240, X'080000000000000100000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001ACE0F1B7F');
insert into story_search_data values (9009398277996544, X'08000000000000020000001ACE2AA57F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001ACE2F557F');
delete from story_search_docsize;
insert into story_search_docsize values (114995839871, X'0C05000002', 2);
insert into story_search_docsize values (115006899071, X'0C05000002', 2);
insert into story_search_docsize values (115017958271, X'0C05000002', 2);
insert into story_search_docsize values (115029017471, X'0C05000002', 2);
insert into story_search_docsize values (115040076671, X'0C05000002', 2);
insert into story_search_docsize values (115051135871, X'0C05000002', 2);
insert into story_search_docsize values (115100518271, X'0907000002', 2);
insert into story_search_docsize values (115106278271, X'0903000002', 2);
insert into story_search_docsize values (115111654271, X'0F08000002', 1);
insert into story_search_docsize values (115125324670, X'0007000402', 20);
insert into story_search_docsize values (115125324671, X'0005000002', 3);
insert into story_search_docsize values (115125555070, X'0007000002', 3);
insert into story_search_docsize values (115125555071, X'0005000002', 3);
insert into story_search_docsize values (115125785471, X'0004000002', 2);
insert into story_search_docsize values (115125862270, X'0D07220002', 5);
insert into story_search_docsize values (115125862271, X'1409000002', 1);
insert into story_search_docsize values (115125939071, X'0F09000002', 2);
insert into story_search_docsize values (115126015870, X'0006000002', 2);
insert into story_search_docsize values (115126015871, X'0E07000703', 9);
insert into story_search_docsize values (115126092671, X'0B08000002', 2);
insert into story_search_docsize values (115126207871, X'0F09000002', 1);
insert into story_search_docsize values (115126246270, X'0008000002', 2);
insert into story_search_docsize values (115126246271, X'1308000C04', 14);
insert into story_search_docsize values (115126284671, X'0D09000002', 2);
insert into story_search_docsize values (115126477055, X'1E03280002', 17);
insert into story_search_docsize values (115126477119, X'0F020F0002', 4);
insert into story_search_docsize values (115127167871, X'0005000002', 15);
insert into story_search_docsize values (115127283071, X'0B06000002', 11);
insert into story_search_docsize values (115127398271, X'0005000002', 15);
insert into story_search_docsize values (115127551871, X'0D08000002', 11);
insert into story_search_docsize values (115127628671, X'0004000002', 15);
insert into story_search_docsize values (115127763071, X'240B000002', 10);
insert into story_search_docsize values (115127820671, X'0000000002', 16);
insert into story_search_docsize values (115127974271, X'2109000103', 11);
insert into story_search_docsize values (115128012671, X'1C0B000002', 11);
insert into story_search_docsize values (115128051071, X'0B08000002', 19);
insert into story_search_docsize values (115128108671, X'1F09000103', 12);
insert into story_search_docsize values (115128166271, X'0B04000002', 11);
insert into story_search_docsize values (115128181631, X'1F09000002', 11);
insert into story_search_docsize values (115128266111, X'2B0A000002', 10);
insert into story_search_docsize values (115128331391, X'2B08000002', 11);
insert into story_search_docsize values (115128339071, X'2507000103', 13);
insert into story_search_docsize values (115128358271, X'170A530002', 18);
insert into story_search_docsize values (115128365951, X'2907000002', 11);
insert into story_search_docsize values (115128431231, X'3D09000103', 10);
insert into story_search_docsize values (115128435455, X'1C031C0002', 17);
delete from story_search_idx;
insert into story_search_idx values (1, X'', 2);
insert into story_search_idx values (2, X'', 2);
insert into story_search_idx values (3, X'', 2);
insert into story_search_idx values (4, X'', 2);
insert into story_search_idx values (5, X'', 2);
insert into story_search_idx values (6, X'', 2);
insert into story_search_idx values (7, X'', 2);
insert into story_search_idx values (8, X'', 2);
insert into story_search_idx values (9, X'', 2);
insert into story_search_idx values (10, X'', 2);
insert into story_search_idx values (11, X'', 2);
insert into story_search_idx values (12, X'', 2);
insert into story_search_idx values (13, X'', 2);
insert into story_search_idx values (14, X'', 2);
insert into story_search_idx values (15, X'', 2);
insert into story_search_idx values (16, X'', 2);
insert into story_search_idx values (17, X'', 2);
insert into story_search_idx values (18, X'', 2);
insert into story_search_idx values (19, X'', 2);
insert into story_search_idx values (20, X'', 2);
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
pragma user_version = 11;
commit;
