export const regions = `
-- JSON lists by which a regional source's events are assigned to the town.
alter table towns add column aliases text not null default '[]';
alter table towns add column postcodes text not null default '[]';

-- Row 0 is the region: it owns the regional sources, the events outside every town, and the region's exports.
-- Its time zone is empty until it is first needed.
insert into towns (id, name, slug, time_zone) values (0, '', '', '');
`;
