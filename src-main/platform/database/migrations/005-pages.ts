export const pagesMigration = `
-- Pages that the bot has yet to read. wanted is 1 for a row that someone has scrolled to.
create table page_queue (
  source_id integer not null references sources on delete cascade,
  story_id integer not null references stories on delete cascade,
  wanted integer not null default 0,
  barred_at integer,
  primary key (source_id, story_id)
) strict, without rowid;
create index page_queue_by_story on page_queue (story_id);

-- How many pages a source has had read in its latest run, which is known by when its own address was read.
create table page_counts (
  source_id integer primary key references sources on delete cascade,
  run_at integer not null,
  pages integer not null
) strict;

-- Each identity's last request for a page, by a hash of its address. The bot's rows are kept for ever (P4).
create table page_visits (
  page_key integer not null,
  identity text not null,
  at integer not null,
  outcome text not null,
  rule text not null,
  problem text,
  primary key (page_key, identity)
) strict, without rowid;

create table page_texts (
  story_id integer primary key references stories on delete cascade,
  read_at integer not null,
  text text not null
) strict;
create index page_texts_by_age on page_texts (read_at);

-- A sitemap source's files; the declared one has an empty url. seen holds a hash of each entry.
create table sitemap_files (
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

-- A watched document as last read. Its whole text is the page text of story_id.
create table documents (
  source_id integer primary key references sources on delete cascade,
  story_id integer references stories on delete set null,
  digest text not null,
  read_at integer not null
) strict;
create index documents_by_story on documents (story_id);

create table document_versions (
  story_id integer primary key references stories on delete cascade,
  version text not null
) strict;
`;
