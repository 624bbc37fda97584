const getInsertHistorySql = (kind: string, subject: string, detail = 'null', text = 'null'): string =>
  `insert into history (after_entry, kind, subject, detail, text)
   values ((select coalesce(max(id), 0) from ledger), '${kind}', ${subject}, ${detail}, ${text});`;

const getWasSentSql = (row: string): string => `(${row}.outcome <> 'refused' and ${row}.rule <> 'network')`;

export const publishersMigration = `
alter table exclusions add column erased_at integer;

-- The limits that a newsroom has set otherwise than the default.
create table limits (key text primary key, value integer not null) strict, without rowid;

-- What the audit must know besides the ledger. A change is placed by the ledger's last id and not by the
-- time, so that setting the clock back cannot reorder the two. Triggers write it, so no writer can forget.
create table history (
  id integer primary key,
  after_entry integer not null,
  kind text not null,
  subject any not null,
  detail any,
  text text
) strict;

create trigger history_of_limits after insert on limits
begin ${getInsertHistorySql('limit', 'new.key', 'new.value')} end;

create trigger history_of_name after insert on settings when new.key = 'bot.name'
begin ${getInsertHistorySql('name', "''", "new.value ->> '$'")} end;

create trigger history_of_exclusions after insert on exclusions
begin ${getInsertHistorySql('excluded', 'new.domain || new.section', 'json_array(new.domain, new.section)')} end;

create trigger history_of_lifts after delete on exclusions
begin ${getInsertHistorySql('excluded', 'old.domain || old.section')} end;

create trigger history_of_new_pauses after insert on host_pauses
begin ${getInsertHistorySql('pause', 'new.host', 'json_array(new.since, new.until)')} end;

create trigger history_of_pauses after update on host_pauses
begin ${getInsertHistorySql('pause', 'new.host', 'json_array(new.since, new.until)')} end;

create trigger history_of_robots before insert on robots
when new.text is not null and not exists (
  select 1 from robots where origin = new.origin and identity = new.identity and text = new.text
    and crawl_delay_ms is new.crawl_delay_ms)
begin ${getInsertHistorySql('robots', "new.identity || ' ' || new.origin", 'json_array(new.site, new.crawl_delay_ms)', 'new.text')} end;

create trigger history_of_stops after update of stopped, removed_at, url on sources
when new.stopped <> old.stopped or new.removed_at is not old.removed_at or new.url <> old.url
begin ${getInsertHistorySql('stopped', 'new.id', 'new.stopped')} end;

create trigger history_of_the_clock after update of started_at, ended_at on sites
when new.started_at < old.started_at or new.ended_at < new.started_at
begin ${getInsertHistorySql('clock', 'new.id')} end;

-- The ledger summed by site and hour, so that a publisher's page never reads its rows.
-- shortest_gap runs from the end of one of the bot's requests to the start of its next.
create table traffic (
  site_id integer not null,
  hour integer not null,
  requests integer not null,
  refusals integer not null,
  bytes integer not null,
  shortest_gap integer,
  primary key (site_id, hour)
) strict, without rowid;

create trigger traffic_of_departures after insert on ledger
begin
  insert into traffic values (
    new.site_id, new.at / 3600000, ${getWasSentSql('new')}, new.outcome = 'refused', new.bytes,
    case when new.identity = 'bot' and new.outcome <> 'refused' then (
      select case when at <= new.at then max(0, new.at - at - duration_ms) end from ledger
      where site_id = new.site_id and id < new.id and identity = 'bot' and outcome <> 'refused'
      order by id desc limit 1) end)
  on conflict do update set
    requests = requests + excluded.requests, refusals = refusals + excluded.refusals, bytes = bytes + excluded.bytes,
    shortest_gap = coalesce(min(shortest_gap, excluded.shortest_gap), shortest_gap, excluded.shortest_gap);
end;

create trigger traffic_of_returns after update on ledger when new.bytes > 0 or not ${getWasSentSql('new')}
begin
  update traffic set bytes = bytes + new.bytes - old.bytes, requests = requests + ${getWasSentSql('new')} - ${getWasSentSql('old')},
    refusals = refusals + (new.outcome = 'refused') - (old.outcome = 'refused')
  where site_id = new.site_id and hour = new.at / 3600000;
end;

create table requests (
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

-- What was done about a request. It names addresses and ids, and holds none of a publisher's text.
create table request_steps (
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
create index request_steps_by_request on request_steps (request_id);
create index request_steps_by_story on request_steps (story_id) where story_id is not null;

-- Erasures and takedowns that have not yet reached every file. A crash leaves them here to be finished.
create table erasures (id integer primary key autoincrement, what text not null) strict;

-- What the disclosure page said when it was last exported.
create table disclosure_export (id integer primary key check (id = 1), facts text not null, at integer not null) strict;
`;
