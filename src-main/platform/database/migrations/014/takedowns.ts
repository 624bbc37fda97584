const getSummarySql = (row: string): string => `coalesce(${row}.summary, inflated(${row}.deflated_summary))`;

/** Filling in a missing title or summary is no change. */
const IS_TEXT_CHANGED = `(new.title <> old.title or ${getSummarySql('new')} <> ${getSummarySql('old')})`;

/** Some feeds generate new guids on every read. Beyond this many revisions, a change of guid alone is not recorded. */
const MAX_GUID_REVISIONS = 50;

export const takedowns = `
-- Each identity that a listing had before its source changed it, so that a takedown covers them all.
create table event_revisions (
  event_id integer not null references event_listings on delete cascade,
  uid text,
  title_key text not null,
  location text,
  url text,
  series integer not null,
  start integer not null
) strict;
create index event_revisions_by_event on event_revisions (event_id);

-- The start of a series advances as its dates pass, which is no change of identity.
create trigger event_revisions_of_listings after update of uid, title_key, place_key, url, start on event_listings
when (new.uid, new.title_key, new.place_key, new.url) is not (old.uid, old.title_key, old.place_key, old.url)
  or (new.start <> old.start and not old.series)
begin
  insert into event_revisions (event_id, uid, title_key, location, url, series, start)
  values (old.event_id, old.uid, old.title_key, old.listing ->> '$.details.location', old.url, old.series, old.start);
end;

-- The same for stories. summary is null unless the text changed, as a later version then has it.
create table story_revisions (
  story_id integer not null references stories on delete cascade,
  source_id integer not null,
  url_key integer not null,
  published_at integer,
  url text,
  guid text,
  title text,
  summary text
) strict;
create index story_revisions_by_story on story_revisions (story_id);
create index story_revisions_by_url on story_revisions (url_key);

insert into story_revisions (story_id, source_id, url_key, published_at, url, guid, title, summary)
select story_id, source_id, url_key, published_at, url, guid, versions.title, versions.summary
from versions cross join stories on stories.id = story_id;

create trigger story_revisions_of_stories after update of source_id, url_key, guid, title, summary on stories
when new.url_key <> old.url_key or new.source_id <> old.source_id or ${IS_TEXT_CHANGED}
  or (new.guid is not old.guid and (select count(*) from story_revisions where story_id = old.id) < ${MAX_GUID_REVISIONS})
begin
  insert into story_revisions (story_id, source_id, url_key, published_at, url, guid, title, summary)
  values (old.id, old.source_id, old.url_key, old.published_at, old.url, old.guid, old.title,
    iif(${IS_TEXT_CHANGED}, ${getSummarySql('old')}, null));
end;

-- The URL at which a story's page was read, if a redirect led there.
create table page_redirects (story_id integer primary key references stories on delete cascade, url text not null) strict;

-- A source's pages are read one at a time, so in the ledger a redirect follows its source's latest first hop.
insert or ignore into page_redirects (story_id, url)
select stories.id, target.url from (
  select hop, outcome, address_id, max(id) filter (where hop = 0) over (partition by source_id order by id) as first_id
  from ledger where purpose in ('feed-article', 'sitemap-article')
) last_hop
join ledger first_hop on first_hop.id = first_id
join addresses origin on origin.id = first_hop.address_id
join addresses target on target.id = last_hop.address_id
join stories on stories.url = origin.url
where last_hop.hop > 0 and last_hop.outcome = 'ok' and stories.id in (select story_id from page_texts);

-- A JSON array of every directory that the agendas were ever written to.
alter table publication add column directories text not null default '[]';
update publication set directories = json_array(folder) where folder is not null;

-- site is the publisher of the item that the request was found to mean.
alter table requests add column site text;
alter table requests add column is_language_chosen integer not null default 0;
-- A JSON array of hashes of the URLs and titles of an item that was taken down.
alter table request_steps add column lookup_keys text not null default '[]';

create index tombstones_of_takedowns on tombstones (key) where reason = 'takedown';
create index history_of_user_agents on history (subject, id) where kind = 'userAgent';
`;
