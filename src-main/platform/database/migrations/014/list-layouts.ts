export const listLayouts = `
-- The last accepted read of a list page. Both columns are JSON arrays.
create table list_layouts (
  source_id integer primary key references sources on delete cascade,
  selectors text not null,
  url_hashes text not null
) strict;
`;
