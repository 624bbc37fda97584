export const site = `
-- One row.
create table site_design (name text not null, color text not null) strict;
insert into site_design (name, color) values ('', '');

-- At most one row.
create table site_logo (extension text not null, digest text not null, bytes blob not null) strict;

create table site_image_sources (source_id integer primary key references sources on delete cascade) strict;

-- The parsers now extract images, so the next read must not be answered with a 304.
update sources set etag = null, last_modified = null where kind in ('calendar', 'agenda');

-- The output directory has new files, so no earlier write is current.
update written_towns set basis = '', inputs = '', digest = '';
`;
