export const watchlists = `
-- The tag, view and date filters of the watched search, as JSON.
alter table watchlists add column filters text not null default '{}';

-- Counts are queried from the search index; watch_hits only records which stories a rule has processed.
drop trigger watch_hits_follow_the_queue;
drop index watch_hits_waiting;
alter table watch_hits drop column waiting;

-- One row for each UTC day of story ids, with the version of its last change. Invalidates cached watchlist hits.
create table changed_days (day integer primary key, version integer not null) strict;
create index changed_days_by_version on changed_days (version);
`;
