const REQUEST_CLUSTERING_SQL = 'update topic_clustering set requested_count = requested_count + 1';

export const topics = `
-- One row. Clustering is due while requested_count differs from completed_count, so a killed run is repeated.
-- revision increases with each change to the topics.
create table topic_clustering (
  requested_count integer not null,
  completed_count integer not null,
  revision integer not null,
  last_topic_id integer not null
) strict;
insert into topic_clustering (requested_count, completed_count, revision, last_topic_id)
values (exists (select 1 from queue), 0, 0, 0);

-- The content words of the recent stories that have been clustered.
create table topic_terms (
  story_id integer primary key references queue on delete cascade,
  host_id integer not null,
  terms text not null
) strict;

-- A topic is only the set of its members: its title, counts and timeline are computed from the visible ones.
-- host_id repeats the story's, so that ranking reads no wide rows. revision is when the story entered a topic.
create table topic_members (
  story_id integer primary key references queue on delete cascade,
  topic_id integer not null,
  host_id integer not null,
  is_edited integer not null,
  revision integer not null
) strict;
create index topic_members_by_topic on topic_members (topic_id, host_id);
create index topic_members_edited on topic_members (topic_id) where is_edited;

create table topic_follows (
  topic_id integer not null,
  user_id integer not null references users,
  revision integer not null,
  primary key (topic_id, user_id)
) strict, without rowid;

create table own_sources (source_id integer primary key references sources on delete cascade) strict;

create trigger topic_members_follow_the_host after update of host_id on stories when new.host_id <> old.host_id
begin update topic_members set host_id = new.host_id where story_id = new.id; end;

create trigger topic_terms_follow_the_text after update of title, summary, deflated_summary on stories
when (new.title, new.summary, new.deflated_summary) is not (old.title, old.summary, old.deflated_summary)
begin delete from topic_terms where story_id = new.id; ${REQUEST_CLUSTERING_SQL}; end;

create trigger topic_terms_omit_hidden after insert on hidden
begin delete from topic_terms where story_id = new.story_id; end;

create trigger topic_terms_return_when_shown after delete on hidden
begin ${REQUEST_CLUSTERING_SQL}; end;
`;
