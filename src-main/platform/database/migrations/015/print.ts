export const print = `
create table event_picks (event_id integer primary key references events on delete cascade) strict;

-- The ids of the dates that the length budget left out, which are therefore not new since the export.
alter table exports add column omitted_dates text not null default '[]';
`;
