export const compressedSummariesMigration = `
-- A long summary is stored here, as raw DEFLATE of its UTF-8, and summary is then null. Older rows stay as they are.
alter table stories add column deflated_summary blob;

-- Stories that were hidden by the thousand, and have yet to be taken out of counts.
create table still_counted (story_id integer primary key) strict;
create trigger still_counted_follows_hidden after delete on hidden
begin delete from still_counted where story_id = old.story_id; end;

-- See store/merging.ts.
insert into story_search (story_search, rank) values ('automerge', 0), ('usermerge', 16);

create index queue_kept on queue (story_id, group_id) where state = 'kept';
create index verdicts_with_a_note on verdicts (story_id) where note is not null;
create index addresses_by_site on addresses (site_id);
`;
