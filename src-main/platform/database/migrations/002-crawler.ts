/** The rare outcomes that users filter a site's ledger by. */
export const UNUSUAL_OUTCOMES = ['refused', 'failed', 'error', 'redirect'];
export const UNUSUAL_ENTRY_SQL = `(identity = 'person' or outcome in ('${UNUSUAL_OUTCOMES.join("', '")}'))`;

export const crawlerMigration = `
create table lease (
  id integer primary key check (id = 1),
  holder text not null,
  machine text not null,
  pid integer not null,
  expires_at integer not null
) strict;

-- While a request is in flight, ended_at is its deadline, so a crash cannot shorten the next pause.
create table sites (
  id integer primary key,
  name text not null unique,
  started_at integer not null default 0,
  ended_at integer not null default 0,
  pause_ms integer not null default 0
) strict;

create table host_pauses (
  host text primary key,
  since integer not null,
  until integer not null
) strict, without rowid;

-- Every address that the gate was asked for, so that ledger rows need not repeat it.
create table addresses (
  id integer primary key,
  url text not null unique,
  site_id integer not null references sites,
  read_at integer,
  read_for integer,
  checked_at integer
) strict;

create table ledger (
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
create index ledger_by_site on ledger (site_id);
create index ledger_unusual on ledger (site_id) where ${UNUSUAL_ENTRY_SQL};

-- text is the last copy that could be read: empty where there are no rules, null where none ever was.
create table robots (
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
create index robots_by_site on robots (site, identity, crawl_delay_ms);
`;
