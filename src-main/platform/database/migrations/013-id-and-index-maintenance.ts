export const idAndIndexMaintenanceMigration = `
-- With less, a large commit is cut into several segments of the index, which must then be merged.
insert into story_search (story_search, rank) values ('hashsize', 16777216);

-- Snapshots, open windows and undo may still name a story that was deleted, so its id is never given out again.
create table spent_ids (id integer primary key) strict;
insert or ignore into spent_ids select value ->> 1 from snapshots, json_each(entries)
where value ->> 1 is not null and value ->> 1 not in (select story_id from queue);

-- A hash of the event's text in the search index, as most changes to an event leave that as it is.
alter table events add column indexed_key integer;

-- waiting is 0 for a story that is hidden or out of the inbox, so that a count need not walk past those.
alter table watch_hits add column waiting integer not null default 1;
update watch_hits set waiting = 0 where (select state from queue where queue.story_id = watch_hits.story_id) <> 'inbox'
  or story_id in (select story_id from hidden);
create index watch_hits_waiting on watch_hits (watchlist_id, story_id) where waiting;
create trigger watch_hits_follow_the_queue after update of state on queue when (new.state = 'inbox') <> (old.state = 'inbox')
begin update watch_hits set waiting = new.state = 'inbox' where story_id = new.story_id; end;

-- An address goes when the last entry that names it leaves the ledger.
alter table addresses add column last_entry_id integer;
-- The size of its last answer, as it came over the line. See gate/line.ts.
alter table addresses add column answer_bytes integer;
update addresses set last_entry_id = entries.last_id, answer_bytes = entries.bytes
from (select address_id, max(id) as last_id, max(bytes) filter (where outcome = 'ok') as bytes from ledger group by 1) entries
where address_id = addresses.id;
delete from addresses where last_entry_id is null;
create trigger addresses_follow_the_ledger after insert on ledger
begin update addresses set last_entry_id = new.id where id = new.address_id; end;
`;
